## Learn

learn = Learn
done = Done
not-yet = Not yet
tip = Tip
start-over = Start over
step-of = Step { $number } of { $of }

task-arrow = Tap the piece, and then where it goes.
task-find = Your move.
task-go-on = Right. Keep going.
task-win = Win a piece, and keep it.
task-finish = Win the game.
task-hold = Hold your ground for { $moves ->
        [one] 1 more move
       *[other] { $moves } moves
    }.

drill-right = That’s it.
drill-solved = Solved.
drill-solved-late = You got there.
drill-won = You earned it.
drill-held = You held it.
drill-off-the-arrow = That is a legal move, but this step wants the marked one.
drill-not-it = That is not it.
drill-lost = That game is lost.
drill-drawn = That is only a draw.
drill-missed-win = That lets the win go.
drill-missed-mate = That does not force mate.
drill-missed-hold = That loses ground for good.
drill-missed-better = There is a better move.
drill-refuted = { $colour } answers { $reply }.
drill-engine-failed = The computer stopped: { $cause }.

## Puzzles

puzzles = Puzzles
puzzle-rating = Your puzzle rating: { $rating }
puzzle-win = You are { $colour }. Find the only way to win.
puzzle-mate = You are { $colour }. Mate in { $moves }.
difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard
motif-block = A block
motif-in-and-out = In and out
motif-breeches = The breeches
motif-right-jump = The right jump
motif-trap = A trap
motif-squeeze = A squeeze
motif-multi-jump = A multi-jump
motif-quiet-move = A quiet move
motif-two-for-one = Two for one
motif-three-for-one = Three for one
motif-three-for-two = Three for two
motif-stroke = A stroke
motif-sacrifice = A sacrifice
motif-drop = A drop
motif-promotion = A promotion
motif-back-rank = A back-rank mate
motif-king-hunt = A king hunt
motif-mating-net = A mating net

daily = Daily challenge
daily-waits = Ready
daily-solved = Solved
daily-tomorrow = a new one tomorrow
streak = { $days ->
        [0] no streak yet
       *[other] { $days }-day streak
    }

mistakes = Your mistakes
mistakes-none = Review a game, and they come back here.
mistakes-due = { $count } to put right
mistakes-later = The next comes back { in-days }.
mistake-tip = You are { $colour }. In your game you played { $move } here. Find a better move.
mistake-returns = It comes back { in-days }, to see if it sticks.
mistake-mastered = You have mastered this one.
in-days = { $days ->
        [0] today
        [one] tomorrow
       *[other] in { $days } days
    }
notice-mistakes-kept = { $count ->
        [one] 1 mistake is now a puzzle
       *[other] { $count } mistakes are now puzzles
    }, under Learn.

## Ratings and crowns. $help is "hint" or "undo".

rated = rated
rated-game = Rated game
rated-game-detail = A hint, an undo or a warning makes it unrated.
take-hint = Take the hint
ask-rating = { $help ->
        [hint] A hint
       *[undo] An undo
    } makes this game unrated.
ask-crown = { $help ->
        [hint] With a hint
       *[undo] With an undo
    }, this game earns one crown, not two.
crowns = { $crowns } crowns
crowns-of = { $crowns } of { $of } crowns
crowns-source = Crowns come from the campaign, under Learn.
reward-theme = the { $name } board
reward-pieces = the { $name } pieces
reward-sounds = the { $name } sounds
notice-unlocked = Settings now has { $reward }.
notice-achievement = Achievement: { $name }.

## The profile

profile = Profile
your-name = Your name
emblem = Emblem
emblem-name = { $family } { $kind }
rating = Rating
rating-none = Finish a rated game against the computer, and your rating starts here.
rating-graph = A graph of your rating, between { $low } and { $high }
rating-detail = From { $games ->
        [one] 1 rated game
       *[other] { $games } rated games
    }, on the scale of this app’s levels.{ $provisional ->
        [true] {" "}The question mark goes once you have played more.
       *[false] {""}
    }
next-opponent = Play { $level }
next-opponent-detail = The level that suits you now
results-by-level = Results by level
achievements = Achievements: { $earned } of { $of }
achievement-tutorial-title = First steps
achievement-tutorial = Finish the checkers tutorial.
achievement-first-win-title = First win
achievement-first-win = Beat the computer.
achievement-triple-jump-title = Hop, skip and jump
achievement-triple-jump = Take three pieces in one move, and win.
achievement-three-kings-title = Royal court
achievement-three-kings = Crown three men, and win.
achievement-block-title = No way out
achievement-block = Win by leaving the other side no move.
achievement-comeback-title = Comeback
achievement-comeback = Win from two men, or two pawns, behind.
achievement-on-the-clock-title = Cool head
achievement-on-the-clock = Win a game with a clock.
achievement-all-rounder-title = All-rounder
achievement-all-rounder = Win at checkers, chess and shogi.
achievement-regular-title = Regular
achievement-regular = Finish 50 games against the computer.
achievement-club-title = Club player
achievement-club = Win a rated game against Club or above.
achievement-expert-title = Giant-killer
achievement-expert = Win a rated game against Expert or above.
achievement-sovereign-title = Equal to the crown
achievement-sovereign = Draw or win a rated game against Sovereign.
achievement-ten-puzzles-title = Puzzler
achievement-ten-puzzles = Solve 10 puzzles at the first try.
achievement-hundred-puzzles-title = Problem solver
achievement-hundred-puzzles = Solve 100 puzzles at the first try.
achievement-sharp-eye-title = Sharp eye
achievement-sharp-eye = Solve 7 puzzles in a row.
achievement-week-title = Seven days
achievement-week = Solve the daily challenge for a week.
achievement-month-title = Thirty days
achievement-month = Solve the daily challenge for a month.
achievement-mended-title = Once bitten
achievement-mended = Master a mistake from one of your games.
achievement-scholar-title = Scholar
achievement-scholar = Finish every lesson.
achievement-half-way-title = Heir apparent
achievement-half-way = Get half-way through the campaign.
achievement-crowned-title = Crowned
achievement-crowned = Finish the campaign.
