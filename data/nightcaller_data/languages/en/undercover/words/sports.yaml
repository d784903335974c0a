soccer:
  is: sport ball team net stadium outdoors olympic rules win exercise
  brings: goal, kick, football, world cup, messi, penalty, offside, pitch, keeper, header, striker, fifa
  says: sport=It's a hugely popular sport | ball=You need a ball | team=You play it in teams | net=There's a net at each end | stadium=It fills stadiums | outdoors=It's usually played outside | olympic=It's in the Olympics | rules=Fans argue about the rules | win=Everyone's out to win | exercise=You run around a lot
  own: No hands allowed | It can end nil-nil | Players roll around faking injuries | Messi is rather good at it
basketball:
  is: sport ball team net jumps america indoors olympic win exercise
  brings: hoop, dunk, nba, dribble, jordan, court, three-pointer, lebron, rebound, tall, free throw, orange
  says: sport=It's a hugely popular sport | ball=You need a ball | team=You play it in teams | net=There's a net at each end | jumps=There's a lot of jumping | america=It's big in America | indoors=It's usually played inside | olympic=It's in the Olympics | win=Everyone's out to win | exercise=You run around a lot
  own: It helps to be tall | Walking with it is a foul | Sneakers squeak all game long | It has a madness in March
American football:
  is: sport ball team stadium dangerous throw rules win exercise
  brings: touchdown, quarterback, super bowl, nfl, helmet, tackle, yards, pads, field goal, huddle, tailgate, halftime
  says: sport=It's a rough sport | ball=You need a ball | team=You play it in teams | stadium=It fills stadiums | dangerous=People get badly hurt | throw=There's a lot of throwing | rules=The rules are complicated | win=Everyone's out to win | exercise=You need to be fit
  own: People watch its final for the ads | Stops every few seconds | Helmets and huge shoulder pads | Fans tailgate in the parking lot
rugby:
  is: sport ball team britain stadium dangerous outdoors win exercise
  brings: scrum, try, tackle, haka, all blacks, oval, mud, ruck, lineout, conversion, ears, six nations
  says: sport=It's a rough sport | ball=You need a ball | team=You play it in teams | britain=It started in Britain | stadium=It fills stadiums | dangerous=People get badly hurt | outdoors=It's played outside | win=Everyone's out to win | exercise=You run around a lot
  own: You may only pass backwards | Rough on the ears | New Zealand starts with a haka | You score a try
baseball:
  is: sport ball team america stick hit stadium summer win
  brings: bat, pitcher, home run, innings, glove, strike, base, diamond, yankees, catcher, cap, dugout
  says: sport=It's a classic sport | ball=You throw and catch in it | team=You play it in teams | america=It's big in America | stick=You swing something long | hit=You try for a good whack | stadium=It fills stadiums | summer=It's played all summer | win=Everyone's out to win
  own: Three strikes and you're out | You try to get home | Has a seventh-inning stretch | Babe Ruth was a legend at it
cricket:
  is: sport ball team britain stick hit lengthy win outdoors
  brings: bat, wicket, bowler, india, ashes, over, runs, stumps, test, tea, century, insect
  says: sport=It's a traditional sport | ball=You need a ball | team=You play it in teams | britain=It started in Britain | stick=You swing something long | hit=You try for a good whack | lengthy=It goes on for ages | win=Everyone's out to win | outdoors=It's played outside
  own: A match can last five days | They stop for tea | India is crazy about it | Shares its name with an insect
tennis:
  is: sport ball net duel hit olympic skill win exercise
  brings: racket, serve, wimbledon, love, ace, court, deuce, federer, set, grunt, backhand, match point
  says: sport=It's a popular sport | ball=You need a ball | net=There's a net in the middle | duel=It's often one against one | hit=You hit something back and forth | olympic=It's in the Olympics | skill=Takes lots of practice | win=Somebody has to win | exercise=You run around a lot
  own: Love means nothing here | The crowd's heads go left, right | Goes with strawberries and cream | An elbow injury is named after it
golf:
  is: sport ball stick hit outdoors quiet luxury skill win
  brings: club, hole, putt, tee, birdie, caddie, green, par, cart, tiger, bunker, swing
  says: sport=It's a gentle sport | ball=You need a ball | stick=You swing something long | hit=You try for a good whack | outdoors=It's played outside | quiet=Spectators have to keep quiet | luxury=Rich people love it | skill=It's harder than it looks | win=It gets competitive
  own: The lowest score wins | Ruins a good walk | Birdies are good news | Someone else carries your bag
badminton:
  is: sport net duel hit olympic indoors win exercise
  brings: shuttlecock, birdie, racket, feather, smash, court, backyard, rally, serve, doubles, light, drop shot
  says: sport=It's a popular sport | net=There's a net in the middle | duel=It's often one against one | hit=You hit something back and forth | olympic=It's in the Olympics | indoors=It's usually played inside | win=Somebody has to win | exercise=You work up a sweat
  own: You hit something with feathers | Hopeless on a windy day | The birdie gets stuck on the roof | The rackets weigh almost nothing
table tennis:
  is: sport ball net duel hit olympic fast indoors win exercise
  brings: ping pong, paddle, spin, china, serve, rally, bounce, forrest, basement, smash, rubber, beer
  says: sport=It's a popular sport | ball=You need a ball | net=There's a net in the middle | duel=It's often one against one | hit=You hit something back and forth | olympic=It's in the Olympics | fast=You need quick reactions | indoors=It's usually played inside | win=Somebody has to win | exercise=You can work up a sweat
  own: Forrest Gump was great at it | Startups keep one in the office | China wins nearly everything | Its nickname sounds like the game
volleyball:
  is: sport ball net team hit beach jumps olympic win exercise
  brings: spike, serve, set, bump, block, dig, sand, wilson, rotate, court, six, dive
  says: sport=It's a popular sport | ball=You keep something round moving | net=There's a net in the middle | team=You play it in teams | hit=You hit something back and forth | beach=People play it at the beach | jumps=There's a lot of jumping | olympic=It's in the Olympics | win=Everyone's out to win | exercise=You work up a sweat
  own: Three touches a side | Don't let it hit the floor | Bump, set, spike | Leaves your forearms red
dodgeball:
  is: sport ball team throw school indoors kids win exercise
  brings: gym, duck, dive, out, catch, red, picked last, hit, target, wrench, sting, pe
  says: sport=It just about counts as a sport | ball=You play with something round | team=You play it in teams | throw=There's a lot of throwing | school=We played it at school | indoors=It's usually played inside | kids=Kids love it | win=It gets competitive | exercise=You run around a lot
  own: Duck or you're out | A gym class trauma | You aim at people on purpose | A catch brings a teammate back
hockey:
  is: sport team stick net icy dangerous olympic win exercise
  brings: puck, rink, skates, goalie, canada, nhl, fight, penalty box, slapshot, stanley, teeth, zamboni
  says: sport=It's a rough sport | team=You play it in teams | stick=Everyone carries a stick | net=There's a net at each end | icy=It's often played on ice | dangerous=People get badly hurt | olympic=It's in the Olympics | win=Everyone's out to win | exercise=You work up a sweat
  own: Players are often missing teeth | Has a penalty box | Canada lives for it | It starts with a face-off
bowling:
  is: sport ball rolls indoors social weekend fun win skill
  brings: pins, strike, alley, lane, spare, gutter, shoes, ten, turkey, split, bumpers, frame
  says: sport=It just about counts as a sport | ball=You need a ball | rolls=You send something rolling | indoors=It's played inside | social=You go with friends | weekend=It's a good weekend outing | fun=It's a fun night out | win=It gets competitive | skill=It's harder than it looks
  own: You rent the shoes | Stay out of the gutter | A strike is good news | Kids get the bumpers up
billiards:
  is: sport ball stick bar indoors duel skill hit win
  brings: pool, cue, chalk, pocket, felt, snooker, break, rack, table, shark, scratch, eight
  says: sport=It just about counts as a sport | ball=You need several balls | stick=You use a long stick | bar=People play it in bars | indoors=It's played inside | duel=It's usually one against one | skill=Takes lots of practice | hit=You knock things around | win=Somebody has to win
  own: Chalk up first | Sink the black last | Played on green felt | Starts with a break
darts:
  is: sport throw bar indoors skill numbers britain win
  brings: bullseye, board, pub, 180, triple, aim, oche, flights, double, checkout, 501, arrow
  says: sport=It just about counts as a sport | throw=There's a lot of throwing | bar=People play it in bars | indoors=It's played inside | skill=You need good aim | numbers=You do a lot of sums | britain=It's big in Britain | win=Somebody has to win
  own: One hundred and eighty! | Played with a pint nearby | Leaves little holes in the wall | You finish on a double
archery:
  is: sport olympic skill medieval outdoors ancient win
  brings: bow, arrow, target, bullseye, quiver, robin hood, aim, katniss, draw, string, cupid, apple
  says: sport=It's a precision sport | olympic=It's in the Olympics | skill=You need good aim | medieval=It was big in the Middle Ages | outdoors=It's usually done outside | ancient=It goes back thousands of years | win=People compete at it
  own: Robin Hood was a natural | Draw, aim, release | William Tell did it with an apple | Katniss made it cool again
boxing:
  is: sport combat duel hit painful olympic dangerous tiring win exercise
  brings: gloves, ring, punch, knockout, ali, rounds, rocky, jab, bell, heavyweight, tyson, corner
  says: sport=It's a rough sport | combat=It's basically a fight | duel=It's one against one | hit=There's a lot of hitting | painful=It really hurts | olympic=It's in the Olympics | dangerous=People get badly hurt | tiring=It wears you out | win=Somebody has to win | exercise=You need to be fit
  own: Saved by the bell | Its ring is square | Float like a butterfly | Rocky made a career of it
