car:
  is: vehicle wheels engine street daily pricey door metal
  brings: drive, steering, license, trunk, park, gas, seatbelt, horn, garage, toyota, keys, insurance
  own: Loses value the day you buy it | Someone calls shotgun
truck:
  is: vehicle wheels engine street cargo big heavy loud
  brings: lorry, pickup, trailer, diesel, monster, haul, tow, eighteen, delivery, cab, freight, food
  own: Beeps when it backs up | There's a monster kind
van:
  is: vehicle wheels engine street cargo door
  brings: delivery, moving, camper, transit, band, life, back, ice cream, sliding, mini, plumber, scooby
  own: Bands tour in one | Often has a sliding door
bus:
  is: vehicle passengers wheels street big waiting engine cheap
  brings: stop, driver, fare, double-decker, route, pass, seat, bell, late, coach, yellow, school
  own: You wait ages, then two come | Its wheels have a song
train:
  is: vehicle passengers long ticket fast wheels waiting metal
  brings: tracks, rail, station, platform, carriage, conductor, steam, choo, locomotive, bullet, delay, whistle
  own: It can't steer | It pulls into a station
subway:
  is: vehicle underground passengers crowded ticket daily electric
  brings: metro, tube, tunnel, line, map, rush hour, turnstile, rats, sandwich, platform, commute, doors
  own: Stand clear of the doors | Its map is colored lines
tram:
  is: vehicle passengers street electric ticket wheels
  brings: streetcar, rails, trolley, cable, overhead, bell, lisbon, san francisco, stop, tracks, light rail, city
  own: Runs on rails through town | Cyclists hate its tracks
taxi:
  is: vehicle passengers street yellow wheels engine pricey door
  brings: cab, meter, hail, fare, driver, uber, rank, tip, backseat, new york, airport, light
  own: You wave to get one | The meter is running
ambulance:
  is: vehicle emergency hospital loud fast wheels street white
  brings: siren, paramedic, stretcher, lights, 911, pull over, patient, rush, backwards, crew, accident, chaser
  own: Its name is written backwards | Everyone pulls over
fire truck:
  is: vehicle emergency red loud big wheels street kids
  brings: ladder, hose, siren, engine, firefighters, hydrant, station, water, dalmatian, lights, rescue, pump
  own: Carries its own ladder | Little kids wave at it
police car:
  is: vehicle emergency loud fast wheels street court engine
  brings: siren, lights, chase, patrol, cop, cruiser, backseat, pull over, radio, blue, speeding, squad
  own: Nobody wants the back seat | Scary in your mirror
limousine:
  is: vehicle long luxury black passengers wheels wedding engine
  brings: stretch, chauffeur, prom, tinted, champagne, celebrity, vip, partition, limo, rent, red carpet, sunroof
  own: Terrible at corners | Rented for prom
sports car:
  is: vehicle fast luxury red engine wheels loud pricey
  brings: ferrari, porsche, lamborghini, convertible, midlife, speed, horsepower, rev, two-seater, spoiler, low, turbo
  own: A midlife crisis buy | Hates speed bumps
tractor:
  is: vehicle farm slow wheels engine big countryside
  brings: plow, field, john deere, tires, trailer, mud, harvest, diesel, hay, farmer, pull, traffic
  own: You get stuck behind it on country roads | Huge back tires
bulldozer:
  is: yellow heavy engine loud strong digs big
  brings: construction, blade, demolish, tracks, push, flatten, caterpillar, rubble, site, dirt, level, earth
  own: It flattens everything | Pushes with a big blade
crane:
  is: tall cargo metal engine yellow strong
  brings: construction, lift, hook, tower, operator, boom, bird, origami, cable, site, wrecking ball, skyline
  own: Shares its name with a bird | It builds itself taller
tank:
  is: vehicle military heavy engine metal weapon green loud
  brings: armor, turret, cannon, tracks, war, panzer, battle, hatch, fish, shell, treads, think
  own: Runs on tracks, not tires | It has a turret
