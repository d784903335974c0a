pen:
  is: stationery writing handheld long plastic lost cheap refill school office
  brings: ink, ballpoint, click, cap, sign, bic, fountain, blue, leak, borrow, sword, pal
  says: stationery=Look in the stationery aisle | writing=You write with it | handheld=You hold it in your hand | long=Long and thin | plastic=Usually made of plastic | lost=It's always going missing | cheap=It costs next to nothing | refill=It runs out eventually | school=I used it in class | office=Every office has them
  own: Mightier than a weapon | People click it in meetings | It can leak in your pocket | Sheep are kept in one too
pencil:
  is: stationery writing drawing pointy yellow long cheap school office
  brings: lead, graphite, sharpen, eraser, sketch, number two, hb, case, chew, mechanical, shavings, stub
  says: stationery=Look in the stationery aisle | writing=You write with it | drawing=You can draw with it | pointy=It has a pointy end | yellow=The classic one is yellow | long=Long and thin | cheap=It costs next to nothing | school=I used it in class | office=You'd find one on a desk
  own: Gets shorter with use | Its mistakes can be undone | Tests ask for a number two | Carpenters keep one behind the ear
crayon:
  is: stationery drawing kids colorful cheap handheld many school
  brings: wax, crayola, coloring, box, scribble, melt, wall, lines, snap, toddler, 64, wrapper
  says: stationery=Look in the stationery aisle | drawing=You can draw with it | kids=Kids love it | colorful=Comes in all sorts of colors | cheap=It costs next to nothing | handheld=You hold it in your hand | many=You rarely see just one | school=I used it in class
  own: Toddlers use it on walls | The white one is useless | It melts in a hot car | Restaurants hand it out with kids' menus
marker:
  is: stationery drawing writing colorful handheld plastic tube school office
  brings: sharpie, permanent, felt tip, cap, whiteboard, dry, ink, bold, squeak, label, bleed, magic
  says: stationery=Look in the stationery aisle | drawing=You can draw with it | writing=You write with it | colorful=Comes in all sorts of colors | handheld=You hold it in your hand | plastic=Mostly made of plastic | tube=Shaped like a tube | school=Teachers use it a lot | office=Every office has them
  own: Pray it's not permanent | Dries out without its cap | It bleeds through the page | Good for labeling moving boxes
highlighter:
  is: stationery yellow colorful handheld plastic tube school office
  brings: neon, fluorescent, study, important, text, notes, mark, pink, glow, textbook, underline, cheekbones
  says: stationery=Look in the stationery aisle | yellow=The classic one is yellow | colorful=Comes in bright colors | handheld=You hold it in your hand | plastic=Mostly made of plastic | tube=Shaped like a chunky tube | school=Students use it a lot | office=You'd find one on a desk
  own: Some use it on the whole page | Makes words glow | It's for the important bits | Makeup bags have one too
chalk:
  is: stationery white writing drawing fragile cheap messy school
  brings: blackboard, dust, sidewalk, hopscotch, teacher, squeak, stick, outline, cue, climber, cliffs, erase
  says: stationery=Look with the school supplies | white=It's usually white | writing=You write with it | drawing=You can draw with it | fragile=It snaps easily | cheap=It costs next to nothing | messy=It gets all over your hands | school=Teachers used it a lot
  own: It squeaks horribly | Rain washes it away | You need it for hopscotch | Climbers and pool players use it
eraser:
  is: stationery rubber small cheap lost handheld school office
  brings: mistake, rub, pencil, crumbs, smudge, undo, delete, wipe, end, scented, correct, shavings
  says: stationery=Look in the stationery aisle | rubber=It feels rubbery | small=It's not very big | cheap=It costs next to nothing | lost=It's always going missing | handheld=You hold it in your fingers | school=I used it in class | office=You'd find one on a desk
  own: It leaves crumbs | For second thoughts | The cute ones only smudge | The blue end just tears the page
pencil sharpener:
  is: stationery small cuts plastic cheap school office
  brings: shavings, blade, point, twist, crank, lead, hole, bin, grind, tip, electric, dull
  says: stationery=Look in the stationery aisle | small=It's not very big | cuts=There's a blade in it | plastic=Usually made of plastic | cheap=It costs next to nothing | school=I used it in class | office=You'd find one on a desk
  own: An excuse to leave your seat | It makes curly shavings | One twist too many and snap | It helps you get to the point
ruler:
  is: stationery measures long flat plastic numbers cheap school office
  brings: inches, centimeters, straight, line, twelve, edge, twang, length, king, underline, knuckles, foot
  says: stationery=Look in the stationery aisle | measures=You measure with it | long=Long and thin | flat=It's pretty flat | plastic=Usually made of plastic | numbers=It has numbers on it | cheap=It costs next to nothing | school=I used it in class | office=You'd find one on a desk
  own: Twangs on the desk edge | It helps you draw a straight line | A king is one too | Usually exactly a foot
scissors:
  is: stationery cuts sharp metal tool handheld opens school office
  brings: snip, paper, blades, craft, hair, left-handed, ribbon, shears, edward, trim, rock, run
  says: stationery=Look in the stationery aisle | cuts=They're made for cutting | sharp=Careful, they're sharp | metal=Mostly made of metal | tool=A handy little tool | handheld=You hold them in your hand | opens=They open and close | school=I used them in class | office=Every office has them
  own: Don't run with them | They lose to rock | Lefties need their own | Mayors use giant ones on ribbons
glue:
  is: stationery sticky fastens messy repair cheap school office
  brings: paste, craft, elmers, adhesive, dry, peel, gun, bond, fingers, hot, stick, super
  says: stationery=Look in the stationery aisle | sticky=It's pretty sticky | fastens=It holds things together | messy=It gets all over your hands | repair=Good for fixing things | cheap=It costs next to nothing | school=I used it in class | office=It's in the supply cupboard
  own: Fun to peel off your fingers | The super kind bonds skin | There's a gun for the hot kind | Kids make slime from it
tape:
  is: stationery sticky fastens clear cheap refill school office
  brings: scotch, roll, dispenser, wrap, gift, adhesive, masking, strip, tear, double-sided, red, end
  says: stationery=Look in the stationery aisle | sticky=It's pretty sticky | fastens=It holds things together | clear=You can often see through it | cheap=It costs next to nothing | refill=It runs out eventually | school=I used it in class | office=Every office has some
  own: You can never find the end | Needed for wrapping presents | The duct kind fixes anything | Bureaucrats love the red kind
stapler:
  is: stationery fastens metal press handheld tool school office
  brings: staples, jam, click, pages, corner, red, remover, swingline, chomp, bind, jello, attach
  says: stationery=Look in the stationery aisle | fastens=It joins things together | metal=Mostly made of metal | press=You push down on it | handheld=You hold it in your hand | tool=A handy little tool | school=Teachers use it a lot | office=Every office has one
  own: Always empty when you need it | It bites the corner | Jim put Dwight's in jelly | It jams on a thick stack
paper clip:
  is: stationery fastens metal tiny curved cheap many lightweight school office
  brings: wire, bend, clippy, attach, pages, chain, lockpick, reset, loop, sheets, attachment, sim
  says: stationery=Look in the stationery aisle | fastens=It holds things together | metal=Usually made of metal | tiny=It's really tiny | curved=It has a few bends | cheap=It costs next to nothing | many=You rarely see just one | lightweight=Weighs next to nothing | school=Teachers use it a lot | office=Every office has them
  own: Unbent to poke reset holes | One used to offer help on screen | It's the icon for attachments | Bored people link them into chains
