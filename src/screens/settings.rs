use dioxus::prelude::*;
use kingme_games::GameId;
use kingme_profile::Animation;

use super::looks::Looks;
use super::setup::RuleSwitches;
use crate::shell::use_app;
use crate::widgets::{Choice, Choices, Group, Page, Switch, TextField};
use text::slug;

/// A backup may hold many imports, each of which had a lower limit.
const MOST_BACKUP_MEGABYTES: u32 = 500;

#[component]
pub fn Settings() -> Element {
    let app = use_app();
    let current = app.settings();
    let game = current.choices_for(GameId::default()).game;
    let set_rules = move |game| {
        app.change_settings(|settings| {
            let mut choices = settings.choices_for(game);
            choices.game = game;
            settings.remember(choices);
        });
    };
    let switch = |name: &str, field: fn(&mut kingme_profile::Settings) -> &mut bool| {
        rsx! {
            Switch {
                label: t!("setting-{name}"),
                detail: t!("setting-{name}-detail"),
                on: *field(&mut current.clone()),
                onchange: move |on| app.change_settings(|settings| *field(settings) = on),
            }
        }
    };
    let name = |kind: &str, value: String| t!("{kind}-{value}");
    rsx! {
        Page { title: t!("settings"),
            Looks { kind: "theme" }
            Looks { kind: "pieces" }
            Group { title: t!("board"),
                {switch("move-marks", |settings| &mut settings.move_marks)}
                {switch("square-numbers", |settings| &mut settings.square_numbers)}
                {switch("show-depth", |settings| &mut settings.show_depth)}
                {switch("piece-letters", |settings| &mut settings.piece_letters)}
                {switch("turn-board", |settings| &mut settings.turn_board)}
            }
            Group { title: t!("coach"), {switch("coach", |settings| &mut settings.coach)} }
            Group { title: t!("animation"),
                Choices { label: t!("animation"), width: 4.25,
                    for speed in [Animation::Instant, Animation::Fast, Animation::Normal, Animation::Slow] {
                        Choice {
                            label: name("animation", slug(speed)),
                            chosen: current.animation == speed,
                            onclick: move |()| app.change_settings(|settings| settings.animation = speed),
                        }
                    }
                }
            }
            Group { title: t!("feedback"),
                {switch("sound", |settings| &mut settings.sound)}
                {switch("haptics", |settings| &mut settings.haptics)}
            }
            Looks { kind: "sounds" }
            Group { title: t!("default-rules"),
                RuleSwitches { game, onchange: set_rules }
            }
            Group { title: t!("backup"),
                div { class: "buttons",
                    button { class: "button", onclick: move |_| app.back_up(), {t!("back-up")} }
                    button { class: "button", "data-pick": MOST_BACKUP_MEGABYTES, {t!("restore")} }
                }
                p { class: "aside", {t!("backup-detail")} }
            }
            Group { title: t!("web-address"),
                TextField {
                    label: t!("web-address"),
                    kind: "url",
                    initial: current.web_address.clone(),
                    placeholder: app.web_address().unwrap_or_else(|| "https://".into()),
                    oninput: move |address| app.change_settings(|settings| settings.web_address = address),
                }
                p { class: "aside", {t!("web-address-detail")} }
            }
        }
    }
}
