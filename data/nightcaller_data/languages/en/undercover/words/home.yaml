sofa:
  is: furniture sit lounge comfy soft big heavy home indoors
  brings: couch, cushions, tv, sectional, nap, coins, remote, loveseat, slouch, three-seater, pivot, potato
  own: Coins vanish down the back | Where you sleep after a row
bed:
  is: furniture lie bedroom sleep comfy big soft night home indoors
  brings: mattress, sheets, king, queen, make, bunk, headboard, monster, twin, frame, pillow, dream
  own: You make it every morning | Monsters hide under it
chair:
  is: furniture sit wood four-legs office daily school home indoors
  brings: legs, back, dining, rocking, musical, swivel, pull up, electric, folding, desk, cushion, seat
  own: You pull it up to the table | Clothes pile up on one
stool:
  is: furniture sit wood bar home indoors
  brings: three legs, backless, step, perch, counter, high, milking, foot, piano, wobble, swivel, sample
  own: No back to lean on | Often has three legs
armchair:
  is: furniture sit lounge comfy soft relaxing home indoors
  brings: recliner, grandpa, fireplace, reading, cushion, leather, wingback, expert, upholstered, footrest, doze, arms
  own: Grandpa's spot | Seats one in comfort
table:
  is: furniture flat wood four-legs kitchen daily home indoors
  brings: dining, set, coffee, top, legs, cloth, dinner, chairs, pool, periodic, round, elbows
  own: Keep your elbows off it | You set it before dinner
desk:
  is: furniture flat wood office school home indoors
  brings: drawer, work, study, standing, lamp, homework, clutter, help, front, chair, papers, cubicle
  own: Some people have a standing one | Where homework gets done
wardrobe:
  is: furniture storage bedroom door tall wood big opens home indoors
  brings: closet, clothes, hangers, narnia, malfunction, armoire, coats, rail, mirror, lion, outfits, moth
  own: One leads to a snowy land | Full, yet nothing to wear
drawer:
  is: furniture storage opens slides handle wood boxy container home indoors
  brings: junk, sock, pull, chest, cutlery, stuck, dresser, top, knob, desk, underwear, batteries
  own: Everyone has a junk one | Jams when too full
shelf:
  is: furniture storage wall flat wood home indoors
  brings: bracket, book, dust, display, ledge, stack, put up, level, life, elf, top, floating
  own: Best put up level | An elf sits on one
cupboard:
  is: furniture storage door kitchen wood opens boxy home indoors
  brings: cabinet, dishes, harry potter, mugs, hinges, pantry, tins, hubbard, shelves, knob, bare, stairs
  own: A boy wizard slept in one | Where the mugs live
crib:
  is: furniture baby sleep bedroom lie wood home indoors
  brings: cot, bars, mobile, nursery, cradle, rock, lullaby, mattress, rails, newborn, mtv, climb
  own: A bed with bars | Outgrown in a couple of years
hammock:
  is: furniture lie hangs swings relaxing garden summer fabric
  brings: trees, rope, nap, lazy, sway, net, tip, palm, sling, sailor, tied, fall out
  own: Hard to get out of gracefully | Needs two trees
bench:
  is: furniture sit park wood outdoors street
  brings: plaque, slats, pigeons, rest, picnic, warm, forrest, bus stop, work, press, substitute, judge
  own: Substitutes sit on it | Often has a small plaque
pillow:
  is: soft sleep bedroom comfy fabric boxy fluffy home
  brings: head, case, fight, feather, cool side, talk, memory foam, fluff, tooth fairy, neck, down, plump
  own: Flip it for the cool side | Used in sleepover fights
blanket:
  is: soft warming sleep covers comfy fabric folds bedroom home
  brings: snuggle, fleece, throw, picnic, fort, wet, weighted, quilt, wrap, security, electric, tuck
  own: Good for building forts | Some are weighted
cushion:
  is: soft lounge decor comfy fabric boxy sit home
  brings: sofa, plump, scatter, cover, stuffing, pad, seat, tassel, zip, throw, whoopee, pin
  own: Some sofas have far too many | There's a rude joke kind
mattress:
  is: lie bedroom sleep big heavy comfy boxy home
  brings: springs, memory foam, firm, flip, king, air, topper, bedbugs, money, pea, sale, bounce
  own: Some hide cash under it | Firm or soft?
sheet:
  is: fabric bedroom flat covers folds sleep white home
  brings: fitted, thread count, linen, ghost, cotton, change, tuck, paper, bed, iron, silk, spread
  own: The fitted kind won't fold | A lazy ghost costume
towel:
  is: fabric bathroom soft folds hangs beach boxy home
  brings: dry, wet, bath, rack, wrap, throw in, absorb, hand, hotel, terry, damp, shower
  own: Gets wetter as it dries | Boxers throw it in
curtain:
  is: fabric hangs covers opens decor lounge stage home
  brings: window, drapes, rod, draw, shower, blackout, call, blinds, peek, rail, iron, pull
  own: Drawn every evening | Nosy neighbors twitch it
carpet:
  is: floor soft covers lounge flat wool home
  brings: rug, vacuum, stain, pile, shag, wall-to-wall, sweep, burn, persian, roll, red, magic
  own: Stars walk a red one | Don't spill wine on it
doormat:
  is: floor flat rough boxy dirty cheap home
  brings: welcome, wipe, feet, key, porch, shoes, entrance, coir, mud, pushover, front, step
  own: It says welcome | The spare key is under it
lamp:
  is: light electric lounge bedroom decor night cable home
  brings: shade, bulb, switch, bedside, desk, genie, reading, floor, lava, pixar, moth, dim
  own: It wears a shade | Rub an old one for wishes
candle:
  is: light fire melts fragrant romantic gift decor home
  brings: wax, wick, blow, birthday, flame, scented, power cut, drip, holder, dinner, yankee, flicker
  own: Handy in a power cut | It gets shorter as it works
light bulb:
  is: electric glass fragile overhead round small home cheap
  brings: edison, idea, watt, led, screw, filament, change, socket, joke, burn out, bright, switch
  own: Appears when you have an idea | How many does it take to change one?
flashlight:
  is: light battery handheld camp tube night emergency home
  brings: torch, beam, dark, power cut, shine, click, ghost story, search, led, phone, spotlight, attic
  own: Held under the chin for ghost stories | First thing you grab in a blackout
chandelier:
  is: light hangs overhead luxury glass decor shiny fragile
  brings: crystal, ceiling, ballroom, swing, sia, phantom, mansion, candles, sparkle, grand, crash, lobby
  own: Heroes swing from it | A nightmare to dust
