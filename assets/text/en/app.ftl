app-name = King Me
motto = Earn the crown.
back = Back
close = Close
dismiss = OK

## Home

game = Game
play = Play
continue = Continue
new-game = New game
pass-and-play = Pass and play
rules = Rules
games = Games
settings = Settings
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
level-4-detail = Spots a short combination, and sets a few.
level-5 = Crown Match
level-5-detail = Punishes a loose move.
level-6 = Expert
level-6-detail = Plans well ahead, and rarely slips.
level-7 = Master
level-7-detail = Holding it is something to be proud of.
level-8 = Sovereign
level-8-detail = Holds nothing back.
level-rating = Engine rating { $rating }: a measure against the other levels, not against people.
style = Style
style-balanced = Balanced
style-balanced-detail = Plays whatever looks best.
style-aggressive = Aggressive
style-aggressive-detail = Presses forward, and looks for exchanges.
style-defensive = Defensive
style-defensive-detail = Keeps back, and avoids exchanges.
ballot = Three-move ballot
ballot-detail = Start from a tournament opening, drawn at random.
your-colour = Your colour
random = Random
moves-first = { $colour } moves first.
handicap = Handicap
handicap-none = Even game
with-handicap = { $handicap } handicap
handicap-sides = { $giver } gives the handicap and moves first. On Random, you are { $taker }.
clock = Clock
clock-minutes = { $minutes } min
clock-byoyomi = byoyomi
clock-byoyomi-detail = { $seconds } s byoyomi
clock-then = then { $seconds } s
clock-summary-byoyomi = { $minutes } min, then { $period } s a move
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
colour-white = White
colour-sente = Sente
colour-gote = Gote
kind-man = man
kind-king = king
kind-queen = queen
kind-rook = rook
kind-bishop = bishop
kind-knight = knight
kind-pawn = pawn
kind-gold = gold
kind-silver = silver
kind-lance = lance
kind-tokin = tokin
kind-horse = horse
kind-dragon = dragon
kind-promoted-silver = promoted silver
kind-promoted-knight = promoted knight
kind-promoted-lance = promoted lance
piece = { $colour } { $kind }
square-empty = empty
mark-selected = selected
mark-next = move here
mark-check = in check
mark-fork = go this way
mark-movable = can move
mark-victim = must be taken
crowned = Crowned.
hand = { $colour }’s hand
in-hand = { $piece }, { $count } in hand
choose-promotion = Choose what the piece becomes.
promote-to = Promote to { $kind }
stay = Do not promote
cancel = Cancel

## Playing

you = You
your-move = Your move
waiting = Waiting
thinking = Thinking…
looking-ahead = Looking { $depth ->
        [one] 1 move
       *[other] { $depth } moves
    } ahead
from-book = Book move
looked-ahead = Looked { $depth ->
        [one] 1 move
       *[other] { $depth } moves
    } ahead
took = took{"\u00A0"}{ $count }
trophies = Took: { $pieces }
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
player = Player
moves = Moves
no-moves = No moves yet.

duty-check = Check.
duty-check-neglected = Check. Only the marked pieces can help.
refused-exposes-king = That would leave your king in check.
stuck = That piece has no move.
hint-wanted = Looking for the best move…
hint-piece = Look at the marked { $kind }. Hint again for the move.
hint-shown = Try { $move }. { $reason }
coach-warning = Careful. { $reason }
take-back = Take it back
play-on = Play on

ask-resign = Resign this game?
keep-playing = Keep playing
ask-draw = { $who } offers a draw.
ask-takeback = { $who } asks to take a move back.
accept = Accept
decline = Decline
withdraw = Withdraw
offer-waiting = Waiting for { $who } to answer.
declined = { $who } said no.
draw-considering = Considering your offer…
draw-declined-ahead = No draw. The computer likes its chances.
draw-declined-early = No draw. There is plenty left to play for.

# $how is "move", "capture", "drop" or "escort".
announce-piece = { $how ->
        [drop] { $colour } drops a { $kind } on { $to }.
        [escort] { $colour } castles, with the king on { $to }.
        [capture] { $colour } { $kind } from { $from } takes the { $victim } on { $to }.
       *[move] { $colour } { $kind } from { $from } to { $to }.
    }
announce-promotion = Promoted to { $kind }.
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
loss-checkmate = Checkmate.
draw-agreement = Both sides agreed.
draw-repetition = The same position came up { $family ->
        [shogi] four
       *[other] three
    } times.
draw-no-progress = Forty moves each, with no capture and no man moved.

## Settings

theme = Theme
theme-charcoal = Charcoal
theme-high-contrast = High contrast
theme-classic = Classic
theme-walnut = Walnut
theme-forest = Forest
theme-ocean = Ocean
theme-royal = Royal
pieces-plain = Plain
pieces-milled = Milled
pieces-star = Star
sounds = Sounds
sounds-wood = Wood
sounds-glass = Glass
animation = Animation
animation-instant = Instant
animation-fast = Fast
animation-normal = Normal
animation-slow = Slow
feedback = Sound and touch
default-rules = Default rules for checkers
setting-move-marks = Move marks
setting-move-marks-detail = Show which pieces can move, and where.
setting-square-numbers = Square numbers
setting-square-numbers-detail = As used in the move list.
setting-show-depth = Computer’s depth
setting-show-depth-detail = Show how far ahead it looks.
setting-turn-board = Turn the board each move
setting-turn-board-detail = For pass and play, side by side.
setting-piece-letters = Shogi pieces as letters
setting-piece-letters-detail = With marks that show how each moves.
coach = Coach
setting-coach = Warn of blunders
setting-coach-detail = Against the computer, with the offer of a takeback. A warning makes the game unrated.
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
notice-progress-set-aside = { $flaw ->
        [newer] Progress from a newer King Me was set aside, unchanged.
       *[damaged] Your progress was damaged, and has been set aside. A backup restores it.
    }
notice-storage-full = Storage is full. You can play on, but nothing is being saved.
notice-storage-blocked = Storage is blocked. You can play on, but nothing is being saved.
notice-storage-failed = Storage failed: { $cause }. You can play on.
notice-copied = It is on the clipboard.
notice-not-copied = The clipboard is blocked, so nothing was copied.
notice-forked = This game went on in another window. Both versions are kept.
notice-cannot-open = This game cannot be opened: { $cause }.
notice-engine-failed = The computer stopped: { $cause }. Resume to try again.

## Rules

rules-motto = Kings are made, not given.
lesson-picture = A board that shows the rule: { $title }
