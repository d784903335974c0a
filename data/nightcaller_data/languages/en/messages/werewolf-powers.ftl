# The abilities beyond the classic ones: prompts, choices, typed moves (as in moves.ftl) and what is told.

werewolf-prompt-stab = 🔪 **Night { $round }.** Whom do you stab? If you do not answer, you stab nobody.
werewolf-choice-stab = Stab { $target }
werewolf-choice-stab-pass = Stab nobody
werewolf-typed-stab = stabbing @ | kill @ | knife @ | murder @ | attack @ | pick @ | choose @
werewolf-typed-stab-pass = no stab | no kill | stab no one | kill nobody | kill no one
werewolf-news-stabbed = Night { $round }: 🔪 you stabbed { $target }.
werewolf-story-stabbed = 🔪 { $seat } stabbed { $target }.

werewolf-prompt-fire = 🔫 **Night { $round }.** Do you fire at someone? If it is a villager of any kind, you die too. If you do not answer, you hold your fire.
werewolf-choice-fire = Fire at { $target }
werewolf-choice-fire-pass = Hold your fire
werewolf-typed-fire = shoot @ | shooting @ | fire @ | kill @ | vig @ | pick @ | choose @
werewolf-typed-fire-pass = hold fire | hold my fire | no shot | don't shoot | shoot nobody | shoot no one
werewolf-news-fired = Night { $round }: 🔫 you fired at { $target }.
werewolf-story-fired = 🔫 { $seat } fired at { $target }.

werewolf-prompt-hunt = 🏹 **Night { $round }.** Do you hunt someone? A wolf dies; on anyone else, you die instead. If you do not answer, you hunt nobody.
werewolf-choice-hunt = Hunt { $target }
werewolf-choice-hunt-pass = Hunt nobody
werewolf-typed-hunt = hunting @ | kill @ | shoot @ | pick @ | choose @
werewolf-typed-hunt-pass = no hunt | don't hunt | hunt no one
werewolf-news-hunted = Night { $round }: 🏹 you hunted { $target }.
werewolf-story-hunted = 🏹 { $seat } hunted { $target }.

werewolf-prompt-treat = 🩺 **Night { $round }.** Whom do you watch over? No attack, stab or bullet kills them tonight. If you do not answer, you protect nobody.
werewolf-choice-treat = Protect { $target }
werewolf-choice-treat-pass = Protect nobody
werewolf-typed-treat = treat @ | heal @ | save @ | guard @ | protecting @ | doc @ | watch over @ | pick @ | choose @
werewolf-typed-treat-pass = protect no one | heal nobody | save nobody
werewolf-news-treated = Night { $round }: 🩺 you watched over { $target }.
werewolf-story-treated = 🩺 { $seat } watched over { $target }.

werewolf-prompt-shield = 💂 **Night { $round }.** Whom do you shield? If they are struck tonight, you die in their place. If you do not answer, you shield nobody.
werewolf-choice-shield = Shield { $target }
werewolf-choice-shield-pass = Shield nobody
werewolf-typed-shield = shielding @ | protect @ | guard @ | cover @ | save @ | pick @ | choose @
werewolf-typed-shield-pass = no shield | shield no one | protect nobody | guard nobody
werewolf-news-shielded = Night { $round }: 💂 you shielded { $target }.
werewolf-story-shielded = 💂 { $seat } shielded { $target }.

werewolf-prompt-charm = 💋 **Night { $round }.** Whom do you charm? If you die tonight or tomorrow, they die with you. If you do not answer, you charm nobody.
werewolf-choice-charm = Charm { $target }
werewolf-choice-charm-pass = Charm nobody
werewolf-typed-charm = charming @ | seduce @ | kiss @ | pick @ | choose @
werewolf-typed-charm-pass = no charm | charm no one
werewolf-news-charmed = Night { $round }: 💋 you charmed { $target }.
werewolf-story-charmed = 💋 { $seat } charmed { $target }.

werewolf-prompt-dream = 💤 **Night { $round }.** Whom do you put to sleep? They are safe tonight, unless you die.{ $last ->
    [none] {""}
   *[other] {" "}A second night running kills **{ $last }**.
} If you do not answer, nobody dreams.
werewolf-choice-dream = Put { $target } to sleep
werewolf-choice-dream-pass = Put nobody to sleep
werewolf-typed-dream = dream @ | dream of @ | sleep @ | protect @ | pick @ | choose @
werewolf-typed-dream-pass = no dream | dream nobody | dream no one
werewolf-news-dreamt = Night { $round }: 💤 you put { $target } to sleep.
werewolf-story-dreamt = 💤 { $seat } put { $target } to sleep.

