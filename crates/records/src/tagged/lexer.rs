//! The words of PDN and PGN, as programs write them and as people type them.

use std::borrow::Cow;

use super::RESULTS;
use crate::tree::{MOST_NESTING, SIGNS};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    Comment(&'a str),
    /// A line of prose where a game could start.
    Title(&'a str),
    /// A word among the moves that cannot be one.
    Prose(&'a str),
    /// The number of a game's first move.
    One,
    /// A move, or something that must be meant for one.
    Move(Cow<'a, str>),
    Mark(u8),
    Open,
    Close,
    End(&'static str),
    /// Something that is opened and never closed.
    Unclosed(&'static str),
    TooDeep,
}

const DASHES: [char; 8] = ['-', '‐', '‑', '‒', '–', '—', '―', '−'];
const CROSSES: [char; 4] = ['x', 'X', '×', ':'];

/// How far to look for the end of a tag, or of a comment with others inside it.
const REACH: usize = 4_096;

pub(super) struct Lexer<'a> {
    pub rest: &'a str,
    at_line_start: bool,
    /// Whether a line of prose here would be a title.
    between_games: bool,
    /// Nested comments are not looked for until less than this is left, which keeps the time linear.
    unbalanced_until: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, at_line_start: true, between_games: true, unbalanced_until: usize::MAX }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()))
    }

    fn skip_space(&mut self) {
        let space = self.take_while(|letter| {
            letter.is_whitespace()
                || letter.is_control()
                || matches!(letter, ',' | '\u{feff}' | '\u{200b}')
        });
        let breaks = space.matches('\n').count();
        self.at_line_start |= breaks > 0;
        self.between_games |= breaks > 1;
    }

    /// Quotes inside a value are often left unescaped, so it ends at the first before a bracket.
    fn tag(&mut self) -> Option<Token<'a>> {
        self.take(1);
        self.take_while(|letter| letter == ' ');
        let name = self.take_while(|letter| letter.is_alphanumeric() || letter == '_');
        self.take_while(|letter| letter == ' ' || letter == '\t');
        let quoted = self.rest.strip_prefix(['"', '“']).filter(|_| !name.is_empty())?;
        let (mut value, mut escaped, mut reserve) = (String::new(), false, None);
        let mut scanned = quoted;
        for (at, letter) in
            quoted.char_indices().take(REACH).take_while(|&(_, letter)| letter != '\n')
        {
            scanned = &quoted[at + letter.len_utf8()..];
            let closing = matches!(letter, '"' | '”').then(|| scanned.trim_start_matches(' '));
            match (closing.and_then(|after| after.strip_prefix(']')), escaped) {
                (Some(after), false) => {
                    self.rest = after;
                    return Some(Token::Tag(name, value));
                }
                // It ends the value after all, if nothing else does.
                (Some(_), true) => reserve = Some(value.len()),
                (None, _) => {}
            }
            if escaped && !matches!(letter, '"' | '\\') {
                value.push('\\');
            }
            escaped = !escaped && letter == '\\';
            value.extend((!escaped).then_some(letter));
        }
        self.rest = scanned;
        let ended = |length| Token::Tag(name, format!("{}\\", &value[..length]));
        Some(reserve.map_or(Token::Unclosed("tag"), ended))
    }

    /// PDN's comments may nest and PGN's do not, so braces are paired only if they soon balance.
    fn comment(&mut self) -> Token<'a> {
        self.take(1);
        let (mut depth, mut first_close, mut scanned) = (1, None, 0);
        let may_nest = self.rest.len() < self.unbalanced_until;
        let bytes = self.rest.as_bytes();
        for (at, &byte) in bytes.iter().enumerate() {
            scanned = at;
            match byte {
                b'{' if depth == MOST_NESTING => return Token::TooDeep,
                b'{' if may_nest => depth += 1,
                b'}' if depth == 1 => return self.comment_of(at),
                b'}' => (depth, first_close) = (depth - 1, first_close.or(Some(at))),
                b'\n'
                    if bytes[at..].starts_with(b"\n\n[") && !bytes[at..].starts_with(b"\n\n[%") =>
                {
                    break;
                }
                _ if first_close.is_some_and(|close| at > close + REACH) => break,
                _ => scanned += usize::from(at + 1 == bytes.len()),
            }
        }
        if let Some(close) = first_close {
            self.unbalanced_until = self.rest.len() - scanned;
            return self.comment_of(close);
        }
        self.take(scanned);
        Token::Unclosed("comment")
    }

    fn comment_of(&mut self, length: usize) -> Token<'a> {
        Token::Comment(&self.take(length + 1)[..length])
    }

    /// A line that does not start with a move, as far as any two in a row.
    fn title(&mut self) -> Option<Token<'a>> {
        let line = self.rest.split(['\n', '{', '[']).next()?;
        let mut words = Lexer { between_games: false, ..Lexer::new(line) };
        let (mut run_start, mut run, mut has_prose) = (0, 0, false);
        loop {
            let (before, Some(token)) = (line.len() - words.rest.len(), words.word()) else {
                return has_prose.then(|| Token::Title(self.take(line.len())));
            };
            match token {
                Token::Move(word) if is_move(&word) => run += 1,
                Token::Move(_) if run_start == 0 && line[..before].contains('.') => return None,
                Token::End(_) if !has_prose => return None,
                Token::Move(_) | Token::Prose(_) | Token::End(_) => {
                    (has_prose, run, run_start) = (true, 0, line.len() - words.rest.len());
                }
                _ => {}
            }
            if run > 0 && !has_prose {
                return None;
            } else if run == 2 {
                return Some(Token::Title(self.take(run_start)));
            }
        }
    }

    /// The next token of a line that has no tags or comments.
    fn word(&mut self) -> Option<Token<'a>> {
        loop {
            self.skip_space();
            self.rest.chars().next()?;
            if let Some(token) = self.symbol() {
                return Some(token);
            }
        }
    }

    /// Always moves on. What means nothing, such as a move's number, gives no token.
    fn symbol(&mut self) -> Option<Token<'a>> {
        let is_mark = |letter| matches!(letter, '!' | '?');
        let mark = |text| {
            (1..).zip(SIGNS).find(|&(_, mark)| mark == text).map(|(mark, _)| Token::Mark(mark))
        };
        match self.rest.chars().next()? {
            '(' if self.rest[1..].starts_with(is_mark) => {
                self.take(1);
                let marks = self.take_while(is_mark);
                let Some(rest) = self.rest.strip_prefix(')') else { return Some(Token::Open) };
                self.rest = rest;
                mark(marks)
            }
            first @ ('(' | ')' | '*' | '$' | '.' | '…' | '}' | ']' | '{' | '[' | ';') => {
                self.take(first.len_utf8());
                match first {
                    '(' => Some(Token::Open),
                    ')' => Some(Token::Close),
                    '*' => Some(Token::End("*")),
                    '$' => self
                        .take_while(|letter| letter.is_ascii_digit())
                        .parse()
                        .ok()
                        .map(Token::Mark),
                    _ => None,
                }
            }
            '!' | '?' => mark(self.take_while(is_mark)),
            '0'..='9' | '½' => self.numeric(),
            _ => self.lettered(),
        }
    }

    fn numeric(&mut self) -> Option<Token<'a>> {
        for (result, _) in RESULTS {
            let mut letters = self.rest.chars();
            let fits = |wanted| letters.next().is_some_and(|found| plain(found) == wanted);
            let goes_on =
                |letter: char| letter.is_ascii_digit() || matches!(plain(letter), '-' | '/');
            if result.chars().all(fits) && !letters.as_str().starts_with(goes_on) {
                self.rest = letters.as_str();
                return Some(Token::End(result));
            }
        }
        let mut text = self.take_while(|letter| letter.is_ascii_digit()).to_owned();
        if text.is_empty() {
            return self.lettered();
        }
        let mut is_path = false;
        while let Some((joint, rest)) = joint(self.rest) {
            (self.rest, is_path) = (rest, true);
            text.push(joint);
            text.push_str(self.take_while(|letter| letter.is_ascii_digit()));
        }
        if is_path {
            // A star marks the only good move, and castling may give check.
            self.take_while(|letter| matches!(letter, '*' | '+' | '#'));
            return Some(Token::Move(text.into()));
        }
        let dots = self.take_while(|letter| matches!(letter, '.' | '…'));
        (dots == "." && text.trim_start_matches('0') == "1").then_some(Token::One)
    }

    fn lettered(&mut self) -> Option<Token<'a>> {
        let word =
            self.take_while(|letter| !letter.is_whitespace() && !"(){}[];$,!?".contains(letter));
        let bare = word.trim_end_matches(['.', '*']);
        let text = if bare.chars().all(|letter| plain(letter) == letter) {
            Cow::from(bare)
        } else {
            bare.chars().map(plain).collect()
        };
        if text.contains(|letter: char| letter.is_ascii_digit()) || text == "--" || is_move(&text) {
            return Some(Token::Move(text));
        }
        (word.contains(char::is_alphabetic) && bare != "e.p").then_some(Token::Prose(word))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.skip_space();
            let at_line_start = std::mem::take(&mut self.at_line_start);
            let token = match self.rest.chars().next()? {
                '%' => {
                    self.take_while(|letter| letter != '\n');
                    None
                }
                ';' => Some(Token::Comment(&self.take_while(|letter| letter != '\n')[1..])),
                '[' => self.tag(),
                '{' => Some(self.comment()),
                _ if at_line_start && self.between_games => self.title().or_else(|| self.symbol()),
                _ => self.symbol(),
            };
            match token {
                Some(Token::Tag(..) | Token::End(_)) => self.between_games = true,
                Some(Token::Move(_) | Token::One) => self.between_games = false,
                _ => {}
            }
            if token.is_some() {
                return token;
            }
        }
    }
}

/// The dash or cross before another square's number, which may have a space on either side.
fn joint(text: &str) -> Option<(char, &str)> {
    let spaced = |text| str::strip_prefix(text, ' ').unwrap_or(text);
    let mut letters = spaced(text).chars();
    let joint = letters.next().map(plain).filter(|joint| matches!(joint, '-' | 'x'))?;
    Some((joint, spaced(letters.as_str())))
        .filter(|(_, rest)| rest.starts_with(|letter: char| letter.is_ascii_digit()))
}

/// The letter that a typesetter's stands for.
fn plain(letter: char) -> char {
    match letter {
        _ if DASHES.contains(&letter) => '-',
        _ if CROSSES.contains(&letter) => 'x',
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        _ => letter,
    }
}

/// Whether a word has the shape of a move in either game.
pub(super) fn is_move(word: &str) -> bool {
    let is_number = |part: &str| (1..=2).contains(&part.len()) && part.parse::<u8>().is_ok();
    let has_square =
        word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    let is_chess =
        has_square && word.chars().all(|letter| "KQRBNPabcdefgh12345678x-=+#".contains(letter));
    is_chess
        || word.starts_with("O-O")
        || word.starts_with("o-o")
        || word.split(['-', 'x']).all(is_number)
}
