soccer:
  is: sport ball team net stadium outdoors olympic rules win exercise
  brings: goal, kick, football, world cup, messi, penalty, offside, pitch, keeper, header, striker, fifa
  own: No hands allowed | It can end nil-nil
basketball:
  is: sport ball team net jumps america indoors olympic win exercise
  brings: hoop, dunk, nba, dribble, jordan, court, three-pointer, lebron, rebound, tall, free throw, orange
  own: It helps to be tall | Walking with it is a foul
American football:
  is: sport ball team stadium dangerous throw rules win exercise
  brings: touchdown, quarterback, super bowl, nfl, helmet, tackle, yards, pads, field goal, huddle, tailgate, halftime
  own: People watch its final for the ads | Stops every few seconds
rugby:
  is: sport ball team britain stadium dangerous outdoors win exercise
  brings: scrum, try, tackle, haka, all blacks, oval, mud, ruck, lineout, conversion, ears, six nations
  own: You may only pass backwards | Rough on the ears
baseball:
  is: sport ball team america stick hit stadium summer win
  brings: bat, pitcher, home run, innings, glove, strike, base, diamond, yankees, catcher, cap, dugout
  own: Three strikes and you're out | You try to get home
cricket:
  is: sport ball team britain stick hit lengthy win outdoors
  brings: bat, wicket, bowler, india, ashes, over, runs, stumps, test, tea, century, insect
  own: A match can last five days | They stop for tea
tennis:
  is: sport ball net duel hit olympic skill win exercise
  brings: racket, serve, wimbledon, love, ace, court, deuce, federer, set, grunt, backhand, match point
  own: Love means nothing here | The crowd's heads go left, right
golf:
  is: sport ball stick hit outdoors quiet luxury skill win
  brings: club, hole, putt, tee, birdie, caddie, green, par, cart, tiger, bunker, swing
  own: The lowest score wins | Ruins a good walk
badminton:
  is: sport net duel hit olympic indoors win exercise
  brings: shuttlecock, birdie, racket, feather, smash, court, backyard, rally, serve, doubles, light, drop shot
  own: You hit something with feathers | Hopeless on a windy day
table tennis:
  is: sport ball net duel hit olympic fast indoors win exercise
  brings: ping pong, paddle, spin, china, serve, rally, bounce, forrest, basement, smash, rubber, beer
  own: Forrest Gump was great at it | Startups keep one in the office
volleyball:
  is: sport ball net team hit beach jumps olympic win exercise
  brings: spike, serve, set, bump, block, dig, sand, wilson, rotate, court, six, dive
  own: Three touches a side | Don't let it hit the floor
dodgeball:
  is: sport ball team throw school indoors kids win exercise
  brings: gym, duck, dive, out, catch, red, picked last, hit, target, wrench, sting, pe
  own: Duck or you're out | A gym class trauma
hockey:
  is: sport team stick net icy dangerous olympic win exercise
  brings: puck, rink, skates, goalie, canada, nhl, fight, penalty box, slapshot, stanley, teeth, zamboni
  own: Players are often missing teeth | Has a penalty box
bowling:
  is: sport ball rolls indoors social weekend fun win skill
  brings: pins, strike, alley, lane, spare, gutter, shoes, ten, turkey, split, bumpers, frame
  own: You rent the shoes | Stay out of the gutter
billiards:
  is: sport ball stick bar indoors duel skill hit win
  brings: pool, cue, chalk, pocket, felt, snooker, break, rack, table, shark, scratch, eight
  own: Chalk up first | Sink the black last
darts:
  is: sport throw bar indoors skill numbers britain win
  brings: bullseye, board, pub, 180, triple, aim, oche, flights, double, checkout, 501, arrow
  own: One hundred and eighty! | Played with a pint nearby
archery:
  is: sport olympic skill medieval outdoors ancient win
  brings: bow, arrow, target, bullseye, quiver, robin hood, aim, katniss, draw, string, cupid, apple
  own: Robin Hood was a natural | Draw, aim, release
boxing:
  is: sport combat duel hit painful olympic dangerous tiring win exercise
  brings: gloves, ring, punch, knockout, ali, rounds, rocky, jab, bell, heavyweight, tyson, corner
  own: Saved by the bell | Its ring is square
wrestling:
  is: sport combat duel strong olympic ancient tiring painful win exercise
  brings: pin, mat, wwe, grapple, slam, ring, hulk hogan, singlet, fake, headlock, cena, takedown
  own: The TV kind is scripted | Pin them to win