werewolf-prompt-link = 💘 **Night { $round }.** Which two fall in love? Pick the first; you may be one of them. If you do not answer, the lot decides.
werewolf-prompt-link-with = 💘 Who falls in love with **{ $other }**? If you do not answer, the lot decides.
werewolf-choice-link = Link { $target }
werewolf-typed-link = pair @ | match @ | with @ | and @ | link with @ | pick @ | choose @
werewolf-event-linked = 💘 **{ $target }** and **{ $other }** are in love.
werewolf-news-linked = { werewolf-event-linked }
werewolf-story-linked = 💘 { $seat } made { $target } and { $other } fall in love.
werewolf-event-in-love = 💘 You are in love with **{ $lover }**, who knows it too. If one of you dies, so does the other. You are not told their role: if you are on different sides, you win only together, as the last ones alive beside Cupid.
werewolf-news-in-love = { werewolf-event-in-love }
werewolf-event-followed = { $cause ->
    [grief] 💔 **{ $seat }** loved { $after }, and dies of grief.
   *[charm] 💋 **{ $seat }** was charmed by { $after }, and dies too.
}
werewolf-story-followed = { $cause ->
    [grief] 💔 { $seat } died of grief for { $after }.
   *[charm] 💋 { $seat } was charmed, and died with { $after }.
}

werewolf-card-fellows = 🤝 Also dealt { $role }: **{ $fellows }**. They know you too, but you have no private chat.

werewolf-prompt-inspect = 👁️ **Night { $round }.** Whose role do you want to know? If you do not answer, you inspect nobody.
werewolf-choice-inspect = Inspect { $target }
werewolf-choice-inspect-pass = Inspect nobody
werewolf-typed-inspect = inspecting @ | check @ | investigate @ | see @ | read @ | peek @ | pick @ | choose @
werewolf-typed-inspect-pass = no check | check nobody | check no one | inspect no one
werewolf-event-inspected = 👁️ The role of **{ $target }**: **{ $role }**.
werewolf-news-inspected = Night { $round }: { werewolf-event-inspected }
werewolf-story-inspected = 👁️ { $seat } inspected { $target }: { $role }.

werewolf-event-grave-read = 🪦 **{ $target }**, exiled today, was { $result ->
    [werewolf] **a wolf**.
   *[good] **good**.
}
werewolf-news-grave-read = Night { $round }: 🪦 the exiled { $target } was { $result ->
    [werewolf] **a wolf**.
   *[good] **good**.
}
werewolf-story-grave-read = 🪦 { $seat } read the grave of { $target }: { $result ->
    [werewolf] a wolf.
   *[good] good.
}

werewolf-event-bear-heard = { $growled ->
    [yes] 🐻 **The Bear growls:** it smells a wolf in a seat next to its own.
   *[no] 🐻 No growl is heard.
}
werewolf-story-bear-heard = { $growled ->
    [yes] 🐻 The Bear growled.
   *[no] {""}
}

werewolf-prompt-learn = ⚙️ **Night { $round }.** Whose role do you learn? This is your only chance. If you do not answer, you learn nothing.
werewolf-choice-learn = Learn from { $target }
werewolf-choice-learn-pass = Learn nothing
werewolf-typed-learn = learn @ | copy @ | mimic @ | study @ | pick @ | choose @
werewolf-typed-learn-pass = learn nobody | copy nobody | copy no one
werewolf-event-learnt = ⚙️ The role of **{ $target }**: **{ $role }**. From now on, checks and inspections show you as that.
werewolf-news-learnt = { werewolf-event-learnt }
werewolf-story-learnt = ⚙️ { $seat } learnt from { $target }: { $role }.

werewolf-prompt-maul = 🐾 The Wolf Cub is dead, so tonight the pack attacks twice. Who is the second? If you do not answer, you have no say.
werewolf-choice-maul = Also attack { $target }
werewolf-choice-maul-pass = No second attack
werewolf-typed-maul = attack @ | kill @ | eat @ | bite @ | maul @ | and @ | also @ | also kill @ | pick @ | choose @
werewolf-typed-maul-pass = no kill | no attack | attack nobody | kill nobody | nobody else | no one else
werewolf-event-named-second = { $target ->
    [none] 🐾 { $seat } wants no second attack.
   *[other] 🐾 { $seat } wants to attack **{ $target }** as well.
}
werewolf-event-mauled = { $target ->
    [none] 🐾 The pack makes no second attack.
   *[other] 🐾 The pack also attacks **{ $target }**.
}
werewolf-news-named-second = Night { $round }: { werewolf-event-named-second }
werewolf-news-mauled = Night { $round }: { werewolf-event-mauled }
werewolf-story-mauled = { $target ->
    [none] {""}
   *[other] 🐾 To avenge the cub, they also attacked { $target }.
}

werewolf-event-village-blocked = 🌑 { $seat } was the **Blood Moon Apostle**. Tonight, no power of the village works.
werewolf-story-village-blocked = 🌑 The blood moon blocked the whole village for a night.
werewolf-event-lingers = 🌑 { $seat } is the **Blood Moon Apostle**, and the last wolf. He has one more night to attack, and dies at dawn.
werewolf-story-lingers = 🌑 As the last wolf, { $seat } got one more night.