mirror:
  is: glass looking wall shiny flat bathroom fragile home
  brings: reflection, selfie, vanity, rearview, fairest, image, fog, break, face, magic, reverse, seven years
  own: Breaking it is bad luck | It copies all you do
window:
  is: glass clear opens wall fixture boxy looking home
  brings: pane, sill, view, curtains, frame, seat, shopping, microsoft, draft, blinds, clean, breeze
  own: The best seat on a plane | Cats sit by it for hours
door:
  is: opens handle wood fixture boxy home
  brings: knock, knob, hinge, slam, lock, front, key, bell, frame, push, pull, revolving
  own: Teenagers slam it | Push or pull?
gate:
  is: opens outdoors metal garden security farm handle
  brings: latch, fence, creak, entrance, garden, pearly, hinge, driveway, bill, boarding, golden, iron
  own: Close it behind you in fields | It swings open in a fence
fence:
  is: garden wood long outdoors security farm home
  brings: picket, neighbor, post, wire, boundary, paint, sit, barbed, climb, panel, electric, chain-link
  own: Undecided people sit on it | Good ones make good neighbors
wall:
  is: fixture flat hard tall stone home
  brings: brick, paint, climb, plaster, street, pink floyd, ears, fourth, humpty, great, berlin, paper
  own: Said to have ears | An egg fell off one
roof:
  is: fixture overhead covers protects outdoors home
  brings: tiles, shingles, leak, gutter, top, chimney, slope, fiddler, raise, thatch, solar, attic
  own: You notice it when it leaks | Reindeer land there
ceiling:
  is: fixture overhead flat white indoors home
  brings: fan, sistine, paint, crack, high, plaster, light, popcorn, leak, limit, glass, stare
  own: You stare at it when you can't sleep | A glass one holds people back
stairs:
  is: fixture climbs tiring wood home daily
  brings: steps, banister, flight, spiral, landing, up, down, creak, trip, handrail, heaven, upstairs
  own: They come in flights | Two at a time if you're keen
elevator:
  is: rises door buttons electric fixture passengers waiting
  brings: lift, floor, shaft, stuck, ding, cable, lobby, pitch, awkward, up, down, music
  own: Nobody talks in it | Has its own kind of music
escalator:
  is: rises electric metal fixture slow ride
  brings: moving, steps, mall, handrail, stand right, subway, up, down, shoelace, belt, walk, broken
  own: Stand on one side, walk on the other | Still usable when broken
chimney:
  is: fixture fire overhead tall christmas home dirty
  brings: smoke, santa, sweep, soot, brick, roof, flue, stack, fireplace, poppins, stork, draft
  own: Santa's way in | It needs sweeping
fireplace:
  is: fire warming lounge winter fixture relaxing home
  brings: logs, mantel, hearth, stockings, crackle, poker, chimney, cozy, ash, grate, wood, rug
  own: Stockings hang above it | It crackles
doorbell:
  is: rings press warns small fixture home
  brings: ding dong, visitor, ring, delivery, dog, porch, camera, prank, chime, front, answer, guest
  own: It sets the dog off | Kids press it and run
key:
  is: metal small pocket lost security daily home
  brings: lock, door, chain, spare, turn, car, ring, unlock, copy, skeleton, jingle, master
  own: The spare is under the mat | Turn it to get in
lock:
  is: metal security opens fastens protects home
  brings: key, pick, padlock, combination, bolt, door, smith, bike, chain, click, safe, code
  own: Burglars pick it | Lovers leave one on bridges
mailbox:
  is: mail container outdoors opens street metal boxy home
  brings: letters, flag, postman, bills, slot, junk, post, driveway, check, parcel, red, inbox
  own: Mostly bills in there | Some have a little flag
clock:
  is: time wall round numbers measures daily battery home
  brings: tick, hands, face, hour, cuckoo, tock, grandfather, tower, wise, minute, chime, twelve
  own: It has a face and hands | Changed twice a year
alarm clock:
  is: time rings morning bedroom annoying loud warns home
  brings: snooze, wake, bedside, set, beep, oversleep, early, radio, six, smash, monday, buzz
  own: Five more minutes | You set it, then hate it
vase:
  is: decor fragile container ceramic lounge gift home
  brings: flowers, ming, bouquet, break, antique, stems, centerpiece, porcelain, knock over, tall, urn, arrange
  own: Cats knock it over | A home for a bouquet
picture frame:
  is: decor wall boxy wood gift glass home flat
  brings: photo, hang, border, family, crooked, portrait, mantel, nail, gilt, display, memory, edge
  own: Comes with a stranger's family in it | Always a bit crooked
trash can:
  is: container smelly dirty opens kitchen street plastic home
  brings: garbage, bin, rubbish, lid, bag, waste, raccoon, oscar, empty, pedal, recycle, litter
  own: Someone has to take it out | A grouch lives in one
bucket:
  is: container handle water plastic cleaning home
  brings: pail, mop, spade, leak, sand, well, hat, kfc, fill, list, kick, ice
  own: It names a list of life goals | Goes under a leak
basket:
  is: container handle carry storage lightweight home
  brings: wicker, picnic, laundry, easter, woven, eggs, fruit, shopping, gift, bread, hamper, weave
  own: Don't put all your eggs in one | Usually woven
box:
  is: container boxy storage opens mail home cheap
  brings: cardboard, moving, amazon, lid, pack, tape, outside, pandora, carton, parcel, flatten, cat
  own: Cats prefer it to the gift | Think outside it
hanger:
  is: hangs laundry storage bedroom plastic cheap home
  brings: closet, coat, wire, hook, rail, shirt, shoulders, triangle, tangle, wardrobe, dry cleaner, clothes
  own: They tangle together | Has shoulders but no head
clothespin:
  is: laundry fastens small wood cheap many home
  brings: peg, line, clip, spring, pinch, dry, nose, washing, wind, craft, squeeze, sheets
  own: Cartoon characters put it on their nose | Lives on the line
matches:
  is: fire small wood cheap light packet disposable home
  brings: strike, box, stick, light, candle, sulfur, spark, book, burn, flame, girl, safety
  own: You strike them | Each works only once
lighter:
  is: fire small pocket handheld plastic light lost home
  brings: zippo, flick, cigarette, flame, bic, gas, spark, concert, thumb, borrow, fluid, candle
  own: Borrowed and never returned | Once waved at concerts
fire extinguisher:
  is: emergency red wall protects metal tube heavy home
  brings: foam, pin, spray, blaze, hose, nozzle, safety, squeeze, co2, put out, inspect, cylinder
  own: Pull the pin and aim low | You hope never to use it
smoke alarm:
  is: warns rings overhead battery emergency loud annoying home
  brings: detector, chirp, toast, fire, ceiling, test, beep, burnt, towel, low battery, shriek, safety
  own: Chirps at three in the morning | Reviews your cooking
