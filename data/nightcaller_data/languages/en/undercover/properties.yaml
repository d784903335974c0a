# What words have in common. A wording in "says" must be true of every word that has the property;
# "cues" are the terms by which other players' clues express it.

fruit:
  facet: kind
  says: It's a fruit | Some kind of fruit | Think fruit | Counts as fruit
  cues: fruit, fruity, produce, ripe
vegetable:
  facet: kind
  says: It's a vegetable | One of your veggies | Cooks count it as a vegetable | Think veg
  cues: vegetable, veggie, veg, produce, greens
meat:
  facet: kind
  says: It's meat | Not for vegetarians | Meat lovers approve | A vegan would pass
  cues: meat, meaty, butcher, protein, carnivore
seafood:
  facet: kind
  says: Counts as seafood | Seafood lovers order it | From the water to the plate | Look on a seafood menu
  cues: seafood, fish, fishy, catch, ocean
dairy:
  facet: kind
  says: It's dairy | Bad news if you're lactose intolerant | There's dairy involved | Comes from a cow, in the end
  cues: dairy, milk, cow, lactose, calcium
dessert:
  facet: kind
  says: Good for dessert | Save room for it | A nice end to a meal | Comes after the main course
  cues: dessert, pudding, treat, afters
candy:
  facet: kind
  says: Look in the sweets aisle | A kind of confectionery | Dentists disapprove | A sweet shop would have it
  cues: candy, sweets, confectionery, dentist, wrapper
drink:
  facet: kind
  says: You drink it | It's a beverage | Something to sip | I'll have one to drink, please
  cues: drink, beverage, sip, thirsty, gulp
alcohol:
  facet: kind
  says: It has alcohol in it | Too much and you're tipsy | They may ask for ID | Don't drive afterwards
  cues: alcohol, booze, drunk, tipsy, hangover, liquor
dish:
  facet: kind
  says: It can be a whole meal | A dish you might order | That's a meal sorted | A plateful fills you up
  cues: dish, meal, order, filling, serving
snack:
  facet: kind
  says: Makes a good snack | For between meals | When you're a bit peckish | Something to nibble
  cues: snack, nibble, munch, peckish
condiment:
  facet: kind
  says: You add it to your food | Not a meal on its own | It livens up a bite | A little on top helps
  cues: condiment, sauce, topping, add, extra
seasoning:
  facet: kind
  says: It adds flavor | A little goes a long way | Used to flavor a dish | Cooks add it for the taste
  cues: seasoning, spice, flavor, pinch, herb
ingredient:
  facet: kind
  says: Recipes call for it | It's an ingredient | It goes into lots of dishes | You cook with it
  cues: ingredient, recipe, cook, mix
food:
  facet: kind
  says: You can eat it | It's edible | Now I'm getting hungry | Something to eat
  cues: food, eat, edible, tasty, hungry, delicious, yummy
animal:
  facet: kind
  says: It's an animal | A living creature | Part of the animal kingdom | It's alive and it eats
  cues: animal, creature, alive, living, species
mammal:
  facet: kind
  says: It's a mammal | Warm-blooded | Its babies drink milk | A mammal, like us
  cues: mammal, warm-blooded, milk, young
bird:
  facet: kind
  says: It's a bird | It has a beak | One with feathers | Some kind of bird
  cues: bird, beak, feather, nest
fish:
  facet: kind
  says: It's a fish | It has gills | Fins and gills | Some kind of fish
  cues: fish, gills, fin, aquatic
bug:
  facet: kind
  says: A creepy-crawly | Most people would call it a bug | Some sort of little critter | Think bugs
  cues: bug, insect, crawl, critter
reptile:
  facet: kind
  says: It's a reptile | Cold-blooded | A scaly sort | Think reptiles
  cues: reptile, cold-blooded, scales, scaly
pet:
  facet: kind
  says: Some keep it as a pet | It can be a pet | People give theirs a name | It has an owner, often
  cues: pet, owner, companion, adopt, vet
predator:
  facet: kind
  says: It's a hunter | It eats other animals | A predator | It goes after prey
  cues: predator, hunt, prey, carnivore
grazer:
  facet: kind
  says: It eats plants | A vegetarian by nature | A plant eater | Happy with greenery for lunch
  cues: herbivore, graze, grass, plants, leaves
plant:
  facet: kind
  says: It's a plant | It needs sun and water | It has roots | A botanist would know it
  cues: plant, grow, root, leaf, botany
flower:
  facet: kind
  says: It blooms | Known for its flowers | It has petals | Lovely in bloom
  cues: flower, bloom, petal, blossom, floral
tree:
  facet: kind
  says: It's a tree | It has a trunk | It has branches or fronds up top | Some kind of tree
  cues: tree, trunk, branch, bark
weather:
  facet: kind
  says: It's to do with the weather | The forecast might mention it | Check the forecast | A weather thing
  cues: weather, forecast, climate, meteorologist
disaster:
  facet: kind
  says: It can be a disaster | It can do huge damage | A bad one makes the news | People flee from it
  cues: disaster, damage, destroy, emergency, evacuate
landscape:
  facet: kind
  says: Part of the landscape | Geography class covers it | A feature of the land | It shapes the scenery
  cues: landscape, geography, scenery, terrain, land
natural:
  facet: kind
  says: Not man-made | Part of nature | All natural | Nature's own work
  cues: nature, natural, wild, earth
furniture:
  facet: kind
  says: It's furniture | It helps furnish a room | Movers have to carry it | IKEA probably sells one
  cues: furniture, ikea, furnish, movers
appliance:
  facet: kind
  says: It's an appliance | A household machine | It comes with a warranty | A machine for the home
  cues: appliance, machine, warranty, household
tool:
  facet: kind
  says: It's a tool | It helps get a job done | The right tool for the job | A handy piece of kit
  cues: tool, handy, equipment, job
utensil:
  facet: kind
  says: A kitchen utensil | Handy when there's food about | Gets washed with the dishes | Part of the kitchenware
  cues: utensil, kitchenware, dishes, cutlery
container:
  facet: kind
  says: It holds things | You put stuff in it | Can be full or empty | What's inside matters more
  cues: container, hold, inside, fill, empty, store
fixture:
  facet: kind
  says: Part of a building | It stays when you move out | Builders put it in | Built in
  cues: built-in, installed, fixture, building, house
room:
  facet: kind
  says: Part of a home | A space in a house | Seen on a house tour | An estate agent would mention it
  cues: room, house, space, home, floor
clothing:
  facet: kind
  says: It's clothing | Found in a wardrobe | Part of an outfit | Goes in the laundry or to the cleaners
  cues: clothes, clothing, outfit, wardrobe, garment, closet
footwear:
  facet: kind
  says: Goes on your feet | Think feet | Worn down low | A kind of footwear
  cues: feet, foot, footwear, shoe, toes
accessory:
  facet: kind
  says: It's an accessory | Completes a look | An extra for an outfit | A finishing touch
  cues: accessory, outfit, look, style
jewelry:
  facet: kind
  says: It's jewelry | A jeweler sells it | Can be gold or silver | A bit of bling
  cues: jewelry, jeweler, gold, silver, bling
body:
  facet: kind
  says: Part of the body | A bodily thing | Think anatomy | To do with the human body
  cues: body, anatomy, human, part
organ:
  facet: kind
  says: It's inside you | You can't see your own | Under the skin | A surgeon gets to see it
  cues: organ, inside, internal, surgeon
ailment:
  facet: kind
  says: You feel rough with it | A health complaint | Get well soon | Not a sign of good health
  cues: sick, ill, symptom, unwell, suffer
makeup:
  facet: kind
  says: Part of a beauty routine | From the beauty aisle | It's about looking good | A cosmetic thing
  cues: makeup, beauty, cosmetic, glam
job:
  facet: kind
  says: It's a job | Someone does this for a living | A way to earn a living | It's a career
  cues: job, career, profession, work, occupation
person:
  facet: kind
  says: It's a person | Someone, not something | Think of a human being | We're talking about a human
  cues: person, someone, human, people
family:
  facet: kind
  says: One of the family | A relative | On the family tree | Seen at family gatherings
  cues: family, relative, related, kin
place:
  facet: kind
  says: It's a place | You can go there | Somewhere, not something | People go there
  cues: place, location, visit, go, somewhere
building:
  facet: kind
  says: It's a building | It has walls and a roof | You can walk inside | Somebody built it, with a way in
  cues: building, walls, roof, entrance
shop:
  facet: kind
  says: You spend money there | It has customers | A kind of business | It has opening hours
  cues: shop, store, business, customer, buy
dwelling:
  facet: kind
  says: People live in it | Somebody calls it home | You could sleep there | A roof over your head
  cues: home, live, residence, shelter
country:
  facet: kind
  says: It's a country | It has its own flag | It has a capital | A whole nation
  cues: country, nation, flag, capital
city:
  facet: kind
  says: It's a city | Lots of people live there | A well-known city | Busy streets there
  cues: city, urban, streets, metropolis
landmark:
  facet: kind
  says: A famous landmark | It's on postcards | A sight to see | People pose in front of it
  cues: landmark, monument, postcard, sight
vehicle:
  facet: kind
  says: A way to get around | It takes you places | A form of transport | It gets you from A to B
  cues: vehicle, transport, ride, travel
sport:
  facet: kind
  says: It's a sport | Athletes do it | You might see it on a sports channel | A sporting thing
  cues: sport, athlete, athletic, compete
gear:
  facet: kind
  says: Sports equipment | A sports shop sells it | Part of the kit | Gear for being active
  cues: gear, equipment, kit, sports
game:
  facet: kind
  says: It's a game | You play it | Fancy a round? | Something to play
  cues: game, play, player, round
toy:
  facet: kind
  says: It's a toy | A toy shop has it | Something to play with | A plaything
  cues: toy, play, plaything, toybox
instrument:
  facet: kind
  says: It's an instrument | Musicians play it | You can play music on it | You can take lessons to play it
  cues: instrument, play, musician, notes
genre:
  facet: kind
  says: It's a genre | A matter of taste | A whole style of its own | Some are fans, some can't stand it
  cues: genre, style, type, fans
show:
  facet: kind
  says: You watch it | It has an audience | Sit back and watch | Put on for viewers
  cues: watch, audience, show, viewers
artwork:
  facet: kind
  says: It's to do with art | Artists know it well | An arty thing | Think art
  cues: art, artist, artistic, gallery
subject:
  facet: kind
  says: You can study it | Taught in class | It has its own textbooks | A subject
  cues: subject, study, class, lesson, textbook
