pen:
  is: stationery writing handheld long plastic lost cheap refill school office
  brings: ink, ballpoint, click, cap, sign, bic, fountain, blue, leak, borrow, sword, pal
  own: Mightier than a weapon | People click it in meetings
pencil:
  is: stationery writing drawing pointy yellow long cheap school office
  brings: lead, graphite, sharpen, eraser, sketch, number two, hb, case, chew, mechanical, shavings, stub
  own: Gets shorter with use | Its mistakes can be undone
crayon:
  is: stationery drawing kids colorful cheap handheld many school
  brings: wax, crayola, coloring, box, scribble, melt, wall, lines, snap, toddler, 64, wrapper
  own: Toddlers use it on walls | The white one is useless
marker:
  is: stationery drawing writing colorful handheld plastic tube school office
  brings: sharpie, permanent, felt tip, cap, whiteboard, dry, ink, bold, squeak, label, bleed, magic
  own: Pray it's not permanent | Dries out without its cap
highlighter:
  is: stationery yellow colorful handheld plastic tube school office
  brings: neon, fluorescent, study, important, text, notes, mark, pink, glow, textbook, underline, cheekbones
  own: Some use it on the whole page | Makes words glow
chalk:
  is: stationery white writing drawing fragile cheap messy school
  brings: blackboard, dust, sidewalk, hopscotch, teacher, squeak, stick, outline, cue, climber, cliffs, erase
  own: It squeaks horribly | Rain washes it away
eraser:
  is: stationery rubber small cheap lost handheld school office
  brings: mistake, rub, pencil, crumbs, smudge, undo, delete, wipe, end, scented, correct, shavings
  own: It leaves crumbs | For second thoughts
pencil sharpener:
  is: stationery small cuts plastic cheap school office
  brings: shavings, blade, point, twist, crank, lead, hole, bin, grind, tip, electric, dull
  own: An excuse to leave your seat | It makes curly shavings
ruler:
  is: stationery measures long flat plastic numbers cheap school office
  brings: inches, centimeters, straight, line, twelve, edge, twang, length, king, underline, knuckles, foot
  own: Twangs on the desk edge | It helps you draw a straight line
scissors:
  is: stationery cuts sharp metal tool handheld opens school office
  brings: snip, paper, blades, craft, hair, left-handed, ribbon, shears, edward, trim, rock, run
  own: Don't run with them | They lose to rock
glue:
  is: stationery sticky fastens messy repair cheap school office
  brings: paste, craft, elmers, adhesive, dry, peel, gun, bond, fingers, hot, stick, super
  own: Fun to peel off your fingers | The super kind bonds skin
tape:
  is: stationery sticky fastens clear cheap refill school office
  brings: scotch, roll, dispenser, wrap, gift, adhesive, masking, strip, tear, double-sided, red, end
  own: You can never find the end | Needed for wrapping presents
stapler:
  is: stationery fastens metal press handheld tool school office
  brings: staples, jam, click, pages, corner, red, remover, swingline, chomp, bind, jello, attach
  own: Always empty when you need it | It bites the corner
paper clip:
  is: stationery fastens metal tiny curved cheap many lightweight school office
  brings: wire, bend, clippy, attach, pages, chain, lockpick, reset, loop, sheets, attachment, sim
  own: Unbent to poke reset holes | One used to offer help on screen
thumbtack:
  is: stationery pointy tiny wall sharp fastens metal many school office
  brings: pin, corkboard, push, poster, step on, chair, notice, map, drawing pin, board, prick, head
  own: Awful to sit on | Holds up posters
rubber band:
  is: stationery stretchy ring fastens cheap lightweight small school office
  brings: elastic, snap, flick, shoot, bundle, wrist, twang, ping, loop, hair, sting, ball
  own: Fired across the room | Some make a ball of them
notebook:
  is: stationery pages paper writing carry boxy cheap flat school office
  brings: spiral, lined, notes, journal, doodle, blank, jot, pad, cover, margin, ryan gosling, tear
  own: Too nice to write in | Often spiral bound
