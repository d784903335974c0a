apple:
  is: fruit crunchy orchard sweet round seeds red snack autumn raw healthy grocery food
  brings: pie, cider, core, juice, green, crisp, teacher, doctor, newton, snow white, lunchbox, iphone, bite
  own: It goes brown once you cut it | Good baked with cinnamon
pear:
  is: fruit orchard sweet juicy green seeds snack raw healthy grocery food
  brings: core, stem, poached, partridge, shape, bottom, soft, ripe, bartlett, cider, tart, grainy
  own: Hard one day, mushy the next | Wider at the bottom
orange:
  is: fruit juicy peel round orchard juiced sweet seeds snack raw healthy grocery food
  brings: citrus, vitamin c, segments, florida, zest, pulp, color, rhyme, marmalade, squeeze, breakfast, navel
  own: It comes apart in segments | Handed out at half-time
lemon:
  is: fruit sour yellow juiced orchard seeds ingredient sliced fragrant healthy grocery food
  brings: citrus, zest, wedge, pucker, tea, fish, squeeze, meringue, vitamin c, life, cleaner, rind
  own: A wedge comes with fish | It makes your face pucker
lime:
  is: fruit sour green juiced orchard ingredient sliced small healthy grocery food
  brings: citrus, zest, wedge, tequila, mojito, key, pie, margarita, taco, squeeze, corona, scurvy
  own: A wedge goes in cocktails | Squeezed over tacos
grapefruit:
  is: fruit bitter sour juicy peel round orchard pink breakfast raw healthy grocery food
  brings: citrus, diet, spoon, sugar, ruby, segments, squirt, medication, large, juice, tart, half
  own: Eaten by the half | It clashes with some medicines
tangerine:
  is: fruit peel orange sweet juicy small round orchard snack raw healthy grocery food
  brings: citrus, segments, mandarin, clementine, easy, stocking, lunchbox, net, christmas, cutie, pith, zest
  own: The skin comes off in one go | Sold in little nets
strawberry:
  is: fruit red sweet small summer juicy juiced dessert raw healthy grocery food
  brings: berry, cream, shortcake, jam, wimbledon, field, pick, milkshake, heart, chocolate, dipped, blonde
  own: Good dipped in chocolate | It has a leafy little top
cherry:
  is: fruit red pit small sweet round orchard summer raw healthy grocery food
  brings: stem, blossom, pie, sundae, top, pair, slot machine, maraschino, cola, black forest, spit, pick
  own: They hang in twos | Seen on slot machines
blueberry:
  is: fruit blue tiny round sweet many juiced baking raw healthy grocery food
  brings: berry, muffin, pancake, antioxidant, bush, stain, superfood, pie, yogurt, violet, punnet, handful
  own: Bursts inside a muffin | Called a superfood
raspberry:
  is: fruit red small sour sweet soft summer many raw healthy grocery food
  brings: berry, jam, bush, bumpy, hollow, blow, ripple, sorbet, thorn, pi, punnet, seeds
  own: Fits over a fingertip | Bumpy, and hollow in the middle
blackberry:
  is: fruit black small sweet juicy seeds many raw healthy grocery food
  brings: berry, bramble, thorn, bush, hedge, crumble, jam, stain, phone, wild, pick, purple
  own: Picking them gets you scratched | Shares its name with an old phone
grape:
  is: fruit small round sweet juicy many purple snack juiced raw healthy grocery food
  brings: wine, vine, bunch, raisin, seedless, vineyard, green, jelly, sour, stomp, cluster, cheese
  own: Comes by the bunch | Stomped on in vats
raisin:
  is: fruit tiny sweet chewy brown dry snack baking many raw healthy grocery food
  brings: dried, wrinkled, grape, box, oatmeal, cookie, trail mix, bran, sun, sultana, california, shriveled
  own: All wrinkled | A letdown in a cookie
banana:
  is: fruit yellow peel long curved sweet soft tropical snack raw healthy grocery food
  brings: monkey, bunch, potassium, slip, split, bread, smoothie, minion, brown, ripe, republic, hand
  own: It turns brown fast | Athletes grab one for energy
mango:
  is: fruit tropical sweet juicy pit peel juiced orchard raw healthy grocery food
  brings: india, lassi, chutney, sticky rice, salsa, orange, flesh, dried, sorbet, thailand, ripe, messy
  own: Made into chutney | Served with sticky rice
papaya:
  is: fruit tropical sweet orange seeds peel sliced raw healthy grocery food
  brings: black seeds, enzyme, thai, salad, hawaii, pawpaw, flesh, digestion, oval, ripe, musky, lime
  own: Full of little black beads | Shredded green in Thai salads
watermelon:
  is: fruit juicy summer seeds sliced red green share cooling sweet raw healthy grocery
  brings: rind, picnic, stripes, spit, heavy, water, knock, wedge, seedless, big, smash, melon
  own: You knock to see if it's ripe | Heavy to carry home
pineapple:
  is: fruit tropical yellow juicy sweet sliced peel canned juiced raw healthy grocery food
  brings: spiky, crown, pizza, hawaii, spongebob, colada, rings, chunks, tingle, upside-down, leaves, core
  own: It makes your tongue tingle | It wears a crown
coconut:
  is: fruit tropical hard brown white peel orchard round grocery food
  brings: palm, milk, water, oil, hairy, island, crack, shredded, colada, husk, bounty, shell
  own: You can drink from it | Hairy on the outside
cantaloupe:
  is: fruit orange round juicy sweet seeds sliced peel raw healthy grocery food
  brings: melon, rind, netted, ham, scoop, fruit salad, wedge, honeydew, ball, breakfast, musk, filler
  own: Wrapped in ham as a starter | The filler in a fruit cup
peach:
  is: fruit pit juicy sweet soft orchard summer round canned raw healthy grocery food
  brings: fuzzy, georgia, cobbler, cream, princess, emoji, iced tea, james, nectarine, pink, blush, skin
  own: Its skin is fuzzy | Good in a cobbler
plum:
  is: fruit pit purple juicy sweet orchard round small raw healthy grocery food
  brings: prune, jam, sauce, professor, tart, skin, damson, wine, thumb, sugar, fairy, pudding
  own: Dried, it keeps you regular | Made into a sauce for duck
apricot:
  is: fruit pit orange small sweet orchard soft round raw healthy grocery food
  brings: dried, jam, velvety, glaze, turkey, scrub, kernel, tagine, tart, nectar, trail mix, preserve
  own: Often sold dried | Its jam glazes cakes
kiwi:
  is: fruit green seeds small sour sweet peel sliced raw healthy grocery food
  brings: fuzzy, brown, new zealand, hairy, pavlova, oval, vitamin c, black, tangy, scoop, bird, spoon
  own: Hairy outside, bright inside | Shares its name with a bird
pomegranate:
  is: fruit seeds red round peel juicy juiced messy raw healthy grocery food
  brings: arils, jewels, stain, persephone, antioxidant, grenadine, ruby, persian, crown, molasses, burst, sprinkle
  own: Full of little jewels | A lot of work to open
fig:
  is: fruit seeds sweet purple orchard small raw healthy grocery food
  brings: leaf, dried, jam, mediterranean, pudding, goat cheese, sticky, honey, roll, newton, wasp, adam
  own: Its leaf covers statues | Good with goat cheese
avocado:
  is: fruit green pit creamy peel salad spread mexico raw healthy grocery food
  brings: toast, guacamole, millennial, ripe, hass, fat, brunch, mash, sushi, brown, pear, dip
  own: Ripe for about five minutes | A brunch favorite
olive:
  is: fruit small green salty pit jar salad orchard healthy grocery food
  brings: oil, martini, greek, black, branch, tapenade, brine, pizza, stuffed, popeye, mediterranean, virgin
  own: Speared in a cocktail | Pressed for its oil
potato:
  is: vegetable starchy underground brown boiled fried roasted peel crop grocery food
  brings: mashed, fries, chips, spud, ireland, idaho, jacket, eyes, couch, baked, sack, gravy
  own: It grows eyes | Good mashed with butter
carrot:
  is: vegetable orange long crunchy underground raw healthy soup pointy crop grocery food
  brings: rabbit, eyesight, snowman, cake, root, stick, bugs bunny, nose, baby, grated, peel, stew
  own: Said to help your eyesight | There's a cake made of it
