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
