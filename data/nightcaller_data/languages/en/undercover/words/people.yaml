doctor:
  is: job expert helper heals rich uniform person adults
  brings: stethoscope, patient, prescription, appointment, white coat, diagnosis, checkup, handwriting, apple, gp, who, degree
  says: job=It's a respected career | expert=Takes years of study | helper=You go to them for help | heals=They get you feeling better | rich=They earn good money | uniform=They often wear white at work | person=It's someone you've definitely met
  own: Famous for bad handwriting | An apple keeps them away | They'll ask you to say aah | You might need a note from one
nurse:
  is: job helper uniform heals expert person adults
  brings: scrubs, shift, patient, injection, ward, bedside, care, florence, night, temperature, chart, underpaid
  says: job=It's a demanding job | helper=They look after people | uniform=They wear a uniform to work | heals=They help you get better | expert=You need proper qualifications | person=It's a caring sort of person
  own: Takes your blood pressure | Works long night shifts on the ward | Your school probably had one | Good at finding a vein
dentist:
  is: job mouth expert scary helper uniform rich person adults
  brings: teeth, drill, cavity, floss, filling, chair, open wide, rinse, checkup, numb, crown, extraction
  says: job=It's a steady career | mouth=They'll look in your mouth | expert=Takes years of study | scary=Lots of people dread seeing them | helper=You go to them with a problem | uniform=They wear gloves and a mask | rich=They earn good money | person=It's someone you've probably met
  own: Asks questions you can't answer | Nine out of ten recommend | You lie to them about flossing | See you again in six months
surgeon:
  is: job hospital expert blood skill uniform rich manual person adults
  brings: operation, scalpel, scrubs, mask, steady, brain, plastic, stitches, theater, gloves, transplant, cut
  says: job=It's a high-pressure career | hospital=They work in a hospital | expert=They train for over a decade | blood=They can't be squeamish about blood | skill=Takes a huge amount of practice | uniform=They change clothes for work | rich=They're very well paid | manual=They work with their hands | person=It's someone you have to trust
  own: Needs very steady hands | You're asleep while they work | They leave you with a scar | Scalpel, please
vet:
  is: job expert helper uniform service person adults
  brings: animals, pets, dog, cat, clinic, cone, shots, neuter, farm, bill, paw, veterinarian
  says: job=A dream job for lots of kids | expert=Takes years of study | helper=You call them when you're worried | uniform=They often wear scrubs | service=They see clients all day | person=It's a caring sort of person
  own: Their patients can't talk | Their patients sometimes bite | They hand out the cone of shame | Your dog knows the way and trembles
pharmacist:
  is: job expert service uniform helper person adults
  brings: prescription, pills, counter, drugstore, medicine, dose, refill, chemist, label, white coat, side effects, dispense
  says: job=It's a steady job | expert=You need a degree for it | service=They serve you at a counter | uniform=They often wear a white coat | helper=You can ask them for advice | person=It's someone you trust
  own: Can read a doctor's writing | Counts things into bottles | Take two a day with food | They warn you about side effects
therapist:
  is: job talking helper expert private person adults
  brings: couch, feelings, session, psychologist, childhood, mental, counseling, freud, hour, shrink, notes, anxiety
  says: job=People do it for a living | talking=Their work is mostly conversation | helper=You go to them when you're struggling | expert=You need proper qualifications | private=What you tell them stays secret | person=It's someone you have to trust
  own: And how does that make you feel? | Paid to listen | They keep tissues by the couch | That's all our time for today
teacher:
  is: job school learn talking helper leader person adults
  brings: class, homework, grade, lesson, board, students, apple, pet, marking, summer, detention, chalk
  says: job=It's an underpaid job | school=You'd find them in a school | learn=You learn a lot from them | talking=They talk for most of the day | helper=Ask them when you're stuck | leader=They're in charge of the room | person=It's someone we've all met | adults=They're the grown-up in the room
  own: Has eyes in the back of their head | Gets the summer off | Goes through a lot of red ink | Some kids are called their pet
coach:
  is: job leader team helper stadium talking person adults
  brings: whistle, training, tactics, sideline, pep talk, players, drills, manager, clipboard, life, bench, halftime
  says: job=Some do it for a living | leader=You do what they say | team=They work with a team | helper=They bring out your best | stadium=You'll spot them at the game | talking=They give lots of instructions | person=It's someone you look up to
  own: Shouts from the sideline | Gives the halftime speech | They decide who sits on the bench | Fired after a losing season
professor:
  is: job expert learn talking books clever school person adults
  brings: university, lecture, tenure, phd, research, college, tweed, absent-minded, campus, thesis, office hours, x
  says: job=It's a respected career | expert=Takes years of study | learn=You learn a lot from them | talking=They can talk for hours | books=They've read a lot of books | clever=They're seriously smart | school=You meet them in class | person=It's someone you look up to
  own: Often absent-minded | Hopes for tenure | Tweed jacket with elbow patches | It's in the syllabus, they sigh
principal:
  is: job school leader desk talking person adults
  brings: headmaster, office, detention, assembly, trouble, skinner, expel, announcement, parents, strict, head, sent
  says: job=It's a job with lots of responsibility | school=You'd find them in a school | leader=They run the place | desk=They sit behind a big desk | talking=They give plenty of speeches | person=It's someone we've all met
  own: You get sent to their office | Speaks at assembly | They can suspend you | A call from them worries parents
librarian:
  is: job books quiet helper desk learn person adults
  brings: shush, overdue, shelves, glasses, fines, catalog, stamp, dewey, cardigan, borrow, card, return
  says: job=It's a calm sort of job | books=They're surrounded by books | quiet=They keep their voice down | helper=They help you find things | desk=You'll find them at a desk | learn=They're handy when you're studying | person=It's someone you've probably met
  own: Shhh | Chases overdue things | Pictured with glasses and a cardigan | Knows the Dewey Decimal System
chef:
  is: job restaurant cooking uniform manual creative hatted person adults
  brings: cook, kitchen, recipe, ramsay, michelin, knife, menu, sous, kiss, taste, apron, yes
  says: job=It's a job with long hours | restaurant=They work in a restaurant | cooking=They make food for people | uniform=They dress in white for work | manual=They work with their hands | creative=They come up with their own creations | hatted=You'd know them by the hat | person=It's someone with a talent
  own: Wears a tall white hat | Hopes for a star | Gordon Ramsay is one | You send them your compliments
waiter:
  is: job restaurant service uniform helper person adults
  brings: tip, order, tray, menu, table, bill, server, specials, notepad, check, apron, soup
  says: job=Lots of people's first job | restaurant=You see them when you eat out | service=They deal with customers all day | uniform=They often wear an apron | helper=They get you what you need | person=It's someone we've all met
  own: Asks how it is when your mouth is full | Lives on tips | They recite today's specials | You try to catch their eye
baker:
  is: job morning cooking manual service person adults
  brings: bread, oven, flour, dough, dozen, cake, knead, early, pastry, loaf, rolls, apron
  says: job=It's a very old trade | morning=They start work really early | cooking=They make things to eat | manual=They work with their hands | service=They sell to the locals | person=It's someone in the neighborhood
  own: Their dozen is thirteen | Up at four every day | Always dusted in flour | They wait for things to rise
butcher:
  is: job manual service town person adults
  brings: meat, cleaver, sausage, counter, apron, chop, beef, cuts, block, steak, slaughter, shop
  says: job=It's a very old trade | manual=They work with their hands | service=They serve you at a counter | town=Most towns have one | person=It's someone in the neighborhood
  own: Works with a cleaver | Knows every cut | Might save a bone for your dog | Vegans walk past their window
barista:
  is: job cafe service morning person adults
  brings: coffee, espresso, latte art, starbucks, name, cup, foam, apron, order, steam, grind, oat
  says: job=Lots of students do this job | cafe=You'll find them in a cafe | service=They serve you at a counter | morning=Mornings are their busy time | person=It's someone you might see daily
  own: Spells your name wrong | Draws in foam | Asks if you want oat milk | Works a hissing machine
bartender:
  is: job service night manual person adults
  brings: cocktail, shaker, pour, drinks, tab, tips, last call, mix, beer, listen, id, counter
  says: job=Lots of students do this job | service=They deal with customers all night | night=They work late | manual=Their hands are always busy | person=It's someone easy to chat with | adults=Their customers are all grown-ups
  own: Hears everyone's troubles | Calls last orders | They can cut you off | Always shaking or polishing something
police officer:
  is: job uniform court helper emergency street person adults
  brings: cop, badge, arrest, handcuffs, siren, patrol, ticket, donut, gun, sheriff, station, pull over
  says: job=It's a risky job | uniform=You know them by the uniform | court=They have to know the law | helper=You call them when you're in trouble | emergency=They show up in emergencies | street=You see them on the street | person=It's someone you should listen to
  own: Reads you your rights | Makes every driver slow down | Supposedly loves donuts | Asks if you know why you're stopped
firefighter:
  is: job uniform emergency fire helper hero team person adults
  brings: hose, ladder, truck, pole, rescue, cat, helmet, smoke, station, siren, calendar, blaze
  says: job=It's a risky job | uniform=They wear special gear | emergency=They show up in emergencies | fire=They work close to flames | helper=You call them when you're in trouble | hero=People call them heroes | team=They work as a crew | person=It's a brave sort of person
  own: Slides down a pole | Gets cats out of trees | They pose for charity calendars | Runs in while everyone runs out
detective:
  is: job crime mystery clever movies court person adults
  brings: clues, case, sherlock, magnifying, solve, suspect, murder, private, trench coat, investigate, alibi, evidence
  says: job=People do it for a living | crime=Crime keeps them busy | mystery=They deal in secrets | clever=They need a sharp mind | movies=Lots of movies are about one | court=They work with the law | person=It's an observant sort of person
  own: Gathers everyone for the reveal | Follows the clues | Trench coat and magnifying glass | Wants to hear your alibi
spy:
  is: job sneaky mystery movies clever person adults
  brings: agent, bond, secret, mission, gadgets, cia, undercover, disguise, code, double, espionage, 007
  says: job=It's a risky job | sneaky=They're good at going unnoticed | mystery=They're full of secrets | movies=Lots of movies are about one | clever=They need a sharp mind | person=It could be anyone you know
  own: Has several passports | Can't tell you what they do | Might be working for both sides | Their pen is really a camera
soldier:
  is: job military uniform combat team strong person adults
  brings: army, march, salute, rifle, camouflage, boots, troops, private, barracks, toy, rank, deploy
  says: job=It's a risky job | military=They're in the armed forces | uniform=You know them by the uniform | combat=They're trained to fight | team=They rely on their squad | strong=They have to be tough | person=It's a brave sort of person
  own: Salutes a lot | Starts at boot camp | Wears dog tags | Toy ones are small and green
