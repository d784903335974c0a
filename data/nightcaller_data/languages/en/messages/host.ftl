# Lobbies, private screens, and what the moderator says about the table itself.
nameless = Player
pace-fast = fast
pace-normal = normal
pace-slow = slow
level-gentle = gentle
level-regular = regular
level-expert = expert
level-option-gentle = Gentle: forgets details and follows the crowd
level-option-regular = Regular: knows the game, misses fine points
level-option-expert = Expert: remembers everything and plans ahead

button-join = Join
button-leave = Leave
button-start = Start
button-fill = Fill with AI and start
button-cancel = Cancel
button-rules = House rules
button-deck = Switch word list
button-seat = My seat
button-refresh = Refresh my seat
button-return = Back to my seat
button-misheard = I was misheard
button-back = Take my seat back
button-notebook = Notebook
button-claim = Claim
button-room-team = Message your pack
button-room-dead = Message the dead
button-after-watch = Watch, roles shown
button-after-skip = Skip to the end
button-after-again = Deal again
button-rematch = Rematch
menu-choose = Choose…
menu-size = Table size: { $count }
size-option = { $count } seats
menu-level = AI level: { $level }
menu-rule = Pick a rule to change
menu-value = Set it to…
menu-board = Play another board
menu-pace = Change the pace
menu-power = Use a power…
menu-strike = Strike something misheard
form-text = Your words

board-name-auto = auto
board-name-custom = custom
board-any-size = auto: a board to suit the number of players
board-label = { $board }, { $count } seats: { $roles }
lobby-title = { $icon } **{ $title }**, hosted by { $host }
lobby-board = 🎴 { $count } seats ({ $board }): { $roles }
lobby-rules = -# { $rules } · Pace: { $pace } · AI: { $level }
lobby-players = 👥 **{ $count } of { $size }**: { $names }
lobby-free = Press **Join** to play. The host can give the free seats to AI players and start at any time.
lobby-full = The table is full, and the host can press **Start**. A human who joins replaces an AI.
lobby-start-now = -# Start, without filling, plays { $count } seats: { $roles }
lobby-provider = { $seated ->
    [yes] 🔎 Some AI seats use a model: names and game chat here go to { $provider }.
   *[no] -# If model seats are added, names and game chat here go to { $provider }.
}
lobby-own-cards = 📚 Playing with this server's own words ({ $count }).
lobby-built-in-cards = 📚 Playing with the built-in words.
lobby-own-cards-unknown = ⚠️ Without a model, AI seats do not know some of these words, and will give vague clues for those. Add model seats, or press **Switch word list**.
lobby-dealt = { $icon } This lobby's game has been dealt.
lobby-closed-empty = Everyone left, so the lobby is closed.
lobby-closed-idle = Nobody started the game, so the lobby is closed.
lobby-closed-cancelled = The lobby was cancelled.

game-begins = { $icon } **{ $title } begins.**{ $humans ->
    [0] {""}
   *[other] {" "}Your card is in your DMs, and always under **My seat**.
}
game-seats = 👥 { $names }
game-id = -# Game { $id }
werewolf-watch-night = 🌙 **Night { $round }.**
deadline = ⏱️ Ends { $time }
ai-line = 🤖 **{ $speaker }**: { $text }
human-line = 🗣️ **{ $seat }**: { $text }
speech-last-words = 🕯️ Last words: { $text }
speech-campaign = ⭐ { $text }
speech-sheriff-runoff = ⭐ { $text }
speech-runoff = ⚖️ { $text }
struck = ✏️ **{ $seat }** was misheard, and strikes: { $text }
edited = ✏️ **{ $seat }** has edited a line, and withdraws: { $text }
room-dead = 💀 **{ $seat }**: { $text }
you-are-out = 💀 You are out. Please stay quiet in the channel; whatever you DM me reaches the others who are out.
filtered = This server's AutoMod blocked my message. Press **My seat** or use the status command to see what is going on.

