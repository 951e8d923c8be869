//! Reads KIF, which has a numbered move to a line, and KI2, which has several with no numbers.

use kingme_game::{Game, PerSide, Side};
use kingme_shogi::Position;
use shunsai::shogi_core::{Color, PartialPosition, Piece, Square};

use super::japanese::{self, Phrase};
use super::setup::Setup;
use super::{ENDINGS, MOST_TAGS, TAGS, attempt};
use crate::builder::{Builder, append};
use crate::{Ending, NodeId, Reading, START, one_line};

const TURNS: [char; 6] = ['▲', '△', '☗', '☖', '▼', '▽'];
const SIDES: [(&str, Side); 4] =
    [("先手", Side::First), ("下手", Side::First), ("後手", Side::Second), ("上手", Side::Second)];

pub(crate) fn is_kif(line: &str) -> bool {
    let starts = [
        "#KIF",
        "手数--",
        "手合割",
        "開始日時",
        "先手：",
        "後手：",
        "先手の持駒",
        "後手の持駒",
        "上手の持駒",
    ];
    starts.iter().any(|start| line.starts_with(start))
        || moves_of(line).any(|(_, text)| Phrase::read(text).is_some())
}

/// The moves on a line, each with its number if it has one.
fn moves_of(line: &str) -> impl Iterator<Item = (Option<usize>, &str)> {
    let numbered =
        line.split_once([' ', '\t']).and_then(|(number, rest)| Some((number.parse().ok()?, rest)));
    let single =
        numbered.map(|(number, rest)| (Some(number), rest.trim_start().trim_start_matches(TURNS)));
    let bare = (single.is_none() && Phrase::read(line).is_some()).then_some((None, line));
    let several =
        line.split(TURNS).skip(1).take(if line.starts_with(TURNS) { usize::MAX } else { 0 });
    single.into_iter().chain(bare).chain(several.map(|text| (None, text.trim())))
}

pub(crate) fn read(text: &str) -> Reading {
    let mut lines = text.lines().map(str::trim).peekable();
    let mut header = Header::new();
    while let Some(line) =
        lines.next_if(|line| moves_of(line).next().is_none() || Header::is_ruler(line))
    {
        if let Err(cause) = header.read(line) {
            return Reading::refused(cause);
        }
    }
    let mut body = match header.begin() {
        Ok(builder) => {
            Body { builder, path: vec![START], first_number: None, is_main: true, is_over: false }
        }
        Err(cause) => return Reading::refused(cause),
    };
    lines.for_each(|line| body.read(line));
    body.builder.finish()
}

struct Header<'a> {
    handicap: &'a str,
    diagram: Setup,
    rows: u8,
    players: PerSide<String>,
    tags: Vec<(String, String)>,
    comment: String,
}

impl<'a> Header<'a> {
    fn new() -> Self {
        let (players, tags, comment) = Default::default();
        Self {
            handicap: "平手",
            diagram: Setup(PartialPosition::empty()),
            rows: 0,
            players,
            tags,
            comment,
        }
    }

    /// The files' numbers above a diagram.
    fn is_ruler(line: &str) -> bool {
        line.starts_with("9 8 7")
    }

    fn read(&mut self, line: &'a str) -> Result<(), String> {
        let side_of = |text: &'a str| {
            SIDES.iter().find_map(|&(name, side)| Some((side, text.strip_prefix(name)?)))
        };
        if let Some(text) = line.strip_prefix('*') {
            append(&mut self.comment, '\n', text);
        } else if let Some(row) = line.strip_prefix('|') {
            self.read_row(row).ok_or("a row of its diagram cannot be read")?;
        } else if let Some((side, "番")) = side_of(line) {
            self.diagram.0.side_to_move_set(Color::all()[side as usize]);
        } else if let Some((name, value)) =
            line.split_once(['：', ':']).filter(|_| !line.starts_with(['#', '&']))
        {
            match (name, side_of(name)) {
                ("手合割", _) if value.trim().is_empty() => {}
                ("手合割", _) => self.handicap = value.trim(),
                (_, Some((side, ""))) => self.players[side] = one_line(value),
                (_, Some((side, "の持駒"))) => {
                    self.read_hand(Color::all()[side as usize], value)?;
                }
                _ if value.trim().is_empty() || self.tags.len() >= MOST_TAGS => {}
                _ => {
                    let name = TAGS.iter().find(|tag| tag.1 == name).map_or(name, |tag| tag.0);
                    self.tags.push((name.into(), one_line(value)));
                }
            }
        }
        Ok(())
    }

    fn read_row(&mut self, mut row: &str) -> Option<()> {
        self.rows = self.rows.saturating_add(1);
        for file in (1..=9).rev() {
            let square = Square::new(file, self.rows)?;
            row = row.trim_start_matches([' ', '^']);
            if let Some(rest) = row.strip_prefix('・') {
                row = rest;
                continue;
            }
            let (colour, name) = row
                .strip_prefix(['v', 'V'])
                .map_or((Color::Black, row), |name| (Color::White, name));
            let (kind, rest) = japanese::kind(name)?;
            self.diagram.0.piece_set(square, Some(Piece::new(kind, colour)));
            row = rest;
        }
        Some(())
    }

    fn read_hand(&mut self, colour: Color, text: &str) -> Result<(), String> {
        for word in text.split_whitespace().filter(|word| *word != "なし") {
            if word.starts_with("残り") {
                return self.diagram.hold_the_rest(colour);
            }
            let unreadable = || format!("a hand cannot hold {word}");
            let (kind, count) = japanese::kind(word).ok_or_else(unreadable)?;
            let (tens, units) = count.strip_prefix('十').map_or((0, count), |units| (10, units));
            let count = match units.chars().collect::<Vec<_>>()[..] {
                [] => tens.max(1),
                [digit] => tens + japanese::digit(digit).ok_or_else(unreadable)?,
                _ => units.parse().map_err(|_| unreadable())?,
            };
            self.diagram.hold(colour, kind, count)?;
        }
        Ok(())
    }

    fn begin(self) -> Result<Builder<Position>, String> {
        let unknown = || format!("it is {}, which King Me does not play", self.handicap);
        let setup = match self.rows {
            0 => Setup::handicap(self.handicap).ok_or_else(unknown)?,
            9 => self.diagram,
            rows => return Err(format!("its diagram has {rows} rows instead of 9")),
        };
        let mut builder = setup.begin()?;
        (builder.tree.players, builder.tree.tags) = (self.players, self.tags);
        builder.comment('\n', &self.comment);
        Ok(builder)
    }
}

