vampire:
  is: mythical blood night teeth halloween scary caped death movies
  brings: dracula, fangs, garlic, coffin, bat, stake, twilight, bite, sunlight, transylvania, immortal, neck
  own: Never shows up in mirrors | Has to be invited in
zombie:
  is: mythical death scary slow halloween gross movies dangerous
  brings: brains, undead, apocalypse, bite, horde, groan, rotting, shuffle, outbreak, grave, plants, walking
  own: Hungry for brains | It shuffles and groans
mummy:
  is: mythical death ancient scary halloween slow africa movies
  brings: bandages, egypt, tomb, pharaoh, curse, wrapped, sarcophagus, pyramid, tut, toilet paper, embalm, museum
  own: All wrapped up | Comes with a curse
werewolf:
  is: mythical night changes fur scary teeth halloween claws movies
  brings: full moon, howl, silver, bullet, transform, bite, lycan, jacob, pack, curse, lupin, village
  own: Has a monthly problem | Silver is its weakness
ghost:
  is: mythical death scary white halloween night floats mystery movies
  brings: boo, haunt, sheet, spirit, casper, transparent, busters, chains, seance, phantom, walls, ouija
  own: Walks through walls | It haunts old houses
skeleton:
  is: bones death halloween white scary movies
  brings: skull, ribs, rattle, spooky, key, x-ray, jack, anatomy, crew, dance, calcium, closet
  own: Some keep one in the closet | There's one inside you
witch:
  is: mythical magic female halloween hatted flies tale scary movies
  brings: broom, cauldron, spell, cat, cackle, wart, potion, salem, coven, wicked, hex, oz
  own: Commutes by broom | One melted
fairy:
  is: mythical magic wings tiny flies kids cute movies
  brings: dust, tinker bell, wand, godmother, pixie, tooth, sparkle, wish, sprite, garden, glitter, lights
  own: Clap if you believe | Leaves sparkly dust
wizard:
  is: mythical magic male bearded hatted powers clever caped movies
  brings: wand, spell, gandalf, merlin, staff, robe, dumbledore, oz, hogwarts, sorcerer, tower, potion
  own: Never late, he says | You shall not pass
genie:
  is: mythical magic powers blue disney tale movies
  brings: lamp, three wishes, aladdin, rub, bottle, grant, smoke, robin williams, master, free, wish, carpet
  own: The limit is three | Lives in a cramped space
dragon:
  is: mythical fire flies wings huge tale scary medieval movies
  brings: breathe, scales, hoard, knight, smaug, egg, chinese, toothless, thrones, slay, lair, gold
  own: Sleeps on a pile of gold | Terrible breath
dinosaur:
  is: ancient huge bones kids scary lays tail movies
  brings: t-rex, fossil, extinct, jurassic, asteroid, raptor, roar, prehistoric, museum, triceratops, arms, reptile
  own: A rock ended its reign | One had tiny arms
unicorn:
  is: mythical magic white hooves kids beautiful tale four-legs movies
  brings: horn, rainbow, horse, sparkle, rare, scotland, glitter, mane, startup, pony, pure, narwhal
  own: Scotland's national animal | It has a single horn
mermaid:
  is: mythical sea female tail swims singing tale beautiful movies
  brings: ariel, fish, scales, shell, siren, sailors, fin, starbucks, legs, lagoon, hair, rock
  own: Has no use for shoes | She has a fish's tail
phoenix:
  is: mythical fire flies wings magic symbol red ancient movies
  brings: ashes, reborn, rise, bird, flames, fawkes, arizona, immortal, feather, tears, order, rebirth
  own: It always makes a comeback | It rises from its own ashes
elf:
  is: mythical ears magic christmas tale movies
  brings: santa, workshop, legolas, shelf, pointed, helper, toys, dobby, buddy, archer, north pole, rivendell
  own: Makes toys or shoots arrows | One sits on a shelf
dwarf:
  is: mythical bearded tale digs disney movies
  brings: seven, snow white, mine, axe, gimli, grumpy, short, heigh-ho, gold, planet, dopey, mountain
  own: Seven shared a cottage | Whistles while working
giant:
  is: mythical huge tall tale strong scary heavy movies
  brings: beanstalk, jack, fee-fi-fo, goliath, bfg, stomp, hagrid, clouds, ogre, footsteps, gentle, club
  own: Lives up a beanstalk | Beaten with a sling
troll:
  is: mythical tale scary gross villain annoying strong movies
  brings: bridge, goats, cave, ugly, norway, toll, club, internet, comments, feed, hair, stone
  own: Don't feed it | Lives under a bridge
leprechaun:
  is: mythical green luck hatted bearded magic small sneaky
  brings: irish, pot of gold, rainbow, patrick, shamrock, charms, trick, buckle, ginger, cobbler, coins, catch
  own: Keeps his savings under a rainbow | After his lucky charms
angel:
  is: mythical wings church white flies sky beautiful movies
  brings: halo, heaven, harp, guardian, gabriel, cloud, cherub, tree top, snow, fallen, holy, shoulder
  own: You can make one in snow | Sits on one shoulder
devil:
  is: mythical horns red villain church tail scary movies
  brings: satan, hell, pitchfork, soul, lucifer, advocate, demon, tempt, prada, 666, details, deal
  own: He's in the details | Has his own advocate
