apple:
  is: fruit crunchy orchard sweet round seeds red snack autumn raw healthy grocery food
  brings: pie, cider, core, juice, green, crisp, teacher, doctor, newton, snow white, lunchbox, iphone, bite
  says: fruit=It's a fruit | crunchy=A good one has real crunch | orchard=Picked off a tree | sweet=Usually nice and sweet | round=It's more or less round | seeds=I spit out the seeds | red=I go for the red ones | snack=Good between meals | autumn=Best in the fall | raw=I eat it raw | healthy=It's good for you | grocery=Every supermarket has it | food=You can eat it
  own: It goes brown once you cut it | Good baked with cinnamon | A classic gift for a teacher | People bob for it
pear:
  is: fruit orchard sweet juicy green seeds snack raw healthy grocery food
  brings: core, stem, poached, partridge, shape, bottom, soft, ripe, bartlett, cider, tart, grainy
  says: fruit=It's a fruit | orchard=Grows on a tree | sweet=Sweet once it's ripe | juicy=A ripe one drips everywhere | green=Usually green on the outside | seeds=Has a few seeds inside | snack=Makes an easy snack | raw=No need to cook it | healthy=A healthy choice | grocery=I get it at the supermarket | food=You can eat it
  own: Hard one day, mushy the next | Wider at the bottom | The texture is slightly grainy | Lovely poached in wine
orange:
  is: fruit juicy peel round orchard juiced sweet seeds snack raw healthy grocery food
  brings: citrus, vitamin c, segments, florida, zest, pulp, color, rhyme, marmalade, squeeze, breakfast, navel
  says: fruit=It's a fruit | juicy=Really juicy inside | peel=You take the skin off first | round=Round like a ball | orchard=Grows on a tree | juiced=Makes a great drink | sweet=A good one is sweet | seeds=Sometimes you hit a seed | snack=Good between meals | raw=I eat it raw | healthy=Full of vitamins | grocery=Every supermarket has it | food=You can eat it
  own: It comes apart in segments | Handed out at half-time | Florida is proud of it | Nothing rhymes with it
lemon:
  is: fruit sour yellow juiced orchard seeds ingredient sliced fragrant healthy grocery food
  brings: citrus, zest, wedge, pucker, tea, fish, squeeze, meringue, vitamin c, life, cleaner, rind
  says: fruit=Technically it's a fruit | sour=It's seriously sour | yellow=It's bright yellow | juiced=You can make a drink from it | orchard=Grows on a tree | seeds=The seeds get in the way | ingredient=Lots of recipes call for it | sliced=I usually cut it up | fragrant=Smells really fresh | healthy=Full of vitamins | grocery=Often on my shopping list | food=You can eat it
  own: A wedge comes with fish | It makes your face pucker | Also a name for a bad car | Goes with honey for a sore throat
lime:
  is: fruit sour green juiced orchard ingredient sliced small healthy grocery food
  brings: citrus, zest, wedge, tequila, mojito, key, pie, margarita, taco, squeeze, corona, scurvy
  says: fruit=Technically it's a fruit | sour=Has a sharp tang | green=It's bright green | juiced=I mostly want the juice | orchard=Grows on a tree | ingredient=Lots of recipes call for it | sliced=I usually cut it up | small=Fits in my palm | healthy=Full of vitamins | grocery=I get it at the supermarket | food=You can eat it
  own: A wedge goes in cocktails | Squeezed over tacos | Gets pushed into a beer bottle | Florida makes a pie with it
grapefruit:
  is: fruit bitter sour juicy peel round orchard pink breakfast raw healthy grocery food
  brings: citrus, diet, spoon, sugar, ruby, segments, squirt, medication, large, juice, tart, half
  says: bitter=Has a bitter edge | sour=Pretty sharp on the tongue | juicy=Really juicy inside | peel=Nobody eats the skin | round=Round like a ball | orchard=Grows on a tree | pink=Often pink inside | breakfast=Some start the day with it | raw=No need to cook it | healthy=Health nuts love it | grocery=The supermarket has it | food=You can eat it
  own: Eaten by the half | It clashes with some medicines | It squirts you in the eye | Has its own jagged spoon
tangerine:
  is: fruit peel orange sweet juicy small round orchard snack raw healthy grocery food
  brings: citrus, segments, mandarin, clementine, easy, stocking, lunchbox, net, christmas, cutie, pith, zest
  says: fruit=It's a fruit | peel=You take the skin off first | orange=It's bright orange | sweet=Usually nice and sweet | juicy=Really juicy inside | small=Fits in my palm | round=Like a slightly squashed ball | orchard=Grows on a tree | snack=Makes an easy snack | raw=I eat it raw | healthy=Full of vitamins | grocery=The supermarket has it | food=You can eat it
  own: The skin comes off in one go | Sold in little nets | Turns up in Christmas stockings | I can eat five in a row
strawberry:
  is: fruit red sweet small summer juicy juiced dessert raw healthy grocery food
  brings: berry, cream, shortcake, jam, wimbledon, field, pick, milkshake, heart, chocolate, dipped, blonde
  says: fruit=It's a fruit | red=Red when it's ripe | sweet=A good one is sweet | small=Gone in a bite or two | summer=Tastes like summer | juicy=The ripe ones are so juicy | juiced=Great in a smoothie | dessert=Turns up in lots of desserts | raw=Best eaten fresh | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: Good dipped in chocolate | It has a leafy little top | Wears its seeds on the outside | A Wimbledon tradition
cherry:
  is: fruit red pit small sweet round orchard summer raw healthy grocery food
  brings: stem, blossom, pie, sundae, top, pair, slot machine, maraschino, cola, black forest, spit, pick
  says: fruit=It's a fruit | red=Usually a deep red | pit=Watch out for the pit | small=Gone in one bite | sweet=The ripe ones are sweet | round=Like a little ball | orchard=Picked off a tree | summer=In season in summer | raw=Best eaten fresh | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: They hang in twos | Seen on slot machines | Some can knot its stem with their tongue | Cough syrup pretends to taste like it
blueberry:
  is: fruit blue tiny round sweet many juiced baking raw healthy grocery food
  brings: berry, muffin, pancake, antioxidant, bush, stain, superfood, pie, yogurt, violet, punnet, handful
  says: fruit=It's a fruit | tiny=Each one is tiny | round=Like a little ball | sweet=The ripe ones are sweet | many=I eat them by the handful | juiced=Great in a smoothie | baking=Bakers use it a lot | raw=Best eaten fresh | healthy=It's really good for you | grocery=The supermarket has it | food=You can eat it
  own: Bursts inside a muffin | Called a superfood | A Wonka guest swelled into one | Dotted through pancakes
raspberry:
  is: fruit red small sour sweet soft summer many raw healthy grocery food
  brings: berry, jam, bush, bumpy, hollow, blow, ripple, sorbet, thorn, pi, punnet, seeds
  says: fruit=It's a fruit | red=Red when it's ripe | small=Gone in one bite | sour=It's a little tart | sweet=The ripe ones are sweet | soft=Squashes really easily | summer=In season in summer | many=I eat them by the handful | raw=Best eaten fresh | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: Fits over a fingertip | Bumpy, and hollow in the middle | Also a rude noise | Goes moldy almost overnight
blackberry:
  is: fruit black small sweet juicy seeds many raw healthy grocery food
  brings: berry, bramble, thorn, bush, hedge, crumble, jam, stain, phone, wild, pick, purple
  says: fruit=It's a fruit | small=Gone in one bite | sweet=The ripe ones are sweet | juicy=Bursts with juice | seeds=Full of little seeds | many=I eat them by the handful | raw=Best eaten fresh | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: Picking them gets you scratched | Shares its name with an old phone | Grows wild along country lanes | Leaves your fingers purple
grape:
  is: fruit small round sweet juicy many purple snack juiced raw healthy grocery food
  brings: wine, vine, bunch, raisin, seedless, vineyard, green, jelly, sour, stomp, cluster, cheese
  says: fruit=It's a fruit | small=Gone in one bite | round=Like a little ball | sweet=Usually nice and sweet | juicy=Bursts with juice | many=Nobody eats just one | purple=Some kinds are purple | snack=Makes an easy snack | juiced=You can make a drink from it | raw=Best eaten fresh | healthy=It's good for you | grocery=Every supermarket has it | food=You can eat it
  own: Comes by the bunch | Stomped on in vats | Brought to people in hospital | Surprisingly good frozen
raisin:
  is: fruit tiny sweet chewy brown dry snack baking many raw healthy grocery food
  brings: dried, wrinkled, grape, box, oatmeal, cookie, trail mix, bran, sun, sultana, california, shriveled
  says: fruit=It counts as fruit | tiny=Each one is tiny | sweet=It's pretty sweet | chewy=Takes a bit of chewing | brown=Usually dark brown | dry=Not much moisture in it | snack=Good between meals | baking=Bakers use it a lot | many=I eat them by the handful | raw=No need to cook it | healthy=Healthier than candy | grocery=The supermarket has it | food=You can eat it
  own: All wrinkled | A letdown in a cookie | Kids get them in little red boxes | Spent too long in the sun
banana:
  is: fruit yellow peel long curved sweet soft tropical snack raw healthy grocery food
  brings: monkey, bunch, potassium, slip, split, bread, smoothie, minion, brown, ripe, republic, hand
  says: fruit=It's a fruit | yellow=Yellow when it's ripe | peel=You take the skin off first | long=Longer than it is wide | curved=It has a bend in it | sweet=Sweet once it's ripe | soft=You barely need teeth for it | tropical=Grows in hot countries | snack=Makes an easy snack | raw=No need to cook it | healthy=It's good for you | grocery=Every supermarket has it | food=You can eat it
  own: It turns brown fast | Athletes grab one for energy | Behind a classic slapstick fall | Old ones end up in bread
mango:
  is: fruit tropical sweet juicy pit peel juiced orchard raw healthy grocery food
  brings: india, lassi, chutney, sticky rice, salsa, orange, flesh, dried, sorbet, thailand, ripe, messy
  says: fruit=It's a fruit | tropical=Grows in hot countries | sweet=Really sweet when ripe | juicy=It drips down your chin | pit=You cut around the pit | peel=I skip the skin | juiced=Great in a smoothie | orchard=Grows on a tree | raw=Best eaten fresh | healthy=Full of vitamins | grocery=The supermarket has it | food=You can eat it
  own: Made into chutney | Served with sticky rice | India is mad about it | People cut it like a hedgehog
papaya:
  is: fruit tropical sweet orange seeds peel sliced raw healthy grocery food
  brings: black seeds, enzyme, thai, salad, hawaii, pawpaw, flesh, digestion, oval, ripe, musky, lime
  says: fruit=It's a fruit | tropical=Grows in hot countries | sweet=Sweet once it's ripe | orange=It's orange inside | seeds=You scoop out the seeds | peel=I skip the skin | sliced=You cut it up to serve | raw=Best eaten fresh | healthy=It's good for you | grocery=Bigger supermarkets have it | food=You can eat it
  own: Full of little black beads | Shredded green in Thai salads | Said to help digestion | Some think it smells of feet
watermelon:
  is: fruit juicy summer seeds sliced red green share cooling sweet raw healthy grocery
  brings: rind, picnic, stripes, spit, heavy, water, knock, wedge, seedless, big, smash, melon
  says: fruit=It's a fruit | juicy=It drips down your chin | summer=Tastes like summer | seeds=I spit out the seeds | sliced=You cut it up to serve | red=It's red inside | green=Green on the outside | share=One feeds a crowd | cooling=Perfect on a hot day | sweet=A good one is sweet | raw=No need to cook it | healthy=It's good for you | grocery=The supermarket has it
  own: You knock to see if it's ripe | Heavy to carry home | Japan grows square ones | Harry Styles sang about it
pineapple:
  is: fruit tropical yellow juicy sweet sliced peel canned juiced raw healthy grocery food
  brings: spiky, crown, pizza, hawaii, spongebob, colada, rings, chunks, tingle, upside-down, leaves, core
  says: fruit=It's a fruit | tropical=Grows in hot countries | yellow=It's yellow inside | juicy=Really juicy inside | sweet=Really sweet when ripe | sliced=You cut it up to serve | peel=Nobody eats the outside | canned=You can get it canned | juiced=Makes a great drink | raw=Best eaten fresh | healthy=Full of vitamins | grocery=The supermarket has it | food=You can eat it
  own: It makes your tongue tingle | It wears a crown | Starts arguments about pizza | A cartoon character lives in one
coconut:
  is: fruit tropical hard brown white peel orchard round grocery food
  brings: palm, milk, water, oil, hairy, island, crack, shredded, colada, husk, bounty, shell
  says: fruit=Technically it's a fruit | tropical=Grows in hot countries | hard=It's tough to get into | brown=Brown on the outside | white=It's white inside | peel=Nobody eats the outside | orchard=Grows on a tree | round=It's more or less round | grocery=The supermarket has it | food=You can eat it
  own: You can drink from it | Hairy on the outside | Two halves sound like a horse | Sunscreen often smells of it
cantaloupe:
  is: fruit orange round juicy sweet seeds sliced peel raw healthy grocery food
  brings: melon, rind, netted, ham, scoop, fruit salad, wedge, honeydew, ball, breakfast, musk, filler
  says: fruit=It's a fruit | orange=It's orange inside | round=Round like a ball | juicy=Really juicy inside | sweet=Sweet once it's ripe | seeds=You scoop out the seeds | sliced=You cut it up to serve | peel=Nobody eats the outside | raw=No need to cook it | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: Wrapped in ham as a starter | The filler in a fruit cup | Its skin looks like netting | Sounds like you can't run off and marry
peach:
  is: fruit pit juicy sweet soft orchard summer round canned raw healthy grocery food
  brings: fuzzy, georgia, cobbler, cream, princess, emoji, iced tea, james, nectarine, pink, blush, skin
  says: fruit=It's a fruit | pit=There's a pit in the middle | juicy=It drips down your chin | sweet=Really sweet when ripe | soft=It bruises easily | orchard=Picked off a tree | summer=Tastes like summer | round=It's more or less round | canned=You can get it canned | raw=Best eaten fresh | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: Its skin is fuzzy | Good in a cobbler | Georgia is proud of it | Shares a name with a video game princess
plum:
  is: fruit pit purple juicy sweet orchard round small raw healthy grocery food
  brings: prune, jam, sauce, professor, tart, skin, damson, wine, thumb, sugar, fairy, pudding
  says: fruit=It's a fruit | pit=There's a pit in the middle | purple=Often a deep purple | juicy=A ripe one drips everywhere | sweet=Sweet once it's ripe | orchard=Picked off a tree | round=It's more or less round | small=Fits in my palm | raw=Best eaten fresh | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: Dried, it keeps you regular | Made into a sauce for duck | A professor in a board game | A ballet fairy is named for it
apricot:
  is: fruit pit orange small sweet orchard soft round raw healthy grocery food
  brings: dried, jam, velvety, glaze, turkey, scrub, kernel, tagine, tart, nectar, trail mix, preserve
  says: fruit=It's a fruit | pit=There's a pit in the middle | orange=A soft shade of orange | small=Fits in my palm | sweet=Sweet once it's ripe | orchard=Grows on a tree | soft=It bruises easily | round=It's more or less round | raw=Lovely eaten fresh | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: Often sold dried | Its jam glazes cakes | Splits neatly in half with your thumbs | Turns up in face scrubs
kiwi:
  is: fruit green seeds small sour sweet peel sliced raw healthy grocery food
  brings: fuzzy, brown, new zealand, hairy, pavlova, oval, vitamin c, black, tangy, scoop, bird, spoon
  says: fruit=It's a fruit | green=It's green inside | seeds=Full of little seeds | small=Fits in my palm | sour=It's a little tart | sweet=Sweet once it's ripe | peel=I skip the skin | sliced=I usually cut it up | raw=No need to cook it | healthy=Full of vitamins | grocery=The supermarket has it | food=You can eat it
  own: Hairy outside, bright inside | Shares its name with a bird | I scoop it like a boiled egg | Also a nickname for a nationality
pomegranate:
  is: fruit seeds red round peel juicy juiced messy raw healthy grocery food
  brings: arils, jewels, stain, persephone, antioxidant, grenadine, ruby, persian, crown, molasses, burst, sprinkle
  says: fruit=It's a fruit | seeds=It's packed with seeds | red=Usually a deep red | round=Round like a ball | peel=Nobody eats the outside | juicy=Bursts with juice | juiced=Makes a great drink | messy=Don't eat it wearing white | raw=No need to cook it | healthy=It's really good for you | grocery=The supermarket has it | food=You can eat it
  own: Full of little jewels | A lot of work to open | Trapped a Greek goddess in the underworld | Cooks whack it with a spoon
fig:
  is: fruit seeds sweet purple orchard small raw healthy grocery food
  brings: leaf, dried, jam, mediterranean, pudding, goat cheese, sticky, honey, roll, newton, wasp, adam
  says: fruit=It's a fruit | seeds=Full of little seeds | sweet=Really sweet when ripe | purple=Often a deep purple | orchard=Grows on a tree | small=Fits in my palm | raw=Lovely eaten fresh | healthy=It's good for you | grocery=Bigger supermarkets have it | food=You can eat it
  own: Its leaf covers statues | Good with goat cheese | Wasps have a strange part in it | Fills a soft, square cookie
avocado:
  is: fruit green pit creamy peel salad spread mexico raw healthy grocery food
  brings: toast, guacamole, millennial, ripe, hass, fat, brunch, mash, sushi, brown, pear, dip
  says: fruit=Technically it's a fruit | green=It's green inside | pit=There's a pit in the middle | creamy=Smooth and rich | peel=Nobody eats the skin | salad=Good in a salad | spread=Great on bread | mexico=Mexico grows loads of it | raw=No need to cook it | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: Ripe for about five minutes | A brunch favorite | Supposedly why millennials can't buy houses | People cut their hands opening it
olive:
  is: fruit small green salty pit jar salad orchard healthy grocery food
  brings: oil, martini, greek, black, branch, tapenade, brine, pizza, stuffed, popeye, mediterranean, virgin
  says: fruit=Technically it's a fruit | small=Gone in one bite | green=I like the green ones | salty=It's pretty salty | pit=Watch out for the pit | jar=Often comes in a jar | salad=Good in a salad | orchard=Grows on a tree | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: Speared in a cocktail | Pressed for its oil | Its branch means peace | Popeye's girlfriend shares the name
potato:
  is: vegetable starchy underground brown boiled fried roasted peel crop grocery food
  brings: mashed, fries, chips, spud, ireland, idaho, jacket, eyes, couch, baked, sack, gravy
  says: vegetable=It counts as a vegetable | starchy=It's full of carbs | underground=Grows under the ground | brown=Brown on the outside | boiled=You can boil it | fried=So good fried | roasted=Lovely roasted in the oven | peel=I usually take the skin off | crop=Farmers grow fields of it | grocery=Every supermarket has it | food=You can eat it
  own: It grows eyes | Good mashed with butter | Lazy people are the couch kind | Idaho is proud of it
