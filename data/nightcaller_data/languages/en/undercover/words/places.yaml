library:
  is: place books quiet learn town free building
  brings: borrow, shelves, card, overdue, shush, study, librarian, return, fine, stacks, reading, silence
  own: Whisper, please | You have to bring things back
museum:
  is: place learn quiet ticket tourists artwork building
  brings: exhibit, dinosaur, history, artifacts, gift shop, curator, louvre, glass case, gallery, night, tour, touch
  own: Do not touch | Exit through the gift shop
cinema:
  is: place dark ticket screen weekend town building
  brings: popcorn, trailers, seats, film, projector, imax, row, matinee, date, silence, theater, premiere
  own: The snacks cost more than the ticket | Starts with twenty minutes of ads
theater:
  is: place stage ticket dark formal building
  brings: play, curtain, actors, broadway, intermission, balcony, drama, usher, program, applause, musical, box
  own: There's an intermission | Never name the Scottish play there
hotel:
  is: place stay vacation pricey town building
  brings: room, reception, check-in, key card, minibar, suite, lobby, stars, towels, buffet, concierge, housekeeping
  own: Tiny free shampoos | Do not disturb
hospital:
  is: place heals emergency stay waiting town big building
  brings: doctor, nurse, ward, patient, ambulance, surgery, gown, visiting, bed, er, beep, maternity
  own: Most of us started there | The gowns don't close at the back
hostel:
  is: place stay vacation cheap teens social building
  brings: backpacker, bunk, dorm, shared, lockers, youth, budget, travelers, snoring, kitchen, europe, strangers
  own: Eight strangers to a room | Backpackers' choice
motel:
  is: place stay cheap america vacation building
  brings: roadside, vacancy, neon, highway, bates, parking, ice machine, seedy, room, six, trip, sign
  own: Park right outside your door | A neon vacancy sign
castle:
  is: place royal stone tourists tale big building
  brings: moat, drawbridge, tower, knight, dungeon, turret, sand, bouncy, fortress, siege, king, walls
  own: It might have a moat | Kids build one from sand
prison:
  is: place crime court security stay scary building
  brings: jail, cell, bars, inmate, guard, escape, sentence, warden, alcatraz, yard, parole, locked
  own: Easy to get into, hard to leave | Free meals, no way out
palace:
  is: place luxury big tourists beautiful dwelling building tale
  brings: buckingham, versailles, guards, throne, ballroom, gold, gates, gardens, queen, chandelier, caesars, grand
  own: Guards stand very still outside | Hundreds of rooms for one family
mansion:
  is: place dwelling luxury big pricey beautiful building
  brings: rich, estate, butler, pool, gates, haunted, driveway, wings, beverly hills, staircase, millionaire, rooms
  own: More bathrooms than people | Sometimes haunted
house:
  is: place dwelling pricey door essential daily building
  brings: home, mortgage, roof, yard, rooms, buy, address, keys, family, warming, suburb, porch
  own: Takes thirty years to pay off | Kids draw it with a chimney
apartment:
  is: place dwelling subscription town door daily building
  brings: flat, rent, landlord, floor, studio, neighbors, lease, balcony, elevator, block, penthouse, unit
  own: You hear the people upstairs | Its number follows the address
cabin:
  is: place dwelling wood forest vacation quiet countryside building
  brings: log, woods, fireplace, lake, rustic, remote, fever, retreat, porch, horror, crew, hut
  own: Made of logs | Stay too long and get its fever
igloo:
  is: place dwelling icy polar white round cold building
  brings: inuit, snow, blocks, dome, tunnel, eskimo, melt, cooler, arctic, warm, shelter, penguin
  own: Warmer inside than you'd think | Its bricks can melt
treehouse:
  is: place wood kids garden climbs overhead fun building
  brings: ladder, branches, club, secret, rope, backyard, dad, fort, hideout, simpsons, platform, password
  own: No grown-ups allowed | Reached by rope ladder
skyscraper:
  is: place tall glass office huge building
  brings: floors, elevator, tower, new york, dubai, skyline, high-rise, empire, view, window cleaner, penthouse, kong
  own: Your ears pop going up | A giant ape climbed one
lighthouse:
  is: place tall light sea ship warns striped building
  brings: beam, keeper, rocks, beacon, coast, spiral, fog, lamp, lonely, storm, tower, rotate
  own: Its keeper is lonely | It says stay away from here
windmill:
  is: place spins air countryside tall retro building
  brings: dutch, sails, blades, holland, grain, turbine, quixote, grind, flour, mini golf, tulips, breeze
  own: A mad knight fought one | Seen on mini golf courses
