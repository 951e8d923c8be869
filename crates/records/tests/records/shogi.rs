use kingme_game::{Reason, Side};

use crate::{fault, main_line, moves, outline, readings, tree};

const KIF: &str = "#KIF version=2.0 encoding=UTF-8
手合割：平手　　
先手：甲
後手：乙
手数----指手---------消費時間--
*前
   1 ７六歩(77)   ( 0:02/00:00:02)
&しおり
   2 ３四歩(33)   (00:01 / 00:00:01)+
*一
*二
   3 ２二角成(88)
   4 同　銀(31)
   5 ４五角打
   6 投了
まで5手で先手の勝ち

変化：3手
   3 ２六歩(27)
   4 中断

変化：2手
   2 ８四歩(83)";

const MOVES: &str = "7g7f 3c3d 8h2b+ 3a2b B*4e";

const DIAGRAM: &str = "後手の持駒：飛二 歩十七
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・v玉 ・ ・ ・ ・|一
| ・ ・ ・ ・ ・ ・ ・ ・ ・|二
| ・ ・ ・ ・ と ・ ・ ・ ・|三
| ・ ・ ・ ・ ・ ・ ・ ・ ・|四
| ・ ・ ・ ・ ・ ・ ・ ・ ・|五
| ・ ・ ・ ・ ・ ・ ・ ・ ・|六
| ・ ・ ・ ・ ・ ・ ・ ・ ・|七
| ・ ・ ・ ・ ・ ・ ・ ・ ・|八
| ・ ・ ・ ・ ・ ・ ・ ・ ・|九
+---------------------------+
先手の持駒：金
   1 ５二金打
   2 詰み";

#[test]
fn kif_has_comments_variations_and_an_ending_that_is_no_ply() {
    let (bytes, ..) = encoding_rs::SHIFT_JIS.encode(KIF);
    let game = tree(&bytes);
    assert_eq!(game, tree(KIF), "a file that says UTF-8 may be Shift_JIS");
    assert_eq!((&*main_line(&game), &*game.players.second), (MOVES, "乙"));
    assert_eq!(
        game.ending.map(|end| (end.winner, end.reason)),
        Some((Some(Side::First), Some(Reason::Resignation)))
    );
    assert_eq!(outline(&game)[2], "2 3c3d [] [] [一\n二]");
    assert_eq!(outline(&game)[6..], ["3 2g2f [] [] []", "2 8c8d [] [] []"]);
}

#[test]
fn what_is_written_in_kif_reads_back_the_same() {
    for text in [KIF, DIAGRAM, "手合割：二枚落ち\n1 ６二銀(71)\n2 中断\n変化：2手\n2 ７六歩(77)"]
    {
        let (game, again) = (tree(text), tree(tree(text).to_text()));
        assert_eq!(
            (outline(&again), again.start(), again.ending),
            (outline(&game), game.start(), game.ending)
        );
    }
}

#[test]
fn a_mating_problem_needs_only_one_king() {
    assert_eq!(tree(DIAGRAM).final_fen().unwrap(), "4k4/4G4/4+P4/9/9/9/9/9/9 w 2r17p 2");
    let csa = "V2.2\nP-51OU\nP+53TO00KI\nP-00AL\n+\n+0052KI\n%TSUMI";
    assert_eq!(tree(csa).final_fen().unwrap(), "4k4/4G4/4+P4/9/9/9/9/9/9 w 2r2b3g4s4n4l17p 2");
}

#[test]
fn ki2_says_which_piece_by_how_it_moves() {
    let game = tree("▲７六歩 △３四歩 ▲２二角成 △同　銀 ▲４五角\nまで5手で先手の勝ち");
    assert_eq!((&*main_line(&game), game.ending.unwrap().winner), (MOVES, Some(Side::First)));
    assert_eq!(moves("▲５八金右 △５二金右 ▲６八金寄 △４二金直"), "4i5h 6a5b 5h6h 4a4b");
    assert_eq!(moves("手合割：角落ち\n△52金左 ▲58金左"), "4a5b 6i5h");
    assert!(fault("▲５八金").contains("ambiguous"));
}

#[test]
fn csa_has_several_statements_to_a_line_and_several_games_to_a_file() {
    let text = "'a note\nV2.2\nN+A, B\nPI\n+\n+7776FU,T1\n'*good\n-3334FU  ,T1 ,'x,+9999XX\n+8822UM\n-3122GI\n+0045KA\n%TORYO\n/\nPI82HI22KA\n-\n-7162GI";
    let games: Vec<_> = readings(text).into_iter().map(|reading| reading.tree.unwrap()).collect();
    assert_eq!(games.iter().map(main_line).collect::<Vec<_>>(), [MOVES, "7a6b"]);
    assert_eq!((&*games[0].players.first, &*games[0].nodes()[1].comment), ("A, B", "good"));
}

#[test]
fn a_fault_names_its_move_and_its_cause() {
    assert_eq!(fault("1 ７六歩(77)\n2 ３四角(33)"), "move 2 (３四角(33)): that piece is not on 3c");
    assert!(fault("PI\n+\n+7775FU").starts_with("move 1 (+7775FU): 7g7e is not legal"));
    assert!(fault("手合割：5五将棋\n1 ２四銀(35)").contains("5五将棋"));
}
