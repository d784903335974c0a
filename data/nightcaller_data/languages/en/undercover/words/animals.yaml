cat:
  is: animal pet fur claws cute call predator mammal four-legs tail
  brings: meow, purr, whiskers, kitten, litter, nine lives, mouse, nap, box, yarn, laser, feline
  says: animal=It's an animal everyone knows | pet=Lots of people have one at home | fur=It sheds fur everywhere | claws=Watch out for its claws | cute=People find it adorable | call=Any kid can do its sound | predator=It's a natural hunter | mammal=It's a furry little mammal | four-legs=It walks on four legs | tail=Its tail shows its mood
  own: Knocks things off tables | Always lands on its feet | Said to have nine lives | Prefers the box to the toy
dog:
  is: animal pet fur friendly call cute clever park mammal four-legs tail
  brings: bark, woof, puppy, leash, walk, fetch, bone, best friend, collar, breed, wag, sit
  says: animal=It's an animal everyone knows | pet=Lots of people have one at home | fur=It sheds fur everywhere | friendly=It's great company | call=Any kid can do its sound | cute=People find it adorable | clever=It can learn a lot | park=You see them in the park | mammal=It's a mammal, like us | four-legs=It walks on four legs | tail=Its tail shows its mood
  own: Needs walking | Thrilled when you come home | Gets blamed for eating homework | Buries things in the yard
lion:
  is: animal predator africa fur zoo herd claws dangerous call mammal four-legs tail
  brings: mane, roar, king, pride, simba, cub, savanna, big cat, jungle, leo, courage, den
  says: animal=It's an animal everyone knows | predator=It hunts for its dinner | africa=You'd see it in Africa | fur=It has a sandy coat | zoo=A big draw at the zoo | herd=It lives in a group | claws=It has serious claws | dangerous=It could kill you | call=You'd know its sound anywhere | mammal=It's a big mammal | four-legs=It walks on four legs | tail=It swishes its tail
  own: Its family is called a pride | The males have better hair | A cowardly one went to Oz | Simba is one
tiger:
  is: animal predator striped orange asia zoo claws dangerous jungle mammal four-legs tail
  brings: bengal, roar, big cat, india, tony, woods, cub, siberian, endangered, eye, shere khan, pounce
  says: animal=It's a powerful animal | predator=It hunts for its dinner | striped=It has stripes | orange=It's mostly orange | asia=It comes from Asia | zoo=A big draw at the zoo | claws=It has serious claws | dangerous=It could kill you | jungle=It lives in the jungle | mammal=It's a big mammal | four-legs=It walks on four legs | tail=It has a long tail
  own: A big cat that likes a swim | Sells frosted cereal | Rocky had the eye of one | A famous golfer shares its name
cheetah:
  is: animal predator fast spotted africa fur wild mammal four-legs tail
  brings: sprint, speed, big cat, cheetos, gazelle, chase, tear marks, slim, savanna, run, print, fastest
  says: animal=It's a sleek animal | predator=It hunts for its dinner | fast=It's really quick | spotted=It's covered in spots | africa=You'd see it in Africa | fur=It has a lovely coat | wild=It lives in the wild | mammal=It's a lean mammal | four-legs=It runs on four legs | tail=It has a long tail
  own: It tires after a short sprint | Has dark tear marks | Could keep up on the highway | Sounds like it breaks the rules
leopard:
  is: animal predator spotted climbs africa sneaky claws mammal four-legs tail
  brings: print, big cat, rosettes, jaguar, stalk, pattern, panther, fashion, ambush, branch, snow, tree
  says: animal=It's a sleek animal | predator=It hunts for its dinner | spotted=It's covered in spots | climbs=It's a great climber | africa=You'd see it in Africa | sneaky=You won't hear it coming | claws=It has serious claws | mammal=It's a big mammal | four-legs=It walks on four legs | tail=It has a long tail
  own: Drags its dinner up a tree | Its print is always in fashion | They say it can't change its pattern | There's a rare snow kind
wolf:
  is: animal predator herd gray forest call teeth wild tale mammal four-legs tail
  brings: howl, pack, moon, alpha, lone, red riding hood, big bad, canine, pigs, den, huff, wall street
  says: animal=It's a fierce animal | predator=It hunts for its dinner | herd=It lives in a group | gray=It's usually gray | forest=It lives in the woods | call=You'd know its sound anywhere | teeth=It has sharp teeth | wild=It lives in the wild | tale=It's in lots of old stories | mammal=It's a furry mammal | four-legs=It runs on four legs | tail=It has a bushy tail
  own: Sings at the moon | A boy cried it too often | Sometimes wears sheep's clothing | Your dog's ancestor
fox:
  is: animal orange clever sneaky fur forest predator wild mammal four-legs tail
  brings: sly, bushy, den, cunning, henhouse, vixen, hunt, red, quick, fennec, news, cub
  says: animal=It's a handsome animal | orange=It's a rusty orange | clever=It's known for being smart | sneaky=It slips around unnoticed | fur=It has a lovely coat | forest=It lives in the woods | predator=It hunts smaller creatures | wild=It lives in the wild | mammal=It's a furry mammal | four-legs=It trots on four legs | tail=It has a bushy tail
  own: Trouble for henhouses | Has a big bushy brush | A song asks what it says | The quick brown one jumps
hyena:
  is: animal predator africa herd spotted call wild mammal four-legs tail
  brings: laugh, scavenger, cackle, lion king, carcass, jaws, pack, scraps, giggle, savanna, bone, ugly
  says: animal=It's a scruffy animal | predator=It's a meat eater | africa=You'd see it in Africa | herd=It lives in a group | spotted=It often has spots | call=You'd know its sound anywhere | wild=It lives in the wild | mammal=It's a mammal, like us | four-legs=It runs on four legs | tail=It has a short tail
  own: Sounds like it's laughing | Steals others' leftovers | Three of them worked for Scar | Its jaws can crush bone
bear:
  is: animal big fur forest brown claws dangerous strong mammal four-legs
  brings: hibernate, honey, grizzly, teddy, cub, cave, salmon, hug, yogi, paws, pooh, growl
  says: animal=It's a powerful animal | big=It's bigger than you | fur=It has thick fur | forest=It lives in the woods | brown=It's often brown | claws=It has serious claws | dangerous=It could kill you | strong=It's incredibly strong | mammal=It's a heavy mammal | four-legs=It mostly walks on all fours
  own: Sleeps through the winter | Raids campsites | Catches salmon in midair | Paddington is one
panda:
  is: animal black-white asia cute grazer zoo fur mammal four-legs
  brings: bamboo, china, kung fu, endangered, lazy, roll, bear, cub, patches, wwf, express, clumsy
  says: animal=It's a much-loved animal | black-white=It's black and white | asia=It comes from Asia | cute=People find it adorable | grazer=It munches on plants | zoo=A big draw at the zoo | fur=It has thick fur | mammal=It's a chubby mammal | four-legs=It walks on all fours
  own: Eats one thing all day | Looks like it has black eyes | China lends them out | A cartoon one knows kung fu
koala:
  is: animal australia cute gray climbs grazer fur ears mammal
  brings: eucalyptus, sleep, marsupial, pouch, tree, hug, cling, joey, nose, bear, lazy, leaves
  says: animal=It's a much-loved animal | australia=It lives down under | cute=It looks so cuddly | gray=It's mostly gray | climbs=It's a good climber | grazer=It munches on leaves | fur=It has thick fur | ears=It has fluffy ears | mammal=It's a furry mammal
  own: Sleeps twenty hours a day | Hugs trees | Only wants eucalyptus | Wrongly called a bear
sloth:
  is: animal slow jungle hangs claws fur cute mammal
  brings: lazy, tree, upside down, sleep, zootopia, three-toed, smile, algae, branch, costa rica, moss, sin
  says: animal=It's an odd animal | slow=It's never in a hurry | jungle=It lives in the rainforest | hangs=It dangles from branches | claws=It has long claws | fur=It has shaggy fur | cute=It has a sweet face | mammal=It's a furry mammal
  own: Also a deadly sin | Lives upside down | Works at the DMV in Zootopia | Comes down weekly for the toilet
polar bear:
  is: animal white polar predator big fur swims mammal four-legs
  brings: ice, seal, climate, north, coca-cola, cub, melting, snow, floe, paws, black skin, arctic
  says: animal=It's a powerful animal | white=It looks all white | polar=It lives somewhere freezing | predator=It hunts for its dinner | big=It's bigger than you | fur=It has thick fur | swims=It's a strong swimmer | mammal=It's a heavy mammal | four-legs=It walks on all fours
  own: Its home is melting | Black skin under the coat | Stars in Coca-Cola ads | Waits by holes for seals
horse:
  is: animal hooves ride farm fast grazer big western mammal four-legs tail
  brings: saddle, gallop, mane, neigh, stable, pony, race, hay, shoe, jockey, stallion, reins
  says: animal=It's a handsome animal | hooves=It has hooves | ride=You can ride it | farm=You'd see it on a farm | fast=It can really run | grazer=It eats grass | big=It's bigger than you | western=Every Western has them | mammal=It's a large mammal | four-legs=It runs on four legs | tail=It swishes its tail
  own: It wears metal shoes | Measured in hands | Troy fell for a wooden one | Why the long face?
donkey:
  is: animal hooves farm gray ears grazer cargo call mammal four-legs tail
  brings: bray, stubborn, mule, shrek, eeyore, hee-haw, ass, kong, pin, burro, carry, kick
  says: animal=It's a humble animal | hooves=It has hooves | farm=You'd see it on a farm | gray=It's often gray | ears=It has long ears | grazer=It eats grass | cargo=It carries heavy loads | call=It makes a ridiculous noise | mammal=It's a mammal, like us | four-legs=It walks on four legs | tail=It swishes its tail
  own: Famously stubborn | Pin the tail on it | Shrek's chatty friend is one | Eeyore is a gloomy one
zebra:
  is: animal striped black-white africa hooves herd grazer zoo mammal four-legs tail
  brings: crossing, barcode, horse, savanna, lion, marty, pattern, mane, referee, z, safari, print
  says: animal=It's a striking animal | striped=It has stripes | black-white=It's black and white | africa=You'd see it in Africa | hooves=It has hooves | herd=It lives in a group | grazer=It eats grass | zoo=Most zoos have them | mammal=It's a large mammal | four-legs=It runs on four legs | tail=It swishes its tail
  own: A crossing is named for it | No two have the same pattern | Looks like a walking barcode | Always last in alphabet books
cow:
  is: animal farm hooves grazer call big herd spotted mammal four-legs tail
  brings: moo, milk, beef, udder, calf, dairy, pasture, bell, cattle, holy, cud, stomachs
  says: animal=It's an animal everyone knows | farm=You'd see it on a farm | hooves=It has hooves | grazer=It eats grass | call=Any kid can do its sound | big=It's bigger than you | herd=It lives in a group | spotted=It often has patches | mammal=It's a large mammal | four-legs=It stands on four legs | tail=It swishes its tail
  own: Chews its food twice | Sacred in India | One jumped over the moon | Gets milked twice a day
sheep:
  is: animal farm herd white fluffy grazer hooves call mammal four-legs
  brings: wool, baa, lamb, flock, shepherd, count, shear, fleece, ewe, ram, black, follow
  says: animal=It's a gentle animal | farm=You'd see it on a farm | herd=It sticks with the group | white=It's usually white | fluffy=It looks soft and puffy | grazer=It eats grass | hooves=It has hooves | call=Any kid can do its sound | mammal=It's a mammal, like us | four-legs=It stands on four legs
  own: Counted at bedtime | Gets a yearly haircut | Every family has a black one | One named Dolly was cloned
goat:
  is: animal farm horns climbs hooves grazer call mammal four-legs
  brings: beard, bleat, kid, billy, cheese, mountain, greatest, butt, yoga, eats, nanny, scream
  says: animal=It's a cheeky animal | farm=You'd see it on a farm | horns=It has horns | climbs=It's a great climber | hooves=It has hooves | grazer=It munches on plants | call=It makes a ridiculous noise | mammal=It's a mammal, like us | four-legs=It stands on four legs
  own: Will chew on anything | Its young are called kids | Has a little beard | Also means the greatest ever