sticky note:
  is: stationery paper yellow writing small boxy cheap flat school office
  brings: post-it, reminder, memo, fridge, monitor, pad, square, to-do, peel, password, stick, jot
  own: Stuck round the monitor | Its glue was a failed invention
paper:
  is: stationery white flat writing drawing lightweight folds material school office
  brings: sheet, a4, print, recycle, origami, airplane, ream, rock, crumple, cut, blank, tree
  own: Its cuts are the worst | It beats rock
envelope:
  is: stationery mail paper flat boxy white container office
  brings: letter, lick, seal, stamp, address, flap, window, push, cash, oscar, manila, red
  own: You lick it shut | The winner's name is inside
stamp:
  is: mail paper tiny collect boxy cheap
  brings: postage, lick, letter, corner, first class, queen, philately, rubber, passport, album, envelope, perforated
  own: Travels the world in a corner | Has wavy edges
folder:
  is: stationery storage paper flat opens container cheap school office
  brings: file, documents, binder, manila, tab, organize, label, desktop, cabinet, papers, icon, divider
  own: Your computer has them too | Keeps papers together
sticker:
  is: stationery sticky colorful kids small collect flat school
  brings: peel, gold star, label, laptop, bumper, album, reward, decal, price, residue, sheet, fruit
  own: A reward for being good | Laptops get covered in them
calculator:
  is: numbers buttons gadget battery handheld plastic boxy school office
  brings: math, add, sum, divide, scientific, casio, solar, equals, exam, upside down, tip, graphing
  own: Spells words upside down | They said you won't always have one
calendar:
  is: stationery time numbers wall paper pages daily office
  brings: dates, months, year, schedule, advent, appointment, days, planner, circle, flip, mayan, leap
  own: Useless after a year | One kind hides chocolate
blackboard:
  is: school writing wall flat boxy retro learn
  brings: chalk, eraser, teacher, nails, dust, lesson, bart, slate, lines, front, wipe, equations
  own: Nails on it make you wince | Bart writes lines on it
whiteboard:
  is: office school writing wall flat boxy smooth
  brings: marker, dry erase, wipe, meeting, brainstorm, diagram, magnets, permanent, teacher, smudge, ideas, easel
  own: Its pens are always dry | Someone wrote do not erase
textbook:
  is: school pages learn pricey boring paper books
  brings: chapter, edition, exercises, answers, study, highlight, used, diagram, course, backpack, index, example
  own: The answers are at the back | New edition every year
globe:
  is: round spins school learn blue decor
  brings: world, earth, map, countries, continents, equator, axis, geography, stand, snow, point, atlas
  own: Spin it and point | The world on a stand
microscope:
  is: lab looking glass school tool learn eyes pricey
  brings: cells, slide, magnify, lens, bacteria, focus, zoom, biology, specimen, tiny, eyepiece, germs
  own: Shows what lives in a drop | You put a slide under it
telescope:
  is: space looking glass night tube eyes lab
  brings: stars, hubble, lens, galileo, planets, observatory, tripod, zoom, moon, astronomer, webb, spyglass
  own: Hubble is one | Brings far things near
magnifying glass:
  is: looking handle handheld clear tool eyes
  brings: detective, sherlock, lens, enlarge, clue, ants, sun, burn, search, icon, zoom, fine print
  own: It can start a fire | The search icon
locker:
  is: school storage metal door security gym boxy
  brings: combination, hallway, padlock, books, shoved, room, key, stuffed, slam, smelly, bully, davy jones
  own: Nerds get stuffed in it | Don't forget the combination
classroom:
  is: school place learn kids indoors daily boring
  brings: desks, teacher, board, students, lesson, bell, back row, seats, posters, hand, rows, clock
  own: The cool kids sit at the back | Raise your hand there
cafeteria:
  is: school place eatery loud crowded indoors waiting
  brings: tray, lunch lady, line, food fight, canteen, tables, mystery meat, milk, cliques, hairnet, serve, slop
  own: Where you sit matters | Slide your tray along
