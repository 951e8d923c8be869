//! Turns a game's tokens into a tree.

use kingme_game::{Game, Side};
use kingme_games::GameId;

use super::RESULTS;
use super::lexer::Token;
use super::split::Written;
use crate::builder::{Builder, append};
use crate::{Ending, NodeId, Reading, START, one_line};

/// The tags that a tree holds in another way, or that would be wrong once it is edited.
const IMPLIED: [&str; 8] =
    ["Black", "White", "Result", "FEN", "SetUp", "GameType", "Variant", "PlyCount"];

/// Finds the move that the first of some words names. The rest are the moves after it in its line.
/// Returns it with how many of those were part of it.
pub(super) type Resolve<G> = fn(&G, &str, &[&str]) -> Result<(<G as Game>::Move, usize), String>;

/// A variation being read, or the main line.
#[derive(Default)]
struct Branch<'a> {
    moves: Vec<&'a str>,
    /// How many of those have been passed, and how many have been used.
    passed: usize,
    used: usize,
    is_broken: bool,
    /// Where the line around it goes on from.
    resume: NodeId,
    preface: String,
}

pub(super) fn read<G: Game>(
    written: &Written,
    (game, usual, fen): (GameId, &G, Option<&str>),
    resolve: Resolve<G>,
) -> Reading {
    if written.is_too_long {
        return Reading::refused("it is too long for one game");
    }
    let mut builder = match Builder::new(game, usual, fen) {
        Ok(builder) => builder,
        Err(error) => return Reading::refused(error),
    };
    read_tags(written, &mut builder);
    let mut lines =
        lines_of(&written.tokens).into_iter().map(|moves| Branch { moves, ..Branch::default() });
    let (mut branch, mut outer) = (lines.next().unwrap_or_default(), Vec::new());
    for token in &written.tokens {
        match token {
            Token::Open => {
                let is_broken = branch.is_broken || branch.used == 0;
                let inner =
                    Branch { is_broken, resume: builder.at, ..lines.next().unwrap_or_default() };
                if let (true, Some(word)) = (is_broken && !branch.is_broken, inner.moves.first()) {
                    fail(
                        &mut builder,
                        word,
                        "a variation comes before any move that it could replace",
                    );
                }
                outer.push(std::mem::replace(&mut branch, inner));
                builder.at = builder.tree.nodes[builder.at].parent;
            }
            Token::Close if !outer.is_empty() => {
                let inner = std::mem::replace(&mut branch, outer.pop().unwrap_or_default());
                builder.at = inner.resume;
                // Brackets with no move in them are a remark.
                builder.comment(' ', &inner.preface);
            }
            _ if branch.is_broken && !branch.moves.is_empty() => {}
            Token::Move(word) => step(&mut builder, &mut branch, word, resolve),
            Token::Comment(text) | Token::Title(text) | Token::Prose(text) => {
                if branch.used == 0 && !outer.is_empty() {
                    append(&mut branch.preface, ' ', &one_line(text));
                } else {
                    builder.comment(' ', &one_line(text));
                }
            }
            Token::Mark(mark) if builder.at != START => {
                builder.tree.nodes[builder.at].marks.push(*mark);
            }
            Token::Unclosed(what) => fail(&mut builder, what, &format!("a {what} is never closed")),
            _ => {}
        }
    }
    if let Some(word) = branch.moves.first().filter(|_| !outer.is_empty()) {
        builder.at = builder.tree.nodes[branch.resume].parent;
        fail(&mut builder, word, "its variation is never closed");
    }
    builder.finish()
}

fn step<G: Game>(builder: &mut Builder<G>, branch: &mut Branch, word: &str, resolve: Resolve<G>) {
    branch.passed += 1;
    if branch.passed <= branch.used {
        return;
    }
    let played = resolve(builder.position(), word, &branch.moves[branch.passed..]).and_then(
        |(mv, joined)| builder.play(mv).map(|()| joined).map_err(|error| error.to_string()),
    );
    match played {
        Ok(joined) => {
            branch.used = branch.passed + joined;
            builder.tree.nodes[builder.at].preface = std::mem::take(&mut branch.preface);
        }
        Err(cause) => {
            branch.is_broken = true;
            fail(builder, word, &cause);
        }
    }
}

fn fail<G: Game>(builder: &mut Builder<G>, word: &str, cause: &str) {
    let (ply, side) = (builder.tree.nodes[builder.at].ply + 1, builder.position().side_to_move());
    builder.fail(builder.tree.move_number(ply, side), word, cause);
}

/// The moves of the main line, and then of each variation in the order that they open.
fn lines_of<'a>(tokens: &'a [Token]) -> Vec<Vec<&'a str>> {
    let (mut lines, mut open) = (vec![Vec::new()], Vec::new());
    for token in tokens {
        match token {
            Token::Move(word) => lines[open.last().copied().unwrap_or(0)].push(&**word),
            Token::Open => {
                open.push(lines.len());
                lines.push(Vec::new());
            }
            Token::Close => _ = open.pop(),
            _ => {}
        }
    }
    lines
}

fn read_tags<G>(written: &Written, Builder { tree, .. }: &mut Builder<G>) {
    let white = tree.game().description().white;
    for side in Side::BOTH {
        let name = if side == white {
            written.tag("White")
        } else {
            written.tag("Black").or(written.tag("Red"))
        };
        tree.players[side] = name.filter(|name| *name != "?").map(one_line).unwrap_or_default();
    }
    let winner = |text| Some(RESULTS.iter().find(|(result, _)| *result == text)?.1);
    let known = written.result.and_then(winner).or_else(|| winner(written.tag("Result")?));
    tree.ending = known.map(Ending::unexplained);
    let is_kept = |name: &str| !IMPLIED.iter().any(|implied| implied.eq_ignore_ascii_case(name));
    let kept = written
        .tags
        .iter()
        .filter(|(name, value)| is_kept(name) && value.contains(char::is_alphanumeric));
    tree.tags = kept.map(|(name, value)| ((*name).into(), one_line(value))).collect();
}
