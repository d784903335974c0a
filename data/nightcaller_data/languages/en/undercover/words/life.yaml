wedding:
  is: event celebrate romantic formal pricey milestone dancing tradition social
  brings: bride, groom, vows, cake, ring, aisle, bouquet, reception, speech, guests, altar, marry
  says: event=You save the date for it | celebrate=Everyone raises a glass | romantic=It's all about love | formal=You dress up for it | pricey=It can cost a fortune | milestone=One of life's biggest days | dancing=People end up on the dance floor | tradition=Comes with lots of old customs | social=The whole family shows up
  own: Someone may object | Only one guest wears white | The seating plan causes fights | Something borrowed comes in handy
birthday:
  is: event celebrate holiday party kids happy everyone social
  brings: cake, candles, presents, age, wish, balloons, card, older, surprise, song, born, year
  says: event=It falls on a set date | celebrate=A good reason to celebrate | holiday=Comes round once a year | party=You might throw a party | kids=Kids get so excited about it | happy=Usually a cheerful time | everyone=We've all had one | social=Better with friends around
  own: You sit awkwardly while they sing | Less fun after thirty | Your phone buzzes with messages | Twins have to share it
anniversary:
  is: event celebrate holiday romantic adults happy tradition
  brings: years, golden, silver, married, forget, flowers, dinner, date, couple, paper, gift, remember
  says: event=You mark it on the calendar | celebrate=Worth raising a glass to | holiday=Comes round once a year | romantic=Couples make a fuss about it | adults=Grown-ups care more about it | happy=Usually a cheerful time | tradition=People keep little customs for it
  own: Trouble if you forget it | Fifty is golden | Book a table and buy flowers | The first one calls for paper
funeral:
  is: event death sad formal church quiet tradition
  brings: coffin, eulogy, mourn, grave, hearse, flowers, wake, condolences, burial, tears, service, ashes
  says: event=People gather for it | death=It comes after a loss | sad=Expect a few tears | formal=You dress smartly for it | church=Often there's a religious service | quiet=People keep their voices down | tradition=Every culture has its customs for it
  own: The guest of honor misses it | Everyone says nice things | Most people come in black | The cars drive very slowly
party:
  is: event fun loud night dancing celebrate weekend social
  brings: invite, guests, host, drinks, balloons, surprise, house, crash, dress, pooper, political, snacks
  says: event=You get invited to it | fun=Usually a good time | loud=It can get pretty noisy | night=Often goes on late | dancing=People might start dancing | celebrate=Good way to mark good news | weekend=Best on a Saturday | social=You need people for it
  own: The neighbors may complain | Some leave without saying goodbye | Everyone ends up in the kitchen | Nobody wants to arrive first
sleepover:
  is: event night kids fun sleep weekend teens social
  brings: pajamas, pillow fight, sleeping bag, friends, movies, secrets, snacks, slumber, stay up, giggle, dare, homesick
  says: event=You get invited to it | night=It goes on after dark | kids=Kids beg for it | fun=Usually a good time | sleep=You'll want your pajamas | weekend=Best on a Friday or Saturday | teens=Teenagers love it | social=You do it with friends
  own: Nobody actually rests | First to doze gets drawn on | Don't forget your toothbrush | Someone calls home to be picked up
picnic:
  is: event outdoors park summer relaxing weekend casual romantic social
  brings: blanket, basket, ants, sandwiches, grass, hamper, lemonade, wasps, checkered, teddy, thermos, spread
  says: event=You plan a day for it | outdoors=You do it in the open air | park=The local park is good for it | summer=Best in warm weather | relaxing=A lazy way to spend an afternoon | weekend=Nice on a Sunday | casual=No need to dress up | romantic=Can make a sweet date | social=Better with a few friends
  own: Ants invite themselves | Lunch on a blanket | You pack a basket | Hope the grass is dry
barbecue:
  is: event outdoors summer fire garden weekend casual fragrant social
  brings: grill, burgers, charcoal, smoke, dad, tongs, sausages, ribs, sauce, backyard, apron, burnt
  says: event=You invite people over for it | outdoors=You do it in the open air | summer=Best in warm weather | fire=Expect a few flames | garden=Usually out in the backyard | weekend=Perfect for a Saturday | casual=No need to dress up | fragrant=Smells great from next door | social=Better with a crowd
  own: Dad takes charge | Burnt outside, raw inside | The smoke follows you around | Someone guards the tongs
date:
  is: romantic restaurant stressful adults exciting social
  brings: dinner, movie, kiss, nervous, tinder, couple, bill, second, flowers, stood up, first, blind
  says: romantic=Sparks might fly | restaurant=Often means eating out | stressful=I get nervous beforehand | adults=Not really for kids | exciting=Gives you butterflies | social=You can't do it alone
  own: Who pays? | There's a blind kind | If it goes well there's a second | You might get stood up
proposal:
  is: romantic milestone sudden stressful happy adults brief talking tradition
  brings: ring, knee, marry, yes, engaged, question, pop, surprise, diamond, box, fiance, business
  says: romantic=It's all about love | milestone=A moment you remember forever | sudden=It can catch you off guard | stressful=Makes your palms sweat | happy=Can bring tears of joy | adults=Strictly for grown-ups | brief=Over in a minute or two | talking=You have to find the right words | tradition=There's a classic way to do it
  own: Done on one knee | Just one question | Risky on a stadium big screen | A little box comes out
divorce:
  is: sad court adults stressful pricey milestone unwanted abstract
  brings: split, lawyer, custody, papers, ex, alimony, marriage, separate, settlement, prenup, half, court
  says: sad=Usually brings some tears | court=It may go before a judge | adults=Only grown-ups go through it | stressful=Really hard on the nerves | pricey=It can cost a fortune | milestone=It changes your whole life | unwanted=Nobody sets out wanting it
  own: You lose half your stuff | The lawyers win | The kids get two Christmases | Henry the Eighth wanted one
breakup:
  is: sad stressful unwanted milestone talking painful abstract
  brings: dumped, ex, heartbreak, ice cream, text, split, over, rebound, songs, cry, friends, closure
  says: sad=Usually brings some tears | stressful=Really hard on the nerves | unwanted=Nobody looks forward to it | milestone=You remember it for years | talking=Means a difficult conversation | painful=It can really hurt
  own: It's not you, it's me | Inspires the best songs | Cowards do it by text | You have to return the hoodie
reunion:
  is: event happy school embarrassing adults party celebrate social
  brings: high school, family, classmates, years, name tag, catch up, old friends, nostalgia, band, aged, gather, ten
  says: event=You get invited to it | happy=Lots of smiles all round | school=Classmates might be there | embarrassing=It can get a bit awkward | adults=Mostly for grown-ups | party=Usually drinks and nibbles | celebrate=Worth raising a glass to | social=You talk to lots of people
  own: Everyone got old but you | Name tags help | So what do you do now? | Old bands do it for the money
baby shower:
  is: event baby party women celebrate happy social
  brings: gifts, pregnant, diapers, games, registry, onesie, mom-to-be, pink, blue, cake, bump, reveal
  says: event=You get invited to it | baby=A little one is the reason | party=Expect cake and balloons | women=The guests are mostly women | celebrate=It marks some good news | happy=Lots of smiles all round | social=Friends and family come along
  own: No water is involved | The star hasn't arrived yet | Everyone coos over tiny socks | You may guess the bump's size
music festival:
  is: event outdoors summer loud crowded ticket camp stage social
  brings: coachella, glastonbury, lineup, wristband, mud, tents, headliner, woodstock, bands, glitter, toilets, weekend
  says: event=You plan for it months ahead | outdoors=Usually in the open air | summer=Mostly in the warm months | loud=You can hear it miles away | crowded=Packed with people | ticket=You pay to get in | camp=You might bring a tent | stage=There are live performers | social=You go with friends
  own: You keep the wristband on for weeks | The toilets are legendary | Your two favorite acts always clash | Bring boots for the mud
election:
  is: event politics win news adults divisive tv rules
  brings: vote, ballot, candidate, poll, campaign, president, booth, debate, count, results, democracy, party
  says: event=It happens on a set day | politics=Politicians care a lot about it | win=Somebody comes out on top | news=It makes the headlines | adults=Kids can't take part | divisive=Families fall out over it | tv=You can follow it on TV | rules=It has strict rules
  own: You mark a box | Lots of promises beforehand | They count all through the night | Signs sprout on front lawns
protest:
  is: event politics street loud crowded news outdoors divisive
  brings: march, signs, chant, rally, strike, demonstration, megaphone, activists, police, cause, banner, rights
  says: event=People turn out for it | politics=It usually gets political | street=It can close the roads | loud=It can get pretty noisy | crowded=It can draw a big crowd | news=It makes the headlines | outdoors=Usually in the open air | divisive=People take sides over it
  own: Bring a homemade sign | What do we want? | Lots of marching and chanting | The police stand by watching
trial:
  is: event court formal talking crime stressful lengthy rules
  brings: jury, judge, verdict, witness, lawyer, guilty, evidence, oath, objection, defendant, free, testimony
  says: event=A date gets set for it | court=Lawyers know it well | formal=People wear suits to it | talking=Lots of questions and answers | crime=It may follow a crime | stressful=Really hard on the nerves | lengthy=It can drag on for weeks | rules=It has strict rules
  own: Twelve people decide | All rise | You swear to tell the truth | Someone shouts objection
