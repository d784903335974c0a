# What both games share.
seat = { $number } { $name }
list-separator = {", "}
list-with-last = { $others } and { $last }
role-count = { $count ->
    [1] { $role }
   *[other] { $role } ×{ $count }
}
role-rules = **{ $role }**: { $does }
option-line = { $name }: { $value }
value-on = on
value-off = off
option-victory = Victory
option-discussion = Discussion
option-discussion-free = open chat
option-discussion-turns = in turn
option-discussion-voice = in turn, aloud
option-ballot = Ballot
option-ballot-reactions = reactions
option-ballot-secret = secret
option-tied-vote = Tied players vote in a runoff
option-max-rounds = Round limit

stage-talk = 💬 **Discussion.** Talk here in the channel. Press **Ready to vote** when you have heard enough.
stage-turn = { $occasion ->
    [last_words] 🕯️ **{ $seat }**, your last words.
    [runoff] ⚖️ **{ $seat }**, you are in the runoff. Make your case.
    [campaign] ⭐ **{ $seat }**, why should you be sheriff?
    [sheriff_runoff] ⭐ **{ $seat }**, you are in the runoff for sheriff. Make your case.
   *[other] 🎙️ **{ $seat }**, your turn.
} { $aloud ->
    [yes] Speak aloud, then press **Done**.
   *[no] Type here, then press **Done**.
}
stage-exile = { $runoff ->
    [yes] 🗳️ **Runoff.** Who leaves?
   *[no] 🗳️ **Vote.** Who leaves?
}
use-the-form = ✍️ **{ $seat }**, that was only chat. To make it count, press **{ $button }** and write it there.
prompt-talk = Say what you think in the channel, or say that you are ready.
prompt-turn = You have the floor.
prompt-exile = Who should leave? If you do not vote, you abstain.
menu-exile = Vote out…
choice-pass = Pass
choice-vote = { $target }
choice-exile-pass = Abstain
choice-talk-done = Ready to vote
choice-turn-done = Done

tally-title = { $runoff ->
    [yes] 📊 **Runoff result**
   *[no] 📊 **Result**
}
tally-row = **{ $target }** ({ $total ->
    [1] 1 vote
   *[other] { $total } votes
}) ← { $voters }
tally-abstained = Abstained: { $voters }
event-runoff = ⚖️ A tie between { $seats }. They speak once more, then there is a runoff.
event-no-exile = { $reason ->
    [tie] 🤷 The vote is tied, so nobody leaves.
   *[other] 🤷 Nobody voted, so nobody leaves.
}
event-speaking-order = 🎙️ Speaking order: { $seats }.
event-timed-out = { $repeated ->
    [yes] ⌛ Time ran out, so your last pick stands.
   *[no] ⌛ Time ran out, so you passed.
}
role-change = { $role } → { $other_role }
reveal-row = { $out ->
    [yes] 💀
   *[no] 🙂
} { $seat }: **{ $role }**{ $won ->
    [yes] {" "}🏆
   *[no] {""}
}
story-round = **Round { $round }**

refusal-game-over = That game is over.
refusal-stale = That moment has passed. **My seat** shows what you can do now.
refusal-not-asked = That is not yours to answer. **My seat** shows what you can do now.
refusal-already-answered = You have already answered.
refusal-illegal-choice = That choice is not open to you.
refusal-empty-text = Write something first.
refusal-no-power = You cannot do that now.
refusal-no-deck = This game has no word lists.

statement-vote = Vote for { $target }
statement-suspect = I suspect { $target }
statement-trust = I trust { $target }
note-section-votes = Votes