pig:
  is: animal farm pink dirty hooves call mammal four-legs tail
  brings: oink, mud, bacon, snout, pork, sty, curly, peppa, piglet, bank, hog, truffle
  says: animal=It's an animal everyone knows | farm=You'd see it on a farm | pink=It's often pink | dirty=People think it's filthy | hooves=It has little hooves | call=Any kid can do its sound | mammal=It's a chubby mammal | four-legs=It trots on four legs | tail=It has a funny little tail
  own: Loves a mud bath | Three of them built houses | It'll happen when they fly | Good at finding truffles
bull:
  is: animal horns strong dangerous hooves big farm mammal four-legs tail
  brings: red, matador, rodeo, charge, spain, china shop, taurus, ring, market, cape, chicago, snort
  says: animal=It's a powerful animal | horns=It has horns | strong=It's all muscle | dangerous=Don't get in its way | hooves=It has hooves | big=It's bigger than you | farm=You'd see it on a farm | mammal=It's a heavy mammal | four-legs=It stands on four legs | tail=It swishes its tail
  own: Not welcome in a china shop | Said to hate red | Has a ring through its nose | People run from them in Spain
buffalo:
  is: animal horns herd big hooves grazer wild brown mammal four-legs
  brings: bison, plains, wings, stampede, prairie, roam, yellowstone, shaggy, water, mozzarella, bill, hump
  says: animal=It's a powerful animal | horns=It has horns | herd=It lives in a group | big=It's bigger than you | hooves=It has hooves | grazer=It eats grass | wild=It lives in the wild | brown=It's dark brown | mammal=It's a heavy mammal | four-legs=It stands on four legs
  own: Gives its name to spicy wings | Once covered the plains | Its milk makes mozzarella | A snowy city shares its name
deer:
  is: animal forest horns hooves grazer brown wild jumps mammal four-legs tail
  brings: bambi, antlers, doe, fawn, stag, headlights, hunting, venison, buck, shy, road, tick
  says: animal=It's a shy animal | forest=It lives in the woods | horns=Some grow things on their head | hooves=It has hooves | grazer=It munches on plants | brown=It's mostly brown | wild=It lives in the wild | jumps=It can leap a fence | mammal=It's a graceful mammal | four-legs=It runs on four legs | tail=It has a short tail
  own: Freezes in headlights | A cartoon one lost his mother | The female is a doe | It leaps on yellow road signs
moose:
  is: animal horns huge forest hooves grazer brown mammal four-legs
  brings: canada, antlers, alaska, elk, bullwinkle, swamp, maine, road, bull, sweden, plural, nose
  says: animal=It's an awkward-looking animal | horns=The males have antlers | huge=It's way bigger than you'd think | forest=It lives in the woods | hooves=It has hooves | grazer=It munches on plants | brown=It's dark brown | mammal=It's a heavy mammal | four-legs=It stands on four long legs
  own: A Canadian road hazard | Its headgear is broad and flat | Bullwinkle is one | Sounds like a chocolate dessert
reindeer:
  is: animal horns christmas polar hooves herd grazer mammal four-legs tail
  brings: rudolph, sleigh, santa, antlers, nose, lapland, caribou, sven, pull, dasher, roof, carrot
  says: animal=It's a hardy animal | horns=It has antlers | christmas=You see it a lot in December | polar=It lives somewhere freezing | hooves=It has hooves | herd=It lives in a group | grazer=It munches on plants | mammal=It's a furry mammal | four-legs=It runs on four legs | tail=It has a short tail
  own: One has a glowing nose | Pulls a famous sleigh | Kids leave carrots out for it | Sven in Frozen is one
elephant:
  is: animal huge gray ears africa grazer zoo clever herd mammal four-legs tail
  brings: trunk, tusks, ivory, memory, dumbo, peanuts, trumpet, room, jumbo, wrinkled, india, circus
  says: animal=It's an animal everyone knows | huge=It's absolutely enormous | gray=It's gray all over | ears=It has big ears | africa=You'd see it in Africa | grazer=It munches on plants | zoo=A big draw at the zoo | clever=It's known for being smart | herd=It lives in a group | mammal=It's a heavy mammal | four-legs=It stands on four legs | tail=It has a skinny tail
  own: It never forgets | Drinks with its nose | Nobody mentions the one in the room | Supposedly scared of mice
giraffe:
  is: animal tall africa spotted grazer zoo hooves mammal four-legs
  brings: neck, long, leaves, tongue, acacia, savanna, treetop, legs, tallest, patches, calf, safari
  says: animal=It's a gentle animal | tall=It towers over you | africa=You'd see it in Africa | spotted=It's covered in patches | grazer=It munches on leaves | zoo=A big draw at the zoo | hooves=It has hooves | mammal=It's a large mammal | four-legs=It stands on four long legs
  own: Has a long dark tongue | Has to do the splits to drink | Would need a very long scarf | Its babies start with a big drop
hippo:
  is: animal big africa gray pond dangerous heavy zoo mammal four-legs
  brings: river, mouth, hungry, mud, yawn, wallow, fat, moo deng, nile, barrel, tusks, gloria
  says: animal=It's a grumpy animal | big=It's bigger than you | africa=You'd see it in Africa | gray=It's mostly gray | pond=It hangs around rivers | dangerous=It could kill you | heavy=It weighs a ton | zoo=You can see it at the zoo | mammal=It's a chubby mammal | four-legs=It has four stubby legs
  own: Deadlier than it looks | Hungry in a board game | Has an enormous yawn | Crushes a watermelon in one bite
rhino:
  is: animal horns gray africa heavy grazer zoo mammal four-legs
  brings: charge, poach, endangered, thick skin, armor, nose, white, black, tank, eyesight, safari, unicorn
  says: animal=It's a powerful animal | horns=It has something pointy up front | gray=It's gray all over | africa=You'd see it in Africa | heavy=It weighs a ton | grazer=It munches on plants | zoo=You can see it at the zoo | mammal=It's a large mammal | four-legs=It stands on four legs
  own: Poachers want its nose | Built like a tank | Charges first, with poor eyesight | Basically a chubby unicorn
camel:
  is: animal desert ride hooves brown cargo grazer mammal four-legs
  brings: hump, spit, caravan, water, sahara, egypt, dromedary, wednesday, straw, cigarette, oasis, eyelashes
  says: animal=It's a hardy animal | desert=It lives somewhere very dry | ride=You can ride it | brown=It's a sandy brown | cargo=It carries heavy loads | grazer=It munches on plants | mammal=It's a large mammal | four-legs=It stands on four long legs
  own: Goes days without a drink | A straw broke its back | Comes with one hump or two | Poses beside the pyramids
llama:
  is: animal fluffy mountain grazer farm herd cargo mammal four-legs
  brings: spit, peru, alpaca, andes, wool, drama, neck, emperor, pajama, pack, inca, pinata
  says: animal=It's a funny-looking animal | fluffy=It looks soft and woolly | mountain=It comes from the mountains | grazer=It eats grass | farm=Some farms keep them | herd=It lives in a group | cargo=It carries loads for people | mammal=It's a mammal, like us | four-legs=It walks on four legs
  own: Spits when annoyed | Rhymes with drama | Photobombs tourists at Machu Picchu | A cartoon emperor turned into one
kangaroo:
  is: animal australia jumps grazer wild herd brown mammal tail
  brings: pouch, joey, hop, boxing, marsupial, outback, kick, roo, feet, wallaby, bounce, qantas
  says: animal=It's an odd animal | australia=It lives down under | jumps=It's a great jumper | grazer=It eats grass | wild=It lives in the wild | herd=It lives in a group | brown=It's a reddish brown | mammal=It's a furry mammal | tail=It has a strong tail
  own: Has a built-in pocket | Known to box | Its baby is a joey | Can't really walk backwards
monkey:
  is: animal climbs jungle clever fur zoo herd funny mammal tail
  brings: banana, swing, primate, cheeky, business, bars, george, ape, chatter, tree, barrel, mischief
  says: animal=It's a cheeky animal | climbs=It's a great climber | jungle=It lives in the jungle | clever=It's known for being smart | fur=It's covered in fur | zoo=Most zoos have them | herd=It lives in a group | funny=It's hilarious to watch | mammal=It's a mammal, like us | tail=It has a long tail
  own: Steals from tourists | Swings through the trees | Five little ones jumped on the bed | Always drawn with a banana
gorilla:
  is: animal strong jungle africa black fur big clever mammal
  brings: silverback, chest, king kong, ape, knuckles, harambe, primate, glue, tarzan, mist, banana, beat
  says: animal=It's a powerful animal | strong=It's incredibly strong | jungle=It lives in the rainforest | africa=It comes from Africa | black=It's mostly black | fur=It has thick fur | big=It's bigger than you | clever=It's known for being smart | mammal=It's a mammal, like us
  own: Beats its chest | Walks on its knuckles | The leader has a silver back | King Kong is a giant one
rabbit:
  is: animal ears jumps pet cute fur grazer digs mammal four-legs tail
  brings: bunny, carrot, hop, easter, burrow, hat, hutch, bugs, foot, hare, hole, twitch
  says: animal=It's a timid animal | ears=Its ears stand out | jumps=It hops around | pet=Some keep it as a pet | cute=It looks so cuddly | fur=It has soft fur | grazer=It nibbles on greens | digs=It likes to dig | mammal=It's a furry little mammal | four-legs=It has four legs | tail=It has a fluffy tail
  own: Pulled out of hats | Famous for multiplying | Its foot is supposed to be lucky | Alice followed a white one
hamster:
  is: animal pet small cute fur kids mammal four-legs
  brings: wheel, cheeks, cage, rodent, seeds, ball, stuff, sawdust, nibble, tubes, class, escape
  says: animal=It's a busy little animal | pet=Some keep it as a pet | small=It fits in your hand | cute=People find it adorable | fur=It has soft fur | kids=Lots of kids have one | mammal=It's a furry little mammal | four-legs=It has four little legs
  own: Runs all night and gets nowhere | Stuffs its cheeks | Explores the house in a plastic ball | Parents secretly replace it
guinea pig:
  is: animal pet small cute fur grazer kids mammal four-legs
  brings: squeak, cage, rodent, experiment, hay, test, hutch, peru, cavy, lettuce, wheek, potato
  says: animal=It's a timid animal | pet=Some keep it as a pet | small=It fits on your lap | cute=People find it adorable | fur=It has soft fur | grazer=It nibbles on greens | kids=Lots of kids have one | mammal=It's a furry little mammal | four-legs=It has four little legs
  own: Also means a test subject | Squeaks when the fridge opens | They eat it in Peru | Looks like a furry potato
mouse:
  is: animal small gray fur ears sneaky cartoon mammal four-legs tail
  brings: cheese, trap, squeak, mickey, rodent, hole, computer, cat, jerry, click, whiskers, quiet
  says: animal=It's a timid animal | small=It fits in your hand | gray=It's often gray | fur=It has soft fur | ears=It has round ears | sneaky=It slips around unnoticed | cartoon=It's in lots of cartoons | mammal=It's a furry little mammal | four-legs=It has four little legs | tail=It has a skinny tail
  own: Lives in a hole in the wall | Cats chase it | Your computer might have one | Tempted by cheese in a trap
rat:
  is: animal gray fur dirty gross clever sneaky mammal four-legs tail
  brings: sewer, rodent, plague, lab, ratatouille, snitch, subway, race, trap, vermin, pied piper, new york
  says: animal=It's an unpopular animal | gray=It's often gray | fur=It's covered in fur | dirty=People think it's filthy | gross=It makes people shudder | clever=It's smarter than you'd think | sneaky=It slips around unnoticed | mammal=It's a small mammal | four-legs=It scurries on four legs | tail=It has a long tail
  own: At home in the sewer | Blamed for the plague | One cooked in a Paris restaurant | First to leave a sinking ship
squirrel:
  is: animal climbs park fur small forest cute mammal four-legs tail
  brings: nuts, acorn, bushy, tree, bury, rodent, feeder, gray, red, hoard, scamper, dog
  says: animal=It's a busy little animal | climbs=It's a great climber | park=You see them in the park | fur=It's covered in fur | small=It's pretty small | forest=It lives among trees | cute=People find it adorable | mammal=It's a furry little mammal | four-legs=It scurries on four legs | tail=It has a bushy tail
  own: Forgets where it buried lunch | Raids bird feeders | Crazy about acorns | Instantly distracts any dog
