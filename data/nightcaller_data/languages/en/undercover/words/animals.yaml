cat:
  is: animal pet fur claws cute call predator mammal four-legs tail
  brings: meow, purr, whiskers, kitten, litter, nine lives, mouse, nap, box, yarn, laser, feline
  own: Knocks things off tables | Always lands on its feet
dog:
  is: animal pet fur friendly call cute clever park mammal four-legs tail
  brings: bark, woof, puppy, leash, walk, fetch, bone, best friend, collar, breed, wag, sit
  own: Needs walking | Thrilled when you come home
lion:
  is: animal predator africa fur zoo herd claws dangerous call mammal four-legs tail
  brings: mane, roar, king, pride, simba, cub, savanna, big cat, jungle, leo, courage, den
  own: Its family is called a pride | The males have better hair
tiger:
  is: animal predator striped orange asia zoo claws dangerous jungle mammal four-legs tail
  brings: bengal, roar, big cat, india, tony, woods, cub, siberian, endangered, eye, shere khan, pounce
  own: A big cat that likes a swim | Sells frosted cereal
cheetah:
  is: animal predator fast spotted africa fur wild mammal four-legs tail
  brings: sprint, speed, big cat, cheetos, gazelle, chase, tear marks, slim, savanna, run, print, fastest
  own: It tires after a short sprint | Has dark tear marks
leopard:
  is: animal predator spotted climbs africa sneaky claws mammal four-legs tail
  brings: print, big cat, rosettes, jaguar, stalk, pattern, panther, fashion, ambush, branch, snow, tree
  own: Drags its dinner up a tree | Its print is always in fashion
wolf:
  is: animal predator herd gray forest call teeth wild tale mammal four-legs tail
  brings: howl, pack, moon, alpha, lone, red riding hood, big bad, canine, pigs, den, huff, wall street
  own: Sings at the moon | A boy cried it too often
fox:
  is: animal orange clever sneaky fur forest predator wild mammal four-legs tail
  brings: sly, bushy, den, cunning, henhouse, vixen, hunt, red, quick, fennec, news, cub
  own: Trouble for henhouses | Has a big bushy brush
hyena:
  is: animal predator africa herd spotted call wild mammal four-legs tail
  brings: laugh, scavenger, cackle, lion king, carcass, jaws, pack, scraps, giggle, savanna, bone, ugly
  own: Sounds like it's laughing | Steals others' leftovers
bear:
  is: animal big fur forest brown claws dangerous strong mammal four-legs
  brings: hibernate, honey, grizzly, teddy, cub, cave, salmon, hug, yogi, paws, pooh, growl
  own: Sleeps through the winter | Raids campsites
panda:
  is: animal black-white asia cute grazer zoo fur mammal four-legs
  brings: bamboo, china, kung fu, endangered, lazy, roll, bear, cub, patches, wwf, express, clumsy
  own: Eats one thing all day | Looks like it has black eyes
koala:
  is: animal australia cute gray climbs grazer fur ears mammal
  brings: eucalyptus, sleep, marsupial, pouch, tree, hug, cling, joey, nose, bear, lazy, leaves
  own: Sleeps twenty hours a day | Hugs trees
sloth:
  is: animal slow jungle hangs claws fur cute mammal
  brings: lazy, tree, upside down, sleep, zootopia, three-toed, smile, algae, branch, costa rica, moss, sin
  own: Also a deadly sin | Lives upside down
polar bear:
  is: animal white polar predator big fur swims mammal four-legs
  brings: ice, seal, climate, north, coca-cola, cub, melting, snow, floe, paws, black skin, arctic
  own: Its home is melting | Black skin under the coat
horse:
  is: animal hooves ride farm fast grazer big western mammal four-legs tail
  brings: saddle, gallop, mane, neigh, stable, pony, race, hay, shoe, jockey, stallion, reins
  own: It wears metal shoes | Measured in hands
donkey:
  is: animal hooves farm gray ears grazer cargo call mammal four-legs tail
  brings: bray, stubborn, mule, shrek, eeyore, hee-haw, ass, kong, pin, burro, carry, kick
  own: Famously stubborn | Pin the tail on it
zebra:
  is: animal striped black-white africa hooves herd grazer zoo mammal four-legs tail
  brings: crossing, barcode, horse, savanna, lion, marty, pattern, mane, referee, z, safari, print
  own: A crossing is named for it | No two have the same pattern
cow:
  is: animal farm hooves grazer call big herd spotted mammal four-legs tail
  brings: moo, milk, beef, udder, calf, dairy, pasture, bell, cattle, holy, cud, stomachs
  own: Chews its food twice | Sacred in India
sheep:
  is: animal farm herd white fluffy grazer hooves call mammal four-legs
  brings: wool, baa, lamb, flock, shepherd, count, shear, fleece, ewe, ram, black, follow
  own: Counted at bedtime | Gets a yearly haircut
goat:
  is: animal farm horns climbs hooves grazer call mammal four-legs
  brings: beard, bleat, kid, billy, cheese, mountain, greatest, butt, yoga, eats, nanny, scream
  own: Will chew on anything | Its young are called kids
pig:
  is: animal farm pink dirty hooves call mammal four-legs tail
  brings: oink, mud, bacon, snout, pork, sty, curly, peppa, piglet, bank, hog, truffle
  own: Loves a mud bath | Three of them built houses
