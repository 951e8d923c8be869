tutorial = Tutorial
tutorial-detail = The moves, in a few minutes
tutorial-offer = New to { $family }?
tutorial-decline = No tutorial, thanks
tutorial-skip = Skip the tutorial
tutorial-finished = Kings are made, not given.
play-first-game = Play a game

## Checkers

tutorial-checkers-move = You are Black, at the bottom. Your pieces are called men. A man steps one square forward, diagonally. Move one now.
tutorial-checkers-move-done = Men never step backward, so each move is for keeps.
tutorial-checkers-jump = To take a piece, jump over it to the empty square just beyond. Jump the red man.
tutorial-checkers-jump-done = A piece that is jumped leaves the board.
tutorial-checkers-duty = If you can jump, you must. Try moving another man first, and see what happens. Then make the jump.
tutorial-checkers-duty-done = Red must jump too. Good players use that to set traps.
tutorial-checkers-multi-jump = When a jump lands beside another piece that can be jumped, keep going. Take all three in one move.
tutorial-checkers-multi-jump-done = Tap each square, drag along the path, or just tap the last square.
tutorial-checkers-crown = A man that reaches the far row is crowned, and becomes a king. Take this one there.
tutorial-checkers-crown-done = Crowning always ends the move.
tutorial-checkers-king = A king steps and jumps backward as well as forward. Use yours to take two men.
tutorial-checkers-king-done = A king still goes one square at a time, and a man can take it.
tutorial-checkers-win = Take the other side’s last piece, and you win.
tutorial-checkers-win-done = Most games end like this.
tutorial-checkers-block = You also win if the other side cannot move. Red’s only move is to jump your man. Back it up, so there is nowhere to land.
tutorial-checkers-block-done = Red has no move left, so you win.
tutorial-checkers-draw = One king cannot catch another in this corner. Step back and forth four times, as the arrow shows.
tutorial-checkers-draw-done = The same position three times is a draw. So is a long spell with no progress.

## Chess

tutorial-chess-pawn = You are White. A pawn steps straight ahead, two squares on its first move if you like. It takes one square diagonally. Advance, and then take.
tutorial-chess-pawn-done = In chess you take a piece by moving onto its square, and you never have to.
tutorial-chess-rook = A rook goes any distance along a row or a column, until something is in its way. Take both pawns.
tutorial-chess-rook-done = A rook is worth about five pawns.
tutorial-chess-bishop = A bishop goes any distance along a diagonal. Take the pawn.
tutorial-chess-bishop-done = It stays on one colour all game.
tutorial-chess-queen = The queen moves like a rook or a bishop. Take both pawns.
tutorial-chess-queen-done = She is worth about nine pawns.
tutorial-chess-knight = A knight goes two squares one way and one to the side, over anything between. Take the pawn.
tutorial-chess-knight-done = No other piece can leap.
tutorial-chess-king = The king steps one square in any direction. The rook is attacking yours: that is check. Step out of its line.
tutorial-chess-king-done = You may also answer check by blocking it, or by taking the attacker.
tutorial-chess-castle = Once a game, an unmoved king may go two squares toward an unmoved rook, which hops over him. This is castling.
tutorial-chess-castle-done = You cannot castle out of check, through it or into it.
tutorial-chess-en-passant = Advance your pawn. If Black’s pawn then rushes past it, take it as if it had gone only one square.
tutorial-chess-en-passant-done = This is en passant. It has to be done at once.
tutorial-chess-promotion = A pawn that reaches the far row becomes a queen, rook, bishop or knight. Move it there, and choose.
tutorial-chess-promotion-done = A queen is nearly always best.
tutorial-chess-mate = A check with no way out is checkmate, and wins. Black’s king is shut in by his own pawns.
tutorial-chess-mate-done = With no legal move and no check, the game is a draw: stalemate.

## Shogi

tutorial-shogi-pawn = You are Sente, and your pieces point up. A pawn steps and takes one square straight ahead. The button at the top shows the pieces as letters.
tutorial-shogi-pawn-done = What you take goes to your hand, beside the board.
tutorial-shogi-lance = A lance goes any distance straight ahead, and never back. Take the pawn.
tutorial-shogi-lance-done = Each side has two, in the corners.
tutorial-shogi-knight = A knight leaps two squares forward and one to the side, and no other way. Take the pawn.
tutorial-shogi-knight-done = It can never come back, so send it with care.
tutorial-shogi-silver = A silver steps one square diagonally, or straight ahead. Take the pawn behind it.
tutorial-shogi-silver-done = It cannot go sideways or straight back.
tutorial-shogi-gold = A gold steps one square any way but diagonally back. Take the pawn beside it.
tutorial-shogi-gold-done = Golds are the king’s best guards.
tutorial-shogi-bishop = A bishop goes any distance along a diagonal. Take the pawn.
tutorial-shogi-bishop-done = Promoted, it also steps one square straight.
tutorial-shogi-rook = A rook goes any distance along a row or a column. Take the pawn.
tutorial-shogi-rook-done = Promoted, it also steps one square diagonally.
tutorial-shogi-king = The king steps one square in any direction. The rook has yours in check, so step out of its line.
tutorial-shogi-king-done = A check with no way out is checkmate, and wins.
tutorial-shogi-promotion = A piece that moves into, within or out of the far three rows may promote. Advance the pawn, and choose the red side.
tutorial-shogi-promotion-done = A promoted pawn, lance, knight or silver moves like a gold.
tutorial-shogi-drop = Instead of moving, you may drop a piece from your hand on an empty square. Take the gold with your rook, and then drop it to give mate.
tutorial-shogi-drop-done = A pawn may not be dropped on a column where you have one, or to give mate.
