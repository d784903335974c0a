sun:
  is: sky hot light yellow round huge daily space natural
  brings: shine, rays, burn, tan, rise, set, solar, star, day, dawn, shades, east
  own: Don't look straight at it | Gets up in the east
moon:
  is: sky night round space light romantic natural
  brings: full, crescent, crater, tide, armstrong, lunar, phases, cheese, landing, werewolf, howl, eclipse
  own: It has phases | A dozen people have walked on it
star:
  is: sky night light many shiny huge natural beautiful
  brings: twinkle, wish, shooting, constellation, north, five, celebrity, rating, gold, hollywood, galaxy, gazing
  own: It twinkles | You see it on a clear night
planet:
  is: space round huge spins lab natural sky
  brings: orbit, solar system, eight, pluto, jupiter, earth, venus, gas, telescope, rings, dwarf, world
  own: There used to be nine | It circles a star
comet:
  is: space icy fast tail sky light night natural
  brings: halley, streak, orbit, dust, omen, years, return, rare, reindeer, telescope, nucleus, pass
  own: A famous one returns every 76 years | A dirty snowball
meteor:
  is: space falls fast stone sky light dangerous natural
  brings: shower, shooting star, crater, dinosaurs, impact, asteroid, burn, atmosphere, wish, streak, fireball, crash
  own: Comes in showers | Bad news for the dinosaurs
Earth:
  is: space round huge spins blue essential ancient natural
  brings: planet, globe, world, home, third, mother, day, flat, continents, oceans, gravity, soil
  own: Third in line | Everyone you know lives there
Mars:
  is: space red round huge scifi dry natural
  brings: planet, rover, martian, colony, bar, god, war, fourth, dust, bruno, aliens, musk
  own: Robots drive around on it | Shares its name with a candy bar
Saturn:
  is: space ring round huge spins natural
  brings: planet, rings, gas, giant, titan, sixth, moons, roman, saturday, telescope, cassini, sega
  own: Best dressed in the solar system | A weekday is named for it
galaxy:
  is: space huge spiral scifi many natural
  brings: milky way, stars, andromeda, far away, guardians, universe, light years, hubble, cluster, billions, swirl, samsung
  own: Ours is named after milk | One is far, far away
black hole:
  is: space dark mystery lab scifi dangerous natural
  brings: gravity, suck, horizon, singularity, hawking, escape, collapse, interstellar, void, swallow, light, spaghetti
  own: Not even light gets out | What's left of a collapsed giant
eclipse:
  is: sky dark brief space beautiful natural
  brings: solar, lunar, glasses, total, shadow, block, moon, sun, rare, corona, twilight, align
  own: You need special glasses | One thing blocks another
rain:
  is: weather wet falls water sky annoying natural
  brings: umbrella, drops, puddle, drizzle, pour, cloud, shower, storm, cats and dogs, coat, purple, patter
  own: Nice to hear on the roof | It stops play
snow:
  is: weather white cold winter falls melts icy fluffy natural
  brings: flake, shovel, sled, blizzard, ski, powder, angel, plow, drift, day, ball, man
  own: It can close the schools | No two bits are alike
hail:
  is: weather icy falls hard cold sudden natural
  brings: stones, dent, pellets, storm, windshield, bounce, roof, damage, caesar, taxi, clatter, golf ball
  own: It dents cars | Compared to golf balls
cloud:
  is: sky white fluffy weather floats gray water natural
  brings: rain, cumulus, shapes, silver lining, storage, cotton, overcast, drift, vapor, shade, puffy, nine
  own: People see shapes in it | It drifts overhead
fog:
  is: weather gray wet morning mystery natural
  brings: mist, visibility, thick, london, headlights, haze, san francisco, brain, soup, lift, machine, horn
  own: Drivers slow down for it | It rolls in, then lifts
wind:
  is: weather air invisible outdoors cooling natural
  brings: blow, breeze, gust, kite, turbine, sail, chime, howl, mill, hair, gale, leaves
  own: You only see what it moves | Kites need it
thunder:
  is: weather loud scary rainy sudden sky invisible natural
  brings: lightning, rumble, clap, boom, storm, thor, roll, dogs, count, crack, imagine dragons, steal
  own: You count the seconds until it | Dogs hide from it
lightning:
  is: weather light fast dangerous sky sudden rainy natural
  brings: bolt, strike, flash, thunder, zeus, rod, twice, electric, zigzag, storm, mcqueen, scar
  own: Said never to hit twice | It forks
rainbow:
  is: colorful sky curved beautiful rainy happy symbol natural
  brings: arc, seven, pot of gold, pride, prism, spectrum, double, unicorn, over, leprechaun, violet, sun
  own: You can never reach its end | It has seven bands
sunset:
  is: sky orange beautiful romantic daily brief free natural
  brings: dusk, horizon, evening, west, golden hour, beach, twilight, pink, photo, ride, boulevard, glow
  own: Cowboys ride off into it | Face west for it
northern lights:
  is: sky night green polar beautiful light tourists natural
  brings: aurora, iceland, norway, borealis, dance, solar, curtain, alaska, magnetic, shimmer, glow, finland
  own: People fly to Iceland hoping | Curtains in the sky
tornado:
  is: weather disaster spins air dangerous fast scary natural
  brings: twister, funnel, kansas, oz, siren, cellar, chaser, alley, wind, debris, cow, vortex
  own: It took a girl from Kansas | Some people chase it
