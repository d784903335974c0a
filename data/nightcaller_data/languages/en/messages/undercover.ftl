undercover-title = Who is the Undercover
undercover-icon = 🕵️
undercover-rules =
    🕵️ **Who is the Undercover.** Most players get the same secret word; the undercover gets a similar one. You are told your word, but not your side.
    💡 **Clues.** Each round everyone describes their word in turn. A clue may not contain your word or repeat an earlier clue. Too plain, and the undercover learns the word; too vague, and you look like the undercover.
    🗳️ **Vote.** After a short discussion everyone votes or abstains. A tie goes to a runoff; after a second tie nobody leaves. The side of whoever leaves is told, but not their word.
    🏆 **Winning.** The civilians win when every undercover and blank is out. The others win under *parity* when they are as many as the civilians; under *outnumber* when they are more; under *last three* by being among the last three (the last two, below six players). At the round limit the game is a draw.

undercover-card-word =
    🎭 You are **{ $seat }**. Your word: **{ $word }**
    You may be a civilian or undercover: only the others' clues can tell you. Describe your word without saying it, and if it seems to be the odd one, blend in.
undercover-card-table = 👥 At this table: { $board }.
undercover-goal = 🏆 The civilians win by voting out everyone else. The others win { $victory ->
    [outnumber] when they outnumber the civilians.
    [last_three] by being among the last three (the last two, below six players).
   *[parity] when they are as many as the civilians.
}

undercover-option-blank = A blank, who has no word
undercover-option-undercovers = Undercover players
undercover-option-victory-parity = parity
undercover-option-victory-outnumber = outnumber
undercover-option-victory-last-three = last three

undercover-stage-clue = 💡 **{ $seat }**, describe your word without saying it. Press **Give my clue**.
undercover-stage-guess = 🎯 **{ $seat }** has one guess at the civilians' word. No hints!
undercover-stage-talk = 💬 **Discussion.** Whose clue did not fit? Talk here, without saying your word, then press **Ready to vote**.
undercover-prompt-clue = Describe your word in a short phrase, without saying it or repeating a clue. If you do not answer, you pass.
undercover-prompt-guess = What is the civilians' word? Guess right, and you win alone.
undercover-prompt-exile = Whose clues fit least? If you do not vote, you abstain.
undercover-choice-clue-write = Give my clue
undercover-choice-guess-write = Guess the word
undercover-choice-guess-pass = Give up

undercover-board-title = { $since ->
    [1] 📋 **Clues so far**
   *[other] 📋 **Clues since round { $since }** (the notebook has them all)
}
undercover-board-row = { $out ->
    [yes] 💀 { $seat }: { $clues }
   *[no] **{ $seat }**: { $clues }
}
undercover-was = { $side ->
    [undercover] **undercover**
    [blank] the **blank**
   *[civilians] a **civilian**
}
undercover-event-clue-order = 🔔 **Round { $round }.** One clue each, in this order: { $seats }.
undercover-event-clue = 🗨️ **{ $seat }**: { $text }
undercover-event-no-clue = 🤐 **{ $seat }** gives no clue.
undercover-event-out = 🚪 **{ $seat }** is voted out, and was { undercover-was }.
undercover-event-guess = 🎯 { $seat } guesses **{ $text }**: { $right ->
    [yes] right!
   *[no] wrong.
}
undercover-event-no-guess = 🎯 { $seat } makes no guess.
undercover-event-ended = { $winner ->
    [civilians] 🏆 **The civilians win!**
    [undercover] 🏆 **The undercover wins!**
    [blank] 🏆 **The blank wins!**
   *[draw] 🤝 **A draw:** the round limit is reached.
}
undercover-words = 🔑 The civilians had **{ $civilian_word }**; the undercover had **{ $undercover_word }**.

undercover-story-clue = { $seat }: { $text }
undercover-story-no-clue = { $seat } gave no clue.
undercover-story-runoff = ⚖️ { $seats } went to a runoff.
undercover-story-out = 🚪 { $seat } was voted out: { undercover-was }.
undercover-story-no-exile = 🤷 Nobody was voted out.
undercover-story-guess = 🎯 { $seat } guessed { $text }, { $right ->
    [yes] and was right.
   *[no] and was wrong.
}

