# Who is at a table: kicking a player, and the ping for the next lobby.
command-kick = kick | Remove a player; in a game, an AI takes their seat (host or admin)
command-option-who = who | The player to remove
kicked-from-lobby = 👋 **{ $name }** has been removed from the lobby.
seat-kicked = 🤖 **{ $seat }** has been removed from the game, and an AI takes the seat.
seat-barred = 👋 The player of **{ $seat }** has been removed from the game.
refusal-kicked = You have been removed from this table. You can join the next one.
refusal-kick-self = To go yourself, use `/{ $game } leave`.
refusal-kick-stranger = They are not at this table.

command-notify = notify | Get one ping when the next lobby opens in this channel, or call it off
notify-on = 🔔 I will ping you once, when the next { $title } lobby opens in this channel within { $days } days. `/{ $game } notify` again calls it off.
notify-off = 🔕 Called off: I will not ping you.
notify-lobby-open = 🔔 You asked for one ping: a { $title } lobby is open. Press **Join** above.
