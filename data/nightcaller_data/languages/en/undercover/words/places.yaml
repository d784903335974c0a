library:
  is: place books quiet learn town free building
  brings: borrow, shelves, card, overdue, shush, study, librarian, return, fine, stacks, reading, silence
  says: place=I go there now and then | books=Readers love it | quiet=You keep your voice down | learn=You can learn a lot there | town=Most towns have one | free=It costs nothing to go in | building=It has its own building
  own: Whisper, please | You have to bring things back | You need a card for it | Being late can cost you
museum:
  is: place learn quiet ticket tourists artwork building
  brings: exhibit, dinosaur, history, artifacts, gift shop, curator, louvre, glass case, gallery, night, tour, touch
  says: place=You can spend an afternoon there | learn=You can learn a lot there | quiet=You keep your voice down | ticket=You often pay to get in | tourists=Tourists flock to it | artwork=You might see art there | building=Often a grand old building
  own: Do not touch | Exit through the gift shop | There may be a dinosaur in the hall | Everything's behind glass
cinema:
  is: place dark ticket screen weekend town building
  brings: popcorn, trailers, seats, film, projector, imax, row, matinee, date, silence, theater, premiere
  says: place=I go there now and then | dark=They turn the lights down | ticket=You pay to get in | screen=You stare at a screen there | weekend=Busiest on a Saturday | town=Most towns have one | building=It has its own building
  own: The snacks cost more than the ticket | Starts with twenty minutes of ads | The floor is always sticky | Couples pick the back row
theater:
  is: place stage ticket dark formal building
  brings: play, curtain, actors, broadway, intermission, balcony, drama, usher, program, applause, musical, box
  says: place=You can spend an evening there | stage=There are live performers | ticket=You pay to get in | dark=They turn the lights down | formal=Some people dress up for it | building=Often a grand old building
  own: There's an intermission | Never name the Scottish play there | It has wings and a curtain | The posh seats are in boxes
hotel:
  is: place stay vacation pricey town building
  brings: room, reception, check-in, key card, minibar, suite, lobby, stars, towels, buffet, concierge, housekeeping
  says: place=I go there now and then | stay=You can spend the night | vacation=I use one on vacation | pricey=The bill can be steep | town=Most towns have one | building=A building with lots of rooms
  own: Tiny free shampoos | Do not disturb | Don't touch the minibar | Rated with stars
hospital:
  is: place heals emergency stay waiting town big building
  brings: doctor, nurse, ward, patient, ambulance, surgery, gown, visiting, bed, er, beep, maternity
  says: place=Most of us have been there | heals=You go there to get better | emergency=They deal with emergencies | stay=You might be there overnight | waiting=Expect a long wait | town=Every city has one | big=Big enough to get lost in | building=A building with lots of rooms
  own: Most of us started there | The gowns don't close at the back | It has visiting hours | People bring grapes and flowers
hostel:
  is: place stay vacation cheap teens social building
  brings: backpacker, bunk, dorm, shared, lockers, youth, budget, travelers, snoring, kitchen, europe, strangers
  says: place=I've been to a few | stay=You can spend the night | vacation=Handy when you're traveling | cheap=Easy on the wallet | teens=Mostly young people there | social=You meet lots of people | building=A building with several rooms
  own: Eight strangers to a room | Backpackers' choice | You hope for the bottom bunk | Label your food in the fridge
motel:
  is: place stay cheap america vacation building
  brings: roadside, vacancy, neon, highway, bates, parking, ice machine, seedy, room, six, trip, sign
  says: place=I've been to a few | stay=You can spend the night | cheap=Easy on the wallet | america=You see lots in the States | vacation=Handy when you're traveling | building=Usually a low, plain building
  own: Park right outside your door | A neon vacancy sign | Norman Bates ran one | Just off the highway
castle:
  is: place royal stone tourists tale big building
  brings: moat, drawbridge, tower, knight, dungeon, turret, sand, bouncy, fortress, siege, king, walls
  says: place=You can go and visit one | royal=A king might live there | stone=Built out of stone | tourists=Tourists flock to it | tale=Fairy tales are full of them | big=Big enough to get lost in | building=A grand old building
  own: It might have a moat | Kids build one from sand | There's a bouncy kind | Pull up the drawbridge
prison:
  is: place crime court security stay scary building
  brings: jail, cell, bars, inmate, guard, escape, sentence, warden, alcatraz, yard, parole, locked
  says: place=I hope I never go there | crime=Criminals know it well | court=A judge can send you there | security=Security is very tight | stay=People sleep there | scary=The thought of it scares me | building=A pretty grim building
  own: Easy to get into, hard to leave | Free meals, no way out | Monopoly has a corner for it | Orange is the dress code
palace:
  is: place luxury big tourists beautiful dwelling building tale
  brings: buckingham, versailles, guards, throne, ballroom, gold, gates, gardens, queen, chandelier, caesars, grand
  says: place=You can go and visit one | luxury=Very fancy inside | big=Big enough to get lost in | tourists=Tourists flock to it | beautiful=Lovely to look at | dwelling=Somebody calls it home | building=A grand old building | tale=Fairy tales are full of them
  own: Guards stand very still outside | Hundreds of rooms for one family | Versailles is a famous one | They wave from its balcony
mansion:
  is: place dwelling luxury big pricey beautiful building
  brings: rich, estate, butler, pool, gates, haunted, driveway, wings, beverly hills, staircase, millionaire, rooms
  says: place=I'd love to look around one | dwelling=Somebody calls it home | luxury=Very fancy inside | big=Big enough to get lost in | pricey=It costs a fortune | beautiful=Lovely to look at | building=A building with lots of rooms
  own: More bathrooms than people | Sometimes haunted | Gates and a very long driveway | Celebrities show theirs off
house:
  is: place dwelling pricey door essential daily building
  brings: home, mortgage, roof, yard, rooms, buy, address, keys, family, warming, suburb, porch
  says: place=You spend lots of time there | dwelling=Somebody calls it home | pricey=It costs a fortune | door=It has a front door | essential=Everyone needs something like it | daily=You see them every day | building=Four walls and a roof
  own: Takes thirty years to pay off | Kids draw it with a chimney | You can build one from cards | There's a gingerbread kind
apartment:
  is: place dwelling subscription town door daily building
  brings: flat, rent, landlord, floor, studio, neighbors, lease, balcony, elevator, block, penthouse, unit
  says: place=You spend lots of time there | dwelling=Somebody calls it home | subscription=You often pay monthly | town=Cities are full of them | door=It has a front door | daily=You see them every day
  own: You hear the people upstairs | Its number follows the address | You buzz your guests in | A tiny one is a studio
cabin:
  is: place dwelling wood forest vacation quiet countryside building
  brings: log, woods, fireplace, lake, rustic, remote, fever, retreat, porch, horror, crew, hut
  says: place=I'd like to go to one | dwelling=You could live in it | wood=Usually made of wood | forest=Often among the trees | vacation=Good for a getaway | quiet=Nice and peaceful there | countryside=Far from the city | building=Four walls and a roof
  own: Made of logs | Stay too long and get its fever | Horror films love a remote one | Planes and ships have one too
igloo:
  is: place dwelling icy polar white round cold building
  brings: inuit, snow, blocks, dome, tunnel, eskimo, melt, cooler, arctic, warm, shelter, penguin
  says: place=I've never been in one | dwelling=You could live in it | icy=It's frozen solid | polar=You'd find it far north | white=It's all white | round=It has a rounded shape | cold=Bring a warm coat | building=You can build one yourself
  own: Warmer inside than you'd think | Its bricks can melt | You crawl in through a tunnel | The Inuit are known for it
treehouse:
  is: place wood kids garden climbs overhead fun building
  brings: ladder, branches, club, secret, rope, backyard, dad, fort, hideout, simpsons, platform, password
  says: place=A great spot to hang out | wood=Usually made of wood | kids=Kids love it | garden=Some backyards have one | climbs=You have to climb to get there | overhead=Look up to see it | fun=I always wanted to play there | building=You can build one yourself
  own: No grown-ups allowed | Reached by rope ladder | Perfect for a secret club | Squirrels are your neighbors
skyscraper:
  is: place tall glass office huge building
  brings: floors, elevator, tower, new york, dubai, skyline, high-rise, empire, view, window cleaner, penthouse, kong
  says: place=You can go inside one | tall=It towers over you | glass=Covered in glass | huge=It's absolutely enormous | building=A building with lots of rooms
  own: Your ears pop going up | A giant ape climbed one | Window cleaners need strong nerves | Manhattan is full of them
lighthouse:
  is: place tall light sea ship warns striped building
  brings: beam, keeper, rocks, beacon, coast, spiral, fog, lamp, lonely, storm, tower, rotate
  says: place=You can go and visit one | tall=It towers over you | light=It shines at night | sea=You find it on the coast | ship=Sailors are glad of it | warns=It gives a signal | striped=Often painted in stripes | building=A narrow sort of building
  own: Its keeper is lonely | It says stay away from here | Spiral stairs all the way up | Most useful in fog
windmill:
  is: place spins air countryside tall retro building
  brings: dutch, sails, blades, holland, grain, turbine, quixote, grind, flour, mini golf, tulips, breeze
  says: place=You can go and visit one | spins=Part of it goes round | air=It needs a breeze | countryside=You see it in the countryside | tall=It towers over you | retro=A bit old-fashioned now | building=A narrow sort of building
  own: A mad knight fought one | Seen on mini golf courses | The Dutch are known for it | It used to grind flour