alien:
  is: mythical space scifi green mystery scary movies
  brings: ufo, abduct, martian, et, area 51, extraterrestrial, probe, roswell, invasion, saucer, antennae, leader
  own: Take me to your leader | Blamed for crop circles
UFO:
  is: mythical space scifi flies round mystery sky movies
  brings: saucer, alien, roswell, beam, sighting, blurry, abduction, area 51, hover, unidentified, cow, conspiracy
  own: Always photographed badly | It beams up cows
Bigfoot:
  is: mythical fur forest mystery big america sneaky tall movies
  brings: sasquatch, footprint, blurry, ape, sighting, hoax, cryptid, northwest, hairy, hunters, photo, woods
  own: World hide-and-seek champion | Always out of focus
yeti:
  is: mythical fur white mountain mystery big cold asia movies
  brings: abominable, snowman, himalayas, footprints, nepal, cooler, cryptid, ape, tibet, sherpa, everest, cave
  own: Called abominable | Leaves tracks in the snow
Loch Ness Monster:
  is: mythical pond britain mystery swims tourists long famous movies
  brings: nessie, scotland, lake, neck, humps, hoax, sighting, sonar, photo, plesiosaur, cryptid, highlands
  own: Scotland's shyest resident | Just a neck in a grainy photo
monster:
  is: mythical scary teeth tale night big halloween claws movies
  brings: under bed, closet, beast, creature, cookie, inc, roar, energy, frankenstein, ugly, truck, mash
  own: Parents check under the bed for it | One loves cookies
superhero:
  is: mythical powers hero comics caped mask strong kids movies
  brings: marvel, cape, secret identity, villain, save, avengers, origin, costume, sidekick, fly, spandex, city
  own: Has a secret identity | Underwear on the outside
Grim Reaper:
  is: mythical death black caped scary bones halloween movies
  brings: scythe, hood, soul, skeleton, robe, knock, time is up, collect, afterlife, sims, hourglass, cloak
  own: Carries a farm tool | Visits everyone once
Cupid:
  is: mythical romantic wings flies ancient symbol powers
  brings: arrow, bow, valentine, love, cherub, heart, matchmaker, diaper, eros, shoot, roman, aim
  own: An armed baby | Busy in February
tooth fairy:
  is: mythical kids night money wings magic
  brings: pillow, coin, baby teeth, lost, dollar, parents, wobbly, collect, gap, exchange, visit, sleep
  own: Pays for body parts | Checks under the pillow
Santa Claus:
  is: mythical christmas bearded red kids male hatted night movies
  brings: sleigh, reindeer, chimney, presents, ho ho, north pole, elves, list, naughty, cookies, sack, belly
  own: Checks his list twice | Works one night a year
Easter Bunny:
  is: mythical spring kids ears jumps fur cute chocolate
  brings: eggs, basket, hide, hunt, rabbit, hop, pastel, candy, sunday, mall, carrot, deliver
  own: A mammal that delivers eggs | Hides things in the yard
Zeus:
  is: mythical ancient male powers bearded leader europe sky movies
  brings: greek, god, lightning, olympus, thunderbolt, hera, hercules, king, swan, myth, jupiter, affairs
  own: Throws bolts when cross | Father of half of Olympus
Medusa:
  is: mythical ancient female scary hair stone eyes villain movies
  brings: snakes, gorgon, gaze, perseus, mirror, greek, head, petrify, myth, versace, shield, curse
  own: Don't make eye contact | Her hair hisses
pirate:
  is: person ship villain hatted sea bearded crime movies
  brings: parrot, eye patch, treasure, plank, arr, hook, rum, peg leg, jack sparrow, skull, flag, download
  own: Favorite letter is R | Makes you walk the plank
ninja:
  is: person japan sneaky black mask combat fast night movies
  brings: stealth, throwing star, assassin, shadow, katana, silent, smoke, naruto, warrior, shuriken, blender, turtles
  own: If you saw one, they failed | Throws stars
samurai:
  is: person japan combat tradition hatted skill movies
  brings: katana, sword, honor, armor, bushido, shogun, warrior, ronin, topknot, seven, last, master
  own: Lives by a code of honor | Carries two swords
knight:
  is: person combat hero tale hatted male movies
  brings: armor, sword, horse, joust, shining, round table, sir, shield, chess, lance, quest, chivalry
  own: Clanks when he walks | Moves in an L
Viking:
  is: person ship combat bearded hatted europe strong roams movies
  brings: norse, raid, longship, axe, horns, valhalla, odin, scandinavia, thor, pillage, mead, ragnar
  own: Didn't really wear the horns | Hopes for Valhalla
gladiator:
  is: person ancient italy combat strong dangerous male movies
  brings: arena, colosseum, rome, sword, lions, thumbs, sandals, crowe, spartacus, slave, emperor, shield
  own: Are you not entertained? | A thumb decides his fate
caveman:
  is: person ancient male bearded fire movies
  brings: club, cave, flintstones, mammoth, neanderthal, grunt, wheel, paintings, fur, prehistoric, paleo, hunter
  own: Invented the wheel | Drew on his walls
fortune teller:
  is: person magic mystery fair talking service
  brings: crystal ball, palm, tarot, future, psychic, predict, stranger, tent, reading, medium, destiny, tea leaves
  own: Sees a tall dark stranger | Reads your palm
