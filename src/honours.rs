//! The words for a player, and for what they have earned.

use kingme_game::{Piece, Side};
use kingme_games::GameId;
use kingme_profile::{Points, Progress, Rating, Settings};
use kingme_protocol::clean_name;
use kingme_school::{Achievement, Lesson, Reward, Step, achievements, crowns};
use text::slug;

/// The pieces that may stand for a player, each with its family. The first is the usual one.
pub const EMBLEMS: [(&str, Piece); 8] = {
    const fn piece(side: Side, kind: &'static str) -> Piece {
        Piece { side, kind }
    }
    [
        ("checkers", piece(Side::Second, "man")),
        ("checkers", piece(Side::First, "king")),
        ("chess", piece(Side::First, "king")),
        ("chess", piece(Side::First, "queen")),
        ("chess", piece(Side::First, "rook")),
        ("chess", piece(Side::First, "knight")),
        ("shogi", piece(Side::First, "gold")),
        ("shogi", piece(Side::First, "dragon")),
    ]
};

/// The name that the player has given, if they have.
pub fn player_name(settings: &Settings) -> Option<String> {
    Some(clean_name(&settings.name)).filter(|name| !name.is_empty())
}

/// What to call someone whom a server has named so.
pub fn guest_name(name: &str) -> String {
    Some(clean_name(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| t!("guest"))
}

pub fn emblem_id((family, piece): (&str, Piece)) -> String {
    format!("{family}-{}", piece.kind)
}

pub fn emblem(settings: &Settings) -> (&'static str, Piece) {
    EMBLEMS.into_iter().find(|&each| emblem_id(each) == settings.emblem).unwrap_or(EMBLEMS[0])
}

pub fn rating(rating: Rating) -> String {
    format!("{}{}", rating.value(), if rating.is_provisional() { "?" } else { "" })
}

pub fn rating_change(before: i32, after: i32) -> String {
    format!("{after} ({:+})", after.saturating_sub(before)).replace('-', "−")
}

pub fn puzzle_rating(progress: &Progress, game: GameId) -> String {
    t!("puzzle-rating", rating = progress.puzzle_rating(game).value().to_string())
}

pub fn lesson_title(lesson: &Lesson) -> String {
    let id = lesson.id;
    t!("lesson-{id}-title")
}

pub fn lessons_done(progress: &Progress) -> String {
    let done = Lesson::all().iter().filter(|lesson| progress.has_studied(lesson.id)).count();
    t!("lessons-done", done = done, of = Lesson::all().len())
}

pub fn step_title(step: &Step) -> String {
    let id = step.id;
    t!("step-{id}-title")
}

pub fn step_goal(step: &Step) -> String {
    if step.goal == Points::Win { t!("step-goal-win") } else { t!("step-goal-draw") }
}

pub fn achievement_title(achievement: Achievement) -> String {
    let id = achievement.id;
    t!("achievement-{id}-title")
}

/// The kind of setting that a reward is, and its name as one of those.
pub fn reward_name(reward: Reward) -> (&'static str, String) {
    let (kind, id) = match reward {
        Reward::Theme(theme) => ("theme", slug(theme)),
        Reward::Pieces(style) => ("pieces", slug(style)),
        Reward::Sounds(set) => ("sounds", slug(set)),
    };
    (kind, t!("{kind}-{id}"))
}

pub fn reward_in_full(reward: Reward) -> String {
    let (kind, name) = reward_name(reward);
    t!("reward-{kind}", name = name)
}

/// What `after` has earned that `before` had not, if anything.
pub fn news(before: &Progress, after: &Progress) -> Option<String> {
    let pairs = achievements(before).into_iter().zip(achievements(after));
    let earned = pairs.filter(|(old, new)| new.is_earned() && !old.is_earned());
    let gained = crowns(before) + 1..=crowns(after);
    let unlocked = Reward::ALL.into_iter().filter(|(_, cost)| gained.contains(cost));
    let lines: Vec<_> = (earned
        .map(|(_, new)| t!("notice-achievement", name = achievement_title(new))))
    .chain(unlocked.map(|(reward, _)| t!("notice-unlocked", reward = reward_in_full(reward))))
    .collect();
    (!lines.is_empty()).then(|| lines.join(" "))
}
