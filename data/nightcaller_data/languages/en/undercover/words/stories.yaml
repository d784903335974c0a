vampire:
  is: mythical blood night teeth halloween scary caped death movies
  brings: dracula, fangs, garlic, coffin, bat, stake, twilight, bite, sunlight, transylvania, immortal, neck
  says: mythical=Luckily they aren't real | blood=Things get bloody around them | night=They come out at night | teeth=You'd notice the teeth | halloween=A classic Halloween costume | scary=I wouldn't want to meet one | caped=Often wears a cape | death=Not exactly alive | movies=Lots of movies have them
  own: Never shows up in mirrors | Has to be invited in | Can't stand garlic | The Twilight ones sparkle
zombie:
  is: mythical death scary slow halloween gross movies dangerous
  brings: brains, undead, apocalypse, bite, horde, groan, rotting, shuffle, outbreak, grave, plants, walking
  says: mythical=Luckily they aren't real | death=Not exactly alive | scary=I wouldn't want to meet one | slow=They don't move fast | halloween=A classic Halloween costume | gross=They look disgusting | movies=Lots of movies have them | dangerous=Don't let one get close
  own: Hungry for brains | It shuffles and groans | People plan for their apocalypse | They dance in Thriller
mummy:
  is: mythical death ancient scary halloween slow africa movies
  brings: bandages, egypt, tomb, pharaoh, curse, wrapped, sarcophagus, pyramid, tut, toilet paper, embalm, museum
  says: mythical=Only walks around in stories | death=Not exactly alive | ancient=Goes back thousands of years | scary=I wouldn't want to meet one | slow=They don't move fast | halloween=A classic Halloween costume | africa=You'd find them in Africa | movies=Lots of movies have them
  own: All wrapped up | Comes with a curse | Toilet paper makes the costume | Its organs are kept in jars
werewolf:
  is: mythical night changes fur scary teeth halloween claws movies
  brings: full moon, howl, silver, bullet, transform, bite, lycan, jacob, pack, curse, lupin, village
  says: mythical=Luckily they aren't real | night=They come out at night | changes=They don't always look the same | fur=They're very hairy | scary=I wouldn't want to meet one | teeth=You'd notice the teeth | halloween=A classic Halloween costume | claws=They have nasty claws | movies=Lots of movies have them
  own: Has a monthly problem | Silver is its weakness | Keeps an eye on the moon | Team Jacob knows all about it
ghost:
  is: mythical death scary white halloween night floats mystery movies
  brings: boo, haunt, sheet, spirit, casper, transparent, busters, chains, seance, phantom, walls, ouija
  says: mythical=Some people swear they're real | death=Not exactly alive | scary=I wouldn't want to meet one | white=Usually drawn in white | halloween=A classic Halloween costume | night=They come out at night | floats=They hover above the ground | mystery=Nobody can explain them | movies=Lots of movies have them
  own: Walks through walls | It haunts old houses | A bedsheet makes the costume | Casper is a friendly one
skeleton:
  is: bones death halloween white scary movies
  brings: skull, ribs, rattle, spooky, key, x-ray, jack, anatomy, crew, dance, calcium, closet
  says: bones=It's very bony | death=Not exactly alive | halloween=A classic Halloween decoration | white=It's mostly white | scary=It can give you a fright | movies=It turns up in spooky movies
  own: Some keep one in the closet | There's one inside you | One hangs in the biology classroom | It shows up on X-rays
witch:
  is: mythical magic female halloween hatted flies tale scary movies
  brings: broom, cauldron, spell, cat, cackle, wart, potion, salem, coven, wicked, hex, oz
  says: mythical=The stuff of legend | magic=She can do magic | female=It's a she | halloween=A classic Halloween costume | hatted=You'd know her by the hat | flies=She can fly | tale=She's in lots of fairy tales | scary=She frightens little kids | movies=Lots of movies have one
  own: Commutes by broom | One melted | Salem put them on trial | Cackles and keeps a black cat
fairy:
  is: mythical magic wings tiny flies kids cute movies
  brings: dust, tinker bell, wand, godmother, pixie, tooth, sparkle, wish, sprite, garden, glitter, lights
  says: mythical=Sadly they aren't real | magic=They can do magic | wings=They have wings | tiny=They're really tiny | flies=They can fly | kids=Little kids believe in them | cute=They're sweet and pretty | movies=They're in lots of movies
  own: Clap if you believe | Leaves sparkly dust | Tinker Bell is one | Cinderella's godmother was one
wizard:
  is: mythical magic male bearded hatted powers clever caped movies
  brings: wand, spell, gandalf, merlin, staff, robe, dumbledore, oz, hogwarts, sorcerer, tower, potion
  says: mythical=The stuff of legend | magic=He can do magic | male=It's usually a man | bearded=I picture a long beard | hatted=You'd know him by the hat | powers=He has special powers | clever=He's very wise | caped=He wears flowing robes | movies=Lots of movies have one
  own: Never late, he says | You shall not pass | Merlin was one | The one in Oz was a fraud
genie:
  is: mythical magic powers blue disney tale movies
  brings: lamp, three wishes, aladdin, rub, bottle, grant, smoke, robin williams, master, free, wish, carpet
  says: mythical=Sadly they aren't real | magic=He can do magic | powers=He has amazing powers | blue=I picture him blue | disney=Disney has a famous one | tale=He comes from old tales | movies=He's been in the movies
  own: The limit is three | Lives in a cramped space | Appears after a little rub | Word your request carefully
dragon:
  is: mythical fire flies wings huge tale scary medieval movies
  brings: breathe, scales, hoard, knight, smaug, egg, chinese, toothless, thrones, slay, lair, gold
  says: mythical=The stuff of legend | fire=Expect flames around it | flies=It can fly | wings=It has big wings | huge=It's absolutely enormous | tale=It's in lots of fairy tales | scary=I wouldn't want to meet one | medieval=It belongs with knights and castles | movies=Lots of movies have one
  own: Sleeps on a pile of gold | Terrible breath | Wales has one on its flag | Daenerys raised three
dinosaur:
  is: ancient huge bones kids scary lays tail movies
  brings: t-rex, fossil, extinct, jurassic, asteroid, raptor, roar, prehistoric, museum, triceratops, arms, reptile
  says: ancient=It was around long before us | huge=Some were absolutely enormous | bones=We know it from its bones | kids=Little kids are obsessed with them | scary=I wouldn't want to meet one | lays=It hatched from an egg | tail=It had a long tail | movies=Lots of movies have them
  own: A rock ended its reign | One had tiny arms | Barney is a purple one | Birds are its living relatives
unicorn:
  is: mythical magic white hooves kids beautiful tale four-legs movies
  brings: horn, rainbow, horse, sparkle, rare, scotland, glitter, mane, startup, pony, pure, narwhal
  says: mythical=Sadly they aren't real | magic=It's a magical thing | white=It's usually white | hooves=It has hooves | kids=Little kids are obsessed with them | beautiful=It's lovely to look at | tale=It turns up in fairy tales | four-legs=It has four legs | movies=It's been in the movies
  own: Scotland's national animal | It has a single horn | Usually comes with rainbows and glitter | Also a billion-dollar startup
mermaid:
  is: mythical sea female tail swims singing tale beautiful movies
  brings: ariel, fish, scales, shell, siren, sailors, fin, starbucks, legs, lagoon, hair, rock
  says: mythical=The stuff of legend | sea=She lives in the ocean | female=It's a she | tail=She has a tail | swims=She's a great swimmer | singing=She has a lovely voice | tale=She turns up in fairy tales | beautiful=She's famously pretty | movies=She's been in the movies
  own: Has no use for shoes | She has a fish's tail | Wears seashells as a top | Copenhagen has a statue of one
phoenix:
  is: mythical fire flies wings magic symbol red ancient movies
  brings: ashes, reborn, rise, bird, flames, fawkes, arizona, immortal, feather, tears, order, rebirth
  says: mythical=The stuff of legend | fire=Expect flames around it | flies=It can fly | wings=It has big wings | magic=It's a magical thing | symbol=It stands for hope | red=It's usually red and gold | ancient=It comes from ancient myths | movies=It's been in the movies
  own: It always makes a comeback | It rises from its own ashes | Dumbledore kept one | An Arizona city shares its name
elf:
  is: mythical ears magic christmas tale movies
  brings: santa, workshop, legolas, shelf, pointed, helper, toys, dobby, buddy, archer, north pole, rivendell
  says: mythical=They only exist in stories | ears=You'd notice the ears | magic=They're a bit magical | christmas=You see them around Christmas | tale=They turn up in fairy tales | movies=Lots of movies have them
  own: Makes toys or shoots arrows | One sits on a shelf | Will Ferrell played a very tall one | Legolas is one
dwarf:
  is: mythical bearded tale digs disney movies
  brings: seven, snow white, mine, axe, gimli, grumpy, short, heigh-ho, gold, planet, dopey, mountain
  says: mythical=A staple of fantasy worlds | bearded=I picture a long beard | tale=They turn up in fairy tales | digs=They do a lot of digging | disney=Disney has famous ones | movies=Lots of movies have them
  own: Seven shared a cottage | Whistles while working | Gimli is one | Pluto is this kind of planet
giant:
  is: mythical huge tall tale strong scary heavy movies
  brings: beanstalk, jack, fee-fi-fo, goliath, bfg, stomp, hagrid, clouds, ogre, footsteps, gentle, club
  says: mythical=The stuff of legend | huge=They're absolutely enormous | tall=They tower over you | tale=They're in lots of fairy tales | strong=They're incredibly strong | scary=I wouldn't want to meet one | heavy=The ground shakes under them | movies=They've been in the movies
  own: Lives up a beanstalk | Beaten with a sling | Says fee-fi-fo-fum | Roald Dahl wrote a friendly one
troll:
  is: mythical tale scary gross villain annoying strong movies
  brings: bridge, goats, cave, ugly, norway, toll, club, internet, comments, feed, hair, stone
  says: mythical=The stuff of legend | tale=They turn up in fairy tales | scary=I wouldn't want to meet one | gross=They're ugly and smelly | villain=They're up to no good | annoying=They love winding people up | strong=They're incredibly strong | movies=They've been in the movies
  own: Don't feed it | Lives under a bridge | Lurks in the comments section | The doll version has wild hair
leprechaun:
  is: mythical green luck hatted bearded magic small sneaky
  brings: irish, pot of gold, rainbow, patrick, shamrock, charms, trick, buckle, ginger, cobbler, coins, catch
  says: mythical=The stuff of legend | green=He's dressed in green | luck=Meeting him is lucky | hatted=You'd know him by the hat | bearded=He usually has a beard | magic=He's a bit magical | small=He's a little guy | sneaky=He's full of tricks
  own: Keeps his savings under a rainbow | After his lucky charms | Has an Irish accent | Popular on March seventeenth
angel:
  is: mythical wings church white flies sky beautiful movies
  brings: halo, heaven, harp, guardian, gabriel, cloud, cherub, tree top, snow, fallen, holy, shoulder
  says: mythical=Some people swear they're real | wings=They have big wings | church=They're in the Bible | white=Usually dressed in white | flies=They can fly | sky=They come from up above | beautiful=They're lovely to look at | movies=They've been in the movies
  own: You can make one in snow | Sits on one shoulder | Comes with a halo | You might have a guardian one
