doctor:
  is: job expert helper heals rich uniform person adults
  brings: stethoscope, patient, prescription, appointment, white coat, diagnosis, checkup, handwriting, apple, gp, who, degree
  own: Famous for bad handwriting | An apple keeps them away
nurse:
  is: job helper uniform heals expert person adults
  brings: scrubs, shift, patient, injection, ward, bedside, care, florence, night, temperature, chart, underpaid
  own: Takes your blood pressure | Works long night shifts on the ward
dentist:
  is: job mouth expert scary helper uniform rich person adults
  brings: teeth, drill, cavity, floss, filling, chair, open wide, rinse, checkup, numb, crown, extraction
  own: Asks questions you can't answer | Nine out of ten recommend
surgeon:
  is: job hospital expert blood skill uniform rich manual person adults
  brings: operation, scalpel, scrubs, mask, steady, brain, plastic, stitches, theater, gloves, transplant, cut
  own: Needs very steady hands | You're asleep while they work
vet:
  is: job expert helper uniform service person adults
  brings: animals, pets, dog, cat, clinic, cone, shots, neuter, farm, bill, paw, veterinarian
  own: Their patients can't talk | Their patients sometimes bite
pharmacist:
  is: job expert service uniform helper person adults
  brings: prescription, pills, counter, drugstore, medicine, dose, refill, chemist, label, white coat, side effects, dispense
  own: Can read a doctor's writing | Counts things into bottles
therapist:
  is: job talking helper expert private person adults
  brings: couch, feelings, session, psychologist, childhood, mental, counseling, freud, hour, shrink, notes, anxiety
  own: And how does that make you feel? | Paid to listen
teacher:
  is: job school learn talking helper leader person adults
  brings: class, homework, grade, lesson, board, students, apple, pet, marking, summer, detention, chalk
  own: Has eyes in the back of their head | Gets the summer off
coach:
  is: job leader team helper stadium talking person adults
  brings: whistle, training, tactics, sideline, pep talk, players, drills, manager, clipboard, life, bench, halftime
  own: Shouts from the sideline | Gives the halftime speech
professor:
  is: job expert learn talking books clever school person adults
  brings: university, lecture, tenure, phd, research, college, tweed, absent-minded, campus, thesis, office hours, x
  own: Often absent-minded | Hopes for tenure
principal:
  is: job school leader desk talking person adults
  brings: headmaster, office, detention, assembly, trouble, skinner, expel, announcement, parents, strict, head, sent
  own: You get sent to their office | Speaks at assembly
librarian:
  is: job books quiet helper desk learn person adults
  brings: shush, overdue, shelves, glasses, fines, catalog, stamp, dewey, cardigan, borrow, card, return
  own: Shhh | Chases overdue things
chef:
  is: job restaurant cooking uniform manual creative hatted person adults
  brings: cook, kitchen, recipe, ramsay, michelin, knife, menu, sous, kiss, taste, apron, yes
  own: Wears a tall white hat | Hopes for a star
waiter:
  is: job restaurant service uniform helper person adults
  brings: tip, order, tray, menu, table, bill, server, specials, notepad, check, apron, soup
  own: Asks how it is when your mouth is full | Lives on tips
baker:
  is: job morning cooking manual service person adults
  brings: bread, oven, flour, dough, dozen, cake, knead, early, pastry, loaf, rolls, apron
  own: Their dozen is thirteen | Up at four every day
butcher:
  is: job manual service town person adults
  brings: meat, cleaver, sausage, counter, apron, chop, beef, cuts, block, steak, slaughter, shop
  own: Works with a cleaver | Knows every cut
barista:
  is: job cafe service morning person adults
  brings: coffee, espresso, latte art, starbucks, name, cup, foam, apron, order, steam, grind, oat
  own: Spells your name wrong | Draws in foam
bartender:
  is: job service night manual person adults
  brings: cocktail, shaker, pour, drinks, tab, tips, last call, mix, beer, listen, id, counter
  own: Hears everyone's troubles | Calls last orders
police officer:
  is: job uniform court helper emergency street person adults
  brings: cop, badge, arrest, handcuffs, siren, patrol, ticket, donut, gun, sheriff, station, pull over
  own: Reads you your rights | Makes every driver slow down
firefighter:
  is: job uniform emergency fire helper hero team person adults
  brings: hose, ladder, truck, pole, rescue, cat, helmet, smoke, station, siren, calendar, blaze
  own: Slides down a pole | Gets cats out of trees
detective:
  is: job crime mystery clever movies court person adults
  brings: clues, case, sherlock, magnifying, solve, suspect, murder, private, trench coat, investigate, alibi, evidence
  own: Gathers everyone for the reveal | Follows the clues
spy:
  is: job sneaky mystery movies clever person adults
  brings: agent, bond, secret, mission, gadgets, cia, undercover, disguise, code, double, espionage, 007
  own: Has several passports | Can't tell you what they do