sweet potato:
  is: vegetable orange starchy underground roasted healthy baked crop grocery food
  brings: yam, fries, thanksgiving, marshmallow, casserole, mash, root, pie, wedges, purple, tuber, skin
  own: Makes fancier fries | Topped with marshmallows by some
pumpkin:
  is: vegetable orange round autumn halloween seeds soup crop grocery food
  brings: carve, pie, spice, latte, lantern, patch, cinderella, squash, gourd, thanksgiving, candle, porch
  own: People cut faces in it | It flavors a seasonal latte
onion:
  is: vegetable layers smelly peel round fried ingredient soup sliced crop grocery food
  brings: cry, tears, rings, bulb, chop, caramelized, red, shrek, french, breath, spring, dice
  own: Chopping it is emotional | Good caramelized
garlic:
  is: vegetable smelly white small peel ingredient seasoning crop grocery food
  brings: clove, vampire, breath, bread, bulb, press, crush, aioli, mince, butter, italian, powder
  own: Bad before a date | Crushed in a press
leek:
  is: vegetable long green soup boiled sliced healthy crop grocery food
  brings: wales, potato, onion, stalk, white, grit, pie, mild, emblem, pun, vichyssoise, wash
  own: A Welsh emblem | Traps grit between its layers
tomato:
  is: vegetable red round juicy salad seeds sandwich raw canned crop grocery food
  brings: ketchup, sauce, fruit, vine, cherry, blt, soup, pasta, rotten, salsa, paste, throw
  own: Technically a fruit | Thrown at bad performers
cucumber:
  is: vegetable green long salad raw crunchy sliced seeds mild crop grocery food
  brings: pickle, cool, spa, water, tzatziki, sandwich, sea, gin, watery, slices, english, eyes
  own: Goes on your eyes at a spa | A byword for being cool
zucchini:
  is: vegetable green long grilled mild sliced seeds healthy crop grocery food
  brings: courgette, squash, noodles, bread, spiral, ratatouille, garden, flower, summer, fritter, zoodles, glut
  own: Turned into fake noodles | Gardeners grow far too many
eggplant:
  is: vegetable purple grilled roasted smooth sliced seeds crop grocery food
  brings: aubergine, emoji, parmesan, moussaka, baba ganoush, spongy, ratatouille, oil, nightshade, glossy, curry, dip
  own: Soaks up oil like a sponge | Has a cheeky emoji
broccoli:
  is: vegetable green healthy boiled roasted divisive dinner crop grocery food
  brings: florets, steamed, stalk, kids, cheddar, stir-fry, fiber, head, stem, soup, crown, tree
  own: Looks like little trees | Kids push it round the plate
cauliflower:
  is: vegetable white healthy boiled roasted mild crop grocery food
  brings: florets, head, cheese, crust, brain, steak, wings, gobi, keto, steamed, rice, ear
  own: Pretends to be rice or pizza crust | Looks a bit like a brain
lettuce:
  is: vegetable leafy green salad raw crunchy sandwich healthy mild crop grocery food
  brings: iceberg, romaine, caesar, head, wrap, wilt, burger, rabbit, blt, shredded, watery, diet
  own: It wilts in the fridge | The green bit of a burger
cabbage:
  is: vegetable leafy green round layers boiled healthy cheap crop grocery food
  brings: coleslaw, sauerkraut, kimchi, head, patch, rolls, red, shredded, smell, corned beef, savoy, gas
  own: Shredded for slaw | Often fermented
spinach:
  is: vegetable leafy green healthy salad raw soup crop grocery food
  brings: popeye, iron, wilt, muscles, teeth, creamed, smoothie, dip, artichoke, saag, shrink, baby
  own: A huge bag cooks down to nothing | Gets stuck in your teeth
kale:
  is: vegetable leafy green healthy salad bitter divisive crop grocery food
  brings: superfood, curly, chips, smoothie, hipster, tough, massage, trendy, vegan, fiber, stem, detox
  own: A trendy superfood | Baked into chips
celery:
  is: vegetable green crunchy long raw soup healthy crop grocery food
  brings: stalk, stringy, peanut butter, bloody mary, calories, diet, ants on a log, wings, stick, dip, watery, ribs
  own: Stringy to chew | Barely any calories
asparagus:
  is: vegetable green long grilled spring healthy crop grocery food
  brings: spears, tips, hollandaise, bunch, stalk, snap, bacon, fancy, steamed, woody, white, pee
  own: Sold as spears | You notice it in the bathroom later
corn:
  is: vegetable yellow grilled boiled canned cookout starchy crop grocery food
  brings: cob, kernel, maize, field, butter, husk, ear, pop, syrup, maze, iowa, tortilla
  own: You gnaw it off the cob | Grows in ears
peas:
  is: vegetable green tiny round many boiled healthy canned crop grocery food
  brings: pod, frozen, mushy, princess, soup, split, carrots, roll, snap, fork, bag, mint
  own: They roll off your fork | A frozen bag soothes a bruise
beans:
  is: vegetable small many canned protein boiled soup cheap crop grocery food
  brings: baked, toast, kidney, chili, gas, fart, black, refried, jack, pinto, burrito, spill
  own: They make you gassy | Good on toast or in chili
lentils:
  is: tiny many protein soup boiled pantry healthy crop grocery food
  brings: dal, red, pulse, legume, vegan, curry, indian, fiber, dried, split, stew, flat
  own: The base of dal | Little flat discs
mushroom:
  is: fried soup forest sliced savory ingredient crop grocery food
  brings: fungus, cap, spores, poison, button, mario, truffle, portobello, toadstool, stem, earthy, pizza
  own: Some kinds are poisonous | It has a cap
bell pepper:
  is: vegetable colorful crunchy raw seeds sliced salad grilled crop grocery food
  brings: capsicum, red, green, yellow, stuffed, fajita, hollow, paprika, stir-fry, strips, sweet, traffic light
  own: Comes in traffic light colors | Hollow enough to stuff
chili:
  is: spicy red small seeds seasoning mexico crop grocery food
  brings: pepper, jalapeno, scoville, burn, flakes, habanero, heat, powder, ghost, milk, sweat, con carne
  own: Don't rub your eyes after | Milk helps afterwards
beet:
  is: vegetable purple underground round boiled salad healthy messy crop grocery food
  brings: root, borscht, stain, earthy, pickled, sugar, red, juice, dwight, goat cheese, blush, pink
  own: It stains everything | Tastes earthy
radish:
  is: vegetable red crunchy small underground salad raw round crop grocery food
  brings: peppery, root, daikon, white, pickled, garnish, bite, bunch, taco, sharp, slices, pink
  own: Peppery little thing | White once you cut it
pickle:
  is: sour salty crunchy jar green sandwich divisive grocery food
  brings: dill, gherkin, brine, vinegar, cucumber, burger, rick, spear, juice, pregnant, deli, relish
  own: People pull it out of burgers | It sits in brine
bacon:
  is: meat fried salty breakfast greasy sandwich fragrant sliced savory food
  brings: pig, pork, strips, crispy, eggs, blt, rasher, smoked, streaky, sizzle, kevin, bits
  own: Best when crispy | It comes in strips
sausage:
  is: meat long fried grilled breakfast greasy cookout protein savory food
  brings: pork, link, casing, banger, german, bratwurst, mash, roll, butcher, dog, chorizo, sizzle
  own: Best not to see it being made | Comes in links
ham:
  is: meat pink sliced sandwich salty fridge lunch protein savory food
  brings: pig, pork, cured, deli, honey, glazed, cheese, smoked, leg, green eggs, parma, christmas
  own: Glazed for the holidays | Cheese's usual partner
salami:
  is: meat sliced salty sandwich italy red greasy savory food
  brings: cured, deli, pepperoni, pork, charcuterie, dried, fat, peppercorn, hang, sub, log, garlic
  own: Flecked with white | Seen on a charcuterie board
steak:
  is: meat grilled dinner pricey restaurant juicy dish protein savory food
  brings: beef, rare, medium, well done, sirloin, ribeye, cow, t-bone, knife, filet, sear, wagyu
  own: They ask how you want it done | Rest it before cutting