raccoon:
  is: animal night gray fur clever sneaky wild mammal four-legs tail
  brings: trash, mask, bandit, bins, rocket, hands, ringed, dumpster, wash, rabies, thief, panda
  says: animal=It's a cheeky animal | night=It comes out at night | gray=It's mostly gray | fur=It has thick fur | clever=It's smarter than you'd think | sneaky=It slips around unnoticed | wild=It lives in the wild | mammal=It's a furry mammal | four-legs=It walks on all fours | tail=It has a bushy tail
  own: Dressed like a burglar | Goes through your bins | Seems to wash its food | One guards the galaxy
skunk:
  is: animal smelly black-white striped fur night wild mammal four-legs tail
  brings: spray, stink, pepe, tomato juice, odor, defense, roadkill, lift, gland, stench, musk, flower
  says: animal=It's an unpopular animal | smelly=You can smell it a mile off | black-white=It's black and white | striped=It has stripes | fur=It has thick fur | night=It comes out at night | wild=It lives in the wild | mammal=It's a small mammal | four-legs=It waddles on four legs | tail=It has a bushy tail
  own: Run if it lifts its tail | A cartoon one is a French flirt | Its victims bathe in tomato juice | Bambi's friend Flower is one
hedgehog:
  is: animal sharp small cute night garden mammal four-legs
  brings: spines, sonic, ball, curl, prickly, quills, hibernate, snout, slugs, roll, spikes, hedge
  says: animal=It's a shy animal | sharp=It could prick you | small=It's pretty small | cute=It has a sweet face | night=It comes out at night | garden=It might visit your garden | mammal=It's a little mammal | four-legs=It has four little legs
  own: Curls into a ball | A blue one is very fast | Sleeps all winter in leaf piles | Looks like a walking hairbrush
porcupine:
  is: animal sharp wild grazer forest mammal four-legs
  brings: quills, spikes, needles, rodent, barbs, prickly, dog, defense, rattle, balloon, spines, hug
  says: animal=It's an odd animal | sharp=It could prick you | wild=It lives in the wild | grazer=It munches on plants | forest=It lives in the woods | mammal=It's a mammal, like us | four-legs=It waddles on four legs
  own: Dogs regret meeting it | A walking pincushion | Can't really shoot its quills | The worst one to hug
beaver:
  is: animal pond teeth swims brown fur wild mammal four-legs tail
  brings: dam, lodge, canada, wood, gnaw, flat, logs, busy, eager, rodent, builder, chew
  says: animal=It's a hard-working animal | pond=It hangs around rivers | teeth=Its teeth stand out | swims=It's a strong swimmer | brown=It's dark brown | fur=It has thick fur | wild=It lives in the wild | mammal=It's a furry mammal | four-legs=It has four short legs | tail=It has an unusual tail
  own: Nature's engineer | Fells trees without an axe | Lives in a lodge | Keen people are called an eager one
otter:
  is: animal swims cute fur pond clever predator mammal four-legs tail
  brings: hold hands, float, river, playful, rock, clam, whiskers, slide, sea, belly, significant, sleek
  says: animal=It's a playful animal | swims=It's a strong swimmer | cute=People find it adorable | fur=It has thick fur | pond=It hangs around rivers | clever=It's smarter than you'd think | predator=It catches its own dinner | mammal=It's a sleek mammal | four-legs=It has four short legs | tail=It has a strong tail
  own: Holds hands while asleep | Keeps a favorite rock | Uses its belly as a table | Floats around on its back
mole:
  is: animal underground digs small fur garden claws mammal four-legs
  brings: blind, tunnel, hill, lawn, dirt, velvet, worms, nose, skin, mound, spy, whack
  says: animal=It's a shy animal | underground=It lives below ground | digs=It's always digging | small=It fits in your hand | fur=It has velvety fur | garden=It might visit your garden | claws=It has big claws for its size | mammal=It's a little mammal | four-legs=It has four short legs
  own: Ruins lawns from below | It can barely see | You whack it at the arcade | Also a spy on the inside
bat:
  is: animal flies night wings black hangs scary halloween mammal
  brings: cave, vampire, echo, upside down, blind, sonar, gotham, baseball, fruit, dracula, rabies, belfry
  says: animal=It's a misunderstood animal | flies=It can fly | night=It comes out at night | wings=It has wings | black=It's usually drawn black | hangs=It likes to dangle | scary=It gives people the creeps | halloween=You see it around Halloween | mammal=It's actually a mammal
  own: Sleeps upside down | Finds its way by echo | Dracula turns into one | Thousands share one cave
dolphin:
  is: animal mammal clever friendly jumps gray herd swims sea wild
  brings: flipper, fin, pod, click, blowhole, tricks, echo, bottlenose, aquarium, miami, playful, porpoise
  says: animal=It's a playful animal | mammal=It's actually a mammal | clever=It's known for being smart | friendly=It seems to like people | jumps=It loves to leap | gray=It's mostly gray | herd=It lives in a group | swims=It's a strong swimmer | sea=It lives in the ocean | wild=Best seen in the wild
  own: Always seems to be smiling | Talks in clicks | Flipper was one | Miami's football team picked it
whale:
  is: animal mammal huge underwater singing tail blue swims sea wild
  brings: blowhole, moby dick, humpback, spout, krill, blubber, watching, orca, jonah, harpoon, breach, pod
  says: animal=It's a majestic animal | mammal=It's actually a mammal | huge=It's absolutely enormous | underwater=It spends its life in water | singing=It's known to sing | tail=It has a powerful tail | blue=One kind is blue | swims=It swims huge distances | sea=It lives in the ocean | wild=It lives in the wild
  own: You can pay to go watching it | It spouts | One swallowed Jonah | Captain Ahab hunted one
shark:
  is: animal fish predator teeth scary dangerous gray underwater swims sea wild
  brings: jaws, fin, great white, hammerhead, attack, blood, baby, tank, week, loan, cage, bite
  says: animal=It's a fierce animal | fish=It's a kind of fish | predator=It hunts for its dinner | teeth=It has sharp teeth | scary=Lots of people fear it | dangerous=It could kill you | gray=It's mostly gray | underwater=You could meet it on a dive | swims=It's a strong swimmer | sea=It lives in the ocean | wild=It lives in the wild
  own: Two notes of music announce it | Its fin cuts the surface | A baby one has an unbearable song | Gets its own week on TV
seal:
  is: animal mammal polar cute gray predator swims sea wild
  brings: flippers, bark, clap, pup, blubber, whiskers, navy, rocks, fish, approval, harbor, ball
  says: animal=It's a playful animal | mammal=It's a sleek mammal | polar=It likes icy places | cute=It has a sweet face | gray=It's often gray | predator=It catches its own dinner | swims=It's a strong swimmer | sea=It lives by the ocean | wild=It lives in the wild
  own: Claps and barks | Flops about on land | Its pups are fluffy and white | The Navy has elite ones
walrus:
  is: animal mammal polar heavy big herd swims sea wild
  brings: tusks, whiskers, mustache, blubber, ice, beatles, flippers, clams, ivory, carpenter, arctic, wrinkled
  says: animal=It's a funny-looking animal | mammal=It's a chubby mammal | polar=It lives somewhere freezing | heavy=It weighs a ton | big=It's bigger than you | herd=It lives in a group | swims=It's a strong swimmer | sea=It lives by the ocean | wild=It lives in the wild
  own: Has a fine mustache | The Beatles claimed to be one | Has two long tusks | Ate the oysters in Alice's story
crab:
  is: animal claws shell beach many-legs seafood crawls red sea wild
  brings: sideways, pinch, hermit, sebastian, rock pool, king, sand, grumpy, pincers, cake, krusty, cancer
  says: animal=It's a feisty little creature | claws=Watch out for its claws | shell=It has a hard shell | beach=You might find it at the beach | many-legs=It has lots of legs | seafood=Seafood lovers order it | crawls=It scuttles along | red=It's often red | sea=It lives by the ocean | wild=People catch it in the wild
  own: Walks sideways | It gives a nasty pinch | SpongeBob's boss is one | The hermit kind moves house
octopus:
  is: animal many-legs clever underwater changes predator swims sea wild
  brings: tentacles, eight, ink, suckers, hearts, camouflage, escape, arms, kraken, paul, jar, garden
  says: animal=It's a strange creature | many-legs=It has more limbs than me | clever=It's known for being smart | underwater=You could meet it on a dive | changes=It can change how it looks | predator=It catches its own dinner | swims=It's a good swimmer | sea=It lives in the ocean | wild=It lives in the wild
  own: Has three hearts | Escapes from tanks | One predicted World Cup results | Ringo sang about its garden
squid:
  is: animal many-legs underwater seafood predator swims sea wild
  brings: calamari, ink, tentacles, giant, game, rings, squidward, beak, deep, jet, kraken, ten
  says: animal=It's a strange creature | many-legs=It has more limbs than me | underwater=It spends its life in water | seafood=Seafood lovers order it | predator=It catches its own dinner | swims=It's a quick swimmer | sea=It lives in the ocean | wild=People catch it in the wild
  own: Served as fried rings | A deadly TV game is named for it | Its ink turns pasta black | The giant kind fights whales
jellyfish:
  is: animal stings soft beach underwater swims sea wild
  brings: tentacles, brainless, drift, blob, glow, box, pee, transparent, pulse, spongebob, bloom, vinegar
  says: animal=It's a strange creature | stings=It can leave you sore | soft=It's all squishy | beach=It washes up on the beach | underwater=You could meet it on a dive | swims=It drifts through the water | sea=It lives in the ocean | wild=It lives in the wild
  own: Has no brain | Looks like a plastic bag | SpongeBob catches them for fun | You can see right through it
starfish:
  is: animal underwater beach slow many-legs sea wild
  brings: five, arms, patrick, regrow, tide pool, suction, rock, spread, bed, dried, shape, cling
  says: animal=Believe it or not, it's an animal | underwater=You could meet it on a dive | beach=It washes up on the beach | slow=It barely seems to move | many-legs=It has more limbs than me | sea=It lives in the ocean | wild=It lives in the wild
  own: Can regrow an arm | It usually has five arms | Patrick is a pink one | Bed hogs sleep like one
seahorse:
  is: animal fish small underwater curved tail slow swims sea wild
  brings: father, pregnant, upright, pouch, snout, curl, coral, male, aquarium, seagrass, pony, tiny
  says: animal=It's a delicate creature | fish=It's actually a fish | small=It's pretty small | underwater=You could meet it on a dive | curved=It has a curvy shape | tail=It has a curly tail | slow=It's never in a hurry | swims=It swims, but badly | sea=It lives in the ocean | wild=It lives in the wild
  own: The dads give birth | Swims upright | Looks like a chess piece | Clings to weeds to stay put
eel:
  is: animal fish long slippery underwater predator seafood swims sea wild
  brings: electric, moray, snake, shock, unagi, slimy, jellied, wriggle, river, conger, crevice, sushi
  says: animal=It's a strange creature | fish=It's actually a fish | long=It's long and thin | slippery=It's hard to hold on to | underwater=You could meet it on a dive | predator=It catches its own dinner | seafood=Seafood lovers order it | swims=It wriggles through the water | sea=Many live in the ocean | wild=It lives in the wild
  own: One kind can shock you | Looks like a wet snake | Londoners eat it jellied | Ursula kept two as henchmen
stingray:
  is: animal fish flat stings underwater tail swims sea wild
  brings: barb, glide, manta, irwin, sand, wings, pancake, touch tank, flap, corvette, smile, venom
  says: animal=It's a graceful creature | fish=It's actually a fish | flat=It's very flat | stings=It can really hurt you | underwater=You could meet it on a dive | tail=It has a long tail | swims=It's a smooth swimmer | sea=It lives in the ocean | wild=It lives in the wild
  own: Glides like a kite | Hides under the sand | Its underside seems to smile | Aquariums let you stroke it
clownfish:
  is: animal fish orange striped small tropical colorful swims sea wild
  brings: nemo, anemone, reef, coral, marlin, aquarium, white, finding, pixar, tank, tentacles, dory
  says: animal=It's a pretty little creature | fish=It has fins and gills | orange=It's bright orange | striped=It has stripes | small=It fits in your hand | tropical=It likes warm parts of the world | colorful=It's brightly colored | swims=It swims all day | sea=It lives in the ocean | wild=It lives in the wild
  own: One got lost in a film | Lives among stinging arms | Not as funny as its name | Kids yell Nemo at it
