# Why an AI seat acted, in its own words. They are shown after the game.

werewolf-reason-by-lot = I chose at random.
werewolf-reason-by-score = I went by my tally of suspicion, which gave { $target }.
werewolf-reason-by-habit = I did the usual thing.
werewolf-reason-no-choice = There was nobody worth choosing.
werewolf-reason-nothing-to-go-on = I had nothing to go on yet.
werewolf-reason-most-suspect = { $target } was my first suspect, at { $percent }%.
werewolf-reason-keeps-word = I had come to prefer { $other }, but I had called for { $target } ({ $percent }%) and kept my word.
werewolf-reason-joins-vote = I suspected { $other } a little more, but the vote on { $target } ({ $percent }%) could carry.
werewolf-reason-spares-power = { $other } might really be the { $role }, so { $target } ({ $percent }%) was the safer exile.
werewolf-reason-last-chance = It was our last chance, so I took the best one: { $target }, at { $percent }%.
werewolf-reason-too-unsure = My first suspect, { $target }, was only at { $percent }%: too likely to be one of ours.
werewolf-reason-most-trusted = I trusted { $target } most: { $percent }% to be a wolf.
werewolf-reason-was-asked = I was asked at the table to choose { $target }, and agreed.
werewolf-reason-teaches-most = I was in doubt about { $target } ({ $percent }%), so that check would teach the most.
werewolf-reason-saves-self = The victim was me.
werewolf-reason-likely-good = { $target } was worth the antidote: only { $percent }% to be a wolf.
werewolf-reason-keeps-antidote = I kept the antidote for a seat that I could trust: the pack might have attacked { $target } to draw it.
werewolf-reason-keeps-potions = I had no good use for a potion tonight.
werewolf-reason-leaves-night-to-witch = The witch usually heals on the first night, and a seat that we both help dies.
werewolf-reason-likeliest-victim = If I were a wolf, I would have gone for { $target }.

werewolf-reason-wants-badge = With the badge, a seer can tell one more check by dying.
werewolf-reason-wants-floor = I stood in order to be heard early.
werewolf-reason-keeps-vote = I would rather have a vote in the election.
werewolf-reason-badge-is-for-seer = A seer was standing, and had more use for the badge.
werewolf-reason-best-sheriff = The badge would do most good with { $target }: { $percent }% to be a wolf.
werewolf-reason-suspects-speak-first = That way round, my suspects had to speak first.
werewolf-reason-keeps-badge-plan = I had told the table that I would check { $target }.
werewolf-reason-badge-tells-check = I had just found { $target } good, and the badge was my way to say so.
werewolf-reason-no-heir = I trusted nobody enough to give them the badge.

werewolf-reason-follows-partner = I went along with { $other }.
werewolf-reason-keeps-plan = That was the plan that I had agreed with { $other }.
werewolf-reason-mercy = Only humans were left to attack, and they are spared on the first night.
werewolf-reason-draws-antidote = We attacked one of our own, { $target }, to draw the antidote and win the witch's trust.
werewolf-reason-feigns-antidote = We attacked nobody, so that the table would think the antidote gone.
werewolf-reason-first-victim = We knew nothing yet, and { $target } was as good a start as any.
werewolf-reason-hunts-power = I made { $target } { $percent }% to be the { $role }.
werewolf-reason-hurts-village-most = Losing { $target } would hurt the village most; it suspected them at { $percent }%.
werewolf-reason-keeps-cover = A good player in my seat could vote for { $target }, whom the village suspected at { $percent }%.
werewolf-reason-pack-can-carry = My partner called for { $target }, and with the pack's votes it could carry.
werewolf-reason-pack-goes-for-win = Exiling { $target } would all but win us the game, so there was no more need to hide.
werewolf-reason-partner-is-doomed = The village suspected { $target } at { $percent }%. Voting against my partner kept my cover.
werewolf-reason-backs-partner = I wanted the badge with my partner, { $target }.
werewolf-reason-votes-like-villager = I voted as a villager would have.
werewolf-reason-denies-badge = A badge from me would have helped the village, or marked a partner.
werewolf-reason-explodes-for-badge = I was found out anyway, and could keep the badge from the seer.
werewolf-reason-explodes-for-silence = I was going to be exiled, so I ended the day before { $target } could report.
werewolf-reason-explodes-with-prey = I was going to be exiled, so I took { $target } with me.
werewolf-reason-explodes-for-win = Taking { $target } with me would decide the game.
werewolf-reason-joins-pack-unseen = The pack did not know me, but { $other } had called for { $target }, and that exile would all but win.

werewolf-reason-blocks-blind = I knew nothing yet, and { $target } was likelier to have a night power than to cost us the attack.
werewolf-reason-block-too-risky = Any block was likelier to hinder my own side than the other.
werewolf-reason-keeps-swap = Each seat can be swapped only once, and I had no good pair yet.
werewolf-reason-swaps-away-from = I expected something to be aimed at { $target } tonight.
werewolf-reason-swaps-onto-foe = What was meant for { $other } had better land on { $target }.

werewolf-reason-avoids-exile-seeker = { $other } looked worse, but might have wanted to be exiled, so I chose { $target } ({ $percent }%).
werewolf-reason-denies-exile = I made { $target } { $percent }% to win by being exiled, and had nobody better to vote for.
werewolf-reason-kills-exile-seeker = I made { $target } { $percent }% to win by being exiled. Any other death would end that.
werewolf-reason-courts-suspicion = A vote for { $target } would make me look like a wolf. The village suspected me at { $percent }%.
werewolf-reason-tips-own-exile = My exile was within reach, so I added my own vote.
werewolf-reason-sides-oddly = I sided as a clumsy wolf would have.

werewolf-reason-model-choice = The model made this choice.