karate:
  is: sport combat japan duel hit skill tradition win exercise
  brings: black belt, chop, dojo, kick, sensei, kid, boards, kata, bow, miyagi, gi, martial
  own: Wax on, wax off | Boards get broken
judo:
  is: sport combat japan duel olympic skill win exercise tradition
  brings: belt, mat, throw, grapple, dojo, ippon, gi, flip, hold, bow, martial, pin
  own: Uses their weight against them | First you learn to fall
sumo:
  is: sport combat japan duel tradition strong win
  brings: wrestler, ring, push, loincloth, salt, belly, stomp, topknot, huge, bout, suit, yokozuna
  own: The bigger the better | They throw salt first
fencing:
  is: sport combat duel olympic mask skill win exercise
  brings: sword, foil, en garde, touche, lunge, epee, parry, saber, mesh, french, musketeer, piste
  own: Scored in French | Dressed like beekeepers
running:
  is: sport race outdoors olympic tiring solo fast hobby exercise
  brings: jog, marathon, sprint, shoes, treadmill, pace, track, 5k, miles, breath, stitch, bolt
  own: All you need is shoes | Hard on the knees
swimming:
  is: sport water race olympic wet summer solo tiring exercise
  brings: pool, laps, stroke, freestyle, goggles, butterfly, phelps, lane, cap, float, lessons, crawl
  own: Wait an hour after eating | Counted in lengths
cycling:
  is: sport race wheels outdoors olympic balance tiring hobby exercise
  brings: bike, pedal, tour de france, lycra, helmet, peloton, hills, saddle, gears, jersey, velodrome, spin
  own: The leader wears yellow | Lots of lycra
marathon:
  is: sport race lengthy tiring street olympic event crowded win exercise
  brings: 26, miles, run, boston, finish, wall, training, bib, charity, greek, netflix, blisters
  own: You hit the wall near the end | Just over twenty-six miles
skiing:
  is: sport winter mountain slides fast olympic pricey balance exercise
  brings: snow, slope, poles, lift, alps, goggles, downhill, slalom, resort, powder, chalet, boots
  own: You have a plank on each foot | Starts with a lift
snowboarding:
  is: sport winter mountain slides balance olympic teens exciting exercise
  brings: board, half-pipe, powder, shred, goofy, bindings, tricks, shaun white, slope, lift, carve, baggy
  own: You go down sideways | Beginners sit down a lot
surfing:
  is: sport sea beach balance wet exciting summer skill exercise
  brings: wave, board, hawaii, wetsuit, wipeout, paddle, barrel, dude, shark, wax, web, california
  own: Mostly waiting for the right one | You paddle out first
ice skating:
  is: sport icy slides winter balance olympic spins exercise
  brings: rink, blades, axel, glide, twirl, wobble, laces, rail, sequins, frozen, figure, triple
  own: Beginners cling to the side | Scored on triple jumps
gymnastics:
  is: sport olympic balance jumps skill indoors win exercise tiring
  brings: beam, vault, flip, leotard, bars, biles, cartwheel, rings, chalk, landing, routine, ten
  own: Stick the landing | A perfect ten
diving:
  is: sport water olympic jumps wet skill falls win
  brings: board, platform, splash, flip, springboard, pool, plunge, somersault, tuck, high, belly flop, headfirst
  own: The less splash the better | Head first
snorkeling:
  is: water sea vacation tropical mask swims wet activity
  brings: tube, fins, reef, fish, breathe, surface, coral, float, flippers, goggles, lagoon, sunburn
  own: You breathe through a tube | Face down, sightseeing
scuba diving:
  is: sport underwater sea mask pricey vacation dangerous
  brings: tank, oxygen, wetsuit, reef, fins, bubbles, wreck, certified, buddy, bends, regulator, ok
  own: You roll in backwards | Come up slowly
rock climbing:
  is: sport mountain dangerous exciting skill hobby exercise
  brings: rope, harness, chalk, boulder, wall, grip, belay, holds, cliff, free solo, carabiner, fingers
  own: Chalky fingers | Don't look down
skydiving:
  is: sport sky falls exciting scary dangerous pricey
  brings: parachute, plane, jump, freefall, tandem, altitude, ripcord, goggles, bucket list, instructor, landing, wind
  own: Leaving a perfectly good plane | Strapped to a stranger the first time
bungee jumping:
  is: sport falls exciting scary dangerous brief outdoors
  brings: cord, elastic, bridge, ankles, bounce, leap, rope, new zealand, plunge, harness, upside down, dare
  own: You bounce back, hopefully | Tied by the ankles