goldfish:
  is: animal fish pet orange small water swims
  brings: bowl, tank, memory, flakes, fair, flush, bubbles, cracker, pond, bag, prize, carp
  says: animal=It's a pretty little creature | fish=It has fins and gills | pet=Some keep it as a pet | orange=It's bright orange | small=It's pretty small | water=It needs water | swims=It swims all day
  own: Said to have a short memory | Won in a plastic bag | Goes round and round a bowl | Its funeral is often a flush
piranha:
  is: animal fish teeth predator jungle herd scary swims wild
  brings: amazon, bite, frenzy, river, flesh, razor, school, mario, plant, brazil, strip, villain
  says: animal=It's a fierce little creature | fish=It's a kind of fish | teeth=It has sharp teeth | predator=It's a meat eater | jungle=It comes from the rainforest | herd=It lives in a group | scary=Lots of people fear it | swims=It's a quick swimmer | wild=It lives in the wild
  own: Strips a meal to the bone | A villain's tank is full of it | Don't dangle toes in the Amazon | Known for a feeding frenzy
owl:
  is: animal bird night predator flies call forest clever wings lays
  brings: hoot, wise, hedwig, mice, who, silent, duolingo, talons, pellet, head, turn, barn
  says: animal=It's a striking creature | bird=It's a kind of bird | night=It comes out at night | predator=It hunts smaller creatures | flies=It flies very quietly | call=Any kid can do its sound | forest=It lives in the woods | clever=People think it's smart | wings=It has broad wings | lays=It lays eggs
  own: Turns its head right round | Delivers wizard mail | A green one nags about language lessons | Has huge staring eyes
eagle:
  is: animal bird predator flies claws america symbol wings lays
  brings: bald, soar, talons, nest, eyesight, freedom, golf, scout, philadelphia, swoop, wingspan, majestic
  says: animal=It's a majestic creature | bird=It's a big bird | predator=It hunts smaller creatures | flies=It soars up high | claws=It has serious claws | america=Americans are proud of it | symbol=It stands for power | wings=It has broad wings | lays=It lays eggs
  own: Not really bald | It has amazing eyesight | Two under par in golf | It has landed, said Armstrong
vulture:
  is: animal bird flies death wild gross wings lays
  brings: circle, scavenger, carcass, bald, carrion, buzzard, wait, roadkill, neck, culture, hunched, condor
  says: animal=It's an unpopular creature | bird=It's a big bird | flies=It soars up high | death=It turns up around death | wild=It lives in the wild | gross=Its habits are disgusting | wings=It has broad wings | lays=It lays eggs
  own: Circles overhead, waiting | Nature's cleanup crew | Bald head and hunched shoulders | A name for greedy relatives
duck:
  is: animal bird pond swims call park flies wings lays
  brings: quack, waddle, bill, donald, rubber, bread, webbed, mallard, peking, ugly, daffy, row
  says: animal=It's an animal everyone knows | bird=It's a kind of bird | pond=You'd see it on a pond | swims=It paddles around | call=Any kid can do its sound | park=You see them in the park | flies=It can fly | wings=It has wings | lays=It lays eggs
  own: Water rolls off its back | People toss it bread | A rubber one joins your bath | Also means get your head down
chicken:
  is: animal bird farm call food protein fried herd wings lays
  brings: hen, egg, cluck, coop, road, nuggets, coward, roast, peck, breast, drumstick, chick
  says: animal=It's an animal everyone knows | bird=It's a kind of bird | farm=You'd see it on a farm | call=Any kid can do its sound | food=People eat it all the time | protein=It's full of protein | fried=It's great fried | herd=They're kept in groups | wings=It has wings | lays=It lays eggs
  own: Why did it cross the road? | It lives in a coop | Everything supposedly tastes like it | What you call a coward
turkey:
  is: animal bird farm roasted call america autumn food wings lays
  brings: thanksgiving, gobble, stuffing, gravy, wattle, carve, cranberry, pardon, country, leftovers, cold, wishbone
  says: animal=It's a funny-looking animal | bird=It's a big bird | farm=It's raised on farms | roasted=It's good roasted | call=It makes a ridiculous noise | america=Americans love it | autumn=It's big in the fall | food=People eat it | wings=It has wings | lays=It lays eggs
  own: One gets pardoned each year | Shares its name with a country | Its leftovers last a week | Quitting suddenly is going cold this
rooster:
  is: animal bird farm morning call loud male colorful wings
  brings: crow, dawn, comb, cock-a-doodle-doo, hen, alarm, weathervane, strut, sriracha, spurs, coop, sunrise
  says: animal=It's a proud animal | bird=It's a kind of bird | farm=You'd see it on a farm | morning=It's up early | call=Any kid can do its sound | loud=It makes a racket | male=It's always a he | colorful=It can be quite colorful | wings=It has wings
  own: A living alarm clock | Sits on weathervanes | Has a comb but no hair | It's on the sriracha bottle
goose:
  is: animal bird pond call flies herd swims loud wings lays
  brings: honk, gander, golden, migrate, chase, canada, bumps, mother, silly, hiss, down, formation
  says: animal=It's a feisty animal | bird=It's a big bird | pond=You'd see it on a pond | call=You'd know its sound anywhere | flies=It flies long distances | herd=It lives in a group | swims=It paddles around | loud=It makes a racket | wings=It has wings | lays=It lays eggs
  own: Will chase you, hissing | Travels in a V | One laid golden eggs | Its bumps appear when you're cold
swan:
  is: animal bird white pond beautiful swims romantic flies wings lays
  brings: neck, lake, ballet, graceful, ugly duckling, black, cygnet, song, queen, glide, heart, elegant
  says: animal=It's a graceful creature | bird=It's a big bird | white=It's usually white | pond=You'd see it on a lake | beautiful=It's lovely to look at | swims=It glides over the water | romantic=It pairs up for life | flies=It can fly | wings=It has broad wings | lays=It lays eggs
  own: Has its own ballet | Started out ugly | Two of their necks make a heart | A final performance is its song
penguin:
  is: animal bird black-white polar swims cute herd funny wings lays
  brings: waddle, tuxedo, antarctica, emperor, flightless, slide, happy feet, huddle, fish, batman, pebble, pingu
  says: animal=It's a much-loved animal | bird=It's a kind of bird | black-white=It's black and white | polar=It likes icy places | swims=It's a strong swimmer | cute=People find it adorable | herd=It lives in a big group | funny=It's hilarious to watch | wings=It has stubby wings | lays=It lays eggs
  own: Always dressed for dinner | Slides on its belly | Proposes with a pebble | Batman has an enemy named after it
ostrich:
  is: animal bird tall fast africa big zoo wild wings lays
  brings: flightless, neck, egg, legs, kick, feathers, emu, run, bury, plume, sand, head
  says: animal=It's a funny-looking animal | bird=It's a kind of bird | tall=It's taller than you | fast=It can really run | africa=You'd see it in Africa | big=It's on the large side | zoo=You can see it at the zoo | wild=It lives in the wild | wings=It has wings | lays=It lays eggs
  own: Said to bury its head | Lays the biggest egg | Its eye is bigger than its brain | Its plumes make feather dusters
flamingo:
  is: animal bird pink tall herd tropical zoo wings lays
  brings: one leg, shrimp, lawn, florida, neck, wading, float, plastic, croquet, lagoon, beak, stand
  says: animal=It's a striking creature | bird=It's a kind of bird | pink=It's mostly pink | tall=It stands tall | herd=It lives in a big group | tropical=It likes warm parts of the world | zoo=Most zoos have them | wings=It has wings | lays=It lays eggs
  own: Stands on one leg | Its color comes from its diet | Plastic ones decorate lawns | A croquet mallet in Wonderland
peacock:
  is: animal bird colorful beautiful tail blue zoo loud wings lays
  brings: feathers, fan, proud, strut, eyes, display, india, nbc, show off, plumage, vain, train
  says: animal=It's a proud creature | bird=It's a big bird | colorful=It's brightly colored | beautiful=It's lovely to look at | tail=Its tail stands out | blue=It has lots of blue | zoo=You can see it at the zoo | loud=It's surprisingly noisy | wings=It has wings | lays=It hatches from an egg
  own: A real show-off | Opens a fan full of eyes | India's national pride | NBC uses it as a logo
parrot:
  is: animal bird colorful pet talking tropical pirates clever flies wings lays
  brings: polly, repeat, mimic, cracker, macaw, shoulder, cage, squawk, perch, copy, cockatoo, words
  says: animal=It's a cheeky creature | bird=It's a kind of bird | colorful=It's brightly colored | pet=Some keep it as a pet | talking=It can be chatty | tropical=It likes warm parts of the world | pirates=It's in lots of pirate stories | clever=It's known for being smart | flies=It can fly | wings=It has wings | lays=It lays eggs
  own: Repeats what you say | Rides on a shoulder | Wants a cracker | Monty Python had a dead one
pigeon:
  is: animal bird gray street flies herd park annoying wings lays
  brings: coo, city, statue, carrier, poop, crumbs, homing, rats, square, bob, message, coop
  says: animal=It's an animal everyone knows | bird=It's a common bird | gray=It's mostly gray | street=You see them on the street | flies=It can fly | herd=They gather in groups | park=You see them in the park | annoying=People find it a nuisance | wings=It has wings | lays=It lays eggs
  own: No statue is safe | Used to carry the mail | Bobs its head as it walks | Always finds its way home
seagull:
  is: animal bird beach white flies loud annoying sea wings lays
  brings: steal, fries, squawk, pier, swoop, mine, chips, harbor, scavenger, poop, flock, boardwalk
  says: animal=It's a cheeky creature | bird=It's a common bird | beach=You see it at the beach | white=It's mostly white | flies=It flies over your head | loud=It makes a racket | annoying=People find it a nuisance | sea=It lives by the ocean | wings=It has wings | lays=It lays eggs
  own: Will steal your fries | Follows fishing boats | Mine, mine, mine! | Dives at your ice cream
dove:
  is: animal bird white symbol flies wedding call small wings lays
  brings: peace, olive branch, coo, magician, release, noah, turtle, love, chocolate, gentle, mourning, soap
  says: animal=It's a gentle creature | bird=It's a kind of bird | white=It's usually white | symbol=It stands for something good | flies=It can fly | wedding=You might see it at a wedding | call=It makes a soft sound | small=It's pretty small | wings=It has wings | lays=It lays eggs
  own: Carries an olive branch | Up a magician's sleeve | A soap is named after it | Noah sent one out
crow:
  is: animal bird black clever flies call herd wild wings lays
  brings: caw, scarecrow, omen, shiny, faces, bar, feet, field, corvid, poe, murder, raven
  says: animal=It's a bold creature | bird=It's a common bird | black=It's black all over | clever=It's known for being smart | flies=It can fly | call=It has a harsh cry | herd=They gather in groups | wild=It lives in the wild | wings=It has wings | lays=It lays eggs
  own: A group is called a murder | Remembers your face | Farmers build straw men against it | Eye wrinkles are its feet
hummingbird:
  is: animal bird tiny fast flies colorful hums garden wings lays
  brings: hover, nectar, feeder, backwards, beak, flowers, heartbeat, sugar water, flutter, blur, iridescent, smallest
  says: animal=It's a delicate creature | bird=It has a beak | tiny=It's really tiny | fast=It's really quick | flies=It's an amazing flier | colorful=It's brightly colored | hums=It makes a buzzing sound | garden=It might visit your garden | wings=It has wings | lays=It lays eggs
  own: Can fly backwards | Hovers at flowers | People hang sugar water for it | Its heart beats absurdly fast
woodpecker:
  is: animal bird forest flies hit loud call wild wings lays
  brings: peck, tree, drum, woody, hole, knock, bark, beak, red, grubs, tap, headache
  says: animal=It's a busy little creature | bird=It has a strong beak | forest=It lives among trees | flies=It can fly | hit=It does a lot of banging | loud=It makes a racket | call=You'd know its sound anywhere | wild=It lives in the wild | wings=It has wings | lays=It lays eggs
  own: Should have a headache | You hear it knocking | Leaves holes in trunks | A cartoon one has a crazy laugh