hurricane:
  is: weather disaster spins rainy dangerous huge sea natural
  brings: eye, category, florida, katrina, storm, cyclone, typhoon, names, landfall, surge, wind, board up
  own: Each one gets a name | Calm in the middle
blizzard:
  is: weather winter cold white dangerous icy natural
  brings: snowstorm, whiteout, snowed in, drifts, wind, dairy queen, stranded, plow, freezing, warning, howling, warcraft
  own: You can't see a thing in it | It snows you in
avalanche:
  is: disaster mountain falls white fast dangerous cold natural
  brings: snow, buried, slide, skiers, rescue, dog, beacon, slope, rumble, trigger, colorado, tumble
  own: Skiers dread it | Dogs dig people out after
earthquake:
  is: disaster sudden dangerous scary brief emergency natural
  brings: shake, richter, fault, tremor, plates, magnitude, aftershock, california, rubble, crack, epicenter, seismic
  own: Get under a table | The ground shakes
tsunami:
  is: disaster sea water huge dangerous sudden natural
  brings: wave, tidal, earthquake, coast, warning, high ground, flood, wall, recede, pacific, siren, surge
  own: The sea pulls back first | Run for high ground
flood:
  is: disaster water rainy rises dangerous wet messy natural
  brings: noah, ark, sandbags, overflow, river, basement, insurance, flash, levee, submerged, banks, dam
  own: Sandbags hold it back | One man built a boat for it
drought:
  is: disaster dry weather unwanted summer natural
  brings: rain, cracked, crops, shortage, famine, hose, ban, reservoir, dust, thirst, wither, ration
  own: The ground cracks | Hoses get banned
river:
  is: water flows long landscape wet countryside outdoors natural
  brings: nile, amazon, bank, bridge, current, mouth, stream, delta, rapids, thames, fishing, source
  own: It has a mouth and a bed | It has two banks
lake:
  is: water landscape deep wet relaxing outdoors big natural
  brings: shore, boat, fishing, cabin, loch, michigan, still, dock, swim, great, freshwater, ripple
  own: Land on every side | Good for skipping stones
pond:
  is: water wet park garden quiet outdoors relaxing
  brings: ducks, frog, lily, koi, algae, small, tadpole, reeds, scum, still, fish, across
  own: Lily pads cover it | Big fish like a small one
ocean:
  is: water huge deep blue salty ship beach natural
  brings: pacific, atlantic, waves, tide, sea, whale, vast, salt, current, blue, abyss, coast
  own: Covers most of the planet | There are five
waterfall:
  is: water falls loud beautiful landscape tourists flows natural
  brings: niagara, cascade, cliff, mist, plunge, spray, barrel, roar, chasing, victoria, pool, rapids
  own: People went over one in a barrel | Something may hide behind it
wave:
  is: sea water beach wet flows natural
  brings: surf, crash, tide, crest, ripple, swell, hello, foam, break, sound, hand, ride
  own: It breaks as it arrives | Surfers wait for it
swamp:
  is: wet landscape green smelly dirty water outdoors natural
  brings: marsh, bog, alligator, shrek, mud, mosquito, everglades, murky, bayou, drain, reeds, louisiana
  own: An ogre lives in one | Your boots would sink
puddle:
  is: rainy water wet street floor kids flat natural
  brings: splash, jump, boots, mud, reflection, step, peppa, shallow, pothole, evaporate, soaked, pavement
  own: Toddlers can't resist it | Passing cars share it with you
mountain:
  is: tall huge landscape stone climbs beautiful outdoors natural
  brings: peak, summit, everest, range, snow, hike, alps, rockies, top, ski, base, altitude
  own: Climbed because it's there | Often has a white cap
volcano:
  is: hot landscape explodes dangerous tall fire disaster natural
  brings: lava, erupt, magma, ash, crater, pompeii, dormant, hawaii, vesuvius, active, smoke, science fair
  own: It can sleep for centuries | A science fair classic
hill:
  is: landscape climbs green countryside outdoors natural
  brings: slope, roll, top, steep, jack and jill, sled, mound, uphill, grassy, king, over, capitol
  own: Kids roll down it | Hard work on a bike
cliff:
  is: tall stone landscape dangerous outdoors climbs natural
  brings: edge, drop, dover, sheer, jump, dive, ledge, steep, coast, face, vertigo, hanger
  own: Stay back from the edge | Episodes end hanging from one
canyon:
  is: deep stone landscape huge desert tourists dry natural
  brings: gorge, echo, arizona, river, carved, ravine, rim, colorado, red, layers, mule, grand
  own: A river carved it | A grand one is in Arizona
valley:
  is: landscape countryside mountain outdoors beautiful place natural
  brings: low, between, hills, river, silicon, death, dale, napa, floor, stardew, village, uncanny
  own: The low bit in between | A tech one is in California
cave:
  is: dark stone underground landscape mystery place natural
  brings: bats, stalactite, echo, bear, paintings, man, cavern, torch, explore, damp, entrance, hermit
  own: Our first art gallery | Bats hang out there
beach:
  is: sea summer vacation place relaxing landscape outdoors natural
  brings: sand, waves, towel, castle, sunbathe, shells, umbrella, tide, bikini, lifeguard, shore, volleyball
  own: You bring some home in your shoes | Claim a spot with a towel