carrot:
  is: vegetable orange long crunchy underground raw healthy soup pointy crop grocery food
  brings: rabbit, eyesight, snowman, cake, root, stick, bugs bunny, nose, baby, grated, peel, stew
  says: vegetable=It's a vegetable | orange=It's usually orange | long=Longer than it is wide | crunchy=Has a good crunch | underground=Grows under the ground | raw=You can eat it raw | healthy=It's good for you | soup=Good in a stew | pointy=It narrows to a point | crop=Farmers grow fields of it | grocery=Every supermarket has it | food=You can eat it
  own: Said to help your eyesight | There's a cake made of it | Snowmen need one | The alternative to the stick
sweet potato:
  is: vegetable orange starchy underground roasted healthy baked crop grocery food
  brings: yam, fries, thanksgiving, marshmallow, casserole, mash, root, pie, wedges, purple, tuber, skin
  says: vegetable=It's a vegetable | orange=It's orange inside | starchy=It's full of carbs | underground=Grows under the ground | roasted=Lovely roasted in the oven | healthy=It's good for you | baked=I like it baked | crop=Farmers grow fields of it | grocery=The supermarket has it | food=You can eat it
  own: Makes fancier fries | Topped with marshmallows by some | A Thanksgiving casserole staple | The South puts it in a pie
pumpkin:
  is: vegetable orange round autumn halloween seeds soup crop grocery food
  brings: carve, pie, spice, latte, lantern, patch, cinderella, squash, gourd, thanksgiving, candle, porch
  says: vegetable=It counts as a vegetable | orange=It's usually orange | round=It's more or less round | autumn=It's everywhere in the fall | halloween=Big in late October | seeds=You scoop out the seeds | soup=Makes a good soup | crop=Farmers grow fields of it | grocery=The supermarket has it | food=You can eat it
  own: People cut faces in it | It flavors a seasonal latte | Once got a girl to the ball | Giant ones win prizes
onion:
  is: vegetable layers smelly peel round fried ingredient soup sliced crop grocery food
  brings: cry, tears, rings, bulb, chop, caramelized, red, shrek, french, breath, spring, dice
  says: vegetable=It's a vegetable | layers=It has lots of layers | smelly=The smell really lingers | peel=You take the skin off first | round=It's more or less round | fried=So good fried | ingredient=Lots of recipes call for it | soup=Good in a stew | sliced=I usually chop it up | crop=Farmers grow fields of it | grocery=Every supermarket has it | food=You can eat it
  own: Chopping it is emotional | Good caramelized | Shrek compared himself to one | Shares its name with a joke newspaper
garlic:
  is: vegetable smelly white small peel ingredient seasoning crop grocery food
  brings: clove, vampire, breath, bread, bulb, press, crush, aioli, mince, butter, italian, powder
  says: vegetable=Technically it's a vegetable | smelly=The smell really lingers | white=It's usually white | small=Fits in my palm | peel=You take the skin off first | ingredient=Lots of recipes call for it | seasoning=Adds loads of flavor | crop=It's grown on farms | grocery=Every supermarket has it | food=You can eat it
  own: Bad before a date | Crushed in a press | Keeps the undead away | I always double what the recipe says
leek:
  is: vegetable long green soup boiled sliced healthy crop grocery food
  brings: wales, potato, onion, stalk, white, grit, pie, mild, emblem, pun, vichyssoise, wash
  says: vegetable=It's a vegetable | long=Longer than it is wide | green=It's partly green | soup=Makes a good soup | boiled=I simmer it in a pot | sliced=I usually chop it up | healthy=It's good for you | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: A Welsh emblem | Traps grit between its layers | Sounds like a plumbing problem | Potato's partner in a bowl
tomato:
  is: vegetable red round juicy salad seeds sandwich raw canned crop grocery food
  brings: ketchup, sauce, fruit, vine, cherry, blt, soup, pasta, rotten, salsa, paste, throw
  says: vegetable=Most cooks call it a vegetable | red=Red when it's ripe | round=It's more or less round | juicy=Really juicy inside | salad=Good in a salad | seeds=Full of little seeds | sandwich=Good in a sandwich | raw=You can eat it raw | canned=You can get it canned | crop=It's grown on farms | grocery=Every supermarket has it | food=You can eat it
  own: Technically a fruit | Thrown at bad performers | A song argues over how to say it | Rotten ones rate movies
cucumber:
  is: vegetable green long salad raw crunchy sliced seeds mild crop grocery food
  brings: pickle, cool, spa, water, tzatziki, sandwich, sea, gin, watery, slices, english, eyes
  says: vegetable=It counts as a vegetable | green=Green on the outside | long=Longer than it is wide | salad=Good in a salad | raw=I eat it raw | crunchy=Has a good crunch | sliced=I usually cut it up | seeds=Has soft seeds inside | mild=Doesn't taste of much | crop=It's grown on farms | grocery=Every supermarket has it | food=You can eat it
  own: Goes on your eyes at a spa | A byword for being cool | Makes cats jump in videos | Fills dainty tea party sandwiches
zucchini:
  is: vegetable green long grilled mild sliced seeds healthy crop grocery food
  brings: courgette, squash, noodles, bread, spiral, ratatouille, garden, flower, summer, fritter, zoodles, glut
  says: vegetable=It's a vegetable | green=Green on the outside | long=Longer than it is wide | grilled=Good on the grill | mild=Doesn't taste of much | sliced=I usually cut it up | seeds=Has soft seeds inside | healthy=It's good for you | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Turned into fake noodles | Gardeners grow far too many | Gets sneaked into sweet bread | Its flowers get stuffed and fried
eggplant:
  is: vegetable purple grilled roasted smooth sliced seeds crop grocery food
  brings: aubergine, emoji, parmesan, moussaka, baba ganoush, spongy, ratatouille, oil, nightshade, glossy, curry, dip
  says: vegetable=It's a vegetable | purple=Usually a deep purple | grilled=Good on the grill | roasted=Lovely roasted in the oven | smooth=The skin is really smooth | sliced=I usually cut it up | seeds=Has soft seeds inside | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Soaks up oil like a sponge | Has a cheeky emoji | The star of moussaka | Brits use its French name
broccoli:
  is: vegetable green healthy boiled roasted divisive dinner crop grocery food
  brings: florets, steamed, stalk, kids, cheddar, stir-fry, fiber, head, stem, soup, crown, tree
  says: vegetable=It's a vegetable | green=It's green all over | healthy=It's really good for you | boiled=People often overboil it | roasted=Much better roasted | divisive=Not everyone's a fan | dinner=A regular side at dinner | crop=It's grown on farms | grocery=Every supermarket has it | food=You can eat it
  own: Looks like little trees | Kids push it round the plate | A teenage haircut is named after it | Goes with beef in Chinese takeout
cauliflower:
  is: vegetable white healthy boiled roasted mild crop grocery food
  brings: florets, head, cheese, crust, brain, steak, wings, gobi, keto, steamed, rice, ear
  says: vegetable=It's a vegetable | white=It's usually white | healthy=It's good for you | boiled=People often overboil it | roasted=Much better roasted | mild=Pretty plain by itself | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Pretends to be rice or pizza crust | Looks a bit like a brain | Rugby players get ears like it | Brits smother it in cheese
lettuce:
  is: vegetable leafy green salad raw crunchy sandwich healthy mild crop grocery food
  brings: iceberg, romaine, caesar, head, wrap, wilt, burger, rabbit, blt, shredded, watery, diet
  says: vegetable=It's a vegetable | leafy=It's basically all leaves | green=It's usually green | salad=Good in a salad | raw=I eat it raw | crunchy=Best when it's crisp | sandwich=Good in a sandwich | healthy=A healthy choice | mild=Doesn't taste of much | crop=It's grown on farms | grocery=Every supermarket has it | food=You can eat it
  own: It wilts in the fridge | The green bit of a burger | One outlasted a British prime minister | Dieters use it instead of a bun
cabbage:
  is: vegetable leafy green round layers boiled healthy cheap crop grocery food
  brings: coleslaw, sauerkraut, kimchi, head, patch, rolls, red, shredded, smell, corned beef, savoy, gas
  says: vegetable=It's a vegetable | leafy=It's basically all leaves | green=It's usually green | round=Round like a ball | layers=It has lots of layers | boiled=People often overboil it | healthy=It's good for you | cheap=Costs next to nothing | crop=Farmers grow fields of it | grocery=Every supermarket has it | food=You can eat it
  own: Shredded for slaw | Often fermented | Corned beef's usual partner | Famous dolls came from its patch
spinach:
  is: vegetable leafy green healthy salad raw soup crop grocery food
  brings: popeye, iron, wilt, muscles, teeth, creamed, smoothie, dip, artichoke, saag, shrink, baby
  says: vegetable=It's a vegetable | leafy=It's basically all leaves | green=It's dark green | healthy=It's really good for you | salad=Good in a salad | raw=You can eat it raw | soup=You can stir it into soup | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: A huge bag cooks down to nothing | Gets stuck in your teeth | A cartoon sailor swears by it | Famous for its iron
kale:
  is: vegetable leafy green healthy salad bitter divisive crop grocery food
  brings: superfood, curly, chips, smoothie, hipster, tough, massage, trendy, vegan, fiber, stem, detox
  says: vegetable=It's a vegetable | leafy=It's basically all leaves | green=It's dark green | healthy=Health nuts love it | salad=Good in a salad | bitter=Has a bitter edge | divisive=Not everyone's a fan | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: A trendy superfood | Baked into chips | Recipes tell you to massage it | Tough and curly at the edges
celery:
  is: vegetable green crunchy long raw soup healthy crop grocery food
  brings: stalk, stringy, peanut butter, bloody mary, calories, diet, ants on a log, wings, stick, dip, watery, ribs
  says: vegetable=It's a vegetable | green=It's pale green | crunchy=Has a loud crunch | long=Longer than it is wide | raw=You can eat it raw | soup=Good in a stew | healthy=Health nuts love it | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Stringy to chew | Barely any calories | Stands in a Bloody Mary | Kids fill it with peanut butter
asparagus:
  is: vegetable green long grilled spring healthy crop grocery food
  brings: spears, tips, hollandaise, bunch, stalk, snap, bacon, fancy, steamed, woody, white, pee
  says: vegetable=It's a vegetable | green=It's usually green | long=It's long and thin | grilled=Good on the grill | spring=In season in spring | healthy=It's good for you | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Sold as spears | You notice it in the bathroom later | You snap off the woody end | Germans go mad for the white kind
corn:
  is: vegetable yellow grilled boiled canned cookout starchy crop grocery food
  brings: cob, kernel, maize, field, butter, husk, ear, pop, syrup, maze, iowa, tortilla
  says: vegetable=It counts as a vegetable | yellow=It's usually yellow | grilled=Good on the grill | boiled=You can boil it | canned=You can get it canned | cookout=Great at a barbecue | starchy=It's full of carbs | crop=Farmers grow fields of it | grocery=Every supermarket has it | food=You can eat it
  own: You gnaw it off the cob | Grows in ears | People get lost in mazes of it | Iowa is covered in it
peas:
  is: vegetable green tiny round many boiled healthy canned crop grocery food
  brings: pod, frozen, mushy, princess, soup, split, carrots, roll, snap, fork, bag, mint
  says: vegetable=They count as a vegetable | green=They're bright green | tiny=Each one is tiny | round=They're like little balls | many=You get loads in a serving | boiled=I just boil them | healthy=They're good for you | canned=You can get them canned | crop=They're grown on farms | grocery=Every supermarket has them | food=You can eat them
  own: They roll off your fork | A frozen bag soothes a bruise | One kept a princess awake | Brits like them mushy
beans:
  is: vegetable small many canned protein boiled soup cheap crop grocery food
  brings: baked, toast, kidney, chili, gas, fart, black, refried, jack, pinto, burrito, spill
  says: vegetable=They count as a vegetable | small=Each one is small | many=You get loads in a serving | canned=I buy them canned | protein=They're full of protein | boiled=You simmer them in a pot | soup=Good in a stew | cheap=They cost next to nothing | crop=They're grown on farms | grocery=Every supermarket has them | food=You can eat them
  own: They make you gassy | Good on toast or in chili | Spill them and the secret's out | Jack swapped a cow for some
lentils:
  is: tiny many protein soup boiled pantry healthy crop grocery food
  brings: dal, red, pulse, legume, vegan, curry, indian, fiber, dried, split, stew, flat
  says: tiny=Each one is tiny | many=You get loads in a serving | protein=They're full of protein | soup=They make a good soup | boiled=You simmer them in a pot | pantry=They keep for ages | healthy=They're good for you | crop=They're grown on farms | grocery=The supermarket has them | food=You can eat them
  own: The base of dal | Little flat discs | Red, green or brown, no soaking needed | The stereotypical hippie dinner
mushroom:
  is: fried soup forest sliced savory ingredient crop grocery food
  brings: fungus, cap, spores, poison, button, mario, truffle, portobello, toadstool, stem, earthy, pizza
  says: fried=So good fried | soup=Makes a good soup | forest=You can find it in the woods | sliced=I usually cut it up | savory=Has a deep savory taste | ingredient=Lots of recipes call for it | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Some kinds are poisonous | It has a cap | Makes Mario bigger | Pops up overnight after rain
bell pepper:
  is: vegetable colorful crunchy raw seeds sliced salad grilled crop grocery food
  brings: capsicum, red, green, yellow, stuffed, fajita, hollow, paprika, stir-fry, strips, sweet, traffic light
  says: vegetable=It's a vegetable | colorful=Comes in bright colors | crunchy=Has a good crunch | raw=You can eat it raw | seeds=You scoop out the seeds | sliced=I usually cut it up | salad=Good in a salad | grilled=Good on the grill | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Comes in traffic light colors | Hollow enough to stuff | Sizzles in fajitas | The mild one in a fiery family
chili:
  is: spicy red small seeds seasoning mexico crop grocery food
  brings: pepper, jalapeno, scoville, burn, flakes, habanero, heat, powder, ghost, milk, sweat, con carne
  says: spicy=It has a real kick | red=It's often red | small=Usually pretty small | seeds=Full of little seeds | seasoning=A little goes a long way | mexico=Big in Mexican cooking | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Don't rub your eyes after | Milk helps afterwards | Menus draw one as a warning | Sounds like a country, or cold weather
beet:
  is: vegetable purple underground round boiled salad healthy messy crop grocery food
  brings: root, borscht, stain, earthy, pickled, sugar, red, juice, dwight, goat cheese, blush, pink
  says: vegetable=It's a vegetable | purple=Usually a deep purple | underground=Grows under the ground | round=It's more or less round | boiled=You can boil it | salad=Good in a salad | healthy=It's good for you | messy=Don't eat it wearing white | crop=Farmers grow fields of it | grocery=The supermarket has it | food=You can eat it
  own: It stains everything | Tastes earthy | The heart of borscht | Dwight Schrute farms it
radish:
  is: vegetable red crunchy small underground salad raw round crop grocery food
  brings: peppery, root, daikon, white, pickled, garnish, bite, bunch, taco, sharp, slices, pink
  says: vegetable=It's a vegetable | red=Red on the outside | crunchy=Has a good crunch | small=Gone in a bite or two | underground=Grows under the ground | salad=Good in a salad | raw=I eat it raw | round=Like a little ball | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Peppery little thing | White once you cut it | Gets carved into little roses | The French eat it with butter
pickle:
  is: sour salty crunchy jar green sandwich divisive grocery food
  brings: dill, gherkin, brine, vinegar, cucumber, burger, rick, spear, juice, pregnant, deli, relish
  says: sour=Has a sharp tang | salty=It's pretty salty | crunchy=A good one has real crunch | jar=Often comes in a jar | green=It's usually green | sandwich=Good in a sandwich | divisive=You love it or hate it | grocery=The supermarket has it | food=You can eat it
  own: People pull it out of burgers | It sits in brine | Being in one means trouble | A classic pregnancy craving
bacon:
  is: meat fried salty breakfast greasy sandwich fragrant sliced savory food
  brings: pig, pork, strips, crispy, eggs, blt, rasher, smoked, streaky, sizzle, kevin, bits
  says: meat=Not for vegetarians | fried=I fry it in a pan | salty=It's pretty salty | breakfast=Great at breakfast | greasy=Plenty of fat in it | sandwich=Good in a sandwich | fragrant=Smells amazing while it cooks | sliced=Usually sold sliced | savory=Definitely on the savory side | food=You can eat it
  own: Best when crispy | It comes in strips | Earners bring it home | An actor named Kevin shares the name
sausage:
  is: meat long fried grilled breakfast greasy cookout protein savory food
  brings: pork, link, casing, banger, german, bratwurst, mash, roll, butcher, dog, chorizo, sizzle
  says: meat=Not for vegetarians | long=Longer than it is wide | fried=I fry it in a pan | grilled=Good on the grill | breakfast=Great at breakfast | greasy=Plenty of fat in it | cookout=Great at a barbecue | protein=A good hit of protein | savory=Definitely on the savory side | food=You can eat it
  own: Best not to see it being made | Comes in links | Germany has hundreds of kinds | A breed of dog looks like one
ham:
  is: meat pink sliced sandwich salty fridge lunch protein savory food
  brings: pig, pork, cured, deli, honey, glazed, cheese, smoked, leg, green eggs, parma, christmas
  says: meat=Not for vegetarians | pink=It's usually pink | sliced=Usually sold sliced | sandwich=Good in a sandwich | salty=It's pretty salty | fridge=I keep it in the fridge | lunch=Good for lunch | protein=A good hit of protein | savory=Definitely on the savory side | food=You can eat it
  own: Glazed for the holidays | Cheese's usual partner | Dr. Seuss served it with green eggs | Also a name for an overactor
salami:
  is: meat sliced salty sandwich italy red greasy savory food
  brings: cured, deli, pepperoni, pork, charcuterie, dried, fat, peppercorn, hang, sub, log, garlic
  says: meat=Not for vegetarians | sliced=Best sliced thin | salty=It's pretty salty | sandwich=Good in a sandwich | italy=Italians do it best | red=Usually a deep red | greasy=Plenty of fat in it | savory=Definitely on the savory side | food=You can eat it
  own: Flecked with white | Seen on a charcuterie board | Hangs from deli ceilings | It's cured rather than cooked
steak:
  is: meat grilled dinner pricey restaurant juicy dish protein savory food
  brings: beef, rare, medium, well done, sirloin, ribeye, cow, t-bone, knife, filet, sear, wagyu
  says: meat=Not for vegetarians | grilled=Good on the grill | dinner=Makes a great dinner | pricey=A good one isn't cheap | restaurant=I order it when eating out | juicy=Best when it's juicy | dish=It's a main course | protein=It's full of protein | savory=Definitely on the savory side | food=You can eat it
  own: They ask how you want it done | Rest it before cutting | Comes with its own special knife | Cartoons put it on a black eye
