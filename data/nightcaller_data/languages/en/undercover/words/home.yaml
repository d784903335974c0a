sofa:
  is: furniture sit lounge comfy soft big heavy home indoors
  brings: couch, cushions, tv, sectional, nap, coins, remote, loveseat, slouch, three-seater, pivot, potato
  says: furniture=It's a piece of furniture | sit=You can sit on it | lounge=Mine's in the living room | comfy=A good one is so comfy | soft=You sink right into it | big=Takes up a lot of room | heavy=It takes two to move it | home=Most homes have one | indoors=It belongs indoors
  own: Coins vanish down the back | Where you sleep after a row | Ross yelled pivot over one | Some fold out for guests
bed:
  is: furniture lie bedroom sleep comfy big soft night home indoors
  brings: mattress, sheets, king, queen, make, bunk, headboard, monster, twin, frame, pillow, dream
  says: furniture=It's a piece of furniture | lie=You can lie on it | bedroom=It's in the room I sleep in | sleep=Just seeing it makes me sleepy | comfy=A good one is so comfy | big=Takes up a lot of room | soft=You sink right into it | night=I use it at night | home=Every home has one | indoors=It belongs indoors
  own: You make it every morning | Monsters hide under it | Grumpy people got out the wrong side | Five little monkeys jumped on it
chair:
  is: furniture sit wood four-legs office daily school home indoors
  brings: legs, back, dining, rocking, musical, swivel, pull up, electric, folding, desk, cushion, seat
  says: furniture=It's a piece of furniture | sit=You can sit on it | wood=Often made of wood | four-legs=It usually has four legs | office=Every office has them | daily=I use one every day | school=You'd see it at school | home=Every home has one | indoors=It's usually indoors
  own: You pull it up to the table | Clothes pile up on one | A party game is always one short | Wrestlers hit each other with it
stool:
  is: furniture sit wood bar home indoors
  brings: three legs, backless, step, perch, counter, high, milking, foot, piano, wobble, swivel, sample
  says: furniture=It's a piece of furniture | sit=You can sit on it | wood=Often made of wood | bar=You'd see it in a pub | home=Lots of homes have one | indoors=It's usually indoors
  own: No back to lean on | Often has three legs | Handy for reaching the top shelf | Doctors mean something else by it
armchair:
  is: furniture sit lounge comfy soft relaxing home indoors
  brings: recliner, grandpa, fireplace, reading, cushion, leather, wingback, expert, upholstered, footrest, doze, arms
  says: furniture=It's a piece of furniture | sit=You can sit on it | lounge=Mine's in the living room | comfy=A good one is so comfy | soft=You sink right into it | relaxing=A good place to unwind | home=Lots of homes have one | indoors=It belongs indoors
  own: Grandpa's spot | Seats one in comfort | Know-it-all critics are named after it | Best by the fire with a book
table:
  is: furniture flat wood four-legs kitchen daily home indoors
  brings: dining, set, coffee, top, legs, cloth, dinner, chairs, pool, periodic, round, elbows
  says: furniture=It's a piece of furniture | flat=It's flat on top | wood=Often made of wood | four-legs=It usually has four legs | kitchen=There's one in my kitchen | daily=I use one every day | home=Every home has one | indoors=It's usually indoors
  own: Keep your elbows off it | You set it before dinner | King Arthur had a round one | You call ahead to book one
desk:
  is: furniture flat wood office school home indoors
  brings: drawer, work, study, standing, lamp, homework, clutter, help, front, chair, papers, cubicle
  says: furniture=It's a piece of furniture | flat=It's flat on top | wood=Often made of wood | office=Every office has them | school=You'd see it at school | home=I have one at home | indoors=It belongs indoors
  own: Some people have a standing one | Where homework gets done | Hotels have a front one | A sad place to eat lunch
wardrobe:
  is: furniture storage bedroom door tall wood big opens home indoors
  brings: closet, clothes, hangers, narnia, malfunction, armoire, coats, rail, mirror, lion, outfits, moth
  says: furniture=It's a piece of furniture | storage=I keep my stuff in it | bedroom=Mine's in the bedroom | door=It has doors | tall=It's taller than me | wood=Often made of wood | big=Takes up a lot of room | opens=It opens and closes | home=Lots of homes have one | indoors=It belongs indoors
  own: One leads to a snowy land | Full, yet nothing to wear | Celebrities blame its malfunctions | Moths love it in there
drawer:
  is: furniture storage opens slides handle wood boxy container home indoors
  brings: junk, sock, pull, chest, cutlery, stuck, dresser, top, knob, desk, underwear, batteries
  says: furniture=It's part of the furniture | storage=I keep my stuff in it | opens=It opens and closes | slides=It slides back and forth | handle=It usually has a handle | wood=Often made of wood | boxy=It's usually rectangular | container=You put things in it | home=Every home has one | indoors=It belongs indoors
  own: Everyone has a junk one | Jams when too full | Socks get their own | Several together make a chest
shelf:
  is: furniture storage wall flat wood home indoors
  brings: bracket, book, dust, display, ledge, stack, put up, level, life, elf, top, floating
  says: furniture=It counts as furniture | storage=I keep my stuff on it | wall=It's often on a wall | flat=It's flat on top | wood=Often made of wood | home=Most homes have one | indoors=It's usually indoors
  own: Best put up level | An elf sits on one | Short people hate the top one | Supermarket staff restock it
cupboard:
  is: furniture storage door kitchen wood opens boxy home indoors
  brings: cabinet, dishes, harry potter, mugs, hinges, pantry, tins, hubbard, shelves, knob, bare, stairs
  says: furniture=It counts as furniture | storage=I keep my stuff in it | door=It has a door | kitchen=There's one in my kitchen | wood=Often made of wood | opens=It opens and closes | boxy=It's usually rectangular | home=Most homes have one | indoors=It belongs indoors
  own: A boy wizard slept in one | Where the mugs live | Old Mother Hubbard's was bare | Leave it open and bang your head
crib:
  is: furniture baby sleep bedroom lie wood home indoors
  brings: cot, bars, mobile, nursery, cradle, rock, lullaby, mattress, rails, newborn, mtv, climb
  says: furniture=It's a piece of furniture | baby=New parents need one | sleep=It's for sleeping | bedroom=It goes in a bedroom | lie=It's made for lying in | wood=Often made of wood | home=Some homes have one | indoors=It belongs indoors
  own: A bed with bars | Outgrown in a couple of years | A mobile hangs over it | Also slang for your place
hammock:
  is: furniture lie hangs swings relaxing garden summer fabric
  brings: trees, rope, nap, lazy, sway, net, tip, palm, sling, sailor, tied, fall out
  says: furniture=It's furniture, sort of | lie=You can lie in it | hangs=You hang it up | swings=It sways back and forth | relaxing=A good place to unwind | garden=Great to have in the backyard | summer=Best in warm weather | fabric=Often made of cloth
  own: Hard to get out of gracefully | Needs two trees | Sailors used to sleep in it | One wrong move and it flips you
bench:
  is: furniture sit park wood outdoors street
  brings: plaque, slats, pigeons, rest, picnic, warm, forrest, bus stop, work, press, substitute, judge
  says: furniture=It counts as furniture | sit=You can sit on it | park=You'd see it in a park | wood=Often made of wood | outdoors=It's usually outside | street=You pass it on the street
  own: Substitutes sit on it | Often has a small plaque | Forrest Gump told his story on one | Gym bros ask how much you can
pillow:
  is: soft sleep bedroom comfy fabric boxy fluffy home
  brings: head, case, fight, feather, cool side, talk, memory foam, fluff, tooth fairy, neck, down, plump
  says: soft=It's soft and squishy | sleep=It helps me sleep | bedroom=Mine's in the bedroom | comfy=A good one is so comfy | fabric=It's covered in cloth | boxy=It's usually rectangular | fluffy=Best when it's fluffy | home=Every home has one
  own: Flip it for the cool side | Used in sleepover fights | The tooth fairy checks under it | Good for screaming into
blanket:
  is: soft warming sleep covers comfy fabric folds bedroom home
  brings: snuggle, fleece, throw, picnic, fort, wet, weighted, quilt, wrap, security, electric, tuck
  says: soft=It feels nice and soft | warming=It keeps you warm | sleep=It helps me sleep | covers=It goes over you | comfy=It's so cozy | fabric=It's made of fabric | folds=You can fold it up | bedroom=Mine's in the bedroom | home=Every home has one
  own: Good for building forts | Some are weighted | A killjoy is a wet one | Linus won't let go of his
cushion:
  is: soft lounge decor comfy fabric boxy sit home
  brings: sofa, plump, scatter, cover, stuffing, pad, seat, tassel, zip, throw, whoopee, pin
  says: soft=It's soft and squishy | lounge=Mine's in the living room | decor=It brightens up a room | comfy=It makes things comfier | fabric=It's covered in cloth | boxy=It's usually square | sit=You can sit on it | home=Most homes have one
  own: Some sofas have far too many | There's a rude joke kind | The remote is usually under it | Pins get their own little one
mattress:
  is: lie bedroom sleep big heavy comfy boxy home
  brings: springs, memory foam, firm, flip, king, air, topper, bedbugs, money, pea, sale, bounce
  says: lie=You can lie on it | bedroom=Mine's in the bedroom | sleep=It helps me sleep | big=Takes up a lot of room | heavy=It takes two to move it | comfy=A good one is so comfy | boxy=It's usually rectangular | home=Every home has one
  own: Some hide cash under it | Firm or soft? | Its stores always have a sale | Some kinds remember your shape
sheet:
  is: fabric bedroom flat covers folds sleep white home
  brings: fitted, thread count, linen, ghost, cotton, change, tuck, paper, bed, iron, silk, spread
  says: fabric=It's made of fabric | bedroom=Mine's in the bedroom | flat=It's thin and flat | covers=It goes over something | folds=You can fold it up | sleep=I use it at bedtime | white=It's often white | home=Every home has one
  own: The fitted kind won't fold | A lazy ghost costume | People brag about its thread count | Prisoners knot them to escape
towel:
  is: fabric bathroom soft folds hangs beach boxy home
  brings: dry, wet, bath, rack, wrap, throw in, absorb, hand, hotel, terry, damp, shower
  says: fabric=It's made of fabric | bathroom=Mine's in the bathroom | soft=It feels nice and soft | folds=You can fold it up | hangs=You hang it up | beach=I take it to the beach | boxy=It's usually rectangular | home=Every home has one
  own: Gets wetter as it dries | Boxers throw it in | Hotels twist it into a swan | Used to reserve a sun lounger
curtain:
  is: fabric hangs covers opens decor lounge stage home
  brings: window, drapes, rod, draw, shower, blackout, call, blinds, peek, rail, iron, pull
  says: fabric=It's made of fabric | hangs=You hang it up | covers=It goes over something | opens=It opens and closes | decor=It brightens up a room | lounge=Mine's in the living room | stage=You'd see it at the theater | home=Most homes have one
  own: Drawn every evening | Nosy neighbors twitch it | An iron one divided Europe | Feet stick out when kids hide there
carpet:
  is: floor soft covers lounge flat wool home
  brings: rug, vacuum, stain, pile, shag, wall-to-wall, sweep, burn, persian, roll, red, magic
  says: floor=Look down to see it | soft=It feels nice and soft | covers=It goes over something | lounge=Mine's in the living room | flat=It lies flat | wool=Good ones are made of wool | home=Lots of homes have it
  own: Stars walk a red one | Don't spill wine on it | Aladdin flew on one | Often goes wall to wall
doormat:
  is: floor flat rough boxy dirty cheap home
  brings: welcome, wipe, feet, key, porch, shoes, entrance, coir, mud, pushover, front, step
  says: floor=Look down to see it | flat=It lies flat | rough=It feels rough | boxy=It's usually rectangular | dirty=It gets pretty filthy | cheap=Doesn't cost much | home=Most homes have one
  own: It says welcome | The spare key is under it | Also a name for a pushover | Wipe your feet on it
lamp:
  is: light electric lounge bedroom decor night cable home
  brings: shade, bulb, switch, bedside, desk, genie, reading, floor, lava, pixar, moth, dim
  says: light=It gives off light | electric=It needs electricity | lounge=Mine's in the living room | bedroom=There's one in my bedroom | decor=It can make a room look nicer | night=I use it at night | home=Most homes have one
  own: It wears a shade | Rub an old one for wishes | Pixar's one hops | Moths are obsessed with it
candle:
  is: light fire melts fragrant romantic gift decor home
  brings: wax, wick, blow, birthday, flame, scented, power cut, drip, holder, dinner, yankee, flicker
  says: light=It gives off light | fire=It has a flame | melts=It slowly melts | fragrant=It can smell lovely | romantic=Perfect for date night | gift=Makes an easy present | decor=It can make a room look nicer | home=Lots of homes have one
  own: Handy in a power cut | It gets shorter as it works | Blow it out and wish | Busy people burn it at both ends
light bulb:
  is: electric glass fragile overhead round small home cheap
  brings: edison, idea, watt, led, screw, filament, change, socket, joke, burn out, bright, switch
  says: electric=It needs electricity | glass=Often made of glass | fragile=It breaks easily | overhead=It's usually above you | round=It's more or less round | small=Fits in my hand | home=Every home has one | cheap=Doesn't cost much
  own: Appears when you have an idea | How many does it take to change one? | Edison gets the credit | Sold by the watt
flashlight:
  is: light battery handheld camp tube night emergency home
  brings: torch, beam, dark, power cut, shine, click, ghost story, search, led, phone, spotlight, attic
  says: light=It helps in the dark | battery=It runs on batteries | handheld=You hold it in one hand | camp=I'd bring it camping | tube=Shaped like a tube | night=I use it at night | emergency=Good to have in an emergency | home=Most homes have one
  own: Held under the chin for ghost stories | First thing you grab in a blackout | My phone has replaced it | Brits call it a torch
chandelier:
  is: light hangs overhead luxury glass decor shiny fragile
  brings: crystal, ceiling, ballroom, swing, sia, phantom, mansion, candles, sparkle, grand, crash, lobby
  says: light=It gives off light | hangs=You hang it up | overhead=Look up to see it | luxury=It feels really fancy | glass=Often made of glass | decor=It makes a room look nicer | shiny=It really sparkles | fragile=It breaks easily
  own: Heroes swing from it | A nightmare to dust | The Phantom brought one down | Sia had a hit about one