church:
  is: place quiet wedding tradition town weekend building
  brings: steeple, pew, sunday, bells, priest, altar, hymn, cross, pray, stained glass, mass, choir
  own: Busiest on Sundays | It has a steeple
temple:
  is: place church ancient quiet tourists tradition building
  brings: monks, incense, buddha, shrine, worship, shoes, greek, pillars, doom, run, offering, gong
  own: Take your shoes off first | People go there to worship
school:
  is: place learn kids town daily rules building
  brings: teacher, class, bell, recess, homework, bus, uniform, lessons, principal, lockers, grades, fish
  own: A bell tells you when to move | Closed all summer
university:
  is: place learn teens pricey books big adults building
  brings: college, campus, degree, lecture, professor, dorm, tuition, harvard, graduate, major, freshman, semester
  own: You leave with a degree and debt | It has a campus
kindergarten:
  is: place kids learn loud town building
  brings: preschool, nap, crayons, finger paint, five, circle time, abc, blocks, snack, teacher, german, cop
  own: Naps are on the timetable | Its name is German
office:
  is: place adults daily boring computer building
  brings: cubicle, meeting, boss, coworkers, printer, nine to five, water cooler, desk, commute, email, sitcom, open plan
  own: Gossip by the water cooler | Full of desks
factory:
  is: place big loud dirty gray building
  brings: assembly line, workers, machines, smoke, conveyor, production, shift, chocolate, goods, mass, plant, whistle
  own: It has an assembly line | Wonka had one
warehouse:
  is: place storage big indoors mail building
  brings: boxes, forklift, pallets, shelves, amazon, stock, inventory, loading, rave, aisles, depot, shipping
  own: Forklifts live there | Where your order waits
bank:
  is: place money security town waiting adults building
  brings: loan, account, vault, teller, robbery, deposit, atm, interest, savings, branch, mortgage, piggy
  own: Its pens are chained down | Robbers' favorite stop
post office:
  is: place waiting town politics building shop
  brings: stamps, parcel, letters, counter, line, weigh, package, box, clerk, envelope, send, sorting
  own: They weigh what you bring | Anything liquid or fragile?
police station:
  is: place court town emergency security building
  brings: cops, cell, report, precinct, desk, sergeant, interrogation, lineup, mugshot, arrest, statement, bail
  own: You get one phone call | Has a one-way mirror
fire station:
  is: place emergency town red politics building
  brings: pole, engine, truck, alarm, firefighters, dalmatian, hose, bunks, garage, siren, crew, ladder
  own: A pole instead of stairs | Big doors open in a hurry
gym:
  is: place exercise subscription tiring indoors town
  brings: weights, treadmill, membership, workout, january, lockers, trainer, mirrors, reps, bench, machines, protein
  own: Packed in January | You pay and don't go
spa:
  is: place relaxing luxury quiet water fragrant
  brings: massage, facial, robe, sauna, cucumber, pamper, hot tub, treatment, mud, wellness, retreat, towels
  own: Everyone wears a robe | Cucumber on the eyes
sauna:
  is: place hot wood relaxing healthy indoors
  brings: steam, finland, sweat, towel, stones, ladle, naked, bench, plunge, heat, spa, birch
  own: Finns love it | You go there to sweat
stadium:
  is: place huge crowded loud ticket ball
  brings: fans, seats, match, arena, wave, scoreboard, field, concert, stands, floodlights, wembley, roar
  own: The wave goes round it | Holds tens of thousands
aquarium:
  is: place water ticket kids underwater building
  brings: fish, tank, sharks, tunnel, jellyfish, penguins, tap, coral, sea life, feeding, filter, touch pool
  own: Don't tap the glass | Sharks pass overhead
barn:
  is: place farm wood countryside storage big building
  brings: hay, animals, loft, stable, tractor, silo, cows, raising, straw, owl, door, dance
  own: Full of hay | An owl is named for it
greenhouse:
  is: place glass garden hot clear building
  brings: plants, tomatoes, seedlings, humid, panes, pots, grow, warm, botanical, stones, gas, effect
  own: It has an effect named for it | Summer inside all year
casino:
  is: place luck money cards adults night addictive building
  brings: vegas, gamble, chips, roulette, slots, poker, blackjack, dealer, jackpot, bet, house, royale
  own: No clocks or windows | The house always wins
nightclub:
  is: place night dancing loud crowded adults dark building
  brings: dj, bouncer, disco, drinks, vip, strobe, line, bass, cover, dance floor, stamp, rave
  own: A bouncer decides | You shout to be heard
