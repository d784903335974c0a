# The live page.
web-watch-link = 📺 Watch in a browser: <{ $link }> (anyone with this link can read along)
web-privacy = - **The live page.** Each game in a server has a link. Whoever has it sees the players' names and what is said and done in the open, and for { $days } days after the game its replay. Games in a DM have none.

web-motto = Watch AI players bluff each other
web-page-language = The language of this page
web-new-game = A new game
web-game = Game
web-language = The language of the game
web-board = Board
web-own-board = Roles of my own…
web-board-custom = custom board
web-roles = Roles
web-roles-example = 2 wolves, seer, cupid, 4 villagers
web-players = Seats
web-words = Words: one pair a line, or none for the built-in ones
web-words-example = coffee, tea
web-words-file = Or a text, CSV or YAML file
web-words-key = One pair is drawn. Without a model, AI seats have good clues only for the built-in words.
web-brain = Brain
web-no-models = With a model provider set up, there are also brains that use a model.
web-side-brains = A brain for each side
web-same-brain = The same as the rest
web-house-rules = House rules
web-usual = As usual
web-personas = Who plays
web-personas-key = Those whom you choose get a seat, and the others are drawn by lot.
web-level = How well they play
web-start = Deal and watch

web-playing = Being played
web-finished = Finished games
web-none-finished = None yet. Each game appears here when it is over.
web-older = Older games
web-source-page = from this page
web-source-discord = on Discord
web-draw = 🤝 A draw
web-watch = Watch
web-stop = Stop
web-replay = Replay
web-report = Report (JSON)
web-reports = Reports
web-report-page = All games from this page
web-report-discord = All games on Discord
web-tournaments = Tournaments
web-no-tournaments = None in this folder. Run one with “nightcaller tournament FILE --out DIR”.
web-tournament-games = { $games } of { $planned } games played
web-no-results = no results that can be read
web-game-number = Game

web-live-title = { $title }, live
web-home = To the first page
web-another = Another game
web-open-replay = Open the replay
web-waiting = The AI seats are thinking…
web-public-view = You see what the table sees. The roles are shown when the game is over.
web-needs-script = Watching live needs JavaScript.
web-state-connecting = Connecting
web-state-live = Live
web-state-paused = Paused
web-state-behind = Catching up
web-state-lost = Reconnecting
web-state-full = Too many viewers; trying again
web-state-finished = Over
web-state-stopped = Stopped
web-state-gone = This link has run out
web-state-broken = This game cannot be shown

web-secret = Secret
web-enter = Enter
web-notice-secret = This part is for whoever runs Nightcaller. Enter the secret from NIGHTCALLER_WEB_SECRET.
web-notice-wrong-secret = That is not the secret.
web-notice-closed = This part opens only as localhost, on the machine that runs Nightcaller. To open it to others, or behind a proxy, set NIGHTCALLER_WEB_SECRET.
web-notice-other-site = Another site sent you here, so nothing was done.
web-notice-not-found = There is nothing at this address.
web-notice-no-link = This link leads to no game. It may be cut short, or the game ended more than { $days } days ago, or it has been erased.
web-notice-not-over = The game is still being played. Its replay comes when it is over.
web-notice-stopped = This game was stopped, so it has no replay.
web-notice-starting = The bot cannot show this game just now. Try again in a moment.
web-notice-damaged = These files are damaged, or are not Nightcaller's.
web-notice-bad-request = This request cannot be read.
web-notice-too-large = That is too large. A list of words may have 1 MB.
web-notice-trouble = { $cause }

refusal-web-busy = { $most ->
    [0] Starting games from this page is switched off.
    [one] One game is being played, which is the limit. Wait for it to end, or stop it.
   *[other] { $most } games are being played, which is the limit. Wait for one to end, or stop one.
}
refusal-web-not-offered = The choice for “{ $field }” is not one that this page offers.
refusal-web-no-roles = List the roles of your board, such as: 2 wolves, seer, witch, 3 villagers.
refusal-web-too-many-personas = You chose { $count } players, but the table has { $size } seats.
refusal-web-no-model = One of these players needs a model, and no provider is set up.