soldier:
  is: job military uniform combat team strong person adults
  brings: army, march, salute, rifle, camouflage, boots, troops, private, barracks, toy, rank, deploy
  own: Salutes a lot | Starts at boot camp
security guard:
  is: job uniform night boring person adults
  brings: mall, cctv, patrol, badge, flashlight, bouncer, watchman, door, monitor, museum, shift, walkie-talkie
  own: Watches screens all night | Checks your bag at the door
lifeguard:
  is: job water beach summer helper emergency swims person adults
  brings: pool, whistle, rescue, tower, baywatch, drown, cpr, chair, float, tan, no running, shore
  own: Sits in a very high chair | No running!
judge:
  is: job court leader expert formal uniform talking person adults
  brings: gavel, robe, sentence, verdict, order, honor, wig, trial, jury, bench, guilty, overruled
  own: Bangs a little hammer | Everyone rises for them
lawyer:
  is: job court expert talking rich formal desk person adults
  brings: attorney, objection, client, case, sue, defense, contract, trial, suit, bar, fees, briefcase
  own: Objection! | Bills by the hour
pilot:
  is: job airport uniform expert roams person adults
  brings: cockpit, captain, plane, takeoff, landing, wings, auto, turbulence, announcement, aviator, altitude, runway
  own: Mumbles over the speaker | Has the best view on board
astronaut:
  is: job space uniform expert floats lab hatted person adults
  brings: nasa, rocket, moon, suit, gravity, station, orbit, armstrong, helmet, walk, mission, houston
  own: Eats from pouches | Works without gravity
flight attendant:
  is: job uniform service roams helper person adults
  brings: cabin, crew, trolley, safety, exits, seatbelt, chicken, stewardess, aisle, smile, drinks, demonstration
  own: Points to the exits | Chicken or pasta?
sailor:
  is: job sea uniform roams manual water hatted person adults
  brings: ship, navy, knots, deck, popeye, anchor, ahoy, port, crew, swear, moon, voyage
  own: Knows a lot of knots | Famous for swearing
fisherman:
  is: job water outdoors manual waiting ship person adults
  brings: net, rod, catch, bait, boat, hook, trawler, tale, reel, harbor, beard, waders
  own: Exaggerates the size | Tells of the one that got away
farmer:
  is: job countryside outdoors manual person adults
  brings: tractor, crops, harvest, field, cows, barn, macdonald, plow, overalls, market, hay, livestock
  own: An old one had a song | Always worried about rain
gardener:
  is: job outdoors manual service person adults
  brings: plants, weeds, prune, lawn, flowers, green thumb, soil, hedge, shears, mow, trowel, landscaper
  own: Has a green thumb | At war with weeds
singer:
  is: job performer music stage singing skill creative person adults
  brings: voice, microphone, album, concert, lyrics, pop, diva, vocal, tour, note, lead, karaoke
  own: Protects their voice | Fronts the band
actor:
  is: job performer movies stage skill tv talking person adults
  brings: role, script, oscar, audition, lines, hollywood, star, character, scene, cast, method, drama
  own: Pretends for a living | Learns lines
dancer:
  is: job performer music stage skill exercise person adults
  brings: ballet, moves, choreography, rhythm, studio, backup, tap, twirl, routine, steps, tiny, partner
  own: Counts five, six, seven, eight | Hard on the feet
DJ:
  is: job music party night performer dancing loud person adults
  brings: turntable, mix, headphones, club, remix, decks, drop, playlist, scratch, request, booth, radio
  own: Takes requests, reluctantly | Wears half a headphone
clown:
  is: job circus performer funny colorful scary party person adults
  brings: red nose, makeup, shoes, balloon, wig, juggle, pennywise, car, honk, pie, class, ronald
  own: Has enormous shoes | Many fit in one small car
magician:
  is: job performer magic stage mystery skill cards person adults
  brings: trick, rabbit, hat, wand, illusion, abracadabra, houdini, vanish, saw, assistant, sleeve, secret
  own: Never reveals how | Pick a card
comedian:
  is: job performer funny stage talking creative person adults
  brings: jokes, stand-up, punchline, heckler, mic, laugh, special, roast, set, bomb, netflix, improv
  own: Deals with hecklers | Timing is everything
mime:
  is: job performer quiet france funny black-white person adults
  brings: silent, invisible, box, gloves, face paint, beret, rope, wall, gesture, striped, marceau, charades
  own: Trapped in an invisible box | Never says a word
acrobat:
  is: job circus performer balance jumps skill person adults
  brings: trapeze, flip, tightrope, tumble, flexible, net, somersault, cirque, aerial, leotard, adobe, swing
  own: Works with or without a net | Flips for a living
artist:
  is: job creative drawing manual skill solo person adults
  brings: painter, canvas, studio, gallery, brush, starving, easel, beret, portrait, exhibit, muse, sketch
  own: Often said to be starving | Worth more once dead
writer:
  is: job books creative desk solo story person adults
  brings: author, novel, draft, publish, typewriter, deadline, pen, chapter, editor, manuscript, ghost, block
  own: Suffers from a block | Fears the blank page