fridge:
  is: appliance kitchen cold door storage big hums electric home
  brings: refrigerator, magnet, leftovers, milk, freezer, light, chill, shelves, snack, cool, food, raid
  own: You keep checking it for something new | Covered in magnets
oven:
  is: appliance kitchen hot cooking door boxy metal baking electric home
  brings: preheat, bake, roast, degrees, mitt, tray, timer, rack, turkey, bun, gas, pizza
  own: Preheat it first | Wear mitts
microwave:
  is: appliance kitchen cooking rings door buttons boxy electric home daily
  brings: reheat, leftovers, popcorn, minute, beep, defrost, turntable, zap, foil, nuke, plate, radiation
  own: Never put metal in it | Hot bowl, cold middle
freezer:
  is: appliance kitchen icy storage cold hums boxy opens electric home
  brings: frozen, ice cream, peas, defrost, chest, ice cubes, meat, frost, burn, leftovers, thaw, drawer
  own: Leftovers are forgotten there | Needs defrosting
stove:
  is: appliance hot cooking metal daily home essential
  brings: burner, gas, hob, flame, pan, knob, induction, range, simmer, top, boil, left on
  own: Did I leave it on? | Usually has four rings
toaster:
  is: appliance kitchen breakfast hot cable metal cooking morning electric home
  brings: bread, pop, slots, crumbs, burnt, lever, bagel, slice, brown, dial, fork, tart
  own: It pops up and startles you | Full of crumbs
kettle:
  is: appliance kitchen water hot handle cable morning electric home
  brings: boil, tea, whistle, spout, steam, pot, limescale, pour, black, switch, cuppa, bell
  own: The pot called it black | Old ones whistle
blender:
  is: appliance kitchen loud spins cooking cable buttons electric home
  brings: smoothie, blades, puree, lid, pulse, shake, mix, jug, ice, soup, whizz, crush
  own: Don't forget the lid | Turns anything to mush
air fryer:
  is: appliance kitchen cooking hot modern cable hums air electric home
  brings: crispy, basket, oil-free, fries, trendy, counter, ninja, wings, healthy, shake, quick, nuggets
  own: Owners won't stop talking about it | Crispy without the oil
dishwasher:
  is: appliance kitchen cleaning water door hums buttons boxy electric home
  brings: plates, load, unload, rack, tablet, rinse, cycle, cutlery, stack, detergent, dishes, empty
  own: Couples argue over loading it | Nobody wants to empty it
washing machine:
  is: laundry cleaning water spins door heavy loud electric home
  brings: detergent, cycle, load, socks, drum, rinse, spin, delicate, shake, whites, launderette, clothes
  own: It eats socks | Shakes at the end of its cycle
vacuum cleaner:
  is: appliance loud floor cable air handle electric home
  brings: suck, dust, hoover, dyson, carpet, bag, hose, roomba, crumbs, nozzle, dog, suction
  own: The dog's worst enemy | It sucks, and that's good
iron:
  is: appliance laundry hot handle cable metal electric home
  brings: wrinkles, steam, board, press, crease, shirt, burn, man, starch, golf, smooth, collar
  own: It has its own board | Flattens out creases
fan:
  is: appliance cooling spins air summer hums cable electric home
  brings: blades, breeze, ceiling, blow, oscillate, desk, wind, robot voice, speed, club, hand, draft
  own: Talk into it for a robot voice | Its blades make a breeze
air conditioner:
  is: appliance cooling summer air hums wall cold pricey electric home
  brings: ac, thermostat, unit, vent, remote, filter, chill, heatwave, bill, window, drip, freezing
  own: Offices set it too cold | Bliss in a heatwave
radiator:
  is: warming hot winter wall metal fixture home
  brings: heating, pipes, bleed, boiler, clank, valve, thermostat, socks, dry, cat, car, central
  own: Socks dry on it | It needs bleeding sometimes
hair dryer:
  is: appliance hot air loud handheld cable grooming electric home
  brings: blow, wet, salon, nozzle, hotel, diffuser, style, shower, frizz, brush, blast, setting
  own: Hotels bolt a weak one to the wall | Shaped a bit like a pistol
sewing machine:
  is: repair creative hums fashion electric hobby
  brings: needle, thread, stitch, pedal, singer, bobbin, fabric, hem, tailor, seam, dress, quilt
  own: Worked with a foot pedal | It has a bobbin
fork:
  is: utensil metal table pointy handheld daily shiny kitchen home
  brings: prongs, tines, knife, spaghetti, tuning, pitch, left, twirl, silverware, spear, stab, road
  own: You spear food with it | Usually four prongs
spoon:
  is: utensil metal table curved handheld daily shiny kitchen home
  brings: soup, stir, scoop, tea, cereal, wooden, silver, cuddle, sugar, bend, reflection, ice cream
  own: You're upside down in it | You stir tea with it
knife:
  is: utensil cuts sharp metal handle dangerous cooking table kitchen home
  brings: blade, chop, butter, slice, chef, sharpen, stab, bread, pocket, steak, carve, block
  own: A blunt one is more dangerous | Kept in a wooden block
chopsticks:
  is: utensil asia pair wood long table skill handheld kitchen
  brings: sushi, noodles, rice, bamboo, pinch, chinese, snap, takeout, piano, sticks, grip, fumble
  own: Beginners ask for a fork | You hold both in one hand
plate:
  is: utensil flat round ceramic table fragile daily kitchen home
  brings: dish, dinner, paper, stack, china, serve, clean, tectonic, full, smash, license, spin
  own: Greeks smash them | Busy people have a lot on theirs
bowl:
  is: utensil round ceramic container table kitchen home daily
  brings: soup, cereal, mixing, salad, super, haircut, fish, dog, rice, fruit, lick, dish
  own: Deeper than a plate | Good for soup
mug:
  is: utensil ceramic handle container gift kitchen home
  brings: coffee, tea, cup, slogan, best dad, shot, chipped, cocoa, favorite, stain, hot, handle
  own: Often has a slogan | Everyone has a favorite one
wine glass:
  is: utensil fragile clear container table bar adults kitchen home
  brings: stem, clink, toast, swirl, crystal, cheers, rim, goblet, red, sip, ring, polish
  own: Held by the stem | It sings if you rub the rim
teapot:
  is: utensil ceramic handle container britain table fragile kitchen home
  brings: spout, brew, pour, lid, cozy, short, stout, china, leaves, party, mrs potts, steep
  own: Short and stout | Some wear a knitted coat
frying pan:
  is: utensil cooking metal handle hot round kitchen home
  brings: skillet, nonstick, eggs, sizzle, flip, cast iron, oil, pancake, fire, rapunzel, teflon, bacon
  own: A cartoon weapon | Out of it and into the fire