bicycle:
  is: vehicle wheels ride exercise balance street metal outdoors
  brings: bike, pedal, chain, helmet, handlebars, bell, lane, saddle, gears, lock, spokes, tandem
  own: You never forget how | Starts with training wheels
motorcycle:
  is: vehicle wheels ride engine loud fast dangerous balance
  brings: harley, helmet, biker, leather, rev, sidecar, gang, wheelie, throttle, motorbike, lean, exhaust
  own: Mothers hate it | You lean into the bends
scooter:
  is: vehicle wheels ride street kids balance
  brings: kick, electric, vespa, rental, razor, ankle, sidewalk, push, stand, lime, moped, deck
  own: It whacks your ankle | Rental ones litter the sidewalk
skateboard:
  is: vehicle wheels ride teens balance wood skill street
  brings: ollie, kickflip, ramp, tony hawk, deck, grind, park, trick, half-pipe, grip, trucks, bart
  own: Tricks have names like ollie | Banned outside many buildings
unicycle:
  is: vehicle circus balance ride skill funny
  brings: one, wheel, juggle, pedal, clown, wobble, seat, handlebars, tall, busker, fall, single
  own: Half of the usual | No handlebars
stroller:
  is: vehicle baby wheels folds handle street park
  brings: pram, push, buggy, pushchair, walk, canopy, double, toddler, nap, basket, jogging, straps
  own: The passenger is usually asleep | A pain on stairs
shopping cart:
  is: wheels metal handle cargo container daily
  brings: trolley, supermarket, wobbly, push, aisle, coin, return, groceries, seat, online, basket, parking
  own: One wheel always wobbles | Good people return it
camper van:
  is: vehicle vacation wheels engine stay big street summer
  brings: rv, motorhome, road trip, caravan, bed, vw, hippie, campsite, kitchenette, retire, awning, hookup
  own: A home you can park | Hippies painted theirs
carriage:
  is: vehicle wheels retro royal passengers romantic tale slow
  brings: horse, coach, cinderella, pumpkin, drawn, driver, reins, victorian, cobbles, buggy, central park, footman
  own: One used to be a pumpkin | Runs on real horsepower
sled:
  is: vehicle winter slides ride kids fun wood polar
  brings: snow, hill, toboggan, husky, sleigh, downhill, runners, drag, rosebud, bob, mush, rope
  own: You drag it back up | Huskies pull one
airplane:
  is: vehicle flies wings airport passengers fast engine sky big
  brings: jet, pilot, takeoff, turbulence, boeing, seat, runway, window, aisle, landing, paper, mode
  own: Your phone has a mode for it | People clap when it lands
helicopter:
  is: vehicle flies spins loud engine sky pricey
  brings: chopper, rotor, blades, hover, pad, rescue, propeller, pilot, parent, news, vertical, duck
  own: It can hover | It can land on a roof
hot air balloon:
  is: vehicle flies colorful slow sky rises romantic fire
  brings: basket, burner, float, sandbag, cappadocia, sunrise, drift, wicker, eighty days, wind, ride, oz
  own: You ride in a basket | You can't really steer it
rocket:
  is: vehicle space fast loud rises pointy engine
  brings: launch, countdown, nasa, liftoff, spacex, fuel, science, booster, moon, orbit, pad, elton
  own: It leaves after a countdown | Its science is famously hard
ship:
  is: vehicle sea floats big passengers cargo engine metal
  brings: captain, deck, anchor, titanic, sail, port, crew, hull, bow, voyage, wreck, vessel
  own: Christened with a bottle | The captain leaves last
submarine:
  is: vehicle underwater military sea metal engine sneaky long
  brings: periscope, torpedo, sonar, dive, navy, nuclear, hatch, depth, sandwich, ping, u-boat, yellow
  own: It sinks on purpose | The Beatles had a yellow one