mirror:
  is: glass looking wall shiny flat bathroom fragile home
  brings: reflection, selfie, vanity, rearview, fairest, image, fog, break, face, magic, reverse, seven years
  says: glass=It's made of glass | looking=You use it to see something | wall=It's often on a wall | shiny=It catches the light | flat=It's smooth and flat | bathroom=Mine's in the bathroom | fragile=It breaks easily | home=Every home has one
  own: Breaking it is bad luck | It copies all you do | An evil queen consults hers | No use to a vampire
window:
  is: glass clear opens wall fixture boxy looking home
  brings: pane, sill, view, curtains, frame, seat, shopping, microsoft, draft, blinds, clean, breeze
  says: glass=It's mostly glass | clear=You can see through it | opens=It opens and closes | wall=You find it in a wall | fixture=It's part of a building | boxy=It's usually rectangular | looking=It gives you a view | home=Every home has one
  own: The best seat on a plane | Cats sit by it for hours | A kind of shopping that's free | Stray baseballs always find it
door:
  is: opens handle wood fixture boxy home
  brings: knock, knob, hinge, slam, lock, front, key, bell, frame, push, pull, revolving
  says: opens=It opens and closes | handle=It usually has a handle | wood=Often made of wood | fixture=It's part of a building | boxy=It's usually rectangular | home=Every home has one
  own: Teenagers slam it | Push or pull? | Opportunity knocks on it | Some hotels have a revolving one
gate:
  is: opens outdoors metal garden security farm handle
  brings: latch, fence, creak, entrance, garden, pearly, hinge, driveway, bill, boarding, golden, iron
  says: opens=It opens and closes | outdoors=It's usually outside | metal=Often made of metal | garden=Lots of yards have one | security=It keeps people out | farm=You'd see it on a farm | handle=It often has a handle
  own: Close it behind you in fields | It swings open in a fence | Airports number theirs | Heaven's is pearly
fence:
  is: garden wood long outdoors security farm home
  brings: picket, neighbor, post, wire, boundary, paint, sit, barbed, climb, panel, electric, chain-link
  says: garden=Lots of yards have one | wood=Often made of wood | long=It can go a long way | outdoors=It's always outside | security=It keeps people out | farm=You'd see it on a farm | home=Lots of houses have one
  own: Undecided people sit on it | Good ones make good neighbors | Tom Sawyer got others to paint it | The dream one is white picket
wall:
  is: fixture flat hard tall stone home
  brings: brick, paint, climb, plaster, street, pink floyd, ears, fourth, humpty, great, berlin, paper
  says: fixture=It's part of a building | flat=It's usually flat | hard=It's completely solid | tall=It's usually taller than me | stone=It can be made of stone | home=Every home has one
  own: Said to have ears | An egg fell off one | China has a great one | Berlin knocked theirs down
roof:
  is: fixture overhead covers protects outdoors home
  brings: tiles, shingles, leak, gutter, top, chimney, slope, fiddler, raise, thatch, solar, attic
  says: fixture=It's part of a building | overhead=Look up to see it | covers=It goes over everything | protects=It keeps you protected | outdoors=It's out in all weathers | home=Every house has one
  own: You notice it when it leaks | Reindeer land there | A musical put a fiddler on it | Prices go through it
ceiling:
  is: fixture overhead flat white indoors home
  brings: fan, sistine, paint, crack, high, plaster, light, popcorn, leak, limit, glass, stare
  says: fixture=It's part of a building | overhead=Look up to see it | flat=It's usually flat | white=It's usually white | indoors=You only see it indoors | home=Every home has one
  own: You stare at it when you can't sleep | A glass one holds people back | Michelangelo painted a famous one | Lost balloons end up there
stairs:
  is: fixture climbs tiring wood home daily
  brings: steps, banister, flight, spiral, landing, up, down, creak, trip, handrail, heaven, upstairs
  says: fixture=They're part of a building | climbs=You have to climb them | tiring=They leave me out of breath | wood=Often made of wood | home=Lots of houses have them | daily=I use them every day
  own: They come in flights | Two at a time if you're keen | A Slinky's favorite place | There's always one that creaks
elevator:
  is: rises door buttons electric fixture passengers waiting
  brings: lift, floor, shaft, stuck, ding, cable, lobby, pitch, awkward, up, down, music
  says: rises=It takes you up | door=It has doors | buttons=It has buttons | electric=It needs electricity | fixture=It's part of a building | passengers=People get on and off | waiting=You often have to wait for it
  own: Nobody talks in it | Has its own kind of music | A quick pitch is named after it | Getting stuck in one is my nightmare
escalator:
  is: rises electric metal fixture slow ride
  brings: moving, steps, mall, handrail, stand right, subway, up, down, shoelace, belt, walk, broken
  says: rises=It takes you up | electric=It needs electricity | metal=It's mostly metal | fixture=It's part of a building | slow=It's never in a hurry | ride=You get on and it moves
  own: Stand on one side, walk on the other | Still usable when broken | Kids run up the down one | Mind your shoelaces at the end
chimney:
  is: fixture fire overhead tall christmas home dirty
  brings: smoke, santa, sweep, soot, brick, roof, flue, stack, fireplace, poppins, stork, draft
  says: fixture=It's part of a building | fire=It goes with a fire | overhead=Look up to see it | tall=It stands pretty tall | christmas=It matters at Christmas | home=Older houses have one | dirty=It gets pretty filthy
  own: Santa's way in | It needs sweeping | Watched closely when picking a pope | Heavy smokers get compared to it
fireplace:
  is: fire warming lounge winter fixture relaxing home
  brings: logs, mantel, hearth, stockings, crackle, poker, chimney, cozy, ash, grate, wood, rug
  says: fire=You see flames in it | warming=It keeps you warm | lounge=It's usually in the living room | winter=Best in cold weather | fixture=It's built into the house | relaxing=It helps me unwind | home=Older houses have one
  own: Stockings hang above it | It crackles | People play videos of one on TV | Comes with a poker
doorbell:
  is: rings press warns small fixture home
  brings: ding dong, visitor, ring, delivery, dog, porch, camera, prank, chime, front, answer, guest
  says: rings=It goes ding | press=You just press it | warns=It gets your attention | small=It's pretty small | fixture=It stays when you move out | home=Most homes have one
  own: It sets the dog off | Kids press it and run | New ones have a camera | Very busy on Halloween
key:
  is: metal small pocket lost security daily home
  brings: lock, door, chain, spare, turn, car, ring, unlock, copy, skeleton, jingle, master
  says: metal=It's made of metal | small=Fits in my palm | pocket=I keep it in my pocket | lost=I'm always losing mine | security=It keeps your stuff safe | daily=I use one every day | home=Everyone in the house has one
  own: The spare is under the mat | Turn it to get in | Mayors hand out a giant one | Hotels swapped it for a card
lock:
  is: metal security opens fastens protects home
  brings: key, pick, padlock, combination, bolt, door, smith, bike, chain, click, safe, code
  says: metal=It's made of metal | security=It keeps people out | opens=It opens and closes | fastens=It holds things shut | home=Every home has one
  own: Burglars pick it | Lovers leave one on bridges | Some need a combination | People change it after a breakup
mailbox:
  is: mail container outdoors opens street metal boxy home
  brings: letters, flag, postman, bills, slot, junk, post, driveway, check, parcel, red, inbox
  says: mail=Deliveries end up there | container=You put things in it | outdoors=It's usually outside | opens=It opens and closes | street=You pass it on the street | metal=Often made of metal | boxy=It's usually rectangular | home=Most houses have one
  own: Mostly bills in there | Some have a little flag | Britain's are bright red | Overflows when you're on vacation
clock:
  is: time wall round numbers measures daily battery home
  brings: tick, hands, face, hour, cuckoo, tock, grandfather, tower, wise, minute, chime, twelve
  says: time=It's all about the time | wall=It's often on a wall | round=It's often round | numbers=It has numbers on it | measures=It gives you a number | daily=I check it every day | battery=It can run on batteries | home=Most homes have one
  own: It has a face and hands | Changed twice a year | A broken one is right twice a day | A mouse ran up it
alarm clock:
  is: time rings morning bedroom annoying loud warns home
  brings: snooze, wake, bedside, set, beep, oversleep, early, radio, six, smash, monday, buzz
  says: time=It's all about the time | rings=It rings or beeps | morning=My day starts with it | bedroom=Mine's in the bedroom | annoying=It gets on my nerves | loud=It makes a real racket | warns=It gets your attention | home=Lots of homes have one
  own: Five more minutes | You set it, then hate it | Gets the weekend off | A rooster used to do its job
vase:
  is: decor fragile container ceramic lounge gift home
  brings: flowers, ming, bouquet, break, antique, stems, centerpiece, porcelain, knock over, tall, urn, arrange
  says: decor=It makes a room look nicer | fragile=It breaks easily | container=You put things in it | ceramic=Often made of china | lounge=Mine's in the living room | gift=Makes a nice present | home=Most homes have one
  own: Cats knock it over | A home for a bouquet | A Ming one is worth a fortune | Brits and Americans say it differently
picture frame:
  is: decor wall boxy wood gift glass home flat
  brings: photo, hang, border, family, crooked, portrait, mantel, nail, gilt, display, memory, edge
  says: decor=It makes a room look nicer | wall=It's often on a wall | boxy=It's usually rectangular | wood=Often made of wood | gift=Makes an easy present | glass=It usually has some glass | home=Most homes have one | flat=It's pretty flat
  own: Comes with a stranger's family in it | Always a bit crooked | Diplomas end up in one | Museums like big gilded ones
trash can:
  is: container smelly dirty opens kitchen street plastic home
  brings: garbage, bin, rubbish, lid, bag, waste, raccoon, oscar, empty, pedal, recycle, litter
  says: container=You put things in it | smelly=It can really stink | dirty=It gets pretty filthy | opens=It opens and closes | kitchen=There's one in my kitchen | street=You pass it on the street | plastic=Often made of plastic | home=Every home has one
  own: Someone has to take it out | A grouch lives in one | A raccoon's favorite restaurant | Some have a foot pedal
bucket:
  is: container handle water plastic cleaning home
  brings: pail, mop, spade, leak, sand, well, hat, kfc, fill, list, kick, ice
  says: container=You put things in it | handle=It has a handle | water=I fill it with water | plastic=Often made of plastic | cleaning=It comes out on cleaning day | home=Most homes have one
  own: It names a list of life goals | Goes under a leak | You don't want to kick it | Essential for sandcastles
basket:
  is: container handle carry storage lightweight home
  brings: wicker, picnic, laundry, easter, woven, eggs, fruit, shopping, gift, bread, hamper, weave
  says: container=You put things in it | handle=It usually has a handle | carry=You carry it around | storage=It keeps things tidy | lightweight=Weighs very little when empty | home=Most homes have one
  own: Don't put all your eggs in one | Usually woven | Red Riding Hood took one | Hangs under a hot air balloon
box:
  is: container boxy storage opens mail home cheap
  brings: cardboard, moving, amazon, lid, pack, tape, outside, pandora, carton, parcel, flatten, cat
  says: container=You put things in it | boxy=It has corners | storage=I keep my stuff in it | opens=It opens and closes | mail=Deliveries come in it | home=Every home has one | cheap=Costs next to nothing
  own: Cats prefer it to the gift | Think outside it | Pandora should have left hers alone | You need dozens on moving day
hanger:
  is: hangs laundry storage bedroom plastic cheap home
  brings: closet, coat, wire, hook, rail, shirt, shoulders, triangle, tangle, wardrobe, dry cleaner, clothes
  says: hangs=It dangles all day | laundry=It comes out on laundry day | storage=It keeps things tidy | bedroom=Mine's in the bedroom | plastic=Often made of plastic | cheap=Costs next to nothing | home=Every home has one
  own: They tangle together | Has shoulders but no head | Dry cleaners give you a wire one | Sounds like where planes are kept
clothespin:
  is: laundry fastens small wood cheap many home
  brings: peg, line, clip, spring, pinch, dry, nose, washing, wind, craft, squeeze, sheets
  says: laundry=It comes out on laundry day | fastens=It holds things in place | small=Fits in my palm | wood=Often made of wood | cheap=Costs next to nothing | many=You never buy just one | home=Lots of homes have some
  own: Cartoon characters put it on their nose | Lives on the line | Good for closing chip bags | Has a little spring in the middle
matches:
  is: fire small wood cheap light packet disposable home
  brings: strike, box, stick, light, candle, sulfur, spark, book, burn, flame, girl, safety
  says: fire=They give you a flame | small=They fit in my palm | wood=Usually made of wood | cheap=They cost next to nothing | light=They give off a little light | packet=Sold by the pack | disposable=Use them and throw them away | home=Most homes have some
  own: You strike them | Each works only once | Dating apps give you these too | Useless once they're damp
lighter:
  is: fire small pocket handheld plastic light lost home
  brings: zippo, flick, cigarette, flame, bic, gas, spark, concert, thumb, borrow, fluid, candle
  says: fire=It gives you a flame | small=Fits in my palm | pocket=It fits in a pocket | handheld=You hold it in one hand | plastic=Often made of plastic | light=It gives a little glow | lost=It's always going missing | home=Lots of homes have one
  own: Borrowed and never returned | Once waved at concerts | You flick it with your thumb | Some open beers with it
fire extinguisher:
  is: emergency red wall protects metal tube heavy home
  brings: foam, pin, spray, blaze, hose, nozzle, safety, squeeze, co2, put out, inspect, cylinder
  says: emergency=Good to have in an emergency | red=It's usually red | wall=It's often on a wall | protects=It keeps you safe | metal=It's made of metal | tube=It's basically a cylinder | heavy=Heavier than it looks | home=Every home should have one
  own: Pull the pin and aim low | You hope never to use it | Covers everything in foam | WALL-E flew through space with one
smoke alarm:
  is: warns rings overhead battery emergency loud annoying home
  brings: detector, chirp, toast, fire, ceiling, test, beep, burnt, towel, low battery, shriek, safety
  says: warns=It gets your attention | rings=It beeps at you | overhead=Look up to see it | battery=It runs on batteries | emergency=Good to have in an emergency | loud=It makes a real racket | annoying=It gets on my nerves | home=Every home should have one
  own: Chirps at three in the morning | Reviews your cooking | You wave a towel at it | You're meant to test it monthly
fridge:
  is: appliance kitchen cold door storage big hums electric home
  brings: refrigerator, magnet, leftovers, milk, freezer, light, chill, shelves, snack, cool, food, raid
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | cold=It's cold inside | door=It has a door | storage=I keep lots of stuff in it | big=Takes up a lot of room | hums=It hums away | electric=It needs electricity | home=Every home has one
  own: You keep checking it for something new | Covered in magnets | Prank callers ask if it's running | Coworkers steal lunches from it