airport:
  is: place vacation waiting crowded big stressful building
  brings: terminal, gate, check-in, runway, baggage, customs, duty free, delay, departure, lounge, passport, boarding
  own: Beer at six in the morning is fine | Shoes off, laptops out
train station:
  is: place waiting crowded ticket town building
  brings: platform, tracks, timetable, departure, commuters, announcement, clock, gap, rail, central, king's cross, barrier
  own: Find your platform | Films have tearful goodbyes there
supermarket:
  is: shop place big daily crowded essential town
  brings: groceries, aisle, cart, checkout, trolley, walmart, shelves, produce, coupon, list, bags, self-scan
  own: Never go there hungry | Unexpected item in the bagging area
bakery:
  is: shop place fragrant morning baking town
  brings: bread, cakes, pastry, croissant, oven, fresh, loaf, counter, buns, rolls, early, window
  own: You smell it from the street | Sold out by noon
mall:
  is: shop place big crowded weekend eatery town indoors
  brings: shopping, stores, food court, escalator, parking, santa, fountain, outlet, center, sale, cop, directory
  own: It has a food court | Teens hang out there
market:
  is: shop place outdoors crowded weekend town
  brings: stalls, haggle, farmers, vendors, fresh, stock, bargain, bazaar, night, square, produce, flea
  own: You can haggle | Packed up by evening
restaurant:
  is: shop place eatery social cooking town indoors
  brings: menu, waiter, table, reservation, tip, bill, chef, order, dine, michelin, course, booth
  own: Table for two? | Arguments over splitting the bill
cafe:
  is: shop place eatery relaxing social casual town indoors
  brings: coffee, latte, barista, laptop, wifi, pastry, starbucks, terrace, cozy, cake, cup, corner
  own: One drink buys hours of wifi | Full of laptops
pub:
  is: shop place adults night social britain eatery loud town indoors
  brings: beer, pint, bar, quiz, darts, landlord, crawl, local, tavern, ale, round, last orders
  own: It has a quiz night | You can crawl between them
pharmacy:
  is: shop place heals waiting hospital town
  brings: prescription, medicine, drugstore, pills, chemist, counter, cvs, green cross, cough, refill, vitamins, boots
  own: Look for the green cross | Ready in twenty minutes
gas station:
  is: shop place car street smelly town
  brings: fuel, pump, petrol, diesel, tank, fill up, snacks, shell, restroom, nozzle, price, highway
  own: No smoking, seriously | Pump number four, please
car wash:
  is: shop place car cleaning water foamy wet town
  brings: brushes, soap, wax, rinse, drive-through, suds, windows, fundraiser, sponge, dryer, neutral, shine
  own: Windows up! | It always rains right after
bookstore:
  is: shop place books quiet learn town
  brings: shelves, browse, novels, bestseller, signing, barnes, paperback, secondhand, sections, author, smell, amazon
  own: You browse for hours | Authors sign things there
salon:
  is: shop place hair grooming fashion town indoors
  brings: stylist, dye, blow-dry, appointment, nails, gossip, highlights, chair, mirror, beauty, perm, magazines
  own: You lean back into a sink | Full of gossip and foil
laundromat:
  is: shop place cleaning waiting boring water town indoors
  brings: coins, washers, dryers, quarters, basket, fold, spin, detergent, socks, launderette, load, clothes
  own: Bring plenty of coins | You watch things go round
IKEA:
  is: shop place brand big blue crowded europe
  brings: furniture, swedish, meatballs, flat-pack, assemble, allen key, maze, billy, shark, instructions, yellow, showroom
  own: Couples argue there | You follow the arrows
McDonald's:
  is: shop place brand eatery cheap america kids famous junk town
  brings: big mac, fries, golden arches, happy meal, ronald, drive-through, nuggets, burger, mcflurry, lovin, fast food, clown
  own: The ice cream machine is broken | Look for the arches
Starbucks:
  is: shop place brand eatery america morning pricey green famous town
  brings: coffee, frappuccino, mermaid, venti, name, cup, latte, seattle, pumpkin spice, barista, chain, wifi
  own: Tall means small | They write on your cup
zoo:
  is: place kids ticket weekend tourists big outdoors
  brings: animals, cages, lions, keeper, enclosure, monkeys, feeding, petting, giraffe, safari, exhibit, elephants
  own: Don't feed the residents | The star attraction is always asleep
farm:
  is: place countryside smelly dirty big outdoors
  brings: barn, tractor, cows, crops, macdonald, fields, chickens, harvest, pigs, ranch, hay, animal
  own: E-I-E-I-O | Work starts at dawn
