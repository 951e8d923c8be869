use dioxus::prelude::*;
use kingme_protocol::Phrase;
use text::slug;

use crate::shell::use_app;
use crate::widgets::{SheetFrame, Switch};

#[component]
pub fn Chat(can_speak: bool) -> Element {
    let app = use_app();
    let words = |phrase| {
        let phrase = slug(phrase);
        t!("phrase-{phrase}")
    };
    rsx! {
        SheetFrame { title: t!("chat"),
            div { class: "phrases",
                for phrase in Phrase::ALL.into_iter().filter(|_| can_speak) {
                    button { class: "button", onclick: move |_| app.say(phrase), {words(phrase)} }
                }
                Switch {
                    label: t!("mute"),
                    detail: t!("mute-detail"),
                    on: app.settings().muted,
                    onchange: move |on| app.change_settings(|settings| settings.muted = on),
                }
            }
        }
    }
}