desert:
  is: dry hot landscape huge place dangerous natural
  brings: sand, sahara, camel, cactus, dunes, oasis, mirage, thirst, arid, scorpion, barren, nomad
  own: Freezing at night, oddly | You see water that isn't there
island:
  is: sea landscape place vacation beach tropical pirates natural
  brings: deserted, castaway, palm, surrounded, stranded, hawaii, ferry, treasure, paradise, shore, remote, love
  own: What three things would you bring? | You need a boat or a plane
forest:
  is: green landscape place leafy quiet outdoors tale natural
  brings: trees, woods, pine, trail, lost, deer, fire, moss, gump, hike, timber, canopy
  own: Easy to get lost in | You can't see it for the trees
jungle:
  is: green tropical hot leafy place dangerous natural
  brings: vines, tarzan, rainforest, monkey, amazon, machete, book, dense, mowgli, canopy, humid, welcome
  own: Bring a machete | Someone swings through on vines
meadow:
  is: green countryside landscape quiet beautiful outdoors natural
  brings: grass, wildflowers, field, butterflies, picnic, graze, hay, pasture, frolic, daisies, open, bees
  own: Full of wildflowers | Made for running through in slow motion
glacier:
  is: icy slow huge polar melts white mountain natural
  brings: ice, retreat, crevasse, alaska, climate, carve, calve, age, blue, sheet, pace, iceland
  own: A river that barely moves | Shrinking every year
iceberg:
  is: icy floats sea polar huge white melts natural
  brings: titanic, tip, hidden, ship, underwater, chunk, drift, atlantic, collision, penguin, ninety, lettuce
  own: You only see the tip | It sank a famous ship
coral:
  is: underwater sea colorful tropical fragile hard beautiful natural
  brings: reef, barrier, bleaching, snorkel, polyp, fish, pink, australia, dive, atoll, nemo, living
  own: Looks like rock but it's alive | Warm water bleaches it
seashell:
  is: beach sea small hard collect spiral beautiful natural
  brings: conch, ear, sand, clam, souvenir, necklace, hermit, shore, sells, scallop, pearl, listen
  own: Hold it to your ear | She sells it by the shore
seaweed:
  is: sea green slippery underwater salty natural
  brings: kelp, nori, sushi, algae, wrap, tangle, leg, dried, snack, shore, slimy, iodine
  own: Brushes your leg and you scream | Wrapped around rice
sand:
  is: powder beach rough dry natural material
  brings: castle, grain, dune, hourglass, box, glass, quick, toes, paper, storm, bucket, pit
  own: It gets everywhere | Melted to make glass
mud:
  is: brown wet messy sticky rainy floor natural
  brings: pig, boots, puddle, stuck, dirt, clay, mask, slide, tracks, sludge, pie, bath
  own: Tires get stuck in it | Kids make pies of it
rock:
  is: hard heavy gray outdoors rough natural
  brings: stone, boulder, pebble, scissors, music, granite, geology, roll, dwayne, throw, climb, paper
  own: It beats scissors | You might stub your toe on one
fossil:
  is: ancient stone underground bones lab collect digs natural
  brings: dinosaur, paleontologist, museum, imprint, fuel, amber, ammonite, million, preserved, excavate, extinct, shell
  own: A print from long ago | Dug out with a little brush
fire:
  is: hot light dangerous orange camp warming natural
  brings: flame, burn, smoke, match, spark, blaze, wood, ash, extinguisher, alarm, heat, marshmallow
  own: Don't play with it | Needs air to live
lava:
  is: hot flows orange dangerous light liquid natural
  brings: volcano, molten, magma, erupt, cake, obsidian, hawaii, melt, glow, cool, floor, lamp
  own: Kids say the floor is this | A lamp is named for it
smoke:
  is: gray fire rises smelly dangerous natural
  brings: chimney, alarm, cigarette, signal, cough, puff, ring, haze, mirrors, screen, ash, fumes
  own: It follows you round the campfire | Once used for signals
steam:
  is: hot water rises white air natural
  brings: kettle, vapor, engine, sauna, boil, iron, mirror, train, whistle, games, punk, fog
  own: It fogs your glasses | Once drove trains
ice:
  is: cold melts hard slippery clear water cooling natural
  brings: cube, skate, rink, freezer, frozen, break, black, drink, thin, age, cream, pack
  own: Broken at the start of parties | Clinks in a glass
icicle:
  is: icy pointy hangs winter melts clear long natural
  brings: roof, drip, gutter, spike, dagger, eaves, freeze, snap, stalactite, frozen, thaw, lights
  own: It grows downward | Forms along the gutter
frost:
  is: icy white winter morning weather melts cold natural
  brings: windshield, scrape, grass, pattern, dew, plants, sparkle, robert, jack, bite, crunchy, window
  own: You scrape it off the car | Jack brings it
shadow:
  is: dark flat floor changes everyone natural
  brings: shade, silhouette, light, follow, puppet, cast, long, peter pan, groundhog, noon, outline, sun
  own: It follows you everywhere | Shortest at noon
echo:
  is: listen invisible mountain brief abstract natural
  brings: repeat, bounce, cave, canyon, hello, sound, reverb, alexa, chamber, shout, delay, empty
  own: It always answers back | Empty rooms have one
gold:
  is: shiny valuable luxury material natural heavy
  brings: medal, bar, rush, mine, ring, karat, nugget, pot, midas, first, fort knox, digger
  own: There was a rush for it | Measured in karats