church:
  is: place quiet wedding tradition town weekend building
  brings: steeple, pew, sunday, bells, priest, altar, hymn, cross, pray, stained glass, mass, choir
  says: place=Some people go there regularly | quiet=You keep your voice down | wedding=People get married there | tradition=Full of old customs | town=Most towns have one | weekend=Busier at the weekend | building=Often a grand old building
  own: Busiest on Sundays | It has a steeple | The benches are hard | They pass a plate around
temple:
  is: place church ancient quiet tourists tradition building
  brings: monks, incense, buddha, shrine, worship, shoes, greek, pillars, doom, run, offering, gong
  says: place=You can go and visit one | church=Religious people go there | ancient=Some are thousands of years old | quiet=You keep your voice down | tourists=Tourists flock to it | tradition=Full of old customs | building=Often a grand old building
  own: Take your shoes off first | People go there to worship | It smells of incense | Your head has two
school:
  is: place learn kids town daily rules building
  brings: teacher, class, bell, recess, homework, bus, uniform, lessons, principal, lockers, grades, fish
  says: place=Most of us have been there | learn=You learn a lot there | kids=It's full of kids | town=Every town has one | daily=Some go five days a week | rules=Lots of rules to follow | building=A building with lots of rooms
  own: A bell tells you when to move | Closed all summer | Fish travel in one | Snow can close it for the day
university:
  is: place learn teens pricey books big adults building
  brings: college, campus, degree, lecture, professor, dorm, tuition, harvard, graduate, major, freshman, semester
  says: place=Some people spend years there | learn=You learn a lot there | teens=Mostly young people there | pricey=It can cost a fortune | books=Expect lots of reading | big=Big enough to get lost in | adults=You go once you're grown | building=Often has grand old buildings
  own: You leave with a degree and debt | It has a campus | Oxford has a famous one | You pick a major
kindergarten:
  is: place kids learn loud town building
  brings: preschool, nap, crayons, finger paint, five, circle time, abc, blocks, snack, teacher, german, cop
  says: place=Most of us have been there | kids=It's full of kids | learn=You learn the basics there | loud=It can get pretty noisy | town=Most towns have one | building=Often a small, cheerful building
  own: Naps are on the timetable | Its name is German | The chairs are tiny | Finger painting counts as work
office:
  is: place adults daily boring computer building
  brings: cubicle, meeting, boss, coworkers, printer, nine to five, water cooler, desk, commute, email, sitcom, open plan
  says: place=Some people spend years there | adults=It's full of grown-ups | daily=Some go five days a week | boring=It can be really dull | computer=Lots of computers there | building=Often takes up a whole building
  own: Gossip by the water cooler | Full of desks | The corner one is for the boss | A famous sitcom is set in one
factory:
  is: place big loud dirty gray building
  brings: assembly line, workers, machines, smoke, conveyor, production, shift, chocolate, goods, mass, plant, whistle
  says: place=Lots of people work there | big=It takes up a lot of land | loud=Hard on the ears | dirty=It can be pretty grimy | gray=Usually gray and drab | building=Not the prettiest building
  own: It has an assembly line | Wonka had one | Smoke pours from its chimneys | Reset your phone to its settings
warehouse:
  is: place storage big indoors mail building
  brings: boxes, forklift, pallets, shelves, amazon, stock, inventory, loading, rave, aisles, depot, shipping
  says: place=Lots of people work there | storage=Things are kept there | big=Big enough to get lost in | indoors=It's all under one roof | mail=Deliveries go in and out | building=Not the prettiest building
  own: Forklifts live there | Where your order waits | Pallets stacked to the ceiling | Empty ones host raves
bank:
  is: place money security town waiting adults building
  brings: loan, account, vault, teller, robbery, deposit, atm, interest, savings, branch, mortgage, piggy
  says: place=I go there now and then | money=Money changes hands there | security=Security is very tight | town=Most towns have one | waiting=You may stand in line | adults=Mostly grown-ups go there | building=Often a solid old building
  own: Its pens are chained down | Robbers' favorite stop | It has branches but no leaves | There's a vault in the back
post office:
  is: place waiting town politics building shop
  brings: stamps, parcel, letters, counter, line, weigh, package, box, clerk, envelope, send, sorting
  says: place=I go there now and then | waiting=You may stand in line | town=Most towns have one | politics=The government often runs it | building=It has its own building | shop=You pay at the counter
  own: They weigh what you bring | Anything liquid or fragile? | Packed just before Christmas | You pick up missed parcels there
police station:
  is: place court town emergency security building
  brings: cops, cell, report, precinct, desk, sergeant, interrogation, lineup, mugshot, arrest, statement, bail
  says: place=I'd rather not have to go | court=They know the law there | town=Most towns have one | emergency=They deal with emergencies | security=It's there to keep us safe | building=It has its own building
  own: You get one phone call | Has a one-way mirror | You might be in a lineup | They take your photo, no smiling
fire station:
  is: place emergency town red politics building
  brings: pole, engine, truck, alarm, firefighters, dalmatian, hose, bunks, garage, siren, crew, ladder
  says: place=Kids love visiting it | emergency=They deal with emergencies | town=Most towns have one | red=You see a lot of red there | politics=Our taxes pay for it | building=It has its own building
  own: A pole instead of stairs | Big doors open in a hurry | A Dalmatian might live there | Boots stand ready by the truck
gym:
  is: place exercise subscription tiring indoors town
  brings: weights, treadmill, membership, workout, january, lockers, trainer, mirrors, reps, bench, machines, protein
  says: place=Some people go there regularly | exercise=You go there to get fit | subscription=You often pay monthly | tiring=You come out exhausted | indoors=It's all under one roof | town=Most towns have one
  own: Packed in January | You pay and don't go | Mirrors on every wall | Wipe the bench when you're done
spa:
  is: place relaxing luxury quiet water fragrant
  brings: massage, facial, robe, sauna, cucumber, pamper, hot tub, treatment, mud, wellness, retreat, towels
  says: place=I'd love an afternoon there | relaxing=You go there to unwind | luxury=It feels like a real treat | quiet=Nice and peaceful there | water=You might get in the water | fragrant=It smells lovely
  own: Everyone wears a robe | Cucumber on the eyes | You pay to be covered in mud | Whale music plays all day
sauna:
  is: place hot wood relaxing healthy indoors
  brings: steam, finland, sweat, towel, stones, ladle, naked, bench, plunge, heat, spa, birch
  says: place=Some people go there regularly | hot=It gets really hot | wood=Usually made of wood | relaxing=You go there to unwind | healthy=Supposed to be good for you | indoors=You're shut inside
  own: Finns love it | You go there to sweat | Pour water on the stones | A towel is the dress code
stadium:
  is: place huge crowded loud ticket ball
  brings: fans, seats, match, arena, wave, scoreboard, field, concert, stands, floodlights, wembley, roar
  says: place=I go there now and then | huge=It's absolutely enormous | crowded=Packed with people | loud=You can hear it streets away | ticket=You pay to get in | ball=You might see a ball game
  own: The wave goes round it | Holds tens of thousands | Floodlights come on at night | Only the biggest bands can fill it
aquarium:
  is: place water ticket kids underwater building
  brings: fish, tank, sharks, tunnel, jellyfish, penguins, tap, coral, sea life, feeding, filter, touch pool
  says: place=You can spend an afternoon there | water=There's lots of water | ticket=You pay to get in | kids=Kids love it | underwater=You see what's below the surface | building=It has its own building
  own: Don't tap the glass | Sharks pass overhead | The jellyfish room is hypnotic | Everyone looks for Nemo
barn:
  is: place farm wood countryside storage big building
  brings: hay, animals, loft, stable, tractor, silo, cows, raising, straw, owl, door, dance
  says: place=You can shelter in it | farm=Farmers need one | wood=Usually made of wood | countryside=You see it in the countryside | storage=Things are kept there | big=Plenty of room inside | building=A pretty simple building
  own: Full of hay | An owl is named for it | Classically painted red | Rustic weddings love it
greenhouse:
  is: place glass garden hot clear building
  brings: plants, tomatoes, seedlings, humid, panes, pots, grow, warm, botanical, stones, gas, effect
  says: place=You can potter about in it | glass=Covered in glass | garden=Some backyards have one | hot=It gets really hot | clear=You can see right in | building=It has walls and a roof
  own: It has an effect named for it | Summer inside all year | Tomatoes love it | Don't kick a ball near it
casino:
  is: place luck money cards adults night addictive building
  brings: vegas, gamble, chips, roulette, slots, poker, blackjack, dealer, jackpot, bet, house, royale
  says: place=You can spend an evening there | luck=You need some luck there | money=Money changes hands there | cards=People play cards there | adults=Kids aren't allowed in | night=It's open very late | addictive=Some people can't stay away | building=Often a flashy building
  own: No clocks or windows | The house always wins | The chips aren't for eating | James Bond feels at home there
nightclub:
  is: place night dancing loud crowded adults dark building
  brings: dj, bouncer, disco, drinks, vip, strobe, line, bass, cover, dance floor, stamp, rave
  says: place=You go there with friends | night=It's open very late | dancing=People dance there | loud=Hard on the ears | crowded=Packed with people | adults=Kids aren't allowed in | dark=They keep the lights low | building=Not much to see from outside
  own: A bouncer decides | You shout to be heard | They stamp your hand | The DJ ignores your request
airport:
  is: place vacation waiting crowded big stressful building
  brings: terminal, gate, check-in, runway, baggage, customs, duty free, delay, departure, lounge, passport, boarding
  says: place=I go there now and then | vacation=Trips often start there | waiting=Expect a long wait | crowded=Packed with people | big=Big enough to get lost in | stressful=It can fray your nerves | building=It has huge halls
  own: Beer at six in the morning is fine | Shoes off, laptops out | Your gate is always the farthest | They take your water away
