sun:
  is: sky hot light yellow round huge daily space natural
  brings: shine, rays, burn, tan, rise, set, solar, star, day, dawn, shades, east
  says: sky=You see it in the sky | hot=It's incredibly hot | light=It gives off light | yellow=Kids draw it yellow | round=Round like a ball | huge=It's unbelievably big | daily=It's there every day | space=It's out in space | natural=Nobody made it
  own: Don't look straight at it | Gets up in the east | Icarus got too close | Everything here revolves around it
moon:
  is: sky night round space light romantic natural
  brings: full, crescent, crater, tide, armstrong, lunar, phases, cheese, landing, werewolf, howl, eclipse
  says: sky=You see it in the sky | night=Best seen at night | round=Round like a ball | space=It's out in space | light=It seems to glow | romantic=It can be romantic | natural=Nobody made it
  own: It has phases | A dozen people have walked on it | A cow jumped over it | Werewolves keep track of it
star:
  is: sky night light many shiny huge natural beautiful
  brings: twinkle, wish, shooting, constellation, north, five, celebrity, rating, gold, hollywood, galaxy, gazing
  says: sky=You see it in the sky | night=Best seen at night | light=It gives off light | many=There are too many to count | huge=It's unbelievably big | natural=Nobody made it | beautiful=Lovely to look at
  own: It twinkles | You see it on a clear night | Top hotels have five | Goes on top of the Christmas tree
planet:
  is: space round huge spins lab natural sky
  brings: orbit, solar system, eight, pluto, jupiter, earth, venus, gas, telescope, rings, dwarf, world
  says: space=It's out in space | round=Round like a ball | huge=It's unbelievably big | spins=It goes round and round | lab=We learned about it in science | natural=Nobody made it | sky=You can spot one in the sky
  own: There used to be nine | It circles a star | In one movie, apes run it | Most are named after Roman gods
comet:
  is: space icy fast tail sky light night natural
  brings: halley, streak, orbit, dust, omen, years, return, rare, reindeer, telescope, nucleus, pass
  says: space=It's out in space | icy=It's largely ice | fast=It moves incredibly fast | tail=It has a tail | sky=You see it in the sky | light=It seems to glow | night=Best seen at night | natural=Nobody made it
  own: A famous one returns every 76 years | A dirty snowball | One of Santa's reindeer shares the name | Once seen as a bad omen
meteor:
  is: space falls fast stone sky light dangerous natural
  brings: shower, shooting star, crater, dinosaurs, impact, asteroid, burn, atmosphere, wish, streak, fireball, crash
  says: space=It comes from space | falls=It comes down from above | fast=It moves incredibly fast | stone=It's basically rock | sky=You see it in the sky | light=It glows brightly | dangerous=A big one is dangerous | natural=Nobody made it
  own: Comes in showers | Bad news for the dinosaurs | People wish on it | Most burn up on the way
Earth:
  is: space round huge spins blue essential ancient natural
  brings: planet, globe, world, home, third, mother, day, flat, continents, oceans, gravity, soil
  says: space=It's floating in space | round=Round like a ball | huge=It's unbelievably big | spins=It goes round and round | blue=It looks blue from afar | essential=We can't do without it | ancient=It's billions of years old | natural=It's all part of nature
  own: Third in line | Everyone you know lives there | Some insist it's flat | It gets its own day in April
Mars:
  is: space red round huge scifi dry natural
  brings: planet, rover, martian, colony, bar, god, war, fourth, dust, bruno, aliens, musk
  says: space=It's out in space | red=It looks reddish | round=Round like a ball | huge=It's unbelievably big | scifi=Sci-fi writers love it | dry=It's really dry there | natural=Nobody made it
  own: Robots drive around on it | Shares its name with a candy bar | Matt Damon grew potatoes there | Men are supposedly from there
Saturn:
  is: space ring round huge spins natural
  brings: planet, rings, gas, giant, titan, sixth, moons, roman, saturday, telescope, cassini, sega
  says: space=It's out in space | ring=It has something circling it | round=Round like a ball | huge=It's unbelievably big | spins=It goes round and round | natural=Nobody made it
  own: Best dressed in the solar system | A weekday is named for it | It would float in a big enough bath | Sixth in line
galaxy:
  is: space huge spiral scifi many natural
  brings: milky way, stars, andromeda, far away, guardians, universe, light years, hubble, cluster, billions, swirl, samsung
  says: space=It's out in space | huge=It's unbelievably big | spiral=It often has a swirl | scifi=Sci-fi writers love it | many=There are too many to count | natural=Nobody made it
  own: Ours is named after milk | One is far, far away | A phone is named after it | Marvel gave it guardians
black hole:
  is: space dark mystery lab scifi dangerous natural
  brings: gravity, suck, horizon, singularity, hawking, escape, collapse, interstellar, void, swallow, light, spaghetti
  says: space=It's out in space | dark=It's completely dark | mystery=Nobody fully understands it | lab=Scientists are fascinated by it | scifi=Sci-fi writers love it | dangerous=You wouldn't want to get close | natural=Nobody made it
  own: Not even light gets out | What's left of a collapsed giant | It would stretch you like spaghetti | Stephen Hawking's specialty
eclipse:
  is: sky dark brief space beautiful natural
  brings: solar, lunar, glasses, total, shadow, block, moon, sun, rare, corona, twilight, align
  says: sky=You see it in the sky | dark=It makes things go dark | brief=It doesn't last long | space=It happens out in space | beautiful=It's amazing to see | natural=It happens naturally
  own: You need special glasses | One thing blocks another | Bonnie Tyler had a total one | Birds think it's bedtime
rain:
  is: weather wet falls water sky annoying natural
  brings: umbrella, drops, puddle, drizzle, pour, cloud, shower, storm, cats and dogs, coat, purple, patter
  says: weather=The forecast might mention it | wet=You end up wet | falls=It comes down from above | water=It's basically water | sky=It comes from the sky | annoying=It can ruin my day | natural=It happens naturally
  own: Nice to hear on the roof | It stops play | Gene Kelly sang in it | Gets compared to cats and dogs
snow:
  is: weather white cold winter falls melts icy fluffy natural
  brings: flake, shovel, sled, blizzard, ski, powder, angel, plow, drift, day, ball, man
  says: weather=The forecast might mention it | white=It's pure white | cold=It's really cold | winter=You get it in winter | falls=It comes down from above | melts=It melts when things warm up | icy=It's frozen stuff | fluffy=It can be soft and fluffy | natural=It happens naturally
  own: It can close the schools | No two bits are alike | Don't eat the yellow kind | You lie in it to make angels
hail:
  is: weather icy falls hard cold sudden natural
  brings: stones, dent, pellets, storm, windshield, bounce, roof, damage, caesar, taxi, clatter, golf ball
  says: weather=The forecast might mention it | icy=It's frozen stuff | falls=It comes down from above | hard=It's hard enough to hurt | cold=It's really cold | sudden=It comes out of nowhere | natural=It happens naturally
  own: It dents cars | Compared to golf balls | Also what you do to a taxi | It bounces off the lawn
cloud:
  is: sky white fluffy weather floats gray water natural
  brings: rain, cumulus, shapes, silver lining, storage, cotton, overcast, drift, vapor, shade, puffy, nine
  says: sky=You see it in the sky | white=It's often white | fluffy=It looks soft and fluffy | weather=The forecast might mention it | floats=It just floats along | gray=It can be gray | water=It's basically water | natural=It's part of nature
  own: People see shapes in it | It drifts overhead | Each has a silver lining | My photos are stored there
fog:
  is: weather gray wet morning mystery natural
  brings: mist, visibility, thick, london, headlights, haze, san francisco, brain, soup, lift, machine, horn
  says: weather=The forecast might mention it | gray=It turns everything gray | wet=It feels damp | morning=You often get it early | mystery=It feels mysterious | natural=It happens naturally
  own: Drivers slow down for it | It rolls in, then lifts | San Francisco is known for it | Ships have a horn for it
wind:
  is: weather air invisible outdoors cooling natural
  brings: blow, breeze, gust, kite, turbine, sail, chime, howl, mill, hair, gale, leaves
  says: weather=The forecast might mention it | air=It's basically air | invisible=You can't see it | outdoors=You notice it outside | cooling=It cools you down | natural=It happens naturally
  own: You only see what it moves | Kites need it | Scarlett O'Hara's story went with it | It ruins a good hairdo
thunder:
  is: weather loud scary rainy sudden sky invisible natural
  brings: lightning, rumble, clap, boom, storm, thor, roll, dogs, count, crack, imagine dragons, steal
  says: weather=The forecast might mention it | loud=It can be really loud | scary=It scares some people | rainy=It often comes with rain | sudden=It can make you jump | sky=It comes from the sky | invisible=You can't see it | natural=It happens naturally
  own: You count the seconds until it | Dogs hide from it | Someone can steal yours | Kids are told it's angels bowling
lightning:
  is: weather light fast dangerous sky sudden rainy natural
  brings: bolt, strike, flash, thunder, zeus, rod, twice, electric, zigzag, storm, mcqueen, scar
  says: weather=The forecast might mention it | light=It's really bright | fast=It's incredibly fast | dangerous=It can be deadly | sky=You see it in the sky | sudden=It can make you jump | rainy=It often comes with rain | natural=It happens naturally
  own: Said never to hit twice | It forks | Harry Potter's scar looks like it | Franklin went after it with a kite
rainbow:
  is: colorful sky curved beautiful rainy happy symbol natural
  brings: arc, seven, pot of gold, pride, prism, spectrum, double, unicorn, over, leprechaun, violet, sun
  says: colorful=It's really colorful | sky=You see it in the sky | curved=It has a curve to it | beautiful=Lovely to look at | rainy=It follows wet weather | happy=It makes people smile | symbol=It stands for something bigger | natural=It happens naturally
  own: You can never reach its end | It has seven bands | Dorothy sang about going over it | A double one is extra special
sunset:
  is: sky orange beautiful romantic daily brief free natural
  brings: dusk, horizon, evening, west, golden hour, beach, twilight, pink, photo, ride, boulevard, glow
  says: sky=You see it in the sky | orange=It's often orange | beautiful=Lovely to look at | romantic=It can be romantic | daily=It happens every day | brief=It doesn't last long | free=It costs nothing to enjoy | natural=It happens naturally
  own: Cowboys ride off into it | Face west for it | A Hollywood boulevard is named for it | Vampires get up after it
northern lights:
  is: sky night green polar beautiful light tourists natural
  brings: aurora, iceland, norway, borealis, dance, solar, curtain, alaska, magnetic, shimmer, glow, finland
  says: sky=You see them in the sky | night=Best seen at night | green=They're often green | polar=You go somewhere cold for them | beautiful=They're amazing to see | light=They glow in the dark | tourists=Tourists love them | natural=They happen naturally
  own: People fly to Iceland hoping | Curtains in the sky | Your camera sees them better than you | Solar storms set them off
tornado:
  is: weather disaster spins air dangerous fast scary natural
  brings: twister, funnel, kansas, oz, siren, cellar, chaser, alley, wind, debris, cow, vortex
  says: weather=The forecast might warn about it | disaster=It can do huge damage | spins=It goes round and round | air=It's basically air | dangerous=It can be deadly | fast=It's incredibly fast | scary=I'd be terrified | natural=It happens naturally
  own: It took a girl from Kansas | Some people chase it | It has its own alley | One movie filled it with sharks
hurricane:
  is: weather disaster spins rainy dangerous huge sea natural
  brings: eye, category, florida, katrina, storm, cyclone, typhoon, names, landfall, surge, wind, board up
  says: weather=The forecast might warn about it | disaster=It can do huge damage | spins=It goes round and round | rainy=It brings a lot of rain | dangerous=It can be deadly | huge=It's absolutely enormous | sea=It starts out at sea | natural=It happens naturally
  own: Each one gets a name | Calm in the middle | Florida boards up for it | Category five is the worst