homework:
  is: school learn boring chore kids annoying solo
  brings: assignment, due, worksheet, copy, deadline, essay, evening, teacher, math, excuse, hand in, dog
  own: The dog ate it | Done on the bus
exam:
  is: school stressful quiet learn brainy rules event
  brings: test, study, cram, pass, fail, final, grade, multiple choice, cheat, hall, questions, revise
  own: You may now turn over | People cram for it
essay:
  is: school writing document boring brainy solo learn stressful
  brings: word count, paragraph, thesis, introduction, conclusion, draft, cite, deadline, argument, plagiarism, college, topic
  own: Padded to reach the count | Ends with in conclusion
report card:
  is: school document stressful kids private embarrassing
  brings: grades, parents, straight a, fail, term, comments, sign, hide, gpa, marks, teacher, semester
  own: Could try harder | Hidden from parents
diploma:
  is: school prize paper document wall formal milestone
  brings: degree, graduate, certificate, frame, scroll, ribbon, college, seal, ceremony, earn, qualification, handshake
  own: A very expensive sheet | Handed over rolled up
detention:
  is: school unwanted boring quiet teens rules
  brings: punishment, after school, lines, trouble, breakfast club, late, teacher, stay, slip, saturday, misbehave, clock
  own: You stay when the rest go home | The Breakfast Club met there
recess:
  is: school kids fun brief loud daily period
  brings: break, playground, bell, tag, snack, swings, play, yard, favorite subject, free, run, court
  own: Every kid's favorite subject | A break between lessons
field trip:
  is: school kids learn fun event social exciting
  brings: bus, permission slip, museum, chaperone, packed lunch, buddy, headcount, outing, zoo, class, excursion, worksheet
  own: Needs a permission slip | Constant head counts
graduation:
  is: school event milestone celebrate formal happy tradition
  brings: cap, gown, diploma, tassel, speech, toss, ceremony, degree, valedictorian, stage, parents, class
  own: Hats get thrown | Hours of names for your five seconds
prom:
  is: school event dancing teens formal america romantic night
  brings: dress, date, corsage, limo, king, queen, tuxedo, slow dance, ask, gym, punch, senior
  own: It has a king and queen | Asking someone is the hard part
alphabet:
  is: learn kids writing school abstract everyone
  brings: letters, abc, 26, vowels, order, z, song, soup, greek, spell, consonants, a
  own: Learned as a song | Twenty-six members
math:
  is: subject numbers brainy stressful school learn abstract
  brings: algebra, equation, sum, calculus, fractions, x, geometry, add, pi, calculator, problem, solve
  own: Show your work | Always looking for x
physics:
  is: subject lab numbers brainy school learn abstract
  brings: gravity, newton, force, energy, einstein, quantum, motion, velocity, laws, atoms, friction, mass
  own: Ignore air resistance | Explains why things fall
chemistry:
  is: subject lab brainy dangerous school learn abstract
  brings: periodic table, elements, reaction, beaker, molecules, acid, bunsen, goggles, breaking bad, formula, bond, test tube
  own: Couples can have it | It has its own table
biology:
  is: subject lab brainy school learn abstract
  brings: cells, dna, dissect, frog, evolution, mitochondria, life, organisms, plants, genes, darwin, anatomy
  own: The powerhouse of the cell | A frog may not survive it
history:
  is: subject ancient books school learn abstract
  brings: dates, wars, past, kings, century, timeline, repeat, empire, revolution, museum, browser, events
  own: Said to repeat itself | Written by the winners
geography:
  is: subject directions books school learn abstract
  brings: maps, capitals, countries, rivers, continents, atlas, globe, climate, borders, mountains, flags, population
  own: Name that capital | Lots of coloring in maps
philosophy:
  is: subject brainy ancient books school learn abstract
  brings: socrates, plato, meaning, ethics, think, existence, logic, kant, why, greek, trolley, wisdom
  own: More questions than answers | I think, therefore