photographer:
  is: job photos creative wedding skill service person adults
  brings: camera, lens, shoot, flash, cheese, studio, portrait, paparazzi, pose, tripod, edit, angle
  own: Never in the picture | Just one more, everyone
journalist:
  is: job news writing talking roams tv person adults
  brings: reporter, interview, article, scoop, press, source, deadline, story, editor, microphone, investigate, lois
  own: Protects their sources | Chases a scoop
model:
  is: job fashion photos beautiful person adults
  brings: runway, catwalk, pose, magazine, super, agency, shoot, strut, cover, designer, vogue, thin
  own: Paid to walk and not smile | Struts for a living
influencer:
  is: job online photos modern teens phone divisive person adults
  brings: followers, instagram, sponsored, content, ring light, tiktok, brand, likes, selfie, vlog, subscribe, promo
  own: Use my discount code | Lives by the follower count
scientist:
  is: job expert clever learn person adults
  brings: experiment, research, coat, theory, microscope, discovery, einstein, data, nobel, hypothesis, goggles, mad
  own: Sometimes mad | Tests a hypothesis
engineer:
  is: job expert clever desk lab person adults
  brings: design, build, bridge, machine, civil, mechanical, blueprint, solve, math, software, train, technical
  own: Makes sure the bridge stays up | Civil, among other kinds
architect:
  is: job expert creative desk person adults
  brings: blueprint, building, design, plans, house, model, skyscraper, sketch, structure, scale, draft, floor plan
  own: Draws what others build | Makes tiny model buildings
programmer:
  is: job computer desk screen modern clever office person adults
  brings: code, bug, developer, software, python, debug, keyboard, coffee, app, hoodie, github, coder
  own: Hunts bugs all day | Speaks several languages, none aloud
accountant:
  is: job money numbers desk office boring expert person adults
  brings: tax, spreadsheet, books, audit, receipts, calculator, balance, ledger, expenses, april, deduct, bean counter
  own: Busiest at tax time | Wants your receipts
cashier:
  is: job service money numbers uniform person adults
  brings: register, checkout, scan, change, receipt, till, beep, bag, supermarket, line, barcode, counter
  own: Being replaced by self-service | Cash or card?
receptionist:
  is: job service desk office phone talking helper person adults
  brings: front, lobby, appointment, greet, calls, hold, check-in, hotel, visitors, smile, sign in, bell
  own: The first face you see | Please hold
salesperson:
  is: job service talking money annoying person adults
  brings: commission, pitch, deal, sell, pushy, cars, door-to-door, target, discount, cold call, charm, quota
  own: Works on commission | I'm just looking, thanks
plumber:
  is: job repair manual water service person adults
  brings: pipes, leak, toilet, wrench, drain, mario, sink, clog, boiler, plunger, faucet, crack
  own: A famous one jumps on turtles | Lies under your sink
electrician:
  is: job repair manual service skill person adults
  brings: wires, fuse, socket, shock, voltage, circuit, breaker, sparky, lights, cable, outlet, power
  own: Knows which wire is live | Turns off the mains first
mechanic:
  is: job repair car manual dirty service skill person adults
  brings: garage, engine, oil, wrench, hood, brakes, grease, tires, overalls, tune-up, estimate, parts
  own: Looks under the hood and sighs | Covered in grease
carpenter:
  is: job manual repair skill creative person adults
  brings: wood, saw, hammer, nails, furniture, sawdust, plane, joiner, measure, cabinet, chisel, jesus
  own: Measures twice, cuts once | Covered in sawdust
builder:
  is: job manual repair outdoors hatted person adults
  brings: construction, hard hat, bricks, scaffold, site, cement, bob, crane, vest, house, contractor, extension
  own: Can he fix it? | Always runs over budget
miner:
  is: job underground manual dirty hatted digs person adults
  brings: coal, pickaxe, gold, shaft, tunnel, lamp, canary, dwarfs, cart, ore, bitcoin, strike
  own: Wears a lamp on their head | Once took a canary to work
barber:
  is: job hair service manual grooming men person adults
  brings: shave, clippers, fade, pole, chair, trim, scissors, razor, beard, quartet, sweeney, mirror
  own: Has a striped pole outside | Shows you the back with a mirror
tailor:
  is: job fashion manual service skill creative person adults
  brings: suit, measure, sew, hem, alter, needle, pins, bespoke, fabric, fitting, thread, seam
  own: Measures your inside leg | Has a mouthful of pins
mail carrier:
  is: job uniform street morning service outdoors daily person adults
  brings: postman, letters, dog, route, bag, deliver, mailbox, parcel, van, stamps, pat, doorstep
  own: The dog's sworn enemy | Comes rain or shine
janitor:
  is: job cleaning school manual uniform person adults
  brings: mop, keys, custodian, bucket, hallway, closet, sweep, trash, caretaker, spill, night, floors
  own: Has a huge ring of keys | Stays after everyone leaves