robin:
  is: animal bird small flies garden red singing spring wings lays
  brings: breast, worm, blue egg, christmas card, early, nest, chirp, sidekick, songbird, tweet, batman, hood
  says: animal=It's a pretty little creature | bird=It's a common bird | small=It fits in your hand | flies=It can fly | garden=It might visit your garden | red=It has some red on it | singing=It sings sweetly | spring=You notice it in spring | wings=It has wings | lays=It lays eggs
  own: Shares its name with a sidekick | Known for its bright chest | Poses on British Christmas cards | A shade of blue honors its eggs
frog:
  is: animal green jumps pond call slippery swims lays small
  brings: ribbit, tadpole, lily pad, croak, prince, kermit, tongue, amphibian, toad, legs, flies, kiss
  says: animal=It's an animal everyone knows | green=It's often green | jumps=It hops around | pond=You'd find it by a pond | call=Any kid can do its sound | slippery=It's hard to hold on to | swims=It's a good swimmer | lays=It lays eggs | small=It fits in your hand
  own: Kiss it and hope | Starts life with a tail | Sits on a lily pad | You can get one in your throat
turtle:
  is: animal reptile shell slow swims green lays pet four-legs
  brings: ninja, tortoise, sea, hide, old, beach, hatchling, snapping, neck, flippers, hare, straw
  says: animal=It's a gentle animal | reptile=It's a kind of reptile | shell=It has a hard shell | slow=It's never in a hurry | swims=It's a good swimmer | green=It's often green | lays=It lays eggs | pet=Some keep it as a pet | four-legs=It has four short legs
  own: Carries its house | Four of them love pizza | The reason for paper straws | Its babies race to the surf
snail:
  is: animal slow shell small garden slippery spiral crawls
  brings: slime, trail, escargot, antennae, lettuce, salt, french, rain, mollusk, mail, pace, gary
  says: animal=It's a harmless little creature | slow=It's never in a hurry | shell=It has a shell | small=It's pretty small | garden=You'd find it in the garden | slippery=It's a bit slimy | spiral=It has a swirl on it | crawls=It creeps along the ground
  own: Leaves a silver trail | Eaten with garlic in France | Old-fashioned mail is named after it | SpongeBob's pet meows but is one
slug:
  is: animal slow slippery gross garden crawls small
  brings: slime, salt, trail, lettuce, pest, homeless, pellets, beer, rain, squish, mollusk, sluggish
  says: animal=It's an unpopular creature | slow=It's never in a hurry | slippery=It's really slimy | gross=It makes people shudder | garden=You'd find it in the garden | crawls=It creeps along the ground | small=It's pretty small
  own: Salt is its enemy | Leaves a trail, but has no shell | Ruins your lettuce overnight | Can be lured with beer
snake:
  is: animal reptile long crawls scary stings predator lays dangerous
  brings: hiss, venom, slither, cobra, python, fangs, shed, rattle, coil, tongue, eden, ladder
  says: animal=It's a misunderstood animal | reptile=It's a kind of reptile | long=It's long and thin | crawls=It stays low to the ground | scary=Lots of people fear it | stings=Its bite can be nasty | predator=It hunts smaller creatures | lays=Most lay eggs | dangerous=Some could kill you
  own: It sheds its skin | Has no legs at all | One tempted Eve | A classic Nokia game
crocodile:
  is: animal reptile teeth pond predator dangerous green tail swims
  brings: alligator, snap, nile, tears, swamp, jaws, lacoste, dundee, log, roll, hook, handbag
  says: animal=It's a fierce animal | reptile=It's a big reptile | teeth=It has lots of teeth | pond=It hangs around rivers | predator=It hunts for its dinner | dangerous=It could kill you | green=It's usually drawn green | tail=It has a powerful tail | swims=It's a strong swimmer
  own: Its tears are fake | Looks like a floating log | One swallowed a ticking clock | It's on Lacoste shirts
lizard:
  is: animal reptile tail small four-legs crawls green lays
  brings: gecko, iguana, bask, tongue, komodo, wall, sun, drop, scales, terrarium, dart, rock
  says: animal=It's a quick little animal | reptile=It's a kind of reptile | tail=It has a long tail | small=It's usually small | four-legs=It scurries on four legs | crawls=It stays low to the ground | green=It's often green | lays=It lays eggs
  own: Can drop its tail | Basks on warm rocks | Darts into cracks in the wall | The Komodo is the biggest kind
chameleon:
  is: animal reptile changes colorful sneaky slow tail
  brings: camouflage, tongue, blend, eyes, color, pascal, karma, madagascar, swivel, branch, hide, curly
  says: animal=It's a strange creature | reptile=It's a kind of reptile | changes=It can change how it looks | colorful=It can be quite colorful | sneaky=It's hard to spot | slow=It's never in a hurry | tail=It has a curly tail
  own: Its eyes move separately | Blends in anywhere | Shoots out a very long tongue | Culture Club sang about a karma one
worm:
  is: animal long underground slippery digs garden crawls
  brings: bait, soil, wriggle, early bird, compost, hook, earth, apple, rain, book, gummy, can
  says: animal=It's a humble creature | long=It's long and thin | underground=It lives below ground | slippery=It's a bit slimy | digs=It makes tunnels | garden=You'd find it in the garden | crawls=It wriggles along
  own: The early bird gets it | Ends up on a hook | Don't open a can of them | The gummy kind tastes better
caterpillar:
  is: animal bug changes crawls green many-legs grazer small
  brings: cocoon, butterfly, hungry, leaf, fuzzy, larva, chrysalis, inch, munch, bulldozer, eyebrows, silk
  says: animal=It's a harmless little creature | bug=It's a creepy-crawly | changes=It won't always look like that | crawls=It creeps along | green=It's often green | many-legs=It has lots of legs | grazer=It munches on leaves | small=It's pretty small
  own: A very hungry one has a book | It has a big makeover coming | Bushy eyebrows look like them | A bulldozer brand shares its name
bee:
  is: animal bug stings flies hums striped yellow herd garden wings
  brings: honey, hive, queen, pollen, buzz, bumble, wax, keeper, busy, nectar, spelling, flowers
  says: animal=It's a busy little creature | bug=It's an insect | stings=It can leave you sore | flies=It can fly | hums=You hear it buzzing | striped=It has stripes | yellow=It has yellow on it | herd=It lives in a big group | garden=It might visit your garden | wings=It has little wings
  own: Works for a queen | Does a dance to give directions | There's a spelling kind | Gets covered in pollen
butterfly:
  is: animal bug wings colorful beautiful flies changes garden summer
  brings: caterpillar, cocoon, monarch, flutter, stomach, effect, net, stroke, nectar, tattoo, social, chrysalis
  says: animal=It's a delicate creature | bug=It's an insect | wings=You notice its wings first | colorful=It's brightly colored | beautiful=It's lovely to look at | flies=It flutters around | changes=It didn't always look like that | garden=It might visit your garden | summer=You see it in summer
  own: Felt in a nervous stomach | It flits from flower to flower | A swimming stroke is named after it | The monarch is a famous kind
moth:
  is: animal bug wings night flies small changes annoying
  brings: lamp, flame, light, closet, holes, wool, balls, dusty, porch, flutter, sweater, cocoon
  says: animal=It's a drab little creature | bug=It's an insect | wings=It has dusty wings | night=It comes out at night | flies=It flutters around | small=It's pretty small | changes=It didn't always look like that | annoying=People find it a nuisance
  own: Can't resist a lamp | Eats your sweaters | Drawn to a flame | Cedar in the closet keeps it away
wasp:
  is: animal bug stings flies striped yellow annoying hums wings
  brings: nest, hornet, picnic, angry, yellowjacket, swat, paper, waist, aggressive, soda, allergic, jam
  says: animal=It's an unpopular creature | bug=It's an insect | stings=It can leave you sore | flies=It can fly | striped=It has stripes | yellow=It has yellow on it | annoying=It won't leave you alone | hums=You hear it buzzing | wings=It has little wings
  own: Ruins picnics | Makes no honey | Builds a papery nest | Climbs into your soda can
mosquito:
  is: animal bug stings flies blood annoying hums tiny summer
  brings: bite, itch, malaria, net, repellent, swat, whine, swamp, spray, suck, bump, zapper
  says: animal=It's an unpopular creature | bug=It's an insect | stings=It leaves you itching | flies=It can fly | blood=It's after your blood | annoying=It won't leave you alone | hums=You hear it buzzing | tiny=It's really tiny | summer=It's worst in summer
  own: Whines in your ear at night | You sleep under a net for it | It spreads malaria | Jurassic Park found one in amber
fly:
  is: animal bug wings annoying hums tiny dirty many-legs
  brings: swat, maggot, window, buzz, garbage, wall, soup, fruit, paper, zipper, poop, house
  says: animal=It's an unpopular creature | bug=It's an insect | wings=It has little wings | annoying=It won't leave you alone | hums=You hear it buzzing | tiny=It's really tiny | dirty=It spreads germs | many-legs=It has six legs
  own: Can't find the open window | Rubs its hands together | Waiter, there's one in my soup | Always dodges the swatter
ant:
  is: animal bug tiny herd strong many-legs crawls garden
  brings: colony, hill, queen, picnic, worker, line, march, fire, farm, crumbs, sugar, antennae
  says: animal=It's a hard-working creature | bug=It's an insect | tiny=It's really tiny | herd=It lives in a big group | strong=It's strong for its size | many-legs=It has six legs | crawls=It scurries along the ground | garden=You'd find it in the garden
  own: Marches in single file | Carries many times its weight | Drop a crumb and hundreds come | Fidgety kids have them in their pants
cockroach:
  is: animal bug gross brown crawls many-legs dirty night
  brings: roach, survive, nuclear, pest, scatter, exterminator, kitchen, stomp, infestation, antennae, apartment, spray
  says: animal=It's an unpopular creature | bug=It's an insect | gross=It makes people shudder | brown=It's dark brown | crawls=It scuttles along | many-legs=It has six legs | dirty=It spreads germs | night=It comes out at night
  own: Would outlive us all | Scatters when the light goes on | Can live a week without its head | One can shut down a restaurant
spider:
  is: animal bug many-legs scary stings predator crawls small halloween
  brings: web, eight, tarantula, silk, arachnid, black widow, cobweb, spin, charlotte, bathtub, man, flies
  says: animal=It's a misunderstood creature | bug=It's a creepy-crawly | many-legs=It has lots of legs | scary=Lots of people fear it | stings=Its bite can be nasty | predator=It catches its own dinner | crawls=It scuttles along | small=It's usually small | halloween=You see it around Halloween
  own: Removed with a cup and paper | Builds its own trap | An itsy bitsy one climbed a spout | Charlotte was a kind one
scorpion:
  is: animal bug stings desert claws tail dangerous many-legs scary
  brings: venom, stinger, pincers, zodiac, boot, glow, arachnid, king, mortal kombat, curl, poison, rock
  says: animal=It's a fierce little creature | bug=It's a creepy-crawly | stings=It can really hurt you | desert=It lives somewhere very dry | claws=Watch out for its claws | tail=Its tail stands out | dangerous=Some could kill you | many-legs=It has lots of legs | scary=Lots of people fear it
  own: Check your boots for it | Glows under UV light | It has its own star sign | Betrayed a frog in a fable
ladybug:
  is: animal bug red spotted tiny cute luck garden flies
  brings: ladybird, dots, aphids, beetle, lucky, black, shell, land, finger, miraculous, leaf, wish
  says: animal=It's a pretty little creature | bug=It's an insect | red=It's mostly red | spotted=It has spots | tiny=It's really tiny | cute=People find it adorable | luck=It's meant to bring luck | garden=You'd find it in the garden | flies=It can fly
  own: Lucky if it lands on you | Gardeners love what it eats | Even the males get a feminine name | A rhyme says its house is burning
firefly:
  is: animal bug light night flies summer tiny wings beautiful
  brings: lightning bug, jar, glow, blink, dusk, catch, twinkle, field, flash, lantern, beetle, owl city
  says: animal=It's a harmless little creature | bug=It's an insect | light=It gives off a glow | night=It comes out at night | flies=It drifts through the air | summer=You see it in summer | tiny=It's really tiny | wings=It has little wings | beautiful=It's lovely to look at
  own: Caught in jars | Blinks to find a mate | Owl City sang about ten million | Makes a meadow twinkle