security guard:
  is: job uniform night boring person adults
  brings: mall, cctv, patrol, badge, flashlight, bouncer, watchman, door, monitor, museum, shift, walkie-talkie
  says: job=It's a shift job | uniform=They wear a uniform to work | night=They often work nights | boring=Mostly nothing happens to them | person=It's someone you walk right past
  own: Watches screens all night | Checks your bag at the door | Does the rounds with a flashlight | Follows teenagers around the mall
lifeguard:
  is: job water beach summer helper emergency swims person adults
  brings: pool, whistle, rescue, tower, baywatch, drown, cpr, chair, float, tan, no running, shore
  says: job=Lots of students do this job | water=They work near water | beach=You see them at the beach | summer=They're busiest in summer | helper=They're there if you're in trouble | emergency=They act fast in an emergency | swims=They have to swim well | person=It's someone keeping an eye out
  own: Sits in a very high chair | No running! | Baywatch made them famous | Red shorts and a whistle
judge:
  is: job court leader expert formal uniform talking person adults
  brings: gavel, robe, sentence, verdict, order, honor, wig, trial, jury, bench, guilty, overruled
  says: job=It's a respected career | court=They know the law inside out | leader=What they say goes | expert=Takes years of study | formal=Their workplace is very formal | uniform=They wear a special outfit | talking=Everyone listens when they speak | person=It's someone important
  own: Bangs a little hammer | Everyone rises for them | They hand out sentences | You call them Your Honor
lawyer:
  is: job court expert talking rich formal desk person adults
  brings: attorney, objection, client, case, sue, defense, contract, trial, suit, bar, fees, briefcase
  says: job=It's a career parents approve of | court=You might see them in court | expert=Takes years of study | talking=They're good with words | rich=They earn good money | formal=They wear a suit to work | desk=They do lots of paperwork | person=It's someone you might need one day
  own: Objection! | Bills by the hour | Say nothing until yours arrives | They have to pass the bar
pilot:
  is: job airport uniform expert roams person adults
  brings: cockpit, captain, plane, takeoff, landing, wings, auto, turbulence, announcement, aviator, altitude, runway
  says: job=A dream job for lots of kids | airport=You see them at the airport | uniform=They wear a smart uniform | expert=You need a lot of training | roams=They travel all the time | person=It's someone you have to trust
  own: Mumbles over the speaker | Has the best view on board | Aviator sunglasses suit them | Gets applause for a smooth landing
astronaut:
  is: job space uniform expert floats lab hatted person adults
  brings: nasa, rocket, moon, suit, gravity, station, orbit, armstrong, helmet, walk, mission, houston
  says: job=A dream job for lots of kids | space=Their work is about space | uniform=They wear a special suit | expert=They train for years | floats=They float around at work | lab=They do science experiments | hatted=They need a helmet | person=It's a brave sort of person
  own: Eats from pouches | Works without gravity | One took a famous small step | They tell Houston their problems
flight attendant:
  is: job uniform service roams helper person adults
  brings: cabin, crew, trolley, safety, exits, seatbelt, chicken, stewardess, aisle, smile, drinks, demonstration
  says: job=It's a job with odd hours | uniform=They wear a smart uniform | service=They have to smile at customers | roams=They travel all the time | helper=They get you what you need | person=It's someone polite
  own: Points to the exits | Chicken or pasta? | Pushes a cart down a narrow aisle | Wants your tray table up
sailor:
  is: job sea uniform roams manual water hatted person adults
  brings: ship, navy, knots, deck, popeye, anchor, ahoy, port, crew, swear, moon, voyage
  says: job=It's a very old job | sea=They spend ages at sea | uniform=They often wear a uniform | roams=They're away from home a lot | manual=It's hands-on work | water=They work on the water | hatted=I picture them in a cap | person=It's a hardy sort of person
  own: Knows a lot of knots | Famous for swearing | Popeye is one | Says port instead of left
fisherman:
  is: job water outdoors manual waiting ship person adults
  brings: net, rod, catch, bait, boat, hook, trawler, tale, reel, harbor, beard, waders
  says: job=Some do it for a living | water=They work near water | outdoors=They're out in all weathers | manual=It's hands-on work | waiting=They do a lot of waiting | ship=They're often on a boat | person=It's a patient sort of person
  own: Exaggerates the size | Tells of the one that got away | Keeps a tub of worms | Comes home with the day's catch
farmer:
  is: job countryside outdoors manual person adults
  brings: tractor, crops, harvest, field, cows, barn, macdonald, plow, overalls, market, hay, livestock
  says: job=It's a very old job | countryside=They live out in the country | outdoors=They're out in all weathers | manual=They get their hands dirty | person=It's a hard-working person
  own: An old one had a song | Always worried about rain | Up with the rooster | Drives a tractor to work
gardener:
  is: job outdoors manual service person adults
  brings: plants, weeds, prune, lawn, flowers, green thumb, soil, hedge, shears, mow, trowel, landscaper
  says: job=Some do it for a living | outdoors=They work in the fresh air | manual=They get their hands dirty | service=You can hire one | person=It's a patient sort of person
  own: Has a green thumb | At war with weeds | Trims the hedges | Gets excited about compost
singer:
  is: job performer music stage singing skill creative person adults
  brings: voice, microphone, album, concert, lyrics, pop, diva, vocal, tour, note, lead, karaoke
  says: job=A few make a living at it | performer=They need an audience | music=Music is their life | stage=You see them on stage | singing=They can carry a tune | skill=Takes lots of practice | creative=They're the artistic type | person=It's someone with a talent
  own: Protects their voice | Fronts the band | Might get caught lip-syncing | Adele is one
actor:
  is: job performer movies stage skill tv talking person adults
  brings: role, script, oscar, audition, lines, hollywood, star, character, scene, cast, method, drama
  says: job=A few make a living at it | performer=They need an audience | movies=You see them in movies | stage=Many start out on stage | skill=It takes real talent | tv=You see them on TV | talking=They use their voice a lot | person=It's someone who likes attention
  own: Pretends for a living | Learns lines | Can cry on cue | Dreams of an Oscar
dancer:
  is: job performer music stage skill exercise person adults
  brings: ballet, moves, choreography, rhythm, studio, backup, tap, twirl, routine, steps, tiny, partner
  says: job=A few make a living at it | performer=They put on a show | music=They need music to work | stage=You see them on stage | skill=Takes lots of practice | exercise=They're incredibly fit | person=It's someone with a talent
  own: Counts five, six, seven, eight | Hard on the feet | Rehearses in front of a mirror wall | Elton John sang about a tiny one
DJ:
  is: job music party night performer dancing loud person adults
  brings: turntable, mix, headphones, club, remix, decks, drop, playlist, scratch, request, booth, radio
  says: job=Some do it for a living | music=Music is their life | party=You'd hire one for a party | night=They work late | performer=They play to a crowd | dancing=They get people dancing | loud=They make a lot of noise | person=It's someone fun to know
  own: Takes requests, reluctantly | Wears half a headphone | Makes you wait for the drop | Scratching is part of the act
clown:
  is: job circus performer funny colorful scary party person adults
  brings: red nose, makeup, shoes, balloon, wig, juggle, pennywise, car, honk, pie, class, ronald
  says: job=Some do it for a living | circus=You'd see one at the circus | performer=They put on a show | funny=They try to make you laugh | colorful=They dress in bright colors | scary=Some people are terrified of them | party=You might hire one for a party | person=It's someone who likes attention
  own: Has enormous shoes | Many fit in one small car | Has a red nose | Don't smell their flower
magician:
  is: job performer magic stage mystery skill cards person adults
  brings: trick, rabbit, hat, wand, illusion, abracadabra, houdini, vanish, saw, assistant, sleeve, secret
  says: job=Some do it for a living | performer=They put on a show | magic=They seem to do the impossible | stage=You see them on stage | mystery=They keep you guessing | skill=Takes lots of practice | cards=They're good with cards | person=It's someone who likes attention
  own: Never reveals how | Pick a card | Saws an assistant in half | Finds a coin behind your ear
comedian:
  is: job performer funny stage talking creative person adults
  brings: jokes, stand-up, punchline, heckler, mic, laugh, special, roast, set, bomb, netflix, improv
  says: job=A few make a living at it | performer=They need an audience | funny=They make you laugh | stage=You see them on stage | talking=They talk for a living | creative=They write their own material | person=It's someone who likes attention
  own: Deals with hecklers | Timing is everything | Picks on the front row | Starts out at open mic nights
mime:
  is: job performer quiet france funny black-white person adults
  brings: silent, invisible, box, gloves, face paint, beret, rope, wall, gesture, striped, marceau, charades
  says: job=A few make a living at it | performer=They put on a show | quiet=They're very quiet | france=I picture them in France | funny=They can make you laugh | black-white=They dress in black and white | person=It's an odd sort of person
  own: Trapped in an invisible box | Never says a word | Pulls a rope that isn't there | Painted face and gloves
acrobat:
  is: job circus performer balance jumps skill person adults
  brings: trapeze, flip, tightrope, tumble, flexible, net, somersault, cirque, aerial, leotard, adobe, swing
  says: job=Some do it for a living | circus=You'd see one at the circus | performer=They put on a show | balance=They have amazing balance | jumps=They leap all over the place | skill=Takes lots of practice | person=It's a daring sort of person
  own: Works with or without a net | Flips for a living | Trusts a partner to catch them | Cirque du Soleil hires lots
artist:
  is: job creative drawing manual skill solo person adults
  brings: painter, canvas, studio, gallery, brush, starving, easel, beret, portrait, exhibit, muse, sketch
  says: job=A few make a living at it | creative=They have a big imagination | drawing=They make pictures | manual=They work with their hands | skill=It takes real talent | solo=They mostly work alone | person=It's a sensitive sort of person
  own: Often said to be starving | Worth more once dead | Hopes to get into a gallery | Signs in the bottom corner
writer:
  is: job books creative desk solo story person adults
  brings: author, novel, draft, publish, typewriter, deadline, pen, chapter, editor, manuscript, ghost, block
  says: job=A few make a living at it | books=Books are their world | creative=They have a big imagination | desk=They sit at a desk all day | solo=They mostly work alone | story=They tell stories | person=It's a thoughtful sort of person
  own: Suffers from a block | Fears the blank page | Might use a pen name | Always on another draft