silver:
  is: metal shiny valuable gray material natural
  brings: second, medal, spoon, sterling, tarnish, lining, bullet, cutlery, fox, coin, polish, screen
  own: Second place | It tarnishes
diamond:
  is: shiny hard valuable clear luxury wedding natural
  brings: ring, carat, engagement, forever, gem, cut, carbon, mine, rough, baseball, best friend, suit
  own: Said to be forever | Just carbon under pressure
pearl:
  is: white round valuable sea shiny small luxury natural
  brings: oyster, necklace, string, earring, harbor, grit, diver, wisdom, clam, mother, jam, black
  own: Starts as an irritation | Clutched when shocked
ruby:
  is: red shiny valuable hard luxury small natural
  brings: gem, july, birthstone, ring, dorothy, jewel, anniversary, tuesday, sapphire, crimson, rails, slippers
  own: Famous slippers were this | July's birthstone
emerald:
  is: green shiny valuable hard luxury small natural
  brings: gem, ireland, birthstone, jewel, colombia, minecraft, cut, ring, city, oz, isle, may
  own: A wizard's city is named for it | Ireland's nickname
coal:
  is: black underground fire dirty hard warming natural
  brings: mine, miner, stocking, naughty, fuel, soot, train, lump, power, carbon, canary, furnace
  own: Naughty kids get a lump | It's mined and burned
nest:
  is: round overhead spring outdoors garden natural
  brings: bird, eggs, twigs, chicks, tree, empty, hatch, build, branch, wasp, cuckoo, straw
  own: Built one twig at a time | Empty when the kids leave
spiderweb:
  is: sticky fragile hangs halloween lightweight natural
  brings: spider, silk, cobweb, trap, fly, corner, spin, dew, threads, attic, charlotte, dust
  own: Awful to walk into | A trap made of silk
feather:
  is: lightweight soft fluffy falls small natural
  brings: bird, quill, tickle, pillow, plume, down, duster, boa, cap, wing, pluck, preen
  own: Good for tickling | Once used as a pen
leaf:
  is: green flat autumn falls lightweight many forest natural
  brings: tree, rake, maple, pile, turn, photosynthesis, branch, tea, blower, crunch, stem, vein
  own: You turn over a new one | Raked into piles
acorn:
  is: small brown autumn forest orchard natural
  brings: oak, squirrel, nut, cap, seed, bury, mighty, scrat, ice age, sprout, stash, tiny
  own: Wears a little cap | Something mighty grows from it
pinecone:
  is: brown rough forest christmas decor natural
  brings: pine, seeds, scales, conifer, craft, wreath, needles, squirrel, open, glitter, spiky, kindling
  own: Opens when the weather's dry | Made of woody scales
seed:
  is: tiny grows garden spring many farm natural
  brings: plant, sow, sprout, packet, soil, water, sunflower, bird, sesame, germinate, pod, chia
  own: Bury it and wait | Sold in little packets
rose:
  is: flower plant red romantic fragrant garden gift beautiful natural
  brings: thorn, valentine, dozen, bouquet, bush, stem, titanic, love, bachelor, bed, water, name
  own: Sold by the dozen | Pretty, but it pricks
sunflower:
  is: flower plant yellow tall seeds summer happy crop beautiful natural
  brings: oil, van gogh, field, turn, stalk, head, kansas, giant, post malone, face, ukraine, sun
  own: Turns to follow the light | A Dutch painter loved it
tulip:
  is: flower plant spring colorful garden gift grows beautiful natural
  brings: holland, netherlands, bulb, amsterdam, field, cup, mania, windmill, vase, dutch, tiptoe, stem
  own: Once caused a market bubble | The Dutch grow fields of it
daffodil:
  is: flower plant yellow spring garden happy grows park beautiful natural
  brings: trumpet, bulb, wales, narcissus, march, wordsworth, easter, bunch, host, early, verge, golden
  own: Has a little trumpet | A Welsh emblem
daisy:
  is: flower plant white small garden spring many beautiful natural
  brings: chain, loves me, petals, pluck, lawn, yellow, duck, fresh, pushing, oopsy, meadow, crown
  own: Made into chains | Loves me, loves me not
dandelion:
  is: flower plant yellow fluffy garden beautiful natural
  brings: weed, wish, blow, puff, lawn, clock, wind, tea, root, parachute, fluff, crack
  own: Blow on it and wish | Lawn lovers hate it
lavender:
  is: flower plant purple fragrant relaxing garden beautiful natural
  brings: oil, provence, soap, sachet, bees, field, calm, pillow, dried, herb, haze, candle
  own: Tucked under pillows | Provence has fields of it
orchid:
  is: flower plant tropical decor fragile gift pink indoors beautiful natural
  brings: exotic, pot, windowsill, fussy, ice cube, vanilla, corsage, stem, rare, elegant, moth, roots
  own: Notoriously fussy | Spends months as a bare stick
lily:
  is: flower plant white fragrant gift garden symbol decor beautiful natural
  brings: funeral, pollen, easter, tiger, cats, calla, pure, vase, potter, pad, water, valley
  own: Often seen at funerals | Its pollen stains
lotus:
  is: flower plant pond pink asia floats symbol beautiful natural
  brings: buddha, yoga, mud, root, meditation, india, white, car, biscoff, sacred, position, pad
  own: Rises clean out of mud | Also a yoga pose
