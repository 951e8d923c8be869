## Checkers. In the lessons, $must-jump and $men-jump-backward are "on" or "off".

family-checkers = Checkers
rules-american = American rules
rules-american-optional = American, optional jumps
rules-house = House rules
rules-house-optional = House, optional jumps
must-jump = Must jump
must-jump-detail = A jump on offer has to be taken.
men-jump-backward = Men jump backward
men-jump-backward-detail = A house rule. They still step only forward.

checkers-start-title = The start
checkers-start = Each side has twelve men on the dark squares. Black moves first, and then you take turns.
checkers-step-title = Moving
checkers-step = A man steps one square diagonally forward, onto an empty square.
checkers-jump-title = Jumping
checkers-jump = Take a piece by jumping over it to the empty square beyond. { $men-jump-backward ->
        [on] A man may jump forward or backward.
       *[off] A man jumps only forward, so the piece behind this one is safe.
    }
checkers-duty-title = When a jump is on
checkers-duty = { $must-jump ->
        [off] You may take the jump, or make any other move instead.
       *[on] If you can jump, you must. When there are several jumps, the choice is yours.
    }
checkers-multi-jump-title = Jumping again
checkers-multi-jump = If the same piece can jump again, it must, until it runs out. Tap each square, trace the path, or just tap the last square.
checkers-crown-title = Crowning
checkers-crown = { $men-jump-backward ->
        [on] A man that ends its move on the far row becomes a king. If it can jump on from there it must, and stays a man.
       *[off] A man that reaches the far row becomes a king. That ends the turn, even if the new king could jump.
    }
checkers-king-title = Kings
checkers-king = A king steps one square, and jumps, in all four directions. A man can still take it.
checkers-win-title = Winning
checkers-win = Take every piece, or leave the other side no move. Here Red is blocked, and has lost.
checkers-draw-title = Drawing
checkers-draw = A game is drawn by agreement, when a position comes up a third time, or after forty moves each with no capture and no man moved.

duty-capture = You must jump.
duty-capture-neglected = You must jump. Take the marked piece.
keep-jumping = Keep jumping.
finish-jump = Finish the jump, or tap the piece to go back.
which-way = Which way? Tap the next square.
remark-backward-jump = Under house rules, men may jump backward too.
checkers-announce = { $captures ->
        [0] { $colour } moves from { $from } to { $to }.
        [one] { $colour } jumps from { $from } to { $to }, taking 1 piece.
       *[other] { $colour } jumps from { $from } to { $to }, taking { $captures } pieces.
    }
checkers-announce-promotion = { crowned }