pot:
  is: utensil cooking metal container hot round handle kitchen home
  brings: saucepan, boil, lid, soup, stir, pasta, simmer, watched, stew, stock, gold, stove
  own: A watched one never boils | It has a lid
spatula:
  is: utensil cooking flat handle handheld plastic kitchen home
  brings: flip, burger, pancake, scrape, spongebob, turner, eggs, rubber, slotted, pan, grill, batter
  own: For flipping things | A fry cook's best friend
whisk:
  is: utensil cooking baking metal handle handheld kitchen home
  brings: beat, eggs, cream, wire, whip, mix, balloon, froth, batter, wrist, meringue, stir
  own: It beats things | Made of wire loops
ladle:
  is: utensil cooking handle long metal handheld kitchen home
  brings: soup, scoop, serve, punch, dipper, stew, gravy, pot, pour, broth, drawer, deep
  own: It jams the drawer | Made for serving soup
rolling pin:
  is: utensil baking wood tube rolls cooking long kitchen home
  brings: dough, flatten, pastry, flour, pie, cookies, handles, grandma, weapon, marble, thin, crust
  own: Flattens things | An angry cartoon wife waves it
cutting board:
  is: utensil flat wood cooking boxy kitchen home
  brings: chop, knife, vegetables, slab, bamboo, scratches, onion, meat, surface, block, dice, prep
  own: Covered in knife marks | Saves the counter
grater:
  is: utensil sharp holes metal cooking handle cuts kitchen home
  brings: cheese, shred, zest, knuckles, carrot, parmesan, box, rub, nutmeg, fine, coarse, scrape
  own: Mind your knuckles | Cheese's worst enemy
colander:
  is: utensil holes cooking round metal kitchen home
  brings: drain, pasta, strain, sieve, rinse, sink, helmet, strainer, salad, steam, noodles, leak
  own: A bowl that leaks on purpose | Doubles as a kid's helmet
corkscrew:
  is: spiral metal pointy bar handheld tool kitchen home
  brings: wine, cork, bottle, twist, pull, pop, opener, waiter, lever, picnic, curls, coaster
  own: Always forgotten at picnics | Twist, then pull
can opener:
  is: utensil metal cuts handheld tool sharp kitchen home
  brings: tin, lid, crank, tuna, cat, beans, wheel, twist, rim, soup, pull tab, left-handed
  own: The cat comes running | Works its way round the rim
tray:
  is: utensil flat boxy plastic table kitchen home
  brings: serve, breakfast in bed, cafeteria, waiter, baking, balance, drinks, ice, lunch, airplane, silver, ash
  own: Brings breakfast to bed | Slid along in a cafeteria
bottle:
  is: container glass plastic carry opens bar home
  brings: cap, water, wine, neck, message, baby, recycle, spin, cork, flip, genie, label
  own: A message might wash up in one | It has a neck
jar:
  is: container glass clear opens kitchen storage home
  brings: lid, jam, pickle, cookie, mason, twist, tip, swear, stuck, honey, seal, preserve
  own: Hand it to someone stronger | Swearing fills one with coins
thermos:
  is: container tube carry metal camp opens home handheld
  brings: flask, hot, coffee, soup, insulated, vacuum, stanley, hike, lid, tea, cold, picnic
  own: Keeps hot things hot | The lid is a cup
lunchbox:
  is: container school carry kids boxy opens plastic home
  brings: sandwich, packed, snack, note, apple, bento, tin, recess, cartoon, juice, compartment, tupperware
  own: Mom might slip a note in | Opened at noon
straw:
  is: tube plastic disposable long mouth cheap
  brings: sip, suck, paper, bendy, drink, turtle, slurp, last, short, soggy, soda, milkshake
  own: The paper ones go soggy | Don't draw the short one
toothpick:
  is: wood pointy disposable mouth cheap restaurant home
  brings: teeth, cocktail, olive, stuck, sample, cake test, chew, sandwich, spinach, stick, floss, cheese
  own: Holds a club sandwich together | Tests if a cake is done
napkin:
  is: paper table folds disposable restaurant white home
  brings: wipe, lap, serviette, mouth, cloth, ring, swan, scribble, tuck, spill, dinner, linen
  own: Goes on your lap | Big ideas get sketched on one
foil:
  is: metal shiny kitchen covers flat disposable home
  brings: aluminum, tin, wrap, leftovers, hat, crinkle, roll, potato, bake, silver, ball, sheet
  own: Conspiracy fans make hats of it | Keep it out of the microwave
plastic bag:
  is: carry container lightweight disposable cheap home
  brings: shopping, carrier, ban, rustle, turtle, wind, checkout, reuse, landfill, charge, rip, handles
  own: Kept inside another one under the sink | Stores now charge for it
broom:
  is: cleaning handle bristles floor long stick wood home
  brings: sweep, witch, dust, dustpan, closet, quidditch, straw, crumbs, fly, curling, porch, cinderella
  own: Some are said to fly | Its partner is a little pan
mop:
  is: cleaning handle floor water long stick wet home
  brings: bucket, wring, janitor, spill, wet floor, strings, squeeze, swab, hair, tiles, soak, slosh
  own: It gets wrung out | Followed by a yellow warning sign
sponge:
  is: cleaning soft holes water yellow kitchen cheap home
  brings: absorb, squeeze, dishes, scrub, bob, soak, cake, bath, sea, suds, scour, wipe
  own: Soaks it all up | A famous one wears square pants
detergent:
  is: cleaning laundry fragrant foamy refill grocery home bottle
  brings: tide, pods, powder, stain, wash, softener, scoop, suds, fresh, liquid, bio, load
  own: Don't eat the pods | Promises to beat stains
bleach:
  is: cleaning smelly liquid bottle dangerous laundry home bathroom
  brings: chlorine, whiten, disinfect, toilet, stain, hair, clorox, toxic, fumes, germs, blond, gloves
  own: One splash ruins a black shirt | Smells like a pool
toilet:
  is: bathroom sit water ceramic white fixture daily private home
  brings: flush, seat, loo, bowl, paper, lid, throne, clog, wc, pee, tank, potty
  own: Seat up or down? | Jokingly called a throne
sink:
  is: water bathroom kitchen fixture cleaning ceramic daily home
  brings: tap, drain, basin, dishes, plug, faucet, wash, hands, clog, pipes, pile, everything
  own: Dishes pile up in it | The one thing you don't pack
shower:
  is: bathroom water cleaning daily wet fixture morning home
  brings: head, sing, curtain, steam, hot, rinse, gel, cold, baby, thoughts, spray, cap
  own: Best ideas come in there | Everyone's a singer in it