devil:
  is: mythical horns red villain church tail scary movies
  brings: satan, hell, pitchfork, soul, lucifer, advocate, demon, tempt, prada, 666, details, deal
  says: mythical=Some people swear he's real | horns=He has horns | red=He's usually drawn red | villain=He's as bad as they come | church=He's in the Bible | tail=He has a tail | scary=I wouldn't want to meet him | movies=He's in lots of movies
  own: He's in the details | Has his own advocate | He'll make a deal for your soul | He wears Prada
alien:
  is: mythical space scifi green mystery scary movies
  brings: ufo, abduct, martian, et, area 51, extraterrestrial, probe, roswell, invasion, saucer, antennae, leader
  says: mythical=Some people swear they're real | space=They come from outer space | scifi=A staple of science fiction | green=They're often drawn green | mystery=We know nothing about them | scary=I wouldn't want to meet one | movies=Lots of movies have them
  own: Take me to your leader | Blamed for crop circles | One wanted to phone home | Supposedly kept at Area 51
UFO:
  is: mythical space scifi flies round mystery sky movies
  brings: saucer, alien, roswell, beam, sighting, blurry, abduction, area 51, hover, unidentified, cow, conspiracy
  says: mythical=Some people swear they're real | space=It might come from outer space | scifi=A staple of science fiction | flies=It can fly | round=It's usually drawn round | mystery=Nobody can explain it | sky=Look up to spot one | movies=Lots of movies have one
  own: Always photographed badly | It beams up cows | Usually just a weather balloon | One supposedly crashed at Roswell
Bigfoot:
  is: mythical fur forest mystery big america sneaky tall movies
  brings: sasquatch, footprint, blurry, ape, sighting, hoax, cryptid, northwest, hairy, hunters, photo, woods
  says: mythical=Some people swear he's real | fur=He's very hairy | forest=He lives in the woods | mystery=Nobody knows the truth about him | big=He's larger than any man | america=He's an American legend | sneaky=He's good at staying hidden | tall=He'd tower over you | movies=He's been in the movies
  own: World hide-and-seek champion | Always out of focus | Also goes by Sasquatch | Named for his shoe size
yeti:
  is: mythical fur white mountain mystery big cold asia movies
  brings: abominable, snowman, himalayas, footprints, nepal, cooler, cryptid, ape, tibet, sherpa, everest, cave
  says: mythical=Some people swear it's real | fur=It's very hairy | white=It's usually drawn white | mountain=It lives in the mountains | mystery=Nobody knows the truth about it | big=It's bigger than any man | cold=It doesn't mind the cold | asia=It's a legend from Asia | movies=It's been in the movies
  own: Called abominable | Leaves tracks in the snow | Sherpas tell stories about it | A cooler brand borrowed its name
Loch Ness Monster:
  is: mythical pond britain mystery swims tourists long famous movies
  brings: nessie, scotland, lake, neck, humps, hoax, sighting, sonar, photo, plesiosaur, cryptid, highlands
  says: mythical=Some people swear it's real | pond=It lives in fresh water | britain=You'd look for it in Britain | mystery=Nobody knows the truth about it | swims=It's a good swimmer | tourists=Tourists come hoping to see it | long=It's supposed to be very long | famous=The whole world has heard of it | movies=It's been in the movies
  own: Scotland's shyest resident | Just a neck in a grainy photo | Sonar searches keep finding nothing | Drawn as humps in the water
monster:
  is: mythical scary teeth tale night big halloween claws movies
  brings: under bed, closet, beast, creature, cookie, inc, roar, energy, frankenstein, ugly, truck, mash
  says: mythical=Luckily they aren't real | scary=I wouldn't want to meet one | teeth=It usually has sharp teeth | tale=It's in lots of old stories | night=It comes out at night | big=It's usually bigger than you | halloween=You see them around Halloween | claws=It has nasty claws | movies=Lots of movies have one
  own: Parents check under the bed for it | One loves cookies | An energy drink shares its name | Mike and Sulley are two
superhero:
  is: mythical powers hero comics caped mask strong kids movies
  brings: marvel, cape, secret identity, villain, save, avengers, origin, costume, sidekick, fly, spandex, city
  says: mythical=Sadly they aren't real | powers=They have special powers | hero=They're the good guys | comics=They started out in comics | caped=Often wears a cape | mask=They often hide their face | strong=They're incredibly strong | kids=Kids dress up as them | movies=Lots of movies have them
  own: Has a secret identity | Underwear on the outside | Needs an origin story | Marvel has hundreds
Grim Reaper:
  is: mythical death black caped scary bones halloween movies
  brings: scythe, hood, soul, skeleton, robe, knock, time is up, collect, afterlife, sims, hourglass, cloak
  says: mythical=The stuff of legend | death=He turns up around death | black=He's dressed in black | caped=He wears a long cloak | scary=I wouldn't want to meet him | bones=He's very bony | halloween=A classic Halloween costume | movies=He's been in the movies
  own: Carries a farm tool | Visits everyone once | Comes when your time is up | You never see under his hood
Cupid:
  is: mythical romantic wings flies ancient symbol powers
  brings: arrow, bow, valentine, love, cherub, heart, matchmaker, diaper, eros, shoot, roman, aim
  says: mythical=He comes from myth | romantic=He's all about love | wings=He has wings | flies=He can fly | ancient=The Romans knew him | symbol=He's a well-known symbol | powers=He has special powers
  own: An armed baby | Busy in February | Aims for the heart | A matchmaker plays him
tooth fairy:
  is: mythical kids night money wings magic
  brings: pillow, coin, baby teeth, lost, dollar, parents, wobbly, collect, gap, exchange, visit, sleep
  says: mythical=Sadly she isn't real | kids=Little kids believe in her | night=She comes at night | money=She deals in cash | wings=She has wings | magic=She's a bit magical
  own: Pays for body parts | Checks under the pillow | Her rates vary from house to house | Visits after the wobbling stops
Santa Claus:
  is: mythical christmas bearded red kids male hatted night movies
  brings: sleigh, reindeer, chimney, presents, ho ho, north pole, elves, list, naughty, cookies, sack, belly
  says: mythical=Grown-ups don't believe in him | christmas=You see him around Christmas | bearded=He has a big beard | red=He's dressed in red | kids=Kids adore him | male=It's a man | hatted=You'd know him by the hat | night=He comes at night | movies=He's in lots of movies
  own: Checks his list twice | Works one night a year | Skips the door for the chimney | You sit on his lap at malls
Easter Bunny:
  is: mythical spring kids ears jumps fur cute chocolate
  brings: eggs, basket, hide, hunt, rabbit, hop, pastel, candy, sunday, mall, carrot, deliver
  says: mythical=Grown-ups don't believe in him | spring=He comes in spring | kids=Kids adore him | ears=You'd notice the ears | jumps=He hops around | fur=He's soft and furry | cute=He's pretty adorable | chocolate=He brings chocolate
  own: A mammal that delivers eggs | Hides things in the yard | Carries a basket | Works one Sunday a year
Zeus:
  is: mythical ancient male powers bearded leader europe sky movies
  brings: greek, god, lightning, olympus, thunderbolt, hera, hercules, king, swan, myth, jupiter, affairs
  says: mythical=He comes from myth | ancient=He goes back thousands of years | male=It's a he | powers=He has amazing powers | bearded=He has a big beard | leader=He's the one in charge | europe=His stories come from Europe | sky=He lives up in the clouds | movies=He's been in the movies
  own: Throws bolts when cross | Father of half of Olympus | The Romans called him Jupiter | Hera's very unfaithful husband
Medusa:
  is: mythical ancient female scary hair stone eyes villain movies
  brings: snakes, gorgon, gaze, perseus, mirror, greek, head, petrify, myth, versace, shield, curse
  says: mythical=She comes from myth | ancient=She goes back thousands of years | female=It's a she | scary=I wouldn't want to meet her | hair=You'd notice her hair | stone=Stone is part of her story | eyes=She has quite a stare | villain=She's cast as the baddie | movies=She's been in the movies
  own: Don't make eye contact | Her hair hisses | Beaten with a mirrored shield | She's on the Versace logo
pirate:
  is: person ship villain hatted sea bearded crime movies
  brings: parrot, eye patch, treasure, plank, arr, hook, rum, peg leg, jack sparrow, skull, flag, download
  says: person=It's a rough sort of person | ship=They get around by boat | villain=They're up to no good | hatted=You'd know them by the hat | sea=They spend ages at sea | bearded=I picture a big beard | crime=They break the law | movies=Lots of movies have them
  own: Favorite letter is R | Makes you walk the plank | Eye patch and a wooden leg | Flies a skull and crossbones
ninja:
  is: person japan sneaky black mask combat fast night movies
  brings: stealth, throwing star, assassin, shadow, katana, silent, smoke, naruto, warrior, shuriken, blender, turtles
  says: person=It's a highly trained person | japan=They come from Japan | sneaky=You won't hear them coming | black=They dress in black | mask=They hide their face | combat=They know how to fight | fast=They're really quick | night=They work at night | movies=Lots of movies have them
  own: If you saw one, they failed | Throws stars | Four turtles became them | Vanishes in a puff of smoke
samurai:
  is: person japan combat tradition hatted skill movies
  brings: katana, sword, honor, armor, bushido, shogun, warrior, ronin, topknot, seven, last, master
  says: person=It's a highly trained person | japan=They come from Japan | combat=They know how to fight | tradition=They follow old customs | hatted=They wear an impressive helmet | movies=Lots of movies have them
  own: Lives by a code of honor | Carries two swords | Tom Cruise met the last one | Served a shogun
knight:
  is: person combat hero tale hatted male movies
  brings: armor, sword, horse, joust, shining, round table, sir, shield, chess, lance, quest, chivalry
  says: person=It's a brave sort of person | combat=He knows how to fight | hero=He's usually the good guy | tale=He's in lots of old stories | hatted=He wears a helmet | male=It's usually a man | movies=Lots of movies have one
  own: Clanks when he walks | Moves in an L | You call him Sir | Good at jousting
Viking:
  is: person ship combat bearded hatted europe strong roams movies
  brings: norse, raid, longship, axe, horns, valhalla, odin, scandinavia, thor, pillage, mead, ragnar
  says: person=It's a rough sort of person | ship=They got around by boat | combat=They loved a fight | bearded=I picture a big beard | hatted=I picture them in a helmet | europe=They came from Europe | strong=They were big and tough | roams=They traveled far and wide | movies=They've been in the movies
  own: Didn't really wear the horns | Hopes for Valhalla | Reached America before Columbus | Minnesota's football team picked them
gladiator:
  is: person ancient italy combat strong dangerous male movies
  brings: arena, colosseum, rome, sword, lions, thumbs, sandals, crowe, spartacus, slave, emperor, shield
  says: person=It's a brave sort of person | ancient=He lived in ancient times | italy=You'd have seen him in Italy | combat=He fought for a living | strong=He was big and tough | dangerous=He risked his life | male=It's usually a man | movies=He's been in the movies
  own: Are you not entertained? | A thumb decides his fate | Worked at the Colosseum | Strappy sandals are named after him
