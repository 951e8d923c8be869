//! A game as text that other programs read.

use kingme_game::{Format, PerSide, Reason, Side};
use kingme_games::GameId;

use crate::Table;

const LINE_WIDTH: usize = 79;

impl Table {
    /// The game in its own format, between players of these names.
    pub fn transcript(&self, names: &PerSide<String>) -> String {
        match self.record().game.description().format {
            Format::Usi => self.usi_command(),
            format => self.tagged_text(format, names),
        }
    }

    fn usi_command(&self) -> String {
        let record = self.record();
        let start = if record.start == record.game.start_fen() {
            "startpos".into()
        } else {
            format!("sfen {}", record.start)
        };
        let ending = self.outcome().and_then(|outcome| match outcome.reason {
            Reason::Resignation if outcome.winner != Some(self.position().side_to_move()) => {
                Some("resign")
            }
            Reason::Declaration => Some(kingme_game::DECLARATION),
            _ => None,
        });
        let moves: Vec<_> = record.codes().chain(ending).collect();
        format!("position {start} moves {}\n", moves.join(" "))
    }

    fn tagged_text(&self, format: Format, names: &PerSide<String>) -> String {
        let record = self.record();
        let result = self.outcome().map_or("*", |outcome| match outcome.winner {
            Some(Side::First) => "1-0",
            Some(Side::Second) => "0-1",
            None => "1/2-1/2",
        });
        let white = record.game.description().white;
        let players = Side::BOTH
            .map(|side| (if side == white { "White" } else { "Black" }, names[side].clone()));
        let mut tags =
            [&[("Event", "King Me".to_owned())], &players[..], &[("Result", result.into())]]
                .concat();
        if let Format::Pdn(game_type) = format {
            tags.push(("GameType", game_type.to_string()));
        }
        if !GameId::families().contains(&record.game) {
            tags.push(("Variant", record.game.to_string()));
        }
        if record.start != record.game.start_fen() {
            tags.extend((format == Format::Pgn).then(|| ("SetUp", "1".into())));
            tags.push(("FEN", record.start.clone()));
        }

        let mut lines: Vec<_> =
            tags.iter().map(|(name, value)| format!("[{name} {value:?}]")).collect();
        lines.extend([String::new(), String::new()]);
        for word in self.numbered_moves().chain([result.into()]) {
            match lines.last_mut() {
                Some(line) if line.is_empty() => *line = word,
                Some(line) if line.len() + word.len() < LINE_WIDTH => line.extend([" ", &word]),
                _ => lines.push(word),
            }
        }
        lines.join("\n") + "\n"
    }

    fn numbered_moves(&self) -> impl Iterator<Item = String> {
        let skipped = self.played().first().map_or(0, |plan| plan.piece.side as usize);
        (skipped..).zip(self.played()).map(move |(ply, plan)| match ply % 2 {
            0 => format!("{}. {}", ply / 2 + 1, plan.notation),
            _ if ply == skipped => format!("1... {}", plan.notation),
            _ => plan.notation.clone(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Record, TimeControl};

    #[test]
    fn a_transcript_has_the_rules_the_start_the_moves_and_the_result() {
        let mut record = Record::new("house".parse().unwrap(), TimeControl::Untimed);
        record.start = "W:W22:B14".into();
        let mut table = Table::open(record).unwrap();
        table.play("22-18", 0).unwrap();
        table.play("14x23", 0).unwrap();
        let names = PerSide::from_fn(|side| format!("The \"{side:?}\""));
        let expected = r#"[Event "King Me"]
[Black "The \"First\""]
[White "The \"Second\""]
[Result "1-0"]
[GameType "21"]
[Variant "house"]
[FEN "W:W22:B14"]

1... 22-18 2. 14x23 1-0
"#;
        assert_eq!(table.transcript(&names), expected);
    }

    #[test]
    fn chess_is_written_in_pgn_and_shogi_in_usi() {
        let written = |game, moves: &str| {
            let mut table = Table::open(Record::new(game, TimeControl::Untimed)).unwrap();
            for code in moves.split(' ') {
                table.play(code, 0).unwrap();
            }
            table.transcript(&PerSide { first: "A".into(), second: "B".into() })
        };
        let fools_mate =
            "[White \"A\"]\n[Black \"B\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
        assert!(written(GameId::Chess, "f2f3 e7e5 g2g4 d8h4").ends_with(fools_mate));
        assert_eq!(written(GameId::Shogi, "7g7f 3c3d"), "position startpos moves 7g7f 3c3d\n");
    }
}