buffet:
  is: restaurant varieties waiting share vacation food
  brings: all you can eat, plates, self-serve, trays, tongs, seconds, hotel, line, sneeze guard, pile, spread, vegas
  says: restaurant=Some restaurants offer it | varieties=Plenty to choose from | waiting=You may stand in line | share=There's enough for everyone | vacation=Hotels often have it | food=Come hungry for it
  own: Go back as often as you like | Don't fill up on bread | Your plate makes no sense | It has a sneeze guard
breakfast:
  is: morning daily food everyone essential cafe home
  brings: cereal, eggs, toast, coffee, bacon, pancakes, skip, bed, important, continental, juice, club
  says: morning=It comes early in the day | daily=I have it every day | food=It fills you up | everyone=We've all had it | essential=I struggle without it | cafe=A cafe will do it | home=I usually have it at home
  own: Called the most important one | Nice in bed | Hotels stop serving it at ten | Often involves a toaster
dinner:
  is: daily food everyone restaurant home social
  brings: supper, evening, meal, cook, family, plate, date, reservation, leftovers, dessert, ready, candlelit
  says: daily=I have it every day | food=It fills you up | everyone=We've all had it | restaurant=You can go out for it | home=I usually have it at home | social=Nicer with company
  own: What's for it? | Don't spoil it with snacks | Romantic by candlelight | Chicken kind goes to the winner
lunch:
  is: daily food everyone office school table
  brings: noon, sandwich, break, midday, packed, free, cafeteria, desk, salad, hour, meal, box
  says: daily=I have it every day | food=It fills you up | everyone=We've all had it | office=Workers look forward to it | school=Kids have it at school | table=You sit down for it
  own: No such thing as a free one | Sadly eaten at a desk | You can pack it in a box | It gets its own hour
leftovers:
  is: fridge food lunch home dinner kitchen
  brings: reheat, tupperware, microwave, yesterday, doggy bag, foil, thanksgiving, sniff, cold, remains, scraps, forgotten
  says: fridge=Best kept in the fridge | food=You can eat it | lunch=Handy at midday | home=I usually have it at home | dinner=Makes an easy evening meal | kitchen=Look in the kitchen
  own: Sniff before you trust them | Yesterday, reheated | Thanksgiving means days of it | Lives in plastic tubs
cooking:
  is: activity kitchen daily hobby creative skill messy hot
  brings: recipe, stove, chop, stir, chef, pan, ingredients, taste, season, meal, simmer, apron
  says: kitchen=You do it in the kitchen | daily=Many do it every day | hobby=Some do it for fun | creative=You can put your own spin on it | skill=You get better with practice | messy=There's cleaning up afterwards | hot=You might burn yourself
  own: An hour's work, gone in ten minutes | Too many spoil it | It starts with chopping an onion | Taste as you go
baking:
  is: activity kitchen hobby fragrant messy creative skill
  brings: oven, flour, cake, cookies, dough, knead, rise, measure, mixer, bread, whisk, recipe
  says: kitchen=You do it in the kitchen | hobby=Some do it for fun | fragrant=Makes the house smell great | messy=There's cleaning up afterwards | creative=You can put your own spin on it | skill=You get better with practice
  own: You get to lick the bowl | More science than art | Preheat before you start | You hope it rises
shopping:
  is: activity money weekend addictive fashion fun tiring
  brings: mall, cart, bags, sale, buy, browse, window, list, spree, checkout, retail, fitting
  says: activity=You can spend an afternoon on it | money=Hard on the wallet | weekend=I do it on Saturdays | addictive=Some people can't stop | fashion=Stylish people do it a lot | fun=Some people really enjoy it | tiring=It wears me out
  own: Called a kind of therapy | Done till you drop | The window kind is free | Take a list and some bags
reading:
  is: activity quiet solo relaxing hobby learn story
  brings: novel, chapter, page, library, glasses, bookmark, bed, kindle, words, aloud, skim, literacy
  says: activity=You can spend hours doing it | quiet=It hardly makes a sound | solo=Best done on your own | relaxing=It helps me unwind | hobby=Lots of people do it for fun | learn=You pick up a lot from it | story=Good if you like a story
  own: Just one more chapter | You're doing it right now | Some need glasses for it | Makes me carsick
studying:
  is: activity school books solo tiring brainy quiet boring stressful
  brings: exam, notes, cram, flashcards, revise, library, memorize, highlight, all-nighter, focus, textbook, test
  says: activity=You can spend hours doing it | school=Teachers want more of it | books=You'll need some books | solo=Often done on your own | tiring=It wears me out | brainy=Makes your brain work | quiet=Best done somewhere quiet | boring=It can be really dull | stressful=The pressure can get to you
  own: Suddenly your room needs cleaning | Best not left to the last night | Fueled by coffee and highlighters | Some swear they never did any
singing:
  is: activity music listen hobby mouth skill fun stage loud
  brings: voice, shower, karaoke, tune, choir, lyrics, pitch, hum, notes, off-key, belt, vocal
  says: activity=Anyone can give it a try | music=Musical people are good at it | listen=Nice to hear when done well | hobby=Some do it for fun | mouth=You use your mouth | skill=You get better with practice | fun=It puts me in a good mood | stage=Some do it for an audience | loud=The neighbors might hear
  own: Everyone's good in the shower | Some can't carry it | Hard to hit the high bits | I do it alone in the car
dancing:
  is: activity music party exercise fun social hobby skill
  brings: moves, floor, rhythm, club, waltz, salsa, partner, steps, two left feet, groove, twirl, dad
  says: activity=Anyone can give it a try | music=You want music for it | party=People do it at parties | exercise=It can be a real workout | fun=It puts me in a good mood | social=Better with other people | hobby=Some take evening classes in it | skill=You get better with practice
  own: Do it like nobody's watching | Hard with two left feet | Dads are famously bad at it | One leads, the other follows
whistling:
  is: activity mouth music air listen skill
  brings: lips, tune, pucker, fingers, wolf, work, dog, bird, kettle, blow, casual, dwarfs
  says: activity=Anyone can give it a try | mouth=You use your mouth | music=You can make a tune | listen=You hear it across the room | skill=There's a knack to it
  own: Done to look innocent | Impossible while smiling | Kettles do it too | It brings the dog running
walking:
  is: activity outdoors exercise free daily legs healthy park
  brings: steps, stroll, dog, feet, pace, sidewalk, ten thousand, wander, hike, shoes, pedestrian, dead
  says: activity=Most people do it without thinking | outdoors=Nicer in the fresh air | exercise=It counts as exercise | free=Doesn't cost a thing | daily=I do it every day | legs=Your legs do the work | healthy=Doctors recommend it | park=People do it in the park
  own: Ten thousand a day | Learned at about one | Dogs insist on it | The slow way to get there
driving:
  is: activity adults daily skill rules dangerous stressful
  brings: wheel, license, road, steer, brake, traffic, test, lane, speed, park, commute, signal
  says: activity=You have to concentrate on it | adults=Kids aren't allowed to | daily=Many do it every day | skill=You get better with practice | rules=Lots of rules to follow | dangerous=People can get hurt | stressful=It can fray your nerves
  own: Everyone thinks they're above average | Some do it from the back seat | You pass a test first | Keep checking your mirrors
gardening:
  is: activity outdoors hobby relaxing dirty digs spring weekend
  brings: plants, weeds, soil, seeds, flowers, gloves, trowel, water, compost, prune, green thumb, vegetables
  says: outdoors=Gets you out in the fresh air | hobby=Some do it for fun | relaxing=It helps people unwind | dirty=You'll need a wash afterwards | digs=Expect some digging | spring=It picks up in spring | weekend=Good for a Sunday afternoon
  own: Hard on the knees | A war on weeds | It helps to have green fingers | Slugs are the enemy
meditation:
  is: activity quiet relaxing solo healthy asia free ancient
  brings: breathe, mindfulness, om, zen, calm, cross-legged, mantra, focus, monk, thoughts, app, empty
  says: activity=Some make time for it daily | quiet=Best done somewhere quiet | relaxing=It calms you down | solo=You can do it alone | healthy=Supposed to be good for you | asia=It has roots in Asia | free=Doesn't cost a thing | ancient=Goes back thousands of years
  own: Trying hard to do nothing | Your mind keeps wandering | Focus on your breath | Often done cross-legged
prayer:
  is: activity church quiet tradition ancient talking private
  brings: amen, kneel, god, grace, bless, worship, rosary, bow, faith, bedtime, answered, beads
  says: activity=Some make time for it daily | church=Religious people rely on it | quiet=Often done in a hush | tradition=Passed down through generations | ancient=Goes back thousands of years | talking=You put it into words | private=It can be very personal
  own: It ends with amen | Often said kneeling | Some say one before eating | Hands together, head bowed
sleep:
  is: activity night essential everyone daily free relaxing lengthy
  brings: bed, dream, eight hours, snore, tired, pillow, rem, deep, doze, wake, rest, slumber
  says: activity=I could do it all day | night=Mostly happens after dark | essential=You can't live without it | everyone=We all do it | daily=Part of the daily routine | free=Doesn't cost a thing | relaxing=You feel better afterwards | lengthy=It goes on for hours
  own: A third of your life | Never enough of it | New parents miss it most | Eight hours is the goal
nap:
  is: activity sleep relaxing brief free solo
  brings: afternoon, siesta, couch, doze, cat, snooze, twenty, groggy, toddler, rest, quick, power
  says: activity=I'd do it every day if I could | sleep=You close your eyes for it | relaxing=You feel better afterwards | brief=It doesn't last long | free=Doesn't cost a thing | solo=No company needed
  own: You wake not knowing the year | Kids hate it, adults crave it | There's a power kind | Tempting after a big lunch