Superman:
  is: character hero powers flies caped comics male strong movies
  brings: clark kent, kryptonite, krypton, lois, steel, glasses, phone booth, metropolis, s, dc, laser, luthor
  own: Glasses are his whole disguise | A green rock weakens him
Batman:
  is: character hero caped comics male black night rich mask movies
  brings: gotham, bruce wayne, joker, robin, cave, alfred, signal, dark knight, mobile, orphan, belt, dc
  own: His power is money | Summoned by a spotlight
Spider-Man:
  is: character hero powers comics mask climbs swings red male movies
  brings: peter parker, web, marvel, bite, uncle ben, new york, sense, mj, responsibility, wall, tingle, venom
  own: It started with a bite | With great power
Iron Man:
  is: character hero comics metal flies rich clever red male movies
  brings: tony stark, suit, avengers, jarvis, reactor, marvel, downey, genius, armor, snap, pepper, 3000
  own: Built it in a cave | Has a glowing chest
Hulk:
  is: character green strong comics huge changes powers male movies
  brings: smash, angry, banner, gamma, avengers, marvel, pants, rage, purple, rip, incredible, hogan
  own: You wouldn't like him angry | Goes through a lot of shirts
Thor:
  is: character hero powers comics strong caped male bearded movies
  brings: hammer, thunder, asgard, loki, odin, mjolnir, norse, avengers, god, worthy, hemsworth, lightning
  own: Only he can lift it | Thursday is his
Wonder Woman:
  is: character hero powers comics strong combat movies beautiful
  brings: lasso, amazon, diana, bracelets, tiara, invisible jet, dc, truth, gadot, warrior, shield, justice
  own: Her rope gets the truth | Flies an invisible jet
Joker:
  is: character villain comics male scary crime purple funny movies
  brings: batman, clown, laugh, gotham, smile, card, ledger, makeup, harley, serious, chaos, green hair
  own: Why so serious? | He has a painted grin
Harry Potter:
  is: character magic books britain male hero school young movies
  brings: hogwarts, wand, scar, glasses, voldemort, quidditch, hermione, wizard, owl, gryffindor, rowling, muggle
  own: Grew up under the stairs | The boy who lived
Gandalf:
  is: character magic books male bearded hatted hero gray movies
  brings: wizard, staff, rings, hobbit, frodo, pass, balrog, tolkien, white, pipe, fireworks, middle-earth
  own: Came back in a new color | Blocked a bridge
Darth Vader:
  is: character villain scifi space black mask caped male movies
  brings: star wars, father, lightsaber, breathing, force, luke, anakin, empire, sith, helmet, death star, dark side
  own: A heavy breather | Has family news for you
Yoda:
  is: character scifi space green small ears powers clever movies
  brings: jedi, force, star wars, master, backwards, swamp, baby, wise, luke, 900, try, grogu
  own: Talk like this, he does | There is no try
Sherlock Holmes:
  is: character crime clever britain books male hatted mystery movies
  brings: detective, watson, baker street, pipe, elementary, deduce, moriarty, magnifying, violin, deerstalker, doyle, clue
  own: Lives at 221B | Knows your job from your sleeve
James Bond:
  is: character britain male hero sneaky books exciting movies
  brings: 007, spy, martini, shaken, aston martin, mi6, tuxedo, q, license, agent, gadgets, craig
  own: Says his last name first | Fussy about his martini
Indiana Jones:
  is: character hero hatted male exciting roams america movies
  brings: whip, fedora, archaeologist, boulder, snakes, ark, temple, ford, grail, treasure, professor, raiders
  own: Why did it have to be snakes? | Outran a boulder
Robin Hood:
  is: character hero forest green medieval britain male crime movies
  brings: archer, sherwood, steal, rich, poor, sheriff, nottingham, merry men, bow, marian, outlaw, tights
  own: Into redistributing wealth | His men are merry
Peter Pan:
  is: character flies green young disney male tale books movies
  brings: neverland, tinker bell, hook, wendy, lost boys, grow up, shadow, pixie, crocodile, tights, window, star
  own: Refuses to grow up | Lost his shadow
Tarzan:
  is: character jungle male swings strong disney books hero movies
  brings: vine, jane, apes, yell, loincloth, gorilla, chest, raised, cheeta, king, lord, phil collins
  own: Known for his yell | Raised by apes
Cinderella:
  is: character tale disney female royal magic beautiful kids movies
  brings: glass slipper, midnight, pumpkin, stepsisters, ball, godmother, prince, mice, carriage, stepmother, rags, shoe
  own: Had to be home by twelve | Left a shoe behind
Snow White:
  is: character tale disney female royal beautiful kids movies
  brings: seven, dwarfs, apple, mirror, poison, queen, fairest, kiss, huntsman, coffin, cottage, prince
  own: Should have skipped the fruit | Had seven housemates
Sleeping Beauty:
  is: character tale disney female royal magic kids movies
  brings: aurora, spindle, curse, maleficent, kiss, hundred years, prick, thorns, fairies, prince, nap, wheel
  own: Took a very long nap | Pricked her finger
Rapunzel:
  is: character tale disney female hair royal kids movies
  brings: tower, tangled, let down, braid, frying pan, lanterns, gothel, flynn, climb, blonde, chameleon, long
  own: Her visitors had to climb | Never had a trim