caveman:
  is: person ancient male bearded fire movies
  brings: club, cave, flintstones, mammoth, neanderthal, grunt, wheel, paintings, fur, prehistoric, paleo, hunter
  says: person=It's a rough sort of person | ancient=He lived thousands of years ago | male=It's a he | bearded=I picture a big beard | fire=Fire mattered a lot to him | movies=He's been in the movies
  own: Invented the wheel | Drew on his walls | Carries a club and grunts | Fred Flintstone is one
fortune teller:
  is: person magic mystery fair talking service
  brings: crystal ball, palm, tarot, future, psychic, predict, stranger, tent, reading, medium, destiny, tea leaves
  says: person=It's an unusual sort of person | magic=They claim a magical gift | mystery=They act very mysterious | fair=You might see one at a fair | talking=They talk for a living | service=They see paying customers
  own: Sees a tall dark stranger | Reads your palm | Lays out tarot cards | Should have seen it coming
Superman:
  is: character hero powers flies caped comics male strong movies
  brings: clark kent, kryptonite, krypton, lois, steel, glasses, phone booth, metropolis, s, dc, laser, luthor
  says: character=He's a famous character | hero=He's one of the good guys | powers=He has special powers | flies=He can fly | caped=He wears a cape | comics=He started out in comics | male=It's a he | strong=He's incredibly strong | movies=He's in lots of movies
  own: Glasses are his whole disguise | A green rock weakens him | Mistaken for a bird or a plane | Changes in a phone booth
Batman:
  is: character hero caped comics male black night rich mask movies
  brings: gotham, bruce wayne, joker, robin, cave, alfred, signal, dark knight, mobile, orphan, belt, dc
  says: character=He's a famous character | hero=He's one of the good guys | caped=He wears a cape | comics=He started out in comics | male=It's a he | black=He's dressed in black | night=He works at night | rich=He's loaded | mask=He hides his face | movies=He's in lots of movies
  own: His power is money | Summoned by a spotlight | His butler knows everything | Looks after Gotham
Spider-Man:
  is: character hero powers comics mask climbs swings red male movies
  brings: peter parker, web, marvel, bite, uncle ben, new york, sense, mj, responsibility, wall, tingle, venom
  says: character=He's a famous character | hero=He's one of the good guys | powers=He has special powers | comics=He started out in comics | mask=He hides his face | climbs=He's a great climber | swings=He swings around a lot | red=He wears a lot of red | male=It's a he | movies=He's in lots of movies
  own: It started with a bite | With great power | Had an upside-down kiss | Three of him point at each other
Iron Man:
  is: character hero comics metal flies rich clever red male movies
  brings: tony stark, suit, avengers, jarvis, reactor, marvel, downey, genius, armor, snap, pepper, 3000
  says: character=He's a famous character | hero=He's one of the good guys | comics=He started out in comics | metal=He wears a lot of metal | flies=He can fly | rich=He's loaded | clever=He's a genius | red=He wears a lot of red | male=It's a he | movies=He's in lots of movies
  own: Built it in a cave | Has a glowing chest | Chats with Jarvis | We love him three thousand
Hulk:
  is: character green strong comics huge changes powers male movies
  brings: smash, angry, banner, gamma, avengers, marvel, pants, rage, purple, rip, incredible, hogan
  says: character=He's a famous character | green=He's green all over | strong=He's incredibly strong | comics=He started out in comics | huge=He's absolutely enormous | changes=He doesn't always look the same | powers=He has special powers | male=It's a he | movies=He's in lots of movies
  own: You wouldn't like him angry | Goes through a lot of shirts | His favorite word is smash | Gamma rays did this to him
Thor:
  is: character hero powers comics strong caped male bearded movies
  brings: hammer, thunder, asgard, loki, odin, mjolnir, norse, avengers, god, worthy, hemsworth, lightning
  says: character=He's a famous character | hero=He's one of the good guys | powers=He has special powers | comics=He's in the comics | strong=He's incredibly strong | caped=He wears a cape | male=It's a he | bearded=He usually has a beard | movies=He's in lots of movies
  own: Only he can lift it | Thursday is his | His brother keeps betraying him | Brings the thunder
Wonder Woman:
  is: character hero powers comics strong combat movies beautiful
  brings: lasso, amazon, diana, bracelets, tiara, invisible jet, dc, truth, gadot, warrior, shield, justice
  says: character=She's a famous character | hero=She's one of the good guys | powers=She has special powers | comics=She started out in comics | strong=She's incredibly strong | combat=She knows how to fight | movies=She has her own movies | beautiful=She's famously good-looking
  own: Her rope gets the truth | Flies an invisible jet | Her bracelets stop bullets | Grew up among the Amazons
Joker:
  is: character villain comics male scary crime purple funny movies
  brings: batman, clown, laugh, gotham, smile, card, ledger, makeup, harley, serious, chaos, green hair
  says: character=He's a famous character | villain=He's one of the bad guys | comics=He started out in comics | male=It's a he | scary=He's seriously creepy | crime=He breaks the law | purple=He wears a lot of purple | funny=He finds everything hilarious | movies=He's in lots of movies
  own: Why so serious? | He has a painted grin | Also found in a deck of cards | Harley Quinn fell for him
Harry Potter:
  is: character magic books britain male hero school young movies
  brings: hogwarts, wand, scar, glasses, voldemort, quidditch, hermione, wizard, owl, gryffindor, rowling, muggle
  says: character=He's a famous character | magic=He can do magic | books=He started out in books | britain=He's very British | male=It's a he | hero=He's one of the good guys | school=We follow him through school | young=He's just a kid | movies=He's in lots of movies
  own: Grew up under the stairs | The boy who lived | Round glasses and a scar | Has his mother's eyes
Gandalf:
  is: character magic books male bearded hatted hero gray movies
  brings: wizard, staff, rings, hobbit, frodo, pass, balrog, tolkien, white, pipe, fireworks, middle-earth
  says: character=He's a famous character | magic=He can do magic | books=He started out in books | male=It's a he | bearded=He has a long beard | hatted=You'd know him by the hat | hero=He's one of the good guys | gray=He wears a lot of gray | movies=He's in several movies
  own: Came back in a new color | Blocked a bridge | Brings fireworks to the Shire | Has eagles on call
Darth Vader:
  is: character villain scifi space black mask caped male movies
  brings: star wars, father, lightsaber, breathing, force, luke, anakin, empire, sith, helmet, death star, dark side
  says: character=He's a famous character | villain=He's one of the bad guys | scifi=He's a sci-fi icon | space=His story is set in space | black=He's dressed in black | mask=He hides his face | caped=He wears a cape | male=It's a he | movies=He's in several movies
  own: A heavy breather | Has family news for you | Chokes people from across the room | Used to be called Anakin
Yoda:
  is: character scifi space green small ears powers clever movies
  brings: jedi, force, star wars, master, backwards, swamp, baby, wise, luke, 900, try, grogu
  says: character=He's a famous character | scifi=He's a sci-fi icon | space=His story is set in space | green=He's green all over | small=He's a little guy | ears=You'd notice the ears | powers=He has special powers | clever=He's very wise | movies=He's in several movies
  own: Talk like this, he does | There is no try | Nine hundred years old | Trained Luke in a swamp
Sherlock Holmes:
  is: character crime clever britain books male hatted mystery movies
  brings: detective, watson, baker street, pipe, elementary, deduce, moriarty, magnifying, violin, deerstalker, doyle, clue
  says: character=He's a famous character | crime=Crime keeps him busy | clever=He's a genius | britain=He's very British | books=He started out in books | male=It's a he | hatted=You'd know him by the hat | mystery=His stories keep you guessing | movies=He's in lots of movies
  own: Lives at 221B | Knows your job from your sleeve | Finds it all elementary | Smokes a pipe and plays violin
James Bond:
  is: character britain male hero sneaky books exciting movies
  brings: 007, spy, martini, shaken, aston martin, mi6, tuxedo, q, license, agent, gadgets, craig
  says: character=He's a famous character | britain=He's very British | male=It's a he | hero=He's one of the good guys | sneaky=He slips in unnoticed | books=He started out in books | exciting=His life is nonstop action | movies=He's in lots of movies
  own: Says his last name first | Fussy about his martini | Gets his gadgets from Q | Known by a three-digit number
Indiana Jones:
  is: character hero hatted male exciting roams america movies
  brings: whip, fedora, archaeologist, boulder, snakes, ark, temple, ford, grail, treasure, professor, raiders
  says: character=He's a famous character | hero=He's one of the good guys | hatted=You'd know him by the hat | male=It's a he | exciting=His life is nonstop action | roams=He travels all over the world | america=He's very American | movies=He's in several movies
  own: Why did it have to be snakes? | Outran a boulder | Handy with a whip | Thinks it belongs in a museum
Robin Hood:
  is: character hero forest green medieval britain male crime movies
  brings: archer, sherwood, steal, rich, poor, sheriff, nottingham, merry men, bow, marian, outlaw, tights
  says: character=He's a famous character | hero=He's one of the good guys | forest=He lives in the woods | green=He's dressed in green | medieval=He's from the Middle Ages | britain=He's very British | male=It's a he | crime=He breaks the law | movies=He's in lots of movies
  own: Into redistributing wealth | His men are merry | Sweet on Maid Marian | Disney made him a fox
Peter Pan:
  is: character flies green young disney male tale books movies
  brings: neverland, tinker bell, hook, wendy, lost boys, grow up, shadow, pixie, crocodile, tights, window, star
  says: character=He's a famous character | flies=He can fly | green=He's dressed in green | young=He's just a kid | disney=Disney made a film of him | male=It's a he | tale=He's from a bedtime story | books=You can read about him | movies=He's in several movies
  own: Refuses to grow up | Lost his shadow | Leads the Lost Boys | Came through Wendy's window
Tarzan:
  is: character jungle male swings strong disney books hero movies
  brings: vine, jane, apes, yell, loincloth, gorilla, chest, raised, cheeta, king, lord, phil collins
  says: character=He's a famous character | jungle=He lives in the jungle | male=It's a he | swings=He swings around a lot | strong=He's all muscle | disney=Disney made a film of him | books=He started out in books | hero=He's one of the good guys | movies=He's in lots of movies
  own: Known for his yell | Raised by apes | Wears only a loincloth | Fell for Jane
Cinderella:
  is: character tale disney female royal magic beautiful kids movies
  brings: glass slipper, midnight, pumpkin, stepsisters, ball, godmother, prince, mice, carriage, stepmother, rags, shoe
  says: character=She's a famous character | tale=She's from a fairy tale | disney=Disney made a film of her | female=It's a she | royal=She ends up royal | magic=There's magic in her story | beautiful=She's famously pretty | kids=Kids know her story by heart | movies=She's in several movies
  own: Had to be home by twelve | Left a shoe behind | Her ride was a vegetable | Did all her stepsisters' chores
Snow White:
  is: character tale disney female royal beautiful kids movies
  brings: seven, dwarfs, apple, mirror, poison, queen, fairest, kiss, huntsman, coffin, cottage, prince
  says: character=She's a famous character | tale=She's from a fairy tale | disney=Disney made a film of her | female=It's a she | royal=She's a royal | beautiful=She's famously pretty | kids=Kids know her story by heart | movies=She's in several movies
  own: Should have skipped the fruit | Had seven housemates | A mirror got her in trouble | Ended up in a glass coffin