ribs:
  is: meat grilled sauce messy fingers cookout bones protein savory food
  brings: rack, pork, barbecue, smoked, baby back, sticky, spare, napkin, glaze, slow, texas, tender
  says: meat=Not for vegetarians | grilled=Good on the grill | sauce=Best with plenty of sauce | messy=You can't eat them neatly | fingers=I eat them with my hands | cookout=Great at a barbecue | bones=You eat around the bones | protein=They're full of protein | savory=Definitely on the savory side | food=You can eat them
  own: Ordered by the rack | Keep wet wipes nearby | Smoked low and slow | You've got a set yourself
meatball:
  is: meat round sauce dinner served-hot small italy protein savory food
  brings: spaghetti, swedish, ikea, sub, mince, beef, marinara, rolled, breadcrumbs, cloudy, gravy, toothpick
  says: round=It's more or less round | sauce=Best with plenty of sauce | dinner=Good for dinner | served-hot=Best while it's hot | small=Gone in a bite or two | italy=Italian grandmas do it best | protein=A good hit of protein | savory=Definitely on the savory side | food=You can eat it
  own: Rolled between your palms | A furniture store is known for it | Rains from the sky in a movie | Makes a messy sub
chicken nuggets:
  is: meat fried kids takeout fingers sauce junk small savory food
  brings: mcdonalds, breaded, dip, dinosaur, happy meal, frozen, box, six, bite, ketchup, golden, poultry
  says: meat=Not for vegetarians | fried=They're usually deep fried | kids=Kids love them | takeout=I get them to go | fingers=I eat them with my hands | sauce=Better with a dip | junk=Not exactly health food | small=Gone in a bite or two | savory=Definitely on the savory side | food=You can eat them
  own: Sometimes shaped like dinosaurs | Sold in sixes | Often come with a toy | A picky eater's safe order
fried chicken:
  is: meat crunchy greasy takeout fingers junk served-hot protein savory food
  brings: kfc, bucket, drumstick, colonel, southern, batter, wings, waffles, korean, buttermilk, crispy, thigh
  says: meat=Not for vegetarians | crunchy=Best when it's crispy | greasy=It's pretty greasy | takeout=I get it to go | fingers=I eat it with my hands | junk=Not exactly health food | served-hot=Best while it's hot | protein=It's full of protein | savory=Definitely on the savory side | food=You can eat it
  own: Comes by the bucket | Secret herbs and spices | Some serve it on waffles | Korea makes a famous version
pizza:
  is: dish cheesy italy takeout topped round sliced share baked fingers savory food
  brings: pepperoni, crust, box, mozzarella, dominos, pineapple, oven, tomato, margherita, delivery, hut, dough
  says: dish=It can be a whole meal | cheesy=Best with lots of cheese | italy=Italians do it best | takeout=A classic takeout order | topped=Everyone wants different things on top | round=It's usually round | sliced=You cut it up to serve | share=Good for sharing | baked=It comes out of an oven | fingers=I eat it with my hands | savory=Definitely on the savory side | food=You can eat it
  own: Good cold the next morning | Comes in a flat box | Four turtles live on it | Chicago and New York argue about it
burger:
  is: dish takeout grilled fingers junk america cheesy cookout layers savory food
  brings: patty, bun, beef, mcdonalds, fries, whopper, pickle, drive-through, flip, sesame, king, lettuce
  says: dish=It can be a whole meal | takeout=I get it to go | grilled=Good on the grill | fingers=I eat it with my hands | junk=Not exactly health food | america=It's very American | cheesy=Better with cheese | cookout=Great at a barbecue | layers=It's built in layers | savory=Definitely on the savory side | food=You can eat it
  own: It gets flipped | Comes with fries | Sesame seeds go on top | Smashing it is trendy
hot dog:
  is: dish long fingers junk america cookout takeout cheap savory food
  brings: bun, frankfurter, wiener, mustard, ketchup, baseball, cart, relish, sausage, contest, stand, costco
  says: dish=It'll do as a quick meal | long=Longer than it is wide | fingers=I eat it with my hands | junk=Not exactly health food | america=It's very American | cookout=Great at a barbecue | takeout=I get it to go | cheap=Doesn't cost much | savory=Definitely on the savory side | food=You can eat it
  own: A ballpark classic | There are contests to eat the most | People argue whether it's a sandwich | Sold from New York street carts
sandwich:
  is: dish lunch fingers filled layers cheap varieties savory food
  brings: bread, club, blt, subway, crust, deli, ham, triangle, picnic, toastie, earl, lunchbox
  says: dish=It'll do as a quick meal | lunch=Good for lunch | fingers=I eat it with my hands | filled=The filling makes it | layers=It's built in layers | cheap=Doesn't cost much | varieties=There are endless kinds | savory=Usually on the savory side | food=You can eat it
  own: Better cut diagonally | Named after an earl | Kids want the crusts off | There's a club version
taco:
  is: dish mexico filled fingers spicy messy takeout folds savory food
  brings: tuesday, shell, tortilla, salsa, bell, truck, beef, guacamole, lime, cilantro, crunchy, street
  says: dish=A few make a meal | mexico=A Mexican favorite | filled=The filling makes it | fingers=I eat it with my hands | spicy=It can have a kick | messy=You can't eat it neatly | takeout=I get it to go | folds=It gets folded over | savory=Definitely on the savory side | food=You can eat it
  own: It has its own weekday | Tilt your head to eat it | Hard shell or soft is the question | The best come from a truck
burrito:
  is: dish mexico filled fingers tube takeout lunch cheesy savory food
  brings: wrap, tortilla, beans, rice, chipotle, foil, rolled, guacamole, salsa, blanket, bowl, stuffed
  says: dish=It can be a whole meal | mexico=A Mexican favorite | filled=The filling makes it | fingers=I eat it with my hands | tube=Shaped like a fat tube | takeout=I get it to go | lunch=Good for lunch | cheesy=Better with cheese | savory=Definitely on the savory side | food=You can eat it
  own: Comes wrapped in foil | Tucked in at both ends | Its name means little donkey | Me in a blanket, basically
nachos:
  is: dish mexico cheesy share crunchy topped fingers messy savory food
  brings: chips, tortilla, jalapeno, salsa, cinema, guacamole, sour cream, loaded, dip, pile, triangle, queso
  says: dish=You'd order them off a menu | mexico=They started in Mexico | cheesy=Best with lots of cheese | share=Good for sharing | crunchy=They have a good crunch | topped=You pile things on top | fingers=I eat them with my hands | messy=You can't eat them neatly | savory=Definitely on the savory side | food=You can eat them
  own: The bottom ones go soggy | Better loaded | Popcorn's rival at the movies | A pile of little triangles
kebab:
  is: dish meat grilled takeout greasy sauce protein savory food
  brings: skewer, doner, lamb, turkish, pita, shish, spit, late, garlic, drunk, shawarma, stick
  says: dish=It can be a whole meal | meat=Usually not for vegetarians | grilled=Good on the grill | takeout=A classic takeout order | greasy=It can be pretty greasy | sauce=Best with plenty of sauce | protein=It's full of protein | savory=Definitely on the savory side | food=You can eat it
  own: A late-night favorite | Cooked on a skewer or spit | Turkey gave it to the world | Berlin runs on it
pasta:
  is: dish italy boiled sauce starchy dinner varieties dough pantry savory food
  brings: spaghetti, penne, al dente, carbonara, bolognese, shapes, pesto, noodle, drain, parmesan, macaroni, fusilli
  says: dish=It can be a whole meal | italy=Italians do it best | boiled=You boil it in a pot | sauce=Best with plenty of sauce | starchy=It's full of carbs | dinner=An easy weeknight dinner | varieties=There are endless kinds | dough=It's made with flour | pantry=Keeps for ages in the cupboard | savory=Definitely on the savory side | food=You can eat it
  own: Comes in hundreds of shapes | Best with a little bite left | Runners load up on it | Kids glue it onto paper
rice:
  is: dish starchy white boiled asia bowl pantry mild food
  brings: grain, paddy, fried, sushi, basmati, cooker, sticky, brown, chopsticks, pudding, steamed, wedding
  says: dish=It's the base of many meals | starchy=It's full of carbs | white=It's usually white | boiled=You boil it in a pot | asia=Eaten all over Asia | bowl=Often served in a bowl | pantry=Keeps for ages in the cupboard | mild=Pretty plain by itself | food=You can eat it
  own: Grown in flooded fields | Said to rescue wet phones | Thrown at newlyweds | You rinse it until the water's clear
noodles:
  is: dish long boiled asia bowl dough takeout soup savory food
  brings: slurp, chopsticks, instant, stir-fry, wok, udon, chow mein, egg, cup, pool, lo mein, strands
  says: dish=They can be a whole meal | long=They're long and thin | boiled=You boil them in a pot | asia=Eaten all over Asia | bowl=Often served in a bowl | dough=Usually made with flour | takeout=A classic takeout order | soup=Good in a broth | savory=Definitely on the savory side | food=You can eat them
  own: Slurping is allowed | There's an instant kind | Some chefs pull them by hand | Pool floats borrowed the name
dumpling:
  is: dish asia filled dough boiled sauce small savory food
  brings: steamed, dim sum, gyoza, pork, wrapper, pleat, basket, soy, potsticker, wonton, chopsticks, fold
  says: dish=A plateful makes a meal | asia=Eaten all over Asia | filled=The filling makes it | dough=It's made with flour | boiled=You can boil it | sauce=Better with a dip | small=Gone in a bite or two | savory=Usually on the savory side | food=You can eat it
  own: Pinched shut by hand | Comes in a bamboo basket | Some kinds hide hot soup | Families make it for Lunar New Year
spring roll:
  is: asia filled fried crunchy tube sauce fingers savory food
  brings: wrapper, cabbage, appetizer, vietnamese, chinese, sweet chili, dip, rice paper, starter, egg roll, vegetables, rolled
  says: asia=An Asian favorite | filled=There's a filling inside | fried=It's often deep fried | crunchy=Best when it's crispy | tube=Shaped like a little tube | sauce=Better with a dip | fingers=I eat it with my hands | savory=Definitely on the savory side | food=You can eat it
  own: A starter with a dip | Named for a season | Vietnam does a see-through version | Mostly shredded cabbage inside
ramen:
  is: dish japan bowl served-hot boiled cheap savory food
  brings: noodles, broth, instant, egg, slurp, student, pork, miso, chopsticks, naruto, packet, cup
  says: dish=It can be a whole meal | japan=Huge in Japan | bowl=Served in a bowl | served-hot=Best while it's hot | boiled=It's cooked in a pot | cheap=It can be really cheap | savory=Definitely on the savory side | food=You can eat it
  own: Students live on it | Topped with a soft egg | Comes with a little flavor packet | Naruto's favorite meal
sushi:
  is: dish japan seafood restaurant sauce pricey savory food
  brings: rice, raw, fish, seaweed, roll, wasabi, soy, chopsticks, salmon, conveyor, nigiri, ginger
  says: dish=It can be a whole meal | japan=Huge in Japan | seafood=Seafood lovers order it | restaurant=I order it when eating out | sauce=Better with a dip | pricey=The good stuff isn't cheap | savory=Definitely on the savory side | food=You can eat it
  own: Sometimes arrives on a conveyor belt | Comes with a green paste | Never buy it at a gas station | Rolled up with a bamboo mat
spaghetti:
  is: dish italy long boiled sauce dinner dough messy savory food
  brings: meatballs, twirl, fork, bolognese, noodle, strands, carbonara, western, tramp, slurp, marinara, pasta
  says: dish=It can be a whole meal | italy=Italians do it best | long=It's long and thin | boiled=You boil it in a pot | sauce=Best with plenty of sauce | dinner=An easy weeknight dinner | dough=It's made with flour | messy=You can't eat it neatly | savory=Definitely on the savory side | food=You can eat it
  own: You twirl it | Two cartoon dogs shared a plate | Snapping it in half is a crime | A kind of Western is named for it
lasagna:
  is: dish italy layers baked cheesy dinner share served-hot savory food
  brings: garfield, sheets, ricotta, pasta, bechamel, tray, meat sauce, casserole, square, leftovers, tomato, mince
  says: dish=It can be a whole meal | italy=Italians do it best | layers=It's built in layers | baked=It comes out of an oven | cheesy=Best with lots of cheese | dinner=Makes a great dinner | share=One feeds the whole family | served-hot=Best while it's hot | savory=Definitely on the savory side | food=You can eat it
  own: A lazy cat's favorite | Served in squares | Made with wide, flat sheets | What neighbors bring in hard times
mac and cheese:
  is: dish creamy yellow kids served-hot starchy america savory food
  brings: kraft, box, elbow, pasta, comfort, cheddar, gooey, baked, side, noodles, powder, breadcrumbs
  says: dish=It can be a whole meal | creamy=Rich and creamy | yellow=It's usually yellow | kids=Kids love it | served-hot=Best while it's hot | starchy=It's full of carbs | america=It's very American | savory=Definitely on the savory side | food=You can eat it
  own: Often from a blue box | Gooey little elbows | Fancy places add lobster | Best with a breadcrumb crust
soup:
  is: dish bowl spoon served-hot liquid boiled canned winter savory food
  brings: broth, chicken, tomato, ladle, slurp, sick, croutons, campbell, starter, noodle, bread, stock
  says: dish=It can be a whole meal | bowl=Served in a bowl | spoon=You'll need a spoon | served-hot=Best while it's hot | liquid=It's pretty runny | boiled=It simmers in a pot | canned=You can get it canned | winter=Perfect in cold weather | savory=Definitely on the savory side | food=You can eat it
  own: What you want when you're ill | Served with a ladle | Waiter, there's a fly in it | Warhol made art out of it
salad:
  is: dish healthy green leafy lunch bowl raw served-cold savory food
  brings: lettuce, dressing, caesar, toss, diet, croutons, side, greek, vinaigrette, bar, tomato, greens
  says: dish=It can be a whole meal | healthy=A healthy choice | green=It's mostly green | leafy=Usually a lot of leaves | lunch=Good for lunch | bowl=Often served in a bowl | raw=No need to cook it | served-cold=Usually served cold | savory=Usually on the savory side | food=You can eat it
  own: It gets tossed | The virtuous side order | It needs dressing | One kind shares an emperor's name
stew:
  is: dish boiled served-hot winter bowl dinner spoon savory food
  brings: beef, slow cooker, chunks, gravy, irish, hearty, potatoes, carrots, simmer, dumplings, thick, casserole
  says: dish=It can be a whole meal | boiled=It simmers in a pot | served-hot=Best while it's hot | winter=Perfect in cold weather | bowl=Served in a bowl | dinner=Makes a hearty dinner | spoon=You'll need a spoon | savory=Definitely on the savory side | food=You can eat it
  own: Better the next day | Chunky and slow cooked | The Irish make a famous one | Also means to sit and fret
curry:
  is: dish spicy asia takeout served-hot dinner fragrant sauce savory food
  brings: indian, rice, naan, masala, tikka, thai, korma, turmeric, vindaloo, coconut, powder, steph
  says: dish=It can be a whole meal | spicy=It can have a real kick | asia=Eaten all over Asia | takeout=A classic takeout order | served-hot=Best while it's hot | dinner=Makes a great dinner | fragrant=Smells amazing while it cooks | sauce=It comes with plenty of sauce | savory=Definitely on the savory side | food=You can eat it
  own: Mopped up with flatbread | It stains things yellow | A basketball star shares the name | Thailand does it red or green
omelette:
  is: dish eggs breakfast fried folds yellow cheesy protein savory food
  brings: whisk, pan, french, ham, flip, spanish, fluffy, denver, mushroom, filling, beat, brunch
  says: dish=It'll do as a quick meal | eggs=You need eggs to make it | breakfast=Great at breakfast | fried=I make it in a pan | folds=It gets folded over | yellow=It's usually yellow | cheesy=Better with cheese | protein=It's full of protein | savory=Definitely on the savory side | food=You can eat it
  own: Fail and it's a scramble | Folded over in the pan | Hotel buffets have a station for it | Spain puts potatoes in it
quiche:
  is: dish eggs baked france sliced cheesy lunch round savory food
  brings: lorraine, crust, pastry, bacon, tart, custard, spinach, brunch, picnic, pie, buffet, wedge
  says: dish=It can be a whole meal | eggs=You need eggs to make it | baked=It comes out of an oven | france=The French do it best | sliced=You cut it up to serve | cheesy=Usually has cheese in it | lunch=Good for lunch | round=It's usually round | savory=Definitely on the savory side | food=You can eat it
  own: Lorraine is the classic | Fine warm or cold | Real men supposedly don't eat it | Nobody wants its bottom soggy
fries:
  is: fried salty takeout fingers junk sauce many savory food
  brings: potato, french, ketchup, mcdonalds, side, chips, curly, crispy, steal, belgium, poutine, shoestring
  says: salty=They need plenty of salt | takeout=I get them to go | fingers=I eat them with my hands | junk=Not exactly health food | sauce=Better with a dip | many=Nobody eats just one | savory=Definitely on the savory side | food=You can eat them
  own: People steal them off your plate | Would you like some with that? | Belgium claims it invented them | Curly, crinkle or shoestring
chips:
  is: snack crunchy salty packet fingers junk addictive food grocery
  brings: potato, crisps, lays, pringles, bag, air, dip, flavor, vinegar, doritos, crumbs, ridges
  says: snack=Good between meals | crunchy=They have a loud crunch | salty=They're pretty salty | packet=They come in a packet | fingers=I eat them with my hands | junk=Not exactly health food | addictive=Hard to stop once you start | food=You can eat them | grocery=Every supermarket has them
  own: The bag is mostly air | You can't eat just one | Casinos have a different kind | Some come stacked in a tube
popcorn:
  is: snack salty share explodes food grocery
  brings: kernel, butter, cinema, microwave, bucket, caramel, corn, pop, teeth, tub, movie, puffed
  says: snack=Makes a great snack | salty=I like it salty | share=Good for sharing | explodes=Making it gets a bit explosive | food=You can eat it | grocery=The supermarket has it
  own: Bits stick in your teeth | Noisy in the microwave | Half gone before the trailers end | Some ceilings are named after it
peanut:
  is: snack small salty crunchy peel protein roasted food grocery
  brings: allergy, shell, nut, legume, snoopy, airplane, satay, brittle, bar, gallery, butter, elephant
  says: snack=Makes an easy snack | small=Each one is small | salty=I like it salted | crunchy=Has a good crunch | peel=You take the outside off first | protein=It's full of protein | roasted=Usually sold roasted | food=You can eat it | grocery=The supermarket has it
  own: A common allergy | Not truly a nut | Cartoon elephants love it | Its mascot wears a monocle
