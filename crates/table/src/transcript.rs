//! A game as text that other programs read.

use kingme_game::{PerSide, Side};
use kingme_games::GameId;

use crate::Table;

const LINE_WIDTH: usize = 79;

impl Table {
    /// The game in PDN, between players of these names.
    pub fn transcript(&self, names: &PerSide<String>) -> String {
        let record = self.record();
        let result = self.outcome().map_or("*", |outcome| match outcome.winner {
            Some(Side::First) => "1-0",
            Some(Side::Second) => "0-1",
            None => "1/2-1/2",
        });
        let mut tags = vec![
            ("Event", "King Me".to_owned()),
            ("Black", names[Side::First].clone()),
            ("White", names[Side::Second].clone()),
            ("Result", result.into()),
            ("GameType", "21".into()),
        ];
        tags.extend(
            (record.game != GameId::default()).then(|| ("Variant", record.game.to_string())),
        );
        tags.extend(
            (record.start != record.game.start_fen()).then(|| ("FEN", record.start.clone())),
        );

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
            0 => format!("{}. {}", ply / 2 + 1, plan.code),
            _ if ply == skipped => format!("1... {}", plan.code),
            _ => plan.code.clone(),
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
}