park:
  is: place green town free relaxing weekend kids outdoors
  brings: bench, picnic, grass, dog, ducks, central, jog, trees, pond, stroll, swings, national
  own: A walk in it means easy | Dog walkers meet there
playground:
  is: place kids fun loud free school climbs park outdoors
  brings: swings, slide, seesaw, sandbox, monkey bars, recess, jungle gym, tag, parents, roundabout, scraped, children
  own: Five more minutes, then we're going | It has monkey bars
amusement park:
  is: place fun exciting ticket waiting crowded kids loud outdoors
  brings: rides, roller coaster, theme, six flags, ferris, lines, cotton candy, wristband, mascot, height, fast pass, scream
  own: You must be this tall | An hour in line for two minutes
water park:
  is: place summer fun wet ticket kids slides outdoors
  brings: slides, lazy river, wave pool, tube, splash, lifeguard, swimsuit, chlorine, flume, lockers, wristband, stairs
  own: It has a lazy river | Climb up, shoot down
swimming pool:
  is: place water summer blue wet exercise deep fun outdoors
  brings: chlorine, lanes, dive, laps, deep end, lifeguard, float, goggles, shallow, splash, tiles, cannonball
  own: It has a deep end | No running beside it
cemetery:
  is: place death quiet sad scary stone halloween outdoors
  brings: grave, tombstone, bury, headstone, flowers, ghost, funeral, crypt, rip, plot, graveyard, mourn
  own: People are dying to get in | Full of names and dates
parking lot:
  is: place car flat town big outdoors
  brings: spaces, ticket, meter, lines, spot, garage, reverse, attendant, carts, circle, asphalt, level
  own: Now where did we leave it? | People circle it
harbor:
  is: place ship sea water big tourists outdoors
  brings: port, dock, boats, pier, marina, pearl, sydney, anchor, crane, seagulls, bay, moor
  own: Shelter in a storm | Everything there is tied up
village:
  is: place countryside quiet retro beautiful social
  brings: small, cottages, hamlet, locals, idiot, people, church, rural, raise, pub, gossip, green
  own: Everyone knows everyone | It takes one to raise a child
maze:
  is: place fun brainy mystery tourists outdoors
  brings: labyrinth, lost, hedge, dead end, exit, corn, minotaur, path, turn, runner, center, rat
  own: Full of dead ends | Keep one hand on the wall
fountain:
  is: water park decor wet flows outdoors
  brings: coins, wish, trevi, spray, youth, drinking, statue, jet, chocolate, plaza, splash, pen
  own: People throw coins in | One promises youth
well:
  is: place water deep stone countryside outdoors
  brings: wishing, bucket, rope, dig, draw, echo, oil, crank, lassie, spring, bottom, dry
  own: Lower the bucket | Lassie reports who fell in
bridge:
  is: place long street metal big outdoors
  brings: cross, river, golden gate, span, suspension, troll, london, toll, arch, burn, brooklyn, cards
  own: Cross it when you come to it | A troll may live under it
tunnel:
  is: place long dark underground street tube digs
  brings: train, echo, mountain, signal, bore, through, carpal, light, end, channel, vision, escape
  own: There's light at the end | You lose signal there
Eiffel Tower:
  is: landmark france tall metal romantic pointy place famous tourists
  brings: paris, iron, sparkle, gustave, propose, lattice, top, elevator, 1889, keychain, seine, view
  own: It sparkles every hour | Meant to be temporary
Statue of Liberty:
  is: landmark america green tall symbol female place famous tourists
  brings: new york, torch, crown, island, france, gift, copper, freedom, ferry, immigrants, lady, harbor
  own: A gift from France | Her arm must be tired
Big Ben:
  is: landmark britain tall time rings place famous tourists
  brings: london, clock, bell, parliament, westminster, bong, tower, thames, chime, new year, face, elizabeth
  own: Strictly, it's just the bell | It bongs
pyramid:
  is: landmark ancient desert stone pointy africa huge place famous tourists
  brings: egypt, pharaoh, giza, tomb, triangle, sphinx, mummy, scheme, blocks, cairo, aliens, food
  own: It has sloping sides | A very large tomb
Great Wall:
  is: landmark asia long ancient stone huge protects place famous tourists
  brings: china, mongols, dynasty, miles, watchtower, beijing, bricks, border, hike, defense, emperor, space
  own: Not really visible from orbit | Thousands of miles of it
Colosseum:
  is: landmark italy ancient stone round combat place famous tourists
  brings: rome, gladiators, arena, lions, ruins, emperor, arches, amphitheater, thumbs, crowd, caesar, broken
  own: Lions once worked there | Half of it is missing
