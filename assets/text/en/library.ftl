## The library

search = Search by name, player or event
all-games = All games
shelf = Result
shelf-all = Any result
shelf-unfinished = Unfinished
shelf-won = Won
shelf-lost = Lost
shelf-drawn = Drawn
shelf-imported = Imported
colour-won = { $colour } won
against = Against { $name }
versus = { $first } v { $second }
untitled = Untitled
day = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
library-empty = Every game that you play or import will be here.
games-found = { $count ->
        [0] No game matches.
        [one] 1 game
       *[other] { $count } games
    }
games-unreadable = { $count ->
        [one] (1 more is damaged or from a newer King Me, and is left as it is.)
       *[other] ({ $count } more are damaged or from a newer King Me, and are left as they are.)
    }
show-more = Show more
more-for = More: { $title }
replay = Replay
rename = Rename
name = Name
save = Save
delete = Delete
deleted = { $count ->
        [one] Game deleted.
       *[other] { $count } games deleted.
    }
library-stopped = it stopped before it answered
library-unavailable = Your games cannot be listed: { $cause }. None has been lost.
notice-library-failed = The change was not saved: { $cause }.

## Import

import = Import
import-detail = PDN, PGN, KIF, KI2 and CSA, as well as King Me’s own links and backups.
choose-file = Choose a file
or-paste = Or paste games
import-text = Import the text
importing = Reading…
import-failed = The import stopped: { $cause }.
import-too-large = the file is over { $megabytes } MB
open-game = Open the game
imported-added = { $count ->
        [0] No new games.
        [one] Added 1 game.
       *[other] Added { $count } games.
    }
imported-known = { $count ->
        [one] 1 was here already.
       *[other] { $count } were here already.
    }
imported-faulty = { $count ->
        [one] 1 has a fault.
       *[other] { $count } have faults.
    }
imported-fault = Game { $number }: { $fault }. { $kept ->
        [true] Its legal moves are kept.
       *[false] It is left out.
    }
imported-progress = Your progress is restored.
imported-unlisted = And { $count } more.
notice-bad-link = This link is faulty: { $cause }.

## Export

share = Share
share-link = Share a link
share-link-unset = To share a link, set the web app’s address
share-moves = Share the moves
copy-moves = Copy the moves
save-file = Save as a file
notice-saved = Saved as { $place }.
notice-not-saved = The file was not saved: { $cause }.
backup = Backup
back-up = Back up
restore = Restore
backup-detail = One file with your games, progress and settings. Restoring adds to what is here, and deletes nothing.
web-address = The web app’s address
web-address-detail = A link that you share opens its game there.