stationery:
  facet: kind
  says: A stationery shop has it | Counts as office supplies | Desk supplies | Found in the stationery aisle
  cues: stationery, supplies, desk, office
document:
  facet: kind
  says: It has writing on it | You read what's on it | There's information on it | It puts things in writing
  cues: document, written, print, information, text
gadget:
  facet: kind
  says: It's a gadget | A piece of tech | An electronic device | An electronics shop sells it
  cues: gadget, device, tech, electronic
app:
  facet: kind
  says: There's an app for it | It's on lots of phones | You open it with a tap | You may need to log in
  cues: app, login, download, account, tap
brand:
  facet: kind
  says: It's a brand | A big company is behind it | You'd know the logo | The name is a trademark
  cues: brand, company, logo, trademark
character:
  facet: kind
  says: A famous character | Made up, but everyone knows the name | A name from fiction | A well-known fictional figure
  cues: character, fictional, fiction, famous
mythical:
  facet: kind
  says: Not real, as far as we know | The stuff of legend | Belongs in fantasy | You won't meet it in real life
  cues: myth, legend, fantasy, imaginary, mythical
holiday:
  facet: kind
  says: It comes once a year | It's on the calendar | An annual occasion | People mark it every year
  cues: holiday, annual, calendar, yearly, festival
event:
  facet: kind
  says: It's an occasion | You set a date for it | People turn up for it | It's an event
  cues: event, occasion, date, attend
activity:
  facet: kind
  says: It's something you do | An activity | People spend time doing it | It's more a doing than a thing
  cues: activity, do, doing, action
hobby:
  facet: kind
  says: Think hobbies | Goes with free time | Some people's idea of leisure | Good for a free afternoon
  cues: hobby, pastime, leisure, free time
chore:
  facet: kind
  says: It's a chore | It has to be done | On the to-do list | I keep putting it off
  cues: chore, housework, task, to-do
emotion:
  facet: kind
  says: It's a feeling | You feel it inside | It can show on your face | A state of mind
  cues: feeling, emotion, mood, feel
abstract:
  facet: kind
  says: You can't touch it | Not a physical thing | You can't put it in a box | More an idea than an object
  cues: abstract, concept, idea, intangible
reflex:
  facet: kind
  says: Your body just does it | Hard to hold back | It can happen without your meaning to | Not always under your control
  cues: reflex, involuntary, automatic, body
period:
  facet: kind
  says: It's a stretch of time | It comes and goes | It comes round again | A matter of time
  cues: time, period, hours, season
material:
  facet: kind
  says: Things are made from it | It's a material | Used to make stuff | Makers work with it
  cues: material, made, raw, substance
kitchen:
  facet: where
  says: You'd find it in a kitchen | Belongs where meals get made | Cooks have it close at hand | Look near the stove
  cues: kitchen, cook, cooking, counter, chef
fridge:
  facet: where
  says: Keep it in the fridge | Best kept chilled | Check the fridge | It goes off if left out
  cues: fridge, refrigerator, chilled, spoil
pantry:
  facet: where
  says: Keeps for ages in the cupboard | A pantry item | It has a long shelf life | No need for a fridge
  cues: pantry, cupboard, shelf, staple
grocery:
  facet: where
  says: The supermarket has it | Might be on my shopping list | Goes in the shopping cart | I get it with the groceries
  cues: supermarket, grocery, store, aisle, shopping
bakery:
  facet: where
  says: A bakery sells it | Ask a baker | Seen in a bakery window | Fresh from the bakery
  cues: bakery, baker, pastry, fresh
restaurant:
  facet: where
  says: Familiar from eating out | Think restaurants | A restaurant is a good place to look | Seen when you dine out
  cues: restaurant, menu, dine, waiter
takeout:
  facet: where
  says: Good as takeout | You can get it to go | Often ordered in | A quick bite on the go
  cues: takeout, takeaway, delivery, fast food
cafe:
  facet: where
  says: Familiar from cafes | Think coffee shop | Seen in cafes | You'd come across it in a cafe
  cues: cafe, coffee, barista, starbucks
bar:
  facet: where
  says: You'd find it in a bar | Think of a night at the pub | A bartender would know | Common in bars
  cues: bar, pub, bartender, club
table:
  facet: where
  says: It goes on the table | Seen at mealtimes | Look on the dinner table | It's there when we eat
  cues: table, dinner, mealtime, dining
home:
  facet: where
  says: Part of home life | Think home | Familiar from around the house | Rather domestic | No need to leave the house
  cues: home, house, household, domestic
bathroom:
  facet: where
  says: Found in the bathroom | Mine's in the bathroom | Think bathroom | Check the bathroom
  cues: bathroom, restroom, sink, shower
bedroom:
  facet: where
  says: Found in a bedroom | Think bedroom | Near where you sleep | Check the bedroom
  cues: bedroom, bed, bedside, nightstand
lounge:
  facet: where
  says: Found in the living room | Think living room | In the room where we relax | Guests see it in the lounge
  cues: living room, lounge, couch, sofa
shed:
  facet: where
  says: Kept in the garage or shed | A hardware store has it | Try the hardware store | Look in the shed
  cues: garage, shed, hardware, toolbox, workshop
garden:
  facet: where
  says: You might see it in a garden | Think backyard | Gardeners know it well | Look out in the yard
  cues: garden, yard, backyard, gardener, lawn
wall:
  facet: where
  says: Often on a wall | Look at the wall | It goes on the wall | Walls are where you see it
  cues: wall, hang, mounted, hung
floor:
  facet: where
  says: It's on the floor | Look down | Down at ground level | Down by your feet
  cues: floor, ground, down, underfoot
overhead:
  facet: where
  says: Look up | It's above you | Up over your head | Found up high
  cues: above, up, overhead, high
pocket:
  facet: where
  says: Fits in a pocket | Easy to carry on you | Might be in my bag | Slips into a handbag
  cues: pocket, bag, purse, handbag
school:
  facet: where
  says: Familiar from school | Think school | Any student would know | Takes me back to my school days
  cues: school, class, classroom, student, teacher
office:
  facet: where
  says: Think office | Part of working life | Any office worker would know | Familiar from the nine to five
  cues: office, work, desk, workplace, business
hospital:
  facet: where
  says: Think hospital | Ask a doctor | There's a medical side | A nurse would know all about this
  cues: hospital, doctor, medical, nurse, clinic
pharmacy:
  facet: where
  says: A drugstore sells it | Try the pharmacy | I'd get it at the drugstore | On a pharmacy shelf
  cues: pharmacy, drugstore, chemist, cabinet
gym:
  facet: where
  says: Think gym | Gym people know it well | You'd see it at a gym | Part of gym life
  cues: gym, workout, fitness, trainer
farm:
  facet: where
  says: Think farm | Farmers know it well | You'd see it on a farm | Part of farm life
  cues: farm, farmer, barn, rural
zoo:
  facet: where
  says: You might see it at the zoo | Zoos have them | A zoo favorite | A zookeeper could tell you more
  cues: zoo, zookeeper, enclosure, exotic
wild:
  facet: where
  says: It lives in the wild | Counts as wildlife | Seen in nature documentaries | A wild thing
  cues: wild, wildlife, nature, documentary
forest:
  facet: where
  says: Think of the woods | Found among trees | At home in a forest | Look in the woods
  cues: forest, woods, woodland, trees
jungle:
  facet: where
  says: Think jungle | At home in the rainforest | Found in steamy forests | A jungle explorer might see it
  cues: jungle, rainforest, amazon, tropical
desert:
  facet: where
  says: Think desert | At home where it's dry | Goes with sand and heat | Found in dry country
  cues: desert, sand, dry, arid
sea:
  facet: where
  says: Think of the sea | Goes with salt water | The ocean comes to mind | There's a sea connection
  cues: sea, ocean, marine, saltwater
pond:
  facet: where
  says: Found around fresh water | Think lakes and rivers | Look by a river or pond | Fresh water is the place
  cues: pond, lake, river, freshwater, stream
underwater:
  facet: where
  says: Found under water | Dive down to see it | Below the surface | Think underwater
  cues: underwater, dive, deep, submerged
beach:
  facet: where
  says: Think beach | You'd see it at the seaside | Goes with a day on the coast | Found by the shore
  cues: beach, seaside, shore, coast, sand
mountain:
  facet: where
  says: Think mountains | Found at high altitude | Head for the hills | Goes with high slopes
  cues: mountain, altitude, slope, alps, peak
polar:
  facet: where
  says: Think of icy places | At home in the cold | Found where it's freezing | Goes with snow and ice
  cues: arctic, polar, ice, frozen, antarctic
tropical:
  facet: where
  says: Think tropical | From warm parts of the world | Goes with a hot climate | Makes me think of the tropics
  cues: tropical, tropics, exotic, hawaii
sky:
  facet: where
  says: Seen in the sky | Look to the sky | Way up above us | Up in the sky
  cues: sky, above, up, air
space:
  facet: where
  says: Think outer space | There's a cosmic side | Look to the stars | Out of this world
  cues: space, astronomy, orbit, nasa, cosmic
underground:
  facet: where
  says: Found below ground | Think underground | Go down to find it | Beneath the surface
  cues: underground, below, dig, buried, soil
outdoors:
  facet: where
  says: Mostly outdoors | You need to go outside | Out in the open air | Think fresh air
  cues: outdoors, outside, open air, outdoor
indoors:
  facet: where
  says: Usually indoors | More inside than out | Under a roof, mostly | You'd look inside, not outside
  cues: indoors, inside, indoor, roof
street:
  facet: where
  says: Seen on the street | Think roads | Seen out on the road | Part of the street scene
  cues: street, road, traffic, sidewalk
town:
  facet: where
  says: Most towns have one | There's one near me | Found in town | You'd pass one in a city
  cues: town, city, local, downtown, neighborhood
countryside:
  facet: where
  says: Think countryside | More rural than urban | Out of town | Far from the city
  cues: countryside, rural, country, fields
park:
  facet: where
  says: Seen in a park | Think of the local park | A trip to the park might involve it | Parks are good for it
  cues: park, playground, public, grass
fair:
  facet: where
  says: Think fairground | Found at a carnival | A funfair has it | Goes with a day at the fair
  cues: fair, carnival, fairground, amusement
circus:
  facet: where
  says: Think circus | Roll up, roll up | Seen under the big top | A circus might have it
  cues: circus, big top, act, troupe
stage:
  facet: where
  says: Seen on stage | Think live performance | Goes with a live show | Think spotlights and applause
  cues: stage, perform, performance, live, applause
stadium:
  facet: where
  says: Think stadium | Goes with cheering fans | Seen at a big match | Crowds cheer nearby
  cues: stadium, arena, fans, match, cheer