almond:
  is: snack small crunchy healthy orchard protein baking food grocery
  brings: nut, milk, marzipan, flour, sliced, eyes, california, amaretto, oval, flaked, croissant, butter
  says: snack=Makes an easy snack | small=Each one is small | crunchy=Has a good crunch | healthy=It's good for you | orchard=Grows on a tree | protein=It's full of protein | baking=Bakers use it a lot | food=You can eat it | grocery=The supermarket has it
  own: Made into a kind of milk | It names an eye shape | Marzipan is made from it | Sugared ones are wedding favors
walnut:
  is: snack crunchy healthy orchard shell brown baking food grocery
  brings: nut, crack, nutcracker, wood, brownie, wrinkled, omega, waldorf, banana bread, halves, squirrel, brain
  says: snack=Good between meals | crunchy=Has a good crunch | healthy=It's good for you | orchard=Grows on a tree | shell=It has a hard shell | brown=It's light brown | baking=Bakers use it a lot | food=You can eat it | grocery=The supermarket has it
  own: Looks like a little brain | Its wood makes fine furniture | Goes in a Waldorf salad | Hard to get out in one piece
pistachio:
  is: snack green small salty shell peel orchard food grocery
  brings: nut, ice cream, baklava, dubai, gelato, expensive, iran, split, roasted, crack, open, pile
  says: snack=Makes a great snack | green=It's green inside | small=Each one is small | salty=I like it salted | shell=It has a hard shell | peel=You take the outside off first | orchard=Grows on a tree | food=You can eat it | grocery=The supermarket has it
  own: It comes half open | A pale ice cream flavor | Fills that viral Dubai chocolate | Sprinkled over baklava
pretzel:
  is: snack salty baked spiral dough brown fingers food grocery
  brings: knot, german, twist, mustard, beer, soft, mall, oktoberfest, loop, crunchy, yoga, bavarian
  says: snack=Makes a great snack | salty=It's pretty salty | baked=It comes out of an oven | spiral=It has a twist in it | dough=It's made with flour | brown=Brown on the outside | fingers=I eat it with my hands | food=You can eat it | grocery=The supermarket has it
  own: Tied in a knot | Goes with beer and mustard | An Oktoberfest staple | Yoga turns you into one
cracker:
  is: snack crunchy flat dry baked packet salty food grocery
  brings: cheese, ritz, saltine, graham, polly, crumbs, thin, sleeve, square, soup, wheat, biscuit
  says: snack=Makes an easy snack | crunchy=Has a good crunch | flat=It's thin and flat | dry=It's pretty dry by itself | baked=It's baked in an oven | packet=Comes in a packet | salty=Usually a bit salty | food=You can eat it | grocery=Every supermarket has it
  own: A platform for cheese | Parrots ask for one | All I eat with an upset stomach | Gets crumbled into soup
bread:
  is: bakery dough baked sliced daily starchy fragrant food grocery
  brings: loaf, crust, toast, sourdough, yeast, butter, knead, wheat, rye, crumbs, sandwich, stale
  says: bakery=Best from a good bakery | dough=It's made with flour | baked=It comes out of an oven | sliced=Often sold sliced | daily=I have it most days | starchy=It's full of carbs | fragrant=Smells amazing when it's fresh | food=You can eat it | grocery=Always on my shopping list
  own: It goes stale | Nobody wants the end piece | Everyone made it in lockdown | People throw it to ducks
toast:
  is: breakfast crunchy flat brown topped dough served-hot food
  brings: butter, jam, burnt, bread, avocado, pop, french, slice, crumbs, beans, cheers, marmalade
  says: breakfast=Great at breakfast | crunchy=Has a good crunch | flat=It's pretty flat | brown=I like it golden brown | topped=You put things on top | dough=There's flour in it | served-hot=Best while it's hot | food=You can eat it
  own: Lands butter side down | Scrape it if it's burnt | Also something the best man gives | If you're this, you're finished
bagel:
  is: ring bakery breakfast dough chewy baked food grocery
  brings: cream cheese, new york, lox, sesame, everything, boiled, salmon, toasted, poppy, deli, schmear, hole
  says: ring=It has a hole in the middle | bakery=Best from a good bakery | breakfast=Great at breakfast | dough=It's made with flour | chewy=A good one is chewy | baked=It comes out of an oven | food=You can eat it | grocery=The supermarket has it
  own: Boiled before it's baked | A New York breakfast | You can order one with everything | Smoked salmon's best friend
donut:
  is: ring sweet fried dough junk bakery topped food grocery
  brings: glazed, sprinkles, homer, krispy kreme, dunkin, jelly, dozen, hole, icing, coffee, box, police
  says: ring=Often has a hole in the middle | sweet=It's really sugary | fried=It's usually deep fried | dough=It's made with flour | junk=Not exactly health food | bakery=Bakeries sell it | topped=Better with something on top | food=You can eat it | grocery=The supermarket has it
  own: Cops supposedly love it | Bought by the dozen | Homer Simpson drools over it | Drivers do them in parking lots
croissant:
  is: france bakery breakfast curved layers baked cafe food grocery
  brings: butter, flaky, crescent, pastry, crumbs, almond, paris, moon, coffee, chocolate, continental, laminated
  says: france=The French do it best | bakery=Best from a good bakery | breakfast=Great at breakfast | curved=It has a bend in it | layers=It has lots of layers | baked=It comes out of an oven | cafe=Most coffee shops have it | food=You can eat it | grocery=The supermarket has it
  own: Leaves flakes all over you | Mostly butter | Shaped like a young moon | Saying it properly sounds pretentious
baguette:
  is: france long bakery dough baked crunchy food grocery
  brings: bread, loaf, stick, crusty, paris, beret, arm, sandwich, cheese, garlic, stale, sword
  says: france=The French do it best | long=It's long and thin | bakery=Best from a good bakery | dough=It's made with flour | baked=It comes out of an oven | crunchy=Crunchy on the outside | food=You can eat it | grocery=The supermarket has it
  own: Carried under the arm | Rock hard by tomorrow | Pokes out of every movie shopping bag | The tip never makes it home
tortilla:
  is: flat round mexico dough folds food grocery
  brings: wrap, corn, flour, taco, burrito, quesadilla, press, chips, warm, thin, flatbread, spanish
  says: flat=It's thin and flat | round=It's usually round | mexico=A Mexican staple | dough=It's made with flour | folds=It gets folded over | food=You can eat it | grocery=The supermarket has it
  own: It wraps things up | Corn or flour? | In Spain the name means an omelette | Cut up and fried for dipping
cereal:
  is: breakfast bowl spoon crunchy pantry packet kids food grocery
  brings: milk, box, flakes, cheerios, kelloggs, soggy, mascot, toy, loops, granola, sugar, bran
  says: breakfast=Great at breakfast | bowl=Served in a bowl | spoon=You'll need a spoon | crunchy=Has a good crunch | pantry=Keeps for ages in the cupboard | packet=Sold by the pack | kids=Kids love it | food=You can eat it | grocery=Every supermarket has it
  own: Goes soggy if you wait | The box has a mascot | It goes in before the milk | Used to come with a toy inside
oatmeal:
  is: breakfast bowl spoon served-hot healthy mild topped food grocery
  brings: porridge, oats, quaker, goldilocks, mush, fiber, cinnamon, honey, overnight, instant, lumpy, raisin
  says: breakfast=Great at breakfast | bowl=Served in a bowl | spoon=You'll need a spoon | served-hot=Best while it's hot | healthy=It's good for you | mild=Pretty plain by itself | topped=Better with something on top | food=You can eat it | grocery=The supermarket has it
  own: Three bears had some | Warm, gray and gloopy | Pairs with raisins in a cookie | Some bathe in it for itchy skin
egg:
  is: breakfast protein fragile shell fried boiled baking food grocery
  brings: yolk, chicken, scrambled, dozen, crack, white, easter, poached, carton, hen, hatch, sunny
  says: breakfast=Great at breakfast | protein=It's full of protein | fragile=It breaks easily | shell=It has a shell | fried=I like it fried | boiled=You can boil it | baking=Bakers use it a lot | food=You can eat it | grocery=Always on my shopping list
  own: Sold by the dozen | Which came first? | Gets painted and hidden in spring | Raced on a spoon
tofu:
  is: protein white soft mild asia healthy fried food grocery
  brings: soy, vegan, bean curd, block, cubes, silken, firm, substitute, miso, stir-fry, press, vegetarian
  says: protein=It's full of protein | white=It's usually white | soft=It can be really soft | mild=Pretty plain by itself | asia=Big in Asian cooking | healthy=It's good for you | fried=Much better fried | food=You can eat it | grocery=The supermarket has it
  own: Tastes of whatever it's cooked in | Sold as a block in water | A vegan's best friend | Comes silken or extra firm
butter:
  is: dairy yellow spread melts baking fridge greasy food grocery
  brings: toast, churn, stick, salted, margarine, knife, cream, popcorn, pat, croissant, fingers, dish
  says: dairy=It's in the dairy aisle | yellow=It's pale yellow | spread=Great on bread | melts=It melts in the heat | baking=Bakers use it a lot | fridge=I keep it in the fridge | greasy=Plenty of fat in it | food=You can eat it | grocery=Often on my shopping list
  own: Too hard straight from the fridge | It gets churned | Clumsy people have fingers of it | Why restaurant food tastes so good
cheese:
  is: dairy yellow melts sandwich fridge varieties smelly sliced food grocery
  brings: cheddar, brie, mouse, grated, holes, swiss, wine, board, mozzarella, aged, photo, mold
  says: dairy=It's in the dairy aisle | yellow=It's often yellow | melts=Even better melted | sandwich=Good in a sandwich | fridge=I keep it in the fridge | varieties=There are endless kinds | smelly=It can really stink | sliced=Often sold sliced | food=You can eat it | grocery=Often on my shopping list
  own: It gets better with age | You say it for photos | The moon is supposedly made of it | Comes in wheels
cream:
  is: dairy white liquid poured fridge baking food grocery
  brings: whipped, coffee, heavy, sour, double, thick, strawberries, scone, clotted, rich, cat, top
  says: dairy=It's in the dairy aisle | white=It's more or less white | liquid=It's a thick liquid | poured=You pour it in | fridge=I keep it in the fridge | baking=Bakers use it a lot | food=You can eat it | grocery=The supermarket has it
  own: Whip it and it stiffens | It rises to the top | The smug cat got it | Sold as heavy or light
yogurt:
  is: dairy spoon creamy breakfast healthy fridge sour served-cold food grocery
  brings: greek, culture, probiotic, granola, pot, lid, frozen, fruit, bacteria, plain, parfait, tub
  says: dairy=It's in the dairy aisle | spoon=You'll need a spoon | creamy=Smooth and creamy | breakfast=Great at breakfast | healthy=It's good for you | fridge=I keep it in the fridge | sour=It's a little tangy | served-cold=Best eaten cold | food=You can eat it | grocery=Every supermarket has it
  own: Full of friendly bacteria | You lick the lid | The Greek kind is thicker | Sometimes has fruit on the bottom
ice cream:
  is: dessert icy sweet melts summer dairy kids food grocery
  brings: cone, scoop, vanilla, sundae, truck, gelato, sprinkles, brain freeze, tub, flavor, lick, parlor
  says: dessert=I'd order it after dinner | icy=It's kept frozen | sweet=One for a sweet tooth | melts=It melts in the heat | summer=Tastes like summer | dairy=Usually made with milk | kids=Kids love it | food=You can eat it | grocery=Every supermarket has it
  own: Sold from a musical truck | A breakup remedy | One scoop is never enough | That fast food machine is always broken
popsicle:
  is: icy sweet melts summer stick kids cooling colorful food grocery
  brings: lolly, lick, freezer, drip, fruit, tongue, wrapper, juice, ice pop, joke, mold, suck
  says: icy=It's kept frozen | sweet=It's really sugary | melts=It melts in the heat | summer=Tastes like summer | stick=It comes on a stick | kids=Kids love it | cooling=Perfect on a hot day | colorful=Comes in bright colors | food=You can eat it | grocery=The supermarket has it
  own: Turns your tongue a funny color | Just a bit of wood is left | Easy to make with juice and a mold | Some snap in two for sharing
pancake:
  is: breakfast flat round dough eggs fried topped sweet food
  brings: syrup, flip, stack, batter, maple, fluffy, griddle, ihop, tuesday, blueberry, butter, pan
  says: breakfast=Great at breakfast | flat=It's pretty flat | round=It's usually round | dough=It's made with flour | eggs=You need eggs to make it | fried=I cook it on a hot griddle | topped=Better with something on top | sweet=I like it sweet | food=You can eat it
  own: Served in a stack | The first one always goes wrong | Show-offs flip it in the air | Britain gives it a special Tuesday
waffle:
  is: breakfast dough eggs topped golden served-hot sweet food
  brings: syrup, iron, belgian, grid, squares, batter, eggo, chicken, cone, crispy, pockets, house
  says: breakfast=Great at breakfast | dough=It's made with flour | eggs=You need eggs to make it | topped=Better with something on top | golden=Best when it's golden | served-hot=Best while it's hot | sweet=I like it sweet | food=You can eat it
  own: Its little squares hold syrup | Made in an iron | Belgium is proud of it | Also means to ramble on
cake:
  is: dessert baked party sliced layers dough chocolate share sweet food
  brings: birthday, candles, frosting, icing, sponge, wedding, tier, piece, slice, carrot, batter, wish
  says: dessert=I'd order it after dinner | baked=It comes out of an oven | party=No party is complete without it | sliced=You cut it up to serve | layers=Often built in layers | dough=It's made with flour | chocolate=I like the chocolate kind | share=Good for sharing | sweet=One for a sweet tooth | food=You can eat it
  own: A piece of it means easy | You cut it in front of everyone | You can't have it and eat it | Everyone sings before you get any
cookie:
  is: snack baked round dough chocolate fingers crunchy sweet food
  brings: jar, milk, oreo, dunk, biscuit, browser, crumble, fortune, santa, batch, chip, monster
  says: snack=Makes a great snack | baked=It comes out of an oven | round=It's usually round | dough=It starts out as dough | chocolate=Better with chocolate in it | fingers=I eat it with my hands | crunchy=Some like it crunchy | sweet=One for a sweet tooth | food=You can eat it
  own: Good dunked in milk | Websites ask you to accept it | A blue monster is obsessed | Left out for Santa
brownie:
  is: dessert baked chocolate brown boxy chewy dough sweet food
  brings: fudge, gooey, square, corner, walnut, tray, edge, points, scout, dense, cocoa, pan
  says: dessert=I'd order it after dinner | baked=It comes out of an oven | chocolate=One for chocolate lovers | boxy=Usually cut in squares | chewy=A good one is chewy | dough=There's flour in it | sweet=Rich and sugary | food=You can eat it
  own: People fight over the corner piece | Best a bit underdone | Also a young Girl Scout | You earn its points by being nice
muffin:
  is: baked bakery cafe dough small breakfast fingers sweet food
  brings: blueberry, tin, bran, chip, case, crumb, dome, banana, top, paper, english, man
  says: baked=It comes out of an oven | bakery=Bakeries sell it | cafe=Most coffee shops have it | dough=It's made with flour | small=Fits in my palm | breakfast=I grab one for breakfast | fingers=I eat it with my hands | sweet=It's usually sweet | food=You can eat it
  own: The top is the best bit | Cake that passes as breakfast | Its man lives on Drury Lane | Blueberry is the classic
cupcake:
  is: dessert baked small topped party dough cute sweet food
  brings: frosting, sprinkles, icing, swirl, liner, red velvet, wrapper, birthday, individual, buttercream, tray, mini
  says: dessert=Good for dessert | baked=It comes out of an oven | small=Fits in my palm | topped=Better with something on top | party=Turns up at parties | dough=It's made with flour | cute=Almost too cute to eat | sweet=It's really sugary | food=You can eat it
  own: It has a swirl on top | One each, no cutting | Sits in a pleated paper case | Kids just lick off the frosting
pie:
  is: dessert baked filled round sliced dough share sweet food
  brings: apple, crust, pumpkin, pastry, lattice, chart, face, cherry, windowsill, thanksgiving, meringue, tin
  says: dessert=I'd order it after dinner | baked=It comes out of an oven | filled=The filling makes it | round=It's usually round | sliced=You cut it up to serve | dough=It starts out as dough | share=Good for sharing | sweet=I like the sweet kind | food=You can eat it
  own: Thrown in clowns' faces | A chart is named for it | Cools on cartoon windowsills | Sounds like a famous number
cheesecake:
  is: dessert creamy sliced round dairy served-cold junk sweet food
  brings: new york, graham, base, cream cheese, strawberry, factory, dense, crust, biscuit, basque, rich, springform
  says: dessert=I'd order it after dinner | creamy=Rich and creamy | sliced=You cut it up to serve | round=A whole one is round | dairy=There's a lot of dairy in it | served-cold=Best straight from the fridge | junk=It's a guilty pleasure | sweet=One for a sweet tooth | food=You can eat it
  own: It has a crumb base | New York has its own style | A restaurant calls itself its factory | The Basque kind is burnt on purpose
tiramisu:
  is: dessert italy creamy layers caffeine served-cold sweet food
  brings: coffee, mascarpone, ladyfingers, cocoa, espresso, soaked, dusted, liqueur, sponge, pick-me-up, trifle, marsala
  says: dessert=I'd order it after dinner | italy=Italians do it best | creamy=Rich and creamy | layers=It's built in layers | caffeine=There's some caffeine in it | served-cold=Best straight from the fridge | sweet=One for a sweet tooth | food=You can eat it
  own: Dusted with cocoa | Made of soaked fingers | Its name means pick me up | You need mascarpone for it
pudding:
  is: dessert spoon creamy soft kids sweet food
  brings: custard, vanilla, caramel, thick, snack pack, christmas, tapioca, cup, rice, bread, proof, skin
  says: dessert=Good for dessert | spoon=You'll need a spoon | creamy=Smooth and creamy | soft=You barely need teeth for it | kids=Kids love it | sweet=One for a sweet tooth | food=You can eat it
  own: The proof is in it | Comes in little cups | Brits set one alight at Christmas | There's a rice kind and a bread kind
jello:
  is: dessert spoon colorful clear served-cold kids soft sweet food
  brings: jelly, wobble, jiggle, gelatin, mold, shots, hospital, set, cubes, fruit, powder, wiggle
  says: dessert=Good for dessert | spoon=You'll need a spoon | colorful=Comes in bright colors | clear=You can see through it | served-cold=Best straight from the fridge | kids=Kids love it | soft=You barely need teeth for it | sweet=It's really sugary | food=You can eat it
  own: It wobbles | Sets in a mold | A hospital tray regular | Students make shots with it