ferry:
  is: vehicle floats passengers water ticket engine ship
  brings: crossing, cars, island, deck, port, staten, ramp, channel, commute, seasick, timetable, dock
  own: You can drive onto it | Back and forth all day
yacht:
  is: vehicle floats luxury sea white pricey ship vacation
  brings: billionaire, sail, marina, monaco, deck, champagne, club, mast, crew, super, party, mooring
  own: A billionaire's toy | Spelled nothing like it sounds
canoe:
  is: vehicle floats pond long exercise camp
  brings: paddle, kayak, river, lake, portage, wooden, oar, capsize, native, rapids, two, tip
  own: Don't stand up in it | You paddle it
raft:
  is: vehicle floats water wood pond exciting
  brings: logs, rapids, inflatable, castaway, whitewater, rope, drift, huckleberry, paddle, survive, river, life
  own: Castaways build one | Logs lashed together
sailboat:
  is: vehicle floats air sea ship hobby
  brings: wind, mast, sail, regatta, tack, rudder, boom, knots, harbor, keel, dinghy, breeze
  own: Stuck without a breeze | Duck when the boom swings
jet ski:
  is: vehicle water fast ride engine loud summer fun
  brings: spray, rent, lake, waves, throttle, wake, life jacket, beach, splash, watercraft, bounce, handlebars
  own: A motorbike for waves | Nobody looks sad on one
cable car:
  is: vehicle mountain hangs passengers ticket tourists rises
  brings: gondola, ski, lift, wire, view, cabin, summit, sway, heights, aerial, station, dangle
  own: Don't look down | It dangles from a wire
roller coaster:
  is: fair fast exciting scary ride waiting loud ticket
  brings: loop, drop, scream, track, theme park, hands up, height, photo, twist, emotional, harness, stomach
  own: They sell you a photo of your scream | Emotions can be one
Ferris wheel:
  is: fair round tall slow ride romantic spins ticket
  brings: view, top, cabin, london eye, gondola, lights, stuck, kiss, carnival, pier, circle, rotate
  own: It stops with you at the top | Ends right where it began
carousel:
  is: fair spins kids ride colorful retro slow
  brings: horses, merry-go-round, pole, painted, organ, up and down, baggage, round, brass ring, lights, wave, gallop
  own: The horses never get anywhere | Luggage rides one too
suitcase:
  is: vacation airport container wheels handle opens boxy
  brings: luggage, pack, baggage, zip, carousel, tag, overweight, carry-on, lost, samsonite, unpack, sit
  own: You sit on it to close it | It may fly somewhere you don't
passport:
  is: identity airport document vacation pages pocket politics
  brings: stamp, visa, border, photo, customs, expire, renew, citizen, control, nationality, embassy, abroad
  own: Stuck with that photo for ten years | You check for it five times
ticket:
  is: paper document pocket lost small vacation disposable
  brings: admission, stub, concert, booth, speeding, lottery, golden, one-way, seat, scan, price, inspector
  own: One-way or return? | Speeders get one too
visa:
  is: document politics vacation waiting airport identity stressful
  brings: embassy, application, stamp, border, permit, work, tourist, expire, entry, card, consulate, denied
  own: Permission to come in | Shares a name with a credit card
map:
  is: directions paper folds flat vacation document pirates
  brings: atlas, route, legend, treasure, scale, google, north, roads, x, lost, globe, fold
  own: Never folds back the same way | X marks the spot
compass:
  is: directions round pocket camp ship tool
  brings: north, needle, magnetic, south, bearing, moral, scout, point, east, west, orienteering, rose
  own: It always points one way | There's a moral kind
tent:
  is: camp fabric outdoors stay folds summer carry
  brings: pitch, poles, pegs, zip, canvas, festival, sleeping bag, leak, stakes, flap, circus, ground
  own: Never fits back in its bag | You pitch it
sleeping bag:
  is: camp sleep warming soft carry fabric lie
  brings: zip, roll, cocoon, sleepover, mummy, down, tent, floor, stuff sack, caterpillar, mat, nylon
  own: You look like a caterpillar | A bed with a zip
