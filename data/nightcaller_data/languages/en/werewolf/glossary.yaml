# Werewolf's jargon: a term's forms, in lower case, and what an AI seat says that it means.
claim | claiming: To claim is to say which role you have. It may be a lie.
cc | counterclaim | counter claim | counter-claim: A counterclaim, or cc, is claiming a role that someone else has claimed, so one of the two is lying.
fake claim | fakeclaim | fake claiming: A fake claim is claiming a role that you don't have, usually a wolf playing seer.
hard claim | hardclaim: A hard claim is stating your role outright.
soft claim | softclaim | softing: A soft claim is hinting at your role without saying it.
mass claim | massclaim: A mass claim is everyone stating their role at once.
check | peek: A check is the seer's nightly look at one player, which shows wolf or good.
green | green check | greened | gold water: A green check means a claimed seer says that player is good.
red | red check: A red check means a claimed seer says that player is a wolf.
clear | cleared: Cleared means reported good by a seer, which is only as solid as that seer.
confirmed: Confirmed means proven good beyond doubt.
silver water: Silver water is the player whom the witch saved.
bus | bussing | busing | bussed: Bussing is a wolf voting against a partner to look good.
distancing: Distancing is wolves arguing with each other so that they don't seem linked.
pocket | pocketing | buddying: Pocketing is a wolf being friendly to win a good player's trust.
deep wolf | deepwolf: A deep wolf is one whom everybody trusts.
lynch | exile | exiled: That's the day's vote putting someone out of the game.
mislynch | miselim: A mislynch is voting out a good player.
lylo | elo: LyLo means we must vote out a wolf today or lose.
mylo: MyLo means that voting out a good player today loses the game.
vt | vanilla: VT, or vanilla, is a plain villager with no power.
pr | power role | special role | god: A power role is a good player with an ability, like the seer.
town | townie: Town is the village, the good side.
scum | mafia: Scum or mafia is just another word for the wolves.
townread | town read: A townread is believing that someone is good.
scumread | scum read | wolf read: A scumread is believing that someone is a wolf.
inno: Inno is short for innocent, so not a wolf.
nk | night kill: The night kill is the wolves' attack.
pack: The pack is the wolves, who talk and attack together.
flip: A flip is a dead player's role being shown.
peaceful night: A peaceful night is one in which nobody died.
badge: The badge is the sheriff's, and is worth one and a half votes.
badge plan | badge flow: A badge plan is a seer saying whom they'll check next, so that passing the badge tells the result if they die.
wifom: WIFOM is the endless loop of “a wolf would never do that, unless that's why they did”.
poe | process of elimination: PoE is process of elimination, finding the wolves by clearing everyone else.
bait | baiting | reaction test: Baiting is saying something false on purpose to see how people react.
self knife | self attack: That's the wolves attacking one of their own, to draw the antidote and look good.
mercy: Mercy is the house rule that AI players kill no human on the first night.
n1 | d1: N1 is night one and D1 is day one.
side with | backing: Backing a seer means believing their claim over the rival's.
third party | third side | 3p | neutral: A third side plays for itself, and wins with neither the village nor the wolves.
lover | couple: The lovers are the two whom Cupid has linked. If one dies, so does the other.
mixed couple: A mixed couple is two lovers of different sides. They and Cupid win only as the last ones alive.
grief: To die of grief is to follow one's lover out of the game.
growl: A growl at dawn means that one of the bear's two nearest living neighbours looks a wolf.
enchanted: The enchanted are those whom the piper has picked. It does them no harm, but he wins once they are all who are left.
charm | charmed: The wolf beauty's charm takes that player with her if she dies that night or the next day.
sleeper: The sleeper is the dreamweaver's pick, who is safe that night but dies if picked twice running.
swap: A swap is the magician's. For one night, whatever is aimed at one of two players lands on the other.
model: A model is the player whom the wild child or the half-blood picks on the first night.
lone wolf: A lone wolf is one whom the pack doesn't know. It attacks only once the pack is dead.
roleblock | blocked: To be blocked is to lose the use of your power for one night.