wrestling:
  is: sport combat duel strong olympic ancient tiring painful win exercise
  brings: pin, mat, wwe, grapple, slam, ring, hulk hogan, singlet, fake, headlock, cena, takedown
  says: sport=It's a rough sport | combat=It's basically a fight | duel=It's one against one | strong=You need to be strong | olympic=It's in the Olympics | ancient=It goes back thousands of years | tiring=It wears you out | painful=It can really hurt | win=Somebody has to win | exercise=You need to be fit
  own: The TV kind is scripted | Pin them to win | The Rock started there | Mexicans do it in masks
karate:
  is: sport combat japan duel hit skill tradition win exercise
  brings: black belt, chop, dojo, kick, sensei, kid, boards, kata, bow, miyagi, gi, martial
  says: sport=It's a disciplined sport | combat=You learn to fight | japan=It comes from Japan | duel=You face one opponent | hit=There's a lot of hitting | skill=Takes years to master | tradition=It has lots of old customs | win=People compete at it | exercise=It keeps you fit
  own: Wax on, wax off | Boards get broken | Known for its chop | The name means empty hand
judo:
  is: sport combat japan duel olympic skill win exercise tradition
  brings: belt, mat, throw, grapple, dojo, ippon, gi, flip, hold, bow, martial, pin
  says: sport=It's a disciplined sport | combat=You learn to fight | japan=It comes from Japan | duel=You face one opponent | olympic=It's in the Olympics | skill=Takes years to master | win=People compete at it | exercise=It keeps you fit | tradition=It has lots of old customs
  own: Uses their weight against them | First you learn to fall | You grab their jacket and throw | The name means gentle way
sumo:
  is: sport combat japan duel tradition strong win
  brings: wrestler, ring, push, loincloth, salt, belly, stomp, topknot, huge, bout, suit, yokozuna
  says: sport=It's a very old sport | combat=It's basically a fight | japan=It comes from Japan | duel=It's one against one | tradition=It's full of ritual | strong=You need to be strong | win=Somebody has to win
  own: The bigger the better | They throw salt first | The outfit covers very little | Push them out of the circle
fencing:
  is: sport combat duel olympic mask skill win exercise
  brings: sword, foil, en garde, touche, lunge, epee, parry, saber, mesh, french, musketeer, piste
  says: sport=It's an elegant sport | combat=It's basically a fight | duel=It's one against one | olympic=It's in the Olympics | mask=You cover your face | skill=Takes years to master | win=Somebody has to win | exercise=It keeps you fit
  own: Scored in French | Dressed like beekeepers | Its foil isn't for sandwiches | Zorro would be good at it
running:
  is: sport race outdoors olympic tiring solo fast hobby exercise
  brings: jog, marathon, sprint, shoes, treadmill, pace, track, 5k, miles, breath, stitch, bolt
  says: sport=It's a simple sport | race=You can race at it | outdoors=It's usually done outside | olympic=It's in the Olympics | tiring=It leaves you out of breath | solo=You can do it alone | fast=Speed is the point | hobby=Lots of people take it up | exercise=It keeps you fit
  own: All you need is shoes | Hard on the knees | You do it when you're late | Forrest Gump just kept doing it
swimming:
  is: sport water race olympic wet summer solo tiring exercise
  brings: pool, laps, stroke, freestyle, goggles, butterfly, phelps, lane, cap, float, lessons, crawl
  says: sport=It's a popular sport | water=You need water for it | race=You can race at it | olympic=It's in the Olympics | wet=You'll get soaked | summer=It's best in summer | solo=You can do it alone | tiring=It wears you out | exercise=It keeps you fit
  own: Wait an hour after eating | Counted in lengths | You smell of chlorine afterwards | Michael Phelps ruled it
cycling:
  is: sport race wheels outdoors olympic balance tiring hobby exercise
  brings: bike, pedal, tour de france, lycra, helmet, peloton, hills, saddle, gears, jersey, velodrome, spin
  says: sport=It's a popular sport | race=You can race at it | wheels=You do it on wheels | outdoors=It's usually done outside | olympic=It's in the Olympics | balance=You need good balance | tiring=It wears you out | hobby=Lots of people take it up | exercise=It keeps you fit
  own: The leader wears yellow | Lots of lycra | The Dutch commute this way | Punctures ruin it
marathon:
  is: sport race lengthy tiring street olympic event crowded win exercise
  brings: 26, miles, run, boston, finish, wall, training, bib, charity, greek, netflix, blisters
  says: sport=It's an endurance sport | race=It's a kind of race | lengthy=It goes on for hours | tiring=It's completely exhausting | street=Roads get closed for it | olympic=It's in the Olympics | event=It happens on a set day | crowded=Thousands turn up for it | win=Only the best hope to win | exercise=You need to be fit
  own: You hit the wall near the end | Just over twenty-six miles | Boston has a famous one | There's a movie kind too
skiing:
  is: sport winter mountain slides fast olympic pricey balance exercise
  brings: snow, slope, poles, lift, alps, goggles, downhill, slalom, resort, powder, chalet, boots
  says: sport=It's a thrilling sport | winter=You do it in winter | mountain=You head to the mountains for it | slides=You glide along | fast=You can go really fast | olympic=It's in the Olympics | pricey=It costs a fortune | balance=You need good balance | exercise=Your legs get a workout
  own: You have a plank on each foot | Starts with a lift | Beginners learn pizza and french fries | You hold two poles
snowboarding:
  is: sport winter mountain slides balance olympic teens exciting exercise
  brings: board, half-pipe, powder, shred, goofy, bindings, tricks, shaun white, slope, lift, carve, baggy
  says: sport=It's a cool sport | winter=You do it in winter | mountain=You head to the mountains for it | slides=You glide along | balance=You need good balance | olympic=It's in the Olympics | teens=Young people love it | exciting=It's a real rush | exercise=Your legs get a workout
  own: You go down sideways | Beginners sit down a lot | Both feet are strapped together | Shaun White ruled it
surfing:
  is: sport sea beach balance wet exciting summer skill exercise
  brings: wave, board, hawaii, wetsuit, wipeout, paddle, barrel, dude, shark, wax, web, california
  says: sport=It's a cool sport | sea=You do it in the ocean | beach=You head to the beach for it | balance=You need good balance | wet=You'll get soaked | exciting=It's a real rush | summer=It's a summer thing | skill=It's harder than it looks | exercise=It keeps you fit
  own: Mostly waiting for the right one | You paddle out first | Hawaii gave it to the world | You can do it on the web
ice skating:
  is: sport icy slides winter balance olympic spins exercise
  brings: rink, blades, axel, glide, twirl, wobble, laces, rail, sequins, frozen, figure, triple
  says: sport=It's a graceful sport | icy=You need a frozen surface | slides=You glide along | winter=You do it in winter | balance=You need good balance | olympic=It's in the Olympics | spins=The good ones can twirl | exercise=Your legs get a workout
  own: Beginners cling to the side | Scored on triple jumps | A classic date at Rockefeller Center | Your boots have blades
gymnastics:
  is: sport olympic balance jumps skill indoors win exercise tiring
  brings: beam, vault, flip, leotard, bars, biles, cartwheel, rings, chalk, landing, routine, ten
  says: sport=It's a graceful sport | olympic=It's in the Olympics | balance=You need good balance | jumps=There's a lot of jumping | skill=Takes years to master | indoors=It's done inside | win=People compete at it | exercise=You need to be fit | tiring=The training is exhausting
  own: Stick the landing | A perfect ten | Simone Biles rules it | Leotards and chalky hands
diving:
  is: sport water olympic jumps wet skill falls win
  brings: board, platform, splash, flip, springboard, pool, plunge, somersault, tuck, high, belly flop, headfirst
  says: sport=It's a graceful sport | water=You need water for it | olympic=It's in the Olympics | jumps=It starts with a leap | wet=You'll get soaked | skill=Takes lots of practice | falls=You drop a long way | win=People compete at it
  own: The less splash the better | Head first | Get it wrong and you belly flop | Banned in the shallow end
snorkeling:
  is: water sea vacation tropical mask swims wet activity
  brings: tube, fins, reef, fish, breathe, surface, coral, float, flippers, goggles, lagoon, sunburn
  says: water=You need water for it | sea=You do it in the ocean | vacation=People try it on vacation | tropical=It's best somewhere warm | mask=You wear a mask | swims=You need to swim | wet=You'll get soaked | activity=It's a nice thing to do
  own: You breathe through a tube | Face down, sightseeing | Your back gets sunburned | Reef watching without a tank
scuba diving:
  is: sport underwater sea mask pricey vacation dangerous
  brings: tank, oxygen, wetsuit, reef, fins, bubbles, wreck, certified, buddy, bends, regulator, ok
  says: sport=It's an adventure sport | underwater=You go under the surface | sea=You do it in the ocean | mask=You wear a mask | pricey=It costs a lot | vacation=People try it on vacation | dangerous=It can go badly wrong
  own: You roll in backwards | Come up slowly | You carry your air on your back | Thumbs up doesn't mean okay
rock climbing:
  is: sport mountain dangerous exciting skill hobby exercise
  brings: rope, harness, chalk, boulder, wall, grip, belay, holds, cliff, free solo, carabiner, fingers
  says: sport=It's an adventure sport | mountain=You head to the mountains for it | dangerous=It can go badly wrong | exciting=It's a real rush | skill=Takes lots of practice | hobby=Lots of people take it up | exercise=It works your whole body
  own: Chalky fingers | Don't look down | Indoor walls have colored holds | A friend holds your rope
skydiving:
  is: sport sky falls exciting scary dangerous pricey
  brings: parachute, plane, jump, freefall, tandem, altitude, ripcord, goggles, bucket list, instructor, landing, wind
  says: sport=It's an extreme sport | sky=You do it high in the air | falls=You drop a long way | exciting=It's a real rush | scary=I'd be terrified | dangerous=It can go badly wrong | pricey=It costs a lot
  own: Leaving a perfectly good plane | Strapped to a stranger the first time | Your cheeks flap in the video | You pack a backup just in case