airport:
  facet: where
  says: Think air travel | Goes with catching a flight | Ask a frequent flyer | Part of flying somewhere
  cues: airport, flight, plane, flying, terminal
car:
  facet: where
  says: To do with cars | Ask any driver | Think driving | Part of life behind the wheel
  cues: car, drive, driver, driving, auto
ship:
  facet: where
  says: Think boats | Ask a sailor | Goes with life on the water | Rather nautical
  cues: boat, ship, sailor, nautical, sail
camp:
  facet: where
  says: Goes with camping | Campers know it well | Think of a trip to the wilderness | Part of roughing it
  cues: camp, camping, tent, wilderness
church:
  facet: where
  says: To do with religion | Ask a believer | There's a spiritual side | Faith is involved
  cues: religion, church, faith, holy, pray
court:
  facet: where
  says: To do with the law | The law is involved | Think law and order | There's a legal side
  cues: law, legal, court, justice, police
lab:
  facet: where
  says: Think science | Ask a scientist | There's science involved | Might come up in science class
  cues: science, lab, scientist, experiment
online:
  facet: where
  says: Think internet | Found online | You need a connection | Part of life on the web
  cues: online, internet, web, wifi
screen:
  facet: where
  says: Think screens | A screen is involved | Counts as screen time | Eyes on the screen
  cues: screen, display, monitor, digital
computer:
  facet: where
  says: To do with computers | Ask someone in IT | A computer is involved | Think computers
  cues: computer, pc, laptop, desktop
phone:
  facet: where
  says: To do with phones | Think of your phone | A phone is involved | Keep your phone handy
  cues: phone, smartphone, mobile, iphone
movies:
  facet: where
  says: Seen in the movies | A Hollywood favorite | Familiar from films | Think big screen | Film fans would get this one
  cues: movie, film, hollywood, cinema
tv:
  facet: where
  says: Seen on TV | Think television | Turn on the TV | Familiar from the small screen
  cues: tv, television, channel, episode
cartoon:
  facet: where
  says: Seen in cartoons | Think animation | I've seen an animated version | Familiar from something animated
  cues: cartoon, animated, animation, drawn
tale:
  facet: where
  says: Turns up in fairy tales | Once upon a time | Straight from a storybook | Think bedtime stories
  cues: fairy tale, storybook, story, tale
comics:
  facet: where
  says: Seen in comics | One for comic fans | Think comic books | Straight off a comic page
  cues: comic, comics, marvel, dc
books:
  facet: where
  says: To do with books | Think reading | One for the bookworms | Keen readers would get this
  cues: book, read, reading, novel, page
disney:
  facet: where
  says: Disney did a version | Think Disney | One for Disney fans | There's a Disney connection
  cues: disney, pixar, disneyland, walt
scifi:
  facet: where
  says: Think science fiction | One for sci-fi fans | A bit futuristic | Very sci-fi
  cues: sci-fi, future, futuristic, science fiction
head:
  facet: where
  says: Goes on your head | Worn up top | Think head | Above the neck
  cues: head, top, hair, headwear
face:
  facet: where
  says: To do with the face | Think face | It's a face thing | Look at someone's face
  cues: face, facial, cheeks, look
mouth:
  facet: where
  says: To do with the mouth | Think mouth | The mouth is involved | It's a mouth thing
  cues: mouth, lips, teeth, oral
eyes:
  facet: where
  says: To do with the eyes | Think eyes | The eyes are involved | It's an eye thing
  cues: eye, eyes, sight, vision
hair:
  facet: where
  says: To do with hair | Think hair | Hair comes into the picture | Hair is the thing here
  cues: hair, hairdresser, salon, barber
skin:
  facet: where
  says: To do with skin | It's on the skin | Think skin | Skin deep
  cues: skin, complexion, dermatologist, rub
hands:
  facet: where
  says: To do with the hands | Think hands | Hands are involved | It's a hand thing
  cues: hand, hands, fingers, palm
neck:
  facet: where
  says: Think neck | Around the neck area | Just below the chin | It's a neck thing
  cues: neck, throat, collar, chin
legs:
  facet: where
  says: Think legs | Below the waist | To do with the lower half | It's a leg thing
  cues: legs, leg, waist, lower, knee
torso:
  facet: where
  says: Think upper body | Above the waist | To do with your top half | It's an upper body thing
  cues: torso, chest, top, upper, shoulders
italy:
  facet: where
  says: Think Italy | Ask an Italian | Has an Italian connection | Italy comes to mind
  cues: italy, italian, rome, mediterranean
france:
  facet: where
  says: Think France | It has a French connection | The French know it well | Very French
  cues: france, french, paris, european
asia:
  facet: where
  says: Think Asia | It has Asian roots | Big in Asia | Look to the East
  cues: asia, asian, china, chinese, east
japan:
  facet: where
  says: Think Japan | Big in Japan | Has a Japanese connection | Ask someone from Tokyo
  cues: japan, japanese, tokyo, asian
mexico:
  facet: where
  says: Think Mexico | It has a Mexican connection | Big in Mexico | Mexicans know it well
  cues: mexico, mexican, latin, fiesta
america:
  facet: where
  says: Very American | Big in the States | Think USA | Ask an American
  cues: america, american, usa, states
britain:
  facet: where
  says: Very British | Think Britain | Well known in the UK | Ask a Brit
  cues: britain, british, england, english, uk
africa:
  facet: where
  says: Think Africa | Found in Africa | It has an African connection | Africa comes to mind
  cues: africa, african, safari, savanna
australia:
  facet: where
  says: Think Australia | Found down under | Aussies know it well | It has an Australian connection
  cues: australia, australian, aussie, outback
europe:
  facet: where
  says: Think Europe | Has European roots | European | Europe comes to mind
  cues: europe, european, continent, euro
morning:
  facet: when
  says: A morning thing | Part of starting the day | Think early in the day | Goes with getting up
  cues: morning, wake, early, sunrise
breakfast:
  facet: when
  says: Good at breakfast | On the breakfast table | Part of the first meal of the day | Brunch might include it
  cues: breakfast, brunch, morning, cereal
lunch:
  facet: when
  says: Good for lunch | A lunchtime choice | I'd have it at midday | Lunch break material
  cues: lunch, lunchbox, midday, noon
dinner:
  facet: when
  says: Good for dinner | Part of an evening meal | I could have it tonight | On the dinner plate
  cues: dinner, supper, evening, main
night:
  facet: when
  says: A nighttime thing | Think after dark | Goes with the night | More night than day
  cues: night, dark, evening, nocturnal, midnight
sleep:
  facet: when
  says: To do with sleep | Think bedtime | Makes me sleepy to think of | Goes with getting some rest
  cues: sleep, bed, bedtime, nap, rest
summer:
  facet: when
  says: A summer thing | Best known in warm weather | Think hot days | Goes with sunshine
  cues: summer, sunny, sun, heat
winter:
  facet: when
  says: A winter thing | Think cold weather | Goes with chilly days | More January than July
  cues: winter, cold, snow, chilly
spring:
  facet: when
  says: A spring thing | Think springtime | Goes with April and May | Turns up as winter ends
  cues: spring, springtime, april, easter
autumn:
  facet: when
  says: An autumn thing | Think fall | Goes with falling leaves | Turns up as summer ends
  cues: autumn, fall, harvest, october
rainy:
  facet: when
  says: Goes with rain | Think wet weather | A rainy day thing | Comes with a downpour
  cues: rain, rainy, wet, downpour
christmas:
  facet: when
  says: Think Christmas | Big in December | Goes with the festive season | A holiday season thing
  cues: christmas, december, festive, xmas, santa
halloween:
  facet: when
  says: Think Halloween | Big in late October | Goes with spooky season | Fits a spooky night
  cues: halloween, october, costume, spooky
party:
  facet: when
  says: Goes with a party | Good at parties | Think party time | Partygoers know it
  cues: party, guests, celebration, birthday
wedding:
  facet: when
  says: Think weddings | Seen when people marry | Part of the big day | Goes with tying the knot
  cues: wedding, bride, groom, marry, marriage
vacation:
  facet: when
  says: Goes with a vacation | Think time away | Travelers know it well | Part of a trip
  cues: vacation, holiday, trip, travel, tourist
cookout:
  facet: when
  says: Good at a barbecue | Think cookout | Goes with eating outdoors | Seen at a summer grill party
  cues: barbecue, bbq, cookout, picnic, grill
daily:
  facet: when
  says: Part of everyday life | Nothing out of the ordinary | A daily sight for many | Day in, day out
  cues: daily, everyday, routine, every day
weekend:
  facet: when
  says: A weekend thing | Good for a day off | Think Saturday | For when you're not working
  cues: weekend, saturday, sunday, day off
emergency:
  facet: when
  says: Think emergency | Matters when things go wrong | Comes up in a crisis | Goes with urgent situations
  cues: emergency, urgent, rescue, crisis, 911
ancient:
  facet: when
  says: Goes back thousands of years | Known in ancient times | Very, very old | Nothing new, to say the least
  cues: ancient, old, history, historic
medieval:
  facet: when
  says: Think Middle Ages | From the days of knights | A bit medieval | Goes with castles and kings
  cues: medieval, knight, castle, middle ages
retro:
  facet: when
  says: A bit old-fashioned | More popular in the past | Ask your grandparents | Kind of old school
  cues: old-fashioned, retro, vintage, nostalgic, old
modern:
  facet: when
  says: Fairly modern | Unknown a century ago | Would puzzle a Victorian | A product of our times
  cues: modern, new, recent, invention
brief:
  facet: when
  says: Over quickly | It doesn't last long | Here and gone | Short-lived
  cues: quick, brief, short, moment, temporary
lengthy:
  facet: when
  says: It can go on for hours | It takes a while | Set aside some time | Not over in a minute
  cues: hours, long, time, lengthy
milestone:
  facet: when
  says: A big moment in life | You remember it for years | A life milestone | Things are different afterwards
  cues: milestone, life, memorable, moment
baked:
  facet: use
  says: It's baked | Comes out of an oven | An oven is involved | Baked till done
  cues: baked, bake, oven, baking
baking:
  facet: use
  says: Used in baking | Bakers use it | Goes into cakes and bakes | Handy on baking day
  cues: baking, bake, baker, cake
fried:
  facet: use
  says: Often fried | Cooked in hot fat, often | It sizzles as it cooks | Good fried
  cues: fried, fry, pan, oil, sizzle
grilled:
  facet: use
  says: Good grilled | Can go on the grill | Nice with char marks | Cook it over a flame
  cues: grill, grilled, charred, barbecue