weightlifting:
  is: sport gym strong olympic tiring indoors solo win exercise
  brings: barbell, squat, bench, deadlift, plates, reps, grunt, muscles, chalk, spotter, snatch, gains
  own: Pick it up, put it down | Lots of grunting
yoga:
  is: relaxing balance quiet healthy hobby asia activity exercise
  brings: mat, pose, downward dog, namaste, stretch, breathe, flexible, lotus, india, studio, pants, warrior
  own: Poses are named after animals | It ends lying down
horse racing:
  is: sport race fast luck outdoors win
  brings: jockey, derby, bet, track, odds, hats, gallop, furlong, ascot, thoroughbred, photo finish, stable
  own: Won by a nose | Small riders, big hats
Formula One:
  is: sport race fast car loud dangerous tv win
  brings: pit stop, ferrari, hamilton, grand prix, monaco, lap, tires, pole, verstappen, podium, circuit, flag
  own: Tires changed in two seconds | Ends in a champagne shower
fishing:
  is: sport water hobby waiting relaxing outdoors quiet weekend stick
  brings: rod, bait, hook, catch, reel, line, worm, lake, cast, bite, net, tackle
  own: Mostly sitting and hoping | You may throw it back
hunting:
  is: sport outdoors forest waiting dangerous divisive ancient sneaky hobby
  brings: rifle, deer, season, camouflage, prey, track, shoot, trophy, duck, license, blind, job
  own: It has an open season | You dress as a bush
Olympics:
  is: event ancient team exciting win stadium tv famous crowded
  brings: rings, torch, medals, gold, four years, athletes, ceremony, greece, podium, host, village, games
  own: Starts with a torch | Five rings
World Cup:
  is: event ball team exciting win stadium tv crowded
  brings: soccer, fifa, four years, trophy, brazil, nations, final, penalties, qatar, group stage, goal, messi
  own: Brazil has the most | Nations stop for penalties
Super Bowl:
  is: event america ball team win stadium tv famous crowded
  brings: nfl, halftime, commercials, sunday, wings, touchdown, ring, quarterback, february, roman numerals, football, chiefs
  own: Counted in Roman numerals | Some watch only for the ads
ball:
  is: round throw rolls toy gear kids
  brings: bounce, kick, catch, fetch, beach, rubber, sphere, inflate, dog, pitch, dance, crystal
  own: Dogs never tire of it | You can kick it or catch it
frisbee:
  is: throw flat round plastic park flies spins toy
  brings: disc, dog, catch, ultimate, beach, flick, wrist, glide, golf, roof, toss, saucer
  own: It ends up on the roof | All in the wrist
boomerang:
  is: throw curved australia wood flies spins flat
  brings: return, come back, aboriginal, outback, catch, v-shape, hunt, instagram, souvenir, arc, stick, loop
  own: It's supposed to come back | You can't get rid of it
racket:
  is: gear strings handle hit ball handheld
  brings: tennis, badminton, squash, swing, grip, smash, frame, serve, noise, sweet spot, wilson, restring
  own: Angry players smash it | It has a sweet spot
trampoline:
  is: jumps garden kids fun round exercise dangerous
  brings: bounce, springs, flip, net, backyard, mat, somersault, static, double, park, high, wind
  own: Blows next door in a storm | Ringed with springs
treadmill:
  is: gym exercise electric boring indoors heavy buttons tiring
  brings: run, belt, incline, walk, speed, miles, nowhere, cardio, hamster, clothes rack, rail, machine
  own: Miles without going anywhere | Ends up holding laundry
dumbbell:
  is: gym heavy metal gear pair exercise handheld
  brings: weights, curl, bicep, lift, rack, reps, pounds, iron, arms, drop, set, kilos
  own: You curl it | It has a weight at each end
push-up:
  is: exercise gym tiring free solo activity
  brings: press, arms, chest, plank, reps, drop, twenty, army, knees, form, bra, punishment
  own: Drop and give me twenty | Easier on your knees
jump rope:
  is: jumps exercise long kids swings school cheap gear
  brings: skip, double dutch, handles, rhyme, boxer, playground, trip, turn, cardio, twirl, count, hop
  own: Boxers and schoolgirls both use it | There's a double Dutch kind
hula hoop:
  is: ring spins toy plastic exercise kids
  brings: hips, waist, twirl, circle, wiggle, drop, fifties, fad, circus, shake, rotate, keep up
  own: It's all in the hips | Keep it from dropping