bull:
  is: animal horns strong dangerous hooves big farm mammal four-legs tail
  brings: red, matador, rodeo, charge, spain, china shop, taurus, ring, market, cape, chicago, snort
  own: Not welcome in a china shop | Said to hate red
buffalo:
  is: animal horns herd big hooves grazer wild brown mammal four-legs
  brings: bison, plains, wings, stampede, prairie, roam, yellowstone, shaggy, water, mozzarella, bill, hump
  own: Gives its name to spicy wings | Once covered the plains
deer:
  is: animal forest horns hooves grazer brown wild jumps mammal four-legs tail
  brings: bambi, antlers, doe, fawn, stag, headlights, hunting, venison, buck, shy, road, tick
  own: Freezes in headlights | A cartoon one lost his mother
moose:
  is: animal horns huge forest hooves grazer brown mammal four-legs
  brings: canada, antlers, alaska, elk, bullwinkle, swamp, maine, road, bull, sweden, plural, nose
  own: A Canadian road hazard | Its headgear is broad and flat
reindeer:
  is: animal horns christmas polar hooves herd grazer mammal four-legs tail
  brings: rudolph, sleigh, santa, antlers, nose, lapland, caribou, sven, pull, dasher, roof, carrot
  own: One has a glowing nose | Pulls a famous sleigh
elephant:
  is: animal huge gray ears africa grazer zoo clever herd mammal four-legs tail
  brings: trunk, tusks, ivory, memory, dumbo, peanuts, trumpet, room, jumbo, wrinkled, india, circus
  own: It never forgets | Drinks with its nose
giraffe:
  is: animal tall africa spotted grazer zoo hooves mammal four-legs
  brings: neck, long, leaves, tongue, acacia, savanna, treetop, legs, tallest, patches, calf, safari
  own: Has a long dark tongue | Has to do the splits to drink
hippo:
  is: animal big africa gray pond dangerous heavy zoo mammal four-legs
  brings: river, mouth, hungry, mud, yawn, wallow, fat, moo deng, nile, barrel, tusks, gloria
  own: Deadlier than it looks | Hungry in a board game
rhino:
  is: animal horns gray africa heavy grazer zoo mammal four-legs
  brings: charge, poach, endangered, thick skin, armor, nose, white, black, tank, eyesight, safari, unicorn
  own: Poachers want its nose | Built like a tank
camel:
  is: animal desert ride hooves brown cargo grazer mammal four-legs
  brings: hump, spit, caravan, water, sahara, egypt, dromedary, wednesday, straw, cigarette, oasis, eyelashes
  own: Goes days without a drink | A straw broke its back
llama:
  is: animal fluffy mountain grazer farm herd cargo mammal four-legs
  brings: spit, peru, alpaca, andes, wool, drama, neck, emperor, pajama, pack, inca, pinata
  own: Spits when annoyed | Rhymes with drama
kangaroo:
  is: animal australia jumps grazer wild herd brown mammal tail
  brings: pouch, joey, hop, boxing, marsupial, outback, kick, roo, feet, wallaby, bounce, qantas
  own: Has a built-in pocket | Known to box
monkey:
  is: animal climbs jungle clever fur zoo herd funny mammal tail
  brings: banana, swing, primate, cheeky, business, bars, george, ape, chatter, tree, barrel, mischief
  own: Steals from tourists | Swings through the trees
gorilla:
  is: animal strong jungle africa black fur big clever mammal
  brings: silverback, chest, king kong, ape, knuckles, harambe, primate, glue, tarzan, mist, banana, beat
  own: Beats its chest | Walks on its knuckles
rabbit:
  is: animal ears jumps pet cute fur grazer digs mammal four-legs tail
  brings: bunny, carrot, hop, easter, burrow, hat, hutch, bugs, foot, hare, hole, twitch
  own: Pulled out of hats | Famous for multiplying
hamster:
  is: animal pet small cute fur kids mammal four-legs
  brings: wheel, cheeks, cage, rodent, seeds, ball, stuff, sawdust, nibble, tubes, class, escape
  own: Runs all night and gets nowhere | Stuffs its cheeks
guinea pig:
  is: animal pet small cute fur grazer kids mammal four-legs
  brings: squeak, cage, rodent, experiment, hay, test, hutch, peru, cavy, lettuce, wheek, potato
  own: Also means a test subject | Squeaks when the fridge opens
mouse:
  is: animal small gray fur ears sneaky cartoon mammal four-legs tail
  brings: cheese, trap, squeak, mickey, rodent, hole, computer, cat, jerry, click, whiskers, quiet
  own: Lives in a hole in the wall | Cats chase it
rat:
  is: animal gray fur dirty gross clever sneaky mammal four-legs tail
  brings: sewer, rodent, plague, lab, ratatouille, snitch, subway, race, trap, vermin, pied piper, new york
  own: At home in the sewer | Blamed for the plague
squirrel:
  is: animal climbs park fur small forest cute mammal four-legs tail
  brings: nuts, acorn, bushy, tree, bury, rodent, feeder, gray, red, hoard, scamper, dog
  own: Forgets where it buried lunch | Raids bird feeders
