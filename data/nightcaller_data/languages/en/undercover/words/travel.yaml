car:
  is: vehicle wheels engine street daily pricey door metal
  brings: drive, steering, license, trunk, park, gas, seatbelt, horn, garage, toyota, keys, insurance
  says: vehicle=It gets you around | wheels=It has wheels | engine=It has an engine | street=You see it on the road | daily=Lots of people use it daily | pricey=It costs a lot | door=It has doors | metal=It's mostly metal
  own: Loses value the day you buy it | Someone calls shotgun | Teenagers beg to borrow it | Sleeps in the garage
truck:
  is: vehicle wheels engine street cargo big heavy loud
  brings: lorry, pickup, trailer, diesel, monster, haul, tow, eighteen, delivery, cab, freight, food
  says: vehicle=It's a working vehicle | wheels=It has big wheels | engine=It has a powerful engine | street=You see it on the road | cargo=It hauls heavy loads | big=It takes up lots of room | heavy=It weighs tons | loud=You hear it coming
  own: Beeps when it backs up | There's a monster kind | Country songs love it | Optimus Prime turns into one
van:
  is: vehicle wheels engine street cargo door
  brings: delivery, moving, camper, transit, band, life, back, ice cream, sliding, mini, plumber, scooby
  says: vehicle=It's a practical vehicle | wheels=It has wheels | engine=It has an engine | street=You see it on the road | cargo=You can load lots into it | door=It has doors
  own: Bands tour in one | Often has a sliding door | Plumbers drive a white one | Scooby-Doo's gang travels in one
bus:
  is: vehicle passengers wheels street big waiting engine cheap
  brings: stop, driver, fare, double-decker, route, pass, seat, bell, late, coach, yellow, school
  says: vehicle=It gets you around | passengers=It carries lots of people | wheels=It has wheels | street=You see it on the road | big=It takes up lots of room | waiting=You often wait for it | engine=It has an engine | cheap=It doesn't cost much
  own: You wait ages, then two come | Its wheels have a song | London's have two floors | Don't throw friends under it
train:
  is: vehicle passengers long ticket fast wheels waiting metal
  brings: tracks, rail, station, platform, carriage, conductor, steam, choo, locomotive, bullet, delay, whistle
  says: vehicle=It takes you places | passengers=It carries lots of people | long=It's very long | ticket=You need a ticket | fast=It can go really fast | wheels=It has lots of wheels | waiting=You often wait for it | metal=It's mostly metal
  own: It can't steer | It pulls into a station | Thomas is a famous one | Japan has a bullet kind
subway:
  is: vehicle underground passengers crowded ticket daily electric
  brings: metro, tube, tunnel, line, map, rush hour, turnstile, rats, sandwich, platform, commute, doors
  says: vehicle=It gets you around | underground=It's below ground | passengers=It carries lots of people | crowded=It gets packed | ticket=You pay a fare | daily=Lots of people use it daily | electric=It runs on electricity
  own: Stand clear of the doors | Its map is colored lines | A sandwich chain shares its name | Londoners call it the Tube
tram:
  is: vehicle passengers street electric ticket wheels
  brings: streetcar, rails, trolley, cable, overhead, bell, lisbon, san francisco, stop, tracks, light rail, city
  says: vehicle=It gets you around | passengers=It carries lots of people | street=You see it in the street | electric=It runs on electricity | ticket=You need a ticket | wheels=It has wheels
  own: Runs on rails through town | Cyclists hate its tracks | Lisbon has famous yellow ones | Dings its bell at pedestrians
taxi:
  is: vehicle passengers street yellow wheels engine pricey door
  brings: cab, meter, hail, fare, driver, uber, rank, tip, backseat, new york, airport, light
  says: vehicle=It gets you around | passengers=It picks people up | street=You see it on the road | yellow=It's often yellow | wheels=It has wheels | engine=It has an engine | pricey=The cost adds up fast | door=It has doors
  own: You wave to get one | The meter is running | Impossible to find in the rain | The roof light shows it's free
ambulance:
  is: vehicle emergency hospital loud fast wheels street white
  brings: siren, paramedic, stretcher, lights, 911, pull over, patient, rush, backwards, crew, accident, chaser
  says: vehicle=It's a special vehicle | emergency=It shows up in emergencies | hospital=You see it at the hospital | loud=You hear it coming | fast=It's usually in a hurry | wheels=It has wheels | street=You see it on the road | white=It's often white
  own: Its name is written backwards | Everyone pulls over | You ride in it lying down | Some lawyers are said to chase it
fire truck:
  is: vehicle emergency red loud big wheels street kids
  brings: ladder, hose, siren, engine, firefighters, hydrant, station, water, dalmatian, lights, rescue, pump
  says: vehicle=It's a special vehicle | emergency=It shows up in emergencies | red=It's usually red | loud=You hear it coming | big=It takes up lots of room | wheels=It has big wheels | street=You see it on the road | kids=Little kids love it
  own: Carries its own ladder | Little kids wave at it | Packed with hoses | A Dalmatian might ride along
police car:
  is: vehicle emergency loud fast wheels street court engine
  brings: siren, lights, chase, patrol, cop, cruiser, backseat, pull over, radio, blue, speeding, squad
  says: vehicle=It's a special vehicle | emergency=It shows up in emergencies | loud=You hear it coming | fast=It can go really fast | wheels=It has wheels | street=You see it on the road | court=The law uses it | engine=It has a powerful engine
  own: Nobody wants the back seat | Scary in your mirror | Hides behind billboards with radar | Some are unmarked
limousine:
  is: vehicle long luxury black passengers wheels wedding engine
  brings: stretch, chauffeur, prom, tinted, champagne, celebrity, vip, partition, limo, rent, red carpet, sunroof
  says: vehicle=It gets you there | long=It's very long | luxury=It's very fancy | black=It's often black | passengers=It carries several people | wheels=It has wheels | wedding=You might see it at a wedding | engine=It has an engine
  own: Terrible at corners | Rented for prom | Has a minibar and tinted windows | Comes with a chauffeur
sports car:
  is: vehicle fast luxury red engine wheels loud pricey
  brings: ferrari, porsche, lamborghini, convertible, midlife, speed, horsepower, rev, two-seater, spoiler, low, turbo
  says: vehicle=It gets you around | fast=It can go really fast | luxury=It's a status symbol | red=It's often red | engine=It has a powerful engine | wheels=It has wheels | loud=You hear it coming | pricey=It costs a fortune
  own: A midlife crisis buy | Hates speed bumps | Ferrari makes them | Two seats and no room for luggage
tractor:
  is: vehicle farm slow wheels engine big countryside
  brings: plow, field, john deere, tires, trailer, mud, harvest, diesel, hay, farmer, pull, traffic
  says: vehicle=It's a working vehicle | farm=You'd see it on a farm | slow=It doesn't go fast | wheels=It has big wheels | engine=It has a powerful engine | big=It takes up lots of room | countryside=You'd find it out in the country
  own: You get stuck behind it on country roads | Huge back tires | John Deere makes green ones | It pulls the plow