oven:
  is: appliance kitchen hot cooking door boxy metal baking electric home
  brings: preheat, bake, roast, degrees, mitt, tray, timer, rack, turkey, bun, gas, pizza
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | hot=It gets really hot | cooking=It helps get dinner made | door=It has a door | boxy=It's basically a box | metal=It's mostly metal | baking=Bakers rely on it | electric=Mine runs on electricity | home=Most homes have one
  own: Preheat it first | Wear mitts | Expecting mothers have a bun in it | Gretel pushed the witch in
microwave:
  is: appliance kitchen cooking rings door buttons boxy electric home daily
  brings: reheat, leftovers, popcorn, minute, beep, defrost, turntable, zap, foil, nuke, plate, radiation
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | cooking=It helps get dinner made | rings=It beeps at you | door=It has a door | buttons=It has buttons | boxy=It's basically a box | electric=It needs electricity | home=Most homes have one | daily=I use it most days
  own: Never put metal in it | Hot bowl, cold middle | I stop it with one second left | Don't use the office one for fish
freezer:
  is: appliance kitchen icy storage cold hums boxy opens electric home
  brings: frozen, ice cream, peas, defrost, chest, ice cubes, meat, frost, burn, leftovers, thaw, drawer
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | icy=There's ice in it | storage=I keep lots of stuff in it | cold=It's cold inside | hums=It hums away | boxy=It's basically a box | opens=It opens and closes | electric=It needs electricity | home=Most homes have one
  own: Leftovers are forgotten there | Needs defrosting | There's always a bag of peas in it | Restaurants have a walk-in one
stove:
  is: appliance hot cooking metal daily home essential
  brings: burner, gas, hob, flame, pan, knob, induction, range, simmer, top, boil, left on
  says: appliance=It's a household appliance | hot=It gets really hot | cooking=It helps get dinner made | metal=It's mostly metal | daily=I use it most days | home=Most homes have one | essential=I'd struggle without it
  own: Did I leave it on? | Usually has four rings | Chefs prefer the gas kind | Everyone has a favorite burner
toaster:
  is: appliance kitchen breakfast hot cable metal cooking morning electric home
  brings: bread, pop, slots, crumbs, burnt, lever, bagel, slice, brown, dial, fork, tart
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | breakfast=I use it for breakfast | hot=It gets really hot | electric=It needs electricity | metal=It's mostly metal | cooking=It helps make a quick bite | morning=My day starts with it | home=Most homes have one
  own: It pops up and startles you | Full of crumbs | Never stick a fork in it | A brave little one got a movie
kettle:
  is: appliance kitchen water hot handle cable morning electric home
  brings: boil, tea, whistle, spout, steam, pot, limescale, pour, black, switch, cuppa, bell
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | water=I fill it with water | hot=It gets really hot | handle=It has a handle | electric=Mine runs on electricity | morning=My day starts with it | home=Lots of homes have one
  own: The pot called it black | Old ones whistle | Brits put it on in any crisis | It collects limescale
blender:
  is: appliance kitchen loud spins cooking cable buttons electric home
  brings: smoothie, blades, puree, lid, pulse, shake, mix, jug, ice, soup, whizz, crush
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | loud=It makes a real racket | spins=Part of it spins | cooking=It helps with lots of recipes | electric=It needs electricity | buttons=It has buttons | home=Lots of homes have one
  own: Don't forget the lid | Turns anything to mush | No smoothies without it | It has a pulse setting
air fryer:
  is: appliance kitchen cooking hot modern cable hums air electric home
  brings: crispy, basket, oil-free, fries, trendy, counter, ninja, wings, healthy, shake, quick, nuggets
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | cooking=It helps get dinner made | hot=It gets really hot | modern=It's a fairly new thing | electric=It needs electricity | hums=It hums away | home=Lots of homes have one
  own: Owners won't stop talking about it | Crispy without the oil | Shake the basket halfway through | Really just a tiny oven
dishwasher:
  is: appliance kitchen cleaning water door hums buttons boxy electric home
  brings: plates, load, unload, rack, tablet, rinse, cycle, cutlery, stack, detergent, dishes, empty
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | cleaning=It gets things clean | water=It uses water | door=It has a door | hums=It hums away | buttons=It has buttons | boxy=It's basically a box | electric=It needs electricity | home=Lots of homes have one
  own: Couples argue over loading it | Nobody wants to empty it | Also an entry-level restaurant job | Keep cast iron out of it
washing machine:
  is: laundry cleaning water spins door heavy loud electric home
  brings: detergent, cycle, load, socks, drum, rinse, spin, delicate, shake, whites, launderette, clothes
  says: laundry=It's busy on laundry day | cleaning=It gets things clean | water=It uses water | spins=Part of it spins | door=It has a door | heavy=It takes two to move it | loud=It makes a real racket | electric=It needs electricity | home=Most homes have one
  own: It eats socks | Shakes at the end of its cycle | One red thing in it turns everything pink | Its last minute takes ten
vacuum cleaner:
  is: appliance loud floor cable air handle electric home
  brings: suck, dust, hoover, dyson, carpet, bag, hose, roomba, crumbs, nozzle, dog, suction
  says: appliance=It's a household appliance | loud=It makes a real racket | floor=It works down at floor level | electric=It needs electricity | air=It moves a lot of air | handle=It has a handle | home=Most homes have one
  own: The dog's worst enemy | It sucks, and that's good | There's a robot kind now | Once sold door to door
iron:
  is: appliance laundry hot handle cable metal electric home
  brings: wrinkles, steam, board, press, crease, shirt, burn, man, starch, golf, smooth, collar
  says: appliance=It's a household appliance | laundry=It comes out on laundry day | hot=It gets really hot | handle=It has a handle | electric=It needs electricity | metal=It's partly metal | home=Most homes have one
  own: It has its own board | Flattens out creases | Was once a Monopoly piece | It hisses out steam
fan:
  is: appliance cooling spins air summer hums cable electric home
  brings: blades, breeze, ceiling, blow, oscillate, desk, wind, robot voice, speed, club, hand, draft
  says: appliance=It's a household appliance | cooling=It cools you down | spins=Part of it spins | air=It moves a lot of air | summer=I need it in summer | hums=It hums away | electric=It needs electricity | home=Lots of homes have one
  own: Talk into it for a robot voice | Its blades make a breeze | Celebrities have millions of them | Slowly turns its head side to side
air conditioner:
  is: appliance cooling summer air hums wall cold pricey electric home
  brings: ac, thermostat, unit, vent, remote, filter, chill, heatwave, bill, window, drip, freezing
  says: appliance=It's a household appliance | cooling=It cools you down | summer=I need it in summer | hums=It hums away | wall=It's often on a wall | cold=It can make you shiver | pricey=It isn't cheap to run | electric=It needs electricity | home=Lots of homes have one
  own: Offices set it too cold | Bliss in a heatwave | It drips on people walking below | Americans miss it in Europe
radiator:
  is: warming hot winter wall metal fixture home
  brings: heating, pipes, bleed, boiler, clank, valve, thermostat, socks, dry, cat, car, central
  says: warming=It keeps you warm | hot=It gets really hot | winter=I need it in winter | wall=It's often on a wall | metal=It's made of metal | fixture=It stays when you move out | home=Lots of homes have one
  own: Socks dry on it | It needs bleeding sometimes | Old ones clank at night | Cars have one too
hair dryer:
  is: appliance hot air loud handheld cable grooming electric home
  brings: blow, wet, salon, nozzle, hotel, diffuser, style, shower, frizz, brush, blast, setting
  says: appliance=It's a household appliance | hot=It gets pretty hot | air=It moves a lot of air | loud=It makes a real racket | handheld=You hold it in one hand | electric=It needs electricity | grooming=It's part of getting ready | home=Most homes have one
  own: Hotels bolt a weak one to the wall | Shaped a bit like a pistol | Salons run it all day | Curly people add a diffuser
sewing machine:
  is: repair creative hums fashion electric hobby
  brings: needle, thread, stitch, pedal, singer, bobbin, fabric, hem, tailor, seam, dress, quilt
  says: repair=Good for mending things | creative=You can get creative with it | hums=It whirs away | fashion=Fashion students need one | electric=Most need electricity | hobby=Some use it for a hobby
  own: Worked with a foot pedal | It has a bobbin | Threading it is the hard part | Grandma had an old Singer
fork:
  is: utensil metal table pointy handheld daily shiny kitchen home
  brings: prongs, tines, knife, spaghetti, tuning, pitch, left, twirl, silverware, spear, stab, road
  says: utensil=It's a kitchen utensil | metal=Usually made of metal | table=You see it at mealtimes | pointy=It's pointy at one end | handheld=You hold it in one hand | daily=I use one every day | shiny=It's usually shiny | kitchen=Mine's in the kitchen | home=Every home has one
  own: You spear food with it | Usually four prongs | Roads can have one too | Ariel combed her hair with it
spoon:
  is: utensil metal table curved handheld daily shiny kitchen home
  brings: soup, stir, scoop, tea, cereal, wooden, silver, cuddle, sugar, bend, reflection, ice cream
  says: utensil=It's a kitchen utensil | metal=Usually made of metal | table=You see it at mealtimes | curved=It has a curve to it | handheld=You hold it in one hand | daily=I use one every day | shiny=It's usually shiny | kitchen=Mine's in the kitchen | home=Every home has one
  own: You're upside down in it | You stir tea with it | Rich kids are born with a silver one | Also a way to cuddle
knife:
  is: utensil cuts sharp metal handle dangerous cooking table kitchen home
  brings: blade, chop, butter, slice, chef, sharpen, stab, bread, pocket, steak, carve, block
  says: utensil=It's a kitchen utensil | cuts=It cuts things | sharp=Careful, it's sharp | metal=It's made of metal | handle=It has a handle | dangerous=Keep it away from kids | cooking=It helps get dinner made | table=You see it at mealtimes | kitchen=Mine's in the kitchen | home=Every home has one
  own: A blunt one is more dangerous | Kept in a wooden block | Don't bring one to a gunfight | Chefs take their own to work
chopsticks:
  is: utensil asia pair wood long table skill handheld kitchen
  brings: sushi, noodles, rice, bamboo, pinch, chinese, snap, takeout, piano, sticks, grip, fumble
  says: utensil=They're utensils | asia=Used all over Asia | pair=They come in twos | wood=Often made of wood | long=They're long and thin | table=You see them at mealtimes | skill=They take some practice | handheld=You hold them in your hand | kitchen=Mine are in the kitchen
  own: Beginners ask for a fork | You hold both in one hand | Also a beginner's piano tune | Never stand them upright in rice
plate:
  is: utensil flat round ceramic table fragile daily kitchen home
  brings: dish, dinner, paper, stack, china, serve, clean, tectonic, full, smash, license, spin
  says: utensil=Handy when there's food about | flat=It's pretty flat | round=It's usually round | ceramic=Often made of china | table=You see it at mealtimes | fragile=Drop it and it breaks | daily=I use one every day | kitchen=Mine's in the kitchen | home=Every home has one
  own: Greeks smash them | Busy people have a lot on theirs | Circus acts spin them on poles | Cars have one with a number
bowl:
  is: utensil round ceramic container table kitchen home daily
  brings: soup, cereal, mixing, salad, super, haircut, fish, dog, rice, fruit, lick, dish
  says: utensil=Handy when there's food about | round=It's usually round | ceramic=Often made of china | container=You put things in it | table=You see it at mealtimes | kitchen=Mine's in the kitchen | home=Every home has one | daily=I use one most days
  own: Deeper than a plate | Good for soup | A bad haircut is named after it | Football has a super one
mug:
  is: utensil ceramic handle container gift kitchen home
  brings: coffee, tea, cup, slogan, best dad, shot, chipped, cocoa, favorite, stain, hot, handle
  says: utensil=It's basic kitchenware | ceramic=It's usually ceramic | handle=It has a handle | container=You fill it up | gift=Makes an easy present | kitchen=Mine's in the kitchen | home=Every home has one
  own: Often has a slogan | Everyone has a favorite one | Police take a shot of yours | Ends up holding pens
wine glass:
  is: utensil fragile clear container table bar adults kitchen home
  brings: stem, clink, toast, swirl, crystal, cheers, rim, goblet, red, sip, ring, polish
  says: utensil=It's part of a table setting | fragile=It breaks easily | clear=You can see through it | container=You fill it up | table=You see it at dinner | bar=Every bar has them | adults=It's meant for grown-ups | kitchen=Mine's in the kitchen | home=Most homes have some
  own: Held by the stem | It sings if you rub the rim | Tapped before a speech | Opera singers supposedly shatter it
teapot:
  is: utensil ceramic handle container britain table fragile kitchen home
  brings: spout, brew, pour, lid, cozy, short, stout, china, leaves, party, mrs potts, steep
  says: utensil=It's basic kitchenware | ceramic=Often made of china | handle=It has a handle | container=You fill it up | britain=It's very British | table=You set it on the table | fragile=Drop it and it breaks | kitchen=Mine's in the kitchen | home=Lots of homes have one
  own: Short and stout | Some wear a knitted coat | One sings in Beauty and the Beast | Home to a very small tempest
frying pan:
  is: utensil cooking metal handle hot round kitchen home
  brings: skillet, nonstick, eggs, sizzle, flip, cast iron, oil, pancake, fire, rapunzel, teflon, bacon
  says: utensil=It's basic kitchenware | cooking=It helps get dinner made | metal=It's made of metal | handle=It has a handle | hot=It gets really hot | round=It's usually round | kitchen=Mine's in the kitchen | home=Every home has one
  own: A cartoon weapon | Out of it and into the fire | Don't scratch the nonstick | Where eggs go sunny side up
pot:
  is: utensil cooking metal container hot round handle kitchen home
  brings: saucepan, boil, lid, soup, stir, pasta, simmer, watched, stew, stock, gold, stove
  says: utensil=It's basic kitchenware | cooking=It helps get dinner made | metal=Usually made of metal | container=You put things in it | hot=It gets really hot | round=It's usually round | handle=It has handles | kitchen=Mine's in the kitchen | home=Every home has one
  own: A watched one never boils | It has a lid | Troublemakers like to stir it | Poker players want to win it
spatula:
  is: utensil cooking flat handle handheld plastic kitchen home
  brings: flip, burger, pancake, scrape, spongebob, turner, eggs, rubber, slotted, pan, grill, batter
  says: utensil=It's a kitchen utensil | cooking=It helps get dinner made | flat=It's flat at one end | handle=It has a handle | handheld=You hold it in one hand | plastic=Often made of plastic | kitchen=Mine's in the kitchen | home=Most homes have one
  own: For flipping things | A fry cook's best friend | Slides under a pancake | The rubber kind gets every last bit