roller skates:
  is: wheels footwear pair balance retro fun wear
  brings: rink, disco, blades, derby, stopper, laces, fall, knee pads, glide, quad, inline, waitress
  own: There's a disco for them | The brake is at the toe
goggles:
  is: eyes protects strap wear gear looking plastic
  brings: swim, ski, lab, fog, safety, marks, leak, lenses, seal, beer, vr, chlorine
  own: They leave rings on your face | They fog up or leak
whistle:
  is: blow loud warns small metal pocket mouth gear
  brings: referee, coach, lifeguard, shrill, foul, lanyard, tune, dog, kettle, final, train, pea
  own: Has a pea inside | It stops play
medal:
  is: prize metal shiny neck symbol military collect
  brings: gold, silver, bronze, podium, ribbon, bite, honor, bravery, pin, first, ceremony, marathon
  own: Winners bite it | Hangs from a ribbon
trophy:
  is: prize shiny metal golden win symbol collect
  brings: cup, lift, cabinet, champion, engraved, participation, shelf, handles, wife, hunting, final, kiss
  own: Lifted over the head | Some get one just for turning up
cheerleader:
  is: person stadium america teens uniform dancing jumps
  brings: pom-poms, pyramid, squad, chant, skirt, spirit, flip, sideline, popular, routine, high school, rally
  own: Gives you an A, gives you a B | Tops a human pyramid
mascot:
  is: stadium funny mask kids symbol performer
  brings: costume, suit, team, head, dance, furry, wave, logo, sweaty, character, halftime, lucky
  own: Someone's sweating inside | Waves but never speaks
goalkeeper:
  is: person ball net team stadium uniform hands
  brings: gloves, save, penalty, dive, goalie, clean sheet, posts, box, block, soccer, number one, keeper
  own: Dresses unlike the rest of the side | Remembered for one mistake
chess:
  is: game tabletop brainy duel black-white quiet skill win fun rules
  brings: king, queen, pawn, checkmate, knight, bishop, rook, board, grandmaster, gambit, clock, castle
  own: The horse moves in an L | Sixty-four squares
checkers:
  is: game tabletop duel brainy kids retro win fun rules
  brings: draughts, king me, jump, diagonal, red, black, board, discs, capture, crown, squares, grandpa
  own: King me | Everything moves diagonally
poker:
  is: game cards tabletop luck money adults brainy win fun rules
  brings: bluff, chips, all in, fold, flush, face, texas, ante, bet, dealer, vegas, full house
  own: Keep a straight face | Know when to fold
blackjack:
  is: game cards luck money adults numbers tabletop win fun rules
  brings: 21, hit, stand, dealer, bust, ace, casino, count, double down, split, vegas, chips
  own: Hit me | Don't go over
Uno:
  is: game cards tabletop colorful kids social numbers win fun rules
  brings: reverse, draw four, skip, wild, shout, last card, stack, mattel, match, red, friendships, deck
  own: Shout when you're nearly out | It has a famous reverse
Monopoly:
  is: game tabletop money lengthy social brand win fun rules
  brings: property, rent, jail, hotel, boardwalk, banker, dice, thimble, bankrupt, chance, top hat, go
  own: It ends with a flipped board | Do not pass Go
Scrabble:
  is: game tabletop brainy writing brand social win fun rules
  brings: tiles, letters, words, dictionary, q, score, rack, spelling, blank, points, bag, triple
  own: Q and Z are worth the most | That's not a word!
crossword:
  is: game brainy writing solo black-white hobby fun
  brings: clues, across, down, grid, newspaper, letters, cryptic, pen, sunday, puzzle, squares, times
  own: Seven across | Brave people use a pen
sudoku:
  is: game brainy numbers solo japan hobby fun rules
  brings: grid, nine, digits, rows, columns, boxes, logic, pencil, newspaper, puzzle, squares, fill
  own: One to nine, no repeats | No actual math needed
jigsaw puzzle:
  is: game tabletop solo relaxing lengthy hobby colorful fun
  brings: pieces, edges, corner, missing, thousand, picture, box, fit, sky, interlock, assemble, table
  own: Start with the edges | One bit is always missing
Rubik's Cube:
  is: game toy brainy colorful plastic handheld solo boxy fun
  brings: twist, solve, sides, stickers, algorithm, speed, six, scramble, hungarian, squares, eighties, layers
  own: Cheaters peel the stickers | Some solve it in seconds
