use dioxus::prelude::*;

use super::{Icon, IconButton};
use crate::shell::use_app;

/// An `onmounted` handler that brings the keyboard and the screen reader to new content.
pub async fn take_focus(event: MountedEvent) {
    event.set_focus(true).await.ok();
}

/// Back, a title with any detail beneath it, and any buttons given as children.
#[component]
pub fn Header(
    title: String,
    #[props(default)] detail: Option<String>,
    children: Element,
) -> Element {
    let app = use_app();
    rsx! {
        header { class: "header",
            div { IconButton { icon: "back", label: t!("back"), onclick: move |()| app.back() } }
            hgroup {
                h1 { tabindex: -1, onmounted: take_focus, "{title}" }
                if let Some(detail) = detail {
                    p { "{detail}" }
                }
            }
            div { {children} }
        }
    }
}

/// A screen that scrolls between its header, which has the `buttons`, and an optional footer.
#[component]
pub fn Page(
    title: String,
    buttons: Option<Element>,
    footer: Option<Element>,
    children: Element,
) -> Element {
    rsx! {
        main { class: "page", "inert": use_app().sheet().map(|_| ""),
            Header { title: title.clone(), {buttons} }
            div { class: "scroller", role: "region", aria_label: title, tabindex: 0,
                div { class: "column", {children} }
            }
            if let Some(footer) = footer {
                div { class: "column footer", {footer} }
            }
        }
    }
}

#[component]
pub fn Group(title: String, children: Element) -> Element {
    rsx! {
        section { class: "group",
            h2 { "{title}" }
            {children}
        }
    }
}

/// A modal panel. The screen beneath it must make itself inert.
#[component]
pub fn SheetFrame(title: String, children: Element) -> Element {
    let app = use_app();
    rsx! {
        div { class: "scrim", onclick: move |_| app.back() }
        div { class: "sheet", role: "dialog", aria_modal: true, aria_label: title.clone(),
            div { class: "sheet-title",
                h2 { tabindex: -1, onmounted: take_focus, "{title}" }
                IconButton { icon: "close", label: t!("close"), onclick: move |()| app.back() }
            }
            div { class: "scroller", role: "group", aria_label: title, tabindex: 0, {children} }
        }
    }
}

/// How something ended, and the buttons that lead on.
#[component]
pub fn Ending(icon: &'static str, headline: String, reason: String, children: Element) -> Element {
    rsx! {
        div { class: "result",
            div { class: "verdict", tabindex: -1, onmounted: take_focus,
                Icon { name: icon }
                div {
                    h2 { "{headline}" }
                    p { "{reason}" }
                }
            }
            div { class: "buttons", {children} }
        }
    }
}