whisk:
  is: utensil cooking baking metal handle handheld kitchen home
  brings: beat, eggs, cream, wire, whip, mix, balloon, froth, batter, wrist, meringue, stir
  says: utensil=It's a kitchen utensil | cooking=It helps with lots of recipes | baking=Bakers rely on it | metal=Usually made of metal | handle=It has a handle | handheld=You hold it in one hand | kitchen=Mine's in the kitchen | home=Most homes have one
  own: It beats things | Made of wire loops | Gets the lumps out | Add a letter and it's a drink
ladle:
  is: utensil cooking handle long metal handheld kitchen home
  brings: soup, scoop, serve, punch, dipper, stew, gravy, pot, pour, broth, drawer, deep
  says: utensil=It's a kitchen utensil | cooking=I use it when I cook | handle=It has a handle | long=It's pretty long | metal=Usually made of metal | handheld=You hold it in one hand | kitchen=Mine's in the kitchen | home=Most homes have one
  own: It jams the drawer | Made for serving soup | Sits in the punch bowl | Shaped like the Big Dipper
rolling pin:
  is: utensil baking wood tube rolls cooking long kitchen home
  brings: dough, flatten, pastry, flour, pie, cookies, handles, grandma, weapon, marble, thin, crust
  says: utensil=It's a kitchen utensil | baking=Bakers rely on it | wood=Usually made of wood | tube=It's basically a cylinder | rolls=It can trundle off the counter | cooking=Some recipes need it | long=Longer than it is wide | kitchen=Mine's in the kitchen | home=Lots of homes have one
  own: Flattens things | An angry cartoon wife waves it | A wine bottle can stand in | Flour it first
cutting board:
  is: utensil flat wood cooking boxy kitchen home
  brings: chop, knife, vegetables, slab, bamboo, scratches, onion, meat, surface, block, dice, prep
  says: utensil=It's basic kitchenware | flat=It's completely flat | wood=Often made of wood | cooking=It helps get dinner made | boxy=It's usually rectangular | kitchen=Mine's in the kitchen | home=Most homes have one
  own: Covered in knife marks | Saves the counter | Keep a separate one for raw chicken | Mine always smells of onion
grater:
  is: utensil sharp holes metal cooking handle cuts kitchen home
  brings: cheese, shred, zest, knuckles, carrot, parmesan, box, rub, nutmeg, fine, coarse, scrape
  says: utensil=It's a kitchen utensil | sharp=Careful, it's sharp | holes=It's full of holes | metal=It's made of metal | cooking=It helps get dinner made | handle=It has a handle | cuts=It cuts things up small | kitchen=Mine's in the kitchen | home=Most homes have one
  own: Mind your knuckles | Cheese's worst enemy | Four sides and I use one | It destroys the sponge
colander:
  is: utensil holes cooking round metal kitchen home
  brings: drain, pasta, strain, sieve, rinse, sink, helmet, strainer, salad, steam, noodles, leak
  says: utensil=It's basic kitchenware | holes=It's full of holes | cooking=It helps get dinner made | round=It's usually round | metal=Often made of metal | kitchen=Mine's in the kitchen | home=Most homes have one
  own: A bowl that leaks on purpose | Doubles as a kid's helmet | Waits in the sink for the pasta | Sounds a bit like calendar
corkscrew:
  is: spiral metal pointy bar handheld tool kitchen home
  brings: wine, cork, bottle, twist, pull, pop, opener, waiter, lever, picnic, curls, coaster
  says: spiral=It has a twist to it | metal=It's mostly metal | pointy=It's pointy at one end | bar=Every bar has one | handheld=You hold it in your hand | tool=It's a handy little tool | kitchen=Mine's in the kitchen | home=Most homes have one
  own: Always forgotten at picnics | Twist, then pull | Some raise their arms as they work | Roller coasters have one too
can opener:
  is: utensil metal cuts handheld tool sharp kitchen home
  brings: tin, lid, crank, tuna, cat, beans, wheel, twist, rim, soup, pull tab, left-handed
  says: utensil=It's a kitchen utensil | metal=It's mostly metal | cuts=It cuts through things | handheld=You hold it in your hand | tool=It's a handy little tool | sharp=Part of it is sharp | kitchen=Mine's in the kitchen | home=Most homes have one
  own: The cat comes running | Works its way round the rim | Pull tabs are taking its job | Left-handers struggle with it
tray:
  is: utensil flat boxy plastic table kitchen home
  brings: serve, breakfast in bed, cafeteria, waiter, baking, balance, drinks, ice, lunch, airplane, silver, ash
  says: utensil=Handy when there's food about | flat=It's pretty flat | boxy=It's usually rectangular | plastic=Often made of plastic | table=You see it at mealtimes | kitchen=Mine's in the kitchen | home=Most homes have one
  own: Brings breakfast to bed | Slid along in a cafeteria | Waiters balance it on one hand | Stow it for takeoff
bottle:
  is: container glass plastic carry opens bar home
  brings: cap, water, wine, neck, message, baby, recycle, spin, cork, flip, genie, label
  says: container=You fill it up | glass=Often made of glass | plastic=Lots of them are plastic | carry=You can carry it around | opens=It opens and closes | bar=Every bar has them | home=Every home has one
  own: A message might wash up in one | It has a neck | Teens spin it at parties | Tiny ships get built inside
jar:
  is: container glass clear opens kitchen storage home
  brings: lid, jam, pickle, cookie, mason, twist, tip, swear, stuck, honey, seal, preserve
  says: container=You put things in it | glass=Usually made of glass | clear=You can see through it | opens=It opens and closes | kitchen=Mine's in the kitchen | storage=Good for storing things | home=Every home has one
  own: Hand it to someone stronger | Swearing fills one with coins | Hipsters drink out of it | Kids keep fireflies in one
thermos:
  is: container tube carry metal camp opens home handheld
  brings: flask, hot, coffee, soup, insulated, vacuum, stanley, hike, lid, tea, cold, picnic
  says: container=You fill it up | tube=It's basically a cylinder | carry=You carry it around | metal=Usually made of metal | camp=I'd bring it camping | opens=It opens and closes | home=Lots of homes have one | handheld=You hold it in one hand
  own: Keeps hot things hot | The lid is a cup | There's a vacuum in its walls | Burns your tongue six hours later
lunchbox:
  is: container school carry kids boxy opens plastic home
  brings: sandwich, packed, snack, note, apple, bento, tin, recess, cartoon, juice, compartment, tupperware
  says: container=You put things in it | school=You'd see it at school | carry=You carry it around | kids=Lots of kids have one | boxy=It's usually rectangular | opens=It opens and closes | plastic=Often made of plastic | home=It comes home every day
  own: Mom might slip a note in | Opened at noon | The apple comes back untouched | Japan makes an art of filling it
straw:
  is: tube plastic disposable long mouth cheap
  brings: sip, suck, paper, bendy, drink, turtle, slurp, last, short, soggy, soda, milkshake
  says: tube=Shaped like a tube | plastic=Often made of plastic | disposable=Use it and throw it away | long=It's long and thin | mouth=It goes in your mouth | cheap=Costs next to nothing
  own: The paper ones go soggy | Don't draw the short one | The last one broke the camel's back | Some have a bendy bit
toothpick:
  is: wood pointy disposable mouth cheap restaurant home
  brings: teeth, cocktail, olive, stuck, sample, cake test, chew, sandwich, spinach, stick, floss, cheese
  says: wood=Usually made of wood | pointy=It has a sharp point | disposable=Use it and throw it away | mouth=It goes in your mouth | cheap=Costs next to nothing | restaurant=Restaurants give it out free | home=Lots of homes have some
  own: Holds a club sandwich together | Tests if a cake is done | Movie tough guys chew one | Spears little cubes of cheese
napkin:
  is: paper table folds disposable restaurant white home
  brings: wipe, lap, serviette, mouth, cloth, ring, swan, scribble, tuck, spill, dinner, linen
  says: paper=Often made of paper | table=You see it at mealtimes | folds=You can fold it up | disposable=Use it and throw it away | restaurant=Every restaurant has them | white=It's usually white | home=Most homes have some
  own: Goes on your lap | Big ideas get sketched on one | Some tuck it in their collar | Phone numbers get scribbled on it
foil:
  is: metal shiny kitchen covers flat disposable home
  brings: aluminum, tin, wrap, leftovers, hat, crinkle, roll, potato, bake, silver, ball, sheet
  says: metal=It's made of metal | shiny=It's really shiny | kitchen=Mine's in the kitchen | covers=It goes over things | flat=It's thin and flat | disposable=Use it and throw it away | home=Most homes have some
  own: Conspiracy fans make hats of it | Keep it out of the microwave | A baked potato's coat | Hairdressers use it for highlights
plastic bag:
  is: carry container lightweight disposable cheap home
  brings: shopping, carrier, ban, rustle, turtle, wind, checkout, reuse, landfill, charge, rip, handles
  says: carry=You carry it around | container=You put things in it | lightweight=Weighs next to nothing | disposable=It usually gets thrown away | cheap=Costs next to nothing | home=Every home has one
  own: Kept inside another one under the sink | Stores now charge for it | Turtles mistake it for jellyfish | Katy Perry asked if you feel like one
broom:
  is: cleaning handle bristles floor long stick wood home
  brings: sweep, witch, dust, dustpan, closet, quidditch, straw, crumbs, fly, curling, porch, cinderella
  says: cleaning=It comes out on cleaning day | handle=It has a handle | bristles=It has bristles | floor=You use it on the floor | long=It's pretty long | stick=It's mostly a pole | wood=Often made of wood | home=Most homes have one
  own: Some are said to fly | Its partner is a little pan | Curling teams use it on ice | Good for banging on the ceiling
mop:
  is: cleaning handle floor water long stick wet home
  brings: bucket, wring, janitor, spill, wet floor, strings, squeeze, swab, hair, tiles, soak, slosh
  says: cleaning=It comes out on cleaning day | handle=It has a handle | floor=You use it on the floor | water=It needs water | long=It's pretty long | stick=It's mostly a pole | wet=It gets soaking wet | home=Most homes have one
  own: It gets wrung out | Followed by a yellow warning sign | Shaggy hair gets called one | A janitor's dance partner
sponge:
  is: cleaning soft holes water yellow kitchen cheap home
  brings: absorb, squeeze, dishes, scrub, bob, soak, cake, bath, sea, suds, scour, wipe
  says: cleaning=It gets things clean | soft=It's soft and squishy | holes=It's full of holes | water=You use it with water | yellow=It's often yellow | kitchen=There's one in my kitchen | cheap=Costs next to nothing | home=Every home has one
  own: Soaks it all up | A famous one wears square pants | Also a kind of cake | One side is usually scratchy
detergent:
  is: cleaning laundry fragrant foamy refill grocery home bottle
  brings: tide, pods, powder, stain, wash, softener, scoop, suds, fresh, liquid, bio, load
  says: cleaning=It gets things clean | laundry=It comes out on laundry day | fragrant=Smells really fresh | foamy=It makes bubbles | refill=It's always running out | grocery=Every supermarket has it | home=Every home has some | bottle=Often comes in a bottle
  own: Don't eat the pods | Promises to beat stains | Everyone uses more than they need | Comes as powder or liquid
bleach:
  is: cleaning smelly liquid bottle dangerous laundry home bathroom
  brings: chlorine, whiten, disinfect, toilet, stain, hair, clorox, toxic, fumes, germs, blond, gloves
  says: cleaning=It gets things clean | smelly=The smell really lingers | liquid=It's a liquid | bottle=Comes in a bottle | dangerous=Keep it away from kids | laundry=Some use it on laundry day | home=Most homes have some | bathroom=I use it in the bathroom
  own: One splash ruins a black shirt | Smells like a pool | How some people go blonde | Also the name of an anime
toilet:
  is: bathroom sit water ceramic white fixture daily private home
  brings: flush, seat, loo, bowl, paper, lid, throne, clog, wc, pee, tank, potty
  says: bathroom=Mine's in the bathroom | sit=You can sit on it | water=It uses water | ceramic=It's usually ceramic | white=It's usually white | fixture=It stays when you move out | daily=I use it every day | private=I use it in private | home=Every home has one
  own: Seat up or down? | Jokingly called a throne | Japan's have lots of buttons | A goldfish's final journey
sink:
  is: water bathroom kitchen fixture cleaning ceramic daily home
  brings: tap, drain, basin, dishes, plug, faucet, wash, hands, clog, pipes, pile, everything
  says: water=It uses water | bathroom=There's one in my bathroom | kitchen=There's one in my kitchen | fixture=It stays when you move out | cleaning=It helps get things clean | ceramic=It's often ceramic | daily=I use it every day | home=Every home has one
  own: Dishes pile up in it | The one thing you don't pack | Also what the Titanic did | There's always clutter under it
shower:
  is: bathroom water cleaning daily wet fixture morning home
  brings: head, sing, curtain, steam, hot, rinse, gel, cold, baby, thoughts, spray, cap
  says: bathroom=Mine's in the bathroom | water=It uses water | cleaning=It gets you clean | daily=I use it every day | wet=You end up wet | fixture=It stays when you move out | morning=My day starts with it | home=Most homes have one
  own: Best ideas come in there | Everyone's a singer in it | Psycho made it scary | Moms-to-be get thrown one
bathtub:
  is: bathroom water cleaning relaxing white fixture home
  brings: soak, bubbles, rubber duck, plug, claw-foot, drain, overflow, candles, wrinkly, eureka, bomb, tub
  says: bathroom=It's in the room you wash in | water=I fill it with water | cleaning=It gets you clean | relaxing=A good place to unwind | white=It's usually white | fixture=It stays when you move out | home=Lots of homes have one
  own: Stay until you wrinkle | A duck might join you | Archimedes had his big idea in one | Old ones have claw feet
faucet:
  is: water metal fixture bathroom kitchen shiny handle home
  brings: tap, drip, leak, turn, hot, cold, spout, sink, plumber, running, chrome, washer
  says: water=It gives you water | metal=It's made of metal | fixture=It stays when you move out | bathroom=There's one in my bathroom | kitchen=There's one in my kitchen | shiny=It's usually shiny | handle=It usually has a handle | home=Every home has one
  own: Its drip keeps you awake | Left for hot | Automatic ones ignore my hands | Cats like to drink from it