thumbtack:
  is: stationery pointy tiny wall sharp fastens metal many school office
  brings: pin, corkboard, push, poster, step on, chair, notice, map, drawing pin, board, prick, head
  says: stationery=Look in the stationery aisle | pointy=It has a pointy end | tiny=It's really tiny | wall=You see it on a wall | sharp=Careful, it's sharp | fastens=It holds things in place | metal=Partly made of metal | many=You rarely see just one | school=Teachers use it a lot | office=Every office has them
  own: Awful to sit on | Holds up posters | It lives on a corkboard | Marks your travels on a map
rubber band:
  is: stationery stretchy ring fastens cheap lightweight small school office
  brings: elastic, snap, flick, shoot, bundle, wrist, twang, ping, loop, hair, sting, ball
  says: stationery=Look in the stationery aisle | stretchy=It has a lot of give | ring=It forms a loop | fastens=It holds things together | cheap=It costs next to nothing | lightweight=Weighs next to nothing | small=It's not very big | school=We played with them in class | office=Every office has them
  own: Fired across the room | Some make a ball of them | It stings when it snaps | Lobsters wear them on their claws
notebook:
  is: stationery pages paper writing carry boxy cheap flat school office
  brings: spiral, lined, notes, journal, doodle, blank, jot, pad, cover, margin, ryan gosling, tear
  says: stationery=Look in the stationery aisle | pages=You flip through it | paper=It's made of paper | writing=You write in it | carry=You can take it with you | boxy=It's a rectangle | cheap=It doesn't cost much | flat=It's pretty flat | school=I used it in class | office=Handy in meetings
  own: Too nice to write in | Often spiral bound | A Ryan Gosling weepie shares its name | Doodles fill its margins
sticky note:
  is: stationery paper yellow writing small boxy cheap flat school office
  brings: post-it, reminder, memo, fridge, monitor, pad, square, to-do, peel, password, stick, jot
  says: stationery=Look in the stationery aisle | paper=It's made of paper | yellow=The classic one is yellow | writing=You write on it | small=It's not very big | boxy=It's usually square | cheap=It costs next to nothing | flat=It's pretty flat | school=Students use it a lot | office=Every office has them
  own: Stuck round the monitor | Its glue was a failed invention | Where people keep their passwords | Roommates leave snippy ones on the fridge
paper:
  is: stationery white flat writing drawing lightweight folds material school office
  brings: sheet, a4, print, recycle, origami, airplane, ream, rock, crumple, cut, blank, tree
  says: stationery=Look in the stationery aisle | white=It's usually white | flat=It's perfectly flat | writing=You write on it | drawing=You can draw on it | lightweight=Weighs next to nothing | folds=You can fold it | material=You can make things from it | school=I used it in class | office=Every office has some
  own: Its cuts are the worst | It beats rock | It makes a decent airplane | It comes in reams
envelope:
  is: stationery mail paper flat boxy white container office
  brings: letter, lick, seal, stamp, address, flap, window, push, cash, oscar, manila, red
  says: stationery=Look in the stationery aisle | mail=It comes in the mail | paper=It's made of paper | flat=It's pretty flat | boxy=It's a rectangle | white=It's usually white | container=You put things in it | office=Every office has them
  own: You lick it shut | The winner's name is inside | Some have a little window | Daring people push it
stamp:
  is: mail paper tiny collect boxy cheap
  brings: postage, lick, letter, corner, first class, queen, philately, rubber, passport, album, envelope, perforated
  says: mail=You see it on mail | paper=It's made of paper | tiny=It's really tiny | collect=Some people collect them | boxy=It's a rectangle | cheap=It doesn't cost much
  own: Travels the world in a corner | Has wavy edges | It comes in first class | Your passport gets one too
folder:
  is: stationery storage paper flat opens container cheap school office
  brings: file, documents, binder, manila, tab, organize, label, desktop, cabinet, papers, icon, divider
  says: stationery=Look in the stationery aisle | storage=It keeps things tidy | paper=Often made of card | flat=It's pretty flat | opens=It opens and closes | container=You put things in it | cheap=It doesn't cost much | school=I used it in class | office=Every office has them
  own: Your computer has them too | Keeps papers together | Manila is the classic kind | Spies get one marked top secret
sticker:
  is: stationery sticky colorful kids small collect flat school
  brings: peel, gold star, label, laptop, bumper, album, reward, decal, price, residue, sheet, fruit
  says: stationery=Look in the stationery aisle | sticky=It clings to things | colorful=Comes in all sorts of colors | kids=Kids love it | small=It's not very big | collect=Some people collect them | flat=It's perfectly flat | school=Teachers use it a lot
  own: A reward for being good | Laptops get covered in them | Bumpers have opinionated ones | Every apple seems to have one
calculator:
  is: numbers buttons gadget battery handheld plastic boxy school office
  brings: math, add, sum, divide, scientific, casio, solar, equals, exam, upside down, tip, graphing
  says: numbers=It has numbers on it | buttons=It has lots of buttons | gadget=A handy bit of tech | battery=It runs on a battery | handheld=You hold it in your hand | plastic=Mostly made of plastic | boxy=It's a rectangle | school=I used it in class | office=You'd find one on a desk
  own: Spells words upside down | They said you won't always have one | Some exams ban it | There's a scientific kind
calendar:
  is: stationery time numbers wall paper pages daily office
  brings: dates, months, year, schedule, advent, appointment, days, planner, circle, flip, mayan, leap
  says: stationery=A stationery shop sells it | time=It keeps you on schedule | numbers=It has numbers on it | wall=You see it on a wall | paper=Often made of paper | pages=You flip through it | daily=I check it every day | office=Every office has one
  own: Useless after a year | One kind hides chocolate | Firefighters pose for one | The Mayans had a famous one
blackboard:
  is: school writing wall flat boxy retro learn
  brings: chalk, eraser, teacher, nails, dust, lesson, bart, slate, lines, front, wipe, equations
  says: school=Teachers used it a lot | writing=You write on it | wall=You see it on a wall | flat=It's perfectly flat | boxy=It's a rectangle | retro=A bit old-fashioned now | learn=It helps you learn
  own: Nails on it make you wince | Bart writes lines on it | Cafes put their specials on one | Wiping it makes a dust cloud
whiteboard:
  is: office school writing wall flat boxy smooth
  brings: marker, dry erase, wipe, meeting, brainstorm, diagram, magnets, permanent, teacher, smudge, ideas, easel
  says: office=Handy in meetings | school=Teachers use it a lot | writing=You write on it | wall=You see it on a wall | flat=It's perfectly flat | boxy=It's a rectangle | smooth=Smooth to the touch
  own: Its pens are always dry | Someone wrote do not erase | The wrong marker ruins it | Brainstorms end up on it
textbook:
  is: school pages learn pricey boring paper books
  brings: chapter, edition, exercises, answers, study, highlight, used, diagram, course, backpack, index, example
  says: school=I used it in class | pages=You flip through it | learn=It helps you learn | pricey=It can be weirdly expensive | boring=It can be really dull | paper=It's made of paper | books=It belongs on a shelf
  own: The answers are at the back | New edition every year | It makes your backpack weigh a ton | Used ones come already highlighted
globe:
  is: round spins school learn blue decor
  brings: world, earth, map, countries, continents, equator, axis, geography, stand, snow, point, atlas
  says: round=It's perfectly round | spins=It goes round and round | school=We had one in class | learn=It helps you learn | blue=A lot of it is blue | decor=It looks nice on a shelf
  own: Spin it and point | The world on a stand | There's a snow kind | Some open up into a bar