dream:
  is: sleep night mystery abstract everyone private
  brings: rem, lucid, flying, wake, forget, subconscious, wish, job, interpret, weird, day, american
  says: sleep=It happens while you're in bed | night=Mostly comes after dark | mystery=Nobody's sure what it means | abstract=It's all in your head | everyone=We've all had one | private=Only you know about it
  own: Gone by breakfast | Boring when it's someone else's | Sometimes you can fly in it | Martin Luther King had one
nightmare:
  is: sleep night scary abstract unwanted everyone stressful
  brings: bad dream, wake, sweat, scream, chased, falling, terror, elm street, monster, recurring, freddy, teeth
  says: sleep=It happens while you're in bed | night=Mostly comes after dark | scary=It can be terrifying | abstract=It's all in your head | unwanted=Nobody wants one | everyone=We've all had one | stressful=Leaves you shaken
  own: You wake in a cold sweat | Your legs won't run | Sends kids to their parents' room | Elm Street had one
laundry:
  is: activity chore cleaning home boring water everyone
  brings: wash, fold, basket, dryer, socks, detergent, load, pile, hang, whites, iron, dirty
  says: activity=You have to make time for it | chore=It's on my to-do list | cleaning=Things come out cleaner | home=I do it at home | boring=Not my idea of fun | water=It takes a lot of water | everyone=We all have to deal with it
  own: It's never really done | Don't air it in public | Socks vanish during it | Separate the whites first
washing dishes:
  is: activity chore cleaning kitchen water daily boring foamy wet
  brings: sink, sponge, soap, plates, scrub, soak, rinse, dry, gloves, pile, pots, rack
  says: chore=Somebody has to do it | cleaning=Things come out cleaner | kitchen=You do it in the kitchen | water=You need the tap running | daily=It needs doing every day | boring=Not my idea of fun | foamy=Lots of bubbles | wet=Your hands get wet
  own: I'm letting it soak | The cook is excused | There's always one more pan | Roommates fight over whose turn it is
recycling:
  is: activity chore green plastic home daily
  brings: bin, sort, bottles, cans, reuse, cardboard, environment, arrows, rinse, waste, planet, collection
  says: activity=We're all told to do it | chore=One more job around the house | green=It's the green thing to do | plastic=Lots of plastic ends up there | home=It starts at home | daily=I do a bit every day
  own: Three chasing arrows | Which bin does this go in? | Flatten the boxes first | Gives old cans a second life
moving house:
  is: activity stressful tiring milestone pricey adults lengthy
  brings: boxes, truck, pack, movers, address, tape, unpack, keys, sofa, lease, friends, relocate
  says: activity=It takes a lot of organizing | stressful=Really hard on the nerves | tiring=It wears you out | milestone=A big step in life | pricey=The costs add up fast | adults=Grown-ups have to deal with it | lengthy=It always takes longer than planned
  own: You learn who your friends are | Paid for in pizza | Everything you own is in boxes | The sofa won't fit through the door
commute:
  is: activity daily boring morning office crowded adults waiting
  brings: traffic, train, rush hour, work, bus, drive, subway, podcast, delay, hour, route, home
  says: activity=Millions of people do it | daily=Part of the daily routine | boring=It gets really dull | morning=It starts early in the day | office=Comes with having a job | crowded=Too many people at once | adults=Grown-ups complain about it | waiting=Expect some delays
  own: Twice a day, unpaid | Remote workers skip it | Podcasts make it bearable | Worst at rush hour
diet:
  is: activity healthy adults rules annoying abstract
  brings: calories, weight, keto, lose, cheat day, salad, carbs, scale, monday, fasting, hungry, coke
  says: activity=It takes willpower | healthy=Supposed to be good for you | adults=Grown-ups talk about it a lot | rules=Lots of dos and don'ts | annoying=It makes people grumpy
  own: It starts on Monday | It has cheat days | Cake is the enemy | The scales tell you how it's going
procrastination:
  is: activity everyone annoying office stressful abstract
  brings: later, tomorrow, delay, deadline, put off, lazy, avoid, scroll, last minute, distraction, stall, excuse
  says: activity=I could do it all day | everyone=We're all guilty of it | annoying=It drives bosses mad | office=It happens a lot at work | stressful=It ends in panic | abstract=It's mostly in your head
  own: I'll give my clue later | Gets the house very clean | That's tomorrow's problem | Only a deadline cures it
gossip:
  is: activity talking social addictive contagious sneaky
  brings: rumor, whisper, tea, scandal, secret, spread, behind back, juicy, tabloid, girl, grapevine, drama
  says: activity=A way to pass the time | talking=It gets people chatting | social=You need someone else for it | addictive=Hard to stop once you start | contagious=It spreads fast | sneaky=Happens behind people's backs
  own: You didn't hear it from me | The juicier the better | Also known as spilling the tea | Stops when you walk in
argument:
  is: talking loud stressful unwanted everyone duel annoying
  brings: fight, shout, disagree, quarrel, debate, row, last word, couple, point, make up, yell, heated
  says: talking=Lots of words get exchanged | loud=It can get pretty noisy | stressful=Leaves you shaken | unwanted=I try to avoid it | everyone=We've all had one | duel=Usually one against one | annoying=It can ruin your evening
  own: You win it later in the shower | Everyone wants the last word | May end with a slammed door | You forget how it started
flirting:
  is: activity romantic talking fun bar social embarrassing adults
  brings: wink, tease, pickup line, smile, compliment, charm, crush, hint, banter, eye contact, hair, signals
  says: activity=Some people are naturals at it | romantic=Sparks might fly | talking=It helps to have good lines | fun=It can be a lot of fun | bar=Happens a lot in bars | social=You need someone else for it | embarrassing=Awkward when it goes wrong | adults=Not really for kids
  own: Or were they just being nice? | Some never notice it | You laugh at their bad jokes | Lots of eye contact and hair twirling
prank:
  is: activity funny sneaky fun sudden annoying kids embarrassing
  brings: trick, joke, april, whoopee, call, gotcha, hidden camera, victim, bucket, fool, setup, practical
  says: activity=It takes a bit of planning | funny=Good for a laugh | sneaky=You set it up in secret | fun=I enjoy a good one | sudden=You don't see it coming | annoying=It can get on your nerves | kids=Kids love it | embarrassing=Someone ends up red-faced
  own: Funny for one side only | Someone falls for it | Watch out on the first of April | Might involve a whoopee cushion
whisper:
  is: activity quiet talking private mouth listen
  brings: secret, ear, hush, soft, library, careless, asmr, murmur, psst, voice, breath, low
  says: activity=Anyone can do it | quiet=It hardly makes a sound | talking=A way of saying something | private=Not meant for everyone | mouth=You use your mouth | listen=You have to listen for it
  own: It tickles your ear | Starts with psst | How you chat in a library | You lean in and cup your hand
scream:
  is: activity loud mouth sudden brief reflex
  brings: yell, shriek, horror, munch, roller coaster, lungs, fright, shout, pillow, ghostface, ice cream, help
  says: activity=Anyone can do it | loud=The neighbors might hear | mouth=It comes out of your mouth | sudden=It can make people jump | brief=Over in a few seconds | reflex=Sometimes you can't help it
  own: In space nobody hears it | You let one out when terrified | Roller coasters are full of them | There's a famous painting of one
hug:
  is: activity polite social free brief happy relaxing torso
  brings: embrace, arms, squeeze, cuddle, bear, group, comfort, hold, awkward, tight, tree, xo
  says: activity=You do it with someone | polite=It shows you care | social=It takes at least two | free=Doesn't cost a thing | brief=Over in a few seconds | happy=It cheers you up | relaxing=It calms you down | torso=You use your upper body
  own: There's a bear kind | Who lets go first? | There's a group kind | Some people do it to trees
kiss:
  is: activity romantic mouth free brief happy
  brings: lips, smooch, french, first, cheek, peck, mistletoe, blow, frog, goodnight, chef, band
  says: activity=You do it with someone | romantic=Couples do it a lot | mouth=You use your mouth | free=Doesn't cost a thing | brief=Over in a few seconds | happy=It can make your day
  own: You remember your first | It can fix a frog | You can blow one | Expected under the mistletoe
handshake:
  is: activity hands polite formal brief office social free
  brings: firm, grip, deal, greet, limp, sweaty, secret, meet, agree, palm, business, introduce
  says: activity=You do it with someone | hands=You use your palm and fingers | polite=It's just good manners | formal=A bit on the formal side | brief=Over in a few seconds | office=It happens a lot at work | social=It takes two people | free=Doesn't cost a thing
  own: It should be firm | It seals a deal | Clubs may have a secret one | Awful when it's clammy
high five:
  is: activity hands polite brief casual social free
  brings: slap, up top, palm, hanging, too slow, clap, teammate, miss, raise, air, smack, congrats
  says: activity=You do it with someone | hands=You use your hand | polite=A friendly little gesture | brief=Over in a second | casual=Nothing formal about it | social=It takes two people | free=Doesn't cost a thing
  own: Don't leave me hanging | Two palms meet in the air | Down low, too slow | A good one stings a bit
applause:
  is: activity hands loud polite contagious happy
  brings: clap, ovation, audience, cheer, round, bravo, encore, standing, slow, curtain, sign, thunderous
  says: activity=You join in with it | hands=You use your hands | loud=It can get pretty noisy | polite=It's just good manners | contagious=One person sets everyone off | happy=Feels great to get it
  own: It comes in rounds | Nobody wants to start it | Sometimes the whole room stands for it | Some do it when the plane lands
