## Chess

family-chess = Chess
rules-chess = Chess
chess-announce = { announce-piece }
chess-announce-promotion = { announce-promotion }
refused-castling = Castling needs an unmoved king and rook, and a clear, safe path.
draw-stalemate = Stalemate: no legal move, and no check.
draw-insufficient-material = Neither side has the pieces to give checkmate.
draw-fifty-moves = Fifty moves each, with no capture and no pawn moved.
draw-timeout = Time ran out, but the other side could never give checkmate.

chess-start-title = The start
chess-start = White moves first, and then you take turns. You take a piece by moving onto its square. The aim is to trap the other king.
chess-pawn-title = The pawn
chess-pawn = It steps one square forward, or two on its first move. It takes only one square diagonally forward.
chess-knight-title = The knight
chess-knight = It goes two squares one way and one to the side, leaping over anything between.
chess-bishop-title = The bishop
chess-bishop = It slides along the diagonals until something is in the way.
chess-rook-title = The rook
chess-rook = It slides along its rank or its file.
chess-queen-title = The queen
chess-queen = It slides like a rook or like a bishop, and is the strongest piece.
chess-king-title = The king
chess-king = It steps one square in any direction, but never onto one that is attacked.
chess-check-title = Check
chess-check = A king that is attacked must be saved at once: move it, block the attack, or take the attacker.
chess-castling-title = Castling
chess-castling = Move the king two squares toward a rook, or onto it, and the rook hops over. Neither may have moved, the way must be clear, and the king may not be in check or cross an attacked square.
chess-en-passant-title = En passant
chess-en-passant = A pawn that has just gone two squares can be taken by a pawn beside it, as if it had gone one. The chance lasts one move.
chess-promotion-title = Promotion
chess-promotion = A pawn that reaches the far rank becomes a queen, a rook, a bishop or a knight, as you choose.
chess-win-title = Winning
chess-win = A check with no way out is checkmate, and ends the game. Here Black has lost.
chess-draw-title = Drawing
chess-draw = Black has no move here but is not in check: stalemate. A game is also drawn by agreement, at a position’s third time, after fifty moves each with no capture or pawn move, or when neither side could mate.