bulldozer:
  is: yellow heavy engine loud strong digs big
  brings: construction, blade, demolish, tracks, push, flatten, caterpillar, rubble, site, dirt, level, earth
  says: yellow=It's often yellow | heavy=It weighs tons | engine=It has a powerful engine | loud=It makes a racket | strong=It's incredibly powerful | digs=It moves a lot of earth | big=It takes up lots of room
  own: It flattens everything | Pushes with a big blade | Protesters lie down in front of it | A pushy person acts like one
crane:
  is: tall cargo metal engine yellow strong
  brings: construction, lift, hook, tower, operator, boom, bird, origami, cable, site, wrecking ball, skyline
  says: tall=It towers over you | cargo=It moves heavy loads | metal=It's mostly metal | engine=It has a powerful motor | yellow=It's often yellow | strong=It's incredibly powerful
  own: Shares its name with a bird | It builds itself taller | Has a hook on a long cable | Its operator has a long climb
tank:
  is: vehicle military heavy engine metal weapon green loud
  brings: armor, turret, cannon, tracks, war, panzer, battle, hatch, fish, shell, treads, think
  says: vehicle=It's a special vehicle | military=Armies use it | heavy=It weighs tons | engine=It has a powerful engine | metal=It's made of thick metal | weapon=It's built for battle | green=It's often green | loud=You hear it coming
  own: Runs on tracks, not tires | It has a turret | Pet fish live in another kind | You climb in through a hatch
bicycle:
  is: vehicle wheels ride exercise balance street metal outdoors
  brings: bike, pedal, chain, helmet, handlebars, bell, lane, saddle, gears, lock, spokes, tandem
  says: vehicle=It gets you around | wheels=It has wheels | ride=You ride it | exercise=It keeps you fit | balance=You need good balance | street=You see it on the road | metal=It's mostly metal | outdoors=You use it outside
  own: You never forget how | Starts with training wheels | Amsterdam is full of them | Its chain comes off
motorcycle:
  is: vehicle wheels ride engine loud fast dangerous balance
  brings: harley, helmet, biker, leather, rev, sidecar, gang, wheelie, throttle, motorbike, lean, exhaust
  says: vehicle=It gets you around | wheels=It has wheels | ride=You ride it | engine=It has an engine | loud=You hear it coming | fast=It can go really fast | dangerous=People get badly hurt on it | balance=You need good balance
  own: Mothers hate it | You lean into the bends | Goes with a leather jacket | Harley-Davidson makes them
scooter:
  is: vehicle wheels ride street kids balance
  brings: kick, electric, vespa, rental, razor, ankle, sidewalk, push, stand, lime, moped, deck
  says: vehicle=It gets you around | wheels=It has small wheels | ride=You ride it | street=You see it in the street | kids=Lots of kids have one | balance=You need good balance
  own: It whacks your ankle | Rental ones litter the sidewalk | You push off with one foot | A Vespa is the Italian kind
skateboard:
  is: vehicle wheels ride teens balance wood skill street
  brings: ollie, kickflip, ramp, tony hawk, deck, grind, park, trick, half-pipe, grip, trucks, bart
  says: vehicle=It gets you around | wheels=It has small wheels | ride=You ride it | teens=Teenagers love it | balance=You need good balance | wood=It's mostly wood | skill=Takes lots of practice | street=You see it in the street
  own: Tricks have names like ollie | Banned outside many buildings | Bart Simpson's favorite transport | Topped with grip tape
unicycle:
  is: vehicle circus balance ride skill funny
  brings: one, wheel, juggle, pedal, clown, wobble, seat, handlebars, tall, busker, fall, single
  says: vehicle=It's an odd way to travel | circus=You'd see it at the circus | balance=You need good balance | ride=You ride it | skill=Takes lots of practice | funny=It looks a bit silly
  own: Half of the usual | No handlebars | Leaves your hands free for juggling | Only one tire to pump
stroller:
  is: vehicle baby wheels folds handle street park
  brings: pram, push, buggy, pushchair, walk, canopy, double, toddler, nap, basket, jogging, straps
  says: vehicle=Someone rides in it | baby=New parents need it | wheels=It has small wheels | folds=It folds up | handle=It has a handle | street=You see it in the street | park=You see it in the park
  own: The passenger is usually asleep | A pain on stairs | Twins need a double one | Tips over when you hang bags on it
shopping cart:
  is: wheels metal handle cargo container daily
  brings: trolley, supermarket, wobbly, push, aisle, coin, return, groceries, seat, online, basket, parking
  says: wheels=It has small wheels | metal=It's mostly metal | handle=It has a handle | cargo=You can load lots into it | container=You put things in it | daily=It's an everyday sight
  own: One wheel always wobbles | Good people return it | Websites have one too | Some need a coin to unlock
camper van:
  is: vehicle vacation wheels engine stay big street summer
  brings: rv, motorhome, road trip, caravan, bed, vw, hippie, campsite, kitchenette, retire, awning, hookup
  says: vehicle=It takes you places | vacation=People take it on vacation | wheels=It has wheels | engine=It has an engine | stay=You can sleep in it | big=It takes up lots of room | street=You see it on the road | summer=It comes out in summer
  own: A home you can park | Hippies painted theirs | The table turns into a bed | Volkswagen made the classic one
carriage:
  is: vehicle wheels retro royal passengers romantic tale slow
  brings: horse, coach, cinderella, pumpkin, drawn, driver, reins, victorian, cobbles, buggy, central park, footman
  says: vehicle=It takes you places | wheels=It has big wheels | retro=It belongs to another era | royal=Royals still use it | passengers=It carries a few people | romantic=It can be romantic | tale=It turns up in fairy tales | slow=It doesn't go fast
  own: One used to be a pumpkin | Runs on real horsepower | Clip-clops around Central Park | The Amish still rely on one
sled:
  is: vehicle winter slides ride kids fun wood polar
  brings: snow, hill, toboggan, husky, sleigh, downhill, runners, drag, rosebud, bob, mush, rope
  says: vehicle=It's a simple way to travel | winter=It comes out in winter | slides=It glides along | ride=You ride it | kids=Kids love it | fun=It's great fun | wood=It's often made of wood | polar=It's handy in icy places
  own: You drag it back up | Huskies pull one | A cafeteria tray works in a pinch | Rosebud was one
airplane:
  is: vehicle flies wings airport passengers fast engine sky big
  brings: jet, pilot, takeoff, turbulence, boeing, seat, runway, window, aisle, landing, paper, mode
  says: vehicle=It takes you places | flies=It leaves the ground | wings=It has wings | airport=You see it at the airport | passengers=It carries lots of people | fast=It goes really fast | engine=It has powerful engines | big=It takes up lots of room
  own: Your phone has a mode for it | People clap when it lands | Never enough legroom | The Wright brothers built the first
helicopter:
  is: vehicle flies spins loud engine sky pricey
  brings: chopper, rotor, blades, hover, pad, rescue, propeller, pilot, parent, news, vertical, duck
  says: vehicle=It takes you places | flies=It goes up in the air | spins=Part of it spins | loud=You hear it coming | engine=It has a powerful engine | pricey=It costs a fortune
  own: It can hover | It can land on a roof | Overprotective parents are named after it | Everyone ducks getting out
