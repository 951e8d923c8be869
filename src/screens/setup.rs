//! The controls that choose a game, which several screens share.

use dioxus::prelude::*;
use kingme_games::GameId;

use crate::games;
use crate::widgets::{Choice, Choices, Switch};

#[component]
pub(super) fn FamilyPicker(game: GameId, onchange: EventHandler<GameId>) -> Element {
    rsx! {
        Choices { label: t!("game"), width: 5.0,
            for family in GameId::families() {
                Choice {
                    label: games::family_name(family),
                    chosen: family.family() == game.family(),
                    onclick: move |()| onchange(family),
                }
            }
        }
    }
}

/// The switches that choose among a family's rule sets.
#[component]
pub(super) fn RuleSwitches(game: GameId, onchange: EventHandler<GameId>) -> Element {
    rsx! {
        for (name , on) in game.description().switches.iter().copied() {
            Switch { label: t!("{name}"), detail: t!("{name}-detail"), on, onchange: move |_| onchange(game.switched(name)) }
        }
    }
}