Sleeping Beauty:
  is: character tale disney female royal magic kids movies
  brings: aurora, spindle, curse, maleficent, kiss, hundred years, prick, thorns, fairies, prince, nap, wheel
  says: character=She's a famous character | tale=She's from a fairy tale | disney=Disney made a film of her | female=It's a she | royal=She's a royal | magic=There's magic in her story | kids=Kids know her story by heart | movies=She's been in the movies
  own: Took a very long nap | Pricked her finger | Maleficent had a grudge against her | Her real name is Aurora
Rapunzel:
  is: character tale disney female hair royal kids movies
  brings: tower, tangled, let down, braid, frying pan, lanterns, gothel, flynn, climb, blonde, chameleon, long
  says: character=She's a famous character | tale=She's from a fairy tale | disney=Disney made a film of her | female=It's a she | hair=You'd notice her hair | royal=She ends up royal | kids=Kids know her story by heart | movies=She's been in the movies
  own: Her visitors had to climb | Never had a trim | Grew up in a tower | Handy with a frying pan
Elsa:
  is: character disney female icy royal singing powers cartoon movies
  brings: frozen, let it go, anna, olaf, snow, queen, braid, arendelle, gloves, castle, sister, blue
  says: character=She's a famous character | disney=She's from a Disney film | female=It's a she | icy=There's lots of ice around her | royal=She's a royal | singing=She bursts into song | powers=She has special powers | cartoon=She's an animated character | movies=She's in more than one movie
  own: The cold never bothered her | Parents are sick of her song | Wouldn't come out to build a snowman | Has a long blond braid
Little Red Riding Hood:
  is: character tale female young forest caped movies books
  brings: wolf, grandma, basket, big eyes, woodcutter, cloak, path, teeth, cottage, goodies, grimm, disguise
  says: character=She's a famous character | tale=She's from a fairy tale | female=It's a she | young=She's just a kid | forest=Her story happens in the woods | caped=She wears a cloak | movies=She's been in the movies | books=She's in lots of picture books
  own: What big eyes you have | Bad at recognizing her grandma | Carries a basket of goodies | Should have stayed on the path
Pinocchio:
  is: character tale disney wood male young italy kids movies
  brings: nose, lie, puppet, geppetto, jiminy, real boy, whale, strings, donkey, cricket, fairy, grow
  says: character=He's a famous character | tale=He's from a bedtime story | disney=Disney made a film of him | wood=He's made of wood | male=It's a he | young=He's just a kid | italy=He comes from Italy | kids=Kids know his story by heart | movies=He's in several movies
  own: A terrible liar | Wants to be real | His conscience is a cricket | His nose gives him away
Aladdin:
  is: character disney tale male magic desert hero cartoon movies
  brings: lamp, genie, carpet, jasmine, wishes, jafar, abu, street rat, agrabah, cave, prince ali, thief
  says: character=He's a famous character | disney=Disney made a film of him | tale=He comes from old tales | male=It's a he | magic=There's magic in his story | desert=I picture him surrounded by sand | hero=He's one of the good guys | cartoon=I know the animated version | movies=He's in several movies
  own: Took his date on a rug | A diamond in the rough | Found a very useful lamp | Pretended to be Prince Ali
Mickey Mouse:
  is: character disney cartoon ears male kids famous america movies
  brings: minnie, gloves, pluto, clubhouse, steamboat, walt, red shorts, goofy, mascot, squeaky, rodent, donald
  says: character=He's a famous character | disney=He belongs to Disney | cartoon=He's from the cartoons | ears=You'd notice the ears | male=It's a he | kids=Kids adore him | famous=The whole world knows him | america=He's very American | movies=He's been in the movies
  own: Three circles and you know him | Always wears white gloves | Started out on a steamboat | His dog is Pluto
Donald Duck:
  is: character disney cartoon male kids funny white movies
  brings: sailor, temper, daisy, quack, nephews, scrooge, pants, voice, huey, mickey, beak, tantrum
  says: character=He's a famous character | disney=He belongs to Disney | cartoon=He's from the cartoons | male=It's a he | kids=Kids adore him | funny=He makes people laugh | white=He's mostly white | movies=He's been in the movies
  own: Shirt but no pants | Hard to understand when angry | Has three nephews | Dresses like a sailor
Winnie the Pooh:
  is: character disney cartoon yellow books cute kids forest movies
  brings: honey, piglet, tigger, eeyore, bear, christopher robin, hundred acre, red shirt, bother, pot, stuck, milne
  says: character=He's a famous character | disney=Disney made films of him | cartoon=He's in the cartoons | yellow=He's mostly yellow | books=He started out in books | cute=He's pretty adorable | kids=Little kids love him | forest=He lives in the woods | movies=He's in several movies
  own: Oh, bother | Got stuck in a doorway | Will do anything for honey | Best friends with Piglet
Garfield:
  is: character cartoon orange comics funny male striped fur movies
  brings: lasagna, monday, cat, odie, jon, lazy, fat, nap, sarcastic, strip, tabby, diet
  says: character=He's a famous character | cartoon=He's in the cartoons | orange=He's mostly orange | comics=He started out in comics | funny=He makes people laugh | male=It's a he | striped=He has stripes | fur=He's covered in fur | movies=He's in several movies
  own: Hates Mondays | Loves one Italian dish | Kicks Odie off the table | Shares a name with a president
SpongeBob:
  is: character cartoon yellow underwater tv funny kids holes movies
  brings: pineapple, patrick, squidward, krabby patty, bikini bottom, squarepants, gary, fry cook, nickelodeon, jellyfish, laugh, krusty
  says: character=He's a famous character | cartoon=He's from the cartoons | yellow=He's bright yellow | underwater=He lives underwater | tv=He has his own TV show | funny=He makes people laugh | kids=Kids adore him | holes=He's full of holes | movies=He's in several movies
  own: Lives in a fruit | Can't pass his driving test | Loves his job flipping patties | His neighbor plays clarinet
Homer Simpson:
  is: character cartoon yellow tv funny male america famous movies
  brings: doh, donut, springfield, marge, bart, duff, nuclear, bald, couch, moe, beer, flanders
  says: character=He's a famous character | cartoon=He's from the cartoons | yellow=He's bright yellow | tv=He's been on TV for decades | funny=He makes people laugh | male=It's a he | america=He's very American | famous=The whole world knows him | movies=He got a movie too
  own: Works at a nuclear plant | Has about two hairs | Drools over donuts | A regular at Moe's
Bugs Bunny:
  is: character cartoon ears gray funny clever male kids movies
  brings: carrot, looney, elmer, rabbit, daffy, warner, space jam, hole, wabbit, albuquerque, disguise, doc
  says: character=He's a famous character | cartoon=He's from the cartoons | ears=You'd notice the ears | gray=He's mostly gray | funny=He makes people laugh | clever=He's quick-witted | male=It's a he | kids=Kids adore him | movies=He's been in the movies
  own: What's up? | Always outwits the hunter | Played basketball with Michael Jordan | Always chomping a carrot
Scooby-Doo:
  is: character cartoon mystery brown funny tv kids four-legs movies
  brings: shaggy, snacks, van, velma, dog, meddling, ghost, unmask, ruh-roh, great dane, gang, coward
  says: character=He's a famous character | cartoon=He's from the cartoons | mystery=His stories keep you guessing | brown=He's mostly brown | funny=He makes people laugh | tv=He has his own TV show | kids=Kids adore him | four-legs=He has four legs | movies=He's in several movies
  own: Will do it for a snack | The ghost is always a man in a mask | Jumps into Shaggy's arms | Travels with those meddling kids
Shrek:
  is: character green cartoon funny male big ears movies
  brings: ogre, swamp, donkey, fiona, onion, layers, farquaad, all star, dreamworks, puss, scottish, far away
  says: character=He's a famous character | green=He's green all over | cartoon=He's an animated character | funny=He makes people laugh | male=It's a he | big=He's a big guy | ears=He has odd ears | movies=He's in several movies
  own: Has layers | Get out of his swamp | Married Princess Fiona | Has a Scottish accent
Grinch:
  is: character green christmas villain books fur male cartoon movies
  brings: steal, whoville, seuss, heart, max, cindy lou, mean, presents, mountain, grumpy, carrey, sizes
  says: character=He's a famous character | green=He's green all over | christmas=You see him around Christmas | villain=He's up to no good | books=He started out in a book | fur=He's very hairy | male=It's a he | cartoon=I know the animated version | movies=He's in several movies
  own: His heart grew three sizes | Stole a holiday | Lives above Whoville | Tied an antler to his dog
Minions:
  is: character yellow cartoon funny small many kids cute movies
  brings: banana, gru, despicable, goggles, overalls, kevin, bob, gibberish, henchmen, stuart, memes, pill
  says: character=They're famous characters | yellow=They're bright yellow | cartoon=They're animated characters | funny=They make people laugh | small=They're little guys | many=There are loads of them | kids=Kids adore them | cute=They're pretty adorable | movies=They're in several movies
  own: Obsessed with bananas | They speak gibberish | They wear goggles and overalls | They work for Gru
Pikachu:
  is: character yellow cartoon japan cute small kids tail movies
  brings: pokemon, ash, thunderbolt, electric, cheeks, pika, mouse, ball, detective, shock, raichu, surprised
  says: character=He's a famous character | yellow=He's bright yellow | cartoon=He's in the cartoons | japan=He comes from Japan | cute=He's pretty adorable | small=He's a little guy | kids=Kids adore him | tail=You'd notice the tail | movies=He's in several movies
  own: Won't stay in his ball | Has shocking cheeks | Only says his own name | Rides on Ash's shoulder
Mario:
  is: character japan hatted jumps red male hero movies
  brings: nintendo, plumber, luigi, mushroom, peach, bowser, kart, pipe, coins, mustache, overalls, wahoo
  says: character=He's a famous character | japan=He was created in Japan | hatted=You'd know him by the cap | jumps=He does a lot of jumping | red=He wears a lot of red | male=It's a he | hero=He's one of the good guys | movies=He got a movie too
  own: His princess is in another castle | Never seen fixing a pipe | Mushrooms make him bigger | His brother wears green
Sonic:
  is: character blue fast japan cartoon hero male movies
  brings: hedgehog, sega, rings, tails, eggman, knuckles, speed, red shoes, loop, emeralds, chili dog, boom
  says: character=He's a famous character | blue=He's mostly blue | fast=He's really quick | japan=He was created in Japan | cartoon=He's in the cartoons | hero=He's one of the good guys | male=He's a guy with attitude | movies=He's in several movies
  own: Drops his rings when hit | Gotta go fast | His sidekick has two tails | Sega's biggest star
Hello Kitty:
  is: character japan cute white pink kids cartoon brand
  brings: sanrio, bow, cat, kawaii, merchandise, whiskers, lunchbox, girl, apples, stationery, red, mouth
  says: character=She's a famous character | japan=She was created in Japan | cute=She's pretty adorable | white=She's mostly white | pink=Her stuff is often pink | kids=Little kids love her | cartoon=She's in the cartoons | brand=She's on endless merchandise
  own: She has no mouth | Officially not a cat | Wears a bow by one ear | As tall as five apples
Godzilla:
  is: character japan huge scary tail strong scifi movies
  brings: monster, tokyo, lizard, atomic, breath, kaiju, stomp, roar, kong, nuclear, mothra, city
  says: character=He's a famous character | japan=He comes from Japan | huge=He's absolutely enormous | scary=People run from him | tail=He has a long tail | strong=He's incredibly strong | scifi=He's a sci-fi icon | movies=He's in lots of movies
  own: Hard on Tokyo | Has atomic breath | Rises out of the ocean | Has fought a giant moth