hot air balloon:
  is: vehicle flies colorful slow sky rises romantic fire
  brings: basket, burner, float, sandbag, cappadocia, sunrise, drift, wicker, eighty days, wind, ride, oz
  says: vehicle=It's an odd way to travel | flies=It leaves the ground | colorful=It comes in bright colors | slow=It doesn't go fast | rises=It goes straight up | romantic=It can be romantic | fire=It needs a flame
  own: You ride in a basket | You can't really steer it | Hundreds drift over Cappadocia at dawn | The Wizard left Oz in one
rocket:
  is: vehicle space fast loud rises pointy engine
  brings: launch, countdown, nasa, liftoff, spacex, fuel, science, booster, moon, orbit, pad, elton
  says: vehicle=It takes you very far | space=It heads for space | fast=It goes really fast | loud=It's deafening | rises=It goes straight up | pointy=It's pointy at the top | engine=It has powerful engines
  own: It leaves after a countdown | Its science is famously hard | Drops pieces of itself in stages | Elon Musk lands them upright
ship:
  is: vehicle sea floats big passengers cargo engine metal
  brings: captain, deck, anchor, titanic, sail, port, crew, hull, bow, voyage, wreck, vessel
  says: vehicle=It takes you places | sea=You see it on the ocean | floats=It floats on water | big=It takes up lots of room | passengers=It can carry lots of people | cargo=It hauls heavy loads | engine=It has powerful engines | metal=It's mostly metal
  own: Christened with a bottle | The captain leaves last | One got stuck in the Suez Canal | Hobbyists build one inside a bottle
submarine:
  is: vehicle underwater military sea metal engine sneaky long
  brings: periscope, torpedo, sonar, dive, navy, nuclear, hatch, depth, sandwich, ping, u-boat, yellow
  says: vehicle=It's a special vessel | underwater=It goes under the surface | military=The navy uses it | sea=It travels the ocean | metal=It's made of thick metal | engine=It has a powerful engine | sneaky=It's hard to spot | long=It's long and narrow
  own: It sinks on purpose | The Beatles had a yellow one | Peeks out through a periscope | A long sandwich is named after it
ferry:
  is: vehicle floats passengers water ticket engine ship
  brings: crossing, cars, island, deck, port, staten, ramp, channel, commute, seasick, timetable, dock
  says: vehicle=It takes you places | floats=It stays afloat | passengers=It carries lots of people | water=It travels on water | ticket=You need a ticket | engine=It has an engine | ship=It's a kind of boat
  own: You can drive onto it | Back and forth all day | Staten Island has a free one | A bridge would put it out of business
yacht:
  is: vehicle floats luxury sea white pricey ship vacation
  brings: billionaire, sail, marina, monaco, deck, champagne, club, mast, crew, super, party, mooring
  says: vehicle=It takes you places | floats=It floats on water | luxury=It's a status symbol | sea=You see it on the ocean | white=It's usually white | pricey=It costs a fortune | ship=It's a kind of boat | vacation=People take it on vacation
  own: A billionaire's toy | Spelled nothing like it sounds | Monaco's harbor is full of them | The biggest have a helipad
canoe:
  is: vehicle floats pond long exercise camp
  brings: paddle, kayak, river, lake, portage, wooden, oar, capsize, native, rapids, two, tip
  says: vehicle=It's a simple way to travel | floats=It floats on water | pond=You'd see it on a lake | long=It's long and narrow | exercise=Your arms get a workout | camp=You might try it at camp
  own: Don't stand up in it | You paddle it | Can be carved from one log | Couples argue about steering it
raft:
  is: vehicle floats water wood pond exciting
  brings: logs, rapids, inflatable, castaway, whitewater, rope, drift, huckleberry, paddle, survive, river, life
  says: vehicle=It's a simple way to travel | floats=It stays afloat | water=It travels on water | wood=It can be made of wood | pond=You'd see it on a river | exciting=It can be quite an adventure
  own: Castaways build one | Logs lashed together | Huckleberry Finn traveled on one | Rubber ones shoot the rapids
sailboat:
  is: vehicle floats air sea ship hobby
  brings: wind, mast, sail, regatta, tack, rudder, boom, knots, harbor, keel, dinghy, breeze
  says: vehicle=It takes you places | floats=It floats on water | air=It needs some wind | sea=You see it on the ocean | ship=It has a hull | hobby=It's a weekend hobby for some
  own: Stuck without a breeze | Duck when the boom swings | Has a tall mast | Kids draw it with two triangles
jet ski:
  is: vehicle water fast ride engine loud summer fun
  brings: spray, rent, lake, waves, throttle, wake, life jacket, beach, splash, watercraft, bounce, handlebars
  says: vehicle=It's a fun way to travel | water=It travels on water | fast=It goes really fast | ride=You ride it | engine=It has an engine | loud=It makes a racket | summer=It comes out in summer | fun=It's great fun
  own: A motorbike for waves | Nobody looks sad on one | Rented by the half hour at resorts | The key is strapped to your wrist
cable car:
  is: vehicle mountain hangs passengers ticket tourists rises
  brings: gondola, ski, lift, wire, view, cabin, summit, sway, heights, aerial, station, dangle
  says: vehicle=It takes you places | mountain=You find it in the mountains | hangs=It hangs in the air | passengers=It carries several people | ticket=You need a ticket | tourists=Tourists love it | rises=It takes you up
  own: Don't look down | It dangles from a wire | San Francisco has a street version | It sways past each tower
roller coaster:
  is: fair fast exciting scary ride waiting loud ticket
  brings: loop, drop, scream, track, theme park, hands up, height, photo, twist, emotional, harness, stomach
  says: fair=You'd find it at an amusement park | fast=It goes really fast | exciting=It's a real rush | scary=Some people are terrified of it | ride=You ride it | waiting=You line up for ages | loud=It gets really noisy | ticket=You pay to get on
  own: They sell you a photo of your scream | Emotions can be one | It loops upside down | You must be this tall
Ferris wheel:
  is: fair round tall slow ride romantic spins ticket
  brings: view, top, cabin, london eye, gondola, lights, stuck, kiss, carnival, pier, circle, rotate
  says: fair=You'd find it at a fair | round=It's a round shape | tall=It towers over you | slow=It doesn't go fast | ride=You ride it | romantic=It can be romantic | spins=It goes round and round | ticket=You pay to get on
  own: It stops with you at the top | Ends right where it began | The London Eye is one | You go on it for the view
carousel:
  is: fair spins kids ride colorful retro slow
  brings: horses, merry-go-round, pole, painted, organ, up and down, baggage, round, brass ring, lights, wave, gallop
  says: fair=You'd find it at a fair | spins=It goes round and round | kids=Little kids love it | ride=You ride it | colorful=It's brightly painted | retro=It's a bit old-fashioned | slow=It doesn't go fast
  own: The horses never get anywhere | Luggage rides one too | Organ music and golden poles | Parents wave on every lap
suitcase:
  is: vacation airport container wheels handle opens boxy
  brings: luggage, pack, baggage, zip, carousel, tag, overweight, carry-on, lost, samsonite, unpack, sit
  says: vacation=You take it on vacation | airport=You see lots at the airport | container=You put things in it | wheels=It often has wheels | handle=It has a handle | opens=It opens and closes | boxy=It's usually rectangular
  own: You sit on it to close it | It may fly somewhere you don't | It gets weighed at check-in | Stays unpacked for weeks afterwards