butler:
  is: job formal uniform luxury helper britain retro person adults
  brings: mansion, alfred, servant, tray, sir, gloves, door, jeeves, did it, silver, rang, tea
  own: In mysteries, they did it | You rang?
babysitter:
  is: job helper night baby home person
  brings: nanny, kids, bedtime, parents, hourly, watch, poppins, date night, snacks, club, childcare, fridge
  own: In charge until the parents return | A classic first job
tour guide:
  is: job vacation talking service roams outdoors person adults
  brings: group, umbrella, flag, sightseeing, facts, museum, follow, history, bus, left, tips, walking
  own: And on your left | Holds something up so you can follow
truck driver:
  is: job street roams solo person adults
  brings: lorry, highway, haul, rig, cab, diesel, horn, radio, freight, stop, trailer, miles
  own: Sleeps in the cab | Honks if kids pump an arm
referee:
  is: job rules stadium leader uniform ball striped person adults
  brings: whistle, foul, card, penalty, umpire, offside, call, var, blind, boo, match, official
  own: Both sides think they're blind | Carries a whistle
athlete:
  is: exercise strong olympic stadium skill person adults
  brings: training, medal, sponsor, record, pro, track, fit, champion, sprint, doping, foot, compete
  own: Retires by thirty-five | Has a foot condition named for them
president:
  is: job politics leader formal news talking tv person adults
  brings: white house, election, vote, term, oval office, speech, veto, lincoln, campaign, commander, vice, republic
  own: Serves a term | Has their own plane
mayor:
  is: job politics leader town talking person adults
  brings: city, hall, ribbon, council, election, key, local, chain, vote, office, sash, citizens
  own: Cuts a lot of ribbons | Hands out the key to the city
priest:
  is: job church uniform talking helper wedding male tradition person adults
  brings: mass, confession, collar, sermon, father, catholic, altar, bless, baptism, parish, robe, exorcist
  own: Hears confessions | Called Father by everyone
nun:
  is: job church uniform female quiet helper person adults
  brings: convent, sister, habit, vow, prayer, rosary, abbey, teresa, sound of music, veil, catholic, mother superior
  own: Lives in a convent | Called Sister by everyone
monk:
  is: job church quiet male uniform tradition person adults
  brings: monastery, robe, meditation, shaved, vow, silence, buddhist, chant, shaolin, temple, tibet, brew
  own: May take a vow of silence | Often has a shaved head
king:
  is: person leader male rich hatted tale luxury tradition
  brings: crown, throne, kingdom, majesty, castle, chess, reign, lion, arthur, elvis, heir, kong
  own: Can only move one square | Born into the job
queen:
  is: person leader female rich hatted britain tale tradition
  brings: crown, throne, elizabeth, majesty, bee, chess, drama, freddie, reign, wave, corgi, drag
  own: Strongest piece on the board | She wears a crown
princess:
  is: person royal female tale disney rich beautiful kids
  brings: tiara, castle, gown, diana, tower, rescue, pea, peach, leia, daughter, ball, pink
  own: Often needs rescuing | One felt a pea
prince:
  is: person royal male tale rich medieval
  brings: charming, heir, harry, william, fresh, purple rain, little, horse, son, kiss, throne, frog
  own: Often called charming | Might be a frog
cowboy:
  is: person hatted male outdoors movies america manual roams
  brings: horse, lasso, boots, ranch, rodeo, saloon, spurs, cattle, woody, sheriff, duel, saddle
  own: Rides off into the sunset | Handy with a lasso
thief:
  is: person crime sneaky villain night dangerous mask court
  brings: steal, rob, burglar, pickpocket, loot, heist, crowbar, jewel, caught, swag, shoplift, getaway
  own: Has sticky fingers | Takes what isn't theirs
hacker:
  is: person crime computer sneaky clever online modern screen
  brings: password, breach, code, hoodie, anonymous, virus, firewall, phishing, ransom, data, cyber, mainframe
  own: Says I'm in | Loves your weak password
prisoner:
  is: person crime court uniform waiting sad
  brings: jail, cell, inmate, sentence, bars, escape, parole, convict, tally, guard, azkaban, handcuffs
  own: Counts days on the wall | Hopes for parole
boss:
  is: person leader office adults stressful talking
  brings: manager, raise, meeting, ceo, employee, promotion, final, corner, deadline, hire, springsteen, fire
  own: Look busy when they pass | They can fire you
student:
  is: person learn books teens stressful everyone
  brings: exam, homework, loan, college, study, pupil, campus, broke, notes, discount, grades, dorm
  own: Gets a discount | Lives on instant noodles
intern:
  is: person office learn teens desk adults
  brings: unpaid, coffee, summer, experience, trainee, copies, resume, junior, placement, blame, newbie, errands
  own: Paid in experience | Sent for the coffee
tourist:
  is: person vacation roams photos annoying airport
  brings: camera, map, souvenir, sightseeing, lost, trap, guidebook, selfie, foreign, visitor, visa, fanny pack
  own: Stops in the middle of the sidewalk | Pays double for everything