Stonehenge:
  is: landmark britain ancient stone mystery place famous tourists
  brings: circle, druids, solstice, rocks, prehistoric, salisbury, slabs, standing, sunrise, field, monument, how
  own: Nobody's sure why it's there | Busy at the solstice
Taj Mahal:
  is: landmark asia white beautiful romantic stone place famous tourists
  brings: india, agra, marble, tomb, dome, wife, emperor, minarets, pool, mausoleum, symmetry, wonder
  own: Built for a lost wife | Mirrored in a long pool
Mount Everest:
  is: landmark tall cold dangerous climbs asia place famous tourists
  brings: nepal, summit, sherpa, highest, oxygen, base camp, himalayas, hillary, peak, tibet, queue, expedition
  own: There's a line for the top | Bring your own oxygen
Disneyland:
  is: landmark kids fun pricey crowded america waiting place famous tourists
  brings: mickey, castle, rides, ears, parade, princess, california, fireworks, happiest, theme park, magic, walt
  own: Grown adults wear mouse ears | Claims to be the happiest
Hollywood:
  is: landmark america famous place tourists crowded
  brings: sign, los angeles, stars, walk of fame, studios, oscars, actors, hills, california, celebrities, boulevard, tinseltown
  own: Its name is on a hill | Stars in the sidewalk
White House:
  is: landmark america politics building dwelling place tourists
  brings: president, washington, oval office, west wing, lawn, pennsylvania, secret service, first lady, columns, press, rose garden, residence
  own: It has an oval room | The tenant changes by vote
Paris:
  is: city france romantic europe fashion place famous tourists crowded
  brings: eiffel, louvre, seine, croissant, love, lights, notre dame, cafes, emily, hilton, metro, capital
  own: Called the city of light | We'll always have it
London:
  is: city britain rainy europe place famous tourists crowded
  brings: big ben, thames, tube, red bus, eye, buckingham, bridge, fog, cab, tea, capital, underground
  own: Mind the gap | Its bridge is falling down
New York:
  is: city america pricey loud movies place famous tourists crowded
  brings: manhattan, big apple, times square, broadway, central park, taxi, subway, brooklyn, skyscrapers, pizza, liberty, yankees
  own: It never sleeps | Nicknamed after a fruit
Tokyo:
  is: city asia huge pricey place famous tourists crowded
  brings: sushi, shibuya, neon, anime, bullet train, godzilla, capital, crossing, ramen, drift, vending, tower
  own: Has a famous scramble crossing | A monster keeps flattening it
Rome:
  is: city italy ancient europe place famous tourists crowded
  brings: colosseum, vatican, caesar, empire, roads, pasta, trevi, ruins, pope, gladiator, seven hills, capital
  own: Not built in a day | All roads lead there
Venice:
  is: city italy water romantic europe ship place famous tourists crowded
  brings: canals, gondola, bridges, sinking, masks, carnival, st mark, lagoon, merchant, pigeons, glass, flood
  own: No cars at all | It's slowly sinking
Las Vegas:
  is: city america desert luck night adults place famous tourists crowded
  brings: casino, strip, gamble, elvis, chapel, neon, nevada, slots, shows, sin, hangover, bachelor
  own: What happens there stays there | Elvis can marry you
Dubai:
  is: city desert luxury hot pricey place famous tourists crowded
  brings: burj khalifa, skyscraper, emirates, oil, mall, gold, palm, islands, rich, chocolate, gulf, supercars
  own: Home of the tallest tower | You can ski indoors there
France:
  is: country europe romantic vacation beautiful place tourists famous
  brings: paris, wine, cheese, baguette, eiffel, beret, revolution, strike, napoleon, bonjour, croissant, tour
  own: Shaped like a hexagon | Fond of a strike
Italy:
  is: country europe ancient vacation beautiful place tourists famous
  brings: rome, pizza, pasta, boot, venice, gelato, ferrari, gestures, pope, ciao, tuscany, espresso
  own: Shaped like footwear | They talk with their hands
Spain:
  is: country europe vacation beach place tourists famous
  brings: madrid, barcelona, siesta, paella, flamenco, bull, tapas, sangria, ibiza, hola, soccer, tomatina
  own: Dinner is at ten | Known for afternoon naps
Mexico:
  is: country vacation beach tropical place tourists famous
  brings: tacos, sombrero, tequila, cancun, mariachi, aztec, border, pinata, day of the dead, cactus, maya, spanish
  own: Has a party for the dead | An eagle and snake on its flag