photographer:
  is: job photos creative wedding skill service person adults
  brings: camera, lens, shoot, flash, cheese, studio, portrait, paparazzi, pose, tripod, edit, angle
  says: job=Some do it for a living | photos=They work with pictures | creative=They need an artistic eye | wedding=You'd hire one for a wedding | skill=It's harder than it looks | service=They work for clients | person=It's an observant sort of person
  own: Never in the picture | Just one more, everyone | Tells you to say cheese | Loves the golden hour
journalist:
  is: job news writing talking roams tv person adults
  brings: reporter, interview, article, scoop, press, source, deadline, story, editor, microphone, investigate, lois
  says: job=It's a job with deadlines | news=They keep up with the news | writing=They do a lot of writing | talking=They ask lots of questions | roams=They go where the action is | tv=You see some on TV | person=It's a nosy sort of person
  own: Protects their sources | Chases a scoop | Carries a press pass | Clark Kent is one
model:
  is: job fashion photos beautiful person adults
  brings: runway, catwalk, pose, magazine, super, agency, shoot, strut, cover, designer, vogue, thin
  says: job=It's a glamorous job | fashion=They wear the latest styles | photos=They get photographed a lot | beautiful=They're very good-looking | person=It's someone who turns heads
  own: Paid to walk and not smile | Struts for a living | The famous ones are called super | Lands on magazine covers
influencer:
  is: job online photos modern teens phone divisive person adults
  brings: followers, instagram, sponsored, content, ring light, tiktok, brand, likes, selfie, vlog, subscribe, promo
  says: job=Some make a living at it | online=You see them online | photos=They take endless pictures | modern=They didn't exist in grandma's day | teens=Teenagers look up to them | phone=They're always on their phone | divisive=People love them or can't stand them | person=It's someone who likes attention
  own: Use my discount code | Lives by the follower count | Owns a ring light | Wants free hotel stays for exposure
scientist:
  is: job expert clever learn person adults
  brings: experiment, research, coat, theory, microscope, discovery, einstein, data, nobel, hypothesis, goggles, mad
  says: job=It's a respected career | expert=Takes years of study | clever=They're seriously smart | learn=They're always finding things out | person=It's a curious sort of person
  own: Sometimes mad | Tests a hypothesis | White coat and test tubes | Einstein was one
engineer:
  is: job expert clever desk lab person adults
  brings: design, build, bridge, machine, civil, mechanical, blueprint, solve, math, software, train, technical
  says: job=It's a career parents approve of | expert=You need a degree for it | clever=They're good at solving problems | desk=Lots of their work is at a desk | lab=They use a lot of science | person=It's a practical sort of person
  own: Makes sure the bridge stays up | Civil, among other kinds | Took things apart as a kid | Says the glass is twice too big
architect:
  is: job expert creative desk person adults
  brings: blueprint, building, design, plans, house, model, skyscraper, sketch, structure, scale, draft, floor plan
  says: job=It's a respected career | expert=Takes years of study | creative=They need imagination | desk=They mostly work at a desk | person=It's someone with a vision
  own: Draws what others build | Makes tiny model buildings | Carries rolled-up blueprints | Decides where the windows go
programmer:
  is: job computer desk screen modern clever office person adults
  brings: code, bug, developer, software, python, debug, keyboard, coffee, app, hoodie, github, coder
  says: job=It's a well-paid job | computer=They're on a computer all day | desk=They sit down to work | screen=They stare at a screen for hours | modern=It's a fairly new line of work | clever=They're good at solving problems | office=Many work in an office | person=It's a logical sort of person
  own: Hunts bugs all day | Speaks several languages, none aloud | It works on my machine | Python doesn't scare them
accountant:
  is: job money numbers desk office boring expert person adults
  brings: tax, spreadsheet, books, audit, receipts, calculator, balance, ledger, expenses, april, deduct, bean counter
  says: job=It's a steady career | money=They deal with money | numbers=They're good with numbers | desk=They sit at a desk all day | office=They work in an office | boring=People think their work is dull | expert=You have to pass exams | person=It's a careful sort of person
  own: Busiest at tax time | Wants your receipts | Balances the books | Lives in spreadsheets
cashier:
  is: job service money numbers uniform person adults
  brings: register, checkout, scan, change, receipt, till, beep, bag, supermarket, line, barcode, counter
  says: job=Lots of people's first job | service=They deal with customers all day | money=They handle money | numbers=They see numbers all day | uniform=They often wear a store uniform | person=It's someone we've all met
  own: Being replaced by self-service | Cash or card? | Asks if you need a bag | Beep, beep, beep, all day long
receptionist:
  is: job service desk office phone talking helper person adults
  brings: front, lobby, appointment, greet, calls, hold, check-in, hotel, visitors, smile, sign in, bell
  says: job=It's a steady job | service=They deal with the public | desk=You'll find them at a desk | office=Lots of offices have one | phone=They're on the phone a lot | talking=They talk to people all day | helper=They point you the right way | person=It's someone polite
  own: The first face you see | Please hold | Do you have an appointment? | Tells you to take a seat
salesperson:
  is: job service talking money annoying person adults
  brings: commission, pitch, deal, sell, pushy, cars, door-to-door, target, discount, cold call, charm, quota
  says: job=It's a job with targets | service=They deal with customers all day | talking=They're smooth talkers | money=They're after your money | annoying=They can be pushy | person=It's someone we've all met
  own: Works on commission | I'm just looking, thanks | Says the deal ends today | Some go door to door
plumber:
  is: job repair manual water service person adults
  brings: pipes, leak, toilet, wrench, drain, mario, sink, clog, boiler, plunger, faucet, crack
  says: job=It's a solid trade | repair=They fix things | manual=They work with their hands | water=They deal with water | service=They come out to customers' homes | person=It's a practical sort of person
  own: A famous one jumps on turtles | Lies under your sink | Arrives with a plunger | Call them about that drip
electrician:
  is: job repair manual service skill person adults
  brings: wires, fuse, socket, shock, voltage, circuit, breaker, sparky, lights, cable, outlet, power
  says: job=It's a solid trade | repair=They fix things | manual=They work with their hands | service=They come out to customers' homes | skill=Not something for amateurs | person=It's a practical sort of person
  own: Knows which wire is live | Turns off the mains first | Their mistakes can be shocking | Heads straight for the fuse box
mechanic:
  is: job repair car manual dirty service skill person adults
  brings: garage, engine, oil, wrench, hood, brakes, grease, tires, overalls, tune-up, estimate, parts
  says: job=It's a solid trade | repair=They fix things | car=They know about cars | manual=They work with their hands | dirty=They go home filthy | service=Customers have to trust them | skill=Takes real know-how | person=It's a practical sort of person
  own: Looks under the hood and sighs | Covered in grease | That noise stops when they listen | Will change your oil
carpenter:
  is: job manual repair skill creative person adults
  brings: wood, saw, hammer, nails, furniture, sawdust, plane, joiner, measure, cabinet, chisel, jesus
  says: job=It's a very old trade | manual=They work with their hands | repair=They make and mend things | skill=Takes years to get good | creative=They can make lovely things | person=It's a practical sort of person
  own: Measures twice, cuts once | Covered in sawdust | Keeps a pencil behind one ear | Jesus was one
builder:
  is: job manual repair outdoors hatted person adults
  brings: construction, hard hat, bricks, scaffold, site, cement, bob, crane, vest, house, contractor, extension
  says: job=It's a solid trade | manual=It's hard physical work | repair=They make and mend things | outdoors=They're out in all weathers | hatted=They need a helmet | person=It's a practical sort of person
  own: Can he fix it? | Always runs over budget | Spends the day on scaffolding | Knows bricks and cement
miner:
  is: job underground manual dirty hatted digs person adults
  brings: coal, pickaxe, gold, shaft, tunnel, lamp, canary, dwarfs, cart, ore, bitcoin, strike
  says: job=It's a risky job | underground=They work below ground | manual=It's hard physical work | dirty=They go home filthy | hatted=They need a helmet | digs=They do a lot of digging | person=It's a hardy sort of person
  own: Wears a lamp on their head | Once took a canary to work | Swings a pickaxe | Hopes to strike gold
barber:
  is: job hair service manual grooming men person adults
  brings: shave, clippers, fade, pole, chair, trim, scissors, razor, beard, quartet, sweeney, mirror
  says: job=It's a very old trade | hair=They work with hair | service=They chat with customers all day | manual=They work with their hands | grooming=They get you looking sharp | men=Their customers are mostly men | person=It's someone in the neighborhood
  own: Has a striped pole outside | Shows you the back with a mirror | Offers a hot towel shave | Short back and sides?
tailor:
  is: job fashion manual service skill creative person adults
  brings: suit, measure, sew, hem, alter, needle, pins, bespoke, fabric, fitting, thread, seam
  says: job=It's a very old trade | fashion=They know about style | manual=They work with their hands | service=Customers get personal attention | skill=Takes years to get good | creative=They make things from scratch | person=It's a careful sort of person
  own: Measures your inside leg | Has a mouthful of pins | Can let your trousers out | Marks things with chalk
mail carrier:
  is: job uniform street morning service outdoors daily person adults
  brings: postman, letters, dog, route, bag, deliver, mailbox, parcel, van, stamps, pat, doorstep
  says: job=It's a steady job | uniform=They wear a uniform to work | street=You see them on your street | morning=They start early | service=They serve the public | outdoors=They're out in all weathers | daily=You see them most days | person=It's someone in the neighborhood
  own: The dog's sworn enemy | Comes rain or shine | Mostly brings you bills | Walks the same route with a bag
janitor:
  is: job cleaning school manual uniform person adults
  brings: mop, keys, custodian, bucket, hallway, closet, sweep, trash, caretaker, spill, night, floors
  says: job=It's a thankless job | cleaning=They keep the place clean | school=Every school has one | manual=It's hands-on work | uniform=They often wear overalls | person=It's someone you walk right past
  own: Has a huge ring of keys | Stays after everyone leaves | Puts out the wet floor sign | Has a closet full of mops
butler:
  is: job formal uniform luxury helper britain retro person adults
  brings: mansion, alfred, servant, tray, sir, gloves, door, jeeves, did it, silver, rang, tea
  says: job=It's a live-in job | formal=They're terribly proper | uniform=They're always smartly dressed | luxury=Only the rich have one | helper=They get you what you need | britain=I picture them with a British accent | retro=They belong to another era | person=It's someone polite
  own: In mysteries, they did it | You rang? | Batman has a loyal one | Brings things on a silver tray
babysitter:
  is: job helper night baby home person
  brings: nanny, kids, bedtime, parents, hourly, watch, poppins, date night, snacks, club, childcare, fridge
  says: job=It's a part-time job | helper=They help families out | night=They mostly work evenings | baby=They look after little ones | home=They come to your house | person=It's someone you have to trust
  own: In charge until the parents return | A classic first job | Might let you stay up late | Makes date night possible