King Kong:
  is: character huge fur strong climbs jungle scary black movies
  brings: gorilla, ape, empire state, planes, skull island, blonde, chest, new york, godzilla, beast, roar, giant
  says: character=He's a famous character | huge=He's absolutely enormous | fur=He's very hairy | strong=He's incredibly strong | climbs=He's a great climber | jungle=He comes from the jungle | scary=People run from him | black=He's mostly black | movies=He's in lots of movies
  own: Swatted planes from a rooftop | Fell for a blonde | Taken from Skull Island | Had a bad trip to New York
Frankenstein:
  is: character halloween scary books lab green tall death movies
  brings: monster, bolts, lightning, alive, stitches, shelley, doctor, igor, bride, parts, creature, villagers
  says: character=He's a famous character | halloween=A classic Halloween costume | scary=People run from him | books=He started out in a book | lab=His story starts with an experiment | green=He's usually drawn green | tall=He'd tower over you | death=Death is a big part of his story | movies=He's in lots of movies
  own: Actually the doctor's name | It's alive! | Has bolts in his neck | Mary Shelley dreamed him up
Willy Wonka:
  is: character chocolate hatted books purple rich male kids movies
  brings: factory, golden ticket, oompa loompa, charlie, candy, dahl, elevator, river, gobstopper, cane, wilder, imagination
  says: character=He's a famous character | chocolate=He loves chocolate | hatted=You'd know him by the hat | books=He started out in a book | purple=He wears a lot of purple | rich=He's loaded | male=It's a he | kids=Kids love his story | movies=He's in several movies
  own: His tour lost four children | Hid five tickets | Employs the Oompa Loompas | Has a glass elevator
magic wand:
  is: stick long handheld wood tale mythical movies lightweight
  brings: wave, spell, wizard, fairy, abracadabra, ollivander, flick, sparks, star, tap, swish, cast
  says: stick=It's basically a stick | long=It's long and thin | handheld=You hold it in one hand | wood=It's often made of wood | tale=It turns up in fairy tales | mythical=Sadly it only works in stories | movies=You see it in movies | lightweight=It weighs next to nothing
  own: Swish and flick | It chooses its owner | Wave it and problems vanish | Some have a star on the end
potion:
  is: magic liquid bottle tale mythical drink mystery
  brings: brew, cauldron, witch, love, elixir, vial, bubbling, poison, health, snape, ingredients, antidote
  says: magic=It has magical effects | liquid=It's a liquid | bottle=It comes in a little bottle | tale=It turns up in fairy tales | mythical=It only works in stories | drink=You drink it down | mystery=Who knows what's in it
  own: There's a love kind | Brewed with eye of newt | Restores your health in video games | Snape taught the class
poison:
  is: death dangerous crime bottle unwanted sneaky
  brings: toxic, skull, antidote, arsenic, apple, venom, cyanide, ivy, rat, taster, vial, drink
  says: dangerous=Handle it very carefully | crime=Murderers have used it | bottle=It comes in a little bottle | unwanted=You really don't want any | sneaky=You might not notice it
  own: Kings had tasters for it | It may have an antidote | Labeled with a skull | There's an ivy kind
crystal ball:
  is: magic round glass mystery clear shiny
  brings: future, fortune, gaze, psychic, predict, cloudy, orb, seer, vision, stand, mist, see
  says: magic=It's supposed to be magical | round=It's perfectly round | glass=It's made of glass | mystery=It's all very mysterious | clear=You can see through it | shiny=It catches the light
  own: It's always a bit cloudy | Shows what's coming | A psychic gazes into it | Would be handy for lottery numbers
flying carpet:
  is: magic fabric ride flat tale mythical disney sky
  brings: aladdin, rug, tassels, arabian, persian, whole new world, soar, woven, hover, genie, jasmine, nights
  says: magic=It runs on magic | fabric=It's made of fabric | ride=You can ride it | flat=It's completely flat | tale=It comes from old tales | mythical=Sadly it isn't real | disney=It's in a Disney film | sky=You'd see it up in the air
  own: No seat belts | Travel by home furnishing | Shows you a whole new world | Has tassels at the corners
time machine:
  is: scifi mythical movies vehicle lab exciting
  brings: past, future, delorean, tardis, paradox, travel, wells, dial, grandfather, flux, history, back
  says: scifi=A staple of science fiction | mythical=Sadly it isn't real | movies=Lots of movies have one | vehicle=It takes you places | lab=A scientist would build it | exciting=It would be quite an adventure
  own: Don't meet your grandfather | One was a DeLorean | Doctor Who's is a blue box | I'd use it to fix old mistakes
treasure:
  is: pirates valuable golden mystery shiny tale wanted
  brings: chest, map, x, buried, gold, hunt, island, jewels, coins, loot, sunken, dig
  says: pirates=Pirates love it | valuable=It's worth a fortune | golden=It's often gold | mystery=Nobody knows where it is | shiny=It glitters | tale=It's in lots of old stories | wanted=Everyone would love some
  own: X marks it | One man's trash | Usually buried in a chest | Divers search shipwrecks for it
sword:
  is: weapon sharp metal long medieval handle cuts combat
  brings: blade, knight, excalibur, duel, sheath, stone, katana, swing, hilt, pen, samurai, swallow
  says: weapon=It's a weapon | sharp=It's very sharp | metal=It's made of metal | long=It's long and thin | medieval=Knights used it | handle=You grip it at one end | cuts=It can slice things | combat=You fight with it
  own: One was stuck in a stone | A pen is mightier | Some are double-edged | Some performers swallow one
lightsaber:
  is: weapon light scifi hums movies long mythical
  brings: jedi, star wars, laser, sith, red, blue, duel, force, kyber, vader, blade, luke
  says: weapon=It's a weapon | light=It gives off a glow | scifi=It's a sci-fi icon | hums=It makes a humming sound | movies=You see it in movies | long=It's long and thin | mythical=Sadly it isn't real
  own: Its color shows your side | You can't hold one without making the noise | It has cost several people a hand | Every Jedi builds one
shield:
  is: protects medieval metal combat carry military
  brings: block, knight, captain america, sword, crest, defend, round, armor, wall, spartan, arm, deflect
  says: protects=It keeps you safe | medieval=Knights used it | metal=It's often metal | combat=You take it into a fight | carry=You carry it with you | military=Soldiers used it
  own: Captain America throws his | Carried on one arm | Often shows a coat of arms | Riot police have clear ones
armor:
  is: protects medieval metal wear heavy combat shiny
  brings: knight, suit, plate, chainmail, helmet, clank, shining, visor, chink, dent, breastplate, rust
  says: protects=It keeps you safe | medieval=Knights used it | metal=It's made of metal | wear=You put it on | heavy=It weighs a lot | combat=You take it into a fight | shiny=It gleams when polished
  own: It clanks | Every set has a chink | Stands empty in castle hallways | You'd need a squire to get dressed
bow and arrow:
  is: weapon strings wood pointy ancient curved skill medieval
  brings: archer, quiver, target, shoot, cupid, robin hood, katniss, aim, draw, feather, hunt, legolas
  says: weapon=It's a weapon | strings=It has a string | wood=It's often made of wood | pointy=Part of it is pointy | ancient=It goes back thousands of years | curved=Part of it is curved | skill=Takes lots of practice | medieval=It was big in the Middle Ages
  own: Cupid's equipment | Pull back and let go | Katniss never misses with it | Goes with a quiver
cannon:
  is: weapon loud heavy explodes metal pirates military tube
  brings: ball, fuse, fire, gunpowder, ship, fort, barrel, loose, human, salute, broadside, confetti
  says: weapon=It's a weapon | loud=It's deafening | heavy=It weighs a ton | explodes=It goes off with a bang | metal=It's made of metal | pirates=Pirates used it | military=Armies used it | tube=It's basically a big tube
  own: A loose one is trouble | Circuses shoot people from it | Fires iron balls | Old forts have a row of them
bomb:
  is: weapon explodes dangerous loud military scary
  brings: fuse, tick, defuse, wire, atomic, squad, timer, blast, dynamite, bath, photo, shelter
  says: weapon=It's a weapon | explodes=It goes off with a bang | dangerous=Stay well away from it | loud=It's deafening | military=Armies use it | scary=It makes people panic
  own: Red wire or blue? | Experts defuse it | Never say it at the airport | There's a fizzy kind for the bath
gun:
  is: weapon loud metal dangerous crime handheld military
  brings: bullet, trigger, pistol, shoot, holster, rifle, reload, bang, revolver, barrel, aim, glue
  says: weapon=It's a weapon | loud=It's deafening | metal=It's made of metal | dangerous=Handle it very carefully | crime=Criminals use it | handheld=You hold it in your hand | military=Soldiers carry it
  own: It has a trigger | A smoking one is proof | Lives in a holster | There's a glue kind
handcuffs:
  is: crime metal pair hands court fastens
  brings: arrest, police, wrists, key, click, chain, houdini, restrain, cuffs, suspect, fuzzy, lock
  says: crime=Criminals know them well | metal=They're made of metal | pair=They come as a pair | hands=They go around your wrists | court=The law uses them | fastens=They lock in place
  own: Bracelets nobody wants | Houdini slipped out of them | They come with an arrest | Don't lose the tiny key
throne:
  is: royal sit golden luxury medieval symbol big tale
  brings: king, queen, heir, seat, crown, palace, reign, velvet, toilet, room, iron, game
  says: royal=It's for royalty | sit=You sit on it | golden=It's often gold | luxury=It's very fancy | medieval=You'd find it in a castle | symbol=It stands for power | big=It's bigger than it needs to be | tale=It turns up in fairy tales
  own: There was a game of them | A ruler sits on it | Also a nickname for the toilet | An heir waits for it
coffin:
  is: death wood boxy opens underground sad
  brings: casket, bury, funeral, vampire, nail, lid, pallbearers, grave, dracula, lined, six feet, dance
  says: death=It turns up around death | wood=It's usually made of wood | boxy=It's basically a box | opens=It has a lid | underground=It ends up below ground | sad=It's a sad sight
  own: The last thing you'll need | A vampire's bed | Six people carry it | There's always a final nail in it
haunted house:
  is: scary halloween building dark mystery fair movies night
  brings: ghosts, creak, cobwebs, mansion, spooky, jump scare, abandoned, attic, scream, actors, spirits, dare
  says: scary=It gives you the creeps | halloween=It's popular around Halloween | building=It's a kind of building | dark=It's dark inside | mystery=Strange things happen there | fair=You might find one at a fair | movies=Lots of movies have one | night=It's worse at night
  own: People pay to scream there | Suspiciously cheap to buy | The doors creak open by themselves | The previous owners never quite left
scarecrow:
  is: farm hatted outdoors autumn countryside scary
  brings: straw, crows, field, oz, brain, pole, birds, stuffed, rags, corn, batman, patch
  says: farm=You'd see it on a farm | hatted=It usually wears a hat | outdoors=It's out in all weathers | autumn=You see it in the fall | countryside=You'd find it out in the country | scary=It can look creepy
  own: Outstanding in his field | One wanted a brain | Stuffed with straw | Birds end up sitting on it