campfire:
  is: fire outdoors night warming social light smelly
  brings: marshmallow, logs, smoke, stories, guitar, sparks, smores, circle, kindling, embers, crackle, scouts
  own: Ghost stories are told round it | Your clothes smell of it after
souvenir:
  is: vacation gift small collect decor tourists
  brings: magnet, keychain, memento, gift shop, snow globe, trinket, tacky, keepsake, memory, mug, shelf, overpriced
  own: Proof you were there | Gathers dust back home
postcard:
  is: mail vacation paper photos message retro boxy writing
  brings: stamp, greetings, picture, send, scenic, rack, address, abroad, fridge, note, arrive, wish
  own: Wish you were here | Gets home after you do
binoculars:
  is: looking eyes strap outdoors handheld tool
  brings: birdwatching, zoom, lenses, spy, distance, focus, safari, magnify, opera, far, neck, stakeout
  own: Birdwatchers carry them | Wrong way round, all is tiny
parachute:
  is: falls sky fabric protects air exciting
  brings: skydive, jump, ripcord, canopy, plane, reserve, harness, land, chute, golden, float, pack
  own: Pull the cord | You really want it to open
life jacket:
  is: floats protects wear orange emergency water torso gear
  brings: vest, whistle, inflate, buoyant, drown, seat, boat, straps, safety, overboard, preserver, kayak
  own: It's under your seat | Comes with a whistle
seat belt:
  is: car protects strap fastens airport daily
  brings: buckle, click, crash, fasten, sign, safety, clunk, airbag, law, lap, beep, harness
  own: The car beeps until you do it | Clunk, click
airbag:
  is: car protects emergency air sudden explodes
  brings: crash, deploy, inflate, steering wheel, impact, cushion, dashboard, collision, safety, recall, passenger, burst
  own: You hope never to see it | A pillow that punches
steering wheel:
  is: round spins leather daily ring essential
  brings: horn, turn, driver, ten and two, grip, left, right, airbag, hot, drum, column, power
  own: Hands at ten and two | Too hot to hold in summer
tire:
  is: rubber black round car rolls air ring street
  brings: flat, spare, tread, puncture, pressure, michelin, pump, swing, jack, change, burnout, winter
  own: Keep a spare | Makes a good swing
engine:
  is: car loud metal heavy hums essential
  brings: motor, hood, horsepower, cylinder, rev, oil, piston, start, v8, search, steam, stall
  own: Its warning light gets ignored | It lives under the hood
gasoline:
  is: liquid car smelly pricey dangerous refill poured
  brings: petrol, fuel, pump, gallon, tank, unleaded, price, oil, fumes, flammable, can, octane
  own: Some secretly love the smell | Its price is posted on big signs
traffic light:
  is: street red waiting electric car warns daily
  brings: stop, go, amber, yellow, signal, intersection, junction, run, wait, three, crossing, camera
  own: Always against you when you're late | Three colors, one pole
stop sign:
  is: street red metal warns car rules
  brings: octagon, halt, intersection, brake, roll, four-way, pole, letters, eight, corner, yield, junction
  own: It has eight sides | Just four letters on it
crosswalk:
  is: street striped black-white floor waiting town
  brings: zebra, pedestrian, crossing, abbey road, button, look both ways, guard, jaywalk, signal, lines, walk, beatles
  own: The Beatles posed on one | Look both ways first
sidewalk:
  is: street gray floor flat long outdoors town
  brings: pavement, curb, cracks, pedestrians, chalk, concrete, walk, gum, path, slabs, dog, shovel
  own: Don't step on the cracks | Kids chalk on it
highway:
  is: car long gray loud outdoors street
  brings: motorway, freeway, lanes, exit, speed, toll, interstate, merge, ramp, hell, shoulder, route
  own: Don't miss your exit | A rock song takes it to hell