Elsa:
  is: character disney female icy royal singing powers cartoon movies
  brings: frozen, let it go, anna, olaf, snow, queen, braid, arendelle, gloves, castle, sister, blue
  own: The cold never bothered her | Parents are sick of her song
Little Red Riding Hood:
  is: character tale female young forest caped movies books
  brings: wolf, grandma, basket, big eyes, woodcutter, cloak, path, teeth, cottage, goodies, grimm, disguise
  own: What big eyes you have | Bad at recognizing her grandma
Pinocchio:
  is: character tale disney wood male young italy kids movies
  brings: nose, lie, puppet, geppetto, jiminy, real boy, whale, strings, donkey, cricket, fairy, grow
  own: A terrible liar | Wants to be real
Aladdin:
  is: character disney tale male magic desert hero cartoon movies
  brings: lamp, genie, carpet, jasmine, wishes, jafar, abu, street rat, agrabah, cave, prince ali, thief
  own: Took his date on a rug | A diamond in the rough
Mickey Mouse:
  is: character disney cartoon ears male kids famous america movies
  brings: minnie, gloves, pluto, clubhouse, steamboat, walt, red shorts, goofy, mascot, squeaky, rodent, donald
  own: Three circles and you know him | Always wears white gloves
Donald Duck:
  is: character disney cartoon male kids funny white movies
  brings: sailor, temper, daisy, quack, nephews, scrooge, pants, voice, huey, mickey, beak, tantrum
  own: Shirt but no pants | Hard to understand when angry
Winnie the Pooh:
  is: character disney cartoon yellow books cute kids forest movies
  brings: honey, piglet, tigger, eeyore, bear, christopher robin, hundred acre, red shirt, bother, pot, stuck, milne
  own: Oh, bother | Got stuck in a doorway
Garfield:
  is: character cartoon orange comics funny male striped fur movies
  brings: lasagna, monday, cat, odie, jon, lazy, fat, nap, sarcastic, strip, tabby, diet
  own: Hates Mondays | Loves one Italian dish
SpongeBob:
  is: character cartoon yellow underwater tv funny kids holes movies
  brings: pineapple, patrick, squidward, krabby patty, bikini bottom, squarepants, gary, fry cook, nickelodeon, jellyfish, laugh, krusty
  own: Lives in a fruit | Can't pass his driving test
Homer Simpson:
  is: character cartoon yellow tv funny male america famous movies
  brings: doh, donut, springfield, marge, bart, duff, nuclear, bald, couch, moe, beer, flanders
  own: Works at a nuclear plant | Has about two hairs
Bugs Bunny:
  is: character cartoon ears gray funny clever male kids movies
  brings: carrot, looney, elmer, rabbit, daffy, warner, space jam, hole, wabbit, albuquerque, disguise, doc
  own: What's up? | Always outwits the hunter
Scooby-Doo:
  is: character cartoon mystery brown funny tv kids four-legs movies
  brings: shaggy, snacks, van, velma, dog, meddling, ghost, unmask, ruh-roh, great dane, gang, coward
  own: Will do it for a snack | The ghost is always a man in a mask
Shrek:
  is: character green cartoon funny male big ears movies
  brings: ogre, swamp, donkey, fiona, onion, layers, farquaad, all star, dreamworks, puss, scottish, far away
  own: Has layers | Get out of his swamp
Grinch:
  is: character green christmas villain books fur male cartoon movies
  brings: steal, whoville, seuss, heart, max, cindy lou, mean, presents, mountain, grumpy, carrey, sizes
  own: His heart grew three sizes | Stole a holiday
Minions:
  is: character yellow cartoon funny small many kids cute movies
  brings: banana, gru, despicable, goggles, overalls, kevin, bob, gibberish, henchmen, stuart, memes, pill
  own: Obsessed with bananas | They speak gibberish
Pikachu:
  is: character yellow cartoon japan cute small kids tail movies
  brings: pokemon, ash, thunderbolt, electric, cheeks, pika, mouse, ball, detective, shock, raichu, surprised
  own: Won't stay in his ball | Has shocking cheeks
Mario:
  is: character japan hatted jumps red male hero movies
  brings: nintendo, plumber, luigi, mushroom, peach, bowser, kart, pipe, coins, mustache, overalls, wahoo
  own: His princess is in another castle | Never seen fixing a pipe
Sonic:
  is: character blue fast japan cartoon hero male movies
  brings: hedgehog, sega, rings, tails, eggman, knuckles, speed, red shoes, loop, emeralds, chili dog, boom
  own: Drops his rings when hit | Gotta go fast
Hello Kitty:
  is: character japan cute white pink kids cartoon brand
  brings: sanrio, bow, cat, kawaii, merchandise, whiskers, lunchbox, girl, apples, stationery, red, mouth
  own: She has no mouth | Officially not a cat
Godzilla:
  is: character japan huge scary tail strong scifi movies
  brings: monster, tokyo, lizard, atomic, breath, kaiju, stomp, roar, kong, nuclear, mothra, city
  own: Hard on Tokyo | Has atomic breath
King Kong:
  is: character huge fur strong climbs jungle scary black movies
  brings: gorilla, ape, empire state, planes, skull island, blonde, chest, new york, godzilla, beast, roar, giant
  own: Swatted planes from a rooftop | Fell for a blonde