boiled:
  facet: use
  says: Often boiled or simmered | Cooked in a pot | It bubbles on the stove | Needs a pot and some heat
  cues: boil, boiled, simmer, pot, steam
roasted:
  facet: use
  says: Good roasted | Often roasted | Roasting brings out the best | Roast it
  cues: roast, roasted, oven, toasted
raw:
  facet: use
  says: You can eat it raw | No cooking needed | Fine uncooked | Good just as it is
  cues: raw, fresh, uncooked, natural
peel:
  facet: use
  says: You take the outside off first | Don't eat the outer layer | Needs peeling or opening | The good part is inside
  cues: peel, skin, rind, shell
sliced:
  facet: use
  says: Often sliced | You cut it up to serve | A knife comes in handy | Have a slice
  cues: slice, sliced, cut, chop, knife
spread:
  facet: use
  says: You spread it | Good on bread | Goes on with a knife | Smear it on
  cues: spread, toast, bread, smear
salad:
  facet: use
  says: Goes in a salad | Good tossed in a salad | Seen at the salad bar | Salads often have it
  cues: salad, toss, dressing, bowl
sandwich:
  facet: use
  says: Good in a sandwich | Goes between bread | A deli would use it | A sandwich filling
  cues: sandwich, deli, bread, filling
soup:
  facet: use
  says: Good in soup | Goes in a stew | Throw it in the pot | Adds something to a broth
  cues: soup, stew, broth, pot
juiced:
  facet: use
  says: Good as a juice or smoothie | You can make a drink from it | Goes in the blender | There's a drink flavored with it
  cues: juice, smoothie, blend, squeeze
fingers:
  facet: use
  says: You eat it with your hands | No cutlery needed | Finger food | Just pick it up and bite
  cues: hands, fingers, bite, finger food
spoon:
  facet: use
  says: Eaten with a spoon | Grab a spoon | Have a spoonful | A spoon works best
  cues: spoon, spoonful, bowl, scoop
bowl:
  facet: use
  says: Served in a bowl | Have a bowlful | Fetch a bowl | A bowl suits it
  cues: bowl, serving, dish, bowlful
poured:
  facet: use
  says: You pour it | Careful not to spill | It can spill | Pours easily
  cues: pour, spill, liquid, splash
cup:
  facet: use
  says: Served in a cup | Have a cupful | Fill my cup | Comes in a cup or mug
  cues: cup, mug, cupful, sip
bottle:
  facet: use
  says: Comes in a bottle | Sold by the bottle | Open the bottle | Often bottled
  cues: bottle, bottled, cap, lid
jar:
  facet: use
  says: Comes in a jar | Sold in jars | Unscrew the lid | Kept in a jar
  cues: jar, lid, pot, jarred
canned:
  facet: use
  says: You can get it in a can | Sold in cans too | Comes canned | There's a tinned version
  cues: can, canned, tin, tinned
packet:
  facet: use
  says: Comes in a packet | Sold by the pack | Open the wrapper first | Comes packaged
  cues: packet, pack, wrapper, bag, box
share:
  facet: use
  says: Good for sharing | Pass it around | Enough for several people | Better shared
  cues: share, sharing, group, everyone
wear:
  facet: use
  says: You wear it | Something you put on | Worn on the body | Put on, then taken off
  cues: wear, worn, put on, dress
warming:
  facet: use
  says: Keeps you warm | Good against the cold | Helps when it's chilly | For warmth
  cues: warm, warmth, cozy, heat
cooling:
  facet: use
  says: Cools you down | Welcome on a hot day | Refreshing in the heat | Good when you're too hot
  cues: cool, refreshing, chill, heat
protects:
  facet: use
  says: It protects | There for safety | Keeps harm away | A kind of protection
  cues: protect, protection, safety, safe, shield
cleaning:
  facet: use
  says: To do with getting clean | Helps against dirt | Think cleaning | Things end up cleaner
  cues: clean, cleaning, wash, dirt, scrub
grooming:
  facet: use
  says: Part of getting ready | Helps you look presentable | A personal care thing | Part of grooming
  cues: grooming, hygiene, ready, routine
laundry:
  facet: use
  says: To do with laundry | Think wash day | Helps look after clothes | Part of caring for clothes
  cues: laundry, clothes, washing, wrinkles
cooking:
  facet: use
  says: To do with making food | Helps get a meal made | Think cooking | Part of getting food ready
  cues: cook, cooking, prepare, recipe, food
cuts:
  facet: use
  says: It cuts | Used for cutting | It has a blade or edge | Good for making two of one
  cues: cut, blade, slice, edge, chop
fastens:
  facet: use
  says: Holds things together | It fastens | Keeps things in place | Stops things coming apart
  cues: fasten, attach, hold, secure, join
repair:
  facet: use
  says: To do with making or mending | Think DIY | Handy when things need fixing | Helps with odd jobs
  cues: repair, fix, diy, build, construction
writing:
  facet: use
  says: To do with writing | Think written words | Words get put down | Letters and words are involved
  cues: write, writing, words, notes
drawing:
  facet: use
  says: To do with making pictures | Art class comes to mind | Think drawing or sketching | Helps a picture get made
  cues: draw, drawing, paint, picture, sketch
measures:
  facet: use
  says: It gives you a number | Used to measure | You take a reading from it | It tells you how much
  cues: measure, number, reading, units
time:
  facet: use
  says: To do with time | Helps you keep track of time | Think hours or days | Time is the point
  cues: time, clock, hours, minutes, date
light:
  facet: use
  says: It gives light | It glows | Brightens things up | Shows up in the dark
  cues: light, glow, bright, shine
sit:
  facet: use
  says: You sit on it | Take a seat | Somewhere to sit | Takes the weight off your feet
  cues: sit, seat, sitting, chair
lie:
  facet: use
  says: You can lie on it | Good for lying down | Stretch out on it | Made for resting on
  cues: lie, lay, rest, recline
storage:
  facet: use
  says: Used for storage | Keeps things tidy | Things get put away there | A place to keep stuff
  cues: storage, store, keep, organize, tidy
carry:
  facet: use
  says: You carry it around | It's portable | Take it with you | Goes where you go
  cues: carry, portable, bring, take
handheld:
  facet: use
  says: You hold it in your hand | Handheld | Pick it up to use it | One hand is usually enough
  cues: hold, hand, handheld, grip
opens:
  facet: use
  says: It opens and closes | Can be open or shut | You open it | Close it when you're done
  cues: open, close, shut, lid
covers:
  facet: use
  says: It covers something | Goes over something else | Something's underneath it | Acts as a cover
  cues: cover, over, hide, layer
decor:
  facet: use
  says: It's decorative | Makes a place look nicer | There for looks | Used to decorate
  cues: decor, decoration, decorate, ornament
gift:
  facet: use
  says: Makes a nice gift | Often given as a present | I'd be glad to be given it | A gift idea
  cues: gift, present, give, wrap
heals:
  facet: use
  says: Helps you get better | For when you're unwell or hurt | Good for a patient | Part of treatment
  cues: heal, treat, cure, medicine, recover
exercise:
  facet: use
  says: Good exercise | Gets you moving | Keeps you fit | Works up a sweat
  cues: exercise, fit, workout, sweat, cardio
learn:
  facet: use
  says: There's something to learn here | Educational, in a way | Good for the mind | You might come away wiser
  cues: learn, education, knowledge, study
message:
  facet: use
  says: Helps people communicate | Gets a message across | A way to keep in touch | For passing on a message
  cues: message, communicate, contact, talk, send
music:
  facet: use
  says: To do with music | Think music | One for music lovers | There's a musical side
  cues: music, musical, song, tune, melody
photos:
  facet: use
  says: To do with pictures | Think photos or video | Makes me think of pictures | Cameras are never far off
  cues: photo, picture, camera, video, image
looking:
  facet: use
  says: Helps you see | You look through or into it | For a better look | Made for looking
  cues: see, look, view, lens
directions:
  facet: use
  says: Helps you find your way | Good when you're lost | Shows where to go | For getting your bearings
  cues: direction, navigate, way, lost, route
weapon:
  facet: use
  says: It's a weapon | Used in a fight | Made to do harm | A warrior might use it
  cues: weapon, fight, battle, attack
security:
  facet: use
  says: Keeps intruders out | It's about security | Thieves don't like it | Keeps things secure
  cues: security, secure, lock, thief, guard
warns:
  facet: use
  says: It gets your attention | It's a signal | Hard to ignore, by design | It alerts you
  cues: alert, warn, signal, alarm, attention
ride:
  facet: use
  says: You can ride it | Hop on | Go for a ride | It carries a rider
  cues: ride, rider, hop on, mount
passengers:
  facet: use
  says: It carries passengers | All aboard | Someone else does the driving | You ride with other people
  cues: passenger, aboard, seats, fare
cargo:
  facet: use
  says: Moves heavy loads | It hauls stuff | Built for a load | Good for shifting things
  cues: cargo, load, haul, freight
throw:
  facet: use
  says: It gets thrown | Give it a toss | You throw it | It flies from your hand
  cues: throw, toss, catch, fling
blow:
  facet: use
  says: You blow into it | Takes some breath | Needs good lungs | Puff away
  cues: blow, breath, lungs, air
hit:
  facet: use
  says: Involves hitting something | There's some whacking | Give it a good hit | Striking is part of it
  cues: hit, strike, whack, bang, swing
press:
  facet: use
  says: You press something | Works at a touch | Involves pressing | Push to make it work
  cues: press, button, push, click, tap
disposable:
  facet: use
  says: Used, then thrown away | Ends up in the trash | Disposable | You don't keep it long
  cues: disposable, trash, throw away, single-use
refill:
  facet: use
  says: It runs out | You have to buy more eventually | Gets used up | Sooner or later there's none left
  cues: run out, refill, used up, empty
collect:
  facet: use
  says: Some people collect them | Collectors love it | There are collections of these | A collector's thing
  cues: collect, collection, collector, rare
ticket:
  facet: use
  says: You usually need a ticket | There's often a charge to get in | Book ahead | Tickets, please
  cues: ticket, admission, book, entry
waiting:
  facet: use
  says: Often involves waiting | Expect to wait | Patience helps | There may be a line
  cues: wait, waiting, queue, line, patience
stay:
  facet: use
  says: You can spend the night there | People sleep over there | Has beds for those who stay | Somewhere to stay
  cues: stay, overnight, bed, guest
eatery:
  facet: use
  says: You can eat there | Food is served there | Go there hungry | Good for a bite or a drink
  cues: eat, food, menu, order, serve