traffic jam:
  is: car annoying slow waiting crowded street boring
  brings: gridlock, rush hour, honk, bumper, stuck, congestion, late, lane, commute, roadworks, crawl, queue
  own: The other lane is always faster | A good excuse for being late
roundabout:
  is: round street car rules outdoors town
  brings: circle, exit, yield, junction, rotary, traffic, island, lane, clockwise, third, signal, intersection
  own: Take the third exit | Miss it and go round again
driver's license:
  is: identity car document pocket plastic adults milestone
  brings: test, dmv, id, permit, points, sixteen, expire, photo, wallet, suspended, pass, registration
  own: Shown more at bars than on roads | You pass a test for it
anchor:
  is: ship heavy metal underwater sea symbol curved
  brings: drop, chain, tattoo, sailor, news, moor, seabed, hook, aweigh, popeye, hold, weigh
  own: A classic sailor tattoo | It keeps a boat in place
road trip:
  is: car lengthy fun social activity summer exciting tiring
  brings: playlist, snacks, highway, motel, are we there, route 66, map, miles, pit stop, shotgun, drive, detour
  own: Are we there yet? | Needs a good playlist
cruise:
  is: ship vacation sea luxury elderly pricey relaxing lengthy
  brings: buffet, cabin, deck, caribbean, port, liner, captain, seasick, excursion, tom, pool, all-inclusive
  own: A floating buffet | A new port each morning
safari:
  is: africa vacation exciting pricey outdoors tourists
  brings: lions, jeep, big five, kenya, binoculars, khaki, savanna, guide, wildlife, browser, serengeti, lodge
  own: Spot the big five | You watch animals from a jeep
honeymoon:
  is: vacation romantic wedding luxury happy relaxing milestone pricey
  brings: newlyweds, suite, maldives, couple, phase, just married, resort, petals, trip, beach, upgrade, bali
  own: Also a phase that ends | Comes right after the big day
vacation:
  is: relaxing summer happy airport wanted beach pricey fun
  brings: holiday, time off, trip, pack, resort, break, out of office, tan, getaway, book, abroad, leave
  own: You need another after it | Set your out-of-office
camping:
  is: activity outdoors summer forest weekend hobby
  brings: tent, campfire, sleeping bag, bugs, marshmallows, site, stars, lantern, bears, rain, glamping, stove
  own: Paying to live with less | You sleep on the ground
hiking:
  is: activity outdoors exercise mountain hobby tiring weekend forest
  brings: trail, boots, backpack, summit, view, poles, blisters, path, trek, map, walk, mix
  own: Walking, but with special boots | The view is the reward
hitchhiking:
  is: activity street free dangerous car waiting retro outdoors
  brings: thumb, ride, stranger, sign, lift, roadside, galaxy, cardboard, backpacker, highway, trucker, pick up
  own: All you need is a thumb | There's a guide to the galaxy for it
turbulence:
  is: airport scary sudden air sky stressful brief
  brings: bumpy, seatbelt, shake, plane, drop, captain, spill, armrest, rough, sign, storm, jolt
  own: The seat belt sign comes on | Always during drinks service
flag:
  is: fabric symbol colorful politics boxy stick
  brings: pole, wave, country, stars, stripes, white, red, half-mast, anthem, salute, banner, checkered
  own: A white one means you give up | A red one is a dating warning
school bus:
  is: vehicle yellow passengers kids wheels morning big america
  brings: driver, stop sign, back seat, route, children, field trip, bumpy, pickup, flashing, students, lunch, magic
  own: Traffic must stop for it | One was magic
tow truck:
  is: vehicle wheels engine street cargo emergency car heavy
  brings: hook, breakdown, impound, winch, flatbed, parking, roadside, haul, chain, recovery, fee, mater
  own: A savior or a villain | Comes if you park wrong
garbage truck:
  is: vehicle wheels engine street smelly morning big loud
  brings: trash, bins, compactor, collection, crush, beep, curb, arm, landfill, rubbish, weekly, toddler
  own: It wakes you once a week | Eats what you throw out
