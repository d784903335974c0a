# Statistics, the replay page and the overview page.
stats-title = 📈 **{ $name }** · { $title }
stats-none = **{ $name }** has not finished a game of { $title } on this server yet. `/{ $game } start` opens a table.
stats-rating = ⭐ Rating **{ $rating }**, number { $rank } on this server, after { $rated ->
    [1] one rated game
   *[other] { $rated } rated games
}
stats-unrated = ⭐ No rating yet.
    { stats-what-is-rated }
stats-games = 🏆 Won **{ $wins }** of { $games } ({ $percent }%)
werewolf-stats-votes = 🗳️ Votes for the village that hit a wolf: **{ $wins }** of { $games } ({ $percent }%)
undercover-stats-votes = 🗳️ Votes as a civilian that hit an undercover or the blank: **{ $wins }** of { $games } ({ $percent }%)
stats-role = • { $role }: won { $wins } of { $games } ({ $percent }%)
stats-what-is-rated = -# Games with a baseline AI such as `random`, a custom board or lopsided sides are not rated.
stats-levels = -# Beating gentle or regular AI earns less than beating expert AI, and losing to it costs more.
leaderboard-title = 🏆 **Leaderboard** · { $title }
leaderboard-none = Nobody on this server has a { $title } rating yet. `/{ $game } start` opens a table.
leaderboard-row = { $rank ->
    [1] 🥇
    [2] 🥈
    [3] 🥉
   *[other] #{ $rank }
} **{ $name }** · { $rating } · won { $wins } of { $games } ({ $percent }%)
history-title = 📜 **Latest games** · { $title }
history-none = No finished games of { $title } on this server yet. `/{ $game } start` opens a table.
history-row = { $outcome ->
    [won] 🏆 Won
    [lost] 💀 Lost
    [quit] 🚪 Gave up
   *[drew] 🤝 Drew
} as **{ $role }**{ $substituted ->
    [yes] {" "}(finished by an AI)
   *[no] {""}
} · { $change ->
    [none] not rated
   *[other] { $change }
} · { $day }{ $outcome ->
    [quit] {""}
   *[other] {" "}· `{ $id }`
}
history-replay = -# Whoever runs the bot can make a game's replay page with `nightcaller replay ID`.

replay-title = Replay: { $title }
replay-round = Round { $round }
replay-deal = The deal
replay-end = The end
replay-step = Step
replay-rounds = Round
replay-back = Back
replay-next = Next
replay-secrets = Lines shaded like this were secret during the game.
replay-help = Press Next, swipe, or use the ← and → keys.
replay-forgotten = Anonymous
replay-erased = (erased)
replay-out = out
replay-won = won
replay-abstained = Abstained
replay-player = { $player ->
    [ai] AI
    [substitute] Human, then AI
   *[human] Human
}
replay-why = Why the AIs did it
replay-matrix = Who suspects whom
replay-course = Suspicion over time
replay-step-talk = Discussion
replay-step-turn = { $occasion ->
    [discussion] Discussion
    [campaign] Sheriff's election
   *[other] {""}
}
replay-step-exile = { $runoff ->
    [yes] Runoff
   *[no] Vote
}
replay-speech-said = { $room ->
    [team] to the pack
    [dead] among the dead
   *[table] { $occasion ->
        [last_words] last words
        [runoff] runoff speech
        [sheriff_runoff] runoff speech
       *[other] {""}
    }
}
replay-choice-vote = Vote for { $choice }
replay-event-timed-out = ⌛ { $seat } ran out of time.
replay-event-runoff = ⚖️ A tie between { $seats }.

werewolf-replay-step-dusk = { werewolf-replay-step-night }
werewolf-replay-event-blocked = {""}
werewolf-replay-event-pack-met = 🐺 The pack is now: { $seats }.
werewolf-replay-step-night = Night
werewolf-replay-step-candidacy = Sheriff's election
werewolf-replay-step-sheriff = Vote for sheriff
werewolf-replay-choice-suspect = Suspect: { $choice }
werewolf-replay-event-candidates = ⭐ Standing for sheriff: { $seats }.
werewolf-replay-event-victim-shown = {""}
werewolf-replay-event-pack-split = 🐺 The pack cannot agree, and picks again.
werewolf-replay-matrix-key = Each row is an AI seat: how likely, in percent, it thinks each seat is to be a wolf. Square numbers are the wolves.
werewolf-replay-course-key = How much the village's AI seats suspected each seat, on average. Press a step to go there.

undercover-replay-step-clue = Clues
undercover-replay-speech-clue = {""}
undercover-replay-choice-write = { $prompt ->
    [guess] Guess
   *[clue] Clue
}
undercover-replay-dealt = { $word ->
    [none] {""}
   *[other] { $word }
}
undercover-replay-event-clue-order = {""}
undercover-replay-matrix-key = Each row is an AI seat: how likely, in percent, it thinks each seat is not to be a civilian. The framed cell is its doubt about itself. Square numbers are not civilians.
undercover-replay-course-key = How much the AI civilians suspected each seat, on average. Press a step to go there.

overview-title = How the games went
overview-none = No game has been finished yet.
overview-games = { $games ->
    [1] one game
   *[other] { $games } games
}
overview-quality = Quality
overview-quality-key = Out of 100: balance, identification and speech diversity.
overview-balance = Balance
overview-balance-key = 100% less the gap between the sides' win rates.
overview-votes = Vote accuracy
overview-votes-key = The majority's votes that hit the hidden side.
overview-judge = The judge's score
overview-judge-key = A model's opinion, out of 10.
overview-critiques = The judge's latest critiques
overview-wins = Wins by side
overview-wins-key = The thin line is the 95% confidence interval.
overview-draws = Draws
overview-share = { $percent } ({ $count } of { $games })
overview-identification = How well AI seats knew who was who, by round
overview-identification-key = Guessing at other seats scores 50%. Small dots rest on few seats; late rounds come only from long games.
overview-self = Own side
overview-others = Other seats
overview-trend = { $points } points a round
overview-speech = Speech diversity
overview-within-speech = Different words within a speech
overview-across-game = Different word pairs across a game
overview-speech-key = Speeches and clues counted: { $speeches }.
overview-lengths = Games by number of rounds
overview-lengths-key = The mean is { $rounds }.
