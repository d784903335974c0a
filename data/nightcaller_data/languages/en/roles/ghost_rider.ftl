role-ghost-rider = Ghost Rider
role-ghost-rider-does = You attack with the pack, and nothing but a lover's grief kills you at night. Once a game, the village player who checks, inspects or poisons you dies of it; in one night, a check comes first and poison last. You cannot explode, and the pack cannot attack you.
