app-name = King Me
motto = Earn the crown.
back = Back
close = Close
dismiss = OK

## Home

play = Play
continue = Continue
new-game = New game
pass-and-play = Pass and play
rules = Rules
games = Games
settings = Settings
unfinished-games = Unfinished games
card-your-move = your move
card-to-move = { $colour } to move

## New game

start = Start
opponent = Opponent
opponent-computer = Computer
opponent-person = Pass and play
level = Level
level-1 = Beginner
level-1-detail = Has just learned the moves, and leaves pieces hanging.
level-2 = Learner
level-2-detail = Sees most threats, but none of your plans.
level-3 = Casual
level-3-detail = A fair game across the kitchen table.
level-4 = Club
level-4-detail = Spots a two-for-one, and sets a few.
level-5 = Crown Match
level-5-detail = Punishes a loose move.
level-6 = Expert
level-6-detail = Plans well ahead, and rarely slips.
level-7 = Master
level-7-detail = A draw is something to be proud of.
level-8 = Sovereign
level-8-detail = Holds nothing back.
your-colour = Your colour
random = Random
moves-first = { $colour } moves first.
clock = Clock
clock-none = No clock
clock-seconds = { $seconds } s
clock-a-move = a move
clock-blitz = Blitz
clock-rapid = Rapid
clock-classical = Classical
clock-summary-none = no clock
clock-summary-turn = { $seconds } s a move
clock-summary-game = { $minutes } min + { $increment } s

## The board

board = Board
colour-black = Black
colour-red = Red
kind-man = man
kind-king = king
piece = { $colour } { $kind }
square-empty = empty
mark-selected = selected
mark-next = move here
mark-fork = go this way
mark-movable = can move
mark-victim = must be taken
crowned = Crowned.

## Playing

you = You
your-move = Your move
waiting = Waiting
thinking = Thinking…
looking-ahead = Looking { $depth ->
        [one] 1 move
       *[other] { $depth } moves
    } ahead
looked-ahead = Looked { $depth ->
        [one] 1 move
       *[other] { $depth } moves
    } ahead
took = took{"\u00A0"}{ $count }
won = won{"\u00A0"}{ $count }
undo = Undo
hint = Hint
flip = Flip
flip-board = Flip the board
draw = Draw
resign = Resign
pause = Pause
paused = Paused
resume = Resume
more = More
this-game = This game
share-game = Share the game
copy-game = Copy the moves
player = Player
moves = Moves
no-moves = No moves yet.

duty-capture = You must jump.
duty-capture-neglected = You must jump. Take the marked piece.
keep-jumping = Keep jumping.
finish-jump = Finish the jump, or tap the piece to go back.
which-way = Which way? Tap the next square.
stuck = That piece has no move.
hint-wanted = Looking for the best move…
hint-shown = Try { $move }.
remark-backward-jump = Under house rules, men may jump backward too.

ask-resign = Resign this game?
keep-playing = Keep playing
ask-draw = { $colour } offers a draw.
ask-takeback = { $colour } asks to take a move back.
accept = Accept
decline = Decline
withdraw = Withdraw
offer-waiting = Waiting for { $colour } to answer.
declined = { $colour } said no.
draw-considering = Considering your offer…
draw-declined-ahead = No draw. The computer likes its chances.
draw-declined-early = No draw. There is plenty left to play for.

announce-move = { $captures ->
        [0] { $colour } moves from { $from } to { $to }.
        [one] { $colour } jumps from { $from } to { $to }, taking 1 piece.
       *[other] { $colour } jumps from { $from } to { $to }, taking { $captures } pieces.
    }
announce-undo = Move taken back.

## Results. $who is "you" or the name of a colour.

result-win = You earned it. King Me.
result-loss = Almost. Try again.
result-draw = A draw.
rematch = Rematch
menu = Menu
wins = { $who ->
        [you] You win.
       *[other] { $who } wins.
    }
loss-no-pieces = { $who ->
        [you] You have
       *[other] { $who } has
    } no pieces left.
loss-blocked = { $who ->
        [you] You have
       *[other] { $who } has
    } no move left.