bathtub:
  is: bathroom water cleaning relaxing white fixture home
  brings: soak, bubbles, rubber duck, plug, claw-foot, drain, overflow, candles, wrinkly, eureka, bomb, tub
  own: Stay until you wrinkle | A duck might join you
faucet:
  is: water metal fixture bathroom kitchen shiny handle home
  brings: tap, drip, leak, turn, hot, cold, spout, sink, plumber, running, chrome, washer
  own: Its drip keeps you awake | Left for hot
toilet paper:
  is: bathroom white soft refill disposable tube home essential
  brings: roll, wipe, ply, hoard, over, under, mummy, sheets, charmin, pandemic, holder, loo
  own: Over or under? | People once panic-bought it
plunger:
  is: bathroom rubber tool gross handle dirty home
  brings: clog, toilet, suction, unblock, drain, plumber, pump, cup, dalek, mario, overflow, pipe
  own: Buy it before you need it | Works by suction
hammer:
  is: tool hit metal handle repair loud handheld shed
  brings: nail, thumb, thor, claw, bang, mallet, sledge, pound, mc, carpenter, head, time
  own: Mind your thumb | A Norse god has one
screwdriver:
  is: tool repair handle metal spins handheld home shed
  brings: screw, phillips, flathead, twist, tighten, loosen, turn, vodka, sonic, ikea, bit, pry
  own: Flat or cross? | You twist it to tighten things
wrench:
  is: tool repair metal handheld car shed
  brings: spanner, bolt, nut, tighten, plumber, monkey, adjustable, mechanic, torque, pipe, socket, loosen
  own: Plumbers carry one | Gets a grip on nuts
pliers:
  is: tool repair metal handheld handle shed
  brings: grip, wire, pinch, pull, bend, jaws, needle-nose, squeeze, tooth, electrician, twist, nail
  own: It has jaws | For bending wire
saw:
  is: tool cuts sharp teeth repair handle metal loud shed
  brings: wood, blade, dust, plank, carpenter, hand, jig, back and forth, magician, horror, lumber, hack
  own: Has teeth but doesn't eat | Magicians use it on assistants
axe:
  is: tool cuts sharp handle dangerous hit shed
  brings: chop, wood, lumberjack, firewood, hatchet, throwing, viking, split, log, swing, shining, spray
  own: People throw it for fun now | Splits logs
chainsaw:
  is: tool cuts loud engine dangerous sharp heavy shed
  brings: tree, lumberjack, horror, rev, cord, logs, massacre, juggle, timber, blade, ice, texas
  own: Pull the cord to start it | A horror film favorite
drill:
  is: tool spins loud electric repair handheld shed
  brings: hole, bit, wall, cordless, dentist, screw, power, oil, fire, neighbor, bore, masonry
  own: The neighbor starts at eight on Sunday | Dentists have a little one
nail:
  is: metal pointy small fastens repair sharp many shed
  brings: hammer, head, rusty, wood, coffin, finger, hit, tack, bent, hang, tetanus, picture
  own: Hit it on the head | Don't step on a rusty one
screw:
  is: metal spiral small fastens repair pointy many shed
  brings: thread, loose, tighten, twist, bolt, ikea, stripped, leftover, head, turn, anchor, driver
  own: One is always left over | Odd people have a loose one
ladder:
  is: tool climbs tall metal repair dangerous folds shed
  brings: rungs, step, roof, lean, reach, snakes, career, firefighter, hold, wobble, top, under
  own: Unlucky to walk under | Someone should hold the bottom
shovel:
  is: tool digs handle garden metal long dirty shed
  brings: spade, snow, dirt, hole, scoop, grave, bury, soil, driveway, treasure, coal, trench
  own: Clears the driveway in winter | Good for burying things
rake:
  is: tool garden handle autumn long teeth outdoors shed
  brings: leaves, pile, lawn, prongs, step on, gather, yard, tines, zen, gravel, thin, sweep
  own: Step on it and it hits back | Makes piles
lawn mower:
  is: tool garden loud cuts wheels engine summer shed
  brings: grass, push, ride, stripes, clippings, blade, sunday, dad, cord, yard, trim, robot
  own: Leaves neat stripes | The sound of a suburban Saturday
wheelbarrow:
  is: tool garden wheels cargo handle outdoors container farm shed
  brings: push, dirt, tip, one wheel, load, race, manure, cart, bricks, soil, dump, monopoly
  own: It has just one wheel | You lift the handles and push
hose:
  is: tool water garden long tube rubber shed
  brings: spray, nozzle, kink, coil, sprinkler, fire, tap, reel, lawn, car wash, squirt, leak
  own: It always gets a kink | Thumb on the end for more spray
watering can:
  is: tool water garden handle container outdoors plastic shed
  brings: spout, plants, sprinkle, pour, flowers, rose, pots, fill, tilt, seedlings, tin, shower
  own: Makes its own little rain | Has a long spout
tape measure:
  is: tool long numbers repair handheld shed home
  brings: inches, feet, retract, snap, length, centimeters, tailor, width, metal, waist, ruler, extend
  own: It snaps back | Take it furniture shopping
rope:
  is: long strong fastens climbs rough camp shed
  brings: knot, tie, tug, jump, lasso, pull, coil, tight, swing, burn, cord, ladder
  own: Used in tug of war | Learn to knot it
chain:
  is: tool metal long strong fastens shed
  brings: links, bike, gold, anchor, weakest, rattle, ball, lock, food, reaction, store, fence
  own: Only as good as its weakest part | Ghosts rattle it
duct tape:
  is: sticky repair gray fastens strong shed
  brings: silver, roll, fix, tear, patch, gaffer, kidnap, wallet, banana, adhesive, strip, everything
  own: It fixes everything | Tears by hand
paintbrush:
  is: tool bristles handle drawing handheld wood shed
  brings: paint, stroke, canvas, dip, rinse, wall, artist, palette, roller, easel, coat, tip
  own: Rinse it before it dries | Leaves strokes
needle:
  is: tool sharp pointy metal tiny repair lightweight
  brings: thread, eye, sew, haystack, prick, stitch, knit, pin, thimble, injection, compass, record
  own: It has one eye | Hard to find in hay
magnet:
  is: metal lab fastens small home school
  brings: attract, fridge, pole, north, repel, iron, horseshoe, field, pull, stick, souvenir, compass
  own: Opposites attract | A souvenir for the fridge
brick:
  is: hard heavy boxy red material many rough
  brings: wall, mortar, lay, clay, house, lego, yellow road, pig, cement, build, stack, throw
  own: The third pig's choice | Laid in rows