microscope:
  is: lab looking glass school tool learn eyes pricey
  brings: cells, slide, magnify, lens, bacteria, focus, zoom, biology, specimen, tiny, eyepiece, germs
  says: lab=Scientists use it | looking=It helps you see | glass=There's glass in it | school=I used it in class | tool=A tool of the trade | learn=You find things out with it | eyes=You put your eye to it | pricey=A good one isn't cheap
  own: Shows what lives in a drop | You put a slide under it | We looked at onion skin with it | Germs can't hide from it
telescope:
  is: space looking glass night tube eyes lab
  brings: stars, hubble, lens, galileo, planets, observatory, tripod, zoom, moon, astronomer, webb, spyglass
  says: space=Space fans love it | looking=It helps you see | glass=There's glass in it | night=Best used after dark | tube=Shaped like a tube | eyes=You put your eye to it | lab=Scientists use it
  own: Hubble is one | Brings far things near | Galileo got in trouble with one | It shows you Saturn's rings
magnifying glass:
  is: looking handle handheld clear tool eyes
  brings: detective, sherlock, lens, enlarge, clue, ants, sun, burn, search, icon, zoom, fine print
  says: looking=It helps you see | handle=It has a handle | handheld=You hold it in your hand | clear=You can see through it | tool=A handy little tool | eyes=You put your eye to it
  own: It can start a fire | The search icon | Sherlock carries one | Good for the small print
locker:
  is: school storage metal door security gym boxy
  brings: combination, hallway, padlock, books, shoved, room, key, stuffed, slam, smelly, bully, davy jones
  says: school=I had one at school | storage=You keep your stuff in it | metal=Usually made of metal | door=It has a door | security=It keeps your things safe | gym=You see it at the gym | boxy=It's basically a box
  own: Nerds get stuffed in it | Don't forget the combination | Davy Jones has one | They line the hallway in teen movies
classroom:
  is: school place learn kids indoors daily boring
  brings: desks, teacher, board, students, lesson, bell, back row, seats, posters, hand, rows, clock
  says: school=Every school has one | place=Most of us have been there | learn=You learn a lot there | kids=It's full of kids | indoors=You sit inside | daily=Some go five days a week | boring=It can be really dull
  own: The cool kids sit at the back | Raise your hand there | Gum under every desk | It might have its own hamster
cafeteria:
  is: school place eatery loud crowded indoors waiting
  brings: tray, lunch lady, line, food fight, canteen, tables, mystery meat, milk, cliques, hairnet, serve, slop
  says: school=Most schools have one | place=Most of us have been there | eatery=You can eat there | loud=It can get pretty noisy | crowded=Packed at busy times | indoors=You sit inside | waiting=You may stand in line
  own: Where you sit matters | Slide your tray along | The staff wear hairnets | Movie food fights start there
homework:
  is: school learn boring chore kids annoying solo
  brings: assignment, due, worksheet, copy, deadline, essay, evening, teacher, math, excuse, hand in, dog
  says: school=Teachers are keen on it | learn=It helps you learn | boring=It can be really dull | chore=It just has to be done | kids=Kids moan about it | annoying=It can ruin your evening | solo=You're meant to do it alone
  own: The dog ate it | Done on the bus | Can I copy yours? | No TV until it's finished
exam:
  is: school stressful quiet learn brainy rules event
  brings: test, study, cram, pass, fail, final, grade, multiple choice, cheat, hall, questions, revise
  says: school=We had it at school | stressful=I get nervous beforehand | quiet=No talking allowed | learn=It shows what you've learned | brainy=Makes your brain work | rules=It has strict rules | event=It happens on a set day
  own: You may now turn over | People cram for it | When in doubt, pick C | Someone paces between the desks
essay:
  is: school writing document boring brainy solo learn stressful
  brings: word count, paragraph, thesis, introduction, conclusion, draft, cite, deadline, argument, plagiarism, college, topic
  says: school=Teachers are keen on it | writing=It means a lot of writing | document=Somebody has to read it | boring=It can be really dull | brainy=Makes your brain work | solo=You're meant to do it alone | learn=It shows what you've learned | stressful=The pressure can get to you
  own: Padded to reach the count | Ends with in conclusion | Five paragraphs is the classic | Double spacing makes it look longer
report card:
  is: school document stressful kids private embarrassing
  brings: grades, parents, straight a, fail, term, comments, sign, hide, gpa, marks, teacher, semester
  says: school=You get it from school | document=You read what's on it | stressful=I get nervous beforehand | kids=Kids worry about it | private=It can be very personal | embarrassing=It can make you cringe
  own: Could try harder | Hidden from parents | A good one goes on the fridge | Mine said I talk too much
diploma:
  is: school prize paper document wall formal milestone
  brings: degree, graduate, certificate, frame, scroll, ribbon, college, seal, ceremony, earn, qualification, handshake
  says: school=You get it from school | prize=You have to earn it | paper=It's made of paper | wall=You might hang it up | formal=It looks very official | milestone=It marks a big step
  own: A very expensive sheet | Handed over rolled up | Doctors frame theirs | You get it with a handshake
detention:
  is: school unwanted boring quiet teens rules
  brings: punishment, after school, lines, trouble, breakfast club, late, teacher, stay, slip, saturday, misbehave, clock
  says: school=We had it at school | unwanted=Nobody wants it | boring=It's really dull | quiet=No talking allowed | teens=Teenagers know it well | rules=It's all about the rules
  own: You stay when the rest go home | The Breakfast Club met there | You might write lines | Three tardies can earn it
recess:
  is: school kids fun brief loud daily period
  brings: break, playground, bell, tag, snack, swings, play, yard, favorite subject, free, run, court
  says: school=We had it at school | kids=Kids love it | fun=Always a good time | brief=It doesn't last long | loud=It can get pretty noisy | daily=Part of the daily routine | period=It has a start and a finish
  own: Every kid's favorite subject | A break between lessons | Judges call one too | Prime time for tag
field trip:
  is: school kids learn fun event social exciting
  brings: bus, permission slip, museum, chaperone, packed lunch, buddy, headcount, outing, zoo, class, excursion, worksheet
  says: school=We had it at school | kids=Kids love it | learn=It's meant to be educational | fun=Usually a good time | event=It happens on a set day | social=You go as a group | exciting=You look forward to it for weeks
  own: Needs a permission slip | Constant head counts | The bus ride is the best part | Parents come along as chaperones
graduation:
  is: school event milestone celebrate formal happy tradition
  brings: cap, gown, diploma, tassel, speech, toss, ceremony, degree, valedictorian, stage, parents, class
  says: school=Students look forward to it | event=It happens on a set day | milestone=It marks a big step | celebrate=A good reason to celebrate | formal=You dress up for it | happy=Lots of smiles all round | tradition=Comes with lots of old customs
  own: Hats get thrown | Hours of names for your five seconds | You move the tassel across | Don't trip crossing the stage
prom:
  is: school event dancing teens formal america romantic night
  brings: dress, date, corsage, limo, king, queen, tuxedo, slow dance, ask, gym, punch, senior
  says: school=Students look forward to it | event=It happens on a set day | dancing=People end up on the dance floor | teens=It's a big deal for teenagers | formal=You dress up for it | america=It's very American | romantic=You might bring a date | night=It goes on after dark
  own: It has a king and queen | Asking someone is the hard part | Limos and corsages | It went badly for Carrie
alphabet:
  is: learn kids writing school abstract everyone
  brings: letters, abc, 26, vowels, order, z, song, soup, greek, spell, consonants, a
  says: learn=You have to learn it | kids=Little kids practice it | writing=You need it to write | school=We did it at school | abstract=You can't touch it | everyone=We all know it
  own: Learned as a song | Twenty-six members | There's a soup of it | Hard to say backwards
