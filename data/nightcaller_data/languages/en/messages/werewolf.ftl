werewolf-title = Werewolf
werewolf-icon = 🐺
werewolf-rules =
    🐺 **Werewolf.** A few players are secretly wolves. Each night they attack someone; each day everyone talks, then votes one player out.
    🌙 **Night.** Everyone gets a private prompt, so silence tells nothing. The wolves name a victim, in up to three rounds until they agree; the most-named is attacked, and a tie is drawn by lot. The witch acts after them. With *mercy*, AI players kill no human on the first night.
    ☀️ **Day.** Dawn names the dead, without causes. After the discussion everyone votes or abstains. A tie goes to a runoff; a second tie, or no votes, exiles nobody. The first night's dead, the exiled and the exploded have last words.
    🏆 **Winning.** The village wins when no wolf is left. The wolves win under *parity* when they are as many as the rest; under *sides* when all villagers or all special roles are dead, or they outnumber the rest; under *all* when every good player is dead. Where only the head count is met, a pending shot is fired first. At the round limit the game is a draw.
    ⭐ **Sheriff** (if on). Elected on day 1, before the night's deaths are told, by those who never stood. The sheriff has 1.5 votes, picks the speaking direction, speaks last, and at death passes the badge on or tears it up.
    💥 **Exploding** (if on). A wolf may reveal and die during the election or the discussion, which ends the day. That puts an election off by a day; a second time, the badge is lost.
    🎭 **Third sides** (on some boards). The first that holds ends the game: the Jester is exiled; lovers of different sides are the last alive, with or without Cupid; the Piper has enchanted everyone else; the Serial Killer has at most one other left. Village and wolves cannot win while such lovers or the Serial Killer live.

werewolf-side-village = Village
werewolf-side-wolves = Wolves
werewolf-card = 🎭 You are **{ $seat }**. Your role: **{ $role }**.
werewolf-card-partners = 🐺 Your pack: **{ $partners }**. Whatever you DM me reaches them.
werewolf-card-allies = 🐺 The other wolves: **{ $allies }**. They do not know you, and your DMs do not reach them.
werewolf-card-was = -# You were dealt: { $role }.
werewolf-goal-village = 🏆 You win with the village, when every wolf is gone. You lose { $victory ->
    [parity] when the wolves are as many as everyone else.
    [sides] when all villagers or all special roles are dead, or the wolves outnumber the rest.
   *[all] when every good player is dead.
}
werewolf-goal-wolves = 🏆 You win with the wolves, { $victory ->
    [parity] when there are as many wolves as others.
    [sides] when all villagers or all special roles are dead, or the pack outnumbers the rest.
   *[all] when every good player is dead.
}
werewolf-room-team = 🐺 **{ $seat }**: { $text }

werewolf-option-victory-parity = parity
werewolf-option-victory-sides = sides
werewolf-option-victory-all = all
werewolf-option-sheriff = Sheriff
werewolf-option-explode = Wolves may explode
werewolf-option-badge-explosions = Explosions that lose the badge
werewolf-option-self-save = Witch heals herself
werewolf-option-self-save-first-night = first night only
werewolf-option-self-save-always = always
werewolf-option-self-save-never = never
werewolf-option-reveal = Roles shown at death
werewolf-option-last-words = Last words
werewolf-option-mercy = AI spares humans on night 1

werewolf-stage-dusk = 🌆 **Dusk.** Some roles act before the night. If yours does, open your DMs or press **My seat**. Everyone else waits.
werewolf-stage-night = 🌙 **Night { $round }.** Everyone has a question to answer in private: open your DMs, or press **My seat**.
werewolf-stage-witch = 🧪 The witch wakes, if she still lives. Everyone else waits.
werewolf-stage-talk = 💬 **Discussion.** Who is a wolf? Talk here in the channel, and press **Ready to vote** when you have heard enough.
werewolf-stage-shot = ⏳ A moment for **{ $seat }**, who may or may not have a shot to fire.
werewolf-stage-candidacy = ⭐ **Sheriff's election.** The sheriff has 1.5 votes and speaks last. Will you stand? Candidates do not vote.
werewolf-stage-sheriff = { $runoff ->
    [yes] ⭐ **Runoff.** Who should be sheriff?
   *[no] ⭐ **Vote.** Who should be sheriff?
}
werewolf-stage-direction = ⭐ Sheriff **{ $seat }**, which way round do we speak?
werewolf-stage-badge = ⭐ **{ $seat }**, pass the badge on or tear it up.

