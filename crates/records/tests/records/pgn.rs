use crate::{fault, moves, readings, tree};

#[test]
fn a_game_as_people_type_it_reads_like_a_clean_one() {
    for text in [
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *",
        "Giuoco Piano, 1620\ne4 e5 Nf3 Nc6 Bc4 Bc5 0–0",
        "1.e2-e4 e7–e5 2.Ng1-f3 ♞c6 3.Bc4!? ; a line comment\n3...Bc5 4.o-o White is fine",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1",
        "1. e4 { a { brace } e5 {[%clk 0:01:00]} 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O\n\n1-0",
    ] {
        assert_eq!(moves(text), "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1", "{text}");
    }
}

#[test]
fn promotions_and_en_passant_have_their_spellings() {
    let from = |text| moves(format!("[FEN \"1n5k/P7/8/3pP3/8/8/8/K7 w - d6 0 1\"] {text}"));
    assert_eq!(
        ["axb8=N", "ab8N", "exd6 e.p.", "ed6ep"].map(from),
        ["a7b8n", "a7b8n", "e5d6", "e5d6"]
    );
}

#[test]
fn quotes_in_a_tag_may_be_escaped_or_not() {
    let tree =
        tree(r#"[White "J "King" S"][Black "a\"] [b\\"] [Event "Cup \"]"#.to_owned() + "\n1. e4");
    assert_eq!((&*tree.players.first, &*tree.players.second), ("J \"King\" S", "a\"] [b\\"));
    assert_eq!(tree.tag("Event"), Some("Cup \\"));
}

#[test]
fn a_game_may_go_on_past_a_draw_that_nobody_claimed() {
    assert_eq!(tree("Nf3 Nf6 Ng1 Ng8 ".repeat(30)).main_line().len(), 120);
}

#[test]
fn a_fault_names_its_move_and_its_cause() {
    assert_eq!(
        fault("1. e4 e5 2. Nf6"),
        "move 2 (Nf6): it is not legal here: no such piece can move there"
    );
    assert_eq!(
        fault("1. d4 d5 2. Nf3 e6 3. Nd2"),
        "move 3 (Nd2): it is ambiguous: write Nbd2 or Nfd2"
    );
    assert!(fault("1. e4 Z0").contains("null move") && fault("1. e4 e9").contains("not a move"));
    assert!(fault("[Variant \"Atomic\"] 1. e4").contains("Atomic"));
    assert!(fault("[FEN \"k7/8/8/8/8/8/8/K7 b - - 0 40\"] 40... Kc6").starts_with("move 40"));
}

#[test]
fn one_file_may_hold_chess_and_checkers() {
    let games: Vec<_> = readings("1. e4 *\n1. 11-15 *")
        .iter()
        .map(|game| game.tree.as_ref().unwrap().game().id())
        .collect();
    assert_eq!(games, ["chess", "american"]);
}