tour guide:
  is: job vacation talking service roams outdoors person adults
  brings: group, umbrella, flag, sightseeing, facts, museum, follow, history, bus, left, tips, walking
  says: job=It's often a seasonal job | vacation=You meet them on vacation | talking=They talk for a living | service=They deal with the public | roams=They're always on the move | outdoors=They're outside a lot | person=It's an outgoing sort of person
  own: And on your left | Holds something up so you can follow | Good at walking backwards | Ends up at the gift shop
truck driver:
  is: job street roams solo person adults
  brings: lorry, highway, haul, rig, cab, diesel, horn, radio, freight, stop, trailer, miles
  says: job=It's a job with long hours | street=They're on the road all day | roams=They're away from home a lot | solo=They mostly work alone | person=It's a hard-working person
  own: Sleeps in the cab | Honks if kids pump an arm | Chats on a CB radio | Has eighteen wheels under them
referee:
  is: job rules stadium leader uniform ball striped person adults
  brings: whistle, foul, card, penalty, umpire, offside, call, var, blind, boo, match, official
  says: job=It's a thankless job | rules=They make sure you follow the rules | stadium=You'll spot them at the game | leader=What they say goes | uniform=You know them by the outfit | ball=They keep an eye on the ball | striped=Some of them wear stripes | person=It's someone who has to be fair
  own: Both sides think they're blind | Carries a whistle | Goes to check the replay | Can send you off
athlete:
  is: exercise strong olympic stadium skill person adults
  brings: training, medal, sponsor, record, pro, track, fit, champion, sprint, doping, foot, compete
  says: exercise=They work out every day | strong=They're in great shape | olympic=You see them at the Olympics | stadium=Crowds cheer them on | skill=Takes lots of practice | person=It's a driven sort of person
  own: Retires by thirty-five | Has a foot condition named for them | Gets tested for doping | Chases a personal best
president:
  is: job politics leader formal news talking tv person adults
  brings: white house, election, vote, term, oval office, speech, veto, lincoln, campaign, commander, vice, republic
  says: job=It's a job with lots of responsibility | politics=They're in politics | leader=They're in charge | formal=They attend formal events | news=They're always in the news | talking=They give plenty of speeches | tv=You see them on TV | person=It's someone important | adults=You have to be old enough
  own: Serves a term | Has their own plane | Can veto things | Four are carved into a mountain
mayor:
  is: job politics leader town talking person adults
  brings: city, hall, ribbon, council, election, key, local, chain, vote, office, sash, citizens
  says: job=It's a job with lots of responsibility | politics=They're in politics | leader=They run the place | town=Most towns have one | talking=They give plenty of speeches | person=It's someone important
  own: Cuts a lot of ribbons | Hands out the key to the city | Gets blamed for the potholes | New York's is a big name
priest:
  is: job church uniform talking helper wedding male tradition person adults
  brings: mass, confession, collar, sermon, father, catholic, altar, bless, baptism, parish, robe, exorcist
  says: job=It's more a calling than a job | church=They're very religious | uniform=You know them by the outfit | talking=They speak to a crowd every week | helper=People go to them for guidance | wedding=You'd see one at a wedding | male=It's usually a man | tradition=They follow old customs | person=It's someone people trust
  own: Hears confessions | Called Father by everyone | Wears a little white collar | Called in for exorcisms
nun:
  is: job church uniform female quiet helper person adults
  brings: convent, sister, habit, vow, prayer, rosary, abbey, teresa, sound of music, veil, catholic, mother superior
  says: job=It's more a calling than a job | church=They're very religious | uniform=You know them by the outfit | female=It's always a woman | quiet=They live a quiet life | helper=They care for people in need | person=It's a devoted sort of person
  own: Lives in a convent | Called Sister by everyone | Has a habit she won't quit | Whoopi Goldberg hid as one
monk:
  is: job church quiet male uniform tradition person adults
  brings: monastery, robe, meditation, shaved, vow, silence, buddhist, chant, shaolin, temple, tibet, brew
  says: job=It's more a calling than a job | church=They're very religious | quiet=They live a quiet life | male=It's a man | uniform=They all dress alike | tradition=They follow old customs | person=It's a devoted sort of person
  own: May take a vow of silence | Often has a shaved head | Some wear orange robes | Some brew excellent beer
king:
  is: person leader male rich hatted tale luxury tradition
  brings: crown, throne, kingdom, majesty, castle, chess, reign, lion, arthur, elvis, heir, kong
  says: person=It's someone important | leader=People do as he says | male=It's a man | rich=He's never short of money | hatted=He has special headwear | tale=He's in lots of old stories | luxury=He lives in style | tradition=There's lots of ceremony around him
  own: Can only move one square | Born into the job | Elvis got this nickname | One had six wives
queen:
  is: person leader female rich hatted britain tale tradition
  brings: crown, throne, elizabeth, majesty, bee, chess, drama, freddie, reign, wave, corgi, drag
  says: person=It's someone important | leader=People do as she says | female=It's a woman | rich=She's never short of money | hatted=She has special headwear | britain=Britain has had famous ones | tale=She's in lots of old stories | tradition=There's lots of ceremony around her
  own: Strongest piece on the board | She wears a crown | Every hive has one | Freddie Mercury would know this one
princess:
  is: person royal female tale disney rich beautiful kids
  brings: tiara, castle, gown, diana, tower, rescue, pea, peach, leia, daughter, ball, pink
  says: person=It's someone important | royal=She's part of a royal family | female=It's a she | tale=She's in lots of fairy tales | disney=Disney has plenty of them | rich=She's never short of money | beautiful=She's usually shown as beautiful | kids=Little kids dress up as one
  own: Often needs rescuing | One felt a pea | Diana was the people's one | Looks good in a tiara
prince:
  is: person royal male tale rich medieval
  brings: charming, heir, harry, william, fresh, purple rain, little, horse, son, kiss, throne, frog
  says: person=It's someone important | royal=He's part of a royal family | male=It's a he | tale=He's in lots of fairy tales | rich=He's never short of money | medieval=I picture him in a castle
  own: Often called charming | Might be a frog | Waiting his turn for the throne | A fresh one moved to Bel-Air
cowboy:
  is: person hatted male outdoors movies america manual roams
  brings: horse, lasso, boots, ranch, rodeo, saloon, spurs, cattle, woody, sheriff, duel, saddle
  says: person=It's a rugged sort of person | hatted=You'd know him by the hat | male=It's a man | outdoors=He's out in all weathers | movies=Lots of movies are about one | america=He's very American | manual=He does hard physical work | roams=He covers a lot of ground
  own: Rides off into the sunset | Handy with a lasso | His boots jingle | Woody is a toy one
thief:
  is: person crime sneaky villain night dangerous mask court
  brings: steal, rob, burglar, pickpocket, loot, heist, crowbar, jewel, caught, swag, shoplift, getaway
  says: person=It's someone you'd rather not meet | crime=They break the law | sneaky=They try not to be noticed | villain=They're up to no good | night=They often work at night | dangerous=Confronting one is risky | mask=They might cover their face | court=They could end up in court
  own: Has sticky fingers | Takes what isn't theirs | The reason you lock your bike | Needs a getaway plan
hacker:
  is: person crime computer sneaky clever online modern screen
  brings: password, breach, code, hoodie, anonymous, virus, firewall, phishing, ransom, data, cyber, mainframe
  says: person=It's someone you never see | crime=They often break the law | computer=They're great with computers | sneaky=They cover their tracks | clever=They're seriously smart | online=They do it all online | modern=They didn't exist a century ago | screen=They stare at a screen for hours
  own: Says I'm in | Loves your weak password | Always pictured in a hoodie | Might hold your files for ransom
prisoner:
  is: person crime court uniform waiting sad
  brings: jail, cell, inmate, sentence, bars, escape, parole, convict, tally, guard, azkaban, handcuffs
  says: person=It's someone you wouldn't want to be | crime=They probably broke the law | court=They've been to court | uniform=They don't choose their outfit | waiting=They do a lot of waiting | sad=It's a miserable life
  own: Counts days on the wall | Hopes for parole | Dreams of digging a tunnel | Orange is their color
boss:
  is: person leader office adults stressful talking
  brings: manager, raise, meeting, ceo, employee, promotion, final, corner, deadline, hire, springsteen, fire
  says: person=It's someone most of us know | leader=You do what they say | office=Every office has one | adults=Most grown-ups have one | stressful=They can make you nervous | talking=They love a meeting
  own: Look busy when they pass | They can fire you | You ask them for a raise | Video games end with one
student:
  is: person learn books teens stressful everyone
  brings: exam, homework, loan, college, study, pupil, campus, broke, notes, discount, grades, dorm
  says: person=It's someone with a future | learn=They're there to learn | books=They carry books around | teens=They're usually young | stressful=They're under lots of pressure | everyone=We've all been one
  own: Gets a discount | Lives on instant noodles | Crams the night before | Graduates with a pile of debt
intern:
  is: person office learn teens desk adults
  brings: unpaid, coffee, summer, experience, trainee, copies, resume, junior, placement, blame, newbie, errands
  says: person=It's someone just starting out | office=Lots of offices have one | learn=They're there to learn | teens=They're usually young | desk=They get the worst desk
  own: Paid in experience | Sent for the coffee | Gone when summer ends | Hopes it turns into a real offer
tourist:
  is: person vacation roams photos annoying airport
  brings: camera, map, souvenir, sightseeing, lost, trap, guidebook, selfie, foreign, visitor, visa, fanny pack
  says: person=It's someone we've all been | vacation=They're on vacation | roams=They travel around | photos=They take endless pictures | annoying=They get on the locals' nerves | airport=Airports are full of them
  own: Stops in the middle of the sidewalk | Pays double for everything | Traps are set for them | Wears socks with sandals
celebrity:
  is: person rich tv movies photos news fashion
  brings: star, paparazzi, autograph, red carpet, fans, gossip, hollywood, a-list, scandal, tabloid, vip, fame
  says: person=It's someone you'd recognize | rich=They're usually loaded | tv=You see them on TV | movies=Many are in movies | photos=They get photographed a lot | news=They make headlines | fashion=People copy their style
  own: Hides behind dark glasses | Gets asked for autographs | Walks the red carpet | Gives their baby a strange name
