use dioxus::prelude::*;
use kingme_engine::{Level, Style};
use kingme_game::{Custom, Side};
use kingme_profile::Opponent;
use kingme_table::TimeControl;

use super::setup::{FamilyPicker, RuleSwitches};
use crate::board::{Picture, PieceArt, Scene};
use crate::games;
use crate::shell::use_app;
use crate::widgets::{Choice, Choices, Group, Page, Switch};
use text::slug;

const TURN_SECONDS: [u32; 3] = [15, 30, 60];

/// Each game clock's name, minutes and increment.
const GAME_CLOCKS: [(&str, u32, u32); 3] =
    [("blitz", 3, 2), ("rapid", 10, 5), ("classical", 30, 20)];

/// Each byoyomi clock's minutes, and its seconds for each move after those.
const BYOYOMI_CLOCKS: [(u32, u32); 3] = [(3, 10), (10, 30), (30, 60)];

type Draft = Signal<kingme_profile::Choices>;

#[component]
pub fn NewGame() -> Element {
    let app = use_app();
    let mut draft = use_signal(|| app.settings().choices);
    let game = draft().game;
    let start = move |_| {
        app.change_settings(|settings| settings.choose(draft()));
        app.start_game(draft());
    };
    rsx! {
        Page {
            title: t!("new-game"),
            footer: rsx! { button { class: "button primary large", onclick: start, {t!("start")} } },
            FamilyPicker { game, onchange: move |game| draft.set(app.settings().choices_for(game)) }
            Group { title: t!("opponent"),
                {opponents(draft)}
                if draft().opponent == Opponent::Computer && draft().handicap.is_none() {
                    Switch { label: t!("rated-game"), detail: t!("rated-game-detail"), on: !draft().unrated, onchange: move |on: bool| draft.write().unrated = !on }
                }
            }
            Group { title: t!("your-colour"), {colours(draft, Side::First)} }
            if !game.description().switches.is_empty() {
                Group { title: games::rules_name(game, None),
                    RuleSwitches { game, onchange: move |game| draft.write().game = game }
                    if !game.ballots().is_empty() {
                        Switch { label: t!("ballot"), detail: t!("ballot-detail"), on: draft().ballot, onchange: move |on| draft.write().ballot = on }
                    }
                }
            }
            if game.handicaps().next().is_some() {
                Group { title: t!("handicap"), {handicaps(draft)} }
            }
            Group { title: t!("clock"), {clocks(draft)} }
        }
    }
}

/// A new game from a position, in which the player takes the side to move unless they choose the other.
#[component]
pub fn PlayOn() -> Element {
    let app = use_app();
    let (game, fen) = app.start_position().unwrap_or_default();
    let position =
        game.problem(&fen).ok().map(|position| (position.side_to_move(), position.diagram()));
    let to_move = position.as_ref().map_or(Side::First, |&(side, _)| side);
    let draft = use_signal(|| {
        let mut choices = app.settings().choices_for(game);
        (choices.game, choices.side, choices.handicap) = (game, Some(to_move), None);
        choices
    });
    rsx! {
        Page {
            title: t!("play-from-here"),
            footer: rsx! { button { class: "button primary large", onclick: move |_| app.start_from_position(draft()), {t!("start")} } },
            if let Some((_, diagram)) = position {
                div { class: "preview", Picture { scene: Scene::new(game, diagram, draft().side.unwrap_or(to_move)) } }
            }
            Group { title: t!("opponent"), {opponents(draft)} }
            Group { title: t!("your-colour"), {colours(draft, to_move)} }
            Group { title: t!("clock"), {clocks(draft)} }
        }
    }
}

