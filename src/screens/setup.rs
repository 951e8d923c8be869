//! The controls that choose a game, which several screens share.

use dioxus::prelude::*;
use kingme_game::Custom;
use kingme_games::GameId;

use crate::games;
use crate::shell::use_app;
use crate::widgets::{Choice, Choices, IconButton, Switch, TextField};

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

/// Switches between the two sets of pieces, in a game that has them.
#[component]
pub(super) fn LettersButton(game: GameId) -> Element {
    let app = use_app();
    let has_letters = app.settings().piece_letters;
    let other_set = if has_letters { "character" } else { "letter" };
    rsx! {
        if games::has_custom(game, Custom::Characters) {
            IconButton {
                icon: other_set,
                label: if has_letters { t!("show-characters") } else { t!("show-letters") },
                onclick: move |()| app.change_settings(|settings| settings.piece_letters ^= true),
            }
        }
    }
}

/// Chooses the family that Home, Learn and the profile are about.
#[component]
pub(super) fn UsualFamilyPicker() -> Element {
    let app = use_app();
    rsx! {
        FamilyPicker {
            game: app.settings().choices.game,
            onchange: move |game| app.change_settings(|settings| settings.choose(settings.choices_for(game))),
        }
    }
}

#[component]
pub(super) fn NameField() -> Element {
    let app = use_app();
    rsx! {
        TextField {
            label: t!("your-name"),
            initial: app.settings().name,
            longest: kingme_protocol::LONGEST_NAME,
            oninput: move |name| app.change_settings(|settings| settings.name = name),
        }
    }
}