billionaire:
  is: person rich money luxury adults divisive
  brings: yacht, musk, bezos, jet, fortune, forbes, tycoon, mansion, rocket, tax, zeros, ceo
  says: person=It's someone I'd like to be | rich=They're never short of money | money=They think about money a lot | luxury=They live in style | divisive=People admire them or resent them
  own: Buys a rocket for fun | Has nine zeros | Forbes keeps a list of them | Might own a private island
vegan:
  is: person healthy divisive modern green rules
  brings: plant-based, tofu, meat, dairy, animals, diet, oat milk, ethics, salad, honey, protein, labels
  says: person=It's someone with principles | healthy=They tend to eat well | divisive=People argue about their lifestyle | modern=There are more of them lately | green=They eat their greens | rules=They stick to strict rules
  own: Reads every ingredient label | Won't touch honey | Gets asked about protein constantly | Knows what to do with tofu
bride:
  is: person wedding female romantic beautiful adults happy
  brings: veil, dress, aisle, bouquet, groom, maid, vows, ring, altar, honeymoon, zilla, throw
  says: person=It's someone everyone's looking at | wedding=You see her at a wedding | female=It's a woman | romantic=She's in love | beautiful=She looks stunning | happy=She's all smiles
  own: Here she comes | Throws flowers over her shoulder | Needs something borrowed and something blue | Nobody else should wear her color
groom:
  is: person wedding male formal romantic adults happy
  brings: bride, best man, tuxedo, altar, vows, bachelor, ring, cold feet, speech, husband, wait, kiss
  says: person=It's someone everyone congratulates | wedding=You see him at a wedding | male=It's a man | formal=He's all dressed up | romantic=He's in love | happy=He's all smiles
  own: Waits at the front | May get cold feet | His best man embarrasses him | Mustn't see the dress beforehand
neighbor:
  is: person home annoying daily everyone talking
  brings: next door, fence, noise, borrow, sugar, wave, nosy, upstairs, parcel, hood, lawn, totoro
  says: person=It's someone you know a little | home=You see them around your home | annoying=They can drive you mad | daily=You see them most days | everyone=Nearly everyone has one | talking=You make small talk with them
  own: Takes in your parcels | You might borrow sugar | Their grass is always greener | Mows at seven on a Sunday
roommate:
  is: person close home annoying daily social adults
  brings: rent, dishes, share, flat, dorm, chores, fridge, lease, bills, college, label, messy
  says: person=It's someone you put up with | close=You know them pretty well | home=You see them at home | annoying=They can drive you mad | daily=You see them every day | social=They keep you company | adults=Lots of young adults have one
  own: Eats your labeled food | Splits the rent | Leaves dishes to soak forever | Joey was Chandler's
best friend:
  is: person close helper social fun talking everyone wanted
  brings: bff, bestie, secrets, trust, buddy, pal, bracelet, inside joke, loyal, dog, forever, mate
  says: person=It's someone special | close=You know them inside out | helper=They're always there for you | social=You hang out together | fun=You have a great time together | talking=You can talk for hours | everyone=Most people have one | wanted=You're lucky if you have one
  own: Knows all your secrets | The first person you call | A dog is said to be man's | You have a hundred inside jokes
boyfriend:
  is: person close male romantic social happy
  brings: date, partner, girlfriend, relationship, flowers, kiss, hoodie, breakup, crush, anniversary, couple, ex
  says: person=It's someone special | close=You know him really well | male=It's a guy | romantic=You're in love with him | social=You go out together | happy=He makes you smile
  own: His hoodies go missing | Nervous to meet your parents | Waits outside the fitting room | Might get down on one knee
girlfriend:
  is: person close female romantic social happy
  brings: date, partner, boyfriend, relationship, flowers, kiss, fries, breakup, crush, anniversary, couple, ex
  says: person=It's someone special | close=You know her really well | female=It's a she | romantic=You're in love with her | social=You go out together | happy=She makes you smile
  own: Not hungry, then eats your fries | She might be expecting a ring | Wears your hoodie home | Avril Lavigne didn't like yours
ex:
  is: person romantic embarrassing sad adults annoying
  brings: breakup, former, block, text, drunk, past, dumped, baggage, awkward, stalk, rebound, history
  says: person=It's someone you used to see | romantic=There was love involved | embarrassing=Things can get awkward with them | sad=They might have made you cry | adults=Most grown-ups have one | annoying=They can drive you mad
  own: Don't text them | Awkward to bump into | Taylor Swift writes songs about them | You've probably blocked their number
stranger:
  is: person mystery street everyone scary dangerous
  brings: unknown, danger, passerby, anonymous, perfect, crowd, kindness, newcomer, candy, things, talk, face
  says: person=It could be almost anyone | mystery=You don't know much about them | street=You pass them on the street | everyone=We all run into them | scary=They can make you uneasy | dangerous=Be careful around them
  own: Don't take candy from one | Every friend started as one | Kids mustn't talk to one | A total or perfect one
baby:
  is: person young cute small loud family tiring
  brings: cry, diaper, newborn, crib, bottle, crawl, infant, stork, milk, stroller, shower, lullaby
  says: person=It's someone we've all been | young=They're very young | cute=Everyone says they're adorable | small=They're really little | loud=They make a lot of noise | family=They're part of the family | tiring=They wear you out
  own: Keeps everyone up at night | Delivered by a stork | Needs burping after meals | Takes nine months to arrive
toddler:
  is: person young cute loud messy tiring funny
  brings: tantrum, potty, wobble, nap, no, daycare, sticky, why, steps, sippy cup, preschool, two
  says: person=It's someone we've all been | young=They're very young | cute=They can be adorable | loud=They make a lot of noise | messy=They leave a mess everywhere | tiring=They wear you out | funny=They say the funniest things
  own: Favorite word is no | Melts down over the wrong cup | Going through the terrible twos | Working on potty training
teenager:
  is: person young school phone family stressful
  brings: puberty, moody, rebel, acne, thirteen, eye roll, high school, adolescent, hormones, slam, curfew, prom
  says: person=It's someone we've all been | young=They're not grown up yet | school=They're still in school | phone=They're always on their phone | family=Lots of families have one | stressful=They worry their parents
  own: Rolls their eyes | Sleeps till noon | Slams the bedroom door | Battles pimples and growth spurts
mother:
  is: family female adults helper home everyone leader person close
  brings: mom, mum, birth, hug, tongue, nag, cooking, parent, apron, maternal, nature, day
  says: family=She's one of the family | female=It's a woman | adults=She's one of the grown-ups | helper=She's there when you need her | home=She makes it feel like home | everyone=Everybody has one | leader=What she says goes | person=It's someone special | close=You've known her all your life
  own: Can find anything you've lost | Uses your full name when cross | She carried you for months | Nature is called one
father:
  is: family male adults helper home everyone leader person close
  brings: dad, jokes, papa, grill, thermostat, luke, parent, daddy, son, advice, bod, day
  says: family=He's one of the family | male=It's a man | adults=He's one of the grown-ups | helper=He's there when you need him | home=You'd see him around the house | everyone=Everybody has one | leader=He lays down the rules | person=It's someone you look up to | close=You've known him all your life
  own: Tells terrible jokes | Guards the thermostat | Darth Vader turned out to be one | Gets socks and ties every June
grandma:
  is: family female elderly adults friendly helper person close
  brings: granny, nana, cookies, knit, spoil, wolf, rocking chair, recipe, hug, sweets, bingo, glasses
  says: family=She's one of the family | female=It's a woman | elderly=She's getting on in years | friendly=She's always glad to see you | helper=She looks after you | person=It's someone special | close=You've known her all your life
  own: Thinks you're too thin | A wolf once dressed as her | Knits you a sweater | Her cookie tin holds sewing things
grandpa:
  is: family male elderly adults friendly person close
  brings: granddad, stories, war, cane, nap, armchair, retired, back in my day, pipe, fishing, dentures, hearing
  says: family=He's one of the family | male=It's a man | elderly=He's getting on in years | friendly=He's always glad to see you | person=It's someone special | close=You've known him all your life
  own: Back in his day | Just resting his eyes | Walked to school uphill both ways | He can tell on your dad
brother:
  is: family male annoying home person close
  brings: sibling, bro, fight, share, bunk, hand-me-down, mario, rivalry, wrestle, twin, big, little
  says: family=He's one of the family | male=It's a he | annoying=He knows how to wind you up | home=You've lived under one roof | person=It's someone you're stuck with | close=You know him inside out
  own: A big one is watching you | Mario has one | You fought him for the top bunk | William is Harry's
sister:
  is: family female annoying home person close
  brings: sibling, sis, fight, share, nun, twin, rivalry, elsa, big, little, borrow, clothes
  says: family=She's one of the family | female=It's a she | annoying=She knows how to wind you up | home=You've lived under one roof | person=It's someone you're stuck with | close=You know her inside out
  own: Borrows your clothes | Also what nuns are called | Anna is Elsa's | She tells Mom on you
uncle:
  is: family male adults person close social
  brings: aunt, nephew, niece, fun, brother, jokes, drunk, cry, scar, ben, sam, bob
  says: family=He's one of the family | male=It's a man | adults=He's one of the grown-ups | person=It's someone most of us have | close=You've known him all your life | social=You see him at get-togethers
  own: He has nieces or nephews | Your parent's brother | America has one named Sam | Scar was Simba's
aunt:
  is: family female adults person close social
  brings: auntie, uncle, niece, nephew, cheeks, may, cool, sister, agony, gifts, wine, petunia
  says: family=She's one of the family | female=It's a woman | adults=She's one of the grown-ups | person=It's someone most of us have | close=You've known her all your life | social=You see her at get-togethers
  own: Says how much you've grown | Your parent's sister | Spider-Man has one named May | She's your cousin's mom
cousin:
  is: family everyone person close social friendly
  brings: distant, reunion, aunt, uncle, first, grandparents, relative, holidays, kids table, itt, second, removed
  says: family=They're one of the family | everyone=Most people have one | person=It's someone about your age | close=You've known them since you were little | social=You see them at get-togethers | friendly=They're good company
  own: Can be once removed | You share grandparents | They come in first and second | Dudley was Harry Potter's
twins:
  is: family pair cute baby social person
  brings: identical, fraternal, double, alike, swap, gemini, matching, siblings, womb, mix up, birthday, shining
  says: family=They're related to each other | pair=There's more than one | cute=They're adorable when they're little | baby=A surprise for new parents | social=They always have company | person=They're people you might know
  own: People mix them up | They share a birthday | One is older by minutes | Often dressed in matching outfits
mother-in-law:
  is: family female adults annoying stressful person close
  brings: spouse, visit, criticize, jokes, marriage, advice, monster, interfering, son, approval, husband, wife
  says: family=She's one of the family | female=It's a woman | adults=She's one of the grown-ups | annoying=She can get on your nerves | stressful=Her visits can be tense | person=It's someone you didn't choose | close=She's a big part of your life
  own: Comes with the marriage | Nobody's good enough for her child | The butt of many old jokes | She raised the one you love