bungee jumping:
  is: sport falls exciting scary dangerous brief outdoors
  brings: cord, elastic, bridge, ankles, bounce, leap, rope, new zealand, plunge, harness, upside down, dare
  says: sport=It's an extreme sport | falls=You drop a long way | exciting=It's a real rush | scary=I'd be terrified | dangerous=It can go badly wrong | brief=It's over in moments | outdoors=It's done outside
  own: You bounce back, hopefully | Tied by the ankles | Often done off a bridge | You trust a giant elastic band
weightlifting:
  is: sport gym strong olympic tiring indoors solo win exercise
  brings: barbell, squat, bench, deadlift, plates, reps, grunt, muscles, chalk, spotter, snatch, gains
  says: sport=It's a tough sport | gym=You do it at the gym | strong=You need to be strong | olympic=It's in the Olympics | tiring=It wears you out | indoors=It's done inside | solo=You can do it alone | win=People compete at it | exercise=It's a serious workout
  own: Pick it up, put it down | Lots of grunting | Has a clean and jerk | You might need a spotter
yoga:
  is: relaxing balance quiet healthy hobby asia activity exercise
  brings: mat, pose, downward dog, namaste, stretch, breathe, flexible, lotus, india, studio, pants, warrior
  says: relaxing=It helps you unwind | balance=You need good balance | quiet=It's calm and quiet | healthy=It's good for you | hobby=Lots of people take it up | asia=It comes from Asia | activity=It's something you do regularly | exercise=It's a gentle workout
  own: Poses are named after animals | It ends lying down | It ends with namaste | Its pants are worn everywhere
horse racing:
  is: sport race fast luck outdoors win
  brings: jockey, derby, bet, track, odds, hats, gallop, furlong, ascot, thoroughbred, photo finish, stable
  says: sport=It's a traditional sport | race=First over the line wins | fast=Speed is the point | luck=People try their luck on it | outdoors=It happens outside | win=Everyone wants to pick the winner
  own: Won by a nose | Small riders, big hats | Kentucky has a famous one | The runners have ridiculous names
Formula One:
  is: sport race fast car loud dangerous tv win
  brings: pit stop, ferrari, hamilton, grand prix, monaco, lap, tires, pole, verstappen, podium, circuit, flag
  says: sport=It's a glamorous sport | race=First over the line wins | fast=Speed is the point | car=It's all about cars | loud=It's deafening | dangerous=It can go badly wrong | tv=Millions watch it on TV | win=Everyone's out to win
  own: Tires changed in two seconds | Ends in a champagne shower | Monaco closes its streets for it | Lewis Hamilton made his name there
fishing:
  is: sport water hobby waiting relaxing outdoors quiet weekend stick
  brings: rod, bait, hook, catch, reel, line, worm, lake, cast, bite, net, tackle
  says: sport=It just about counts as a sport | water=You need water for it | hobby=Lots of people take it up | waiting=You need a lot of patience | relaxing=It helps you unwind | outdoors=It's done outside | quiet=It's calm and quiet | weekend=It's a good weekend outing | stick=You use a long pole
  own: Mostly sitting and hoping | You may throw it back | You hope for a bite | People also do it for compliments
hunting:
  is: sport outdoors forest waiting dangerous divisive ancient sneaky hobby
  brings: rifle, deer, season, camouflage, prey, track, shoot, trophy, duck, license, blind, job
  says: sport=Some call it a sport | outdoors=It's done outside | forest=You head to the woods for it | waiting=You need a lot of patience | dangerous=Accidents can be deadly | divisive=People argue about it | ancient=It goes back thousands of years | sneaky=You try not to be noticed | hobby=Some spend every weekend on it
  own: It has an open season | You dress as a bush | Elmer Fudd is terrible at it | Antlers end up on the wall
Olympics:
  is: event ancient team exciting win stadium tv famous crowded
  brings: rings, torch, medals, gold, four years, athletes, ceremony, greece, podium, host, village, games
  says: event=It's a huge event | ancient=It goes back thousands of years | team=Countries send their teams | exciting=It's thrilling to watch | win=Everyone's out to win | stadium=It fills stadiums | tv=Millions watch it on TV | famous=The whole world knows it | crowded=It draws big crowds
  own: Starts with a torch | Five rings | Has summer and winter versions | Fourth place hurts the most
World Cup:
  is: event ball team exciting win stadium tv crowded
  brings: soccer, fifa, four years, trophy, brazil, nations, final, penalties, qatar, group stage, goal, messi
  says: event=It's a huge event | ball=It all revolves around a ball | team=Countries send their teams | exciting=It's thrilling to watch | win=Everyone's out to win | stadium=It fills stadiums | tv=Millions watch it on TV | crowded=It draws big crowds
  own: Brazil has the most | Nations stop for penalties | Messi finally got his in Qatar | England keeps saying it's coming home
Super Bowl:
  is: event america ball team win stadium tv famous crowded
  brings: nfl, halftime, commercials, sunday, wings, touchdown, ring, quarterback, february, roman numerals, football, chiefs
  says: event=It's a huge event | america=It's very American | ball=It all revolves around a ball | team=Two teams take part | win=Somebody has to win | stadium=It fills a stadium | tv=Millions watch it on TV | famous=Everyone's heard of it | crowded=It draws big crowds
  own: Counted in Roman numerals | Some watch only for the ads | Has a giant halftime show | Tom Brady won seven
ball:
  is: round throw rolls toy gear kids
  brings: bounce, kick, catch, fetch, beach, rubber, sphere, inflate, dog, pitch, dance, crystal
  says: round=It's nice and round | throw=You can throw it | rolls=It can roll away | toy=Any toy shop has it | gear=A sports shop sells it | kids=Kids play with it
  own: Dogs never tire of it | You can kick it or catch it | Cinderella went to one | It bounces into the neighbor's yard
frisbee:
  is: throw flat round plastic park flies spins toy
  brings: disc, dog, catch, ultimate, beach, flick, wrist, glide, golf, roof, toss, saucer
  says: throw=You throw it | flat=It's pretty flat | round=It's a round shape | plastic=It's made of plastic | park=You'd take it to the park | flies=It sails through the air | spins=It spins as it goes | toy=It's a simple toy
  own: It ends up on the roof | All in the wrist | Dogs leap to catch it | There's an ultimate version
boomerang:
  is: throw curved australia wood flies spins flat
  brings: return, come back, aboriginal, outback, catch, v-shape, hunt, instagram, souvenir, arc, stick, loop
  says: throw=You throw it | curved=It has a bend in it | australia=It comes from down under | wood=It's often made of wood | flies=It sails through the air | spins=It spins as it goes | flat=It's pretty flat
  own: It's supposed to come back | You can't get rid of it | Lets you play catch alone | Also a looping Instagram clip
racket:
  is: gear strings handle hit ball handheld
  brings: tennis, badminton, squash, swing, grip, smash, frame, serve, noise, sweet spot, wilson, restring
  says: gear=A sports shop sells it | strings=It has strings | handle=It has a handle | hit=You whack things with it | ball=You use it with a ball | handheld=You hold it in one hand
  own: Angry players smash it | It has a sweet spot | Also means a terrible noise | You serve with it
trampoline:
  is: jumps garden kids fun round exercise dangerous
  brings: bounce, springs, flip, net, backyard, mat, somersault, static, double, park, high, wind
  says: jumps=You jump on it | garden=Some have one in the backyard | kids=Kids love it | fun=It's great fun | round=It's often round | exercise=It's a surprising workout | dangerous=People break bones on it
  own: Blows next door in a storm | Ringed with springs | Beware the double bounce | Lets you peek over the fence
treadmill:
  is: gym exercise electric boring indoors heavy buttons tiring
  brings: run, belt, incline, walk, speed, miles, nowhere, cardio, hamster, clothes rack, rail, machine
  says: gym=Every gym has one | exercise=You work out on it | electric=You plug it in | boring=It gets dull fast | indoors=You use it inside | heavy=It's hard to move | buttons=It has lots of buttons | tiring=It leaves you out of breath
  own: Miles without going anywhere | Ends up holding laundry | Stop and it throws you off | A hamster wheel for humans
dumbbell:
  is: gym heavy metal gear pair exercise handheld
  brings: weights, curl, bicep, lift, rack, reps, pounds, iron, arms, drop, set, kilos
  says: gym=Every gym has them | heavy=It can be hard to lift | metal=It's often metal | gear=A sports shop sells it | pair=They usually come in twos | exercise=You work out with it | handheld=You hold it in one hand
  own: You curl it | It has a weight at each end | Don't drop it on your toe | Also an old insult
push-up:
  is: exercise gym tiring free solo activity
  brings: press, arms, chest, plank, reps, drop, twenty, army, knees, form, bra, punishment
  says: exercise=It's part of a workout | gym=People do it at the gym | tiring=It wears you out | free=It costs nothing | solo=You can do it alone | activity=It's something you do
  own: Drop and give me twenty | Easier on your knees | Your nose nearly touches the floor | Show-offs do it one-handed
jump rope:
  is: jumps exercise long kids swings school cheap gear
  brings: skip, double dutch, handles, rhyme, boxer, playground, trip, turn, cardio, twirl, count, hop
  says: jumps=You hop up and down | exercise=It's a good workout | long=It's long and thin | kids=Kids play with it | swings=You swing it around | school=You see it in the schoolyard | cheap=It doesn't cost much | gear=A sports shop sells it
  own: Boxers and schoolgirls both use it | There's a double Dutch kind | Comes with chanted rhymes | Whips your shins when you miss
hula hoop:
  is: ring spins toy plastic exercise kids
  brings: hips, waist, twirl, circle, wiggle, drop, fifties, fad, circus, shake, rotate, keep up
  says: ring=It has a hole in the middle | spins=It goes round and round | toy=It's a simple toy | plastic=It's made of plastic | exercise=It's a surprising workout | kids=Kids play with it
  own: It's all in the hips | Keep it from dropping | A huge craze in the fifties | Named after a Hawaiian dance
roller skates:
  is: wheels footwear pair balance retro fun wear
  brings: rink, disco, blades, derby, stopper, laces, fall, knee pads, glide, quad, inline, waitress
  says: wheels=They have wheels | footwear=They go on your feet | pair=They come as a pair | balance=You need good balance | retro=They're a bit retro | fun=They're great fun | wear=You put them on
  own: There's a disco for them | The brake is at the toe | Diner waitresses once wore them | There's a derby for them
