# The boards: what each is called, and a line on what makes it fun (at most 100 characters, for a menu).
werewolf-pitch-auto = The classic roles, in a mix that suits your table.
board-name-surprise = surprise
werewolf-pitch-surprise = A new balanced mix every game, drawn from all the roles.
board-name-starter-4 = starter-4
werewolf-pitch-starter-4 = One wolf, one seer, five minutes. Learn the game here.
board-name-classic-6 = classic-6
werewolf-pitch-classic-6 = Short and sharp: one wrong vote can lose it.
board-name-standard-9 = standard-9
werewolf-pitch-standard-9 = The board that everyone knows: who is the real seer?
board-name-guard-9 = guard-9
werewolf-pitch-guard-9 = Guard and wolves try to outguess each other every night.
board-name-standard-12 = standard-12
werewolf-pitch-standard-12 = The tournament game, with a sheriff and speeches in turn.
board-name-wolf-king-12 = wolf-king-12
werewolf-pitch-wolf-king-12 = Both sides have a gun, so a shot proves nothing.
board-name-white-wolf-12 = white-wolf-12
werewolf-pitch-white-wolf-12 = Knight and white wolf king race to strike first by day.
board-name-doctor-7 = doctor-7
werewolf-pitch-doctor-7 = Mafia's small classic: the seer can speak up while the doctor stays hidden.
board-name-arena-8 = arena-8
werewolf-pitch-arena-8 = The plain board of AI tournaments, with room for one mistake.
board-name-vigilante-10 = vigilante-10
werewolf-pitch-vigilante-10 = No checks at all: only your reads, and one gun that can backfire.
board-name-masons-13 = masons-13
werewolf-pitch-masons-13 = No village powers: three friends who trust each other against three wolves.
board-name-party-13 = party-13
werewolf-pitch-party-13 = Nobody is what they seem: a lycan, a cursed, a minion and a jester.
board-name-salem-15 = salem-15
werewolf-pitch-salem-15 = Bloody nights: wolves, a serial killer and a vigilante all strike.
board-name-cupid-12 = cupid-12
werewolf-pitch-cupid-12 = Two lovers live and die together, and may have to betray both sides.
board-name-wolf-beauty-12 = wolf-beauty-12
werewolf-pitch-wolf-beauty-12 = Exile the beauty and she takes someone along. Only the knight gets her cleanly.
board-name-gargoyle-12 = gargoyle-12
werewolf-pitch-gargoyle-12 = A lone wolf reads every card, and the gravekeeper audits every exile.
board-name-nightmare-12 = nightmare-12
werewolf-pitch-nightmare-12 = Any power may fail tonight, so every excuse might be true.
board-name-blood-moon-12 = blood-moon-12
werewolf-pitch-blood-moon-12 = The demon hunter bets his life, and the last wolf gets one more bite.
board-name-dreamweaver-12 = dreamweaver-12
werewolf-pitch-dreamweaver-12 = One dream shields, two dreams kill.
board-name-magician-12 = magician-12
werewolf-pitch-magician-12 = A good swap turns the wolves' attack on one of their own.
board-name-mech-wolf-12 = mech-wolf-12
werewolf-pitch-mech-wolf-12 = The psychic sees exact roles, but one wolf has stolen a face and a power.
board-name-ghost-rider-12 = ghost-rider-12
werewolf-pitch-ghost-rider-12 = Checking or poisoning the wrong wolf is fatal.
board-name-crow-12 = crow-12
werewolf-pitch-crow-12 = One wolf checks as good, and the crow tips close votes.
board-name-wild-child-12 = wild-child-12
werewolf-pitch-wild-child-12 = Three wolves, until the wrong death makes a fourth.
board-name-bear-12 = bear-12
werewolf-pitch-bear-12 = No seer: everyone hears the growl, and claims to be the bear.
board-name-half-blood-12 = half-blood-12
werewolf-pitch-half-blood-12 = One villager has to work out which side he is on.
board-name-silencer-12 = silencer-12
werewolf-pitch-silencer-12 = Each day one player has to argue with their vote alone.
board-name-piper-12 = piper-12
werewolf-pitch-piper-12 = Village and wolves race each other, and a tune that spreads every night.

board-any-size-surprise = surprise: a new balanced mix of roles, for any number of players
menu-boards = Play another board: { $sizes ->
    [small] up to { $count } seats
   *[large] { $count } seats and more
}
boards-title = 🎴 **Boards.** Name one when you start a game, or list roles of your own: 2 wolves, seer, cupid, 4 villagers.
boards-any-size = **Any number of seats**
boards-size = **{ $count } seats**
boards-row = • **{ $board }**{ $pitch ->
    [none] {""}
   *[other] {" "}· { $pitch }
}
boards-row-roles = -# { $roles }
command-boards = boards | See the boards by size, and what makes each fun

werewolf-estimate = ⚖️ Estimated wins: village { $village }%, wolves { $wolves }%{ $others ->
    [0] {""}
   *[other] , a third side { $others }%
}. That is a rough guess, from games between AI players.
werewolf-role-note = -# 📖 { $text }
werewolf-further-roles = 🎭 **More roles:** { $roles }. Name one to read about it.