raccoon:
  is: animal night gray fur clever sneaky wild mammal four-legs tail
  brings: trash, mask, bandit, bins, rocket, hands, ringed, dumpster, wash, rabies, thief, panda
  own: Dressed like a burglar | Goes through your bins
skunk:
  is: animal smelly black-white striped fur night wild mammal four-legs tail
  brings: spray, stink, pepe, tomato juice, odor, defense, roadkill, lift, gland, stench, musk, flower
  own: Run if it lifts its tail | A cartoon one is a French flirt
hedgehog:
  is: animal sharp small cute night garden mammal four-legs
  brings: spines, sonic, ball, curl, prickly, quills, hibernate, snout, slugs, roll, spikes, hedge
  own: Curls into a ball | A blue one is very fast
porcupine:
  is: animal sharp wild grazer forest mammal four-legs
  brings: quills, spikes, needles, rodent, barbs, prickly, dog, defense, rattle, balloon, spines, hug
  own: Dogs regret meeting it | A walking pincushion
beaver:
  is: animal pond teeth swims brown fur wild mammal four-legs tail
  brings: dam, lodge, canada, wood, gnaw, flat, logs, busy, eager, rodent, builder, chew
  own: Nature's engineer | Fells trees without an axe
otter:
  is: animal swims cute fur pond clever predator mammal four-legs tail
  brings: hold hands, float, river, playful, rock, clam, whiskers, slide, sea, belly, significant, sleek
  own: Holds hands while asleep | Keeps a favorite rock
mole:
  is: animal underground digs small fur garden claws mammal four-legs
  brings: blind, tunnel, hill, lawn, dirt, velvet, worms, nose, skin, mound, spy, whack
  own: Ruins lawns from below | It can barely see
bat:
  is: animal flies night wings black hangs scary halloween mammal
  brings: cave, vampire, echo, upside down, blind, sonar, gotham, baseball, fruit, dracula, rabies, belfry
  own: Sleeps upside down | Finds its way by echo
dolphin:
  is: animal mammal clever friendly jumps gray herd swims sea wild
  brings: flipper, fin, pod, click, blowhole, tricks, echo, bottlenose, aquarium, miami, playful, porpoise
  own: Always seems to be smiling | Talks in clicks
whale:
  is: animal mammal huge underwater singing tail blue swims sea wild
  brings: blowhole, moby dick, humpback, spout, krill, blubber, watching, orca, jonah, harpoon, breach, pod
  own: You can pay to go watching it | It spouts
shark:
  is: animal fish predator teeth scary dangerous gray underwater swims sea wild
  brings: jaws, fin, great white, hammerhead, attack, blood, baby, tank, week, loan, cage, bite
  own: Two notes of music announce it | Its fin cuts the surface
seal:
  is: animal mammal polar cute gray predator swims sea wild
  brings: flippers, bark, clap, pup, blubber, whiskers, navy, rocks, fish, approval, harbor, ball
  own: Claps and barks | Flops about on land
walrus:
  is: animal mammal polar heavy big herd swims sea wild
  brings: tusks, whiskers, mustache, blubber, ice, beatles, flippers, clams, ivory, carpenter, arctic, wrinkled
  own: Has a fine mustache | The Beatles claimed to be one
crab:
  is: animal claws shell beach many-legs seafood crawls red sea wild
  brings: sideways, pinch, hermit, sebastian, rock pool, king, sand, grumpy, pincers, cake, krusty, cancer
  own: Walks sideways | It gives a nasty pinch
octopus:
  is: animal many-legs clever underwater changes predator swims sea wild
  brings: tentacles, eight, ink, suckers, hearts, camouflage, escape, arms, kraken, paul, jar, garden
  own: Has three hearts | Escapes from tanks
squid:
  is: animal many-legs underwater seafood predator swims sea wild
  brings: calamari, ink, tentacles, giant, game, rings, squidward, beak, deep, jet, kraken, ten
  own: Served as fried rings | A deadly TV game is named for it
jellyfish:
  is: animal stings soft beach underwater swims sea wild
  brings: tentacles, brainless, drift, blob, glow, box, pee, transparent, pulse, spongebob, bloom, vinegar
  own: Has no brain | Looks like a plastic bag
starfish:
  is: animal underwater beach slow many-legs sea wild
  brings: five, arms, patrick, regrow, tide pool, suction, rock, spread, bed, dried, shape, cling
  own: Can regrow an arm | It usually has five arms
seahorse:
  is: animal fish small underwater curved tail slow swims sea wild
  brings: father, pregnant, upright, pouch, snout, curl, coral, male, aquarium, seagrass, pony, tiny
  own: The dads give birth | Swims upright
eel:
  is: animal fish long slippery underwater predator seafood swims sea wild
  brings: electric, moray, snake, shock, unagi, slimy, jellied, wriggle, river, conger, crevice, sushi
  own: One kind can shock you | Looks like a wet snake
stingray:
  is: animal fish flat stings underwater tail swims sea wild
  brings: barb, glide, manta, irwin, sand, wings, pancake, touch tank, flap, corvette, smile, venom
  own: Glides like a kite | Hides under the sand
clownfish:
  is: animal fish orange striped small tropical colorful swims sea wild
  brings: nemo, anemone, reef, coral, marlin, aquarium, white, finding, pixar, tank, tentacles, dory
  own: One got lost in a film | Lives among stinging arms