toilet paper:
  is: bathroom white soft refill disposable tube home essential
  brings: roll, wipe, ply, hoard, over, under, mummy, sheets, charmin, pandemic, holder, loo
  says: bathroom=Mine's in the bathroom | white=It's usually white | soft=The good stuff is soft | refill=It's always running out | disposable=You only use it once | tube=It comes on a tube | home=Every home has some | essential=I'd struggle without it
  own: Over or under? | People once panic-bought it | Pranksters throw it over houses | Makes a cheap mummy costume
plunger:
  is: bathroom rubber tool gross handle dirty home
  brings: clog, toilet, suction, unblock, drain, plumber, pump, cup, dalek, mario, overflow, pipe
  says: bathroom=Mine's in the bathroom | rubber=It's partly rubber | tool=It's a tool | gross=Using it is pretty gross | handle=It has a handle | dirty=It gets pretty filthy | home=Most homes have one
  own: Buy it before you need it | Works by suction | A guest's most embarrassing request | Daleks have one for an arm
hammer:
  is: tool hit metal handle repair loud handheld shed
  brings: nail, thumb, thor, claw, bang, mallet, sledge, pound, mc, carpenter, head, time
  says: tool=It's a tool | hit=You hit things with it | metal=It's partly metal | handle=It has a handle | repair=Good for fixing things | loud=It makes a real racket | handheld=You hold it in one hand | shed=Mine's in the garage
  own: Mind your thumb | A Norse god has one | Olympians throw one | A shark is shaped like it
screwdriver:
  is: tool repair handle metal spins handheld home shed
  brings: screw, phillips, flathead, twist, tighten, loosen, turn, vodka, sonic, ikea, bit, pry
  says: tool=It's a tool | repair=Good for fixing things | handle=It has a handle | metal=It's mostly metal | spins=You turn it round and round | handheld=You hold it in one hand | home=Most homes have one | shed=Mine's in the garage
  own: Flat or cross? | You twist it to tighten things | Also vodka and orange juice | Doctor Who has a sonic one
wrench:
  is: tool repair metal handheld car shed
  brings: spanner, bolt, nut, tighten, plumber, monkey, adjustable, mechanic, torque, pipe, socket, loosen
  says: tool=It's a tool | repair=Good for fixing things | metal=It's made of metal | handheld=You hold it in one hand | car=Handy when working on a car | shed=Mine's in the garage
  own: Plumbers carry one | Gets a grip on nuts | One gets thrown in your plans | A murder weapon in Clue
pliers:
  is: tool repair metal handheld handle shed
  brings: grip, wire, pinch, pull, bend, jaws, needle-nose, squeeze, tooth, electrician, twist, nail
  says: tool=They're a tool | repair=Good for fixing things | metal=They're made of metal | handheld=You hold them in one hand | handle=They have handles | shed=Mine are in the garage
  own: It has jaws | For bending wire | One kind has a needle nose | Cartoon dentists pull teeth with them
saw:
  is: tool cuts sharp teeth repair handle metal loud shed
  brings: wood, blade, dust, plank, carpenter, hand, jig, back and forth, magician, horror, lumber, hack
  says: tool=It's a tool | cuts=It cuts things | sharp=Careful, it's sharp | teeth=It has a jagged edge | repair=Handy for DIY | handle=It has a handle | metal=It's mostly metal | loud=It makes a real racket | shed=Mine's in the garage
  own: Has teeth but doesn't eat | Magicians use it on assistants | A horror series shares its name | Some play music on it
axe:
  is: tool cuts sharp handle dangerous hit shed
  brings: chop, wood, lumberjack, firewood, hatchet, throwing, viking, split, log, swing, shining, spray
  says: tool=It's a tool | cuts=It cuts things | sharp=Careful, it's sharp | handle=It has a handle | dangerous=It could really hurt someone | hit=You hit things with it | shed=Mine's in the garage
  own: People throw it for fun now | Splits logs | Went through a door in The Shining | Also a body spray
chainsaw:
  is: tool cuts loud engine dangerous sharp heavy shed
  brings: tree, lumberjack, horror, rev, cord, logs, massacre, juggle, timber, blade, ice, texas
  says: tool=It's a tool | cuts=It cuts things | loud=It makes a real racket | engine=It has a motor | dangerous=It could really hurt someone | sharp=Careful, it's sharp | heavy=Heavier than it looks | shed=It's kept in the garage
  own: Pull the cord to start it | A horror film favorite | Daredevils juggle them | Ice sculptors use one
drill:
  is: tool spins loud electric repair handheld shed
  brings: hole, bit, wall, cordless, dentist, screw, power, oil, fire, neighbor, bore, masonry
  says: tool=It's a tool | spins=Part of it spins | loud=It makes a real racket | electric=It needs electricity | repair=Handy for DIY | handheld=You hold it in one hand | shed=Mine's in the garage
  own: The neighbor starts at eight on Sunday | Dentists have a little one | Comes with a set of bits | Schools practice a fire one
nail:
  is: metal pointy small fastens repair sharp many shed
  brings: hammer, head, rusty, wood, coffin, finger, hit, tack, bent, hang, tetanus, picture
  says: metal=It's made of metal | pointy=It's pointy at one end | small=Fits in my palm | fastens=It holds things together | repair=Handy for DIY | sharp=Careful, it's sharp | many=You never buy just one | shed=Any hardware store has it
  own: Hit it on the head | Don't step on a rusty one | Some people lie on a bed of them | Your finger has one too
screw:
  is: metal spiral small fastens repair pointy many shed
  brings: thread, loose, tighten, twist, bolt, ikea, stripped, leftover, head, turn, anchor, driver
  says: metal=It's made of metal | spiral=It has a twist to it | small=Fits in my palm | fastens=It holds things together | repair=Handy for DIY | pointy=It's pointy at one end | many=You never buy just one | shed=Any hardware store has it
  own: One is always left over | Odd people have a loose one | Righty tighty, lefty loosey | Glasses have a really tiny one
ladder:
  is: tool climbs tall metal repair dangerous folds shed
  brings: rungs, step, roof, lean, reach, snakes, career, firefighter, hold, wobble, top, under
  says: tool=It helps get a job done | climbs=You climb it | tall=It's often taller than me | metal=Often made of metal | repair=Handy for DIY | dangerous=People get hurt using it | folds=Some kinds fold up | shed=Mine's in the garage
  own: Unlucky to walk under | Someone should hold the bottom | There's a corporate one | Shares a board game with snakes
shovel:
  is: tool digs handle garden metal long dirty shed
  brings: spade, snow, dirt, hole, scoop, grave, bury, soil, driveway, treasure, coal, trench
  says: tool=It's a tool | digs=You dig with it | handle=It has a handle | garden=I use it in the yard | metal=It's partly metal | long=It's pretty long | dirty=It gets pretty filthy | shed=Mine's in the garage
  own: Clears the driveway in winter | Good for burying things | Looks suspicious in a car trunk | Politicians pose with a golden one
rake:
  is: tool garden handle autumn long teeth outdoors shed
  brings: leaves, pile, lawn, prongs, step on, gather, yard, tines, zen, gravel, thin, sweep
  says: tool=It's a tool | garden=I use it in the yard | handle=It has a handle | autumn=It comes out in the fall | long=It's pretty long | teeth=It has a row of teeth | outdoors=You use it outside | shed=Mine's in the garage
  own: Step on it and it hits back | Makes piles | Golfers use it in the sand | Also a scoundrel in romance novels
lawn mower:
  is: tool garden loud cuts wheels engine summer shed
  brings: grass, push, ride, stripes, clippings, blade, sunday, dad, cord, yard, trim, robot
  says: tool=It helps get a job done | garden=I use it in the yard | loud=It makes a real racket | cuts=It cuts things | wheels=It has wheels | engine=It has a motor | summer=It's busiest in summer | shed=Mine's in the garage
  own: Leaves neat stripes | The sound of a suburban Saturday | Lucky dads get to ride theirs | A goat does the same job
wheelbarrow:
  is: tool garden wheels cargo handle outdoors container farm shed
  brings: push, dirt, tip, one wheel, load, race, manure, cart, bricks, soil, dump, monopoly
  says: tool=It helps get a job done | garden=I use it in the yard | wheels=It rolls along | cargo=It moves heavy loads | handle=It has handles | outdoors=You use it outside | container=You put things in it | farm=You'd see it on a farm | shed=Mine's in the garage
  own: It has just one wheel | You lift the handles and push | A kids' race is named after it | Tips over if you load it badly
hose:
  is: tool water garden long tube rubber shed
  brings: spray, nozzle, kink, coil, sprinkler, fire, tap, reel, lawn, car wash, squirt, leak
  says: tool=It helps get a job done | water=Water comes out of it | garden=I use it in the yard | long=It's really long | tube=It's basically a tube | rubber=Often made of rubber | shed=Mine's in the garage
  own: It always gets a kink | Thumb on the end for more spray | Firefighters have a huge one | We drank from it as kids
watering can:
  is: tool water garden handle container outdoors plastic shed
  brings: spout, plants, sprinkle, pour, flowers, rose, pots, fill, tilt, seedlings, tin, shower
  says: tool=It helps get a job done | water=You fill it at the tap | garden=I use it in the yard | handle=It has a handle | container=It holds a fair amount | outdoors=You mostly use it outside | plastic=Often made of plastic | shed=Mine's in the garage
  own: Makes its own little rain | Has a long spout | Thirsty plants love to see it | Peter Rabbit hid in one
tape measure:
  is: tool long numbers repair handheld shed home
  brings: inches, feet, retract, snap, length, centimeters, tailor, width, metal, waist, ruler, extend
  says: tool=It's a tool | long=It can be really long | numbers=It has numbers on it | repair=Handy for DIY | handheld=You hold it in one hand | shed=Mine's in the garage | home=Most homes have one
  own: It snaps back | Take it furniture shopping | Tailors wear one round the neck | Someone has to hold the other end
rope:
  is: long strong fastens climbs rough camp shed
  brings: knot, tie, tug, jump, lasso, pull, coil, tight, swing, burn, cord, ladder
  says: long=It can be really long | strong=It's really strong | fastens=It holds things together | climbs=Climbers rely on it | rough=It feels rough | camp=I'd bring it camping | shed=Any hardware store has it
  own: Used in tug of war | Learn to knot it | Clubs have a velvet one | Boxers skip with it
chain:
  is: tool metal long strong fastens shed
  brings: links, bike, gold, anchor, weakest, rattle, ball, lock, food, reaction, store, fence
  says: tool=It helps get a job done | metal=It's made of metal | long=It can be really long | strong=It's really strong | fastens=It holds things together | shed=Any hardware store has it
  own: Only as good as its weakest part | Ghosts rattle it | It comes off your bike | Rappers wear a gold one
duct tape:
  is: sticky repair gray fastens strong shed
  brings: silver, roll, fix, tear, patch, gaffer, kidnap, wallet, banana, adhesive, strip, everything
  says: sticky=It's really sticky | repair=Good for fixing things | gray=It's usually gray | fastens=It holds things together | strong=It's really strong | shed=Any hardware store has it
  own: It fixes everything | Tears by hand | Movie kidnappers always have some | It held up a very expensive banana
paintbrush:
  is: tool bristles handle drawing handheld wood shed
  brings: paint, stroke, canvas, dip, rinse, wall, artist, palette, roller, easel, coat, tip
  says: tool=It's a tool | bristles=It has bristles | handle=It has a handle | drawing=You can make pictures with it | handheld=You hold it in one hand | wood=It's often partly wood | shed=Any hardware store has it
  own: Rinse it before it dries | Leaves strokes | Bob Ross beat the devil out of it | A roller is faster
needle:
  is: tool sharp pointy metal tiny repair lightweight
  brings: thread, eye, sew, haystack, prick, stitch, knit, pin, thimble, injection, compass, record
  says: tool=It's a tool | sharp=Careful, it's sharp | pointy=It's pointy at one end | metal=It's made of metal | tiny=It's really tiny | repair=Good for mending things | lightweight=Weighs next to nothing
  own: It has one eye | Hard to find in hay | Some people faint at the sight | Seattle has a space one
magnet:
  is: metal lab fastens small home school
  brings: attract, fridge, pole, north, repel, iron, horseshoe, field, pull, stick, souvenir, compass
  says: metal=Usually made of metal | lab=We used it in science class | fastens=It holds things in place | small=It's usually pretty small | home=Most homes have one | school=You'd see it at school
  own: Opposites attract | A souvenir for the fridge | It has two poles | Cartoons draw it as a red horseshoe
brick:
  is: hard heavy boxy red material many rough
  brings: wall, mortar, lay, clay, house, lego, yellow road, pig, cement, build, stack, throw
  says: hard=It's completely solid | heavy=Don't drop it on your foot | boxy=It's a rectangular block | red=It's often red | material=Things are built from it | many=You never use just one | rough=It feels rough
  own: The third pig's choice | Laid in rows | Dorothy followed a road of them | Old phones get called this
kitchen:
  is: room cooking daily home place indoors
  brings: stove, fridge, sink, counter, chef, meals, island, oven, dishes, cabinets, heat, party
  says: room=It's part of a house | cooking=Meals get made there | daily=I'm in there every day | home=Every home has one | place=It's somewhere you go | indoors=It's an indoor space
  own: Parties end up there | If you can't stand the heat, leave | Some have an island | Gordon Ramsay shouts in one
bathroom:
  is: room water private daily cleaning home place indoors
  brings: toilet, shower, tiles, sink, mirror, lock, towel, restroom, break, mat, steam, tub
  says: room=It's part of a house | water=It has running water | private=You want privacy there | daily=I'm in there every day | cleaning=You go there to get clean | home=Every home has one | place=It's somewhere you go | indoors=It's an indoor space
  own: The one room with a lock | There's a line for it each morning | Friends go there together at parties | It has the best acoustics
bedroom:
  is: room sleep private night relaxing comfy home place indoors
  brings: bed, closet, master, posters, pillow, tidy, guest, dresser, nightstand, teenager, sent, dream
  says: room=It's part of a house | sleep=I fall asleep there | private=You want privacy there | night=I'm there at night | relaxing=A good place to unwind | comfy=Mine is really cozy | home=Every home has one | place=It's somewhere you go | indoors=It's an indoor space
  own: Kids get sent there | Teens never leave it | House listings count them first | Siblings hate sharing one
living room:
  is: room relaxing comfy home daily place indoors
  brings: sofa, couch, lounge, coffee table, family, guests, rug, fireplace, remote, den, armchair, television
  says: room=It's part of a house | relaxing=A good place to unwind | comfy=Mine is really cozy | home=Most homes have one | daily=I'm in there every day | place=It's somewhere you go | indoors=It's an indoor space
  own: All the seats face one way | Where guests are seated | Most sitcoms happen there | Where the Christmas tree goes