goggles:
  is: eyes protects strap wear gear looking plastic
  brings: swim, ski, lab, fog, safety, marks, leak, lenses, seal, beer, vr, chlorine
  says: eyes=They go over your eyes | protects=They keep part of you safe | strap=They have a strap | wear=You put them on | gear=A sports shop sells them | looking=They help you see | plastic=They're mostly plastic
  own: They leave rings on your face | They fog up or leak | Required in chemistry class | Minions never take them off
whistle:
  is: blow loud warns small metal pocket mouth gear
  brings: referee, coach, lifeguard, shrill, foul, lanyard, tune, dog, kettle, final, train, pea
  says: blow=You blow into it | loud=It's really loud | warns=It gets everyone's attention | small=It's pretty small | metal=It's often metal | pocket=It fits in a pocket | mouth=You put it to your lips | gear=A sports shop sells it
  own: Has a pea inside | It stops play | Only dogs hear one kind | A kettle does it too
medal:
  is: prize metal shiny neck symbol military collect
  brings: gold, silver, bronze, podium, ribbon, bite, honor, bravery, pin, first, ceremony, marathon
  says: prize=You have to earn it | metal=It's made of metal | shiny=It catches the light | neck=It goes around your neck | symbol=It stands for an achievement | military=Soldiers can get one | collect=Some people have a whole collection
  own: Winners bite it | Hangs from a ribbon | Third place gets bronze | Handed out on a podium
trophy:
  is: prize shiny metal golden win symbol collect
  brings: cup, lift, cabinet, champion, engraved, participation, shelf, handles, wife, hunting, final, kiss
  says: prize=You have to earn it | shiny=It catches the light | metal=It's often metal | golden=It's often gold | win=It goes to the winner | symbol=It stands for an achievement | collect=Some people have a whole collection
  own: Lifted over the head | Some get one just for turning up | Gets its own glass cabinet | Champions drink champagne from it
cheerleader:
  is: person stadium america teens uniform dancing jumps
  brings: pom-poms, pyramid, squad, chant, skirt, spirit, flip, sideline, popular, routine, high school, rally
  says: person=It's an energetic sort of person | stadium=You'll spot them at the game | america=They're very American | teens=Many are in high school | uniform=They wear matching outfits | dancing=They do dance routines | jumps=They leap around a lot
  own: Gives you an A, gives you a B | Tops a human pyramid | Shakes a pair of pom-poms | Dates the quarterback in movies
mascot:
  is: stadium funny mask kids symbol performer
  brings: costume, suit, team, head, dance, furry, wave, logo, sweaty, character, halftime, lucky
  says: stadium=You'll spot it at the game | funny=It makes people laugh | mask=You never see the real face | kids=Kids love it | symbol=It represents a whole group | performer=It plays to the crowd
  own: Someone's sweating inside | Waves but never speaks | Has a giant foam head | Cereal boxes have one too
goalkeeper:
  is: person ball net team stadium uniform hands
  brings: gloves, save, penalty, dive, goalie, clean sheet, posts, box, block, soccer, number one, keeper
  says: person=It's a brave sort of person | ball=They keep an eye on the ball | net=They stay near a net | team=They're part of a team | stadium=You'll spot them at the game | uniform=You know them by the outfit | hands=They need good hands
  own: Dresses unlike the rest of the side | Remembered for one mistake | Loves a clean sheet | The hero of a penalty shootout
chess:
  is: game tabletop brainy duel black-white quiet skill win fun rules
  brings: king, queen, pawn, checkmate, knight, bishop, rook, board, grandmaster, gambit, clock, castle
  says: game=It's a classic game | tabletop=You play it at a table | brainy=It takes real thought | duel=It's one against one | black-white=It's black and white | quiet=It's played in silence | skill=Takes years to master | win=You play to win | fun=Some people enjoy it for hours | rules=You need to learn the rules
  own: The horse moves in an L | Sixty-four squares | It has grandmasters | Bishops and castles take part
checkers:
  is: game tabletop duel brainy kids retro win fun rules
  brings: draughts, king me, jump, diagonal, red, black, board, discs, capture, crown, squares, grandpa
  says: game=It's a classic game | tabletop=You play it at a table | duel=It's one against one | brainy=You have to think ahead | kids=Kids pick it up easily | retro=It's a bit old-fashioned | win=You play to win | fun=It's a nice way to pass time | rules=The rules are simple
  own: King me | Everything moves diagonally | You capture by hopping over | The British call it draughts
poker:
  is: game cards tabletop luck money adults brainy win fun rules
  brings: bluff, chips, all in, fold, flush, face, texas, ante, bet, dealer, vegas, full house
  says: game=It's a classic game | cards=You need cards | tabletop=You play it at a table | luck=Luck plays a part | money=People play it for money | adults=It's mainly for grown-ups | brainy=It takes real thought | win=You play to win | fun=It makes a fun evening | rules=You need to learn the rules
  own: Keep a straight face | Know when to fold | A full house is good news | Dogs play it in a painting
blackjack:
  is: game cards luck money adults numbers tabletop win fun rules
  brings: 21, hit, stand, dealer, bust, ace, casino, count, double down, split, vegas, chips
  says: game=It's a quick game | cards=You need cards | luck=Luck plays a part | money=People play it for money | adults=It's mainly for grown-ups | numbers=You do a bit of adding | tabletop=You play it at a table | win=You play to win | fun=It makes a fun evening | rules=The rules are simple
  own: Hit me | Don't go over | Twenty-one is the magic number | Counting gets you thrown out
Uno:
  is: game cards tabletop colorful kids social numbers win fun rules
  brings: reverse, draw four, skip, wild, shout, last card, stack, mattel, match, red, friendships, deck
  says: game=It's a family game | cards=You need cards | tabletop=You play it at a table | colorful=It's full of bright colors | kids=Kids pick it up easily | social=It's better with a group | numbers=It has numbers on it | win=It gets competitive | fun=It's great fun | rules=Everyone argues about the rules
  own: Shout when you're nearly out | It has a famous reverse | Draw four ends friendships | Its name is Spanish
Monopoly:
  is: game tabletop money lengthy social brand win fun rules
  brings: property, rent, jail, hotel, boardwalk, banker, dice, thimble, bankrupt, chance, top hat, go
  says: game=It's a family game | tabletop=You play it at a table | money=Money changes hands | lengthy=It goes on for hours | social=It's better with a group | brand=It's a famous brand | win=It gets competitive | fun=It's fun at first | rules=Everyone argues about the rules
  own: It ends with a flipped board | Do not pass Go | I always pick the top hat | You might go directly to jail
Scrabble:
  is: game tabletop brainy writing brand social win fun rules
  brings: tiles, letters, words, dictionary, q, score, rack, spelling, blank, points, bag, triple
  says: game=It's a family game | tabletop=You play it at a table | brainy=It takes real thought | writing=Spelling matters here | brand=It's a famous brand | social=You play it with others | win=It gets competitive | fun=It makes a fun evening | rules=Everyone argues about the rules
  own: Q and Z are worth the most | That's not a word! | You aim for the triple squares | Stuck with seven vowels again
crossword:
  is: game brainy writing solo black-white hobby fun
  brings: clues, across, down, grid, newspaper, letters, cryptic, pen, sunday, puzzle, squares, times
  says: game=It's a kind of puzzle | brainy=It gives your brain a workout | writing=Spelling matters here | solo=You can do it alone | black-white=It's black and white | hobby=Some people do it daily | fun=It's a nice way to pass time
  own: Seven across | Brave people use a pen | The British like it cryptic | The Sunday one is extra big
sudoku:
  is: game brainy numbers solo japan hobby fun rules
  brings: grid, nine, digits, rows, columns, boxes, logic, pencil, newspaper, puzzle, squares, fill
  says: game=It's a kind of puzzle | brainy=It gives your brain a workout | numbers=It's full of numbers | solo=You can do it alone | japan=It's big in Japan | hobby=Some people do it daily | fun=It's a nice way to pass time
  own: One to nine, no repeats | No actual math needed | Has eighty-one little squares | One wrong digit ruins the grid
jigsaw puzzle:
  is: game tabletop solo relaxing lengthy hobby colorful fun
  brings: pieces, edges, corner, missing, thousand, picture, box, fit, sky, interlock, assemble, table
  says: game=It's a rainy-day game | tabletop=You do it at a table | solo=You can do it alone | relaxing=It helps you unwind | lengthy=It can take days | hobby=Lots of people take it up | colorful=It's often colorful | fun=It's a nice way to pass time
  own: Start with the edges | One bit is always missing | The sky is the hardest part | You keep checking the box lid
Rubik's Cube:
  is: game toy brainy colorful plastic handheld solo boxy fun
  brings: twist, solve, sides, stickers, algorithm, speed, six, scramble, hungarian, squares, eighties, layers
  says: game=It's a kind of puzzle | toy=Any toy shop has it | brainy=It gives your brain a workout | colorful=It's full of bright colors | plastic=It's made of plastic | handheld=You hold it in your hands | solo=You do it alone | boxy=It has corners | fun=It's fun to fiddle with
  own: Cheaters peel the stickers | Some solve it in seconds | I can only do one side | A Hungarian professor invented it
bingo:
  is: game luck numbers elderly social tabletop win fun rules
  brings: caller, dauber, balls, card, line, full house, hall, shout, dog, grid, prize, b
  says: game=It's a simple game | luck=It's pure luck | numbers=It's full of numbers | elderly=Older people love it | social=It's better with a group | tabletop=You play it at a table | win=Somebody has to win | fun=It's a fun night out | rules=The rules are simple
  own: You shout its name to win | You mark off what's called | A farmer's dog had this name | The middle square is free