wink:
  is: activity eyes face brief message sneaky
  brings: blink, flirt, one eye, nudge, signal, cheeky, emoji, secret, hint, forty, joke, lid
  says: activity=Some people are naturals at it | eyes=You use your eye | face=It shows on your face | brief=Over in a second | message=Says something without words | sneaky=A bit sly
  own: Half a blink | Some can't do it | It means I'm only kidding | Typed with a semicolon
smile:
  is: face mouth free contagious polite photos everyone
  brings: grin, teeth, cheese, beam, dimples, fake, lips, frown, mona lisa, smirk, emoji, camera
  says: face=It shows on your face | mouth=You use your mouth | free=Doesn't cost a thing | contagious=People tend to catch it from you | polite=It makes you seem friendly | photos=Looks good in pictures | everyone=We all do it
  own: A frown upside down | The real one reaches the eyes | Say cheese for it | It shows off your teeth
laughter:
  is: happy contagious loud free everyone reflex social
  brings: giggle, joke, chuckle, haha, medicine, lol, snort, tickle, belly, comedy, cackle, tears
  says: happy=A sign of a good time | contagious=One person sets everyone off | loud=It can get pretty noisy | free=Doesn't cost a thing | everyone=We all do it | reflex=Sometimes you can't help it | social=Better with friends around
  own: The best medicine | Worse when you mustn't | Sitcoms use the canned kind | It can make your sides hurt
tickle:
  is: activity funny hands kids annoying brief fun
  brings: feet, ribs, giggle, feather, armpit, squirm, laugh, stop, elmo, fingers, sensitive, fight
  says: activity=You do it to someone | funny=Good for a laugh | hands=You use your fingers | kids=Kids love it | annoying=It gets annoying fast | brief=A few seconds is enough | fun=All in good fun
  own: You can't do it to yourself | You laugh but hate it | Feet are a weak spot | A feather works well
secret:
  is: abstract private mystery sneaky talking everyone
  brings: keep, tell, whisper, hidden, confess, reveal, spill, shh, top, santa, promise, safe
  says: abstract=You can't touch it | private=Not meant for everyone | mystery=It makes people curious | sneaky=There's something sly about it | talking=You might tell it to a friend | everyone=We've all had one
  own: Hard to keep | Gone once you share it | Some take it to the grave | Santa comes in this kind
lie:
  is: abstract talking sneaky unwanted everyone stressful
  brings: fib, truth, liar, pinocchio, detector, deceive, false, pants, bluff, cheat, caught, white
  says: abstract=You can't touch it | talking=It's something you say | sneaky=There's something sly about it | unwanted=Nobody likes hearing one | everyone=We're all guilty of it | stressful=It can make you sweat
  own: A white one is harmless | It sets pants on fire | There's a detector for it | One leads to another
promise:
  is: abstract talking polite everyone wedding romantic
  brings: keep, break, pinky, swear, vow, word, oath, commit, cross my heart, trust, empty, pledge
  says: abstract=You can't touch it | talking=It's something you say | polite=It shows you care | everyone=We've all made one | wedding=You hear it at weddings | romantic=Couples do it a lot
  own: Sealed with a pinky | Easier made than kept | Cross my heart | Politicians break them
apology:
  is: abstract talking polite free embarrassing everyone
  brings: sorry, forgive, regret, fault, accept, flowers, mistake, amends, sincere, owe, canadian, excuse
  says: abstract=You can't touch it | talking=It's something you say | polite=It's just good manners | free=Doesn't cost a thing | embarrassing=It can feel awkward | everyone=We've all made one
  own: The hardest word | Ruined by a but | You can owe someone one | Often comes with flowers
compliment:
  is: abstract talking polite free happy wanted
  brings: praise, flatter, nice, blush, backhanded, fishing, thank, kind, admire, chef, looks, sweet
  says: abstract=You can't touch it | talking=It's something you say | polite=A kind thing to give | free=Doesn't cost a thing | happy=It can make your day | wanted=Everyone likes getting one
  own: Some fish for it | Can be backhanded | I never know how to take one | A new haircut earns a few
advice:
  is: abstract talking learn free polite everyone
  brings: tip, suggest, wisdom, unsolicited, column, follow, ignore, counsel, should, guidance, mentor, two cents
  says: abstract=You can't touch it | talking=Usually comes up in conversation | learn=It might teach you something | free=Often costs nothing | polite=Usually kindly meant | everyone=We've all had some
  own: Easier to give than take | Often unasked for | It comes in pieces | Starts with if I were you
excuse:
  is: abstract talking sneaky free everyone annoying
  brings: reason, late, traffic, lame, alibi, blame, made up, pardon, justify, sorry, dog ate, sick
  says: abstract=You can't touch it | talking=It's something you say | sneaky=Not always quite honest | free=Doesn't cost a thing | everyone=We've all made one | annoying=I'm tired of hearing them
  own: The dog ate it, for example | Often lame | Traffic is a popular one | Gets you out of plans
mistake:
  is: abstract unwanted everyone embarrassing learn annoying stressful
  brings: error, oops, wrong, typo, blunder, fix, regret, slip, learn, eraser, fault, honest
  says: abstract=You can't hold it in your hand | unwanted=I try to avoid it | everyone=We've all made one | embarrassing=It can leave you red-faced | learn=It might teach you something | annoying=So frustrating when it happens | stressful=It can keep you up at night
  own: You learn from it, supposedly | Bob Ross never made one | It's why pencils have erasers | There's a rookie kind
surprise:
  is: abstract sudden exciting happy brief fun
  brings: shock, unexpected, gasp, jump out, gift, reveal, spoil, birthday, egg, twist, element, boo
  says: abstract=It's more about the moment | sudden=You don't see it coming | exciting=Gets your heart racing | happy=It can make your day | brief=Over in a moment | fun=I enjoy a good one
  own: Ruined if you know | People hide behind the sofa for it | Close your eyes, no peeking | Some chocolate eggs have one
luck:
  is: abstract mystery wanted free invisible everyone
  brings: fortune, clover, horseshoe, chance, beginner, fingers crossed, charm, lottery, irish, seven, bad, break a leg
  says: abstract=You can't touch it | mystery=Nobody knows how it works | wanted=We could all use more | free=Doesn't cost a thing | invisible=You can't see it | everyone=We've all had some
  own: Beginners have it | You knock on wood for it | The Irish are known for it | A horseshoe is meant to bring it
wish:
  is: abstract magic private tale everyone happy
  brings: star, candles, genie, three, well, hope, desire, dandelion, bone, list, true, careful
  says: abstract=It's all in your head | magic=It might take a little magic | private=You keep it to yourself | tale=Fairy tales are full of them | everyone=We've all made one | happy=A nice thing to think about
  own: Don't tell or it won't work | Be careful what you make | Three is the usual limit | A shooting star earns you one
memory:
  is: abstract private everyone lost invisible happy
  brings: remember, forget, recall, past, nostalgia, brain, childhood, lane, ram, foam, flashback, goldfish
  says: abstract=It's all in your head | private=It can be very personal | lost=It can slip away | invisible=Nobody else can see it | everyone=We all have it | happy=A good one makes you smile
  own: It has its own lane | A smell can bring it back | Elephants are known for theirs | Computers have it too
idea:
  is: creative brainy sudden invisible everyone wanted
  brings: light bulb, thought, eureka, brainstorm, plan, inspiration, bright, concept, shower, steal, clue, invent
  says: creative=It takes some imagination | brainy=It comes from thinking | sudden=It can come out of nowhere | invisible=You can't see it | everyone=We've all had one | wanted=People want a good one
  own: Comes in the shower | Drawn as a bulb | It seemed good at the time | Brainstorms are meant to produce one
time:
  is: abstract invisible everyone essential wanted numbers
  brings: clock, hours, flies, minutes, waste, heal, travel, tick, past, future, spare, money
  says: abstract=You can't touch it | invisible=You can't see it | everyone=We all have some | essential=You need it for everything | wanted=We could all use more | numbers=We put numbers on it
  own: It flies | Said to heal everything | You can kill it or waste it | They say it's money
silence:
  is: abstract quiet invisible free relaxing embarrassing
  brings: awkward, hush, mute, pin drop, library, minute, sound, lambs, still, treatment, shh, golden
  says: abstract=You can't touch it | quiet=It won't wake the baby | invisible=You can't see it | free=Doesn't cost a thing | relaxing=It calms me down | embarrassing=It can feel awkward
  own: Say its name and it's gone | Said to be golden | Suspicious if you have toddlers | We hold a minute of it
freedom:
  is: abstract wanted politics happy essential invisible
  brings: liberty, rights, speech, independence, eagle, prison, chains, braveheart, choice, escape, fight, flag
  says: abstract=You can't touch it | wanted=Everybody wants it | politics=Politicians talk about it a lot | happy=It feels wonderful | essential=Life is hard without it | invisible=You can't see it
  own: Braveheart yelled it | Prisoners dream of it | There's one of speech | Your first car feels like it
peace:
  is: abstract wanted relaxing happy invisible essential
  brings: dove, war, treaty, sign, hippie, nobel, olive branch, calm, harmony, rest, truce, world
  says: abstract=You can't touch it | wanted=Everybody wants it | relaxing=It calms you down | happy=It feels wonderful | invisible=You can't see it | essential=Life is hard without it
  own: It has a two-finger sign | Pageant queens wish for it | A dove stands for it | There's a Nobel Prize for it