bingo:
  is: game luck numbers elderly social tabletop win fun rules
  brings: caller, dauber, balls, card, line, full house, hall, shout, dog, grid, prize, b
  own: You shout its name to win | You mark off what's called
lottery:
  is: game luck numbers money addictive adults win
  brings: jackpot, ticket, millions, draw, scratch, powerball, odds, balls, quit, winner, dream, rollover
  own: You'd quit your job if it worked | Worse odds than lightning
dominoes:
  is: game tabletop spotted black-white many falls numbers win fun rules
  brings: tiles, dots, topple, chain, effect, double, pips, line, pizza, match, knock, bones
  own: More fun to knock over | An effect is named for them
Jenga:
  is: game tabletop wood balance falls stressful skill win fun rules
  brings: tower, blocks, pull, wobble, topple, stack, steady, crash, collapse, giant, tap, remove
  own: Don't bump the table | It ends with a crash
mahjong:
  is: game tabletop asia social luck brainy tradition win fun rules
  brings: tiles, chinese, four, pung, bamboo, dragons, winds, shuffle, clack, gamble, aunties, solitaire
  own: The tiles clack | Needs four players
hide and seek:
  is: game kids sneaky free activity win fun rules
  brings: count, ready or not, closet, found, spot, under bed, peek, seeker, ten, behind, curtain, olly
  own: Ready or not | Best player gets forgotten
tag:
  is: game kids free school outdoors win fun rules
  brings: chase, run, touch, base, freeze, playground, recess, laser, catch, no backs, label, it
  own: You're it | No touch-backs
rock paper scissors:
  is: game hands duel luck brief free kids win fun rules
  brings: shoot, fist, beats, decide, best of three, tie, throw, settle, lizard, spock, gesture, count
  own: Best of three? | It settles who goes first
tic-tac-toe:
  is: game duel brief kids free school win fun rules
  brings: grid, three, row, noughts, crosses, draw, center, corner, line, nine, x, o
  own: Nearly always a draw | Take the center
charades:
  is: game party funny quiet social free team win fun rules
  brings: act, mime, guess, syllables, gestures, sounds like, film, words, silent, family, clue, pointing
  own: Two words, first word | No talking allowed
truth or dare:
  is: game party teens embarrassing talking social free fun rules
  brings: secret, sleepover, crush, spin, challenge, confess, question, chicken, kiss, choose, double, circle
  own: Pick one, regret either | A sleepover staple
musical chairs:
  is: game party kids social win fun rules
  brings: stop, circle, seat, out, scramble, remove, birthday, last, rush, lap, walk, one fewer
  own: Always one too few | Panic when it goes quiet
tug of war:
  is: game team strong outdoors tiring school win fun rules
  brings: rope, pull, mud, line, heave, anchor, sides, burn, field day, dig in, drag, fall
  own: You win by going backwards | Gives you rope burn
escape room:
  is: game brainy team mystery indoors ticket modern social fun rules
  brings: clues, locks, puzzles, hour, hint, code, key, timer, trapped, solve, padlock, theme
  own: You pay to be locked in | You get sixty minutes
paintball:
  is: game team combat messy painful outdoors mask exciting win fun rules
  brings: gun, splat, bruise, pellets, camouflage, shoot, flag, welts, marker, bachelor, woods, hit
  own: You go home with colorful bruises | A splat means you're out
doll:
  is: toy small plastic cute gift collect scary kids
  brings: house, dress, porcelain, rag, baby, chucky, voodoo, eyes, tea party, russian, hair, annabelle
  own: The old porcelain ones are creepy | May have its own house
teddy bear:
  is: toy soft cute sleep gift brown fluffy kids fun
  brings: stuffed, cuddle, hug, plush, picnic, roosevelt, button eyes, bed, paddington, ted, fur, worn
  own: Named after a president | Loved until threadbare
Barbie:
  is: toy pink plastic brand fashion movies female kids fun
  brings: ken, mattel, dreamhouse, blonde, doll, malibu, margot, heels, careers, girl, oppenheimer, outfits
  own: She's had hundreds of jobs | Her boyfriend is just there
Lego:
  is: toy plastic colorful creative brand many small kids fun
  brings: bricks, build, step on, denmark, set, minifigure, instructions, studs, blocks, click, movie, foot
  own: Agony to step on | It clicks together
Play-Doh:
  is: toy soft colorful creative brand messy smelly kids fun
  brings: clay, mold, squish, tub, dry out, roll, shapes, salty, snake, carpet, knead, mix
  own: Dries out without the lid | Every kid has tasted it