ribs:
  is: meat grilled sauce messy fingers cookout bones protein savory food
  brings: rack, pork, barbecue, smoked, baby back, sticky, spare, napkin, glaze, slow, texas, tender
  own: Ordered by the rack | Keep wet wipes nearby
meatball:
  is: meat round sauce dinner served-hot small italy protein savory food
  brings: spaghetti, swedish, ikea, sub, mince, beef, marinara, rolled, breadcrumbs, cloudy, gravy, toothpick
  own: Rolled between your palms | A furniture store is known for it
chicken nuggets:
  is: meat fried kids takeout fingers sauce junk small savory food
  brings: mcdonalds, breaded, dip, dinosaur, happy meal, frozen, box, six, bite, ketchup, golden, poultry
  own: Sometimes shaped like dinosaurs | Sold in sixes
fried chicken:
  is: meat crunchy greasy takeout fingers junk served-hot protein savory food
  brings: kfc, bucket, drumstick, colonel, southern, batter, wings, waffles, korean, buttermilk, crispy, thigh
  own: Comes by the bucket | Secret herbs and spices
pizza:
  is: dish cheesy italy takeout topped round sliced share baked fingers savory food
  brings: pepperoni, crust, box, mozzarella, dominos, pineapple, oven, tomato, margherita, delivery, hut, dough
  own: Good cold the next morning | Comes in a flat box
burger:
  is: dish takeout grilled fingers junk america cheesy cookout layers savory food
  brings: patty, bun, beef, mcdonalds, fries, whopper, pickle, drive-through, flip, sesame, king, lettuce
  own: It gets flipped | Comes with fries
hot dog:
  is: dish long fingers junk america cookout takeout cheap savory food
  brings: bun, frankfurter, wiener, mustard, ketchup, baseball, cart, relish, sausage, contest, stand, costco
  own: A ballpark classic | There are contests to eat the most
sandwich:
  is: dish lunch fingers filled layers cheap varieties savory food
  brings: bread, club, blt, subway, crust, deli, ham, triangle, picnic, toastie, earl, lunchbox
  own: Better cut diagonally | Named after an earl
taco:
  is: dish mexico filled fingers spicy messy takeout folds savory food
  brings: tuesday, shell, tortilla, salsa, bell, truck, beef, guacamole, lime, cilantro, crunchy, street
  own: It has its own weekday | Tilt your head to eat it
burrito:
  is: dish mexico filled fingers tube takeout lunch cheesy savory food
  brings: wrap, tortilla, beans, rice, chipotle, foil, rolled, guacamole, salsa, blanket, bowl, stuffed
  own: Comes wrapped in foil | Tucked in at both ends
nachos:
  is: dish mexico cheesy share crunchy topped fingers messy savory food
  brings: chips, tortilla, jalapeno, salsa, cinema, guacamole, sour cream, loaded, dip, pile, triangle, queso
  own: The bottom ones go soggy | Better loaded
kebab:
  is: dish meat grilled takeout greasy sauce protein savory food
  brings: skewer, doner, lamb, turkish, pita, shish, spit, late, garlic, drunk, shawarma, stick
  own: A late-night favorite | Cooked on a skewer or spit
pasta:
  is: dish italy boiled sauce starchy dinner varieties dough pantry savory food
  brings: spaghetti, penne, al dente, carbonara, bolognese, shapes, pesto, noodle, drain, parmesan, macaroni, fusilli
  own: Comes in hundreds of shapes | Best with a little bite left
rice:
  is: dish starchy white boiled asia bowl pantry mild food
  brings: grain, paddy, fried, sushi, basmati, cooker, sticky, brown, chopsticks, pudding, steamed, wedding
  own: Grown in flooded fields | Said to rescue wet phones
noodles:
  is: dish long boiled asia bowl dough takeout soup savory food
  brings: slurp, chopsticks, instant, stir-fry, wok, udon, chow mein, egg, cup, pool, lo mein, strands
  own: Slurping is allowed | There's an instant kind
dumpling:
  is: dish asia filled dough boiled sauce small savory food
  brings: steamed, dim sum, gyoza, pork, wrapper, pleat, basket, soy, potsticker, wonton, chopsticks, fold
  own: Pinched shut by hand | Comes in a bamboo basket
spring roll:
  is: asia filled fried crunchy tube sauce fingers savory food
  brings: wrapper, cabbage, appetizer, vietnamese, chinese, sweet chili, dip, rice paper, starter, egg roll, vegetables, rolled
  own: A starter with a dip | Named for a season
ramen:
  is: dish japan bowl served-hot boiled cheap savory food
  brings: noodles, broth, instant, egg, slurp, student, pork, miso, chopsticks, naruto, packet, cup
  own: Students live on it | Topped with a soft egg
sushi:
  is: dish japan seafood restaurant sauce pricey savory food
  brings: rice, raw, fish, seaweed, roll, wasabi, soy, chopsticks, salmon, conveyor, nigiri, ginger
  own: Sometimes arrives on a conveyor belt | Comes with a green paste
spaghetti:
  is: dish italy long boiled sauce dinner dough messy savory food
  brings: meatballs, twirl, fork, bolognese, noodle, strands, carbonara, western, tramp, slurp, marinara, pasta
  own: You twirl it | Two cartoon dogs shared a plate
lasagna:
  is: dish italy layers baked cheesy dinner share served-hot savory food
  brings: garfield, sheets, ricotta, pasta, bechamel, tray, meat sauce, casserole, square, leftovers, tomato, mince
  own: A lazy cat's favorite | Served in squares
mac and cheese:
  is: dish creamy yellow kids served-hot starchy america savory food
  brings: kraft, box, elbow, pasta, comfort, cheddar, gooey, baked, side, noodles, powder, breadcrumbs
  own: Often from a blue box | Gooey little elbows
soup:
  is: dish bowl spoon served-hot liquid boiled canned winter savory food
  brings: broth, chicken, tomato, ladle, slurp, sick, croutons, campbell, starter, noodle, bread, stock
  own: What you want when you're ill | Served with a ladle
salad:
  is: dish healthy green leafy lunch bowl raw served-cold savory food
  brings: lettuce, dressing, caesar, toss, diet, croutons, side, greek, vinaigrette, bar, tomato, greens
  own: It gets tossed | The virtuous side order
stew:
  is: dish boiled served-hot winter bowl dinner spoon savory food
  brings: beef, slow cooker, chunks, gravy, irish, hearty, potatoes, carrots, simmer, dumplings, thick, casserole
  own: Better the next day | Chunky and slow cooked
curry:
  is: dish spicy asia takeout served-hot dinner fragrant sauce savory food
  brings: indian, rice, naan, masala, tikka, thai, korma, turmeric, vindaloo, coconut, powder, steph
  own: Mopped up with flatbread | It stains things yellow
omelette:
  is: dish eggs breakfast fried folds yellow cheesy protein savory food
  brings: whisk, pan, french, ham, flip, spanish, fluffy, denver, mushroom, filling, beat, brunch
  own: Fail and it's a scramble | Folded over in the pan
quiche:
  is: dish eggs baked france sliced cheesy lunch round savory food
  brings: lorraine, crust, pastry, bacon, tart, custard, spinach, brunch, picnic, pie, buffet, wedge
  own: Lorraine is the classic | Fine warm or cold
fries:
  is: fried salty takeout fingers junk sauce many savory food
  brings: potato, french, ketchup, mcdonalds, side, chips, curly, crispy, steal, belgium, poutine, shoestring
  own: People steal them off your plate | Would you like some with that?
chips:
  is: snack crunchy salty packet fingers junk addictive food grocery
  brings: potato, crisps, lays, pringles, bag, air, dip, flavor, vinegar, doritos, crumbs, ridges
  own: The bag is mostly air | You can't eat just one
popcorn:
  is: snack salty share explodes food grocery
  brings: kernel, butter, cinema, microwave, bucket, caramel, corn, pop, teeth, tub, movie, puffed
  own: Bits stick in your teeth | Noisy in the microwave
peanut:
  is: snack small salty crunchy peel protein roasted food grocery
  brings: allergy, shell, nut, legume, snoopy, airplane, satay, brittle, bar, gallery, butter, elephant
  own: A common allergy | Not truly a nut