gingerbread:
  is: baked christmas brown dough fragrant kids sweet food
  brings: house, icing, spice, hansel, run, gumdrop, molasses, cookie, shrek, cutter, buttons, man
  says: baked=It comes out of an oven | christmas=It's everywhere in December | brown=It's a warm brown | dough=It starts out as dough | fragrant=Smells amazing while it cooks | kids=Kids love it | sweet=One for a sweet tooth | food=You can eat it
  own: You can build a house of it | Often shaped like a little man | It lured Hansel and Gretel | Decorated with icing and gumdrops
chocolate:
  is: candy brown melts gift addictive packet junk sweet food
  brings: cocoa, bar, dark, milk, swiss, hershey, wonka, valentine, box, truffle, cadbury, squares
  says: candy=It's in the candy aisle | brown=It's usually brown | melts=It melts in the heat | gift=Makes an easy present | addictive=Hard to stop once you start | packet=Comes in a wrapper | junk=It's a guilty pleasure | sweet=One for a sweet tooth | food=You can eat it
  own: Milk, dark or white | Bad for dogs | The Swiss are famous for it | Charlie toured its factory
caramel:
  is: candy sticky golden chewy melts junk sweet food
  brings: salted, toffee, sugar, burnt, sauce, apple, drizzle, latte, butter, fudge, gooey, macchiato
  says: candy=It's in the candy aisle | sticky=It gets really sticky | golden=It's a golden color | chewy=It can be chewy | melts=Goes runny when it's warm | junk=Not exactly health food | sweet=It's really sugary | food=You can eat it
  own: Trendy when salted | Sugar cooked till it browns | Apples get dipped in it | Drizzled over fancy coffees
lollipop:
  is: candy stick kids hard colorful round cheap sweet food
  brings: lick, sucker, swirl, chupa chups, doctor, wrapper, suck, tongue, tootsie, bank, reward, licks
  says: candy=It's in the candy aisle | stick=It comes on a stick | kids=Kids love it | hard=Too hard to bite | colorful=Comes in bright colors | round=It's usually round | cheap=Costs next to nothing | sweet=It's really sugary | food=You can eat it
  own: A reward at the doctor's | How many licks? | Some hide gum in the middle | Giant swirly ones never get finished
cotton candy:
  is: candy fluffy pink fair stick sticky kids sweet food
  brings: spun, sugar, floss, cloud, dissolve, blue, cone, machine, carnival, wispy, melt, bag
  says: fluffy=It's light and fluffy | pink=It's often pink | fair=I get it at the fair | stick=It comes on a stick | sticky=Leaves your fingers sticky | kids=Kids love it | sweet=It's really sugary | food=You can eat it
  own: Vanishes on your tongue | Like eating a cloud | Spun while you watch | Australians call it fairy floss
marshmallow:
  is: candy soft white fluffy camp roasted sticky sweet food
  brings: smores, campfire, hot chocolate, toast, squishy, gooey, stick, puffy, peeps, gelatin, mini, test
  says: candy=It's in the candy aisle | soft=It's soft and squishy | white=It's usually white | fluffy=It's light and fluffy | camp=I'd bring it camping | roasted=Even better roasted | sticky=It gets really sticky | sweet=It's really sugary | food=You can eat it
  own: It catches fire if you're careless | Floats in cocoa | Used to test children's patience | A giant one fought the Ghostbusters
gum:
  is: chewy sticky packet pocket cheap stretchy mouth
  brings: bubble, mint, chew, blow, shoe, swallow, spit, wrigley, stick, desk, breath, pop
  says: chewy=Keeps your jaw busy | sticky=It sticks to everything | packet=Sold by the pack | pocket=I keep some in my pocket | cheap=Doesn't cost much | stretchy=It can stretch a long way | mouth=It goes in your mouth
  own: Don't swallow it | Found under school desks | Singapore bans selling it | Loses its flavor far too soon
gummy bear:
  is: candy chewy colorful small kids packet many sweet food
  brings: haribo, gelatin, fruit, jelly, worm, german, squishy, vitamins, heads, bag, song, sour
  says: candy=It's in the candy aisle | chewy=Takes a bit of chewing | colorful=Comes in bright colors | small=Gone in one bite | kids=Kids love it | packet=Comes in a packet | many=Nobody eats just one | sweet=It's really sugary | food=You can eat it
  own: Bite the head off first | A tiny rubbery animal | Swells up if left in water | A German company made it famous
honey:
  is: sticky golden jar spread natural pantry sweet food
  brings: bee, hive, comb, pooh, tea, drizzle, nectar, throat, bear, darling, pot, manuka
  says: sticky=Leaves your fingers sticky | golden=It's a golden color | jar=Often comes in a jar | spread=Great on bread | natural=It comes straight from nature | pantry=Keeps for ages in the cupboard | sweet=It's really sweet | food=You can eat it
  own: It never goes off | Also a pet name | Soothes a sore throat | A storybook bear got stuck over it
jam:
  is: spread jar sticky breakfast red pantry sweet food
  brings: strawberry, toast, jelly, preserve, scone, fruit, traffic, marmalade, homemade, pectin, donut, berry
  says: spread=Great on bread | jar=Often comes in a jar | sticky=Leaves your fingers sticky | breakfast=I have it at breakfast | red=It's often red | pantry=Keeps for ages in the cupboard | sweet=It's really sugary | food=You can eat it
  own: Grandma makes her own | Fruit boiled with sugar | Traffic has its own kind | Hides inside some donuts
maple syrup:
  is: sticky poured breakfast bottle brown condiment sweet food
  brings: canada, pancake, sap, tree, waffle, vermont, tap, drizzle, leaf, amber, bacon, bucket
  says: sticky=Leaves your fingers sticky | poured=You pour it on | breakfast=I have it at breakfast | bottle=Comes in a bottle | brown=It's golden brown | condiment=It goes on other food | sweet=It's really sweet | food=You can eat it
  own: Tapped from a tree | Canada's pride | Vermont makes loads of it | Buddy the Elf puts it on spaghetti
peanut butter:
  is: spread jar sticky creamy sandwich brown protein food
  brings: jelly, crunchy, smooth, allergy, reeses, skippy, toast, spoon, roof, nut, dog, celery
  says: spread=Great on bread | jar=Comes in a jar | sticky=It's thick and sticky | creamy=Rich and creamy | sandwich=Good in a sandwich | brown=It's light brown | protein=It's full of protein | food=You can eat it
  own: Smooth or crunchy? | Sticks to the roof of your mouth | How you get a dog to take pills | Jelly's other half
Nutella:
  is: spread jar chocolate brown creamy brand breakfast sweet food
  brings: hazelnut, ferrero, toast, crepe, spoon, italian, cocoa, palm oil, banana, addictive, pancake, nut
  says: spread=Great on bread | jar=Comes in a jar | chocolate=One for chocolate lovers | brown=It's dark brown | creamy=Smooth and rich | brand=It's a brand name | breakfast=I have it at breakfast | sweet=It's really sugary | food=You can eat it
  own: Eaten straight from the jar | Hazelnuts are the excuse | The classic crepe filling | Invented in Italy, loved everywhere
ketchup:
  is: condiment red bottle cookout messy grocery food
  brings: tomato, heinz, fries, squeeze, packet, burger, hot dog, squirt, blood, dip, catsup, sachet
  says: condiment=It goes on other food | red=It's bright red | bottle=Comes in a bottle | cookout=Every barbecue needs it | messy=Don't get it on your shirt | grocery=Every supermarket has it | food=You can eat it
  own: Smack the bottle to get it out | Fake blood on a budget | Kids put it on everything | Chicago won't have it on a hot dog
mustard:
  is: condiment yellow spicy cookout sandwich jar grocery food
  brings: dijon, hot dog, seed, grain, french, gas, pretzel, tangy, squeeze, ham, colonel, honey
  says: condiment=It goes on other food | yellow=It's usually yellow | spicy=It has a kick | cookout=Every barbecue needs it | sandwich=Good in a sandwich | jar=Often comes in a jar | grocery=The supermarket has it | food=You can eat it
  own: Made from tiny seeds | A colonel in a board game | A French city is famous for it | If you can't cut it, you've failed
mayonnaise:
  is: condiment white creamy eggs sandwich jar divisive grocery food
  brings: mayo, hellmanns, oil, tuna, aioli, potato salad, emulsion, fries, spread, coleslaw, dollop, instrument
  says: condiment=It goes on other food | white=It's more or less white | creamy=Smooth and rich | eggs=You need eggs to make it | sandwich=Good in a sandwich | jar=Often comes in a jar | divisive=You love it or hate it | grocery=Every supermarket has it | food=You can eat it
  own: Mostly oil, whipped | Holds tuna salad together | Belgians dip their fries in it | Patrick asked if it's an instrument
soy sauce:
  is: condiment salty asia liquid bottle black seasoning grocery
  brings: sushi, dip, kikkoman, stir-fry, rice, sodium, fermented, umami, bean, dumpling, packet, tamari
  says: condiment=It goes on other food | salty=It's really salty | asia=Big in Asian cooking | liquid=It's thin and runny | bottle=Comes in a bottle | black=It's almost black | seasoning=Adds loads of flavor | grocery=The supermarket has it
  own: Comes in little fish bottles | You dip sushi in it | Brewed from fermented beans | Every stir-fry gets a splash
vinegar:
  is: sour liquid bottle smelly pantry seasoning grocery
  brings: acid, balsamic, cider, pickle, chips, baking soda, dressing, malt, white, wine, oil, descale
  says: sour=It's seriously sour | liquid=It's thin and runny | bottle=Comes in a bottle | smelly=You can smell it a mile off | pantry=Keeps for ages in the cupboard | seasoning=A little goes a long way | grocery=The supermarket has it
  own: It fizzes with baking soda | Wine gone wrong | Some people clean windows with it | Salt's partner on chips
olive oil:
  is: liquid bottle greasy italy salad ingredient poured grocery
  brings: extra virgin, drizzle, pressed, greek, dressing, bread, pan, mediterranean, spain, fry, golden, dip
  says: liquid=It's a liquid | bottle=Comes in a bottle | greasy=Leaves your fingers greasy | italy=Italians use loads of it | salad=Good on a salad | ingredient=Lots of recipes call for it | poured=You pour it on | grocery=The supermarket has it
  own: The best is extra virgin | Chefs drizzle it on everything | Restaurants give you some for dipping bread | The label says cold pressed
salsa:
  is: condiment mexico spicy red jar share grocery food
  brings: dip, chips, tomato, chunky, cilantro, mild, verde, onion, taco, lime, pico, dance
  says: condiment=It goes on other food | mexico=A Mexican favorite | spicy=It can have a kick | red=It's usually red | jar=Often comes in a jar | share=Good for sharing | grocery=The supermarket has it | food=You can eat it
  own: Scooped up with chips | Mild, medium or hot | It's also a dance | Mostly chopped tomato and onion
guacamole:
  is: condiment mexico green creamy share savory grocery food
  brings: avocado, dip, chips, lime, mash, brown, cilantro, nachos, onion, chipotle, burrito, extra
  says: condiment=It goes on other food | mexico=A Mexican favorite | green=It's green when fresh | creamy=Rich and creamy | share=Good for sharing | savory=Definitely on the savory side | grocery=The supermarket has it | food=You can eat it
  own: It costs extra | Turns brown if left out | Sometimes mashed right at your table | People say holy before it
hummus:
  is: spread creamy healthy savory snack share grocery food
  brings: chickpea, dip, pita, tahini, middle east, garlic, carrot, vegan, falafel, lemon, beige, tub
  says: spread=Great on bread | creamy=Smooth and creamy | healthy=A healthy choice | savory=Definitely on the savory side | snack=Good between meals | share=Good for sharing | grocery=The supermarket has it | food=You can eat it
  own: Scooped up with pita | Beige and blended | Several Middle Eastern countries claim it | Makes carrot sticks worth eating
gravy:
  is: condiment brown poured savory served-hot dinner grocery food
  brings: roast, mashed, thanksgiving, drippings, lumps, biscuits, turkey, thick, train, stock, poutine, boat
  says: condiment=It goes on other food | brown=It's usually brown | poured=You pour it on | savory=Definitely on the savory side | served-hot=Best while it's hot | dinner=It turns up at dinner | grocery=The supermarket has it | food=You can eat it
  own: It has its own boat | Nobody wants lumps in it | Rescues a dry turkey | Made from the pan drippings
salt:
  is: seasoning white powder pantry table cheap grocery food
  brings: pinch, pepper, shaker, sodium, grain, road, wound, shoulder, blood pressure, crystal, rim, himalayan
  says: seasoning=A little goes a long way | white=It's usually white | powder=You sprinkle it on | pantry=Keeps for ages in the cupboard | table=It's always on the table | cheap=Costs next to nothing | grocery=Every supermarket has it | food=You can eat it
  own: Thrown over your shoulder | Spread on icy roads | Slugs fear it | Take rumors with a grain of it
sugar:
  is: sweet white powder baking pantry ingredient junk grocery food
  brings: cube, cane, spoonful, brown, tea, rush, diabetes, daddy, granulated, beet, icing, teeth
  says: sweet=It's really sweet | white=It's usually white | powder=You can sprinkle it | baking=Bakers use it a lot | pantry=Keeps for ages in the cupboard | ingredient=Lots of recipes call for it | junk=I should really cut down | grocery=Every supermarket has it | food=You can eat it
  own: One lump or two? | Gives kids a rush | Neighbors borrow a cup of it | Helps the medicine go down
flour:
  is: white powder baking pantry ingredient messy grocery food
  brings: wheat, sift, dough, mill, bag, bread, gluten, all-purpose, dust, knead, cup, self-raising
  says: white=It's usually white | powder=It's a fine powder | baking=Bakers use it a lot | pantry=Keeps for ages in the cupboard | ingredient=Lots of recipes call for it | messy=It gets all over the counter | grocery=Every supermarket has it | food=It ends up in food
  own: It gets sifted | Ground at a mill | Sounds like something in a bouquet | One kind is self-rising
pepper:
  is: seasoning black powder spicy table pantry grocery food
  brings: grinder, salt, sneeze, mill, cracked, shaker, waiter, freshly, steak, spray, doctor, corn
  says: seasoning=A little goes a long way | black=It's often black | powder=You sprinkle it on | spicy=It has a kick | table=It's always on the table | pantry=Keeps for ages in the cupboard | grocery=Every supermarket has it | food=You can eat it
  own: It makes you sneeze | Waiters offer to grind it | There's a doctor and a sergeant | Half of a famous pair of shakers
cinnamon:
  is: seasoning brown powder fragrant baking pantry grocery food
  brings: roll, stick, bark, apple, spice, challenge, churro, bun, latte, sugar, toast, warm
  says: seasoning=A little goes a long way | brown=It's a warm brown | powder=You sprinkle it on | fragrant=It smells lovely | baking=Bakers use it a lot | pantry=Keeps for ages in the cupboard | grocery=The supermarket has it | food=You can eat it
  own: It's really tree bark | Rolled into buns | A spoonful was once an internet dare | A stick goes in mulled wine
vanilla:
  is: seasoning baking fragrant ingredient pantry tropical grocery food
  brings: ice cream, extract, pod, bean, plain, orchid, madagascar, essence, boring, custard, latte, candle
  says: seasoning=A little goes a long way | baking=Bakers use it a lot | fragrant=It smells lovely | ingredient=Lots of recipes call for it | pantry=Keeps for ages in the cupboard | tropical=Grows in hot countries | grocery=The supermarket has it | food=You can eat it
  own: Another word for plain | Comes from an orchid | The default ice cream | Scraped out of a long pod
ginger:
  is: seasoning spicy underground ingredient healthy grocery food
  brings: root, ale, tea, nausea, knobbly, grated, pickled, sushi, bread, snap, beer, redhead
  says: seasoning=Adds loads of flavor | spicy=It has a kick | underground=Grows under the ground | ingredient=Lots of recipes call for it | healthy=It's good for you | grocery=The supermarket has it | food=You can eat it
  own: Settles your stomach | A knobbly root | Also a hair color | Comes pickled beside sushi
mint:
  is: seasoning green leafy fragrant plant grocery food
  brings: fresh, breath, toothpaste, mojito, gum, tea, chocolate, herb, pepper, lamb, condition, menthol
  says: seasoning=A little goes a long way | green=It's bright green | leafy=You use the leaves | fragrant=Smells really fresh | plant=You can grow it in a pot | grocery=The supermarket has it | food=You can eat it
  own: Freshens your breath | Takes over the garden | A mojito needs it | Also where coins are made
basil:
  is: seasoning green leafy fragrant plant italy grocery food
  brings: pesto, herb, tomato, mozzarella, caprese, thai, pot, windowsill, pizza, fresh, fawlty, sprig
  says: seasoning=Adds loads of flavor | green=It's bright green | leafy=You use the leaves | fragrant=It smells lovely | plant=You can grow it in a pot | italy=Italians use loads of it | grocery=The supermarket has it | food=You can eat it
  own: Pounded into pesto | Dies on my windowsill | Finishes off a margherita | A rude sitcom hotelier shares the name
salmon:
  is: seafood fish pink grilled healthy dinner swims protein food restaurant
  brings: smoked, upstream, lox, sushi, fillet, omega, alaska, spawn, bagel, river, leap, bear
  says: seafood=Seafood lovers order it | fish=It's a fish | pink=It's pink inside | grilled=Good on the grill | healthy=It's good for you | dinner=Makes a great dinner | swims=It's a strong swimmer | protein=It's full of protein | food=You can eat it | restaurant=It's on lots of menus
  own: It travels upstream | Often smoked | Bears catch it in midair | Has a silent letter in the middle
tuna:
  is: seafood fish canned sandwich sea healthy swims protein food restaurant
  brings: mayo, melt, sushi, steak, bluefin, mercury, can, salad, cat, albacore, dolphin, casserole
  says: seafood=It counts as seafood | fish=It's a fish | canned=You can get it canned | sandwich=Good in a sandwich | sea=It comes from the sea | healthy=It's good for you | swims=It's a strong swimmer | protein=It's full of protein | food=You can eat it | restaurant=It's on lots of menus
  own: Stinks out the office at lunch | Huge in the sea, tiny in the tin | One can fetch millions in Tokyo | Diners serve it as a melt
sardine:
  is: seafood fish canned small salty smelly sea protein food
  brings: packed, tin, oil, bones, silver, portugal, tight, key, anchovy, crowded, toast, school
  says: seafood=It counts as seafood | fish=It's a fish | canned=I buy it canned | small=It's pretty small | salty=It's pretty salty | smelly=The smell really lingers | sea=It comes from the sea | protein=It's full of protein | food=You can eat it
  own: A byword for being packed in | Eaten bones and all | Portugal is mad about it | A hiding game is named after it
