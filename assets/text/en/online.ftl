## The lobby

online = Online
invite = Invite a friend
quick-match = Quick match
join = Join
invitation = Code or invitation
invitation-bad = That is not an invitation. A code has six letters and digits, such as K7M2QX.
leaderboard = Leaderboard
leaderboard-detail = { $family }, from quick matches
leaderboard-of = { $family } leaderboard
leaders-none = Nobody yet.
leaders-none-detail = The first quick match to finish starts the list.
server = Server
server-detail = It is sent your name and your online moves, and none of your other games.
server-needed = There is no public server. Paste a friend’s whole invitation, or give a server’s address.
server-bad = That is not an address. Try one like 192.168.1.5:8080, or play.example.com.
visit = Your online game
visit-detail = Room { $code }
notice-no-secret = This device gave no random numbers, so it cannot make a key.

## The wait

connecting = Connecting…
unreachable = No answer yet.
unreachable-detail = Still trying { $host }. Check your connection, and that a King Me server is running there.
forget-game = Forget this game
barred = This app may not connect to { $host }.
seeking = Looking for an opponent…
seeking-detail = { $terms }. The game is rated, and starts as soon as someone asks for the same.
inviting = Waiting for your friend
inviting-detail = They can scan this, follow the link, or type the code under Online.
inviting-local = This address works only on this device. For a friend’s phone, start the server with {"-\u2060-\u2060lan"} and open the address that it prints.
share-invitation = Share the link
qr-code = The invitation as a QR code
not-begun = The game has not begun.
not-begun-detail = It will appear here when it does.
watch = Watch the game

refusal-too-old = This app is too old for that server. Update it, or reload the page.
refusal-too-new = That server is too old for this app. Ask its host to update it.
refusal-unreadable = The server did not understand this app.
refusal-too-large = That was too long for the server.
refusal-too-fast = That was too fast. Wait a moment.
refusal-too-many-connections = The server has all the players that it can take. Try again later.
refusal-too-many-rooms = No more rooms can be opened just now. Try again in a minute.
refusal-too-many-guesses = Too many wrong codes. Try again in a minute.
refusal-no-such-room = No room has that code. It may have closed.
refusal-room-full = That room is full.
refusal-bad-clock = The server does not allow that clock.
refusal-no-seat = You have no seat in this game.
refusal-out-of-turn = The game had moved on, so that did not count.
refusal-illegal = The server refused that move.
refusal-already-offered = You have already asked, this turn.
refusal-too-long = This game has reached its limit of moves. Agree a draw, or resign.
refusal-other = The server refused that.

## The game. $clock is "none", "running" or "held".

guest = Guest
away = Away
reconnecting = Reconnecting…
reconnecting-detail = The connection is lost. Reconnecting…
opponent-away = { $who } is away.{ $clock ->
        [running] {" "}The clock runs on.
        [held] {" "}The clock waits.
       *[none] {""}
    }
wants-rematch = Wants a rematch
rematch-offered = Rematch offered
result-watched = { $who } wins.
share-watch-link = Share a link to watch
chat = Chat
mute = Mute
mute-detail = Hide what others say.
saying = “{ $phrase }”
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-nice-move = Nice move.
phrase-oops = Oops.
phrase-thanks = Thanks.
phrase-good-game = Good game.
