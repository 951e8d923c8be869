use dioxus::prelude::*;
use kingme_checkers::Rules;
use kingme_games::GameId;

use super::Lesson;
use crate::widgets::Switch;

pub(super) fn switches(rules: Rules, onchange: EventHandler<GameId>) -> Element {
    let choose =
        move |must_jump, backward| onchange(GameId::Checkers(Rules::new(must_jump, backward)));
    rsx! {
        Switch {
            label: t!("must-jump"),
            detail: t!("must-jump-detail"),
            on: rules.must_jump,
            onchange: move |on| choose(on, rules.men_jump_backward),
        }
        Switch {
            label: t!("men-jump-backward"),
            detail: t!("men-jump-backward-detail"),
            on: rules.men_jump_backward,
            onchange: move |on| choose(rules.must_jump, on),
        }
    }
}

pub(super) fn lessons(rules: Rules) -> Vec<Lesson> {
    let jumps = if rules.must_jump { "forced" } else { "optional" };
    let men = if rules.men_jump_backward { "backward" } else { "forward" };
    let lesson = |topic: &str, fen, show_moves| Lesson {
        title: t!("checkers-{topic}-title"),
        text: t!("checkers-{topic}", jumps = jumps, men = men),
        fen,
        show_moves,
    };
    vec![
        lesson("start", None, false),
        lesson("step", Some("W:W22:B3"), true),
        lesson("jump", Some("W:W18:B15,22"), true),
        lesson("duty", Some("W:W22,28:B17"), true),
        lesson("multi-jump", Some("W:W30:B1,18,19,26,11"), true),
        lesson("crown", Some("W:W11:B6,7"), true),
        lesson("king", Some("W:WK18:B4"), true),
        lesson("win", Some("W:W29:B22,25"), false),
        lesson("draw", Some("W:WK28:BK5"), false),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves_shown(rules: Rules, title: &str) -> String {
        let lesson = lessons(rules).into_iter().find(|lesson| lesson.title == title).unwrap();
        let plans = GameId::Checkers(rules).history(lesson.fen.unwrap()).unwrap().plans();
        plans.into_iter().map(|plan| plan.code).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_picture_shows_what_its_rule_set_does() {
        let (american, house, optional) =
            (Rules::AMERICAN, Rules::new(true, true), Rules::new(false, false));
        assert_eq!(moves_shown(american, "Jumping"), "18x11");
        assert_eq!(moves_shown(house, "Jumping"), "18x25 18x11");
        assert_eq!(moves_shown(american, "When a jump is on"), "22x13");
        assert_eq!(moves_shown(optional, "When a jump is on"), "22x13 28-24 22-18");
        assert_eq!(moves_shown(american, "Jumping again"), "30x23x14 30x23x16x7");
        assert_eq!(moves_shown(american, "Crowning"), "11x2");
        assert_eq!(moves_shown(house, "Crowning"), "11x2x9");
        assert_eq!(moves_shown(house, "Winning"), "");
    }
}