ballot-reactions = React, or use the menu. Your latest choice counts; no vote is an abstention.
ballot-secret = Use the menu. Votes stay secret until the ballot closes; no vote is an abstention.
ballot-voted = ✅ Voted: { $voters }
chosen = ✅ { $choice }
voted = ✅ Your vote: **{ $choice }**. You can change it until the ballot closes.
ready = ✅ You are ready. { $missing ->
    [0] The vote starts once the AI seats have had their say.
   *[other] Waiting for { $missing } more.
}

seat-left = 🤖 **{ $seat }** has left, and an AI takes the seat. They can take it back under **My seat**.
seat-idle = 🤖 **{ $seat }** missed two votes, so an AI takes the seat. They can take it back under **My seat**.
seat-back = 👋 **{ $seat }** is back.
new-host = 👑 { $seat } is now the host.
no-humans-left = 🪦 No human is left in the game. How should it go on? If nobody chooses, I skip to the end.
watching = 👀 **The roles**, for those who watch. **Skip to the end** still works.
paused = ⏸️ Paused. The host goes on with `/{ $game } resume`; I do so myself after { $minutes } minutes.
resumed = ▶️ The game goes on.
extended = ⏳ The host has added time.
back-again = 🔌 I was away for a moment. Nothing is lost, and you have your time back.
stopped-host = 🛑 The game was stopped. The roles were:
stopped-deserted = 🛑 Everyone has left, so the game is over. The roles were:
stopped-bug = 🛑 This game hit a fault that I cannot get past, so I have stopped it. Sorry! The bot's log has the cause.
stopped-gone = 🛑 Your game has ended: its channel is gone, or I was removed from the server.
shut-out = ⚠️ I am not allowed to write in your game's channel, so the clock has stopped. An admin can give the permission back, or unlock the thread; after { $minutes } minutes I end the game.
stopped-blocked = 🛑 Your game has ended: I was no longer allowed to write in its channel.

panel-waiting = Nothing is asked of you right now.
panel-out = You are out of the game. You can still watch, and talk with the others who are out.
panel-substituted = 🤖 An AI is playing your seat.
note-heading = 📓 **{ $name }**
note-quote = -# “{ $text }”
notebook-own = Your own results
notebook-empty = 📓 Nothing to note yet. What is claimed and how people vote will appear here.
claim-screen = 📣 Say something to the table so that it cannot be misheard. You may lie.
claim-kind-claim = Claim a role
claim-kind-check-werewolf = Report a check: wolf
claim-kind-check-good = Report a check: good
claim-kind-vote = Call a vote
claim-kind-trust = Vouch
misheard-screen = { $count ->
    [0] ✏️ Nothing that you wrote has been taken as a claim, a report or a call, so there is nothing to strike.
   *[other] ✏️ This is what AI players and notebooks have taken from your messages. Strike what you did not mean; the table will see that you did.
}
left = ✅ You have left.
left-game = ✅ You have left, and an AI has your seat.
status-title = 📋 **{ $title }**, round { $round }: { $roles }
status-living = 🙂 { $names }
status-living-ai = 🤖 { $names }
status-out = 💀 { $names }
status-paused = ⏸️ The game is on hold.

alert-game-budget = ⚠️ This game has spent its token budget. Its AI seats go on without the model.
alert-server-budget = ⚠️ This server has spent today's token budget. AI seats go on without the model until tomorrow (UTC).
alert-bot-budget = ⚠️ The bot has spent today's token budget. AI seats go on without the model until tomorrow (UTC).
alert-quota = ⚠️ The model provider says that the account is out of credit. AI seats go on without the model; I will try again later.
alert-key = ⚠️ The model provider refuses the bot's key. AI seats go on without the model; whoever runs the bot can check with `nightcaller doctor`.
alert-down = ⚠️ The model provider is not answering. AI seats go on without the model; I will try again later.
usage-title = { $provider ->
    [none] 📈 **Model use.** No provider is set up.
   *[other] 📈 **Model use** ({ $provider })
}
provider-compatible = an OpenAI-compatible server
usage-limits = Model: { $model }. Budgets in tokens: { $per_game } a game, { $per_server } a day for this server, { $per_bot } a day for the whole bot.
usage-row = { $days ->
    [1] Today (UTC)
   *[other] Last { $days } days
}: games { $games }, calls { $calls }, tokens { $tokens }, fallbacks to rules { $fallbacks }
usage-note = -# Games that are still being played are not counted.