math:
  is: subject numbers brainy stressful school learn abstract
  brings: algebra, equation, sum, calculus, fractions, x, geometry, add, pi, calculator, problem, solve
  says: subject=You can study it | numbers=It's full of numbers | brainy=Makes your brain work | stressful=It makes some people panic | school=We did it at school | learn=It takes a while to learn | abstract=It can get very abstract
  own: Show your work | Always looking for x | Someone's always buying sixty watermelons | It's full of problems
physics:
  is: subject lab numbers brainy school learn abstract
  brings: gravity, newton, force, energy, einstein, quantum, motion, velocity, laws, atoms, friction, mass
  says: subject=You can study it | lab=Scientists are into it | numbers=It's full of numbers | brainy=Makes your brain work | school=We did it at school | learn=It takes a while to learn | abstract=It can get very abstract
  own: Ignore air resistance | Explains why things fall | There's a quantum kind | Cartoons ignore its laws
chemistry:
  is: subject lab brainy dangerous school learn abstract
  brings: periodic table, elements, reaction, beaker, molecules, acid, bunsen, goggles, breaking bad, formula, bond, test tube
  says: subject=You can study it | lab=Scientists are into it | brainy=Makes your brain work | dangerous=You have to be careful with it | school=We did it at school | learn=It takes a while to learn | abstract=There's a lot of theory
  own: Couples can have it | It has its own table | Walter White taught it | It gets a lot of reactions
biology:
  is: subject lab brainy school learn abstract
  brings: cells, dna, dissect, frog, evolution, mitochondria, life, organisms, plants, genes, darwin, anatomy
  says: subject=You can study it | lab=Scientists are into it | brainy=Makes your brain work | school=We did it at school | learn=There's lots to memorize | abstract=There's a lot of theory
  own: The powerhouse of the cell | A frog may not survive it | There's a marine kind | Darwin is its big name
history:
  is: subject ancient books school learn abstract
  brings: dates, wars, past, kings, century, timeline, repeat, empire, revolution, museum, browser, events
  says: subject=You can study it | ancient=It covers thousands of years | books=Expect lots of reading | school=We did it at school | learn=There's lots to memorize | abstract=You can't touch it
  own: Said to repeat itself | Written by the winners | People clear it from their browser | All kings, wars and dates
geography:
  is: subject directions books school learn abstract
  brings: maps, capitals, countries, rivers, continents, atlas, globe, climate, borders, mountains, flags, population
  says: subject=You can study it | directions=It helps you know where things are | books=There are big books on it | school=We did it at school | learn=There's lots to memorize | abstract=You can't hold it in your hand
  own: Name that capital | Lots of coloring in maps | Where I learned about oxbow lakes | The blue wedge in Trivial Pursuit
philosophy:
  is: subject brainy ancient books school learn abstract
  brings: socrates, plato, meaning, ethics, think, existence, logic, kant, why, greek, trolley, wisdom
  says: subject=You can study it | brainy=Makes your brain work | ancient=Goes back thousands of years | books=Expect lots of reading | school=Some schools teach it | learn=It takes a while to learn | abstract=It can get very abstract
  own: More questions than answers | I think, therefore | Bearded Greeks were big on it | It has a trolley problem
atom:
  is: tiny lab invisible many school natural
  brings: nucleus, electron, proton, molecule, bomb, split, element, particle, neutron, orbit, matter, physics
  says: tiny=It's really tiny | lab=Scientists study it | invisible=You can't see it | many=There are countless numbers of them | school=We learned about it at school | natural=It's part of nature
  own: They make up everything | Splitting it is a big deal | It's mostly empty space | Drawn like a little solar system
DNA:
  is: lab spiral tiny identity natural body
  brings: genes, helix, test, genetic, code, ancestry, chromosome, evidence, swab, clone, strand, inherit
  says: lab=Scientists study it | spiral=It has a twist to it | tiny=It's really tiny | identity=It could help identify you | natural=It's part of nature | body=It's in your body
  own: A twisted ladder | It settles who the father is | It cracks cold cases | We share most of ours with chimps
gravity:
  is: lab invisible space natural everyone abstract essential
  brings: newton, apple, pull, weight, force, zero, orbit, down, mass, drop, moon, defy
  says: lab=Scientists study it | invisible=You can't see it | space=Astronauts know all about it | natural=It's part of nature | everyone=It affects us all | abstract=You can't hold it in your hand | essential=We'd be in trouble without it
  own: It keeps you grounded | Weaker on the moon | An apple made it famous | A song in Wicked defies it
oxygen:
  is: lab invisible air essential natural free hospital everyone
  brings: breathe, o2, gas, mask, tank, trees, lungs, element, fire, blood, atmosphere, photosynthesis
  says: lab=Scientists study it | invisible=You can't see it | air=It's in the air | essential=You can't live without it | natural=It's part of nature | free=It usually costs nothing | hospital=Hospitals keep a supply | everyone=We all use it
  own: Trees give it away | Put your own mask on first | Fire can't burn without it | It's number eight on the table
electricity:
  is: invisible lab dangerous essential subscription home daily
  brings: power, shock, volt, current, wire, outlet, bill, static, grid, tesla, spark, blackout
  says: invisible=You can't see it | lab=Scientists study it | dangerous=It can be deadly | essential=We'd be in trouble without it | subscription=You often pay monthly | home=Every home has it | daily=I use it every day
  own: You notice when it goes out | Rub a balloon for some | Franklin flew a kite for it | Some eels make their own
triangle:
  is: pointy school flat abstract music symbol
  brings: three, sides, angles, pythagoras, bermuda, love, pyramid, shape, corner, instrument, geometry, ding
  says: pointy=It has points | school=We learned about it at school | flat=It's perfectly flat | abstract=It's more idea than object | music=Musicians know it too | symbol=You see it on signs
  own: Ships vanish in one | The easiest thing in the orchestra | There's a messy love kind | Pythagoras was a fan
circle:
  is: round school flat abstract symbol ring
  brings: shape, pi, radius, compass, diameter, loop, crop, life, vicious, friends, geometry, sphere
  says: round=It's perfectly round | school=We learned about it at school | flat=It's perfectly flat | abstract=It's more idea than object | symbol=You see it on signs | ring=It forms a loop
  own: Hard to draw freehand | It has no beginning | There's a vicious kind | Aliens leave them in crops
zero:
  is: numbers round abstract school symbol ring
  brings: nothing, nil, none, divide, love, freezing, hero, coke, nought, digit, empty, countdown
  says: numbers=It comes up in math | round=It has a rounded shape | abstract=You can't touch it | school=We learned about it at school | symbol=It has its own symbol | ring=It forms a loop
  own: Never divide by it | The countdown ends there | Tennis calls it love | Water freezes there in Celsius
meeting:
  is: office talking boring event adults daily indoors
  brings: agenda, minutes, conference, boardroom, zoom, calendar, email, slides, schedule, standup, attendees, action items
  says: office=It happens a lot at work | talking=Lots of words get exchanged | boring=It can be really dull | event=It goes in your calendar | adults=Grown-ups complain about it | daily=Some have one every day | indoors=You usually sit inside
  own: Could have been an email | It has minutes but takes hours | It should have an agenda | It ends by scheduling another
job interview:
  is: office talking stressful formal event adults waiting
  brings: resume, hire, questions, weakness, suit, handshake, candidate, salary, five years, recruiter, offer, nervous
  says: office=It often happens in an office | talking=Lots of questions and answers | stressful=I get nervous beforehand | formal=You dress smartly for it | event=It goes in your calendar | adults=Grown-ups go through it | waiting=You may have to wait
  own: What's your greatest weakness? | They'll be in touch | Where will you be in five years? | Both sides stretch the truth
