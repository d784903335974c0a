# Moves that are typed instead of clicked. Phrases are parted by |, @ stands for a seat,
# and (self) marks a phrase that aims at the typist.
# A choice's own label can always be typed, and every language's phrases work at every table.
move-not-here = 🤫 That was not counted: such a move is secret, so the table's chat cannot take it. Choose here or under **My seat**, or DM it to me.
move-unclear = 🤔 That was not counted: I cannot tell which of your choices you mean. Choose here or under **My seat**, or type the move alone.
move-not-now = 🤔 That was not counted: it is not open to you now, or you have already answered. **My seat** shows what you can do.

# What may stand before and after a move, what starts its reason, and what makes it a question.
move-before = i | i'll | i will | i'm | i am | i want to | i wanna | i'd like to | i choose to | going to | gonna | ok | okay | alright | fine | yes | yeah | actually | so | then | please | just | tonight | no wait | oops
move-after = please | pls | plz | now | tonight | today | then | instead | thanks | too | this round | this time
move-reason = because
move-question = ?
move-and = and | with | to | & | + | ,
move-me = me
move-myself = myself | self

typed-pass = pass | skip | nobody | no one
typed-done = done | pass | skip | finished | that's all | that's it | end turn | end my turn
typed-talk-done = ready | rdy | ready for the vote
typed-vote = vote | vote @ | vote for @ | vote out @ | vote @ out | voting @ | voting for @ | my vote is @ | my vote is for @ | my vote is on @ | my vote goes to @ | change my vote to @ | change vote to @ | switch to @ | pick @ | choose @
typed-exile-vote = exile @ | lynch @ | eliminate @ | vote to exile @
typed-exile-pass = abstaining | no vote | not voting | vote nobody | vote no one | vote for nobody | vote for no one | skip vote | vote skip

werewolf-typed-suspect = suspect @ | sus @ | pick @ | choose @
werewolf-typed-suspect-pass = suspect nobody | suspect no one | no idea
werewolf-typed-attack = kill | attack | kill @ | killing @ | attacking @ | eat @ | bite @ | target @ | pick @ | choose @
werewolf-typed-attack-pass = no kill | no attack | kill nobody | kill no one | attack no one
werewolf-typed-check = check | checking @ | inspect @ | investigate @ | see @ | scan @ | peek @ | pick @ | choose @
werewolf-typed-check-pass = no check | check no one
werewolf-typed-block = blocking @ | roleblock @ | rb @ | scare @ | frighten @ | pick @ | choose @
werewolf-typed-block-pass = no block | block no one
werewolf-typed-swap = switch @ | with @ | swap with @ | pick @ | choose @
werewolf-typed-swap-pass = no swap | swap no one
werewolf-typed-model = model @ | take @ | my model is @ | @ is my model | pick @ | choose @
werewolf-typed-protect = protect | guard | guard @ | guarding @ | protecting @ | save @ | shield @ | pick @ | choose @
werewolf-typed-protect-pass = no guard | guard nobody | guard no one | protect no one
werewolf-typed-heal = self save (self) | self heal (self) | heal | save | save @ | rescue @ | revive @ | antidote | antidote @ | use antidote | use the antidote | use antidote on @ | use the antidote on @ | heal him | heal her | heal them | save him | save her | save them
werewolf-typed-poison = poisoning @ | kill @ | use poison on @ | use the poison on @
werewolf-typed-potion-pass = no potion | no potions | nothing | do nothing | use nothing | keep my potions
# These answer only half of her question, so they are no choice, and earn a hint.
werewolf-typed-half-a-potion = poison | use poison | no heal | no save | no poison | don't save | don't heal
werewolf-typed-shoot = shoot | shooting @ | fire at @ | kill @ | take @ | take @ with me | pick @ | choose @
werewolf-typed-shot-pass = hold fire | hold my fire | no shot | don't shoot | won't shoot | shoot nobody | shoot no one
werewolf-typed-stand = stand | standing | run | running | run for sheriff | running for sheriff | standing for sheriff
werewolf-typed-candidacy-pass = staying out | not standing | not running | won't stand | won't run | not running for sheriff
werewolf-typed-sheriff-vote = elect @ | vote @ for sheriff | @ for sheriff | badge to @
werewolf-typed-sheriff-pass = abstaining | no vote | not voting | vote nobody | vote no one | vote for nobody | vote for no one
werewolf-typed-up = up | upward | upwards | go up | ascending | clockwise
werewolf-typed-down = down | downward | downwards | go down | descending | counterclockwise | counter clockwise | anticlockwise
werewolf-typed-badge = pass | pass it | pass the badge | badge @ | badge to @ | badge goes to @ | pass to @ | pass badge to @ | pass it to @ | give badge to @ | give the badge to @ | give it to @ | give @ the badge
werewolf-typed-badge-pass = tear | tear it | tear it up | tear badge | tear the badge | tear up badge | destroy badge | destroy the badge
werewolf-typed-power-withdraw = withdraw | withdrawing | drop out | dropping out | step down | stand down | withdraw from the election
werewolf-typed-power-explode = explode | exploding | self destruct | blow up | explode @ | explode on @ | explode and take @ | explode and take @ with me | explode and kill @