Frankenstein:
  is: character halloween scary books lab green tall death movies
  brings: monster, bolts, lightning, alive, stitches, shelley, doctor, igor, bride, parts, creature, villagers
  own: Actually the doctor's name | It's alive!
Willy Wonka:
  is: character chocolate hatted books purple rich male kids movies
  brings: factory, golden ticket, oompa loompa, charlie, candy, dahl, elevator, river, gobstopper, cane, wilder, imagination
  own: His tour lost four children | Hid five tickets
magic wand:
  is: stick long handheld wood tale mythical movies lightweight
  brings: wave, spell, wizard, fairy, abracadabra, ollivander, flick, sparks, star, tap, swish, cast
  own: Swish and flick | It chooses its owner
potion:
  is: magic liquid bottle tale mythical drink mystery
  brings: brew, cauldron, witch, love, elixir, vial, bubbling, poison, health, snape, ingredients, antidote
  own: There's a love kind | Brewed with eye of newt
poison:
  is: death dangerous crime bottle unwanted sneaky
  brings: toxic, skull, antidote, arsenic, apple, venom, cyanide, ivy, rat, taster, vial, drink
  own: Kings had tasters for it | It may have an antidote
crystal ball:
  is: magic round glass mystery clear shiny
  brings: future, fortune, gaze, psychic, predict, cloudy, orb, seer, vision, stand, mist, see
  own: It's always a bit cloudy | Shows what's coming
flying carpet:
  is: magic fabric ride flat tale mythical disney sky
  brings: aladdin, rug, tassels, arabian, persian, whole new world, soar, woven, hover, genie, jasmine, nights
  own: No seat belts | Travel by home furnishing
time machine:
  is: scifi mythical movies vehicle lab exciting
  brings: past, future, delorean, tardis, paradox, travel, wells, dial, grandfather, flux, history, back
  own: Don't meet your grandfather | One was a DeLorean
treasure:
  is: pirates valuable golden mystery shiny tale wanted
  brings: chest, map, x, buried, gold, hunt, island, jewels, coins, loot, sunken, dig
  own: X marks it | One man's trash
sword:
  is: weapon sharp metal long medieval handle cuts combat
  brings: blade, knight, excalibur, duel, sheath, stone, katana, swing, hilt, pen, samurai, swallow
  own: One was stuck in a stone | A pen is mightier
lightsaber:
  is: weapon light scifi hums movies long mythical
  brings: jedi, star wars, laser, sith, red, blue, duel, force, kyber, vader, blade, luke
  own: Its color shows your side | You can't hold one without making the noise
shield:
  is: protects medieval metal combat carry military
  brings: block, knight, captain america, sword, crest, defend, round, armor, wall, spartan, arm, deflect
  own: Captain America throws his | Carried on one arm
armor:
  is: protects medieval metal wear heavy combat shiny
  brings: knight, suit, plate, chainmail, helmet, clank, shining, visor, chink, dent, breastplate, rust
  own: It clanks | Every set has a chink
bow and arrow:
  is: weapon strings wood pointy ancient curved skill medieval
  brings: archer, quiver, target, shoot, cupid, robin hood, katniss, aim, draw, feather, hunt, legolas
  own: Cupid's equipment | Pull back and let go
cannon:
  is: weapon loud heavy explodes metal pirates military tube
  brings: ball, fuse, fire, gunpowder, ship, fort, barrel, loose, human, salute, broadside, confetti
  own: A loose one is trouble | Circuses shoot people from it
bomb:
  is: weapon explodes dangerous loud military scary
  brings: fuse, tick, defuse, wire, atomic, squad, timer, blast, dynamite, bath, photo, shelter
  own: Red wire or blue? | Experts defuse it
gun:
  is: weapon loud metal dangerous crime handheld military
  brings: bullet, trigger, pistol, shoot, holster, rifle, reload, bang, revolver, barrel, aim, glue
  own: It has a trigger | A smoking one is proof
handcuffs:
  is: crime metal pair hands court fastens
  brings: arrest, police, wrists, key, click, chain, houdini, restrain, cuffs, suspect, fuzzy, lock
  own: Bracelets nobody wants | Houdini slipped out of them
throne:
  is: royal sit golden luxury medieval symbol big tale
  brings: king, queen, heir, seat, crown, palace, reign, velvet, toilet, room, iron, game
  own: There was a game of them | A ruler sits on it
coffin:
  is: death wood boxy opens underground sad
  brings: casket, bury, funeral, vampire, nail, lid, pallbearers, grave, dracula, lined, six feet, dance
  own: The last thing you'll need | A vampire's bed
haunted house:
  is: scary halloween building dark mystery fair movies night
  brings: ghosts, creak, cobwebs, mansion, spooky, jump scare, abandoned, attic, scream, actors, spirits, dare
  own: People pay to scream there | Suspiciously cheap to buy
scarecrow:
  is: farm hatted outdoors autumn countryside scary
  brings: straw, crows, field, oz, brain, pole, birds, stuffed, rags, corn, batman, patch
  own: Outstanding in his field | One wanted a brain
heaven:
  is: church death sky happy abstract wanted
  brings: paradise, angels, clouds, pearly gates, afterlife, god, stairway, harp, eternal, seventh, peter, bliss
  own: It has pearly gates | There's a stairway to it
