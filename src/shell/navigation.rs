use dioxus::prelude::*;
use kingme_games::GameId;

use super::App;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Screen {
    #[default]
    Home,
    NewGame,
    Game,
    /// A new game from a position that was analysed or set up.
    PlayOn,
    Library,
    Import,
    Study,
    Editor,
    Learn,
    Lessons,
    Campaign,
    Drill,
    Profile,
    Lobby,
    /// What has come of asking a server for something, until that is a game.
    Connection,
    Rules(GameId),
    Settings,
}

/// A panel that slides over a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    GameMenu,
    Moves,
    Chat,
    StudyMenu,
    /// What can be done with a game of the library.
    Card,
    Rename,
    Share,
}

/// The screens above Home, and the sheet above those.
#[derive(Default)]
pub(super) struct Navigation {
    screens: Vec<Screen>,
    sheet: Option<Sheet>,
}

impl Navigation {
    pub fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or_default()
    }

    /// How many times Back can be pressed before Home.
    pub fn depth(&self) -> usize {
        self.screens.len() + usize::from(self.sheet.is_some())
    }

    pub fn holds(&self, screen: Screen) -> bool {
        self.screens.contains(&screen)
    }
}

impl App {
    pub fn sheet(self) -> Option<Sheet> {
        self.navigation.read().sheet
    }

    /// A screen is never open twice, so this goes back to one that is open already.
    pub fn open(self, screen: Screen) {
        self.navigate(|navigation| {
            let beneath = navigation.screens.iter().take_while(|&&open| open != screen).count();
            navigation.screens.truncate(beneath);
            navigation.screens.push(screen);
            navigation.sheet = None;
        });
    }

    pub fn open_sheet(mut self, sheet: Sheet) {
        self.navigation.write().sheet = Some(sheet);
    }

    /// Closes the sheet if there is one, and otherwise goes up a screen.
    pub fn back(mut self) {
        let sheet = self.navigation.write().sheet.take();
        if sheet.is_none() {
            self.navigate(|navigation| _ = navigation.screens.pop());
        }
    }

    /// Closes every screen above Home, and opens these.
    pub(super) fn show_only(self, screens: &[Screen]) {
        self.navigate(|navigation| {
            *navigation = Navigation { screens: screens.into(), sheet: None }
        });
    }

    fn navigate(mut self, change: impl FnOnce(&mut Navigation)) {
        let was_home = self.navigation.peek().screens.is_empty();
        change(&mut self.navigation.write());
        if was_home {
            self.refresh_progress();
        }
        self.update_presence();
        self.update_shelves();
    }
}