almond:
  is: snack small crunchy healthy orchard protein baking food grocery
  brings: nut, milk, marzipan, flour, sliced, eyes, california, amaretto, oval, flaked, croissant, butter
  own: Made into a kind of milk | It names an eye shape
walnut:
  is: snack crunchy healthy orchard shell brown baking food grocery
  brings: nut, crack, nutcracker, wood, brownie, wrinkled, omega, waldorf, banana bread, halves, squirrel, brain
  own: Looks like a little brain | Its wood makes fine furniture
pistachio:
  is: snack green small salty shell peel orchard food grocery
  brings: nut, ice cream, baklava, dubai, gelato, expensive, iran, split, roasted, crack, open, pile
  own: It comes half open | A pale ice cream flavor
pretzel:
  is: snack salty baked spiral dough brown fingers food grocery
  brings: knot, german, twist, mustard, beer, soft, mall, oktoberfest, loop, crunchy, yoga, bavarian
  own: Tied in a knot | Goes with beer and mustard
cracker:
  is: snack crunchy flat dry baked packet salty food grocery
  brings: cheese, ritz, saltine, graham, polly, crumbs, thin, sleeve, square, soup, wheat, biscuit
  own: A platform for cheese | Parrots ask for one
bread:
  is: bakery dough baked sliced daily starchy fragrant food grocery
  brings: loaf, crust, toast, sourdough, yeast, butter, knead, wheat, rye, crumbs, sandwich, stale
  own: It goes stale | Nobody wants the end piece
toast:
  is: breakfast crunchy flat brown topped dough served-hot food
  brings: butter, jam, burnt, bread, avocado, pop, french, slice, crumbs, beans, cheers, marmalade
  own: Lands butter side down | Scrape it if it's burnt
bagel:
  is: ring bakery breakfast dough chewy baked food grocery
  brings: cream cheese, new york, lox, sesame, everything, boiled, salmon, toasted, poppy, deli, schmear, hole
  own: Boiled before it's baked | A New York breakfast
donut:
  is: ring sweet fried dough junk bakery topped food grocery
  brings: glazed, sprinkles, homer, krispy kreme, dunkin, jelly, dozen, hole, icing, coffee, box, police
  own: Cops supposedly love it | Bought by the dozen
croissant:
  is: france bakery breakfast curved layers baked cafe food grocery
  brings: butter, flaky, crescent, pastry, crumbs, almond, paris, moon, coffee, chocolate, continental, laminated
  own: Leaves flakes all over you | Mostly butter
baguette:
  is: france long bakery dough baked crunchy food grocery
  brings: bread, loaf, stick, crusty, paris, beret, arm, sandwich, cheese, garlic, stale, sword
  own: Carried under the arm | Rock hard by tomorrow
tortilla:
  is: flat round mexico dough folds food grocery
  brings: wrap, corn, flour, taco, burrito, quesadilla, press, chips, warm, thin, flatbread, spanish
  own: It wraps things up | Corn or flour?
cereal:
  is: breakfast bowl spoon crunchy pantry packet kids food grocery
  brings: milk, box, flakes, cheerios, kelloggs, soggy, mascot, toy, loops, granola, sugar, bran
  own: Goes soggy if you wait | The box has a mascot
oatmeal:
  is: breakfast bowl spoon served-hot healthy mild topped food grocery
  brings: porridge, oats, quaker, goldilocks, mush, fiber, cinnamon, honey, overnight, instant, lumpy, raisin
  own: Three bears had some | Warm, gray and gloopy
egg:
  is: breakfast protein fragile shell fried boiled baking food grocery
  brings: yolk, chicken, scrambled, dozen, crack, white, easter, poached, carton, hen, hatch, sunny
  own: Sold by the dozen | Which came first?
tofu:
  is: protein white soft mild asia healthy fried food grocery
  brings: soy, vegan, bean curd, block, cubes, silken, firm, substitute, miso, stir-fry, press, vegetarian
  own: Tastes of whatever it's cooked in | Sold as a block in water
butter:
  is: dairy yellow spread melts baking fridge greasy food grocery
  brings: toast, churn, stick, salted, margarine, knife, cream, popcorn, pat, croissant, fingers, dish
  own: Too hard straight from the fridge | It gets churned
cheese:
  is: dairy yellow melts sandwich fridge varieties smelly sliced food grocery
  brings: cheddar, brie, mouse, grated, holes, swiss, wine, board, mozzarella, aged, photo, mold
  own: It gets better with age | You say it for photos
cream:
  is: dairy white liquid poured fridge baking food grocery
  brings: whipped, coffee, heavy, sour, double, thick, strawberries, scone, clotted, rich, cat, top
  own: Whip it and it stiffens | It rises to the top
yogurt:
  is: dairy spoon creamy breakfast healthy fridge sour served-cold food grocery
  brings: greek, culture, probiotic, granola, pot, lid, frozen, fruit, bacteria, plain, parfait, tub
  own: Full of friendly bacteria | You lick the lid
ice cream:
  is: dessert icy sweet melts summer dairy kids food grocery
  brings: cone, scoop, vanilla, sundae, truck, gelato, sprinkles, brain freeze, tub, flavor, lick, parlor
  own: Sold from a musical truck | A breakup remedy
popsicle:
  is: icy sweet melts summer stick kids cooling colorful food grocery
  brings: lolly, lick, freezer, drip, fruit, tongue, wrapper, juice, ice pop, joke, mold, suck
  own: Turns your tongue a funny color | Just a bit of wood is left
pancake:
  is: breakfast flat round dough eggs fried topped sweet food
  brings: syrup, flip, stack, batter, maple, fluffy, griddle, ihop, tuesday, blueberry, butter, pan
  own: Served in a stack | The first one always goes wrong
waffle:
  is: breakfast dough eggs topped golden served-hot sweet food
  brings: syrup, iron, belgian, grid, squares, batter, eggo, chicken, cone, crispy, pockets, house
  own: Its little squares hold syrup | Made in an iron
cake:
  is: dessert baked party sliced layers dough chocolate share sweet food
  brings: birthday, candles, frosting, icing, sponge, wedding, tier, piece, slice, carrot, batter, wish
  own: A piece of it means easy | You cut it in front of everyone
cookie:
  is: snack baked round dough chocolate fingers crunchy sweet food
  brings: jar, milk, oreo, dunk, biscuit, browser, crumble, fortune, santa, batch, chip, monster
  own: Good dunked in milk | Websites ask you to accept it
brownie:
  is: dessert baked chocolate brown boxy chewy dough sweet food
  brings: fudge, gooey, square, corner, walnut, tray, edge, points, scout, dense, cocoa, pan
  own: People fight over the corner piece | Best a bit underdone
muffin:
  is: baked bakery cafe dough small breakfast fingers sweet food
  brings: blueberry, tin, bran, chip, case, crumb, dome, banana, top, paper, english, man
  own: The top is the best bit | Cake that passes as breakfast
cupcake:
  is: dessert baked small topped party dough cute sweet food
  brings: frosting, sprinkles, icing, swirl, liner, red velvet, wrapper, birthday, individual, buttercream, tray, mini
  own: It has a swirl on top | One each, no cutting
pie:
  is: dessert baked filled round sliced dough share sweet food
  brings: apple, crust, pumpkin, pastry, lattice, chart, face, cherry, windowsill, thanksgiving, meringue, tin
  own: Thrown in clowns' faces | A chart is named for it
cheesecake:
  is: dessert creamy sliced round dairy served-cold junk sweet food
  brings: new york, graham, base, cream cheese, strawberry, factory, dense, crust, biscuit, basque, rich, springform
  own: It has a crumb base | New York has its own style
tiramisu:
  is: dessert italy creamy layers caffeine served-cold sweet food
  brings: coffee, mascarpone, ladyfingers, cocoa, espresso, soaked, dusted, liqueur, sponge, pick-me-up, trifle, marsala
  own: Dusted with cocoa | Made of soaked fingers
pudding:
  is: dessert spoon creamy soft kids sweet food
  brings: custard, vanilla, caramel, thick, snack pack, christmas, tapioca, cup, rice, bread, proof, skin
  own: The proof is in it | Comes in little cups
jello:
  is: dessert spoon colorful clear served-cold kids soft sweet food
  brings: jelly, wobble, jiggle, gelatin, mold, shots, hospital, set, cubes, fruit, powder, wiggle
  own: It wobbles | Sets in a mold