shrimp:
  is: seafood pink small sea peel curved grilled protein food restaurant
  brings: prawn, cocktail, tail, scampi, barbie, jumbo, devein, tempura, shellfish, gump, garlic, krill
  says: seafood=Seafood lovers order it | pink=It cooks up pink | small=Gone in a bite or two | sea=It comes from the sea | peel=You take the outside off first | curved=It has a bend in it | grilled=Good on the grill | protein=It's full of protein | food=You can eat it | restaurant=It's on lots of menus
  own: Served as a cocktail | It curls up when cooked | Forrest Gump made a fortune from it | Even the jumbo ones are little
lobster:
  is: seafood red claws shell luxury sea boiled pricey protein food restaurant
  brings: butter, maine, trap, bisque, tail, pincers, crack, thermidor, sunburn, bib, tank, roll
  says: seafood=Seafood lovers order it | red=It cooks up red | claws=Watch out for the claws | shell=It has a hard shell | luxury=It feels really fancy | sea=It comes from the sea | boiled=You boil it in a pot | pricey=It's never cheap | protein=It's full of protein | food=You can eat it | restaurant=I'd only have it eating out
  own: You wear a bib for it | Picked from a tank | Maine is proud of it | Sunburnt people look like one
oyster:
  is: seafood shell raw slippery luxury sea divisive protein food restaurant
  brings: pearl, shuck, slurp, aphrodisiac, lemon, half shell, ice, brine, world, dozen, champagne, bed
  says: seafood=Seafood lovers order it | shell=It has a hard shell | raw=People eat it raw | slippery=It's really slippery | luxury=It feels really fancy | sea=It comes from the sea | divisive=You love it or hate it | protein=A good hit of protein | food=You can eat it | restaurant=I'd only have it eating out
  own: Swallowed in one | Might hide something precious | Supposedly puts you in the mood | They say the world is yours
caviar:
  is: seafood luxury black salty tiny pricey many food restaurant
  brings: roe, sturgeon, eggs, russian, beluga, blini, champagne, tin, spoon, delicacy, pearls, rich
  says: seafood=It counts as seafood | luxury=It feels really fancy | black=It's often black | salty=It's pretty salty | tiny=Each bit is tiny | pricey=It costs a fortune | many=You get loads in one bite | food=You can eat it | restaurant=Only certain restaurants serve it
  own: Served by the tiny spoonful | Little beads that pop | Russia is famous for it | Goes on little pancakes with champagne
coffee:
  is: drink caffeine served-hot morning bitter brown cup addictive poured
  brings: beans, espresso, latte, starbucks, brew, roast, decaf, grind, black, cappuccino, filter, barista
  says: drink=You drink it | caffeine=It wakes you up | served-hot=Best while it's hot | morning=I start the day with it | bitter=Has a bitter edge | brown=It's dark brown | cup=Served in a cup | addictive=People get hooked on it | poured=Pour me some more
  own: Don't talk to me before it | Made from roasted beans | It has its own break and table | Brazil grows the most
tea:
  is: drink caffeine served-hot cup britain relaxing cafe varieties poured
  brings: bag, leaves, kettle, green, earl grey, steep, pot, herbal, brew, chamomile, gossip, iced
  says: drink=You drink it | caffeine=There's some caffeine in it | served-hot=Best while it's hot | cup=Served in a cup | britain=Brits can't live without it | relaxing=It helps me unwind | cafe=Every cafe has it | varieties=There are endless kinds | poured=Pour me some more
  own: You let it steep | Spilling it means gossip | Boston threw it in the harbor | Fortunes are read in what's left
hot chocolate:
  is: drink served-hot sweet winter cup brown kids creamy poured
  brings: cocoa, marshmallow, whipped, mug, fireplace, powder, milk, cozy, snow, skiing, swiss miss, warm
  says: drink=You drink it | served-hot=Best before it cools down | sweet=One for a sweet tooth | winter=Perfect in cold weather | cup=Served in a mug | brown=It's a warm brown | kids=Kids love it | creamy=Rich and creamy | poured=Careful not to spill it
  own: Topped with little marshmallows | Best after playing in snow | Served on the Polar Express | The powder always clumps
latte:
  is: drink caffeine served-hot cafe foamy cup morning poured
  brings: espresso, milk, starbucks, pumpkin spice, steamed, barista, vanilla, heart, iced, frothy, art, oat
  says: drink=You drink it | caffeine=It wakes you up | served-hot=Best while it's hot | cafe=Every cafe has it | foamy=It has a bit of foam | cup=Served in a cup | morning=I start the day with it | poured=It takes careful pouring
  own: There's art on top | Oat milk costs extra | Order it in Italy and get milk | The pumpkin spice one means fall
espresso:
  is: drink caffeine served-hot cafe italy bitter small cup poured
  brings: shot, double, machine, crema, strong, tiny, martini, beans, barista, pressure, sabrina, dark
  says: drink=You drink it | caffeine=It wakes you up | served-hot=Best while it's hot | cafe=Every cafe has it | italy=Italians do it best | bitter=Has a bitter edge | small=You only get a little | cup=Served in a cup | poured=Careful not to spill it
  own: Gone in two sips | Single or double? | There's a trendy martini made with it | People wrongly say it with an X
milk:
  is: drink dairy white fridge breakfast healthy served-cold poured
  brings: cow, carton, cereal, calcium, skim, mustache, cookies, spilled, oat, gallon, bones, whole
  says: drink=You drink it | dairy=It's in the dairy aisle | white=It's plain white | fridge=I keep it in the fridge | breakfast=I have it at breakfast | healthy=It's good for you | served-cold=Best nice and cold | poured=You pour it out
  own: No use crying over it | Leaves a mustache | I sniff it before I trust it | Used to be left on doorsteps
juice:
  is: drink sweet breakfast fridge served-cold bottle poured
  brings: orange, apple, box, pulp, squeezed, fruit, carton, straw, fresh, concentrate, vitamin, cleanse
  says: drink=You drink it | sweet=It's usually sweet | breakfast=I have it at breakfast | fridge=I keep it in the fridge | served-cold=Best nice and cold | bottle=Often comes in a bottle | poured=Pour me some more
  own: With or without pulp? | Freshly squeezed is best | Kids get it in little boxes | Awful right after brushing your teeth
smoothie:
  is: drink healthy served-cold sweet cold breakfast poured
  brings: blender, fruit, banana, berries, straw, green, protein, thick, yogurt, bowl, kale, frozen
  says: drink=You drink it | healthy=Health nuts love it | served-cold=Best served chilled | sweet=It's usually sweet | cold=It can give you brain freeze | breakfast=Some have it for breakfast | poured=You pour it out
  own: A way to hide spinach | Fruit through a straw | A good use for old bananas | Gym people add protein powder
milkshake:
  is: drink dairy sweet served-cold creamy junk chocolate poured
  brings: ice cream, straw, diner, thick, vanilla, strawberry, whipped, cherry, blender, malt, yard, fries
  says: drink=You drink it | dairy=There's a lot of dairy in it | sweet=It's really sugary | served-cold=Best nice and cold | creamy=Rich and creamy | junk=It's a guilty pleasure | chocolate=I like the chocolate kind | poured=Poured into a tall glass
  own: Almost too thick for the straw | A diner classic | It brings the boys to the yard | Some people dip fries in it
cola:
  is: drink foamy sweet caffeine brown canned served-cold junk poured
  brings: coke, pepsi, soda, diet, fizzy, mentos, zero, rum, pop, ice, burp, red
  says: drink=You drink it | foamy=It's full of bubbles | sweet=It's really sugary | caffeine=There's some caffeine in it | brown=It's dark brown | canned=Often comes in a can | served-cold=Best nice and cold | junk=Not exactly good for you | poured=Pour me some more
  own: Two big brands fight over it | Erupts with certain mints | The recipe is a famous secret | Rum's usual partner
lemonade:
  is: drink sour sweet summer served-cold yellow cooling poured
  brings: stand, lemon, pitcher, pink, ice, sugar, kids, beyonce, squeeze, porch, life, citrus
  says: drink=You drink it | sour=It's a little tart | sweet=There's plenty of sugar in it | summer=Tastes like summer | served-cold=Best nice and cold | yellow=It's pale yellow | cooling=Perfect on a hot day | poured=Pour me some more
  own: Kids sell it from a stand | What to make when life is hard | Beyonce named an album after it | There's a pink version too
energy drink:
  is: caffeine canned sweet foamy teens junk poured served-cold
  brings: red bull, monster, taurine, gamer, jitters, sugar, exam, boost, heart, all-nighter, neon, wings
  says: caffeine=It wakes you up | canned=Usually comes in a can | sweet=It's really sugary | foamy=It's usually fizzy | teens=Teenagers love it | junk=Not exactly good for you | poured=You can pour it over ice | served-cold=Best nice and cold
  own: Fuel for an all-nighter | One claims to give you wings | Its makers sponsor extreme sports | Too many and your heart races
bubble tea:
  is: drink sweet asia teens served-cold cup chewy poured
  brings: boba, tapioca, pearls, straw, taiwan, milk, taro, sealed, matcha, brown sugar, shop, balls
  says: drink=You drink it | sweet=It's really sugary | asia=Huge across Asia | teens=Teenagers love it | served-cold=Usually served cold | cup=Served in a cup | chewy=Parts of it are chewy | poured=Careful not to spill it
  own: Needs an extra wide straw | You chew your drink | Taiwan invented it | You stab through the sealed lid
water:
  is: drink liquid clear essential bottle healthy cooling daily poured
  brings: tap, h2o, hydrate, glass, ice, sparkling, thirst, eight, still, rain, filter, mineral
  says: drink=You drink it | liquid=It's a liquid | clear=You can see through it | essential=You can't do without it | bottle=Often comes in a bottle | healthy=It's good for you | cooling=Perfect on a hot day | daily=I have it every day | poured=Pour me some more
  own: Eight glasses a day | Still or sparkling? | You're mostly made of it | Tastes best at three in the morning
beer:
  is: drink alcohol foamy bar bitter served-cold golden canned poured
  brings: pint, hops, lager, brewery, keg, ale, belly, pong, draft, craft, oktoberfest, six-pack
  says: drink=You drink it | alcohol=Too much and you're tipsy | foamy=It's full of bubbles | bar=Every bar has it | bitter=Has a bitter edge | served-cold=Best nice and cold | golden=It's often golden | canned=Often comes in a can | poured=It takes careful pouring
  own: It has a head | A belly is named after it | Munich throws it a festival | Hold mine and watch this
wine:
  is: drink alcohol bottle red restaurant france romantic adults poured
  brings: grapes, cork, glass, vineyard, vintage, white, merlot, cellar, sommelier, tasting, cheese, rose
  says: drink=You drink it | alcohol=Too much and you're tipsy | bottle=Comes in a bottle | red=I like the red kind | restaurant=I order it when eating out | france=The French do it best | romantic=Perfect for date night | adults=Strictly for grown-ups | poured=Pour me some more
  own: People swirl and sniff it | The year matters | People say it needs to breathe | The cheap stuff comes in a box
champagne:
  is: drink alcohol foamy france celebrate luxury bottle wedding poured
  brings: cork, pop, flute, toast, new year, sparkling, spray, mimosa, brut, bucket, podium, prosecco
  says: drink=You drink it | alcohol=Too much and you're tipsy | foamy=It's full of bubbles | france=It comes from France | celebrate=Good news calls for it | luxury=It feels really fancy | bottle=Comes in a bottle | wedding=You get it at weddings | poured=It takes careful pouring
  own: Opens with a pop | Sprayed on podiums | Smashed against new ships | Served in a flute
whiskey:
  is: drink alcohol bar brown bottle adults pricey poured
  brings: scotch, bourbon, barrel, rocks, neat, irish, malt, aged, jack daniels, smoky, tumbler, oak
  says: drink=You drink it | alcohol=It'll get you drunk fast | bar=Every bar has it | brown=It's golden brown | bottle=Comes in a bottle | adults=Strictly for grown-ups | pricey=The good stuff isn't cheap | poured=Pour me a little
  own: Neat or on the rocks | Aged in barrels | Scots and Irish spell it differently | Some kinds taste of smoke
vodka:
  is: drink alcohol clear bar bottle adults party poured
  brings: russia, shot, potato, martini, smirnoff, mixer, freezer, absolut, poland, tonic, proof, spirit
  says: drink=You drink it | alcohol=It'll get you drunk fast | clear=You can see through it | bar=Every bar has it | bottle=Comes in a bottle | adults=Strictly for grown-ups | party=Turns up at parties | poured=Pour me a little
  own: Looks just like water | Kept in the freezer | Can be made from potatoes | Russia and Poland both claim it
tequila:
  is: drink alcohol mexico bar bottle adults party poured
  brings: shot, lime, salt, agave, margarita, worm, sunrise, patron, regret, mezcal, spirit, slammer
  says: drink=You drink it | alcohol=It'll get you drunk fast | mexico=It comes from Mexico | bar=Every bar has it | bottle=Comes in a bottle | adults=Strictly for grown-ups | party=Turns up at parties | poured=Pour me a little
  own: Salt first, then lime | Made from a spiky plant | One song has it as the only lyric | It has its own sunrise
rum:
  is: drink alcohol pirates tropical bottle bar adults poured
  brings: sugarcane, mojito, coke, bacardi, captain, jamaica, spiced, dark, daiquiri, punch, raisin, barrel
  says: drink=You drink it | alcohol=It'll get you drunk fast | pirates=Pirates love it | tropical=It comes from hot countries | bottle=Comes in a bottle | bar=Every bar has it | adults=Strictly for grown-ups | poured=Pour me a little
  own: Made from sugarcane | A sailor's ration | Raisin's partner in ice cream | A mojito needs it
cocktail:
  is: drink alcohol bar colorful varieties served-cold party pricey poured
  brings: shaker, umbrella, mix, martini, happy hour, garnish, mojito, margarita, straw, ice, dress, stirred
  says: drink=You drink it | alcohol=Too many and you're tipsy | bar=You order it at a bar | colorful=Comes in bright colors | varieties=There are endless kinds | served-cold=Best nice and cold | party=Turns up at parties | pricey=A good one isn't cheap | poured=It takes careful pouring
  own: May come with a tiny umbrella | Shaken or stirred | Some have names you blush to order | A dress is named after it
cranberry:
  is: fruit red sour small juiced autumn many food grocery
  brings: sauce, thanksgiving, juice, bog, dried, turkey, berry, tart, cocktail, zombie, vodka, jellied
  says: fruit=It's a fruit | red=Usually a deep red | sour=It's really tart | small=Each one is small | juiced=You can make a drink from it | autumn=In season in the fall | many=You never use just one | food=You can eat it | grocery=The supermarket has it
  own: Its sauce keeps the can's shape | Harvested in flooded bogs | Turkey's holiday sidekick | Makes a Cosmopolitan pink
lychee:
  is: fruit asia sweet peel pit juicy small food grocery
  brings: bumpy, white, flesh, martini, floral, china, pink, shell, syrup, eyeball, canned, exotic
  says: fruit=It's a fruit | asia=An Asian favorite | sweet=Really sweet when ripe | peel=You take the skin off first | pit=There's a pit in the middle | juicy=Bursts with juice | small=Gone in one bite | food=You can eat it | grocery=Bigger supermarkets have it
  own: Peeled, it looks like an eyeball | Tastes like perfume | Wears a bumpy pink jacket | Makes a fancy martini
Brussels sprouts:
  is: vegetable green small round divisive roasted christmas food grocery
  brings: mini, cabbage, belgium, bitter, bacon, gas, stalk, boiled, kids, smell, halved, side
  says: vegetable=They're a vegetable | green=They're green all over | small=Gone in a bite or two | round=They're like little balls | divisive=You love them or hate them | roasted=Much better roasted | christmas=They turn up at Christmas | food=You can eat them | grocery=The supermarket has them
  own: Named for a capital city | Like tiny cabbages | They grow up a thick stalk | Bacon gave them a comeback
artichoke:
  is: vegetable green layers boiled jar healthy food grocery
  brings: heart, dip, spinach, thistle, petals, butter, scrape, globe, pizza, marinated, steamed, spiky
  says: vegetable=It's a vegetable | green=It's usually green | layers=It has lots of layers | boiled=You can boil it | jar=Often comes in a jar | healthy=It's good for you | food=You can eat it | grocery=The supermarket has it
  own: You work your way to its heart | Really a thistle | Spinach's partner in a dip | You scrape it with your teeth
turnip:
  is: vegetable underground round boiled soup crop food grocery
  brings: root, swede, mash, greens, enormous, rutabaga, peasant, stew, purple, bitter, winter, truck
  says: vegetable=It's a vegetable | underground=Grows under the ground | round=It's more or less round | boiled=You can boil it | soup=Good in a stew | crop=Farmers grow fields of it | food=You can eat it | grocery=The supermarket has it
  own: A giant one took a village to pull | A humble root | The original jack-o'-lantern | Traded like stocks in Animal Crossing
chickpea:
  is: small round protein canned healthy soup many food grocery
  brings: hummus, garbanzo, falafel, legume, curry, beige, roasted, vegan, chana, flour, salad, pulse
  says: small=Each one is small | round=Like a little ball | protein=It's full of protein | canned=I buy it canned | healthy=It's good for you | soup=Good in a stew | many=You get loads in a serving | food=You can eat it | grocery=The supermarket has it
  own: Blended into a famous dip | Also called a garbanzo | Falafel starts with it | Vegans whip the water it comes in
cashew:
  is: snack curved small protein roasted crunchy food grocery
  brings: nut, salted, mixed, buttery, india, trail mix, stir-fry, sneeze, chicken, vegan, cream, kidney
  says: snack=Makes a great snack | curved=It has a bend in it | small=Each one is small | protein=A good hit of protein | roasted=Usually sold roasted | crunchy=Has a gentle crunch | food=You can eat it | grocery=The supermarket has it
  own: Picked first from the mixed bowl | Sounds like a sneeze | Vegans make cheese from it | Never sold in its shell
hazelnut:
  is: snack round small brown orchard crunchy food grocery
  brings: nut, nutella, praline, ferrero, filbert, coffee, syrup, squirrel, shell, roasted, spread, latte
  says: snack=Good between meals | round=Like a little ball | small=Each one is small | brown=Brown on the outside | orchard=Grows on a tree | crunchy=Has a good crunch | food=You can eat it | grocery=The supermarket has it
  own: Hidden in gold-wrapped chocolates | Flavors a famous spread | A popular coffee syrup | Also known as a filbert