presentation:
  is: office school talking stressful screen learn boring
  brings: slides, powerpoint, projector, audience, clicker, pitch, bullet points, questions, nervous, speech, chart, next
  says: office=It happens a lot at work | school=We did it at school | talking=You have to find the right words | stressful=I get nervous beforehand | screen=There's usually a screen | learn=It might teach you something | boring=It can be really dull
  own: Next slide, please | Any questions? | Too many bullet points | The clicker never works
deadline:
  is: office stressful time abstract school annoying
  brings: due, miss, extension, last minute, midnight, crunch, rush, meet, project, submit, looming, panic
  says: office=It comes up a lot at work | stressful=The pressure can get to you | time=You keep an eye on the clock | abstract=You can't touch it | school=Students know it well | annoying=It can ruin your weekend
  own: The best motivation | It looms | You beg for an extension | Often one minute to midnight
resume:
  is: document office identity paper adults writing
  brings: cv, experience, skills, job, apply, references, linkedin, education, cover letter, exaggerate, hire, page
  says: document=Somebody has to read it | office=It matters for work | identity=It has your name on it | paper=You might print it out | adults=Most grown-ups have one | writing=You have to write it
  own: Everyone exaggerates on it | Your life on one page | Gaps in it need explaining | References available on request
contract:
  is: document court formal paper office adults boring rules
  brings: sign, agreement, fine print, terms, clause, lawyer, breach, deal, dotted line, binding, lease, renew
  says: document=You should read it carefully | court=Lawyers know it well | formal=It looks very official | paper=You might print it out | office=It matters for work | adults=Grown-ups have to deal with it | boring=It's really dull | rules=It says what you must do
  own: Read the small print | Ends with a dotted line | Footballers get huge ones | Breach it and get sued
signature:
  is: writing identity formal brief adults everyone
  brings: sign, autograph, name, scribble, forge, dotted line, pen, initials, cursive, check, dish, john hancock
  says: writing=You have to write it | identity=It could help identify you | formal=It makes things official | brief=It only takes a second | adults=Grown-ups need it a lot | everyone=We all have one
  own: Mine is just a squiggle | Famous people's are worth money | Kids forge their parents' | Delivery drivers ask for it
business card:
  is: office identity pocket boxy small formal document flat
  brings: contact, name, title, networking, hand out, logo, number, wallet, exchange, embossed, psycho, print
  says: office=It's handy for work | identity=It has your name on it | pocket=It fits in a pocket | boxy=It's a rectangle | small=It's not very big | formal=It looks professional | document=You read what's on it | flat=It's perfectly flat
  own: Handed over, never looked at again | Ordered by the five hundred | In Japan you take it with both hands | Drop it in a bowl to win lunch
briefcase:
  is: office carry leather handle boxy formal container opens
  brings: lawyer, papers, latches, combination, cash, businessman, handcuff, attache, documents, suit, spy, click
  says: office=People take it to work | carry=You carry it around | leather=Often made of leather | handle=It has a handle | boxy=It's a rectangle | formal=It looks professional | container=You put things in it | opens=It has a lid that lifts
  own: In films it's full of cash | Opens with two clicks | Sometimes handcuffed to a wrist | Spies swap identical ones
letter:
  is: mail paper message retro document private folds
  brings: dear, envelope, stamp, sincerely, love, pen pal, handwritten, post, alphabet, reply, hogwarts, seal
  says: mail=It comes in the mail | paper=It's made of paper | message=It gets a message across | retro=A bit old-fashioned now | document=You read what's on it | private=It can be very personal | folds=You usually fold it
  own: It starts with Dear | May have a P.S. | Hogwarts sends one by owl | Kids write one to Santa
package:
  is: mail boxy waiting opens paper container
  brings: parcel, delivery, amazon, box, tracking, courier, doorstep, bubble wrap, fragile, unbox, tape, porch
  says: mail=It comes in the mail | boxy=It's basically a box | waiting=You have to wait for it | opens=You have to open it up | paper=Often made of cardboard
  own: Arrives the minute you go out | You keep tracking it | Porch pirates steal it | The bubble wrap is the best part
promotion:
  is: office prize wanted money abstract adults happy milestone
  brings: raise, title, boss, career, manager, step up, congratulations, responsibility, corner, earn, passed over, ladder
  says: office=It happens at work | prize=You have to earn it | wanted=Lots of people chase it | money=It's good for your wallet | abstract=You can't touch it | adults=Grown-ups care about it | happy=It's very good news | milestone=It marks a big step
  own: More pay, more meetings | A step up the ladder | It comes with a new title | You might get passed over for it
retirement:
  is: elderly milestone money abstract wanted adults
  brings: pension, sixty-five, golf, savings, gold watch, florida, quit, age, party, home, hobbies, 401k
  says: elderly=It comes later in life | milestone=It marks a big step | money=You need savings for it | abstract=You can't touch it | wanted=People look forward to it | adults=Grown-ups talk about it a lot
  own: Every day is Saturday | You get a gold watch | Time for golf and cruises | Athletes keep coming out of it
coin:
  is: money metal round small pocket pay shiny collect
  brings: heads, tails, flip, penny, quarter, change, toss, mint, slot, fountain, cent, jingle
  says: money=It's a kind of money | metal=Made of metal | round=It's usually round | small=It's not very big | pocket=It fits in a pocket | pay=You can pay with it | shiny=It catches the light | collect=Some people collect them
  own: Heads or tails? | Found down the sofa | Magicians find one behind your ear | Mario can't get enough of them
cash:
  is: money pay pocket valuable wanted green numbers
  brings: bills, notes, dollars, wallet, atm, king, wad, change, banknote, johnny, register, withdraw
  says: money=It's a kind of money | pay=You can pay with it | pocket=It fits in a pocket | valuable=It's worth something | wanted=We could all use more | green=In America it's green | numbers=It has numbers on it
  own: Said to be king | Leaves no trail | Some hide it under the mattress | A country singer shares its name
credit card:
  is: money plastic pay pocket numbers boxy adults flat
  brings: swipe, tap, visa, debt, limit, pin, chip, mastercard, declined, interest, statement, contactless
  says: money=It helps you spend | plastic=Usually made of plastic | pay=You can pay with it | pocket=It fits in a pocket | numbers=It has numbers on it | boxy=It's a rectangle | adults=You have to be old enough | flat=It's perfectly flat
  own: Embarrassing when declined | Buy now, regret later | You can max it out | It earns you air miles
gift card:
  is: money plastic pay pocket boxy flat small
  brings: voucher, balance, redeem, amazon, expire, store, code, certificate, birthday, lazy, scratch, coupon
  says: money=It's as good as money | plastic=Usually made of plastic | pay=You can pay with it | pocket=It fits in a pocket | boxy=It's a rectangle | flat=It's perfectly flat | small=It's not very big
  own: A present that says you choose | Always a bit left on it | Phone scammers ask for them | The last-minute birthday solution
coupon:
  is: money paper cheap small document pocket
  brings: discount, code, clip, percent, expire, save, deal, voucher, promo, off, redeem, free
  says: money=It's good for your wallet | paper=Often made of paper | cheap=Good for a bargain | small=It's not very big | document=You read what's on it | pocket=It fits in a pocket
  own: It expired yesterday | People clip them | Limit one per customer | Online it's just a code
receipt:
  is: money paper document numbers disposable pocket
  brings: proof, purchase, return, refund, total, till, keep, crumpled, cvs, expenses, print, bag
  says: money=It shows up when you spend | paper=It's made of paper | document=You read what's on it | numbers=It has numbers on it | disposable=I usually throw it away | pocket=It ends up in my pocket
  own: Want it in the bag? | Keep it for returns | Some are absurdly long | You need it to claim expenses
