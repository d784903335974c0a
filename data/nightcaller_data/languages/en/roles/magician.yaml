on_board: [mage, magi, swapper]
spoken: magician
claimed: the magician
for_model: You may swap two seats each night, so that what is aimed at one lands on the other. Each seat can be swapped once.
explained: The magician can swap two players for a night, so whatever is aimed at one hits the other. Each player can only be swapped once.
