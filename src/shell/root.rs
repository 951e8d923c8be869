use dioxus::prelude::*;
use futures_util::StreamExt;
use kingme_profile::Animation;

use super::notices::NoticeBar;
use super::{App, Screen, use_app};
use crate::platform::{self, Device, DeviceEvent, EngineLink, Order};
use crate::play::{Command, Session};
use crate::text::slug;
use crate::{games, screens};

/// Embedded, so that the app needs no files beside it and no build tool but Cargo.
const STYLES: &str = concat!(
    include_str!("../../assets/styles/themes.css"),
    include_str!("../../assets/styles/base.css"),
    include_str!("../../assets/styles/controls.css"),
    include_str!("../../assets/styles/board.css"),
    include_str!("../../assets/styles/pieces.css"),
    include_str!("../../assets/styles/families.css"),
    include_str!("../../assets/styles/crowning.css"),
    include_str!("../../assets/styles/seats.css"),
    include_str!("../../assets/styles/game.css"),
    include_str!("../../assets/styles/pages.css"),
);

const ICONS: &str = include_str!("../../assets/art/icons.svg");

#[component]
pub fn Root() -> Element {
    let device = platform::use_device(|event| hear(consume_context(), event));
    let app = use_context_provider(|| start(device));
    use_wake_timer();
    use_standing_orders();

    let settings = app.settings();
    let screen = app.navigation.read().screen();
    rsx! {
        style { dangerous_inner_html: STYLES }
        div {
            class: "app",
            "data-theme": slug(settings.theme),
            "data-letters": settings.piece_letters,
            "data-still": settings.animation == Animation::Instant || (app.reduced_motion)(),
            div { class: "symbols", aria_hidden: true, dangerous_inner_html: "{ICONS}{games::ART}" }
            match screen {
                Screen::Home => rsx! { screens::Home {} },
                Screen::NewGame => rsx! { screens::NewGame {} },
                Screen::Game => rsx! { screens::Game {} },
                Screen::Unfinished => rsx! { screens::Unfinished {} },
                Screen::Rules(game) => rsx! { screens::Rules { game } },
                Screen::Settings => rsx! { screens::Settings {} },
            }
            NoticeBar {}
        }
    }
}

/// Opens the profile, and starts listening to the engine.
fn start(device: Device) -> App {
    let (sender, mut answers) = futures_channel::mpsc::unbounded();
    let app = App::new(EngineLink::new(sender), device);
    spawn(async move {
        while let Some(answer) = answers.next().await {
            app.send(Command::Engine(answer));
        }
    });
    app
}

fn hear(mut app: App, event: DeviceEvent) {
    let holding = app
        .session
        .peek()
        .as_ref()
        .is_some_and(|session| session.is_live() && session.is_holding_piece());
    match event {
        DeviceEvent::Gesture(gesture) => app.send(Command::Gesture(gesture)),
        DeviceEvent::Hidden(hidden) => {
            app.hidden.set(hidden);
            app.update_presence();
        }
        DeviceEvent::Suspended(suspended) => {
            app.suspended.set(suspended);
            app.update_presence();
        }
        DeviceEvent::Copied(true) => app.confirm(t!("notice-copied")),
        DeviceEvent::Copied(false) => app.notices.write().add(t!("notice-not-copied")),
        DeviceEvent::ReducedMotion(reduced) => app.reduced_motion.set(reduced),
        DeviceEvent::Escape if holding && app.sheet().is_none() => app.send(Command::BackOut),
        DeviceEvent::Back | DeviceEvent::Escape => app.back(),
    }
}

/// The one timer behind animations, cues and flags. It restarts whenever `wake_at` is set.
fn use_wake_timer() {
    let app = use_app();
    use_resource(move || async move {
        if let Some(time) = (app.wake_at)() {
            platform::sleep(time.saturating_sub(platform::now())).await;
            app.send(Command::Wake);
        }
    });
}

/// Keeps the device in step with the app.
fn use_standing_orders() {
    let app = use_app();
    let live = use_memo(move || app.session.read().as_ref().is_some_and(Session::is_live));
    use_effect(move || app.device.order(&Order::KeepAwake(live())));
    use_effect(move || app.device.order(&Order::SoundWanted(app.settings.read().sound)));
    use_effect(move || app.device.order(&Order::Theme(slug(app.settings.read().theme))));
    use_effect(move || app.device.order(&Order::Depth(app.navigation.read().depth())));
}