gingerbread:
  is: baked christmas brown dough fragrant kids sweet food
  brings: house, icing, spice, hansel, run, gumdrop, molasses, cookie, shrek, cutter, buttons, man
  own: You can build a house of it | Often shaped like a little man
chocolate:
  is: candy brown melts gift addictive packet junk sweet food
  brings: cocoa, bar, dark, milk, swiss, hershey, wonka, valentine, box, truffle, cadbury, squares
  own: Milk, dark or white | Bad for dogs
caramel:
  is: candy sticky golden chewy melts junk sweet food
  brings: salted, toffee, sugar, burnt, sauce, apple, drizzle, latte, butter, fudge, gooey, macchiato
  own: Trendy when salted | Sugar cooked till it browns
lollipop:
  is: candy stick kids hard colorful round cheap sweet food
  brings: lick, sucker, swirl, chupa chups, doctor, wrapper, suck, tongue, tootsie, bank, reward, licks
  own: A reward at the doctor's | How many licks?
cotton candy:
  is: candy fluffy pink fair stick sticky kids sweet food
  brings: spun, sugar, floss, cloud, dissolve, blue, cone, machine, carnival, wispy, melt, bag
  own: Vanishes on your tongue | Like eating a cloud
marshmallow:
  is: candy soft white fluffy camp roasted sticky sweet food
  brings: smores, campfire, hot chocolate, toast, squishy, gooey, stick, puffy, peeps, gelatin, mini, test
  own: It catches fire if you're careless | Floats in cocoa
gum:
  is: chewy sticky packet pocket cheap stretchy mouth
  brings: bubble, mint, chew, blow, shoe, swallow, spit, wrigley, stick, desk, breath, pop
  own: Don't swallow it | Found under school desks
gummy bear:
  is: candy chewy colorful small kids packet many sweet food
  brings: haribo, gelatin, fruit, jelly, worm, german, squishy, vitamins, heads, bag, song, sour
  own: Bite the head off first | A tiny rubbery animal
honey:
  is: sticky golden jar spread natural pantry sweet food
  brings: bee, hive, comb, pooh, tea, drizzle, nectar, throat, bear, darling, pot, manuka
  own: It never goes off | Also a pet name
jam:
  is: spread jar sticky breakfast red pantry sweet food
  brings: strawberry, toast, jelly, preserve, scone, fruit, traffic, marmalade, homemade, pectin, donut, berry
  own: Grandma makes her own | Fruit boiled with sugar
maple syrup:
  is: sticky poured breakfast bottle brown condiment sweet food
  brings: canada, pancake, sap, tree, waffle, vermont, tap, drizzle, leaf, amber, bacon, bucket
  own: Tapped from a tree | Canada's pride
peanut butter:
  is: spread jar sticky creamy sandwich brown protein food
  brings: jelly, crunchy, smooth, allergy, reeses, skippy, toast, spoon, roof, nut, dog, celery
  own: Smooth or crunchy? | Sticks to the roof of your mouth
Nutella:
  is: spread jar chocolate brown creamy brand breakfast sweet food
  brings: hazelnut, ferrero, toast, crepe, spoon, italian, cocoa, palm oil, banana, addictive, pancake, nut
  own: Eaten straight from the jar | Hazelnuts are the excuse
ketchup:
  is: condiment red bottle cookout messy grocery food
  brings: tomato, heinz, fries, squeeze, packet, burger, hot dog, squirt, blood, dip, catsup, sachet
  own: Smack the bottle to get it out | Fake blood on a budget
mustard:
  is: condiment yellow spicy cookout sandwich jar grocery food
  brings: dijon, hot dog, seed, grain, french, gas, pretzel, tangy, squeeze, ham, colonel, honey
  own: Made from tiny seeds | A colonel in a board game
mayonnaise:
  is: condiment white creamy eggs sandwich jar divisive grocery food
  brings: mayo, hellmanns, oil, tuna, aioli, potato salad, emulsion, fries, spread, coleslaw, dollop, instrument
  own: Mostly oil, whipped | Holds tuna salad together
soy sauce:
  is: condiment salty asia liquid bottle black seasoning grocery
  brings: sushi, dip, kikkoman, stir-fry, rice, sodium, fermented, umami, bean, dumpling, packet, tamari
  own: Comes in little fish bottles | You dip sushi in it
vinegar:
  is: sour liquid bottle smelly pantry seasoning grocery
  brings: acid, balsamic, cider, pickle, chips, baking soda, dressing, malt, white, wine, oil, descale
  own: It fizzes with baking soda | Wine gone wrong
olive oil:
  is: liquid bottle greasy italy salad ingredient poured grocery
  brings: extra virgin, drizzle, pressed, greek, dressing, bread, pan, mediterranean, spain, fry, golden, dip
  own: The best is extra virgin | Chefs drizzle it on everything
salsa:
  is: condiment mexico spicy red jar share grocery food
  brings: dip, chips, tomato, chunky, cilantro, mild, verde, onion, taco, lime, pico, dance
  own: Scooped up with chips | Mild, medium or hot
guacamole:
  is: condiment mexico green creamy share savory grocery food
  brings: avocado, dip, chips, lime, mash, brown, cilantro, nachos, onion, chipotle, burrito, extra
  own: It costs extra | Turns brown if left out
hummus:
  is: spread creamy healthy savory snack share grocery food
  brings: chickpea, dip, pita, tahini, middle east, garlic, carrot, vegan, falafel, lemon, beige, tub
  own: Scooped up with pita | Beige and blended
gravy:
  is: condiment brown poured savory served-hot dinner grocery food
  brings: roast, mashed, thanksgiving, drippings, lumps, biscuits, turkey, thick, train, stock, poutine, boat
  own: It has its own boat | Nobody wants lumps in it
salt:
  is: seasoning white powder pantry table cheap grocery food
  brings: pinch, pepper, shaker, sodium, grain, road, wound, shoulder, blood pressure, crystal, rim, himalayan
  own: Thrown over your shoulder | Spread on icy roads
sugar:
  is: sweet white powder baking pantry ingredient junk grocery food
  brings: cube, cane, spoonful, brown, tea, rush, diabetes, daddy, granulated, beet, icing, teeth
  own: One lump or two? | Gives kids a rush
flour:
  is: white powder baking pantry ingredient messy grocery food
  brings: wheat, sift, dough, mill, bag, bread, gluten, all-purpose, dust, knead, cup, self-raising
  own: It gets sifted | Ground at a mill
pepper:
  is: seasoning black powder spicy table pantry grocery food
  brings: grinder, salt, sneeze, mill, cracked, shaker, waiter, freshly, steak, spray, doctor, corn
  own: It makes you sneeze | Waiters offer to grind it
cinnamon:
  is: seasoning brown powder fragrant baking pantry grocery food
  brings: roll, stick, bark, apple, spice, challenge, churro, bun, latte, sugar, toast, warm
  own: It's really tree bark | Rolled into buns
vanilla:
  is: seasoning baking fragrant ingredient pantry tropical grocery food
  brings: ice cream, extract, pod, bean, plain, orchid, madagascar, essence, boring, custard, latte, candle
  own: Another word for plain | Comes from an orchid
ginger:
  is: seasoning spicy underground ingredient healthy grocery food
  brings: root, ale, tea, nausea, knobbly, grated, pickled, sushi, bread, snap, beer, redhead
  own: Settles your stomach | A knobbly root
mint:
  is: seasoning green leafy fragrant plant grocery food
  brings: fresh, breath, toothpaste, mojito, gum, tea, chocolate, herb, pepper, lamb, condition, menthol
  own: Freshens your breath | Takes over the garden
basil:
  is: seasoning green leafy fragrant plant italy grocery food
  brings: pesto, herb, tomato, mozzarella, caprese, thai, pot, windowsill, pizza, fresh, fawlty, sprig
  own: Pounded into pesto | Dies on my windowsill
salmon:
  is: seafood fish pink grilled healthy dinner swims protein food restaurant
  brings: smoked, upstream, lox, sushi, fillet, omega, alaska, spawn, bagel, river, leap, bear
  own: It travels upstream | Often smoked