slime:
  is: toy sticky stretchy green messy gross soft kids fun
  brings: goo, glue, borax, ooze, nickelodeon, glitter, squish, diy, ghostbusters, poke, putty, snail
  own: Homemade from glue | Parents ban it from the carpet
kite:
  is: toy flies strings air outdoors colorful park sky kids fun
  brings: wind, tail, string, diamond, tree, franklin, run, tangle, beach, soar, reel, surf
  own: Gets stuck in trees | Useless on a still day
balloon:
  is: toy air party rubber explodes colorful floats round kids fun
  brings: helium, pop, inflate, string, birthday, animal, static, blow, water, squeak, knot, float
  own: Let go and it's gone | Makes your hair stand up
bubbles:
  is: toy round clear floats air fragile many brief kids fun
  brings: soap, wand, blow, pop, bath, rainbow, solution, gum, champagne, chase, wrap, froth
  own: Made with a little wand | Gone at a touch
yo-yo:
  is: toy strings spins round retro skill handheld kids fun
  brings: tricks, walk the dog, finger, wind, tangle, diet, sleeper, duncan, return, loop, up, down
  own: You can walk the dog with it | Names a kind of dieting
marbles:
  is: toy glass round small rolls many retro collect kids fun
  brings: shooter, flick, swirl, cat's eye, circle, run, playground, knuckle, keeps, jar, lose, bag
  own: Don't lose yours | Flicked with the thumb
water gun:
  is: toy plastic summer wet handheld outdoors kids fun
  brings: squirt, super soaker, pistol, trigger, refill, fight, spray, pump, songkran, soak, aim, tank
  own: Reloaded at the tap | A harmless shoot-out
puppet:
  is: toy stage hands strings funny creative kids fun
  brings: marionette, sock, muppet, ventriloquist, pinocchio, kermit, master, punch, shadow, finger, dummy, control
  own: Someone else does the talking | A hand makes it move
swing:
  is: park sit hangs outdoors ride kids fun free
  brings: push, chains, high, pump, legs, tire, playground, porch, jump off, seat, mood, jazz
  own: Push me higher | It hangs from two chains
slide:
  is: park outdoors smooth kids fun free
  brings: ladder, playground, whee, water, hot metal, spiral, chute, steep, powerpoint, down, static, tube
  own: Climb up just to come down | Burns your legs in summer
seesaw:
  is: park balance sit outdoors long rises kids fun
  brings: teeter-totter, plank, pivot, two, weight, playground, bump, lever, partner, heavy, up, down
  own: No good on your own | The heavier one has the power
snowman:
  is: winter white melts icy christmas kids fun
  brings: carrot, frosty, olaf, coal, scarf, build, buttons, sticks, three, roll, hat, abominable
  own: Has a vegetable nose | Gone by spring
sandcastle:
  is: beach summer creative fragile vacation kids fun
  brings: bucket, spade, moat, tide, tower, build, shells, flag, wave, stomp, wet, turret
  own: The tide always wins | Turned out of a bucket
dice:
  is: luck tabletop spotted small rolls throw numbers
  brings: six, cube, roll, doubles, snake eyes, craps, pips, shake, d20, yahtzee, fuzzy, board
  own: Opposite sides add up to seven | People blow on them
playing cards:
  is: tabletop paper luck many flat pocket numbers fun
  brings: deck, shuffle, ace, joker, hearts, spades, deal, suits, trick, solitaire, 52, house
  own: Fifty-two of them | You can build a shaky house
curling:
  is: sport icy team slides olympic winter win skill
  brings: stone, broom, sweep, canada, house, granite, shout, rink, scotland, hurry, target, hair
  own: Frantic housework on ice | Lots of yelling at a rock
rowing:
  is: sport water team race olympic exercise tiring win
  brings: oars, boat, crew, cox, stroke, regatta, oxford, machine, river, scull, sync, blisters
  own: You win going backwards | The smallest one shouts
water polo:
  is: sport team ball net olympic tiring wet exercise win
  brings: pool, caps, goal, tread, throw, eggbeater, foul, whistle, horses, underwater, keeper, splash
  own: No horses involved | The fouls are all hidden below
high jump:
  is: sport jumps olympic stadium win skill exercise
  brings: bar, flop, fosbury, mat, clear, height, run-up, arch, backwards, track, raise, leap
  own: You go over backwards | They keep raising the bar
javelin:
  is: sport throw pointy long olympic stadium ancient win
  brings: spear, distance, run-up, field, track, hurl, arm, stick, meters, athletics, land, foul
  own: Once a weapon | It lands point first