note-section-clues = Clues
undercover-note-clue = Round { $round }, { $seat }
undercover-note-no-clue = Round { $round }, { $seat } passed
undercover-note-votes = Round { $round }{ $runoff ->
    [yes] {" "}runoff
   *[no] {""}
}: { $target } ← { $seats }
undercover-note-out = Round { $round }: { $seat } left, { undercover-was }

undercover-reason-own-side = I put the chance that I was undercover at { $percent }%.
undercover-reason-clue-own = I described my own word.
undercover-reason-clue-vague = I doubted my word and could not tell the other, so I kept vague.
undercover-reason-clue-borrowed = I took the civilians' word to be “{ $word }”, and described that.
undercover-reason-clue-shared = I doubted my word, and chose something that was likely true of the civilians' too.
undercover-reason-clue-bluff = I had no word, and kept close to what I had heard.
undercover-reason-clue-spare = I had nothing new to say about the word.
undercover-reason-guess = That word fitted the clues best.
undercover-reason-vote-misfit = The clue of { $target } in round { $when } seemed to be about another word ({ $percent }% suspect).
undercover-reason-vote-nonsense = The clue of { $target } in round { $when } fitted nothing like my word ({ $percent }% suspect).
undercover-reason-vote-doubt = The clue of { $target } in round { $when } suited other words a little better than mine ({ $percent }% suspect).
undercover-reason-vote-argued = { $seats } made a case against { $target }, and I found it true ({ $percent }% suspect).
undercover-reason-vote-vague = { $target } had shown less of the word than others ({ $percent }% suspect).
undercover-reason-vote-along = I joined { $seats } against { $target } ({ $percent }% suspect).
undercover-reason-vote-framed = { $target } had started the case against me ({ $percent }% suspect).
undercover-reason-vote-record = { $target } had helped vote out a civilian ({ $percent }% suspect).
undercover-reason-vote-hunch = Little set anyone apart, so I chose { $target } on a hunch ({ $percent }% suspect).
undercover-reason-vote-cover = To stay in, I voted for { $target }, who seemed easiest to send out.
undercover-reason-model = The model made this choice.

refusal-only-auto-board = Undercover has no board “{ $board }”. Set the number of players, and the house rules blank and undercovers.
refusal-too-few-civilians = With { $hidden } of { $count } players undercover or blank, too few civilians are left. Add players, or have fewer undercover players or no blank.
refusal-clue-holds-word = That clue contains your word. Describe it another way.
refusal-line-holds-word = That line contains your word, so I did not post it. Say it another way.
said-own-word = ⚠️ Your last message in the game's channel contains your word. Delete it if it is still there, and keep the word to yourself.
refusal-clue-repeated = That clue has been given already. Say something new.
refusal-text-too-long = That is { $count } characters long. Keep it to { $most }.
refusal-words-none = There are no word pairs{ $left_out ->
        [0] .
       *[other] , only headers, titles or comments, such as “{ $row }”.
    } Put two words on each line, such as: sun, moon
refusal-words-too-many-comments = That file has more than { $most } lines of comment. Take some out.
refusal-words-too-big = That file is larger than 1 MB. Split it into smaller lists.
refusal-words-too-many = That file has more than { $most } pairs. Split it into smaller lists.
refusal-words-not-text = That is a spreadsheet, document or picture, not a text file. Save it as CSV or plain text.
refusal-words-encoding = Line { $line } has characters that cannot be read. Save the file as UTF-8 text.
refusal-words-not-a-pair = Line { $line } should have two words but has { $count }: “{ $row }”. Put one comma between the two, and quotes round a word that has its own.
refusal-words-open-quote = Line { $line } opens a quotation mark and does not close it. Keep each pair on one line.
refusal-words-too-long = Line { $line } has a word of more than { $most } characters.
refusal-words-no-letters = Line { $line } has a word with no letters or digits: “{ $row }”.
refusal-words-same = Line { $line } has the same word twice: “{ $row }”.
read-as-legacy = The file is not UTF-8, and was read as { $encoding }: “{ $row }”. If that looks wrong, save it as UTF-8.
row-left-out = Line { $line } is left out ({ $why }): “{ $row }”
rows-left-out = More lines that are left out ({ $why }):
left-out-header = a header
left-out-title = a title, or not written like the pairs below it
left-out-comment = a comment
left-out-total = a total
left-out-repeat = repeats an earlier pair
left-out-other-key = not part of the list of pairs
left-out-already-here = this server has the pair already
refusal-words-bad-yaml = Line { $line } is not YAML for a list of pairs. Write each as: - [sun, moon]