parsley:
  is: seasoning green leafy plant ingredient food grocery
  brings: garnish, herb, sprig, chopped, curly, flat, tabbouleh, sage, teeth, plate, sprinkle, bunch
  says: seasoning=Adds a bit of flavor | green=It's bright green | leafy=You use the leaves | plant=You can grow it in a pot | ingredient=Lots of recipes call for it | food=You can eat it | grocery=The supermarket has it
  own: The garnish nobody eats | Curly or flat? | Tabbouleh is mostly this | First of four in an old folk song
cilantro:
  is: seasoning green leafy plant divisive mexico food grocery
  brings: coriander, herb, taco, salsa, gene, garnish, lime, chopped, curry, bunch, guacamole, soap
  says: seasoning=Adds loads of flavor | green=It's bright green | leafy=You use the leaves | plant=You can grow it in a pot | divisive=You love it or hate it | mexico=Big in Mexican cooking | food=You can eat it | grocery=The supermarket has it
  own: Some say it tastes of soap | Blame your genes if you hate it | Brits call it something else | Scattered over tacos and pho
wasabi:
  is: condiment spicy green japan seasoning restaurant asia food grocery
  brings: sushi, horseradish, paste, sinuses, peas, soy, burn, dab, tears, root, blob, nose
  says: condiment=It goes on other food | spicy=It has a real kick | green=It's pale green | japan=Huge in Japan | seasoning=A little goes a long way | restaurant=I mostly get it eating out | asia=An Asian favorite | food=You can eat it | grocery=Bigger supermarkets have it
  own: It goes straight up your nose | Don't mistake it for avocado | Usually just dyed horseradish | Coats crunchy dried peas
hot sauce:
  is: condiment spicy red bottle liquid mexico food grocery
  brings: tabasco, sriracha, wings, chili, drops, burn, scoville, dash, vinegar, pepper, sweat, bag
  says: condiment=It goes on other food | spicy=It has a real kick | red=It's usually red | bottle=Comes in a bottle | liquid=It's pretty runny | mexico=Great with Mexican food | food=You can eat it | grocery=The supermarket has it
  own: A few drops will do | Some carry their own | The labels often have skulls | Celebrities get interviewed while suffering through it
kimchi:
  is: asia spicy sour red jar smelly healthy food grocery
  brings: korean, cabbage, fermented, side dish, probiotic, rice, pickled, garlic, stew, funky, fridge, napa
  says: asia=An Asian favorite | spicy=It has a kick | sour=Has a sharp tang | red=It's usually red | jar=Often comes in a jar | smelly=You can smell it a mile off | healthy=It's good for you | food=You can eat it | grocery=Bigger supermarkets have it
  own: Some homes have a fridge just for it | Korea's pride | Traditionally buried in clay pots | It starts out as cabbage
mozzarella:
  is: dairy white italy melts stretchy soft mild food grocery
  brings: cheese, pizza, buffalo, ball, caprese, string, shredded, fresh, basil, pull, brine, sticks
  says: dairy=It's in the dairy aisle | white=It's plain white | italy=It comes from Italy | melts=Even better melted | stretchy=It can stretch a long way | soft=It's soft and squishy | mild=Has a very mild taste | food=You can eat it | grocery=The supermarket has it
  own: Comes as a ball in water | Fried in sticks | The best comes from buffalo | Goes with tomato and basil
whipped cream:
  is: dairy white fluffy sweet dessert fridge junk food grocery
  brings: spray, can, topping, dollop, pie, sundae, squirt, swirl, peaks, strawberries, nozzle, cocoa
  says: dairy=It's in the dairy aisle | white=It's plain white | fluffy=It's light and fluffy | sweet=It's usually sweet | dessert=Turns up on lots of desserts | fridge=I keep it in the fridge | junk=It's a guilty pleasure | food=You can eat it | grocery=The supermarket has it
  own: Squirted straight in the mouth | Goes under the cherry | Shake the can first | Dogs get a cup at the drive-through
sprinkles:
  is: tiny colorful sweet many baking kids food grocery
  brings: rainbow, donut, cupcake, ice cream, jimmies, hundreds and thousands, topping, shake, decorate, funfetti, sugar, scatter
  says: tiny=Each one is tiny | colorful=They come in bright colors | sweet=They're really sugary | many=You never use just one | baking=Bakers use them a lot | kids=Kids love them | food=You can eat them | grocery=The supermarket has them
  own: Edible confetti | They add nothing but joy | Brits say hundreds and thousands | The Dutch put them on bread
granola:
  is: breakfast crunchy healthy baked pantry bowl food grocery
  brings: oats, bar, yogurt, clusters, honey, nuts, hippie, muesli, hiking, raisins, crumbs, parfait
  says: breakfast=Great at breakfast | crunchy=Has a good crunch | healthy=Health nuts love it | baked=It's baked in an oven | pantry=Keeps for ages in the cupboard | bowl=Often served in a bowl | food=You can eat it | grocery=The supermarket has it
  own: Comes in clusters or bars | Less virtuous than it looks | Yogurt's favorite topping | Also slang for outdoorsy types
licorice:
  is: candy black chewy divisive long sweet packet food grocery
  brings: anise, twizzlers, rope, salty, dutch, allsorts, root, laces, twist, red, fennel, pizza
  says: candy=It's in the candy aisle | black=It's often black | chewy=Takes a bit of chewing | divisive=You love it or hate it | long=Often long and thin | sweet=It's sweet, in its way | packet=Comes in a packet | food=You can eat it | grocery=The supermarket has it
  own: The Dutch like it salty | Left last in the bag | Its flavor comes from a root | Sold as laces and wheels
jelly bean:
  is: candy colorful tiny sweet chewy many varieties food grocery
  brings: flavors, easter, jar, bertie bott, shell, handful, sugar, reagan, gross, kidney, guess, belly
  says: candy=It's in the candy aisle | colorful=Comes in bright colors | tiny=Each one is tiny | sweet=It's really sugary | chewy=Takes a bit of chewing | many=I eat them by the handful | varieties=There are endless kinds | food=You can eat it | grocery=The supermarket has it
  own: Guess how many are in the jar | Some flavors are a prank | An Easter basket regular | Reagan kept them on his desk
candy cane:
  is: candy christmas striped curved hard sweet red food grocery
  brings: peppermint, hook, tree, stocking, stick, suck, sharp, white, mint, elf, lane, swirl
  says: christmas=It's everywhere in December | striped=It has stripes | curved=It has a bend in it | hard=Hard enough to snap | sweet=It's really sugary | red=It's partly red | food=You can eat it | grocery=The supermarket has it
  own: Sucked to a dangerous point | Hangs on a tree | Tastes of peppermint | Upside down, it's a letter J
fudge:
  is: candy sweet soft chocolate boxy junk gift food grocery
  brings: squares, sundae, butter, sugar, seaside, slab, rich, brownie, homemade, swear, crumbly, hot
  says: candy=You'd find it in a candy shop | sweet=Rich and sugary | soft=Your teeth sink right in | chocolate=I like the chocolate kind | boxy=Usually cut in squares | junk=It's a guilty pleasure | gift=Makes an easy present | food=You can eat it | grocery=The supermarket has it
  own: Cut into soft little squares | Sold in seaside towns | Also a polite swear word | The hot kind goes on sundaes
Oreo:
  is: snack black-white round brand filled sweet packet food grocery
  brings: twist, lick, dunk, milk, cookie, cream, double stuf, mcflurry, sandwich, sleeve, crumbs, vegan
  says: snack=Makes a great snack | black-white=It's black and white | round=It's perfectly round | brand=It's a brand name | filled=There's a filling inside | sweet=It's really sugary | packet=Comes in a packet | food=You can eat it | grocery=Every supermarket has it
  own: Twist, lick, dunk | Some only want the middle | Calls itself milk's favorite | Gets crushed into shakes
fortune cookie:
  is: dessert crunchy takeout sweet small food
  brings: chinese, message, paper, crack, prediction, numbers, slip, bill, wisdom, wrapper, vague, american
  says: dessert=You have it after dinner | crunchy=Has a good crunch | takeout=Comes with takeout | sweet=It's slightly sweet | small=Fits in my palm | food=You can eat it
  own: Has a note inside | Arrives with the bill | Gives you lucky numbers | Hardly known in China, oddly
macaron:
  is: dessert france colorful round small bakery food
  brings: almond, pastel, meringue, sandwich, paris, delicate, ganache, box, laduree, shells, feet, dainty
  says: dessert=Good for dessert | france=The French do it best | colorful=Comes in lots of colors | round=It's perfectly round | small=Gone in a bite or two | bakery=Best from a good bakery | food=You can eat it
  own: Tiny pastel sandwiches | Notoriously hard to bake | Made of almonds and egg whites | One letter off a president's name
crepe:
  is: france flat round eggs dough sweet folds food
  brings: thin, pancake, nutella, suzette, batter, lemon, street, brittany, rolled, griddle, paper, filling
  says: france=The French do it best | flat=It's thin and flat | round=It starts out round | eggs=You need eggs to make it | dough=It's made with flour | sweet=I like it sweet | folds=It gets folded over | food=You can eat it
  own: Thin as paper | Made at Paris street stands | The Suzette kind is set on fire | Party streamers share its name
churro:
  is: fried long sweet dough fair fingers dessert food
  brings: cinnamon, sugar, spanish, chocolate, dip, ridged, stick, disneyland, mexican, crispy, piped, cart
  says: fried=It's deep fried | long=It's long and thin | sweet=It's really sugary | dough=It starts out as dough | fair=I get it at the fair | fingers=I eat it with my hands | dessert=Good for dessert | food=You can eat it
  own: Ridged and rolled in sugar | Dunked in thick chocolate | Spain has it for breakfast | Piped through a star nozzle
scone:
  is: baked britain bakery dough cafe food grocery
  brings: jam, clotted, cream, tea, crumbly, raisin, devon, afternoon, pronounce, butter, biscuit, cornwall
  says: baked=It comes out of an oven | britain=It's very British | bakery=Bakeries sell it | dough=It's made with flour | cafe=Lots of cafes have it | food=You can eat it | grocery=The supermarket has it
  own: Jam first or cream first? | People argue over how to say it | The star of afternoon tea | Crumbly and dry without butter
cinnamon roll:
  is: baked spiral sweet sticky bakery fragrant dough food grocery
  brings: icing, swirl, cinnabon, bun, gooey, center, glaze, mall, swedish, unroll, warm, frosting
  says: baked=It comes out of an oven | spiral=It has a swirl in it | sweet=Rich and sugary | sticky=Leaves your fingers sticky | bakery=Best from a good bakery | fragrant=Smells amazing while it cooks | dough=It starts out as dough | food=You can eat it | grocery=The supermarket has it
  own: The middle is the best bit | You smell it across the mall | Sweden gives it a special day | Princess Leia's hair looks like two
sundae:
  is: dessert icy sweet topped spoon dairy junk food
  brings: cherry, fudge, ice cream, whipped, scoops, nuts, glass, banana split, syrup, parlor, sprinkles, tall
  says: dessert=I'd order it after dinner | icy=It's mostly frozen | sweet=One for a sweet tooth | topped=You pile things on top | spoon=You'll need a spoon | dairy=There's a lot of dairy in it | junk=It's a guilty pleasure | food=You can eat it
  own: Has a cherry on top | Sounds like a day of the week | Comes in a tall glass dish | Hot fudge is the classic
custard:
  is: dessert yellow creamy eggs sweet spoon dairy food grocery
  brings: vanilla, tart, trifle, crumble, pie, pour, flan, brulee, thick, powder, lumps, skin
  says: dessert=Good for dessert | yellow=It's pale yellow | creamy=Smooth and creamy | eggs=You need eggs to make it | sweet=One for a sweet tooth | spoon=You'll need a spoon | dairy=It's made with milk | food=You can eat it | grocery=The supermarket has it
  own: It forms a skin | Poured over crumble | A trifle needs a layer | Fills Portugal's famous tarts
mashed potatoes:
  is: soft creamy starchy white dinner served-hot savory food
  brings: gravy, butter, lumps, thanksgiving, side, fluffy, instant, bangers, scoop, volcano, comfort, spuds
  says: soft=You barely need teeth for them | creamy=Best when they're creamy | starchy=They're full of carbs | white=They're more or less white | dinner=A regular side at dinner | served-hot=Best while they're hot | savory=Definitely on the savory side | food=You can eat them
  own: Make a well for the gravy | Lumps are a sin | They top a shepherd's pie | The instant kind comes as flakes
fried rice:
  is: dish asia takeout starchy bowl served-hot eggs savory food
  brings: wok, leftover, soy, peas, chinese, shrimp, egg, uncle roger, carton, scallion, toss, special
  says: dish=It can be a whole meal | asia=Eaten all over Asia | takeout=A classic takeout order | starchy=It's full of carbs | bowl=Often served in a bowl | served-hot=Best while it's hot | eggs=Usually has egg in it | savory=Definitely on the savory side | food=You can eat it
  own: Best made with yesterday's | Tossed in a wok | Uncle Roger judges people on it | Dotted with peas and carrots
risotto:
  is: dish italy creamy starchy dinner served-hot restaurant savory food
  brings: rice, stir, mushroom, arborio, parmesan, stock, ladle, saffron, butter, wine, patience, masterchef
  says: dish=It can be a whole meal | italy=Italians do it best | creamy=Rich and creamy | starchy=It's full of carbs | dinner=Makes a great dinner | served-hot=Best while it's hot | restaurant=I order it when eating out | savory=Definitely on the savory side | food=You can eat it
  own: You can't stop stirring | The downfall of TV cooks | Stock goes in a ladle at a time | The mushroom one is the veggie default
paella:
  is: dish europe seafood starchy share dinner savory food
  brings: spain, rice, saffron, pan, valencia, mussels, shrimp, chorizo, crust, lemon, wide, peas
  says: dish=It can be a whole meal | europe=It comes from Europe | seafood=Seafood lovers order it | starchy=It's full of carbs | share=One feeds a crowd | dinner=Makes a great dinner | savory=Definitely on the savory side | food=You can eat it
  own: Cooked in a huge flat pan | Colored with saffron | Valencia is strict about it | The crispy bottom is the prize
ravioli:
  is: dish italy filled boiled dough sauce boxy dinner savory food
  brings: pasta, pillows, ricotta, spinach, squares, parcels, canned, crimp, sage, boyardee, stuffed, tortellini
  says: dish=It can be a whole meal | italy=Italians do it best | filled=The filling makes it | boiled=You boil it in a pot | dough=It starts out as dough | sauce=Best with plenty of sauce | boxy=Usually cut in squares | dinner=Good for dinner | savory=Definitely on the savory side | food=You can eat it
  own: Little edible pillows | Crimped round the edges | Restaurants give you about five | Spinach and ricotta is the classic
quesadilla:
  is: dish mexico cheesy flat folds fingers savory food
  brings: tortilla, melted, wedge, chicken, griddle, salsa, triangle, sour cream, grilled, half, napoleon dynamite, queso
  says: dish=It'll do as a quick meal | mexico=A Mexican favorite | cheesy=Best with lots of cheese | flat=It's pretty flat | folds=It gets folded over | fingers=I eat it with my hands | savory=Definitely on the savory side | food=You can eat it
  own: Folded and cut in wedges | Glued shut with what melts | Napoleon Dynamite's grandma mispronounces it | Comes with sour cream on the side
grilled cheese:
  is: dish fingers lunch melts kids savory food
  brings: sandwich, toastie, tomato soup, butter, bread, gooey, pan, cheddar, diagonal, comfort, press, crispy
  says: dish=It'll do as a quick meal | fingers=I eat it with my hands | lunch=Good for lunch | melts=It's all melty inside | kids=Kids love it | savory=Definitely on the savory side | food=You can eat it
  own: Dunked in tomato soup | All about the stretchy pull | You butter the outside | Brits would say toastie
fish and chips:
  is: dish britain fried takeout greasy seafood salty savory food
  brings: cod, batter, vinegar, newspaper, seaside, mushy peas, friday, tartar, haddock, shop, gulls, wrap
  says: dish=It's a whole meal | britain=It's very British | fried=It's deep fried | takeout=A classic takeout order | greasy=It's pretty greasy | seafood=Seafood lovers order it | salty=It needs plenty of salt | savory=Definitely on the savory side | food=You can eat it
  own: Once wrapped in newspaper | Guard it from gulls | Mushy peas go on the side | A Friday tradition with vinegar
chicken wings:
  is: dish meat spicy fingers messy bar bones sauce savory food
  brings: buffalo, ranch, blue cheese, flats, drums, celery, game day, napkins, hot ones, basket, dozen, fried
  says: dish=You'd order them off a menu | meat=Not for vegetarians | spicy=They can have a real kick | fingers=I eat them with my hands | messy=You can't eat them neatly | bar=They're classic bar food | bones=You eat around the bones | sauce=Best with plenty of sauce | savory=Definitely on the savory side | food=You can eat them
  own: Flats or drums? | You end with a pile of napkins | Buffalo made them famous | A Super Bowl must
meatloaf:
  is: dish meat baked sliced dinner america savory food
  brings: ground, beef, ketchup, glaze, mom, breadcrumbs, singer, pan, leftovers, diner, brick, gravy
  says: dish=It's a main course | baked=It comes out of an oven | sliced=You cut it up to serve | dinner=Makes a hearty dinner | america=It's very American | savory=Definitely on the savory side | food=You can eat it
  own: Shares its name with a singer | Glazed with ketchup | Sitcom kids groan when it's served | Held together with breadcrumbs
fondue:
  is: dish cheesy melts share europe served-hot retro savory food
  brings: swiss, dip, pot, forks, bread, cubes, chocolate, flame, seventies, gruyere, skewer, alps
  says: dish=It can be a whole meal | cheesy=One for cheese lovers | melts=It's all melty | share=Good for sharing | europe=It comes from Europe | served-hot=It has to stay hot | retro=It was big in the seventies | savory=Usually on the savory side | food=You can eat it
  own: Don't drop your bread | Everyone has a long fork | Perfect after a day of skiing | There's a chocolate version too
hot pot:
  is: dish asia share boiled spicy served-hot restaurant savory food
  brings: broth, dip, sichuan, slices, simmer, chopsticks, communal, burner, noodles, sauce, lamb, split
  says: dish=It's a whole meal | asia=Huge across Asia | share=Good for sharing | boiled=It simmers away | spicy=It can have a real kick | served-hot=Careful, you'll burn your tongue | restaurant=I usually go out for it | savory=Definitely on the savory side | food=You can eat it
  own: You cook it yourself at the table | Your clothes smell after | Often split into two broths | You mix your own dipping sauce
falafel:
  is: dish fried round protein takeout fingers savory food
  brings: chickpea, pita, hummus, tahini, vegan, middle east, balls, wrap, herbs, crispy, lebanese, street
  says: dish=It can be a whole meal | fried=It's usually deep fried | round=It's more or less round | protein=A good hit of protein | takeout=I get it to go | fingers=I eat it with my hands | savory=Definitely on the savory side | food=You can eat it
  own: Crispy balls in a pita | A vegetarian's kebab | Made from ground chickpeas | Needs a drizzle of tahini