train station:
  is: place waiting crowded ticket town building
  brings: platform, tracks, timetable, departure, commuters, announcement, clock, gap, rail, central, king's cross, barrier
  says: place=People pass through it | waiting=You may have to wait | crowded=Packed at busy times | ticket=You'll need a ticket | town=Most towns have one | building=Often a grand old building
  own: Find your platform | Films have tearful goodbyes there | Stand behind the yellow line | Harry Potter ran through its wall
supermarket:
  is: shop place big daily crowded essential town
  brings: groceries, aisle, cart, checkout, trolley, walmart, shelves, produce, coupon, list, bags, self-scan
  says: shop=You spend money there | place=I go there every week | big=Plenty of room inside | daily=Just part of everyday life | crowded=Packed at busy times | essential=I'd struggle without it | town=Most towns have one
  own: Never go there hungry | Unexpected item in the bagging area | Your cart has a wobbly wheel | The milk is always at the back
bakery:
  is: shop place fragrant morning baking town
  brings: bread, cakes, pastry, croissant, oven, fresh, loaf, counter, buns, rolls, early, window
  says: shop=You pay at the counter | place=I pop in now and then | fragrant=It smells lovely | morning=Best to go early | baking=Their ovens are always on | town=Most towns have one
  own: You smell it from the street | Sold out by noon | A dozen might be thirteen there | Order your birthday cake there
mall:
  is: shop place big crowded weekend eatery town indoors
  brings: shopping, stores, food court, escalator, parking, santa, fountain, outlet, center, sale, cop, directory
  says: shop=You spend money there | place=You can spend an afternoon there | big=Big enough to get lost in | crowded=Packed at busy times | weekend=Busiest on a Saturday | eatery=You can get a bite there | town=Most cities have one | indoors=It's all under one roof
  own: It has a food court | Teens hang out there | Santa works there in December | Escalators and a you-are-here map
market:
  is: shop place outdoors crowded weekend town
  brings: stalls, haggle, farmers, vendors, fresh, stock, bargain, bazaar, night, square, produce, flea
  says: shop=You spend money there | place=Nice to wander around | outdoors=Often in the open air | crowded=Packed at busy times | weekend=Busiest on a Saturday | town=Most towns have one
  own: You can haggle | Packed up by evening | There's a flea kind | Sellers shout their prices
restaurant:
  is: shop place eatery social cooking town indoors
  brings: menu, waiter, table, reservation, tip, bill, chef, order, dine, michelin, course, booth
  says: shop=You spend money there | place=You can spend an evening there | eatery=You can eat there | social=Better with company | cooking=Someone cooks for you | town=Every town has one | indoors=You usually sit inside
  own: Table for two? | Arguments over splitting the bill | The best ones earn stars | Ask about today's special
cafe:
  is: shop place eatery relaxing social casual town indoors
  brings: coffee, latte, barista, laptop, wifi, pastry, starbucks, terrace, cozy, cake, cup, corner
  says: shop=You pay at the counter | place=I pop in now and then | eatery=You can get a bite there | relaxing=You go there to unwind | social=Good for meeting a friend | casual=No need to dress up | town=Every town has one | indoors=You usually sit inside
  own: One drink buys hours of wifi | Full of laptops | Some have resident cats | They draw hearts in the foam
pub:
  is: shop place adults night social britain eatery loud town indoors
  brings: beer, pint, bar, quiz, darts, landlord, crawl, local, tavern, ale, round, last orders
  says: shop=You spend money there | place=Some people go there regularly | adults=It's full of grown-ups | night=Busiest in the evening | social=Good for meeting a friend | britain=The British love it | eatery=You can get a bite there | loud=It can get pretty noisy | town=Most towns have one | indoors=You usually sit inside
  own: It has a quiz night | You can crawl between them | Whose round is it? | Often called the Red Lion
pharmacy:
  is: shop place heals waiting hospital town
  brings: prescription, medicine, drugstore, pills, chemist, counter, cvs, green cross, cough, refill, vitamins, boots
  says: shop=You pay at the counter | place=I pop in now and then | heals=You go there when you're ill | waiting=You may stand in line | hospital=A doctor might send you there | town=Most towns have one
  own: Look for the green cross | Ready in twenty minutes | They can read terrible handwriting | Some purchases there are embarrassing
gas station:
  is: shop place car street smelly town
  brings: fuel, pump, petrol, diesel, tank, fill up, snacks, shell, restroom, nozzle, price, highway
  says: shop=You spend money there | place=You only stop a few minutes | car=Drivers go there | street=You spot it from the road | smelly=It has a strong smell | town=Most towns have one
  own: No smoking, seriously | Pump number four, please | Prices are on a giant sign | Don't trust its sushi
car wash:
  is: shop place car cleaning water foamy wet town
  brings: brushes, soap, wax, rinse, drive-through, suds, windows, fundraiser, sponge, dryer, neutral, shine
  says: shop=You pay for the service | place=You only stop a few minutes | car=Drivers go there | cleaning=Things come out cleaner | water=It uses a lot of water | foamy=Lots of bubbles | wet=Everything gets soaked | town=Most towns have one
  own: Windows up! | It always rains right after | Giant brushes come at you | A classic school fundraiser
bookstore:
  is: shop place books quiet learn town
  brings: shelves, browse, novels, bestseller, signing, barnes, paperback, secondhand, sections, author, smell, amazon
  says: shop=You spend money there | place=I pop in now and then | books=Readers love it | quiet=Nice and peaceful there | learn=You might learn something there | town=Most towns have one
  own: You browse for hours | Authors sign things there | Bestsellers go in the window | I buy more than I ever finish
salon:
  is: shop place hair grooming fashion town indoors
  brings: stylist, dye, blow-dry, appointment, nails, gossip, highlights, chair, mirror, beauty, perm, magazines
  says: shop=You pay for the service | place=Some people go there regularly | hair=They know all about hair | grooming=You come out looking better | fashion=They know the latest styles | town=Most towns have one | indoors=You sit inside for it
  own: You lean back into a sink | Full of gossip and foil | You stare at yourself in a cape | They ask about your vacation plans
laundromat:
  is: shop place cleaning waiting boring water town indoors
  brings: coins, washers, dryers, quarters, basket, fold, spin, detergent, socks, launderette, load, clothes
  says: shop=You pay to use it | place=Some people go there regularly | cleaning=Things come out cleaner | waiting=Expect a long wait | boring=It can be really dull | water=It uses a lot of water | town=Most towns have one | indoors=You sit inside for it
  own: Bring plenty of coins | You watch things go round | Strangers see your underwear | There's always one abandoned sock
IKEA:
  is: shop place brand big blue crowded europe
  brings: furniture, swedish, meatballs, flat-pack, assemble, allen key, maze, billy, shark, instructions, yellow, showroom
  says: shop=You spend money there | place=You can spend an afternoon there | brand=Everyone knows the logo | big=Big enough to get lost in | blue=You see a lot of blue | crowded=Packed at busy times | europe=It started in Europe
  own: Couples argue there | You follow the arrows | People go for the meatballs | There's always a screw left over
McDonald's:
  is: shop place brand eatery cheap america kids famous junk town
  brings: big mac, fries, golden arches, happy meal, ronald, drive-through, nuggets, burger, mcflurry, lovin, fast food, clown
  says: shop=You pay at the counter | place=Most of us have been there | brand=Everyone knows the logo | eatery=You can get a bite there | cheap=Easy on the wallet | america=It started in the States | kids=Kids love it | famous=Known all over the world | junk=Not exactly health food | town=Most towns have one
  own: The ice cream machine is broken | Look for the arches | Its mascot is a clown | Some meals come with a toy
Starbucks:
  is: shop place brand eatery america morning pricey green famous town
  brings: coffee, frappuccino, mermaid, venti, name, cup, latte, seattle, pumpkin spice, barista, chain, wifi
  says: shop=You pay at the counter | place=I pop in now and then | brand=Everyone knows the logo | eatery=You can get a bite there | america=It started in the States | morning=Busiest early in the day | pricey=A bit overpriced | green=You see a lot of green | famous=Known all over the world | town=Every city has one
  own: Tall means small | They write on your cup | Pumpkin spice season is huge there | There's a mermaid on the sign
zoo:
  is: place kids ticket weekend tourists big outdoors
  brings: animals, cages, lions, keeper, enclosure, monkeys, feeding, petting, giraffe, safari, exhibit, elephants
  says: place=Makes a good day out | kids=Kids love it | ticket=You pay to get in | weekend=Busiest on a Saturday | tourists=It draws lots of visitors | big=It takes hours to get round | outdoors=Mostly in the open air
  own: Don't feed the residents | The star attraction is always asleep | Now and then someone escapes | It has keepers and enclosures
farm:
  is: place countryside smelly dirty big outdoors
  brings: barn, tractor, cows, crops, macdonald, fields, chickens, harvest, pigs, ranch, hay, animal
  says: place=Some people live and work there | countryside=You see it in the countryside | smelly=It has a strong smell | dirty=Your boots get muddy | big=It takes up a lot of land | outdoors=Mostly in the open air
  own: E-I-E-I-O | Work starts at dawn | You might get stuck behind its tractor | Orwell wrote about one
