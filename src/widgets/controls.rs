use dioxus::prelude::*;

/// A symbol from `assets/art/icons.svg`.
#[component]
pub fn Icon(name: &'static str) -> Element {
    rsx! {
        svg { class: "icon icon-{name}", view_box: "0 0 24 24", "aria-hidden": true,
            r#use { href: "#icon-{name}" }
        }
    }
}

#[component]
pub fn IconButton(
    icon: &'static str,
    label: String,
    #[props(default)] disabled: bool,
    onclick: EventHandler,
) -> Element {
    rsx! {
        button { class: "icon-button", aria_label: label, disabled, onclick: move |_| onclick(()),
            Icon { name: icon }
        }
    }
}

/// An icon with its label. It stays focusable while it does nothing, so a keyboard keeps its place.
#[component]
pub fn Tool(
    icon: &'static str,
    label: String,
    #[props(default = true)] enabled: bool,
    onclick: EventHandler,
) -> Element {
    rsx! {
        button {
            class: "tool",
            aria_disabled: !enabled,
            onclick: move |_| {
                if enabled {
                    onclick(());
                }
            },
            Icon { name: icon }
            span { "{label}" }
        }
    }
}

#[component]
pub fn Switch(
    label: String,
    detail: Option<String>,
    on: bool,
    onchange: EventHandler<bool>,
) -> Element {
    rsx! {
        button { class: "switch", role: "switch", aria_checked: on, onclick: move |_| onchange(!on),
            span { class: "lines",
                span { "{label}" }
                if let Some(detail) = detail {
                    small { "{detail}" }
                }
            }
            span { class: "track" }
        }
    }
}

/// Up to `columns` [`Choice`]s in a row, and fewer when each cannot have `width` rem.
#[component]
pub fn Choices(
    label: String,
    width: f32,
    #[props(default = 4)] columns: u8,
    children: Element,
) -> Element {
    rsx! {
        div { class: "choices", role: "group", aria_label: label, style: "--width:{width}rem;--columns:{columns}", {children} }
    }
}

#[component]
pub fn Choice(
    label: String,
    detail: Option<String>,
    chosen: bool,
    onclick: EventHandler,
    children: Element,
) -> Element {
    rsx! {
        button { class: "choice", aria_pressed: chosen, onclick: move |_| onclick(()),
            {children}
            span { class: "lines",
                span { "{label}" }
                if let Some(detail) = detail {
                    small { "{detail}" }
                }
            }
        }
    }
}
