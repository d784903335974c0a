# name: the colours of the ground, the skin and the hair, then parts from art/face-parts.yaml
Ingrid: sky fair blond bun glasses level
Tobias: amber light chestnut parted eyes smirk bow_tie
Yusuf: teal tan black crop beard glasses level
Leona: slate brown white bob fedora lashes smirk
Gregor: sky light chestnut helmet moustache eyes stern level
Zelda: coral fair black toque lashes stern lips
Dmitri: leaf light ginger cap beard sleepy level
Roxy: amber tan black ponytail headband lashes stern smirk
Amara: rose deep black curls earrings lashes smile
Otis: leaf brown white bald moustache happy smile
Fiona: teal fair ginger long lashes blush grin
Mateo: lilac tan black parted eyes smile
Felix: sky fair ginger curls wink grin
Bianca: coral light black long flower lashes lips
Rufus: slate light chestnut bald beard sleepy level
Juniper: amber fair violet bob shades lips
Edwin: leaf fair chestnut fringe glasses small bow_tie
Suki: rose light black buns eyes worried blush small
Hollis: lilac light blond spikes eyes worried level
Nadia: sky tan chestnut plaits lashes blush small
Ziggy: teal light violet spikes headphones eyes grin
Kofi: coral deep black crop happy grin
Paloma: leaf tan chestnut bun earrings wink smile
Wendell: slate brown black beanie sleepy small