husband:
  is: family male adults romantic wedding home person close
  brings: wife, spouse, married, ring, hubby, partner, anniversary, vows, snore, groom, honey-do, couch
  says: family=He's one of the family | male=It's a man | adults=Only grown-ups have one | romantic=You fell in love with him | wedding=He was at the wedding | home=You live under one roof | person=It's someone special | close=You know him inside out
  own: He said I do | Had better remember the anniversary | He used to be the fiancé | Homer is Marge's
wife:
  is: family female adults romantic wedding home person close
  brings: husband, spouse, married, ring, mrs, partner, anniversary, vows, happy life, bride, better half, missus
  says: family=She's one of the family | female=It's a woman | adults=Only grown-ups have one | romantic=You fell in love with her | wedding=She was at the wedding | home=You live under one roof | person=It's someone special | close=You know her inside out
  own: She said I do | If she's happy, so is life | Henry the Eighth had six | She's known as the missus
paramedic:
  is: job emergency hospital helper uniform heals person adults
  brings: ambulance, stretcher, cpr, siren, first responder, defibrillator, scene, emt, pulse, oxygen, shift, rescue
  says: job=It's a high-pressure job | emergency=They show up in emergencies | hospital=They're in and out of hospitals | helper=You call them when you're in trouble | uniform=They wear a uniform to work | heals=They patch people up | person=It's someone who stays calm
  own: Works in the back of a speeding van | First on the scene | Lifts you onto a stretcher | Does CPR at the roadside
midwife:
  is: job baby hospital helper expert uniform person adults
  brings: birth, labor, deliver, push, pregnant, contractions, cord, newborn, home birth, call, breathe, doula
  says: job=It's a very old job | baby=They're around babies a lot | hospital=Many work in a hospital | helper=They get you through it | expert=You need proper qualifications | uniform=They often wear scrubs | person=It's a caring sort of person
  own: Says push | First to hold you | Times the contractions | Makes deliveries at all hours
optician:
  is: job eyes expert service helper town person adults
  brings: glasses, lenses, chart, frames, test, prescription, letters, contacts, blurry, vision, better, read
  says: job=It's a steady job | eyes=They care about your eyes | expert=You need proper qualifications | service=They see customers by appointment | helper=You go to them with a problem | town=Most towns have one | person=It's someone you see now and then
  own: Better like this, or like this? | Asks you to read the bottom line | Helps you choose frames | You leave and everything looks sharper
personal trainer:
  is: job gym exercise service helper strong pricey person adults
  brings: reps, workout, coach, motivate, session, plan, squats, protein, fitness, client, burpees, clipboard
  says: job=People do it for a living | gym=You'll find them at the gym | exercise=They keep very active | service=They work with clients | helper=They bring out your best | strong=They're in great shape | pricey=They don't come cheap
  own: Says one more, and lies | Paid to make you suffer | Counts your reps very slowly | Busiest in January
florist:
  is: job manual service creative wedding town person adults
  brings: flowers, bouquet, arrange, roses, stems, shop, valentine, ribbon, wreath, vase, delivery, funeral
  says: job=It's a lovely job | manual=They work with their hands | service=They serve you in a shop | creative=They need an artistic eye | wedding=You'd hire one for a wedding | town=Most towns have one | person=It's someone in the neighborhood
  own: Busiest on February 14 | Makes arrangements | Gets pricked by thorns | Profits from guilty husbands
taxi driver:
  is: job street service roams person adults
  brings: cab, meter, fare, passenger, tip, route, airport, de niro, shortcut, mirror, hail, uber
  says: job=It's a job with odd hours | street=They're on the road all day | service=They deal with the public | roams=They're always on the move | person=It's someone you meet briefly
  own: Where to? | Knows every shortcut | Keeps the meter running | Not a fan of Uber
delivery driver:
  is: job street service roams mail person adults
  brings: parcel, pizza, van, doorbell, amazon, tip, route, package, courier, doorstep, scooter, photo
  says: job=It's a job with long hours | street=They're on the road all day | service=They come to customers' homes | roams=They're always on the move | mail=They bring things to your address | person=It's someone you meet briefly
  own: Photographs your doorstep | Sorry we missed you | You track them on a little map | Arrives the moment you're showering
garbage collector:
  is: job street dirty morning manual outdoors uniform person adults
  brings: trash, bins, truck, curb, sanitation, rubbish, landfill, early, bags, recycling, smell, route
  says: job=It's a thankless job | street=You see them on your street | dirty=They go home filthy | morning=They start work really early | manual=It's hard physical work | outdoors=They're out in all weathers | uniform=They wear bright work gear | person=It's a hard-working person
  own: Rides on the back of the truck | You run out in pajamas for them | You smell it when they strike | Takes what you leave at the curb
maid:
  is: job cleaning uniform manual helper service person adults
  brings: housekeeper, hotel, dust, apron, french, beds, feather, vacuum, servant, honor, towels, tidy
  says: job=It's a thankless job | cleaning=They keep the place clean | uniform=They often wear an apron | manual=It's hands-on work | helper=They make your life easier | service=They look after guests | person=It's a hard-working person
  own: Makes other people's beds | Cleans other people's rooms | Carries a feather duster | Knocks and calls out housekeeping
lumberjack:
  is: job forest manual strong bearded outdoors person adults
  brings: axe, timber, flannel, chainsaw, logs, plaid, trees, chop, canada, bunyan, pancakes, okay
  says: job=It's a risky job | forest=They work in the woods | manual=It's hard physical work | strong=They need big muscles | bearded=I picture a big beard | outdoors=They're out in all weathers | person=It's a rugged sort of person
  own: Yells timber | Wears plaid | Swings an axe all day | Leaves stumps behind
blacksmith:
  is: job manual fire medieval strong skill hit person adults
  brings: anvil, forge, hammer, horseshoe, iron, sword, sparks, bellows, apron, tongs, weld, furnace
  says: job=It's a very old trade | manual=They work with their hands | fire=They work close to flames | medieval=Every medieval village had one | strong=They need big muscles | skill=Takes years to get good | hit=They do a lot of banging | person=It's a rugged sort of person
  own: Strikes while it's hot | Makes shoes for horses | Can't work without an anvil | The one to see for a sword
shepherd:
  is: job farm outdoors countryside person adults
  brings: sheep, flock, crook, dog, pie, german, wolf, herd, pasture, lamb, hills, nativity
  says: job=It's a very old job | farm=They do farm work | outdoors=They're out in all weathers | countryside=They live out in the country | person=It's a patient sort of person
  own: Carries a crook | Has a pie named for them | Watches a flock by night | Whistles orders to a dog
beekeeper:
  is: job outdoors uniform manual hobby countryside person adults
  brings: hive, honey, veil, smoke, sting, suit, queen, wax, swarm, apiary, frames, gloves
  says: job=Some do it for a living | outdoors=They work in the fresh air | uniform=They wear a special suit | manual=It's hands-on work | hobby=Many do it as a hobby | countryside=You'd find them out in the country | person=It's someone who stays calm
  own: Calms the workers with smoke | Dresses like an astronaut | Getting stung is part of it | Gives everyone jars as gifts
zookeeper:
  is: job uniform manual outdoors person adults
  brings: animals, feed, enclosure, khaki, bucket, cages, lions, penguins, poop, keys, talk, care
  says: job=A dream job for lots of kids | uniform=They often wear khaki | manual=They get their hands dirty | outdoors=They're outside a lot | person=It's a caring sort of person
  own: Shovels exotic dung | Runs feeding time | Knows every penguin by name | Must never leave a gate open
archaeologist:
  is: job digs expert outdoors person adults
  brings: ruins, artifacts, excavate, brush, bones, indiana jones, tomb, site, pottery, trowel, relic, history
  says: job=It's a fascinating career | digs=They do a lot of digging | expert=Takes years of study | outdoors=They're outside a lot | person=It's a curious sort of person
  own: Their career lies in ruins | Digs with a brush | Thrilled by broken pottery | Indiana Jones is one
inventor:
  is: job creative clever lab skill person adults
  brings: patent, edison, gadget, prototype, idea, workshop, tesla, eureka, contraption, genius, tinker, machine
  says: job=A few make a living at it | creative=They're full of ideas | clever=They're seriously smart | lab=They do lots of experiments | skill=Takes real know-how | person=It's a curious sort of person
  own: Files patents | Fails a thousand times first | Edison was one | Pitches gadgets on Shark Tank
explorer:
  is: job roams outdoors directions person adults
  brings: map, expedition, discover, columbus, dora, compass, jungle, voyage, unknown, pole, internet, flag
  says: job=A few make a living at it | roams=They travel far and wide | outdoors=They're out in all weathers | directions=They're good at finding the way | person=It's a daring sort of person
  own: Fills in the map | Dora is one | Plants a flag on arrival | Columbus was one
translator:
  is: job talking writing helper desk person adults
  brings: language, interpreter, bilingual, words, foreign, subtitles, google, lost, fluent, booth, meaning, dictionary
  says: job=People do it for a living | talking=They're good with words | writing=They do a lot of writing | helper=They help people understand | desk=They mostly work at a desk | person=It's a careful sort of person
  own: Says it all again, differently | Things get lost in their work | Needs at least two languages | Puns are their nightmare
director:
  is: job leader creative story talking person adults
  brings: action, cut, film, chair, megaphone, spielberg, scene, set, camera, take, cast, oscar
  says: job=It's a glamorous job | leader=You do what they say | creative=They have an artistic vision | story=They tell stories | talking=They give lots of instructions | person=It's someone important
  own: Shouts action | Has a chair with their name | Spielberg is one | Always wants one more take
conductor:
  is: job orchestra leader stage formal music person adults skill
  brings: baton, maestro, podium, wave, tempo, symphony, train, tickets, tails, score, arms, copper
  says: job=A few make a living at it | orchestra=They work with an orchestra | leader=Everyone follows their lead | stage=You see them on stage | formal=They dress up for work | music=Music is their life | person=It's someone with a talent | skill=It's harder than it looks
  own: Works with their back to the crowd | Waves a little stick | People call them maestro | Another kind checks train tickets
stunt double:
  is: job movies dangerous skill performer person adults
  brings: fall, crash, explosion, stand-in, fight, actor, fire, wire, car chase, lookalike, padding, action
  says: job=It's a risky job | movies=They work in the movies | dangerous=They could get badly hurt | skill=Takes lots of practice | performer=They perform for the camera | person=It's a daring sort of person
  own: Takes the fall | You never see their face | Tom Cruise rarely needs one | Dressed exactly like the star