hell:
  is: church death fire hot abstract scary unwanted
  brings: devil, satan, flames, damned, sinners, underworld, inferno, highway, brimstone, demons, freeze, dante
  own: Paved with good intentions | It might freeze over
Christmas:
  is: holiday winter church kids happy social red celebrate tradition
  brings: santa, tree, presents, carols, december, stocking, reindeer, lights, turkey, eve, mistletoe, jesus
  own: Its songs start too early | You bring a tree indoors
Halloween:
  is: holiday autumn scary kids night orange party mask celebrate tradition
  brings: trick or treat, pumpkin, costume, candy, october, ghost, witch, spooky, lantern, skeleton, doorbell, haunted
  own: Kids demand candy from strangers | You dress as someone else
Easter:
  is: holiday spring church chocolate kids colorful celebrate tradition
  brings: eggs, bunny, hunt, basket, sunday, lent, resurrection, jesus, pastel, chick, lamb, island
  own: Its date keeps moving | There's a hunt
Thanksgiving:
  is: holiday autumn america social happy celebrate tradition
  brings: turkey, pilgrims, stuffing, pie, november, thursday, grateful, parade, cranberry, football, family, feast
  own: Always a Thursday | Wear stretchy pants
New Year's Eve:
  is: holiday night party winter time loud social celebrate tradition
  brings: countdown, midnight, fireworks, champagne, resolution, kiss, ball drop, auld, december, times square, toast, confetti
  own: Everyone counts backwards | Promises are made, then broken
Lunar New Year:
  is: asia red winter luck social celebrate tradition
  brings: chinese, dragon, envelope, zodiac, dumplings, firecrackers, lantern, lion dance, spring festival, reunion, animal, oranges
  own: Each one has an animal | Cash comes in envelopes
Valentine's Day:
  is: holiday romantic red pink chocolate divisive celebrate tradition
  brings: february, roses, hearts, cupid, card, date, love, single, dinner, fourteenth, admirer, couples
  own: Rough if you're single | Florists' best day
April Fools' Day:
  is: holiday funny sneaky fun annoying kids tradition embarrassing
  brings: prank, joke, trick, hoax, first, gotcha, fake, gullible, noon, whoopee, believe, headline
  own: Trust nothing you read | Gotcha!
Fourth of July:
  is: holiday america summer loud cookout outdoors celebrate tradition
  brings: independence, fireworks, flag, barbecue, 1776, parade, stars, stripes, freedom, hot dogs, patriotic, sparklers
  own: Dogs hate it | A breakup with Britain
St. Patrick's Day:
  is: holiday green party luck social celebrate tradition
  brings: irish, shamrock, leprechaun, guinness, march, parade, pinch, beer, clover, chicago, dublin, saint
  own: Wear the color or get pinched | A river gets dyed
Christmas tree:
  is: decor green lounge winter tall light tradition pointy
  brings: ornaments, star, tinsel, pine, needles, presents, lights, fir, baubles, angel, artificial, stand
  own: Cats bring it down | On the curb by January
fireworks:
  is: explodes loud sky night colorful celebrate light dangerous
  brings: rocket, sparkler, bang, display, july, new year, fuse, ooh, finale, gunpowder, dogs, burst
  own: Ooh, aah | Your video of them is never watched
confetti:
  is: paper tiny colorful celebrate throw messy party many
  brings: shower, cannon, wedding, sprinkle, bits, sweep, parade, popper, flutter, new year, champion, floor
  own: Seconds of joy, hours of sweeping | It rains on champions
piñata:
  is: party mexico hit colorful kids hangs paper stick
  brings: candy, blindfold, bat, donkey, smash, swing, birthday, burst, papier-mache, rope, scramble, sweets
  own: Beaten until it gives | You go at it blindfolded
present:
  is: christmas party opens happy celebrate polite
  brings: gift, wrap, bow, ribbon, birthday, surprise, unwrap, receipt, tag, give, thought, shake
  own: It's the thought that counts | You shake it to guess
parade:
  is: street crowded loud celebrate event colorful
  brings: floats, marching, band, balloons, macy's, wave, route, pride, rain, procession, baton, confetti
  own: Don't rain on it | It has floats
lantern:
  is: light hangs handle night camp retro carry
  brings: paper, oil, candle, festival, sky, glow, jack, green, flame, kerosene, red, swing
  own: Some float off into the night | A green one is a superhero
goblin:
  is: mythical green small villain sneaky tale ears movies
  brings: gold, gringotts, cave, ugly, greedy, orc, hob, spider-man, mischief, horde, labyrinth, mode
  own: Runs a wizard bank | Small, ugly and greedy
centaur:
  is: mythical hooves ancient tail four-legs books
  brings: half, horse, man, archer, sagittarius, greek, chiron, torso, gallop, bow, myth, narnia
  own: How would it wear pants? | Half rider, half ride
Pegasus:
  is: mythical wings flies white hooves ancient beautiful ride
  brings: horse, greek, hercules, winged, constellation, myth, feathers, steed, olympus, soar, medusa, stallion
  own: A steed that needs no road | Hercules rode it in a cartoon
cyclops:
  is: mythical huge eyes ancient scary strong villain
  brings: one eye, odysseus, giant, greek, cave, nobody, x-men, sheep, polyphemus, blind, forehead, myth
  own: Blinking and winking are the same | Tricked by Nobody