park:
  is: place green town free relaxing weekend kids outdoors
  brings: bench, picnic, grass, dog, ducks, central, jog, trees, pond, stroll, swings, national
  says: place=Nice to wander around | green=You see a lot of green | town=Most towns have one | free=It costs nothing to go in | relaxing=You go there to unwind | weekend=Nice on a Sunday | kids=Kids love it | outdoors=It's in the open air
  own: A walk in it means easy | Dog walkers meet there | Benches and a duck pond | New York has a central one
playground:
  is: place kids fun loud free school climbs park outdoors
  brings: swings, slide, seesaw, sandbox, monkey bars, recess, jungle gym, tag, parents, roundabout, scraped, children
  says: place=Most of us have been there | kids=It's full of kids | fun=Always a good time | loud=It can get pretty noisy | free=It costs nothing to go in | school=Most schools have one | climbs=There's stuff to climb | park=The local park has one | outdoors=It's in the open air
  own: Five more minutes, then we're going | It has monkey bars | Push me higher | Parents watch from the bench
amusement park:
  is: place fun exciting ticket waiting crowded kids loud outdoors
  brings: rides, roller coaster, theme, six flags, ferris, lines, cotton candy, wristband, mascot, height, fast pass, scream
  says: place=Makes a good day out | fun=Always a good time | exciting=Gets your heart racing | ticket=You pay to get in | waiting=Expect long lines | crowded=Packed with people | kids=Kids love it | loud=You hear lots of screaming | outdoors=Mostly in the open air
  own: You must be this tall | An hour in line for two minutes | They sell photos of you terrified | Don't eat before the loops
water park:
  is: place summer fun wet ticket kids slides outdoors
  brings: slides, lazy river, wave pool, tube, splash, lifeguard, swimsuit, chlorine, flume, lockers, wristband, stairs
  says: place=Makes a good day out | summer=Best in warm weather | fun=Always a good time | wet=You'll get soaked | ticket=You pay to get in | kids=Kids love it | slides=You do a lot of sliding | outdoors=Often in the open air
  own: It has a lazy river | Climb up, shoot down | A giant bucket tips on you | The waves come on a timer
swimming pool:
  is: place water summer blue wet exercise deep fun outdoors
  brings: chlorine, lanes, dive, laps, deep end, lifeguard, float, goggles, shallow, splash, tiles, cannonball
  says: place=You can spend an afternoon there | water=There's lots of water | summer=Best in warm weather | blue=It usually looks blue | wet=You'll get soaked | exercise=Good for a workout | deep=It can be over your head | fun=Always a good time | outdoors=Some are in the open air
  own: It has a deep end | No running beside it | You smell of chlorine afterwards | Stay in your lane
cemetery:
  is: place death quiet sad scary stone halloween outdoors
  brings: grave, tombstone, bury, headstone, flowers, ghost, funeral, crypt, rip, plot, graveyard, mourn
  says: place=People go there to visit | death=It reminds you life is short | quiet=Very peaceful there | sad=People shed tears there | scary=Creepy after dark | stone=There's a lot of stone | halloween=A classic Halloween setting | outdoors=It's in the open air
  own: People are dying to get in | Full of names and dates | Visitors leave flowers | The residents never move out
parking lot:
  is: place car flat town big outdoors
  brings: spaces, ticket, meter, lines, spot, garage, reverse, attendant, carts, circle, asphalt, level
  says: place=You don't hang around there | car=Drivers go there | flat=It's pretty flat | town=Every town has one | big=It takes up a lot of land | outdoors=Usually in the open air
  own: Now where did we leave it? | People circle it | Someone always takes two spaces | Stray shopping carts roam it
harbor:
  is: place ship sea water big tourists outdoors
  brings: port, dock, boats, pier, marina, pearl, sydney, anchor, crane, seagulls, bay, moor
  says: place=Nice to wander around | ship=You see boats there | sea=You find it on the coast | water=There's lots of water | big=It can be pretty big | tourists=It draws lots of visitors | outdoors=It's in the open air
  own: Shelter in a storm | Everything there is tied up | Boston threw tea in one | The day's catch comes in there
village:
  is: place countryside quiet retro beautiful social
  brings: small, cottages, hamlet, locals, idiot, people, church, rural, raise, pub, gossip, green
  says: place=Some people live their whole lives there | countryside=Far from the city | quiet=Nice and peaceful there | retro=Feels a bit old-fashioned | beautiful=Often pretty as a postcard | social=People stop to chat
  own: Everyone knows everyone | It takes one to raise a child | One shop and one bus a day | Olympic athletes stay in one
maze:
  is: place fun brainy mystery tourists outdoors
  brings: labyrinth, lost, hedge, dead end, exit, corn, minotaur, path, turn, runner, center, rat
  says: place=You can wander around in it | fun=Good fun for an hour | brainy=Makes your brain work | mystery=You don't know what's ahead | tourists=It draws lots of visitors | outdoors=Often in the open air
  own: Full of dead ends | Keep one hand on the wall | Made of hedges or corn | Lab mice run them
fountain:
  is: water park decor wet flows outdoors
  brings: coins, wish, trevi, spray, youth, drinking, statue, jet, chocolate, plaza, splash, pen
  says: water=There's lots of water | park=You might see one in a park | decor=It's mostly there to look nice | wet=Get close and you'll get wet | flows=It keeps on flowing | outdoors=Usually in the open air
  own: People throw coins in | One promises youth | There's a chocolate kind | Rome has a very famous one
well:
  is: place water deep stone countryside outdoors
  brings: wishing, bucket, rope, dig, draw, echo, oil, crank, lassie, spring, bottom, dry
  says: place=People used to go there daily | water=There's water in it | deep=It goes a long way down | stone=Often built of stone | countryside=You see it in the countryside | outdoors=It's in the open air
  own: Lower the bucket | Lassie reports who fell in | There's a wishing kind | Jack and Jill were headed there
bridge:
  is: place long street metal big outdoors
  brings: cross, river, golden gate, span, suspension, troll, london, toll, arch, burn, brooklyn, cards
  says: place=People pass that way daily | long=It can be really long | street=A road may run along it | metal=Often made of steel | big=It can be pretty big | outdoors=It's in the open air
  own: Cross it when you come to it | A troll may live under it | Don't burn it behind you | San Francisco has a famous one
tunnel:
  is: place long dark underground street tube digs
  brings: train, echo, mountain, signal, bore, through, carpal, light, end, channel, vision, escape
  says: place=People pass that way daily | long=It can be really long | dark=Not much daylight there | underground=It's below ground | street=A road may run along it | tube=Shaped like a tube | digs=It took a lot of digging
  own: There's light at the end | You lose signal there | One links England and France | Kids hold their breath through it
Eiffel Tower:
  is: landmark france tall metal romantic pointy place famous tourists
  brings: paris, iron, sparkle, gustave, propose, lattice, top, elevator, 1889, keychain, seine, view
  says: landmark=It's on lots of postcards | france=You'd go to France for it | tall=You crane your neck at it | metal=Made of metal | romantic=Couples love it | pointy=It narrows to a point | place=You can go and visit it | famous=Known all over the world | tourists=Tourists flock to it
  own: It sparkles every hour | Meant to be temporary | Vegas has a half-size copy
Statue of Liberty:
  is: landmark america green tall symbol female place famous tourists
  brings: new york, torch, crown, island, france, gift, copper, freedom, ferry, immigrants, lady, harbor
  says: landmark=It's on lots of postcards | america=You'd go to America for it | green=It's a greenish color | tall=You crane your neck at it | symbol=It stands for a big idea | female=People call it she | place=You can go and visit it | famous=Known all over the world | tourists=Tourists flock to it
  own: A gift from France | Her arm must be tired | You take a ferry to get there | You can climb to the crown
Big Ben:
  is: landmark britain tall time rings place famous tourists
  brings: london, clock, bell, parliament, westminster, bong, tower, thames, chime, new year, face, elizabeth
  says: landmark=It's on lots of postcards | britain=You'd go to Britain for it | tall=You crane your neck at it | time=It helps you be punctual | rings=You can hear it chime | place=You can go and see it | famous=Known all over the world | tourists=Tourists flock to it
  own: Strictly, it's just the bell | It bongs | It has four faces | Right next to Parliament
pyramid:
  is: landmark ancient desert stone pointy africa huge place famous tourists
  brings: egypt, pharaoh, giza, tomb, triangle, sphinx, mummy, scheme, blocks, cairo, aliens, food
  says: landmark=It's on lots of postcards | ancient=Goes back thousands of years | desert=There's sand all around | stone=Built out of stone | pointy=It narrows to a point | africa=You'd go to Africa for it | huge=It's absolutely enormous | place=You can go and visit it | famous=Known all over the world | tourists=Tourists flock to it
  own: It has sloping sides | A very large tomb | A kind of scam is named after it | Cheerleaders form one
Great Wall:
  is: landmark asia long ancient stone huge protects place famous tourists
  brings: china, mongols, dynasty, miles, watchtower, beijing, bricks, border, hike, defense, emperor, space
  says: landmark=It's on lots of postcards | asia=You'd go to Asia for it | long=It goes on and on | ancient=Goes back thousands of years | stone=Built of brick and stone | huge=It's absolutely enormous | protects=Built for protection | place=You can go and visit it | famous=Known all over the world | tourists=Tourists flock to it
  own: Not really visible from orbit | Thousands of miles of it | It snakes over the mountains | The Mongols got past it anyway
Colosseum:
  is: landmark italy ancient stone round combat place famous tourists
  brings: rome, gladiators, arena, lions, ruins, emperor, arches, amphitheater, thumbs, crowd, caesar, broken
  says: landmark=It's on lots of postcards | italy=You'd go to Italy for it | ancient=It dates from ancient times | stone=Built out of stone | round=It has a rounded shape | combat=It saw a lot of fighting | place=You can go and visit it | famous=Known all over the world | tourists=Tourists flock to it
  own: Lions once worked there | Half of it is missing | Are you not entertained? | Emperors had the best seats