blizzard:
  is: weather winter cold white dangerous icy natural
  brings: snowstorm, whiteout, snowed in, drifts, wind, dairy queen, stranded, plow, freezing, warning, howling, warcraft
  says: weather=The forecast might warn about it | winter=You get it in winter | cold=It's really cold | white=It turns everything white | dangerous=It can be deadly | icy=It leaves everything frozen | natural=It happens naturally
  own: You can't see a thing in it | It snows you in | A game studio shares its name | Dairy Queen serves one upside down
avalanche:
  is: disaster mountain falls white fast dangerous cold natural
  brings: snow, buried, slide, skiers, rescue, dog, beacon, slope, rumble, trigger, colorado, tumble
  says: disaster=It can do huge damage | mountain=It happens in the mountains | falls=It comes down from above | white=It's mostly white | fast=It's incredibly fast | dangerous=It can be deadly | cold=It's really cold | natural=It happens naturally
  own: Skiers dread it | Dogs dig people out after | In cartoons, one yodel starts it | Mulan set one off
earthquake:
  is: disaster sudden dangerous scary brief emergency natural
  brings: shake, richter, fault, tremor, plates, magnitude, aftershock, california, rubble, crack, epicenter, seismic
  says: disaster=It can do huge damage | sudden=It comes out of nowhere | dangerous=It can be deadly | scary=I'd be terrified | brief=It doesn't last long | emergency=It's a real emergency | natural=It happens naturally
  own: Get under a table | The ground shakes | California is waiting for the big one | It's always some fault's fault
tsunami:
  is: disaster sea water huge dangerous sudden natural
  brings: wave, tidal, earthquake, coast, warning, high ground, flood, wall, recede, pacific, siren, surge
  says: disaster=It can do huge damage | sea=It starts out at sea | water=It's a lot of water | huge=It's absolutely enormous | dangerous=It can be deadly | sudden=It comes with little warning | natural=It happens naturally
  own: The sea pulls back first | Run for high ground | We use the Japanese word for it | It can cross an ocean in hours
flood:
  is: disaster water rainy rises dangerous wet messy natural
  brings: noah, ark, sandbags, overflow, river, basement, insurance, flash, levee, submerged, banks, dam
  says: disaster=It can do huge damage | water=It's a lot of water | rainy=It follows wet weather | rises=It keeps on rising | dangerous=It can be deadly | wet=Everything ends up wet | messy=It leaves an awful mess | natural=It happens naturally
  own: Sandbags hold it back | One man built a boat for it | People canoe down their street | There's a flash kind
drought:
  is: disaster dry weather unwanted summer natural
  brings: rain, cracked, crops, shortage, famine, hose, ban, reservoir, dust, thirst, wither, ration
  says: disaster=It can do huge damage | dry=Everything gets really dry | weather=It's down to the weather | unwanted=Nobody wants it | summer=It's worst in summer | natural=It happens naturally
  own: The ground cracks | Hoses get banned | Lawns turn brown in it | Teams without trophies are in one
river:
  is: water flows long landscape wet countryside outdoors natural
  brings: nile, amazon, bank, bridge, current, mouth, stream, delta, rapids, thames, fishing, source
  says: water=It's full of water | flows=It keeps flowing | long=It can be really long | landscape=It's part of the landscape | wet=Go in and you get wet | countryside=You see it in the countryside | outdoors=You find it outdoors | natural=It's part of nature
  own: It has a mouth and a bed | It has two banks | Justin Timberlake said to cry him one | The last card in poker
lake:
  is: water landscape deep wet relaxing outdoors big natural
  brings: shore, boat, fishing, cabin, loch, michigan, still, dock, swim, great, freshwater, ripple
  says: water=It's full of water | landscape=It's part of the landscape | deep=It can be really deep | wet=Go in and you get wet | relaxing=A good place to unwind | outdoors=You find it outdoors | big=It can be pretty big | natural=It's part of nature
  own: Land on every side | Good for skipping stones | North America has five great ones | A ballet puts swans on it
pond:
  is: water wet park garden quiet outdoors relaxing
  brings: ducks, frog, lily, koi, algae, small, tadpole, reeds, scum, still, fish, across
  says: water=It's full of water | wet=Go in and you get wet | park=You'd see it in a park | garden=Some yards have one | quiet=It's usually peaceful | outdoors=You find it outdoors | relaxing=A good place to unwind
  own: Lily pads cover it | Big fish like a small one | Where you go for tadpoles | Brits say America is across it
ocean:
  is: water huge deep blue salty ship beach natural
  brings: pacific, atlantic, waves, tide, sea, whale, vast, salt, current, blue, abyss, coast
  says: water=It's full of water | huge=It's absolutely enormous | deep=It can be really deep | blue=It looks blue | salty=It tastes salty | ship=Sailors know it well | beach=You see it from the beach | natural=It's part of nature
  own: Covers most of the planet | There are five | Most of it is still unexplored | George Clooney's heist character shares the name
waterfall:
  is: water falls loud beautiful landscape tourists flows natural
  brings: niagara, cascade, cliff, mist, plunge, spray, barrel, roar, chasing, victoria, pool, rapids
  says: water=You'd get soaked by it | falls=It comes down from above | loud=It can be really loud | beautiful=Lovely to look at | landscape=It's part of the landscape | tourists=Tourists love it | flows=It keeps flowing | natural=It's part of nature
  own: People went over one in a barrel | Something may hide behind it | TLC said not to chase them | Every movie raft heads toward one
wave:
  is: sea water beach wet flows natural
  brings: surf, crash, tide, crest, ripple, swell, hello, foam, break, sound, hand, ride
  says: sea=You see it at sea | water=It's basically water | beach=You see it at the beach | wet=You end up wet | flows=It keeps moving along | natural=It happens naturally
  own: It breaks as it arrives | Surfers wait for it | Stadium crowds do one | Also a way to say hello
swamp:
  is: wet landscape green smelly dirty water outdoors natural
  brings: marsh, bog, alligator, shrek, mud, mosquito, everglades, murky, bayou, drain, reeds, louisiana
  says: wet=It's really soggy | landscape=It's a kind of landscape | green=It's mostly green | smelly=It can really stink | dirty=You'd come out filthy | water=There's a lot of water | outdoors=You find it outdoors | natural=It's part of nature
  own: An ogre lives in one | Your boots would sink | Alligators feel at home there | Politicians promise to drain it
puddle:
  is: rainy water wet street floor kids flat natural
  brings: splash, jump, boots, mud, reflection, step, peppa, shallow, pothole, evaporate, soaked, pavement
  says: rainy=It follows wet weather | water=It's basically water | wet=You could end up wet | street=You see it on the street | floor=Look down to see it | kids=Kids love it | flat=It's pretty flat | natural=It forms by itself
  own: Toddlers can't resist it | Passing cars share it with you | Peppa Pig likes a muddy one | All that's left of a snowman
mountain:
  is: tall huge landscape stone climbs beautiful outdoors natural
  brings: peak, summit, everest, range, snow, hike, alps, rockies, top, ski, base, altitude
  says: tall=It's really tall | huge=It's absolutely enormous | landscape=It's part of the landscape | stone=It's mostly rock | climbs=People climb it | beautiful=Lovely to look at | outdoors=You find it outdoors | natural=It's part of nature
  own: Climbed because it's there | Often has a white cap | Don't make one out of a molehill | They come in ranges
volcano:
  is: hot landscape explodes dangerous tall fire disaster natural
  brings: lava, erupt, magma, ash, crater, pompeii, dormant, hawaii, vesuvius, active, smoke, science fair
  says: hot=It gets incredibly hot | landscape=It's part of the landscape | explodes=It can blow up | dangerous=It can be deadly | tall=It's really tall | fire=It can be fiery | disaster=It can do huge damage | natural=It's part of nature
  own: It can sleep for centuries | A science fair classic | Pompeii lived too close to one | A supervillain's favorite lair
hill:
  is: landscape climbs green countryside outdoors natural
  brings: slope, roll, top, steep, jack and jill, sled, mound, uphill, grassy, king, over, capitol
  says: landscape=It's part of the landscape | climbs=People climb it | green=It's often green | countryside=You see it in the countryside | outdoors=You find it outdoors | natural=It's part of nature
  own: Kids roll down it | Hard work on a bike | Jack and Jill went up one | Stubborn people pick one to die on
cliff:
  is: tall stone landscape dangerous outdoors climbs natural
  brings: edge, drop, dover, sheer, jump, dive, ledge, steep, coast, face, vertigo, hanger
  says: tall=It's really tall | stone=It's mostly rock | landscape=It's part of the landscape | dangerous=It can be dangerous | outdoors=You find it outdoors | climbs=Some people climb it | natural=It's part of nature
  own: Stay back from the edge | Episodes end hanging from one | Dover has white ones | Cartoon characters run straight off it
canyon:
  is: deep stone landscape huge desert tourists dry natural
  brings: gorge, echo, arizona, river, carved, ravine, rim, colorado, red, layers, mule, grand
  says: deep=It goes a long way down | stone=It's mostly rock | landscape=It's part of the landscape | huge=It's absolutely enormous | desert=You often find it in the desert | tourists=Tourists love it | dry=It's usually pretty dry | natural=It's part of nature
  own: A river carved it | A grand one is in Arizona | People ride mules to the bottom | Shout and it shouts back
valley:
  is: landscape countryside mountain outdoors beautiful place natural
  brings: low, between, hills, river, silicon, death, dale, napa, floor, stardew, village, uncanny
  says: landscape=It's part of the landscape | countryside=You see it in the countryside | mountain=You find it in the mountains | outdoors=You find it outdoors | beautiful=It can be lovely to look at | place=It's somewhere you can go | natural=It's part of nature
  own: The low bit in between | A tech one is in California | America's hottest one is named Death | Almost-human robots fall in an uncanny one
cave:
  is: dark stone underground landscape mystery place natural
  brings: bats, stalactite, echo, bear, paintings, man, cavern, torch, explore, damp, entrance, hermit
  says: dark=It's really dark in there | stone=It's mostly rock | underground=It's often below ground | landscape=Geography class covers it | mystery=It feels mysterious | place=It's somewhere you can go | natural=It's part of nature
  own: Our first art gallery | Bats hang out there | Ali Baba knew the password to one | Stalactites grow there
beach:
  is: sea summer vacation place relaxing landscape outdoors natural
  brings: sand, waves, towel, castle, sunbathe, shells, umbrella, tide, bikini, lifeguard, shore, volleyball
  says: sea=It's by the sea | summer=Best in warm weather | vacation=I go there on vacation | place=It's somewhere you can go | relaxing=A good place to unwind | landscape=It's part of the landscape | outdoors=It's out in the fresh air | natural=It's part of nature
  own: You bring some home in your shoes | Claim a spot with a towel | Dating profiles love long walks there | It's Ken's whole job
desert:
  is: dry hot landscape huge place dangerous natural
  brings: sand, sahara, camel, cactus, dunes, oasis, mirage, thirst, arid, scorpion, barren, nomad
  says: dry=It's really dry there | hot=It gets incredibly hot | landscape=It's a kind of landscape | huge=It's absolutely enormous | place=It's somewhere you can go | dangerous=It can be deadly | natural=It's part of nature
  own: Freezing at night, oddly | You see water that isn't there | One letter away from pudding | Antarctica technically counts as one
island:
  is: sea landscape place vacation beach tropical pirates natural
  brings: deserted, castaway, palm, surrounded, stranded, hawaii, ferry, treasure, paradise, shore, remote, love
  says: sea=It's often out at sea | landscape=Geography class covers it | place=It's somewhere you can go | vacation=I'd go there on vacation | beach=It usually has beaches | tropical=The best ones are tropical | pirates=It turns up in pirate stories | natural=It's part of nature
  own: What three things would you bring? | You need a boat or a plane | No man is one | Billionaires buy private ones
forest:
  is: green landscape place leafy quiet outdoors tale natural
  brings: trees, woods, pine, trail, lost, deer, fire, moss, gump, hike, timber, canopy
  says: green=It's mostly green | landscape=It's a kind of landscape | place=It's somewhere you can go | leafy=There are leaves everywhere | quiet=It's usually peaceful | outdoors=It's out in the fresh air | tale=It turns up in fairy tales | natural=It's part of nature
  own: Easy to get lost in | You can't see it for the trees | Robin Hood lived in one | A German cake is named for one