war:
  is: combat dangerous politics sad death unwanted news
  brings: battle, soldiers, world, army, bombs, trenches, peace, cold, invasion, civil, front, tug
  says: combat=There's a lot of fighting | dangerous=People get hurt | politics=Governments are behind it | sad=It brings a lot of tears | death=It costs lives | unwanted=Hardly anyone wants it | news=It makes the headlines
  own: What is it good for? | There was a cold one | It may end with a treaty | There's a tug of it
fame:
  is: abstract wanted movies tv music exciting
  brings: celebrity, star, paparazzi, spotlight, fifteen minutes, fortune, hall, walk, fans, viral, known, autograph
  says: abstract=You can't touch it | wanted=Lots of people chase it | movies=Film stars have it | tv=Going on TV helps | music=Pop singers know all about it | exciting=It must be a thrill
  own: Everyone gets fifteen minutes | It has a hall | It often goes with fortune | Strangers know your name
friendship:
  is: abstract social wanted free happy everyone fun essential
  brings: friends, bond, trust, bracelet, buddy, loyal, pals, bff, support, zone, companion, lifelong
  says: abstract=You can't touch it | social=It takes at least two | wanted=Everybody wants it | free=Doesn't cost a thing | happy=It makes life better | everyone=We've all known it | fun=It brings good times | essential=Life is hard without it
  own: It has its own bracelet | Board games can end it | It comes with inside jokes | Some start on the first school day
childhood:
  is: abstract everyone school fun happy cartoon
  brings: young, memories, toys, innocent, growing up, nostalgia, playground, home, sweetheart, youth, trauma, bedtime
  says: abstract=You can't touch it | everyone=We've all been through it | school=School takes up a lot of it | fun=Full of good times | happy=Mine makes me smile | cartoon=Mine was full of cartoons
  own: You couldn't wait for it to end | Therapists ask about it | Summers lasted forever then | Scraped knees and no bills
pregnancy:
  is: baby women hospital milestone tiring adults
  brings: nine months, bump, test, ultrasound, cravings, trimester, kick, due, expecting, morning sickness, labor, belly
  says: baby=A little one is the reason | women=Women go through it | hospital=It means some doctor's visits | milestone=It changes your whole life | tiring=It wears you out | adults=Strictly for grown-ups
  own: Two lines announce it | Eating for two | It brings strange cravings | People give up their seat for you
horoscope:
  is: abstract luck mystery space daily divisive
  brings: zodiac, sign, astrology, stars, leo, mercury, retrograde, prediction, virgo, birth, chart, newspaper
  says: abstract=It's not exactly hard fact | luck=It might promise good fortune | mystery=A bit mystical | space=The stars have a say | daily=Some check it every day | divisive=Some swear by it, some scoff
  own: Vague enough to fit anyone | Blames Mercury | There are twelve to pick from | Your birthday decides which you read
nickname:
  is: abstract identity funny social casual embarrassing
  brings: call, alias, short, pet name, stuck, friends, handle, tease, moniker, buddy, known as, title
  says: abstract=You can't touch it | identity=People know you by it | funny=Some are hilarious | social=It comes from your friends | casual=Nothing formal about it | embarrassing=It can make you cringe
  own: You don't get to pick yours | It sticks | You won't find it on your passport | Huge guys get Tiny
Monday:
  is: abstract period morning office annoying everyone
  brings: week, start, blues, garfield, work, alarm, manic, coffee, cyber, dread, first, sunday
  says: abstract=You can't touch it | period=It lasts a set number of hours | morning=The morning is the hard part | office=I spend it at work | annoying=People moan about it | everyone=We all go through it
  own: A cartoon cat hates it | Diets start then | It comes with the blues | There's a cyber one for shopping
Friday:
  is: abstract period happy office everyone fun
  brings: tgif, weekend, thirteenth, payday, night, fish, freaky, week, end, good, black, casual
  says: abstract=You can't touch it | period=It lasts a set number of hours | happy=It puts people in a good mood | office=Workers look forward to it | everyone=We all go through it | fun=Good for going out
  own: Thank goodness for it | Unlucky on the thirteenth | There's a black one for bargains | Some offices dress down for it
weekend:
  is: abstract period relaxing happy fun wanted everyone
  brings: saturday, sunday, sleep in, plans, off, brunch, long, getaway, chores, two days, break, warrior
  says: abstract=You can't touch it | period=It has a start and a finish | relaxing=A chance to unwind | happy=It puts people in a good mood | fun=Good for going out | wanted=I can't wait for it | everyone=We all know it well
  own: Always too short | Two days out of seven | No alarm needed | Sometimes you get a long one
midnight:
  is: abstract night dark time quiet sleep
  brings: twelve, clock, strike, cinderella, snack, new year, witching, hour, oil, late, chime, blue
  says: abstract=You can't touch it | night=It comes pretty late | dark=It's dark out by then | time=The clock tells you when | quiet=The streets are hushed | sleep=I'm usually in bed for it
  own: When coaches become pumpkins | It has its own snack | People count down to it in December | Both hands point straight up
love:
  is: emotion happy wanted wedding free abstract everyone
  brings: heart, kiss, valentine, cupid, blind, first sight, adore, crush, true, letter, tennis, fall
  says: emotion=You feel it deep down | happy=It feels wonderful | wanted=Everybody wants it | wedding=You hear about it at weddings | free=Doesn't cost a thing | abstract=You can't touch it | everyone=We've all felt it
  own: Said to be blind | All you need | You fall into it | It means zero in tennis
crush:
  is: emotion romantic teens private embarrassing exciting abstract everyone
  brings: like, butterflies, blush, secret, admirer, celebrity, note, daydream, flirt, stare, orange, candy
  says: emotion=You can't help feeling it | romantic=Makes your heart flutter | teens=Teenagers know it well | private=You keep it to yourself | embarrassing=It can make you blush | exciting=Gives you butterflies | abstract=It's all in your head | everyone=We've all had one
  own: You act weird around them | Your friends tease you for it | You doodle their name | Mine was on a celebrity
happiness:
  is: emotion wanted free contagious abstract everyone
  brings: joy, smile, glad, bliss, pursuit, money, content, cheerful, sunshine, delight, laugh, key
  says: emotion=You feel it inside | wanted=Everybody wants it | free=Doesn't cost a thing | contagious=It rubs off on others | abstract=You can't touch it | everyone=We've all felt it
  own: Money can't buy it | People pursue it | Finland keeps topping the rankings | Everyone's looking for the key to it
sadness:
  is: emotion sad blue unwanted abstract everyone
  brings: cry, tears, down, gloomy, sorrow, grief, frown, depressed, heartbreak, rain, mope, inside out
  says: emotion=You feel it inside | sad=It might bring tears | blue=I'd color it blue | unwanted=Nobody enjoys it | abstract=You can't touch it | everyone=We've all felt it
  own: Calls for ice cream | Rainy windows suit it | Puts a lump in your throat | Slow songs make it worse
loneliness:
  is: emotion sad unwanted quiet abstract everyone
  brings: alone, isolated, empty, miss, company, solitude, nobody, friendless, crowd, single, island, ache
  says: emotion=You feel it inside | sad=It might bring tears | unwanted=Nobody enjoys it | quiet=It creeps in quietly | abstract=You can't touch it | everyone=We've all felt it
  own: You can feel it in a crowd | A pet helps | Common in a new city | Your phone never rings
anger:
  is: emotion red stressful abstract everyone unwanted
  brings: mad, rage, furious, temper, shout, fume, management, steam, hulk, fists, slam, count
  says: emotion=It builds up inside you | red=I'd color it red | stressful=Bad for your blood pressure | abstract=You can't touch it | everyone=We've all felt it | unwanted=It's no fun for anyone
  own: Count to ten | There are classes to manage it | It makes your blood boil | The Hulk runs on it
jealousy:
  is: emotion green unwanted stressful abstract everyone
  brings: envy, ex, suspicious, possessive, covet, rival, compare, bitter, insecure, want, sibling, monster
  says: emotion=You feel it inside | green=I'd color it green | unwanted=Nobody's proud of it | stressful=It eats away at you | abstract=You can't touch it | everyone=We've all felt it
  own: A monster with colored eyes | You want what they have | Who were you texting? | A new sibling can spark it
fear:
  is: emotion scary unwanted stressful abstract everyone
  brings: afraid, phobia, terror, spiders, heights, panic, scream, tremble, face, fright, dread, freeze
  says: emotion=You feel it in your gut | scary=It makes your heart pound | unwanted=Most people avoid it | stressful=Makes your palms sweat | abstract=You can't touch it | everyone=We've all felt it
  own: You're told to face it | Dogs can smell it | Spiders and heights cause it | It can freeze you on the spot
stress:
  is: emotion office unwanted tiring adults abstract everyone
  brings: pressure, anxiety, deadline, tension, ball, burnout, worry, overwhelmed, cortisol, headache, gray hair, relax
  says: emotion=It builds up inside you | office=Work gives me plenty | unwanted=Nobody enjoys it | tiring=It wears you out | adults=Grown-ups complain about it | abstract=You can't touch it | everyone=We've all felt it
  own: There's a ball for it | It turns hair gray | You carry it in your shoulders | Deadlines pile it on
boredom:
  is: emotion boring unwanted school abstract everyone
  brings: yawn, nothing, dull, clock, doodle, tedious, restless, sigh, twiddle, scroll, rainy, monotony
  says: emotion=It's a kind of mood | boring=Nothing exciting about it | unwanted=Nobody enjoys it | school=I often felt it in class | abstract=You can't touch it | everyone=We've all felt it
  own: Makes the clock stop | Sends you to the fridge | You twiddle your thumbs | It leads to doodling