kitchen:
  is: room cooking daily home place indoors
  brings: stove, fridge, sink, counter, chef, meals, island, oven, dishes, cabinets, heat, party
  own: Parties end up there | If you can't stand the heat, leave
bathroom:
  is: room water private daily cleaning home place indoors
  brings: toilet, shower, tiles, sink, mirror, lock, towel, restroom, break, mat, steam, tub
  own: The one room with a lock | There's a line for it each morning
bedroom:
  is: room sleep private night relaxing comfy home place indoors
  brings: bed, closet, master, posters, pillow, tidy, guest, dresser, nightstand, teenager, sent, dream
  own: Kids get sent there | Teens never leave it
living room:
  is: room relaxing comfy home daily place indoors
  brings: sofa, couch, lounge, coffee table, family, guests, rug, fireplace, remote, den, armchair, television
  own: All the seats face one way | Where guests are seated
attic:
  is: room storage overhead dark scary place
  brings: loft, boxes, dust, ladder, roof, cobwebs, trunk, rafters, junk, insulation, old, hatch
  own: Reached through a hatch | Where the decorations spend the year
basement:
  is: room storage underground dark scary fixture place
  brings: cellar, damp, stairs, boiler, horror, flood, wine, laundry, parents, concrete, spiders, bargain
  own: Never go down there in a horror film | First to flood
garage:
  is: room car storage door home place
  brings: park, tools, sale, driveway, mechanic, bikes, opener, junk, startup, oil, workbench, band
  own: Bands and startups begin there | Too full for what it's meant for
balcony:
  is: room outdoors overhead fixture relaxing place
  brings: railing, juliet, view, apartment, plants, terrace, hotel, ledge, smoke, theater, wave, lean
  own: Juliet stood on one | Hotels charge more for it
garden:
  is: outdoors green relaxing hobby summer beautiful place
  brings: flowers, weeds, lawn, vegetables, gnome, eden, shed, soil, plant, yard, secret, beds
  own: A gnome may guard it | It always needs weeding
bunk bed:
  is: furniture sleep bedroom kids lie home
  brings: ladder, top, bottom, siblings, dorm, hostel, camp, rail, stacked, head, share, dibs
  own: I call the top | Mind your head
rocking chair:
  is: furniture sit swings wood elderly relaxing retro home
  brings: porch, grandma, creak, knit, nursery, back and forth, runners, baby, horror, tail, lull, cushion
  own: Creepy when it moves alone | Always moving, going nowhere
beanbag:
  is: furniture sit soft comfy floor home
  brings: pellets, slouch, dorm, gaming, squishy, startup, toss, sack, shapeless, leak, lounge, sink
  own: Hard to get out of with dignity | Takes your shape
nightstand:
  is: furniture bedroom storage wood boxy sleep indoors home
  brings: bedside, table, lamp, drawer, alarm, book, water, glasses, charger, phone, reach, one
  own: Holds your unread books | Within reach of your pillow
bookcase:
  is: furniture storage wood tall lounge indoors heavy home
  brings: shelves, novels, library, spines, secret door, zoom, sort, alphabetical, bookends, display, dust, billy
  own: In films it hides a door | A video call backdrop
high chair:
  is: furniture baby sit kitchen plastic home
  brings: tray, toddler, feeding, bib, spoon, crumbs, throw, restaurant, buckle, puree, booster, wipe
  own: Food gets thrown from it | Has its own tray
quilt:
  is: covers warming bedroom fabric sleep soft colorful home
  brings: patchwork, squares, stitch, grandma, duvet, heirloom, sew, bee, pattern, scraps, padded, handmade
  own: Made of patches | Handed down from grandma
blinds:
  is: covers opens hangs strings indoors home
  brings: slats, venetian, window, cord, tilt, peek, roller, shade, sunlight, crooked, dust, vertical
  own: Never go up evenly | You peek between the slats
wallpaper:
  is: wall decor covers flat indoors home
  brings: pattern, paste, floral, strip, peel, roll, bubbles, desktop, background, hang, seam, steam
  own: A pain to strip | It goes up with paste
poster:
  is: wall paper decor flat boxy home
  brings: band, movie, tack, wanted, roll, print, bedroom, tape, advert, dorm, motivational, child
  own: Comes rolled in a tube | A wanted one offers a reward
tile:
  is: flat hard boxy ceramic bathroom floor many home
  brings: grout, mosaic, square, roof, cold, kitchen, lay, crack, pattern, scrabble, backsplash, glaze
  own: Cold on bare feet | Grout goes between
doorknob:
  is: round metal small fixture shiny daily home
  brings: turn, handle, twist, brass, germs, keyhole, static, rattle, lock, open, sock, grab
  own: It gives you static shocks | Turns slowly in horror films
porch:
  is: outdoors fixture wood relaxing home place
  brings: front, swing, steps, rocking, light, veranda, packages, screen, deck, lemonade, stoop, pirate
  own: Parcels get stolen from it | Leave its light on
hallway:
  is: room long indoors fixture place daily home
  brings: corridor, doors, passage, coats, runner, entrance, lockers, narrow, echo, pass, landing, monitor
  own: You only pass through | All the doors open onto it
shed:
  is: garden storage wood door building outdoors home
  brings: tools, mower, spiders, padlock, backyard, workshop, pots, hut, dad, junk, rake, allotment
  own: Dad's hideout | Where the mower sleeps
thermostat:
  is: wall numbers measures electric small home
  brings: temperature, dial, heating, degrees, dad, nest, setting, bill, turn down, smart, touch, fight
  own: Dad knows if you touched it | Families fight over one degree
coffee maker:
  is: appliance kitchen morning electric hot office home
  brings: drip, pot, filter, brew, pods, keurig, carafe, grounds, espresso, gurgle, descale, machine
  own: The most important thing in the office | It gurgles
rice cooker:
  is: appliance kitchen asia electric cooking hot buttons home
  brings: steam, warm, pot, fluffy, grains, lid, jingle, paddle, measure, water, click, zojirushi
  own: It does one thing perfectly | Some play a tune when done
dryer:
  is: appliance laundry hot spins electric door hums home
  brings: tumble, lint, sheets, shrink, socks, static, warm, load, fluff, vent, cycle, clothes
  own: Clean out its lint | It shrinks things
grill:
  is: cooking fire outdoors metal hot garden summer home
  brings: barbecue, charcoal, burgers, tongs, propane, grate, weber, smoke, marks, dad, lid, sear
  own: Leaves stripes on dinner | Charcoal or gas?
wok:
  is: utensil asia cooking metal round hot handle
  brings: stir-fry, toss, chinese, flame, noodles, oil, sizzle, deep, seasoned, pan, rice, steel
  own: Made for tossing | Needs a fierce flame