tuna:
  is: seafood fish canned sandwich sea healthy swims protein food restaurant
  brings: mayo, melt, sushi, steak, bluefin, mercury, can, salad, cat, albacore, dolphin, casserole
  own: Stinks out the office at lunch | Huge in the sea, tiny in the tin
sardine:
  is: seafood fish canned small salty smelly sea protein food
  brings: packed, tin, oil, bones, silver, portugal, tight, key, anchovy, crowded, toast, school
  own: A byword for being packed in | Eaten bones and all
shrimp:
  is: seafood pink small sea peel curved grilled protein food restaurant
  brings: prawn, cocktail, tail, scampi, barbie, jumbo, devein, tempura, shellfish, gump, garlic, krill
  own: Served as a cocktail | It curls up when cooked
lobster:
  is: seafood red claws shell luxury sea boiled pricey protein food restaurant
  brings: butter, maine, trap, bisque, tail, pincers, crack, thermidor, sunburn, bib, tank, roll
  own: You wear a bib for it | Picked from a tank
oyster:
  is: seafood shell raw slippery luxury sea divisive protein food restaurant
  brings: pearl, shuck, slurp, aphrodisiac, lemon, half shell, ice, brine, world, dozen, champagne, bed
  own: Swallowed in one | Might hide something precious
caviar:
  is: seafood luxury black salty tiny pricey many food restaurant
  brings: roe, sturgeon, eggs, russian, beluga, blini, champagne, tin, spoon, delicacy, pearls, rich
  own: Served by the tiny spoonful | Little beads that pop
coffee:
  is: drink caffeine served-hot morning bitter brown cup addictive poured
  brings: beans, espresso, latte, starbucks, brew, roast, decaf, grind, black, cappuccino, filter, barista
  own: Don't talk to me before it | Made from roasted beans
tea:
  is: drink caffeine served-hot cup britain relaxing cafe varieties poured
  brings: bag, leaves, kettle, green, earl grey, steep, pot, herbal, brew, chamomile, gossip, iced
  own: You let it steep | Spilling it means gossip
hot chocolate:
  is: drink served-hot sweet winter cup brown kids creamy poured
  brings: cocoa, marshmallow, whipped, mug, fireplace, powder, milk, cozy, snow, skiing, swiss miss, warm
  own: Topped with little marshmallows | Best after playing in snow
latte:
  is: drink caffeine served-hot cafe foamy cup morning poured
  brings: espresso, milk, starbucks, pumpkin spice, steamed, barista, vanilla, heart, iced, frothy, art, oat
  own: There's art on top | Oat milk costs extra
espresso:
  is: drink caffeine served-hot cafe italy bitter small cup poured
  brings: shot, double, machine, crema, strong, tiny, martini, beans, barista, pressure, sabrina, dark
  own: Gone in two sips | Single or double?
milk:
  is: drink dairy white fridge breakfast healthy served-cold poured
  brings: cow, carton, cereal, calcium, skim, mustache, cookies, spilled, oat, gallon, bones, whole
  own: No use crying over it | Leaves a mustache
juice:
  is: drink sweet breakfast fridge served-cold bottle poured
  brings: orange, apple, box, pulp, squeezed, fruit, carton, straw, fresh, concentrate, vitamin, cleanse
  own: With or without pulp? | Freshly squeezed is best
smoothie:
  is: drink healthy served-cold sweet cold breakfast poured
  brings: blender, fruit, banana, berries, straw, green, protein, thick, yogurt, bowl, kale, frozen
  own: A way to hide spinach | Fruit through a straw
milkshake:
  is: drink dairy sweet served-cold creamy junk chocolate poured
  brings: ice cream, straw, diner, thick, vanilla, strawberry, whipped, cherry, blender, malt, yard, fries
  own: Almost too thick for the straw | A diner classic
cola:
  is: drink foamy sweet caffeine brown canned served-cold junk poured
  brings: coke, pepsi, soda, diet, fizzy, mentos, zero, rum, pop, ice, burp, red
  own: Two big brands fight over it | Erupts with certain mints
lemonade:
  is: drink sour sweet summer served-cold yellow cooling poured
  brings: stand, lemon, pitcher, pink, ice, sugar, kids, beyonce, squeeze, porch, life, citrus
  own: Kids sell it from a stand | What to make when life is hard
energy drink:
  is: caffeine canned sweet foamy teens junk poured served-cold
  brings: red bull, monster, taurine, gamer, jitters, sugar, exam, boost, heart, all-nighter, neon, wings
  own: Fuel for an all-nighter | One claims to give you wings
bubble tea:
  is: drink sweet asia teens served-cold cup chewy poured
  brings: boba, tapioca, pearls, straw, taiwan, milk, taro, sealed, matcha, brown sugar, shop, balls
  own: Needs an extra wide straw | You chew your drink
water:
  is: drink liquid clear essential bottle healthy cooling daily poured
  brings: tap, h2o, hydrate, glass, ice, sparkling, thirst, eight, still, rain, filter, mineral
  own: Eight glasses a day | Still or sparkling?
beer:
  is: drink alcohol foamy bar bitter served-cold golden canned poured
  brings: pint, hops, lager, brewery, keg, ale, belly, pong, draft, craft, oktoberfest, six-pack
  own: It has a head | A belly is named after it
wine:
  is: drink alcohol bottle red restaurant france romantic adults poured
  brings: grapes, cork, glass, vineyard, vintage, white, merlot, cellar, sommelier, tasting, cheese, rose
  own: People swirl and sniff it | The year matters
champagne:
  is: drink alcohol foamy france celebrate luxury bottle wedding poured
  brings: cork, pop, flute, toast, new year, sparkling, spray, mimosa, brut, bucket, podium, prosecco
  own: Opens with a pop | Sprayed on podiums
whiskey:
  is: drink alcohol bar brown bottle adults pricey poured
  brings: scotch, bourbon, barrel, rocks, neat, irish, malt, aged, jack daniels, smoky, tumbler, oak
  own: Neat or on the rocks | Aged in barrels
vodka:
  is: drink alcohol clear bar bottle adults party poured
  brings: russia, shot, potato, martini, smirnoff, mixer, freezer, absolut, poland, tonic, proof, spirit
  own: Looks just like water | Kept in the freezer
tequila:
  is: drink alcohol mexico bar bottle adults party poured
  brings: shot, lime, salt, agave, margarita, worm, sunrise, patron, regret, mezcal, spirit, slammer
  own: Salt first, then lime | Made from a spiky plant
rum:
  is: drink alcohol pirates tropical bottle bar adults poured
  brings: sugarcane, mojito, coke, bacardi, captain, jamaica, spiced, dark, daiquiri, punch, raisin, barrel
  own: Made from sugarcane | A sailor's ration
cocktail:
  is: drink alcohol bar colorful varieties served-cold party pricey poured
  brings: shaker, umbrella, mix, martini, happy hour, garnish, mojito, margarita, straw, ice, dress, stirred
  own: May come with a tiny umbrella | Shaken or stirred
cranberry:
  is: fruit red sour small juiced autumn many food grocery
  brings: sauce, thanksgiving, juice, bog, dried, turkey, berry, tart, cocktail, zombie, vodka, jellied
  own: Its sauce keeps the can's shape | Harvested in flooded bogs
lychee:
  is: fruit asia sweet peel pit juicy small food grocery
  brings: bumpy, white, flesh, martini, floral, china, pink, shell, syrup, eyeball, canned, exotic
  own: Peeled, it looks like an eyeball | Tastes like perfume
Brussels sprouts:
  is: vegetable green small round divisive roasted christmas food grocery
  brings: mini, cabbage, belgium, bitter, bacon, gas, stalk, boiled, kids, smell, halved, side
  own: Named for a capital city | Like tiny cabbages
artichoke:
  is: vegetable green layers boiled jar healthy food grocery
  brings: heart, dip, spinach, thistle, petals, butter, scrape, globe, pizza, marinated, steamed, spiky
  own: You work your way to its heart | Really a thistle
turnip:
  is: vegetable underground round boiled soup crop food grocery
  brings: root, swede, mash, greens, enormous, rutabaga, peasant, stew, purple, bitter, winter, truck
  own: A giant one took a village to pull | A humble root
chickpea:
  is: small round protein canned healthy soup many food grocery
  brings: hummus, garbanzo, falafel, legume, curry, beige, roasted, vegan, chana, flour, salad, pulse
  own: Blended into a famous dip | Also called a garbanzo