heaven:
  is: church death sky happy abstract wanted
  brings: paradise, angels, clouds, pearly gates, afterlife, god, stairway, harp, eternal, seventh, peter, bliss
  says: church=You hear about it in church | death=It comes after death | sky=People point up at it | happy=Everyone's happy there | abstract=You won't find it on a map | wanted=People hope for it
  own: It has pearly gates | There's a stairway to it | All dogs go there | The seventh one is bliss
hell:
  is: church death fire hot abstract scary unwanted
  brings: devil, satan, flames, damned, sinners, underworld, inferno, highway, brimstone, demons, freeze, dante
  says: church=You hear about it in church | death=It comes after death | fire=It's full of flames | hot=It's very hot | abstract=You won't find it on a map | scary=It's a terrifying thought | unwanted=Nobody wants to end up there
  own: Paved with good intentions | It might freeze over | Dante gave it nine circles | AC/DC took the highway there
Christmas:
  is: holiday winter church kids happy social red celebrate tradition
  brings: santa, tree, presents, carols, december, stocking, reindeer, lights, turkey, eve, mistletoe, jesus
  says: holiday=It comes once a year | winter=It's in the winter | church=It has religious roots | kids=Kids can't wait for it | happy=It puts people in a good mood | social=Everyone gets together | red=You see lots of red | celebrate=It's a big celebration | tradition=Every family has its customs
  own: Its songs start too early | You bring a tree indoors | Mariah Carey's busy season | Ugly sweaters come out
Halloween:
  is: holiday autumn scary kids night orange party mask celebrate tradition
  brings: trick or treat, pumpkin, costume, candy, october, ghost, witch, spooky, lantern, skeleton, doorbell, haunted
  says: holiday=It comes once a year | autumn=It's in the fall | scary=It's meant to be spooky | kids=Kids can't wait for it | night=It gets going after dark | orange=You see lots of orange | party=People throw parties for it | mask=Lots of faces are covered | celebrate=People go all out for it | tradition=It has lots of old customs
  own: Kids demand candy from strangers | You dress as someone else | You carve a face for it | Fake cobwebs go up everywhere
Easter:
  is: holiday spring church chocolate kids colorful celebrate tradition
  brings: eggs, bunny, hunt, basket, sunday, lent, resurrection, jesus, pastel, chick, lamb, island
  says: holiday=It comes once a year | spring=It's in the spring | church=It has religious roots | chocolate=You eat lots of chocolate | kids=Kids can't wait for it | colorful=It's full of pretty colors | celebrate=Families celebrate it | tradition=It has lots of old customs
  own: Its date keeps moving | There's a hunt | It comes at the end of Lent | An island of stone heads shares its name
Thanksgiving:
  is: holiday autumn america social happy celebrate tradition
  brings: turkey, pilgrims, stuffing, pie, november, thursday, grateful, parade, cranberry, football, family, feast
  says: holiday=It comes once a year | autumn=It's in the fall | america=It's very American | social=Everyone gets together | happy=It's a warm, happy time | celebrate=Families celebrate it | tradition=Every family has its customs
  own: Always a Thursday | Wear stretchy pants | Cranberry sauce has its moment | The Pilgrims get the credit
New Year's Eve:
  is: holiday night party winter time loud social celebrate tradition
  brings: countdown, midnight, fireworks, champagne, resolution, kiss, ball drop, auld, december, times square, toast, confetti
  says: holiday=It's a fixed date on the calendar | night=It gets going after dark | party=People throw parties for it | winter=It's in the winter | time=Everyone watches the clock | loud=It gets really noisy | social=Everyone gets together | celebrate=It's a big celebration | tradition=It has its little rituals
  own: Everyone counts backwards | Promises are made, then broken | A ball drops in Times Square | You need someone to kiss at midnight
Lunar New Year:
  is: asia red winter luck social celebrate tradition
  brings: chinese, dragon, envelope, zodiac, dumplings, firecrackers, lantern, lion dance, spring festival, reunion, animal, oranges
  says: asia=It's huge in Asia | red=You see lots of red | winter=It's in the winter | luck=It's all about good luck | social=Everyone gets together | celebrate=It's a big celebration | tradition=It has lots of old customs
  own: Each one has an animal | Cash comes in envelopes | Lions dance in the street | Families fold dumplings for it
Valentine's Day:
  is: holiday romantic red pink chocolate divisive celebrate tradition
  brings: february, roses, hearts, cupid, card, date, love, single, dinner, fourteenth, admirer, couples
  says: holiday=It comes once a year | romantic=It's all about love | red=You see lots of red | pink=The shops turn pink | chocolate=People give chocolate | divisive=People love it or dread it | celebrate=Not everyone celebrates it | tradition=It has its little rituals
  own: Rough if you're single | Florists' best day | Every table for two is booked | You might hear from a secret admirer
April Fools' Day:
  is: holiday funny sneaky fun annoying kids tradition embarrassing
  brings: prank, joke, trick, hoax, first, gotcha, fake, gullible, noon, whoopee, believe, headline
  says: holiday=It comes once a year | funny=It's good for a laugh | sneaky=People get sneaky | fun=It's all in good fun | annoying=It gets old quickly | kids=Kids love it | tradition=It's an old custom | embarrassing=You might end up red-faced
  own: Trust nothing you read | Gotcha! | Brands announce fake products | Check the sugar isn't salt
Fourth of July:
  is: holiday america summer loud cookout outdoors celebrate tradition
  brings: independence, fireworks, flag, barbecue, 1776, parade, stars, stripes, freedom, hot dogs, patriotic, sparklers
  says: holiday=It comes once a year | america=It's very American | summer=It's in the summer | loud=It gets really noisy | cookout=People fire up the grill | outdoors=You spend it outside | celebrate=It's a big celebration | tradition=Every town has its customs
  own: Dogs hate it | A breakup with Britain | Stars and stripes on everything | It goes back to 1776
St. Patrick's Day:
  is: holiday green party luck social celebrate tradition
  brings: irish, shamrock, leprechaun, guinness, march, parade, pinch, beer, clover, chicago, dublin, saint
  says: holiday=It comes once a year | green=You see lots of green | party=People party hard | luck=Lucky symbols are everywhere | social=Everyone goes out together | celebrate=It's a big celebration | tradition=It has its little rituals
  own: Wear the color or get pinched | A river gets dyed | Suddenly everyone's Irish | Guinness sales go through the roof
Christmas tree:
  is: decor green lounge winter tall light tradition pointy
  brings: ornaments, star, tinsel, pine, needles, presents, lights, fir, baubles, angel, artificial, stand
  says: decor=It brightens the place up | green=It's usually green | lounge=It goes in the living room | winter=You see it in winter | tall=It can reach the ceiling | light=It twinkles at night | tradition=It's an old custom | pointy=It's pointy at the top
  own: Cats bring it down | On the curb by January | Drops needles on the carpet | Gifts pile up under it
fireworks:
  is: explodes loud sky night colorful celebrate light dangerous
  brings: rocket, sparkler, bang, display, july, new year, fuse, ooh, finale, gunpowder, dogs, burst
  says: explodes=They go off with a bang | loud=They're really noisy | sky=Look up to see them | night=They're best after dark | colorful=They come in bright colors | celebrate=They're for big celebrations | light=They glow brightly | dangerous=Handle them very carefully
  own: Ooh, aah | Your video of them is never watched | They end with a grand finale | Dogs hide under the bed
confetti:
  is: paper tiny colorful celebrate throw messy party many
  brings: shower, cannon, wedding, sprinkle, bits, sweep, parade, popper, flutter, new year, champion, floor
  says: paper=It's usually paper | tiny=The pieces are tiny | colorful=It comes in bright colors | celebrate=It's for celebrations | throw=You toss it around | messy=It makes a real mess | party=You see it at parties | many=There's always loads of it
  own: Seconds of joy, hours of sweeping | It rains on champions | Newlyweds find it in their hair | Sometimes shot from a cannon
piñata:
  is: party mexico hit colorful kids hangs paper stick
  brings: candy, blindfold, bat, donkey, smash, swing, birthday, burst, papier-mache, rope, scramble, sweets
  says: party=You see it at parties | mexico=It's big in Mexico | hit=You give it a whack | colorful=It comes in bright colors | kids=Kids love it | hangs=You hang it up | paper=It's mostly paper | stick=You need a stick for it
  own: Beaten until it gives | You go at it blindfolded | Candy rains out of it | Often shaped like a donkey
present:
  is: christmas party opens happy celebrate polite
  brings: gift, wrap, bow, ribbon, birthday, surprise, unwrap, receipt, tag, give, thought, shake
  says: christmas=You see lots at Christmas | party=You bring one to a party | opens=You get to open it | happy=It makes people smile | celebrate=It's for special occasions | polite=It shows you care
  own: It's the thought that counts | You shake it to guess | You pretend to love it | Take the price tag off first
parade:
  is: street crowded loud celebrate event colorful
  brings: floats, marching, band, balloons, macy's, wave, route, pride, rain, procession, baton, confetti
  says: street=It happens in the street | crowded=It draws big crowds | loud=It gets really noisy | celebrate=It's for big celebrations | event=It happens on a set day | colorful=It's full of bright colors
  own: Don't rain on it | It has floats | Marching bands go by | Macy's puts on a famous one
lantern:
  is: light hangs handle night camp retro carry
  brings: paper, oil, candle, festival, sky, glow, jack, green, flame, kerosene, red, swing
  says: light=It gives off a glow | hangs=You can hang it up | handle=It often has a handle | night=It's useful after dark | camp=You'd take it camping | retro=It's a bit old-fashioned | carry=You carry it with you
  own: Some float off into the night | A green one is a superhero | A carved pumpkin becomes one | Red paper ones line Chinatown
goblin:
  is: mythical green small villain sneaky tale ears movies
  brings: gold, gringotts, cave, ugly, greedy, orc, hob, spider-man, mischief, horde, labyrinth, mode
  says: mythical=Luckily they aren't real | green=They're often drawn green | small=They're little guys | villain=They're up to no good | sneaky=They're full of tricks | tale=They turn up in fairy tales | ears=You'd notice the ears | movies=They've been in the movies
  own: Runs a wizard bank | Small, ugly and greedy | David Bowie played their king | The first enemy in fantasy games
centaur:
  is: mythical hooves ancient tail four-legs books
  brings: half, horse, man, archer, sagittarius, greek, chiron, torso, gallop, bow, myth, narnia
  says: mythical=It comes from myth | hooves=It has hooves | ancient=It goes back thousands of years | tail=It has a tail | four-legs=It has four legs | books=It's in lots of fantasy books
  own: How would it wear pants? | Half rider, half ride | Sagittarius is one | Human only from the waist up
Pegasus:
  is: mythical wings flies white hooves ancient beautiful ride
  brings: horse, greek, hercules, winged, constellation, myth, feathers, steed, olympus, soar, medusa, stallion
  says: mythical=It comes from myth | wings=It has big wings | flies=It can fly | white=It's usually white | hooves=It has hooves | ancient=It goes back thousands of years | beautiful=It's lovely to look at | ride=You could ride it
  own: A steed that needs no road | Hercules rode it in a cartoon | Often confused with a unicorn | It gallops through the clouds