kraken:
  is: mythical sea huge many-legs scary underwater pirates movies
  brings: tentacles, squid, ship, monster, deep, octopus, sailors, rum, norse, sink, beast, release
  own: Release it! | Hugs ships to pieces
sphinx:
  is: mythical ancient desert stone africa mystery four-legs tourists
  brings: riddle, egypt, nose, lion, giza, pyramid, head, cat, paws, guard, oedipus, hairless
  own: Lost its nose | Asks riddles
Poseidon:
  is: mythical sea ancient male powers bearded water leader
  brings: trident, greek, god, neptune, ocean, waves, percy jackson, zeus, storm, earthquake, horses, atlantis
  own: Carries a big fork | Rules the waves
Hercules:
  is: mythical strong ancient male hero disney powers movies
  brings: twelve, labors, greek, zeus, hydra, demigod, muscles, lion, hades, zero, olympus, myth
  own: Had twelve chores | From zero to hero
Atlantis:
  is: mythical underwater ancient place mystery sea movies
  brings: lost, city, sunken, plato, aquaman, island, ruins, civilization, legend, resort, ocean, empire
  own: Still lost | It sank
King Arthur:
  is: mythical britain male hero leader books movies combat
  brings: excalibur, round table, camelot, merlin, sword, stone, guinevere, lancelot, grail, knights, avalon, lady
  own: Got the job by pulling a sword | His table had no head
Dracula:
  is: character blood night caped teeth male villain books movies
  brings: vampire, count, transylvania, castle, coffin, bat, stoker, fangs, van helsing, garlic, hotel, stake
  own: A count with a drinking problem | From Transylvania
Captain Hook:
  is: character pirates villain hatted disney male ship books movies
  brings: peter pan, crocodile, hand, smee, neverland, clock, tick, mustache, jolly roger, plank, codfish, red coat
  own: Terrified of ticking | Careful when he scratches
Captain America:
  is: character hero comics strong male military blue mask movies
  brings: shield, steve rogers, avengers, serum, frozen, marvel, star, bucky, soldier, stripes, hydra, language
  own: Slept seventy years | Can do this all day
Wolverine:
  is: character hero comics claws male powers strong movies
  brings: x-men, logan, adamantium, jackman, heal, mutant, sideburns, marvel, deadpool, bub, yellow, canada
  own: Never needs a steak knife | Heals in seconds
Deadpool:
  is: character comics red mask funny male powers combat movies
  brings: reynolds, fourth wall, katanas, merc, marvel, chimichanga, wade, heal, sarcastic, wolverine, swear, antihero
  own: Knows he's in a film | Won't stop talking
Voldemort:
  is: character villain magic male books scary britain powers movies
  brings: nose, horcrux, harry, dark lord, snake, riddle, named, wand, death eaters, bald, slytherin, avada
  own: Must not be named | Has no nose
Gollum:
  is: character books sneaky male scary villain gross movies
  brings: precious, ring, smeagol, hobbit, fish, cave, riddles, mordor, serkis, hiss, frodo, tricksy
  own: Argues with himself | Lost his precious
Mary Poppins:
  is: character magic britain female disney singing flies hatted movies
  brings: nanny, umbrella, spoonful, chimney, bag, supercalifragilistic, bert, andrews, banks, kite, perfect, sugar
  own: Arrives by umbrella | Her bag has no bottom
Alice:
  is: character books disney female young tale movies
  brings: wonderland, rabbit hole, mad hatter, cheshire, tea party, queen, shrink, drink me, carroll, looking glass, curious, cards
  own: Followed a late rabbit | Drinks anything with a label
Goldilocks:
  is: character tale female young hair forest kids books
  brings: bears, porridge, just right, blonde, trespass, cottage, zone, hot, cold, three, chair, bed
  own: A picky intruder | Likes things just right
Humpty Dumpty:
  is: character kids fragile falls male books
  brings: egg, wall, fall, king's men, horses, rhyme, crack, pieces, together, nursery, sat, shell
  own: Couldn't be repaired | Nobody said he was an egg
Big Bad Wolf:
  is: character tale villain teeth fur male forest kids movies
  brings: huff, puff, pigs, red riding hood, grandma, blow, house, disguise, straw, chimney, afraid, nightgown
  own: Huffs and puffs | Dressed up as a granny
Rudolph:
  is: character christmas red flies hooves kids movies
  brings: reindeer, nose, sleigh, santa, fog, glow, games, song, shiny, guide, antlers, misfit
  own: Bullied until he was useful | Good in fog
Olaf:
  is: character disney white icy funny cartoon melts kids movies
  brings: snowman, frozen, warm hugs, carrot, summer, elsa, anna, sven, twigs, flurry, nose, gad
  own: Likes warm hugs | Dreams of summer, unwisely
Nemo:
  is: character disney orange underwater cartoon young striped kids movies
  brings: clownfish, dory, marlin, fin, sydney, dentist, tank, reef, pixar, captain, lost, finding
  own: His dad crossed an ocean | Has a lucky fin
Buzz Lightyear:
  is: character disney space toy male cartoon hero kids movies
  brings: infinity, woody, toy story, ranger, wings, laser, andy, zurg, helmet, star command, spanish, beyond
  own: Falls with style | Didn't know what he was