jungle:
  is: green tropical hot leafy place dangerous natural
  brings: vines, tarzan, rainforest, monkey, amazon, machete, book, dense, mowgli, canopy, humid, welcome
  says: green=It's mostly green | tropical=You find it in the tropics | hot=It's really hot there | leafy=There are leaves everywhere | place=It's somewhere you can go | dangerous=It can be dangerous | natural=It's part of nature
  own: Bring a machete | Someone swings through on vines | New York is a concrete one | Mowgli grew up there
meadow:
  is: green countryside landscape quiet beautiful outdoors natural
  brings: grass, wildflowers, field, butterflies, picnic, graze, hay, pasture, frolic, daisies, open, bees
  says: green=It's mostly green | countryside=You see it in the countryside | landscape=It's part of the landscape | quiet=It's usually peaceful | beautiful=Lovely to look at | outdoors=It's out in the fresh air | natural=It's part of nature
  own: Full of wildflowers | Made for running through in slow motion | Perfect for a picnic with butterflies | Tony Soprano's daughter shares the name
glacier:
  is: icy slow huge polar melts white mountain natural
  brings: ice, retreat, crevasse, alaska, climate, carve, calve, age, blue, sheet, pace, iceland
  says: icy=It's frozen solid | slow=It's incredibly slow | huge=It's absolutely enormous | polar=You find it in cold places | melts=It's slowly melting | white=It's mostly white | mountain=You find it in the mountains | natural=It's part of nature
  own: A river that barely moves | Shrinking every year | It carves out valleys | Watch out for its crevasses
iceberg:
  is: icy floats sea polar huge white melts natural
  brings: titanic, tip, hidden, ship, underwater, chunk, drift, atlantic, collision, penguin, ninety, lettuce
  says: icy=It's frozen solid | floats=It just floats along | sea=You see it at sea | polar=You find it in cold places | huge=It can be enormous | white=It's mostly white | melts=It's slowly melting | natural=It's part of nature
  own: You only see the tip | It sank a famous ship | Also a kind of lettuce | Newfoundland watches them drift by
coral:
  is: underwater sea colorful tropical fragile hard beautiful natural
  brings: reef, barrier, bleaching, snorkel, polyp, fish, pink, australia, dive, atoll, nemo, living
  says: underwater=You find it underwater | sea=It's in the sea | colorful=It can be really colorful | tropical=You find it in the tropics | fragile=It's easily damaged | hard=It's often hard | beautiful=Lovely to look at | natural=It's part of nature
  own: Looks like rock but it's alive | Warm water bleaches it | Also a shade of lipstick | One kind looks like a brain
seashell:
  is: beach sea small hard collect spiral beautiful natural
  brings: conch, ear, sand, clam, souvenir, necklace, hermit, shore, sells, scallop, pearl, listen
  says: beach=You find it at the beach | sea=It comes from the ocean | small=Fits in my palm | hard=It feels hard | collect=Some people collect them | spiral=It often has a swirl | beautiful=Lovely to look at | natural=It's part of nature
  own: Hold it to your ear | She sells it by the shore | A hermit crab's next home | Mermaids wear a pair
seaweed:
  is: sea green slippery underwater salty natural
  brings: kelp, nori, sushi, algae, wrap, tangle, leg, dried, snack, shore, slimy, iodine
  says: sea=It comes from the ocean | green=It's often green | slippery=It's really slippery | underwater=You find it underwater | salty=It tastes salty | natural=It's part of nature
  own: Brushes your leg and you scream | Wrapped around rice | Sold as crispy snack sheets | Otters anchor themselves with it
sand:
  is: powder beach rough dry natural material
  brings: castle, grain, dune, hourglass, box, glass, quick, toes, paper, storm, bucket, pit
  says: powder=It runs through your fingers | beach=You find it at the beach | rough=It feels gritty | dry=It's often dry | natural=It's part of nature | material=Things are made from it
  own: It gets everywhere | Melted to make glass | Kids build castles from it | People bury their heads in it
mud:
  is: brown wet messy sticky rainy floor natural
  brings: pig, boots, puddle, stuck, dirt, clay, mask, slide, tracks, sludge, pie, bath
  says: brown=It's usually brown | wet=It's really soggy | messy=It leaves an awful mess | sticky=It sticks to everything | rainy=It follows wet weather | floor=Look down to see it | natural=It's part of nature
  own: Tires get stuck in it | Kids make pies of it | Pigs are happiest in it | Spas charge you to wear it
rock:
  is: hard heavy gray outdoors rough natural
  brings: stone, boulder, pebble, scissors, music, granite, geology, roll, dwayne, throw, climb, paper
  says: hard=It's completely solid | heavy=It can be really heavy | gray=It's often gray | outdoors=You find it outdoors | rough=It feels rough | natural=It's part of nature
  own: It beats scissors | You might stub your toe on one | Also a kind of music | Clueless people live under one
fossil:
  is: ancient stone underground bones lab collect digs natural
  brings: dinosaur, paleontologist, museum, imprint, fuel, amber, ammonite, million, preserved, excavate, extinct, shell
  says: ancient=It's incredibly old | stone=It's basically rock | underground=It's found below ground | bones=It often started as bone | lab=Scientists are fascinated by it | collect=Some people collect them | digs=People dig for it | natural=It formed naturally
  own: A print from long ago | Dug out with a little brush | A kind of fuel is named for it | A rude name for an old person
fire:
  is: hot light dangerous orange camp warming natural
  brings: flame, burn, smoke, match, spark, blaze, wood, ash, extinguisher, alarm, heat, marshmallow
  says: hot=It's incredibly hot | light=It gives off light | dangerous=It can be deadly | orange=It's often orange | camp=Camping isn't the same without it | warming=It keeps you warm | natural=It can happen naturally
  own: Don't play with it | Needs air to live | Prometheus stole it | Billy Joel says we didn't start it
lava:
  is: hot flows orange dangerous light liquid natural
  brings: volcano, molten, magma, erupt, cake, obsidian, hawaii, melt, glow, cool, floor, lamp
  says: hot=It's incredibly hot | flows=It flows downhill | orange=It's bright orange | dangerous=It can be deadly | light=It glows in the dark | liquid=It's a thick liquid | natural=It's part of nature
  own: Kids say the floor is this | A lamp is named for it | A gooey cake is named after it | It built Hawaii
smoke:
  is: gray fire rises smelly dangerous natural
  brings: chimney, alarm, cigarette, signal, cough, puff, ring, haze, mirrors, screen, ash, fumes
  says: gray=It's usually gray | fire=It goes with a fire | rises=It drifts upward | smelly=The smell really lingers | dangerous=It's dangerous to breathe | natural=It can happen naturally
  own: It follows you round the campfire | Once used for signals | Goes with mirrors | Gandalf blows rings of it
steam:
  is: hot water rises white air natural
  brings: kettle, vapor, engine, sauna, boil, iron, mirror, train, whistle, games, punk, fog
  says: hot=It's really hot | water=It's basically water | rises=It drifts upward | white=It looks white | air=It vanishes into the air | natural=It can happen naturally
  own: It fogs your glasses | Once drove trains | Stressed people let some off | Gamers buy their games there
ice:
  is: cold melts hard slippery clear water cooling natural
  brings: cube, skate, rink, freezer, frozen, break, black, drink, thin, age, cream, pack
  says: cold=It's really cold | melts=It melts when things warm up | hard=It's completely solid | slippery=It's really slippery | clear=You can often see through it | water=It's basically water | cooling=It cools you down | natural=It forms naturally
  own: Broken at the start of parties | Clinks in a glass | If you're in trouble, it's thin | Hockey is played on it
icicle:
  is: icy pointy hangs winter melts clear long natural
  brings: roof, drip, gutter, spike, dagger, eaves, freeze, snap, stalactite, frozen, thaw, lights
  says: icy=It's frozen solid | pointy=It's pointy at one end | hangs=It just hangs there | winter=You get it in winter | melts=It melts when things warm up | clear=You can almost see through it | long=It's long and thin | natural=It forms naturally
  own: It grows downward | Forms along the gutter | The perfect murder weapon in riddles | Kids snap it off for sword fights
frost:
  is: icy white winter morning weather melts cold natural
  brings: windshield, scrape, grass, pattern, dew, plants, sparkle, robert, jack, bite, crunchy, window
  says: icy=It's frozen stuff | white=It turns things white | winter=You get it in winter | morning=You often get it early | weather=The forecast might mention it | melts=It melts when things warm up | cold=It's really cold | natural=It forms naturally
  own: You scrape it off the car | Jack brings it | Gardeners dread a late one | A famous poet shares the name
shadow:
  is: dark flat floor changes everyone natural
  brings: shade, silhouette, light, follow, puppet, cast, long, peter pan, groundhog, noon, outline, sun
  says: dark=It's always dark | flat=It's completely flat | floor=It's often on the ground | changes=It keeps changing shape | everyone=Everyone has seen one | natural=It happens naturally
  own: It follows you everywhere | Shortest at noon | Peter Pan lost his | A groundhog looks for his
echo:
  is: listen invisible mountain brief abstract natural
  brings: repeat, bounce, cave, canyon, hello, sound, reverb, alexa, chamber, shout, delay, empty
  says: listen=You have to listen for it | invisible=You can't see it | mountain=You get it in the mountains | brief=It doesn't last long | abstract=You can't touch it | natural=It happens naturally
  own: It always answers back | Empty rooms have one | Bats find their way by it | Amazon named a speaker after it
gold:
  is: shiny valuable luxury material natural heavy
  brings: medal, bar, rush, mine, ring, karat, nugget, pot, midas, first, fort knox, digger
  says: shiny=It's really shiny | valuable=It's worth a lot | luxury=It feels really fancy | material=Things are made from it | natural=It's found in nature | heavy=Heavier than it looks
  own: There was a rush for it | Measured in karats | King Midas had too much | Fort Knox is full of it
silver:
  is: metal shiny valuable gray material natural
  brings: second, medal, spoon, sterling, tarnish, lining, bullet, cutlery, fox, coin, polish, screen
  says: metal=It's a metal | shiny=It's really shiny | valuable=It's worth a fair bit | gray=It's a grayish color | material=Things are made from it | natural=It's found in nature
  own: Second place | It tarnishes | Bad news for werewolves | Marks twenty-five years of marriage
diamond:
  is: shiny hard valuable clear luxury wedding natural
  brings: ring, carat, engagement, forever, gem, cut, carbon, mine, rough, baseball, best friend, suit
  says: shiny=It really sparkles | hard=It's incredibly hard | valuable=It's worth a lot | clear=You can see through it | luxury=It feels really fancy | wedding=You see it at weddings | natural=It's found in nature
  own: Said to be forever | Just carbon under pressure | A girl's best friend, supposedly | Baseball is played on one
pearl:
  is: white round valuable sea shiny small luxury natural
  brings: oyster, necklace, string, earring, harbor, grit, diver, wisdom, clam, mother, jam, black
  says: white=It's usually white | round=Like a little ball | valuable=It's worth a lot | sea=It comes from the sea | shiny=It has a soft shine | small=It's pretty small | luxury=It feels really fancy | natural=It's found in nature
  own: Starts as an irritation | Clutched when shocked | Vermeer's girl wore one | Jack Sparrow sailed a black one
ruby:
  is: red shiny valuable hard luxury small natural
  brings: gem, july, birthstone, ring, dorothy, jewel, anniversary, tuesday, sapphire, crimson, rails, slippers
  says: red=It's a deep red | shiny=It really sparkles | valuable=It's worth a lot | hard=It's incredibly hard | luxury=It feels really fancy | small=It's pretty small | natural=It's found in nature
  own: Famous slippers were this | July's birthstone | Also a programming language | The Stones paired it with Tuesday
