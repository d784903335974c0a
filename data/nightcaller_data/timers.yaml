# Seconds at `normal` pace. A host may set any of them, as in `pace: fast night=90`.

# How long players have.
dusk: 20        # before the night, on boards with a role that blocks, swaps or picks a model
night: 60
witch: 25
discussion: 180
short_discussion: 75
turn: 60
clue: 60
vote: 45
last_words: 30
guess: 30
candidacy: 20
shot: 15
badge: 15
choice: 60      # for a table whose last human is out to choose how it goes on

# Pauses.
minimum: 8      # the shortest night
thinking: 20    # the shortest night while a seat lives that a model decides for
beat: 3         # the shortest stage in which someone may be acting in secret
settle: 5       # a ballot stays open this long after the last vote, and a night for changing a choice
opening: 5      # AI seats leave the start of a discussion to the humans
typing: 4       # an AI seat takes this long over a line of ordinary length
room: 5         # while a person is talking, AI seats wait this long before a line of their own
lull: 25        # after a silence this long in a discussion, an AI seat may start something
