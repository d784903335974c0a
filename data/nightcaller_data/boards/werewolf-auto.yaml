# The board that `auto` deals at each size. After a change, run benchmarks/balance.py.
# Against two wolves the seer gets little help: with a witch, guard or hunter, AI villages win 57 to 70%.
# Large tables need many powers, or wolves who hide among the villagers win by finding a few at night.
4: {roles: {werewolf: 1, seer: 1, villager: 2}}
5: {roles: {werewolf: 1, seer: 1, villager: 3}}
6: {roles: {werewolf: 2, seer: 1, villager: 3}}
7: {roles: {werewolf: 2, seer: 1, idiot: 1, villager: 3}}
8: {roles: {werewolf: 3, seer: 1, witch: 1, guard: 1, villager: 2}}
9: {roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1, villager: 3}}
10: {roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1, villager: 4}}
11: {roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1, idiot: 1, villager: 4}}
12: {roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, guard: 1, villager: 4}}
13: {roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, guard: 1, villager: 5}}
14: {roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, guard: 1, idiot: 1, villager: 5}}
15: {roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, guard: 1, idiot: 1, villager: 6}}
16: {roles: {werewolf: 5, seer: 1, witch: 1, hunter: 1, guard: 1, idiot: 1, knight: 1, villager: 5}}
17: {roles: {werewolf: 5, seer: 1, witch: 1, hunter: 1, guard: 1, idiot: 1, knight: 1, villager: 6}}
18: {roles: {werewolf: 5, seer: 1, witch: 1, hunter: 1, guard: 1, idiot: 1, knight: 1, villager: 7}}