celebrity:
  is: person rich tv movies photos news fashion
  brings: star, paparazzi, autograph, red carpet, fans, gossip, hollywood, a-list, scandal, tabloid, vip, fame
  own: Hides behind dark glasses | Gets asked for autographs
billionaire:
  is: person rich money luxury adults divisive
  brings: yacht, musk, bezos, jet, fortune, forbes, tycoon, mansion, rocket, tax, zeros, ceo
  own: Buys a rocket for fun | Has nine zeros
vegan:
  is: person healthy divisive modern green rules
  brings: plant-based, tofu, meat, dairy, animals, diet, oat milk, ethics, salad, honey, protein, labels
  own: Reads every ingredient label | Won't touch honey
bride:
  is: person wedding female romantic beautiful adults happy
  brings: veil, dress, aisle, bouquet, groom, maid, vows, ring, altar, honeymoon, zilla, throw
  own: Here she comes | Throws flowers over her shoulder
groom:
  is: person wedding male formal romantic adults happy
  brings: bride, best man, tuxedo, altar, vows, bachelor, ring, cold feet, speech, husband, wait, kiss
  own: Waits at the front | May get cold feet
neighbor:
  is: person home annoying daily everyone talking
  brings: next door, fence, noise, borrow, sugar, wave, nosy, upstairs, parcel, hood, lawn, totoro
  own: Takes in your parcels | You might borrow sugar
roommate:
  is: person close home annoying daily social adults
  brings: rent, dishes, share, flat, dorm, chores, fridge, lease, bills, college, label, messy
  own: Eats your labeled food | Splits the rent
best friend:
  is: person close helper social fun talking everyone wanted
  brings: bff, bestie, secrets, trust, buddy, pal, bracelet, inside joke, loyal, dog, forever, mate
  own: Knows all your secrets | The first person you call
boyfriend:
  is: person close male romantic social happy
  brings: date, partner, girlfriend, relationship, flowers, kiss, hoodie, breakup, crush, anniversary, couple, ex
  own: His hoodies go missing | Nervous to meet your parents
girlfriend:
  is: person close female romantic social happy
  brings: date, partner, boyfriend, relationship, flowers, kiss, fries, breakup, crush, anniversary, couple, ex
  own: Not hungry, then eats your fries | She might be expecting a ring
ex:
  is: person romantic embarrassing sad adults annoying
  brings: breakup, former, block, text, drunk, past, dumped, baggage, awkward, stalk, rebound, history
  own: Don't text them | Awkward to bump into
stranger:
  is: person mystery street everyone scary dangerous
  brings: unknown, danger, passerby, anonymous, perfect, crowd, kindness, newcomer, candy, things, talk, face
  own: Don't take candy from one | Every friend started as one
baby:
  is: person young cute small loud family tiring
  brings: cry, diaper, newborn, crib, bottle, crawl, infant, stork, milk, stroller, shower, lullaby
  own: Keeps everyone up at night | Delivered by a stork
toddler:
  is: person young cute loud messy tiring funny
  brings: tantrum, potty, wobble, nap, no, daycare, sticky, why, steps, sippy cup, preschool, two
  own: Favorite word is no | Melts down over the wrong cup
teenager:
  is: person young school phone family stressful
  brings: puberty, moody, rebel, acne, thirteen, eye roll, high school, adolescent, hormones, slam, curfew, prom
  own: Rolls their eyes | Sleeps till noon
mother:
  is: family female adults helper home everyone leader person close
  brings: mom, mum, birth, hug, tongue, nag, cooking, parent, apron, maternal, nature, day
  own: Can find anything you've lost | Uses your full name when cross
father:
  is: family male adults helper home everyone leader person close
  brings: dad, jokes, papa, grill, thermostat, luke, parent, daddy, son, advice, bod, day
  own: Tells terrible jokes | Guards the thermostat
grandma:
  is: family female elderly adults friendly helper person close
  brings: granny, nana, cookies, knit, spoil, wolf, rocking chair, recipe, hug, sweets, bingo, glasses
  own: Thinks you're too thin | A wolf once dressed as her
grandpa:
  is: family male elderly adults friendly person close
  brings: granddad, stories, war, cane, nap, armchair, retired, back in my day, pipe, fishing, dentures, hearing
  own: Back in his day | Just resting his eyes
brother:
  is: family male annoying home person close
  brings: sibling, bro, fight, share, bunk, hand-me-down, mario, rivalry, wrestle, twin, big, little
  own: A big one is watching you | Mario has one
sister:
  is: family female annoying home person close
  brings: sibling, sis, fight, share, nun, twin, rivalry, elsa, big, little, borrow, clothes
  own: Borrows your clothes | Also what nuns are called
uncle:
  is: family male adults person close social
  brings: aunt, nephew, niece, fun, brother, jokes, drunk, cry, scar, ben, sam, bob
  own: He has nieces or nephews | Your parent's brother
