# A line for a newcomer, at the first moment of each kind: tip-<prompt>, or else tip-<form of the stage>.
tip = -# 🔰 { $text }
tip-welcome = First game? I give one tip at each new kind of moment. Keep your card to yourself; `/{ $game } rules` explains the rest.
solo-tip-welcome = First game? I give one tip at each new kind of moment. `/{ $game } rules` has the rules, and `/{ $game } pause` stops the clock.
tip-secret = Pick from the menu, or DM me the player's number. Nobody is told that you were asked this.
solo-tip-secret = Pick from the menu, or type the player's number. Nobody is told that you were asked this.
tip-open = The table is waiting for your choice: press a button under my latest message in the game's channel.
solo-tip-open = This choice is made in the open: the whole table will see it.
tip-turn = You have the floor in the game's channel. Say whom you trust or suspect and why, then press Done.
solo-tip-turn = You have the floor. Say whom you trust or suspect and why, then press Done.
tip-ballot = The vote is open in the game's channel. Pick a player from the menu there; miss two votes in a row, and an AI takes your seat.
solo-tip-ballot = Everyone's vote is shown afterwards, and the others will judge you by yours.

werewolf-tip-talk = Talk in the game's channel, in plain words: “I suspect 4”, or “2, why?”. AI players (🤖) answer. You may claim any role, and so may they.
solo-werewolf-tip-talk = Use plain words: “I suspect 4”, or “2, why?”, and they will answer. You may claim any role, and so may they.
werewolf-tip-suspect = Everyone is asked something at night, so that nobody can tell who has a power. Any answer will do.
werewolf-tip-attack = Pick from the menu. If you have a pack, agree on one victim with them. By day, act like a villager.
werewolf-tip-check = Only you learn the result. Tell the table by day when it is worth it: the wolves will then hunt you.
werewolf-tip-potion = Each potion works once in the whole game, so you may keep it for later.
werewolf-tip-shot = Shoot only someone whom you take for an enemy: holding your fire beats hitting a friend.
werewolf-tip-candidacy = Stand for sheriff if you have something to tell the table. If in doubt, press Stay out, and you get a vote.
werewolf-tip-sheriff = This vote elects a leader and exiles nobody. Pick the candidate whom you believe most.

undercover-tip-clue = Your turn: press Give my clue in the game's channel. Say something true of your word that would fit a similar word too.
solo-undercover-tip-clue = Say something true of your word that would fit a similar word too: you may be the odd one out.
undercover-tip-talk = Talk in the game's channel: say whose clue does not fit your word. If most clues seem off, the odd word is probably yours.
solo-undercover-tip-talk = Say whose clue does not fit your word. If most clues seem off, the odd word is probably yours.
undercover-tip-guess = Think which word all the clues had in common. Guess right, and you win alone.