onion rings:
  is: fried ring crunchy greasy fingers junk savory food
  brings: batter, side, burger, stack, breaded, dip, slide out, golden, tower, diner, basket, hoops
  says: fried=They're deep fried | ring=They have a hole in the middle | crunchy=Best when they're crispy | greasy=They're pretty greasy | fingers=I eat them with my hands | junk=Not exactly health food | savory=Definitely on the savory side | food=You can eat them
  own: The inside slides out in one bite | The other side order | Sometimes served stacked in a tower | Easily mistaken for calamari
garlic bread:
  is: baked fragrant greasy share fingers dough savory food
  brings: butter, baguette, pasta, side, toast, breath, parsley, slices, foil, cheesy, italian, starter
  says: baked=It comes out of an oven | fragrant=Smells amazing while it cooks | greasy=Leaves your fingers greasy | share=Good for sharing | fingers=I eat it with my hands | dough=It's made with flour | savory=Definitely on the savory side | food=You can eat it
  own: Worth the bad breath | Pasta's sidekick | Vampires are really missing out | Gets added to every pizza order
lamb:
  is: meat roasted dinner protein savory food
  brings: chop, mint, sheep, leg, rack, mary, shank, gyro, easter, mutton, rosemary, little
  says: meat=Not for vegetarians | roasted=Lovely roasted in the oven | dinner=Makes a great dinner | protein=It's full of protein | savory=Definitely on the savory side | food=You can eat it
  own: Served with mint | Often served as chops | Mary had a little one | An Easter lunch tradition
beef jerky:
  is: meat chewy dry snack salty packet protein savory food
  brings: dried, strips, gas station, tough, smoked, teriyaki, road trip, cowboy, leather, bag, cured, hiking
  says: meat=Not for vegetarians | chewy=Keeps your jaw busy | dry=Not much moisture in it | snack=Good between meals | salty=It's pretty salty | packet=Comes in a packet | protein=It's full of protein | savory=Definitely on the savory side | food=You can eat it
  own: Like tasty shoe leather | A gas station staple | Cowboys took it on the trail | Teriyaki is a popular flavor
cider:
  is: drink autumn sweet golden bottle bar poured
  brings: apple, press, orchard, mulled, vinegar, pint, cinnamon, fizzy, pear, scrumpy, jug, hard
  says: drink=You drink it | autumn=Best in the fall | sweet=It's usually sweet | golden=It's a golden color | bottle=Often comes in a bottle | bar=Most pubs have it | poured=Pour me some more
  own: Pressed in an orchard | Made from apples | Americans call the boozy kind hard | Lovely warm with a cinnamon stick
gin:
  is: drink alcohol clear bar bottle britain adults poured
  brings: tonic, juniper, martini, botanicals, london, dry, lime, rummy, bombay, cucumber, spirit, sloe
  says: drink=You drink it | alcohol=It'll get you drunk fast | clear=You can see through it | bar=Every bar has it | bottle=Comes in a bottle | britain=Brits love it | adults=Strictly for grown-ups | poured=Pour me a little
  own: Tonic's partner | Tastes of juniper | It's also a card game | Once made in bathtubs
sake:
  is: drink alcohol japan bottle restaurant adults poured
  brings: rice, wine, warm, sushi, cup, bomb, kanpai, brewed, ceramic, flask, salmon, pour
  says: drink=You drink it | alcohol=Too much and you're tipsy | japan=Huge in Japan | bottle=Comes in a bottle | restaurant=I order it when eating out | adults=Strictly for grown-ups | poured=Pour me a little
  own: Brewed from rice | Sometimes served warm | Sipped from tiny ceramic cups | Dropped into beer as a bomb
margarita:
  is: drink alcohol mexico sour served-cold bar poured
  brings: tequila, lime, rim, salt, frozen, pitcher, cocktail, ville, triple sec, blender, tacos, glass
  says: drink=You drink it | alcohol=Too many and you're tipsy | mexico=Great with Mexican food | sour=Has a sharp tang | served-cold=Best nice and cold | bar=You order it at a bar | poured=Pour me another one
  own: The rim is salted | Frozen or on the rocks | Sounds just like a pizza | Jimmy Buffett built an empire on it
iced tea:
  is: drink served-cold summer cooling brown sweet caffeine poured
  brings: lemon, peach, pitcher, long island, southern, lipton, porch, glass, straw, brew, arizona, rapper
  says: drink=You drink it | served-cold=Best nice and cold | summer=Tastes like summer | cooling=Perfect on a hot day | brown=It's golden brown | sweet=I like it sweet | caffeine=There's some caffeine in it | poured=Pour me some more
  own: The Long Island kind is a trap | A Southern porch favorite | A rapper's name sounds like it | Half of an Arnold Palmer
matcha:
  is: drink green japan powder caffeine bitter cafe poured
  brings: tea, latte, whisk, ceremony, bamboo, grassy, trendy, bowl, kitkat, antioxidant, froth, leaves
  says: drink=You drink it | green=It's bright green | japan=Huge in Japan | powder=It starts as a powder | caffeine=It wakes you up | bitter=Has a bitter edge | cafe=Lots of cafes have it | poured=Careful not to spill it
  own: Whisked with bamboo | Some say it tastes of grass | It has its own ceremony | Influencers swapped coffee for it
eggnog:
  is: drink christmas creamy eggs sweet dairy divisive poured
  brings: nutmeg, rum, thick, holiday, carton, spiked, custard, punch, brandy, cinnamon, seasonal, yellow
  says: drink=You drink it | christmas=It's everywhere in December | creamy=Rich and creamy | sweet=It's really sugary | dairy=It's made with milk | divisive=You love it or hate it | poured=Pour me a little
  own: Only sold one month a year | Dusted with nutmeg | Someone always spikes it with rum | Basically custard in a glass
sparkling water:
  is: drink foamy clear bottle served-cold restaurant divisive poured
  brings: seltzer, perrier, carbonated, soda, lacroix, mineral, still, static, burp, lime, club, pellegrino
  says: drink=You drink it | foamy=It's full of bubbles | clear=You can see through it | bottle=Often comes in a bottle | served-cold=Best nice and cold | restaurant=I order it when eating out | divisive=You love it or hate it | poured=Pour me some more
  own: Tastes like TV static | The waiter's other option | Germans drink it by default | All of the burps, none of the sugar
trout:
  is: seafood fish protein food swims pond
  brings: river, rainbow, fly fishing, stream, freshwater
  says: seafood=Seafood lovers order it | fish=It's a fish | protein=It's full of protein | food=You can eat it | swims=It's a strong swimmer | pond=It lives in fresh water
  own: There's a rainbow kind | People wade in with flies to catch it
cod:
  is: seafood fish healthy swims protein food
  brings: white fish, chips, atlantic, liver oil, flaky
  says: seafood=It counts as seafood | fish=It's a fish | healthy=It's good for you | swims=It gets around by swimming | protein=It's full of protein | food=You can eat it
  own: Often battered and fried | Its liver oil is a supplement
crayfish:
  is: seafood protein food restaurant shell
  brings: freshwater, claws, boil, creek, spicy, shell
  says: seafood=Seafood lovers order it | protein=It's full of protein | food=You can eat it | restaurant=I'd only have it eating out | shell=It has a hard shell
  own: Louisiana boils it by the sackful | Hides under rocks in creeks
oats:
  is: crop breakfast food healthy
  brings: porridge, grain, horse, fiber, rolled
  says: crop=Farmers grow fields of them | breakfast=Great at breakfast | food=You can eat them | healthy=They're good for you
  own: Horses love them too | People soak them overnight
soybean:
  is: small many protein grocery food crop
  brings: tofu, protein, sauce, milk, edamame, crop
  says: small=Each one is small | many=You never use just one | protein=It's full of protein | grocery=Bigger supermarkets have it | food=You can eat it | crop=Farmers grow fields of it
  own: Tofu starts with it | Served in its pod at sushi bars
rosemary:
  is: seasoning green leafy plant grocery food
  brings: needles, woody, lamb, roast, fragrant, remembrance
  says: seasoning=Adds loads of flavor | green=It's dark green | leafy=You use the leaves | plant=You can grow it in a pot | grocery=The supermarket has it | food=You can eat it
  own: Looks like a sprig of pine | Lovely with lamb and roast potatoes
thyme:
  is: seasoning green leafy plant grocery food
  brings: tiny leaves, sprig, earthy, stew, herb
  says: seasoning=Adds loads of flavor | green=It's a dull green | leafy=You use the leaves | plant=You can grow it in a pot | grocery=The supermarket has it | food=You can eat it
  own: Sounds like what a clock tells | Stripping its tiny stems takes forever
oregano:
  is: seasoning green leafy plant grocery food
  brings: pizza, italian, dried, greek, herb
  says: seasoning=Adds loads of flavor | green=It's a dull green | leafy=You use the leaves | plant=You can grow it in a pot | grocery=The supermarket has it | food=You can eat it
  own: Smells just like a pizzeria | Its name starts with a US state
dill:
  is: seasoning green leafy plant food grocery
  brings: pickle, feathery, salmon, herb
  says: seasoning=Adds loads of flavor | green=It's bright green | leafy=You use the leaves | plant=You can grow it in a pot | food=You can eat it | grocery=The supermarket has it
  own: Floats in the pickle jar | Feathery, and great with salmon
nutmeg:
  is: seasoning powder pantry grocery food
  brings: grate, warm, eggnog, seed, spice
  says: seasoning=A little goes a long way | powder=You sprinkle it on | pantry=Keeps for ages in the cupboard | grocery=The supermarket has it | food=You can eat it
  own: Grated over eggnog | Also a cheeky soccer move
turmeric:
  is: seasoning grocery food yellow powder
  brings: yellow, curry, stain, root, golden
  says: seasoning=A little goes a long way | grocery=The supermarket has it | food=You can eat it | yellow=It's a deep yellow | powder=Usually sold as a powder
  own: Stains everything it touches | Gives curry its color
saffron:
  is: seasoning fragrant pantry grocery food pricey
  brings: expensive, threads, crocus, yellow, paella
  says: seasoning=A little goes a long way | fragrant=It smells lovely | pantry=Keeps for ages in the cupboard | grocery=Bigger supermarkets have it | food=You can eat it | pricey=It costs a fortune
  own: Sold as tiny red threads | Picked by hand from crocuses
sesame:
  is: small crunchy food grocery tiny crop
  brings: seeds, oil, bun, tahini, tiny, street
  says: small=It's smaller than rice | crunchy=Adds a bit of crunch | food=You can eat it | grocery=The supermarket has it | tiny=Each one is tiny | crop=It's grown on farms
  own: A famous street is named for it | Part of a magic password
chestnut:
  is: snack brown orchard food grocery roasted
  brings: roast, winter, spiky, shiny, brown, fire
  says: snack=Makes a great snack | brown=Brown on the outside | orchard=Grows on a tree | food=You can eat it | grocery=Bigger supermarkets have it | roasted=Best when it's roasted
  own: A Christmas song opens with it | Comes in a prickly case
pecan:
  is: snack crunchy healthy orchard baking food grocery
  brings: pie, southern, buttery, praline
  says: snack=Good between meals | crunchy=Has a good crunch | healthy=It's good for you | orchard=Grows on a tree | baking=Bakers use it a lot | food=You can eat it | grocery=The supermarket has it
  own: Stars in a sticky Southern pie | Americans can't agree how to say it
scallion:
  is: vegetable soup sliced crop grocery food
  brings: green, garnish, chopped, stalk, mild
  says: vegetable=It's a vegetable | soup=Good scattered on soup | sliced=I usually chop it up | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Regrows in a glass of water | Stars in a Chinese pancake
yam:
  is: vegetable starchy underground roasted crop grocery food
  brings: tuber, starchy, root, africa, roast
  says: vegetable=It's a vegetable | starchy=It's full of carbs | underground=Grows under the ground | roasted=Lovely roasted in the oven | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: Served candied at Thanksgiving | West Africans pound it
squash:
  is: vegetable seeds crop grocery food
  brings: butternut, gourd, autumn, roast, vine
  says: vegetable=It's a vegetable | seeds=You scoop out the seeds | crop=It's grown on farms | grocery=The supermarket has it | food=You can eat it
  own: It's also a racket sport | There's an acorn and a spaghetti kind
okra:
  is: vegetable green grilled healthy crop grocery
  brings: slimy, pod, gumbo, fried, green
  says: vegetable=It's a vegetable | green=Green on the outside | grilled=Good on the grill | healthy=It's good for you | crop=It's grown on farms | grocery=Bigger supermarkets have it
  own: Goes slimy when cooked | It thickens a gumbo
melon:
  is: fruit juicy sweet seeds sliced raw healthy
  brings: rind, juicy, slice, honeydew, seeds
  says: fruit=It's a fruit | juicy=Really juicy inside | sweet=Sweet once it's ripe | seeds=You scoop out the seeds | sliced=You cut it up to serve | raw=No need to cook it | healthy=It's good for you
  own: Gets scooped into little balls | Also slang for your head
durian:
  is: fruit tropical yellow sweet peel smelly
  brings: smell, spiky, banned, creamy, king, asia
  says: fruit=It's a fruit | tropical=Grows in hot countries | yellow=It's yellow inside | sweet=Really sweet when ripe | peel=Nobody eats the outside | smelly=You can smell it a mile off
  own: Banned on Singapore's trains | Covered in serious spikes
guava:
  is: fruit tropical sweet raw healthy grocery
  brings: pink, tropical, seeds, juice, fragrant
  says: fruit=It's a fruit | tropical=Grows in hot countries | sweet=Sweet once it's ripe | raw=Best eaten fresh | healthy=Full of vitamins | grocery=Bigger supermarkets have it
  own: Green outside, often pink inside | Its paste fills Cuban pastries
persimmon:
  is: fruit sweet orchard soft round raw
  brings: orange, autumn, astringent, dried, soft
  says: fruit=It's a fruit | sweet=Really sweet when ripe | orchard=Grows on a tree | soft=Goes really soft when ripe | round=It's more or less round | raw=Best eaten fresh
  own: Looks like an orange tomato | An unripe one dries your mouth out
nectarine:
  is: fruit pit juicy sweet orchard round raw
  brings: smooth skin, pit, juicy, summer
  says: fruit=It's a fruit | pit=There's a pit in the middle | juicy=It drips down your chin | sweet=Really sweet when ripe | orchard=Picked off a tree | round=It's more or less round | raw=Best eaten fresh
  own: Like its cousin, minus the fuzz | Comes with white or yellow flesh
passion fruit:
  is: fruit tropical sweet raw healthy grocery seeds
  brings: pulp, seeds, tangy, purple, wrinkled
  says: tropical=Grows in hot countries | sweet=Sweet once it's ripe | raw=Best eaten fresh | healthy=Full of vitamins | grocery=Bigger supermarkets have it | seeds=It's packed with seeds
  own: It's ready when it wrinkles | Half of one floats in a martini
dragon fruit:
  is: fruit sweet seeds peel sliced raw healthy
  brings: pink, scales, cactus, black seeds, mild
  says: sweet=It's slightly sweet | seeds=Full of little seeds | peel=Nobody eats the skin | sliced=You cut it up to serve | raw=No need to cook it | healthy=It's good for you
  own: Looks far more exciting than it tastes | It grows on a cactus
beef:
  is: meat dinner protein savory food
  brings: cow, red meat, roast, ground, grill
  says: meat=Not for vegetarians | dinner=Makes a hearty dinner | protein=It's full of protein | savory=Definitely on the savory side | food=You can eat it
  own: Rappers have it with each other | There's a Wellington made of it
pork:
  is: meat protein savory food
  brings: pig, chop, belly, roast, pulled
  says: meat=Not for vegetarians | protein=It's full of protein | savory=Definitely on the savory side | food=You can eat it
  own: Often served pulled | Some religions forbid it
porridge:
  is: breakfast bowl spoon food grocery
  brings: goldilocks, warm, bowl, mushy, breakfast
  says: breakfast=Great at breakfast | bowl=Served in a bowl | spoon=You'll need a spoon | food=You can eat it | grocery=The supermarket has it
  own: Goldilocks was picky about it | Scots make it with salt
biscuit:
  is: snack baked crunchy food
  brings: dunk, tea, crumbly, tin, gravy
  says: snack=Good between meals | baked=It comes out of an oven | crunchy=Some kinds have a good crunch | food=You can eat it
  own: Brits dunk it in tea | Americans pour gravy on theirs
candy:
  is: candy kids colorful sweet food
  brings: wrapper, sugar, halloween, treat, cavities
  says: candy=You'd find it with the treats | kids=Kids love it | colorful=Comes in bright colors | sweet=It's really sugary | food=You can eat it
  own: Never take it from strangers | Spills out of a pinata
tart:
  is: dessert round sliced sweet food
  brings: pastry, fruit, open, custard, crust
  says: dessert=I'd order it after dinner | round=It's usually round | sliced=You cut it up to serve | sweet=It's usually sweet | food=You can eat it
  own: The Knave of Hearts stole some | Its name also means sour
soda:
  is: drink sweet served-cold poured
  brings: fizzy, can, bubbles, sugar, pop
  says: drink=You drink it | sweet=It's really sugary | served-cold=Best nice and cold | poured=Pour me some more
  own: Don't shake it before opening | Midwesterners call it pop
cappuccino:
  is: drink caffeine served-hot cafe cup poured
  brings: foam, milk, italian, cocoa, morning
  says: drink=You drink it | caffeine=It wakes you up | served-hot=Best while it's hot | cafe=Every cafe has it | cup=Served in a cup | poured=It takes careful pouring
  own: Italians won't order it after lunch | Often dusted with cocoa
brandy:
  is: drink alcohol bar bottle adults poured
  brings: cognac, distilled, snifter, aged, warm
  says: drink=You drink it | alcohol=It'll get you drunk fast | bar=Most bars have it | bottle=Comes in a bottle | adults=Strictly for grown-ups | poured=Pour me a little
  own: Rescue dogs supposedly carried it | You warm the glass in your palm
margarine:
  is: baking fridge food grocery
  brings: spread, substitute, vegetable oil, tub
  says: baking=Some bakers use it | fridge=I keep it in the fridge | food=You can eat it | grocery=Every supermarket has it
  own: A cheap stand-in sold in tubs | Made from vegetable oil
yeast:
  is: powder baking pantry ingredient grocery grows
  brings: rise, dough, ferment, brew, alive, bubbles
  says: powder=Often sold as a powder | baking=Bakers use it a lot | pantry=I keep it in the cupboard | ingredient=Some recipes call for it | grocery=The supermarket has it | grows=It grows if you feed it
  own: Brewers depend on it | Warm water wakes it up
