# Why a board or a house rule is refused.

refusal-unknown-board = I don't know the board “{ $board }”. Pick a named one, such as **auto** or **standard-9**, or list the roles: 2 wolves, seer, witch, 3 villagers.
refusal-unknown-role = I don't know the role “{ $word }”. List the roles like this: 2 wolves, seer, witch, 3 villagers.
refusal-misspelt-role = I don't know the role “{ $word }”. Did you mean **{ $role }**?
refusal-stray-count = I can't tell which role “{ $word }” counts. Put each number next to its role: 2 wolves, seer, 3 villagers.
refusal-huge-count = That number is far more than a table seats.
refusal-board-too-long = That is too long for a board. Keep it within { $most } characters.
refusal-seats-total = That board says { $said } players, but its roles add up to { $count }.
refusal-specials-total = That board says { $said } special roles, but names { $count }. Name each one, such as seer, witch, hunter.
refusal-table-size = This game takes { $least } to { $most } players, not { $count }.
refusal-board-size = That board is for { $needed } players, and this table has { $count }.
refusal-one-a-board = A board can have only one { $role }.
refusal-no-wolf = A board needs at least one wolf.
refusal-already-decided = The wolves would have won before the first night. Use fewer wolves or more good roles.
refusal-unknown-option = There is no house rule “{ $name }”. There are: { $known }.
refusal-bad-option = The house rule { $name } cannot be “{ $value }”. It can be: { $known }.

# A board that may be played, but is lopsided.

werewolf-lopsided-wolves = ⚠️ This board is lopsided: the wolves will win most games. Try fewer wolves, more special roles, or another victory rule.
werewolf-lopsided-village = ⚠️ This board is lopsided: the village will win most games. Try another wolf, or fewer special roles.