emerald:
  is: green shiny valuable hard luxury small natural
  brings: gem, ireland, birthstone, jewel, colombia, minecraft, cut, ring, city, oz, isle, may
  says: green=It's a deep green | shiny=It really sparkles | valuable=It's worth a lot | hard=It's completely solid | luxury=It feels really fancy | small=It's pretty small | natural=It's found in nature
  own: A wizard's city is named for it | Ireland's nickname | Minecraft villagers trade in it | Colombia is famous for it
coal:
  is: black underground fire dirty hard warming natural
  brings: mine, miner, stocking, naughty, fuel, soot, train, lump, power, carbon, canary, furnace
  says: black=It's jet black | underground=It's found below ground | fire=It goes with a fire | dirty=It leaves your hands filthy | hard=It's completely solid | warming=It can keep you warm | natural=It's found in nature
  own: Naughty kids get a lump | It's mined and burned | Canaries went down with its workers | Old trains needed it shoveled in
nest:
  is: round overhead spring outdoors garden natural
  brings: bird, eggs, twigs, chicks, tree, empty, hatch, build, branch, wasp, cuckoo, straw
  says: round=It's usually round | overhead=It's often above you | spring=You see it in spring | outdoors=You find it outdoors | garden=You might find one in the yard | natural=It's part of nature
  own: Built one twig at a time | Empty when the kids leave | Cuckoos use someone else's | Messy hair gets compared to it
spiderweb:
  is: sticky fragile hangs halloween lightweight natural
  brings: spider, silk, cobweb, trap, fly, corner, spin, dew, threads, attic, charlotte, dust
  says: sticky=It's really sticky | fragile=It's easily damaged | hangs=It just hangs there | halloween=Big in late October | lightweight=Weighs next to nothing | natural=It's part of nature
  own: Awful to walk into | A trap made of silk | Charlotte wrote messages in hers | Looks lovely covered in dew
feather:
  is: lightweight soft fluffy falls small natural
  brings: bird, quill, tickle, pillow, plume, down, duster, boa, cap, wing, pluck, preen
  says: lightweight=Weighs next to nothing | soft=It feels really soft | fluffy=It can be fluffy | falls=It drifts to the ground | small=It's usually pretty small | natural=It's part of nature
  own: Good for tickling | Once used as a pen | Yankee Doodle stuck one in his cap | Sometimes pokes out of a pillow
leaf:
  is: green flat autumn falls lightweight many forest natural
  brings: tree, rake, maple, pile, turn, photosynthesis, branch, tea, blower, crunch, stem, vein
  says: green=It's usually green | flat=It's thin and flat | autumn=You notice it in the fall | falls=It drifts to the ground | lightweight=Weighs next to nothing | many=There are too many to count | forest=The woods are full of them | natural=It's part of nature
  own: You turn over a new one | Raked into piles | Canada has one on its flag | A caterpillar's lunch
acorn:
  is: small brown autumn forest orchard natural
  brings: oak, squirrel, nut, cap, seed, bury, mighty, scrat, ice age, sprout, stash, tiny
  says: small=Fits in my palm | brown=It's usually brown | autumn=You find it in the fall | forest=You find it in the woods | orchard=Grows on a tree | natural=It's part of nature
  own: Wears a little cap | Something mighty grows from it | Scrat chases one in Ice Age | Buried and then forgotten about
pinecone:
  is: brown rough forest christmas decor natural
  brings: pine, seeds, scales, conifer, craft, wreath, needles, squirrel, open, glitter, spiky, kindling
  says: brown=It's usually brown | rough=It feels rough | forest=You find it in the woods | christmas=It turns up at Christmas | decor=People decorate with it | natural=It's part of nature
  own: Opens when the weather's dry | Made of woody scales | Kids cover it in glitter | Add peanut butter for a bird feeder
seed:
  is: tiny grows garden spring many farm natural
  brings: plant, sow, sprout, packet, soil, water, sunflower, bird, sesame, germinate, pod, chia
  says: tiny=It's usually tiny | grows=It grows over time | garden=Gardeners need it | spring=It gets going in spring | many=You rarely see just one | farm=Farmers depend on it | natural=It's part of nature
  own: Bury it and wait | Sold in little packets | Tennis tournaments have a top one | Kept in an Arctic doomsday vault
rose:
  is: flower plant red romantic fragrant garden gift beautiful natural
  brings: thorn, valentine, dozen, bouquet, bush, stem, titanic, love, bachelor, bed, water, name
  says: flower=It's a flower | plant=It needs sun and water | red=It's often red | romantic=It's really romantic | fragrant=It smells lovely | garden=Lots of gardens have it | gift=Makes a nice present | beautiful=Lovely to look at | natural=It's part of nature
  own: Sold by the dozen | Pretty, but it pricks | The Bachelor hands them out | Titanic's heroine shares the name
sunflower:
  is: flower plant yellow tall seeds summer happy crop beautiful natural
  brings: oil, van gogh, field, turn, stalk, head, kansas, giant, post malone, face, ukraine, sun
  says: flower=It has a big bloom | plant=It needs watering | yellow=It's bright yellow | tall=It can be taller than me | seeds=It's packed with seeds | summer=At its best in summer | happy=It makes people smile | crop=Farmers grow fields of it | beautiful=Lovely to look at | natural=It's part of nature
  own: Turns to follow the light | A Dutch painter loved it | A symbol of Ukraine | Cooking oil comes from it
tulip:
  is: flower plant spring colorful garden gift grows beautiful natural
  brings: holland, netherlands, bulb, amsterdam, field, cup, mania, windmill, vase, dutch, tiptoe, stem
  says: flower=It's a flower | plant=It needs sun and water | spring=You see it in spring | colorful=Comes in bright colors | garden=Lots of gardens have it | gift=Makes a nice present | grows=It's easy to grow | beautiful=Lovely to look at | natural=It's part of nature
  own: Once caused a market bubble | The Dutch grow fields of it | An old song tiptoes through them | Flops over in the vase
daffodil:
  is: flower plant yellow spring garden happy grows park beautiful natural
  brings: trumpet, bulb, wales, narcissus, march, wordsworth, easter, bunch, host, early, verge, golden
  says: flower=It's a flower | plant=It needs sun and water | yellow=It's bright yellow | spring=You see it in spring | garden=Lots of gardens have it | happy=It makes people smile | grows=It's easy to grow | park=You'd see it in a park | beautiful=Lovely to look at | natural=It's part of nature
  own: Has a little trumpet | A Welsh emblem | Wordsworth saw a host of them | Cancer charities use it as a badge
daisy:
  is: flower plant white small garden spring many beautiful natural
  brings: chain, loves me, petals, pluck, lawn, yellow, duck, fresh, pushing, oopsy, meadow, crown
  says: flower=It's a flower | plant=It needs sun and water | white=It's mostly white | small=It's pretty small | garden=It pops up in the yard | spring=You see it in spring | many=You rarely see just one | beautiful=It's simple but pretty | natural=It's part of nature
  own: Made into chains | Loves me, loves me not | Donald Duck's girlfriend shares the name | Well-rested people are fresh as one
dandelion:
  is: flower plant yellow fluffy garden beautiful natural
  brings: weed, wish, blow, puff, lawn, clock, wind, tea, root, parachute, fluff, crack
  says: flower=It's a flower | plant=It needs sun and water | yellow=It's bright yellow | fluffy=It can be fluffy | garden=It pops up in the yard | beautiful=It's simple but pretty | natural=It's part of nature
  own: Blow on it and wish | Lawn lovers hate it | Sends out tiny parachutes | Pushes up through sidewalk cracks
lavender:
  is: flower plant purple fragrant relaxing garden beautiful natural
  brings: oil, provence, soap, sachet, bees, field, calm, pillow, dried, herb, haze, candle
  says: flower=It's a flower | plant=It needs sun and water | purple=It's a soft purple | fragrant=It smells lovely | relaxing=It helps me unwind | garden=Lots of gardens have it | beautiful=Lovely to look at | natural=It's part of nature
  own: Tucked under pillows | Provence has fields of it | Makes desserts taste like soap | Taylor Swift sang of its haze
orchid:
  is: flower plant tropical decor fragile gift pink indoors beautiful natural
  brings: exotic, pot, windowsill, fussy, ice cube, vanilla, corsage, stem, rare, elegant, moth, roots
  says: flower=It's a flower | plant=It needs light and water | tropical=It comes from the tropics | decor=It brightens up a room | fragile=It's pretty delicate | gift=Makes a nice present | pink=It's often pink | indoors=It's usually kept indoors | beautiful=Lovely to look at | natural=It's part of nature
  own: Notoriously fussy | Spends months as a bare stick | Some water it with ice cubes | Vanilla comes from one
lily:
  is: flower plant white fragrant gift garden symbol decor beautiful natural
  brings: funeral, pollen, easter, tiger, cats, calla, pure, vase, potter, pad, water, valley
  says: flower=It's a flower | plant=It needs sun and water | white=It's often white | fragrant=It smells lovely | gift=Makes a nice present | garden=Lots of gardens have it | symbol=It stands for something bigger | decor=It brightens up a room | beautiful=Lovely to look at | natural=It's part of nature
  own: Often seen at funerals | Its pollen stains | Very dangerous for cats | Harry Potter's mom shares the name
lotus:
  is: flower plant pond pink asia floats symbol beautiful natural
  brings: buddha, yoga, mud, root, meditation, india, white, car, biscoff, sacred, position, pad
  says: flower=It's a flower | plant=It needs sun and water | pond=You find it in ponds | pink=It's often pink | asia=It's loved across Asia | floats=It seems to float | symbol=It stands for something bigger | beautiful=Lovely to look at | natural=It's part of nature
  own: Rises clean out of mud | Also a yoga pose | Buddha is shown sitting on one | A sports car shares its name
cherry blossom:
  is: flower plant pink japan spring brief tourists park beautiful natural
  brings: sakura, petals, festival, washington, hanami, tree, picnic, falling, april, kyoto, anime, branches
  says: flower=It's a flower | plant=It needs sun and water | pink=It's pale pink | japan=Japan loves it | spring=You see it in spring | brief=It doesn't last long | tourists=Tourists love it | park=You'd see it in a park | beautiful=Lovely to look at | natural=It's part of nature
  own: Has its own forecast in Japan | Gone in two weeks | Washington holds a festival for it | People picnic underneath it
tree:
  is: plant tall leafy green park climbs grows natural
  brings: trunk, branch, bark, roots, rings, shade, wood, family, hug, house, oxygen, chop
  says: plant=It needs sun and water | tall=It can be really tall | leafy=It's covered in leaves | green=It's mostly green | park=You'd see it in a park | climbs=Kids climb it | grows=It grows over time | natural=It's part of nature
  own: Count its rings | There's a family kind | Money doesn't grow on it | Cats get stuck up there
bush:
  is: plant leafy green garden park outdoors grows natural
  brings: shrub, hedge, trim, hide, berry, beat, president, burning, prune, thorn, topiary, rose
  says: plant=It's a plant | leafy=It's covered in leaves | green=It's mostly green | garden=Lots of gardens have it | park=You'd see it in a park | outdoors=You find it outdoors | grows=It grows over time | natural=It's part of nature
  own: Don't beat around it | Good for hiding behind | Two presidents share the name | Moses talked to a burning one
grass:
  is: plant green floor garden park outdoors grows natural
  brings: lawn, mow, blade, cow, greener, turf, stain, weed, hay, field, touch, sprinkler
  says: plant=It's a plant | green=It's usually green | floor=Look down to see it | garden=Most yards have it | park=You'd see it in a park | outdoors=You find it outdoors | grows=It grows really fast | natural=It's part of nature
  own: Always better next door | Smells great freshly cut | The internet says go touch it | Wimbledon is played on it
moss:
  is: plant green soft forest floor grows natural
  brings: rock, rolling stone, damp, lichen, shade, log, peat, spongy, kate, velvet, north, carpet
  says: plant=It's a plant | green=It's usually green | soft=It feels really soft | forest=You find it in the woods | floor=Look down to see it | grows=It grows slowly | natural=It's part of nature
  own: A rolling stone has none | A carpet for damp rocks | Said to show you which way is north | A supermodel named Kate shares the name