passport:
  is: identity airport document vacation pages pocket politics
  brings: stamp, visa, border, photo, customs, expire, renew, citizen, control, nationality, embassy, abroad
  says: identity=It proves who you are | airport=You need it at the airport | document=It's an important document | vacation=You take it on vacation | pages=It has pages | pocket=It fits in a pocket | politics=The government issues it
  own: Stuck with that photo for ten years | You check for it five times | It collects stamps | Has your country's crest on the cover
ticket:
  is: paper document pocket lost small vacation disposable
  brings: admission, stub, concert, booth, speeding, lottery, golden, one-way, seat, scan, price, inspector
  says: paper=It's often paper | document=It has details printed on it | pocket=It fits in a pocket | lost=It's easy to lose | small=It's pretty small | vacation=You need it for a trip | disposable=You toss it afterwards
  own: One-way or return? | Speeders get one too | Charlie found a golden one | Scalpers resell it
visa:
  is: document politics vacation waiting airport identity stressful
  brings: embassy, application, stamp, border, permit, work, tourist, expire, entry, card, consulate, denied
  says: document=It's an important document | politics=The government issues it | vacation=You need it for some trips | waiting=You can wait weeks for it | airport=They check it at the airport | identity=It has your personal details | stressful=Getting one is stressful
  own: Permission to come in | Shares a name with a credit card | You apply at an embassy | Don't overstay it
map:
  is: directions paper folds flat vacation document pirates
  brings: atlas, route, legend, treasure, scale, google, north, roads, x, lost, globe, fold
  says: directions=It helps you find your way | paper=It's often paper | folds=It folds up | flat=It's thin and flat | vacation=You use it on vacation | document=You have to read it | pirates=Pirates rely on it
  own: Never folds back the same way | X marks the spot | Says you are here | Has a legend in the corner
compass:
  is: directions round pocket camp ship tool
  brings: north, needle, magnetic, south, bearing, moral, scout, point, east, west, orienteering, rose
  says: directions=It helps you find your way | round=It's usually round | pocket=It fits in a pocket | camp=You'd take it camping | ship=Sailors rely on it | tool=It's a handy tool
  own: It always points one way | There's a moral kind | A magnet confuses it | Another kind draws circles
tent:
  is: camp fabric outdoors stay folds summer carry
  brings: pitch, poles, pegs, zip, canvas, festival, sleeping bag, leak, stakes, flap, circus, ground
  says: camp=You'd take it camping | fabric=It's made of fabric | outdoors=You use it outside | stay=You can sleep in it | folds=It folds up | summer=It comes out in summer | carry=You carry it with you
  own: Never fits back in its bag | You pitch it | Held down with pegs | A circus has a huge one
sleeping bag:
  is: camp sleep warming soft carry fabric lie
  brings: zip, roll, cocoon, sleepover, mummy, down, tent, floor, stuff sack, caterpillar, mat, nylon
  says: camp=You'd take it camping | sleep=You spend the night in it | warming=It keeps you warm | soft=It's soft and padded | carry=You carry it with you | fabric=It's made of fabric | lie=You lie down in it
  own: You look like a caterpillar | A bed with a zip | The snug kind is called a mummy | Rolled out on a friend's floor
campfire:
  is: fire outdoors night warming social light smelly
  brings: marshmallow, logs, smoke, stories, guitar, sparks, smores, circle, kindling, embers, crackle, scouts
  says: fire=It has flames | outdoors=It belongs outside | night=It's best after dark | warming=It keeps you warm | light=It gives off a glow | smelly=You'd know the smell anywhere
  own: Ghost stories are told round it | Your clothes smell of it after | Perfect for toasting marshmallows | Someone always brings a guitar
souvenir:
  is: vacation gift small collect decor tourists
  brings: magnet, keychain, memento, gift shop, snow globe, trinket, tacky, keepsake, memory, mug, shelf, overpriced
  says: vacation=You get it on vacation | gift=It makes a good present | small=It's usually small | collect=Some people collect them | decor=It ends up on display | tourists=Tourists love it
  own: Proof you were there | Gathers dust back home | Often a fridge magnet | A tiny Eiffel Tower counts
postcard:
  is: mail vacation paper photos message retro boxy writing
  brings: stamp, greetings, picture, send, scenic, rack, address, abroad, fridge, note, arrive, wish
  says: mail=It arrives in the mail | vacation=You get it on vacation | paper=It's made of stiff paper | photos=It has a picture on it | message=It carries a message | retro=It's a bit old-fashioned | boxy=It's a little rectangle | writing=You write on it
  own: Wish you were here | Gets home after you do | Needs a stamp but no envelope | Sold from a spinning rack
binoculars:
  is: looking eyes strap outdoors handheld tool
  brings: birdwatching, zoom, lenses, spy, distance, focus, safari, magnify, opera, far, neck, stakeout
  says: looking=They help you see | eyes=You hold them to your eyes | strap=They have a strap | outdoors=You use them outside | handheld=You hold them in your hands | tool=They're a handy tool
  own: Birdwatchers carry them | Wrong way round, all is tiny | Nosy neighbors love them | Like two telescopes side by side
parachute:
  is: falls sky fabric protects air exciting
  brings: skydive, jump, ripcord, canopy, plane, reserve, harness, land, chute, golden, float, pack
  says: falls=It comes down gently | fabric=It's made of fabric | protects=It can save your life | air=It catches the air | exciting=Using it is a real rush
  own: Pull the cord | You really want it to open | Executives get a golden one | Worn like a backpack until needed
life jacket:
  is: floats protects wear orange emergency water torso gear
  brings: vest, whistle, inflate, buoyant, drown, seat, boat, straps, safety, overboard, preserver, kayak
  says: floats=It floats on water | protects=It keeps you safe | wear=You put it on | orange=It's often orange | emergency=You need it in an emergency | water=You use it around water | torso=It goes around your chest | gear=It's safety equipment
  own: It's under your seat | Comes with a whistle | Don't inflate it inside the plane | The kayak rental insists on it
seat belt:
  is: car protects strap fastens airport daily
  brings: buckle, click, crash, fasten, sign, safety, clunk, airbag, law, lap, beep, harness
  says: car=Every car has one | protects=It keeps you safe | strap=It's basically a strap | fastens=It clips in place | airport=You use it on flights too | daily=Lots of people use it daily
  own: The car beeps until you do it | Clunk, click | Locks up if you yank it | Goes diagonally across your chest
airbag:
  is: car protects emergency air sudden explodes
  brings: crash, deploy, inflate, steering wheel, impact, cushion, dashboard, collision, safety, recall, passenger, burst
  says: car=Most cars have one | protects=It keeps you safe | emergency=You need it in an emergency | air=It fills with gas | sudden=It comes out of nowhere | explodes=It goes off with a bang
  own: You hope never to see it | A pillow that punches | Hides inside the dashboard | Crash test dummies know it well
steering wheel:
  is: round spins leather daily ring essential
  brings: horn, turn, driver, ten and two, grip, left, right, airbag, hot, drum, column, power
  says: round=It's a round shape | spins=You turn it | leather=It's often covered in leather | daily=Lots of people use it daily | ring=It's shaped like a ring | essential=You'd get nowhere without it
  own: Hands at ten and two | Too hot to hold in summer | Britain puts it on the right | You drum on it at red lights