aunt:
  is: family female adults person close social
  brings: auntie, uncle, niece, nephew, cheeks, may, cool, sister, agony, gifts, wine, petunia
  own: Says how much you've grown | Your parent's sister
cousin:
  is: family everyone person close social friendly
  brings: distant, reunion, aunt, uncle, first, grandparents, relative, holidays, kids table, itt, second, removed
  own: Can be once removed | You share grandparents
twins:
  is: family pair cute baby social person
  brings: identical, fraternal, double, alike, swap, gemini, matching, siblings, womb, mix up, birthday, shining
  own: People mix them up | They share a birthday
mother-in-law:
  is: family female adults annoying stressful person close
  brings: spouse, visit, criticize, jokes, marriage, advice, monster, interfering, son, approval, husband, wife
  own: Comes with the marriage | Nobody's good enough for her child
husband:
  is: family male adults romantic wedding home person close
  brings: wife, spouse, married, ring, hubby, partner, anniversary, vows, snore, groom, honey-do, couch
  own: He said I do | Had better remember the anniversary
wife:
  is: family female adults romantic wedding home person close
  brings: husband, spouse, married, ring, mrs, partner, anniversary, vows, happy life, bride, better half, missus
  own: She said I do | If she's happy, so is life
paramedic:
  is: job emergency hospital helper uniform heals person adults
  brings: ambulance, stretcher, cpr, siren, first responder, defibrillator, scene, emt, pulse, oxygen, shift, rescue
  own: Works in the back of a speeding van | First on the scene
midwife:
  is: job baby hospital helper expert uniform person adults
  brings: birth, labor, deliver, push, pregnant, contractions, cord, newborn, home birth, call, breathe, doula
  own: Says push | First to hold you
optician:
  is: job eyes expert service helper town person adults
  brings: glasses, lenses, chart, frames, test, prescription, letters, contacts, blurry, vision, better, read
  own: Better like this, or like this? | Asks you to read the bottom line
personal trainer:
  is: job gym exercise service helper strong pricey person adults
  brings: reps, workout, coach, motivate, session, plan, squats, protein, fitness, client, burpees, clipboard
  own: Says one more, and lies | Paid to make you suffer
florist:
  is: job manual service creative wedding town person adults
  brings: flowers, bouquet, arrange, roses, stems, shop, valentine, ribbon, wreath, vase, delivery, funeral
  own: Busiest on February 14 | Makes arrangements
taxi driver:
  is: job street service roams person adults
  brings: cab, meter, fare, passenger, tip, route, airport, de niro, shortcut, mirror, hail, uber
  own: Where to? | Knows every shortcut
delivery driver:
  is: job street service roams mail person adults
  brings: parcel, pizza, van, doorbell, amazon, tip, route, package, courier, doorstep, scooter, photo
  own: Photographs your doorstep | Sorry we missed you
garbage collector:
  is: job street dirty morning manual outdoors uniform person adults
  brings: trash, bins, truck, curb, sanitation, rubbish, landfill, early, bags, recycling, smell, route
  own: Rides on the back of the truck | You run out in pajamas for them
maid:
  is: job cleaning uniform manual helper service person adults
  brings: housekeeper, hotel, dust, apron, french, beds, feather, vacuum, servant, honor, towels, tidy
  own: Makes other people's beds | Cleans other people's rooms
lumberjack:
  is: job forest manual strong bearded outdoors person adults
  brings: axe, timber, flannel, chainsaw, logs, plaid, trees, chop, canada, bunyan, pancakes, okay
  own: Yells timber | Wears plaid
blacksmith:
  is: job manual fire medieval strong skill hit person adults
  brings: anvil, forge, hammer, horseshoe, iron, sword, sparks, bellows, apron, tongs, weld, furnace
  own: Strikes while it's hot | Makes shoes for horses
shepherd:
  is: job farm outdoors countryside person adults
  brings: sheep, flock, crook, dog, pie, german, wolf, herd, pasture, lamb, hills, nativity
  own: Carries a crook | Has a pie named for them
beekeeper:
  is: job outdoors uniform manual hobby countryside person adults
  brings: hive, honey, veil, smoke, sting, suit, queen, wax, swarm, apiary, frames, gloves
  own: Calms the workers with smoke | Dresses like an astronaut
zookeeper:
  is: job uniform manual outdoors person adults
  brings: animals, feed, enclosure, khaki, bucket, cages, lions, penguins, poop, keys, talk, care
  own: Shovels exotic dung | Runs feeding time
archaeologist:
  is: job digs expert outdoors person adults
  brings: ruins, artifacts, excavate, brush, bones, indiana jones, tomb, site, pottery, trowel, relic, history
  own: Their career lies in ruins | Digs with a brush
inventor:
  is: job creative clever lab skill person adults
  brings: patent, edison, gadget, prototype, idea, workshop, tesla, eureka, contraption, genius, tinker, machine
  own: Files patents | Fails a thousand times first
explorer:
  is: job roams outdoors directions person adults
  brings: map, expedition, discover, columbus, dora, compass, jungle, voyage, unknown, pole, internet, flag
  own: Fills in the map | Dora is one