Germany:
  is: country europe car place tourists famous
  brings: berlin, beer, sausage, oktoberfest, autobahn, bmw, wall, pretzel, efficient, munich, lederhosen, punctual
  own: Some roads have no speed limit | Very long words
Switzerland:
  is: country europe mountain pricey beautiful place tourists famous
  brings: alps, chocolate, cheese, watches, neutral, banks, knife, zurich, yodel, ski, geneva, fondue
  own: Never takes sides | Its flag is a big plus
Greece:
  is: country europe ancient vacation beach sea place tourists famous
  brings: athens, islands, olives, feta, gods, olympics, santorini, parthenon, philosophy, yogurt, zeus, myth
  own: White houses, blue roofs | Democracy started there
Egypt:
  is: country africa ancient desert hot vacation place tourists famous
  brings: pyramids, nile, pharaoh, cairo, sphinx, mummy, cleopatra, hieroglyphs, camel, tomb, cats, tut
  own: They once worshipped cats | One river runs it
Japan:
  is: country asia vacation beautiful place tourists famous
  brings: tokyo, sushi, anime, samurai, fuji, cherry blossom, nintendo, bow, kimono, bullet train, rising sun, sumo
  own: Its flag is a red dot | The trains are never late
China:
  is: country asia huge ancient crowded place tourists famous
  brings: beijing, great wall, panda, dragon, tea, mandarin, billion, made in, shanghai, rice, dynasty, porcelain
  own: Most things are made there | Home to over a billion people
India:
  is: country asia hot crowded ancient place tourists famous
  brings: curry, taj mahal, bollywood, delhi, cricket, sari, ganges, yoga, mumbai, spices, gandhi, cows
  own: Cows have right of way | Makes the most films
Canada:
  is: country cold huge forest winter place tourists famous
  brings: maple, hockey, sorry, toronto, moose, mountie, eh, syrup, poutine, north, leaf, polite
  own: Known for saying sorry | A leaf on its flag
Australia:
  is: country huge beach vacation place tourists famous
  brings: kangaroo, sydney, outback, koala, mate, down under, reef, spiders, boomerang, vegemite, opera house, barbie
  own: Christmas is in summer | The wildlife wants you dead
Brazil:
  is: country tropical jungle huge dancing beach place tourists famous
  brings: rio, carnival, soccer, amazon, samba, portuguese, pele, copacabana, nuts, redeemer, coffee, yellow
  own: Five World Cups | Throws the biggest carnival
Ireland:
  is: country europe green rainy countryside place tourists famous
  brings: dublin, guinness, shamrock, leprechaun, patrick, potato, emerald, pub, celtic, jig, cliffs, harp
  own: A saint chased out its snakes | Known for a dark beer
Hawaii:
  is: tropical beach america vacation sea beautiful place tourists famous
  brings: aloha, hula, lei, surf, volcano, honolulu, pineapple, ukulele, luau, maui, islands, shirt
  own: One word means hello and goodbye | You're greeted with flowers
Antarctica:
  is: polar icy cold huge white place famous
  brings: penguins, south pole, continent, research, scott, expedition, ice sheet, remote, station, bottom, blizzard, uninhabited
  own: Nobody's from there | Technically a desert
art gallery:
  is: place building artwork quiet indoors tourists town beautiful
  brings: paintings, exhibition, frames, curator, white walls, opening, wine, sculpture, abstract, stare, tate, collection
  own: You nod as if you get it | White walls and free wine
courthouse:
  is: place building formal town crime politics stressful
  brings: judge, jury, trial, gavel, lawyer, steps, columns, verdict, bench, hearing, witness, justice
  own: All rise | Reporters wait on its steps
laboratory:
  is: place indoors learn dangerous building school
  brings: science, experiment, beaker, test tube, goggles, coat, rat, chemicals, research, microscope, dexter, samples
  own: Goggles on | Rats work there
mosque:
  is: place building church tradition quiet town
  brings: islam, minaret, dome, prayer, imam, mecca, friday, shoes, call, carpet, ramadan, muslim
  own: Shoes off, face one way | Has a minaret
nursing home:
  is: place building elderly stay quiet pricey
  brings: care, residents, bingo, visit, retirement, nurses, walker, grandma, seniors, pills, lounge, assisted
  own: Bingo is the highlight | You should visit more
dorm:
  is: place building dwelling teens school stay
  brings: college, roommate, bunk, campus, hall, freshman, ramen, shower, mini fridge, ra, posters, student
  own: Wear flip-flops in the shower | Your first home away
cottage:
  is: place building dwelling countryside cute quiet vacation
  brings: thatched, cozy, garden, stone, rustic, village, pie, core, chimney, lake, cheese, roses
  own: A cheese is named for it | Often thatched