attic:
  is: room storage overhead dark scary place
  brings: loft, boxes, dust, ladder, roof, cobwebs, trunk, rafters, junk, insulation, old, hatch
  says: room=It's part of a house | storage=Old stuff ends up there | overhead=It's above your head | dark=It's usually dark in there | scary=It can be creepy | place=It's somewhere I rarely go
  own: Reached through a hatch | Where the decorations spend the year | Mind your head on the beams | Lost masterpieces turn up there
basement:
  is: room storage underground dark scary fixture place
  brings: cellar, damp, stairs, boiler, horror, flood, wine, laundry, parents, concrete, spiders, bargain
  says: room=It's part of a house | storage=Old stuff ends up there | underground=It's below ground | dark=It's usually dark in there | scary=It can be creepy | fixture=It comes with the building | place=It's somewhere I rarely go
  own: Never go down there in a horror film | First to flood | Internet trolls supposedly live in mom's | Where you wait out a tornado
garage:
  is: room car storage door home place
  brings: park, tools, sale, driveway, mechanic, bikes, opener, junk, startup, oil, workbench, band
  says: room=It's part of a house | car=Drivers like having one | storage=Old stuff ends up there | door=It has a door | home=Lots of houses have one | place=It's somewhere you go
  own: Bands and startups begin there | Too full for what it's meant for | A weekend sale is named after it | Opens with a remote
balcony:
  is: room outdoors overhead fixture relaxing place
  brings: railing, juliet, view, apartment, plants, terrace, hotel, ledge, smoke, theater, wave, lean
  says: room=It's part of some homes | outdoors=It's out in the fresh air | overhead=Look up to see it | fixture=It's part of a building | relaxing=A good place to unwind | place=It's somewhere you go
  own: Juliet stood on one | Hotels charge more for it | Royals wave from one | Italians sang from theirs in lockdown
garden:
  is: outdoors green relaxing hobby summer beautiful place
  brings: flowers, weeds, lawn, vegetables, gnome, eden, shed, soil, plant, yard, secret, beds
  says: outdoors=It's out in the fresh air | green=It's mostly green | relaxing=A good place to unwind | hobby=It's some people's whole hobby | summer=Best in warm weather | beautiful=It can be lovely to look at | place=It's somewhere you go
  own: A gnome may guard it | It always needs weeding | Adam and Eve were evicted from one | A children's book has a secret one
bunk bed:
  is: furniture sleep bedroom kids lie home
  brings: ladder, top, bottom, siblings, dorm, hostel, camp, rail, stacked, head, share, dibs
  says: furniture=It's a piece of furniture | sleep=It's for sleeping | bedroom=It goes where the kids sleep | kids=Kids love it | lie=You can lie on it | home=Some homes have one
  own: I call the top | Mind your head | Hostels are full of them | Comes with its own ladder
rocking chair:
  is: furniture sit swings wood elderly relaxing retro home
  brings: porch, grandma, creak, knit, nursery, back and forth, runners, baby, horror, tail, lull, cushion
  says: furniture=It's a piece of furniture | sit=You can sit on it | swings=It goes back and forth | wood=Usually made of wood | elderly=Grandparents love it | relaxing=A good place to unwind | retro=It's a bit old-fashioned | home=Some homes have one
  own: Creepy when it moves alone | Always moving, going nowhere | A danger to cats' tails | Belongs on a front porch
beanbag:
  is: furniture sit soft comfy floor home
  brings: pellets, slouch, dorm, gaming, squishy, startup, toss, sack, shapeless, leak, lounge, sink
  says: furniture=It's furniture, sort of | sit=You can sit on it | soft=You sink right into it | comfy=A good one is so comfy | floor=It's low to the ground | home=Some homes have one
  own: Hard to get out of with dignity | Takes your shape | Every startup office has one | If it splits, little balls go everywhere
nightstand:
  is: furniture bedroom storage wood boxy sleep indoors home
  brings: bedside, table, lamp, drawer, alarm, book, water, glasses, charger, phone, reach, one
  says: furniture=It's a piece of furniture | bedroom=Mine's in the bedroom | storage=I keep my stuff in it | wood=Often made of wood | boxy=It's basically a box | sleep=I use it at bedtime | indoors=It belongs indoors | home=Most homes have one
  own: Holds your unread books | Within reach of your pillow | Where my phone charges | Hotels keep a Bible in it
bookcase:
  is: furniture storage wood tall lounge indoors heavy home
  brings: shelves, novels, library, spines, secret door, zoom, sort, alphabetical, bookends, display, dust, billy
  says: furniture=It's a piece of furniture | storage=It keeps things tidy | wood=Often made of wood | tall=It's often taller than me | lounge=Mine's in the living room | indoors=It belongs indoors | heavy=It takes two to move it | home=Lots of homes have one
  own: In films it hides a door | A video call backdrop | IKEA's is called Billy | Some arrange it by color
high chair:
  is: furniture baby sit kitchen plastic home
  brings: tray, toddler, feeding, bib, spoon, crumbs, throw, restaurant, buckle, puree, booster, wipe
  says: furniture=It's a piece of furniture | baby=New parents need one | sit=It's made for sitting in | kitchen=It's often in the kitchen | plastic=Often made of plastic | home=Some homes have one
  own: Food gets thrown from it | Has its own tray | The dog waits hopefully beneath it | Restaurants keep a few stacked up
quilt:
  is: covers warming bedroom fabric sleep soft colorful home
  brings: patchwork, squares, stitch, grandma, duvet, heirloom, sew, bee, pattern, scraps, padded, handmade
  says: covers=It goes over you | warming=It keeps you warm | bedroom=Mine's in the bedroom | fabric=It's made of fabric | sleep=It helps me sleep | soft=It feels nice and soft | colorful=It can be really colorful | home=Lots of homes have one
  own: Made of patches | Handed down from grandma | The Amish are known for theirs | Takes months to stitch by hand
blinds:
  is: covers opens hangs strings indoors home
  brings: slats, venetian, window, cord, tilt, peek, roller, shade, sunlight, crooked, dust, vertical
  says: covers=They go over something | opens=They open and close | hangs=You hang them up | strings=They often have a cord | indoors=They belong indoors | home=Lots of homes have them
  own: Never go up evenly | You peek between the slats | One kind is named for Venice | Poker has big and small ones
wallpaper:
  is: wall decor covers flat indoors home
  brings: pattern, paste, floral, strip, peel, roll, bubbles, desktop, background, hang, seam, steam
  says: wall=It goes all round the room | decor=It brightens up a room | covers=It goes over something | flat=It's thin and flat | indoors=It belongs indoors | home=Older houses often have it
  own: A pain to strip | It goes up with paste | Your phone has one too | Lining up the pattern is the trick
poster:
  is: wall paper decor flat boxy home
  brings: band, movie, tack, wanted, roll, print, bedroom, tape, advert, dorm, motivational, child
  says: wall=It's often on a wall | paper=It's made of paper | decor=It brightens up a room | flat=It's thin and flat | boxy=It's usually rectangular | home=I have one at home
  own: Comes rolled in a tube | A wanted one offers a reward | Every movie gets one | Hid the tunnel in Shawshank
tile:
  is: flat hard boxy ceramic bathroom floor many home
  brings: grout, mosaic, square, roof, cold, kitchen, lay, crack, pattern, scrabble, backsplash, glaze
  says: flat=It's smooth and flat | hard=It's completely solid | boxy=It's usually square | ceramic=It's usually ceramic | bathroom=You'd see it in a bathroom | floor=Often under your feet | many=You never use just one | home=Most homes have some
  own: Cold on bare feet | Grout goes between | Scrabble uses little ones | Portugal loves blue and white ones
doorknob:
  is: round metal small fixture shiny daily home
  brings: turn, handle, twist, brass, germs, keyhole, static, rattle, lock, open, sock, grab
  says: round=It's usually round | metal=Usually made of metal | small=Fits in my palm | fixture=It stays when you move out | shiny=It's often shiny | daily=I touch one every day | home=Most homes have one
  own: It gives you static shocks | Turns slowly in horror films | Where the do not disturb sign goes | Impossible with wet hands
porch:
  is: outdoors fixture wood relaxing home place
  brings: front, swing, steps, rocking, light, veranda, packages, screen, deck, lemonade, stoop, pirate
  says: outdoors=It's out in the fresh air | fixture=It's part of a building | wood=Often made of wood | relaxing=A good place to unwind | home=Lots of houses have one | place=It's somewhere you go
  own: Parcels get stolen from it | Leave its light on | Pumpkins sit there in October | Southern ones have a swing
hallway:
  is: room long indoors fixture place daily home
  brings: corridor, doors, passage, coats, runner, entrance, lockers, narrow, echo, pass, landing, monitor
  says: room=It's part of a house | long=It's long and narrow | indoors=It's an indoor space | fixture=It's part of a building | place=It's a place in a building | daily=I'm in one every day | home=Most homes have one
  own: You only pass through | All the doors open onto it | No running there at school | The Shining's twins stood in one
shed:
  is: garden storage wood door building outdoors home
  brings: tools, mower, spiders, padlock, backyard, workshop, pots, hut, dad, junk, rake, allotment
  says: garden=Lots of yards have one | storage=Old stuff ends up there | wood=Usually made of wood | door=It has a door | building=It has walls and a roof | outdoors=You go outside to reach it | home=Lots of houses have one
  own: Dad's hideout | Where the mower sleeps | Also what dogs and snakes do | Full of spiders and old paint
thermostat:
  is: wall numbers measures electric small home
  brings: temperature, dial, heating, degrees, dad, nest, setting, bill, turn down, smart, touch, fight
  says: wall=It's usually on a wall | numbers=It has numbers on it | measures=It gives you a reading | electric=It needs electricity | small=It's pretty small | home=Most homes have one
  own: Dad knows if you touched it | Families fight over one degree | Smart ones learn your routine | Turn it down to save money
coffee maker:
  is: appliance kitchen morning electric hot office home
  brings: drip, pot, filter, brew, pods, keurig, carafe, grounds, espresso, gurgle, descale, machine
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | morning=My day starts with it | electric=It needs electricity | hot=It gets pretty hot | office=Most offices have one | home=Lots of homes have one
  own: The most important thing in the office | It gurgles | Takes pods or filters | Keeps asking to be descaled
rice cooker:
  is: appliance kitchen asia electric cooking hot buttons home
  brings: steam, warm, pot, fluffy, grains, lid, jingle, paddle, measure, water, click, zojirushi
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | asia=Used all over Asia | electric=It needs electricity | cooking=It helps get dinner made | hot=It gets pretty hot | buttons=It has a button or two | home=Lots of homes have one
  own: It does one thing perfectly | Some play a tune when done | Measure the water with your finger | Clicks over to keep warm
dryer:
  is: appliance laundry hot spins electric door hums home
  brings: tumble, lint, sheets, shrink, socks, static, warm, load, fluff, vent, cycle, clothes
  says: appliance=It's a household appliance | laundry=It's busy on laundry day | hot=It gets pretty hot | spins=Part of it spins | electric=It needs electricity | door=It has a door | hums=It hums away | home=Lots of homes have one
  own: Clean out its lint | It shrinks things | Things come out full of static | Shoes thump around in it
grill:
  is: cooking fire outdoors metal hot garden summer home
  brings: barbecue, charcoal, burgers, tongs, propane, grate, weber, smoke, marks, dad, lid, sear
  says: cooking=It helps get dinner made | fire=You see flames in it | outdoors=You use it outside | metal=It's made of metal | hot=It gets really hot | garden=Lots of yards have one | summer=It's busiest in summer | home=Lots of houses have one
  own: Leaves stripes on dinner | Charcoal or gas? | Dads gather round it | Also what detectives do to suspects
wok:
  is: utensil asia cooking metal round hot handle
  brings: stir-fry, toss, chinese, flame, noodles, oil, sizzle, deep, seasoned, pan, rice, steel
  says: utensil=It's basic kitchenware | asia=Used all over Asia | cooking=It helps get dinner made | metal=It's made of metal | round=It's wide and round | hot=It gets really hot | handle=It has a handle
  own: Made for tossing | Needs a fierce flame | Takeout places love punning on it | A stir-fry's natural home
tongs:
  is: utensil metal cooking handheld kitchen home
  brings: grab, click, barbecue, salad, pinch, flip, ice, serve, grip, sausage, buffet, spring
  says: utensil=They're a kitchen utensil | metal=Usually made of metal | cooking=I use them when I cook | handheld=You hold them in one hand | kitchen=Mine are in the kitchen | home=Most homes have some
  own: You must click them twice first | Like long metal fingers | Whoever holds them runs the barbecue | Tiny ones pick up sugar cubes
peeler:
  is: utensil sharp kitchen handheld cuts handle cooking home
  brings: potato, carrot, skin, strips, blade, apple, swivel, ribbons, vegetable, knuckle, scrape, shave
  says: utensil=It's a kitchen utensil | sharp=Careful, it's sharp | kitchen=Mine's in the kitchen | handheld=You hold it in one hand | cuts=It cuts really thin | handle=It has a handle | cooking=It helps get dinner made | home=Most homes have one
  own: Undresses potatoes | Leaves ribbons behind | Some are shaped like a Y | Carrots come out of it naked
oven mitt:
  is: kitchen protects hands fabric wear baking home
  brings: glove, hot, tray, padded, burn, potholder, quilted, thumb, silicone, grab, heat, scorch
  says: kitchen=Mine's in the kitchen | protects=It keeps you from getting hurt | hands=It goes on your hand | fabric=Usually made of fabric | wear=You put it on | baking=Bakers rely on it | home=Most homes have one
  own: A padded puppet for cooks | Has scorch marks | Michigan is shaped like one | Useless once it gets wet
measuring cup:
  is: utensil measures baking numbers container handle kitchen home
  brings: flour, lines, ounces, milliliters, pour, level, pyrex, half, recipe, spout, jug, scoop
  says: utensil=It's basic kitchenware | measures=It tells you how much | baking=Bakers rely on it | numbers=It has numbers on it | container=You fill it up | handle=It has a handle | kitchen=Mine's in the kitchen | home=Most homes have one
  own: Crouch to read it | Has lines up the side | Grandma never needed one | Often comes in a nesting set