embarrassment:
  is: emotion red unwanted sudden abstract everyone
  brings: blush, cringe, awkward, shame, trip, mortified, humiliate, hide, oops, secondhand, cheeks, fly
  says: emotion=It washes over you | red=It can turn you red | unwanted=Nobody enjoys it | sudden=It hits you all at once | abstract=You can't touch it | everyone=We've all felt it
  own: You relive it at 3 a.m. | You want the floor to open | There's a secondhand kind | Like waving back at the wrong person
guilt:
  is: emotion unwanted sad stressful abstract everyone
  brings: conscience, sorry, blame, remorse, confess, shame, pleasure, regret, fault, sin, dog, trip
  says: emotion=You feel it in your gut | unwanted=Nobody enjoys it | sad=It gets you down | stressful=It eats away at you | abstract=You can't touch it | everyone=We've all felt it
  own: Mothers send you on its trip | Dogs show it well | Confessing helps with it | A jury decides on it
pride:
  is: emotion happy win abstract everyone private
  brings: proud, ego, sin, rainbow, achievement, chest, boast, lions, parade, prejudice, fall, swallow
  says: emotion=You feel it in your chest | happy=It feels good | win=Winning brings it on | abstract=You can't touch it | everyone=We've all felt it | private=It can be very personal
  own: It comes before a fall | Hard to swallow | Lions come in one | Parents burst with it
hope:
  is: emotion wanted happy invisible abstract everyone essential
  brings: optimism, wish, faith, believe, future, light, fingers crossed, glimmer, lose, pandora, dream, false
  says: emotion=You feel it inside | wanted=We could all use more | happy=It lifts your spirits | invisible=You can't see it | abstract=You can't touch it | everyone=We've all felt it | essential=Life is hard without it
  own: The last thing left in the box | Comes in glimmers | The false kind is cruel | Keeps fans of bad teams going
curiosity:
  is: emotion learn kids mystery abstract everyone
  brings: wonder, question, nosy, why, explore, rover, peek, interest, george, inquisitive, snoop, cat
  says: emotion=You can't help feeling it | learn=It helps you learn | kids=Kids are full of it | mystery=A mystery brings it on | abstract=You can't touch it | everyone=We've all felt it
  own: Bad for cats | It makes you ask questions | A Mars rover has its name | It makes you peek at presents
nostalgia:
  is: emotion retro sad happy abstract everyone
  brings: memories, good old days, childhood, past, throwback, longing, photos, remember, bittersweet, nineties, reminisce, rose-tinted
  says: emotion=It washes over you | retro=Old things bring it on | sad=It can make you tear up | happy=It can make you smile | abstract=You can't touch it | everyone=We've all felt it
  own: Not what it used to be | An old song sets it off | Comes with rose-tinted glasses | Movie remakes cash in on it
hunger:
  is: unwanted daily annoying abstract everyone invisible
  brings: starving, stomach, growl, food, appetite, hangry, games, craving, empty, famished, eat, pangs
  says: unwanted=Nobody enjoys it | daily=I feel it every day | annoying=It makes me grumpy | abstract=You can't touch it | everyone=We've all felt it | invisible=You can't see it
  own: Don't shop with it | Your stomach growls with it | It comes in pangs | Said to be the best sauce
thirst:
  is: unwanted dry water abstract everyone invisible
  brings: drink, parched, quench, dehydrated, throat, desert, gulp, sip, salty, glass, trap, knowledge
  says: unwanted=Nobody enjoys it | dry=Worse in dry weather | water=Water helps with it | abstract=You can't touch it | everyone=We've all felt it | invisible=You can't see it
  own: You quench it | Salty snacks bring it on | You can have one for knowledge | Camels handle it well
déjà vu:
  is: emotion mystery brief sudden invisible abstract
  brings: again, familiar, before, repeat, glitch, matrix, memory, already, strange, seen, eerie, loop
  says: emotion=It's an odd feeling | mystery=Nobody's sure why it happens | brief=Over in a few seconds | sudden=It comes out of nowhere | invisible=Nobody else can see it | abstract=It's all in your head
  own: Haven't I said this before? | A glitch in the Matrix | We borrowed the term from French | A new place seems strangely familiar
courage:
  is: emotion wanted invisible free abstract everyone
  brings: brave, bold, fear, guts, nerve, hero, daring, medal, liquid, dog, valor, lion
  says: emotion=It comes from inside | wanted=We could all use more | invisible=You can't see it | free=Doesn't cost a thing | abstract=You can't touch it | everyone=We all have some
  own: A lion went looking for it | There's a liquid kind | You have to pluck it up | Soldiers get medals for it
brunch:
  is: food weekend restaurant social cafe casual
  brings: mimosa, eggs benedict, sunday, avocado, bottomless, late, pancakes, line, friends, waffles, eleven, hangover
  says: food=It fills you up | weekend=Best on a Sunday | restaurant=You can go out for it | social=Better with a few friends | cafe=A cafe will do it | casual=No need to dress up
  own: Two meals in one | Can be bottomless | Perfect for late risers | Avocado toast is a staple
bachelor party:
  is: event men wedding night adults celebrate social
  brings: stag, vegas, groom, best man, hangover, last, strip, drinks, weekend, prank, lads, freedom
  says: event=You get invited to it | men=Usually just the guys | wedding=It means a wedding is coming | night=Often goes on late | adults=Strictly for grown-ups | celebrate=Everyone raises a glass | social=You do it with friends
  own: One last night of freedom | No photos, please | The best man plans it | Vegas is the classic spot
garage sale:
  is: event cheap weekend outdoors money street
  brings: yard, junk, bargain, stickers, driveway, haggle, secondhand, declutter, signs, table, neighbors, quarter
  says: event=You pick a day for it | cheap=Good for a bargain | weekend=Usually on a Saturday | outdoors=Usually in the open air | money=Bring some cash | street=You spot it from the road
  own: Your junk, their treasure | Early birds show up at six | Prices go on masking tape | It follows a big clear-out
blackout:
  is: dark sudden night unwanted emergency annoying
  brings: power, outage, candles, flashlight, storm, fuse, grid, generator, fridge, cut, curtains, electricity
  says: dark=You can't see much | sudden=It comes without warning | night=Worse in the evening | unwanted=Nobody wants one | emergency=It pays to be prepared | annoying=It can ruin your evening
  own: You still flip the switch | Out come the candles | Don't open the freezer | All the clocks blink afterwards
fire drill:
  is: school office loud event boring rules sudden
  brings: alarm, evacuate, exit, practice, line, assembly, roll call, stairs, test, warden, parking lot, calm
  says: school=We had it at school | office=It happens at work too | loud=Hard on the ears | event=It happens a few times a year | boring=Lots of standing around | rules=You have to follow instructions | sudden=It comes without warning
  own: Always when it's raining | Walk, don't run | Leave your things behind | Everyone gets counted outside
accident:
  is: sudden unwanted dangerous emergency painful car hospital scary
  brings: crash, oops, insurance, injury, mishap, collision, spill, fault, ambulance, slip, happy, prone
  says: sudden=It comes without warning | unwanted=Nobody wants one | dangerous=People can get hurt | emergency=You may need to call for help | painful=It can really hurt | car=Drivers worry about it | hospital=It can land you in hospital
  own: Nobody meant it | Some are waiting to happen | Everyone slows down to look | You swap insurance details
robbery:
  is: crime money scary dangerous sudden movies unwanted
  brings: heist, bank, mask, getaway, hands up, vault, steal, loot, daylight, hostage, alarm, stickup
  says: crime=The police get called | money=It's usually about money | scary=It can be terrifying | dangerous=People can get hurt | sudden=It comes without warning | movies=You see it a lot in films | unwanted=Nobody wants it to happen to them
  own: Nobody move | There's a daylight kind | You need a getaway driver | Ski masks are the classic outfit
queue:
  is: waiting boring crowded annoying daily everyone
  brings: line, wait, cut, next, turn, stand, checkout, number, ropes, front, skip, patience
  says: waiting=It takes some patience | boring=It gets really dull | crowded=Lots of people at once | annoying=It gets on my nerves | daily=Just part of everyday life | everyone=We've all been in one
  own: The other one moves faster | Four of its letters are silent | The British are experts at it | Don't you dare jump it
small talk:
  is: boring social office brief casual embarrassing
  brings: weather, chitchat, elevator, awkward, weekend, chat, strangers, how are you, introvert, pleasantries, party, filler
  says: boring=It gets really dull | social=You need someone else for it | office=It happens a lot at work | brief=Only lasts a few minutes | casual=Nothing serious about it | embarrassing=It can feel awkward
  own: Nice weather we're having | Introverts dread it | It fills an elevator ride | Hairdressers are pros at it
speech:
  is: talking stage formal stressful wedding event listen
  brings: podium, toast, microphone, notes, audience, nervous, address, applause, best man, freedom, dream, cue cards
  says: talking=You have to find the right words | stage=You need an audience | formal=A bit on the formal side | stressful=I get nervous beforehand | wedding=You hear it at weddings | event=Big occasions call for one | listen=You sit and listen
  own: Picture them in their underwear | Best kept short | Someone taps a glass first | Winners thank their mom in it
debate:
  is: talking win duel politics school brainy rules tv
  brings: argue, moderator, rebuttal, podium, team, motion, candidates, points, sides, opponent, club, topic
  says: talking=Lots of words get exchanged | win=Somebody comes out on top | duel=Two sides face off | politics=Politicians do it a lot | school=Some schools have a club for it | brainy=You have to think fast | rules=There are rules to follow | tv=You can watch it on TV
  own: You may argue a side you hate | It has a moderator | You get time for a rebuttal | Candidates stand at podiums for it
