use crate::GameId;

impl GameId {
    /// The openings that tournaments draw by lot, each as its moves.
    pub fn ballots(self) -> Vec<Vec<&'static str>> {
        self.description().ballots.lines().map(|line| line.split(' ').collect()).collect()
    }

    /// The name of the longest opening with which `moves` begin, played from the usual start.
    pub fn opening_name(self, moves: &[&str]) -> Option<&'static str> {
        let named = self.description().openings.lines().filter_map(|line| line.split_once('\t'));
        let is_played = |line: &str| {
            (0..).zip(line.split(' ')).all(|(ply, code)| moves.get(ply) == Some(&code))
        };
        let played = named.filter(|(line, _)| is_played(line));
        played.max_by_key(|(line, _)| line.len()).map(|(_, name)| name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ballot_and_named_opening_can_be_played() {
        let game = GameId::default();
        let Some(named) = game
            .description()
            .openings
            .lines()
            .map(|line| line.split_once('\t'))
            .collect::<Option<Vec<_>>>()
        else {
            panic!("a line has no name");
        };
        for moves in named.iter().map(|(line, _)| line.split(' ').collect()).chain(game.ballots()) {
            let mut history = game.history(&game.start_fen()).unwrap();
            for code in moves {
                assert_eq!(history.play(code).unwrap().code, code);
            }
        }
        assert_eq!(game.ballots().len(), 156);
    }

    #[test]
    fn the_longest_name_wins_and_other_rules_have_none() {
        let name =
            |game: GameId, line: &str| game.opening_name(&line.split(' ').collect::<Vec<_>>());
        let game = GameId::default();
        assert_eq!(name(game, "11-15 23-19 8-11 22-17"), Some("Old Faithful"));
        assert_eq!(name(game, "11-15 23-19 8-11 22-17 4-8 17-13"), Some("Old Fourteenth"));
        assert_eq!(game.opening_name(&[]), None);
        assert_eq!(name(game.switched("must-jump"), "11-15"), None);
    }
}