cashew:
  is: snack curved small protein roasted crunchy food grocery
  brings: nut, salted, mixed, buttery, india, trail mix, stir-fry, sneeze, chicken, vegan, cream, kidney
  own: Picked first from the mixed bowl | Sounds like a sneeze
hazelnut:
  is: snack round small brown orchard crunchy food grocery
  brings: nut, nutella, praline, ferrero, filbert, coffee, syrup, squirrel, shell, roasted, spread, latte
  own: Hidden in gold-wrapped chocolates | Flavors a famous spread
parsley:
  is: seasoning green leafy plant ingredient food grocery
  brings: garnish, herb, sprig, chopped, curly, flat, tabbouleh, sage, teeth, plate, sprinkle, bunch
  own: The garnish nobody eats | Curly or flat?
cilantro:
  is: seasoning green leafy plant divisive mexico food grocery
  brings: coriander, herb, taco, salsa, gene, garnish, lime, chopped, curry, bunch, guacamole, soap
  own: Some say it tastes of soap | Blame your genes if you hate it
wasabi:
  is: condiment spicy green japan seasoning restaurant asia food grocery
  brings: sushi, horseradish, paste, sinuses, peas, soy, burn, dab, tears, root, blob, nose
  own: It goes straight up your nose | Don't mistake it for avocado
hot sauce:
  is: condiment spicy red bottle liquid mexico food grocery
  brings: tabasco, sriracha, wings, chili, drops, burn, scoville, dash, vinegar, pepper, sweat, bag
  own: A few drops will do | Some carry their own
kimchi:
  is: asia spicy sour red jar smelly healthy food grocery
  brings: korean, cabbage, fermented, side dish, probiotic, rice, pickled, garlic, stew, funky, fridge, napa
  own: Some homes have a fridge just for it | Korea's pride
mozzarella:
  is: dairy white italy melts stretchy soft mild food grocery
  brings: cheese, pizza, buffalo, ball, caprese, string, shredded, fresh, basil, pull, brine, sticks
  own: Comes as a ball in water | Fried in sticks
whipped cream:
  is: dairy white fluffy sweet dessert fridge junk food grocery
  brings: spray, can, topping, dollop, pie, sundae, squirt, swirl, peaks, strawberries, nozzle, cocoa
  own: Squirted straight in the mouth | Goes under the cherry
sprinkles:
  is: tiny colorful sweet many baking kids food grocery
  brings: rainbow, donut, cupcake, ice cream, jimmies, hundreds and thousands, topping, shake, decorate, funfetti, sugar, scatter
  own: Edible confetti | They add nothing but joy
granola:
  is: breakfast crunchy healthy baked pantry bowl food grocery
  brings: oats, bar, yogurt, clusters, honey, nuts, hippie, muesli, hiking, raisins, crumbs, parfait
  own: Comes in clusters or bars | Less virtuous than it looks
licorice:
  is: candy black chewy divisive long sweet packet food grocery
  brings: anise, twizzlers, rope, salty, dutch, allsorts, root, laces, twist, red, fennel, pizza
  own: The Dutch like it salty | Left last in the bag
jelly bean:
  is: candy colorful tiny sweet chewy many varieties food grocery
  brings: flavors, easter, jar, bertie bott, shell, handful, sugar, reagan, gross, kidney, guess, belly
  own: Guess how many are in the jar | Some flavors are a prank
candy cane:
  is: candy christmas striped curved hard sweet red food grocery
  brings: peppermint, hook, tree, stocking, stick, suck, sharp, white, mint, elf, lane, swirl
  own: Sucked to a dangerous point | Hangs on a tree
fudge:
  is: candy sweet soft chocolate boxy junk gift food grocery
  brings: squares, sundae, butter, sugar, seaside, slab, rich, brownie, homemade, swear, crumbly, hot
  own: Cut into soft little squares | Sold in seaside towns
Oreo:
  is: snack black-white round brand filled sweet packet food grocery
  brings: twist, lick, dunk, milk, cookie, cream, double stuf, mcflurry, sandwich, sleeve, crumbs, vegan
  own: Twist, lick, dunk | Some only want the middle
fortune cookie:
  is: dessert crunchy takeout sweet small food
  brings: chinese, message, paper, crack, prediction, numbers, slip, bill, wisdom, wrapper, vague, american
  own: Has a note inside | Arrives with the bill
macaron:
  is: dessert france colorful round small bakery food
  brings: almond, pastel, meringue, sandwich, paris, delicate, ganache, box, laduree, shells, feet, dainty
  own: Tiny pastel sandwiches | Notoriously hard to bake
crepe:
  is: france flat round eggs dough sweet folds food
  brings: thin, pancake, nutella, suzette, batter, lemon, street, brittany, rolled, griddle, paper, filling
  own: Thin as paper | Made at Paris street stands
churro:
  is: fried long sweet dough fair fingers dessert food
  brings: cinnamon, sugar, spanish, chocolate, dip, ridged, stick, disneyland, mexican, crispy, piped, cart
  own: Ridged and rolled in sugar | Dunked in thick chocolate
scone:
  is: baked britain bakery dough cafe food grocery
  brings: jam, clotted, cream, tea, crumbly, raisin, devon, afternoon, pronounce, butter, biscuit, cornwall
  own: Jam first or cream first? | People argue over how to say it
cinnamon roll:
  is: baked spiral sweet sticky bakery fragrant dough food grocery
  brings: icing, swirl, cinnabon, bun, gooey, center, glaze, mall, swedish, unroll, warm, frosting
  own: The middle is the best bit | You smell it across the mall
sundae:
  is: dessert icy sweet topped spoon dairy junk food
  brings: cherry, fudge, ice cream, whipped, scoops, nuts, glass, banana split, syrup, parlor, sprinkles, tall
  own: Has a cherry on top | Sounds like a day of the week
custard:
  is: dessert yellow creamy eggs sweet spoon dairy food grocery
  brings: vanilla, tart, trifle, crumble, pie, pour, flan, brulee, thick, powder, lumps, skin
  own: It forms a skin | Poured over crumble
mashed potatoes:
  is: soft creamy starchy white dinner served-hot savory food
  brings: gravy, butter, lumps, thanksgiving, side, fluffy, instant, bangers, scoop, volcano, comfort, spuds
  own: Make a well for the gravy | Lumps are a sin
fried rice:
  is: dish asia takeout starchy bowl served-hot eggs savory food
  brings: wok, leftover, soy, peas, chinese, shrimp, egg, uncle roger, carton, scallion, toss, special
  own: Best made with yesterday's | Tossed in a wok
risotto:
  is: dish italy creamy starchy dinner served-hot restaurant savory food
  brings: rice, stir, mushroom, arborio, parmesan, stock, ladle, saffron, butter, wine, patience, masterchef
  own: You can't stop stirring | The downfall of TV cooks
paella:
  is: dish europe seafood starchy share dinner savory food
  brings: spain, rice, saffron, pan, valencia, mussels, shrimp, chorizo, crust, lemon, wide, peas
  own: Cooked in a huge flat pan | Colored with saffron
ravioli:
  is: dish italy filled boiled dough sauce boxy dinner savory food
  brings: pasta, pillows, ricotta, spinach, squares, parcels, canned, crimp, sage, boyardee, stuffed, tortellini
  own: Little edible pillows | Crimped round the edges
quesadilla:
  is: dish mexico cheesy flat folds fingers savory food
  brings: tortilla, melted, wedge, chicken, griddle, salsa, triangle, sour cream, grilled, half, napoleon dynamite, queso
  own: Folded and cut in wedges | Glued shut with what melts
grilled cheese:
  is: dish fingers lunch melts kids savory food
  brings: sandwich, toastie, tomato soup, butter, bread, gooey, pan, cheddar, diagonal, comfort, press, crispy
  own: Dunked in tomato soup | All about the stretchy pull
fish and chips:
  is: dish britain fried takeout greasy seafood salty savory food
  brings: cod, batter, vinegar, newspaper, seaside, mushy peas, friday, tartar, haddock, shop, gulls, wrap
  own: Once wrapped in newspaper | Guard it from gulls