cactus:
  is: plant desert sharp green decor grows natural
  brings: spines, needles, prickly, succulent, arizona, saguaro, pot, water, arms, pear, mexico, hug
  says: plant=It's a plant | desert=You find it in the desert | sharp=Careful, it's sharp | green=It's usually green | decor=It brightens up a room | grows=It grows slowly | natural=It's part of nature
  own: Thrives on neglect | Not for hugging | In Westerns it has its arms up | It's on Mexico's flag
bamboo:
  is: plant asia tall green tube material grows natural leafy
  brings: panda, shoots, hollow, chopsticks, stalk, cane, scaffolding, lucky, flute, forest, steamer, eco
  says: plant=It's a plant | asia=It grows all over Asia | tall=It can be really tall | green=It's usually green | tube=It's shaped like a tube | material=Things are made from it | grows=It grows really fast | natural=It's part of nature | leafy=It has narrow leaves
  own: Really a giant grass | One animal eats little else | Hong Kong makes scaffolding from it | Its shoots go in stir-fries
oak:
  is: plant tree strong tall leafy forest material grows natural
  brings: acorn, barrel, mighty, wood, furniture, old, sturdy, wine, england, squirrel, professor, floor
  says: plant=It needs sun and water | tree=It's a tree | strong=It's really strong | tall=It can be really tall | leafy=It's covered in leaves | forest=You find it in the woods | material=Things are made from it | grows=It grows slowly | natural=It's part of nature
  own: Wine is aged in it | Starts as a squirrel's snack | A Pokemon professor shares the name | A song ties a yellow ribbon round it
pine:
  is: plant tree green fragrant forest tall christmas grows natural
  brings: needles, cone, evergreen, sap, fir, resin, freshener, nuts, wood, conifer, cleaner, long
  says: plant=It needs sun and water | tree=It's a tree | green=It's dark green | fragrant=Smells really fresh | forest=You find it in the woods | tall=It can be really tall | christmas=It turns up at Christmas | grows=It grows over time | natural=It's part of nature
  own: Keeps its needles all year | Car fresheners copy it | Its nuts go in pesto | Also means to long for someone
palm tree:
  is: plant tropical beach tall vacation leafy green grows natural
  brings: coconut, fronds, island, hammock, miami, dates, oasis, sway, california, oil, shade, paradise
  says: plant=It needs sun and water | tropical=You find it in the tropics | beach=You see it at the beach | tall=It can be really tall | vacation=I see it on vacation | leafy=It has big leaves | green=It's partly green | grows=It grows over time | natural=It's part of nature
  own: Holds up one end of a hammock | All its leaves are at the top | Lines the streets of Los Angeles | Dubai built an island in its shape
willow:
  is: plant tree pond leafy tall beautiful grows natural
  brings: weeping, droop, branches, whomping, basket, cricket bat, riverbank, aspirin, wind, wicker, pussy, curtain
  says: plant=It needs sun and water | tree=It's a tree | pond=You find it near water | leafy=It's covered in leaves | tall=It can be pretty tall | beautiful=Lovely to look at | grows=It grows really fast | natural=It's part of nature
  own: Said to weep | Its branches touch the water | Hogwarts has a violent one | Cricket bats are made from it
ivy:
  is: plant climbs green leafy wall garden grows natural
  brings: vine, creep, brick, cling, college, holly, trailing, cover, evergreen, batman, poison, league
  says: plant=It's a plant | climbs=It's a good climber | green=It's dark green | leafy=It's covered in leaves | wall=It's often on a wall | garden=Lots of gardens have it | grows=It grows really fast | natural=It's part of nature
  own: It names a league of colleges | Swallows old buildings | The poison kind makes you itch | Holly's partner in a carol
clover:
  is: plant green luck small leafy floor symbol grows natural
  brings: four-leaf, ireland, shamrock, patrick, lawn, bees, honey, three, find, charm, field, leprechaun
  says: plant=It's a plant | green=It's usually green | luck=It can bring good luck | small=It's pretty small | leafy=It has little leaves | floor=Look down to see it | symbol=It stands for something bigger | grows=It grows almost anywhere | natural=It's part of nature
  own: Count its leaves and hope | Bees make honey from it | Everywhere on St Patrick's Day | Horton carried a whole town on one
mistletoe:
  is: plant christmas romantic hangs green tradition decor grows natural
  brings: kiss, doorway, berries, parasite, sprig, under, bieber, druid, white, holly, awkward, ribbon
  says: plant=It's a plant | christmas=It turns up at Christmas | romantic=It can be romantic | hangs=You hang it up | green=It's mostly green | tradition=There's a custom around it | decor=People decorate with it | grows=It grows in the wild | natural=It's part of nature
  own: Careful who you stand under it with | Really a parasite | Has little white berries | Justin Bieber has a song about it
wheat:
  is: plant crop golden farm countryside ingredient grows natural
  brings: flour, bread, grain, gluten, field, whole, harvest, stalk, cereal, chaff, straw, combine
  says: plant=It's a plant | crop=Farmers grow lots of it | golden=It turns golden | farm=You'd see it on a farm | countryside=You see it in the countryside | ingredient=It goes into lots of food | grows=It grows through the summer | natural=It's part of nature
  own: Ripples in golden fields | Ground at the mill | Gluten-free people avoid it | You separate it from the chaff
summer:
  is: period hot vacation beach happy natural fun
  brings: season, july, august, sun, break, camp, tan, heatwave, shorts, ice cream, long days, barbecue
  says: period=It lasts a few months | hot=It gets really hot | vacation=I go on vacation then | beach=Good time for the beach | fun=It's a fun time | natural=It comes round naturally
  own: School's out | The days are longest | Bryan Adams sang about one in '69 | Australia has Christmas in it
winter:
  is: period cold dark icy natural everyone
  brings: season, snow, december, january, coat, hibernate, coming, frost, scarf, short days, heating, solstice
  says: period=It lasts a few months | cold=It gets really cold | dark=It can be gloomy | icy=Things freeze over | natural=It comes round naturally | everyone=Everyone knows what it's like
  own: It gets dark by five | A TV show said it was coming | Bears sleep through it | It has its own smaller Olympics
spring:
  is: period green happy beautiful natural everyone
  brings: season, flowers, april, bloom, cleaning, lambs, allergies, break, thaw, coil, easter, buds
  says: period=It lasts a few months | green=Everything turns green | beautiful=Everything looks lovely | natural=It comes round naturally | everyone=Everyone knows what it's like
  own: Time for a big clean | Everything starts budding | College students go wild on its break | Mattresses have them too
autumn:
  is: period orange leafy beautiful natural everyone
  brings: fall, season, leaves, harvest, pumpkin, sweater, october, rake, thanksgiving, crisp, september, foliage
  says: period=It lasts a few months | orange=Everything turns orange | leafy=There are leaves everywhere | beautiful=Everything looks lovely | natural=It comes round naturally | everyone=Everyone knows what it's like
  own: Sweater weather | It has two names | Pumpkin spice takes over | The clocks go back
sky:
  is: blue overhead huge air outdoors natural
  brings: clouds, stars, high, above, horizon, birds, clear, falling, scraper, heavens, gray, limit
  says: blue=It's often blue | overhead=Look up to see it | huge=It's absolutely enormous | air=It's basically air | outdoors=You see it outdoors | natural=It's part of nature
  own: Said to be the limit | Kids ask why it's that color | Chicken Little thought it was falling | Lucy's there with diamonds
sunrise:
  is: sky morning beautiful daily brief light natural
  brings: dawn, east, early, rooster, horizon, daybreak, tequila, glow, first light, wake, alarm, golden
  says: sky=You see it in the sky | morning=The day starts with it | beautiful=Lovely to look at | daily=It happens every day | brief=It doesn't last long | light=It brings the light | natural=It happens naturally
  own: You must get up early for it | Face east | Roosters announce it | A tequila cocktail is named for it
storm:
  is: weather rainy loud dark dangerous sky scary natural
  brings: thunder, lightning, wind, clouds, calm, brew, shelter, gale, brain, eye, power cut, teacup
  says: weather=The forecast might warn about it | rainy=It brings a lot of rain | loud=It can be really loud | dark=It makes things go dark | dangerous=It can be dangerous | sky=You see it in the sky | scary=It scares some people | natural=It happens naturally
  own: There's a calm before it | It brews | One of the X-Men shares the name | A small fuss is one in a teacup
heatwave:
  is: weather hot summer dangerous tiring news natural
  brings: record, temperature, fan, sweat, scorching, degrees, shade, melt, sleepless, warning, air conditioning, spell
  says: weather=The forecast might warn about it | hot=It gets really hot | summer=You get it in summer | dangerous=It can be dangerous | tiring=It leaves me exhausted | news=It makes the news | natural=It's a natural event
  own: Fans sell out | Too warm to sleep | Someone fries an egg on the sidewalk | Check on elderly neighbors during one
dew:
  is: wet morning water garden clear shiny natural
  brings: drops, grass, dawn, cobweb, damp, condensation, beads, fresh, honey, petals, socks, mountain
  says: wet=It leaves things damp | morning=You often get it early | water=It's basically water | garden=You see it in the yard | clear=You can see through it | shiny=It catches the light | natural=It forms naturally
  own: Soaks your shoes at dawn | Gone by mid-morning | A green soda is named after it | Hangs like beads on spiderwebs
snowflake:
  is: white tiny icy winter melts falls beautiful natural
  brings: unique, six, crystal, tongue, paper, pattern, flurry, delicate, sensitive, symmetrical, catch, drift
  says: white=It's pure white | tiny=It's really tiny | icy=It's frozen stuff | winter=You get it in winter | melts=It melts in no time | falls=It drifts to the ground | beautiful=Lovely to look at | natural=It forms naturally
  own: Each is one of a kind | Caught on the tongue | It has six sides | An insult for the easily offended
tide:
  is: sea beach water rises flows ship natural
  brings: high, low, moon, ebb, pool, turn, shore, wash, detergent, current, chart, rip
  says: sea=You see it by the sea | beach=You notice it at the beach | water=It's a lot of water | rises=It rises and drops | flows=It keeps flowing | ship=Sailors know it well | natural=It happens naturally
  own: The moon is in charge | Waits for no man | It takes your sandcastle | A detergent shares its name
whirlpool:
  is: water spins dangerous spiral sea deep flows natural
  brings: vortex, suck, swirl, drain, maelstrom, current, jacuzzi, appliance, eddy, down, funnel, ship
  says: water=It's basically water | spins=It goes round and round | dangerous=It can be dangerous | spiral=It has a swirl | sea=You can get one at sea | deep=It can go a long way down | flows=It keeps flowing | natural=It happens naturally
  own: It drags you round and down | Boats steer clear of it | A tiny one forms when the bath drains | An appliance brand shares its name
geyser:
  is: water hot rises explodes tourists wet landscape natural
  brings: old faithful, yellowstone, iceland, erupt, steam, spout, spring, sulfur, jet, timing, gush, thermal
  says: water=It's a lot of water | hot=It's really hot | rises=It goes straight up | explodes=It suddenly bursts out | tourists=Tourists love it | wet=You could end up wet | landscape=Geography class covers it | natural=It's part of nature
  own: One is old and faithful | It goes off on schedule | Iceland gave us the word | Mentos and cola make a small one
hot spring:
  is: water hot relaxing tourists wet outdoors natural
  brings: onsen, soak, geothermal, iceland, steam, minerals, sulfur, monkeys, lagoon, bathe, pool, volcanic
  says: water=It's full of water | relaxing=A good place to unwind | tourists=Tourists love it | wet=Go in and you get wet | outdoors=You find it outdoors | natural=It's part of nature
  own: Nature's bathtub | Snow monkeys love it | Can smell of rotten eggs | In Japan, tattoos may keep you out
