//! A new web view for one whose process the system has ended, which leaves it blank.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dioxus::logger::tracing::warn;
use dioxus::prelude::*;

use super::renderer::tao::event::{Event, WindowEvent};
use super::renderer::{use_window, use_wry_event_handler};

/// Checks the page whenever the app comes to the front. Dioxus cannot reload a page, and polls no
/// task while one is dead, so this works from the event loop and opens a second window.
pub fn use_recovery() {
    let (desktop, root) = (use_window(), use_context::<super::Launched>());
    let blank = use_hook(Arc::<AtomicBool>::default);
    let mut replaced = false;
    use_wry_event_handler(move |event, _| {
        if blank.load(Ordering::Relaxed) && !replaced {
            warn!("the web view went blank, and is being replaced");
            replaced = true;
            desktop.set_visible(false);
            drop(desktop.new_window(root.virtual_dom(), super::config()));
            desktop.close();
        } else if matches!(
            event,
            Event::Resumed | Event::WindowEvent { event: WindowEvent::Focused(true), .. }
        ) {
            let (blank, window) = (Arc::clone(&blank), Arc::clone(&desktop.window));
            let asked = desktop.webview.evaluate_script_with_callback(
                "'interpreter' in window",
                move |alive| {
                    blank.store(alive != "true", Ordering::Relaxed);
                    // Wakes the event loop.
                    window.request_redraw();
                },
            );
            if let Err(error) = asked {
                warn!("the web view could not be checked: {error}");
            }
        }
    });
}