celebrate:
  facet: use
  says: It's about celebrating | A reason to cheer | Goes with a celebration | Think festivities
  cues: celebrate, celebration, festive, cheers
win:
  facet: use
  says: Someone wins | Think competition | There are winners and losers | Winning matters here
  cues: win, lose, compete, winner, score
prize:
  facet: use
  says: Winners get it | A mark of achievement | You earn it | Something to be proud of
  cues: prize, award, earn, achievement, winner
ball:
  facet: use
  says: A ball is involved | Keep your eye on the ball | Goes with a ball | Think ball games
  cues: ball, bounce, kick, match
team:
  facet: use
  says: Takes a team | Teamwork matters | A group effort | Nobody does this alone
  cues: team, teammates, squad, players
duel:
  facet: use
  says: Often one against one | You face an opponent | It takes two | Head to head
  cues: opponent, two, versus, one-on-one
race:
  facet: use
  says: It can be a race | The fastest wins | Think finish line | Against the clock
  cues: race, finish, lap, fastest
olympic:
  facet: use
  says: Seen at the Olympics | There are medals for it | Think Olympics | An Olympic thing
  cues: olympics, olympic, medal, gold
combat:
  facet: use
  says: There's fighting involved | Think combat | Expect a fight | Not for pacifists
  cues: fight, combat, battle, attack
tabletop:
  facet: use
  says: Played at a table | Good for game night | You play sitting down | Think game night
  cues: board, table, game night, pieces
cards:
  facet: use
  says: Cards are involved | Think cards | Goes with a deck | Shuffle first
  cues: cards, deck, shuffle, deal
luck:
  facet: use
  says: Luck comes into it | To do with luck | Think fortune | Feeling lucky?
  cues: luck, lucky, chance, fortune
brainy:
  facet: use
  says: Takes some thought | Gives the brain a workout | Brains help | You have to think
  cues: think, brain, smart, clever, strategy
skill:
  facet: use
  says: Takes practice | Hard to do well | Beginners struggle | Real skill is involved
  cues: practice, skill, talent, training
creative:
  facet: use
  says: On the creative side | Takes imagination | Creativity helps | Something gets created
  cues: creative, create, imagination, make
rules:
  facet: use
  says: There are rules involved | Best stick to the rules | Comes with dos and don'ts | Know the rules first
  cues: rules, cheat, fair, foul
talking:
  facet: use
  says: Involves talking | Words matter here | Expect some talk | A lot gets said
  cues: talk, speak, speech, conversation
story:
  facet: use
  says: It tells a story | There's a plot | No spoilers, please | It has characters
  cues: story, plot, characters, narrative
news:
  facet: use
  says: To do with the news | Keeps you informed | Think current events | Headlines come to mind
  cues: news, headline, report, current
numbers:
  facet: use
  says: Numbers are involved | Think numbers | Figures matter here | Expect some digits
  cues: number, numbers, digits, math, count
money:
  facet: use
  says: To do with money | Think money | There's a financial side | Money's involved
  cues: money, cash, pay, finance, dollar
pay:
  facet: use
  says: You pay with it | Handy at the checkout | Helps settle the bill | Good for buying things
  cues: pay, buy, spend, checkout, purchase
mail:
  facet: use
  says: Think mail | To do with deliveries | The post office knows it | Goes with sending things
  cues: mail, post, delivery, send, address
identity:
  facet: use
  says: Says who is who | Helps tell one from another | To do with identity | Mine is different from yours
  cues: identity, name, id, personal
social:
  facet: use
  says: On the social side | Other people are involved | Think company, not solitude | Goes with getting together
  cues: social, friends, together, people, group
solo:
  facet: use
  says: No company needed | Fine on your own | Often a one-person affair | Doesn't take a crowd
  cues: alone, solo, yourself, own
kids:
  facet: who
  says: A hit with children | Takes me back to childhood | Popular with little ones | Ask any kid | Makes me think of being little
  cues: kids, children, child, childhood
baby:
  facet: who
  says: Think babies | Ask a new parent | Goes with very little ones | Makes me think of infants
  cues: baby, infant, toddler, newborn, parent
teens:
  facet: who
  says: Popular with young people | Ask a teenager | Think of a younger crowd | More for the young than the old
  cues: teen, teenager, young, youth
adults:
  facet: who
  says: For grown-ups | Not really for kids | An adult thing | Comes with being grown up
  cues: adult, grown-up, mature, age
elderly:
  facet: who
  says: Think older people | Goes with getting older | Ask a senior | Makes me think of later life
  cues: old, elderly, senior, grandparent
women:
  facet: who
  says: More often a women's thing | Mostly associated with women | Think ladies | Traditionally for women
  cues: women, woman, ladies, girl, feminine
men:
  facet: who
  says: More often a men's thing | Mostly associated with men | Think gentlemen | Traditionally for men
  cues: men, man, guys, gentleman, masculine
female:
  facet: who
  says: It's a she | Female | Think of a woman or girl | She, not he
  cues: she, her, female, woman, girl
male:
  facet: who
  says: It's a he | Male | Think of a man or boy | He, not she
  cues: he, him, male, man, boy
young:
  facet: who
  says: Not grown up yet | Still young | A youngster | On the young side
  cues: young, child, kid, little
everyone:
  facet: who
  says: Familiar to everyone | We can all relate | Nobody needs this one explained
  cues: everyone, everybody, universal, common
uniform:
  facet: who
  says: They wear a uniform | You can tell them by their outfit | They dress for the part | Special clothes come with it
  cues: uniform, outfit, badge, dressed
helper:
  facet: who
  says: They help people | You turn to them in need | They look after others | Good to have on your side
  cues: help, care, assist, support
service:
  facet: who
  says: They deal with customers | They serve the public | They meet people all day | You pay for their service
  cues: customer, client, serve, service
expert:
  facet: who
  says: Takes years of study | They need qualifications | Highly trained | They know their stuff
  cues: degree, expert, qualified, trained, study
manual:
  facet: who
  says: They work with their hands | Hands-on work | Not a desk job | Practical work
  cues: hands, manual, labor, trade
desk:
  facet: who
  says: They work at a desk | Mostly sitting-down work | A lot of paperwork or typing | Desk work
  cues: desk, paperwork, typing, computer
performer:
  facet: who
  says: They perform | They need an audience | Born to entertain | They put on a show
  cues: perform, entertain, audience, show
leader:
  facet: who
  says: They're in charge | People do as they say | They have authority | They call the shots
  cues: charge, authority, boss, leader, power
hero:
  facet: who
  says: One of the good guys | A hero to many | They save the day | Someone to root for
  cues: hero, brave, save, good
villain:
  facet: who
  says: One of the bad guys | Up to no good | Not to be trusted | Usually the baddie
  cues: villain, evil, bad, baddie, wicked
roams:
  facet: who
  says: They travel a lot | Always on the move | Rarely in one place | They get around
  cues: travel, move, journey, roam
close:
  facet: who
  says: Someone you know well | They're part of your life | You'd have their number | You know them personally
  cues: close, know, relationship, bond
royal:
  facet: who
  says: Think royalty | Has a royal connection | Goes with kings and queens | Fit for a palace
  cues: royal, king, queen, palace, crown
military:
  facet: who
  says: Think military | The armed forces come to mind | To do with war | Armies come to mind
  cues: military, army, war, soldier
crime:
  facet: who
  says: To do with crime | The police take an interest | Think cops and robbers | Turns up in crime stories
  cues: crime, criminal, police, illegal, steal
politics:
  facet: who
  says: To do with government | Think politics | The authorities are involved | There's an official side
  cues: government, politics, state, official
pirates:
  facet: who
  says: Think pirates | Turns up in pirate stories | Goes with swashbuckling | Yo ho ho
  cues: pirate, treasure, buccaneer, caribbean
western:
  facet: who
  says: Think Wild West | Cowboy country | Seen in westerns | Yee-haw
  cues: cowboy, western, west, ranch, texas
tourists:
  facet: who
  says: Tourists love it | It draws visitors | In all the travel guides | On many a bucket list
  cues: tourist, visit, sightseeing, travel
crowded:
  facet: who
  says: It can get crowded | Lots of people around | Expect a crowd | Often busy
  cues: crowd, crowded, busy, packed
famous:
  facet: who
  says: World famous | A household name | Known around the globe | Hugely well known
  cues: famous, iconic, known, celebrity
herd:
  facet: who
  says: Lives in groups | Rarely alone | Where there's one, there are more | Likes its own kind's company
  cues: herd, group, flock, pack, swarm, colony
powers:
  facet: who
  says: Has special powers | Can do what we can't | More than human | Not bound by normal limits
  cues: powers, superpower, super, supernatural
tiny:
  facet: size
  says: It's tiny | Very small | Easy to miss | Fits on a fingertip or two
  cues: tiny, small, little, mini
small:
  facet: size
  says: On the small side | Not very big | Fairly small | Hardly a giant
  cues: small, little, compact, petite
big:
  facet: size
  says: It's big | On the large side | Takes up some room | Not small at all
  cues: big, large, bulky, size
huge:
  facet: size
  says: It's huge | Far bigger than me | Massive | Makes you feel small
  cues: huge, massive, giant, enormous, vast
tall:
  facet: size
  says: It's tall | Stands high | You look up at it | Known for height
  cues: tall, high, height, towering
heavy:
  facet: size
  says: It's heavy | Hard to lift | Weighs a lot | I wouldn't want it on my foot
  cues: heavy, weight, weigh, lift
lightweight:
  facet: size
  says: Weighs next to nothing | Very light | No effort to lift | Light as anything
  cues: light, lightweight, weightless, airy
deep:
  facet: size
  says: It can be deep | Goes a long way down | Depth is the thing | Mind you don't fall in
  cues: deep, depth, bottom, down
sizes:
  facet: size
  says: Comes in sizes | Has to fit | Try before you buy | Get the right size
  cues: size, fit, fitting, try on
round:
  facet: shape
  says: It's round | Roundish | No corners | Think round
  cues: round, circle, circular, ball, sphere
long:
  facet: shape
  says: It's long | Longer than it is wide | Long and narrow | Has some length to it
  cues: long, narrow, thin, length
flat:
  facet: shape
  says: It's flat | Pretty flat | Not much thickness to it | Think flat
  cues: flat, thin, sheet, level
boxy:
  facet: shape
  says: Usually rectangular | It has corners | Straight sides, mostly | Squarish
  cues: rectangle, square, box, corners, rectangular
pointy:
  facet: shape
  says: It has a point | Pointy | Comes to a tip | Mind the pointed bit
  cues: point, pointy, tip, pointed