atom:
  is: tiny lab invisible many school natural
  brings: nucleus, electron, proton, molecule, bomb, split, element, particle, neutron, orbit, matter, physics
  own: They make up everything | Splitting it is a big deal
DNA:
  is: lab spiral tiny identity natural body
  brings: genes, helix, test, genetic, code, ancestry, chromosome, evidence, swab, clone, strand, inherit
  own: A twisted ladder | It settles who the father is
gravity:
  is: lab invisible space natural everyone abstract essential
  brings: newton, apple, pull, weight, force, zero, orbit, down, mass, drop, moon, defy
  own: It keeps you grounded | Weaker on the moon
oxygen:
  is: lab invisible air essential natural free hospital everyone
  brings: breathe, o2, gas, mask, tank, trees, lungs, element, fire, blood, atmosphere, photosynthesis
  own: Trees give it away | Put your own mask on first
electricity:
  is: invisible lab dangerous essential subscription home daily
  brings: power, shock, volt, current, wire, outlet, bill, static, grid, tesla, spark, blackout
  own: You notice when it goes out | Rub a balloon for some
triangle:
  is: pointy school flat abstract music symbol
  brings: three, sides, angles, pythagoras, bermuda, love, pyramid, shape, corner, instrument, geometry, ding
  own: Ships vanish in one | The easiest thing in the orchestra
circle:
  is: round school flat abstract symbol ring
  brings: shape, pi, radius, compass, diameter, loop, crop, life, vicious, friends, geometry, sphere
  own: Hard to draw freehand | It has no beginning
zero:
  is: numbers round abstract school symbol ring
  brings: nothing, nil, none, divide, love, freezing, hero, coke, nought, digit, empty, countdown
  own: Never divide by it | The countdown ends there
meeting:
  is: office talking boring event adults daily indoors
  brings: agenda, minutes, conference, boardroom, zoom, calendar, email, slides, schedule, standup, attendees, action items
  own: Could have been an email | It has minutes but takes hours
job interview:
  is: office talking stressful formal event adults waiting
  brings: resume, hire, questions, weakness, suit, handshake, candidate, salary, five years, recruiter, offer, nervous
  own: What's your greatest weakness? | They'll be in touch
presentation:
  is: office school talking stressful screen learn boring
  brings: slides, powerpoint, projector, audience, clicker, pitch, bullet points, questions, nervous, speech, chart, next
  own: Next slide, please | Any questions?
deadline:
  is: office stressful time abstract school annoying
  brings: due, miss, extension, last minute, midnight, crunch, rush, meet, project, submit, looming, panic
  own: The best motivation | It looms
resume:
  is: document office identity paper adults writing
  brings: cv, experience, skills, job, apply, references, linkedin, education, cover letter, exaggerate, hire, page
  own: Everyone exaggerates on it | Your life on one page
contract:
  is: document court formal paper office adults boring rules
  brings: sign, agreement, fine print, terms, clause, lawyer, breach, deal, dotted line, binding, lease, renew
  own: Read the small print | Ends with a dotted line
signature:
  is: writing identity formal brief adults everyone
  brings: sign, autograph, name, scribble, forge, dotted line, pen, initials, cursive, check, dish, john hancock
  own: Mine is just a squiggle | Famous people's are worth money
business card:
  is: office identity pocket boxy small formal document flat
  brings: contact, name, title, networking, hand out, logo, number, wallet, exchange, embossed, psycho, print
  own: Handed over, never looked at again | Ordered by the five hundred
briefcase:
  is: office carry leather handle boxy formal container opens
  brings: lawyer, papers, latches, combination, cash, businessman, handcuff, attache, documents, suit, spy, click
  own: In films it's full of cash | Opens with two clicks
letter:
  is: mail paper message retro document private folds
  brings: dear, envelope, stamp, sincerely, love, pen pal, handwritten, post, alphabet, reply, hogwarts, seal
  own: It starts with Dear | May have a P.S.
package:
  is: mail boxy waiting opens paper container
  brings: parcel, delivery, amazon, box, tracking, courier, doorstep, bubble wrap, fragile, unbox, tape, porch
  own: Arrives the minute you go out | You keep tracking it
