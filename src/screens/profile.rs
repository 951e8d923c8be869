use dioxus::prelude::*;
use kingme_engine::Level;
use kingme_games::GameId;
use kingme_profile::{Points, Progress, Rating};
use kingme_school::{Achievement, achievements};

use super::setup::{NameField, UsualFamilyPicker};
use crate::board::PieceArt;
use crate::shell::use_app;
use crate::widgets::{Card, Crown, Group, Icon, Page};
use crate::{games, honours};

/// The graph has the ratings after this many of the latest games.
const GRAPHED_GAMES: usize = 100;

#[component]
pub fn Profile() -> Element {
    let app = use_app();
    let (game, progress) = (app.settings().choices.game, app.progress());
    let (level, achievements) = (progress.next_opponent(game), achievements(&progress));
    let earned = achievements.iter().filter(|each| each.is_earned()).count();
    rsx! {
        Page { title: t!("profile"),
            Identity {}
            UsualFamilyPicker {}
            {standing(&progress.ratings(game))}
            Card {
                title: t!("next-opponent", level = games::level_name(level)),
                detail: t!("next-opponent-detail"),
                onclick: move |()| app.challenge(game, level),
                Icon { name: "play" }
            }
            {results(&progress, game)}
            Group { title: t!("achievements", earned = earned, of = achievements.len()),
                ul { class: "achievements",
                    for each in achievements {
                        {achievement(each)}
                    }
                }
            }
        }
    }
}

#[component]
fn Identity() -> Element {
    let app = use_app();
    let (settings, mut is_choosing) = (app.settings(), use_signal(|| false));
    let own = honours::emblem(&settings);
    let name =
        |family: &str, kind| t!("emblem-name", family = family, kind = games::kind_name(kind));
    rsx! {
        div { class: "identity",
            button { class: "button", aria_label: t!("emblem"), aria_expanded: is_choosing(), onclick: move |_| is_choosing.toggle(),
                PieceArt { family: own.0, piece: own.1 }
            }
            NameField {}
        }
        if is_choosing() {
            div { class: "choices emblems", role: "group", aria_label: t!("emblem"),
                for emblem @ (family , piece) in honours::EMBLEMS {
                    button {
                        class: "choice",
                        aria_label: name(family, piece.kind),
                        aria_pressed: emblem == own,
                        onclick: move |_| app.change_settings(|settings| settings.emblem = honours::emblem_id(emblem)),
                        PieceArt { family, piece }
                    }
                }
            }
        }
    }
}

/// `ratings` starts with the one before any game.
fn standing(ratings: &[Rating]) -> Element {
    let Some(&latest) = ratings.last().filter(|_| ratings.len() > 1) else {
        return rsx! { p { class: "standing aside", {t!("rating-none")} } };
    };
    let shown = &ratings[ratings.len().saturating_sub(GRAPHED_GAMES + 1)..];
    let values = || shown.iter().map(|rating| rating.value());
    let (low, high) = (values().min().unwrap_or_default(), values().max().unwrap_or_default());
    let points: Vec<_> =
        values().enumerate().map(|(games, value)| format!("{games},{}", high - value)).collect();
    rsx! {
        section { class: "standing",
            h2 { {t!("rating")} " " strong { {honours::rating(latest)} } }
            div { class: "graph", role: "img", aria_label: t!("rating-graph", low = low.to_string(), high = high.to_string()),
                small { "{high}" }
                small { "{low}" }
                svg { view_box: "0 0 {shown.len() - 1} {(high - low).max(1)}", preserve_aspect_ratio: "none",
                    polyline { points: points.join(" ") }
                }
            }
            p { class: "aside", {t!("rating-detail", games = ratings.len() - 1, provisional = latest.is_provisional().to_string())} }
        }
    }
}

fn results(progress: &Progress, game: GameId) -> Element {
    let counts = |level| {
        [Points::Win, Points::Draw, Points::Loss].map(|points| {
            let own = progress.results().filter(|each| each.game.family() == game.family());
            own.filter(|each| each.level == level && each.points == points).count()
        })
    };
    let rows: Vec<_> = Level::all()
        .map(|level| (level, counts(level)))
        .filter(|(_, counts)| *counts != [0; 3])
        .collect();
    rsx! {
        if !rows.is_empty() {
            Group { title: t!("results-by-level"),
                table { class: "results",
                    thead {
                        tr {
                            for heading in [t!("level"), t!("shelf-won"), t!("shelf-drawn"), t!("shelf-lost")] {
                                th { scope: "col", "{heading}" }
                            }
                        }
                    }
                    tbody {
                        for (level , counts) in rows {
                            tr {
                                th { scope: "row", {games::level_name(level)} }
                                for count in counts {
                                    td { "{count}" }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn achievement(achievement: Achievement) -> Element {
    let Achievement { id, done, of } = achievement;
    rsx! {
        li { class: if achievement.is_earned() { "earned" },
            span { role: "img", aria_label: if achievement.is_earned() { t!("done") } else { t!("not-yet") },
                Crown { is_won: achievement.is_earned() }
            }
            span { class: "lines",
                strong { {honours::achievement_title(achievement)} }
                small { {t!("achievement-{id}")} }
            }
            if (1..of).contains(&done) {
                small { "{done}/{of}" }
            }
        }
    }
}
