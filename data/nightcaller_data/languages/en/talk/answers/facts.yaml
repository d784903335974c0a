# Facts of any game. {s} is a subject, {t} an object, and either may be "you" or the speaker.
alive: |
  [There are {count} of us left|{count} still in|We're down to {count}]: {seats}.
  Still in the game: {seats}. That makes {count}.
  analyst: I count {count} remaining: {seats}.
  blunt: {count} left: {seats}.
  casual: {count} of us rn: {seats}.
still_in: |
  [Still in the game|Still with us]: {seats}.
dead: |
  [So far,|For the record,|Going by my notes,] {fates}.
  blunt: {fates}.
nobody_dead: |
  [Nobody is out yet|We haven't lost anyone yet|Everyone's still in].
fate_exile: "{s} got voted out {day}"
fate_other: "{s} went out {day}"
fate_shown: "{fate} ({role})"
in_election: in the sheriff's election
in_runoff: in the runoff {day}
voted_for: "{s} voted for {t}"
nobody_voted_for: nobody voted for {t}
abstained: "{s} abstained"
had_no_vote: "{s} had no part in that vote"
dated: "{deed} {day}"
did: "{s} {deeds}"
tally: |
  {day}, {votes}.
  [Here's how it went|The ballots] {day}: {votes}.
no_tally: |
  [No ballots on record for that yet|That vote hasn't happened yet].
record: |
  {deeds}.
  [From my notes|As I have it]: {deeds}.
called: "{count} on {t} ({s})"
calls: |
  [Going by what people have said|Calls so far|As it stands]: {calls}.
no_calls: |
  [Nobody has called a vote yet|No vote calls so far].
what_day: |
  [It's|We're on] day {number}, with {count} of us left.
several: "{role} ×{count}"
board: |
  [We started with {count}|It's a table of {count}|{count} cards were dealt]: {roles}.
said_vote: called a vote on {t}
said_suspect: suspected {t}
said_trust: spoke up for {t}
said_back: sided with {t}
said_little: |
  [No claim or read from {t} so far|I've heard nothing firm from {t} yet].
said_nothing: |
  [Not a word from {t} so far|Nothing from {t} in the talk yet].

unknown_term: |
  [I don't know that word|That one's new to me], {n}, sorry.
unknown_rule: |
  [I'm not sure about that one|I'd only be guessing there], {n}. The rules command has it all.
role_absent: |
  [There's no {role} in this game|We don't have the {role} on this board].
role_present: |
  [The {role} is in this game|This board does have the {role}]: {count} dealt.
role_card: |
  The {role}'s card says: “{card}”
rule_tie: |
  [A tie goes to a runoff|If it's tied there's a runoff]: the tied players speak and we vote again between them. A second tie and nobody goes.
rule_tie tied_vote=off: The tied players don't vote in the runoff.
rule_tie tied_vote=on: The tied players get to vote in the runoff too.
rule_voting: |
  When the talk ends, everyone votes for one player or abstains, and whoever has the most votes is out.
  You pick one player from the ballot, or abstain. Most votes is out.
rule_voting stage=talk: Press Ready to vote when you've heard enough.
rule_voting ballot=secret: Votes stay hidden until the count, then we all see who voted for whom.
rule_voting ballot=reactions: Voting is in the open here, so everyone sees who picked whom.
rule_dead: |
  Once you're out you can't vote or talk at the table, but you can chat with the others who are out. You still win if your side does.
rule_help asker=out: |
  You're out, so there's nothing left to decide. Watch how it ends and chat with the others who are out. You still win if your side does.
rule_help stage=exile: We're voting now. Pick whoever you suspect most from the ballot, or abstain.
time_left: |
  The countdown is on the moderator's last message.