tower:
  is: place building tall stone medieval tourists
  brings: eiffel, pisa, rapunzel, bell, clock, spiral, lookout, control, top, lean, babel, london
  own: One famously leans | A long-haired girl lived in one
dungeon:
  is: place underground dark medieval scary tale
  brings: chains, prisoner, castle, cell, torture, rats, torch, master, damp, bars, crawl, dragons
  own: Often paired with dragons | The worst room in the castle
bunker:
  is: place underground protects military emergency dark building
  brings: shelter, nuclear, concrete, doomsday, canned, prepper, fallout, hatch, golf, sand, apocalypse, war
  own: Stocked with cans | Built to survive a blast
mine:
  is: place underground dark dangerous deep dirty digs stone
  brings: coal, gold, shaft, cart, pickaxe, ore, tunnel, canary, collapse, diamond, dwarfs, salt
  own: Carts run through it | Workers go down a shaft
sewer:
  is: place underground smelly dark gross wet dirty tube
  brings: rats, manhole, drain, pipes, turtles, waste, pennywise, alligator, tunnel, gutter, flush, sludge
  own: Four turtles live there | Under every manhole
landfill:
  is: place smelly dirty outdoors gross big
  brings: dump, garbage, trash, seagulls, waste, bulldozer, heap, bury, plastic, rubbish, methane, tip
  own: Your trash ends up there | Gulls love it
construction site:
  is: place loud outdoors dangerous dirty town messy
  brings: crane, hard hat, scaffolding, cement, workers, drill, fence, bulldozer, vest, dust, bricks, foreman
  own: Hard hats required | Starts at seven sharp
alley:
  is: place dark street town scary long outdoors
  brings: narrow, dumpster, shortcut, mugging, diagon, lane, bins, brick, dead end, cat, back, bowling
  own: Best avoided after dark | It runs between buildings
bus stop:
  is: place waiting street outdoors town daily
  brings: shelter, timetable, bench, sign, late, queue, route, rain, wave, commuters, pole, schedule
  own: Everyone stares the same way | Stick your arm out
pier:
  is: place sea long wood beach outdoors tourists water
  brings: boardwalk, jetty, fishing, dock, planks, arcade, seagulls, santa monica, stilts, end, stroll, ferris
  own: A bridge that gave up | Take a long walk off a short one
dam:
  is: place water huge stone pond protects
  brings: hoover, beaver, reservoir, hydroelectric, concrete, burst, river, flood, wall, spillway, power, hold back
  own: Beavers build small ones | Sounds like a curse
vineyard:
  is: place countryside outdoors france tourists beautiful
  brings: grapes, wine, rows, tasting, harvest, napa, tuscany, vines, barrel, estate, martha, cellar
  own: You leave tipsy | Rows and rows on a hillside
orchard:
  is: place countryside outdoors farm autumn leafy
  brings: apples, trees, pick, rows, cider, blossom, basket, ladder, fruit, cherry, harvest, pears
  own: You pay to do the picking | Trees in tidy rows
ranch:
  is: place western countryside outdoors big america dwelling
  brings: cattle, cowboy, horses, texas, dressing, acres, corral, dude, lasso, fence, brand, yellowstone
  own: Cattle are raised there | Has a brand and a corral
ice rink:
  is: place icy cold slippery winter fun flat ticket
  brings: skates, zamboni, hockey, fall, rental, rockefeller, circle, blades, wobble, music, figure, barrier
  own: Everyone goes round the same way | Smoothed by a slow machine
arcade:
  is: place fun loud teens retro screen indoors colorful
  brings: tokens, claw, pinball, tickets, joystick, high score, quarters, machines, prizes, pac-man, air hockey, neon
  own: A thousand tickets buys an eraser | The claw is rigged
diner:
  is: place shop eatery america retro casual building
  brings: booth, pancakes, coffee, refill, waitress, jukebox, pie, counter, neon, milkshake, 24 hours, hon
  own: The waitress calls you hon | Endless refills in a booth
food truck:
  is: street wheels outdoors casual waiting town takeout
  brings: tacos, window, festival, mobile, line, van, lunch, vendor, park, generator, menu, gourmet
  own: A kitchen with a license plate | Somewhere else tomorrow
convenience store:
  is: place shop town night daily building
  brings: 7-eleven, corner, slurpee, 24 hours, snacks, bodega, lottery, milk, clerk, kwik-e-mart, quick, late
  own: Open when nothing else is | You pay extra for nearness