werewolf-prompt-mark = 🪶 **Night { $round }.** Whom do you mark? They start tomorrow's ballot with one vote against them. If you do not answer, you mark nobody.
werewolf-choice-mark = Mark { $target }
werewolf-choice-mark-pass = Mark nobody
werewolf-typed-mark = marking @ | curse @ | pick @ | choose @
werewolf-typed-mark-pass = no mark | mark no one | curse nobody
werewolf-news-marked = Night { $round }: 🪶 you marked { $target }.
werewolf-story-marked = 🪶 { $seat } marked { $target }.
werewolf-tally-mark = 🪶 the Crow's mark

werewolf-choice-reveal = Reveal yourself
werewolf-typed-power-reveal = reveal | reveal myself | reveal as mayor | reveal as the mayor | show my card
werewolf-event-revealed = 🎩 **{ $seat }** shows the Mayor's card. From now on their vote counts { $votes }.
werewolf-story-revealed = 🎩 { $seat } showed the Mayor's card.
tally-weighted = { $seat } (×{ $votes })

werewolf-prompt-enchant = 🎶 **Night { $round }.** Whom do you enchant? Pick one, and then perhaps a second. If you do not answer, you enchant nobody.
werewolf-choice-enchant = Enchant { $target }
werewolf-choice-enchant-pass = Enchant nobody
werewolf-typed-enchant = enchanting @ | charm @ | play to @ | and @ | pick @ | choose @
werewolf-typed-enchant-pass = enchant no one | charm nobody | charm no one
werewolf-news-enchanting = Night { $round }: 🎶 you played to { $target }.
werewolf-story-enchanting = 🎶 { $seat } played to { $target }.
werewolf-prompt-enchant-more = 🎶 Whom do you enchant besides **{ $other }**? If you do not answer, nobody else.
werewolf-choice-enchant-more-pass = Nobody else
werewolf-event-enchanted = 🎶 Under the Piper's spell: **{ $seats }**. The enchanted keep their roles and sides, but once everyone else alive is enchanted, the Piper wins.
werewolf-news-enchanted = Day { $round }: 🎶 enchanted: { $seats }.

werewolf-prompt-follow = 🌆 **Night { $round }.** Whom do you take for your model? You win if they win, and are not told their side. If you do not answer, the lot decides.
werewolf-choice-follow = Follow { $target }
werewolf-typed-follow = model @ | take @ | my model is @ | @ is my model | pick @ | choose @
werewolf-event-following = 👣 Your model is **{ $target }**. You win if they do.
werewolf-news-following = { werewolf-event-following }
werewolf-story-following = 👣 { $seat } chose to win or lose with { $target }.

werewolf-side-lovers = Lovers
werewolf-mixed-couple = 💘 **{ $target }** and **{ $other }** were lovers from different sides. That made { $own ->
    [yes] them
   *[no] them and their Cupid, **{ $seat }**,
} a side of their own, which wins with neither the village nor the wolves.
werewolf-ended-lovers = 💘 **Love wins!** The lovers have outlived everyone who stood between them. The winners: { $seats }.

werewolf-prompt-silence = 🤐 **Night { $round }.** Whom do you silence? They cannot speak tomorrow, but still vote. If you do not answer, you silence nobody.
werewolf-choice-silence = Silence { $target }
werewolf-choice-silence-pass = Silence nobody
werewolf-typed-silence = silencing @ | mute @ | gag @ | hush @ | pick @ | choose @
werewolf-typed-silence-pass = no silence | silence no one | mute nobody
werewolf-news-silencing = Night { $round }: 🤐 you silenced { $target }.
werewolf-story-silencing = 🤐 { $seat } silenced { $target }.
werewolf-event-silenced = 🤐 **{ $seat }** is silenced, and cannot speak today. They still vote.
refusal-silenced = 🤐 You are silenced, so the table cannot hear you today. You still vote.

werewolf-borrowed = { $power ->
    [check] From the second night, you may check a player as the Seer does.
    [inspect] From the second night, you may learn a player's exact role.
    [protect] From the second night, you may protect a player as the Guard does.
    [poison] From the second night, you have one poison.
    [shoot] From the second night, you may shoot when you die, as the Hunter does.
   *[none] That role has no power that you can borrow.
}

werewolf-story-died = { $fate ->
    [grief] 💔 { $seat } died of grief.
    [charm] 💋 { $seat } was charmed, and died with the Wolf Beauty.
    [dream] 💤 { $seat } never woke from the dream.
    [sacrifice] 💂 { $seat } took a blow that was meant for another.
    [backlash] 💢 { $seat } picked the wrong target, and died of it.
   *[none] {""}
}
werewolf-replay-mark = 🪶 one vote against { $target } from the Crow
werewolf-replay-event-in-love = {""}
werewolf-replay-event-enchanted = 🎶 Enchanted so far: { $seats }.

werewolf-prompt-attack-lone = 🌙 **Night { $round }.** No wolf of the pack is alive, so the attack falls to you. Whom do you attack? If you do not answer, you have no say.