tire:
  is: rubber black round car rolls air ring street
  brings: flat, spare, tread, puncture, pressure, michelin, pump, swing, jack, change, burnout, winter
  says: rubber=It's made of rubber | black=It's nearly always black | round=It's a round shape | car=Every car needs it | rolls=It can roll away | air=It's full of air | ring=It has a hole in the middle | street=You see it on the road
  own: Keep a spare | Makes a good swing | A nail is its worst enemy | The Michelin Man is made of them
engine:
  is: car loud metal heavy hums essential
  brings: motor, hood, horsepower, cylinder, rev, oil, piston, start, v8, search, steam, stall
  says: car=Every car needs it | loud=It can be noisy | metal=It's made of metal | heavy=It's hard to lift | hums=It hums when it's working | essential=You'd get nowhere without it
  own: Its warning light gets ignored | It lives under the hood | Measured in horsepower | Google is a search one
gasoline:
  is: liquid car smelly pricey dangerous refill poured
  brings: petrol, fuel, pump, gallon, tank, unleaded, price, oil, fumes, flammable, can, octane
  says: liquid=It's a liquid | car=Most cars need it | smelly=You'd know the smell anywhere | pricey=The cost adds up fast | dangerous=Handle it very carefully | refill=You keep needing more | poured=Careful not to spill it
  own: Some secretly love the smell | Its price is posted on big signs | Comes in regular and premium | The British call it petrol
traffic light:
  is: street red waiting electric car warns daily
  brings: stop, go, amber, yellow, signal, intersection, junction, run, wait, three, crossing, camera
  says: street=You see it on the road | red=It's red some of the time | waiting=It makes you wait | electric=It runs on electricity | car=Drivers watch for it | warns=It gives you a signal | daily=It's an everyday sight
  own: Always against you when you're late | Three colors, one pole | Yellow makes some people speed up | Websites ask you to click pictures of it
stop sign:
  is: street red metal warns car rules
  brings: octagon, halt, intersection, brake, roll, four-way, pole, letters, eight, corner, yield, junction
  says: street=You see it on the road | red=It's mostly red | metal=It's made of metal | warns=It gets your attention | car=Drivers watch for it | rules=You have to obey it
  own: It has eight sides | Just four letters on it | People roll through it anyway | One swings out from school buses
crosswalk:
  is: street striped black-white floor waiting town
  brings: zebra, pedestrian, crossing, abbey road, button, look both ways, guard, jaywalk, signal, lines, walk, beatles
  says: street=You see it on the road | striped=It has stripes | black-white=It's black and white | floor=It's down on the ground | waiting=You often wait there | town=Every town has them
  own: The Beatles posed on one | Look both ways first | Jaywalkers ignore it | Kids step only on the painted bits
sidewalk:
  is: street gray floor flat long outdoors town
  brings: pavement, curb, cracks, pedestrians, chalk, concrete, walk, gum, path, slabs, dog, shovel
  says: street=It's part of the street | gray=It's usually gray | floor=It's under your feet | flat=It's mostly flat | long=It goes on and on | outdoors=It's out in all weathers | town=Every town has them
  own: Don't step on the cracks | Kids chalk on it | The British call it the pavement | You have to shovel yours in winter
highway:
  is: car long gray loud outdoors street
  brings: motorway, freeway, lanes, exit, speed, toll, interstate, merge, ramp, hell, shoulder, route
  says: car=It's full of cars | long=It goes on and on | gray=It's usually gray | loud=It's noisy to live near | outdoors=It's out in all weathers | street=It's a kind of road
  own: Don't miss your exit | A rock song takes it to hell | Has a fast lane | Lined with billboards and rest stops
traffic jam:
  is: car annoying slow waiting crowded street boring
  brings: gridlock, rush hour, honk, bumper, stuck, congestion, late, lane, commute, roadworks, crawl, queue
  says: car=It's full of cars | annoying=It drives people mad | slow=Everything slows down | waiting=It makes you wait | crowded=It's completely packed | street=It happens on the road | boring=It's so dull
  own: The other lane is always faster | A good excuse for being late | Bumper to bumper | Rush hour guarantees one
roundabout:
  is: round street car rules outdoors town
  brings: circle, exit, yield, junction, rotary, traffic, island, lane, clockwise, third, signal, intersection
  says: round=It's shaped like a circle | street=It's part of the road | car=Drivers know it well | rules=Some people never learn the rules | outdoors=It's out in all weathers | town=Lots of towns have them
  own: Take the third exit | Miss it and go round again | Paris has a terrifying one | Often has flowers in the middle
driver's license:
  is: identity car document pocket plastic adults milestone
  brings: test, dmv, id, permit, points, sixteen, expire, photo, wallet, suspended, pass, registration
  says: identity=It proves who you are | car=It goes with having a car | document=It's an important document | pocket=It fits in a pocket | plastic=It's made of plastic | adults=Most grown-ups have one | milestone=Getting it is a big moment
  own: Shown more at bars than on roads | You pass a test for it | You wait at the DMV for it | Too many points and it's gone
anchor:
  is: ship heavy metal underwater sea symbol curved
  brings: drop, chain, tattoo, sailor, news, moor, seabed, hook, aweigh, popeye, hold, weigh
  says: ship=Boats need it | heavy=It's hard to lift | metal=It's made of metal | underwater=It goes under the surface | sea=It's used at sea | symbol=It's a well-known symbol | curved=Part of it is curved
  own: A classic sailor tattoo | It keeps a boat in place | Dropped on a long chain | The evening news has one too
road trip:
  is: car lengthy fun social activity summer exciting tiring
  brings: playlist, snacks, highway, motel, are we there, route 66, map, miles, pit stop, shotgun, drive, detour
  says: car=You need a car | lengthy=It can take days | fun=It's great fun | social=It's better with friends | activity=It's something you do | summer=It's a summer thing | exciting=It's quite an adventure | tiring=It wears you out
  own: Are we there yet? | Needs a good playlist | Fueled by gas station snacks | Route 66 is the classic one
cruise:
  is: ship vacation sea luxury elderly pricey relaxing lengthy
  brings: buffet, cabin, deck, caribbean, port, liner, captain, seasick, excursion, tom, pool, all-inclusive
  says: ship=You're on a boat | vacation=It's a kind of vacation | sea=You're out on the ocean | luxury=It can be very fancy | elderly=Older people love it | pricey=It costs a lot | relaxing=It helps you unwind | lengthy=It can last weeks
  own: A floating buffet | A new port each morning | You might dine with the captain | A famous Tom shares the name
safari:
  is: africa vacation exciting pricey outdoors tourists
  brings: lions, jeep, big five, kenya, binoculars, khaki, savanna, guide, wildlife, browser, serengeti, lodge
  says: africa=You'd go to Africa for it | vacation=It's a kind of vacation | exciting=It's quite an adventure | pricey=It costs a fortune | outdoors=You spend it outside | tourists=Tourists love it
  own: Spot the big five | You watch animals from a jeep | Everyone dresses in khaki | Apple named a browser after it