Stonehenge:
  is: landmark britain ancient stone mystery place famous tourists
  brings: circle, druids, solstice, rocks, prehistoric, salisbury, slabs, standing, sunrise, field, monument, how
  says: landmark=It's on lots of postcards | britain=You'd go to Britain for it | ancient=Goes back thousands of years | stone=Made of solid rock | mystery=It still puzzles the experts | place=You can go and visit it | famous=Known all over the world | tourists=Tourists flock to it
  own: Nobody's sure why it's there | Busy at the solstice | Druids gather there | A circle in a field
Taj Mahal:
  is: landmark asia white beautiful romantic stone place famous tourists
  brings: india, agra, marble, tomb, dome, wife, emperor, minarets, pool, mausoleum, symmetry, wonder
  says: landmark=It's on lots of postcards | asia=You'd go to Asia for it | white=It's gleaming white | beautiful=Stunning to look at | romantic=There's a love story behind it | stone=Built out of stone | place=You can go and visit it | famous=Known all over the world | tourists=Tourists flock to it
  own: Built for a lost wife | Mirrored in a long pool | Curry houses borrow its name | A big dome and four slim towers
Mount Everest:
  is: landmark tall cold dangerous climbs asia place famous tourists
  brings: nepal, summit, sherpa, highest, oxygen, base camp, himalayas, hillary, peak, tibet, queue, expedition
  says: landmark=You'd know it from photos | tall=It towers over everything | cold=Bring a warm coat | dangerous=People have died there | climbs=It's quite a climb | asia=You'd go to Asia for it | place=I'll probably never go | famous=Known all over the world | tourists=It draws visitors from everywhere
  own: There's a line for the top | Bring your own oxygen | Most only reach base camp | Sherpas do the hard work
Disneyland:
  is: landmark kids fun pricey crowded america waiting place famous tourists
  brings: mickey, castle, rides, ears, parade, princess, california, fireworks, happiest, theme park, magic, walt
  says: landmark=You'd know it from photos | kids=Kids beg to go | fun=Always a good time | pricey=It can cost a fortune | crowded=Packed with people | america=It started in the States | waiting=Expect long lines | place=Makes a good day out | famous=Known all over the world | tourists=Tourists flock to it
  own: Grown adults wear mouse ears | Claims to be the happiest | Fireworks over the castle | You can hug a princess
Hollywood:
  is: landmark america famous place tourists crowded
  brings: sign, los angeles, stars, walk of fame, studios, oscars, actors, hills, california, celebrities, boulevard, tinseltown
  says: landmark=It's on lots of postcards | america=You'd go to America for it | famous=Known all over the world | place=You can go and visit it | tourists=Tourists flock to it | crowded=The streets get packed
  own: Its name is on a hill | Stars in the sidewalk | Nicknamed Tinseltown | It loves a happy ending
White House:
  is: landmark america politics building dwelling place tourists
  brings: president, washington, oval office, west wing, lawn, pennsylvania, secret service, first lady, columns, press, rose garden, residence
  says: landmark=You'd know it from photos | america=You'd go to America for it | politics=Politicians know it well | building=A grand old building | dwelling=Somebody calls it home | place=You can go and see it | tourists=Tourists take pictures of it
  own: It has an oval room | The tenant changes by vote | It has a famous West Wing | A turkey gets pardoned there
Paris:
  is: city france romantic europe fashion place famous tourists crowded
  brings: eiffel, louvre, seine, croissant, love, lights, notre dame, cafes, emily, hilton, metro, capital
  says: city=It's a major city | france=They speak French there | romantic=Couples love it | europe=It's in Europe | fashion=People dress well there | place=I'd love a weekend there | famous=Known all over the world | tourists=Tourists flock to it | crowded=The streets get packed
  own: Called the city of light | We'll always have it | The Seine runs through it | A hotel heiress shares its name
London:
  is: city britain rainy europe place famous tourists crowded
  brings: big ben, thames, tube, red bus, eye, buckingham, bridge, fog, cab, tea, capital, underground
  says: city=It's a major city | britain=It's very British | rainy=Bring an umbrella | europe=It's in Europe | place=I'd love a weekend there | famous=Known all over the world | tourists=Tourists flock to it | crowded=The streets get packed
  own: Mind the gap | Its bridge is falling down | Red buses and black cabs | Sherlock Holmes lived there
New York:
  is: city america pricey loud movies place famous tourists crowded
  brings: manhattan, big apple, times square, broadway, central park, taxi, subway, brooklyn, skyscrapers, pizza, liberty, yankees
  says: city=It's a major city | america=It's in the States | pricey=Everything costs a lot there | loud=It's a noisy place | movies=You see it a lot in films | place=I'd love a weekend there | famous=Known all over the world | tourists=Tourists flock to it | crowded=The streets get packed
  own: It never sleeps | Nicknamed after a fruit | Yellow cabs everywhere | Sinatra sang its name twice
Tokyo:
  is: city asia huge pricey place famous tourists crowded
  brings: sushi, shibuya, neon, anime, bullet train, godzilla, capital, crossing, ramen, drift, vending, tower
  says: city=It's a major city | asia=It's in Asia | huge=It's absolutely enormous | pricey=A trip there isn't cheap | place=I'd love to go someday | famous=Known all over the world | tourists=Tourists flock to it | crowded=The streets get packed
  own: Has a famous scramble crossing | A monster keeps flattening it | Staff push you onto the trains | It held the Olympics a year late
Rome:
  is: city italy ancient europe place famous tourists crowded
  brings: colosseum, vatican, caesar, empire, roads, pasta, trevi, ruins, pope, gladiator, seven hills, capital
  says: city=It's a major city | italy=They speak Italian there | ancient=Goes back thousands of years | europe=It's in Europe | place=I'd love a weekend there | famous=Known all over the world | tourists=Tourists flock to it | crowded=The streets get packed
  own: Not built in a day | All roads lead there | It has a country inside it | Its founders were raised by a wolf
Venice:
  is: city italy water romantic europe ship place famous tourists crowded
  brings: canals, gondola, bridges, sinking, masks, carnival, st mark, lagoon, merchant, pigeons, glass, flood
  says: city=It's an old city | italy=They speak Italian there | water=There's lots of water | romantic=Couples love it | europe=It's in Europe | ship=You see boats there | place=I'd love a weekend there | famous=Known all over the world | tourists=Tourists flock to it | crowded=The streets get packed
  own: No cars at all | It's slowly sinking | Known for carnival masks | Shakespeare's merchant lived there
Las Vegas:
  is: city america desert luck night adults place famous tourists crowded
  brings: casino, strip, gamble, elvis, chapel, neon, nevada, slots, shows, sin, hangover, bachelor
  says: city=It's a big city | america=It's in the States | desert=There's desert all around | luck=You need some luck there | night=It comes alive after dark | adults=More fun for grown-ups | place=I'd love a weekend there | famous=Known all over the world | tourists=Tourists flock to it | crowded=The streets get packed
  own: What happens there stays there | Elvis can marry you | Its main road is the Strip | Singers settle in for residencies
Dubai:
  is: city desert luxury hot pricey place famous tourists crowded
  brings: burj khalifa, skyscraper, emirates, oil, mall, gold, palm, islands, rich, chocolate, gulf, supercars
  says: city=It's a major city | desert=There's desert all around | luxury=Everything's very fancy there | hot=It gets really hot | pricey=Everything costs a lot there | place=I'd like to go someday | famous=Known all over the world | tourists=Tourists flock to it | crowded=It gets very busy
  own: Home of the tallest tower | You can ski indoors there | It built an island like a palm | A pistachio chocolate took its name
France:
  is: country europe romantic vacation beautiful place tourists famous
  brings: paris, wine, cheese, baguette, eiffel, beret, revolution, strike, napoleon, bonjour, croissant, tour
  says: country=It has its own flag | europe=It's in Europe | romantic=Couples love it | vacation=Great for a vacation | beautiful=The scenery is gorgeous | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: Shaped like a hexagon | Fond of a strike | They eat snails there | It hosts a famous bike race
Italy:
  is: country europe ancient vacation beautiful place tourists famous
  brings: rome, pizza, pasta, boot, venice, gelato, ferrari, gestures, pope, ciao, tuscany, espresso
  says: country=It has its own flag | europe=It's in Europe | ancient=Full of ancient history | vacation=Great for a vacation | beautiful=The scenery is gorgeous | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: Shaped like footwear | They talk with their hands | No cappuccino after lunch there | Ferraris come from there
Spain:
  is: country europe vacation beach place tourists famous
  brings: madrid, barcelona, siesta, paella, flamenco, bull, tapas, sangria, ibiza, hola, soccer, tomatina
  says: country=It has its own flag | europe=It's in Europe | vacation=Great for a vacation | beach=It has lovely beaches | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: Dinner is at ten | Known for afternoon naps | They hold a giant tomato fight | People run with bulls there
Mexico:
  is: country vacation beach tropical place tourists famous
  brings: tacos, sombrero, tequila, cancun, mariachi, aztec, border, pinata, day of the dead, cactus, maya, spanish
  says: country=It has its own flag | vacation=Great for a vacation | beach=It has lovely beaches | tropical=Parts of it are tropical | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: Has a party for the dead | An eagle and snake on its flag | Its wrestlers wear masks | Tequila comes from there