lottery:
  is: game luck numbers money addictive adults win
  brings: jackpot, ticket, millions, draw, scratch, powerball, odds, balls, quit, winner, dream, rollover
  says: game=It's a simple game | luck=It's pure luck | numbers=It's all about numbers | money=There's big money in it | addictive=Some people can't stop | adults=It's only for grown-ups | win=Everyone dreams of winning
  own: You'd quit your job if it worked | Worse odds than lightning | People pick family birthdays | It comes with a giant check
dominoes:
  is: game tabletop spotted black-white many falls numbers win fun rules
  brings: tiles, dots, topple, chain, effect, double, pips, line, pizza, match, knock, bones
  says: game=It's a classic game | tabletop=You play it at a table | spotted=They're covered in dots | black-white=They're black and white | many=You need lots of them | falls=They topple easily | numbers=You do a bit of counting | win=You play to win | fun=It's a nice way to pass time | rules=The rules are simple
  own: More fun to knock over | An effect is named for them | Sounds like a pizza chain | The double six goes first
Jenga:
  is: game tabletop wood balance falls stressful skill win fun rules
  brings: tower, blocks, pull, wobble, topple, stack, steady, crash, collapse, giant, tap, remove
  says: game=It's a family game | tabletop=You play it at a table | wood=It's made of wood | balance=Balance is everything | falls=Something comes tumbling down | stressful=It gets really tense | skill=You need a steady hand | win=It gets competitive | fun=It's great fun | rules=The rules are simple
  own: Don't bump the table | It ends with a crash | Tap around for a loose one | Take from below, put on top
mahjong:
  is: game tabletop asia social luck brainy tradition win fun rules
  brings: tiles, chinese, four, pung, bamboo, dragons, winds, shuffle, clack, gamble, aunties, solitaire
  says: game=It's a classic game | tabletop=You play it at a table | asia=It's huge in Asia | social=You play it with others | luck=Luck plays a part | brainy=It takes real thought | tradition=It's passed down in families | win=You play to win | fun=Some people enjoy it for hours | rules=The rules are complicated
  own: The tiles clack | Needs four players | Has winds, dragons and bamboo | Chinese aunties are unbeatable at it
hide and seek:
  is: game kids sneaky free activity win fun rules
  brings: count, ready or not, closet, found, spot, under bed, peek, seeker, ten, behind, curtain, olly
  says: game=It's a simple game | kids=We all played it as kids | sneaky=You try not to be noticed | free=It costs nothing | activity=It's something you do with friends | win=It gets competitive | fun=It's great fun | rules=The rules are simple
  own: Ready or not | Best player gets forgotten | Someone counts with eyes closed | Feet stick out under the curtain
tag:
  is: game kids free school outdoors win fun rules
  brings: chase, run, touch, base, freeze, playground, recess, laser, catch, no backs, label, it
  says: game=It's a simple game | kids=We all played it as kids | free=It costs nothing | school=We played it at school | outdoors=It's usually played outside | fun=It's great fun | rules=The rules are simple
  own: You're it | No touch-backs | There's a freeze version | There's a laser version
rock paper scissors:
  is: game hands duel luck brief free kids win fun rules
  brings: shoot, fist, beats, decide, best of three, tie, throw, settle, lizard, spock, gesture, count
  says: game=It's a simple game | hands=You use your hands | duel=It's one against one | luck=It's mostly luck | brief=It's over in seconds | free=It costs nothing | kids=Every kid knows it | win=You play to win | fun=It's a bit of fun | rules=The rules are simple
  own: Best of three? | It settles who goes first | Some add lizard and Spock | Each choice beats one other
tic-tac-toe:
  is: game duel brief kids free school win fun rules
  brings: grid, three, row, noughts, crosses, draw, center, corner, line, nine, x, o
  says: game=It's a simple game | duel=It's one against one | brief=It's over in a minute | kids=Every kid knows it | free=It costs nothing | school=We played it at school | win=You play to win | fun=It's a bit of fun | rules=The rules are simple
  own: Nearly always a draw | Take the center | The board looks like a hashtag | You want three in a row
charades:
  is: game party funny quiet social free team win fun rules
  brings: act, mime, guess, syllables, gestures, sounds like, film, words, silent, family, clue, pointing
  says: game=It's a family game | party=People play it at parties | funny=It's good for a laugh | quiet=Part of it is silent | social=It's better with a group | free=It costs nothing | team=You play it in teams | win=It gets competitive | fun=It's great fun | rules=The rules are simple
  own: Two words, first word | No talking allowed | Tug your ear for sounds like | You act out a movie title
truth or dare:
  is: game party teens embarrassing talking social free fun rules
  brings: secret, sleepover, crush, spin, challenge, confess, question, chicken, kiss, choose, double, circle
  says: game=It's a simple game | party=People play it at parties | teens=Teenagers love it | embarrassing=You might end up red-faced | talking=There's a lot of talking | social=It's better with a group | free=It costs nothing | fun=It's fun until it's your turn | rules=The rules are simple
  own: Pick one, regret either | A sleepover staple | Someone's crush gets revealed | May end in a prank call
musical chairs:
  is: game party kids social win fun rules
  brings: stop, circle, seat, out, scramble, remove, birthday, last, rush, lap, walk, one fewer
  says: game=It's a simple game | party=People play it at parties | kids=We all played it as kids | social=You need a group | win=Only one person wins | fun=It's great fun | rules=The rules are simple
  own: Always one too few | Panic when it goes quiet | You end up on someone's lap | Everyone circles suspiciously slowly
tug of war:
  is: game team strong outdoors tiring school win fun rules
  brings: rope, pull, mud, line, heave, anchor, sides, burn, field day, dig in, drag, fall
  says: game=It's a simple game | team=You play it in teams | strong=You need to be strong | outdoors=It's usually played outside | tiring=It wears you out | school=We played it at school | win=One side has to win | fun=It's great fun | rules=The rules are simple
  own: You win by going backwards | Gives you rope burn | The heaviest one is the anchor | Losers get dragged through the mud
escape room:
  is: game brainy team mystery indoors ticket modern social fun rules
  brings: clues, locks, puzzles, hour, hint, code, key, timer, trapped, solve, padlock, theme
  says: game=It's a kind of game | brainy=It gives your brain a workout | team=You need teamwork | mystery=There's something to figure out | indoors=It's done inside | ticket=You have to book it | modern=It's a fairly new thing | social=You go with friends | fun=It's a fun night out | rules=They explain the rules first
  own: You pay to be locked in | You get sixty minutes | Padlocks on absolutely everything | You beg the staff for a hint
paintball:
  is: game team combat messy painful outdoors mask exciting win fun rules
  brings: gun, splat, bruise, pellets, camouflage, shoot, flag, welts, marker, bachelor, woods, hit
  says: game=It's a kind of game | team=You play it in teams | combat=It's basically a battle | messy=You come home a mess | painful=It really stings | outdoors=It's usually played outside | mask=You cover your face | exciting=It's a real rush | win=It gets competitive | fun=It's a fun day out | rules=They explain the rules first
  own: You go home with colorful bruises | A splat means you're out | A bachelor party favorite | You pay extra for more ammo
doll:
  is: toy small plastic cute gift collect scary kids
  brings: house, dress, porcelain, rag, baby, chucky, voodoo, eyes, tea party, russian, hair, annabelle
  says: toy=It's a classic toy | small=It's pretty small | plastic=It's often plastic | cute=It has a sweet face | gift=It makes a good present | collect=Some people collect them | scary=Some people find it creepy | kids=Kids play with it
  own: The old porcelain ones are creepy | May have its own house | Russian ones nest inside each other | Chucky is an evil one
teddy bear:
  is: toy soft cute sleep gift brown fluffy kids fun
  brings: stuffed, cuddle, hug, plush, picnic, roosevelt, button eyes, bed, paddington, ted, fur, worn
  says: toy=It's a classic toy | soft=It's soft to hold | cute=It has a sweet face | sleep=You take it to bed | gift=It makes a good present | brown=It's often brown | fluffy=It's nice and fuzzy | kids=Little kids love it
  own: Named after a president | Loved until threadbare | They have a picnic in a song | Mr. Bean's best friend
Barbie:
  is: toy pink plastic brand fashion movies female kids fun
  brings: ken, mattel, dreamhouse, blonde, doll, malibu, margot, heels, careers, girl, oppenheimer, outfits
  says: toy=It's a famous toy | pink=There's a lot of pink | plastic=It's made of plastic | brand=It's a big brand | fashion=It's all about outfits | movies=It got its own movie | female=It's a she | kids=Kids play with it | fun=It's fun to play with
  own: She's had hundreds of jobs | Her boyfriend is just there | Lives in a Dreamhouse | Always standing on tiptoe
Lego:
  is: toy plastic colorful creative brand many small kids fun
  brings: bricks, build, step on, denmark, set, minifigure, instructions, studs, blocks, click, movie, foot
  says: toy=It's a famous toy | plastic=It's made of plastic | colorful=It comes in bright colors | creative=You can make anything with it | brand=It's a big brand | many=You need lots of pieces | small=The bits are small | kids=Kids play with it | fun=It keeps you happy for hours
  own: Agony to step on | It clicks together | Denmark's most famous export | Its people have yellow heads
Play-Doh:
  is: toy soft colorful creative brand messy smelly kids fun
  brings: clay, mold, squish, tub, dry out, roll, shapes, salty, snake, carpet, knead, mix
  says: toy=It's a famous toy | soft=It's nice and squishy | colorful=It comes in bright colors | creative=You can make anything with it | brand=It's a big brand | messy=It gets everywhere | smelly=You'd know the smell anywhere | kids=Little kids love it | fun=It keeps you happy for hours
  own: Dries out without the lid | Every kid has tasted it | Comes in little yellow tubs | Everyone rolls a snake first
slime:
  is: toy sticky stretchy green messy gross soft kids fun
  brings: goo, glue, borax, ooze, nickelodeon, glitter, squish, diy, ghostbusters, poke, putty, snail
  says: toy=Any toy shop has it | sticky=It sticks to everything | stretchy=It stretches a long way | green=It's often green | messy=It gets everywhere | gross=It's a bit disgusting | soft=It's nice and squishy | kids=Kids love it | fun=It's fun to fiddle with
  own: Homemade from glue | Parents ban it from the carpet | Nickelodeon dumps it on celebrities | It oozes through your fingers