werewolf-prompt-suspect = 🌙 **Night { $round }.** Whom do you suspect? It changes nothing, but the night ends once everyone has answered.
werewolf-prompt-attack = { $attempt ->
    [1] 🌙 **Night { $round }.** Whom should the pack attack? If you do not answer, you have no say.
   *[other] 🌙 The pack is split. Pick again, or your last pick stands.
}
werewolf-prompt-check = 🔮 **Night { $round }.** Whom do you check? If you do not answer, you check nobody.
werewolf-prompt-protect = 🛡️ **Night { $round }.** Whom do you protect? If you do not answer, you protect nobody.
werewolf-prompt-potion = 🧪 Will you use a potion? If you do not answer, you keep what you have.
werewolf-prompt-block = 🌆 **Night { $round }.** Whom do you block? They can do nothing tonight. If you do not answer, you block nobody.
werewolf-prompt-swap = 🌆 **Night { $round }.** Which two do you swap? Pick the first. If you do not answer, you swap nobody.
werewolf-prompt-swap-with = 🌆 Whom do you swap with **{ $other }**? If you do not answer, you swap nobody.
werewolf-prompt-model = 🌆 **Night { $round }.** Whom do you take for your model? If you do not answer, the lot decides.
werewolf-prompt-shot = 🔫 You are out, and may shoot one player. If you do not answer, you hold your fire.
werewolf-prompt-candidacy = Will you stand for sheriff? If you do not answer, you stay out.
werewolf-prompt-sheriff = Who should be sheriff? If you do not vote, you abstain.
werewolf-prompt-direction = Which way round should the table speak? If you do not answer, it goes upwards.
werewolf-prompt-badge = Who gets the badge? If you do not answer, it is torn up.

werewolf-menu-sheriff = Vote for sheriff…
werewolf-choice-suspect = { $target }
werewolf-choice-suspect-pass = Nobody yet
werewolf-choice-attack = Attack { $target }
werewolf-choice-attack-pass = Attack nobody
werewolf-choice-check = Check { $target }
werewolf-choice-check-pass = Check nobody
werewolf-choice-protect = Protect { $target }
werewolf-choice-protect-pass = Protect nobody
werewolf-choice-heal = Heal { $target }
werewolf-choice-poison = Poison { $target }
werewolf-choice-potion-pass = Use no potion
werewolf-choice-block = Block { $target }
werewolf-choice-block-pass = Block nobody
werewolf-choice-swap = Swap { $target }
werewolf-choice-swap-pass = Swap nobody
werewolf-choice-swap-with-pass = Swap nobody
werewolf-choice-model = Follow { $target }
werewolf-choice-shoot = Shoot { $target }
werewolf-choice-shot-pass = Hold your fire
werewolf-choice-stand = Stand for sheriff
werewolf-choice-candidacy-pass = Stay out
werewolf-choice-sheriff-pass = Abstain
werewolf-choice-up = Upwards (1, 2, 3…)
werewolf-choice-down = Downwards (3, 2, 1…)
werewolf-choice-badge = Pass the badge to { $target }
werewolf-choice-badge-pass = Tear up the badge
werewolf-choice-withdraw = Withdraw from the election
werewolf-choice-explode = { $target ->
    [none] Explode
   *[other] Explode and take { $target }
}

werewolf-event-named = { $target ->
    [none] 🐺 { $seat } wants to attack nobody.
   *[other] 🐺 { $seat } wants to attack **{ $target }**.
}
werewolf-event-attacked = { $target ->
    [none] 🐺 The pack attacks nobody tonight.
   *[other] 🐺 The pack attacks **{ $target }**.
}
werewolf-event-checked = 🔮 **{ $target }** is { $result ->
    [werewolf] **a wolf**.
   *[good] **good**.
}
werewolf-event-victim-shown = { $target ->
    [none] 🧪 The wolves attacked nobody tonight.
   *[other] 🧪 The wolves attacked **{ $target }** tonight.
}
werewolf-event-blocked = 🚫 You are blocked tonight: whatever your role is, it does nothing until dawn.
werewolf-event-attack-cancelled = 🚫 A wolf is blocked, so there is no attack tonight.
werewolf-event-model-chosen = 👣 Your model is **{ $target }**.
werewolf-event-side-changed = 🔄 **Your role has changed.** Nobody else at the table is told, except your new partners.
werewolf-event-pack-met = 🐺 The pack is now: **{ $seats }**. Whatever you DM me reaches those who are still in the game.
werewolf-event-dawn = ☀️ **Day { $round }.** { $dead_count ->
    [0] A peaceful night: nobody died.
   *[other] Last night, **{ $dead }** died.
}
werewolf-event-out = { $role ->
    [none] {""}
   *[other] 🎭 { $seat } was: **{ $role }**.
}
werewolf-event-exiled = 🚪 **{ $seat }** is exiled.
werewolf-event-spared = 🃏 **{ $seat }** shows the Idiot's card and stays, with a voice but no vote.
werewolf-event-shot = 🔫 **{ $seat }** shoots **{ $target }**.
werewolf-event-exploded = 💥 **{ $seat }** is a wolf, and explodes{ $target ->
    [none] !
   *[other] , taking **{ $target }** along!
} The day ends.
werewolf-event-candidates = ⭐ Standing for sheriff: { $seats }. A candidate can withdraw under **My seat**.
werewolf-event-withdrew = ⭐ { $seat } withdraws.
werewolf-event-elected = ⭐ **{ $seat }** is sheriff.
werewolf-event-election-put-off = ⭐ The election is put off until tomorrow.
werewolf-event-badge-lost = ⭐ { $reason ->
    [no_candidates] Nobody stands,
    [no_voters] Everyone stood and nobody is left to vote,
    [no_votes] Nobody voted,
    [tie] Tied again,
    [exploded] The explosion takes the badge with it,
   *[other] Nobody can take the badge,
} so there is no sheriff.
werewolf-event-badge-passed = { $target ->
    [none] ⭐ { $seat } tears up the badge.
   *[other] ⭐ { $seat } passes the badge to **{ $target }**.
}
werewolf-ended-village = 🏆 **The village wins!**
werewolf-ended-wolves = 🏆 **The wolves win!**
werewolf-ended-draw = 🤝 **A draw:** the round limit is reached.