goldfish:
  is: animal fish pet orange small water swims
  brings: bowl, tank, memory, flakes, fair, flush, bubbles, cracker, pond, bag, prize, carp
  own: Said to have a short memory | Won in a plastic bag
piranha:
  is: animal fish teeth predator jungle herd scary swims wild
  brings: amazon, bite, frenzy, river, flesh, razor, school, mario, plant, brazil, strip, villain
  own: Strips a meal to the bone | A villain's tank is full of it
owl:
  is: animal bird night predator flies call forest clever wings lays
  brings: hoot, wise, hedwig, mice, who, silent, duolingo, talons, pellet, head, turn, barn
  own: Turns its head right round | Delivers wizard mail
eagle:
  is: animal bird predator flies claws america symbol wings lays
  brings: bald, soar, talons, nest, eyesight, freedom, golf, scout, philadelphia, swoop, wingspan, majestic
  own: Not really bald | It has amazing eyesight
vulture:
  is: animal bird flies death wild gross wings lays
  brings: circle, scavenger, carcass, bald, carrion, buzzard, wait, roadkill, neck, culture, hunched, condor
  own: Circles overhead, waiting | Nature's cleanup crew
duck:
  is: animal bird pond swims call park flies wings lays
  brings: quack, waddle, bill, donald, rubber, bread, webbed, mallard, peking, ugly, daffy, row
  own: Water rolls off its back | People toss it bread
chicken:
  is: animal bird farm call food protein fried herd wings lays
  brings: hen, egg, cluck, coop, road, nuggets, coward, roast, peck, breast, drumstick, chick
  own: Why did it cross the road? | It lives in a coop
turkey:
  is: animal bird farm roasted call america autumn food wings lays
  brings: thanksgiving, gobble, stuffing, gravy, wattle, carve, cranberry, pardon, country, leftovers, cold, wishbone
  own: One gets pardoned each year | Shares its name with a country
rooster:
  is: animal bird farm morning call loud male colorful wings
  brings: crow, dawn, comb, cock-a-doodle-doo, hen, alarm, weathervane, strut, sriracha, spurs, coop, sunrise
  own: A living alarm clock | Sits on weathervanes
goose:
  is: animal bird pond call flies herd swims loud wings lays
  brings: honk, gander, golden, migrate, chase, canada, bumps, mother, silly, hiss, down, formation
  own: Will chase you, hissing | Travels in a V
swan:
  is: animal bird white pond beautiful swims romantic flies wings lays
  brings: neck, lake, ballet, graceful, ugly duckling, black, cygnet, song, queen, glide, heart, elegant
  own: Has its own ballet | Started out ugly
penguin:
  is: animal bird black-white polar swims cute herd funny wings lays
  brings: waddle, tuxedo, antarctica, emperor, flightless, slide, happy feet, huddle, fish, batman, pebble, pingu
  own: Always dressed for dinner | Slides on its belly
ostrich:
  is: animal bird tall fast africa big zoo wild wings lays
  brings: flightless, neck, egg, legs, kick, feathers, emu, run, bury, plume, sand, head
  own: Said to bury its head | Lays the biggest egg
flamingo:
  is: animal bird pink tall herd tropical zoo wings lays
  brings: one leg, shrimp, lawn, florida, neck, wading, float, plastic, croquet, lagoon, beak, stand
  own: Stands on one leg | Its color comes from its diet
peacock:
  is: animal bird colorful beautiful tail blue zoo loud wings lays
  brings: feathers, fan, proud, strut, eyes, display, india, nbc, show off, plumage, vain, train
  own: A real show-off | Opens a fan full of eyes
parrot:
  is: animal bird colorful pet talking tropical pirates clever flies wings lays
  brings: polly, repeat, mimic, cracker, macaw, shoulder, cage, squawk, perch, copy, cockatoo, words
  own: Repeats what you say | Rides on a shoulder
pigeon:
  is: animal bird gray street flies herd park annoying wings lays
  brings: coo, city, statue, carrier, poop, crumbs, homing, rats, square, bob, message, coop
  own: No statue is safe | Used to carry the mail
seagull:
  is: animal bird beach white flies loud annoying sea wings lays
  brings: steal, fries, squawk, pier, swoop, mine, chips, harbor, scavenger, poop, flock, boardwalk
  own: Will steal your fries | Follows fishing boats
dove:
  is: animal bird white symbol flies wedding call small wings lays
  brings: peace, olive branch, coo, magician, release, noah, turtle, love, chocolate, gentle, mourning, soap
  own: Carries an olive branch | Up a magician's sleeve
crow:
  is: animal bird black clever flies call herd wild wings lays
  brings: caw, scarecrow, omen, shiny, faces, bar, feet, field, corvid, poe, murder, raven
  own: A group is called a murder | Remembers your face
hummingbird:
  is: animal bird tiny fast flies colorful hums garden wings lays
  brings: hover, nectar, feeder, backwards, beak, flowers, heartbeat, sugar water, flutter, blur, iridescent, smallest
  own: Can fly backwards | Hovers at flowers