cherry blossom:
  is: flower plant pink japan spring brief tourists park beautiful natural
  brings: sakura, petals, festival, washington, hanami, tree, picnic, falling, april, kyoto, anime, branches
  own: Has its own forecast in Japan | Gone in two weeks
tree:
  is: plant tall leafy green park climbs grows natural
  brings: trunk, branch, bark, roots, rings, shade, wood, family, hug, house, oxygen, chop
  own: Count its rings | There's a family kind
bush:
  is: plant leafy green garden park outdoors grows natural
  brings: shrub, hedge, trim, hide, berry, beat, president, burning, prune, thorn, topiary, rose
  own: Don't beat around it | Good for hiding behind
grass:
  is: plant green floor garden park outdoors grows natural
  brings: lawn, mow, blade, cow, greener, turf, stain, weed, hay, field, touch, sprinkler
  own: Always better next door | Smells great freshly cut
moss:
  is: plant green soft forest floor grows natural
  brings: rock, rolling stone, damp, lichen, shade, log, peat, spongy, kate, velvet, north, carpet
  own: A rolling stone has none | A carpet for damp rocks
cactus:
  is: plant desert sharp green decor grows natural
  brings: spines, needles, prickly, succulent, arizona, saguaro, pot, water, arms, pear, mexico, hug
  own: Thrives on neglect | Not for hugging
bamboo:
  is: plant asia tall green tube material grows natural leafy
  brings: panda, shoots, hollow, chopsticks, stalk, cane, scaffolding, lucky, flute, forest, steamer, eco
  own: Really a giant grass | One animal eats little else
oak:
  is: plant tree strong tall leafy forest material grows natural
  brings: acorn, barrel, mighty, wood, furniture, old, sturdy, wine, england, squirrel, professor, floor
  own: Wine is aged in it | Starts as a squirrel's snack
pine:
  is: plant tree green fragrant forest tall christmas grows natural
  brings: needles, cone, evergreen, sap, fir, resin, freshener, nuts, wood, conifer, cleaner, long
  own: Keeps its needles all year | Car fresheners copy it
palm tree:
  is: plant tropical beach tall vacation leafy green grows natural
  brings: coconut, fronds, island, hammock, miami, dates, oasis, sway, california, oil, shade, paradise
  own: Holds up one end of a hammock | All its leaves are at the top
willow:
  is: plant tree pond leafy tall beautiful grows natural
  brings: weeping, droop, branches, whomping, basket, cricket bat, riverbank, aspirin, wind, wicker, pussy, curtain
  own: Said to weep | Its branches touch the water
ivy:
  is: plant climbs green leafy wall garden grows natural
  brings: vine, creep, brick, cling, college, holly, trailing, cover, evergreen, batman, poison, league
  own: It names a league of colleges | Swallows old buildings
clover:
  is: plant green luck small leafy floor symbol grows natural
  brings: four-leaf, ireland, shamrock, patrick, lawn, bees, honey, three, find, charm, field, leprechaun
  own: Count its leaves and hope | Bees make honey from it
mistletoe:
  is: plant christmas romantic hangs green tradition decor grows natural
  brings: kiss, doorway, berries, parasite, sprig, under, bieber, druid, white, holly, awkward, ribbon
  own: Careful who you stand under it with | Really a parasite
wheat:
  is: plant crop golden farm countryside ingredient grows natural
  brings: flour, bread, grain, gluten, field, whole, harvest, stalk, cereal, chaff, straw, combine
  own: Ripples in golden fields | Ground at the mill
summer:
  is: period hot vacation beach happy natural fun
  brings: season, july, august, sun, break, camp, tan, heatwave, shorts, ice cream, long days, barbecue
  own: School's out | The days are longest
winter:
  is: period cold dark icy natural everyone
  brings: season, snow, december, january, coat, hibernate, coming, frost, scarf, short days, heating, solstice
  own: It gets dark by five | A TV show said it was coming
spring:
  is: period green happy beautiful natural everyone
  brings: season, flowers, april, bloom, cleaning, lambs, allergies, break, thaw, coil, easter, buds
  own: Time for a big clean | Everything starts budding
autumn:
  is: period orange leafy beautiful natural everyone
  brings: fall, season, leaves, harvest, pumpkin, sweater, october, rake, thanksgiving, crisp, september, foliage
  own: Sweater weather | It has two names
sky:
  is: blue overhead huge air outdoors natural
  brings: clouds, stars, high, above, horizon, birds, clear, falling, scraper, heavens, gray, limit
  own: Said to be the limit | Kids ask why it's that color
sunrise:
  is: sky morning beautiful daily brief light natural
  brings: dawn, east, early, rooster, horizon, daybreak, tequila, glow, first light, wake, alarm, golden
  own: You must get up early for it | Face east
storm:
  is: weather rainy loud dark dangerous sky scary natural
  brings: thunder, lightning, wind, clouds, calm, brew, shelter, gale, brain, eye, power cut, teacup
  own: There's a calm before it | It brews
heatwave:
  is: weather hot summer dangerous tiring news natural
  brings: record, temperature, fan, sweat, scorching, degrees, shade, melt, sleepless, warning, air conditioning, spell
  own: Fans sell out | Too warm to sleep
dew:
  is: wet morning water garden clear shiny natural
  brings: drops, grass, dawn, cobweb, damp, condensation, beads, fresh, honey, petals, socks, mountain
  own: Soaks your shoes at dawn | Gone by mid-morning