promotion:
  is: office prize wanted money abstract adults happy milestone
  brings: raise, title, boss, career, manager, step up, congratulations, responsibility, corner, earn, passed over, ladder
  own: More pay, more meetings | A step up the ladder
retirement:
  is: elderly milestone money abstract wanted adults
  brings: pension, sixty-five, golf, savings, gold watch, florida, quit, age, party, home, hobbies, 401k
  own: Every day is Saturday | You get a gold watch
coin:
  is: money metal round small pocket pay shiny collect
  brings: heads, tails, flip, penny, quarter, change, toss, mint, slot, fountain, cent, jingle
  own: Heads or tails? | Found down the sofa
cash:
  is: money pay pocket valuable wanted green numbers
  brings: bills, notes, dollars, wallet, atm, king, wad, change, banknote, johnny, register, withdraw
  own: Said to be king | Leaves no trail
credit card:
  is: money plastic pay pocket numbers boxy adults flat
  brings: swipe, tap, visa, debt, limit, pin, chip, mastercard, declined, interest, statement, contactless
  own: Embarrassing when declined | Buy now, regret later
gift card:
  is: money plastic pay pocket boxy flat small
  brings: voucher, balance, redeem, amazon, expire, store, code, certificate, birthday, lazy, scratch, coupon
  own: A present that says you choose | Always a bit left on it
coupon:
  is: money paper cheap small document pocket
  brings: discount, code, clip, percent, expire, save, deal, voucher, promo, off, redeem, free
  own: It expired yesterday | People clip them
receipt:
  is: money paper document numbers disposable pocket
  brings: proof, purchase, return, refund, total, till, keep, crumpled, cvs, expenses, print, bag
  own: Want it in the bag? | Keep it for returns
piggy bank:
  is: money container kids ceramic pink fragile storage
  brings: coins, save, slot, smash, change, pocket money, shake, hammer, rattle, savings, hamm, allowance
  own: Smashed in the end | Fed through its back
safe:
  is: money security metal heavy storage door boxy
  brings: vault, combination, crack, dial, lock, hotel, painting, jewels, code, heist, deposit, fireproof
  own: Hidden behind a painting | Experts crack it
ATM:
  is: money buttons screen electric numbers town
  brings: cash, withdraw, pin, card, machine, bank, fee, balance, dispense, swallow, receipt, hole
  own: It may swallow your card | Cover the keypad
salary:
  is: money office adults wanted numbers private essential
  brings: pay, wage, paycheck, raise, monthly, payday, income, earn, negotiate, bonus, gross, annual
  own: Rude to ask about | Gone by mid-month
tax:
  is: money politics adults annoying numbers abstract unwanted
  brings: irs, return, income, refund, april, sales, deduct, evade, accountant, bracket, vat, death
  own: As certain as death | It has brackets
rent:
  is: money subscription adults annoying pricey abstract home
  brings: landlord, lease, tenant, due, apartment, deposit, first, evict, increase, month, musical, late
  own: Due on the first | It only ever goes up
debt:
  is: money unwanted stressful adults abstract numbers
  brings: owe, loan, interest, credit, student, repay, collector, borrow, mortgage, bankrupt, national, red
  own: Easy to get into | You can drown in it
tip:
  is: money restaurant america polite numbers bar
  brings: gratuity, waiter, percent, service, bill, twenty, leave, generous, advice, iceberg, screen, jar
  own: Fifteen or twenty percent? | Left for good service
insurance:
  is: money protects subscription adults boring abstract car
  brings: policy, claim, premium, cover, deductible, accident, health, life, gecko, agent, risk, quote
  own: You pay and hope not to use it | It never covers that
Bitcoin:
  is: money online modern computer valuable divisive
  brings: crypto, blockchain, mining, wallet, satoshi, crash, hodl, digital, coin, invest, bubble, volatile
  own: Mined without a shovel | Nobody knows who made it