Dumbo:
  is: character disney ears flies gray cartoon circus young movies
  brings: elephant, feather, trunk, clown, ride, baby, soar, timothy, mother, crows, big, pink
  own: Needed a magic feather | Teased for what made him fly
Snoopy:
  is: character cartoon comics white ears cute kids funny movies
  brings: peanuts, beagle, charlie brown, doghouse, woodstock, red baron, typewriter, dance, joe cool, dog, schulz, roof
  own: Sleeps on his roof | His best friend is a bird
Popeye:
  is: character cartoon strong ship male retro hatted comics movies
  brings: spinach, sailor, olive oyl, pipe, forearms, anchor, bluto, can, tattoo, squint, yam, chicken
  own: Gets his power from a can | Huge forearms
Tom and Jerry:
  is: character cartoon funny tv kids retro combat movies
  brings: cat, mouse, chase, trap, cheese, spike, slapstick, frying pan, hole, rivals, hanna, mallet
  own: An endless chase | They hardly ever speak
Kermit:
  is: character green tv funny male kids america movies
  brings: frog, muppet, piggy, rainbow, banjo, puppet, henson, tea, sesame, swamp, felt, flail
  own: Says his color isn't easy | Pursued by a pig
Cookie Monster:
  is: character blue tv fur kids funny male messy movies
  brings: sesame street, nom, crumbs, googly, muppet, me want, elmo, c, puppet, chocolate chip, gobble, hungry
  own: Most of it misses his mouth | Me have bad grammar
Smurfs:
  is: character blue cartoon small hatted many kids forest movies
  brings: papa, gargamel, mushroom, village, smurfette, white hat, belgian, la la, azrael, brainy, apples, tiny
  own: Live in mushrooms | One word does for everything
Peppa Pig:
  is: character pink cartoon britain kids tv female young
  brings: muddy, puddles, george, daddy, snort, oink, boots, toddler, accent, suzy, mummy, dinosaur
  own: Loves muddy puddles | Gives toddlers an accent
Terminator:
  is: character scifi metal strong male villain scary combat movies
  brings: arnold, robot, skynet, cyborg, sarah connor, sunglasses, hasta, future, red eye, leather, machine, back
  own: He'll be back | Arrives with no clothes
Scrooge:
  is: character christmas rich male books britain money movies
  brings: humbug, dickens, miser, ghosts, carol, tiny tim, ebenezer, marley, stingy, mcduck, cratchit, nightcap
  own: Had three visitors in one night | Bah!
Romeo:
  is: character romantic male italy books movies
  brings: juliet, balcony, shakespeare, montague, poison, verona, lover, tragedy, wherefore, feud, alfa, star-crossed
  own: Should have waited five minutes | Lurked under a balcony
curse:
  is: magic unwanted scary tale mystery abstract
  brings: hex, spell, witch, jinx, mummy, break, swear, doom, evil, voodoo, lift, pharaoh
  own: True love's kiss may break it | A witch might put one on you
cauldron:
  is: magic black round container halloween metal hot tale
  brings: witch, bubble, brew, potion, stir, pot, toil, leaky, iron, fire, newt, boil
  own: Double, double | A witch's cookware
tombstone:
  is: death stone gray halloween heavy sad
  brings: grave, rip, epitaph, headstone, cemetery, dates, carved, marble, moss, name, flowers, marker
  own: Has two dates on it | You never read your own
Mother's Day:
  is: holiday spring women celebrate tradition happy
  brings: mom, flowers, card, brunch, breakfast in bed, may, call, sunday, thank, macaroni, bouquet, love
  own: Don't forget to call | Burnt toast in bed
Black Friday:
  is: holiday money crowded autumn america stressful
  brings: sale, deals, shopping, thanksgiving, stampede, discount, tv, line, cyber monday, doorbuster, november, bargain
  own: People fight over TVs | Right after giving thanks
Hanukkah:
  is: holiday church winter tradition celebrate social
  brings: menorah, eight, candles, dreidel, latkes, jewish, oil, gelt, nights, miracle, donuts, festival
  own: Lasts eight nights | The oil lasted
Diwali:
  is: holiday church asia tradition celebrate colorful
  brings: lamps, india, hindu, diya, fireworks, rangoli, sweets, lakshmi, festival, candles, family, rama
  own: Rows of little oil lamps | India's brightest night
Ramadan:
  is: holiday church tradition social period abstract
  brings: fasting, muslim, iftar, sunset, eid, dates, month, moon, prayer, dawn, mosque, suhoor
  own: Not even water | Dinner waits for sunset
Oktoberfest:
  is: holiday autumn europe celebrate crowded adults tradition loud
  brings: beer, munich, german, lederhosen, stein, pretzel, tent, bavaria, sausage, oompah, dirndl, prost
  own: Mostly held in September | Leather shorts are normal
stocking:
  is: christmas hangs red fabric container tradition kids decor
  brings: fireplace, santa, coal, sock, mantel, orange, gifts, fill, name, nylon, candy, stuffer
  own: Hung by the chimney | Too big for any foot
wreath:
  is: christmas ring green decor hangs tradition round
  brings: door, holly, bow, evergreen, funeral, laurel, pine, berries, advent, ribbon, circle, lay
  own: Goes on the front door | Also laid at memorials