translator:
  is: job talking writing helper desk person adults
  brings: language, interpreter, bilingual, words, foreign, subtitles, google, lost, fluent, booth, meaning, dictionary
  own: Says it all again, differently | Things get lost in their work
director:
  is: job leader creative story talking person adults
  brings: action, cut, film, chair, megaphone, spielberg, scene, set, camera, take, cast, oscar
  own: Shouts action | Has a chair with their name
conductor:
  is: job orchestra leader stage formal music person adults skill
  brings: baton, maestro, podium, wave, tempo, symphony, train, tickets, tails, score, arms, copper
  own: Works with their back to the crowd | Waves a little stick
stunt double:
  is: job movies dangerous skill performer person adults
  brings: fall, crash, explosion, stand-in, fight, actor, fire, wire, car chase, lookalike, padding, action
  own: Takes the fall | You never see their face
weather forecaster:
  is: job tv news talking expert person adults
  brings: meteorologist, map, rain, green screen, predict, chance, sunny, storm, wrong, front, temperature, point
  own: Often wrong, never fired | Points at a blank wall
politician:
  is: job talking news leader divisive tv person adults
  brings: vote, campaign, promise, senator, speech, lie, debate, party, scandal, congress, election, babies
  own: Never answers the question | Kisses babies
banker:
  is: job money desk rich office numbers person adults
  brings: loan, interest, suit, wall street, bonus, mortgage, investment, vault, monopoly, finance, account, credit
  own: Lends only if you don't need it | The one who cheats at Monopoly
real estate agent:
  is: job service money talking town person adults
  brings: house, realtor, listing, viewing, commission, sold, sign, location, open house, keys, cozy, property
  own: Calls tiny places cozy | Location, location, location
secretary:
  is: job office desk helper phone writing person adults
  brings: assistant, typing, calendar, calls, appointments, filing, boss, minutes, memo, state, schedule, admin
  own: Guards the boss's calendar | Takes calls and messages
bodyguard:
  is: job security strong protects helper person adults
  brings: earpiece, sunglasses, vip, celebrity, bullet, suit, shield, whitney, escort, secret service, muscle, client
  own: Talks into their sleeve | Would take a bullet
bouncer:
  is: job security strong night bar person adults
  brings: club, door, id, list, rope, kick out, line, muscle, dress code, fake, entry, clipboard
  own: You're not on the list | Judges your shoes
sheriff:
  is: job western court crime hatted leader uniform person adults
  brings: badge, star, deputy, county, town, nottingham, woody, posse, jail, outlaw, shot, law
  own: Wears a star | There's a new one in town
captain:
  is: job ship leader uniform hatted sea roams person adults
  brings: crew, aye, helm, team, armband, bridge, obvious, deck, command, kirk, hook, america
  own: Gives the orders on board | Aye aye
pope:
  is: church leader male italy hatted person adults
  brings: vatican, catholic, rome, smoke, mobile, francis, conclave, blessing, holy, cardinal, balcony, mitre
  own: Announced by smoke | Has a special car
emperor:
  is: person royal leader ancient male rich politics tale
  brings: empire, rome, caesar, china, penguin, new clothes, napoleon, palpatine, throne, dynasty, japan, groove
  own: Had no clothes, in one story | Ranks above a king
pharaoh:
  is: person royal leader ancient africa rich hatted desert
  brings: egypt, pyramid, tut, tomb, mummy, nile, ramses, sphinx, gold, curse, moses, headdress
  own: Buried with all his stuff | Built very pointy tombs
coworker:
  is: person office close adults daily annoying social
  brings: colleague, desk, team, lunch, email, meeting, cubicle, work, gossip, slack, fridge, reply all
  own: You see them more than family | Microwaves fish
classmate:
  is: person school close daily social learn
  brings: peer, desk, notes, copy, homework, project, yearbook, reunion, partner, pupil, friend, row
  own: Lets you copy | Signs your yearbook
landlord:
  is: person money adults annoying home rich
  brings: rent, tenant, lease, deposit, evict, repair, property, owner, inspection, keys, apartment, pub
  own: Keeps your deposit | Paints over everything
bully:
  is: person school villain scary unwanted annoying
  brings: tease, lunch money, mean, pick on, wedgie, playground, cyber, victim, shove, nelson, coward, threaten
  own: Wants your lunch money | Picks on someone smaller
nerd:
  is: person clever school books computer learn
  brings: geek, glasses, smart, comics, dork, study, math, pocket protector, trivia, candy, awkward, homework
  own: Ends up as your boss | Says well, actually
gamer:
  is: person screen computer teens hobby online
  brings: console, headset, twitch, rage, controller, chair, stream, noob, lag, esports, rgb, level
  own: Blames the lag | Has a special chair
hippie:
  is: person retro casual colorful friendly music
  brings: peace, love, tie-dye, woodstock, sixties, flower, van, barefoot, commune, groovy, beads, long hair
  own: Peace and love | Wears tie-dye