stock market:
  is: money numbers news luck adults stressful abstract
  brings: shares, wall street, invest, crash, bull, bear, trade, dow, broker, portfolio, ticker, dividend
  own: It has bulls and bears | Opens with a bell
auction:
  is: money event win talking fast exciting
  brings: bid, gavel, sold, going once, paddle, ebay, highest, lot, reserve, hammer, sotheby's, antique
  own: Going once, going twice | Don't scratch your nose
clipboard:
  is: stationery flat office carry boxy handheld wood
  brings: clip, checklist, form, coach, inspector, survey, paper, official, copy, paste, petition, hold
  own: Hold one and look official | It lets you write standing up
filing cabinet:
  is: office storage metal gray heavy boxy furniture opens
  brings: drawers, folders, documents, records, alphabetical, lock, papers, archive, tabs, slide, label, dusty
  own: Where paperwork goes to rest | Tips over if you open it all
shredder:
  is: office cuts loud electric sharp hums
  brings: paper, strips, confidential, destroy, documents, evidence, jam, confetti, tie, turtles, feed, banksy
  own: It eats the evidence | Keep your tie away
photocopier:
  is: office electric big buttons hums annoying boxy
  brings: xerox, copy, jam, toner, scan, glass, duplicate, collate, warm, lid, paper, butt
  own: Misused at office parties | Its output is nice and warm
cubicle:
  is: office boring place indoors adults daily
  brings: partition, desk, walls, dilbert, corporate, photos, peek, stall, fluorescent, worker, box, farm
  own: Three walls and no door | A boxed-in place to work
water cooler:
  is: office cold social plastic blue talking
  brings: gossip, jug, cups, glug, dispenser, chat, break, bubble, cone, bottle, gather, tap
  own: Gossip gathers there | It glugs
name tag:
  is: identity wear small office boxy writing
  brings: hello, badge, sticker, conference, lanyard, pin, marker, chest, staff, reunion, label, introduce
  own: Worn at conferences | Makes people stare at your chest
hole punch:
  is: stationery office metal press tool school
  brings: binder, circles, confetti, paper, rings, align, three, dots, tray, lever, file, chads
  own: Makes its own confetti | Never quite lines up
ink:
  is: liquid black writing messy refill drawing office
  brings: pen, cartridge, blot, squid, tattoo, stain, quill, well, printer, invisible, smudge, dry
  own: Dearer than champagne in printers | Squid make their own
protractor:
  is: stationery measures plastic clear curved school numbers flat
  brings: angles, degrees, semicircle, geometry, 180, math, set, acute, compass, half, line, case
  own: Half a circle | Never used after school
pencil case:
  is: stationery container school opens carry storage small
  brings: zip, pens, eraser, pouch, shavings, ruler, doodles, tin, supplies, backpack, ink, new
  own: A new one every September | Full of shavings
flashcards:
  is: school learn paper small many writing boxy cheap
  brings: memorize, vocabulary, quiz, flip, study, index, anki, front, back, revise, stack, drill
  own: Answer on the back | Making them is the studying
yearbook:
  is: school photos pages teens embarrassing paper books
  brings: sign, quote, senior, portrait, most likely, class, memories, haircut, superlatives, autograph, annual, club
  own: Most likely to succeed | Proof of your old haircut
scholarship:
  is: school money prize wanted learn abstract
  brings: tuition, grant, college, full ride, apply, merit, award, essay, athletic, fund, grades, rhodes
  own: A full ride | Good grades can pay
spelling bee:
  is: school win kids stressful brainy event talking
  brings: letters, word, contest, origin, sentence, microphone, dictionary, bell, champion, definition, eliminated, spell
  own: Can you use it in a sentence? | No insects involved
grammar:
  is: subject school rules writing boring abstract learn books
  brings: verb, noun, tense, comma, punctuation, sentence, police, correct, syntax, apostrophe, your, clause
  own: It has its own police | Your or you're?
question mark:
  is: writing symbol curved small mystery school
  brings: punctuation, ask, dot, hook, sentence, query, riddler, end, upside down, spanish, why, doubt
  own: Spanish flips it over | A hook above a dot