cup:
  is: container ceramic table small daily kitchen home
  brings: saucer, tea, coffee, paper, sip, world, measure, sippy, plastic, half, trophy, refill
  says: container=You fill it up | ceramic=Often made of china | table=You see it at mealtimes | small=Fits in my hand | daily=I use one every day | kitchen=Mine's in the kitchen | home=Every home has one
  own: Sits on a saucer | You sip from it | Soccer has a world one | Red ones mean a college party
pitcher:
  is: container handle glass table water kitchen restaurant home
  brings: jug, pour, lemonade, beer, spout, baseball, refill, ice, kool-aid, sangria, share, carafe
  says: container=You fill it up | handle=It has a handle | glass=Often made of glass | table=You set it on the table | water=It often holds water | kitchen=Mine's in the kitchen | restaurant=Restaurants have lots of them | home=Lots of homes have one
  own: It has a lip for pouring | Pours a round | Baseball has one too | The Kool-Aid mascot is one
coaster:
  is: flat round small protects bar lounge cheap home
  brings: drink, ring, table, cork, mat, beer, glass, condensation, stain, set, roller, under
  says: flat=It's thin and flat | round=It's often round | small=Fits in my palm | protects=It keeps something from damage | bar=You'd see it in a pub | lounge=Mine's in the living room | cheap=Costs next to nothing | home=Lots of homes have some
  own: Use one, please | It prevents rings | Sticks to the bottom of your glass | Theme parks have a bigger kind
tablecloth:
  is: fabric covers flat restaurant decor folds white home
  brings: linen, checkered, stain, pull, trick, lace, spread, crumbs, dinner, wine, spill, iron
  says: fabric=It's made of fabric | covers=It goes over something | flat=It lies flat | restaurant=Nice restaurants have them | decor=It makes a room look nicer | folds=You can fold it up | white=It's often white | home=Lots of homes have one
  own: Magicians whip it away | Wine always finds it | Italian places like it red and checkered | The good one comes out for holidays
Tupperware:
  is: container plastic kitchen storage opens brand clear home
  brings: lid, leftovers, party, stain, seal, mismatched, meal prep, tub, cupboard, return, mom, stack
  says: container=You put things in it | plastic=It's made of plastic | kitchen=Mine's in the kitchen | storage=Good for storing things | opens=It opens and closes | brand=It's a brand name | clear=You can often see through it | home=Most homes have some
  own: The lids never match | Mom wants it back | Once sold at parties | Tomato sauce stains it forever
plastic wrap:
  is: kitchen clear covers stretchy disposable refill home
  brings: cling, film, saran, leftovers, roll, stick, tear, seal, bowl, tangle, box, edge
  says: kitchen=Mine's in the kitchen | clear=You can see through it | covers=It goes over things | stretchy=It has some stretch | disposable=Use it and throw it away | refill=It runs out eventually | home=Most homes have some
  own: Sticks only to itself | You can never find the edge | New tattoos get covered in it | Pranksters put it across doorways
paper towel:
  is: kitchen cleaning white disposable refill tube home
  brings: roll, spill, absorb, wipe, bounty, sheet, tear, holder, mess, napkin, grease, ply
  says: kitchen=Mine's in the kitchen | cleaning=It helps get things clean | white=It's usually white | disposable=Use it and throw it away | refill=It's always running out | tube=It comes on a tube | home=Most homes have some
  own: First on the scene of a spill | Torn off a big roll | Bacon drains on it | Its ads brag about absorbency
cork:
  is: small lightweight floats tube wood brown
  brings: wine, pop, stopper, bottle, champagne, screw, board, bark, portugal, plug, sniff, ireland
  says: small=Fits in my palm | lightweight=Weighs next to nothing | floats=It floats in water | tube=It's a little cylinder | wood=It comes from a tree | brown=It's light brown
  own: It can take an eye out | Waiters let you sniff it | Also a city in Ireland | Notice boards are made of it
ice cube:
  is: icy cold melts small clear boxy slippery home
  brings: tray, drink, clink, freezer, rapper, chill, crunch, glass, rocks, dilute, kick, float
  says: icy=It's frozen solid | cold=It's really cold | melts=It melts in the heat | small=Fits in my palm | clear=You can almost see through it | boxy=It has corners | slippery=It's really slippery | home=I make them at home
  own: Kicked under the fridge | It clinks in your drink | A rapper took its name | Nobody refills the tray
dustpan:
  is: cleaning plastic floor handle dirty cheap home
  brings: broom, brush, sweep, crumbs, scoop, line, dirt, bin, glass, edge, collect, shards
  says: cleaning=It comes out on cleaning day | plastic=Usually made of plastic | floor=You use it on the floor | handle=It has a handle | dirty=It gets pretty filthy | cheap=Doesn't cost much | home=Most homes have one
  own: Always leaves one thin line | The broom's partner | Fetched when a glass breaks | Comes with a little brush clipped on
ironing board:
  is: laundry folds flat long indoors home
  brings: iron, shirts, creases, legs, squeak, cover, press, steam, collapse, closet, surf, padded
  says: laundry=It comes out on laundry day | folds=You can fold it up | flat=It's flat on top | long=It's long and narrow | indoors=It belongs indoors | home=Most homes have one
  own: It screeches when opened | A surfboard that got a job | Hides in every hotel closet | Makes an emergency standing desk
clothesline:
  is: laundry long outdoors garden strings hangs retro home
  brings: pegs, dry, washing, sheets, wind, sun, rope, pins, rain, wrestling, flap, pole
  says: laundry=It's busy on laundry day | long=It's really long | outdoors=It's usually outside | garden=Lots of yards have one | strings=It's basically a cord | hangs=Things hang from it | retro=It's a bit old-fashioned | home=Lots of houses have one
  own: Run out when it rains | Things dry on it | Also a wrestling move | Shows the neighbors your underwear
air freshener:
  is: fragrant bathroom refill grocery air cheap home
  brings: spray, pine, febreze, plug-in, scent, mask, odor, mirror, lavender, aerosol, tree, mist
  says: fragrant=It smells nice | bathroom=Mine's in the bathroom | refill=It runs out eventually | grocery=The supermarket has it | cheap=Doesn't cost much | home=Lots of homes have one
  own: It only hides the problem | Dangles from car mirrors | Comes in scents like ocean breeze | Automatic ones hiss and startle you
scale:
  is: measures numbers bathroom floor flat home
  brings: weight, weigh, pounds, kilos, diet, step, balance, fish, justice, digital, kitchen, libra
  says: measures=It gives you a reading | numbers=It shows numbers | bathroom=Mine's in the bathroom | floor=It sits on the floor | flat=It's pretty flat | home=Lots of homes have one
  own: It must be broken | You step on and hold your breath | I avoid it after the holidays | Your suitcase faces one at check-in
rubber duck:
  is: toy yellow floats bathroom kids cute small home
  brings: bath, squeak, ernie, tub, debugging, quack, race, bubbles, beak, jeep, squeeze, bob
  says: toy=It's a toy | yellow=It's usually yellow | floats=It floats in water | bathroom=Mine's in the bathroom | kids=Kids love it | cute=It's pretty cute | small=Fits in my palm | home=Lots of homes have one
  own: Programmers talk to it | A bath companion | Ernie sang a song to his | It squeaks when squeezed
hot water bottle:
  is: warming rubber sleep winter retro bedroom home
  brings: cramps, bed, fill, kettle, stopper, cozy, cover, feet, ache, slosh, hug, leak
  says: warming=It keeps you warm | rubber=Usually made of rubber | sleep=It helps me sleep | winter=Best in cold weather | retro=It's a bit old-fashioned | bedroom=Mine's in the bedroom | home=Lots of homes have one
  own: It sloshes in bed | Good for cramps | Filled from the kettle | Often wears a fluffy cover
mousetrap:
  is: wood small cheap dangerous sneaky home
  brings: cheese, snap, spring, bait, rodent, finger, catch, pest, tom, better, game, christie
  says: wood=Often made of wood | small=Fits in my palm | cheap=Doesn't cost much | dangerous=Keep your fingers clear | sneaky=It's a sneaky thing | home=Some homes need one
  own: Baited with cheese | Build a better one | Never works on Jerry | Also an Agatha Christie play
flyswatter:
  is: plastic handle flat summer cheap home
  brings: swat, bug, smack, mesh, insect, splat, miss, whack, pest, wall, zapper, buzz
  says: plastic=Usually made of plastic | handle=It has a handle | flat=It's flat at one end | summer=It's busiest in summer | cheap=Costs next to nothing | home=Lots of homes have one
  own: The target vanishes when you fetch it | Leaves a smear | A rolled newspaper does the same job | Electric ones look like tennis rackets
flowerpot:
  is: container garden ceramic round decor outdoors home
  brings: plant, terracotta, soil, windowsill, saucer, clay, drainage, geranium, repot, key, seedling, hole
  says: container=You put things in it | garden=Lots of yards have one | ceramic=Often made of clay | round=It's usually round | decor=It brightens a place up | outdoors=It's often outside | home=Lots of homes have one
  own: Has a hole in the bottom | The spare key may be under it | Falls on heads in cartoons | Lives on the windowsill
garden gnome:
  is: decor hatted bearded small outdoors ceramic home
  brings: lawn, statue, fishing, pointy, red, ornament, tacky, stolen, travel, dwarf, yard, amelie
  says: decor=It's just for decoration | hatted=It wears a hat | bearded=It usually has a beard | small=It's about knee high | outdoors=It's usually outside | ceramic=Often made of clay | home=Some houses have one
  own: Some get kidnapped and sent abroad | Fishes without catching | Snobs think it's tacky | The plastic flamingo's rival
sprinkler:
  is: water garden summer wet outdoors home
  brings: lawn, spray, run through, hose, timer, tick, grass, fire, ceiling, dance, irrigation, soak
  says: water=Water comes out of it | garden=Lots of yards have one | summer=It's busiest in summer | wet=You could end up wet | outdoors=It's usually outside | home=Lots of houses have one
  own: Kids run through it | It keeps the lawn green | Also a dad dance move | Office ceilings have one for fires
birdhouse:
  is: wood garden small hangs outdoors home
  brings: nest, hole, perch, feeder, roof, tree, build, wren, box, paint, chicks, project
  says: wood=Usually made of wood | garden=Lots of yards have one | small=It's pretty small | hangs=You hang it up | outdoors=It belongs outside | home=Some people put one up at home
  own: A first woodwork project | Its front door is a round hole | Tenants move in each spring, rent free | The cat keeps an eye on it
toolbox:
  is: container shed repair handle metal heavy storage home
  brings: hammer, wrench, screws, tray, red, latch, dad, kit, compartments, handyman, nails, rummage
  says: container=You put things in it | shed=Mine's in the garage | repair=It comes out when something breaks | handle=It has a handle | metal=Often made of metal | heavy=It's heavy when full | storage=It keeps things tidy | home=Most homes have one
  own: Dad's treasure chest | Never has the size you need | The plumber arrives carrying one | Loose screws rattle at the bottom
crowbar:
  is: tool metal curved long shed hard
  brings: pry, lever, burglar, crate, force, open, iron, half-life, jimmy, nails, break in, wedge
  says: tool=It's a tool | metal=It's made of metal | curved=It has a bend in it | long=It's long and thin | shed=Any hardware store has it | hard=It's completely solid
  own: A burglar's key | Opens crates | A favorite in zombie games | It's all about leverage
sandpaper:
  is: rough shed repair flat cheap home
  brings: grit, smooth, sand, wood, rub, coarse, fine, dust, cat tongue, block, scratch, finish
  says: rough=It feels rough | shed=Any hardware store has it | repair=Handy for DIY | flat=It's thin and flat | cheap=Doesn't cost much | home=Useful for jobs around the house
  own: Feels like a cat's tongue | Graded by grit | You use it before painting | Cheap toilet roll gets compared to it
pocketknife:
  is: tool sharp folds camp cuts metal small
  brings: swiss, army, blade, whittle, scout, corkscrew, red, multi-tool, confiscated, flick, handy, grandpa
  says: tool=It's a handy little tool | sharp=Careful, it's sharp | folds=You can fold it up | camp=I'd bring it camping | cuts=It cuts things | metal=It's mostly metal | small=Fits in my palm
  own: The Swiss make a famous one | Airport security keeps it | Every Scout wants one | Grandpa whittles with his
string:
  is: long fastens lightweight cheap material shed
  brings: twine, knot, tie, ball, cat, kite, parcel, theory, cheese, yarn, pull, tangle
  says: long=It can be really long | fastens=It holds things together | lightweight=Weighs next to nothing | cheap=Costs next to nothing | material=You can make things from it | shed=Any hardware store has it
  own: How long is a piece of it? | Physicists have a theory of it | Keeps a kite from escaping | Joins two cans into a phone
wire:
  is: metal long fastens shed material repair
  brings: copper, barbed, cable, electric, cut, live, bend, tap, fence, strip, coil, transfer
  says: metal=It's made of metal | long=It can be really long | fastens=It can hold things together | shed=Any hardware store has it | material=You can make things from it | repair=Handy for DIY
  own: Can be barbed | It carries a current | Movie heroes cut the red one | Informants wear one
hook:
  is: curved metal wall small pointy storage
  brings: coat, fishing, hang, bait, peg, crochet, punch, catchy, off, line, towel, captain
  says: curved=It has a bend in it | metal=Usually made of metal | wall=It's often on a wall | small=It's usually pretty small | pointy=It can be pointy | storage=It keeps things tidy
  own: A pirate has one for a hand | You hang things on it | Every pop song needs one | The worm goes on it
bell:
  is: rings metal loud warns shiny school
  brings: ding, chime, tower, jingle, cow, bicycle, clapper, toll, desk, liberty, pavlov, taco
  says: rings=It goes ding | metal=It's made of metal | loud=It can be really loud | warns=It gets your attention | shiny=It's often shiny | school=You'd hear it at school
  own: It made a dog drool | You can be saved by it | Philadelphia has a cracked one | Quasimodo worked with them
hourglass:
  is: time glass measures retro fragile clear
  brings: sand, timer, flip, grains, figure, egg, minutes, run out, narrow, trickle, loading, waist
  says: time=It's all about the time | glass=It breaks if you drop it | measures=It measures something | retro=It's pretty old-fashioned | fragile=Handle it with care | clear=You can see through it
  own: Turn it over to start again | Sand trickles through it | A figure is named after it | Old computers showed one while loading
snow globe:
  is: glass round decor christmas collect fragile home
  brings: shake, flakes, souvenir, scene, dome, glitter, miniature, swirl, village, winter, kane, mantel
  says: glass=Usually made of glass | round=It's usually round | decor=It's just for decoration | christmas=It comes out at Christmas | collect=Some people collect them | fragile=Drop it and it breaks | home=Some homes have one
  own: Shake it for weather | A tiny trapped village | Citizen Kane dropped one | A souvenir airport security might take
