use kingme_game::{Custom, Description, Format, Kind, Lesson, PerSide, Side, Spoils};

use crate::Rules;

pub(crate) const COLOURS: PerSide<&str> = PerSide { first: "black", second: "red" };

/// Exchanges are counted in pieces, so a king is worth no more.
const KINDS: &[Kind] = &[Kind::new("king", "K", 1), Kind::new("man", "", 1)];

const LESSONS: &[Lesson] = &[
    Lesson::still("start", "B:W21-32:B1-12"),
    Lesson::moving("step", "W:W22:B3", ""),
    Lesson::moving("jump", "W:W18:B15,22", ""),
    Lesson::moving("duty", "W:W22,28:B17", ""),
    Lesson::moving("multi-jump", "W:W30:B1,18,19,26,11", ""),
    Lesson::moving("crown", "W:W11:B6,7", ""),
    Lesson::moving("king", "W:WK18:B4", ""),
    Lesson::still("win", "W:W29:B22,25"),
    Lesson::still("draw", "W:WK28:BK5"),
];

pub(crate) fn describe(rules: Rules) -> Description {
    let if_american = |text| if rules == Rules::AMERICAN { text } else { "" };
    Description {
        family: "checkers",
        emblem: "man",
        kinds: KINDS,
        colours: COLOURS,
        white: Side::Second,
        switches: vec![
            ("must-jump", rules.must_jump),
            ("men-jump-backward", rules.men_jump_backward),
        ],
        handicaps: &[],
        ballots: if_american(include_str!("../../../assets/checkers/ballots.txt")),
        openings: if_american(include_str!("../../../assets/checkers/openings.tsv")),
        lessons: LESSONS,
        spoils: Spoils::Counted,
        format: Format::Pdn(21),
        customs: &[Custom::Crowning],
    }
}

#[cfg(test)]
mod tests {
    use kingme_game::Game;

    use super::*;
    use crate::Position;

    fn moves_shown(rules: Rules, topic: &str) -> String {
        let lesson = LESSONS.iter().find(|lesson| lesson.topic == topic).unwrap();
        let position = Position::start(rules).with_fen(lesson.fen).unwrap();
        position
            .legal_moves()
            .into_iter()
            .map(|mv| position.move_code(mv))
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn each_picture_shows_what_its_rule_set_does() {
        let (american, house, optional) =
            (Rules::AMERICAN, Rules::new(true, true), Rules::new(false, false));
        assert_eq!(moves_shown(american, "jump"), "18x11");
        assert_eq!(moves_shown(house, "jump"), "18x25 18x11");
        assert_eq!(moves_shown(american, "duty"), "22x13");
        assert_eq!(moves_shown(optional, "duty"), "22x13 22-18 28-24");
        assert_eq!(moves_shown(american, "multi-jump"), "30x23x14 30x23x16x7");
        assert_eq!(moves_shown(american, "crown"), "11x2");
        assert_eq!(moves_shown(house, "crown"), "11x2x9");
        assert_eq!(moves_shown(house, "win"), "");
    }
}