kite:
  is: toy flies strings air outdoors colorful park sky kids fun
  brings: wind, tail, string, diamond, tree, franklin, run, tangle, beach, soar, reel, surf
  says: toy=It's a classic toy | flies=It goes up in the air | strings=It has a string | air=It needs a breeze | outdoors=You use it outside | colorful=It comes in bright colors | park=You'd take it to the park | kids=Kids love it | fun=It's fun to play with
  own: Gets stuck in trees | Useless on a still day | Benjamin Franklin took one into a storm | Diamond-shaped, with a tail
balloon:
  is: toy air party rubber explodes colorful floats round kids fun
  brings: helium, pop, inflate, string, birthday, animal, static, blow, water, squeak, knot, float
  says: toy=It's a cheap little toy | air=It's full of air | party=You see it at parties | rubber=It's made of rubber | explodes=It can go pop | colorful=It comes in bright colors | floats=It can float away | round=It's usually round | kids=Kids love it | fun=It's fun to play with
  own: Let go and it's gone | Makes your hair stand up | Clowns twist it into animals | Thousands lifted a house in Up
bubbles:
  is: toy round clear floats air fragile many brief kids fun
  brings: soap, wand, blow, pop, bath, rainbow, solution, gum, champagne, chase, wrap, froth
  says: toy=Any toy shop has them | round=They're perfectly round | clear=You can see through them | floats=They drift around | air=They're full of air | fragile=They're very delicate | many=You get lots at once | brief=They don't last long | kids=Little kids love them | fun=They're fun to chase
  own: Made with a little wand | Gone at a touch | Champagne is full of them | Dish soap makes good ones
yo-yo:
  is: toy strings spins round retro skill handheld kids fun
  brings: tricks, walk the dog, finger, wind, tangle, diet, sleeper, duncan, return, loop, up, down
  says: toy=It's a classic toy | strings=It has a string | spins=It goes round and round | round=It's a round shape | retro=It's a bit retro | skill=Takes lots of practice | handheld=You hold it in one hand | kids=Kids play with it | fun=It's fun to fiddle with
  own: You can walk the dog with it | Names a kind of dieting | It has its ups and downs | A famous cellist shares its name
marbles:
  is: toy glass round small rolls many retro collect kids fun
  brings: shooter, flick, swirl, cat's eye, circle, run, playground, knuckle, keeps, jar, lose, bag
  says: toy=They're a classic toy | glass=They're made of glass | round=They're perfectly round | small=They're pretty small | rolls=They can roll away | many=You need lots of them | retro=They're a bit old-fashioned | collect=Some people collect them | kids=Kids play with them | fun=They're fun to play with
  own: Don't lose yours | Flicked with the thumb | Some are called cat's eyes | You play them for keeps
water gun:
  is: toy plastic summer wet handheld outdoors kids fun
  brings: squirt, super soaker, pistol, trigger, refill, fight, spray, pump, songkran, soak, aim, tank
  says: toy=Any toy shop has it | plastic=It's made of plastic | summer=It comes out in summer | wet=Someone's getting soaked | handheld=You hold it in your hand | outdoors=You use it outside | kids=Kids love it | fun=It's great fun
  own: Reloaded at the tap | A harmless shoot-out | The big ones need pumping | Always leaks down your trigger finger
puppet:
  is: toy stage hands strings funny creative kids fun
  brings: marionette, sock, muppet, ventriloquist, pinocchio, kermit, master, punch, shadow, finger, dummy, control
  says: toy=It's a classic toy | stage=You might see it on stage | hands=You use your hands | strings=Some have strings | funny=It makes people laugh | creative=You make up stories with it | kids=Little kids love it | fun=It's fun to play with
  own: Someone else does the talking | A hand makes it move | An old sock can become one | Punch and Judy are two
swing:
  is: park sit hangs outdoors ride kids fun free
  brings: push, chains, high, pump, legs, tire, playground, porch, jump off, seat, mood, jazz
  says: park=You'd find it in the park | sit=You sit on it | hangs=It dangles from above | outdoors=It's usually outside | ride=You get on and it moves | kids=Kids love it | fun=It's great fun | free=It costs nothing
  own: Push me higher | It hangs from two chains | You pump your legs | An old tire can become one
slide:
  is: park outdoors smooth kids fun free
  brings: ladder, playground, whee, water, hot metal, spiral, chute, steep, powerpoint, down, static, tube
  says: park=You'd find it in the park | outdoors=It's usually outside | smooth=It's nice and smooth | kids=Kids love it | fun=It's great fun | free=It costs nothing
  own: Climb up just to come down | Burns your legs in summer | Someone always goes up the wrong way | PowerPoint has them too
seesaw:
  is: park balance sit outdoors long rises kids fun
  brings: teeter-totter, plank, pivot, two, weight, playground, bump, lever, partner, heavy, up, down
  says: park=You'd find it in the park | balance=Balance is everything | sit=You sit on it | outdoors=It's usually outside | long=It's long and narrow | rises=It lifts you up | kids=Kids love it | fun=It's great fun
  own: No good on your own | The heavier one has the power | Get off suddenly and your friend crashes | Also called a teeter-totter
snowman:
  is: winter white melts icy christmas kids fun
  brings: carrot, frosty, olaf, coal, scarf, build, buttons, sticks, three, roll, hat, abominable
  says: winter=You see it in winter | white=It's mostly white | melts=It hates warm weather | icy=It's freezing to the touch | christmas=It's on lots of Christmas cards | kids=Kids love making it | fun=It's great fun
  own: Has a vegetable nose | Gone by spring | Has sticks for arms | Frosty is a famous one
sandcastle:
  is: beach summer creative fragile vacation kids fun
  brings: bucket, spade, moat, tide, tower, build, shells, flag, wave, stomp, wet, turret
  says: beach=You see it at the beach | summer=It's a summer thing | creative=You design it yourself | fragile=It falls apart easily | vacation=People make it on vacation | kids=Kids love making it | fun=It keeps you happy for hours
  own: The tide always wins | Turned out of a bucket | You dig a moat around it | Decorated with shells and a flag
dice:
  is: luck tabletop spotted small rolls throw numbers
  brings: six, cube, roll, doubles, snake eyes, craps, pips, shake, d20, yahtzee, fuzzy, board
  says: luck=It's pure luck with them | tabletop=They come out on game night | spotted=They're covered in dots | small=They're pretty small | rolls=They can roll away | throw=You throw them | numbers=They give you a number
  own: Opposite sides add up to seven | People blow on them | Fuzzy ones hang in cars | Snake eyes is the lowest
playing cards:
  is: tabletop paper luck many flat pocket numbers fun
  brings: deck, shuffle, ace, joker, hearts, spades, deal, suits, trick, solitaire, 52, house
  says: tabletop=They come out on game night | paper=They're made of stiff paper | luck=Luck comes into it | many=You need lots of them | flat=They're thin and flat | pocket=They fit in a pocket | numbers=They have numbers on them | fun=They're a nice way to pass time
  own: Fifty-two of them | You can build a shaky house | They come in four suits | Shuffle them first
curling:
  is: sport icy team slides olympic winter win skill
  brings: stone, broom, sweep, canada, house, granite, shout, rink, scotland, hurry, target, hair
  says: sport=It's an odd sport | icy=It's played on ice | team=You play it in teams | slides=Something glides along | olympic=It's in the Olympics | winter=It's a winter thing | win=Everyone's out to win | skill=It's harder than it looks
  own: Frantic housework on ice | Lots of yelling at a rock | Brooms are essential equipment | Also something you do to hair
rowing:
  is: sport water team race olympic exercise tiring win
  brings: oars, boat, crew, cox, stroke, regatta, oxford, machine, river, scull, sync, blisters
  says: sport=It's a tough sport | water=You need water for it | team=You need teamwork | race=You can race at it | olympic=It's in the Olympics | exercise=It works your whole body | tiring=It's completely exhausting | win=People compete at it
  own: You win going backwards | The smallest one shouts | Oxford and Cambridge battle over it | Gyms have a machine for it
water polo:
  is: sport team ball net olympic tiring wet exercise win
  brings: pool, caps, goal, tread, throw, eggbeater, foul, whistle, horses, underwater, keeper, splash
  says: sport=It's a tough sport | team=You play it in teams | ball=You need a ball | net=There's a net at each end | olympic=It's in the Olympics | tiring=It's completely exhausting | wet=You'll get soaked | exercise=You need to be fit | win=Everyone's out to win
  own: No horses involved | The fouls are all hidden below | The caps have ear guards | Your feet can't touch the bottom
high jump:
  is: sport jumps olympic stadium win skill exercise
  brings: bar, flop, fosbury, mat, clear, height, run-up, arch, backwards, track, raise, leap
  says: sport=It's an athletics event | jumps=You leave the ground | olympic=It's in the Olympics | stadium=You watch it in a stadium | win=People compete at it | skill=Technique is everything | exercise=You need to be fit
  own: You go over backwards | They keep raising the bar | A flop is the right technique | No pole to help you over
javelin:
  is: sport throw pointy long olympic stadium ancient win
  brings: spear, distance, run-up, field, track, hurl, arm, stick, meters, athletics, land, foul
  says: sport=It's an athletics event | throw=You throw something | pointy=It has a sharp point | long=It's long and thin | olympic=It's in the Olympics | stadium=You watch it in a stadium | ancient=It goes back thousands of years | win=People compete at it
  own: Once a weapon | It lands point first | Officials in the field must stay alert | Basically competitive spear tossing
relay race:
  is: sport team fast olympic win exercise stadium school
  brings: baton, handoff, leg, anchor, pass, drop, track, sprint, four, lap, exchange, runners
  says: sport=It's an athletics event | team=You need teamwork | fast=Speed is the point | olympic=It's in the Olympics | win=Everyone's out to win | exercise=You need to be fit | stadium=You watch it in a stadium | school=We did it at school
  own: Don't drop it | Each runs one leg | It's all about the handover | The anchor goes last