oasis:
  is: desert water green place landscape natural
  brings: palm, mirage, camel, spring, thirst, sahara, wonderwall, pool, shade, refuge, dates, gallagher
  says: desert=You find it in the desert | water=There's water there | green=It's nice and green | place=It's somewhere you can go | landscape=Geography class covers it | natural=It's part of nature
  own: Might be a mirage | A welcome sight for a caravan | Two feuding brothers' band shares the name | Always drawn with a few palm trees
quicksand:
  is: dangerous wet movies scary floor natural
  brings: sink, stuck, struggle, swallow, vine, trap, mud, slowly, jungle, pull, bog, panic
  says: dangerous=It can be dangerous | wet=It's really soggy | movies=I've only seen it in movies | scary=I'd be terrified | floor=It's under your feet | natural=It's part of nature
  own: Less of a problem than I expected as a kid | Struggling makes it worse | Only the hat is left on top | Someone has to throw you a vine
dune:
  is: desert landscape yellow dry beach natural
  brings: sand, buggy, wind, sahara, ridge, worm, spice, shifting, hill, herbert, grass, slope
  says: desert=You find it in the desert | landscape=It's part of the landscape | yellow=It's a yellowish color | dry=It's really dry | beach=You see it at the beach | natural=It's part of nature
  own: The wind moves it | Hard work to walk up | Also a movie with giant worms | It has its own buggy
stream:
  is: water countryside forest wet long relaxing natural pond
  brings: brook, creek, babble, trickle, stepping stones, pebbles, paddle, trout, live, twitch, mountain, shallow
  says: water=It's full of water | countryside=You see it in the countryside | forest=You find it in the woods | wet=Go in and you get wet | long=It's long and narrow | relaxing=It's really soothing | natural=It's part of nature | pond=It's fresh water
  own: It babbles | Small enough to wade across | Also what you do with Netflix | Row your boat gently down it
pebble:
  is: stone small smooth beach round gray many natural
  brings: skim, shoe, river, rock, gravel, penguin, skip, toss, flintstones, ripple, path, window
  says: stone=It's basically rock | small=Fits in my palm | smooth=It feels really smooth | beach=You find it at the beach | round=It's more or less round | gray=It's often gray | many=You rarely see just one | natural=It's part of nature
  own: Maddening in a shoe | Penguins give it as a gift | Tossed at a sweetheart's window | Hansel left a trail of them
crystal:
  is: shiny clear hard beautiful collect natural
  brings: quartz, healing, amethyst, gem, chandelier, energy, geode, facets, salt, cave, glass, ball
  says: shiny=It really sparkles | clear=You can often see through it | hard=It's completely solid | beautiful=Lovely to look at | collect=Some people collect them | natural=It's found in nature
  own: Some charge it in moonlight | A byword for easy to see | Fortune tellers have a ball of it | Kids grow one from a science kit
clay:
  is: material soft brown messy artwork underground natural
  brings: pottery, mold, kiln, sculpt, wheel, brick, terracotta, pigeon, court, tennis, mask, earth
  says: material=Things are made from it | soft=It's soft and squishy | brown=It's often brown | messy=It gets all over your hands | artwork=Artists work with it | underground=It's found below ground | natural=It's found in nature
  own: Goes hard in a kiln | Some tennis is played on it | Starred in that scene from Ghost | Wallace and Gromit are made of it
soil:
  is: brown garden floor farm underground natural
  brings: dirt, earth, compost, worms, plant, potting, fertile, dig, roots, mud, ground, top
  says: brown=It's usually brown | garden=Gardeners need it | floor=It's under your feet | farm=Farmers depend on it | underground=It goes down below the surface | natural=It's part of nature
  own: Worms improve it | Sold in bags for pots | Compost makes it richer | Gets under your nails when planting
dust:
  is: gray tiny home annoying powder dry lightweight
  brings: sneeze, mites, shelf, sweep, feather, allergy, settle, bite, cloth, sunbeam, pixie, bunny
  says: gray=It's usually gray | tiny=Each bit is tiny | home=Every home has some | annoying=It gets on my nerves | powder=It's a fine powder | dry=It's really dry | lightweight=Weighs next to nothing
  own: It forms bunnies | It always settles | Another one bites it | You see it dancing in a sunbeam
ash:
  is: gray powder fire dry lightweight dirty natural
  brings: cinders, volcano, urn, phoenix, soot, cigarette, wednesday, burnt, fireplace, scatter, ketchum, tray
  says: gray=It's usually gray | powder=It's a fine powder | fire=It goes with a fire | dry=It's really dry | lightweight=Weighs next to nothing | dirty=It leaves your hands filthy | natural=It's found in nature
  own: What's left afterwards | A phoenix rises from it | Pikachu's trainer shares the name | It has its own Wednesday
rust:
  is: orange metal rough unwanted brown natural
  brings: corrode, iron, oxidize, old, car, nail, flake, tetanus, bike, belt, squeak, stain
  says: orange=It's an orangey color | metal=You find it on metal | rough=It feels rough | unwanted=Nobody wants it | brown=It's reddish brown | natural=It forms naturally
  own: It eats old cars | Leave a bike in the rain | The Tin Man's great fear | It's why Mars is red
oil:
  is: black liquid underground valuable slippery natural
  brings: crude, barrel, rig, spill, drill, petroleum, well, pipeline, opec, slick, saudi, engine
  says: black=It can be jet black | liquid=It's a thick liquid | underground=It's found below ground | valuable=It's worth a lot | slippery=It's really slippery | natural=It's found in nature
  own: Priced by the barrel | Won't mix with water | It made Texans rich | Your car needs it changed
wood:
  is: material brown hard fire natural shed
  brings: timber, lumber, plank, grain, log, splinter, carve, knock, oak, saw, chop, board
  says: material=Things are made from it | brown=It's usually brown | hard=It's completely solid | fire=It burns well | natural=It's found in nature | shed=Any hardware store has it
  own: Knock on it | Gives you splinters | Pinocchio is made of it | A termite's dinner
log:
  is: heavy forest fire tube brown natural
  brings: cabin, timber, chop, fireplace, lumberjack, yule, sleep, stump, bark, captain, float, saw
  says: heavy=It can be really heavy | forest=You find it in the woods | fire=It burns well | tube=It's basically a cylinder | brown=It's usually brown | natural=It's part of nature
  own: You can sleep like one | Cabins are made of them | A Christmas cake looks like one | A ship's captain keeps one
branch:
  is: forest long brown grows overhead natural
  brings: tree, twig, limb, bough, perch, snap, olive, bank, stick, swing, fork, prune
  says: forest=The woods are full of them | long=It's long and thin | brown=It's usually brown | grows=It grows over time | overhead=It's often above you | natural=It's part of nature
  own: Birds perch on it | It grows out from the trunk | Your bank has a local one | A tire swing hangs from it
root:
  is: underground grows garden long brown natural
  brings: tree, soil, carrot, deep, trip, anchor, water, hair, evil, square, canal, beer
  says: underground=It's found below ground | grows=It grows over time | garden=Gardeners know it well | long=It can be really long | brown=It's often brown | natural=It's part of nature
  own: The hidden half of a tree | It draws up water | Math has a square one | Dentists do its canal
thorn:
  is: sharp pointy small painful garden many natural
  brings: rose, prick, bramble, bush, crown, spike, scratch, stem, lion, paw, barb, side
  says: sharp=Careful, it's sharp | pointy=It's pointy at one end | small=It's pretty small | painful=It can really hurt | garden=Gardeners know it well | many=You rarely see just one | natural=It's part of nature
  own: Every rose has one | A nuisance in your side | Pulled from a lion's paw in a fable | The price of picking blackberries
petal:
  is: soft colorful fragrant small beautiful natural
  brings: flower, rose, pluck, scatter, loves me, bloom, delicate, wedding, blossom, wilt, bed, daisy
  says: soft=It feels really soft | colorful=Comes in lots of colors | fragrant=It can smell lovely | small=It's pretty small | beautiful=Lovely to look at | natural=It's part of nature
  own: Plucked to test love | Flower girls scatter them | The Beast dreaded the last one falling | Sounds like part of a bike
pollen:
  is: yellow powder spring tiny annoying garden natural
  brings: allergy, bees, sneeze, hay fever, count, flowers, dust, itchy, spread, nectar, eyes, stamen
  says: yellow=It's usually yellow | powder=It's a fine powder | spring=You get it in spring | tiny=Each bit is tiny | annoying=It can ruin my day | garden=Gardens are full of it | natural=It's part of nature
  own: It has a daily count | Bees wear it on their legs | The reason I keep sneezing | Coats every parked car
beehive:
  is: hums garden container golden farm natural
  brings: honey, queen, comb, wax, keeper, swarm, hexagon, colony, smoke, buzz, hairdo, workers
  says: hums=You can hear it buzzing | garden=Some yards have one | container=There's a lot going on inside | golden=It's golden inside | farm=You'd see it on a farm | natural=It's found in nature
  own: Full of hexagons | It hums with workers | Also a sixties hairdo | You need a suit to open it
hay:
  is: dry farm yellow countryside golden rough natural
  brings: bale, stack, horse, barn, fever, straw, ride, loft, pitchfork, roll, hit, needle
  says: dry=It's really dry | farm=You'd see it on a farm | yellow=It's a yellowish color | countryside=You see it in the countryside | golden=It looks golden in the sun | rough=It feels scratchy | natural=It's all natural
  own: Make it while the sun shines | Comes in bales | You hit it at bedtime | A fever is named after it
footprint:
  is: floor flat beach crime mystery many
  brings: track, sand, snow, mud, carbon, trail, step, clue, shoe, follow, moon, mark
  says: floor=Look down to see it | flat=It's pretty flat | beach=You see it at the beach | crime=Detectives look for it | mystery=It can be a bit of a mystery | many=You rarely see just one
  own: There's a carbon one | Some are still on the moon | Robinson Crusoe was shocked to find one | Wet cement keeps it forever
poppy:
  is: plant flower red countryside symbol seeds beautiful natural grows
  brings: remembrance, opium, field, veterans, flanders, november, oz, sleep, pin, wild, petals, bagel
  says: plant=It needs sun and water | flower=It's a flower | red=It's usually red | countryside=You see it in the countryside | symbol=It stands for something bigger | seeds=It has lots of seeds | beautiful=Lovely to look at | natural=It's part of nature | grows=It grows in the wild
  own: Worn to remember | Its seeds stick in your teeth | A field of them put Dorothy to sleep | Opium comes from one kind
jasmine:
  is: plant flower white fragrant asia garden natural grows
  brings: tea, perfume, vine, aladdin, scent, star, climbing, sweet, garland, oil, rice, princess
  says: plant=It needs sun and water | flower=It's a flower | white=It's usually white | fragrant=It smells lovely | asia=It's loved across Asia | garden=Lots of gardens have it | natural=It's part of nature | grows=It grows really fast
  own: Flavors a tea | Its scent is strongest at night | A Disney princess shares the name | Also a kind of rice
fern:
  is: plant green leafy forest decor garden natural grows
  brings: fronds, curl, shade, spores, fiddlehead, new zealand, damp, houseplant, bracken, prehistoric, feathery, unfurl
  says: plant=It's a plant | green=It's green all over | leafy=It's basically all leaves | forest=You find it in the woods | decor=It brightens up a room | garden=Lots of gardens have it | natural=It's part of nature | grows=It grows well in shade
  own: It uncurls as it grows | Older than the dinosaurs | New Zealand's emblem is a silver one | It has spores instead of seeds
weed:
  is: plant garden unwanted green annoying outdoors natural grows
  brings: pull, dandelion, lawn, cracks, roots, hoe, overgrown, nettle, spray, flowerbed, invasive, killer
  says: plant=It's a plant | garden=It pops up in the yard | unwanted=Nobody wants it | green=It's usually green | annoying=It gets on my nerves | outdoors=You find it outdoors | natural=It's part of nature | grows=It grows really fast
  own: Just a plant in the wrong place | It always comes back | Pull it out by the roots | Snoop Dogg means something else by it