Germany:
  is: country europe car place tourists famous
  brings: berlin, beer, sausage, oktoberfest, autobahn, bmw, wall, pretzel, efficient, munich, lederhosen, punctual
  says: country=It has its own flag | europe=It's in Europe | car=They make good cars | place=I'd like to go someday | tourists=It gets lots of visitors | famous=Everyone's heard of it
  own: Some roads have no speed limit | Very long words | It was once split in two | Beer and sausages every October
Switzerland:
  is: country europe mountain pricey beautiful place tourists famous
  brings: alps, chocolate, cheese, watches, neutral, banks, knife, zurich, yodel, ski, geneva, fondue
  says: country=It has its own flag | europe=It's in Europe | mountain=It has lots of mountains | pricey=Everything costs a lot there | beautiful=The scenery is gorgeous | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: Never takes sides | Its flag is a big plus | Known for watches and discreet banks | Its army has a famous knife
Greece:
  is: country europe ancient vacation beach sea place tourists famous
  brings: athens, islands, olives, feta, gods, olympics, santorini, parthenon, philosophy, yogurt, zeus, myth
  says: country=It has its own flag | europe=It's in Europe | ancient=Full of ancient history | vacation=Great for a vacation | beach=It has lovely beaches | sea=You're never far from the sea | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: White houses, blue roofs | Democracy started there | They smash plates for fun | The Olympic flame is lit there
Egypt:
  is: country africa ancient desert hot vacation place tourists famous
  brings: pyramids, nile, pharaoh, cairo, sphinx, mummy, cleopatra, hieroglyphs, camel, tomb, cats, tut
  says: country=It has its own flag | africa=It's in Africa | ancient=Full of ancient history | desert=Much of it is desert | hot=It gets really hot | vacation=Great for a vacation | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: They once worshipped cats | One river runs it | They used to write in pictures | A boy king was dug up there
Japan:
  is: country asia vacation beautiful place tourists famous
  brings: tokyo, sushi, anime, samurai, fuji, cherry blossom, nintendo, bow, kimono, bullet train, rising sun, sumo
  says: country=It has its own flag | asia=It's in Asia | vacation=Great for a vacation | beautiful=The scenery is gorgeous | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: Its flag is a red dot | The trains are never late | The toilets are high-tech | People go for the cherry blossom
China:
  is: country asia huge ancient crowded place tourists famous
  brings: beijing, great wall, panda, dragon, tea, mandarin, billion, made in, shanghai, rice, dynasty, porcelain
  says: country=It has its own flag | asia=It's in Asia | huge=It's absolutely enormous | ancient=Full of ancient history | crowded=Its cities are packed | place=I'd love to go someday | tourists=It gets lots of visitors | famous=Everyone's heard of it
  own: Most things are made there | Home to over a billion people | It lends out pandas | Your best plates share its name
India:
  is: country asia hot crowded ancient place tourists famous
  brings: curry, taj mahal, bollywood, delhi, cricket, sari, ganges, yoga, mumbai, spices, gandhi, cows
  says: country=It has its own flag | asia=It's in Asia | hot=It gets really hot | crowded=Its cities are packed | ancient=Full of ancient history | place=I'd love to go someday | tourists=It gets lots of visitors | famous=Everyone's heard of it
  own: Cows have right of way | Makes the most films | They're mad about cricket | It has a festival of colors
Canada:
  is: country cold huge forest winter place tourists famous
  brings: maple, hockey, sorry, toronto, moose, mountie, eh, syrup, poutine, north, leaf, polite
  says: country=It has its own flag | cold=Bring a warm coat | huge=It's absolutely enormous | forest=It has endless forests | winter=The winters are long | place=I'd love to go someday | tourists=It gets lots of visitors | famous=Everyone's heard of it
  own: Known for saying sorry | A leaf on its flag | They're mad about hockey | Its police wear red on horseback
Australia:
  is: country huge beach vacation place tourists famous
  brings: kangaroo, sydney, outback, koala, mate, down under, reef, spiders, boomerang, vegemite, opera house, barbie
  says: country=It has its own flag | huge=It's absolutely enormous | beach=It has lovely beaches | vacation=Great for a vacation | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: Christmas is in summer | The wildlife wants you dead | Everyone there calls you mate | It lost a war to emus
Brazil:
  is: country tropical jungle huge dancing beach place tourists famous
  brings: rio, carnival, soccer, amazon, samba, portuguese, pele, copacabana, nuts, redeemer, coffee, yellow
  says: country=It has its own flag | tropical=Most of it is tropical | jungle=It has lots of rainforest | huge=It's absolutely enormous | dancing=They love to dance there | beach=It has lovely beaches | place=I'd love to go someday | tourists=It gets lots of visitors | famous=Everyone's heard of it
  own: Five World Cups | Throws the biggest carnival | They speak Portuguese there | A nut shares its name
Ireland:
  is: country europe green rainy countryside place tourists famous
  brings: dublin, guinness, shamrock, leprechaun, patrick, potato, emerald, pub, celtic, jig, cliffs, harp
  says: country=It has its own flag | europe=It's in Europe | green=You see a lot of green | rainy=Bring an umbrella | countryside=Lots of lovely countryside | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: A saint chased out its snakes | Known for a dark beer | Everyone claims roots there in March | Visitors kiss a stone there
Hawaii:
  is: tropical beach america vacation sea beautiful place tourists famous
  brings: aloha, hula, lei, surf, volcano, honolulu, pineapple, ukulele, luau, maui, islands, shirt
  says: tropical=Palm trees everywhere | beach=It has lovely beaches | america=It's in the States | vacation=Great for a vacation | sea=You're never far from the sea | beautiful=The scenery is gorgeous | place=I'd love to go someday | tourists=Tourists flock to it | famous=Everyone's heard of it
  own: One word means hello and goodbye | You're greeted with flowers | Known for loud shirts | Surfers and volcanoes share it
Antarctica:
  is: polar icy cold huge white place famous
  brings: penguins, south pole, continent, research, scott, expedition, ice sheet, remote, station, bottom, blizzard, uninhabited
  says: polar=It's at the end of the earth | icy=Covered in ice | cold=Bring a warm coat | huge=It's absolutely enormous | white=It's all white | place=I'll probably never go | famous=Everyone's heard of it
  own: Nobody's from there | Technically a desert | Mostly scientists and penguins | It's at the bottom of the map
art gallery:
  is: place building artwork quiet indoors tourists town beautiful
  brings: paintings, exhibition, frames, curator, white walls, opening, wine, sculpture, abstract, stare, tate, collection
  says: place=You can spend an afternoon there | building=It often has its own building | quiet=You keep your voice down | indoors=Good for a rainy day | tourists=It draws lots of visitors | town=Most cities have one | beautiful=Full of lovely things
  own: You nod as if you get it | White walls and free wine | My kid could have done that | A red dot means sold
courthouse:
  is: place building formal town crime politics stressful
  brings: judge, jury, trial, gavel, lawyer, steps, columns, verdict, bench, hearing, witness, justice
  says: place=I'd rather not have to go | building=Often a grand old building | formal=People wear suits there | town=Most cities have one | crime=Criminals know it well | politics=The government runs it | stressful=People are nervous there
  own: All rise | Reporters wait on its steps | Jury duty takes you there | You can have a quick wedding there
laboratory:
  is: place indoors learn dangerous building school
  brings: science, experiment, beaker, test tube, goggles, coat, rat, chemicals, research, microscope, dexter, samples
  says: place=Some people work there | indoors=You're shut inside | learn=You find things out there | dangerous=You have to be careful there | building=It may have its own building | school=Many schools have one
  own: Goggles on | Rats work there | Frankenstein had one | Your blood sample goes there
mosque:
  is: place building church tradition quiet town
  brings: islam, minaret, dome, prayer, imam, mecca, friday, shoes, call, carpet, ramadan, muslim
  says: place=Some people go there regularly | building=Often a beautiful building | church=Religious people go there | tradition=Full of old customs | quiet=You keep your voice down | town=Most cities have one
  own: Shoes off, face one way | Has a minaret | Busiest on Fridays | It calls out five times a day
nursing home:
  is: place building elderly stay quiet pricey
  brings: care, residents, bingo, visit, retirement, nurses, walker, grandma, seniors, pills, lounge, assisted
  says: place=People go there to visit | building=A building with lots of rooms | elderly=Mostly older people there | stay=People sleep there | quiet=Pretty peaceful there | pricey=It can cost a fortune
  own: Bingo is the highlight | You should visit more | Walkers are parked in the hall | Dinner is at half past four
dorm:
  is: place building dwelling teens school stay
  brings: college, roommate, bunk, campus, hall, freshman, ramen, shower, mini fridge, ra, posters, student
  says: place=I spent a while in one | building=A building with lots of rooms | dwelling=Somebody calls it home | teens=Mostly young people there | school=Students know it well | stay=People sleep there
  own: Wear flip-flops in the shower | Your first home away | You don't pick your roommate | Mini fridge and instant noodles
cottage:
  is: place building dwelling countryside cute quiet vacation
  brings: thatched, cozy, garden, stone, rustic, village, pie, core, chimney, lake, cheese, roses
  says: place=I'd love a weekend there | building=Four walls and a roof | dwelling=Somebody calls it home | countryside=Far from the city | cute=Small and charming | quiet=Nice and peaceful there | vacation=Good for a getaway
  own: A cheese is named for it | Often thatched | Roses grow round the door | The seven dwarfs shared one
