# What only a front end says. A command or option is written as "name | description".
command-werewolf = werewolf | Play Werewolf, with AI players in the empty seats
command-undercover = undercover | Play Who is the Undercover, with AI players in the empty seats
command-start = start | Open a lobby in this channel, or play alone in a DM with me
command-status = status | See who is in and what is going on
command-role = role | See your card, your news and what you can do now
command-say = say | Speak to the table
command-leave = leave | Leave the lobby, or hand your seat to an AI
command-stop = stop | End the game now (host or admin)
command-pause = pause | Stop the clock (host or admin)
command-resume = resume | Go on after a pause (host or admin)
command-extend = extend | Add time to the current stage (host or admin)
command-rules = rules | Read the rules, or one role's
command-help = help | How to use the bot
command-stats = stats | Games, wins by role, vote accuracy and rating
command-leaderboard = leaderboard | This server's best players
command-history = history | Your latest games
command-forget-me = forget-me | Erase your name, words and statistics from finished games. This cannot be undone
command-privacy = privacy | What the bot keeps about you, who gets it, and how to have it erased
command-settings = settings | See or change this server's settings (admin)
command-ai = ai | AI seats (admin)
command-ai-add = add | Add AI seats to the lobby (admin)
command-ai-fill = fill | Give every free seat to an AI (admin)
command-ai-remove = remove | Remove AI seats from the lobby (admin)
command-ai-usage = usage | Model calls, tokens and fallbacks (admin)
command-words = words | This server's own word pairs (admin)
command-words-import = import | Add word pairs from a text, CSV, TSV or YAML file (admin)
command-words-list = list | List this server's word pairs (admin)
command-words-remove = remove | Remove word pairs (admin)
command-option-players = players | The number of seats
command-option-board = board | A named board, or a list such as: 2 wolves, seer, witch, 3 villagers
command-undercover-option-board = board | Always auto here. House rules set the blank and the number of undercover players
command-option-language = language | The language of the game
command-option-pace = pace | fast, normal or slow, and single timers such as vote=30
command-option-level = level | How well the AI seats play
command-option-text = text | What you say
command-option-seconds = seconds | How many seconds to add (60 unless given)
command-option-role = role | The role to read about
command-option-player = player | Whose statistics (yours unless given)
command-option-rules = rules | Default house rules, such as: sheriff=on, reveal=on
command-undercover-option-rules = rules | Default house rules, such as: blank=on, undercovers=2
command-option-ballot = ballot | How votes are cast by default
command-option-channel = channel | Add a channel to those that allow games, or take it off. With none listed, all do
command-option-master = master | A role whose members may run games and AI seats like admins. Give it again to remove it
command-option-brain = brain | How the AI thinks: rules needs no model; hybrid, llm and free do
command-option-model-seats = model_seats | Who may seat AI players that use the model
command-option-notebook = notebook | Whether players get a notebook of claims and votes
command-option-enforce = enforce | Remove messages from the dead or out of turn (needs Manage Messages)
command-option-reset = reset | Go back to the defaults first
command-option-count = count | How many (1 unless given)
command-option-persona = persona | One of the personas that the bot's operator has defined
command-option-file = file | One pair a line, such as: coffee, tea
command-option-page = page | The page to show
command-option-word = word | Remove the pairs that hold this word
command-option-everything = everything | Remove all of this server's pairs

help =
    🎲 **Playing**
    `/{ $game } start` opens a lobby. Press **Join**; the host presses **Fill with AI and start**. One human is enough, and it works in a DM with me too. `notify` pings you when the next lobby opens here.
    Your card comes by DM. The **My seat** button shows it again with whatever you can do now, so DMs may stay closed.
    { $game ->
        [undercover] On your turn, press **Give my clue**. Then talk in the channel, and vote with the menu. AI players are marked 🤖.
       *[werewolf] By day, just talk in the channel: AI players (🤖) hear your claims, checks, suspicions and vote calls. Vote with a reaction or the menu.
    }
    📖 `rules` explains the game ·{ $game ->
        [undercover] {""}
       *[werewolf] {" "}`boards` lists what to play ·
    } `status` shows the table · `role` opens your seat · `say` speaks for you · `leave` hands your seat to an AI
    👑 **Host:** `pause` · `resume` · `extend` · `kick` · `stop`
    📊 **Afterwards:** `stats` · `leaderboard` · `history` · `privacy` · `forget-me`
    ⚙️ **Admins:** `ai add` · `ai remove` · `ai fill` · `ai usage` · `settings`{ $game ->
        [undercover] {" "}· `words import` · `words list` · `words remove`
       *[werewolf] {""}
    }
    -# What players write in a game is kept for { $days ->
        [1] one day
       *[other] { $days } days
    }, for its replay. `forget-me` erases yours sooner.