curved:
  facet: shape
  says: It's curved | Has a bend in it | Not straight | There's a curve to it
  cues: curve, curved, bend, arc
ring:
  facet: shape
  says: It has a hole in the middle | Forms a loop | Goes all the way round | Think of a loop
  cues: ring, loop, hole, circle
tube:
  facet: shape
  says: Shaped like a tube | Sort of a cylinder | Tubular | Think cylinder
  cues: tube, cylinder, pipe, roll
spiral:
  facet: shape
  says: It has a twist to it | Think spirals | It coils or swirls | Twisty
  cues: spiral, twist, coil, swirl
holes:
  facet: shape
  says: It has holes | Full of gaps | Holes are part of it | Not solid all over
  cues: holes, hole, gaps, mesh
pair:
  facet: shape
  says: Comes in pairs | There are usually two | Think of a pair | Two go together
  cues: pair, two, both, couple
many:
  facet: shape
  says: You rarely see just one | They come in numbers | Usually more than a couple | One is seldom alone
  cues: many, lots, bunch, handful
layers:
  facet: shape
  says: It has layers | One layer on another | Layered | Built up in layers
  cues: layer, layers, stack, layered
varieties:
  facet: shape
  says: Comes in many kinds | Lots of varieties | Everyone has a favorite type | So many to choose from
  cues: kinds, varieties, types, flavors
red:
  facet: colour
  says: Often red | Think red | Red comes to mind | The color I picture is red
  cues: red, crimson, scarlet, reddish
green:
  facet: colour
  says: Often green | Think green | Green comes to mind | The color I picture is green
  cues: green, greenish, emerald, lime
yellow:
  facet: colour
  says: Often yellow | Think yellow | Yellow comes to mind | The color I picture is yellow
  cues: yellow, yellowish, golden, blond
orange:
  facet: colour
  says: Often orange | Think orange | Orange comes to mind | The color I picture is orange
  cues: orange, amber, ginger, orangey
blue:
  facet: colour
  says: Often blue | Think blue | Blue comes to mind | The color I picture is blue
  cues: blue, navy, azure, bluish
purple:
  facet: colour
  says: Often purple | Think purple | Purple comes to mind | The color I picture is purple
  cues: purple, violet, lilac, mauve
pink:
  facet: colour
  says: Often pink | Think pink | Pink comes to mind | The color I picture is pink
  cues: pink, rosy, pinkish, blush
white:
  facet: colour
  says: Often white | Think white | White comes to mind | The color I picture is white
  cues: white, pale, ivory, snowy
black:
  facet: colour
  says: Often black | Think black | Black comes to mind | The color I picture is black
  cues: black, dark, jet, inky
brown:
  facet: colour
  says: Often brown | Think brown | Brown comes to mind | The color I picture is brown
  cues: brown, tan, brownish, beige
gray:
  facet: colour
  says: Often gray | Think gray | Gray comes to mind | The color I picture is gray
  cues: gray, grey, silver, grayish
golden:
  facet: colour
  says: Often golden | Think gold | Has a golden look | The color I picture is golden
  cues: gold, golden, gilded, amber
black-white:
  facet: colour
  says: Black and white | Two-tone | Think black and white | Dark and light together
  cues: black, white, monochrome, two-tone
colorful:
  facet: colour
  says: It's colorful | Comes in bright colors | Lots of colors | Anything but drab
  cues: colorful, colors, bright, rainbow
striped:
  facet: colour
  says: It has stripes | Stripy | Think stripes | Often striped
  cues: stripes, striped, lines, bands
spotted:
  facet: colour
  says: It has spots | Spotty | Think dots or patches | Often spotted
  cues: spots, spotted, dots, patches
shiny:
  facet: colour
  says: It's shiny | Catches the light | It gleams | Has a shine to it
  cues: shiny, sparkle, gleam, glitter
clear:
  facet: colour
  says: You can see through it | Often transparent | Light goes through it | See-through
  cues: clear, transparent, see-through, translucent
dark:
  facet: colour
  says: It's dark | Not much light | Think darkness | On the gloomy side
  cues: dark, darkness, gloomy, dim
invisible:
  facet: colour
  says: You can't see it | Invisible | There, but unseen | Not something you can look at
  cues: invisible, unseen, hidden, air
metal:
  facet: material
  says: Often metal | There's metal in it | Usually made with metal | Think metal
  cues: metal, steel, iron, metallic
wood:
  facet: material
  says: Often wooden | There's wood in it | Can be made of wood | Think wood
  cues: wood, wooden, timber, oak
plastic:
  facet: material
  says: Often plastic | There's plastic in it | Can be made of plastic | Think plastic
  cues: plastic, synthetic, vinyl, acrylic
glass:
  facet: material
  says: Often glass | There's glass in it | Made with glass, usually | Think glass
  cues: glass, crystal, pane, glassy
paper:
  facet: material
  says: Often paper | Made of paper or card | You could tear it | Think paper
  cues: paper, card, cardboard, sheet
fabric:
  facet: material
  says: Made of fabric | Cloth, mostly | There's stitching in it | Think textiles
  cues: fabric, cloth, cotton, textile, sewn
leather:
  facet: material
  says: Often leather | Can be made of leather | The good ones are leather | Think leather
  cues: leather, suede, hide, cowhide
wool:
  facet: material
  says: Often woolly | Can be knitted | Wool comes to mind | Think wool
  cues: wool, knit, knitted, woolly
rubber:
  facet: material
  says: Often rubber | Rubbery | There's rubber in it | Think rubber
  cues: rubber, rubbery, latex, silicone
stone:
  facet: material
  says: Stone comes to mind | Rocky | Think stone | There's rock in it
  cues: stone, rock, rocky, marble
ceramic:
  facet: material
  says: Often ceramic | Can be made of china or clay | A potter could make one | Think ceramics
  cues: ceramic, china, porcelain, clay
dough:
  facet: material
  says: Made with flour | Starts as dough or batter | Full of carbs | Not usually gluten free
  cues: flour, dough, batter, wheat, carbs
eggs:
  facet: material
  says: Made with eggs | Crack some eggs first | There's egg in it | Eggs go into it
  cues: egg, eggs, yolk, whisk
cheesy:
  facet: material
  says: Often has cheese | Good with cheese | Cheese belongs with it | Extra cheese, please
  cues: cheese, cheesy, melted, parmesan
chocolate:
  facet: material
  says: Chocolate often comes into it | Good with chocolate | There's a chocolate kind | Think chocolate
  cues: chocolate, cocoa, choc, chocolatey
caffeine:
  facet: material
  says: It has caffeine | Wakes you up | A pick-me-up | Not right before bed
  cues: caffeine, energy, awake, buzz
water:
  facet: material
  says: Water is involved | Think water | Makes me think of water | Goes with water
  cues: water, wet, splash, aqua
liquid:
  facet: material
  says: It's a liquid | Runny | It flows | It can drip
  cues: liquid, fluid, runny, drip
powder:
  facet: material
  says: Comes as powder or grains | You can sprinkle it | Fine and loose | Lots of tiny particles
  cues: powder, grains, sprinkle, dust
icy:
  facet: material
  says: Ice is involved | It's frozen | Think ice | Below freezing
  cues: ice, frozen, freeze, icy, freezer
fire:
  facet: material
  says: Fire is involved | Think flames | Something's burning | Goes with fire
  cues: fire, flame, burn, smoke
air:
  facet: material
  says: Air is involved | Think air | It's all about air | Air makes it work
  cues: air, wind, breeze, inflate
electric:
  facet: material
  says: Needs electricity | No power, no use | It runs on power | Useless without electricity
  cues: electric, electricity, power, plug
battery:
  facet: material
  says: Runs on a battery | The battery can die | Needs charge to work | Has a battery
  cues: battery, charge, rechargeable, wireless
engine:
  facet: material
  says: It has an engine | Needs fuel or power | Motorized | There's a motor in it
  cues: engine, motor, fuel, gas
soft:
  facet: feel
  says: It's soft | Soft to the touch | Nothing hard about it | Nice and soft
  cues: soft, squishy, gentle, plush
hard:
  facet: feel
  says: It's hard | Solid | Hard to the touch | You could knock on it
  cues: hard, solid, tough, rigid
sharp:
  facet: feel
  says: It can be sharp | Could prick or cut you | Mind your fingers | Careful, it's sharp
  cues: sharp, prick, spiky, cut
sticky:
  facet: feel
  says: It's sticky | Gets stuck to things | A bit tacky to touch | It clings
  cues: sticky, stick, gooey, tacky
slippery:
  facet: feel
  says: It's slippery | Hard to grip | Slick to the touch | Slides right out of your hand
  cues: slippery, slimy, slick, slip
smooth:
  facet: feel
  says: It's smooth | No rough edges | Smooth to the touch | Nice and even
  cues: smooth, sleek, silky, polished
rough:
  facet: feel
  says: It's rough | Not smooth | Coarse to the touch | A bit scratchy
  cues: rough, coarse, bumpy, scratchy
fluffy:
  facet: feel
  says: It's fluffy | Light and puffy | Think fluff | Puffy
  cues: fluffy, puffy, fluff, airy
stretchy:
  facet: feel
  says: It stretches | Has some give | Flexible | You can pull it out of shape
  cues: stretch, elastic, flexible, bendy
fragile:
  facet: feel
  says: Easily broken | Handle with care | Fragile | A bit delicate
  cues: fragile, break, delicate, shatter
hot:
  facet: feel
  says: Can be hot | Gets hot | You can feel the heat | Heat is part of it
  cues: hot, heat, warm, burn
cold:
  facet: feel
  says: It's cold | Chilly | On the cold side | Brr
  cues: cold, cool, chilly, freezing
wet:
  facet: feel
  says: It's wet | You might get wet | Far from dry | Expect some dampness
  cues: wet, damp, soaked, moist
dry:
  facet: feel
  says: It's dry | No moisture to speak of | On the dry side | Not wet at all
  cues: dry, dried, arid, parched
melts:
  facet: feel
  says: It melts | Doesn't like the heat | Goes runny when warm | Heat turns it liquid
  cues: melt, melts, melting, drip
messy:
  facet: feel
  says: It can get messy | Expect a mess | You may need to clean up after | Not the tidiest thing
  cues: messy, mess, stain, dirty
dirty:
  facet: feel
  says: Gets dirty | Not very clean | Wash your hands after | A bit grubby
  cues: dirty, filthy, grime, germs
comfy:
  facet: feel
  says: It's comfortable | Nice and cozy | All about comfort | Comfy
  cues: comfortable, comfy, cozy, snug