woodpecker:
  is: animal bird forest flies hit loud call wild wings lays
  brings: peck, tree, drum, woody, hole, knock, bark, beak, red, grubs, tap, headache
  own: Should have a headache | You hear it knocking
robin:
  is: animal bird small flies garden red singing spring wings lays
  brings: breast, worm, blue egg, christmas card, early, nest, chirp, sidekick, songbird, tweet, batman, hood
  own: Shares its name with a sidekick | Known for its bright chest
frog:
  is: animal green jumps pond call slippery swims lays small
  brings: ribbit, tadpole, lily pad, croak, prince, kermit, tongue, amphibian, toad, legs, flies, kiss
  own: Kiss it and hope | Starts life with a tail
turtle:
  is: animal reptile shell slow swims green lays pet four-legs
  brings: ninja, tortoise, sea, hide, old, beach, hatchling, snapping, neck, flippers, hare, straw
  own: Carries its house | Four of them love pizza
snail:
  is: animal slow shell small garden slippery spiral crawls
  brings: slime, trail, escargot, antennae, lettuce, salt, french, rain, mollusk, mail, pace, gary
  own: Leaves a silver trail | Eaten with garlic in France
slug:
  is: animal slow slippery gross garden crawls small
  brings: slime, salt, trail, lettuce, pest, homeless, pellets, beer, rain, squish, mollusk, sluggish
  own: Salt is its enemy | Leaves a trail, but has no shell
snake:
  is: animal reptile long crawls scary stings predator lays dangerous
  brings: hiss, venom, slither, cobra, python, fangs, shed, rattle, coil, tongue, eden, ladder
  own: It sheds its skin | Has no legs at all
crocodile:
  is: animal reptile teeth pond predator dangerous green tail swims
  brings: alligator, snap, nile, tears, swamp, jaws, lacoste, dundee, log, roll, hook, handbag
  own: Its tears are fake | Looks like a floating log
lizard:
  is: animal reptile tail small four-legs crawls green lays
  brings: gecko, iguana, bask, tongue, komodo, wall, sun, drop, scales, terrarium, dart, rock
  own: Can drop its tail | Basks on warm rocks
chameleon:
  is: animal reptile changes colorful sneaky slow tail
  brings: camouflage, tongue, blend, eyes, color, pascal, karma, madagascar, swivel, branch, hide, curly
  own: Its eyes move separately | Blends in anywhere
worm:
  is: animal long underground slippery digs garden crawls
  brings: bait, soil, wriggle, early bird, compost, hook, earth, apple, rain, book, gummy, can
  own: The early bird gets it | Ends up on a hook
caterpillar:
  is: animal bug changes crawls green many-legs grazer small
  brings: cocoon, butterfly, hungry, leaf, fuzzy, larva, chrysalis, inch, munch, bulldozer, eyebrows, silk
  own: A very hungry one has a book | It has a big makeover coming
bee:
  is: animal bug stings flies hums striped yellow herd garden wings
  brings: honey, hive, queen, pollen, buzz, bumble, wax, keeper, busy, nectar, spelling, flowers
  own: Works for a queen | Does a dance to give directions
butterfly:
  is: animal bug wings colorful beautiful flies changes garden summer
  brings: caterpillar, cocoon, monarch, flutter, stomach, effect, net, stroke, nectar, tattoo, social, chrysalis
  own: Felt in a nervous stomach | It flits from flower to flower
moth:
  is: animal bug wings night flies small changes annoying
  brings: lamp, flame, light, closet, holes, wool, balls, dusty, porch, flutter, sweater, cocoon
  own: Can't resist a lamp | Eats your sweaters
wasp:
  is: animal bug stings flies striped yellow annoying hums wings
  brings: nest, hornet, picnic, angry, yellowjacket, swat, paper, waist, aggressive, soda, allergic, jam
  own: Ruins picnics | Makes no honey
mosquito:
  is: animal bug stings flies blood annoying hums tiny summer
  brings: bite, itch, malaria, net, repellent, swat, whine, swamp, spray, suck, bump, zapper
  own: Whines in your ear at night | You sleep under a net for it
fly:
  is: animal bug wings annoying hums tiny dirty many-legs
  brings: swat, maggot, window, buzz, garbage, wall, soup, fruit, paper, zipper, poop, house
  own: Can't find the open window | Rubs its hands together
ant:
  is: animal bug tiny herd strong many-legs crawls garden
  brings: colony, hill, queen, picnic, worker, line, march, fire, farm, crumbs, sugar, antennae
  own: Marches in single file | Carries many times its weight
cockroach:
  is: animal bug gross brown crawls many-legs dirty night
  brings: roach, survive, nuclear, pest, scatter, exterminator, kitchen, stomp, infestation, antennae, apartment, spray
  own: Would outlive us all | Scatters when the light goes on
spider:
  is: animal bug many-legs scary stings predator crawls small halloween
  brings: web, eight, tarantula, silk, arachnid, black widow, cobweb, spin, charlotte, bathtub, man, flies
  own: Removed with a cup and paper | Builds its own trap
scorpion:
  is: animal bug stings desert claws tail dangerous many-legs scary
  brings: venom, stinger, pincers, zodiac, boot, glow, arachnid, king, mortal kombat, curl, poison, rock
  own: Check your boots for it | Glows under UV light