chicken wings:
  is: dish meat spicy fingers messy bar bones sauce savory food
  brings: buffalo, ranch, blue cheese, flats, drums, celery, game day, napkins, hot ones, basket, dozen, fried
  own: Flats or drums? | You end with a pile of napkins
meatloaf:
  is: dish meat baked sliced dinner america savory food
  brings: ground, beef, ketchup, glaze, mom, breadcrumbs, singer, pan, leftovers, diner, brick, gravy
  own: Shares its name with a singer | Glazed with ketchup
fondue:
  is: dish cheesy melts share europe served-hot retro savory food
  brings: swiss, dip, pot, forks, bread, cubes, chocolate, flame, seventies, gruyere, skewer, alps
  own: Don't drop your bread | Everyone has a long fork
hot pot:
  is: dish asia share boiled spicy served-hot restaurant savory food
  brings: broth, dip, sichuan, slices, simmer, chopsticks, communal, burner, noodles, sauce, lamb, split
  own: You cook it yourself at the table | Your clothes smell after
falafel:
  is: dish fried round protein takeout fingers savory food
  brings: chickpea, pita, hummus, tahini, vegan, middle east, balls, wrap, herbs, crispy, lebanese, street
  own: Crispy balls in a pita | A vegetarian's kebab
onion rings:
  is: fried ring crunchy greasy fingers junk savory food
  brings: batter, side, burger, stack, breaded, dip, slide out, golden, tower, diner, basket, hoops
  own: The inside slides out in one bite | The other side order
garlic bread:
  is: baked fragrant greasy share fingers dough savory food
  brings: butter, baguette, pasta, side, toast, breath, parsley, slices, foil, cheesy, italian, starter
  own: Worth the bad breath | Pasta's sidekick
lamb:
  is: meat roasted dinner protein savory food
  brings: chop, mint, sheep, leg, rack, mary, shank, gyro, easter, mutton, rosemary, little
  own: Served with mint | Often served as chops
beef jerky:
  is: meat chewy dry snack salty packet protein savory food
  brings: dried, strips, gas station, tough, smoked, teriyaki, road trip, cowboy, leather, bag, cured, hiking
  own: Like tasty shoe leather | A gas station staple
cider:
  is: drink autumn sweet golden bottle bar poured
  brings: apple, press, orchard, mulled, vinegar, pint, cinnamon, fizzy, pear, scrumpy, jug, hard
  own: Pressed in an orchard | Made from apples
gin:
  is: drink alcohol clear bar bottle britain adults poured
  brings: tonic, juniper, martini, botanicals, london, dry, lime, rummy, bombay, cucumber, spirit, sloe
  own: Tonic's partner | Tastes of juniper
sake:
  is: drink alcohol japan bottle restaurant adults poured
  brings: rice, wine, warm, sushi, cup, bomb, kanpai, brewed, ceramic, flask, salmon, pour
  own: Brewed from rice | Sometimes served warm
margarita:
  is: drink alcohol mexico sour served-cold bar poured
  brings: tequila, lime, rim, salt, frozen, pitcher, cocktail, ville, triple sec, blender, tacos, glass
  own: The rim is salted | Frozen or on the rocks
iced tea:
  is: drink served-cold summer cooling brown sweet caffeine poured
  brings: lemon, peach, pitcher, long island, southern, lipton, porch, glass, straw, brew, arizona, rapper
  own: The Long Island kind is a trap | A Southern porch favorite
matcha:
  is: drink green japan powder caffeine bitter cafe poured
  brings: tea, latte, whisk, ceremony, bamboo, grassy, trendy, bowl, kitkat, antioxidant, froth, leaves
  own: Whisked with bamboo | Some say it tastes of grass
eggnog:
  is: drink christmas creamy eggs sweet dairy divisive poured
  brings: nutmeg, rum, thick, holiday, carton, spiked, custard, punch, brandy, cinnamon, seasonal, yellow
  own: Only sold one month a year | Dusted with nutmeg
sparkling water:
  is: drink foamy clear bottle served-cold restaurant divisive poured
  brings: seltzer, perrier, carbonated, soda, lacroix, mineral, still, static, burp, lime, club, pellegrino
  own: Tastes like TV static | The waiter's other option
trout:
  is: seafood fish protein food swims pond
  brings: river, rainbow, fly fishing, stream, freshwater
cod:
  is: seafood fish healthy swims protein food
  brings: white fish, chips, atlantic, liver oil, flaky
crayfish:
  is: seafood protein food restaurant shell
  brings: freshwater, claws, boil, creek, spicy, shell
oats:
  is: crop breakfast food healthy
  brings: porridge, grain, horse, fiber, rolled
soybean:
  is: small many protein grocery food crop
  brings: tofu, protein, sauce, milk, edamame, crop
rosemary:
  is: seasoning green leafy plant grocery food
  brings: needles, woody, lamb, roast, fragrant, remembrance
thyme:
  is: seasoning green leafy plant grocery food
  brings: tiny leaves, sprig, earthy, stew, herb
oregano:
  is: seasoning green leafy plant grocery food
  brings: pizza, italian, dried, greek, herb
dill:
  is: seasoning green leafy plant food grocery
  brings: pickle, feathery, salmon, herb
nutmeg:
  is: seasoning powder pantry grocery food
  brings: grate, warm, eggnog, seed, spice
turmeric:
  is: seasoning grocery food yellow powder
  brings: yellow, curry, stain, root, golden
saffron:
  is: seasoning fragrant pantry grocery food pricey
  brings: expensive, threads, crocus, yellow, paella
sesame:
  is: small crunchy food grocery tiny crop
  brings: seeds, oil, bun, tahini, tiny, street
chestnut:
  is: snack brown orchard food grocery roasted
  brings: roast, winter, spiky, shiny, brown, fire
pecan:
  is: snack crunchy healthy orchard baking food grocery
  brings: pie, southern, buttery, praline
scallion:
  is: vegetable soup sliced crop grocery food
  brings: green, garnish, chopped, stalk, mild
yam:
  is: vegetable starchy underground roasted crop grocery food
  brings: tuber, starchy, root, africa, roast
squash:
  is: vegetable seeds crop grocery food
  brings: butternut, gourd, autumn, roast, vine
okra:
  is: vegetable green grilled healthy crop grocery
  brings: slimy, pod, gumbo, fried, green
melon:
  is: fruit juicy sweet seeds sliced raw healthy
  brings: rind, juicy, slice, honeydew, seeds
durian:
  is: fruit tropical yellow sweet peel smelly
  brings: smell, spiky, banned, creamy, king, asia
guava:
  is: fruit tropical sweet raw healthy grocery
  brings: pink, tropical, seeds, juice, fragrant
persimmon:
  is: fruit sweet orchard soft round raw
  brings: orange, autumn, astringent, dried, soft
nectarine:
  is: fruit pit juicy sweet orchard round raw
  brings: smooth skin, pit, juicy, summer
passion fruit:
  is: fruit tropical sweet raw healthy grocery seeds
  brings: pulp, seeds, tangy, purple, wrinkled
dragon fruit:
  is: fruit sweet seeds peel sliced raw healthy
  brings: pink, scales, cactus, black seeds, mild
beef:
  is: meat dinner protein savory food
  brings: cow, red meat, roast, ground, grill
pork:
  is: meat protein savory food
  brings: pig, chop, belly, roast, pulled
porridge:
  is: breakfast bowl spoon food grocery
  brings: goldilocks, warm, bowl, mushy, breakfast
biscuit:
  is: snack baked crunchy food
  brings: dunk, tea, crumbly, tin, gravy
candy:
  is: candy kids colorful sweet food
  brings: wrapper, sugar, halloween, treat, cavities
tart:
  is: dessert round sliced sweet food
  brings: pastry, fruit, open, custard, crust
soda:
  is: drink sweet served-cold poured
  brings: fizzy, can, bubbles, sugar, pop
cappuccino:
  is: drink caffeine served-hot cafe cup poured
  brings: foam, milk, italian, cocoa, morning
brandy:
  is: drink alcohol bar bottle adults poured
  brings: cognac, distilled, snifter, aged, warm
margarine:
  is: baking fridge food grocery
  brings: spread, substitute, vegetable oil, tub
yeast:
  is: powder baking pantry ingredient grocery grows
  brings: rise, dough, ferment, brew, alive, bubbles