relay race:
  is: sport team fast olympic win exercise stadium school
  brings: baton, handoff, leg, anchor, pass, drop, track, sprint, four, lap, exchange, runners
  own: Don't drop it | Each runs one leg
triathlon:
  is: sport race tiring lengthy olympic exercise swims outdoors
  brings: swim, bike, run, ironman, transition, endurance, wetsuit, three, training, miles, finish, brag
  own: For those who can't pick one | The big one is called Ironman
mini golf:
  is: game ball stick fun outdoors kids win
  brings: putt, windmill, hole, obstacles, putter, date, pencil, crazy, course, clown, ramp, par
  own: Beware the windmill | The last hole keeps your ball
foosball:
  is: game ball bar win fun indoors duel
  brings: table, soccer, rods, handles, little men, goal, spinning, wrist, friends, office, kicker, plastic
  own: No spinning! | The players are skewered
pinball:
  is: game ball retro loud solo fun
  brings: flippers, tilt, bumpers, arcade, wizard, plunger, high score, machine, lights, multiball, silver, drain
  own: Don't tilt | It has a wizard
arm wrestling:
  is: game strong duel win hands brief free
  brings: elbow, table, bicep, grip, slam, pin, wrist, challenge, strain, grunt, macho, over the top
  own: Elbows on the table, for once | Settles who's stronger
hopscotch:
  is: game jumps kids outdoors balance school free
  brings: chalk, squares, hop, stone, sidewalk, one foot, grid, playground, toss, skip, ten, pavement
  own: Drawn in chalk | Played on one leg
Twister:
  is: game party balance colorful funny spotted brand
  brings: mat, spinner, left hand, dots, tangle, fall, limbs, stretch, awkward, foot, tornado, red
  own: Left hand, red | Ends in a heap
hangman:
  is: game writing school brainy win free
  brings: letters, guess, word, gallows, blanks, stick figure, vowels, noose, dashes, spell, wrong, draw
  own: Start with the vowels | A grim way to practice spelling
Battleship:
  is: game tabletop duel military ship win brand
  brings: grid, hit, miss, sunk, pegs, coordinates, fleet, carrier, b4, submarine, guess, hidden
  own: You sank mine! | Hit or miss
Dungeons and Dragons:
  is: game tabletop magic story lengthy creative team luck
  brings: dice, d20, master, campaign, roleplay, character, wizard, quest, nerd, initiative, bard, stranger things
  own: Roll for initiative | Scheduling is the final boss
solitaire:
  is: game cards solo computer relaxing addictive
  brings: patience, klondike, windows, stack, aces, kings, deck, alone, bounce, spider, office, diamond
  own: The cards bounce when you win | Old office time-waster
pillow fight:
  is: game bedroom kids fun hit free funny
  brings: feathers, sleepover, whack, swing, bed, giggle, pajamas, siblings, burst, battle, cushion, slumber
  own: In films, feathers fly | Fun until a zipper hits
snowball fight:
  is: game winter throw cold kids fun outdoors icy
  brings: pack, fort, gloves, duck, ambush, ice, neck, splat, aim, mittens, truce, pelt
  own: The ammo melts | One always goes down your neck
treasure hunt:
  is: game mystery directions kids fun outdoors win brainy
  brings: clues, map, scavenger, find, hidden, x, prize, riddle, search, trail, dig, geocache
  own: Each clue leads to the next | Ends at an X
surfboard:
  is: gear floats beach long flat sea ride balance
  brings: wax, wave, fin, leash, paddle, roof rack, hawaii, foam, shark, longboard, wipeout, stand
  own: It needs waxing | Tied to your ankle
baseball bat:
  is: gear wood long hit america hard ball
  brings: swing, slugger, home run, aluminum, crack, plate, pitch, louisville, burglar, grip, pinata, club
  own: Some keep one by the bed | Makes a satisfying crack
boxing gloves:
  is: gear hands pair red combat wear leather protects
  brings: punch, padded, laces, ring, spar, bag, jab, hang up, ounces, kangaroo, rocky, touch
  own: You can't pick anything up in them | Hung up on retiring
yoga mat:
  is: gear floor flat rubber gym carry lie
  brings: roll, stretch, pose, grip, studio, pilates, foam, strap, sweat, purple, unroll, curl
  own: Its ends keep curling up | Carried rolled
stopwatch:
  is: time measures numbers press handheld race gear round
  brings: timer, lap, seconds, click, coach, start, split, sprint, record, tick, reset, lanyard
  own: Coaches click it | Counts hundredths