piggy bank:
  is: money container kids ceramic pink fragile storage
  brings: coins, save, slot, smash, change, pocket money, shake, hammer, rattle, savings, hamm, allowance
  says: money=There's money in it | container=You put things in it | kids=Lots of kids have one | ceramic=Often made of china | pink=It's often pink | fragile=It breaks easily | storage=You keep your stuff in it
  own: Smashed in the end | Fed through its back | You shake it to hear how you're doing | It has a snout and a slot
safe:
  is: money security metal heavy storage door boxy
  brings: vault, combination, crack, dial, lock, hotel, painting, jewels, code, heist, deposit, fireproof
  says: money=There may be money in it | security=It keeps thieves out | metal=Made of metal | heavy=It's really hard to lift | storage=You keep your stuff in it | door=It has a door | boxy=It's basically a box
  own: Hidden behind a painting | Experts crack it | Hotel closets have a little one | Cartoons drop it on people
ATM:
  is: money buttons screen electric numbers town
  brings: cash, withdraw, pin, card, machine, bank, fee, balance, dispense, swallow, receipt, hole
  says: money=There's money in it | buttons=It has buttons | screen=It has a screen | electric=It needs power | numbers=You type in numbers | town=You see them around town
  own: It may swallow your card | Cover the keypad | The British say hole in the wall | It charges you for your own savings
salary:
  is: money office adults wanted numbers private essential
  brings: pay, wage, paycheck, raise, monthly, payday, income, earn, negotiate, bonus, gross, annual
  says: money=It's all about money | office=It comes with a job | adults=Grown-ups care about it | wanted=We'd all like a bigger one | numbers=You can put a figure on it | private=You keep it to yourself | essential=Life is hard without it
  own: Rude to ask about | Gone by mid-month | Job ads call it competitive | Six figures is the dream
tax:
  is: money politics adults annoying numbers abstract unwanted
  brings: irs, return, income, refund, april, sales, deduct, evade, accountant, bracket, vat, death
  says: money=It's all about money | politics=Politicians argue about it | adults=Grown-ups complain about it | annoying=It gets on my nerves | numbers=It means doing sums | abstract=You can't touch it | unwanted=Nobody enjoys it
  own: As certain as death | It has brackets | It's how they got Al Capone | You might get a refund in spring
rent:
  is: money subscription adults annoying pricey abstract home
  brings: landlord, lease, tenant, due, apartment, deposit, first, evict, increase, month, musical, late
  says: money=It's all about money | subscription=You usually pay monthly | adults=Grown-ups complain about it | annoying=It gets on my nerves | pricey=It can cost a fortune | abstract=You can't touch it | home=It keeps a roof over you
  own: Due on the first | It only ever goes up | A Broadway musical shares its name | Roommates split it
debt:
  is: money unwanted stressful adults abstract numbers
  brings: owe, loan, interest, credit, student, repay, collector, borrow, mortgage, bankrupt, national, red
  says: money=It's all about money | unwanted=Nobody wants it | stressful=It can keep you up at night | adults=Grown-ups worry about it | abstract=You can't touch it | numbers=You can put a figure on it
  own: Easy to get into | You can drown in it | Collectors call about it | Students graduate with it
tip:
  is: money restaurant america polite numbers bar
  brings: gratuity, waiter, percent, service, bill, twenty, leave, generous, advice, iceberg, screen, jar
  says: money=It's a bit of money | restaurant=It comes up when eating out | america=It's a big deal in America | polite=It's just good manners | numbers=It means doing sums | bar=Bartenders appreciate it
  own: Fifteen or twenty percent? | Left for good service | There's a jar for it | Icebergs have one too
insurance:
  is: money protects subscription adults boring abstract car
  brings: policy, claim, premium, cover, deductible, accident, health, life, gecko, agent, risk, quote
  says: money=It's all about money | protects=It keeps you protected | subscription=You often pay monthly | adults=Grown-ups have to deal with it | boring=It's really dull | abstract=You can't touch it | car=Drivers need it
  own: You pay and hope not to use it | It never covers that | Make a claim and it goes up | A gecko sells it on TV
Bitcoin:
  is: money online modern computer valuable divisive
  brings: crypto, blockchain, mining, wallet, satoshi, crash, hodl, digital, coin, invest, bubble, volatile
  says: money=It's a kind of money | online=It lives on the internet | modern=It's a pretty recent thing | computer=It runs on computers | valuable=It's worth a lot | divisive=Some swear by it, some scoff
  own: Mined without a shovel | Nobody knows who made it | Someone spent a fortune of it on pizza | Everyone wishes they'd bought early
stock market:
  is: money numbers news luck adults stressful abstract
  brings: shares, wall street, invest, crash, bull, bear, trade, dow, broker, portfolio, ticker, dividend
  says: money=It's all about money | numbers=It's full of numbers | news=It makes the headlines | luck=You need some luck | adults=Grown-ups talk about it a lot | stressful=It can keep you up at night | abstract=You can't touch it
  own: It has bulls and bears | Opens with a bell | It famously crashed in 1929 | Buy low, sell high
auction:
  is: money event win talking fast exciting
  brings: bid, gavel, sold, going once, paddle, ebay, highest, lot, reserve, hammer, sotheby's, antique
  says: money=Money changes hands | event=People gather for it | win=Somebody comes out on top | talking=Someone does a lot of talking | fast=It moves really fast | exciting=Gets your heart racing
  own: Going once, going twice | Don't scratch your nose | You raise a paddle | It ends with a hammer
clipboard:
  is: stationery flat office carry boxy handheld wood
  brings: clip, checklist, form, coach, inspector, survey, paper, official, copy, paste, petition, hold
  says: stationery=Look in the stationery aisle | flat=It's pretty flat | office=It's handy for work | carry=You carry it around | boxy=It's a rectangle | handheld=You hold it in your hand | wood=Some are made of wood
  own: Hold one and look official | It lets you write standing up | Copied text goes to one | Coaches and inspectors love it
filing cabinet:
  is: office storage metal gray heavy boxy furniture opens
  brings: drawers, folders, documents, records, alphabetical, lock, papers, archive, tabs, slide, label, dusty
  says: office=Most offices have one | storage=It keeps things tidy | metal=Usually made of metal | gray=Usually gray and drab | heavy=It's really hard to lift | boxy=It's basically a box | furniture=It counts as furniture | opens=You pull it open
  own: Where paperwork goes to rest | Tips over if you open it all | Sorted from A to Z | Its tiny key is long lost
shredder:
  is: office cuts loud electric sharp hums
  brings: paper, strips, confidential, destroy, documents, evidence, jam, confetti, tie, turtles, feed, banksy
  says: office=Most offices have one | cuts=It's made for cutting | loud=It makes a racket | electric=You plug it in | sharp=Careful, it's sharp | hums=It whirs while it works
  own: It eats the evidence | Keep your tie away | The Ninja Turtles' enemy shares its name | Banksy hid one in a frame
photocopier:
  is: office electric big buttons hums annoying boxy
  brings: xerox, copy, jam, toner, scan, glass, duplicate, collate, warm, lid, paper, butt
  says: office=Most offices have one | electric=You plug it in | big=It takes up a whole corner | buttons=It has lots of buttons | hums=It whirs while it works | annoying=It's always acting up | boxy=It's basically a box
  own: Misused at office parties | Its output is nice and warm | You leave the original inside | A bright light slides under the lid