ladybug:
  is: animal bug red spotted tiny cute luck garden flies
  brings: ladybird, dots, aphids, beetle, lucky, black, shell, land, finger, miraculous, leaf, wish
  own: Lucky if it lands on you | Gardeners love what it eats
firefly:
  is: animal bug light night flies summer tiny wings beautiful
  brings: lightning bug, jar, glow, blink, dusk, catch, twinkle, field, flash, lantern, beetle, owl city
  own: Caught in jars | Blinks to find a mate
dragonfly:
  is: animal bug wings pond flies summer predator
  brings: hover, dart, reeds, iridescent, four wings, helicopter, nymph, skim, damsel, blue, lily, prehistoric
  own: Hovers like a helicopter | Named after a monster
grasshopper:
  is: animal bug jumps green many-legs summer call grazer small
  brings: locust, cricket, legs, chirp, field, meadow, swarm, ant, kung fu, cocktail, leap, fable
  own: Makes music with its legs | The lazy one in a fable
flea:
  is: animal bug tiny jumps blood annoying many-legs unwanted
  brings: dog, collar, itch, scratch, parasite, plague, fur, bag, treatment, tick, market, circus
  own: Has a market named for it | Makes the dog scratch
puppy:
  is: animal mammal pet young cute fur tail four-legs friendly
  brings: dog, litter, chew, training, paws, yap, love, potty, wag, leash, breed, eyes
  own: Chews all your shoes | Its eyes get it anything
kitten:
  is: animal mammal pet young cute fur claws small tail
  brings: cat, meow, yarn, litter, purr, pounce, mew, milk, whiskers, paws, tiny, heels
  own: Chases balls of yarn | Tiny, with needle claws
pony:
  is: animal mammal hooves ride kids farm grazer cute tail
  brings: horse, little, shetland, mane, trick, express, saddle, birthday, stable, trot, small, hair
  own: Every kid asks for one | Might know just one trick
chimpanzee:
  is: animal mammal clever africa jungle fur climbs herd zoo
  brings: ape, goodall, tools, dna, banana, primate, planet, relative, groom, chimp, space, grin
  own: Our closest cousin | Uses sticks as tools
orangutan:
  is: animal mammal clever orange jungle climbs asia zoo hangs
  brings: ape, borneo, palm oil, arms, louie, endangered, sumatra, shaggy, cheeks, primate, nest, redhead
  own: The redhead of the family | Has very long arms
lemur:
  is: animal mammal africa tail climbs herd fur zoo
  brings: madagascar, ring-tailed, eyes, primate, move it, sunbathe, island, stripes, troop, leap, stare, julien
  own: Likes to move it | Only from one island
meerkat:
  is: animal mammal africa digs herd cute small desert fur
  brings: timon, lookout, stand, sentry, burrow, mongoose, upright, mob, kalahari, compare, scorpion, guard
  own: Always standing on lookout | A warthog's best friend
badger:
  is: animal mammal digs night black-white forest claws wild fur
  brings: sett, stripe, hufflepuff, burrow, wisconsin, fierce, snout, grumpy, mushroom, nag, honey, pester
  own: It lives in a sett | The honey kind doesn't care
chipmunk:
  is: animal mammal small striped cute fur forest tail wild
  brings: alvin, cheeks, nuts, squeaky, rodent, stash, burrow, voice, acorn, scurry, chip, dale
  own: Three of them sing | Stuffs its face, literally
ferret:
  is: animal mammal pet long fur smelly sneaky tail four-legs
  brings: weasel, steal, musky, rabbit, hammock, noodle, search, polecat, wriggle, tube, slinky, trousers
  own: Steals socks and hides them | A furry noodle
armadillo:
  is: animal mammal shell digs wild claws four-legs tail gray
  brings: armor, texas, roll, ball, plates, roadkill, bands, snout, leprosy, holiday, tank, curl
  own: Wears its own armor | A Texas roadside sight
platypus:
  is: animal mammal australia lays swims pond fur tail wild
  brings: duck bill, perry, venom, beaver, webbed, weird, spur, monotreme, hoax, agent, river, mix
  own: Looks built from spare parts | One is a secret agent
capybara:
  is: animal mammal pond grazer brown friendly swims fur herd
  brings: rodent, chill, hot spring, calm, meme, south america, guinea pig, bath, relaxed, brazil, largest, orange
  own: The calmest creature alive | Birds sit on it
panther:
  is: animal mammal predator black jungle claws sneaky fur tail
  brings: wakanda, big cat, bagheera, prowl, sleek, jaguar, night, marvel, stalk, florida, shadow, pink
  own: A cartoon one is pink | Rules Wakanda
coyote:
  is: animal mammal predator wild call fur desert tail
  brings: roadrunner, acme, howl, trickster, canine, prairie, anvil, scavenger, yip, suburb, ugly, wile
  own: Never catches that bird | A loyal Acme customer
gazelle:
  is: animal mammal africa fast horns hooves grazer herd jumps
  brings: antelope, graceful, cheetah, prey, savanna, leap, slender, adidas, zootopia, spring, lion, bound
  own: Always being chased in documentaries | A byword for grace
boar:
  is: animal mammal wild forest hooves dangerous brown fur
  brings: pig, tusks, hog, hunt, bristles, charge, truffle, pumbaa, snout, asterix, feral, root
  own: A pig with weapons | Obelix's dinner