thrift store:
  is: place shop cheap fashion town building
  brings: secondhand, vintage, goodwill, donate, used, bargain, charity, racks, rummage, macklemore, musty, finds
  own: Everything had a past life | A rapper went with twenty dollars
pet shop:
  is: place shop town kids smelly building
  brings: puppies, fish, tanks, hamster, kibble, cages, leash, parrot, window, toys, boys, adopt
  own: The stock stares back | Just looking never works
toy store:
  is: place shop kids colorful fun building
  brings: lego, dolls, aisles, tantrum, hamleys, games, shelves, birthday, plush, giraffe, wish list, presents
  own: Home of tantrums | Parents hurry past
waiting room:
  is: place boring quiet hospital indoors stressful town annoying
  brings: magazines, chairs, doctor, receptionist, fish tank, name, called, appointment, cough, clock, dentist, number
  own: The magazines are years old | You listen for your name
North Pole:
  is: place polar cold christmas white famous icy
  brings: santa, arctic, elves, compass, top, workshop, magnetic, bears, explorer, ice, letters, axis
  own: Every way is south | Gets lots of mail in December
Sahara:
  is: place desert africa hot huge dry famous landscape
  brings: sand, dunes, camel, morocco, nomad, oasis, largest, caravan, mirage, tuareg, scorching, north
  own: Its name just means what it is | Nearly as big as the USA
Grand Canyon:
  is: place landmark america deep huge tourists stone natural
  brings: arizona, colorado, river, rim, gorge, hike, mule, red, layers, skywalk, park, view
  own: A very big hole | You can ride a mule down
Niagara Falls:
  is: place landmark water loud tourists wet natural famous
  brings: canada, waterfall, barrel, mist, boat, poncho, border, honeymoon, horseshoe, roar, new york, tightrope
  own: Two countries share it | They hand out ponchos
Russia:
  is: place country huge cold winter famous europe
  brings: moscow, vodka, siberia, kremlin, bear, dolls, tsar, soviet, ballet, fur hat, red square, largest
  own: Has eleven time zones | Its dolls nest
Netherlands:
  is: place country europe tourists orange famous
  brings: holland, dutch, amsterdam, tulips, windmills, bikes, canals, clogs, gouda, dikes, tall, below sea
  own: More bikes than people | Much of it is below sea level
Scotland:
  is: place britain europe rainy mountain tourists beautiful
  brings: kilt, bagpipes, whisky, edinburgh, haggis, highlands, loch, tartan, nessie, glasgow, braveheart, thistle
  own: Its men may wear skirts | Its national animal is a unicorn
Iceland:
  is: place country europe cold tourists beautiful pricey
  brings: reykjavik, volcano, geyser, northern lights, blue lagoon, bjork, glacier, viking, puffin, elves, springs, island
  own: Greener than its name | Its volcano grounded flights
Thailand:
  is: place country asia tropical beach tourists hot vacation
  brings: bangkok, pad thai, elephants, temples, phuket, tuk-tuk, massage, muay, backpackers, smiles, islands, curry
  own: The land of smiles | Ride a tuk-tuk there
South Korea:
  is: place country asia tourists famous music
  brings: seoul, k-pop, kimchi, samsung, bts, drama, squid game, barbecue, gangnam, skincare, taekwondo, peninsula
  own: Exports boy bands | Has a tense neighbor
Los Angeles:
  is: place city america movies famous tourists
  brings: hollywood, california, traffic, lakers, beverly hills, palm, smog, celebrities, venice, freeway, angels, dodgers
  own: Every waiter is an actor | Known by two letters
Sydney:
  is: place city australia beach famous tourists vacation
  brings: opera house, harbour, bridge, bondi, fireworks, ferry, sails, wallaby way, nemo, olympics, surf, capital
  own: Often mistaken for the capital | Has a building like sails
cathedral:
  is: place quiet tradition building
  brings: gothic, spire, stained glass, bishop, grand
monastery:
  is: place quiet tradition building
  brings: monks, cloister, silence, secluded, abbey
fortress:
  is: place building stone strong
  brings: walls, siege, defend, stronghold
hut:
  is: place dwelling countryside building small
  brings: thatch, simple, mud, small, shelter
villa:
  is: place dwelling building
  brings: pool, holiday, italian, luxury
clinic:
  is: place heals waiting town
  brings: appointment, checkup, small, outpatient
observatory:
  is: place building space night
  brings: dome, telescope, stars, mountain
stable:
  is: place farm countryside
  brings: horses, stalls, hay, straw
city:
  is: place huge loud
  brings: urban, crowded, skyline, traffic, downtown
street:
  is: street town long outdoors
  brings: road, address, lamps, houses, corner