cyclops:
  is: mythical huge eyes ancient scary strong villain
  brings: one eye, odysseus, giant, greek, cave, nobody, x-men, sheep, polyphemus, blind, forehead, myth
  says: mythical=He comes from myth | huge=He's absolutely enormous | eyes=He has quite a stare | ancient=He goes back thousands of years | scary=I wouldn't want to meet one | strong=He's incredibly strong | villain=He's one of the bad guys
  own: Blinking and winking are the same | Tricked by Nobody | Would only need a monocle | One of the X-Men took the name
kraken:
  is: mythical sea huge many-legs scary underwater pirates movies
  brings: tentacles, squid, ship, monster, deep, octopus, sailors, rum, norse, sink, beast, release
  says: mythical=The stuff of legend | sea=It lives in the ocean | huge=It's absolutely enormous | many-legs=It has more limbs than me | scary=I wouldn't want to meet it | underwater=It lurks under the surface | pirates=It's in pirate stories | movies=It's been in the movies
  own: Release it! | Hugs ships to pieces | A dark rum is named after it | Probably just a giant squid
sphinx:
  is: mythical ancient desert stone africa mystery four-legs tourists
  brings: riddle, egypt, nose, lion, giza, pyramid, head, cat, paws, guard, oedipus, hairless
  says: mythical=It comes from myth | ancient=It goes back thousands of years | desert=I picture it surrounded by sand | stone=The famous one is stone | africa=You'd see it in Africa | mystery=It keeps its secrets | four-legs=It has four legs | tourists=Tourists flock to see it
  own: Lost its nose | Asks riddles | Lies beside the pyramids | Sounds like a hairless cat
Poseidon:
  is: mythical sea ancient male powers bearded water leader
  brings: trident, greek, god, neptune, ocean, waves, percy jackson, zeus, storm, earthquake, horses, atlantis
  says: mythical=He comes from myth | sea=He lives in the ocean | ancient=He goes back thousands of years | male=It's a he | powers=He has amazing powers | bearded=He has a big beard | water=He's never far from water | leader=He has his own kingdom
  own: Carries a big fork | Rules the waves | The Romans called him Neptune | Percy Jackson's dad
Hercules:
  is: mythical strong ancient male hero disney powers movies
  brings: twelve, labors, greek, zeus, hydra, demigod, muscles, lion, hades, zero, olympus, myth
  says: mythical=He comes from myth | strong=He's incredibly strong | ancient=He goes back thousands of years | male=It's a he | hero=He's one of the good guys | disney=Disney made a film of him | powers=He's more than human | movies=He's in several movies
  own: Had twelve chores | From zero to hero | Fought the Hydra | Wears a lion skin
Atlantis:
  is: mythical underwater ancient place mystery sea movies
  brings: lost, city, sunken, plato, aquaman, island, ruins, civilization, legend, resort, ocean, empire
  says: mythical=The stuff of legend | underwater=It's under the water | ancient=It goes back thousands of years | place=It's a place | mystery=Nobody knows the truth about it | sea=You'd look for it in the ocean | movies=It's been in the movies
  own: Still lost | It sank | Plato first wrote about it | Aquaman calls it home
King Arthur:
  is: mythical britain male hero leader books movies combat
  brings: excalibur, round table, camelot, merlin, sword, stone, guinevere, lancelot, grail, knights, avalon, lady
  says: mythical=He may never have existed | britain=He's very British | male=It's a he | hero=He's one of the good guys | leader=He's the one in charge | books=Lots of books are about him | movies=He's in lots of movies | combat=He knew how to fight
  own: Got the job by pulling a sword | His table had no head | Merlin was his adviser | Held court at Camelot
Dracula:
  is: character blood night caped teeth male villain books movies
  brings: vampire, count, transylvania, castle, coffin, bat, stoker, fangs, van helsing, garlic, hotel, stake
  says: character=He's a famous character | blood=Things get bloody around him | night=He comes out at night | caped=He wears a cape | teeth=You'd notice the teeth | male=It's a he | villain=He's one of the bad guys | books=He started out in a book | movies=He's in lots of movies
  own: A count with a drinking problem | From Transylvania | Van Helsing is after him | Bram Stoker dreamed him up
Captain Hook:
  is: character pirates villain hatted disney male ship books movies
  brings: peter pan, crocodile, hand, smee, neverland, clock, tick, mustache, jolly roger, plank, codfish, red coat
  says: character=He's a famous character | pirates=He's a pirate | villain=He's one of the bad guys | hatted=He wears a big hat | disney=He's in a Disney film | male=It's a he | ship=He lives on a boat | books=You can read about him | movies=He's in several movies
  own: Terrified of ticking | Careful when he scratches | A crocodile wants the rest of him | Mr. Smee works for him
Captain America:
  is: character hero comics strong male military blue mask movies
  brings: shield, steve rogers, avengers, serum, frozen, marvel, star, bucky, soldier, stripes, hydra, language
  says: character=He's a famous character | hero=He's one of the good guys | comics=He started out in comics | strong=He's incredibly strong | male=It's a he | military=He served in the army | blue=He wears a lot of blue | mask=He covers part of his face | movies=He's in lots of movies
  own: Slept seventy years | Can do this all day | Was scrawny before the serum | Throws his shield like a frisbee
Wolverine:
  is: character hero comics claws male powers strong movies
  brings: x-men, logan, adamantium, jackman, heal, mutant, sideburns, marvel, deadpool, bub, yellow, canada
  says: character=He's a famous character | hero=He's one of the good guys | comics=He started out in comics | claws=Watch out for his claws | male=It's a he | powers=He has special powers | strong=He's all muscle | movies=He's in lots of movies
  own: Never needs a steak knife | Heals in seconds | Hugh Jackman keeps coming back as him | Has impressive sideburns
Deadpool:
  is: character comics red mask funny male powers combat movies
  brings: reynolds, fourth wall, katanas, merc, marvel, chimichanga, wade, heal, sarcastic, wolverine, swear, antihero
  says: character=He's a famous character | comics=He started out in comics | red=He wears a lot of red | mask=He hides his face | funny=He makes people laugh | male=It's a he | powers=He has special powers | combat=He loves a fight | movies=He's in several movies
  own: Knows he's in a film | Won't stop talking | Ryan Reynolds was born for it | Loves chimichangas and swearing
Voldemort:
  is: character villain magic male books scary britain powers movies
  brings: nose, horcrux, harry, dark lord, snake, riddle, named, wand, death eaters, bald, slytherin, avada
  says: character=He's a famous character | villain=He's as bad as they come | magic=He can do magic | male=It's a he | books=He started out in books | scary=He's seriously creepy | britain=He's from a British story | powers=He has terrible powers | movies=He's in several movies
  own: Must not be named | Has no nose | Was beaten by a baby | Split his soul into pieces
Gollum:
  is: character books sneaky male scary villain gross movies
  brings: precious, ring, smeagol, hobbit, fish, cave, riddles, mordor, serkis, hiss, frodo, tricksy
  says: character=He's a famous character | books=He started out in books | sneaky=He creeps around unnoticed | male=It's a he | scary=He's seriously creepy | villain=He's up to no good | gross=He's pretty disgusting | movies=He's in several movies
  own: Argues with himself | Lost his precious | Likes his fish raw | Used to be called Smeagol
Mary Poppins:
  is: character magic britain female disney singing flies hatted movies
  brings: nanny, umbrella, spoonful, chimney, bag, supercalifragilistic, bert, andrews, banks, kite, perfect, sugar
  says: character=She's a famous character | magic=She can do magic | britain=She's very British | female=It's a she | disney=Disney made a film of her | singing=She bursts into song | flies=She can fly | hatted=She wears a neat hat | movies=She's in more than one movie
  own: Arrives by umbrella | Her bag has no bottom | Recommends a spoonful of sugar | Practically perfect in every way
Alice:
  is: character books disney female young tale movies
  brings: wonderland, rabbit hole, mad hatter, cheshire, tea party, queen, shrink, drink me, carroll, looking glass, curious, cards
  says: character=She's a famous character | books=She started out in a book | disney=Disney made a film of her | female=It's a she | young=She's just a kid | tale=She's from a bedtime story | movies=She's in several movies
  own: Followed a late rabbit | Drinks anything with a label | Went to a mad tea party | Met a grinning cat
Goldilocks:
  is: character tale female young hair forest kids books
  brings: bears, porridge, just right, blonde, trespass, cottage, zone, hot, cold, three, chair, bed
  says: character=She's a famous character | tale=She's from a fairy tale | female=It's a she | young=She's just a kid | hair=You'd notice her hair | forest=Her story happens in the woods | kids=Kids know her story by heart | books=She's in lots of picture books
  own: A picky intruder | Likes things just right | Ate someone else's porridge | Woke up to three bears
Humpty Dumpty:
  is: character kids fragile falls male books
  brings: egg, wall, fall, king's men, horses, rhyme, crack, pieces, together, nursery, sat, shell
  says: character=He's a famous character | kids=Little kids know all about him | fragile=He breaks easily | falls=He takes a tumble | male=It's a he | books=He's in lots of picture books
  own: Couldn't be repaired | Nobody said he was an egg | Should have stayed off that wall | The king's horses were no help
Big Bad Wolf:
  is: character tale villain teeth fur male forest kids movies
  brings: huff, puff, pigs, red riding hood, grandma, blow, house, disguise, straw, chimney, afraid, nightgown
  says: character=He's a famous character | tale=He's from fairy tales | villain=He's up to no good | teeth=You'd notice the teeth | fur=He's very hairy | male=It's a he | forest=He lives in the woods | kids=Little kids know all about him | movies=He's been in the movies
  own: Huffs and puffs | Dressed up as a granny | Defeated by bricks | A song asks who's afraid of him
Rudolph:
  is: character christmas red flies hooves kids movies
  brings: reindeer, nose, sleigh, santa, fog, glow, games, song, shiny, guide, antlers, misfit
  says: character=He's a famous character | christmas=You see him around Christmas | red=Part of him is red | flies=He can fly | hooves=He has hooves | kids=Kids adore him | movies=He's been in the movies
  own: Bullied until he was useful | Good in fog | Leads a team of eight | Wasn't allowed to join in games
Olaf:
  is: character disney white icy funny cartoon melts kids movies
  brings: snowman, frozen, warm hugs, carrot, summer, elsa, anna, sven, twigs, flurry, nose, gad
  says: character=He's a famous character | disney=He's from a Disney film | white=He's mostly white | icy=He's freezing to the touch | funny=He makes people laugh | cartoon=He's an animated character | melts=He should avoid the heat | kids=Kids adore him | movies=He's in more than one movie
  own: Likes warm hugs | Dreams of summer, unwisely | Sven keeps eyeing his nose | Has his own personal flurry
Nemo:
  is: character disney orange underwater cartoon young striped kids movies
  brings: clownfish, dory, marlin, fin, sydney, dentist, tank, reef, pixar, captain, lost, finding
  says: character=He's a famous character | disney=He's from a Disney film | orange=He's mostly orange | underwater=He lives underwater | cartoon=He's an animated character | young=He's just a kid | striped=He has stripes | kids=Kids adore him | movies=He's in more than one movie
  own: His dad crossed an ocean | Has a lucky fin | Ended up at a Sydney dentist | Dory helped look for him
