## Shogi

family-shogi = Shogi
rules-shogi = Shogi
shogi-announce = { announce-piece }
shogi-announce-promotion = { announce-promotion }
show-letters = Show the pieces as letters
show-characters = Show the pieces as kanji
refused-two-pawns = You cannot have two pawns on one file.
refused-dead-drop = From there, that piece could never move.
refused-pawn-drop-mate = You cannot give checkmate by dropping a pawn.
declare = Declare
may-declare = You have the points to declare a win.
loss-declaration = Declared under the 27-point rule.
loss-perpetual-check = { $who ->
        [you] You
       *[other] { $who }
    } gave perpetual check.

handicap-lance = Lance
handicap-bishop = Bishop
handicap-rook = Rook
handicap-rook-and-lance = Rook and lance
handicap-two-pieces = Two-piece
handicap-four-pieces = Four-piece
handicap-six-pieces = Six-piece
handicap-eight-pieces = Eight-piece
handicap-ten-pieces = Ten-piece

shogi-start-title = The start
shogi-start = Your pieces point away from you. Sente moves first. You take a piece by moving onto its square, and it joins your hand.
shogi-pawn-title = The pawn
shogi-pawn = It steps, and takes, one square straight ahead.
shogi-lance-title = The lance
shogi-lance = It slides straight ahead, and never comes back.
shogi-knight-title = The knight
shogi-knight = It leaps two squares ahead and one to the side, over anything between.
shogi-silver-title = The silver
shogi-silver = It steps one square diagonally, or straight ahead.
shogi-gold-title = The gold
shogi-gold = It steps one square any way but diagonally backward. It never promotes.
shogi-bishop-title = The bishop
shogi-bishop = It slides along the diagonals.
shogi-rook-title = The rook
shogi-rook = It slides along its rank or its file.
shogi-king-title = The king
shogi-king = It steps one square in any direction, and may never be left in check.
shogi-promotion-title = Promotion
shogi-promotion = A piece that moves into, out of or within the far three ranks may turn over. It must if it could never move again. A promoted pawn, lance, knight or silver moves like a gold.
shogi-horse-title = The horse
shogi-horse = A promoted bishop can also step one square straight.
shogi-dragon-title = The dragon
shogi-dragon = A promoted rook can also step one square diagonally.
shogi-drop-title = Drops
shogi-drop = Instead of moving, put a piece from your hand on an empty square, unpromoted. It must be able to move from there. A pawn may not join another of yours on a file, or give checkmate.
shogi-win-title = Winning
shogi-win = A check with no way out is checkmate. Here Gote has lost.
shogi-repetition-title = Repetition
shogi-repetition = The fourth time that a position comes up, the game is drawn. But a side that has checked on every move of the cycle loses.
shogi-declaration-title = Declaring a win
shogi-declaration = With your king and ten other pieces in the far three ranks, and no check, count those and your hand: 5 for a rook or bishop, and 1 for the rest. Sente wins with 28, and Gote with 27.