snowflake:
  is: white tiny icy winter melts falls beautiful natural
  brings: unique, six, crystal, tongue, paper, pattern, flurry, delicate, sensitive, symmetrical, catch, drift
  own: Each is one of a kind | Caught on the tongue
tide:
  is: sea beach water rises flows ship natural
  brings: high, low, moon, ebb, pool, turn, shore, wash, detergent, current, chart, rip
  own: The moon is in charge | Waits for no man
whirlpool:
  is: water spins dangerous spiral sea deep flows natural
  brings: vortex, suck, swirl, drain, maelstrom, current, jacuzzi, appliance, eddy, down, funnel, ship
  own: It drags you round and down | Boats steer clear of it
geyser:
  is: water hot rises explodes tourists wet landscape natural
  brings: old faithful, yellowstone, iceland, erupt, steam, spout, spring, sulfur, jet, timing, gush, thermal
  own: One is old and faithful | It goes off on schedule
hot spring:
  is: water hot relaxing tourists wet outdoors natural
  brings: onsen, soak, geothermal, iceland, steam, minerals, sulfur, monkeys, lagoon, bathe, pool, volcanic
  own: Nature's bathtub | Snow monkeys love it
oasis:
  is: desert water green place landscape natural
  brings: palm, mirage, camel, spring, thirst, sahara, wonderwall, pool, shade, refuge, dates, gallagher
  own: Might be a mirage | A welcome sight for a caravan
quicksand:
  is: dangerous wet movies scary floor natural
  brings: sink, stuck, struggle, swallow, vine, trap, mud, slowly, jungle, pull, bog, panic
  own: Less of a problem than I expected as a kid | Struggling makes it worse
dune:
  is: desert landscape yellow dry beach natural
  brings: sand, buggy, wind, sahara, ridge, worm, spice, shifting, hill, herbert, grass, slope
  own: The wind moves it | Hard work to walk up
stream:
  is: water countryside forest wet long relaxing natural pond
  brings: brook, creek, babble, trickle, stepping stones, pebbles, paddle, trout, live, twitch, mountain, shallow
  own: It babbles | Small enough to wade across
pebble:
  is: stone small smooth beach round gray many natural
  brings: skim, shoe, river, rock, gravel, penguin, skip, toss, flintstones, ripple, path, window
  own: Maddening in a shoe | Penguins give it as a gift
crystal:
  is: shiny clear hard beautiful collect natural
  brings: quartz, healing, amethyst, gem, chandelier, energy, geode, facets, salt, cave, glass, ball
  own: Some charge it in moonlight | A byword for easy to see
clay:
  is: material soft brown messy artwork underground natural
  brings: pottery, mold, kiln, sculpt, wheel, brick, terracotta, pigeon, court, tennis, mask, earth
  own: Goes hard in a kiln | Some tennis is played on it
soil:
  is: brown garden floor farm underground natural
  brings: dirt, earth, compost, worms, plant, potting, fertile, dig, roots, mud, ground, top
  own: Worms improve it | Sold in bags for pots
dust:
  is: gray tiny home annoying powder dry lightweight
  brings: sneeze, mites, shelf, sweep, feather, allergy, settle, bite, cloth, sunbeam, pixie, bunny
  own: It forms bunnies | It always settles
ash:
  is: gray powder fire dry lightweight dirty natural
  brings: cinders, volcano, urn, phoenix, soot, cigarette, wednesday, burnt, fireplace, scatter, ketchum, tray
  own: What's left afterwards | A phoenix rises from it
rust:
  is: orange metal rough unwanted brown natural
  brings: corrode, iron, oxidize, old, car, nail, flake, tetanus, bike, belt, squeak, stain
  own: It eats old cars | Leave a bike in the rain
oil:
  is: black liquid underground valuable slippery natural
  brings: crude, barrel, rig, spill, drill, petroleum, well, pipeline, opec, slick, saudi, engine
  own: Priced by the barrel | Won't mix with water
wood:
  is: material brown hard fire natural shed
  brings: timber, lumber, plank, grain, log, splinter, carve, knock, oak, saw, chop, board
  own: Knock on it | Gives you splinters
log:
  is: heavy forest fire tube brown natural
  brings: cabin, timber, chop, fireplace, lumberjack, yule, sleep, stump, bark, captain, float, saw
  own: You can sleep like one | Cabins are made of them
branch:
  is: forest long brown grows overhead natural
  brings: tree, twig, limb, bough, perch, snap, olive, bank, stick, swing, fork, prune
  own: Birds perch on it | It grows out from the trunk
root:
  is: underground grows garden long brown natural
  brings: tree, soil, carrot, deep, trip, anchor, water, hair, evil, square, canal, beer
  own: The hidden half of a tree | It draws up water
thorn:
  is: sharp pointy small painful garden many natural
  brings: rose, prick, bramble, bush, crown, spike, scratch, stem, lion, paw, barb, side
  own: Every rose has one | A nuisance in your side
petal:
  is: soft colorful fragrant small beautiful natural
  brings: flower, rose, pluck, scatter, loves me, bloom, delicate, wedding, blossom, wilt, bed, daisy
  own: Plucked to test love | Flower girls scatter them