holly:
  is: plant christmas sharp green leafy decor winter natural grows
  brings: berries, wreath, prickly, red, evergreen, sprig, jolly, pudding, bough, deck, halls, ivy
  says: plant=It's a plant | christmas=It turns up at Christmas | sharp=Careful, it's sharp | green=It's dark green | leafy=It has glossy leaves | decor=People decorate with it | winter=You notice it in winter | natural=It's part of nature | grows=It grows slowly
  own: Deck the halls with it | Prickly, with red berries | A singer named Buddy shares the name | Harry Potter's wand is made of it
bonsai:
  is: plant tree japan small hobby decor grows
  brings: miniature, prune, pot, wire, miyagi, trim, patience, zen, tiny, scissors, shape, old
  says: plant=It needs sun and water | tree=It's a tree | japan=Japan loves it | small=It's pretty small | hobby=It's some people's whole hobby | decor=It brightens up a room | grows=It grows slowly
  own: Kept tiny on purpose | Mr. Miyagi's pastime | Shaped with wire and little scissors | Can outlive its owner in one pot
aloe:
  is: plant green pointy heals skin desert natural grows
  brings: vera, sunburn, gel, succulent, soothe, lotion, leaf, spiky, burn, juice, windowsill, cool
  says: plant=It's a plant | green=It's green all over | pointy=It has pointy tips | heals=It's a home remedy | skin=It's good for your skin | desert=It likes dry places | natural=It's part of nature | grows=It's easy to grow
  own: Snap it for the gel | A friend to the sunburnt | Usually followed by vera | There's a drink with chunks of it
Venus flytrap:
  is: plant green teeth opens natural grows
  brings: carnivorous, snap, insects, jaws, trigger, bug, shop of horrors, pot, digest, hairs, shut, bog
  says: plant=It's a plant | green=It's mostly green | teeth=It seems to have teeth | opens=It opens and closes | natural=It's part of nature | grows=It grows slowly
  own: It eats its visitors | Snaps shut | Inspired Little Shop of Horrors | Everyone wants to poke it
mesa:
  is: landscape outdoors natural flat desert stone
  brings: flat top, steep, arid, erosion, southwest, table, butte
  says: landscape=It's part of the landscape | outdoors=You find it outdoors | natural=It's part of nature | flat=It's flat on top | desert=You find it in the desert | stone=It's mostly rock
  own: Spanish for table | A city near Phoenix shares the name
plateau:
  is: landscape outdoors natural flat mountain
  brings: flat, elevated, highland, tibet, level, altitude, table
  says: landscape=It's part of the landscape | outdoors=You find it outdoors | natural=It's part of nature | flat=It's flat on top | mountain=It's pretty high up
  own: Dieters hate hitting one | Tibet sits on a huge one
plain:
  is: green countryside landscape outdoors natural flat
  brings: flat, vast, grassland, farming, horizon, fertile, open
  says: green=It's often green | countryside=You see it in the countryside | landscape=It's a kind of landscape | outdoors=You find it outdoors | natural=It's part of nature | flat=It's really flat
  own: Where the rain in Spain mainly stays | Sounds like something that flies
prairie:
  is: landscape natural flat outdoors huge
  brings: grassland, bison, flat, wind, pioneer, vast, grass
  says: landscape=It's a kind of landscape | natural=It's part of nature | flat=It's really flat | outdoors=You find it outdoors | huge=It goes on for miles
  own: A famous little house stood on it | Its dogs are really rodents
savanna:
  is: landscape natural africa hot outdoors
  brings: africa, grassland, acacia, safari, lions, dry season, herds
  says: landscape=It's a kind of landscape | natural=It's part of nature | africa=You find it in Africa | hot=It's really hot there | outdoors=You find it outdoors
  own: The Lion King is set there | Sounds like a city in Georgia
tundra:
  is: huge natural polar landscape cold
  brings: frozen, treeless, arctic, permafrost, lichen, barren
  says: huge=It goes on for miles | natural=It's part of nature | polar=You find it in the far north | landscape=It's a kind of landscape | cold=It's really cold there
  own: No trees, just reindeer and permafrost | A pickup truck shares its name
rainforest:
  is: green leafy place natural tropical rainy jungle
  brings: amazon, canopy, humid, biodiversity, tropical, lush
  says: green=It's mostly green | leafy=There are leaves everywhere | place=It's somewhere you can go | natural=It's part of nature | tropical=You find it in the tropics | rainy=It pours there a lot | jungle=It's thick and overgrown
  own: Called the lungs of the planet | Sloths live in its canopy
peninsula:
  is: sea landscape place natural
  brings: three sides, water, mainland, florida, italy, coast, jut
  says: sea=It's by the sea | landscape=Geography class covers it | place=It's somewhere you can go | natural=It formed naturally
  own: Italy and Florida are both one | Water on three sides
archipelago:
  is: sea landscape place natural
  brings: chain, group, islands, scattered, sea, indonesia
  says: sea=It's out at sea | landscape=Geography class covers it | place=It's somewhere you can go | natural=It formed naturally
  own: Indonesia is a giant one | You'd hop around it by ferry
bay:
  is: natural water sea landscape
  brings: curve, sheltered, inlet, harbor, coast, calm, anchor
  says: natural=It formed naturally | water=It's full of water | sea=It's by the sea | landscape=Geography class covers it
  own: Otis Redding sat on its dock | Also a leaf in your stew
gulf:
  is: water deep natural sea huge
  brings: mexico, inlet, large, coast, oil, gap, enclosed
  says: water=It's full of water | deep=It can be really deep | natural=It formed naturally | sea=It's part of the sea | huge=It's absolutely enormous
  own: There's a Persian one | One letter away from a sport
strait:
  is: water natural sea long
  brings: narrow, passage, connect, seas, ships, gibraltar, channel
  says: water=It's full of water | natural=It formed naturally | sea=It's part of the sea | long=It's long and narrow
  own: Gibraltar has a famous one | In trouble, you're in dire ones
lagoon:
  is: water natural tropical beautiful
  brings: shallow, turquoise, reef, sheltered, tropical, calm, barrier
  says: water=It's full of water | natural=It formed naturally | tropical=You find it in the tropics | beautiful=Lovely to look at
  own: A movie creature came from a black one | Venice sits in one
fjord:
  is: stone landscape natural water deep sea
  brings: norway, glacier, inlet, steep, deep, narrow, sea
  says: stone=There's a lot of rock around | landscape=It's part of the landscape | natural=It formed naturally | water=It's full of water | deep=It can be really deep | sea=It's joined to the sea
  own: Norway is famous for them | Monty Python's parrot pined for them
delta:
  is: water landscape wet outdoors natural
  brings: mouth, sediment, fertile, fan, nile, triangle, channels
  says: water=There's a lot of water | landscape=Geography class covers it | wet=It's really soggy | outdoors=You find it outdoors | natural=It formed naturally
  own: An airline shares its name | The Nile ends in one
estuary:
  is: water landscape wet outdoors natural
  brings: mouth, brackish, tide, salt, fresh, mudflat, birds
  says: water=There's a lot of water | landscape=Geography class covers it | wet=Go in and you get wet | outdoors=You find it outdoors | natural=It formed naturally
  own: Where fresh meets salty | The Thames ends in one
marsh:
  is: wet green water outdoors
  brings: reeds, wetland, soggy, birds, grasses, shallow
  says: wet=It's really soggy | green=It's mostly green | water=There's a lot of water | outdoors=You find it outdoors
  own: Add mallow and you can toast it | Full of reeds and herons
wetland:
  is: wet green water outdoors
  brings: habitat, reeds, birds, filter, flood, ecosystem
  says: wet=It's really soggy | green=It's mostly green | water=There's a lot of water | outdoors=You find it outdoors
  own: Often protected for migrating birds | Soaks up floods like a sponge
reef:
  is: natural sea underwater colorful
  brings: fish, snorkel, colorful, shallow, ecosystem, shipwreck, barrier
  says: natural=It's part of nature | sea=It's in the sea | underwater=You find it underwater | colorful=It can be really colorful
  own: Australia has a great one | Ships get wrecked on it
gorge:
  is: landscape natural deep stone
  brings: narrow, steep, river, deep, carved, walls
  says: landscape=It's part of the landscape | natural=It formed naturally | deep=It goes a long way down | stone=It's mostly rock
  own: Also means to stuff yourself | A huge Chinese dam is named for three
ravine:
  is: landscape natural deep outdoors
  brings: narrow, steep, erosion, stream, gully, deep
  says: landscape=It's part of the landscape | natural=It formed naturally | deep=It goes a long way down | outdoors=You find it outdoors
  own: Movie cars plunge into one | Minecraft players keep falling into one
basin:
  is: landscape outdoors natural
  brings: bowl, depression, drain, low, surrounded, collect
  says: landscape=Geography class covers it | outdoors=You find it outdoors | natural=It formed naturally
  own: The Amazon drains a huge one | Also something you wash in
crater:
  is: landscape natural round deep
  brings: impact, bowl, meteor, moon, rim, hole, eruption
  says: landscape=Geography class covers it | natural=It can form naturally | round=It's usually round | deep=It can be really deep
  own: The moon is covered in them | What a big impact leaves behind
ridge:
  is: landscape climbs outdoors natural mountain long
  brings: crest, narrow, long, spine, hike, elevated
  says: landscape=It's part of the landscape | climbs=People climb up to it | outdoors=You find it outdoors | natural=It formed naturally | mountain=You find it in the mountains | long=It's long and narrow
  own: There's a drop on both sides | Some potato chips have them
summit:
  is: landscape climbs outdoors natural mountain cold
  brings: top, peak, highest, climb, view, flag, meeting
  says: landscape=It's part of the landscape | climbs=People climb up to it | outdoors=You find it outdoors | natural=It's part of nature | mountain=You find it in the mountains | cold=It's often cold there
  own: World leaders hold one | Where you plant the flag
coast:
  is: sea landscape outdoors natural
  brings: shore, sea, waves, edge, land, erosion, seaside
  says: sea=It's by the sea | landscape=It's part of the landscape | outdoors=It's out in the fresh air | natural=It's part of nature
  own: Sneak out when it's clear | Rappers argued east versus west
sea:
  is: water deep natural huge blue
  brings: salt, waves, sail, vast, tide, ships, blue
  says: water=It's full of water | deep=It can be really deep | natural=It's part of nature | huge=It's absolutely enormous | blue=It looks blue
  own: There's a Red, a Black and a Dead | Plenty more fish in it
canal:
  is: water long wet
  brings: man-made, locks, barge, venice, panama, waterway
  says: water=It's full of water | long=It's long and narrow | wet=Go in and you get wet
  own: Panama has a famous one | Amsterdam fishes bikes out of it
reservoir:
  is: water big deep
  brings: store, supply, man-made, drinking water, level
  says: water=It's full of water | big=It can be pretty big | deep=It can be really deep
  own: You find it behind a dam | Tarantino put dogs after it
creek:
  is: water countryside wet long natural
  brings: small, shallow, babbling, woods, wade
  says: water=It's full of water | countryside=You see it in the countryside | wet=Go in and you get wet | long=It's long and narrow | natural=It's part of nature
  own: Don't be up it without a paddle | Dawson had one on TV
boulder:
  is: gray natural stone heavy hard big
  brings: huge, heavy, roll, climb, sisyphus
  says: gray=It's often gray | natural=It's part of nature | stone=It's basically rock | heavy=I couldn't lift it | hard=It's completely solid | big=It's pretty big
  own: One chased Indiana Jones | A Colorado city shares the name
granite:
  is: hard natural stone material
  brings: hard, speckled, countertop, igneous, tombstone
  says: hard=It's incredibly hard | natural=It's found in nature | stone=It's a kind of rock | material=Things are made from it
  own: House hunters want countertops of it | Mount Rushmore is carved from it
copper:
  is: metal shiny material natural
  brings: wire, penny, reddish, conduct, pipes, green patina
  says: metal=It's a metal | shiny=It shines when polished | material=Things are made from it | natural=It's found in nature
  own: It's why Lady Liberty is green | Thieves steal wires for it
steel:
  is: metal material strong hard
  brings: alloy, strong, stainless, beams, forge, iron
  says: metal=It's a metal | material=Things are made from it | strong=It's really strong | hard=It's incredibly hard
  own: Superman is the man of it | There's a stainless kind