honeymoon:
  is: vacation romantic wedding luxury happy relaxing milestone pricey
  brings: newlyweds, suite, maldives, couple, phase, just married, resort, petals, trip, beach, upgrade, bali
  says: vacation=It's a kind of vacation | romantic=It's very romantic | wedding=It goes with a wedding | luxury=It can be very fancy | happy=It's a happy time | relaxing=It helps you unwind | milestone=You remember it for life | pricey=It costs a lot
  own: Also a phase that ends | Comes right after the big day | Hotels have a special suite for it | Rose petals on the bed
vacation:
  is: relaxing summer happy airport wanted beach pricey fun
  brings: holiday, time off, trip, pack, resort, break, out of office, tan, getaway, book, abroad, leave
  says: relaxing=It helps you unwind | summer=It's often in summer | happy=It's a happy time | airport=It often starts with a flight | wanted=Everyone looks forward to it | beach=It often means the beach | pricey=It can cost a lot | fun=It's great fun
  own: You need another after it | Set your out-of-office | You only get so many days | You come back with a tan
camping:
  is: activity outdoors summer forest weekend hobby
  brings: tent, campfire, sleeping bag, bugs, marshmallows, site, stars, lantern, bears, rain, glamping, stove
  says: activity=It's something you do | outdoors=You spend it outside | summer=It's best in summer | forest=You head to the woods for it | weekend=It's a good weekend outing | hobby=Some people are really into it
  own: Paying to live with less | You sleep on the ground | The fancy version starts with glam | The toilet is a flashlight walk away
hiking:
  is: activity outdoors exercise mountain hobby tiring weekend forest
  brings: trail, boots, backpack, summit, view, poles, blisters, path, trek, map, walk, mix
  says: activity=It's something you do | outdoors=It's done outside | exercise=It keeps you fit | mountain=You head to the hills for it | hobby=Lots of people take it up | tiring=It wears you out | weekend=It's a good weekend outing | forest=It takes you through the woods
  own: Walking, but with special boots | The view is the reward | Trail mix was made for it | Every dating profile claims to love it
hitchhiking:
  is: activity street free dangerous car waiting retro outdoors
  brings: thumb, ride, stranger, sign, lift, roadside, galaxy, cardboard, backpacker, highway, trucker, pick up
  says: activity=It's something people do | street=It happens by the road | free=It costs nothing | dangerous=It can go badly wrong | car=You need a car for it | waiting=You need a lot of patience | retro=It was more common years ago | outdoors=You're out in all weathers
  own: All you need is a thumb | There's a guide to the galaxy for it | Your destination goes on cardboard | You rely on a stranger stopping
turbulence:
  is: airport scary sudden air sky stressful brief
  brings: bumpy, seatbelt, shake, plane, drop, captain, spill, armrest, rough, sign, storm, jolt
  says: airport=You get it on flights | scary=It frightens some people | sudden=It comes out of nowhere | air=It's caused by the air | sky=It happens high up | stressful=It makes people nervous | brief=It usually passes quickly
  own: The seat belt sign comes on | Always during drinks service | You grip the armrests | The captain calls it a few bumps
flag:
  is: fabric symbol colorful politics boxy stick
  brings: pole, wave, country, stars, stripes, white, red, half-mast, anthem, salute, banner, checkered
  says: fabric=It's made of fabric | symbol=It stands for something bigger | colorful=It comes in bright colors | politics=Governments love it | boxy=It's usually rectangular | stick=It goes on a pole
  own: A white one means you give up | A red one is a dating warning | Lowered halfway in mourning | There's one on the moon
school bus:
  is: vehicle yellow passengers kids wheels morning big america
  brings: driver, stop sign, back seat, route, children, field trip, bumpy, pickup, flashing, students, lunch, magic
  says: vehicle=It gets you there | yellow=It's usually yellow | passengers=It carries lots of people | kids=Kids know it well | wheels=It has wheels | morning=You see it in the morning | big=It takes up lots of room | america=It's very American
  own: Traffic must stop for it | One was magic | The cool kids sit at the back | Takes you on field trips
tow truck:
  is: vehicle wheels engine street cargo emergency car heavy
  brings: hook, breakdown, impound, winch, flatbed, parking, roadside, haul, chain, recovery, fee, mater
  says: vehicle=It's a working vehicle | wheels=It has wheels | engine=It has a powerful engine | street=You see it on the road | cargo=It hauls heavy loads | emergency=It comes when things go wrong | car=Drivers sometimes need it | heavy=It weighs tons
  own: A savior or a villain | Comes if you park wrong | Mater is a rusty one | Has a hook on the back
garbage truck:
  is: vehicle wheels engine street smelly morning big loud
  brings: trash, bins, compactor, collection, crush, beep, curb, arm, landfill, rubbish, weekly, toddler
  says: vehicle=It's a working vehicle | wheels=It has big wheels | engine=It has a powerful engine | street=You see it on your street | smelly=You can smell it a mile off | morning=It comes early | big=It takes up lots of room | loud=It makes a racket
  own: It wakes you once a week | Eats what you throw out | Its route ends at the landfill | Crushes everything in the back
ice cream truck:
  is: vehicle wheels summer kids street slow engine
  brings: jingle, cone, van, popsicle, chase, tune, window, neighborhood, soft serve, coins, sprinkles, run
  says: vehicle=It's a special vehicle | wheels=It has wheels | summer=It comes out in summer | kids=Kids love it | street=You see it on your street | slow=It doesn't go fast | engine=It has an engine
  own: Kids hear it blocks away | Has its own tune | You beg for coins and run | The menu is pictures on its side
forklift:
  is: vehicle wheels cargo engine yellow strong
  brings: pallet, warehouse, certified, prongs, lift, beep, crates, load, reverse, operator, dock, stack
  says: vehicle=It's a working vehicle | wheels=It has small wheels | cargo=It moves heavy loads | engine=It has a motor | yellow=It's often yellow | strong=It's strong for its size
  own: You need to be certified | Has two big prongs | Beeps around a warehouse | Pallets are its specialty
excavator:
  is: digs yellow engine heavy loud big strong
  brings: digger, bucket, arm, tracks, construction, scoop, trench, dirt, hydraulic, site, backhoe, hole
  says: digs=It moves a lot of earth | yellow=It's often yellow | engine=It has a powerful engine | heavy=It weighs tons | loud=It makes a racket | big=It takes up lots of room | strong=It's incredibly powerful
  own: Has one long arm | Toddlers stop to watch it | Has a bucket with teeth | Sometimes hits a water pipe
golf cart:
  is: vehicle wheels slow electric outdoors ride
  brings: course, clubs, buggy, fairway, resort, canopy, retirement, caddie, florida, tip, path, putt
  says: vehicle=It gets you around | wheels=It has small wheels | slow=It doesn't go fast | electric=It's usually electric | outdoors=You use it outside | ride=You ride around in it
  own: Has no doors | Retirees cruise in it | Saves walking between holes | Your clubs go on the back
go-kart:
  is: vehicle wheels race fun engine fast kids loud
  brings: track, mario, helmet, laps, low, bump, tires, steering, birthday, circuit, pedal, corner
  says: vehicle=It's a little vehicle | wheels=It has small wheels | race=You race in it | fun=It's great fun | engine=It has an engine | fast=It feels really fast | kids=Kids love it | loud=It makes a racket
  own: Inches off the ground | Mario races one | Its track is lined with tires | Formula One stars start out in one