mammoth:
  is: animal mammal ancient huge fur polar grazer herd
  brings: woolly, extinct, tusks, ice age, trunk, elephant, frozen, siberia, clone, manny, caveman, task
  own: Scientists want to bring it back | Found frozen in Siberia
orca:
  is: animal mammal black-white sea predator swims clever big herd
  brings: killer, whale, pod, willy, seaworld, fin, seal, yachts, shamu, breach, blowhole, hunt
  own: Has been sinking yachts | One named Willy was freed
poodle:
  is: animal mammal pet fluffy france four-legs clever tail
  brings: dog, curly, groomed, pom-pom, show, fancy, toy, haircut, skirt, doodle, breed, standard
  own: Has a fancier haircut than you | Trimmed into pom-poms
dalmatian:
  is: animal mammal pet spotted black-white disney four-legs tail fur
  brings: dog, 101, cruella, firehouse, puppies, breed, pongo, coat, dots, truck, croatia, marshall
  own: There were 101 | A firehouse mascot
husky:
  is: animal mammal pet polar fur four-legs tail call
  brings: dog, sled, blue eyes, siberian, howl, mush, wolf, shed, balto, alaska, dramatic, voice
  own: Argues back loudly | Pulls sleds
hawk:
  is: animal bird predator flies claws wings wild fast
  brings: talons, soar, prey, red-tailed, swoop, falcon, tony, watch, screech, circle, mouse, eye
  own: You watch closely like one | Circles high looking for prey
pelican:
  is: animal bird wings flies sea predator beach
  brings: pouch, bill, scoop, fish, pier, throat, dive, gulp, brief, nigel, new orleans, beak
  own: Carries a built-in net | Its beak holds more than its belly
stork:
  is: animal bird wings flies tall baby lays
  brings: deliver, bundle, chimney, nest, legs, beak, migrate, newborn, wading, sling, rooftop, myth
  own: Said to make special deliveries | Nests on chimneys
toucan:
  is: animal bird colorful tropical jungle wings flies lays
  brings: beak, bill, froot loops, rainforest, fruit, orange, big, brazil, perch, costa rica, sam, guinness
  own: Mostly beak | Sells fruity cereal
sparrow:
  is: animal bird small brown flies wings garden herd
  brings: chirp, common, crumbs, hedge, house, flit, tweet, feeder, captain, hop, tiny, jack
  own: Shares a name with a film pirate | Hops about under cafe tables
canary:
  is: animal bird yellow small pet singing wings flies
  brings: coal mine, cage, tweety, song, islands, warning, perch, chirp, sylvester, wharf, seed, snitch
  own: Miners relied on it | A cat keeps chasing a cartoon one
dodo:
  is: animal bird wings lays gray famous
  brings: extinct, mauritius, flightless, beak, dumb, island, gone, plump, clumsy, dead, sailors, alice
  own: A byword for extinct | Too trusting of sailors
toad:
  is: animal brown jumps rough call lays garden small
  brings: warts, frog, croak, amphibian, stool, mario, witch, cane, bumpy, hall, ugly, pond
  own: Blamed for warts | Squat, with bumpy skin
tadpole:
  is: animal pond swims tail tiny changes young
  brings: frog, spawn, legs, wriggle, jar, larva, pollywog, comma, gills, metamorphosis, spring, baby
  own: Looks like a comma | Will grow legs soon
pufferfish:
  is: animal fish round sharp sea swims dangerous changes
  brings: inflate, blowfish, fugu, poison, spikes, balloon, japan, toxic, chef, puff, mrs puff, swell
  own: Blows up when scared | Chefs need a license for it
swordfish:
  is: animal fish pointy sea swims fast big seafood
  brings: bill, marlin, steak, blade, nose, trophy, spear, grilled, duel, password, hemingway, deep
  own: Armed at the front | Mounted on walls
clam:
  is: animal shell sea seafood beach opens small
  brings: chowder, shut, mollusk, sand, steamed, bivalve, giant, quiet, linguine, happy, pearl, bake
  own: Said to be happy | Goes in chowder
beetle:
  is: animal bug shell crawls many-legs black small
  brings: dung, scarab, volkswagen, stag, juice, insect, horn, egypt, roll, wing case, back, band
  own: A car is named for it | One kind rolls dung
centipede:
  is: animal bug many-legs long crawls gross stings scary
  brings: hundred, legs, segments, millipede, basement, wriggle, arcade, shoes, rock, damp, scurry, human
  own: Would spend a fortune on shoes | Its name overcounts
praying mantis:
  is: animal bug green predator sneaky many-legs lays
  brings: arms, folded, triangular, camouflage, strike, female, alien, head, mate, eats, kung fu, stick
  own: Eats her partner | Looks very devout
termite:
  is: animal bug tiny herd unwanted many-legs crawls annoying
  brings: wood, mound, colony, damage, exterminator, queen, white ant, chew, anteater, inspection, eat, house
  own: Eats you out of house, literally | Builds tall mounds
tick:
  is: animal bug tiny blood stings forest gross unwanted
  brings: lyme, dog, tweezers, grass, latch, parasite, check, swollen, burrow, deer, clock, mark
  own: Check for it after a hike | Removed with tweezers