triathlon:
  is: sport race tiring lengthy olympic exercise swims outdoors
  brings: swim, bike, run, ironman, transition, endurance, wetsuit, three, training, miles, finish, brag
  says: sport=It's an endurance sport | race=First over the line wins | tiring=It's completely exhausting | lengthy=It goes on for hours | olympic=It's in the Olympics | exercise=You need to be fit | swims=You need to swim | outdoors=It's done outside
  own: For those who can't pick one | The big one is called Ironman | You peel off a wetsuit mid-race | Three ways to suffer in a row
mini golf:
  is: game ball stick fun outdoors kids win
  brings: putt, windmill, hole, obstacles, putter, date, pencil, crazy, course, clown, ramp, par
  says: game=It's a family game | ball=You need a ball | stick=You use a kind of stick | fun=It's a fun day out | outdoors=It's usually played outside | kids=Kids love it | win=It gets competitive
  own: Beware the windmill | The last hole keeps your ball | Comes with a tiny pencil | You only need a putter
foosball:
  is: game ball bar win fun indoors duel
  brings: table, soccer, rods, handles, little men, goal, spinning, wrist, friends, office, kicker, plastic
  says: game=It's a quick game | ball=You chase something small and round | bar=People play it in bars | win=It gets competitive | fun=It's great fun | indoors=It's played inside | duel=It's often one against one
  own: No spinning! | The players are skewered | Joey and Chandler owned one | Soccer played with your wrists
pinball:
  is: game ball retro loud solo fun
  brings: flippers, tilt, bumpers, arcade, wizard, plunger, high score, machine, lights, multiball, silver, drain
  says: game=It's a classic game | ball=You chase something small and round | retro=It's a bit retro | loud=It makes a racket | solo=You can play it alone | fun=It's great fun
  own: Don't tilt | It has a wizard | You get two flippers | It eats quarters at the arcade
arm wrestling:
  is: game strong duel win hands brief free
  brings: elbow, table, bicep, grip, slam, pin, wrist, challenge, strain, grunt, macho, over the top
  says: game=It's a simple contest | strong=You need to be strong | duel=It's one against one | win=Somebody has to win | hands=You use your hand | brief=It's over in seconds | free=It costs nothing
  own: Elbows on the table, for once | Settles who's stronger | Loser's knuckles hit the wood | Stallone made a movie about it
hopscotch:
  is: game jumps kids outdoors balance school free
  brings: chalk, squares, hop, stone, sidewalk, one foot, grid, playground, toss, skip, ten, pavement
  says: game=It's a simple game | jumps=There's a lot of jumping | kids=We all played it as kids | outdoors=It's played outside | balance=You need good balance | school=You see it in the schoolyard | free=It costs nothing
  own: Drawn in chalk | Played on one leg | You toss a pebble first | Rain washes the board away
Twister:
  is: game party balance colorful funny spotted brand
  brings: mat, spinner, left hand, dots, tangle, fall, limbs, stretch, awkward, foot, tornado, red
  says: game=It's a silly game | party=People play it at parties | balance=You need good balance | colorful=It's full of bright colors | funny=It's good for a laugh | spotted=It's covered in dots | brand=It's a famous brand
  own: Left hand, red | Ends in a heap | A spinner bosses your limbs around | Also a name for a tornado
hangman:
  is: game writing school brainy win free
  brings: letters, guess, word, gallows, blanks, stick figure, vowels, noose, dashes, spell, wrong, draw
  says: game=It's a simple game | writing=Spelling matters here | school=We played it at school | brainy=It takes some thought | win=You play to win | free=It costs nothing
  own: Start with the vowels | A grim way to practice spelling | Each mistake adds a limb | Starts with a row of blanks
Battleship:
  is: game tabletop duel military ship win brand
  brings: grid, hit, miss, sunk, pegs, coordinates, fleet, carrier, b4, submarine, guess, hidden
  says: game=It's a classic game | tabletop=You play it at a table | duel=It's one against one | military=It has a war theme | ship=It's all about boats | win=You play to win | brand=It's a famous brand
  own: You sank mine! | Hit or miss | You call out coordinates | Played with red and white pegs
Dungeons and Dragons:
  is: game tabletop magic story lengthy creative team luck
  brings: dice, d20, master, campaign, roleplay, character, wizard, quest, nerd, initiative, bard, stranger things
  says: game=It's a nerdy game | tabletop=You play it at a table | magic=It's full of magic | story=It tells a story | lengthy=It goes on for hours | creative=You need imagination | team=You need teamwork | luck=Luck plays a part
  own: Roll for initiative | Scheduling is the final boss | The Stranger Things kids play it | Uses a twenty-sided die
solitaire:
  is: game cards solo computer relaxing addictive
  brings: patience, klondike, windows, stack, aces, kings, deck, alone, bounce, spider, office, diamond
  says: game=It's a classic game | cards=You need cards | solo=You can play it alone | computer=Lots play it on a computer | relaxing=It helps you unwind | addictive=It's hard to stop
  own: The cards bounce when you win | Old office time-waster | The British call it patience | Red on black, in descending order
pillow fight:
  is: game bedroom kids fun hit free funny
  brings: feathers, sleepover, whack, swing, bed, giggle, pajamas, siblings, burst, battle, cushion, slumber
  says: game=It's a silly game | bedroom=It happens in the bedroom | kids=Kids love it | fun=It's great fun | hit=There's a lot of whacking | free=It costs nothing | funny=It ends in giggles
  own: In films, feathers fly | Fun until a zipper hits | A sleepover classic | The softest weapons around
snowball fight:
  is: game winter throw cold kids fun outdoors icy
  brings: pack, fort, gloves, duck, ambush, ice, neck, splat, aim, mittens, truce, pelt
  says: game=It's a silly game | winter=You do it in winter | throw=There's a lot of throwing | cold=Your hands get freezing | kids=Kids love it | fun=It's great fun | outdoors=It happens outside | icy=You need freezing weather
  own: The ammo melts | One always goes down your neck | You build a fort first | Ends with wet mittens and cocoa
treasure hunt:
  is: game mystery directions kids fun outdoors win brainy
  brings: clues, map, scavenger, find, hidden, x, prize, riddle, search, trail, dig, geocache
  says: game=It's a family game | mystery=There's something to figure out | directions=You have to find your way | kids=Kids love it | fun=It's great fun | outdoors=It's often done outside | win=It gets competitive | brainy=It takes some thought
  own: Each clue leads to the next | Ends at an X | The map is stained with tea | Geocaching is the modern version
surfboard:
  is: gear floats beach long flat sea ride balance
  brings: wax, wave, fin, leash, paddle, roof rack, hawaii, foam, shark, longboard, wipeout, stand
  says: gear=It's sports equipment | floats=It floats on water | beach=You see it at the beach | long=It's long and narrow | flat=It's pretty flat | sea=You take it into the ocean | ride=You can ride it | balance=You need good balance
  own: It needs waxing | Tied to your ankle | Sharks mistake it for a seal | Has a fin underneath
baseball bat:
  is: gear wood long hit america hard ball
  brings: swing, slugger, home run, aluminum, crack, plate, pitch, louisville, burglar, grip, pinata, club
  says: gear=A sports shop sells it | wood=It's often made of wood | long=It's long and narrow | hit=You whack things with it | america=It's very American | hard=It's really solid | ball=You use it with a ball
  own: Some keep one by the bed | Makes a satisfying crack | Louisville is famous for making it | Harley Quinn carries one
boxing gloves:
  is: gear hands pair red combat wear leather protects
  brings: punch, padded, laces, ring, spar, bag, jab, hang up, ounces, kangaroo, rocky, touch
  says: gear=A sports shop sells them | hands=They go on your hands | pair=They come as a pair | red=They're often red | combat=You take them into a fight | wear=You put them on | leather=They're often leather | protects=They soften the impact
  own: You can't pick anything up in them | Hung up on retiring | Cartoon kangaroos wear them | You touch them before round one
yoga mat:
  is: gear floor flat rubber gym carry lie
  brings: roll, stretch, pose, grip, studio, pilates, foam, strap, sweat, purple, unroll, curl
  says: gear=A sports shop sells it | floor=It goes on the floor | flat=It's thin and flat | rubber=It feels rubbery | gym=You see it at the gym | carry=You carry it with you | lie=You can lie on it
  own: Its ends keep curling up | Carried rolled | Keeps your downward dog from slipping | Your cat claims it mid-stretch
stopwatch:
  is: time measures numbers press handheld race gear round
  brings: timer, lap, seconds, click, coach, start, split, sprint, record, tick, reset, lanyard
  says: time=It keeps track of time | measures=It measures something | numbers=It shows numbers | press=You press a button on it | handheld=You hold it in one hand | race=It's used at races | gear=A sports shop sells it | round=It's usually round
  own: Coaches click it | Counts hundredths | Has a lap button | Always starts from zero
red card:
  is: ball rules stadium unwanted boxy flat
  brings: referee, foul, sent off, soccer, ejected, yellow, tackle, ban, ten men, dismissal, suspension, zidane
  says: ball=You see it in ball games | rules=It's for breaking the rules | stadium=You'll spot it at the game | unwanted=Nobody wants to get one | boxy=It's a little rectangle | flat=It's thin and flat
  own: It means an early shower | Two yellows make one | Leaves you with ten men | Zidane got one for a headbutt
bouncy castle:
  is: jumps kids party air fun colorful big
  brings: inflatable, bounce, socks, birthday, blower, rent, deflate, house, shoes off, fair, turrets, tumble
  says: jumps=You jump on it | kids=Kids love it | party=You see it at parties | air=It's full of air | fun=It's great fun | colorful=It comes in bright colors | big=It takes up lots of room
  own: Shoes off first | Adults wish they could | Sags sadly when unplugged | Has wobbly turrets