fn opponents(mut draft: Draft) -> Element {
    let name = |opponent| {
        let opponent = slug(opponent);
        t!("opponent-{opponent}")
    };
    let (number, style) = (draft().level.number(), draft().style.id());
    rsx! {
        Choices { label: t!("opponent"), width: 8.0,
            for opponent in [Opponent::Computer, Opponent::Person] {
                Choice {
                    label: name(opponent),
                    chosen: draft().opponent == opponent,
                    onclick: move |()| draft.write().opponent = opponent,
                }
            }
        }
        if draft().opponent == Opponent::Computer {
            Choices { label: t!("level"), width: 8.5, columns: 2,
                for level in Level::all() {
                    Choice {
                        label: games::level_name(level),
                        chosen: draft().level == level,
                        onclick: move |()| draft.write().level = level,
                        span { class: "rank", "{level.number()}" }
                    }
                }
            }
            p { class: "aside", aria_live: "polite",
                {t!("level-{number}-detail")}
                if let Some(rating) = draft().level.rating(draft().game) {
                    " "
                    {t!("level-rating", rating = rating.to_string())}
                }
            }
            Choices { label: t!("style"), width: 5.5, columns: 3,
                for style in Style::ALL.iter().copied() {
                    Choice {
                        label: games::style_name(style),
                        chosen: draft().style == style,
                        onclick: move |()| draft.write().style = style,
                    }
                }
            }
            p { class: "aside", aria_live: "polite", {t!("style-{style}-detail")} }
        }
    }
}

fn colours(mut draft: Draft, starter: Side) -> Element {
    let game = draft().game;
    rsx! {
        Choices { label: t!("your-colour"), width: 5.5,
            for side in [Some(Side::First), Some(Side::Second), None] {
                Choice {
                    label: side.map_or_else(|| t!("random"), |side| games::side_name(game, side)),
                    chosen: draft().side == side,
                    onclick: move |()| draft.write().side = side,
                    if let Some(side) = side {
                        span { class: "emblem", PieceArt { family: game.family(), piece: games::emblem(game, side) } }
                    }
                }
            }
        }
        p { class: "aside",
            if draft().handicap.is_some() {
                {t!("handicap-sides", giver = games::side_name(game, Side::Second), taker = games::side_name(game, Side::First))}
            } else {
                {t!("moves-first", colour = games::side_name(game, starter))}
            }
        }
    }
}

fn handicaps(mut draft: Draft) -> Element {
    let choice = |handicap, label| {
        rsx! { Choice { label, chosen: draft().handicap == handicap, onclick: move |()| draft.write().handicap = handicap } }
    };
    rsx! {
        Choices { label: t!("handicap"), width: 5.5, columns: 3,
            div { class: "whole-row", {choice(None, t!("handicap-none"))} }
            for handicap in draft().game.handicaps() {
                {choice(Some(handicap), games::handicap_name(handicap))}
            }
        }
    }
}

pub(super) fn clocks(mut draft: Draft) -> Element {
    let choice = |clock, label, detail: Option<String>| {
        rsx! { Choice { label, detail, chosen: draft().clock == clock, onclick: move |()| draft.write().clock = clock } }
    };
    rsx! {
        Choices { label: t!("clock"), width: 5.5, columns: 3,
            div { class: "whole-row", {choice(TimeControl::Untimed, t!("clock-none"), None)} }
            for seconds in TURN_SECONDS {
                {choice(TimeControl::PerTurn { seconds }, t!("clock-seconds", seconds = seconds), Some(t!("clock-a-move")))}
            }
            if games::has_custom(draft().game, Custom::Byoyomi) {
                for (minutes , period) in BYOYOMI_CLOCKS {
                    {choice(
                        TimeControl::Byoyomi { seconds: minutes * 60, period },
                        t!("clock-minutes", minutes = minutes),
                        Some(t!("clock-byoyomi-detail", seconds = period)),
                    )}
                }
            }
            for (name , minutes , increment) in GAME_CLOCKS {
                {choice(
                    TimeControl::PerGame { seconds: minutes * 60, increment },
                    t!("clock-{name}"),
                    Some(t!("clock-summary-game", minutes = minutes, increment = increment)),
                )}
            }
        }
    }
}
