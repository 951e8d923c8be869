use dioxus::prelude::*;

use crate::shell::{Export, Screen, use_app};
use crate::widgets::{SheetFrame, Tool};

#[component]
pub fn ShareSheet() -> Element {
    let app = use_app();
    let tool = |icon, label, how| {
        let export = move |()| {
            app.back();
            app.export(how);
        };
        rsx! { Tool { icon, label, onclick: export } }
    };
    rsx! {
        SheetFrame { title: t!("share"),
            div { class: "menu",
                if app.web_address().is_some() {
                    {tool("link", t!("share-link"), Export::Link)}
                } else {
                    Tool { icon: "link", label: t!("share-link-unset"), onclick: move |()| app.open(Screen::Settings) }
                }
                {tool("share", t!("share-moves"), Export::Share)}
                {tool("copy", t!("copy-moves"), Export::Copy)}
                {tool("file", t!("save-file"), Export::File)}
            }
        }
    }
}