settings =
    ⚙️ **This server's settings.** They apply to new lobbies.
    Language: { $language }
    Board: { $board }
    House rules: { $rules }
    Pace: { $pace }
    Channels: { $channels }
    Game-master role: { $master }
    Default brain: { $brain }
    AI level: { $level }
    Who may add model seats: { $model_seats }
    Notebook: { $notebook }
    Remove messages from the dead or out of turn: { $enforce }
    -# To change one, run this command with that option. `reset` goes back to the defaults, for both games.
setting-unset = not set
setting-anywhere = any
setting-best-brain = the best that is set up
language-en = English
language-zh = 中文
language-host = the host's
who-admins = admins and game masters
who-everyone = every host
who-nobody = nobody

refusal-no-game = There is no game in this channel. Open one with `/werewolf start` or `/undercover start`.
refusal-dm-no-game = You are not in a game. `/werewolf start` or `/undercover start` deals you one right here with AI players, or opens a lobby in a server.
refusal-which-game = You are in more than one game, so I have passed this on to none. Press **My seat** in the game you mean, and write from there.
refusal-no-room = Nobody hears you here. To talk to the table, write in the game's channel.
refusal-channel-busy = This channel has a game already: see `/{ $game } status`. A thread or another channel can have its own.
refusal-server-busy = This server has { $most } games going, which is the limit. Try again when one ends.
refusal-too-many-lobbies = You are hosting { $most } lobbies, which is the limit. Start or cancel one first.
refusal-wrong-channel = This server does not allow games in this channel. An admin can change that with `/{ $game } settings`.
refusal-not-started = The game has not started yet.
refusal-already-started = The game has started already. The `notify` command pings you when the next lobby opens here.
refusal-already-in = You are in already.
refusal-table-full = The table is full.
refusal-not-playing = You are not playing in this game.
refusal-substituted = An AI is playing your seat. Press **My seat** to take it back.
refusal-not-substituted = You have no seat to take back.
refusal-roles-shown = This game has gone on without its humans, so the seat cannot be taken back.
refusal-too-many-joined = { $count } people have joined, so the table cannot be smaller than that.
refusal-too-few-players = This needs { $needed } players and has { $count }. Wait for more, or press **Fill with AI and start**.
refusal-not-enough-seats = Free seats: { $free }. The lobby's size menu makes the table bigger.
refusal-no-ai-seats = There are no AI seats to remove.
refusal-host-only = Only the host, an admin or a game master can do that.
refusal-admins-only = That needs the Manage Server permission, or the game-master role.
refusal-settings-admins-only = The settings need the Manage Server permission.
refusal-unknown-brain = There is no brain called { $name }. Choose from: { $known }.
refusal-unknown-persona = Whoever runs the bot has defined no persona called { $name }.
refusal-no-provider = That brain needs a model, and the bot has no provider set up. The `rules` brain needs none.
refusal-server-not-listed = Whoever runs the bot has not opened its model to this server. The `rules` brain needs none.
refusal-models-forbidden = This server's settings do not let you add model seats.
refusal-bad-level = There is no AI level “{ $name }”. The levels are { $levels }.
refusal-bad-pace = I cannot read “{ $part }” as a pace. Use fast, normal or slow, and single timers such as `vote=30` (1 to { $most } seconds). Timers: { $timers }.
refusal-already-paused = The game is on hold.
refusal-not-paused = The game is not paused.
refusal-too-long = One stage cannot last more than { $minutes } minutes. Pause the game instead.
refusal-too-fast = That is more than { $most } messages in a minute, so the game did not take it in. Slow down a little.
refusal-dead = You are out, so the table cannot hear you.
refusal-not-your-turn = It is someone else's turn to speak.
refusal-no-notebook = This server plays without the notebook.
refusal-rematch-expired = That game is too old for a rematch. Open a new lobby with the start command.
refusal-too-many-cards = A server can keep { $most } pairs, and this file would pass that. Nothing was added.
refusal-no-such-card = This server has no such words.