weather forecaster:
  is: job tv news talking expert person adults
  brings: meteorologist, map, rain, green screen, predict, chance, sunny, storm, wrong, front, temperature, point
  says: job=People do it for a living | tv=You see them on TV | news=They're part of the news | talking=They talk for a living | expert=Many have a science degree | person=It's someone you'd recognize
  own: Often wrong, never fired | Points at a blank wall | Tells you to bring an umbrella | Talks about highs, lows and fronts
politician:
  is: job talking news leader divisive tv person adults
  brings: vote, campaign, promise, senator, speech, lie, debate, party, scandal, congress, election, babies
  says: job=Some make a career of it | talking=They give plenty of speeches | news=They're always in the news | leader=They like being in charge | divisive=People love them or can't stand them | tv=You see them on TV | person=It's an ambitious sort of person
  own: Never answers the question | Kisses babies | Makes promises every few years | Really wants your vote
banker:
  is: job money desk rich office numbers person adults
  brings: loan, interest, suit, wall street, bonus, mortgage, investment, vault, monopoly, finance, account, credit
  says: job=It's a well-paid career | money=They deal with money | desk=They sit at a desk all day | rich=They're usually well off | office=They work in an office | numbers=They're good with numbers | person=It's someone in a suit
  own: Lends only if you don't need it | The one who cheats at Monopoly | Gets a huge yearly bonus | Takes a lot of interest
real estate agent:
  is: job service money talking town person adults
  brings: house, realtor, listing, viewing, commission, sold, sign, location, open house, keys, cozy, property
  says: job=It's a job with targets | service=They work with clients | money=They deal with big sums | talking=They're smooth talkers | town=Every town has a few | person=It's an outgoing sort of person
  own: Calls tiny places cozy | Location, location, location | Hosts an open house | Their face is on lawn signs
secretary:
  is: job office desk helper phone writing person adults
  brings: assistant, typing, calendar, calls, appointments, filing, boss, minutes, memo, state, schedule, admin
  says: job=It's a steady job | office=They work in an office | desk=You'll find them at a desk | helper=They keep someone organized | phone=They're on the phone a lot | writing=They do a lot of typing | person=It's an organized sort of person
  own: Guards the boss's calendar | Takes calls and messages | Takes the minutes | Used to know shorthand
bodyguard:
  is: job security strong protects helper person adults
  brings: earpiece, sunglasses, vip, celebrity, bullet, suit, shield, whitney, escort, secret service, muscle, client
  says: job=It's a risky job | security=They work in security | strong=They need big muscles | protects=They keep people safe | helper=They step in when there's trouble | person=It's someone you wouldn't mess with
  own: Talks into their sleeve | Would take a bullet | Walks one step behind a star | Whitney Houston had one on film
bouncer:
  is: job security strong night bar person adults
  brings: club, door, id, list, rope, kick out, line, muscle, dress code, fake, entry, clipboard
  says: job=It's a job with odd hours | security=They work in security | strong=They need big muscles | night=They work late | bar=You see them at bars | person=It's someone you wouldn't mess with | adults=They mostly deal with grown-ups
  own: You're not on the list | Judges your shoes | Can spot a fake ID | Controls the velvet rope
sheriff:
  is: job western court crime hatted leader uniform person adults
  brings: badge, star, deputy, county, town, nottingham, woody, posse, jail, outlaw, shot, law
  says: job=It's a risky job | western=Every Western has one | court=They uphold the law | crime=Crime keeps them busy | hatted=You'd know them by the hat | leader=They're in charge around here | uniform=They wear a uniform to work | person=It's someone you should listen to
  own: Wears a star | There's a new one in town | Bob Marley sang about shooting one | Has a deputy
captain:
  is: job ship leader uniform hatted sea roams person adults
  brings: crew, aye, helm, team, armband, bridge, obvious, deck, command, kirk, hook, america
  says: job=It's a job with lots of responsibility | ship=You'd find one on a boat | leader=What they say goes | uniform=They wear a smart uniform | hatted=I picture them in a cap | sea=They spend ages at sea | roams=They travel all the time | person=It's someone important
  own: Gives the orders on board | Aye aye | Goes down with the ship | In soccer they wear an armband
pope:
  is: church leader male italy hatted person adults
  brings: vatican, catholic, rome, smoke, mobile, francis, conclave, blessing, holy, cardinal, balcony, mitre
  says: church=He's very religious | leader=Millions follow him | male=It's a man | italy=You'd go to Italy to see him | hatted=He has special headwear | person=It's someone important
  own: Announced by smoke | Has a special car | Picks a new name when chosen | Blesses crowds from a balcony
emperor:
  is: person royal leader ancient male rich politics tale
  brings: empire, rome, caesar, china, penguin, new clothes, napoleon, palpatine, throne, dynasty, japan, groove
  says: person=It's someone important | royal=He sits on a throne | leader=People do as he says | ancient=They had them in ancient times | male=It's a man | rich=He's never short of money | politics=He runs the whole state | tale=He's in some old stories
  own: Had no clothes, in one story | Ranks above a king | Napoleon made himself one | A penguin shares the title
pharaoh:
  is: person royal leader ancient africa rich hatted desert
  brings: egypt, pyramid, tut, tomb, mummy, nile, ramses, sphinx, gold, curse, moses, headdress
  says: person=It's someone important | royal=He sat on a throne | leader=People did as he said | ancient=He lived thousands of years ago | africa=He lived in Africa | rich=He had piles of gold | hatted=He had special headwear | desert=I picture him surrounded by sand
  own: Buried with all his stuff | Built very pointy tombs | Moses argued with one | Tutankhamun was one
coworker:
  is: person office close adults daily annoying social
  brings: colleague, desk, team, lunch, email, meeting, cubicle, work, gossip, slack, fridge, reply all
  says: person=It's someone you didn't choose | office=You see them at the office | close=You get to know them well | adults=Most grown-ups have one | daily=You see them most days | annoying=They can drive you mad | social=You chat over lunch
  own: You see them more than family | Microwaves fish | Hits reply all | You sign their leaving card
classmate:
  is: person school close daily social learn
  brings: peer, desk, notes, copy, homework, project, yearbook, reunion, partner, pupil, friend, row
  says: person=It's someone about your age | school=You know them from school | close=You get to know them well | daily=You see them most days | social=You hang out together | learn=You learn things together
  own: Lets you copy | Signs your yearbook | You meet again at the reunion | Borrows your pen and keeps it
landlord:
  is: person money adults annoying home rich
  brings: rent, tenant, lease, deposit, evict, repair, property, owner, inspection, keys, apartment, pub
  says: person=It's someone you put up with | money=They want your money | adults=Lots of grown-ups deal with one | annoying=They can drive you mad | home=They have a say in your home | rich=They're usually well off
  own: Keeps your deposit | Paints over everything | Slow to fix the heating | Says no pets allowed
bully:
  is: person school villain scary unwanted annoying
  brings: tease, lunch money, mean, pick on, wedgie, playground, cyber, victim, shove, nelson, coward, threaten
  says: person=It's someone you'd rather not meet | school=Every school has one | villain=They're just plain mean | scary=People are afraid of them | unwanted=Nobody wants them around | annoying=They won't leave you alone
  own: Wants your lunch money | Picks on someone smaller | Shoves people into lockers | You're told to stand up to them
nerd:
  is: person clever school books computer learn
  brings: geek, glasses, smart, comics, dork, study, math, pocket protector, trivia, candy, awkward, homework
  says: person=It's a type of person | clever=They're seriously smart | school=Every school has a few | books=They read a lot | computer=They're good with computers | learn=They love learning things
  own: Ends up as your boss | Says well, actually | Glasses held together with tape | Reminds the teacher about homework
gamer:
  is: person screen computer teens hobby online
  brings: console, headset, twitch, rage, controller, chair, stream, noob, lag, esports, rgb, level
  says: person=It's a type of person | screen=They stare at a screen for hours | computer=They love their computer | teens=Lots of them are teenagers | hobby=They're really into their hobby | online=They're always online
  own: Blames the lag | Has a special chair | Can't pause it, Mom | Yells into a headset
hippie:
  is: person retro casual colorful friendly music
  brings: peace, love, tie-dye, woodstock, sixties, flower, van, barefoot, commune, groovy, beads, long hair
  says: person=It's a type of person | retro=They belong to another era | casual=They're very laid-back | colorful=They dress in bright colors | friendly=They get along with everyone | music=They love their music
  own: Peace and love | Wears tie-dye | Went to Woodstock | Flowers in their long hair
scout:
  is: person young camp uniform helper outdoors
  brings: badge, cookies, knots, troop, prepared, salute, boy, girl, neckerchief, honor, campfire, talent
  says: person=It's a practical sort of person | young=They're usually a kid | camp=They go camping a lot | uniform=You know them by the uniform | helper=They do good deeds | outdoors=They love the fresh air
  own: Always prepared | Sells cookies | Collects badges on a sash | Belongs to a troop
volunteer:
  is: person helper friendly social weekend polite
  brings: charity, unpaid, donate, community, soup kitchen, sign up, shelter, tribute, cause, hand, nonprofit, give
  says: person=It's a generous sort of person | helper=They lend a hand | friendly=They're usually nice people | weekend=They often give up their weekends | polite=They do it out of kindness
  own: Works for nothing | Magicians ask for one | Charities depend on them | Katniss did it as tribute
patient:
  is: person hospital waiting stressful everyone painful
  brings: doctor, gown, bed, sick, chart, ward, appointment, recover, visitor, symptoms, nurse, virtue
  says: person=It's someone you wouldn't want to be | hospital=You'd find them in a hospital | waiting=They do a lot of waiting | stressful=They're often worried | everyone=We've all been one | painful=They might be in pain
  own: Wears a backless gown | Under a doctor's care | Gets grapes and get-well cards | Hopes to be discharged
customer:
  is: person money restaurant daily everyone annoying
  brings: shopper, client, buy, service, complain, manager, loyal, refund, review, karen, queue, right
  says: person=It could be almost anyone | money=They spend money | restaurant=Restaurants are full of them | daily=You're one most days | everyone=We've all been one | annoying=They can be demanding
  own: Said to be always right | Asks for the manager | Might leave a one-star review | Gets a loyalty card
witness:
  is: person court crime talking eyes stressful
  brings: testify, oath, statement, protection, swear, evidence, lineup, trial, bystander, cross-examine, stand, saw
  says: person=It could be almost anyone | court=You might see them in court | crime=The police want a word with them | talking=They answer lots of questions | eyes=They saw something | stressful=They're under lots of pressure
  own: Takes the stand | May need protection | Swears to tell the whole truth | Picks someone out of a lineup