painful:
  facet: feel
  says: It can hurt | Ouch | Pain comes into it | Might be painful
  cues: pain, hurt, ouch, ache, sore
strong:
  facet: feel
  says: Strong | Known for strength | Powerful | Plenty of muscle
  cues: strong, powerful, strength, muscle
foamy:
  facet: feel
  says: It has bubbles | Think foam or fizz | Bubbly | It froths or fizzes
  cues: bubbles, foam, fizz, fizzy, lather
sweet:
  facet: taste
  says: It's sweet | For a sweet tooth | Tastes sweet | On the sweet side
  cues: sweet, sugar, sugary, sweetness
sour:
  facet: taste
  says: It's tangy | Has a sharp taste | A bit tart | There's some sourness
  cues: sour, tart, tangy, acidic
salty:
  facet: taste
  says: It's salty | Plenty of salt | Salty rather than sweet | On the salty side
  cues: salty, salt, salted, brine
bitter:
  facet: taste
  says: A bit bitter | Has a bitter edge | There's some bitterness | Slightly bitter taste
  cues: bitter, bitterness, acquired, harsh
spicy:
  facet: taste
  says: It has a kick | Can be spicy | Might make your mouth burn | A bit fiery
  cues: spicy, hot, kick, fiery, chili
savory:
  facet: taste
  says: It's savory | Not a sweet thing | Savory rather than sweet | On the savory side
  cues: savory, hearty, umami, tasty
mild:
  facet: taste
  says: Mild in taste | Fairly plain by itself | Not a strong flavor | A bit bland alone
  cues: mild, bland, plain, neutral
creamy:
  facet: taste
  says: It's creamy | Smooth and rich | Has a creamy texture | Rich and creamy
  cues: creamy, cream, rich, smooth
crunchy:
  facet: taste
  says: It's crunchy | Has a crunch | Crisp when you bite | Noisy to eat
  cues: crunchy, crisp, crispy, crunch
chewy:
  facet: taste
  says: It's chewy | Takes some chewing | Keeps your jaw busy | Has a chew to it
  cues: chewy, chew, gummy, jaw
juicy:
  facet: taste
  says: It's juicy | Full of juice | Might drip down your chin | Nice and juicy
  cues: juicy, juice, succulent, drip
greasy:
  facet: taste
  says: A bit greasy | Plenty of fat in it | On the oily side | Not low fat
  cues: greasy, oily, fat, fatty
starchy:
  facet: taste
  says: It's starchy | Think carbs | A filling carb | Not for a low-carb diet
  cues: starch, starchy, carbs, staple
served-hot:
  facet: taste
  says: Served hot | Best while it's hot | Don't let it go cold | Blow on it first
  cues: hot, warm, steaming, heated
served-cold:
  facet: taste
  says: Served cold | Best chilled | Nobody wants it warm | Nice and cold
  cues: cold, chilled, ice, cool
healthy:
  facet: taste
  says: It's good for you | A healthy choice | Doctors approve | Good for your health
  cues: healthy, vitamins, nutritious, health
junk:
  facet: taste
  says: A guilty pleasure | Not exactly health food | Bad for the diet | Best in moderation
  cues: unhealthy, junk, calories, guilty
protein:
  facet: taste
  says: Full of protein | A source of protein | Good for building muscle | Protein, mainly
  cues: protein, muscle, nutritious, filling
fragrant:
  facet: smell
  says: Smells nice | Has a lovely smell | You'd know it by its scent | Fragrant
  cues: smell, scent, fragrant, aroma
smelly:
  facet: smell
  says: Has a strong smell | You can smell it from afar | Can be smelly | Your nose will notice
  cues: smell, smelly, stink, odor, pungent
loud:
  facet: sound
  says: Can be loud | Noisy at times | Makes a fair bit of noise | Not exactly quiet
  cues: loud, noisy, noise, sound
quiet:
  facet: sound
  says: On the quiet side | Not much noise | Think peace and quiet | Hushed
  cues: quiet, silent, hush, peaceful
rings:
  facet: sound
  says: It rings or beeps | Makes a ding or a beep | You hear it go off | Listen for the tone
  cues: ring, beep, ding, chime, buzz
hums:
  facet: sound
  says: It hums or buzzes | Makes a droning sound | You can hear it whir | There's a buzz to it
  cues: hum, buzz, whir, drone
call:
  facet: sound
  says: Known for the sound it makes | You'd know its call | People imitate its sound | You can tell it by ear
  cues: call, sound, noise, cry
listen:
  facet: sound
  says: One for the ears | Sound is the point | Have a listen | You need to hear it
  cues: listen, hear, sound, audio, ears
singing:
  facet: sound
  says: There's singing | Think singing | Makes me think of a song | Songs are involved
  cues: sing, singing, song, voice
dancing:
  facet: sound
  says: Goes with dancing | Think dancing | Gets people moving to a beat | Dancers know it
  cues: dance, dancing, beat, rhythm
orchestra:
  facet: sound
  says: Heard in an orchestra | Think classical music | At home in a concert hall | Classical fans know it
  cues: orchestra, classical, symphony, concert
band:
  facet: sound
  says: Think of a band | Goes with a gig | Bands know it well | Part of the live music scene
  cues: band, gig, rock, jazz
flies:
  facet: moves
  says: Think flying | Takes to the air | Can leave the ground | Gets airborne
  cues: fly, flies, flying, flight, air
swims:
  facet: moves
  says: Think swimming | Gets around in water | At home in the water | Swimming is involved
  cues: swim, swims, swimming, water
floats:
  facet: moves
  says: It floats | Doesn't sink | Stays afloat | Buoyant
  cues: float, floats, afloat, drift
jumps:
  facet: moves
  says: Think jumping | There's some leaping | Feet leave the ground | Hops or bounces
  cues: jump, hop, leap, bounce
climbs:
  facet: moves
  says: Think climbing | There's climbing involved | Up we go | Goes with a climb
  cues: climb, climbing, up, scale
crawls:
  facet: moves
  says: It crawls | Stays low as it moves | Creeps along | Moves close to the ground
  cues: crawl, creep, slither, scuttle
digs:
  facet: moves
  says: Think digging | Good at making holes | Moves earth | Digs in
  cues: dig, burrow, hole, dirt
fast:
  facet: moves
  says: It's fast | Known for speed | Can really move | Quick
  cues: fast, speed, quick, rapid
slow:
  facet: moves
  says: It's slow | Never in a hurry | Takes its time | Not known for speed
  cues: slow, slowly, sluggish, leisurely
spins:
  facet: moves
  says: It spins | Goes round and round | Something turns | There's rotation
  cues: spin, turn, rotate, twirl
rolls:
  facet: moves
  says: It rolls | Can roll away | Rolls along | Give it a roll
  cues: roll, rolling, rolls, tumble
slides:
  facet: moves
  says: Think sliding | There's gliding involved | Glides along | Slip and slide
  cues: slide, glide, slip, skid
swings:
  facet: moves
  says: It swings or sways | Goes back and forth | Moves to and fro | There's a swinging motion
  cues: swing, sway, rock, back and forth
falls:
  facet: moves
  says: It comes down | It falls | Gravity does the work | Down it comes
  cues: fall, falls, drop, down
rises:
  facet: moves
  says: It goes up | It rises | Up it goes | Heads upward
  cues: rise, up, lift, ascend
flows:
  facet: moves
  says: It flows | Keeps moving along | Runs like a stream | There's a flow to it
  cues: flow, stream, current, run
grows:
  facet: moves
  says: Keeps growing | Gets bigger with time | Starts small | Grows over time
  cues: grow, grows, growth, bigger
folds:
  facet: moves
  says: It folds | Can be folded up | Fold it away | Folds down smaller
  cues: fold, folded, folding, collapse
balance:
  facet: moves
  says: Takes balance | Try not to fall | Wobbling is a risk | Keep your balance
  cues: balance, wobble, fall, steady
explodes:
  facet: moves
  says: It can go pop or bang | It can burst | Something suddenly bursts | Expect a pop or a bang
  cues: explode, bang, burst, pop, boom
hangs:
  facet: moves
  says: It hangs | Often hung up | Dangles | Hangs from something
  cues: hang, hanging, dangle, hook
changes:
  facet: moves
  says: It changes form | Doesn't stay the same | Goes through a change | Transformation is the thing
  cues: change, transform, turn into, become
seeds:
  facet: part
  says: It has seeds | Seeds inside | There are seeds or pips | Mind the seeds
  cues: seeds, seed, pips, pip
pit:
  facet: part
  says: It has a stone inside | There's a pit | Don't bite the middle | One big seed
  cues: pit, stone, seed, middle
orchard:
  facet: part
  says: Grows on a tree | Picked from a tree | Comes from a tree | Trees produce it
  cues: tree, orchard, branch, picked
crop:
  facet: part
  says: Farmers grow it | It's harvested | Grown as a crop | Somebody planted it
  cues: grow, harvest, crop, field, farmer
leafy:
  facet: part
  says: It has leaves | Leafy | Think leaves | The leaves are what you notice
  cues: leaf, leaves, leafy, foliage
filled:
  facet: part
  says: It has a filling | There's something inside | Stuffed with something good | The filling makes it
  cues: filling, stuffed, filled, inside
topped:
  facet: part
  says: Toppings make it | You put things on top | Good with something on top | Choose your topping
  cues: topping, toppings, top, sprinkle
sauce:
  facet: part
  says: Comes with sauce | Better with a sauce or dip | Sauce matters | Needs something saucy
  cues: sauce, dip, gravy, dressing
fur:
  facet: part
  says: It's furry | Covered in fur or hair | Has a hairy coat | Think fur
  cues: fur, furry, hairy, coat
tail:
  facet: part
  says: It has a tail | There's a tail at the back | Comes with a tail | Look for the tail
  cues: tail, wag, rear, swish
four-legs:
  facet: part
  says: It has four legs | Stands on four legs | Four-legged | Count four legs
  cues: four, legs, four-legged, paws
many-legs:
  facet: part
  says: It has lots of limbs | More legs than me | More than four limbs | Plenty of legs or arms
  cues: legs, limbs, six, eight, tentacles
wings:
  facet: part
  says: It has wings | Winged | Comes with wings | Look for the wings
  cues: wings, wing, flap, winged
horns:
  facet: part
  says: It has horns or antlers | Something pointy on its head | Horned | Mind its headgear
  cues: horn, horns, antlers, tusk
hooves:
  facet: part
  says: It has hooves | Hoofed | Hooves, not paws | Leaves hoofprints
  cues: hoof, hooves, gallop, trot
claws:
  facet: part
  says: It has claws | Mind the claws | Clawed | Could scratch or pinch you
  cues: claw, claws, talons, scratch
