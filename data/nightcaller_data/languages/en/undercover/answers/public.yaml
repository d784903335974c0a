# Facts and rules of Undercover. A rule's answer is each of its slots whose conditions hold, in this order.
today: this round
yesterday: last round
day: in round {number}
what_day: |
  [It's|We're in] round {number}, with {count} of us left.
side_civilians: a civilian
side_undercover: undercover
side_blank: the blank
quoted: “{text}”
gave: "{s} said {clues}"
besides: Also, {deeds}.
no_clues: |
  [No clues for that round yet|Nobody has given a clue there yet].
no_clue_from: |
  [No clue from {t} yet|We haven't had a clue from {t}].
clues_in_notebook: |
  [The exact words are|You'll find it word for word] in the Notebook, under My seat.
rest_in_notebook: The rest are in the Notebook, under My seat.
undercover_left: |
  [{count} undercover still in|That's {count} undercover left], of {total} at the start.
blank_in: The blank is still in too.
blank_out: The blank is out.
stakes_last: |
  [Yes, this is the last chance|It all rides on this one]: one more civilian out and the civilians lose.
stakes_spare: |
  [A miss now doesn't end it|One wrong vote won't lose it], we'd just play another round. The civilians can afford {count} more.
voted_out_by: |
  {s} voted for {t}, and that was the most votes.
no_potions_here: There are no potions in this game, only clues and votes.
no_claims_here: There's nothing to claim in this game, since nobody is told their side.

rule_victory blank=off: The civilians win once every undercover is out.
rule_victory blank=on: The civilians win once every undercover and the blank are out.
rule_victory victory=parity: The other side wins on being as many as the civilians.
rule_victory victory=outnumber: The other side wins on outnumbering the civilians.
rule_victory victory=last_three: The other side wins by lasting to the final three, or the final two at a table under six.
rule_victory blank=on asker=in: A blank who's voted out can still win by guessing the civilians' word.
rule_sheriff: There's no sheriff in this game, every vote counts the same.
rule_night: There are no nights or checks in this game, just clues, a short talk and a vote each round.
rule_explode: Nobody can explode in this game. The only way out is the vote.
rule_last_words blank=off: There are no last words in this game.
rule_last_words blank=on: There are no last words, but a blank who's voted out gets one guess at the word.
rule_reveal: When someone's voted out we're told their side, but not their word. Both words are shown at the end.
rule_clues: |
  A clue describes your word without containing it, and can't repeat an earlier one. Too plain and the undercover learns the word, too vague and you look like them.
rule_help asker=in: Most of us share a word, the undercover has a similar one, and nobody is told which they are.
rule_help stage=clue: Right now we give clues in turn. On yours, describe your word without saying it.
rule_help stage=talk: Right now we talk, so say whose clue didn't fit your word, then press Ready to vote.