bubble wrap:
  is: plastic protects mail clear air addictive explodes home
  brings: pop, packing, fragile, parcel, moving, sheet, cushion, squeeze, stress, roll, shipping, satisfying
  says: plastic=It's made of plastic | protects=It keeps things from damage | mail=It comes with deliveries | clear=You can see through it | air=It's mostly air | addictive=Hard to stop once you start | explodes=It makes little bangs | home=I keep some at home
  own: Impossible not to pop | Better than what it came around | You need rolls of it when moving | Anxious parents would dress kids in it
keychain:
  is: pocket small metal gift cheap home
  brings: keys, fob, souvenir, jingle, charm, clip, lanyard, dangle, opener, tag, loop, nail
  says: pocket=I keep it in my pocket | small=Fits in my palm | metal=Usually has some metal | gift=Makes an easy present | cheap=Doesn't cost much | home=I grab it when leaving home
  own: Breaks your nail to add to it | The default souvenir | Gift shops never have my name on one | Janitors have a huge jangling one
leash:
  is: long strap park handheld leather home
  brings: dog, walk, lead, collar, pull, tug, retractable, clip, tangle, short, harness, pet
  says: long=It's long and thin | strap=It's basically a strap | park=You'd see it in a park | handheld=You hold it in one hand | leather=Often made of leather | home=Some homes keep one by the door
  own: Pick it up and the dog goes wild | Some are kept on a short one | Some kinds are retractable | Surfers wear one on the ankle
cage:
  is: metal container door zoo security holes
  brings: bars, bird, hamster, lock, trapped, rib, lion, nicolas, fight, shark, perch, rattle
  says: metal=Usually made of metal | container=You keep something in it | door=It has a door | zoo=You'd see it at the zoo | security=It's meant to be secure | holes=It's full of gaps
  own: It keeps an animal in | It has bars | An actor named Nicolas shares the name | Shark divers go down in one
chisel:
  is: tool repair handle metal shed
  brings: carve, sculptor, mallet, edge, shave, stone, wood
  says: tool=It's a tool | repair=Handy for DIY | handle=It has a handle | metal=It's mostly metal | shed=Any hardware store has it
  own: Sculptors rely on it | Great jawlines look made by one
mallet:
  is: tool hit handle shed
  brings: wooden, rubber, tap, tent pegs, croquet, soft blow
  says: tool=It's a tool | hit=You hit things with it | handle=It has a handle | shed=Any hardware store has it
  own: Croquet players swing one | Good for tent pegs
anvil:
  is: heavy metal tool hard
  brings: blacksmith, forge, heavy, cartoon, iron, horn, strike
  says: heavy=I could barely lift it | metal=It's made of metal | tool=It helps get a job done | hard=It's completely solid
  own: Keeps landing on a cartoon coyote | Horseshoes get shaped on it
hoe:
  is: tool handle garden long shed
  brings: weeds, till, soil, farm, blade, rows
  says: tool=It's a tool | handle=It has a handle | garden=I use it in the yard | long=It's pretty long | shed=It's kept in the garage
  own: Chops weeds between the rows | Sounds like a third of Santa's laugh
spade:
  is: tool handle garden long shed
  brings: dig, flat blade, garden, edge, cards
  says: tool=It's a tool | handle=It has a handle | garden=I use it in the yard | long=It's pretty long | shed=Mine's in the garage
  own: Also a suit in cards | Goes to the beach with a bucket
trowel:
  is: tool handle garden shed handheld
  brings: hand, planting, mortar, scoop, spread, small
  says: tool=It's a tool | handle=It has a handle | garden=I use it in the yard | shed=Mine's in the garage | handheld=You hold it in one hand
  own: Bricklayers spread mortar with it | An archaeologist's best friend
pickaxe:
  is: tool handle shed
  brings: mine, rock, swing, pointed, ore, break
  says: tool=It's a tool | handle=It has a handle | shed=Any hardware store has it
  own: You need one in Minecraft | The seven dwarfs took it to work
sickle:
  is: tool handle shed
  brings: curved, harvest, blade, grain, soviet, crescent
  says: tool=It's a tool | handle=It has a handle | shed=It's kept in a shed
  own: It was on the Soviet flag | Shaped like a crescent moon
pitchfork:
  is: tool garden handle long shed
  brings: hay, prongs, mob, farm, devil
  says: tool=It's a tool | garden=Some use it in the yard | handle=It has a handle | long=It's pretty long | shed=It's kept in a shed
  own: Angry mobs always bring one | Made for tossing hay
clamp:
  is: tool repair metal handheld handle shed
  brings: hold, tighten, glue, pressure, secure, workpiece
  says: tool=It's a tool | repair=Handy for DIY | metal=Usually made of metal | handheld=You can hold it in one hand | handle=It often has a handle | shed=Any hardware store has it
  own: Holds things while the glue dries | Badly parked cars get one
vise:
  is: tool repair metal handheld handle shed
  brings: jaws, bench, grip, hold, crank, steady
  says: tool=It's a tool | repair=Handy for DIY | metal=It's made of metal | handle=It has a handle | shed=It's kept in the garage
  own: Bolted to the workbench | A strong grip gets compared to it
bolt:
  is: metal small fastens repair many shed
  brings: nut, thread, fasten, wrench, lightning, hex
  says: metal=It's made of metal | small=Fits in my palm | fastens=It holds things together | repair=Handy for DIY | many=You never buy just one | shed=Any hardware store has it
  own: A famous sprinter shares the name | Sticks out of Frankenstein's monster's neck
hinge:
  is: metal small door opens
  brings: door, swing, pivot, squeak, joint
  says: metal=It's made of metal | small=Fits in my palm | door=You'd find it on a door | opens=It opens and closes
  own: Squeaks until you oil it | Also a dating app
spirit level:
  is: long tool repair
  brings: bubble, horizontal, straight, shelf, even
  says: long=It's long and thin | tool=It's a tool | repair=Handy for DIY
  own: You watch a little bubble | Proves your shelf is crooked
soldering iron:
  is: tool repair handheld shed hot electric
  brings: melt, circuit, hot tip, join, wires, electronics
  says: tool=It's a tool | repair=Good for fixing things | handheld=You hold it in one hand | shed=It's kept in the garage | hot=It gets really hot | electric=It needs electricity
  own: Used on circuit boards | Looks like a pen, leaves silver blobs
sander:
  is: repair shed tool electric loud
  brings: smooth, dust, wood, finish, vibrate
  says: repair=Handy for DIY | shed=Any hardware store has it | tool=It's a tool | electric=It needs electricity | loud=It makes a real racket
  own: Covers everything in fine dust | Makes old floorboards look new
jackhammer:
  is: tool loud heavy street
  brings: concrete, noise, road, pound, vibrate
  says: tool=It's a tool | loud=It makes a real racket | heavy=I could barely lift it | street=You see it on the street
  own: Breaks up concrete | Looks like an angry pogo stick
pulley:
  is: tool shed round spins
  brings: lift, wheel, hoist, load, simple machine
  says: tool=It helps get a job done | shed=Any hardware store has it | round=It's usually round | spins=Part of it spins
  own: A regular in physics problems | Sits at the top of a flagpole
funnel:
  is: utensil cooking kitchen home
  brings: pour, cone, narrow, spill, liquid
  says: utensil=It's a kitchen utensil | cooking=Sometimes handy when I cook | kitchen=Mine's in the kitchen | home=Lots of homes have one
  own: The Tin Man wears one | A fairground cake is named after it
sieve:
  is: utensil holes cooking metal kitchen home
  brings: mesh, sift, flour, strain, holes
  says: utensil=It's a kitchen utensil | holes=It's full of holes | cooking=It helps with lots of recipes | metal=Usually made of metal | kitchen=Mine's in the kitchen | home=Most homes have one
  own: A bad memory is like one | Gets the lumps out of flour
cleaver:
  is: cuts sharp handle dangerous kitchen metal
  brings: butcher, chop, bone, heavy, rectangular
  says: cuts=It cuts things | sharp=Careful, it's sharp | handle=It has a handle | dangerous=It could really hurt someone | kitchen=It's kept in the kitchen | metal=It's mostly metal
  own: A butcher's favorite | Goes straight through bone
bottle opener:
  is: utensil metal handheld tool kitchen home
  brings: cap, beer, lever, pop, keychain
  says: utensil=It's a kitchen utensil | metal=Usually made of metal | handheld=You hold it in one hand | tool=It's a handy little tool | kitchen=Mine's in the kitchen | home=Most homes have one
  own: Show-offs use their teeth instead | Often lives on a keyring
saucepan:
  is: utensil cooking metal hot round handle kitchen
  brings: handle, lid, simmer, boil, sauce
  says: utensil=It's basic kitchenware | cooking=It helps get dinner made | metal=It's made of metal | hot=It gets really hot | round=It's usually round | handle=It has a handle | kitchen=Mine's in the kitchen
  own: Milk boils over in it | A toddler's first drum
saucer:
  is: flat round home
  brings: cup, tea, drip, small dish, flying
  says: flat=It's pretty flat | round=It's usually round | home=Lots of homes have some
  own: Aliens fly one | Cats get their milk in it
juicer:
  is: appliance kitchen cable electric home
  brings: squeeze, fruit, pulp, fresh, extract
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | electric=It needs electricity | home=Some homes have one
  own: Bought in January, forgotten by March | Leaves a heap of pulp
mixer:
  is: appliance kitchen cooking cable electric home
  brings: dough, batter, beaters, whip, baking
  says: appliance=It's a household appliance | kitchen=Mine's in the kitchen | cooking=It helps with lots of recipes | electric=It needs electricity | home=Lots of homes have one
  own: Kids get to lick the beaters | DJs have one too
heater:
  is: home appliance winter hot
  brings: warm, winter, portable, glow, plug
  says: home=Lots of homes have one | appliance=It's a household appliance | winter=I need it in winter | hot=It gets pretty hot
  own: Cold coworkers hide one under the desk | Restaurant patios have tall ones
humidifier:
  is: appliance air hums electric home
  brings: mist, moisture, dry air, tank, vapor
  says: appliance=It's a household appliance | air=It does something to the air | hums=It hums away | electric=It needs electricity | home=Some homes have one
  own: Puffs out a little mist | Helps with dry skin in winter
air purifier:
  is: appliance air hums electric home
  brings: filter, dust, allergy, clean air, pollen
  says: appliance=It's a household appliance | hums=It hums away | electric=It needs electricity | home=Some homes have one
  own: Allergy sufferers swear by it | Sells out during wildfire season
dresser:
  is: furniture storage bedroom wood home indoors
  brings: drawers, clothes, mirror, bedroom
  says: furniture=It's a piece of furniture | storage=I keep my stuff in it | bedroom=Mine's in the bedroom | wood=Often made of wood | home=Most homes have one | indoors=It belongs indoors
  own: Socks go in the top of it | Often has a mirror above it
cabinet:
  is: furniture storage door wood opens home indoors
  brings: doors, storage, kitchen, shelves, ministers
  says: furniture=It's a piece of furniture | storage=I keep my stuff in it | door=It has a door | wood=Often made of wood | opens=It opens and closes | home=Most homes have one | indoors=It belongs indoors
  own: The president has one too | There's one just for medicine
couch:
  is: furniture sit lounge comfy soft big home
  brings: cushions, lounge, living room, potato
  says: furniture=It's a piece of furniture | sit=You can sit on it | lounge=Mine's in the living room | comfy=A good one is so comfy | soft=You sink right into it | big=Takes up a lot of room | home=Most homes have one
  own: Lazy people are its potatoes | Therapists traditionally have one
rug:
  is: floor flat home
  brings: persian, floor, woven, pattern, sweep under
  says: floor=Look down to see it | flat=It lies flat | home=Lots of homes have one
  own: It really ties the room together | Problems get swept under it
duster:
  is: cleaning home handle soft
  brings: feather, dust, shelves, cobwebs
  says: cleaning=It comes out on cleaning day | home=Lots of homes have one | handle=It often has a handle | soft=It feels nice and soft
  own: The classic one is made of feathers | Using it makes me sneeze
ashtray:
  is: home container small
  brings: cigarette, butts, ash, smoking
  says: home=Some homes have one | container=You put things in it | small=It's pretty small
  own: Every restaurant table used to have one | It's full of butts
barrel:
  is: container wood round big
  brings: wine, oak, oil, staves, roll, aging
  says: container=You fill it up | wood=Often made of wood | round=It's round in the middle | big=It's pretty big
  own: Donkey Kong throws them | Whiskey ages in it
padlock:
  is: metal security small home
  brings: shackle, combination, gate, locker, secure
  says: metal=It's made of metal | security=It keeps your stuff safe | small=Fits in my palm | home=Lots of homes have one
  own: Bring your own to the gym | Bolt cutters are its enemy
thread:
  is: lightweight long material
  brings: sew, spool, stitch, thin, cotton
  says: lightweight=Weighs next to nothing | long=It can be really long | material=You can make things from it
  own: Comes on a spool | Online discussions have one too
net:
  is: holes lightweight
  brings: mesh, catch, fish, holes, goal
  says: holes=It's full of holes | lightweight=It weighs very little
  own: Trapeze artists like having one | Good for catching butterflies
incense:
  is: fragrant home
  brings: smoke, temple, stick, scent, burn
  says: fragrant=It smells lovely | home=Some people use it at home
  own: Temples are full of it | Leaves a thin trail of ash
box cutter:
  is: tool sharp cuts metal
  brings: blade, retractable, cardboard, slice, package
  says: tool=It's a handy little tool | sharp=Careful, it's sharp | cuts=It slices through things | metal=It's partly metal
  own: Every warehouse worker has one | The blade slides in and out
cable:
  is: long home electric
  brings: plug, connect, tangle, data, port
  says: long=It's long and thin | home=Every home has some | electric=Electricity runs through it
  own: I have a drawer of mystery ones | How we got TV before streaming
dagger:
  is: cuts sharp metal dangerous
  brings: stab, short blade, assassin, concealed
  says: cuts=It cuts things | sharp=Careful, it's sharp | metal=It's made of metal | dangerous=It could really hurt someone
  own: Goes with a cloak | Macbeth saw one before him
saddle:
  is: leather sit
  brings: horse, leather, stirrups, ride, seat
  says: leather=Usually made of leather | sit=You can sit on it
  own: Stirrups hang from it | After a setback, get back in it