dragonfly:
  is: animal bug wings pond flies summer predator
  brings: hover, dart, reeds, iridescent, four wings, helicopter, nymph, skim, damsel, blue, lily, prehistoric
  says: animal=It's a delicate creature | bug=It's an insect | wings=You notice its wings first | pond=You'd find it by a pond | flies=It darts through the air | summer=You see it in summer | predator=It catches its own dinner
  own: Hovers like a helicopter | Named after a monster | Has a shimmering needle of a body | Perches on the tips of reeds
grasshopper:
  is: animal bug jumps green many-legs summer call grazer small
  brings: locust, cricket, legs, chirp, field, meadow, swarm, ant, kung fu, cocktail, leap, fable
  says: animal=It's a lively little creature | bug=It's an insect | jumps=It's a great jumper | green=It's often green | many-legs=It has six legs | summer=You see it in summer | call=You hear it before you see it | grazer=It munches on plants | small=It's pretty small
  own: Makes music with its legs | The lazy one in a fable | What a kung fu master calls his pupil | A minty cocktail shares its name
flea:
  is: animal bug tiny jumps blood annoying many-legs unwanted
  brings: dog, collar, itch, scratch, parasite, plague, fur, bag, treatment, tick, market, circus
  says: animal=It's an unpopular creature | bug=It's an insect | tiny=You can barely see it | jumps=It's a great jumper | blood=It's after your blood | annoying=It's a real nuisance | many-legs=It has six legs | unwanted=Nobody wants it around
  own: Has a market named for it | Makes the dog scratch | Once had its own circus | Pets wear a collar against it
puppy:
  is: animal mammal pet young cute fur tail four-legs friendly
  brings: dog, litter, chew, training, paws, yap, love, potty, wag, leash, breed, eyes
  says: animal=It's a playful animal | mammal=It's a furry little mammal | pet=It's a popular pet | young=It's still a baby | cute=People find it adorable | fur=It has soft fur | tail=Its tail never stops | four-legs=It tumbles around on four legs | friendly=It loves everybody
  own: Chews all your shoes | Its eyes get it anything | Needs house training | A first crush is this kind of love
kitten:
  is: animal mammal pet young cute fur claws small tail
  brings: cat, meow, yarn, litter, purr, pounce, mew, milk, whiskers, paws, tiny, heels
  says: animal=It's a playful animal | mammal=It's a furry little mammal | pet=It's a popular pet | young=It's still a baby | cute=People find it adorable | fur=It has soft fur | claws=Watch out for its claws | small=It fits in your hand | tail=It has a little tail
  own: Chases balls of yarn | Tiny, with needle claws | Three little ones lost their mittens | Falls asleep purring
pony:
  is: animal mammal hooves ride kids farm grazer cute tail
  brings: horse, little, shetland, mane, trick, express, saddle, birthday, stable, trot, small, hair
  says: animal=It's a gentle animal | mammal=It's a sturdy mammal | hooves=It has hooves | ride=You can ride it | kids=Kids are crazy about it | farm=You'd see it on a farm | grazer=It eats grass | cute=People find it adorable | tail=It swishes its tail
  own: Every kid asks for one | Might know just one trick | Shetland is famous for them | A hairstyle is named after its rear
chimpanzee:
  is: animal mammal clever africa jungle fur climbs herd zoo
  brings: ape, goodall, tools, dna, banana, primate, planet, relative, groom, chimp, space, grin
  says: animal=It's a cheeky animal | mammal=It's a mammal, like us | clever=It's known for being smart | africa=It comes from Africa | jungle=It lives in the jungle | fur=It has dark fur | climbs=It's a great climber | herd=It lives in a group | zoo=You can see it at the zoo
  own: Our closest cousin | Uses sticks as tools | Jane Goodall studied them | One went to space before us
orangutan:
  is: animal mammal clever orange jungle climbs asia zoo hangs
  brings: ape, borneo, palm oil, arms, louie, endangered, sumatra, shaggy, cheeks, primate, nest, redhead
  says: animal=It's a gentle animal | mammal=It's a mammal, like us | clever=It's known for being smart | orange=It's a rusty color | jungle=It lives in the rainforest | climbs=It's a great climber | asia=It comes from Asia | zoo=You can see it at the zoo | hangs=It dangles from branches
  own: The redhead of the family | Has very long arms | Palm oil threatens its home | King Louie is one
lemur:
  is: animal mammal africa tail climbs herd fur zoo
  brings: madagascar, ring-tailed, eyes, primate, move it, sunbathe, island, stripes, troop, leap, stare, julien
  says: animal=It's a funny-looking animal | mammal=It's a furry mammal | africa=It comes from around Africa | tail=Its tail stands out | climbs=It's a great climber | herd=It lives in a group | fur=It has soft fur | zoo=You can see it at the zoo
  own: Likes to move it | Only from one island | King Julien is one | Sunbathes like it's meditating
meerkat:
  is: animal mammal africa digs herd cute small desert fur
  brings: timon, lookout, stand, sentry, burrow, mongoose, upright, mob, kalahari, compare, scorpion, guard
  says: animal=It's a curious little animal | mammal=It's a little mammal | africa=You'd see it in Africa | digs=It's always digging | herd=It lives in a group | cute=People find it adorable | small=It's pretty small | desert=It lives somewhere very dry | fur=It has a sandy coat
  own: Always standing on lookout | A warthog's best friend | Snacks on scorpions | Pops up on its hind legs
badger:
  is: animal mammal digs night black-white forest claws wild fur
  brings: sett, stripe, hufflepuff, burrow, wisconsin, fierce, snout, grumpy, mushroom, nag, honey, pester
  says: animal=It's a grumpy animal | mammal=It's a sturdy mammal | digs=It's always digging | night=It comes out at night | black-white=It has black and white markings | forest=It lives in the woods | claws=It has long claws | wild=It lives in the wild | fur=It has coarse fur
  own: It lives in a sett | The honey kind doesn't care | Hufflepuff's mascot is one | Its name also means to pester
chipmunk:
  is: animal mammal small striped cute fur forest tail wild
  brings: alvin, cheeks, nuts, squeaky, rodent, stash, burrow, voice, acorn, scurry, chip, dale
  says: animal=It's a busy little animal | mammal=It's a little mammal | small=It fits in your hand | striped=It has stripes | cute=People find it adorable | fur=It has soft fur | forest=It lives in the woods | tail=It has a fluffy tail | wild=It lives in the wild
  own: Three of them sing | Stuffs its face, literally | Alvin is one | Sped-up voices sound like one
ferret:
  is: animal mammal pet long fur smelly sneaky tail four-legs
  brings: weasel, steal, musky, rabbit, hammock, noodle, search, polecat, wriggle, tube, slinky, trousers
  says: animal=It's a playful animal | mammal=It's a small mammal | pet=Some keep it as a pet | long=It's long and thin | fur=It has soft fur | smelly=It has a musky smell | sneaky=It slips around unnoticed | tail=It has a furry tail | four-legs=It has four short legs
  own: Steals socks and hides them | A furry noodle | Draco Malfoy was turned into one | Sent down holes after rabbits
armadillo:
  is: animal mammal shell digs wild claws four-legs tail gray
  brings: armor, texas, roll, ball, plates, roadkill, bands, snout, leprosy, holiday, tank, curl
  says: animal=It's an odd animal | mammal=It's actually a mammal | shell=It's hard on the outside | digs=It likes to dig | wild=It lives in the wild | claws=It has long claws | four-legs=It has four short legs | tail=It has a long tail | gray=It's a dull gray
  own: Wears its own armor | A Texas roadside sight | One kind rolls into a ball | Ross dressed as a holiday one
platypus:
  is: animal mammal australia lays swims pond fur tail wild
  brings: duck bill, perry, venom, beaver, webbed, weird, spur, monotreme, hoax, agent, river, mix
  says: animal=It's an odd animal | mammal=It's actually a mammal | australia=It lives down under | lays=It lays eggs | swims=It's a good swimmer | pond=It hangs around rivers | fur=It has thick fur | tail=It has an unusual tail | wild=It lives in the wild
  own: Looks built from spare parts | One is a secret agent | Scientists first thought it was a hoax | Has a bill but no feathers
capybara:
  is: animal mammal pond grazer brown friendly swims fur herd
  brings: rodent, chill, hot spring, calm, meme, south america, guinea pig, bath, relaxed, brazil, largest, orange
  says: animal=It's a much-loved animal | mammal=It's a chubby mammal | pond=It hangs around rivers | grazer=It eats grass | brown=It's brown all over | friendly=It gets along with everyone | swims=It's a good swimmer | fur=It has coarse fur | herd=It lives in a group
  own: The calmest creature alive | Birds sit on it | The world's biggest rodent | Soaks in hot springs with citrus fruit
panther:
  is: animal mammal predator black jungle claws sneaky fur tail
  brings: wakanda, big cat, bagheera, prowl, sleek, jaguar, night, marvel, stalk, florida, shadow, pink
  says: animal=It's a sleek animal | mammal=It's a big mammal | predator=It hunts for its dinner | black=It's black all over | jungle=It lives in the jungle | claws=It has serious claws | sneaky=You won't hear it coming | fur=It has a glossy coat | tail=It has a long tail
  own: A cartoon one is pink | Rules Wakanda | Bagheera is one | Carolina's football team picked it
coyote:
  is: animal mammal predator wild call fur desert tail
  brings: roadrunner, acme, howl, trickster, canine, prairie, anvil, scavenger, yip, suburb, ugly, wile
  says: animal=It's a scruffy animal | mammal=It's a lean mammal | predator=It hunts smaller creatures | wild=It lives in the wild | call=You hear it before you see it | fur=It has a sandy coat | desert=It's at home in dry places | tail=It has a bushy tail
  own: Never catches that bird | A loyal Acme customer | Suburban pet owners worry about it | In cartoons, anvils land on it
gazelle:
  is: animal mammal africa fast horns hooves grazer herd jumps
  brings: antelope, graceful, cheetah, prey, savanna, leap, slender, adidas, zootopia, spring, lion, bound
  says: animal=It's a slender animal | mammal=It's a graceful mammal | africa=You'd see it in Africa | fast=It can really run | horns=It has horns | hooves=It has hooves | grazer=It eats grass | herd=It lives in a group | jumps=It's a great jumper
  own: Always being chased in documentaries | A byword for grace | A cheetah's favorite lunch | Shakira voiced one in Zootopia
boar:
  is: animal mammal wild forest hooves dangerous brown fur
  brings: pig, tusks, hog, hunt, bristles, charge, truffle, pumbaa, snout, asterix, feral, root
  says: animal=It's a grumpy animal | mammal=It's a sturdy mammal | wild=It lives in the wild | forest=It lives in the woods | hooves=It has hooves | dangerous=Don't get in its way | brown=It's dark brown | fur=It has coarse fur
  own: A pig with weapons | Obelix's dinner | Roots around with its snout | Sounds like a dull person
mammoth:
  is: animal mammal ancient huge fur polar grazer herd
  brings: woolly, extinct, tusks, ice age, trunk, elephant, frozen, siberia, clone, manny, caveman, task
  says: animal=It was a mighty animal | mammal=It was a heavy mammal | ancient=It lived thousands of years ago | huge=It was absolutely enormous | fur=It had shaggy fur | polar=It lived somewhere freezing | grazer=It ate grass | herd=It lived in a group
  own: Scientists want to bring it back | Found frozen in Siberia | Manny in Ice Age is one | Cavemen hunted it
orca:
  is: animal mammal black-white sea predator swims clever big herd
  brings: killer, whale, pod, willy, seaworld, fin, seal, yachts, shamu, breach, blowhole, hunt
  says: animal=It's a powerful animal | mammal=It's actually a mammal | black-white=It's black and white | sea=It lives in the ocean | predator=It hunts for its dinner | swims=It's a strong swimmer | clever=It's known for being smart | big=It's bigger than you | herd=It lives in a group
  own: Has been sinking yachts | One named Willy was freed | Even great whites avoid it | Shamu was one