loss-resignation = { $who ->
        [you] You
       *[other] { $who }
    } resigned.
loss-timeout = { $who ->
        [you] You
       *[other] { $who }
    } ran out of time.
draw-agreement = Both sides agreed.
draw-repetition = The same position came up three times.
draw-no-progress = Forty moves each, with no capture and no man moved.

## Settings

theme = Theme
theme-charcoal = Charcoal
theme-high-contrast = High contrast
theme-classic = Classic
animation = Animation
animation-instant = Instant
animation-fast = Fast
animation-normal = Normal
animation-slow = Slow
feedback = Sound and touch
default-rules = Default rules
setting-move-marks = Move marks
setting-move-marks-detail = Show which pieces can move, and where.
setting-square-numbers = Square numbers
setting-square-numbers-detail = As used in the move list.
setting-show-depth = Computer’s depth
setting-show-depth-detail = Show how far ahead it looks.
setting-turn-board = Turn the board each move
setting-turn-board-detail = For pass and play, side by side.
setting-sound = Sound
setting-sound-detail = Moves, captures, crowns and the clock.
setting-haptics = Haptics
setting-haptics-detail = On devices that can vibrate.

## Notices. $flaw is "newer" or "damaged".

notice-settings-set-aside = { $flaw ->
        [newer] Settings from a newer King Me were set aside, unchanged.
       *[damaged] Your settings were damaged, and have been set aside.
    }
notice-game-set-aside = { $flaw ->
        [newer] A game from a newer King Me was set aside, unchanged.
       *[damaged] A saved game was damaged, and has been set aside.
    }
notice-storage-full = Storage is full. You can play on, but nothing is being saved.
notice-storage-blocked = Storage is blocked. You can play on, but nothing is being saved.
notice-storage-failed = Storage failed: { $cause }. You can play on.
notice-copied = The moves are on the clipboard.
notice-not-copied = The clipboard is blocked, so nothing was copied.
notice-forked = This game went on in another window. Both versions are kept.
notice-cannot-open = This game cannot be opened: { $cause }.
notice-engine-failed = The computer stopped: { $cause }. Resume to try again.

## Checkers. $jumps is "forced" or "optional", and $men is "forward" or "backward".

rules-american = American rules
rules-american-optional = American, optional jumps
rules-house = House rules
rules-house-optional = House, optional jumps
must-jump = Must jump
must-jump-detail = A jump on offer has to be taken.
men-jump-backward = Men jump backward
men-jump-backward-detail = A house rule. They still step only forward.

rules-motto = Kings are made, not given.
lesson-picture = A board that shows the rule: { $title }
checkers-start-title = The start
checkers-start = Each side has twelve men on the dark squares. Black moves first, and then you take turns.
checkers-step-title = Moving
checkers-step = A man steps one square diagonally forward, onto an empty square.
checkers-jump-title = Jumping
checkers-jump = Take a piece by jumping over it to the empty square beyond. { $men ->
        [backward] A man may jump forward or backward.
       *[forward] A man jumps only forward, so the piece behind this one is safe.
    }
checkers-duty-title = When a jump is on
checkers-duty = { $jumps ->
        [optional] You may take the jump, or make any other move instead.
       *[forced] If you can jump, you must. When there are several jumps, the choice is yours.
    }
checkers-multi-jump-title = Jumping again
checkers-multi-jump = If the same piece can jump again, it must, until it runs out. Tap each square, trace the path, or just tap the last square.
checkers-crown-title = Crowning
checkers-crown = { $men ->
        [backward] A man that ends its move on the far row becomes a king. If it can jump on from there it must, and stays a man.
       *[forward] A man that reaches the far row becomes a king. That ends the turn, even if the new king could jump.
    }
checkers-king-title = Kings
checkers-king = A king steps one square, and jumps, in all four directions. A man can still take it.
checkers-win-title = Winning
checkers-win = Take every piece, or leave the other side no move. Here Red is blocked, and has lost.
checkers-draw-title = Drawing
checkers-draw = A game is drawn by agreement, when a position comes up a third time, or after forty moves each with no capture and no man moved.