leech:
  is: animal blood slippery pond gross small
  brings: suck, parasite, swamp, latch, worm, salt, mooch, attach, sucker, medicine, medieval, doctor
  own: Doctors once prescribed it | It latches on and sucks
heron:
  is: animal bird wings tall lays pond flies predator
  brings: wading, long legs, marsh, fish, still, grey, beak, neck, pond
falcon:
  is: animal bird predator flies claws wings
  brings: dive, fastest, talons, prey, peregrine, glove, hunt, speed
raven:
  is: animal bird flies wings lays black clever
  brings: black, omen, poe, clever, tower, croak, gothic, scavenger
magpie:
  is: animal bird flies wings clever
  brings: shiny, steal, black and white, chatter, superstition, clever
swallow:
  is: animal bird small flies wings garden
  brings: migrate, forked tail, summer, barn, swoop, mud nest
quail:
  is: animal bird wings small
  brings: tiny eggs, speckled, game bird, plump, covey, ground
pheasant:
  is: animal bird wings lays
  brings: game bird, long tail, shooting, plumage, countryside
albatross:
  is: animal bird beach flies sea wings
  brings: wingspan, ocean, glide, sailor, burden, seabird
puffin:
  is: animal bird wings lays
  brings: colorful beak, cliff, iceland, seabird, burrow, fish
kingfisher:
  is: animal bird flies wings lays
  brings: river, dive, blue, fish, perch, flash
emu:
  is: animal bird wings lays
  brings: australia, flightless, run, tall, long neck, big egg
hen:
  is: animal bird farm call wings
  brings: eggs, cluck, coop, chicks, peck, farm, brood
hare:
  is: animal cute fur mammal four-legs tail
  brings: long ears, tortoise, fast, field, march, leap
weasel:
  is: animal mammal fur small predator sneaky
  brings: slender, sneaky, burrow, hunter, stoat, cunning, pop
jaguar:
  is: animal predator sneaky claws mammal tail
  brings: amazon, spots, bite, rainforest, car, big cat, swim
lynx:
  is: animal predator sneaky claws mammal tail
  brings: tufted ears, snow, short tail, wild cat, forest, solitary
antelope:
  is: animal mammal horns hooves grazer jumps
  brings: horns, savanna, graze, herd, swift, prey, plains
elk:
  is: animal horns forest hooves grazer brown mammal
  brings: antlers, bugle, forest, herd, mountain, rut
bison:
  is: animal horns big hooves mammal four-legs
  brings: prairie, herd, shaggy, hump, plains, stampede
ox:
  is: animal hooves big farm mammal four-legs tail
  brings: yoke, plow, strong, cart, horns, labor, zodiac
yak:
  is: animal herd grazer mammal four-legs tail
  brings: tibet, shaggy, himalaya, altitude, horns, butter
mule:
  is: animal hooves farm grazer mammal four-legs tail
  brings: stubborn, hybrid, pack, load, sterile, trail
alpaca:
  is: animal fluffy grazer farm herd mammal four-legs
  brings: wool, andes, fleece, fluffy, peru, spit
baboon:
  is: animal climbs jungle clever fur zoo herd
  brings: troop, red bottom, savanna, snout, primate
anteater:
  is: animal mammal claws four-legs
  brings: long tongue, snout, ants, termites, claws
wombat:
  is: animal australia grazer mammal
  brings: australia, burrow, pouch, marsupial, cube
sea lion:
  is: animal mammal swims sea wild
  brings: bark, flippers, tricks, ball, pier, whiskers
alligator:
  is: animal reptile green tail
  brings: florida, swamp, jaws, snout, bayou, teeth, ambush
tortoise:
  is: animal reptile lays four-legs slow shell
  brings: slow, shell, hare, long life, land, galapagos
gecko:
  is: animal reptile tail
  brings: sticky feet, wall, tail, tropical, insurance, climb
iguana:
  is: animal reptile tail
  brings: green, spines, bask, tropical, pet, herbivore
cobra:
  is: animal reptile predator dangerous
  brings: hood, venom, charmer, fangs, india, strike
python:
  is: animal reptile predator dangerous
  brings: squeeze, constrict, long, coil, swallow, programming
salamander:
  is: animal lays small wet
  brings: amphibian, damp, regrow, tail, fire, newt
carp:
  is: animal fish swims
  brings: pond, koi, freshwater, scales, angler, muddy
catfish:
  is: animal fish predator swims wild
  brings: whiskers, muddy, river, fried, fake profile, bottom
mussel:
  is: shell sea seafood food
  brings: black shell, steamed, rocks, bivalve, broth
scallop:
  is: shell sea seafood food restaurant
  brings: fan shell, seared, tender, bivalve, delicacy
sea urchin:
  is: animal underwater beach sea wild
  brings: spines, round, roe, reef, step on
cicada:
  is: animal bug many-legs small
  brings: buzz, summer, underground, shed, loud, years
locust:
  is: animal bug many-legs small
  brings: swarm, plague, crops, devour, bible
hornet:
  is: animal bug stings flies striped hums
  brings: sting, nest, aggressive, large, swarm
silkworm:
  is: animal crawls bug small
  brings: cocoon, mulberry, thread, spin, china