tongs:
  is: utensil metal cooking handheld kitchen home
  brings: grab, click, barbecue, salad, pinch, flip, ice, serve, grip, sausage, buffet, spring
  own: You must click them twice first | Like long metal fingers
peeler:
  is: utensil sharp kitchen handheld cuts handle cooking home
  brings: potato, carrot, skin, strips, blade, apple, swivel, ribbons, vegetable, knuckle, scrape, shave
  own: Undresses potatoes | Leaves ribbons behind
oven mitt:
  is: kitchen protects hands fabric wear baking home
  brings: glove, hot, tray, padded, burn, potholder, quilted, thumb, silicone, grab, heat, scorch
  own: A padded puppet for cooks | Has scorch marks
measuring cup:
  is: utensil measures baking numbers container handle kitchen home
  brings: flour, lines, ounces, milliliters, pour, level, pyrex, half, recipe, spout, jug, scoop
  own: Crouch to read it | Has lines up the side
cup:
  is: container ceramic table small daily kitchen home
  brings: saucer, tea, coffee, paper, sip, world, measure, sippy, plastic, half, trophy, refill
  own: Sits on a saucer | You sip from it
pitcher:
  is: container handle glass table water kitchen restaurant home
  brings: jug, pour, lemonade, beer, spout, baseball, refill, ice, kool-aid, sangria, share, carafe
  own: It has a lip for pouring | Pours a round
coaster:
  is: flat round small protects bar lounge cheap home
  brings: drink, ring, table, cork, mat, beer, glass, condensation, stain, set, roller, under
  own: Use one, please | It prevents rings
tablecloth:
  is: fabric covers flat restaurant decor folds white home
  brings: linen, checkered, stain, pull, trick, lace, spread, crumbs, dinner, wine, spill, iron
  own: Magicians whip it away | Wine always finds it
Tupperware:
  is: container plastic kitchen storage opens brand clear home
  brings: lid, leftovers, party, stain, seal, mismatched, meal prep, tub, cupboard, return, mom, stack
  own: The lids never match | Mom wants it back
plastic wrap:
  is: kitchen clear covers stretchy disposable refill home
  brings: cling, film, saran, leftovers, roll, stick, tear, seal, bowl, tangle, box, edge
  own: Sticks only to itself | You can never find the edge
paper towel:
  is: kitchen cleaning white disposable refill tube home
  brings: roll, spill, absorb, wipe, bounty, sheet, tear, holder, mess, napkin, grease, ply
  own: First on the scene of a spill | Torn off a big roll
cork:
  is: small lightweight floats tube wood brown
  brings: wine, pop, stopper, bottle, champagne, screw, board, bark, portugal, plug, sniff, ireland
  own: It can take an eye out | Waiters let you sniff it
ice cube:
  is: icy cold melts small clear boxy slippery home
  brings: tray, drink, clink, freezer, rapper, chill, crunch, glass, rocks, dilute, kick, float
  own: Kicked under the fridge | It clinks in your drink
dustpan:
  is: cleaning plastic floor handle dirty cheap home
  brings: broom, brush, sweep, crumbs, scoop, line, dirt, bin, glass, edge, collect, shards
  own: Always leaves one thin line | The broom's partner
ironing board:
  is: laundry folds flat long indoors home
  brings: iron, shirts, creases, legs, squeak, cover, press, steam, collapse, closet, surf, padded
  own: It screeches when opened | A surfboard that got a job
clothesline:
  is: laundry long outdoors garden strings hangs retro home
  brings: pegs, dry, washing, sheets, wind, sun, rope, pins, rain, wrestling, flap, pole
  own: Run out when it rains | Things dry on it
air freshener:
  is: fragrant bathroom refill grocery air cheap home
  brings: spray, pine, febreze, plug-in, scent, mask, odor, mirror, lavender, aerosol, tree, mist
  own: It only hides the problem | Dangles from car mirrors
scale:
  is: measures numbers bathroom floor flat home
  brings: weight, weigh, pounds, kilos, diet, step, balance, fish, justice, digital, kitchen, libra
  own: It must be broken | You step on and hold your breath
rubber duck:
  is: toy yellow floats bathroom kids cute small home
  brings: bath, squeak, ernie, tub, debugging, quack, race, bubbles, beak, jeep, squeeze, bob
  own: Programmers talk to it | A bath companion
hot water bottle:
  is: warming rubber sleep winter retro bedroom home
  brings: cramps, bed, fill, kettle, stopper, cozy, cover, feet, ache, slosh, hug, leak
  own: It sloshes in bed | Good for cramps
mousetrap:
  is: wood small cheap dangerous sneaky home
  brings: cheese, snap, spring, bait, rodent, finger, catch, pest, tom, better, game, christie
  own: Baited with cheese | Build a better one
flyswatter:
  is: plastic handle flat summer cheap home
  brings: swat, bug, smack, mesh, insect, splat, miss, whack, pest, wall, zapper, buzz
  own: The target vanishes when you fetch it | Leaves a smear
flowerpot:
  is: container garden ceramic round decor outdoors home
  brings: plant, terracotta, soil, windowsill, saucer, clay, drainage, geranium, repot, key, seedling, hole
  own: Has a hole in the bottom | The spare key may be under it
garden gnome:
  is: decor hatted bearded small outdoors ceramic home
  brings: lawn, statue, fishing, pointy, red, ornament, tacky, stolen, travel, dwarf, yard, amelie
  own: Some get kidnapped and sent abroad | Fishes without catching
sprinkler:
  is: water garden summer wet outdoors home
  brings: lawn, spray, run through, hose, timer, tick, grass, fire, ceiling, dance, irrigation, soak
  own: Kids run through it | It keeps the lawn green
birdhouse:
  is: wood garden small hangs outdoors home
  brings: nest, hole, perch, feeder, roof, tree, build, wren, box, paint, chicks, project
  own: A first woodwork project | Its front door is a round hole
toolbox:
  is: container shed repair handle metal heavy storage home
  brings: hammer, wrench, screws, tray, red, latch, dad, kit, compartments, handyman, nails, rummage
  own: Dad's treasure chest | Never has the size you need
crowbar:
  is: tool metal curved long shed hard
  brings: pry, lever, burglar, crate, force, open, iron, half-life, jimmy, nails, break in, wedge
  own: A burglar's key | Opens crates
sandpaper:
  is: rough shed repair flat cheap home
  brings: grit, smooth, sand, wood, rub, coarse, fine, dust, cat tongue, block, scratch, finish
  own: Feels like a cat's tongue | Graded by grit
pocketknife:
  is: tool sharp folds camp cuts metal small
  brings: swiss, army, blade, whittle, scout, corkscrew, red, multi-tool, confiscated, flick, handy, grandpa
  own: The Swiss make a famous one | Airport security keeps it
