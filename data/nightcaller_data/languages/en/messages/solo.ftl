# A game alone in a DM. There, a message solo-<id> stands in for <id>.
heard-by-team = -# 🤫 Only your pack heard that.
heard-by-dead = -# 💀 Only those who are out heard that.
heard-by-table = -# 📣 The whole table heard that.
heard-at-daybreak = -# 🤫 Only your pack heard that, since you may have begun it in secret. If it was for the table, send it again.
from-server-game = -# ↓ Your server game. To talk there, use Reply or My seat.
gone-quiet = 💤 You have missed two votes. Still there? If not, an AI finishes your game and I send only the result.
refusal-nobody-hears = 🤫 Nobody heard that. The table hears you by day, unless you Reply to a private line.
refusal-servers-only = That is only for servers. In a DM there are `start`, `settings`, `stats` and `history`, and the commands for your own game.
refusal-dms-busy = { $most ->
    [0] Whoever runs this bot has switched off games in DMs. Start one in a server.
   *[other] { $most } games are going in DMs, which is the limit. Try again soon, or start one in a server.
}

solo-lobby-opened = ✅ Dealt. If no card follows, allow DMs from me in your privacy settings.
solo-game-begins = { $icon } **{ $title } begins:** you, and an AI in every other seat.
solo-option-ballot-secret = by menu
solo-deaf = {""}
solo-ballot-secret = Use the menu, or type “vote” and a number. No vote is an abstention.
solo-voted = ✅ Your vote: **{ $choice }**.
solo-ready = ✅ The vote starts once the AI seats have had their say.
solo-room-dead = 💀 **{ $seat }** (among the dead): { $text }
solo-no-humans-left = 🪦 You are out, and what you type now reaches only the others who are. How should the game go on? If you do not choose, I skip to the end.
solo-paused = ⏸️ Paused. Go on with `/{ $game } resume`; I do so myself after { $minutes } minutes.
solo-extended = ⏳ You have more time.
solo-seat-back = 👋 Welcome back.
solo-stopped-deserted = 🛑 You have left, so the game is over. The roles were:
solo-stopped-gone = 🛑 Your game has ended: I can no longer reach its DM.
solo-stopped-blocked = 🛑 Your game has ended: my DMs did not reach you.
solo-alert-server-budget = ⚠️ Games in DMs have spent today's token budget. AI seats go on without the model until tomorrow (UTC).
solo-move-unclear = 🤔 That was not counted: I cannot tell which of your choices you mean. Choose here, or type the move alone.
solo-prompt-talk = Type what you think, or say that you are ready.
solo-stage-talk = 💬 **Discussion.** Type to talk to the table. Press **Ready to vote** when you have heard enough.

solo-werewolf-card-partners = 🐺 Your pack: **{ $partners }**. At night, only they hear what you type. By day, Reply to one of the pack's lines, or use **My seat**.
solo-werewolf-card-allies = 🐺 The other wolves: **{ $allies }**. They do not know you, and you cannot talk to them in private.
solo-werewolf-event-pack-met = 🐺 The pack is now: **{ $seats }**. At night, only they hear what you type.
solo-werewolf-room-team = 🐺 **{ $seat }** (to the pack): { $text }
solo-werewolf-stage-dusk = 🌆 **Dusk.** Some roles act before the night.
solo-werewolf-stage-night = 🌙 **Night { $round }.**
solo-werewolf-stage-witch = 🧪 The witch wakes, if she still lives.
solo-werewolf-stage-talk = 💬 **Discussion.** Who is a wolf? Type to talk to the table, and press **Ready to vote** when you have heard enough.
solo-werewolf-prompt-suspect = 🌙 **Night { $round }.** Whom do you suspect? It changes nothing, but the night ends once you have answered.
solo-undercover-stage-clue = 💡 **{ $seat }**, describe your word without saying it. Your next message is your clue.
solo-undercover-stage-talk = 💬 **Discussion.** Whose clue did not fit? Type to talk to the table, without saying your word, then press **Ready to vote**.
solo-undercover-stage-guess = 🎯 **{ $seat }**, you have one guess at the civilians' word. Your next message is your guess.

solo-refusal-no-game = No game is going in this DM. `/werewolf start` or `/undercover start` deals you one with AI players.
solo-refusal-channel-busy = You have a game going here: see `/{ $game } status`, or end it with `/{ $game } stop`.
solo-refusal-already-started = You have a game going here. Finish it, or end it with the stop command.
solo-refusal-line-holds-word = That line contains your word, so the table did not hear it. Say it another way.
solo-stats-none = **{ $name }** has not finished a game of { $title } in this DM yet. `/{ $game } start` deals one.
solo-stats-rating = ⭐ Rating **{ $rating }** in this DM, after { $rated ->
    [1] one rated game
   *[other] { $rated } rated games
}
solo-history-none = No finished games of { $title } in this DM yet. `/{ $game } start` deals one.
solo-settings =
    ⚙️ **Your settings** for new games in this DM.
    Language: { $language }
    Board: { $board }
    House rules: { $rules }
    Pace: { $pace }
    Default brain: { $brain }
    AI level: { $level }
    Notebook: { $notebook }
    -# To change one, run this command with that option. `reset` goes back to the defaults, for both games.
solo-language-host = your Discord's
solo-help =
    🎲 **Playing alone**
    `/{ $game } start` deals a game right here, with an AI in every other seat. Its options set the size, the board, the pace and the AI's level.
    { $game ->
        [undercover] On your turn, type your clue. In the discussion, type to talk to the table, or Reply to a line.
       *[werewolf] By day, type to talk to the table, or Reply to a line. At night only your pack hears you, if you have one; once you are out, only the dead.
    }
    Vote with the menu, or type it. **My seat** has your card, your notebook and your powers.
    📖 `rules` explains the game · `status` shows the table · `role` opens your seat
    ⏯️ `pause` · `resume` · `extend` · `stop`
    📊 `stats` · `history` · `settings` · `privacy` · `forget-me`
    -# To play with friends, run `/{ $game } start` in a server.