bet:
  is: luck money win exciting adults addictive abstract
  brings: wager, gamble, odds, stake, bookie, dare, shake, lose, horse, ten bucks, double, sure
  says: luck=You need some luck | money=There's usually money in it | win=You might come out on top | exciting=Gets your heart racing | adults=Really meant for grown-ups | addictive=Some people can't stop
  own: Shake on it | Loser pays | Check the odds first | You can place it on a horse
invitation:
  is: paper mail party wedding document polite social
  brings: rsvp, card, envelope, guest, plus one, date, invite, address, formal, decline, cordially, event
  says: paper=Often printed on nice card | mail=It may come in the mail | party=Parties usually need one | wedding=Weddings have fancy ones | document=You read what's on it | polite=It's nice to be thought of | social=It brings people together
  own: Please reply by | May include a plus-one | Vampires need one to come in | Tells you when and where
bouquet:
  is: gift fragrant romantic wedding colorful beautiful handheld
  brings: flowers, roses, bride, toss, bunch, florist, vase, ribbon, catch, apology, stems, wrap
  says: gift=Makes a lovely present | fragrant=It smells lovely | romantic=Good for Valentine's Day | wedding=You see it at weddings | colorful=Comes in all sorts of colors | beautiful=Lovely to look at | handheld=You carry it in your hand
  own: Catch it and you're next | Dead in a week | You'll need to find a vase | A dozen is the classic size
resolution:
  is: winter abstract tradition healthy everyone adults
  brings: new year, january, goal, gym, quit, broken, promise, diet, february, habit, list, screen
  says: winter=It comes up in winter | abstract=It's all in your head | tradition=It's a bit of a custom | healthy=Often meant to do you good | everyone=Most of us have made one | adults=Grown-ups talk about it a lot
  own: Forgotten by February | Made at New Year | Gyms make a fortune from it | Mine's the same as last time
habit:
  is: daily abstract everyone addictive annoying free
  brings: routine, bad, break, nail biting, kick, form, creature, nun, repeat, old, automatic, smoking
  says: daily=Part of the daily routine | abstract=You can't touch it | everyone=We all have one | addictive=Hard to stop once you start | annoying=It can get on people's nerves | free=It needn't cost a thing
  own: Old ones die hard | You do it without thinking | Nuns wear one | Nail biting is a bad one
superstition:
  is: luck abstract tradition mystery ancient magic
  brings: black cat, ladder, thirteen, mirror, knock on wood, salt, omen, jinx, belief, umbrella, stevie wonder, crack
  says: luck=It's all about luck | abstract=It's all in your head | tradition=Passed down through generations | mystery=Nobody knows how it started | ancient=Goes back thousands of years | magic=A bit like believing in magic
  own: Why there's no 13th floor | Knock on wood | Black cats suffer from it | Keeps people from walking under ladders
karma:
  is: abstract asia luck invisible mystery church
  brings: comes around, payback, deeds, fate, instant, universe, reddit, chameleon, justice, rebirth, deserve, balance
  says: abstract=You can't touch it | asia=It has roots in Asia | luck=Some would just call it luck | invisible=You can't see it | mystery=Nobody knows how it works | church=Some religions teach it
  own: What goes around | Best when instant | It catches up with you | Reddit users collect it
revenge:
  is: abstract story movies emotion combat unwanted
  brings: payback, vengeance, grudge, plot, eye, retaliate, avenge, sith, petty, sweet, dish, even
  says: abstract=You can't touch it | story=It drives a lot of plots | movies=You see it a lot in films | emotion=Strong feelings are behind it | combat=It keeps a fight going | unwanted=You don't want it coming your way
  own: Best served chilled | Said to be sweet | An eye for an eye | People plot it for years
trust:
  is: abstract wanted fragile invisible emotion essential
  brings: faith, believe, earn, betray, rely, honest, break, fund, loyal, issues, confide, fall
  says: abstract=You can't touch it | wanted=Everybody wants it | fragile=It's easily broken | invisible=You can't see it | emotion=You feel it in your gut | essential=Relationships need it
  own: Years to build, seconds to lose | Tested by falling backwards | It has to be earned | Rich kids have its fund
patience:
  is: abstract wanted quiet invisible emotion everyone
  brings: virtue, wait, calm, temper, thin, saint, endure, grasshopper, solitaire, tolerance, lose, test
  says: abstract=You can't touch it | wanted=We could all use more | quiet=Calm people have it | invisible=You can't see it | emotion=It comes from inside | everyone=We all have some
  own: Said to be a virtue | It wears thin | Toddlers test it | Saints are known for it
shyness:
  is: emotion abstract quiet embarrassing private stressful
  brings: timid, blush, introvert, wallflower, quiet, bashful, hide, awkward, nervous, shell, mumble, strangers
  says: emotion=You can't help feeling it | abstract=You can't touch it | quiet=It makes you go quiet | embarrassing=It can make you blush | private=You keep to yourself | stressful=Makes your palms sweat
  own: You hide behind mom's leg | Keeps you in your shell | Eye contact gets hard | Wallflowers have it
excitement:
  is: emotion abstract happy everyone wanted contagious
  brings: thrill, eager, buzz, can't wait, jump, anticipation, hype, giddy, squeal, butterflies, adrenaline, eve
  says: emotion=It builds up inside you | abstract=You can't touch it | happy=It feels great | everyone=We've all felt it | wanted=People go looking for it | contagious=It rubs off on others
  own: You can't sleep the night before | Hard to contain | Puppies shake with it | It has you counting down the days
disgust:
  is: emotion abstract face unwanted everyone sudden
  brings: ew, yuck, gag, revolted, nose, nausea, repulsed, grimace, broccoli, inside out, vile, cringe
  says: emotion=You feel it in your gut | abstract=You can't touch it | face=It shows on your face | unwanted=Nobody enjoys it | everyone=We've all felt it | sudden=It hits you all at once
  own: It wrinkles your nose | Ew | It turns your stomach | A hair in your soup does it
confusion:
  is: emotion abstract everyone face unwanted stressful
  brings: puzzled, lost, huh, baffled, muddle, scratch head, bewildered, mixed up, unclear, what, dazed, instructions
  says: emotion=It's a state of mind | abstract=It's all in your head | everyone=We've all felt it | face=It shows on your face | unwanted=Nobody enjoys it | stressful=It can get you flustered
  own: You scratch your head | Wait, what? | Flat-pack instructions cause it | Dogs tilt their heads with it
regret:
  is: emotion abstract sad unwanted everyone adults
  brings: if only, mistake, hindsight, sorry, remorse, tattoo, should have, past, missed, piaf, buyer, wish
  says: emotion=You feel it in your gut | abstract=You can't touch it | sad=It gets you down | unwanted=Nobody enjoys it | everyone=We've all felt it | adults=It grows as you get older
  own: If only | Sinatra had a few | It often follows a bad tattoo | Makes you want a time machine
relief:
  is: emotion abstract happy relaxing everyone wanted
  brings: phew, sigh, finally, safe, exhale, comic, pain, over, false alarm, ease, aid, weight
  says: emotion=It washes over you | abstract=You can't touch it | happy=It feels great | relaxing=You can finally relax | everyone=We've all felt it | wanted=It's always welcome
  own: Phew | Comes with a sigh | A weight off your shoulders | There's a comic kind
laziness:
  is: abstract relaxing weekend everyone slow sleep
  brings: couch, sloth, idle, bed, slacker, effort, potato, lounge, sin, bum, unmotivated, sunday
  says: relaxing=It feels pretty comfortable | weekend=Mine peaks on Sundays | everyone=We're all guilty of it | slow=It slows everything down | sleep=It keeps you in bed
  own: One of seven sins | Can't be bothered to finish this | Couch potatoes have it | The remote is too far away
greed:
  is: abstract money unwanted emotion addictive invisible
  brings: sin, more, selfish, hoard, avarice, gold, midas, scrooge, wealth, want, gekko, grab
  says: abstract=You can't touch it | money=It's usually about money | unwanted=Nobody admires it | emotion=It's a kind of urge | addictive=Hard to stop once you start | invisible=You can't see it
  own: Never enough | One film said it's good | Scrooge was known for it | It ruined King Midas
homesickness:
  is: emotion abstract sad vacation unwanted private
  brings: miss, family, camp, away, longing, abroad, college, call, mom, cry, bed, far
  says: emotion=It's an ache inside | abstract=You can't touch it | sad=It might bring tears | vacation=It can hit on a trip | unwanted=Nobody enjoys it | private=You may keep it to yourself
  own: Strikes at summer camp | Cured by going back | You crave your mom's cooking | E.T. had it badly
future:
  is: abstract time mystery scifi everyone scary
  brings: tomorrow, predict, ahead, plan, crystal ball, back, flying cars, destiny, next, tense, bright, unknown
  says: abstract=You can't touch it | time=It's a matter of time | mystery=Nobody really knows about it | scifi=Sci-fi writers love it | everyone=We all think about it | scary=It can be a bit frightening
  own: It never quite arrives | Marty went back to it | We were promised flying cars there | A crystal ball might show it
age:
  is: numbers abstract everyone private grows time
  brings: old, young, years, birthday, wrinkles, guess, limit, ice, stone, middle, id, lie
  says: numbers=You can put a figure on it | abstract=You can't touch it | everyone=We all have one | private=Some keep it to themselves | grows=It keeps going up | time=It's a matter of time
  own: Just a number | Rude to ask | Kids add a half to theirs | Bouncers check it