sandbox:
  is: kids park digs messy outdoors fun boxy
  brings: sand, bucket, shovel, pit, toddler, cat, castle, playground, toys, truck, game, mold
  says: kids=Little kids love it | park=You'd find it in the park | digs=You can dig in it | messy=You come home a mess | outdoors=It's usually outside | fun=It's fun to play in | boxy=It's usually square
  own: Cats misuse it | A tiny beach | Half of it comes home in shoes | Minecraft is this kind of game
action figure:
  is: toy plastic kids collect small fun
  brings: superhero, gi joe, poseable, joints, buzz, accessories, kung fu, shelf, doll, hasbro, mint, box
  says: toy=Any toy shop has it | plastic=It's made of plastic | kids=Kids play with it | collect=Some people collect them | small=It's pretty small | fun=It's fun to play with
  own: Don't call it a doll | Worth more unopened | G.I. Joe was the first | Its tiny weapons always get lost
spinning top:
  is: toy spins balance retro kids small pointy fun
  brings: whirl, wobble, twirl, dreidel, inception, beyblade, string, wooden, topple, point, gyroscope, flick
  says: toy=It's a classic toy | spins=It goes round and round | balance=Balance is everything | retro=It's a bit old-fashioned | kids=Kids play with it | small=It's pretty small | pointy=It has a point | fun=It's fun to fiddle with
  own: One film ends before it falls | Stands only while moving | A dreidel is one | Beyblades are the battling kind
Slinky:
  is: toy spiral metal stretchy retro kids brand fun
  brings: stairs, spring, coil, walk, tangle, dog, toy story, rainbow, flip, bounce, steps, wire
  says: toy=It's a classic toy | spiral=It's shaped like a coil | metal=It's often metal | stretchy=It stretches a long way | retro=It's a bit retro | kids=Kids play with it | brand=It's a famous brand | fun=It's fun to fiddle with
  own: It walks downstairs | Once tangled, it's over | Toy Story has a dog version | You pour it from hand to hand
paper airplane:
  is: toy flies folds school throw lightweight free pointy
  brings: fold, glide, nose, wings, classroom, crash, dart, launch, sheet, crease, loop, teacher
  says: toy=It's a homemade toy | flies=It can fly across the room | folds=You fold it | school=We made them at school | throw=You throw it | lightweight=It weighs next to nothing | free=It costs nothing | pointy=It's pointy at the front
  own: Launched when the teacher turns | Usually nosedives | A good use for old homework | The send icon on many apps
rocking horse:
  is: toy wood ride swings kids retro baby
  brings: nursery, saddle, mane, runners, back and forth, antique, toddler, gallop, handles, attic, painted, pony
  says: toy=It's a classic toy | wood=It's often made of wood | ride=You can ride it | swings=It goes back and forth | kids=Kids love it | retro=It's a bit old-fashioned | baby=It's for very little ones
  own: Gallops without getting anywhere | A nursery antique | Has a mane made of yarn | Creepy when it moves by itself
kaleidoscope:
  is: toy colorful tube looking beautiful retro handheld
  brings: patterns, mirrors, twist, beads, symmetry, peer, shapes, shifting, eye, psychedelic, turn, glass
  says: toy=It's a classic toy | colorful=It's full of bright colors | tube=It's shaped like a tube | looking=You look through it | beautiful=It's so pretty | retro=It's a bit old-fashioned | handheld=You hold it in your hands
  own: Never the same twice | Twist it toward the light | Just mirrors and beads inside | Lucy in the Sky had these eyes
spear:
  is: long pointy dangerous throw
  brings: throw, point, shaft, hunt, ancient, thrust
  says: long=It's long and thin | pointy=It has a sharp point | dangerous=It could kill someone | throw=You can throw it
  own: Cavemen hunted mammoths with it | Asparagus comes in these
arrow:
  is: pointy long fast flies
  brings: bow, feather, point, target, quiver, direction
  says: pointy=It has a sharp point | long=It's long and thin | fast=It moves really fast | flies=It sails through the air
  own: Kept in a quiver | Signs use it to show the way
softball:
  is: sport ball team stick hit summer win
  brings: underhand, bat, larger ball, diamond, pitch
  says: sport=It's a friendly sport | ball=You throw and catch in it | team=You play it in teams | stick=You swing something long | hit=You try for a good whack | summer=It's played all summer | win=Everyone's out to win
  own: The pitching is underhand | Also a very easy interview question
handball:
  is: sport ball team net olympic win
  brings: throw, goal, court, team, jump shot
  says: sport=It's a fast-paced sport | ball=You throw and catch in it | team=You play it in teams | net=There's a net at each end | olympic=It's in the Olympics | win=Everyone's out to win
  own: In soccer it's a foul | Denmark is brilliant at it
lacrosse:
  is: sport team dangerous win exercise
  brings: stick, net, cradle, field, goal
  says: sport=It's a rough sport | team=You play it in teams | dangerous=People get hurt playing it | win=Everyone's out to win | exercise=You run around a lot
  own: The sticks have little pockets | Native Americans invented it
ice hockey:
  is: sport team icy olympic win
  brings: puck, skates, rink, stick, canada, fights
  says: sport=It's a rough sport | team=You play it in teams | icy=You need a frozen surface | olympic=It's in the Olympics | win=Everyone's out to win
  own: Everyone chases a puck | A Zamboni comes out between periods
figure skating:
  is: sport balance olympic win exercise
  brings: spin, jump, costume, music, judges, grace
  says: sport=It's a graceful sport | balance=You need good balance | olympic=It's in the Olympics | win=People compete at it | exercise=You need to be fit
  own: Sequins and triple axels | Fans throw stuffed toys afterwards
taekwondo:
  is: sport combat duel skill white tradition
  brings: kicks, korea, belt, boards, sparring
  says: sport=It's a disciplined sport | combat=You learn to fight | duel=You face one opponent | skill=Takes years to master | white=You dress in white | tradition=It has lots of old customs
  own: Korea is proud of it | It's mostly high kicks
kung fu:
  is: sport combat duel skill tradition
  brings: china, shaolin, bruce lee, animal styles
  says: sport=It's a disciplined sport | combat=You learn to fight | duel=You face one opponent | skill=Takes years to master | tradition=It has lots of old customs
  own: Shaolin monks practice it | A cartoon panda mastered it
sailing:
  is: sport exercise win sea outdoors
  brings: wind, boat, mast, regatta, knots
  says: sport=It's a pricey sport | exercise=It's harder work than it looks | win=People compete at it | sea=You do it on the ocean | outdoors=It's done outside
  own: You're at the mercy of the wind | Easy going is the smooth kind
kayaking:
  is: sport exercise water outdoors
  brings: paddle, river, rapids, boat
  says: sport=It's an adventure sport | exercise=Your arms get a workout | water=You need water for it | outdoors=It's done outside
  own: Your paddle has two blades | You learn to roll back upright
skateboarding:
  is: sport balance exciting exercise street wheels
  brings: ramp, tricks, ollie, park, deck, wheels
  says: sport=It's a cool sport | balance=You need good balance | exciting=It's a real rush | exercise=Your legs get a workout | street=People do it in the street | wheels=You do it on wheels
  own: Tony Hawk made it famous | Do a kickflip!
long jump:
  is: sport olympic stadium win
  brings: sand pit, run-up, distance, leap, board
  says: sport=It's an athletics event | olympic=It's in the Olympics | stadium=You watch it in a stadium | win=People compete at it
  own: You land in a sand pit | Someone rakes after every turn
pole vault:
  is: sport olympic stadium win
  brings: bar, bend, height, mat, launch
  says: sport=It's an athletics event | olympic=It's in the Olympics | stadium=You watch it in a stadium | win=People compete at it
  own: A bendy stick flings you skyward | The equipment is a nightmare to fly with
shot put:
  is: sport olympic win
  brings: heavy ball, throw, circle, push, neck
  says: sport=It's an athletics event | olympic=It's in the Olympics | win=People compete at it
  own: It starts tucked against your neck | You heave something like a cannonball
hurdles:
  is: sport olympic win exercise stadium
  brings: barriers, sprint, jump, track, obstacle
  says: sport=It's an athletics event | olympic=It's in the Olympics | win=People compete at it | exercise=You need to be fit | stadium=You watch it in a stadium
  own: Ten things stand in your way | Also life's little obstacles
sprint:
  is: sport olympic fast win exercise
  brings: short, fast, blocks, hundred meters, burst
  says: sport=It's an athletics event | olympic=It's in the Olympics | fast=Speed is the point | win=People compete at it | exercise=It gets your heart pumping
  own: Usain Bolt's specialty | You start from blocks
jogging:
  is: outdoors exercise
  brings: morning, pace, park, trainers, steady
  says: outdoors=It's usually done outside | exercise=It keeps you fit
  own: Slow enough to chat | Some do it in place at red lights
pilates:
  is: relaxing healthy activity exercise
  brings: core, mat, reformer, posture, control
  says: relaxing=It helps you unwind | healthy=It's good for you | activity=It's something you do regularly | exercise=It's a surprising workout
  own: It's all about the core | Uses a machine called a reformer
snooker:
  is: sport bar indoors skill win
  brings: cue, red balls, green table, pot, frame
  says: sport=It's a precision sport | bar=People play it over a drink | indoors=It's played inside | skill=Takes years to master | win=Somebody has to win
  own: Players wear waistcoats and bow ties | A perfect break is 147
horse riding:
  is: sport race outdoors win
  brings: saddle, reins, trot, stable, gallop
  says: sport=It's a pricey sport | race=You can race at it | outdoors=It's usually done outside | win=People compete at it
  own: You're saddle sore the next day | Heels down and hold the reins
mountaineering:
  is: mountain hobby exercise
  brings: summit, altitude, ice axe, rope, expedition
  says: mountain=You go somewhere very high | hobby=It's a risky hobby | exercise=You need to be fit
  own: You start from base camp | People do it because it's there
shuttlecock:
  is: gear lightweight small white
  brings: feathers, badminton, cork, birdie
  says: gear=A sports shop sells it | lightweight=It weighs next to nothing | small=It's pretty small | white=It's usually white
  own: A cone of feathers | Also known as a birdie