red card:
  is: ball rules stadium unwanted boxy flat
  brings: referee, foul, sent off, soccer, ejected, yellow, tackle, ban, ten men, dismissal, suspension, zidane
  own: It means an early shower | Two yellows make one
bouncy castle:
  is: jumps kids party air fun colorful big
  brings: inflatable, bounce, socks, birthday, blower, rent, deflate, house, shoes off, fair, turrets, tumble
  own: Shoes off first | Adults wish they could
sandbox:
  is: kids park digs messy outdoors fun boxy
  brings: sand, bucket, shovel, pit, toddler, cat, castle, playground, toys, truck, game, mold
  own: Cats misuse it | A tiny beach
action figure:
  is: toy plastic kids collect small fun
  brings: superhero, gi joe, poseable, joints, buzz, accessories, kung fu, shelf, doll, hasbro, mint, box
  own: Don't call it a doll | Worth more unopened
spinning top:
  is: toy spins balance retro kids small pointy fun
  brings: whirl, wobble, twirl, dreidel, inception, beyblade, string, wooden, topple, point, gyroscope, flick
  own: One film ends before it falls | Stands only while moving
Slinky:
  is: toy spiral metal stretchy retro kids brand fun
  brings: stairs, spring, coil, walk, tangle, dog, toy story, rainbow, flip, bounce, steps, wire
  own: It walks downstairs | Once tangled, it's over
paper airplane:
  is: toy flies folds school throw lightweight free pointy
  brings: fold, glide, nose, wings, classroom, crash, dart, launch, sheet, crease, loop, teacher
  own: Launched when the teacher turns | Usually nosedives
rocking horse:
  is: toy wood ride swings kids retro baby
  brings: nursery, saddle, mane, runners, back and forth, antique, toddler, gallop, handles, attic, painted, pony
  own: Gallops without getting anywhere | A nursery antique
kaleidoscope:
  is: toy colorful tube looking beautiful retro handheld
  brings: patterns, mirrors, twist, beads, symmetry, peer, shapes, shifting, eye, psychedelic, turn, glass
  own: Never the same twice | Twist it toward the light
spear:
  is: long pointy dangerous throw
  brings: throw, point, shaft, hunt, ancient, thrust
arrow:
  is: pointy long fast flies
  brings: bow, feather, point, target, quiver, direction
softball:
  is: sport ball team stick hit summer win
  brings: underhand, bat, larger ball, diamond, pitch
handball:
  is: sport ball team net olympic win
  brings: throw, goal, court, team, jump shot
lacrosse:
  is: sport team dangerous win exercise
  brings: stick, net, cradle, field, goal
ice hockey:
  is: sport team icy olympic win
  brings: puck, skates, rink, stick, canada, fights
figure skating:
  is: sport balance olympic win exercise
  brings: spin, jump, costume, music, judges, grace
taekwondo:
  is: sport combat duel skill white tradition
  brings: kicks, korea, belt, boards, sparring
kung fu:
  is: sport combat duel skill tradition
  brings: china, shaolin, bruce lee, animal styles
sailing:
  is: sport exercise win sea outdoors
  brings: wind, boat, mast, regatta, knots
kayaking:
  is: sport exercise water outdoors
  brings: paddle, river, rapids, boat
skateboarding:
  is: sport balance exciting exercise street wheels
  brings: ramp, tricks, ollie, park, deck, wheels
long jump:
  is: sport olympic stadium win
  brings: sand pit, run-up, distance, leap, board
pole vault:
  is: sport olympic stadium win
  brings: bar, bend, height, mat, launch
shot put:
  is: sport olympic win
  brings: heavy ball, throw, circle, push, neck
hurdles:
  is: sport olympic win exercise stadium
  brings: barriers, sprint, jump, track, obstacle
sprint:
  is: sport olympic fast win exercise
  brings: short, fast, blocks, hundred meters, burst
jogging:
  is: outdoors exercise
  brings: morning, pace, park, trainers, steady
pilates:
  is: relaxing healthy activity exercise
  brings: core, mat, reformer, posture, control
snooker:
  is: sport bar indoors skill win
  brings: cue, red balls, green table, pot, frame
horse riding:
  is: sport race outdoors win
  brings: saddle, reins, trot, stable, gallop
mountaineering:
  is: mountain hobby exercise
  brings: summit, altitude, ice axe, rope, expedition
shuttlecock:
  is: gear lightweight small white
  brings: feathers, badminton, cork, birdie