bumper cars:
  is: fair fun ride electric kids hit ticket loud
  brings: crash, dodgems, ram, rubber, sparks, pole, steer, whiplash, collide, rink, jolt, reverse
  says: fair=You'd find them at a fair | fun=They're great fun | ride=You ride around in them | electric=They run on electricity | kids=Kids love them | hit=There's a lot of banging | ticket=You pay to get on | loud=They make a racket
  own: Crashing is the point | No license needed | The British call them dodgems | Sparks fly from the ceiling
tricycle:
  is: vehicle wheels kids ride slow toy outdoors
  brings: three, pedal, toddler, trike, handlebar, bell, shining, driveway, stable, first, seat, basket
  says: vehicle=It's a little vehicle | wheels=It has wheels | kids=Little kids love it | ride=You ride it | slow=It doesn't go fast | toy=Any toy shop has it | outdoors=You use it outside
  own: One more than a bike | Creepy in a hotel hallway | The pedals are on the front wheel | Stays upright all by itself
snowmobile:
  is: vehicle winter engine fast ride polar loud slides
  brings: skis, track, sled, ski-doo, trail, alaska, throttle, powder, helmet, lapland, tundra, rental
  says: vehicle=It gets you around | winter=It comes out in winter | engine=It has an engine | fast=It can go really fast | ride=You ride it | polar=It's handy in icy places | loud=It makes a racket | slides=It glides along
  own: Has skis at the front | Replaced the dog team | Alaskans commute on it | Bond villains give chase on them
gondola:
  is: vehicle floats italy romantic tourists slow long passengers
  brings: venice, canal, oar, striped, sing, pole, boat, bridge, black, pricey, hat, ski
  says: vehicle=It's a charming way to travel | floats=It floats on water | italy=You'd see it in Italy | romantic=It's very romantic | tourists=Tourists love it | slow=It doesn't go fast | long=It's long and narrow | passengers=It carries a few people
  own: The driver stands and may sing | A taxi on canals | Steered by someone in a striped shirt | Ski resorts have another kind
rowboat:
  is: vehicle floats wood pond exercise slow ship
  brings: oars, row, stream, lake, dinghy, paddle, backwards, leak, oarlock, fishing, merrily, gently
  says: vehicle=It's a simple way to travel | floats=It floats on water | wood=It's often made of wood | pond=You'd see it on a lake | exercise=Your arms get a workout | slow=It doesn't go fast | ship=It has a hull
  own: You face backwards | Gently down the stream | Lose an oar and you go in circles | Ariel nearly got kissed in one
speedboat:
  is: vehicle floats fast engine loud water exciting pricey
  brings: wake, motor, ski, lake, outboard, spray, chase, throttle, bounce, miami, hull, bond
  says: vehicle=It's a fun way to travel | floats=It stays afloat | fast=It goes really fast | engine=It has a powerful engine | loud=You hear it coming | water=It travels on water | exciting=It's a real rush | pricey=It costs a lot
  own: Tows skiers | Leaves a big wake | Its nose lifts as it accelerates | Miami Vice was full of them
lifeboat:
  is: vehicle floats emergency ship orange sea protects passengers
  brings: titanic, rescue, raft, women and children, lower, oars, survivors, drill, flare, adrift, sinking, rations
  says: vehicle=It's a special vessel | floats=It floats on water | emergency=You need it in an emergency | ship=Sailors know it well | orange=It's often orange | sea=It's used at sea | protects=It keeps you safe | passengers=It carries several people
  own: The Titanic had too few | Women and children first | Lowered over the side on ropes | Pi shared one with a tiger
blimp:
  is: vehicle flies slow huge sky air floats
  brings: zeppelin, airship, goodyear, helium, hindenburg, advert, balloon, gondola, oval, drift, gas, hover
  says: vehicle=It's an odd way to travel | flies=It goes up in the air | slow=It doesn't go fast | huge=It's absolutely enormous | air=It's full of gas | floats=It drifts along
  own: A flying billboard | Hovers over big games | Goodyear has a famous one | A zeppelin's softer cousin
fighter jet:
  is: vehicle flies military fast loud wings sky engine
  brings: top gun, missile, supersonic, eject, cockpit, maverick, carrier, dogfight, boom, afterburner, pilot, airshow
  says: vehicle=It's a special vehicle | flies=It goes up in the air | military=The military uses it | fast=It goes really fast | loud=It's deafening | wings=It has wings | engine=It has a powerful engine
  own: Has an ejector seat | Breaks the sound barrier | Top Gun is full of them | Can land on a carrier
spaceship:
  is: vehicle scifi flies fast movies metal engine big
  brings: alien, enterprise, warp, captain, galaxy, starship, bridge, hyperspace, crew, cockpit, orbit, falcon
  says: vehicle=It takes you very far | scifi=A staple of science fiction | flies=It can fly | fast=It goes really fast | movies=Lots of movies have one | metal=It's mostly metal | engine=It has powerful engines
  own: Jumps to light speed | Beam me up to it | The Millennium Falcon is one | Has an airlock
hearse:
  is: vehicle death black slow wheels sad engine
  brings: funeral, coffin, procession, undertaker, flowers, cemetery, last ride, casket, windows, ghostbusters, wagon, mourners
  says: vehicle=It's a special vehicle | death=It turns up around death | black=It's usually black | slow=It doesn't go fast | wheels=It has wheels | sad=It's a sad sight | engine=It has an engine
  own: Your last ride | The passenger lies down | Leads a line of cars with headlights on | Flowers fill its back windows
Titanic:
  is: vehicle ship famous movies sea huge sad
  brings: iceberg, sink, jack, rose, unsinkable, door, 1912, lifeboats, dicaprio, wreck, atlantic, band
  says: vehicle=It was built to take people places | ship=It was a kind of boat | famous=The whole world knows it | movies=There's a big movie about it | sea=It went out on the ocean | huge=It was absolutely enormous | sad=It's a sad story
  own: There was room on that door | Never finished its first trip | They called it unsinkable | The band kept playing
boarding pass:
  is: airport document paper vacation pocket disposable
  brings: gate, seat, scan, flight, barcode, check-in, group, print, mobile, zone, stub, airline
  says: airport=You need it at the airport | document=It has details printed on it | paper=It's often paper | vacation=You need it for a trip | pocket=It fits in a pocket | disposable=You toss it afterwards
  own: Tells you your seat | Becomes a bookmark | Scanned at the gate | You get it when you check in
customs:
  is: airport waiting politics stressful rules vacation security place
  brings: declare, border, officer, duty, inspection, passport, smuggle, dog, form, green, bags, import
  says: airport=You meet it at the airport | waiting=You line up for ages | politics=The government runs it | stressful=It makes people nervous | rules=They're strict about the rules | vacation=It's part of going abroad | security=It's a kind of check | place=It's somewhere you pass through
  own: Anything to declare? | You feel guilty for no reason | They confiscate your fruit | Pick the red or green channel