poodle:
  is: animal mammal pet fluffy france four-legs clever tail
  brings: dog, curly, groomed, pom-pom, show, fancy, toy, haircut, skirt, doodle, breed, standard
  says: animal=It's an elegant animal | mammal=It's a mammal, like us | pet=Some keep it as a pet | fluffy=It looks soft and puffy | france=People think of it as French | four-legs=It trots on four legs | clever=It's smarter than you'd think | tail=It wags its tail
  own: Has a fancier haircut than you | Trimmed into pom-poms | Comes in toy, miniature and standard | It was on fifties skirts
dalmatian:
  is: animal mammal pet spotted black-white disney four-legs tail fur
  brings: dog, 101, cruella, firehouse, puppies, breed, pongo, coat, dots, truck, croatia, marshall
  says: animal=It's a striking animal | mammal=It's a mammal, like us | pet=Some keep it as a pet | spotted=It's covered in spots | black-white=It's black and white | disney=It's in a Disney movie | four-legs=It runs on four legs | tail=It wags its tail | fur=It has a short coat
  own: There were 101 | A firehouse mascot | Cruella wanted it for a coat | It's born plain white
husky:
  is: animal mammal pet polar fur four-legs tail call
  brings: dog, sled, blue eyes, siberian, howl, mush, wolf, shed, balto, alaska, dramatic, voice
  says: animal=It's a hardy animal | mammal=It's a furry mammal | pet=Some keep it as a pet | polar=It likes icy places | fur=It has thick fur | four-legs=It runs on four legs | tail=It has a bushy tail | call=It's very vocal
  own: Argues back loudly | Pulls sleds | Often has ice-blue eyes | Also describes a raspy voice
hawk:
  is: animal bird predator flies claws wings wild fast
  brings: talons, soar, prey, red-tailed, swoop, falcon, tony, watch, screech, circle, mouse, eye
  says: animal=It's a fierce creature | bird=It's a kind of bird | predator=It hunts smaller creatures | flies=It soars up high | claws=It has serious claws | wings=It has broad wings | wild=It lives in the wild | fast=It's really quick
  own: You watch closely like one | Circles high looking for prey | A famous skateboarder shares its name | A politician who's keen on war
pelican:
  is: animal bird wings flies sea predator beach
  brings: pouch, bill, scoop, fish, pier, throat, dive, gulp, brief, nigel, new orleans, beak
  says: animal=It's a funny-looking creature | bird=It's a big bird | wings=It has broad wings | flies=It can fly | sea=It lives by the ocean | predator=It catches its own dinner | beach=You see it at the beach
  own: Carries a built-in net | Its beak holds more than its belly | Louisiana put it on the flag | One gave Nemo's dad a lift
stork:
  is: animal bird wings flies tall baby lays
  brings: deliver, bundle, chimney, nest, legs, beak, migrate, newborn, wading, sling, rooftop, myth
  says: animal=It's a graceful creature | bird=It's a big bird | wings=It has broad wings | flies=It flies long distances | tall=It stands tall | baby=New parents see it on cards | lays=It lays eggs
  own: Said to make special deliveries | Nests on chimneys | Drawn carrying a bundle | An answer to an awkward question
toucan:
  is: animal bird colorful tropical jungle wings flies lays
  brings: beak, bill, froot loops, rainforest, fruit, orange, big, brazil, perch, costa rica, sam, guinness
  says: animal=It's a striking creature | bird=It's a kind of bird | colorful=It's brightly colored | tropical=It likes warm parts of the world | jungle=It lives in the rainforest | wings=It has wings | flies=It can fly | lays=It lays eggs
  own: Mostly beak | Sells fruity cereal | It used to advertise Guinness | Its name sounds like a pair of tins
sparrow:
  is: animal bird small brown flies wings garden herd
  brings: chirp, common, crumbs, hedge, house, flit, tweet, feeder, captain, hop, tiny, jack
  says: animal=It's a plain little creature | bird=It's a common bird | small=It fits in your hand | brown=It's mostly brown | flies=It can fly | wings=It has wings | garden=It might visit your garden | herd=They gather in groups
  own: Shares a name with a film pirate | Hops about under cafe tables | Takes baths in the dust | Chirps away inside hedges
canary:
  is: animal bird yellow small pet singing wings flies
  brings: coal mine, cage, tweety, song, islands, warning, perch, chirp, sylvester, wharf, seed, snitch
  says: animal=It's a pretty little creature | bird=It's a kind of bird | yellow=It's bright yellow | small=It fits in your hand | pet=Some keep it as a pet | singing=It sings sweetly | wings=It has wings | flies=It can fly
  own: Miners relied on it | A cat keeps chasing a cartoon one | Shares a name with Spanish islands | A snitch sings like one
dodo:
  is: animal bird wings lays gray famous
  brings: extinct, mauritius, flightless, beak, dumb, island, gone, plump, clumsy, dead, sailors, alice
  says: animal=It was a funny-looking animal | bird=It was a big bird | wings=It had stubby wings | lays=It laid eggs | gray=It's usually drawn gray | famous=Everyone's heard of it
  own: A byword for extinct | Too trusting of sailors | Lived only on Mauritius | Nothing is as dead as it
toad:
  is: animal brown jumps rough call lays garden small
  brings: warts, frog, croak, amphibian, stool, mario, witch, cane, bumpy, hall, ugly, pond
  says: animal=It's an ugly little animal | brown=It's mostly brown | jumps=It hops around | rough=Its skin isn't smooth | call=It has a deep voice | lays=It lays eggs | garden=You'd find it in the garden | small=It fits in your hand
  own: Blamed for warts | Squat, with bumpy skin | Mario has a friend called this | Witches keep one handy
tadpole:
  is: animal pond swims tail tiny changes young
  brings: frog, spawn, legs, wriggle, jar, larva, pollywog, comma, gills, metamorphosis, spring, baby
  says: animal=It's a harmless little creature | pond=You'd find it in a pond | swims=It wriggles through the water | tail=It has a tail | tiny=It's really tiny | changes=It won't always look like that | young=It's still a baby
  own: Looks like a comma | Will grow legs soon | Hatches from blobs of jelly | Kids scoop them into jars
pufferfish:
  is: animal fish round sharp sea swims dangerous changes
  brings: inflate, blowfish, fugu, poison, spikes, balloon, japan, toxic, chef, puff, mrs puff, swell
  says: animal=It's a funny-looking creature | fish=It has fins and gills | round=It can be very round | sharp=It could prick you | sea=It lives in the ocean | swims=It swims all day | dangerous=It could kill you | changes=It can change how it looks
  own: Blows up when scared | Chefs need a license for it | SpongeBob's driving teacher is one | A risky delicacy in Japan
swordfish:
  is: animal fish pointy sea swims fast big seafood
  brings: bill, marlin, steak, blade, nose, trophy, spear, grilled, duel, password, hemingway, deep
  says: animal=It's a sleek creature | fish=It has fins and gills | pointy=It has a sharp point | sea=It lives in the ocean | swims=It's a strong swimmer | fast=It's really quick | big=It's bigger than you | seafood=Seafood lovers order it
  own: Armed at the front | Mounted on walls | Served as a thick steak | Looks ready for a fencing match
clam:
  is: animal shell sea seafood beach opens small
  brings: chowder, shut, mollusk, sand, steamed, bivalve, giant, quiet, linguine, happy, pearl, bake
  says: animal=Believe it or not, it's an animal | shell=It has a hard shell | sea=It lives in the ocean | seafood=Seafood lovers order it | beach=You might find it at the beach | opens=It opens and shuts | small=It's usually small
  own: Said to be happy | Goes in chowder | People dig for it at low tide | Going silent is named after it
beetle:
  is: animal bug shell crawls many-legs black small
  brings: dung, scarab, volkswagen, stag, juice, insect, horn, egypt, roll, wing case, back, band
  says: animal=It's a tough little creature | bug=It's an insect | shell=It's hard on the outside | crawls=It scuttles along | many-legs=It has six legs | black=It's often black | small=It's pretty small
  own: A car is named for it | One kind rolls dung | Sounds like a Liverpool band member | Helpless when stuck on its back
centipede:
  is: animal bug many-legs long crawls gross stings scary
  brings: hundred, legs, segments, millipede, basement, wriggle, arcade, shoes, rock, damp, scurry, human
  says: animal=It's an unpopular creature | bug=It's a creepy-crawly | many-legs=It has lots of legs | long=It's long and thin | crawls=It scuttles along | gross=It makes people shudder | stings=Its bite can be nasty | scary=It gives people the creeps
  own: Would spend a fortune on shoes | Its name overcounts | An old arcade game stars it | Ripples away when you lift a rock
praying mantis:
  is: animal bug green predator sneaky many-legs lays
  brings: arms, folded, triangular, camouflage, strike, female, alien, head, mate, eats, kung fu, stick
  says: animal=It's a strange creature | bug=It's an insect | green=It's often green | predator=It catches its own dinner | sneaky=It's hard to spot | many-legs=It has six legs | lays=It lays eggs
  own: Eats her partner | Looks very devout | A kung fu style copies it | Has a triangular alien head
termite:
  is: animal bug tiny herd unwanted many-legs crawls annoying
  brings: wood, mound, colony, damage, exterminator, queen, white ant, chew, anteater, inspection, eat, house
  says: animal=It's an unpopular creature | bug=It's an insect | tiny=It's really tiny | herd=It lives in a big group | unwanted=Nobody wants it around | many-legs=It has six legs | crawls=It creeps along | annoying=It's a real nuisance
  own: Eats you out of house, literally | Builds tall mounds | Wood is its favorite meal | Houses get tented because of it
tick:
  is: animal bug tiny blood stings forest gross unwanted
  brings: lyme, dog, tweezers, grass, latch, parasite, check, swollen, burrow, deer, clock, mark
  says: animal=It's an unpopular creature | bug=It's a creepy-crawly | tiny=You can barely see it | blood=It's after your blood | stings=Its bite can be nasty | forest=You meet it in the woods | gross=It makes people shudder | unwanted=Nobody wants it around
  own: Check for it after a hike | Removed with tweezers | It carries Lyme disease | Sounds like half a clock's noise
leech:
  is: animal blood slippery pond gross small
  brings: suck, parasite, swamp, latch, worm, salt, mooch, attach, sucker, medicine, medieval, doctor
  says: animal=It's an unpopular creature | blood=It's after your blood | slippery=It's really slimy | pond=You'd find it in a pond | gross=It makes people shudder | small=It's pretty small
  own: Doctors once prescribed it | It latches on and sucks | A name for a freeloader | Check your legs after wading a swamp
heron:
  is: animal bird wings tall lays pond flies predator
  brings: wading, long legs, marsh, fish, still, grey, beak, neck, pond
  says: animal=It's a graceful creature | bird=It's a big bird | wings=It has broad wings | tall=It stands tall | lays=It lays eggs | pond=You'd find it by a pond | flies=It can fly | predator=It catches its own dinner
  own: Stands like a statue in the shallows | Steals people's prize koi
falcon:
  is: animal bird predator flies claws wings
  brings: dive, fastest, talons, prey, peregrine, glove, hunt, speed
  says: animal=It's a sleek creature | bird=It's a kind of bird | predator=It hunts smaller creatures | flies=It's an amazing flier | claws=It has serious claws | wings=It has pointed wings
  own: Han Solo's ship is named after it | Returns to a leather glove
raven:
  is: animal bird flies wings lays black clever
  brings: black, omen, poe, clever, tower, croak, gothic, scavenger
  says: animal=It's a spooky creature | bird=It's a big bird | flies=It can fly | wings=It has wings | lays=It lays eggs | black=It's black all over | clever=It's known for being smart
  own: Poe's one said nevermore | They guard the Tower of London
magpie:
  is: animal bird flies wings clever
  brings: shiny, steal, black and white, chatter, superstition, clever
  says: animal=It's a cheeky creature | bird=It's a common bird | flies=It can fly | wings=It has wings | clever=It's known for being smart
  own: Said to steal shiny things | One for sorrow, two for joy
swallow:
  is: animal bird small flies wings garden
  brings: migrate, forked tail, summer, barn, swoop, mud nest
  says: animal=It's a graceful creature | bird=It's a kind of bird | small=It fits in your hand | flies=It flies long distances | wings=It has pointed wings | garden=It might swoop over your garden
  own: One doesn't make a summer | Also what you do after chewing