sapphire:
  is: shiny valuable hard luxury small natural
  brings: blue, gem, ring, royal, precious
  says: shiny=It really sparkles | valuable=It's worth a lot | hard=It's incredibly hard | luxury=It feels really fancy | small=It's pretty small | natural=It's found in nature
  own: Diana's engagement ring had one | September's blue birthstone
jade:
  is: valuable luxury small natural green stone
  brings: green, china, carved, bracelet, smooth
  says: valuable=It's worth a lot | luxury=It feels really fancy | small=It usually comes in small pieces | natural=It's found in nature | green=It's usually green | stone=It's a kind of stone
  own: China has prized it for ages | Often carved into bangles
breeze:
  is: weather natural
  brings: gentle, cool, light, rustle, easy
  says: weather=The forecast might mention it | natural=It happens naturally
  own: An easy task is called one | Just enough to move the curtains
mist:
  is: wet morning natural
  brings: morning, thin, haze, spray, damp
  says: wet=It feels damp | morning=You often get it early | natural=It happens naturally
  own: A famous film put gorillas in it | Sounds like you didn't hit the target
typhoon:
  is: weather rainy dangerous natural
  brings: pacific, wind, eye, asia, tropical
  says: weather=The forecast might warn about it | rainy=It brings a lot of rain | dangerous=It can be deadly | natural=It happens naturally
  own: The Philippines gets several a year | A fighter jet shares its name
wildfire:
  is: hot natural disaster dangerous forest
  brings: forest, spread, smoke, evacuate, dry, blaze
  says: hot=It's incredibly hot | natural=It can happen naturally | disaster=It can do huge damage | dangerous=It can be deadly | forest=It often hits the woods
  own: Rumors spread like it | Smokey Bear wants you to prevent it
landslide:
  is: disaster dangerous natural
  brings: slope, mud, collapse, rain, election, debris
  says: disaster=It can do huge damage | dangerous=It can be deadly | natural=It happens naturally
  own: Also a huge election win | Fleetwood Mac sang about one
asteroid:
  is: space fast sky natural stone
  brings: belt, rock, dinosaurs, impact, orbit
  says: space=It's out in space | fast=It moves incredibly fast | sky=Telescopes scan the sky for it | natural=Nobody made it | stone=It's basically rock
  own: There's a whole belt of them | Bruce Willis blew one up
maple:
  is: plant tree tall leafy grows natural
  brings: syrup, canada, red leaf, autumn, sap
  says: plant=It needs sun and water | tree=It's a tree | tall=It can be really tall | leafy=It's covered in leaves | grows=It grows over time | natural=It's part of nature
  own: Pancakes owe it a lot | Its seeds spin like helicopters
birch:
  is: plant tree tall leafy grows natural
  brings: white bark, slender, peel, papery, northern
  says: plant=It needs sun and water | tree=It's a tree | tall=It can be pretty tall | leafy=It's covered in leaves | grows=It grows pretty fast | natural=It's part of nature
  own: Its white bark peels like paper | Finns use its twigs in the sauna
cedar:
  is: plant tree forest tall grows natural
  brings: fragrant, evergreen, chest, lebanon, moths, timber
  says: plant=It needs sun and water | tree=It's a tree | forest=You find it in the woods | tall=It can be really tall | grows=It grows over time | natural=It's part of nature
  own: It's on Lebanon's flag | Its smell keeps moths away
spruce:
  is: plant tree forest tall grows natural
  brings: evergreen, needles, christmas, cones, conifer
  says: plant=It needs sun and water | tree=It's a tree | forest=You find it in the woods | tall=It can be really tall | grows=It grows over time | natural=It's part of nature
  own: Add up and it means to tidy | Often ends up wearing tinsel
redwood:
  is: plant tree forest tall grows natural
  brings: tallest, california, giant, ancient, trunk
  says: plant=It needs sun and water | tree=It's a tree | forest=You find it in a forest | tall=It's incredibly tall | grows=It keeps growing for centuries | natural=It's part of nature
  own: You can drive through some | California is proud of it
eucalyptus:
  is: plant tree tall leafy grows natural
  brings: koala, australia, oil, scent, gum, leaves
  says: plant=It needs sun and water | tree=It's a tree | tall=It can be really tall | leafy=It's covered in leaves | grows=It grows really fast | natural=It's part of nature
  own: Koalas eat little else | Its smell clears your nose
elm:
  is: plant tree tall leafy grows natural
  brings: shade, street, timber, canopy, disease
  says: plant=It needs sun and water | tree=It's a tree | tall=It can be really tall | leafy=It's covered in leaves | grows=It grows over time | natural=It's part of nature
  own: Freddy Krueger haunts its street | A Dutch disease killed millions
poplar:
  is: plant tree tall leafy grows natural
  brings: tall, slender, fast growing, rows, fluff, rustle
  says: plant=It needs sun and water | tree=It's a tree | tall=It can be really tall | leafy=It's covered in leaves | grows=It grows really fast | natural=It's part of nature
  own: One letter short of well liked | Planted in rows as a windbreak
cypress:
  is: plant tree tall grows natural
  brings: tall, narrow, evergreen, tuscany, swamp, cemetery
  says: plant=It needs sun and water | tree=It's a tree | tall=It can be really tall | grows=It grows over time | natural=It's part of nature
  own: Lines the roads of Tuscany | Sounds like a Mediterranean island
ginkgo:
  is: plant tree tall leafy grows natural
  brings: fan leaf, yellow, ancient, fossil, memory
  says: plant=It needs sun and water | tree=It's a tree | tall=It can be really tall | leafy=It's covered in leaves | grows=It grows slowly | natural=It's part of nature
  own: Its leaves look like little fans | Sold as a memory supplement
vine:
  is: plant green leafy garden grows natural
  brings: climb, tendril, grapes, trellis, twist, creep
  says: plant=It's a plant | green=It's mostly green | leafy=It's covered in leaves | garden=Lots of gardens have it | grows=It grows really fast | natural=It's part of nature
  own: Tarzan's way of getting around | Also a dead six-second video app
reed:
  is: plant green grows natural
  brings: marsh, tall, hollow, sway, thatch, clarinet
  says: plant=It's a plant | green=It's often green | grows=It grows really fast | natural=It's part of nature
  own: A clarinet needs one | Baby Moses was hidden among them
algae:
  is: green natural water wet
  brings: green, pond, bloom, slime, oxygen, microscopic
  says: green=It's usually green | natural=It's part of nature | water=You find it in water | wet=It's wet and slimy
  own: Takes over a neglected pool | Snails clean it off the fish tank
lichen:
  is: plant green forest grows natural
  brings: rock, crust, fungus, slow, bark, symbiosis
  says: plant=It looks like a plant | green=It's often grayish green | forest=You find it in the woods | grows=It grows slowly | natural=It's part of nature
  own: Makes crusty patches on gravestones | Reindeer live on it in winter
succulent:
  is: plant desert green decor grows natural
  brings: fleshy, leaves, drought, windowsill, pot, rosette
  says: plant=It's a plant | desert=It likes dry places | green=It's usually green | decor=It brightens up a room | grows=It grows slowly | natural=It's part of nature
  own: Usually killed by overwatering | Also a word for juicy meat
thistle:
  is: plant annoying natural pointy flower
  brings: prickly, purple, scotland, spiny, wild
  says: plant=It's a plant | annoying=It can be a nuisance | natural=It's part of nature | pointy=It's covered in points | flower=It has flowers
  own: Scotland's emblem | Eeyore's favorite food
nettle:
  is: plant green leafy natural grows stings
  brings: sting, rash, tea, wild, hairs
  says: plant=It's a plant | green=It's green all over | leafy=It's covered in leaves | natural=It's part of nature | grows=It grows almost anywhere | stings=It can leave you sore
  own: Dock leaves are the folk cure | Brave people make soup from it
carnation:
  is: flower plant garden gift beautiful natural
  brings: ruffled, mother, buttonhole, pink, bouquet
  says: flower=It's a flower | plant=It needs sun and water | garden=Some gardens have it | gift=Makes a nice present | beautiful=Lovely to look at | natural=It's part of nature
  own: A classic for the buttonhole | A canned milk shares its name
chrysanthemum:
  is: flower plant beautiful natural
  brings: autumn, tea, funeral, petals, japan
  says: flower=It's a flower | plant=It needs sun and water | beautiful=Lovely to look at | natural=It's part of nature
  own: Japan's throne is named after it | A spelling bee nightmare
peony:
  is: flower plant fragrant garden gift beautiful natural
  brings: lush, layered, pink, china, wedding, wealth
  says: flower=It's a flower | plant=It needs sun and water | fragrant=It smells lovely | garden=Lots of gardens have it | gift=Makes a nice present | beautiful=Lovely to look at | natural=It's part of nature
  own: Big, ruffled and loved by brides | Ants crawl all over its buds
violet:
  is: flower plant garden beautiful natural
  brings: purple, small, shade, sweet, shy
  says: flower=It's a flower | plant=It needs sun and water | garden=Lots of gardens have it | beautiful=Lovely to look at | natural=It's part of nature
  own: A shy person is a shrinking one | The last color of the rainbow
iris:
  is: flower plant gift garden beautiful natural
  brings: purple, sword leaves, elegant, eye, rainbow
  says: flower=It's a flower | plant=It needs sun and water | gift=Makes a nice present | garden=Lots of gardens have it | beautiful=Lovely to look at | natural=It's part of nature
  own: Also part of your eye | A Goo Goo Dolls hit shares the name
marigold:
  is: flower plant beautiful natural
  brings: orange, pests, garland, day of the dead
  says: flower=It's a flower | plant=It needs sun and water | beautiful=Lovely to look at | natural=It's part of nature
  own: Everywhere on the Day of the Dead | Strung into garlands at Indian weddings
hibiscus:
  is: flower plant gift decor beautiful natural
  brings: tropical, hawaii, tea, red, large
  says: flower=It's a flower | plant=It needs sun and water | gift=Makes a nice present | decor=It brightens a place up | beautiful=Lovely to look at | natural=It's part of nature
  own: Printed all over Hawaiian shirts | Makes a tart red tea
hydrangea:
  is: flower plant garden gift beautiful natural
  brings: clusters, blue, pink, soil, shrub
  says: flower=It's a flower | plant=It needs sun and water | garden=Lots of gardens have it | gift=Makes a nice present | beautiful=Lovely to look at | natural=It's part of nature
  own: The soil turns it pink or blue | Looks like big pom-poms
magnolia:
  is: flower plant beautiful natural
  brings: tree, large blooms, south, fragrant, white
  says: flower=It has big blooms | plant=It needs sun and water | beautiful=Lovely to look at | natural=It's part of nature
  own: A symbol of the American South | Also a famously dull wall paint
lilac:
  is: flower plant fragrant garden natural
  brings: purple, fragrant, shrub, spring, clusters
  says: flower=It's a flower | plant=It needs sun and water | fragrant=It smells lovely | garden=Lots of gardens have it | natural=It's part of nature
  own: A pale purple is named after it | A big bush with a short May show
water lily:
  is: flower plant symbol beautiful natural
  brings: pond, pad, float, monet, frog
  says: flower=It's a flower | plant=It needs plenty of sun | symbol=It can stand for purity | beautiful=Lovely to look at | natural=It's part of nature
  own: Monet couldn't stop painting it | Frogs sit on its pads
barley:
  is: golden farm countryside natural crop plant
  brings: beer, malt, grain, soup, whisky, field
  says: golden=It turns golden | farm=You'd see it on a farm | countryside=You see it in the countryside | natural=It's part of nature | crop=Farmers grow lots of it | plant=It's a plant
  own: Beer starts with it | The pearl kind goes in soup
sugarcane:
  is: plant tall grows natural
  brings: sweet, stalk, tropical, plantation, rum, juice
  says: plant=It's a plant | tall=It's taller than me | grows=It grows really fast | natural=It's part of nature
  own: Rum starts with it | Street vendors crush it for juice