ice cream truck:
  is: vehicle wheels summer kids street slow engine
  brings: jingle, cone, van, popsicle, chase, tune, window, neighborhood, soft serve, coins, sprinkles, run
  own: Kids hear it blocks away | Has its own tune
forklift:
  is: vehicle wheels cargo engine yellow strong
  brings: pallet, warehouse, certified, prongs, lift, beep, crates, load, reverse, operator, dock, stack
  own: You need to be certified | Has two big prongs
excavator:
  is: digs yellow engine heavy loud big strong
  brings: digger, bucket, arm, tracks, construction, scoop, trench, dirt, hydraulic, site, backhoe, hole
  own: Has one long arm | Toddlers stop to watch it
golf cart:
  is: vehicle wheels slow electric outdoors ride
  brings: course, clubs, buggy, fairway, resort, canopy, retirement, caddie, florida, tip, path, putt
  own: Has no doors | Retirees cruise in it
go-kart:
  is: vehicle wheels race fun engine fast kids loud
  brings: track, mario, helmet, laps, low, bump, tires, steering, birthday, circuit, pedal, corner
  own: Inches off the ground | Mario races one
bumper cars:
  is: fair fun ride electric kids hit ticket loud
  brings: crash, dodgems, ram, rubber, sparks, pole, steer, whiplash, collide, rink, jolt, reverse
  own: Crashing is the point | No license needed
tricycle:
  is: vehicle wheels kids ride slow toy outdoors
  brings: three, pedal, toddler, trike, handlebar, bell, shining, driveway, stable, first, seat, basket
  own: One more than a bike | Creepy in a hotel hallway
snowmobile:
  is: vehicle winter engine fast ride polar loud slides
  brings: skis, track, sled, ski-doo, trail, alaska, throttle, powder, helmet, lapland, tundra, rental
  own: Has skis at the front | Replaced the dog team
gondola:
  is: vehicle floats italy romantic tourists slow long passengers
  brings: venice, canal, oar, striped, sing, pole, boat, bridge, black, pricey, hat, ski
  own: The driver stands and may sing | A taxi on canals
rowboat:
  is: vehicle floats wood pond exercise slow ship
  brings: oars, row, stream, lake, dinghy, paddle, backwards, leak, oarlock, fishing, merrily, gently
  own: You face backwards | Gently down the stream
speedboat:
  is: vehicle floats fast engine loud water exciting pricey
  brings: wake, motor, ski, lake, outboard, spray, chase, throttle, bounce, miami, hull, bond
  own: Tows skiers | Leaves a big wake
lifeboat:
  is: vehicle floats emergency ship orange sea protects passengers
  brings: titanic, rescue, raft, women and children, lower, oars, survivors, drill, flare, adrift, sinking, rations
  own: The Titanic had too few | Women and children first
blimp:
  is: vehicle flies slow huge sky air floats
  brings: zeppelin, airship, goodyear, helium, hindenburg, advert, balloon, gondola, oval, drift, gas, hover
  own: A flying billboard | Hovers over big games
fighter jet:
  is: vehicle flies military fast loud wings sky engine
  brings: top gun, missile, supersonic, eject, cockpit, maverick, carrier, dogfight, boom, afterburner, pilot, airshow
  own: Has an ejector seat | Breaks the sound barrier
spaceship:
  is: vehicle scifi flies fast movies metal engine big
  brings: alien, enterprise, warp, captain, galaxy, starship, bridge, hyperspace, crew, cockpit, orbit, falcon
  own: Jumps to light speed | Beam me up to it
hearse:
  is: vehicle death black slow wheels sad engine
  brings: funeral, coffin, procession, undertaker, flowers, cemetery, last ride, casket, windows, ghostbusters, wagon, mourners
  own: Your last ride | The passenger lies down
