# Facts and rules of Werewolf. A rule's answer is each of its slots whose conditions hold, in this order.
fate_night: "{s} died on night {number}"
fate_shot: "{s} got shot {day}"
fate_explode: "{s} exploded as a wolf {day}"
fate_blast: "{s} got taken along by the explosion {day}"
fate_duel: "{s} died in the duel {day}"
last_night: last night
on_night: on night {number}
night_untold: |
  [That night's news isn't out yet|We haven't been told about that night yet].
night_peaceful: |
  [Nobody died|No deaths|We lost nobody] {night}.
night_deaths: |
  {s} died {night}.
  {s} didn't make it {night}.
causes_untold: We aren't told how.
plainly: "{deeds}."
cause_healed: |
  [Probably|Most likely] the wolves attacked and the {role} healed the victim. We aren't told for sure.
  [My guess is|Usually that's] the {role}'s heal. Nobody announces it, though.
cause_missed: |
  [The wolves' target was protected, or they didn't attack|Either the attack was stopped or there wasn't one]. We aren't told which.
cause_attacked: |
  [Most likely|My guess is] the wolves got {t}, since it was the only death. We aren't told how, or by whom.
cause_poisoned: |
  With more than one dead, it's [probably|most likely] the wolves' kill plus the {role}'s poison. Only the {role} can say which was which.
cause_claimed: |
  [That's all we have to go on|Causes aren't announced, so it's down to that claim].
potions_none: There are no potions on this board.
potions_unknown: |
  [Only the {role} knows|We'd need the {role} to tell us], and nobody has reported using a potion.
potions_heal_likely: We had a night with no deaths, so the heal is probably gone.
potions_poison_likely: The double death suggests the poison's been used.
potions_save_told: |
  If that's true the heal is gone. [No word on the poison|Nobody has reported the poison].
potions_poison_told: |
  If that's true the poison is gone. [No word on the heal|Nobody has reported the heal].
potions_both_told: If that's true, both potions are gone.
stakes_now: |
  [It could be over|We may well lose], yes. With up to {count} of the pack still in, one wrong vote can do it.
stakes_by_dawn: |
  Not on the spot, but with up to {count} of the pack still in, a wrong vote and tonight's kill [could end it|may finish us].
stakes_safe: |
  [No, we can survive one miss|One wrong vote won't end it], even with tonight's kill.
stakes_sides: |
  On numbers we can survive one miss, but we lose at once if the last villager or the last special role goes.
claimed: "{s} claimed {role}"
claims: |
  [So far|On the record,|Claims:] {deeds}.
no_claim_from: |
  [No claim from {t} so far|I haven't heard a claim from {t}].
no_claim_of: |
  [Nobody has claimed {role} yet|No {role} claim so far].
no_claims: |
  [Nobody has claimed anything yet|No claims so far].
found_werewolf: "{t} as a wolf"
found_good: "{t} as good"
reported: "{s} reported {deeds}"
checks: |
  [Checks so far|The results we've been given]: {deeds}.
no_check_of: |
  [Nobody has reported a check on {t}|No result on {t} so far].
no_checks_yet: |
  [Nobody has reported a check yet|No results on the table so far].
told_save: "{s} reported saving {t}"
told_poison: "{s} reported poisoning {t}"
told_guard: "{s} reported guarding {t}"
wolves_all: |
  [It's {count}|We started with {count}], and nobody is out yet.
wolves_known: |
  We started with {total}, and from what we've seen [it has to be {count} now|that leaves exactly {count}].
wolves_between: |
  [Nobody knows for sure|We can't be certain], since not every card is shown. We started with {total}, so it's between {fewest} and {most} now.
  Somewhere from {fewest} to {most}, out of {total} at the start. We don't see every dead player's card.
sheriff_is: |
  The badge is with {t} [right now|at the moment].
badge_gone: |
  [The badge is gone|The badge was lost], so there's no sheriff any more.
sheriff_candidates: |
  No sheriff yet. Still standing: {seats}.
no_sheriff_yet: We haven't elected a sheriff yet.

rule_victory: The village wins once every wolf is out.
rule_victory victory=parity: The wolves win as soon as they're as many as the rest of us.
rule_victory victory=sides: The wolves win by killing all the plain villagers or all the special roles, or by outnumbering the rest.
rule_victory victory=all: The wolves have to kill every good player.
rule_voting sheriff=on: The sheriff's vote counts one and a half.
rule_sheriff sheriff=off: |
  [There's no sheriff in this game|We're playing without a sheriff], so every vote counts the same.
rule_sheriff sheriff=on: |
  The sheriff is elected on day 1 by those who didn't stand, gets one and a half votes, and on dying passes the badge on or tears it up.
rule_sheriff sheriff=on discussion=turns: The sheriff also picks the speaking direction and speaks last.
rule_night: |
  At night the wolves pick a victim and anyone with a power uses it, all in private. Everyone gets a prompt, so just answer yours. At dawn we hear who died, but not how.
rule_night mercy=on: AI players don't kill a human on the first night here.
rule_explode explode=off: Ordinary wolves can't explode in this game, that house rule is off.
rule_explode explode=on: A wolf can explode during the talk, from My seat. It shows itself and dies, and the day ends with no vote.
rule_explode explode=on sheriff=on badge_explosions=1: Doing it during the election loses the badge.
rule_explode explode=on sheriff=on badge_explosions=2: During the election it puts the election off a day, and a second one loses the badge.
rule_last_words last_words=on: You get last words if you're voted out, explode, or die on the first night. Later night deaths get none.
rule_last_words last_words=off: There are no last words in this game.
rule_reveal reveal=on: Roles are shown at death in this game, so we see what each dead player was.
rule_reveal reveal=off: Roles aren't shown at death in this game. We only see all the cards at the end.
rule_clues: There are no clues to give in this game. You go by what people claim and how they vote.
rule_help asker=in room=table: Some of us are secretly wolves, and the rest try to vote them out. Your card is under My seat.
rule_help asker=in room=team: We're the pack. At night we agree on a victim and each pick them in the prompt. By day, act like a villager.
rule_help stage=talk room=table: Right now we talk, so say who you suspect or ask anyone anything, then press Ready to vote.
rule_help stage=turn room=table: Right now we speak in turn. When it's yours, say who you trust and suspect, then press Done.
rule_help stage=candidacy: Right now you choose whether to stand for sheriff. It's fine to pass.
rule_help stage=sheriff: Right now those who didn't stand vote for a sheriff. Pick the one you believe.
rule_help stage=night room=table: It's night, so just answer your private prompt.
game_is_open: |
  It can still go either way.
  Nothing's decided yet.
own_attack: |
  Yes, the wolves may attack one of their own to draw the heal. It's a gamble, so a save still counts for something.