pollen:
  is: yellow powder spring tiny annoying garden natural
  brings: allergy, bees, sneeze, hay fever, count, flowers, dust, itchy, spread, nectar, eyes, stamen
  own: It has a daily count | Bees wear it on their legs
beehive:
  is: hums garden container golden farm natural
  brings: honey, queen, comb, wax, keeper, swarm, hexagon, colony, smoke, buzz, hairdo, workers
  own: Full of hexagons | It hums with workers
hay:
  is: dry farm yellow countryside golden rough natural
  brings: bale, stack, horse, barn, fever, straw, ride, loft, pitchfork, roll, hit, needle
  own: Make it while the sun shines | Comes in bales
footprint:
  is: floor flat beach crime mystery many
  brings: track, sand, snow, mud, carbon, trail, step, clue, shoe, follow, moon, mark
  own: There's a carbon one | Some are still on the moon
poppy:
  is: plant flower red countryside symbol seeds beautiful natural grows
  brings: remembrance, opium, field, veterans, flanders, november, oz, sleep, pin, wild, petals, bagel
  own: Worn to remember | Its seeds stick in your teeth
jasmine:
  is: plant flower white fragrant asia garden natural grows
  brings: tea, perfume, vine, aladdin, scent, star, climbing, sweet, garland, oil, rice, princess
  own: Flavors a tea | Its scent is strongest at night
fern:
  is: plant green leafy forest decor garden natural grows
  brings: fronds, curl, shade, spores, fiddlehead, new zealand, damp, houseplant, bracken, prehistoric, feathery, unfurl
  own: It uncurls as it grows | Older than the dinosaurs
weed:
  is: plant garden unwanted green annoying outdoors natural grows
  brings: pull, dandelion, lawn, cracks, roots, hoe, overgrown, nettle, spray, flowerbed, invasive, killer
  own: Just a plant in the wrong place | It always comes back
holly:
  is: plant christmas sharp green leafy decor winter natural grows
  brings: berries, wreath, prickly, red, evergreen, sprig, jolly, pudding, bough, deck, halls, ivy
  own: Deck the halls with it | Prickly, with red berries
bonsai:
  is: plant tree japan small hobby decor grows
  brings: miniature, prune, pot, wire, miyagi, trim, patience, zen, tiny, scissors, shape, old
  own: Kept tiny on purpose | Mr. Miyagi's pastime
aloe:
  is: plant green pointy heals skin desert natural grows
  brings: vera, sunburn, gel, succulent, soothe, lotion, leaf, spiky, burn, juice, windowsill, cool
  own: Snap it for the gel | A friend to the sunburnt
Venus flytrap:
  is: plant green teeth opens natural grows
  brings: carnivorous, snap, insects, jaws, trigger, bug, shop of horrors, pot, digest, hairs, shut, bog
  own: It eats its visitors | Snaps shut
mesa:
  is: landscape outdoors natural flat desert stone
  brings: flat top, steep, arid, erosion, southwest, table, butte
plateau:
  is: landscape outdoors natural flat mountain
  brings: flat, elevated, highland, tibet, level, altitude, table
plain:
  is: green countryside landscape outdoors natural flat
  brings: flat, vast, grassland, farming, horizon, fertile, open
prairie:
  is: landscape natural flat outdoors huge
  brings: grassland, bison, flat, wind, pioneer, vast, grass
savanna:
  is: landscape natural africa hot outdoors
  brings: africa, grassland, acacia, safari, lions, dry season, herds
tundra:
  is: huge natural polar landscape cold
  brings: frozen, treeless, arctic, permafrost, lichen, barren
rainforest:
  is: green leafy place natural tropical rainy jungle
  brings: amazon, canopy, humid, biodiversity, tropical, lush
peninsula:
  is: sea landscape place natural
  brings: three sides, water, mainland, florida, italy, coast, jut
archipelago:
  is: sea landscape place natural
  brings: chain, group, islands, scattered, sea, indonesia
bay:
  is: natural water sea landscape
  brings: curve, sheltered, inlet, harbor, coast, calm, anchor
gulf:
  is: water deep natural sea huge
  brings: mexico, inlet, large, coast, oil, gap, enclosed
strait:
  is: water natural sea long
  brings: narrow, passage, connect, seas, ships, gibraltar, channel
lagoon:
  is: water natural tropical beautiful
  brings: shallow, turquoise, reef, sheltered, tropical, calm, barrier
fjord:
  is: stone landscape natural water deep sea
  brings: norway, glacier, inlet, steep, deep, narrow, sea
delta:
  is: water landscape wet outdoors natural
  brings: mouth, sediment, fertile, fan, nile, triangle, channels
estuary:
  is: water landscape wet outdoors natural
  brings: mouth, brackish, tide, salt, fresh, mudflat, birds
marsh:
  is: wet green water outdoors
  brings: reeds, wetland, soggy, birds, grasses, shallow
wetland:
  is: wet green water outdoors
  brings: habitat, reeds, birds, filter, flood, ecosystem
reef:
  is: natural sea underwater colorful
  brings: fish, snorkel, colorful, shallow, ecosystem, shipwreck, barrier
gorge:
  is: landscape natural deep stone
  brings: narrow, steep, river, deep, carved, walls
ravine:
  is: landscape natural deep outdoors
  brings: narrow, steep, erosion, stream, gully, deep
basin:
  is: landscape outdoors natural
  brings: bowl, depression, drain, low, surrounded, collect