quail:
  is: animal bird wings small
  brings: tiny eggs, speckled, game bird, plump, covey, ground
  says: animal=It's a shy creature | bird=It's a plump bird | wings=It has stubby wings | small=It's pretty small
  own: Its tiny speckled eggs are a delicacy | Some have a bobbing head plume
pheasant:
  is: animal bird wings lays
  brings: game bird, long tail, shooting, plumage, countryside
  says: animal=It's a handsome creature | bird=It's a plump bird | wings=It has wings | lays=It lays eggs
  own: Shot on country estates | One letter away from a poor farmer
albatross:
  is: animal bird beach flies sea wings
  brings: wingspan, ocean, glide, sailor, burden, seabird
  says: animal=It's a majestic creature | bird=It's a big bird | flies=It flies long distances | sea=It lives out on the ocean | wings=You notice its wings first
  own: A burden around your neck | A very rare score in golf
puffin:
  is: animal bird wings lays
  brings: colorful beak, cliff, iceland, seabird, burrow, fish
  says: animal=It's a funny-looking creature | bird=It's a plump bird | wings=It has stubby wings | lays=It lays eggs
  own: Iceland's gift shops are full of them | Has a bright, clownish beak
kingfisher:
  is: animal bird flies wings lays
  brings: river, dive, blue, fish, perch, flash
  says: animal=It's a pretty little creature | bird=It's a kind of bird | flies=It darts through the air | wings=It has wings | lays=It lays eggs
  own: A flash of blue along the river | An Indian beer shares its name
emu:
  is: animal bird wings lays
  brings: australia, flightless, run, tall, long neck, big egg
  says: animal=It's a funny-looking animal | bird=It's a big bird | wings=It has stubby wings | lays=It lays eggs
  own: Australia lost a war against them | A crossword favorite with three letters
hen:
  is: animal bird farm call wings
  brings: eggs, cluck, coop, chicks, peck, farm, brood
  says: animal=It's an animal everyone knows | bird=It's a plump bird | farm=You'd see it on a farm | call=Any kid can do its sound | wings=It has wings
  own: A little red one baked bread alone | British brides have this kind of party
hare:
  is: animal cute fur mammal four-legs tail
  brings: long ears, tortoise, fast, field, march, leap
  says: animal=It's a timid animal | cute=It has a sweet face | fur=It has soft fur | mammal=It's a lean mammal | four-legs=It runs on four legs | tail=It has a short tail
  own: Lost a race by napping | Goes mad in March
weasel:
  is: animal mammal fur small predator sneaky
  brings: slender, sneaky, burrow, hunter, stoat, cunning, pop
  says: animal=It's a fierce little animal | mammal=It's a slender mammal | fur=It has soft fur | small=It's pretty small | predator=It hunts for its dinner | sneaky=It slips around unnoticed
  own: It goes pop in a song | A name for someone untrustworthy
jaguar:
  is: animal predator sneaky claws mammal tail
  brings: amazon, spots, bite, rainforest, car, big cat, swim
  says: animal=It's a powerful animal | predator=It hunts for its dinner | sneaky=You won't hear it coming | claws=It has serious claws | mammal=It's a big mammal | tail=It has a long tail
  own: A British car is named after it | The Amazon's top cat
lynx:
  is: animal predator sneaky claws mammal tail
  brings: tufted ears, snow, short tail, wild cat, forest, solitary
  says: animal=It's a shy animal | predator=It hunts for its dinner | sneaky=You won't hear it coming | claws=It has serious claws | mammal=It's a furry mammal | tail=It has a short tail
  own: Has black tufts on its ears | Sounds like things you click
antelope:
  is: animal mammal horns hooves grazer jumps
  brings: horns, savanna, graze, herd, swift, prey, plains
  says: animal=It's a slender animal | mammal=It's a graceful mammal | horns=It has horns | hooves=It has hooves | grazer=It eats grass | jumps=It's a great jumper
  own: Plays with deer, home on the range | Rhymes with a melon
elk:
  is: animal horns forest hooves grazer brown mammal
  brings: antlers, bugle, forest, herd, mountain, rut
  says: animal=It's a majestic animal | horns=The males have antlers | forest=It lives in the woods | hooves=It has hooves | grazer=It munches on plants | brown=It's mostly brown | mammal=It's a large mammal
  own: It bugles in the fall | Wanders through Rocky Mountain towns
bison:
  is: animal horns big hooves mammal four-legs
  brings: prairie, herd, shaggy, hump, plains, stampede
  says: animal=It's a powerful animal | horns=It has horns | big=It's bigger than you | hooves=It has hooves | mammal=It's a heavy mammal | four-legs=It stands on four legs
  own: Holds up traffic in Yellowstone | Has a huge shaggy hump
ox:
  is: animal hooves big farm mammal four-legs tail
  brings: yoke, plow, strong, cart, horns, labor, zodiac
  says: animal=It's a hard-working animal | hooves=It has hooves | big=It's bigger than you | farm=You'd see it on a farm | mammal=It's a heavy mammal | four-legs=It plods on four legs | tail=It swishes its tail
  own: Wears a yoke | Paul Bunyan had a blue one
yak:
  is: animal herd grazer mammal four-legs tail
  brings: tibet, shaggy, himalaya, altitude, horns, butter
  says: animal=It's a hardy animal | herd=It lives in a group | grazer=It eats grass | mammal=It's a heavy mammal | four-legs=It plods on four legs | tail=It swishes its tail
  own: Tibetans put its butter in tea | Also means to chatter on
mule:
  is: animal hooves farm grazer mammal four-legs tail
  brings: stubborn, hybrid, pack, load, sterile, trail
  says: animal=It's a hard-working animal | hooves=It has hooves | farm=You'd see it on a farm | grazer=It eats grass | mammal=It's a sturdy mammal | four-legs=It plods on four legs | tail=It swishes its tail
  own: Its parents are different species | A Moscow one comes in copper
alpaca:
  is: animal fluffy grazer farm herd mammal four-legs
  brings: wool, andes, fleece, fluffy, peru, spit
  says: animal=It's a gentle animal | fluffy=It looks soft and woolly | grazer=It eats grass | farm=Some farms keep them | herd=It lives in a group | mammal=It's a mammal, like us | four-legs=It walks on four legs
  own: Makes pricey sweaters in Peru | Looks ridiculous after shearing
baboon:
  is: animal climbs jungle clever fur zoo herd
  brings: troop, red bottom, savanna, snout, primate
  says: animal=It's a feisty animal | climbs=It's a good climber | clever=It's smarter than you'd think | fur=It has coarse fur | zoo=You can see it at the zoo | herd=It lives in a group
  own: Famous for its red bottom | Breaks into cars at safari parks
anteater:
  is: animal mammal claws four-legs
  brings: long tongue, snout, ants, termites, claws
  says: animal=It's an odd animal | mammal=It's a mammal, like us | claws=It has long claws | four-legs=It walks on all fours
  own: Has a long sticky tongue | Named after its diet
wombat:
  is: animal australia grazer mammal
  brings: australia, burrow, pouch, marsupial, cube
  says: animal=It's a sturdy little animal | australia=It lives down under | grazer=It eats grass | mammal=It's a chubby mammal
  own: Its poop is cube-shaped | Blocks its burrow with its rump
sea lion:
  is: animal mammal swims sea wild
  brings: bark, flippers, tricks, ball, pier, whiskers
  says: animal=It's a playful animal | mammal=It's a sleek mammal | swims=It's a strong swimmer | sea=It lives by the ocean | wild=It lives in the wild
  own: Balances a ball on its nose | Hogs a pier in San Francisco
alligator:
  is: animal reptile green tail
  brings: florida, swamp, jaws, snout, bayou, teeth, ambush
  says: animal=It's a fierce animal | reptile=It's a big reptile | green=It's usually drawn green | tail=It has a powerful tail
  own: Strolls across Florida golf courses | It follows see you later
tortoise:
  is: animal reptile lays four-legs slow shell
  brings: slow, shell, hare, long life, land, galapagos
  says: animal=It's a gentle animal | reptile=It's a kind of reptile | lays=It lays eggs | four-legs=It has four stubby legs | slow=It's never in a hurry | shell=It has a hard shell
  own: Won a famous race | Could easily outlive its owner
gecko:
  is: animal reptile tail
  brings: sticky feet, wall, tail, tropical, insurance, climb
  says: animal=It's a quick little animal | reptile=It's a small reptile | tail=It has a long tail
  own: Walks across the ceiling | One sells car insurance
iguana:
  is: animal reptile tail
  brings: green, spines, bask, tropical, pet, herbivore
  says: animal=It's a prehistoric-looking animal | reptile=It's a kind of reptile | tail=It has a long tail
  own: Falls from Florida trees in cold snaps | Has spikes down its back
cobra:
  is: animal reptile predator dangerous
  brings: hood, venom, charmer, fangs, india, strike
  says: animal=It's a fierce animal | reptile=It's a kind of reptile | predator=It hunts smaller creatures | dangerous=It could kill you
  own: Rises from a charmer's basket | Spreads its hood when angry
python:
  is: animal reptile predator dangerous
  brings: squeeze, constrict, long, coil, swallow, programming
  says: animal=It's a powerful animal | reptile=It's a big reptile | predator=It hunts for its dinner | dangerous=It could kill you
  own: Gives a deadly hug | A coding language shares its name
salamander:
  is: animal lays small wet
  brings: amphibian, damp, regrow, tail, fire, newt
  says: animal=It's a shy little animal | lays=It lays eggs | small=It's usually small | wet=It likes to stay damp
  own: Legend says it lives in fire | Can regrow a lost leg
carp:
  is: animal fish swims
  brings: pond, koi, freshwater, scales, angler, muddy
  says: animal=It's a hardy creature | fish=It's a kind of fish | swims=It swims all day
  own: Koi are the fancy kind | Also means to complain
catfish:
  is: animal fish predator swims wild
  brings: whiskers, muddy, river, fried, fake profile, bottom
  says: animal=It's an ugly creature | fish=It has fins and gills | predator=It catches its own dinner | swims=It swims along the bottom | wild=It lives in the wild
  own: It has long whiskers | Also a fake dating profile
mussel:
  is: shell sea seafood food
  brings: black shell, steamed, rocks, bivalve, broth
  says: shell=It has a hard shell | sea=It lives in the ocean | seafood=Seafood lovers order it | food=People eat it
  own: Belgians have it with fries | Sounds like what bodybuilders grow
scallop:
  is: shell sea seafood food restaurant
  brings: fan shell, seared, tender, bivalve, delicacy
  says: shell=It has a pretty shell | sea=It lives in the ocean | seafood=Seafood lovers order it | food=People eat it | restaurant=You'd order it somewhere nice
  own: Seared for a minute each side | Venus stands on one in a painting
sea urchin:
  is: animal underwater beach sea wild
  brings: spines, round, roe, reef, step on
  says: animal=Believe it or not, it's an animal | underwater=You could meet it on a dive | beach=You might find it at the beach | sea=It lives in the ocean | wild=It lives in the wild
  own: You really don't want to step on it | Sushi bars call it uni
cicada:
  is: animal bug many-legs small
  brings: buzz, summer, underground, shed, loud, years
  says: animal=It's a noisy little creature | bug=It's an insect | many-legs=It has six legs | small=It's pretty small
  own: Some wait seventeen years underground | Leaves its empty skin on trees
locust:
  is: animal bug many-legs small
  brings: swarm, plague, crops, devour, bible
  says: animal=It's an unpopular creature | bug=It's an insect | many-legs=It has six legs | small=It's pretty small
  own: One of Egypt's plagues | A swarm strips a field bare
hornet:
  is: animal bug stings flies striped hums
  brings: sting, nest, aggressive, large, swarm
  says: animal=It's a fierce little creature | bug=It's an insect | stings=It can really hurt you | flies=It can fly | striped=It has stripes | hums=You hear it buzzing
  own: Never kick its nest | A murder kind made headlines
silkworm:
  is: animal crawls bug small
  brings: cocoon, mulberry, thread, spin, china
  says: animal=It's a hard-working creature | crawls=It creeps along | bug=It's a creepy-crawly | small=It's pretty small
  own: Only wants mulberry leaves | Its cocoon becomes a fancy scarf