Buzz Lightyear:
  is: character disney space toy male cartoon hero kids movies
  brings: infinity, woody, toy story, ranger, wings, laser, andy, zurg, helmet, star command, spanish, beyond
  says: character=He's a famous character | disney=He's from a Disney film | space=He's all about outer space | toy=You can buy him in toy shops | male=It's a he | cartoon=He's an animated character | hero=He's one of the good guys | kids=Kids adore him | movies=He's in several movies
  own: Falls with style | Didn't know what he was | Aims for infinity and beyond | Has a Spanish mode
Dumbo:
  is: character disney ears flies gray cartoon circus young movies
  brings: elephant, feather, trunk, clown, ride, baby, soar, timothy, mother, crows, big, pink
  says: character=He's a famous character | disney=He's from a Disney film | ears=You'd notice the ears | flies=He can fly | gray=He's mostly gray | cartoon=He's an animated character | circus=He works in a circus | young=He's still a baby | movies=He has his own movie
  own: Needed a magic feather | Teased for what made him fly | His best friend is a mouse | His mother rocked him through cage bars
Snoopy:
  is: character cartoon comics white ears cute kids funny movies
  brings: peanuts, beagle, charlie brown, doghouse, woodstock, red baron, typewriter, dance, joe cool, dog, schulz, roof
  says: character=He's a famous character | cartoon=He's in the cartoons | comics=He started out in comics | white=He's mostly white | ears=He has floppy ears | cute=He's pretty adorable | kids=Kids adore him | funny=He makes people laugh | movies=He's been in the movies
  own: Sleeps on his roof | His best friend is a bird | Battles the Red Baron | Belongs to Charlie Brown
Popeye:
  is: character cartoon strong ship male retro hatted comics movies
  brings: spinach, sailor, olive oyl, pipe, forearms, anchor, bluto, can, tattoo, squint, yam, chicken
  says: character=He's a famous character | cartoon=He's in the cartoons | strong=He's incredibly strong | ship=He knows his way around boats | male=It's a he | retro=Your grandparents grew up with him | hatted=He wears a little cap | comics=He started out in comics | movies=He got a movie too
  own: Gets his power from a can | Huge forearms | Sweet on Olive Oyl | Got kids to eat spinach
Tom and Jerry:
  is: character cartoon funny tv kids retro combat movies
  brings: cat, mouse, chase, trap, cheese, spike, slapstick, frying pan, hole, rivals, hanna, mallet
  says: character=They're famous characters | cartoon=They're from the cartoons | funny=They make people laugh | tv=I grew up watching them on TV | kids=Kids adore them | retro=They've been around for generations | combat=They're always fighting | movies=They've been in the movies
  own: An endless chase | They hardly ever speak | The little one nearly always wins | A bulldog sometimes steps in
Kermit:
  is: character green tv funny male kids america movies
  brings: frog, muppet, piggy, rainbow, banjo, puppet, henson, tea, sesame, swamp, felt, flail
  says: character=He's a famous character | green=He's green all over | tv=He's been on TV for decades | funny=He makes people laugh | male=It's a he | kids=Kids adore him | america=He's an American icon | movies=He's in several movies
  own: Says his color isn't easy | Pursued by a pig | Plays banjo in a swamp | Sips tea in a meme
Cookie Monster:
  is: character blue tv fur kids funny male messy movies
  brings: sesame street, nom, crumbs, googly, muppet, me want, elmo, c, puppet, chocolate chip, gobble, hungry
  says: character=He's a famous character | blue=He's blue all over | tv=He's been on TV for decades | fur=He's soft and furry | kids=Little kids love him | funny=He makes people laugh | male=It's a he | messy=He makes a real mess
  own: Most of it misses his mouth | Me have bad grammar | Lives on Sesame Street | Om nom nom nom
Smurfs:
  is: character blue cartoon small hatted many kids forest movies
  brings: papa, gargamel, mushroom, village, smurfette, white hat, belgian, la la, azrael, brainy, apples, tiny
  says: character=They're famous characters | blue=They're blue all over | cartoon=They're in the cartoons | small=They're little guys | hatted=You'd know them by the hats | many=There are loads of them | kids=Kids adore them | forest=They live in the woods | movies=They're in several movies
  own: Live in mushrooms | One word does for everything | Gargamel is after them | Their leader is called Papa
Peppa Pig:
  is: character pink cartoon britain kids tv female young
  brings: muddy, puddles, george, daddy, snort, oink, boots, toddler, accent, suzy, mummy, dinosaur
  says: character=She's a famous character | pink=She's mostly pink | cartoon=She's from the cartoons | britain=She's very British | kids=Little kids love her | tv=She has her own TV show | female=It's a she | young=She's just a kid
  own: Loves muddy puddles | Gives toddlers an accent | Her brother George loves dinosaurs | Her family falls over laughing
Terminator:
  is: character scifi metal strong male villain scary combat movies
  brings: arnold, robot, skynet, cyborg, sarah connor, sunglasses, hasta, future, red eye, leather, machine, back
  says: character=He's a famous character | scifi=He's a sci-fi icon | metal=There's a lot of metal in him | strong=He's incredibly strong | male=It's a he | villain=He started as the bad guy | scary=People run from him | combat=He knows how to fight | movies=He's in several movies
  own: He'll be back | Arrives with no clothes | Looking for Sarah Connor | Hasta la vista, baby
Scrooge:
  is: character christmas rich male books britain money movies
  brings: humbug, dickens, miser, ghosts, carol, tiny tim, ebenezer, marley, stingy, mcduck, cratchit, nightcap
  says: character=He's a famous character | christmas=You see him around Christmas | rich=He's loaded | male=It's a he | books=He started out in a book | britain=He's very British | money=He thinks about money a lot | movies=He's in lots of movies
  own: Had three visitors in one night | Bah! | Tiny Tim softened him | What you call a cheapskate
Romeo:
  is: character romantic male italy books movies
  brings: juliet, balcony, shakespeare, montague, poison, verona, lover, tragedy, wherefore, feud, alfa, star-crossed
  says: character=He's a famous character | romantic=He's madly in love | male=It's a he | italy=He comes from Italy | books=You read about him in school | movies=He's in several movies
  own: Should have waited five minutes | Lurked under a balcony | Fell for the wrong family's daughter | Wherefore art thou?
curse:
  is: magic unwanted scary tale mystery abstract
  brings: hex, spell, witch, jinx, mummy, break, swear, doom, evil, voodoo, lift, pharaoh
  says: magic=It's a kind of magic | unwanted=You really don't want one | scary=It's a frightening thought | tale=It turns up in fairy tales | mystery=Nobody can explain it | abstract=You can't see or touch it
  own: True love's kiss may break it | A witch might put one on you | Losing teams blame one | The opposite of a blessing
cauldron:
  is: magic black round container halloween metal hot tale
  brings: witch, bubble, brew, potion, stir, pot, toil, leaky, iron, fire, newt, boil
  says: magic=It's used for magic | black=It's usually black | round=It's big and round | container=You put things in it | halloween=A classic Halloween decoration | metal=It's made of metal | hot=It gets very hot | tale=It turns up in fairy tales
  own: Double, double | A witch's cookware | Something green bubbles inside | Harry Potter visits a leaky one
tombstone:
  is: death stone gray halloween heavy sad
  brings: grave, rip, epitaph, headstone, cemetery, dates, carved, marble, moss, name, flowers, marker
  says: death=It turns up around death | stone=It's carved from rock | gray=It's usually gray | halloween=A classic Halloween decoration | heavy=It's hard to lift | sad=It's a sad sight
  own: Has two dates on it | You never read your own | Often says rest in peace | People leave flowers by it
Mother's Day:
  is: holiday spring women celebrate tradition happy
  brings: mom, flowers, card, brunch, breakfast in bed, may, call, sunday, thank, macaroni, bouquet, love
  says: holiday=It comes once a year | spring=It's in the spring | women=Women get the attention | celebrate=Families celebrate it | tradition=It has its little rituals | happy=It makes people smile
  own: Don't forget to call | Burnt toast in bed | Brunch is fully booked | A macaroni necklace counts as jewelry
Black Friday:
  is: holiday money crowded autumn america stressful
  brings: sale, deals, shopping, thanksgiving, stampede, discount, tv, line, cyber monday, doorbuster, november, bargain
  says: holiday=It comes once a year | money=People spend a fortune | crowded=It draws big crowds | autumn=It's in the fall | america=It started in America | stressful=It can get frantic
  own: People fight over TVs | Right after giving thanks | Cyber Monday follows it | People line up at dawn for deals
Hanukkah:
  is: holiday church winter tradition celebrate social
  brings: menorah, eight, candles, dreidel, latkes, jewish, oil, gelt, nights, miracle, donuts, festival
  says: holiday=It comes once a year | church=It has religious roots | winter=It's in the winter | tradition=It has lots of old customs | celebrate=Families celebrate it | social=Everyone gets together
  own: Lasts eight nights | The oil lasted | Kids spin a dreidel | Time for potato pancakes
Diwali:
  is: holiday church asia tradition celebrate colorful
  brings: lamps, india, hindu, diya, fireworks, rangoli, sweets, lakshmi, festival, candles, family, rama
  says: holiday=It comes once a year | church=It has religious roots | asia=It's huge in Asia | tradition=It has lots of old customs | celebrate=It's a big celebration | colorful=It's full of bright colors
  own: Rows of little oil lamps | India's brightest night | Doorsteps get powder patterns | Families welcome Lakshmi
Ramadan:
  is: holiday church tradition social period abstract
  brings: fasting, muslim, iftar, sunset, eid, dates, month, moon, prayer, dawn, mosque, suhoor
  says: holiday=It comes once a year | church=It's a religious thing | tradition=It has lots of old customs | social=Everyone gets together | period=It lasts a good while
  own: Not even water | Dinner waits for sunset | It ends with Eid | Breakfast comes before dawn
Oktoberfest:
  is: holiday autumn europe celebrate crowded adults tradition loud
  brings: beer, munich, german, lederhosen, stein, pretzel, tent, bavaria, sausage, oompah, dirndl, prost
  says: holiday=It comes once a year | autumn=It's in the fall | europe=It started in Europe | celebrate=It's a big celebration | crowded=It draws big crowds | adults=It's mainly for grown-ups | tradition=It has lots of old customs | loud=It gets really noisy
  own: Mostly held in September | Leather shorts are normal | Giant beers and giant pretzels | Munich fills with tents
stocking:
  is: christmas hangs red fabric container tradition kids decor
  brings: fireplace, santa, coal, sock, mantel, orange, gifts, fill, name, nylon, candy, stuffer
  says: christmas=You see it around Christmas | hangs=You hang it up | red=It's often red | fabric=It's made of fabric | container=You put things in it | tradition=It's an old custom | kids=Kids get excited about it | decor=It brightens the place up
  own: Hung by the chimney | Too big for any foot | Naughty kids find coal inside | There's an orange in the toe
wreath:
  is: christmas ring green decor hangs tradition round
  brings: door, holly, bow, evergreen, funeral, laurel, pine, berries, advent, ribbon, circle, lay
  says: christmas=You see it around Christmas | ring=It has a hole in the middle | green=It's usually green | decor=It brightens the place up | hangs=You hang it up | tradition=It's an old custom | round=It's a round shape
  own: Goes on the front door | Also laid at memorials | Woven from holly and pine | Caesar wore a laurel one