bridesmaid:
  is: person wedding female close helper adults
  brings: bride, dress, bouquet, maid of honor, bachelorette, matching, aisle, speech, train, always, photos, ugly
  says: person=It's someone specially chosen | wedding=You see her at a wedding | female=It's a woman | close=She's usually a close friend | helper=She's there to lend a hand
  own: Told she can wear it again | Always this, never the star | Matches several others in the photos | Plans the bachelorette party
son:
  is: person family male close home grows
  brings: boy, father, child, heir, junior, prodigal, mother, lad, favorite, like father, parents, offspring
  says: person=It's someone you love | family=He's one of the family | male=It's a he | close=You've known him all his life | home=He lives with you for years | grows=He grows up so fast
  own: Like father, like him | May be called Junior | The Bible has a prodigal one | Bart is Homer's
daughter:
  is: person family female close home grows
  brings: girl, mother, child, daddy, princess, father, parents, offspring, eldest, aisle, in-law, favorite
  says: person=It's someone you love | family=She's one of the family | female=It's a she | close=You've known her all her life | home=She lives with you for years | grows=She grows up so fast
  own: Daddy's girl | Dad walks her down the aisle | Lisa is Homer's | Swears she won't turn into her mom
manager:
  is: person office adults talking
  brings: team, meetings, supervise, delegate, targets
  says: person=It's someone most of us know | office=Every office has one | adults=Most grown-ups have one | talking=They love a meeting
  own: Angry customers ask to see them | Approves your time off
entrepreneur:
  is: person leader adults rich
  brings: startup, risk, founder, investors, idea
  says: person=It's an ambitious sort of person | leader=They call the shots | rich=Some end up very wealthy
  own: Pitches to investors | Often starts in a garage
employee:
  is: person office adults
  brings: salary, hired, staff, work, company
  says: person=It's an ordinary sort of person | office=Offices are full of them | adults=Most grown-ups are one
  own: One gets picked each month | Lives for payday
mentor:
  is: job leader helper talking person adults
  brings: guide, advice, experience, wisdom, protege
  says: leader=You follow their lead | helper=They bring out your best | talking=They give lots of advice | person=It's someone you look up to | adults=They're usually older than you
  own: Takes you under their wing | Yoda was one to Luke
tutor:
  is: job school learn talking person adults
  brings: private, one-on-one, lessons, exam, help
  says: job=It's often a part-time job | school=They help with schoolwork | learn=You learn a lot from them | talking=They explain things a lot | person=It's a patient sort of person
  own: Hired when grades slip | Gives one-on-one lessons
apprentice:
  is: person learn teens tiring
  brings: learn, trade, master, craft, beginner
  says: person=It's someone just starting out | learn=They're there to learn | teens=They're usually young | tiring=They get the hard grunt work
  own: A sorcerer had a famous one | Picks up a trade from a master
psychologist:
  is: job helper expert heals person adults
  brings: mind, behavior, couch, study, emotions
  says: job=It's a respected career | helper=You go to them when you're struggling | expert=Takes years of study | heals=They get you feeling better | person=It's an observant sort of person
  own: Asks about your childhood | Might show you inkblots
designer:
  is: job creative drawing person adults
  brings: sketch, fashion, layout, creative, style
  says: job=It's a stylish career | creative=They're full of ideas | drawing=They do lots of sketching | person=It's someone with good taste
  own: Their label triples the price | Has strong opinions about fonts
painter:
  is: job manual person adults
  brings: brush, canvas, walls, colors, easel
  says: job=Some do it for a living | manual=They work with their hands | person=It's a patient sort of person
  own: Always cleaning brushes | Monet was one
sculptor:
  is: job creative manual skill person adults
  brings: chisel, marble, clay, statue, carve
  says: job=A few make a living at it | creative=They're the artistic type | manual=They work with their hands | skill=It takes real talent | person=It's a patient sort of person
  own: Chips away at marble | Michelangelo was one
poet:
  is: job creative solo person adults
  brings: verse, rhyme, metaphor, stanza, romantic
  says: job=Very few make a living at it | creative=They have a big imagination | solo=They mostly work alone | person=It's a sensitive sort of person
  own: Struggles to rhyme with orange | You might be one and not know it
musician:
  is: job performer music person adults
  brings: instrument, gig, practice, band, perform
  says: job=Some do it for a living | performer=They play to a crowd | music=They have a good ear | person=It's someone with a talent
  own: Lives from gig to gig | Tunes up before starting
composer:
  is: job person adults music creative
  brings: score, symphony, notes, write music
  says: job=A few make a living at it | person=It's someone with a talent | music=Music is their life | creative=They make things up from nothing
  own: A famous one went deaf | Might leave a symphony unfinished
editor:
  is: job person adults writing
  brings: revise, manuscript, cut, red pen, publish
  says: job=It's a job with deadlines | person=It's a picky sort of person | writing=They work with written words
  own: Cuts your favorite paragraph | Spots every typo
historian:
  is: job expert learn person adults
  brings: past, archives, sources, events, records
  says: job=It's an academic career | expert=Takes years of study | learn=They're always finding things out | person=It's a curious sort of person
  own: Lives in the past | Happiest in dusty archives
philosopher:
  is: job books person adults
  brings: think, meaning, ethics, socrates, questions
  says: job=Very few make a living at it | books=They've read a lot of books | person=It's a thoughtful sort of person
  own: Thinks, therefore is | Socrates was one
astronomer:
  is: job expert person adults space
  brings: telescope, stars, observatory, planets
  says: job=It's a fascinating career | expert=Takes years of study | person=It's a curious sort of person | space=Their work is about space
  own: Hates a cloudy night | They demoted Pluto
diplomat:
  is: job talking person adults
  brings: embassy, negotiate, treaty, tact, foreign
  says: job=It's a respected career | talking=They choose their words carefully | person=It's someone polite
  own: Works at an embassy | Has a special kind of immunity
prosecutor:
  is: job court expert talking formal person adults
  brings: charge, state, court, convict, evidence
  says: job=It's a high-pressure career | court=You might see them in court | expert=Takes years of study | talking=They're good with words | formal=They wear a suit to work | person=It's someone you'd rather not face
  own: Wants a guilty verdict | Might offer a plea deal
activist:
  is: person talking adults
  brings: protest, cause, campaign, march, change
  says: person=It's someone with principles | talking=They speak up a lot
  own: Marches with a homemade sign | Greta Thunberg is one
merchant:
  is: job money person adults
  brings: trade, goods, profit, market, venice
  says: job=It's a very old job | money=They deal with money | person=It's a shrewd sort of person
  own: Shakespeare wrote about one from Venice | Once traded silk and spices
hunter:
  is: job outdoors manual person adults
  brings: prey, rifle, track, woods, camouflage
  says: job=Some do it for a living | outdoors=They're out in all weathers | manual=It's hands-on work | person=It's a patient sort of person
  own: Bambi's worst enemy | Often paired with a gatherer
driver:
  is: job street roams person adults
  brings: wheel, license, road, passengers
  says: job=Some do it for a living | street=They're out on the road | roams=They're always on the move | person=It's someone you have to trust | adults=Kids can't be one
  own: The designated one stays sober | The backseat kind is annoying
hairdresser:
  is: job service manual person adults
  brings: salon, scissors, dye, style, chat
  says: job=It's a sociable job | service=They chat with customers all day | manual=They work with their hands | person=It's someone you see now and then
  own: Takes off more than you asked | Touches up your roots
welder:
  is: job manual skill person adults
  brings: torch, sparks, mask, metal, join
  says: job=It's a solid trade | manual=They work with their hands | skill=Not something for amateurs | person=It's a practical sort of person
  own: Makes sparks fly | Flips down a dark visor
locksmith:
  is: job repair manual service person adults
  brings: keys, locked out, pick, safe
  says: job=It's a solid trade | repair=They fix things | manual=They work with their hands | service=They come out to customers' homes | person=It's a practical sort of person
  own: Breaks into houses legally | Call them when you lose your keys
tenant:
  is: person home money
  brings: rent, lease, apartment, deposit
  says: person=It's an ordinary sort of person | home=They need a place to live | money=They pay up every month
  own: Signs a lease | Hopes to get the deposit back
guest:
  is: person social
  brings: invited, visit, host, stay, welcome
  says: person=It's someone we've all been | social=They come for the company
  own: Gets the good towels | Can overstay their welcome
passenger:
  is: person sit
  brings: seat, ride, ticket, travel, luggage
  says: person=It's someone we've all been | sit=They mostly just sit there
  own: Just along for the ride | Picks window or aisle
friend:
  is: person close social talking
  brings: trust, hang out, support, buddy, loyal
  says: person=It's someone you like | close=You know them really well | social=You hang out together | talking=You can talk for hours
  own: Some kids have an imaginary one | Facebook says you have hundreds
rival:
  is: person unwanted annoying
  brings: compete, opponent, enemy, beat, feud
  says: person=It's someone you keep an eye on | unwanted=You'd be happier without them | annoying=They get under your skin
  own: Pepsi is Coke's | Beating them feels the best
child:
  is: person young family
  brings: young, play, school, innocent, grow
  says: person=It's someone we've all been | young=They're not grown up yet | family=Lots of families have one
  own: Gets in for half price | Everyone has an inner one
parent:
  is: family adults helper home everyone leader person
  brings: raise, care, children, guardian, rules
  says: family=They're one of the family | adults=They're one of the grown-ups | helper=They're there when you need them | home=You'd see them around the house | everyone=Everybody has one | leader=They lay down the rules | person=It's someone you look up to
  own: Because I said so | Signs your permission slip
nephew:
  is: family person close
  brings: sibling, boy, uncle, aunt
  says: family=He's one of the family | person=It's someone younger than you | close=You've known him all his life
  own: Donald Duck has three | He's your sibling's boy
niece:
  is: family person close
  brings: sibling, girl, uncle, aunt
  says: family=She's one of the family | person=It's someone younger than you | close=You've known her all her life
  own: She's your sibling's girl | You spoil her and hand her back
beggar:
  is: person street sad
  brings: street, coins, poor, homeless, choosers
  says: person=It's someone you walk right past | street=You see them on the street | sad=It's a hard, sad life
  own: They can't be choosers | Asks for spare change
general:
  is: job uniform person adults
  brings: army, command, stars, strategy, rank
  says: job=It's the top of a career | uniform=They wear a smart uniform | person=It's someone important
  own: Has stars on their shoulders | Plans battles over a map