Titanic:
  is: vehicle ship famous movies sea huge sad
  brings: iceberg, sink, jack, rose, unsinkable, door, 1912, lifeboats, dicaprio, wreck, atlantic, band
  own: There was room on that door | Never finished its first trip
boarding pass:
  is: airport document paper vacation pocket disposable
  brings: gate, seat, scan, flight, barcode, check-in, group, print, mobile, zone, stub, airline
  own: Tells you your seat | Becomes a bookmark
customs:
  is: airport waiting politics stressful rules vacation security place
  brings: declare, border, officer, duty, inspection, passport, smuggle, dog, form, green, bags, import
  own: Anything to declare? | You feel guilty for no reason
runway:
  is: airport long flat gray outdoors place
  brings: takeoff, landing, tarmac, strip, taxi, lights, models, catwalk, plane, clear, tower, project
  own: Planes line up for it | A road that ends in the air
neck pillow:
  is: airport soft sleep curved comfy carry vacation wear
  brings: travel, u-shaped, flight, inflatable, foam, nap, doze, horseshoe, support, economy, clip, drool
  own: Shaped like a U | Worn proudly through terminals
license plate:
  is: car metal numbers flat identity boxy street
  brings: registration, vanity, letters, state, tag, bumper, prison, rear, memorize, camera, dmv, custom
  own: Some pay for a vain one | Witnesses try to remember it
windshield:
  is: car glass clear protects rainy looking
  brings: wipers, crack, bugs, chip, frost, scrape, ticket, fog, windscreen, washer, stone, defrost
  own: A graveyard for bugs | Tickets get tucked on it
horn:
  is: car loud warns press annoying street
  brings: honk, beep, toot, traffic, blast, angry, steering, fog, unicorn, french, rhino, air
  own: Sounds the instant it turns green | Don't toot your own
brake:
  is: car protects press essential street daily
  brings: stop, pedal, slam, screech, pads, hand, lights, skid, fluid, disc, emergency, squeal
  own: Passengers press an imaginary one | You slam it
speed bump:
  is: street car annoying floor curved outdoors
  brings: hump, slow down, jolt, scrape, suspension, school zone, sleeping policeman, asphalt, calming, bounce, ridge, parking
  own: Also called a sleeping policeman | Spills your coffee on purpose
pothole:
  is: street car annoying floor unwanted sudden outdoors
  brings: hole, tire, swerve, asphalt, council, repair, puddle, bump, crater, patch, rim, winter
  own: The city never fixes it | You swerve for it
traffic cone:
  is: street orange pointy plastic warns car outdoors
  brings: roadworks, pylon, lane, reflective, stack, vlc, test, slalom, construction, hat, drunk, student
  own: Students wear it home | Ends up on statues
streetlight:
  is: light tall night electric metal town outdoors overhead
  brings: lamp, post, pole, glow, moths, flicker, dusk, dog, corner, narnia, sidewalk, curfew
  own: Be home when it comes on | Dogs visit its base
parking ticket:
  is: car paper annoying money unwanted document court street
  brings: fine, meter, warden, windshield, wiper, expired, appeal, violation, zone, minutes, yellow, tow
  own: Found under your wiper | I was only five minutes
fire hydrant:
  is: street red water metal emergency town outdoors
  brings: dog, hose, firefighter, parking, curb, valve, spray, plug, pressure, summer, gush, cap
  own: Don't park by it | A dog's message board
plow:
  is: farm tool heavy
  brings: furrow, field, soil, ox, snow, turn
generator:
  is: metal loud heavy
  brings: power, outage, fuel, backup, electricity
wheel:
  is: round spins
  brings: round, roll, axle, invention, spokes
oar:
  is: pond exercise long handle
  brings: row, paddle, blade, wooden, stroke
kayak:
  is: vehicle floats pond exercise quiet
  brings: paddle, rapids, narrow, cockpit, roll
glider:
  is: vehicle flies sky
  brings: no engine, soar, thermals, silent
wagon:
  is: vehicle wheels wood
  brings: pull, pioneer, wheels, hay, red
