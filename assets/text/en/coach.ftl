## Reasons. Each is read from a line that the engine found. $family is "checkers", "chess" or "shogi".

number-word = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $count }
    }
pieces-of-a-kind = { $count ->
        [one] a { $kind }
       *[other] { $number } { $kind }s
    }
and-also = { $first } and { $next }
gain-pieces = { $number } pieces
gain-shot = a { $won }-for-{ $paid }
gain-trade = { $won } for { $paid }

why-allowed-mate = This allowed mate in { $moves }.
why-missed-mate = { $who } missed mate in { $moves }.
why-allowed-win = { $moves ->
        [one] This lost the game on the next move.
       *[other] This allowed a forced win in { $moves } moves.
    }
why-missed-win = { $moves ->
        [one] { $who } missed a move that won at once.
       *[other] { $who } missed a forced win in { $moves } moves.
    }
why-missed-jump = { $who } missed { $count ->
        [1] a jump
        [2] a double jump
        [3] a triple jump
       *[other] a jump of { $count } pieces
    } here.
why-hanging = { $family ->
        [checkers] This gave a { $kind } away for nothing.
       *[other] This left a { $kind } hanging.
    }
why-allowed-shot = This allowed { $gain }.
why-lost = This lost { $gain }.
why-missed-shot = { $who } missed { $gain } here.
why-missed = { $who } missed a chance to win { $gain }.
why-ending-win-draw = This turned a won ending into a draw.
why-ending-win-loss = This turned a won ending into a loss.
why-ending-draw-loss = This turned a drawn ending into a loss.
why-allowed-crown = This let { $colour } through to { $family ->
        [checkers] crown
       *[other] promote
    }.
why-missed-crown = { $who } missed a way through to { $family ->
        [checkers] crown
       *[other] promote
    }.
why-slipped = This turned { $before ->
        [won] a winning game
        [better] the better game
        [level] a level game
       *[worse] a difficult game
    } into { $after ->
        [better] only a slightly better one
        [level] a level one
        [worse] a difficult one
       *[lost] a losing one
    }.
why-slipped-within = { $standing ->
        [won] This made the win harder.
        [better] This gave up part of the lead.
        [level] This let the other side have the easier game.
       *[other] This made a bad position worse.
    }

advice-forced = It is the only move.
advice-mate = { $moves ->
        [one] It is checkmate.
       *[other] It mates in { $moves }.
    }
advice-win = { $moves ->
        [one] It wins at once.
       *[other] It wins in { $moves } moves.
    }
advice-wins = It wins { $gain }.
advice-ending-win = It keeps a won ending won.
advice-ending-draw = It holds the draw.
advice-ending-loss = It holds out longest.
advice-saves = It avoids losing { $family ->
        [checkers] a piece
       *[other] material
    }.
advice-crowns = It gets through to { $family ->
        [checkers] crown
       *[other] promote
    }.
advice-alone = Every other move is clearly worse.
advice-keeps = { $standing ->
        [won] It keeps you winning.
        [better] It keeps your lead.
        [level] It keeps the game level.
       *[other] It is the best defence.
    }

## The analysis board

analysis = Analysis
analyse = Analyse
panel-review = Review
panel-lines = Lines
panel-moves = Moves
autoplay = Replay
previous = Previous
next = Next
scrubber = Place in the game
chances = { $colour }’s chances
return-to-game = Back to the game
this-position = This position
play-from-here = Play from here
edit-position = Edit the position
copy-position = Copy the position
delete-variation = Delete this variation
store-study = Save to Games
other-moves = Other moves
no-moves-to-study = No moves yet. Play some on the board.
analysis-failed = The computer stopped: { $cause }.
notice-move-refused = That move was not added to the game: { $cause }.
notice-stored = { $known ->
        [true] It is in Games already.
       *[false] Saved to Games.
    }

lines-wait = The lines will follow the review.
score-level = Level
score-lead = { $colour } +{ $lead }
score-wins = { $colour } wins
score-ends = { $colour } wins in { $moves }
database-draw = Endgame database: a draw with best play.
database-win = Endgame database: { $colour } wins with best play.

reviewed = Reviewed { $done } of { $of } moves
stop = Stop
go-on = Go on
nothing-to-review = There are no moves to review.
accuracy = { $percent } % accurate
mistake-counts = { $blunders ->
        [one] 1 blunder
       *[other] { $blunders } blunders
    }, { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }
no-mistakes = Neither side made a mistake.
turning-point = Turning point
turning-point-at = Turning point: { $move }
next-mistake = Next mistake
show-why = Show why
show-better = Best move
try-again = Try again
try-prompt = Find { $colour } a better move than { $move }.
try-best = That is the best move.
try-good = That will do: it gives next to nothing away.
try-forced = { grade-forced-detail }

grade-forced = Forced
grade-forced-detail = There was no other move.
grade-best = Best
grade-best-detail = The computer found nothing better.
grade-good = Good
grade-good-detail = As good as the best, or very nearly.
grade-inaccuracy = Inaccuracy
grade-inaccuracy-sign = ?!
grade-mistake = Mistake
grade-mistake-sign = ?
grade-blunder = Blunder
grade-blunder-sign = ??

## The position editor

set-up = Set up a position
pieces = Pieces
eraser = Take pieces off
add-to-hand = Add this piece to its hand
side-to-move = Side to move
clear-board = Clear
start-position = Start position
fen = The position as text (FEN)
position-fault = Not yet a position: { $cause }.
position-over = The game is over in this position.