teeth:
  facet: part
  says: Known for its teeth | Mind the teeth | Toothy | Teeth come to mind
  cues: teeth, fangs, bite, jaws
shell:
  facet: part
  says: It has a shell | Hard on the outside | Comes in its own armor | There's a shell
  cues: shell, armor, hard, casing
lays:
  facet: part
  says: It lays eggs | Hatches from an egg | Starts life as an egg | Its young hatch
  cues: egg, eggs, lay, hatch
ears:
  facet: part
  says: Known for its ears | Look at those ears | The ears stand out | Notable ears
  cues: ears, ear, floppy, hearing
stings:
  facet: part
  says: It can bite or sting | Might leave a sore spot | Don't let it get you | Can give you a nasty nip
  cues: sting, bite, venom, itch
wheels:
  facet: part
  says: It has wheels | Rolls on wheels | Wheeled | Look for the wheels
  cues: wheel, wheels, tires, roll
handle:
  facet: part
  says: It has a handle | Hold it by the handle | There's a part to grip | Grab the handle
  cues: handle, grip, hold, grab
buttons:
  facet: part
  says: It has buttons | Comes with buttons | Look for the buttons | Buttons are part of it
  cues: button, buttons, keys, controls
strings:
  facet: part
  says: It has strings or cord | There's a string to it | Strings attached | Think string
  cues: string, strings, cord, rope
keys:
  facet: part
  says: It has keys | Fingers go on the keys | Press the keys | Keys, but no lock
  cues: keys, key, keyboard, fingers
sleeves:
  facet: part
  says: It has sleeves | Your arms go in it | Long or short in the arm | Comes with sleeves
  cues: sleeve, sleeves, arms, cuff
strap:
  facet: part
  says: It has a strap | Straps hold it on | Comes with a strap or band | Look for the strap
  cues: strap, band, buckle, straps
pages:
  facet: part
  says: It has pages | You flip through it | Turn the page | Page after page
  cues: page, pages, flip, cover
door:
  facet: part
  says: It has a door | Open the door first | There's a door to it | Mind the door
  cues: door, doors, entrance, open
net:
  facet: part
  says: There's a net | A net is involved | Think nets | Goes with a net
  cues: net, goal, mesh, hoop
stick:
  facet: part
  says: Involves a stick of some kind | There's a stick or pole | Think of a stick | A rod is part of it
  cues: stick, pole, rod, bat, club
bristles:
  facet: part
  says: It has bristles | Bristly | Think brushing | Lots of little hairs
  cues: bristles, brush, brushing, hairs
cable:
  facet: part
  says: It has a cord | Plug it in | There's a cable | Needs plugging in
  cues: cord, cable, plug, wire, socket
mask:
  facet: part
  says: The face is covered | Think masks | You can't see the face properly | A disguise of sorts
  cues: mask, disguise, hidden, identity
hatted:
  facet: part
  says: Known for the headgear | Usually has something on the head | Look at the hat | Headwear is part of the look
  cues: hat, cap, helmet, headgear
caped:
  facet: part
  says: Often wears a cape or cloak | Think flowing cloak | A cape is part of the look | Caped
  cues: cape, cloak, robe, costume
bearded:
  facet: part
  says: Often has a beard | Think facial hair | Whiskery | Could use a shave
  cues: beard, mustache, bearded, whiskers
bones:
  facet: part
  says: Think bones | Bony | There's bone involved | Shows on an X-ray
  cues: bone, bones, skeleton, joint
blood:
  facet: part
  says: Blood comes into it | Think blood | Not for those who faint at blood | To do with blood
  cues: blood, bleed, vein, bloody
cheap:
  facet: cost
  says: It's cheap | Doesn't cost much | Pocket money would cover it | Won't break the bank
  cues: cheap, inexpensive, affordable, budget
pricey:
  facet: cost
  says: It can be expensive | Not cheap | Can cost a lot | Start saving
  cues: expensive, pricey, costly, cost
luxury:
  facet: cost
  says: A bit fancy | Think luxury | Rather posh | For living it up
  cues: luxury, fancy, posh, rich, elegant
free:
  facet: cost
  says: Needn't cost a thing | No money needed | You can leave your wallet at home | Usually free
  cues: free, gratis, no cost, costless
valuable:
  facet: cost
  says: It's valuable | Worth a lot | Thieves would like it | Precious
  cues: valuable, precious, worth, treasure
rich:
  facet: cost
  says: Usually well off | Not short of money | Can be very wealthy | There's money there
  cues: rich, wealthy, money, salary
subscription:
  facet: cost
  says: You may pay monthly | A regular expense | The bills keep coming | There's often a recurring fee
  cues: monthly, bill, subscription, fee
cute:
  facet: feeling
  says: So cute | Adorable | Makes people go aww | Pretty sweet to look at
  cues: cute, adorable, cuddly, aww
scary:
  facet: feeling
  says: Can be scary | Frightens some people | Gives some people chills | A bit frightening
  cues: scary, fear, afraid, frightening, creepy
dangerous:
  facet: feeling
  says: Can be dangerous | There's some risk | Be careful | People can get hurt
  cues: dangerous, danger, risk, deadly
fun:
  facet: feeling
  says: It's fun | Good times | People enjoy it | Always good for some fun
  cues: fun, enjoy, entertaining, playful
funny:
  facet: feeling
  says: Good for a laugh | Can be funny | Makes people laugh | A bit comical
  cues: funny, laugh, comedy, silly, humor
relaxing:
  facet: feeling
  says: It's relaxing | Helps you unwind | Calming | Good after a stressful day
  cues: relax, relaxing, calm, unwind, soothing
exciting:
  facet: feeling
  says: Exciting | Gets the heart racing | A bit of a thrill | Never dull
  cues: exciting, thrill, adrenaline, adventure
romantic:
  facet: feeling
  says: Can be romantic | Think romance | Makes me think of couples | Love is in the air
  cues: romantic, love, romance, date, couple
sad:
  facet: feeling
  says: Can be sad | Might bring tears | There's a sad side | Not the happiest subject
  cues: sad, cry, tears, unhappy
happy:
  facet: feeling
  says: Makes people happy | Brings a smile | A cheerful thing | Lifts the mood
  cues: happy, joy, smile, cheerful
annoying:
  facet: feeling
  says: Can be annoying | Gets on my nerves sometimes | A nuisance at times | Gives people something to complain about
  cues: annoying, irritating, nuisance, pest
stressful:
  facet: feeling
  says: Can be stressful | Makes people nervous | Not good for the nerves | Brings some pressure
  cues: stress, nervous, pressure, anxious
boring:
  facet: feeling
  says: Can be dull | Not very exciting | A bit tedious | Hardly thrilling
  cues: boring, dull, tedious, mundane
gross:
  facet: feeling
  says: A bit gross | Some find it disgusting | Yuck | Not for the squeamish
  cues: gross, disgusting, yuck, icky
beautiful:
  facet: feeling
  says: Can be beautiful | Lovely to look at | Worth a photo | Easy on the eye
  cues: beautiful, pretty, lovely, gorgeous
divisive:
  facet: feeling
  says: People feel strongly either way | Not to everyone's taste | Splits opinion | Has fans and haters
  cues: hate, love, divisive, opinion
embarrassing:
  facet: feeling
  says: Can be embarrassing | A bit awkward | Might make you blush | Not your proudest moment
  cues: embarrassing, awkward, blush, shame
addictive:
  facet: feeling
  says: Hard to stop once you start | Kind of addictive | Just one more | Easy to overdo
  cues: addictive, hooked, habit, binge
magic:
  facet: feeling
  says: Magic is involved | Think magic | A bit magical | Goes with spells and wonders
  cues: magic, magical, spell, enchanted
mystery:
  facet: feeling
  says: A bit mysterious | There's some mystery here | Keeps you guessing | Leaves you wondering
  cues: mystery, mysterious, secret, unknown
death:
  facet: feeling
  says: Death comes into it | A bit morbid | To do with the dead | Think of the grave
  cues: death, dead, die, grave
formal:
  facet: feeling
  says: On the formal side | For serious occasions | Think smart and proper | Not casual
  cues: formal, smart, proper, official
casual:
  facet: feeling
  says: It's casual | Nothing fancy | Laid-back | Informal
  cues: casual, informal, relaxed, laid-back
fashion:
  facet: feeling
  says: Can be stylish | Think fashion | Style matters here | One for the trendsetters
  cues: fashion, style, trendy, stylish
tradition:
  facet: feeling
  says: Rather traditional | Comes with its own customs | Goes back generations | Steeped in tradition
  cues: tradition, traditional, custom, ritual
tiring:
  facet: feeling
  says: Can be tiring | Takes a lot out of you | Takes energy | Exhausting at times
  cues: tiring, exhausting, tired, effort
clever:
  facet: feeling
  says: Known for being clever | Pretty smart | No fool | Has brains
  cues: clever, smart, intelligent, cunning
sneaky:
  facet: feeling
  says: A bit sneaky | Good at going unnoticed | Stealthy | Keeps out of sight
  cues: sneaky, stealth, hide, secret
friendly:
  facet: feeling
  says: Friendly | Good company | Easy to like | Gets on with people
  cues: friendly, loyal, kind, gentle
unwanted:
  facet: feeling
  says: Nobody wants it | Best avoided | I'd rather not have it | Bad news
  cues: bad, avoid, unwanted, negative
wanted:
  facet: feeling
  says: People wish for it | A good thing to have | We could all use more | Worth having
  cues: good, want, wish, positive
essential:
  facet: feeling
  says: Hard to do without | You really need it | Pretty essential | You'd miss it if it were gone
  cues: essential, need, necessary, vital
lost:
  facet: feeling
  says: Easy to lose | Always going missing | Now where did I put it? | Often misplaced
  cues: lose, lost, missing, misplace
private:
  facet: feeling
  says: On the private side | Not for everyone to know about | Privacy matters here | Rather personal
  cues: private, personal, secret, hidden
symbol:
  facet: feeling
  says: It's a symbol of something | Stands for something bigger | Has a meaning attached | Symbolic
  cues: symbol, meaning, represent, sign
polite:
  facet: feeling
  says: A friendly gesture | Shows you care | A nice thing to do | It shows goodwill
  cues: gesture, kind, polite, greeting
sudden:
  facet: feeling
  says: Can come out of nowhere | Catches you off guard | Often unexpected | Little warning
  cues: sudden, unexpected, surprise, shock
contagious:
  facet: feeling
  says: It spreads between people | One person starts, others follow | It's catching | Passed from person to person
  cues: contagious, spread, catch, viral