tower:
  is: place building tall stone medieval tourists
  brings: eiffel, pisa, rapunzel, bell, clock, spiral, lookout, control, top, lean, babel, london
  says: place=You can go and visit one | building=A narrow sort of building | tall=You crane your neck at it | stone=Often built of stone | medieval=Lots date from the Middle Ages | tourists=It draws lots of visitors
  own: One famously leans | A long-haired girl lived in one | Airports have one for control | Jenga is all about one
dungeon:
  is: place underground dark medieval scary tale
  brings: chains, prisoner, castle, cell, torture, rats, torch, master, damp, bars, crawl, dragons
  says: place=I hope I never end up there | underground=It's below ground | dark=Not much daylight there | medieval=Straight out of the Middle Ages | scary=It gives me the creeps | tale=It turns up in old stories
  own: Often paired with dragons | The worst room in the castle | Chains hang on the walls | Gamers raid it for loot
bunker:
  is: place underground protects military emergency dark building
  brings: shelter, nuclear, concrete, doomsday, canned, prepper, fallout, hatch, golf, sand, apocalypse, war
  says: place=I hope I never end up there | underground=It's below ground | protects=Built for protection | military=Soldiers know it well | emergency=It's for when things go wrong | dark=Not much daylight there | building=It has very thick walls
  own: Stocked with cans | Built to survive a blast | Golfers hate landing in one | Doomsday preppers want one
mine:
  is: place underground dark dangerous deep dirty digs stone
  brings: coal, gold, shaft, cart, pickaxe, ore, tunnel, canary, collapse, diamond, dwarfs, salt
  says: place=Some people work there | underground=It's below ground | dark=Not much daylight there | dangerous=People have died there | deep=It goes a long way down | dirty=You come out filthy | digs=It took a lot of digging | stone=There's rock all around
  own: Carts run through it | Workers go down a shaft | Canaries used to work there | The seven dwarfs commute to one
sewer:
  is: place underground smelly dark gross wet dirty tube
  brings: rats, manhole, drain, pipes, turtles, waste, pennywise, alligator, tunnel, gutter, flush, sludge
  says: place=I'd rather not go there | underground=It's below ground | smelly=It stinks in there | dark=Not much daylight there | gross=It's pretty disgusting | wet=It's always damp | dirty=You come out filthy | tube=Shaped like a tube
  own: Four turtles live there | Under every manhole | Everything you flush goes there | A scary clown lurks in one
landfill:
  is: place smelly dirty outdoors gross big
  brings: dump, garbage, trash, seagulls, waste, bulldozer, heap, bury, plastic, rubbish, methane, tip
  says: place=I'd rather not go there | smelly=It stinks there | dirty=You come out filthy | outdoors=It's in the open air | gross=It's pretty disgusting | big=It covers a huge area
  own: Your trash ends up there | Gulls love it | Recycling keeps things out of it | Plastic sits there for centuries
construction site:
  is: place loud outdoors dangerous dirty town messy
  brings: crane, hard hat, scaffolding, cement, workers, drill, fence, bulldozer, vest, dust, bricks, foreman
  says: place=Some people work there | loud=Hard on the ears | outdoors=Mostly in the open air | dangerous=You have to be careful there | dirty=Your boots get muddy | town=Every city has one | messy=There's stuff lying everywhere
  own: Hard hats required | Starts at seven sharp | Cranes loom over it | Toddlers could watch it all day
alley:
  is: place dark street town scary long outdoors
  brings: narrow, dumpster, shortcut, mugging, diagon, lane, bins, brick, dead end, cat, back, bowling
  says: place=You don't hang around there | dark=It's often badly lit | street=Just off the main road | town=Every city has one | scary=It can feel creepy | long=Long and narrow | outdoors=It's in the open air
  own: Best avoided after dark | It runs between buildings | Stray cats and dumpsters | There's a bowling kind
bus stop:
  is: place waiting street outdoors town daily
  brings: shelter, timetable, bench, sign, late, queue, route, rain, wave, commuters, pole, schedule
  says: place=People pass through it | waiting=You may have to wait | street=It's by the road | outdoors=It's in the open air | town=Every town has one | daily=Some use it every day
  own: Everyone stares the same way | Stick your arm out | Nothing comes, then three at once | The timetable is wishful thinking
pier:
  is: place sea long wood beach outdoors tourists water
  brings: boardwalk, jetty, fishing, dock, planks, arcade, seagulls, santa monica, stilts, end, stroll, ferris
  says: place=Nice for a stroll | sea=You find it on the coast | long=Long and narrow | wood=Often made of wood | beach=Right by the beach | outdoors=It's in the open air | tourists=It draws lots of visitors | water=There's water all around
  own: A bridge that gave up | Take a long walk off a short one | People fish off the end | Santa Monica has a famous one
dam:
  is: place water huge stone pond protects
  brings: hoover, beaver, reservoir, hydroelectric, concrete, burst, river, flood, wall, spillway, power, hold back
  says: place=You can go and visit one | water=There's lots of water | huge=It can be enormous | stone=Built of rock or concrete | pond=You find it on a river | protects=Built partly for protection
  own: Beavers build small ones | Sounds like a curse | Hoover is a famous one | Run if it bursts
vineyard:
  is: place countryside outdoors france tourists beautiful
  brings: grapes, wine, rows, tasting, harvest, napa, tuscany, vines, barrel, estate, martha, cellar
  says: place=Nice to wander around | countryside=You see it in the countryside | outdoors=It's in the open air | france=France has lots of them | tourists=It draws lots of visitors | beautiful=Often pretty as a postcard
  own: You leave tipsy | Rows and rows on a hillside | You swirl and sniff there | They used to stomp the harvest
orchard:
  is: place countryside outdoors farm autumn leafy
  brings: apples, trees, pick, rows, cider, blossom, basket, ladder, fruit, cherry, harvest, pears
  says: place=Nice to wander around | countryside=You see it in the countryside | outdoors=It's in the open air | farm=A farmer looks after it | autumn=Busiest in the fall | leafy=Leaves all around you
  own: You pay to do the picking | Trees in tidy rows | Cider starts there | Full of blossom in spring
ranch:
  is: place western countryside outdoors big america dwelling
  brings: cattle, cowboy, horses, texas, dressing, acres, corral, dude, lasso, fence, brand, yellowstone
  says: place=Some people live and work there | western=Cowboys know it well | countryside=Far from the city | outdoors=Mostly in the open air | big=It takes up a lot of land | america=You see lots in the States | dwelling=Somebody calls it home
  own: Cattle are raised there | Has a brand and a corral | A salad dressing shares its name | You check the fences on horseback
ice rink:
  is: place icy cold slippery winter fun flat ticket
  brings: skates, zamboni, hockey, fall, rental, rockefeller, circle, blades, wobble, music, figure, barrier
  says: place=You go there with friends | icy=It's frozen solid | cold=Bring some gloves | slippery=Easy to fall over there | winter=Busiest in winter | fun=Good fun for an hour | flat=It's perfectly flat | ticket=You pay to get in
  own: Everyone goes round the same way | Smoothed by a slow machine | Beginners cling to the side | You rent boots with blades
arcade:
  is: place fun loud teens retro screen indoors colorful
  brings: tokens, claw, pinball, tickets, joystick, high score, quarters, machines, prizes, pac-man, air hockey, neon
  says: place=You go there with friends | fun=Good fun for an hour | loud=It can get pretty noisy | teens=Teenagers hang out there | retro=It was bigger in the eighties | screen=Screens everywhere you look | indoors=Good for a rainy day | colorful=Full of bright colors
  own: A thousand tickets buys an eraser | The claw is rigged | High scores get three initials | It runs on tokens
diner:
  is: place shop eatery america retro casual building
  brings: booth, pancakes, coffee, refill, waitress, jukebox, pie, counter, neon, milkshake, 24 hours, hon
  says: place=I pop in now and then | shop=You spend money there | eatery=You can eat there | america=It's very American | retro=Feels a bit old-fashioned | casual=No need to dress up | building=Usually a small, low building
  own: The waitress calls you hon | Endless refills in a booth | Pancakes at any hour | Chrome stools and a checkered floor
food truck:
  is: street wheels outdoors casual waiting town takeout
  brings: tacos, window, festival, mobile, line, van, lunch, vendor, park, generator, menu, gourmet
  says: street=It's by the road | wheels=It's on wheels | outdoors=You're out in the open air | casual=Nothing fancy about it | waiting=You may stand in line | town=You see them around town | takeout=You get your order to go
  own: A kitchen with a license plate | Somewhere else tomorrow | You order through a hatch | Tacos are a classic there
convenience store:
  is: place shop town night daily building
  brings: 7-eleven, corner, slurpee, 24 hours, snacks, bodega, lottery, milk, clerk, kwik-e-mart, quick, late
  says: place=I pop in now and then | shop=You pay at the counter | town=Every town has one | night=It's open very late | daily=Just part of everyday life | building=Usually a small, low building
  own: Open when nothing else is | You pay extra for nearness | Slushies and lottery tickets | Hot dogs roll there all day
thrift store:
  is: place shop cheap fashion town building
  brings: secondhand, vintage, goodwill, donate, used, bargain, charity, racks, rummage, macklemore, musty, finds
  says: place=I pop in now and then | shop=You pay at the counter | cheap=Good for a bargain | fashion=You can find a good outfit | town=Most towns have one | building=Usually a plain little building
  own: Everything had a past life | A rapper went with twenty dollars | It runs on donations | Smells like grandma's attic