crater:
  is: landscape natural round deep
  brings: impact, bowl, meteor, moon, rim, hole, eruption
ridge:
  is: landscape climbs outdoors natural mountain long
  brings: crest, narrow, long, spine, hike, elevated
summit:
  is: landscape climbs outdoors natural mountain cold
  brings: top, peak, highest, climb, view, flag, meeting
coast:
  is: sea landscape outdoors natural
  brings: shore, sea, waves, edge, land, erosion, seaside
sea:
  is: water deep natural huge blue
  brings: salt, waves, sail, vast, tide, ships, blue
canal:
  is: water long wet
  brings: man-made, locks, barge, venice, panama, waterway
reservoir:
  is: water big deep
  brings: store, supply, man-made, drinking water, level
creek:
  is: water countryside wet long natural
  brings: small, shallow, babbling, woods, wade
boulder:
  is: gray natural stone heavy hard big
  brings: huge, heavy, roll, climb, sisyphus
granite:
  is: hard natural stone material
  brings: hard, speckled, countertop, igneous, tombstone
copper:
  is: metal shiny material natural
  brings: wire, penny, reddish, conduct, pipes, green patina
steel:
  is: metal material strong hard
  brings: alloy, strong, stainless, beams, forge, iron
sapphire:
  is: shiny valuable hard luxury small natural
  brings: blue, gem, ring, royal, precious
jade:
  is: valuable luxury small natural green stone
  brings: green, china, carved, bracelet, smooth
breeze:
  is: weather natural
  brings: gentle, cool, light, rustle, easy
mist:
  is: wet morning natural
  brings: morning, thin, haze, spray, damp
typhoon:
  is: weather rainy dangerous natural
  brings: pacific, wind, eye, asia, tropical
wildfire:
  is: hot natural disaster dangerous forest
  brings: forest, spread, smoke, evacuate, dry, blaze
landslide:
  is: disaster dangerous natural
  brings: slope, mud, collapse, rain, election, debris
asteroid:
  is: space fast sky natural stone
  brings: belt, rock, dinosaurs, impact, orbit
maple:
  is: plant tree tall leafy grows natural
  brings: syrup, canada, red leaf, autumn, sap
birch:
  is: plant tree tall leafy grows natural
  brings: white bark, slender, peel, papery, northern
cedar:
  is: plant tree forest tall grows natural
  brings: fragrant, evergreen, chest, lebanon, moths, timber
spruce:
  is: plant tree forest tall grows natural
  brings: evergreen, needles, christmas, cones, conifer
redwood:
  is: plant tree forest tall grows natural
  brings: tallest, california, giant, ancient, trunk
eucalyptus:
  is: plant tree tall leafy grows natural
  brings: koala, australia, oil, scent, gum, leaves
elm:
  is: plant tree tall leafy grows natural
  brings: shade, street, timber, canopy, disease
poplar:
  is: plant tree tall leafy grows natural
  brings: tall, slender, fast growing, rows, fluff, rustle
cypress:
  is: plant tree tall grows natural
  brings: tall, narrow, evergreen, tuscany, swamp, cemetery
ginkgo:
  is: plant tree tall leafy grows natural
  brings: fan leaf, yellow, ancient, fossil, memory
vine:
  is: plant green leafy garden grows natural
  brings: climb, tendril, grapes, trellis, twist, creep
reed:
  is: plant green grows natural
  brings: marsh, tall, hollow, sway, thatch, clarinet
algae:
  is: green natural water wet
  brings: green, pond, bloom, slime, oxygen, microscopic
lichen:
  is: plant green forest grows natural
  brings: rock, crust, fungus, slow, bark, symbiosis
succulent:
  is: plant desert green decor grows natural
  brings: fleshy, leaves, drought, windowsill, pot, rosette
thistle:
  is: plant annoying natural pointy flower
  brings: prickly, purple, scotland, spiny, wild
nettle:
  is: plant green leafy natural grows stings
  brings: sting, rash, tea, wild, hairs
carnation:
  is: flower plant garden gift beautiful natural
  brings: ruffled, mother, buttonhole, pink, bouquet
chrysanthemum:
  is: flower plant beautiful natural
  brings: autumn, tea, funeral, petals, japan
peony:
  is: flower plant fragrant garden gift beautiful natural
  brings: lush, layered, pink, china, wedding, wealth
violet:
  is: flower plant garden beautiful natural
  brings: purple, small, shade, sweet, shy
iris:
  is: flower plant gift garden beautiful natural
  brings: purple, sword leaves, elegant, eye, rainbow
marigold:
  is: flower plant beautiful natural
  brings: orange, pests, garland, day of the dead
hibiscus:
  is: flower plant gift decor beautiful natural
  brings: tropical, hawaii, tea, red, large
hydrangea:
  is: flower plant garden gift beautiful natural
  brings: clusters, blue, pink, soil, shrub
magnolia:
  is: flower plant beautiful natural
  brings: tree, large blooms, south, fragrant, white
lilac:
  is: flower plant fragrant garden natural
  brings: purple, fragrant, shrub, spring, clusters
water lily:
  is: flower plant symbol beautiful natural
  brings: pond, pad, float, monet, frog
barley:
  is: golden farm countryside natural crop plant
  brings: beer, malt, grain, soup, whisky, field
sugarcane:
  is: plant tall grows natural
  brings: sweet, stalk, tropical, plantation, rum, juice
