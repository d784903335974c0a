# Why an AI seat acted, for the powers and goals that only some boards have.

werewolf-reason-stops-menace = { $target } might have been playing for themselves, and had to be stopped: { $percent }% by my count.
werewolf-reason-explodes-to-block = I was going to be exiled, so I made sure that no power could act that night.
werewolf-reason-saves-lover = I could not afford to lose { $target }.
werewolf-reason-spares-lover = The only seats left to choose were ones that I needed alive.
werewolf-reason-nobody-to-die-for = I saw nobody whom the village needed more than me.
werewolf-reason-seeks-friend-or-power = I knew least about { $target }, who might be a partner or a power.
werewolf-reason-hides-from-pack = The pack did not know me, so I guarded myself against it.
werewolf-reason-dreams-again = { $target } was { $percent }% to be a wolf, so I chose them a second night, for good.
werewolf-reason-dreams-of-foe = I suspected { $target } ({ $percent }%). A second dream would kill them, and so would my death.
werewolf-reason-charms-next-victim = If I fell, { $target } was the seat that the village could least spare, after tonight's victim.
werewolf-reason-reveals-as-proof = My card would settle what my word could not.
werewolf-reason-reveals-for-votes = So few were left that my second vote was worth the risk.
werewolf-reason-trusts-model = I win with { $other }, so I took them for good, and then { $target } was the one to vote for.
werewolf-reason-sides-with-model = My model, { $other }, looked like a wolf, so I voted as a wolf would: for { $target }.
werewolf-reason-enchants-survivor = { $target } seemed safe from both the vote and the wolves, so the tune would not be wasted.
werewolf-reason-thins-the-pack = The wolves were close to a majority, and { $target } was { $percent }% to be one.
werewolf-reason-kills-the-trusted = The table suspected { $target } at only { $percent }%, and would never exile them in my place.
