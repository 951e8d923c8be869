use std::io;
use std::rc::Rc;

use dioxus::core::{Runtime, current_scope_id};
use dioxus::prelude::*;
use kingme_games::GameId;
use kingme_profile::{Kept, Profile, Progress, SavedGame, Settings, Store};
use kingme_records::Tree;
use kingme_table::Millis;

use super::Import;
use super::library::Shelves;
use super::navigation::Navigation;
use super::notices::Notices;
use crate::drill::Drill;
use crate::honours;
use crate::online::Link;
use crate::platform::{self, Device, EngineLink, LibraryLink, Place};
use crate::play::Session;
use crate::study::{Editor, Study};

/// A handle on everything that outlives a screen.
#[derive(Clone, Copy)]
pub struct App {
    pub(super) profile: CopyValue<Profile>,
    pub(super) settings: Signal<Settings>,
    pub(super) progress: Signal<Option<Rc<Progress>>>,
    pub(super) unfinished: Signal<Vec<SavedGame>>,
    pub(super) navigation: Signal<Navigation>,
    pub(super) notices: Signal<Notices>,
    pub(super) session: Signal<Option<Session>>,
    /// When the session next needs [`Command::Wake`](crate::play::Command::Wake).
    pub(super) wake_at: Signal<Option<Millis>>,
    pub(super) study: Signal<Option<Study>>,
    /// When that next needs [`Action::Wake`](crate::study::Action::Wake).
    pub(super) study_wake_at: Signal<Option<Millis>>,
    pub(super) drill: Signal<Option<Drill>>,
    /// When that next needs [`Nudge::Wake`](crate::drill::Nudge::Wake).
    pub(super) drill_wake_at: Signal<Option<Millis>>,
    pub(super) link: Signal<Option<Link>>,
    /// When that next needs [`Link::wake`].
    pub(super) link_wake_at: Signal<Option<Millis>>,
    pub(super) editor: Signal<Option<Editor>>,
    /// The position that a game is being set up from.
    pub(super) start: Signal<Option<(GameId, String)>>,
    pub(super) shelves: Signal<Shelves>,
    pub(super) import: Signal<Import>,
    /// The game that a sheet is about, with its moves.
    pub(super) subject: Signal<Option<(Kept, Tree)>>,
    pub(super) place: Signal<Place>,
    /// The root's scope, whose tasks outlive any screen.
    scope: ScopeId,
    pub(super) library: CopyValue<LibraryLink>,
    pub(super) engine: CopyValue<EngineLink>,
    pub(super) device: Device,
    pub(super) hidden: CopyValue<bool>,
    pub(super) suspended: CopyValue<bool>,
    pub(super) reduced_motion: Signal<bool>,
}

pub fn use_app() -> App {
    use_context()
}

impl App {
    pub(super) fn new(engine: EngineLink, device: Device) -> Self {
        let store = platform::store().unwrap_or_else(|error| Box::new(NoStore(error.kind())));
        let app = Self {
            profile: CopyValue::new(Profile::open(store, platform::random_seed())),
            settings: Signal::default(),
            unfinished: Signal::default(),
            navigation: Signal::default(),
            notices: Signal::default(),
            session: Signal::default(),
            wake_at: Signal::default(),
            study: Signal::default(),
            study_wake_at: Signal::default(),
            progress: Signal::default(),
            drill: Signal::default(),
            drill_wake_at: Signal::default(),
            link: Signal::default(),
            link_wake_at: Signal::default(),
            editor: Signal::default(),
            start: Signal::default(),
            shelves: Signal::default(),
            import: Signal::default(),
            subject: Signal::default(),
            place: Signal::default(),
            scope: current_scope_id(),
            library: CopyValue::default(),
            engine: CopyValue::new(engine),
            device,
            suspended: CopyValue::new(false),
            hidden: CopyValue::new(false),
            reduced_motion: Signal::default(),
        };
        app.with_profile(|_| {});
        app.list_unfinished();
        app
    }

    pub fn settings(self) -> Settings {
        self.settings.cloned()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.with_profile(|profile| profile.change_settings(change));
    }

    /// The games still to be finished, latest first.
    pub fn unfinished(self) -> Vec<SavedGame> {
        self.unfinished.cloned()
    }

    pub fn minutes_east(self) -> i64 {
        self.place.read().minutes_east
    }

    pub(super) fn spawn(self, task: impl Future<Output = ()> + 'static) {
        Runtime::current().spawn(self.scope, task);
    }

    /// Catches up with what other windows have stored.
    pub(super) fn refresh(self) {
        self.with_profile(Profile::refresh);
        self.list_unfinished();
    }

    /// Every use of the profile goes through here, so that no trouble goes unreported.
    pub(super) fn with_profile(mut self, work: impl FnOnce(&mut Profile)) {
        let mut handle = self.profile;
        let mut profile = handle.write();
        work(&mut profile);
        for trouble in profile.take_troubles() {
            self.notices.write().report(&trouble);
        }
        if *self.settings.peek() != *profile.settings() {
            self.settings.set(profile.settings().clone());
        }
        let (before, after) = (self.progress.peek().clone(), profile.progress());
        if before.as_ref().map(Rc::as_ptr) != after.map(Rc::as_ptr) {
            self.progress.set(after.cloned());
            if let Some(news) =
                before.zip(after).and_then(|(before, after)| honours::news(&before, after))
            {
                self.confirm(news);
            }
        }
    }

    pub(super) fn list_unfinished(mut self) {
        self.unfinished.set(self.profile.read().unfinished().into_iter().cloned().collect());
    }
}

/// Stands in where the platform has no storage to give, and fails for the same reason.
struct NoStore(io::ErrorKind);

impl Store for NoStore {
    fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Err(self.0.into())
    }

    fn write(&self, _: &str, _: &str) -> io::Result<()> {
        Err(self.0.into())
    }

    fn rename(&self, _: &str, _: &str) -> io::Result<()> {
        Err(self.0.into())
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        Err(self.0.into())
    }

    fn list(&self, _: &str) -> io::Result<Vec<String>> {
        Err(self.0.into())
    }
}