cubicle:
  is: office boring place indoors adults daily
  brings: partition, desk, walls, dilbert, corporate, photos, peek, stall, fluorescent, worker, box, farm
  says: office=Lots of offices have them | boring=It can be really dull | place=Some people spend years there | indoors=You sit inside | adults=Grown-ups complain about it | daily=Some go five days a week
  own: Three walls and no door | A boxed-in place to work | Heads pop up over it like meerkats | You hear every neighbor's phone call
water cooler:
  is: office cold social plastic blue talking
  brings: gossip, jug, cups, glug, dispenser, chat, break, bubble, cone, bottle, gather, tap
  says: office=Most offices have one | cold=It keeps things chilled | social=People meet around it | plastic=Mostly made of plastic | blue=Part of it is often blue | talking=It gets people chatting
  own: Gossip gathers there | It glugs | It comes with cone-shaped cups | Nobody wants to change the jug
name tag:
  is: identity wear small office boxy writing
  brings: hello, badge, sticker, conference, lanyard, pin, marker, chest, staff, reunion, label, introduce
  says: identity=It says who you are | wear=You wear it for a while | small=It's not very big | office=Some need it for work | boxy=It's a rectangle | writing=There's writing on it
  own: Worn at conferences | Makes people stare at your chest | It starts with hello | You forget to peel it off after
hole punch:
  is: stationery office metal press tool school
  brings: binder, circles, confetti, paper, rings, align, three, dots, tray, lever, file, chads
  says: stationery=Look in the stationery aisle | office=Most offices have one | metal=Mostly made of metal | press=You push down on it | tool=A handy little tool | school=Teachers use it a lot
  own: Makes its own confetti | Never quite lines up | It gets pages ready for a binder | Train conductors carried one
ink:
  is: liquid black writing messy refill drawing office
  brings: pen, cartridge, blot, squid, tattoo, stain, quill, well, printer, invisible, smudge, dry
  says: liquid=It's a liquid | black=It's often black | writing=You need it to write | messy=It stains your fingers | refill=It runs out eventually | drawing=You can draw with it | office=Every office has some
  own: Dearer than champagne in printers | Squid make their own | Spies use the invisible kind | It's slang for tattoos
protractor:
  is: stationery measures plastic clear curved school numbers flat
  brings: angles, degrees, semicircle, geometry, 180, math, set, acute, compass, half, line, case
  says: stationery=Look in the stationery aisle | measures=You measure with it | plastic=Usually made of plastic | clear=You can see through it | curved=It has a curved edge | school=I used it in class | numbers=It has numbers on it | flat=It's perfectly flat
  own: Half a circle | Never used after school | It has lots of degrees | It goes up to 180
pencil case:
  is: stationery container school opens carry storage small
  brings: zip, pens, eraser, pouch, shavings, ruler, doodles, tin, supplies, backpack, ink, new
  says: stationery=Look in the stationery aisle | container=You put things in it | school=I used it in class | opens=It opens and closes | carry=You can take it with you | storage=It keeps things tidy | small=It's not very big
  own: A new one every September | Full of shavings | Exams want a see-through one | Its zipper strains with gel pens
flashcards:
  is: school learn paper small many writing boxy cheap
  brings: memorize, vocabulary, quiz, flip, study, index, anki, front, back, revise, stack, drill
  says: school=Students use them a lot | learn=They help you learn | paper=Usually made of paper | small=They're not very big | many=You need a whole stack | writing=You write on them | boxy=They're rectangles | cheap=They cost next to nothing
  own: Answer on the back | Making them is the studying | Great for foreign vocabulary | A friend can quiz you with them
yearbook:
  is: school photos pages teens embarrassing paper books
  brings: sign, quote, senior, portrait, most likely, class, memories, haircut, superlatives, autograph, annual, club
  says: school=You get it from school | photos=It's full of pictures | pages=You flip through it | teens=Teenagers care about it | embarrassing=It can make you cringe | paper=It's made of paper | books=It belongs on a shelf
  own: Most likely to succeed | Proof of your old haircut | Friends write never change in it | Seniors pick a quote for it
scholarship:
  is: school money prize wanted learn abstract
  brings: tuition, grant, college, full ride, apply, merit, award, essay, athletic, fund, grades, rhodes
  says: school=Students care about it | money=It's good for your wallet | prize=You have to earn it | wanted=Lots of people chase it | learn=It helps with your education | abstract=You can't touch it
  own: A full ride | Good grades can pay | Star athletes get offered one | Rhodes is a famous one
spelling bee:
  is: school win kids stressful brainy event talking
  brings: letters, word, contest, origin, sentence, microphone, dictionary, bell, champion, definition, eliminated, spell
  says: school=We had it at school | win=Somebody comes out on top | kids=Mostly kids take part | stressful=The pressure can get to you | brainy=Makes your brain work | event=It happens on a set day | talking=You have to speak up
  own: Can you use it in a sentence? | No insects involved | One wrong letter and you're out | Language of origin, please
grammar:
  is: subject school rules writing boring abstract learn books
  brings: verb, noun, tense, comma, punctuation, sentence, police, correct, syntax, apostrophe, your, clause
  says: subject=You can study it | school=We did it at school | rules=Lots of rules to follow | writing=It matters when you write | boring=It can be really dull | abstract=You can't touch it | learn=It takes a while to learn | books=There are big books on it
  own: It has its own police | Your or you're? | Yoda has his own take on it | It can get tense
question mark:
  is: writing symbol curved small mystery school
  brings: punctuation, ask, dot, hook, sentence, query, riddler, end, upside down, spanish, why, doubt
  says: writing=You use it when you write | symbol=It's a kind of symbol | curved=It has a curved shape | small=It's not very big | mystery=It leaves you wondering | school=We learned about it at school
  own: Spanish flips it over | A hook above a dot | The Riddler wears it | Mario hits blocks with it on
infinity:
  is: numbers abstract symbol huge brainy mystery
  brings: endless, forever, loop, pool, war, gauntlet, count, eternal, eight, sideways, beyond, limit
  says: numbers=It comes up in math | abstract=You can't touch it | symbol=It has its own symbol | huge=It's absolutely enormous | brainy=It makes my brain hurt | mystery=Nobody can really grasp it
  own: An eight lying down | Buzz goes beyond it | Kids add one to win arguments | A fancy pool is named for it
pi:
  is: numbers abstract symbol school round ancient
  brings: 3.14, circle, digits, circumference, irrational, greek, march, ratio, memorize, life, radius, endless
  says: numbers=It comes up in math | abstract=You can't touch it | symbol=It has its own symbol | school=We learned about it at school | round=It's handy for round things | ancient=Goes back thousands of years
  own: It has a day in March | It never ends | Show-offs memorize it | It sounds like dessert
graph:
  is: numbers school office learn flat document
  brings: chart, axis, bar, line, pie, plot, data, trend, curve, x, y, slope
  says: numbers=It has numbers on it | school=We did it at school | office=Handy in meetings | learn=It helps you understand things | flat=It's perfectly flat | document=You have to read it right
  own: Label your axes | Bosses like it going up | Comes in bar or line | It has its own squared paper
test tube:
  is: lab glass clear fragile container school small
  brings: chemistry, rack, experiment, sample, bubbling, beaker, baby, cork, liquid, bunsen, vial, shots
  says: lab=Scientists use it | glass=Usually made of glass | clear=You can see through it | fragile=It breaks easily | container=You put things in it | school=I used it in class | small=It's not very big
  own: It can't stand up alone | Lives in a rack | Some babies are nicknamed after it | You hold it over a Bunsen burner
