//! A game in the fragment of an address, which a browser never sends to the host:
//! `#game=american&first=Ann&result=first&moves=11-15.23-19&plies=2`.

use kingme_game::{Game, Side};
use kingme_games::{GameId, with_start};

use crate::builder::Builder;
use crate::{Ending, Reading, Tree};

const OPENING: &str = "#game=";
const RESULTS: [(&str, Option<Side>); 3] =
    [("first", Some(Side::First)), ("second", Some(Side::Second)), ("draw", None)];
const NAMES: [(&str, Side); 2] = [("first", Side::First), ("second", Side::Second)];

pub(crate) fn is_link(line: &str) -> bool {
    line.contains(OPENING)
}

impl Tree {
    /// A link to the web app at `address`, with the players, the main line and the result.
    pub fn to_link(&self, address: &str) -> String {
        let codes = self.codes(&self.main_line());
        let mut fields = form_urlencoded::Serializer::new(String::new());
        fields.append_pair("game", self.game().id());
        if self.start() != self.game().start_fen() {
            fields.append_pair("from", self.start());
        }
        for (field, side) in NAMES.into_iter().filter(|&(_, side)| !self.players[side].is_empty()) {
            fields.append_pair(field, &self.players[side]);
        }
        let winner = self.ending.map(|ending| ending.winner);
        if let Some((result, _)) = RESULTS.iter().find(|(_, side)| Some(*side) == winner) {
            fields.append_pair("result", result);
        }
        // The count comes last, so that a link which a messenger has cut short is known for one.
        fields
            .append_pair("moves", &codes.join("."))
            .append_pair("plies", &codes.len().to_string());
        format!("{}#{}", address.split('#').next().unwrap_or_default(), fields.finish())
    }

    /// Reads the first link in some text.
    pub fn from_link(text: &str) -> Reading {
        let fragment = text.find(OPENING).and_then(|at| text[at + 1..].split_whitespace().next());
        let fields: Vec<_> =
            form_urlencoded::parse(fragment.unwrap_or_default().as_bytes()).take(32).collect();
        let field = |name: &str| Some(&*fields.iter().find(|(known, _)| known == name)?.1);
        match field("game").unwrap_or_default().parse::<GameId>() {
            Ok(game) => with_start!(game, |start| read(game, &start, &field)),
            Err(error) => Reading::refused(error),
        }
    }
}

fn read<'a, G: Game>(game: GameId, usual: &G, field: &dyn Fn(&str) -> Option<&'a str>) -> Reading {
    let codes = field("moves").unwrap_or_default().split('.').filter(|code| !code.is_empty());
    let count = field("plies").map(|count| count.trim_end_matches(['.', ',', ')']));
    if count != Some(&codes.clone().count().to_string()) {
        return Reading::refused("the link has been cut short");
    }
    let mut builder = match Builder::new(game, usual, field("from")) {
        Ok(builder) => builder,
        Err(error) => return Reading::refused(error),
    };
    for (name, side) in NAMES {
        builder.tree.players[side] = field(name).unwrap_or_default().into();
    }
    let result = RESULTS.iter().find(|(name, _)| Some(*name) == field("result"));
    builder.tree.ending = result.map(|&(_, winner)| Ending::unexplained(winner));
    for (ply, code) in (1..).zip(codes) {
        let mv = builder.position().parse_move(code).map_err(Into::into);
        if let Err(error) = mv.and_then(|mv| builder.play(mv)) {
            builder.fail(
                builder.tree.move_number(ply, builder.position().side_to_move()),
                code,
                error,
            );
            break;
        }
    }
    builder.finish()
}