string:
  is: long fastens lightweight cheap material shed
  brings: twine, knot, tie, ball, cat, kite, parcel, theory, cheese, yarn, pull, tangle
  own: How long is a piece of it? | Physicists have a theory of it
wire:
  is: metal long fastens shed material repair
  brings: copper, barbed, cable, electric, cut, live, bend, tap, fence, strip, coil, transfer
  own: Can be barbed | It carries a current
hook:
  is: curved metal wall small pointy storage
  brings: coat, fishing, hang, bait, peg, crochet, punch, catchy, off, line, towel, captain
  own: A pirate has one for a hand | You hang things on it
bell:
  is: rings metal loud warns shiny school
  brings: ding, chime, tower, jingle, cow, bicycle, clapper, toll, desk, liberty, pavlov, taco
  own: It made a dog drool | You can be saved by it
hourglass:
  is: time glass measures retro fragile clear
  brings: sand, timer, flip, grains, figure, egg, minutes, run out, narrow, trickle, loading, waist
  own: Turn it over to start again | Sand trickles through it
snow globe:
  is: glass round decor christmas collect fragile home
  brings: shake, flakes, souvenir, scene, dome, glitter, miniature, swirl, village, winter, kane, mantel
  own: Shake it for weather | A tiny trapped village
bubble wrap:
  is: plastic protects mail clear air addictive explodes home
  brings: pop, packing, fragile, parcel, moving, sheet, cushion, squeeze, stress, roll, shipping, satisfying
  own: Impossible not to pop | Better than what it came around
keychain:
  is: pocket small metal gift cheap home
  brings: keys, fob, souvenir, jingle, charm, clip, lanyard, dangle, opener, tag, loop, nail
  own: Breaks your nail to add to it | The default souvenir
leash:
  is: long strap park handheld leather home
  brings: dog, walk, lead, collar, pull, tug, retractable, clip, tangle, short, harness, pet
  own: Pick it up and the dog goes wild | Some are kept on a short one
cage:
  is: metal container door zoo security holes
  brings: bars, bird, hamster, lock, trapped, rib, lion, nicolas, fight, shark, perch, rattle
  own: It keeps an animal in | It has bars
chisel:
  is: tool repair handle metal shed
  brings: carve, sculptor, mallet, edge, shave, stone, wood
mallet:
  is: tool hit handle shed
  brings: wooden, rubber, tap, tent pegs, croquet, soft blow
anvil:
  is: heavy metal tool hard
  brings: blacksmith, forge, heavy, cartoon, iron, horn, strike
hoe:
  is: tool handle garden long shed
  brings: weeds, till, soil, farm, blade, rows
spade:
  is: tool handle garden long shed
  brings: dig, flat blade, garden, edge, cards
trowel:
  is: tool handle garden shed handheld
  brings: hand, planting, mortar, scoop, spread, small
pickaxe:
  is: tool handle shed
  brings: mine, rock, swing, pointed, ore, break
sickle:
  is: tool handle shed
  brings: curved, harvest, blade, grain, soviet, crescent
pitchfork:
  is: tool garden handle long shed
  brings: hay, prongs, mob, farm, devil
clamp:
  is: tool repair metal handheld handle shed
  brings: hold, tighten, glue, pressure, secure, workpiece
vise:
  is: tool repair metal handheld handle shed
  brings: jaws, bench, grip, hold, crank, steady
bolt:
  is: metal small fastens repair many shed
  brings: nut, thread, fasten, wrench, lightning, hex
hinge:
  is: metal small door opens
  brings: door, swing, pivot, squeak, joint
spirit level:
  is: long tool repair
  brings: bubble, horizontal, straight, shelf, even
soldering iron:
  is: tool repair handheld shed hot electric
  brings: melt, circuit, hot tip, join, wires, electronics
sander:
  is: repair shed tool electric loud
  brings: smooth, dust, wood, finish, vibrate
jackhammer:
  is: tool loud heavy street
  brings: concrete, noise, road, pound, vibrate
pulley:
  is: tool shed round spins
  brings: lift, wheel, hoist, load, simple machine
funnel:
  is: utensil cooking kitchen home
  brings: pour, cone, narrow, spill, liquid
sieve:
  is: utensil holes cooking metal kitchen home
  brings: mesh, sift, flour, strain, holes
cleaver:
  is: cuts sharp handle dangerous kitchen metal
  brings: butcher, chop, bone, heavy, rectangular
bottle opener:
  is: utensil metal handheld tool kitchen home
  brings: cap, beer, lever, pop, keychain
saucepan:
  is: utensil cooking metal hot round handle kitchen
  brings: handle, lid, simmer, boil, sauce
saucer:
  is: flat round home
  brings: cup, tea, drip, small dish, flying
juicer:
  is: appliance kitchen cable electric home
  brings: squeeze, fruit, pulp, fresh, extract
mixer:
  is: appliance kitchen cooking cable electric home
  brings: dough, batter, beaters, whip, baking
heater:
  is: home appliance winter hot
  brings: warm, winter, portable, glow, plug
humidifier:
  is: appliance air hums electric home
  brings: mist, moisture, dry air, tank, vapor
air purifier:
  is: appliance air hums electric home
  brings: filter, dust, allergy, clean air, pollen
dresser:
  is: furniture storage bedroom wood home indoors
  brings: drawers, clothes, mirror, bedroom
cabinet:
  is: furniture storage door wood opens home indoors
  brings: doors, storage, kitchen, shelves, ministers
couch:
  is: furniture sit lounge comfy soft big home
  brings: cushions, lounge, living room, potato
rug:
  is: floor flat home
  brings: persian, floor, woven, pattern, sweep under
duster:
  is: cleaning home handle soft
  brings: feather, dust, shelves, cobwebs
ashtray:
  is: home container small
  brings: cigarette, butts, ash, smoking
barrel:
  is: container wood round big
  brings: wine, oak, oil, staves, roll, aging
padlock:
  is: metal security small home
  brings: shackle, combination, gate, locker, secure
thread:
  is: lightweight long material
  brings: sew, spool, stitch, thin, cotton
net:
  is: holes lightweight
  brings: mesh, catch, fish, holes, goal
incense:
  is: fragrant home
  brings: smoke, temple, stick, scent, burn
box cutter:
  is: tool sharp cuts metal
  brings: blade, retractable, cardboard, slice, package
cable:
  is: long home electric
  brings: plug, connect, tangle, data, port
dagger:
  is: cuts sharp metal dangerous
  brings: stab, short blade, assassin, concealed
saddle:
  is: leather sit
  brings: horse, leather, stirrups, ride, seat