privacy =
    🔒 **Privacy**
    - **What is kept.** If you play: your Discord id, your display name, the id of your DM channel with me, your moves, results, ratings and achievements, the tips you have had, and what you write in a game's channel or send me for it. If you guess as an onlooker: your id, name and guess, with that game. If you ask for a ping: your id and the channel's, for a week at most. For a server: its id and those of its games' channels, its settings, word pairs and model usage. What others write, or you write outside a game, is not kept.
    - **What for.** To run games, replays and statistics, and to count how well the AI plays. I train no model on it, and sell nothing.
    - **Who gets it.** Whoever runs this bot can read all of it. Members of this server see your statistics, and the replay of a finished game, which shows its secret talk too. { $provider ->
        [none] No model provider is set, so nothing is sent to one.
       *[other] In a game with model seats, display names, moves and what players write go to the model provider (**{ $provider }**, or the server that the operator has set in its place), under its own terms. So do those of finished games, if the operator has a model review them.
    }
    - **How long.** Chat: { $chat_days } days, once its game is over. All else: until { $removal_days } days after I am removed from the server. Games in a DM: a year and { $removal_days } days after your last one.
    - **Erasing.** `forget-me` erases your id, name, words and statistics from finished games, in every server, at once. It does not reach messages and replays on Discord, or the operator's backups and reports.
    - **Questions and problems.** { $contact ->
        [none] Ask this server's admins who runs the bot.
       *[other] { $contact }
    }
brain-rules = rules: reasons by itself, and needs no model
brain-hybrid = hybrid: decides as rules does, and a model words its speeches
brain-llm = llm: a model decides and speaks
brain-other = { $name }: a baseline for comparison, without a model
done = ✅ Done.
lobby-opened = ✅ Your lobby is open, and you are in it.
ai-added = ✅ AI seats added: { $count }.
ai-removed = ✅ AI seats removed: { $count }.
forgotten = ✅ Your name, words and statistics are erased from finished games ({ $count }). A game that is still going is not touched: ask again when it is over.
words-imported = ✅ New pairs: { $new }. This server now has { $total }, and new lobbies use them.
words-none-yet = 📚 This server has no pairs of its own, so games use the built-in ones. Add some with `/undercover words import`.
words-list = 📚 **This server's pairs: { $total }** (page { $page } of { $pages })
words-removed = ✅ Pairs removed: { $count }.
deaf = -# I cannot read this channel, so AI players hear only what you say with `/{ $game } say`.
intent-missing = ⚠️ The bot's **Message Content** intent is off, so AI players hear only `/{ $game } say`. Whoever runs the bot can switch it on in Discord's developer portal.
error-database = ⚠️ I could not save that, so it did not happen. Try again in a moment; the bot's log has the cause.
error-unexpected = ⚠️ Something went wrong on my side, and nothing was changed. The bot's log has the cause.

permission-note = -# I lack **{ $name }** here, so { $effect }.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-add-reactions = Add Reactions
permission-read-message-history = Read Message History
permission-attach-files = Attach Files
permission-manage-messages = Manage Messages
permission-manage-webhooks = Manage Webhooks
without-add-reactions = ballots have no ready-made reactions; the menu works
without-read-message-history = I cannot add reactions, or catch up after a restart
without-attach-files = there is no replay page at the end
without-manage-messages = I cannot remove an old vote or a message out of turn
without-manage-webhooks = AI players speak through me, not under their own names
refusal-missing-permissions = I cannot run a game here without: **{ $names }**. An admin can allow that in the channel's settings.
refusal-not-in-thread = I am not in this private thread, so I cannot post here. Mention me ({ $bot }) in it, and try again.
refusal-thread-locked = This thread is locked, so I cannot post here. Unlock it, or play somewhere else.
refusal-not-in-server = I am not a member of this server, so I cannot post here. An admin can invite me: { $link }
refusal-no-such-role = There is no role called { $name }. The roles: { $known }.
refusal-file-too-big = That file is over 1 MB. Nothing was added.
refusal-file-not-fetched = I could not download that file, so nothing was added. Try again.
refusal-outdated-command = That command has changed. Restart Discord, and try again.
refusal-remove-what = Give either a `word`, or `everything`.

terminal-you = Guest
terminal-enter = Enter
terminal-type = type it
terminal-seconds = ({ $count } s)
terminal-help = ⌨️ To choose, type what stands in [brackets]. Anything else you type is said to the table (at night, to your pack). Lines behind │ are your DMs. /seat is **My seat**; also /status, /notebook, /claim and /quit.