scout:
  is: person young camp uniform helper outdoors
  brings: badge, cookies, knots, troop, prepared, salute, boy, girl, neckerchief, honor, campfire, talent
  own: Always prepared | Sells cookies
volunteer:
  is: person helper friendly social weekend polite
  brings: charity, unpaid, donate, community, soup kitchen, sign up, shelter, tribute, cause, hand, nonprofit, give
  own: Works for nothing | Magicians ask for one
patient:
  is: person hospital waiting stressful everyone painful
  brings: doctor, gown, bed, sick, chart, ward, appointment, recover, visitor, symptoms, nurse, virtue
  own: Wears a backless gown | Under a doctor's care
customer:
  is: person money restaurant daily everyone annoying
  brings: shopper, client, buy, service, complain, manager, loyal, refund, review, karen, queue, right
  own: Said to be always right | Asks for the manager
witness:
  is: person court crime talking eyes stressful
  brings: testify, oath, statement, protection, swear, evidence, lineup, trial, bystander, cross-examine, stand, saw
  own: Takes the stand | May need protection
bridesmaid:
  is: person wedding female close helper adults
  brings: bride, dress, bouquet, maid of honor, bachelorette, matching, aisle, speech, train, always, photos, ugly
  own: Told she can wear it again | Always this, never the star
son:
  is: person family male close home grows
  brings: boy, father, child, heir, junior, prodigal, mother, lad, favorite, like father, parents, offspring
  own: Like father, like him | May be called Junior
daughter:
  is: person family female close home grows
  brings: girl, mother, child, daddy, princess, father, parents, offspring, eldest, aisle, in-law, favorite
  own: Daddy's girl | Dad walks her down the aisle
manager:
  is: person office adults talking
  brings: team, meetings, supervise, delegate, targets
entrepreneur:
  is: person leader adults rich
  brings: startup, risk, founder, investors, idea
employee:
  is: person office adults
  brings: salary, hired, staff, work, company
mentor:
  is: job leader helper talking person adults
  brings: guide, advice, experience, wisdom, protege
tutor:
  is: job school learn talking person adults
  brings: private, one-on-one, lessons, exam, help
apprentice:
  is: person learn teens tiring
  brings: learn, trade, master, craft, beginner
psychologist:
  is: job helper expert heals person adults
  brings: mind, behavior, couch, study, emotions
designer:
  is: job creative drawing person adults
  brings: sketch, fashion, layout, creative, style
painter:
  is: job manual person adults
  brings: brush, canvas, walls, colors, easel
sculptor:
  is: job creative manual skill person adults
  brings: chisel, marble, clay, statue, carve
poet:
  is: job creative solo person adults
  brings: verse, rhyme, metaphor, stanza, romantic
musician:
  is: job performer music person adults
  brings: instrument, gig, practice, band, perform
composer:
  is: job person adults music creative
  brings: score, symphony, notes, write music
editor:
  is: job person adults writing
  brings: revise, manuscript, cut, red pen, publish
historian:
  is: job expert learn person adults
  brings: past, archives, sources, events, records
philosopher:
  is: job books person adults
  brings: think, meaning, ethics, socrates, questions
astronomer:
  is: job expert person adults space
  brings: telescope, stars, observatory, planets
diplomat:
  is: job talking person adults
  brings: embassy, negotiate, treaty, tact, foreign
prosecutor:
  is: job court expert talking formal person adults
  brings: charge, state, court, convict, evidence
activist:
  is: person talking adults
  brings: protest, cause, campaign, march, change
merchant:
  is: job money person adults
  brings: trade, goods, profit, market, venice
hunter:
  is: job outdoors manual person adults
  brings: prey, rifle, track, woods, camouflage
driver:
  is: job street roams person adults
  brings: wheel, license, road, passengers
hairdresser:
  is: job service manual person adults
  brings: salon, scissors, dye, style, chat
welder:
  is: job manual skill person adults
  brings: torch, sparks, mask, metal, join
locksmith:
  is: job repair manual service person adults
  brings: keys, locked out, pick, safe
tenant:
  is: person home money
  brings: rent, lease, apartment, deposit
guest:
  is: person social
  brings: invited, visit, host, stay, welcome
passenger:
  is: person sit
  brings: seat, ride, ticket, travel, luggage
friend:
  is: person close social talking
  brings: trust, hang out, support, buddy, loyal
rival:
  is: person unwanted annoying
  brings: compete, opponent, enemy, beat, feud
child:
  is: person young family
  brings: young, play, school, innocent, grow
parent:
  is: family adults helper home everyone leader person
  brings: raise, care, children, guardian, rules
nephew:
  is: family person close
  brings: sibling, boy, uncle, aunt
niece:
  is: family person close
  brings: sibling, girl, uncle, aunt
beggar:
  is: person street sad
  brings: street, coins, poor, homeless, choosers
general:
  is: job uniform person adults
  brings: army, command, stars, strategy, rank