language:
  is: talking learn abstract everyone varieties message
  brings: speak, foreign, fluent, words, grammar, translate, accent, tongue, sign, body, french, bilingual
  says: talking=You need it to chat | learn=You can take lessons in it | abstract=You can't touch it | everyone=We all have one | varieties=There are thousands of them | message=It gets your point across
  own: You learn the swear words first | Your body has one | It can be a barrier | Latin is a dead one
accent:
  is: talking listen identity abstract everyone varieties
  brings: british, southern, pronounce, foreign, dialect, thick, imitate, twang, regional, voice, posh, mark
  says: talking=It comes out when you speak | listen=You can hear it | identity=It says a lot about you | abstract=You can't touch it | everyone=We all have one | varieties=There are lots of different ones
  own: Everyone has one but you | It gives away where you're from | Actors often get it wrong | A strong one is called thick
sunbathing:
  is: activity beach summer relaxing hot skin vacation free
  brings: tan, towel, lounger, lotion, burn, lie, flip, bronze, rays, lines, pool, bask
  says: activity=You can spend hours doing it | beach=People do it at the beach | summer=Best in warm weather | relaxing=It helps me unwind | hot=You get pretty hot | skin=It shows on your skin | vacation=I do it on vacation | free=Doesn't cost a thing
  own: Turn over halfway | Slowly roasting on purpose | Watch out for strap lines | Lizards do it on rocks
stargazing:
  is: activity night sky outdoors hobby quiet romantic free
  brings: telescope, constellations, blanket, dark, milky way, shooting, orion, astronomy, lie, planets, dipper, wish
  says: activity=You can spend hours doing it | night=You do it after dark | sky=You look up a lot | outdoors=Gets you out in the fresh air | hobby=Some do it for fun | quiet=It hardly makes a sound | romantic=Can make a sweet date | free=Doesn't cost a thing
  own: Best far from the city | Gives you a stiff neck | Clouds ruin it | I only ever find the Big Dipper
birdwatching:
  is: activity hobby outdoors quiet waiting relaxing forest
  brings: binoculars, species, list, rare, hide, twitcher, feathers, guide, spot, call, dawn, warbler
  says: activity=You can spend hours doing it | hobby=Some do it for fun | outdoors=Gets you out in the fresh air | quiet=You have to keep your voice down | waiting=It takes some patience | relaxing=It helps people unwind | forest=The woods are good for it
  own: It creeps up on you at forty | Keep a life list | Bring your binoculars | A rare visitor draws a crowd
daydreaming:
  is: activity abstract school free relaxing solo
  brings: zone out, window, fantasy, imagine, stare, wander, clouds, distracted, drift, snap out, reverie, believer
  says: activity=I could do it for hours | abstract=It's all in your head | school=I did it a lot in class | free=Doesn't cost a thing | relaxing=It helps me unwind | solo=No company needed
  own: Miles away | The teacher calls your name | You stare out the window | It's how I spend lottery winnings
sleepwalking:
  is: activity night reflex mystery dangerous funny
  brings: asleep, wander, wake, trance, fridge, remember, stairs, zombie, somnambulist, bed, unconscious, arms
  says: activity=Only some people do it | night=It happens after dark | reflex=You can't help it | mystery=Nobody's sure why it happens | dangerous=You could get hurt | funny=It makes for funny stories
  own: You won't remember the trip | They say don't wake them | Cartoons do it with arms out | You might come to in the kitchen
shaving:
  is: activity grooming bathroom morning hair skin daily
  brings: razor, cream, stubble, beard, legs, nick, smooth, aftershave, mirror, blade, tissue, grain
  says: grooming=Part of getting ready | bathroom=You do it in the bathroom | morning=Often done first thing | hair=It keeps hair under control | skin=It can irritate your skin | daily=Some do it every day
  own: Go with the grain | Ends with bits of tissue | Foam helps a lot | Skip it and you get stubble
packing:
  is: activity vacation chore stressful boring home
  brings: suitcase, list, forget, toothbrush, boxes, zip, overpack, night before, clothes, cram, light, roll
  says: activity=It takes some organizing | vacation=Trips always involve it | chore=It's on my to-do list | stressful=I always end up rushing it | boring=Not my idea of fun | home=I do it at home
  own: You always forget one thing | Twelve pairs for three days | Roll or fold? | You sit on the lid to finish
crying:
  is: activity sad wet eyes baby everyone reflex loud
  brings: tears, sob, weep, onions, tissue, bawl, wail, sniffle, shoulder, spilled milk, wolf, ugly
  says: activity=Sometimes you just need to | sad=It happens when you're down | wet=Things get a bit damp | eyes=It shows in your eyes | baby=Babies do it a lot | everyone=We all do it | reflex=Sometimes you can't help it | loud=It can get pretty noisy
  own: The first thing you ever did | You feel better after | No use over spilled milk | Keep the tissues handy
stretching:
  is: activity exercise healthy free gym relaxing solo
  brings: warm up, flexible, toes, hamstring, yawn, reach, limber, muscles, cat, cool down, splits, loosen
  says: activity=It only takes a few minutes | exercise=Part of a workout | healthy=It's good for your body | free=Doesn't cost a thing | gym=People do it at the gym | relaxing=You feel better afterwards | solo=You can do it alone
  own: Touch your toes | Cats do it best | Hold it for thirty seconds | It often comes with a yawn
hypnosis:
  is: mystery sleep stage relaxing talking abstract
  brings: trance, sleepy, pendulum, snap, suggestion, spiral, chicken, subconscious, quit, count, spell, watch
  says: mystery=Nobody's sure how it works | sleep=It's a bit like dozing off | stage=Some do it for an audience | relaxing=It calms you down | talking=It's done mostly with words | abstract=It's all in your head
  own: You are getting very drowsy | Ends with a finger snap | Watch the swinging watch | You might cluck like a chicken
kindness:
  is: abstract free happy wanted social
  brings: generous, gentle, help, caring, act
  says: abstract=You can't touch it | free=Doesn't cost a thing | happy=It can make your day | wanted=We could all use more | social=It's about how you treat people
  own: It comes in random acts | You can kill them with it
honesty:
  is: abstract wanted polite
  brings: truth, sincere, integrity, policy
  says: abstract=You can't touch it | wanted=People look for it in a partner | polite=It shows respect
  own: Said to be the best policy | It can be brutal
wisdom:
  is: abstract wanted
  brings: age, experience, owl, judgment, tooth
  says: abstract=You can't touch it | wanted=We could all use more
  own: Some teeth are named for it | Owls are meant to have it
justice:
  is: court abstract wanted
  brings: scales, fair, law, court, blind
  says: court=Lawyers talk about it | abstract=You can't touch it | wanted=People fight for it
  own: Its statue wears a blindfold | Superheroes have a league for it
loyalty:
  is: abstract wanted essential friendly
  brings: faithful, dog, devotion, stand by, card
  says: abstract=You can't touch it | wanted=People look for it in a partner | essential=Relationships need it | friendly=Good friends have it
  own: Dogs are famous for it | Coffee shops have a card for it
envy:
  is: emotion unwanted abstract
  brings: green, want, sin, covet, compare
  says: emotion=You feel it inside | unwanted=Nobody's proud of it | abstract=You can't touch it
  own: You can be green with it | The neighbor's new car sparks it
anxiety:
  is: emotion unwanted abstract everyone
  brings: worry, nervous, panic, overthink, racing heart
  says: emotion=You feel it in your chest | unwanted=Nobody enjoys it | abstract=You can't touch it | everyone=We've all felt it
  own: It keeps asking what if | Slow breathing helps with it
grief:
  is: emotion sad unwanted quiet abstract everyone
  brings: loss, mourn, stages, tears, death
  says: emotion=It's an ache inside | sad=It brings a lot of tears | unwanted=Nobody wants to go through it | quiet=It makes you go quiet | abstract=You can't touch it | everyone=It comes to us all
  own: Said to have five stages | Charlie Brown calls it good
joy:
  is: emotion happy wanted contagious abstract everyone
  brings: delight, smile, celebrate, bliss
  says: emotion=You feel it inside | happy=It feels wonderful | wanted=Everybody wants it | contagious=It rubs off on others | abstract=You can't touch it | everyone=We've all felt it
  own: You can jump for it | A baby is a bundle of it
gratitude:
  is: emotion abstract happy everyone wanted polite
  brings: thanks, appreciate, blessing, grateful
  says: emotion=It's a warm feeling | abstract=You can't touch it | happy=It lifts your spirits | everyone=We've all felt it | wanted=It's always welcome | polite=Showing it is good manners
  own: Some keep a journal of it | You can owe a debt of it
shame:
  is: emotion unwanted abstract everyone
  brings: disgrace, hide, blush, exposed
  says: emotion=It washes over you | unwanted=Nobody enjoys it | abstract=You can't touch it | everyone=We've all felt it
  own: You hang your head in it | Dogs wear a cone of it
ambition:
  is: abstract everyone invisible
  brings: goal, drive, career, success, climb
  says: abstract=You can't touch it | everyone=Most of us have some | invisible=You can't see it
  own: It drives you up the ladder | Macbeth had too much
confidence:
  is: emotion abstract everyone invisible wanted
  brings: self-belief, assured, posture, bold
  says: emotion=It comes from inside | abstract=You can't touch it | everyone=We all have some | invisible=You can't really see it | wanted=We could all use more
  own: Fake it till you make it | A good outfit boosts it