experiment:
  is: lab school learn activity exciting brainy
  brings: hypothesis, test, results, control, trial, scientist, variable, method, guinea pig, data, wrong, volcano
  says: lab=Scientists are into it | school=We did it at school | learn=You find things out from it | activity=It takes some setting up | exciting=The results can be a thrill | brainy=Makes your brain work
  own: Needs a control | In films it goes wrong | It starts with a hypothesis | Mentos and cola is a classic
check:
  is: money paper retro document boxy flat
  brings: bank, sign, bounce, cash, deposit, giant, amount, void, cheque, mail, book, blank
  says: money=It's as good as money | paper=It's made of paper | retro=A bit old-fashioned now | document=It has a name on it | boxy=It's a rectangle | flat=It's perfectly flat
  own: It can bounce | Winners get a giant one | A blank one is risky | Grandma tucks one in your birthday card
bill:
  is: money document annoying adults mail numbers unwanted restaurant
  brings: pay, due, invoice, split, electric, overdue, total, utility, envelope, duck, dollar, gates
  says: money=It's all about money | document=You read what's on it | annoying=It can ruin your day | adults=Grown-ups complain about it | mail=It may come in the mail | numbers=It has numbers on it | unwanted=Nobody wants one | restaurant=It comes up when eating out
  own: Friends split it | It tells you what you owe | Ducks have one too | Someone has to foot it
mortgage:
  is: money adults subscription stressful home abstract milestone
  brings: house, loan, bank, interest, thirty years, payment, rate, deposit, foreclose, lender, refinance, property
  says: money=It's all about money | adults=Grown-ups worry about it | subscription=You pay it monthly | stressful=It can keep you up at night | home=It keeps a roof over you | abstract=You can't touch it | milestone=A big step in life
  own: Thirty years of payments | The bank really owns it | Fixed or variable? | You need a down payment first
allowance:
  is: money kids wanted abstract home numbers
  brings: pocket money, weekly, chores, parents, save, spend, piggy bank, dollars, candy, earn, raise, baggage
  says: money=It's a bit of money | kids=Kids look forward to it | wanted=We all wanted a bigger one | abstract=It's more of an arrangement | home=It's a family matter | numbers=You can put a figure on it
  own: Your first income | Docked for bad behavior | Mine all went on candy | Airlines have one for baggage
sale:
  is: money cheap crowded exciting event fashion
  brings: discount, percent, bargain, clearance, black friday, off, deal, price, garage, tag, half, rush
  says: money=It's good for your wallet | cheap=Good for a bargain | crowded=It can draw a big crowd | exciting=Some people get a real buzz | event=It only lasts a few days | fashion=Good time to get clothes
  own: You spend to save | Everything must go | Your size is always gone | Big red signs in the windows
charity:
  is: money polite wanted abstract adults christmas
  brings: donate, fundraiser, nonprofit, cause, give, volunteer, gala, shop, run, poor, tin, foundation
  says: money=It often runs on money | polite=It shows you care | wanted=The world could use more | abstract=It's more idea than object | adults=Grown-ups get asked about it | christmas=It comes up at Christmas
  own: It begins at home | People run marathons for it | Someone rattles a tin for it | Old clothes often go to it
cash register:
  is: money buttons rings numbers electric opens boxy daily
  brings: till, drawer, ka-ching, cashier, receipt, checkout, change, scan, counter, coins, robbery, total
  says: money=There's money in it | buttons=It has lots of buttons | rings=It beeps or dings | numbers=It shows you numbers | electric=You plug it in | opens=It opens and closes | boxy=It's basically a box | daily=You see one most days
  own: Ka-ching | Its drawer jumps out | It gets counted at closing time | Robbers say empty it
shears:
  is: metal handle tool handheld opens
  brings: hedge, prune, trim, blades, sheep, branches
  says: metal=Mostly made of metal | handle=You grip them by the handles | tool=A tool of the trade | handheld=You hold them in your hands | opens=They open and close
  own: Sheep know them well | They keep a hedge in shape
safety pin:
  is: metal tiny lightweight
  brings: fasten, clasp, diaper, punk, fabric
  says: metal=Made of metal | tiny=It's really tiny | lightweight=Weighs next to nothing
  own: Punks wear it as jewelry | It holds a runner's number on
fountain pen:
  is: stationery writing long school office
  brings: nib, ink, elegant, signature, cartridge
  says: stationery=A stationery shop sells it | writing=You write with it | long=Long and thin | school=Some schools still use it | office=You'd find one on a desk
  own: It has a nib | Lefties smudge everything with it
ballpoint pen:
  is: stationery writing handheld plastic school office
  brings: click, ink, cheap, rolling, blue
  says: stationery=Look in the stationery aisle | writing=You write with it | handheld=You hold it in your hand | plastic=Usually made of plastic | school=I used it in class | office=Every office has them
  own: Bic sells billions | You scribble circles to get it going
mechanical pencil:
  is: stationery writing long cheap school office
  brings: lead, click, refill, precise, no sharpening
  says: stationery=Look in the stationery aisle | writing=You write with it | long=Long and thin | cheap=It doesn't cost much | school=I used it in class | office=You'd find one on a desk
  own: Click for more lead | It never needs sharpening
correction tape:
  is: stationery cheap school office
  brings: white, mistake, cover, ink, strip
  says: stationery=Look in the stationery aisle | cheap=It doesn't cost much | school=Students use it a lot | office=You'd find one on a desk
  own: It hides mistakes under a white stripe | No waiting for it to dry
binder:
  is: stationery paper flat cheap school office
  brings: rings, pages, dividers, organize, punch
  says: stationery=Look in the stationery aisle | paper=It's full of paper | flat=It's fairly flat | cheap=It doesn't cost much | school=I used it in class | office=Every office has them
  own: Its rings snap on your fingers | Card collectors fill one
binder clip:
  is: stationery fastens metal school office
  brings: black, clamp, stack, handles, spring
  says: stationery=Look in the stationery aisle | fastens=It holds things together | metal=Made of metal | school=Teachers use it a lot | office=Every office has them
  own: Its two little arms fold back | It also closes a bag of chips
glue stick:
  is: stationery sticky fastens cheap school office
  brings: twist, craft, paper, solid, cap
  says: stationery=Look in the stationery aisle | sticky=It's tacky to the touch | fastens=It joins things together | cheap=It doesn't cost much | school=I used it in class | office=It's in the supply cupboard
  own: Don't mistake it for lip balm | Some go on purple and dry clear
index card:
  is: school paper small writing boxy cheap
  brings: notes, lined, speech, recipe, small
  says: school=Students use it a lot | paper=It's made of paper | small=It's not very big | writing=You write on it | boxy=It's a rectangle | cheap=It costs next to nothing
  own: Usually three by five | Grandma's recipes are on them
planner:
  is: stationery paper pages office
  brings: schedule, appointments, organize, weekly, tasks
  says: stationery=A stationery shop sells it | paper=It's made of paper | pages=You flip through it | office=It's handy for work
  own: Mine's blank after January | Your whole week at a glance
sketchbook:
  is: pages paper cheap
  brings: drawing, blank pages, artist, doodle
  says: pages=You flip through it | paper=It's made of paper | cheap=It doesn't cost much
  own: Artists hate you peeking in it | Full of half-finished faces
abacus:
  is: numbers school wood
  brings: beads, count, ancient, rods, slide
  says: numbers=It helps with numbers | school=Some schools still use it | wood=Often made of wood
  own: You slide beads along it | A calculator with no batteries
stylus:
  is: handheld drawing long
  brings: touchscreen, draw, tip, digital
  says: handheld=You hold it in your hand | drawing=You can draw with it | long=Long and thin
  own: The Nintendo DS came with one | It only works on a screen