werewolf-news-checked = Night { $round }: { werewolf-event-checked }
werewolf-news-protected = Night { $round }: 🛡️ you protected { $target }.
werewolf-news-healed = Night { $round }: 🧪 you healed { $target }.
werewolf-news-poisoned = Night { $round }: ☠️ you poisoned { $target }.
werewolf-news-victim-shown = Night { $round }: { werewolf-event-victim-shown }
werewolf-news-blocking = Night { $round }: 🚫 you blocked { $target }.
werewolf-news-blocked = Night { $round }: 🚫 you were blocked.
werewolf-news-attack-cancelled = Night { $round }: 🚫 a wolf was blocked, so there was no attack.
werewolf-news-swapping = Night { $round }: 🔀 you chose to swap { $target } and { $other }.
werewolf-news-model-chosen = { werewolf-event-model-chosen }
werewolf-news-named = Night { $round }: { werewolf-event-named }
werewolf-news-attacked = Night { $round }: { werewolf-event-attacked }

werewolf-story-round = **Night { $round } and day { $round }**
werewolf-story-model-chosen = 👣 { $seat } took { $target } for a model.
werewolf-story-blocking = 🚫 { $seat } blocked { $target }.
werewolf-story-attack-cancelled = 🐺 The wolves could not attack.
werewolf-story-swapping = 🔀 { $seat } chose to swap { $target } and { $other }.
werewolf-story-side-changed = 🔄 { $seat } turned: { $role }.
werewolf-story-protected = 🛡️ { $seat } guarded { $target }.
werewolf-story-checked = 🔮 { $seat } checked { $target }: { $result ->
    [werewolf] a wolf.
   *[good] good.
}
werewolf-story-attacked = { $target ->
    [none] 🐺 The wolves attacked nobody.
   *[other] 🐺 The wolves attacked { $target }.
}
werewolf-story-healed = 🧪 { $seat } healed { $target }.
werewolf-story-poisoned = ☠️ { $seat } poisoned { $target }.
werewolf-story-dawn = { $dead_count ->
    [0] ☀️ Nobody died.
   *[other] ☀️ { $dead } died.
}
werewolf-story-elected = ⭐ { $seat } became sheriff.
werewolf-story-badge-passed = { $target ->
    [none] ⭐ { $seat } tore up the badge.
   *[other] ⭐ { $seat } passed the badge to { $target }.
}
werewolf-story-exploded = { $target ->
    [none] 💥 { $seat } exploded.
   *[other] 💥 { $seat } exploded and took { $target }.
}
werewolf-story-shot = 🔫 { $seat } shot { $target }.
werewolf-story-exiled = 🚪 { $seat } was exiled.
werewolf-story-spared = 🃏 { $seat } was voted out, and stayed as the Idiot.
werewolf-story-no-exile = 🤷 Nobody was exiled.

werewolf-statement-claim = My role: { $role }
werewolf-statement-check = I checked { $target }: { $value ->
    [werewolf] wolf
   *[good] good
}
werewolf-statement-back = I believe { $target } is the seer
werewolf-statement-save = I healed { $target }
werewolf-statement-poison = I poisoned { $target }
werewolf-statement-guard = I guarded { $target }
werewolf-statement-blocked = I was blocked last night
werewolf-statement-badge = I will check { $target }

werewolf-choice-duel = Duel { $target }
werewolf-event-duel = ⚔️ **{ $seat }** is the Knight, and duels **{ $target }**. { $won ->
    [yes] A wolf falls, and the day ends.
   *[no] That is no wolf, so the Knight dies. The day goes on.
}
werewolf-story-duel = ⚔️ { $seat } duelled { $target }, and { $won ->
    [yes] won.
   *[no] lost.
}
werewolf-reason-duels-cornered = I was about to be exiled, so I duelled { $target } ({ $percent }% a wolf).
werewolf-typed-power-duel = duel | duel @ | duel with @ | challenge @ | challenge @ to a duel
