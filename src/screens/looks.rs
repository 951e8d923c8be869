//! The settings that crowns add to.

use dioxus::prelude::*;
use kingme_game::Side;
use kingme_games::GameId;
use kingme_school::{Reward, crowns};
use text::slug;

use crate::board::PieceArt;
use crate::shell::use_app;
use crate::widgets::{Choice, Choices, Group, Icon};
use crate::{games, honours};

/// The rewards of one kind, as [`honours::reward_name`] names it.
#[component]
pub(super) fn Looks(kind: &'static str) -> Element {
    let app = use_app();
    let (settings, crowns) = (app.settings(), crowns(&app.progress()));
    let chosen = [
        Reward::Theme(settings.theme),
        Reward::Pieces(settings.pieces),
        Reward::Sounds(settings.sounds),
    ];
    let choose = move |reward| match reward {
        Reward::Theme(theme) => app.change_settings(|settings| settings.theme = theme),
        Reward::Pieces(style) => app.change_settings(|settings| settings.pieces = style),
        Reward::Sounds(set) => app.choose_sounds(set),
    };
    let rewards =
        Reward::ALL.into_iter().filter(|&(reward, _)| honours::reward_name(reward).0 == kind);
    rsx! {
        Group { title: t!("{kind}"),
            Choices { label: t!("{kind}"), width: 4.75,
                for (reward , cost) in rewards.clone() {
                    Choice {
                        label: honours::reward_name(reward).1,
                        detail: (cost > crowns).then(|| t!("crowns", crowns = cost)),
                        disabled: cost > crowns,
                        chosen: chosen.contains(&reward),
                        onclick: move |()| choose(reward),
                        {swatch(reward)}
                        if cost > crowns {
                            Icon { name: "lock" }
                        }
                    }
                }
            }
            if kind == "theme" && rewards.clone().any(|(_, cost)| cost > crowns) {
                p { class: "aside", {t!("crowns-source")} }
            }
        }
    }
}

fn swatch(reward: Reward) -> Element {
    let game = GameId::default();
    let (theme, pieces) = match reward {
        Reward::Theme(theme) => (Some(slug(theme)), None),
        Reward::Pieces(style) => (None, Some(slug(style))),
        Reward::Sounds(_) => return rsx! {},
    };
    rsx! {
        span { class: "swatch", "data-theme": theme, "data-pieces": pieces,
            for side in Side::BOTH {
                PieceArt { family: game.family(), piece: games::emblem(game, side) }
            }
        }
    }
}
