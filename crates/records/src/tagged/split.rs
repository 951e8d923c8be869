//! Finds where one game ends and the next begins, though either may lack tags or a result.

use super::lexer::{Lexer, Token};
use crate::one_line;

// Far more than any game needs. They bound the time and the memory that one takes.
const MOST_TOKENS: usize = 200_000;
const MOST_TAGS: usize = 200;

/// One game, not yet understood.
#[derive(Default)]
pub(super) struct Written<'a> {
    pub tags: Vec<(&'a str, String)>,
    pub tokens: Vec<Token<'a>>,
    pub result: Option<&'static str>,
    pub is_too_long: bool,
    main_moves: usize,
    nesting: usize,
}

impl<'a> Written<'a> {
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    /// Every move, in the variations too.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.tokens
            .iter()
            .filter_map(|token| if let Token::Move(word) = token { Some(&**word) } else { None })
    }

    fn is_game(&self) -> bool {
        !self.tags.is_empty() || self.main_moves > 0
    }

    fn is_ended_by(&self, token: &Token) -> bool {
        let repeats =
            |name| matches!(name, "Event" | "FEN" | "Black" | "White") && self.tag(name).is_some();
        match token {
            Token::Tag(name, _) => self.main_moves > 0 || self.result.is_some() || repeats(name),
            // The reply to the first move may have its number too.
            Token::One => {
                let is_titled = matches!(self.tokens.last(), Some(Token::Title(_)));
                self.result.is_some()
                    || self.nesting == 0 && self.main_moves > usize::from(!is_titled)
            }
            Token::Move(_) | Token::Title(_) => self.result.is_some(),
            _ => false,
        }
    }

    fn push(&mut self, token: Token<'a>) {
        match token {
            Token::Move(_) if self.nesting == 0 => self.main_moves += 1,
            Token::Open => self.nesting += 1,
            Token::Close => self.nesting = self.nesting.saturating_sub(1),
            _ => {}
        }
        self.is_too_long = self.tokens.len() >= MOST_TOKENS || self.tags.len() >= MOST_TAGS;
        match token {
            Token::End(result) if self.nesting == 0 && self.is_game() => self.result = Some(result),
            Token::End(_) | Token::One => {}
            _ if self.is_too_long => {}
            Token::Tag(name, value) => self.tags.push((name, value)),
            _ => self.tokens.push(token),
        }
    }

    /// Makes a title above the game its `Event`, if it has none.
    fn entitle(&mut self) {
        if let (None, Some(Token::Title(title))) = (self.tag("Event"), self.tokens.first()) {
            self.tags.retain(|(name, _)| *name != "Event");
            self.tags.insert(0, ("Event", one_line(title.trim_end().trim_end_matches(':'))));
            self.tokens.remove(0);
        }
    }
}

pub(super) struct Splitter<'a> {
    lexer: Lexer<'a>,
    game: Written<'a>,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lexer: Lexer::new(text), game: Written::default() }
    }
}

impl<'a> Iterator for Splitter<'a> {
    /// With the length of the text that is left.
    type Item = (Written<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let mut ended = loop {
            let Some(token) = self.lexer.next() else { break std::mem::take(&mut self.game) };
            if !self.game.is_ended_by(&token) {
                self.game.push(token);
                continue;
            }
            let mut ended = std::mem::take(&mut self.game);
            let kept = ended.tokens.iter().rposition(|token| !matches!(token, Token::Title(_)));
            self.game.tokens = ended.tokens.split_off(kept.map_or(0, |last| last + 1));
            self.game.push(token);
            break ended;
        };
        ended.is_game().then(|| {
            ended.entitle();
            (ended, self.lexer.rest.len())
        })
    }
}