struct Body {
    builder: Builder<Position>,
    /// The line being read, from the start. A variation leaves the one before it.
    path: Vec<NodeId>,
    /// A diagram may be from the middle of a game, and its moves numbered on from there.
    first_number: Option<usize>,
    is_main: bool,
    /// The line has ended, or met a fault.
    is_over: bool,
}

impl Body {
    fn read(&mut self, line: &str) {
        if let Some(text) = line.strip_prefix('*') {
            self.builder.comment('\n', text);
        } else if let Some(number) = line.strip_prefix("変化") {
            self.branch(line, number.trim_matches(|letter: char| !letter.is_ascii_digit()));
        } else if let Some(summary) = line.strip_prefix("まで").filter(|_| self.is_main) {
            self.builder.tree.ending = self.builder.tree.ending.or_else(|| self.ending_in(summary));
        }
        for (number, text) in moves_of(line) {
            if !self.is_over {
                self.first_number = self.first_number.or(number).or(Some(1));
                self.step(text);
            }
        }
    }

    fn step(&mut self, text: &str) {
        let side = self.builder.position().side_to_move();
        if let Some(&(_, _, fate, reason)) =
            ENDINGS.iter().find(|ending| text.starts_with(ending.0))
        {
            if self.is_main {
                self.builder.tree.ending = fate.ending(side, reason);
            }
            self.is_over = true;
        } else if ["不詰", "封じ手"].iter().any(|word| text.starts_with(word)) {
            self.is_over = true;
        } else {
            let previous = self.builder.tree.nodes[self.builder.at].code.clone();
            let shown = text.split([' ', '\t']).next().unwrap_or(text);
            self.is_over = !attempt(&mut self.builder, shown, |position| {
                Phrase::read(text)
                    .ok_or("it is not a move: write one like ７六歩(77)")?
                    .code(position, &previous)
            });
            self.path.extend((!self.is_over).then_some(self.builder.at));
        }
    }

    fn branch(&mut self, line: &str, number: &str) {
        let ply =
            number.parse::<usize>().ok().and_then(|number| number.checked_sub(self.first_number?));
        (self.is_main, self.is_over) = (false, true);
        let Some((ply, &node)) = ply.and_then(|ply| Some((ply, self.path.get(ply)?))) else {
            return self.builder.fail(
                number.parse().unwrap_or(0),
                line,
                "it is a variation of a move that is not there",
            );
        };
        (self.builder.at, self.is_over) = (node, false);
        self.path.truncate(ply + 1);
        // It goes on from the game's end, and so repeats the last move: see `Tree::explore`.
        let last = &self.builder.tree.nodes[node];
        if node != START && last.nesting == 0 && last.children.is_empty() {
            let code = last.code.clone();
            self.builder.at = last.parent;
            self.is_over = !attempt(&mut self.builder, line, |_| Ok(code));
            self.path[ply] = self.builder.at;
        }
    }

    /// From a summary such as "98手で後手の勝ち", which is all that KI2 has.
    fn ending_in(&self, summary: &str) -> Option<Ending> {
        let named = SIDES.iter().find(|(name, _)| summary.contains(name)).map(|&(_, side)| side);
        match named {
            Some(side) if summary.ends_with("勝ち") => Some(Ending::unexplained(Some(side))),
            Some(side) if summary.ends_with("負け") => Some(Ending::unexplained(Some(!side))),
            _ => {
                let &(_, _, fate, reason) =
                    ENDINGS.iter().find(|ending| summary.contains(ending.0))?;
                fate.ending(self.builder.position().side_to_move(), reason)
            }
        }
    }
}
