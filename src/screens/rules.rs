use dioxus::prelude::*;
use kingme_games::GameId;

use crate::board::Picture;
use crate::games;
use crate::widgets::Page;

#[component]
pub fn Rules(game: GameId) -> Element {
    rsx! {
        Page { title: games::rules_name(game),
            p { class: "epigraph", {t!("rules-motto")} }
            for lesson in games::lessons(game) {
                section { class: "lesson",
                    if let Some(scene) = lesson.scene(game) {
                        Picture { scene, label: t!("lesson-picture", title = lesson.title.as_str()) }
                    }
                    div {
                        h2 { "{lesson.title}" }
                        p { "{lesson.text}" }
                    }
                }
            }
        }
    }
}