runway:
  is: airport long flat gray outdoors place
  brings: takeoff, landing, tarmac, strip, taxi, lights, models, catwalk, plane, clear, tower, project
  says: airport=You see it at the airport | long=It's very long | flat=It's completely flat | gray=It's usually gray | outdoors=It's out in all weathers | place=It's a place
  own: Planes line up for it | A road that ends in the air | Models walk another kind | Edged with lights for night landings
neck pillow:
  is: airport soft sleep curved comfy carry vacation wear
  brings: travel, u-shaped, flight, inflatable, foam, nap, doze, horseshoe, support, economy, clip, drool
  says: airport=You see lots at the airport | soft=It's soft and padded | sleep=It helps you sleep | curved=It has a bend in it | comfy=It makes things more comfortable | carry=You carry it with you | vacation=You take it on long trips | wear=You put it on
  own: Shaped like a U | Worn proudly through terminals | Keeps your head off a stranger's shoulder | Inflatable or memory foam
license plate:
  is: car metal numbers flat identity boxy street
  brings: registration, vanity, letters, state, tag, bumper, prison, rear, memorize, camera, dmv, custom
  says: car=Every car has one | metal=It's made of metal | numbers=It has numbers on it | flat=It's thin and flat | identity=It can be traced to you | boxy=It's usually rectangular | street=You see it on the road
  own: Some pay for a vain one | Witnesses try to remember it | Prisoners famously make them | Each state has its own design
windshield:
  is: car glass clear protects rainy looking
  brings: wipers, crack, bugs, chip, frost, scrape, ticket, fog, windscreen, washer, stone, defrost
  says: car=Every car has one | glass=It's made of glass | clear=You can see through it | protects=It keeps the weather off you | rainy=Rain runs down it | looking=You look ahead through it
  own: A graveyard for bugs | Tickets get tucked on it | You scrape it on frosty mornings | One pebble can crack it
horn:
  is: car loud warns press annoying street
  brings: honk, beep, toot, traffic, blast, angry, steering, fog, unicorn, french, rhino, air
  says: car=Every car has one | loud=It's really loud | warns=It gets your attention | press=You press it | annoying=It gets on your nerves | street=You hear it in the street
  own: Sounds the instant it turns green | Don't toot your own | A rhino has another kind | New York cabbies lean on it
brake:
  is: car protects press essential street daily
  brings: stop, pedal, slam, screech, pads, hand, lights, skid, fluid, disc, emergency, squeal
  says: car=Every car has one | protects=It keeps you safe | press=You press it | essential=You really can't do without it | street=You use it on the road | daily=Lots of people use it daily
  own: Passengers press an imaginary one | You slam it | Squeals when the pads wear out | Turns on red lights behind you
speed bump:
  is: street car annoying floor curved outdoors
  brings: hump, slow down, jolt, scrape, suspension, school zone, sleeping policeman, asphalt, calming, bounce, ridge, parking
  says: street=You see it on the road | car=Drivers watch for it | annoying=It gets on your nerves | floor=It's down on the ground | curved=It has a rounded top | outdoors=It's out in all weathers
  own: Also called a sleeping policeman | Spills your coffee on purpose | Low cars scrape over it | Put near schools to slow you down
pothole:
  is: street car annoying floor unwanted sudden outdoors
  brings: hole, tire, swerve, asphalt, council, repair, puddle, bump, crater, patch, rim, winter
  says: street=You see it on the road | car=Drivers watch for it | annoying=It drives people mad | floor=It's down on the ground | unwanted=Nobody wants it there | sudden=It comes out of nowhere | outdoors=It's out in all weathers
  own: The city never fixes it | You swerve for it | They multiply after winter | Disguises itself as a puddle
traffic cone:
  is: street orange pointy plastic warns car outdoors
  brings: roadworks, pylon, lane, reflective, stack, vlc, test, slalom, construction, hat, drunk, student
  says: street=You see it on the road | orange=It's bright orange | pointy=It's pointy at the top | plastic=It's made of plastic | warns=It gets your attention | car=Drivers watch for it | outdoors=It's out in all weathers
  own: Students wear it home | Ends up on statues | Learners knock it over while parking | Hundreds guard roadworks with no workers
streetlight:
  is: light tall night electric metal town outdoors overhead
  brings: lamp, post, pole, glow, moths, flicker, dusk, dog, corner, narnia, sidewalk, curfew
  says: light=It gives off a glow | tall=It towers over you | night=It's useful after dark | electric=It runs on electricity | metal=It's mostly metal | town=Every town has them | outdoors=It's out in all weathers | overhead=It's up above you
  own: Be home when it comes on | Dogs visit its base | Gene Kelly swung around one | Moths crowd around it
parking ticket:
  is: car paper annoying money unwanted document court street
  brings: fine, meter, warden, windshield, wiper, expired, appeal, violation, zone, minutes, yellow, tow
  says: car=Drivers know it well | paper=It's a slip of paper | annoying=It ruins your day | money=It costs you money | unwanted=Nobody wants to get one | document=It has details printed on it | court=It means you broke the law | street=You get it in the street
  own: Found under your wiper | I was only five minutes | What happens when the meter runs out | It doubles if you ignore it
fire hydrant:
  is: street red water metal emergency town outdoors
  brings: dog, hose, firefighter, parking, curb, valve, spray, plug, pressure, summer, gush, cap
  says: street=You see it in the street | red=It's often red | water=Water comes out of it | metal=It's made of metal | emergency=You need it in an emergency | town=Every town has them | outdoors=It's out in all weathers
  own: Don't park by it | A dog's message board | City kids open it in heat waves | Makes a geyser in movie car chases
plow:
  is: farm tool heavy
  brings: furrow, field, soil, ox, snow, turn
  says: farm=You'd see it on a farm | tool=It's a very old tool | heavy=It's hard to lift
  own: Oxen used to pull it | Another kind clears snow
generator:
  is: metal loud heavy
  brings: power, outage, fuel, backup, electricity
  says: metal=It's mostly metal | loud=It makes a racket | heavy=It's hard to lift
  own: A lifesaver in a blackout | Chugs away behind food trucks
wheel:
  is: round spins
  brings: round, roll, axle, invention, spokes
  says: round=It's perfectly round | spins=It goes round and round
  own: No need to reinvent it | The squeaky one gets the grease
oar:
  is: pond exercise long handle
  brings: row, paddle, blade, wooden, stroke
  says: pond=You'd use it on a lake | exercise=Your arms get a workout | long=It's long and thin | handle=You grip it at one end
  own: With only one you go in circles | Viking ships had rows of them
kayak:
  is: vehicle floats pond exercise quiet
  brings: paddle, rapids, narrow, cockpit, roll
  says: vehicle=It's a simple way to travel | floats=It floats on water | pond=You'd see it on a lake | exercise=Your arms get a workout | quiet=It barely makes a sound
  own: Spelled the same backwards | The Inuit invented it
glider:
  is: vehicle flies sky
  brings: no engine, soar, thermals, silent
  says: vehicle=It's an odd way to travel | flies=It goes up in the air
  own: Has wings but no engine | Needs a tow to get started
wagon:
  is: vehicle wheels wood
  brings: pull, pioneer, wheels, hay, red
  says: vehicle=It's an old way to travel | wheels=It has wheels | wood=It's often made of wood
  own: Pioneers went west in covered ones | Kids pull a little red one