pet shop:
  is: place shop town kids smelly building
  brings: puppies, fish, tanks, hamster, kibble, cages, leash, parrot, window, toys, boys, adopt
  says: place=I pop in now and then | shop=You pay at the counter | town=Most towns have one | kids=Kids love it | smelly=It has a smell of its own | building=Usually a plain little building
  own: The stock stares back | Just looking never works | Your purchase may swim home in a bag | Dogs are welcome customers
toy store:
  is: place shop kids colorful fun building
  brings: lego, dolls, aisles, tantrum, hamleys, games, shelves, birthday, plush, giraffe, wish list, presents
  says: place=Nice to wander around | shop=You spend money there | kids=Kids beg to go | colorful=Full of bright colors | fun=Good fun for an hour | building=It may have its own building
  own: Home of tantrums | Parents hurry past | There's a whole aisle of Lego | Chaos just before Christmas
waiting room:
  is: place boring quiet hospital indoors stressful town annoying
  brings: magazines, chairs, doctor, receptionist, fish tank, name, called, appointment, cough, clock, dentist, number
  says: place=Most of us have been there | boring=It can be really dull | quiet=You keep your voice down | hospital=Hospitals have one | indoors=You sit inside | stressful=People are nervous there | town=Every town has a few | annoying=It tests your patience
  own: The magazines are years old | You listen for your name | There's often a fish tank | Everyone leaves one seat between
North Pole:
  is: place polar cold christmas white famous icy
  brings: santa, arctic, elves, compass, top, workshop, magnetic, bears, explorer, ice, letters, axis
  says: place=I'll probably never go | polar=It's at the end of the earth | cold=Bring a warm coat | christmas=It comes up at Christmas | white=It's all white | famous=Everyone's heard of it | icy=Covered in ice
  own: Every way is south | Gets lots of mail in December | Elves supposedly work there | Your compass roughly points to it
Sahara:
  is: place desert africa hot huge dry famous landscape
  brings: sand, dunes, camel, morocco, nomad, oasis, largest, caravan, mirage, tuareg, scorching, north
  says: place=I'll probably never go | desert=There's sand all around | africa=It's in Africa | hot=It gets really hot | huge=It's absolutely enormous | dry=It hardly ever rains | famous=Everyone's heard of it | landscape=You learn about it in geography
  own: Its name just means what it is | Nearly as big as the USA | Best crossed by camel | Its dust blows over to Europe
Grand Canyon:
  is: place landmark america deep huge tourists stone natural
  brings: arizona, colorado, river, rim, gorge, hike, mule, red, layers, skywalk, park, view
  says: place=You can go and visit it | landmark=It's on lots of postcards | america=You'd go to America for it | deep=It goes a long way down | huge=It's absolutely enormous | tourists=Tourists flock to it | stone=There's rock all around | natural=Nature made it
  own: A very big hole | You can ride a mule down | Arizona's pride and joy | A river carved it out
Niagara Falls:
  is: place landmark water loud tourists wet natural famous
  brings: canada, waterfall, barrel, mist, boat, poncho, border, honeymoon, horseshoe, roar, new york, tightrope
  says: place=You can go and visit it | landmark=It's on lots of postcards | water=There's lots of water | tourists=Tourists flock to it | wet=You'll get soaked | natural=Nature made it | famous=Known all over the world
  own: Two countries share it | They hand out ponchos | People went over it in barrels | A classic honeymoon spot
Russia:
  is: place country huge cold winter famous europe
  brings: moscow, vodka, siberia, kremlin, bear, dolls, tsar, soviet, ballet, fur hat, red square, largest
  says: place=I've never been there | country=It has its own flag | huge=It's absolutely enormous | cold=Bring a warm coat | winter=The winters are long | famous=Everyone's heard of it | europe=Part of it is in Europe
  own: Has eleven time zones | Its dolls nest | Known for vodka and fur hats | It once had tsars
Netherlands:
  is: place country europe tourists orange famous
  brings: holland, dutch, amsterdam, tulips, windmills, bikes, canals, clogs, gouda, dikes, tall, below sea
  says: place=I'd love a weekend there | country=It has its own flag | europe=It's in Europe | tourists=Tourists flock to it | orange=They love the color orange | famous=Everyone's heard of it
  own: More bikes than people | Much of it is below sea level | Known for tulips and clogs | Its people are famously tall
Scotland:
  is: place britain europe rainy mountain tourists beautiful
  brings: kilt, bagpipes, whisky, edinburgh, haggis, highlands, loch, tartan, nessie, glasgow, braveheart, thistle
  says: place=I'd love to go someday | britain=It's part of Britain | europe=It's in Europe | rainy=Bring an umbrella | mountain=It has lots of mountains | tourists=Tourists flock to it | beautiful=The scenery is gorgeous
  own: Its men may wear skirts | Its national animal is a unicorn | A lake monster supposedly lives there | Home of golf and haggis
Iceland:
  is: place country europe cold tourists beautiful pricey
  brings: reykjavik, volcano, geyser, northern lights, blue lagoon, bjork, glacier, viking, puffin, elves, springs, island
  says: place=I'd love to go someday | country=It has its own flag | europe=It's in Europe | cold=Bring a warm coat | tourists=Tourists flock to it | beautiful=The scenery is gorgeous | pricey=Everything costs a lot there
  own: Greener than its name | Its volcano grounded flights | Björk comes from there | People soak in its blue lagoon
Thailand:
  is: place country asia tropical beach tourists hot vacation
  brings: bangkok, pad thai, elephants, temples, phuket, tuk-tuk, massage, muay, backpackers, smiles, islands, curry
  says: place=I'd love to go someday | country=It has its own flag | asia=It's in Asia | tropical=Palm trees everywhere | beach=It has lovely beaches | tourists=Tourists flock to it | hot=It gets really hot | vacation=Great for a vacation
  own: The land of smiles | Ride a tuk-tuk there | Known for full moon parties | It used to be called Siam
South Korea:
  is: place country asia tourists famous music
  brings: seoul, k-pop, kimchi, samsung, bts, drama, squid game, barbecue, gangnam, skincare, taekwondo, peninsula
  says: place=I'd love to go someday | country=It has its own flag | asia=It's in Asia | tourists=It gets lots of visitors | famous=Everyone's heard of it | music=Its music is popular everywhere
  own: Exports boy bands | Has a tense neighbor | Kimchi comes with every meal | Squid Game came from there
Los Angeles:
  is: place city america movies famous tourists
  brings: hollywood, california, traffic, lakers, beverly hills, palm, smog, celebrities, venice, freeway, angels, dodgers
  says: place=I'd love to go someday | city=It's a major city | america=It's in the States | movies=You see it a lot in films | famous=Known all over the world | tourists=Tourists flock to it
  own: Every waiter is an actor | Known by two letters | Palm trees and endless traffic | The Lakers play there
Sydney:
  is: place city australia beach famous tourists vacation
  brings: opera house, harbour, bridge, bondi, fireworks, ferry, sails, wallaby way, nemo, olympics, surf, capital
  says: place=I'd love to go someday | city=It's a major city | australia=It's down under | beach=It has lovely beaches | famous=Known all over the world | tourists=Tourists flock to it | vacation=Great for a vacation
  own: Often mistaken for the capital | Has a building like sails | Nemo ended up there | Its New Year fireworks come early
cathedral:
  is: place quiet tradition building
  brings: gothic, spire, stained glass, bishop, grand
  says: place=You can go and visit one | quiet=You keep your voice down | tradition=Full of old customs | building=A grand old building
  own: A bishop has his seat there | Gargoyles and huge stained glass windows
monastery:
  is: place quiet tradition building
  brings: monks, cloister, silence, secluded, abbey
  says: place=Some people live their whole lives there | quiet=Very peaceful there | tradition=Full of old customs | building=Often a very old building
  own: Everyone there is called brother | Some brew their own beer
fortress:
  is: place building stone strong
  brings: walls, siege, defend, stronghold
  says: place=You can go and visit one | building=It has very thick walls | stone=Built out of stone | strong=Built to be tough
  own: Made to survive a siege | Superman has one for solitude
hut:
  is: place dwelling countryside building small
  brings: thatch, simple, mud, small, shelter
  says: place=You can shelter in it | dwelling=You could live in it | countryside=Far from the city | building=A pretty simple building | small=Not much room inside
  own: Might be mud and straw | A pizza chain is named after one
villa:
  is: place dwelling building
  brings: pool, holiday, italian, luxury
  says: place=I'd love a week there | dwelling=You could live in it | building=Usually a handsome building
  own: Rented in Tuscany with a pool | Love Island contestants share one
clinic:
  is: place heals waiting town
  brings: appointment, checkup, small, outpatient
  says: place=I go there now and then | heals=You go there to get better | waiting=You may have to wait | town=Most towns have one
  own: There's a walk-in kind | You're seen and home the same day
observatory:
  is: place building space night
  brings: dome, telescope, stars, mountain
  says: place=You can go and visit one | building=It has its own building | space=Space fans love it | night=Busiest after dark
  own: Its dome slides open | Often on a remote mountaintop
stable:
  is: place farm countryside
  brings: horses, stalls, hay, straw
  says: place=You can shelter in it | farm=Some farms have one | countryside=You see it in the countryside
  own: It needs mucking out | The Nativity is set in one
city:
  is: place huge loud
  brings: urban, crowded, skyline, traffic, downtown
  says: huge=It can be enormous | loud=It's a noisy place
  own: It has a mayor and a skyline | Gotham is a made-up one
street:
  is: street town long outdoors
  brings: road, address, lamps, houses, corner
  says: street=Cars go along it | town=Every town has a few | long=It can be really long | outdoors=It's in the open air
  own: Look both ways first | Sesame is a famous one
