use dioxus::prelude::*;
use futures_util::StreamExt;
use kingme_profile::Animation;
use kingme_table::{Gesture, Millis};

use super::notices::NoticeBar;
use super::{App, Screen, Sheet, use_app};
use crate::drill::{Drill, Nudge};
use crate::online::Link;
use crate::platform::{self, Device, DeviceEvent, EngineLink, Order};
use crate::play::{Command, Session};
use crate::study::{Action, Study};
use crate::{games, screens};
use text::slug;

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
    include_str!("../../assets/styles/library.css"),
    include_str!("../../assets/styles/study.css"),
    include_str!("../../assets/styles/learn.css"),
    include_str!("../../assets/styles/online.css"),
);

const ICONS: &str = include_str!("../../assets/art/icons.svg");

#[component]
pub fn Root() -> Element {
    let device = platform::use_device(|event| hear(consume_context(), event));
    let app = use_context_provider(|| start(device));
    use_timer(app.wake_at, |app| app.send(Command::Wake));
    use_timer(app.study_wake_at, |app| app.act(Action::Wake));
    use_timer(app.drill_wake_at, |app| app.nudge(Nudge::Wake));
    use_timer(app.link_wake_at, |app| app.drive_link(Link::wake));
    use_standing_orders();

    let settings = app.settings();
    let screen = app.navigation.read().screen();
    rsx! {
        style { dangerous_inner_html: STYLES }
        div {
            class: "app",
            "data-theme": slug(settings.theme),
            "data-pieces": slug(settings.pieces),
            "data-letters": settings.piece_letters,
            "data-still": settings.animation == Animation::Instant || (app.reduced_motion)(),
            div { class: "symbols", aria_hidden: true, dangerous_inner_html: "{ICONS}{games::ART}" }
            match screen {
                Screen::Home => rsx! { screens::Home {} },
                Screen::NewGame => rsx! { screens::NewGame {} },
                Screen::Game => rsx! { screens::Game {} },
                Screen::PlayOn => rsx! { screens::PlayOn {} },
                Screen::Library => rsx! { screens::Library {} },
                Screen::Import => rsx! { screens::Import {} },
                Screen::Study => rsx! { screens::Study {} },
                Screen::Editor => rsx! { screens::Editor {} },
                Screen::Learn => rsx! { screens::Learn {} },
                Screen::Lessons => rsx! { screens::Lessons {} },
                Screen::Campaign => rsx! { screens::Campaign {} },
                Screen::Drill => rsx! { screens::Drill {} },
                Screen::Profile => rsx! { screens::Profile {} },
                Screen::Lobby => rsx! { screens::Lobby {} },
                Screen::Connection => rsx! { screens::Connection {} },
                Screen::Rules(game) => rsx! { screens::Rules { game } },
                Screen::Settings => rsx! { screens::Settings {} },
            }
            if app.sheet() == Some(Sheet::Share) {
                screens::ShareSheet {}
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
            let screen = app.navigation.peek().screen();
            match screen {
                Screen::Study => app.act(Action::Engine(answer)),
                Screen::Drill => app.nudge(Nudge::Engine(answer)),
                _ => app.send(Command::Engine(answer)),
            }
        }
    });
    spawn(async move {
        app.update_shelves();
        // A reload, or a phone that closed the app, must not cost a game on the clock.
        if let Some(visit) = app.settings().visit.filter(|visit| visit.is_open) {
            app.return_to(visit);
        }
    });
    app
}

fn hear(mut app: App, event: DeviceEvent) {
    let screen = app.navigation.peek().screen();
    match event {
        DeviceEvent::Gesture(gesture) => match (screen, gesture) {
            (Screen::Study, _) => app.act(Action::Gesture(gesture)),
            (Screen::Drill, _) => app.nudge(Nudge::Gesture(gesture)),
            (Screen::Editor, Gesture::Tap(spot)) => app.edit(|editor| editor.tap(spot)),
            _ => app.send(Command::Gesture(gesture)),
        },
        DeviceEvent::Hidden(hidden) => {
            app.hidden.set(hidden);
            app.update_presence();
            app.drive_link(Link::check);
        }
        DeviceEvent::Suspended(suspended) => {
            app.suspended.set(suspended);
            app.update_presence();
            app.drive_link(Link::check);
        }
        DeviceEvent::Copied(true) => app.confirm(t!("notice-copied")),
        DeviceEvent::Copied(false) => app.complain(t!("notice-not-copied")),
        DeviceEvent::Saved(place) => app.notices.write().add(t!("notice-saved", place = place)),
        DeviceEvent::NotSaved(cause) => app.complain(t!("notice-not-saved", cause = cause)),
        DeviceEvent::File(event) => app.receive(event),
        DeviceEvent::Place(place) => app.place.set(place),
        DeviceEvent::Link(link) => app.follow_link(&link),
        DeviceEvent::Socket(event) => app.drive_link(|link, now| link.hear(event, now)),
        DeviceEvent::ReducedMotion(reduced) => app.reduced_motion.set(reduced),
        DeviceEvent::Escape => escape(app, screen),
        DeviceEvent::Back => app.back(),
    }
}

/// Puts a piece in hand back, or else goes back.
fn escape(app: App, screen: Screen) {
    let in_game =
        app.session.peek().as_ref().is_some_and(|game| game.is_live() && game.is_holding_piece());
    let in_study =
        screen == Screen::Study && app.study.peek().as_ref().is_some_and(Study::is_holding_piece);
    let in_drill =
        screen == Screen::Drill && app.drill.peek().as_ref().is_some_and(Drill::is_holding_piece);
    match app.sheet() {
        None if in_game => app.send(Command::BackOut),
        None if in_study => app.act(Action::BackOut),
        None if in_drill => app.nudge(Nudge::BackOut),
        _ => app.back(),
    }
}

/// A model's one timer, behind animations, cues and flags. It restarts whenever `wake_at` is set.
fn use_timer(wake_at: Signal<Option<Millis>>, wake: fn(App)) {
    let app = use_app();
    use_resource(move || async move {
        if let Some(time) = wake_at() {
            platform::sleep(time.saturating_sub(platform::now())).await;
            wake(app);
        }
    });
}

/// Keeps the device in step with the app.
fn use_standing_orders() {
    let app = use_app();
    let live = use_memo(move || app.session.read().as_ref().is_some_and(Session::is_live));
    use_effect(move || app.device.order(&Order::KeepAwake(live())));
    use_effect(move || app.device.order(&Order::SoundWanted(app.settings.read().sound)));
    use_effect(move || app.device.order(&Order::SoundSet(app.settings.read().sounds)));
    use_effect(move || app.device.order(&Order::Theme(slug(app.settings.read().theme))));
    use_effect(move || app.device.order(&Order::Depth(app.navigation.read().depth())));
}