infinity:
  is: numbers abstract symbol huge brainy mystery
  brings: endless, forever, loop, pool, war, gauntlet, count, eternal, eight, sideways, beyond, limit
  own: An eight lying down | Buzz goes beyond it
pi:
  is: numbers abstract symbol school round ancient
  brings: 3.14, circle, digits, circumference, irrational, greek, march, ratio, memorize, life, radius, endless
  own: It has a day in March | It never ends
graph:
  is: numbers school office learn flat document
  brings: chart, axis, bar, line, pie, plot, data, trend, curve, x, y, slope
  own: Label your axes | Bosses like it going up
test tube:
  is: lab glass clear fragile container school small
  brings: chemistry, rack, experiment, sample, bubbling, beaker, baby, cork, liquid, bunsen, vial, shots
  own: It can't stand up alone | Lives in a rack
experiment:
  is: lab school learn activity exciting brainy
  brings: hypothesis, test, results, control, trial, scientist, variable, method, guinea pig, data, wrong, volcano
  own: Needs a control | In films it goes wrong
check:
  is: money paper retro document boxy flat
  brings: bank, sign, bounce, cash, deposit, giant, amount, void, cheque, mail, book, blank
  own: It can bounce | Winners get a giant one
bill:
  is: money document annoying adults mail numbers unwanted restaurant
  brings: pay, due, invoice, split, electric, overdue, total, utility, envelope, duck, dollar, gates
  own: Friends split it | It tells you what you owe
mortgage:
  is: money adults subscription stressful home abstract milestone
  brings: house, loan, bank, interest, thirty years, payment, rate, deposit, foreclose, lender, refinance, property
  own: Thirty years of payments | The bank really owns it
allowance:
  is: money kids wanted abstract home numbers
  brings: pocket money, weekly, chores, parents, save, spend, piggy bank, dollars, candy, earn, raise, baggage
  own: Your first income | Docked for bad behavior
sale:
  is: money cheap crowded exciting event fashion
  brings: discount, percent, bargain, clearance, black friday, off, deal, price, garage, tag, half, rush
  own: You spend to save | Everything must go
charity:
  is: money polite wanted abstract adults christmas
  brings: donate, fundraiser, nonprofit, cause, give, volunteer, gala, shop, run, poor, tin, foundation
  own: It begins at home | People run marathons for it
cash register:
  is: money buttons rings numbers electric opens boxy daily
  brings: till, drawer, ka-ching, cashier, receipt, checkout, change, scan, counter, coins, robbery, total
  own: Ka-ching | Its drawer jumps out
shears:
  is: metal handle tool handheld opens
  brings: hedge, prune, trim, blades, sheep, branches
safety pin:
  is: metal tiny lightweight
  brings: fasten, clasp, diaper, punk, fabric
fountain pen:
  is: stationery writing long school office
  brings: nib, ink, elegant, signature, cartridge
ballpoint pen:
  is: stationery writing handheld plastic school office
  brings: click, ink, cheap, rolling, blue
mechanical pencil:
  is: stationery writing long cheap school office
  brings: lead, click, refill, precise, no sharpening
correction tape:
  is: stationery cheap school office
  brings: white, mistake, cover, ink, strip
binder:
  is: stationery paper flat cheap school office
  brings: rings, pages, dividers, organize, punch
binder clip:
  is: stationery fastens metal school office
  brings: black, clamp, stack, handles, spring
glue stick:
  is: stationery sticky fastens cheap school office
  brings: twist, craft, paper, solid, cap
index card:
  is: school paper small writing boxy cheap
  brings: notes, lined, speech, recipe, small
planner:
  is: stationery paper pages office
  brings: schedule, appointments, organize, weekly, tasks
sketchbook:
  is: pages paper cheap
  brings: drawing, blank pages, artist, doodle
abacus:
  is: numbers school wood
  brings: beads, count, ancient, rods, slide
stylus:
  is: handheld drawing long
  brings: touchscreen, draw, tip, digital
