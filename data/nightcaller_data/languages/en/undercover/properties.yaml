# What words have in common. A wording in "says" must be true of every word that has the property;
# "cues" are the terms by which other players' clues express it.

fruit:
  facet: kind
  says: It's a fruit | Some kind of fruit | Fruit lovers would know it | Counts as fruit
  cues: fruit, fruity, produce, ripe
vegetable:
  facet: kind
  says: It's a vegetable | One of your veggies | Cooks count it as a vegetable | It counts as veg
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
  says: It's dairy | It's made from milk or cream | There's dairy involved | Vegans skip the regular kind
  cues: dairy, milk, cow, lactose, calcium
dessert:
  facet: kind
  says: Good for dessert | Save room for it after dinner | A nice end to a meal | It can follow the main course
  cues: dessert, pudding, treat, afters
candy:
  facet: kind
  says: Look in the sweets aisle | A kind of confectionery | Dentists disapprove | A sweet shop would have it
  cues: candy, sweets, confectionery, dentist, wrapper
drink:
  facet: kind
  says: You drink it | It's a beverage | Something to sip | People drink it
  cues: drink, beverage, sip, thirsty, gulp
alcohol:
  facet: kind
  says: It has alcohol in it | Too much and you're tipsy | They may ask for ID | Don't drive afterwards
  cues: alcohol, booze, drunk, tipsy, hangover, liquor
dish:
  facet: kind
  says: It can be a whole meal | A dish you might order | That's a meal sorted | It can be the main course
  cues: dish, meal, order, filling, serving
snack:
  facet: kind
  says: Makes a good snack | For between meals | When you're a bit peckish | Something to nibble
  cues: snack, nibble, munch, peckish
condiment:
  facet: kind
  says: You add it to your food | Not a meal on its own | It livens up a bite | A bit of it adds flavor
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
  says: You can eat it | It's edible | People eat it | Something to eat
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
  says: A creepy-crawly | Most people would call it a bug | Some would squash it | It's a bug, loosely speaking
  cues: bug, insect, crawl, critter
reptile:
  facet: kind
  says: It's a reptile | Cold-blooded | A scaly sort | Some kind of reptile
  cues: reptile, cold-blooded, scales, scaly
pet:
  facet: kind
  says: Some keep it as a pet | It can be a pet | People give theirs a name | It often has an owner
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
  says: It's a plant | It needs sun and water | It grows in the light | A botanist would know it
  cues: plant, grow, root, leaf, botany
flower:
  facet: kind
  says: It blooms | Known for its flowers | It has petals | Nice to see in bloom
  cues: flower, bloom, petal, blossom, floral
tree:
  facet: kind
  says: It's a tree | It has a trunk | It has branches | Some kind of tree
  cues: tree, trunk, branch, bark
weather:
  facet: kind
  says: It's to do with the weather | The forecast might mention it | Check the forecast | It's weather related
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
  says: Not man-made | Part of nature | It occurs naturally | Nobody invented it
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
  says: It's a tool | It helps get a job done | You use it for a task | A handy piece of kit
  cues: tool, handy, equipment, job
utensil:
  facet: kind
  says: A kitchen utensil | Handy when there's food about | It needs washing after use | Part of the kitchenware
  cues: utensil, kitchenware, dishes, cutlery
container:
  facet: kind
  says: It holds things | You put stuff in it | Can be full or empty | Things go inside it
  cues: container, hold, inside, fill, empty, store
fixture:
  facet: kind
  says: Part of a building | It stays when you move out | Builders put it in | It's built into the place
  cues: built-in, installed, fixture, building, house
room:
  facet: kind
  says: Part of a home | A space in a house | Seen on a house tour | An estate agent would mention it
  cues: room, house, space, home, floor
clothing:
  facet: kind
  says: It's clothing | You get dressed in it | Part of an outfit | It's a garment
  cues: clothes, clothing, outfit, wardrobe, garment, closet
footwear:
  facet: kind
  says: Goes on your feet | Your feet go in it | You put it on one foot at a time | A kind of footwear
  cues: feet, foot, footwear, shoe, toes
accessory:
  facet: kind
  says: It's an accessory | It can complete a look | It can go with an outfit | Some people are never seen without it
  cues: accessory, outfit, look, style
jewelry:
  facet: kind
  says: It's jewelry | A jeweler sells it | Can be gold or silver | A bit of bling
  cues: jewelry, jeweler, gold, silver, bling
body:
  facet: kind
  says: Part of the body | It belongs to the body | You'd learn about it in anatomy | To do with the human body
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
  says: Part of a beauty routine | From the beauty aisle | It's about looking good | It's a beauty product
  cues: makeup, beauty, cosmetic, glam
job:
  facet: kind
  says: It's a job | Someone does this for a living | A way to earn a living | It's a career
  cues: job, career, profession, work, occupation
person:
  facet: kind
  says: It's a person | Someone, not something | A human being | We're talking about a human
  cues: person, someone, human, people
family:
  facet: kind
  says: One of the family | A relative | On the family tree | Seen at family gatherings
  cues: family, relative, related, kin
place:
  facet: kind
  says: It's a place | It's a location | Somewhere, not something | You could point to where it is
  cues: place, location, visit, go, somewhere
building:
  facet: kind
  says: It's a building | It has walls and a roof | You can walk inside | It's a structure with an entrance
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
  says: It's a city | Lots of people live there | A well-known city | A place with busy streets
  cues: city, urban, streets, metropolis
landmark:
  facet: kind
  says: A famous landmark | It's on postcards | A sight to see | People pose in front of it
  cues: landmark, monument, postcard, sight
vehicle:
  facet: kind
  says: A way to get around | People ride in it or on it | A form of transport | It moves with someone on board
  cues: vehicle, transport, ride, travel
sport:
  facet: kind
  says: It's a sport | People take it up or follow it | Sports fans know it | It's to do with sport
  cues: sport, athlete, athletic, compete
gear:
  facet: kind
  says: Sports equipment | A sports shop sells it | Part of the kit | It's gear for an activity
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
  says: It's a genre | It's a style of entertainment | A whole style of its own | Some are fans, some can't stand it
  cues: genre, style, type, fans
show:
  facet: kind
  says: You watch it | It has an audience | Sit back and watch | Put on for viewers
  cues: watch, audience, show, viewers
artwork:
  facet: kind
  says: It's to do with art | Artists know it well | It belongs to the art world | Art lovers know it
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
  says: It has writing on it | You read what's on it | There's information on it | It's mostly there to be read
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
  says: A famous character | Made up, but everyone knows the name | A name from a story | A well-known fictional figure
  cues: character, fictional, fiction, famous
mythical:
  facet: kind
  says: Not real, as far as we know | The stuff of legend | It belongs in fiction | You won't meet it in real life
  cues: myth, legend, fantasy, imaginary, mythical
holiday:
  facet: kind
  says: It comes once a year | It's on the calendar | An annual occasion | People mark it every year
  cues: holiday, annual, calendar, yearly, festival
event:
  facet: kind
  says: It's an occasion | It happens on a set day | People turn up for it | It's an event
  cues: event, occasion, date, attend
activity:
  facet: kind
  says: It's something you do | An activity | People spend time doing it | It's a thing people do
  cues: activity, do, doing, action
hobby:
  facet: kind
  says: It's to do with a hobby | People enjoy it in their free time | It's linked to a pastime | Hobbyists know it well
  cues: hobby, pastime, leisure, free time
chore:
  facet: kind
  says: It's a chore | It has to be done | On the to-do list | I keep putting it off
  cues: chore, housework, task, to-do
emotion:
  facet: kind
  says: It's a feeling | You feel it inside | Everyone feels it sometimes | A state of mind
  cues: feeling, emotion, mood, feel
abstract:
  facet: kind
  says: You can't touch it | Not a physical thing | You can't put it in a box | You can't pick it up
  cues: abstract, concept, idea, intangible
reflex:
  facet: kind
  says: Your body just does it | Hard to hold back | It can happen without your meaning to | Not always under your control
  cues: reflex, involuntary, automatic, body
period:
  facet: kind
  says: It's a stretch of time | It has a start and an end | It comes round again | You could mark it on a calendar
  cues: time, period, hours, season
material:
  facet: kind
  says: Things are made from it | It's a material | Used to make stuff | Makers work with it
  cues: material, made, raw, substance
kitchen:
  facet: where
  says: It makes me think of the kitchen | I'd link it with the kitchen | Home cooks know it well | A kitchen is the place for it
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
  says: The supermarket has it | Could be on a shopping list | It can go in the shopping cart | You can get it with the groceries
  cues: supermarket, grocery, store, aisle, shopping
bakery:
  facet: where
  says: A bakery sells it | Ask a baker | Seen in a bakery window | Fresh from the bakery
  cues: bakery, baker, pastry, fresh
restaurant:
  facet: where
  says: Familiar from eating out | I associate it with restaurants | You might come across it at a restaurant | Seen when you dine out
  cues: restaurant, menu, dine, waiter
takeout:
  facet: where
  says: Good as takeout | You can get it to go | Often ordered in | A quick bite on the go
  cues: takeout, takeaway, delivery, fast food
cafe:
  facet: where
  says: Familiar from cafes | It brings coffee shops to mind | A cafe is a good place for it | You'd come across it in a cafe
  cues: cafe, coffee, barista, starbucks
bar:
  facet: where
  says: You might come across it in a bar | It makes me think of a night at the pub | A bartender would know it well | Common in bars
  cues: bar, pub, bartender, club
table:
  facet: where
  says: You'd see it at the table | Seen at mealtimes | Look on the dinner table | It's around when we eat
  cues: table, dinner, mealtime, dining
home:
  facet: where
  says: Part of home life | It has a connection with home | Familiar from around the house | Lots of households know it | You come across it at home
  cues: home, house, household, domestic
bathroom:
  facet: where
  says: Found in the bathroom | It belongs in the bathroom | My mind goes to the bathroom | The bathroom is the place for it
  cues: bathroom, restroom, sink, shower
bedroom:
  facet: where
  says: Found in a bedroom | I'd link it with the bedroom | It belongs in the room you sleep in | The bedroom is the place for it
  cues: bedroom, bed, bedside, nightstand
lounge:
  facet: where
  says: Found in the living room | Lots of living rooms have it | In the room where we relax | It belongs in the lounge
  cues: living room, lounge, couch, sofa
shed:
  facet: where
  says: Often kept in the garage | A hardware store has it | Try the hardware store | You might keep it in a shed
  cues: garage, shed, hardware, toolbox, workshop
garden:
  facet: where
  says: You might see it in a garden | It can turn up in a backyard | Gardeners know it well | You might spot it in the yard
  cues: garden, yard, backyard, gardener, lawn
wall:
  facet: where
  says: Often on a wall | You might see it on a wall | A wall is a good place to look | I associate it with walls
  cues: wall, hang, mounted, hung
floor:
  facet: where
  says: It's down near the ground | Look down to see it | Down at ground level | Down by your feet
  cues: floor, ground, down, underfoot
overhead:
  facet: where
  says: Look up to see it | It's usually above you | Up over your head | Found up high
  cues: above, up, overhead, high
pocket:
  facet: where
  says: Fits in a pocket | Easy to carry on you | It could be in my bag | Slips into a handbag
  cues: pocket, bag, purse, handbag
school:
  facet: where
  says: Familiar from school | It brings school to mind | Students know it well | It reminds me of my school days
  cues: school, class, classroom, student, teacher
office:
  facet: where
  says: It has a connection with the office | Part of working life | Any office worker would know | Familiar from the nine to five
  cues: office, work, desk, workplace, business
hospital:
  facet: where
  says: You'd come across it in a hospital | A doctor could tell you about it | There's a medical side | Nurses know it well
  cues: hospital, doctor, medical, nurse, clinic
pharmacy:
  facet: where
  says: A drugstore sells it | Try the pharmacy | I'd get it at the drugstore | On a pharmacy shelf
  cues: pharmacy, drugstore, chemist, cabinet
gym:
  facet: where
  says: My mind goes to working out | Gym people know it well | You'd see it at a gym | Part of gym life
  cues: gym, workout, fitness, trainer
farm:
  facet: where
  says: I'd link it with farming | Farmers know it well | You'd see it on a farm | Part of farm life
  cues: farm, farmer, barn, rural
zoo:
  facet: where
  says: You might see it at the zoo | Zoos have them | A zoo favorite | A zookeeper could tell you more
  cues: zoo, zookeeper, enclosure, exotic
wild:
  facet: where
  says: It lives in the wild | Counts as wildlife | You might see it in a nature documentary | It fends for itself in nature
  cues: wild, wildlife, nature, documentary
forest:
  facet: where
  says: I associate it with the woods | Found among trees | At home in a forest | The woods are a good place to look
  cues: forest, woods, woodland, trees
jungle:
  facet: where
  says: It brings the jungle to mind | It makes me think of the rainforest | I picture thick tropical forest | A jungle explorer might see it
  cues: jungle, rainforest, amazon, tropical
desert:
  facet: where
  says: It has a connection with the desert | It makes me think of dry places | I picture sand and heat | It brings dry country to mind
  cues: desert, sand, dry, arid
sea:
  facet: where
  says: My mind goes to the sea | It makes me think of salt water | The ocean comes to mind | There's a sea connection
  cues: sea, ocean, marine, saltwater
pond:
  facet: where
  says: Found around fresh water | I'd link it with lakes or rivers | Look by a river or pond | Fresh water is the place
  cues: pond, lake, river, freshwater, stream
underwater:
  facet: where
  says: Found under water | You could see it on a dive | It's below the water's surface | You'd have to get wet to visit it
  cues: underwater, dive, deep, submerged
beach:
  facet: where
  says: I associate it with the beach | It makes me think of the seaside | A day on the coast brings it to mind | You might come across it by the shore
  cues: beach, seaside, shore, coast, sand
mountain:
  facet: where
  says: It brings mountains to mind | It makes me think of high places | I picture peaks around it | Mountain people know it well
  cues: mountain, altitude, slope, alps, peak
polar:
  facet: where
  says: It makes me think of icy places | It belongs in a cold climate | Found where it's freezing | I picture snow and ice around it
  cues: arctic, polar, ice, frozen, antarctic
tropical:
  facet: where
  says: It has a tropical feel | It has a connection with warm parts of the world | A hot climate suits it | Makes me think of the tropics
  cues: tropical, tropics, exotic, hawaii
sky:
  facet: where
  says: My mind goes to the sky | It makes me want to look up | It's to do with what's above us | The sky comes to mind
  cues: sky, above, up, air
space:
  facet: where
  says: I'd link it with outer space | It makes me think of the universe | The stars come to mind | Space fans know it well
  cues: space, astronomy, orbit, nasa, cosmic
underground:
  facet: where
  says: Found below ground | I associate it with being underground | It's at least partly under the earth | Look beneath the ground
  cues: underground, below, dig, buried, soil
outdoors:
  facet: where
  says: Mostly outdoors | It brings being outside to mind | You come across it in the open air | It's an outdoor thing
  cues: outdoors, outside, open air, outdoor
indoors:
  facet: where
  says: Usually indoors | I picture a roof overhead | Mostly found inside | Indoors rather than outdoors
  cues: indoors, inside, indoor, roof
street:
  facet: where
  says: Seen on the street | It has a connection with streets and roads | You might pass it on the road | You come across it out on the street
  cues: street, road, traffic, sidewalk
town:
  facet: where
  says: You'd find it in most towns | You come across it around town | Found in town | Any city has it
  cues: town, city, local, downtown, neighborhood
countryside:
  facet: where
  says: My mind goes to the countryside | More rural than urban | You'd find it out of town | It makes me think of country life
  cues: countryside, rural, country, fields
park:
  facet: where
  says: Seen in a park | I'd link it with the local park | A trip to the park might involve it | You might come across it at the park
  cues: park, playground, public, grass
fair:
  facet: where
  says: You might see it at a fairground | Found at a carnival | A funfair has it | It reminds me of a day at the fair
  cues: fair, carnival, fairground, amusement
circus:
  facet: where
  says: I associate it with the circus | It reminds me of a traveling show | Seen under the big top | A circus might have it
  cues: circus, big top, act, troupe
stage:
  facet: where
  says: Seen on stage | It brings live performance to mind | It makes me think of a live show | I picture a stage and an audience
  cues: stage, perform, performance, live, applause
stadium:
  facet: where
  says: It has a connection with stadiums | It makes me think of cheering fans | You might see it at a big sports event | Crowds cheer nearby
  cues: stadium, arena, fans, match, cheer
airport:
  facet: where
  says: My mind goes to air travel | It reminds me of catching a flight | Frequent flyers know it well | It comes up when you fly somewhere
  cues: airport, flight, plane, flying, terminal
car:
  facet: where
  says: To do with cars | Drivers know it well | I'd link it with driving | It makes me think of cars
  cues: car, drive, driver, driving, auto
ship:
  facet: where
  says: I associate it with boats | Sailors know it well | It makes me think of life on the water | Rather nautical
  cues: boat, ship, sailor, nautical, sail
camp:
  facet: where
  says: It brings camping to mind | Campers know it well | It reminds me of nights under canvas | It can be part of a camping trip
  cues: camp, camping, tent, wilderness
church:
  facet: where
  says: To do with religion | Believers know it well | There's a spiritual side | It has a connection with faith
  cues: religion, church, faith, holy, pray
court:
  facet: where
  says: To do with the law | The law is involved | It makes me think of law and order | There's a legal side
  cues: law, legal, court, justice, police
lab:
  facet: where
  says: My mind goes to science | A scientist could tell you about it | There's science involved | Might come up in science class
  cues: science, lab, scientist, experiment
online:
  facet: where
  says: I'd link it with the internet | You come across it online | Internet users know it well | Part of life on the web
  cues: online, internet, web, wifi
screen:
  facet: where
  says: I associate it with screens | A screen is involved | I picture someone looking at a screen | A display is part of it
  cues: screen, display, monitor, digital
computer:
  facet: where
  says: To do with computers | People in IT know it well | A computer is involved | It makes me think of computers
  cues: computer, pc, laptop, desktop
phone:
  facet: where
  says: To do with phones | It brings my phone to mind | A phone is involved | It makes me think of phones
  cues: phone, smartphone, mobile, iphone
movies:
  facet: where
  says: Seen in the movies | It turns up in films | Familiar from films | I've seen it on the big screen | Film fans would know it
  cues: movie, film, hollywood, cinema
tv:
  facet: where
  says: Seen on TV | It has a connection with television | TV viewers know it well | Familiar from the small screen
  cues: tv, television, channel, episode
cartoon:
  facet: where
  says: Seen in cartoons | My mind goes to animation | I've seen an animated version | Cartoon fans would know it
  cues: cartoon, animated, animation, drawn
tale:
  facet: where
  says: It turns up in old tales | It makes me think of storybooks | You'd find it in a children's story | It reminds me of bedtime stories
  cues: fairy tale, storybook, story, tale
comics:
  facet: where
  says: Seen in comics | One for comic fans | I'd link it with comics | Straight off a comic page
  cues: comic, comics, marvel, dc
books:
  facet: where
  says: I associate it with books | You come across it in books | Bookworms would know it | Keen readers know it well
  cues: book, read, reading, novel, page
disney:
  facet: where
  says: It turns up in Disney films | It brings Disney to mind | Disney fans know it well | There's a Disney connection
  cues: disney, pixar, disneyland, walt
scifi:
  facet: where
  says: It has a connection with science fiction | Sci-fi fans know it well | It turns up in sci-fi | It makes me think of sci-fi films
  cues: sci-fi, future, futuristic, science fiction
head:
  facet: where
  says: Goes on your head | Worn up top | You wear it on your head | It's worn above the neck
  cues: head, top, hair, headwear
face:
  facet: where
  says: To do with the face | My mind goes to the face | It makes me think of faces | A face is involved
  cues: face, facial, cheeks, look
mouth:
  facet: where
  says: To do with the mouth | I'd link it with the mouth | The mouth is involved | It makes me think of mouths
  cues: mouth, lips, teeth, oral
eyes:
  facet: where
  says: To do with the eyes | I associate it with the eyes | The eyes are involved | It makes me think of eyes
  cues: eye, eyes, sight, vision
hair:
  facet: where
  says: To do with hair | It brings hair to mind | Hair is involved | It makes me think of hair
  cues: hair, hairdresser, salon, barber
skin:
  facet: where
  says: To do with skin | Skin is involved | It has a connection with skin | A dermatologist would know about it
  cues: skin, complexion, dermatologist, rub
hands:
  facet: where
  says: To do with the hands | My mind goes to hands | Hands are involved | It makes me think of hands
  cues: hand, hands, fingers, palm
neck:
  facet: where
  says: I'd link it with the neck | Around the neck area | It sits somewhere below the chin | The neck is the place for it
  cues: neck, throat, collar, chin
legs:
  facet: where
  says: I associate it with the legs | Below the waist | To do with the lower half | It makes me think of the lower body
  cues: legs, leg, waist, lower, knee
torso:
  facet: where
  says: It brings the upper body to mind | Above the waist | To do with your top half | The top half of you is involved
  cues: torso, chest, top, upper, shoulders
italy:
  facet: where
  says: It has a connection with Italy | Italians know it well | Has an Italian connection | Italy comes to mind
  cues: italy, italian, rome, mediterranean
france:
  facet: where
  says: My mind goes to France | It has a French connection | The French know it well | France comes to mind
  cues: france, french, paris, european
asia:
  facet: where
  says: I'd link it with Asia | It has an Asian connection | Well known in Asia | Asia comes to mind
  cues: asia, asian, china, chinese, east
japan:
  facet: where
  says: I associate it with Japan | Well known in Japan | Has a Japanese connection | Japan comes to mind
  cues: japan, japanese, tokyo, asian
mexico:
  facet: where
  says: It brings Mexico to mind | It has a Mexican connection | Well known in Mexico | Mexicans know it well
  cues: mexico, mexican, latin, fiesta
america:
  facet: where
  says: It has an American connection | Well known in the States | It has a connection with the USA | Americans know it well
  cues: america, american, usa, states
britain:
  facet: where
  says: It has a British connection | My mind goes to Britain | Well known in the UK | Brits know it well
  cues: britain, british, england, english, uk
africa:
  facet: where
  says: I'd link it with Africa | You'd go to Africa for it | It has an African connection | Africa comes to mind
  cues: africa, african, safari, savanna
australia:
  facet: where
  says: I associate it with Australia | Found down under | Aussies know it well | It has an Australian connection
  cues: australia, australian, aussie, outback
europe:
  facet: where
  says: It brings Europe to mind | Has European roots | It has a European connection | Europe comes to mind
  cues: europe, european, continent, euro
morning:
  facet: when
  says: A morning thing | It reminds me of the start of the day | It has a connection with early hours | Early risers know it well
  cues: morning, wake, early, sunrise
breakfast:
  facet: when
  says: Good at breakfast | You might see it at breakfast | It can be part of the first meal of the day | Brunch might include it
  cues: breakfast, brunch, morning, cereal
lunch:
  facet: when
  says: Good for lunch | A lunchtime choice | I'd have it at midday | Fine for a lunch break
  cues: lunch, lunchbox, midday, noon
dinner:
  facet: when
  says: Good for dinner | Part of an evening meal | I could have it tonight | It could be served at dinner
  cues: dinner, supper, evening, main
night:
  facet: when
  says: A nighttime thing | My mind goes to the night | It makes me think of after dark | More for evening or night than daytime
  cues: night, dark, evening, nocturnal, midnight
sleep:
  facet: when
  says: To do with sleep | I'd link it with bedtime | It makes me think of sleeping | Sleep comes to mind
  cues: sleep, bed, bedtime, nap, rest
summer:
  facet: when
  says: A summer thing | Best known in warm weather | I associate it with hot days | It reminds me of summer
  cues: summer, sunny, sun, heat
winter:
  facet: when
  says: A winter thing | It brings cold weather to mind | It reminds me of chilly days | Winter comes to mind
  cues: winter, cold, snow, chilly
spring:
  facet: when
  says: A spring thing | It has a connection with springtime | It reminds me of spring | Spring is its season
  cues: spring, springtime, april, easter
autumn:
  facet: when
  says: An autumn thing | My mind goes to the fall | It reminds me of autumn | Autumn is its season
  cues: autumn, fall, harvest, october
rainy:
  facet: when
  says: I'd link it with rain | It makes me think of wet weather | Rainy days come to mind | Rain often comes into it
  cues: rain, rainy, wet, downpour
christmas:
  facet: when
  says: I associate it with Christmas | It comes up a lot in December | It reminds me of the festive season | A holiday season thing
  cues: christmas, december, festive, xmas, santa
halloween:
  facet: when
  says: It brings Halloween to mind | You see a lot of it in late October | It reminds me of spooky season | Fits a spooky night
  cues: halloween, october, costume, spooky
party:
  facet: when
  says: It has a connection with parties | You might come across it at a party | It makes me think of a party | Partygoers know it
  cues: party, guests, celebration, birthday
wedding:
  facet: when
  says: My mind goes to weddings | You might come across it when people marry | It makes me think of a couple's big day | Weddings come to mind
  cues: wedding, bride, groom, marry, marriage
vacation:
  facet: when
  says: I'd link it with vacations | It makes me think of time away | Travelers know it well | It can be part of a trip
  cues: vacation, holiday, trip, travel, tourist
cookout:
  facet: when
  says: Good at a barbecue | I'd expect it at a cookout | It reminds me of eating outdoors | Seen at a summer grill party
  cues: barbecue, bbq, cookout, picnic, grill
daily:
  facet: when
  says: Part of everyday life | Nothing out of the ordinary | Many come across it every day | It's an everyday thing
  cues: daily, everyday, routine, every day
weekend:
  facet: when
  says: I associate it with weekends | It reminds me of days off | Weekends come to mind | It tends to come up on a day off
  cues: weekend, saturday, sunday, day off
emergency:
  facet: when
  says: It brings emergencies to mind | It comes up when things go wrong | Comes up in a crisis | It makes me think of urgent situations
  cues: emergency, urgent, rescue, crisis, 911
ancient:
  facet: when
  says: Goes back thousands of years | Known in ancient times | It has a very long history | It's been known for a very long time
  cues: ancient, old, history, historic
medieval:
  facet: when
  says: It has a connection with the Middle Ages | From the days of knights | A bit medieval | It makes me think of castles and kings
  cues: medieval, knight, castle, middle ages
retro:
  facet: when
  says: A bit old-fashioned | More popular in the past | Your grandparents would know it | Kind of old school
  cues: old-fashioned, retro, vintage, nostalgic, old
modern:
  facet: when
  says: Fairly modern | Nobody knew it in 1900 | Would puzzle a Victorian | It belongs to modern times
  cues: modern, new, recent, invention
brief:
  facet: when
  says: Over quickly | It doesn't last long | It doesn't take long | It's usually short
  cues: quick, brief, short, moment, temporary
lengthy:
  facet: when
  says: It can go on for hours | It takes a while | Set aside some time | Not over in a minute
  cues: hours, long, time, lengthy
milestone:
  facet: when
  says: A big moment in life | You remember it for years | A life milestone | It marks a new stage in life
  cues: milestone, life, memorable, moment
baked:
  facet: use
  says: It can be baked | It often comes out of an oven | An oven is usually involved | It's good baked
  cues: baked, bake, oven, baking
baking:
  facet: use
  says: Used in baking | Bakers use it | Home bakers know it well | Handy on baking day
  cues: baking, bake, baker, cake
fried:
  facet: use
  says: Often fried | Can be cooked in hot oil | It can go in a frying pan | Good fried
  cues: fried, fry, pan, oil, sizzle
grilled:
  facet: use
  says: Good grilled | Can go on the grill | Nice with char marks | Cook it over a flame
  cues: grill, grilled, charred, barbecue
boiled:
  facet: use
  says: Often boiled or simmered | Often cooked in a pot | It bubbles on the stove | Hot water helps cook it
  cues: boil, boiled, simmer, pot, steam
roasted:
  facet: use
  says: Good roasted | Often roasted | Roasting suits it | You can roast it
  cues: roast, roasted, oven, toasted
raw:
  facet: use
  says: You can eat it raw | No cooking needed | Fine uncooked | Good just as it is
  cues: raw, fresh, uncooked, natural
peel:
  facet: use
  says: You usually take the outside off first | Most people skip the outer layer | Needs peeling or opening | The good part is inside
  cues: peel, skin, rind, shell
sliced:
  facet: use
  says: Often sliced | You cut it up to serve | A knife comes in handy for it | It can come in slices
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
  says: Good in soup | Goes in a stew | It can go in the soup pot | Adds something to a broth
  cues: soup, stew, broth, pot
juiced:
  facet: use
  says: Good as a juice or smoothie | You can make a drink from it | Goes in the blender | There's a drink flavored with it
  cues: juice, smoothie, blend, squeeze
fingers:
  facet: use
  says: You eat it with your hands | No cutlery needed | Finger food | You can pick it up and eat it
  cues: hands, fingers, bite, finger food
spoon:
  facet: use
  says: You take it with a spoon | Grab a spoon | Have a spoonful | A spoon works best
  cues: spoon, spoonful, bowl, scoop
bowl:
  facet: use
  says: Served in a bowl | Have a bowlful | Fetch a bowl | A bowl suits it
  cues: bowl, serving, dish, bowlful
poured:
  facet: use
  says: You pour it | Careful not to spill | It can spill | It can be poured out
  cues: pour, spill, liquid, splash
cup:
  facet: use
  says: Served in a cup | Have a cupful | Fill my cup | Comes in a cup or mug
  cues: cup, mug, cupful, sip
bottle:
  facet: use
  says: Often comes in a bottle | Sold by the bottle | You get it from a bottle | Often bottled
  cues: bottle, bottled, cap, lid
jar:
  facet: use
  says: Often comes in a jar | Sold in jars | You can buy a jar of it | Kept in a jar
  cues: jar, lid, pot, jarred
canned:
  facet: use
  says: You can get it in a can | Sold in cans too | It can come canned | There's a tinned version
  cues: can, canned, tin, tinned
packet:
  facet: use
  says: Comes in a packet | Sold by the pack | You open the packaging first | Comes packaged
  cues: packet, pack, wrapper, bag, box
share:
  facet: use
  says: Good for sharing | Pass it around | Enough for several people | Better shared
  cues: share, sharing, group, everyone
wear:
  facet: use
  says: You wear it | Something you put on | Worn on the body | You can put it on and take it off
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
  says: It protects | It keeps something safe | It guards against something | A kind of protection
  cues: protect, protection, safety, safe, shield
cleaning:
  facet: use
  says: To do with getting clean | Helps against dirt | My mind goes to cleaning | Things end up cleaner
  cues: clean, cleaning, wash, dirt, scrub
grooming:
  facet: use
  says: Part of getting ready | It's to do with looking presentable | A personal care thing | Part of grooming
  cues: grooming, hygiene, ready, routine
laundry:
  facet: use
  says: To do with laundry | I'd link it with wash day | Helps look after clothes | Part of caring for clothes
  cues: laundry, clothes, washing, wrinkles
cooking:
  facet: use
  says: To do with making food | Helps get a meal made | I associate it with cooking | Part of getting food ready
  cues: cook, cooking, prepare, recipe, food
cuts:
  facet: use
  says: It cuts | Used for cutting | It slices through things | Cutting is its job
  cues: cut, blade, slice, edge, chop
fastens:
  facet: use
  says: Holds things together | It fastens | Keeps things in place | Stops things coming apart
  cues: fasten, attach, hold, secure, join
repair:
  facet: use
  says: To do with making or mending | It brings DIY to mind | Handy when things need fixing | Helps with odd jobs
  cues: repair, fix, diy, build, construction
writing:
  facet: use
  says: To do with writing | It has a connection with written words | Words are involved | It makes me think of writing
  cues: write, writing, words, notes
drawing:
  facet: use
  says: To do with making pictures | Art class comes to mind | My mind goes to drawing | Artists have a use for it
  cues: draw, drawing, paint, picture, sketch
measures:
  facet: use
  says: It gives you a number | Used to measure | You take a reading from it | It tells you how much
  cues: measure, number, reading, units
time:
  facet: use
  says: To do with time | I'd link it with keeping time | It makes me think of time passing | Time plays a part
  cues: time, clock, hours, minutes, date
light:
  facet: use
  says: It gives light | It glows | It brightens things up | Shows up in the dark
  cues: light, glow, bright, shine
sit:
  facet: use
  says: You can sit on it | It has a seat of sorts | Somewhere to sit | Takes the weight off your feet
  cues: sit, seat, sitting, chair
lie:
  facet: use
  says: You can lie on it | Good for lying down | Stretch out on it | It's made to hold someone lying down
  cues: lie, lay, rest, recline
storage:
  facet: use
  says: Used for storage | Keeps things tidy | Things get put away there | A place to keep stuff
  cues: storage, store, keep, organize, tidy
carry:
  facet: use
  says: You carry it around | It's portable | You can take it with you | It's easy to bring along
  cues: carry, portable, bring, take
handheld:
  facet: use
  says: You hold it in your hand | Handheld | Pick it up to use it | It's used by hand
  cues: hold, hand, handheld, grip
opens:
  facet: use
  says: It opens and closes | Can be open or shut | It can be opened | It can be closed
  cues: open, close, shut, lid
covers:
  facet: use
  says: It covers something | It goes over something | There's usually something under it | Acts as a cover
  cues: cover, over, hide, layer
decor:
  facet: use
  says: It can be decorative | It can make a place look nicer | People like it for its looks | Used to decorate
  cues: decor, decoration, decorate, ornament
gift:
  facet: use
  says: Makes a nice gift | Often given as a present | Someone might give it to you | A gift idea
  cues: gift, present, give, wrap
heals:
  facet: use
  says: Helps you get better | For when you're unwell or hurt | Good for a patient | It's to do with treatment
  cues: heal, treat, cure, medicine, recover
exercise:
  facet: use
  says: I associate it with exercise | It's to do with staying active | Fitness is part of it | It makes me think of a workout
  cues: exercise, fit, workout, sweat, cardio
learn:
  facet: use
  says: It brings learning to mind | Educational, in a way | It's to do with gaining knowledge | Learning comes into it
  cues: learn, education, knowledge, study
message:
  facet: use
  says: Helps people communicate | Gets a message across | A way to keep in touch | For passing on a message
  cues: message, communicate, contact, talk, send
music:
  facet: use
  says: To do with music | It has a connection with music | Music lovers know it well | There's a musical side
  cues: music, musical, song, tune, melody
photos:
  facet: use
  says: To do with pictures | My mind goes to photos or video | Makes me think of pictures | Cameras are never far off
  cues: photo, picture, camera, video, image
looking:
  facet: use
  says: Helps you see | You use it to see something | It's to do with seeing | Made for looking
  cues: see, look, view, lens
directions:
  facet: use
  says: To do with finding your way | I'd link it with navigation | It makes me think of directions | Knowing where you are plays a part
  cues: direction, navigate, way, lost, route
weapon:
  facet: use
  says: It's a weapon | Used in a fight | Made to do harm | A warrior might use it
  cues: weapon, fight, battle, attack
security:
  facet: use
  says: I associate it with security | It's about security | Thieves don't like it | It's to do with keeping things secure
  cues: security, secure, lock, thief, guard
warns:
  facet: use
  says: It gets your attention | It's a signal | Hard to ignore, by design | It alerts you
  cues: alert, warn, signal, alarm, attention
ride:
  facet: use
  says: You can ride it | You get on it and it moves | You can go for a ride on it | It carries a rider
  cues: ride, rider, hop on, mount
passengers:
  facet: use
  says: It carries passengers | People get on and off | Passengers don't have to steer | You ride with other people
  cues: passenger, aboard, seats, fare
cargo:
  facet: use
  says: Moves heavy loads | It hauls stuff | Built for a load | Good for shifting things
  cues: cargo, load, haul, freight
throw:
  facet: use
  says: Throwing is involved | Something gets thrown | It brings throwing to mind | It makes me think of tossing something
  cues: throw, toss, catch, fling
blow:
  facet: use
  says: You blow into it | Takes some breath | Needs good lungs | Your breath makes it work
  cues: blow, breath, lungs, air
hit:
  facet: use
  says: Involves hitting something | There's some whacking | Something gets hit | Striking is part of it
  cues: hit, strike, whack, bang, swing
press:
  facet: use
  says: You press something | Works at a touch | Involves pressing | A push makes it work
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
  says: People collect this kind of thing | Collectors love it | It could be part of a collection | A collector's thing
  cues: collect, collection, collector, rare
ticket:
  facet: use
  says: You usually need a ticket | There's often a charge for it | You can buy tickets for it | Someone may check your ticket
  cues: ticket, admission, book, entry
waiting:
  facet: use
  says: Often involves waiting | Expect to wait | Patience helps | Waiting around can be part of it
  cues: wait, waiting, queue, line, patience
stay:
  facet: use
  says: You can spend the night there | People sleep over there | It has somewhere to sleep | Somewhere to stay
  cues: stay, overnight, bed, guest
eatery:
  facet: use
  says: You can eat there | Food is served there | Go there hungry | Good for a bite or a drink
  cues: eat, food, menu, order, serve
celebrate:
  facet: use
  says: It's about celebrating | A reason to cheer | It has a connection with celebrations | It makes me think of festivities
  cues: celebrate, celebration, festive, cheers
win:
  facet: use
  says: Someone can win | It can be competitive | There can be winners and losers | Winning is part of it
  cues: win, lose, compete, winner, score
prize:
  facet: use
  says: It can be awarded | A mark of achievement | You earn it | Something to be proud of
  cues: prize, award, earn, achievement, winner
ball:
  facet: use
  says: A ball is involved | My mind goes to ball games | There's usually a ball around | It makes me think of a ball
  cues: ball, bounce, kick, match
team:
  facet: use
  says: I'd link it with a team | Teamwork matters | A group effort | It makes me think of working together
  cues: team, teammates, squad, players
duel:
  facet: use
  says: Often one against one | You face an opponent | It usually takes two | It's often head to head
  cues: opponent, two, versus, one-on-one
race:
  facet: use
  says: I associate it with racing | Speed matters | It makes me think of a finish line | Every second counts
  cues: race, finish, lap, fastest
olympic:
  facet: use
  says: Seen at the Olympics | There are medals for it | It brings the Olympics to mind | Olympians know it well
  cues: olympics, olympic, medal, gold
combat:
  facet: use
  says: There's fighting involved | It has a connection with fighting | It makes me think of a fight | Not for pacifists
  cues: fight, combat, battle, attack
tabletop:
  facet: use
  says: My mind goes to table games | Good for game night | You use it sitting down | It reminds me of game night
  cues: board, table, game night, pieces
cards:
  facet: use
  says: Cards are involved | I'd link it with cards | It makes me think of a deck | There are often cards around
  cues: cards, deck, shuffle, deal
luck:
  facet: use
  says: Luck comes into it | To do with luck | I associate it with good or bad fortune | It makes me think of getting lucky
  cues: luck, lucky, chance, fortune
brainy:
  facet: use
  says: Takes some thought | Gives the brain a workout | Brains help | You have to think
  cues: think, brain, smart, clever, strategy
skill:
  facet: use
  says: It takes practice | Skill matters here | Experience makes a difference | Real skill is involved
  cues: practice, skill, talent, training
creative:
  facet: use
  says: On the creative side | Imagination plays a part | Creativity helps | It brings being creative to mind
  cues: creative, create, imagination, make
rules:
  facet: use
  says: There are rules involved | Best stick to the rules | There are dos and don'ts | It helps to know the rules
  cues: rules, cheat, fair, foul
talking:
  facet: use
  says: Involves talking | Spoken words matter here | It has a connection with talking | Speaking is part of it
  cues: talk, speak, speech, conversation
story:
  facet: use
  says: My mind goes to stories | There's usually a plot | Storytelling is involved | Characters come into it
  cues: story, plot, characters, narrative
news:
  facet: use
  says: To do with the news | It comes up in the news | I'd link it with current events | Headlines come to mind
  cues: news, headline, report, current
numbers:
  facet: use
  says: Numbers are involved | I associate it with numbers | It makes me think of numbers | Numbers come into it
  cues: number, numbers, digits, math, count
money:
  facet: use
  says: To do with money | It brings money to mind | There's a financial side | Money's involved
  cues: money, cash, pay, finance, dollar
pay:
  facet: use
  says: You pay with it | Handy at the checkout | Helps settle the bill | Good for buying things
  cues: pay, buy, spend, checkout, purchase
mail:
  facet: use
  says: It has a connection with the mail | To do with deliveries | It makes me think of things being delivered | It's to do with sending things
  cues: mail, post, delivery, send, address
identity:
  facet: use
  says: It can help identify someone | It helps tell people apart | To do with identity | It says something about who you are
  cues: identity, name, id, personal
social:
  facet: use
  says: On the social side | Other people are involved | My mind goes to company | It makes me think of getting together
  cues: social, friends, together, people, group
solo:
  facet: use
  says: No company needed | It works fine alone | Often a one-person affair | It doesn't take a group
  cues: alone, solo, yourself, own
kids:
  facet: who
  says: Children know it well | It reminds me of childhood | I'd link it with kids | Most kids know it | Makes me think of being little
  cues: kids, children, child, childhood
baby:
  facet: who
  says: I associate it with babies | New parents know it well | It reminds me of very little ones | Makes me think of infants
  cues: baby, infant, toddler, newborn, parent
teens:
  facet: who
  says: It brings young people to mind | Teenagers know it well | It makes me think of a younger crowd | More for the young than the old
  cues: teen, teenager, young, youth
adults:
  facet: who
  says: It has a connection with adults | More to do with adults than kids | It belongs to the grown-up world | It makes me think of grown-ups
  cues: adult, grown-up, mature, age
elderly:
  facet: who
  says: My mind goes to older people | It makes me think of getting older | Seniors know it well | Makes me think of later life
  cues: old, elderly, senior, grandparent
women:
  facet: who
  says: More often a women's thing | Mostly associated with women | I'd link it with women | Traditionally for women
  cues: women, woman, ladies, girl, feminine
men:
  facet: who
  says: More often a men's thing | Mostly associated with men | I associate it with men | Traditionally for men
  cues: men, man, guys, gentleman, masculine
female:
  facet: who
  says: It's a she | Female | She's female | I'd say she, not he
  cues: she, her, female, woman, girl
male:
  facet: who
  says: It's a he | Male | He's male | I'd say he, not she
  cues: he, him, male, man, boy
young:
  facet: who
  says: Not grown up yet | Still young | Far from old | On the young side
  cues: young, child, kid, little
everyone:
  facet: who
  says: Familiar to everyone | Everybody knows what it is | Nobody needs this one explained | It's familiar all over the world
  cues: everyone, everybody, universal, common
uniform:
  facet: who
  says: They often wear a uniform | You can tell them by their outfit | They dress for the part | They have special clothes for it
  cues: uniform, outfit, badge, dressed
helper:
  facet: who
  says: They help people | You turn to them in need | They look after others | Good to have on your side
  cues: help, care, assist, support
service:
  facet: who
  says: They deal with customers | They serve the public | They meet lots of people | You pay for their service
  cues: customer, client, serve, service
expert:
  facet: who
  says: It takes them years of study | They need qualifications | Highly trained | They know their stuff
  cues: degree, expert, qualified, trained, study
manual:
  facet: who
  says: They work with their hands | Hands-on work | Not a desk job | Practical work
  cues: hands, manual, labor, trade
desk:
  facet: who
  says: They often work at a desk | Mostly sitting-down work | A lot of paperwork or typing | Desk work
  cues: desk, paperwork, typing, computer
performer:
  facet: who
  says: They perform | They need an audience | They entertain people | They put on a show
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
  says: They travel a lot | They're often on the move | Rarely in one place | They get around
  cues: travel, move, journey, roam
close:
  facet: who
  says: Someone you know well | They can be a big part of your life | You might have their number | You know them personally
  cues: close, know, relationship, bond
royal:
  facet: who
  says: It brings royalty to mind | Has a royal connection | It makes me think of kings and queens | Palaces come to mind
  cues: royal, king, queen, palace, crown
military:
  facet: who
  says: It has a connection with the military | The armed forces come to mind | To do with war | Armies come to mind
  cues: military, army, war, soldier
crime:
  facet: who
  says: My mind goes to crime | The police know all about it | It makes me think of cops and robbers | Turns up in crime stories
  cues: crime, criminal, police, illegal, steal
politics:
  facet: who
  says: I'd link it with government | It makes me think of affairs of state | Government is part of it | Politicians talk about it
  cues: government, politics, state, official
pirates:
  facet: who
  says: I associate it with pirates | Turns up in pirate stories | It reminds me of pirate films | A pirate would know it well
  cues: pirate, treasure, buccaneer, caribbean
western:
  facet: who
  says: It brings the Wild West to mind | Cowboys come to mind | Seen in westerns | It reminds me of cowboy films
  cues: cowboy, western, west, ranch, texas
tourists:
  facet: who
  says: Tourists love it | It draws visitors | Travel guides mention it | Sightseers go for it
  cues: tourist, visit, sightseeing, travel
crowded:
  facet: who
  says: It can get crowded | There are often lots of people around | Expect a crowd | Often busy
  cues: crowd, crowded, busy, packed
famous:
  facet: who
  says: World famous | A household name | Known around the globe | Hugely well known
  cues: famous, iconic, known, celebrity
herd:
  facet: who
  says: Lives in groups | Rarely alone | Where there's one, there are usually more | It sticks with its own kind
  cues: herd, group, flock, pack, swarm, colony
powers:
  facet: who
  says: Has special powers | Can do what we can't | More than human | Not bound by normal limits
  cues: powers, superpower, super, supernatural
tiny:
  facet: size
  says: It's tiny | Very small | It's really little | It takes up almost no space
  cues: tiny, small, little, mini
small:
  facet: size
  says: On the small side | Not very big | Fairly small | It doesn't take up much room
  cues: small, little, compact, petite
big:
  facet: size
  says: It's big | On the large side | It takes up a lot of room | Not small at all
  cues: big, large, bulky, size
huge:
  facet: size
  says: It's huge | Far bigger than me | Massive | It's enormous
  cues: huge, massive, giant, enormous, vast
tall:
  facet: size
  says: It's tall | Stands high | It has some height to it | Taller than most of its neighbors
  cues: tall, high, height, towering
heavy:
  facet: size
  says: It's heavy | Hard to lift | It has some weight to it | I wouldn't want to carry it far
  cues: heavy, weight, weigh, lift
lightweight:
  facet: size
  says: Weighs next to nothing | Very light | No effort to lift | Light as anything
  cues: light, lightweight, weightless, airy
deep:
  facet: size
  says: It can be deep | Goes a long way down | It has real depth | The bottom can be far down
  cues: deep, depth, bottom, down
sizes:
  facet: size
  says: Comes in sizes | Has to fit | Try before you buy | Get the right size
  cues: size, fit, fitting, try on
round:
  facet: shape
  says: It's round | Roundish | It has a rounded shape | More round than square
  cues: round, circle, circular, ball, sphere
long:
  facet: shape
  says: It's long | Longer than it is wide | It's on the long side | Has some length to it
  cues: long, narrow, thin, length
flat:
  facet: shape
  says: It's flat | Pretty flat | It has a flat surface | Flat, more or less
  cues: flat, thin, sheet, level
boxy:
  facet: shape
  says: Usually rectangular | It has corners | Straight sides, mostly | Squarish
  cues: rectangle, square, box, corners, rectangular
pointy:
  facet: shape
  says: It has a point | Pointy | Comes to a tip | It has a pointed part
  cues: point, pointy, tip, pointed
curved:
  facet: shape
  says: It's curved | Has a bend in it | Not straight | There's a curve to it
  cues: curve, curved, bend, arc
ring:
  facet: shape
  says: It has a hole in the middle | It forms a loop | It's shaped like a ring | It goes round in a circle
  cues: ring, loop, hole, circle
tube:
  facet: shape
  says: Shaped like a tube | Sort of a cylinder | Tubular | Roughly cylindrical
  cues: tube, cylinder, pipe, roll
spiral:
  facet: shape
  says: It has a twist to it | It makes me think of spirals | It coils or swirls | Twisty
  cues: spiral, twist, coil, swirl
holes:
  facet: shape
  says: It has holes | There are gaps in it | Holes are part of it | Not solid all over
  cues: holes, hole, gaps, mesh
pair:
  facet: shape
  says: Often comes in pairs | There are usually two | You tend to get two | Two go together
  cues: pair, two, both, couple
many:
  facet: shape
  says: You rarely see just one | They come in numbers | Usually more than a couple | There tend to be lots together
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
  says: Often red | It has a connection with red | Red comes to mind | I picture some red
  cues: red, crimson, scarlet, reddish
green:
  facet: colour
  says: Often green | My mind goes to green | Green comes to mind | I picture some green
  cues: green, greenish, emerald, lime
yellow:
  facet: colour
  says: Often yellow | I'd link it with yellow | Yellow comes to mind | I picture some yellow
  cues: yellow, yellowish, golden, blond
orange:
  facet: colour
  says: Often orange | I associate it with the color orange | Orange comes to mind | I picture some orange
  cues: orange, amber, ginger, orangey
blue:
  facet: colour
  says: Often blue | It brings blue to mind | Blue comes to mind | I picture some blue
  cues: blue, navy, azure, bluish
purple:
  facet: colour
  says: Often purple | It has a connection with purple | Purple comes to mind | I picture some purple
  cues: purple, violet, lilac, mauve
pink:
  facet: colour
  says: Often pink | My mind goes to pink | Pink comes to mind | I picture some pink
  cues: pink, rosy, pinkish, blush
white:
  facet: colour
  says: Often white | I'd link it with white | White comes to mind | I picture some white
  cues: white, pale, ivory, snowy
black:
  facet: colour
  says: Often black | I associate it with black | Black comes to mind | I picture some black
  cues: black, dark, jet, inky
brown:
  facet: colour
  says: Often brown | It brings brown to mind | Brown comes to mind | I picture some brown
  cues: brown, tan, brownish, beige
gray:
  facet: colour
  says: Often gray | It has a connection with gray | Gray comes to mind | I picture some gray
  cues: gray, grey, silver, grayish
golden:
  facet: colour
  says: Often golden | It can be gold in color | Has a golden look | I picture it golden
  cues: gold, golden, gilded, amber
black-white:
  facet: colour
  says: Often black and white | Two-tone | I picture it in black and white | Dark and light together
  cues: black, white, monochrome, two-tone
colorful:
  facet: colour
  says: It can be colorful | Bright colors come to mind | I picture lots of color | Anything but drab
  cues: colorful, colors, bright, rainbow
striped:
  facet: colour
  says: It can have stripes | Stripy | I picture stripes | Often striped
  cues: stripes, striped, lines, bands
spotted:
  facet: colour
  says: It has spots | Spotty | I picture spots on it | Often spotted
  cues: spots, spotted, dots, patches
shiny:
  facet: colour
  says: It can be shiny | Catches the light | It can gleam | Has a shine to it
  cues: shiny, sparkle, gleam, glitter
clear:
  facet: colour
  says: You can often see through it | Often transparent | Light goes through it | See-through
  cues: clear, transparent, see-through, translucent
dark:
  facet: colour
  says: It can be dark | Not much light | My mind goes to darkness | Darkness comes to mind
  cues: dark, darkness, gloomy, dim
invisible:
  facet: colour
  says: You can't see it | Invisible | You can't take a photo of it | Not something you can look at
  cues: invisible, unseen, hidden, air
metal:
  facet: material
  says: Often metal | There's usually metal in it | Usually made with metal | It's often at least partly metal
  cues: metal, steel, iron, metallic
wood:
  facet: material
  says: Often wooden | There's often wood in it | Can be made of wood | It's often at least partly wooden
  cues: wood, wooden, timber, oak
plastic:
  facet: material
  says: Often plastic | There's often plastic in it | Can be made of plastic | It's often at least partly plastic
  cues: plastic, synthetic, vinyl, acrylic
glass:
  facet: material
  says: Often glass | There's often glass in it | Made with glass, usually | It's often at least partly glass
  cues: glass, crystal, pane, glassy
paper:
  facet: material
  says: I'd link it with paper | Paper is usually involved | There's often paper in it | Paper comes to mind
  cues: paper, card, cardboard, sheet
fabric:
  facet: material
  says: Usually made with fabric | There's cloth in it | It's at least partly fabric | Fabric comes into it
  cues: fabric, cloth, cotton, textile, sewn
leather:
  facet: material
  says: Often leather | Can be made of leather | Some are real leather | Leather comes to mind
  cues: leather, suede, hide, cowhide
wool:
  facet: material
  says: Often woolly | It can be made with wool | Wool comes to mind | I associate it with wool
  cues: wool, knit, knitted, woolly
rubber:
  facet: material
  says: Often rubber | It can feel rubbery | There's often rubber in it | It can be made with rubber
  cues: rubber, rubbery, latex, silicone
stone:
  facet: material
  says: Stone comes to mind | It brings rock to mind | It makes me think of stone | Rock plays a part
  cues: stone, rock, rocky, marble
ceramic:
  facet: material
  says: Often ceramic | Can be made of china or clay | It can be fired in a kiln | It has a connection with ceramics
  cues: ceramic, china, porcelain, clay
dough:
  facet: material
  says: Made with flour | It starts out as a flour mixture | Full of carbs | Not usually gluten free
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
  says: Chocolate often is part of it | My mind goes to chocolate | It makes me think of chocolate | Chocolate lovers know it well
  cues: chocolate, cocoa, choc, chocolatey
caffeine:
  facet: material
  says: It has caffeine | Wakes you up | A pick-me-up | Not right before bed
  cues: caffeine, energy, awake, buzz
water:
  facet: material
  says: Water is involved | I'd link it with water | Makes me think of water | Water comes into it
  cues: water, wet, splash, aqua
liquid:
  facet: material
  says: It's a liquid | Runny | It's fluid | It can drip
  cues: liquid, fluid, runny, drip
powder:
  facet: material
  says: It can be powdery | You can sprinkle it | It comes in fine bits | Lots of tiny particles
  cues: powder, grains, sprinkle, dust
icy:
  facet: material
  says: Ice is involved | It makes me think of freezing cold | I associate it with ice | Freezing plays a part
  cues: ice, frozen, freeze, icy, freezer
fire:
  facet: material
  says: Fire is often involved | It brings flames to mind | It makes me think of burning | Fire comes to mind
  cues: fire, flame, burn, smoke
air:
  facet: material
  says: Air is involved | It has a connection with air | Air plays a part | It makes me think of moving air
  cues: air, wind, breeze, inflate
electric:
  facet: material
  says: Needs electricity | No power, no use | It runs on power | Useless without electricity
  cues: electric, electricity, power, plug
battery:
  facet: material
  says: It can run on a battery | Its battery can die | It usually needs a battery | There's often a battery inside
  cues: battery, charge, rechargeable, wireless
engine:
  facet: material
  says: It has an engine | Needs fuel or power | Motorized | There's a motor in it
  cues: engine, motor, fuel, gas
soft:
  facet: feel
  says: It's soft | It feels soft | Soft rather than hard | On the soft side
  cues: soft, squishy, gentle, plush
hard:
  facet: feel
  says: It's hard | Solid | Hard to the touch | Hard rather than soft
  cues: hard, solid, tough, rigid
sharp:
  facet: feel
  says: It can be sharp | Could prick or cut you | Mind your fingers around it | It has a sharp part
  cues: sharp, prick, spiky, cut
sticky:
  facet: feel
  says: It's sticky | Gets stuck to things | A bit tacky to touch | It clings
  cues: sticky, stick, gooey, tacky
slippery:
  facet: feel
  says: It's slippery | Hard to get a grip on | Slick to the touch | It can be slick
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
  says: It can be fluffy | It looks soft and puffy | Fluff comes to mind | On the fluffy side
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
  says: Can be hot | Things can get hot | My mind goes to heat | Heat is part of it
  cues: hot, heat, warm, burn
cold:
  facet: feel
  says: It can be cold | I'd link it with the cold | On the cold side | It makes me feel chilly
  cues: cold, cool, chilly, freezing
wet:
  facet: feel
  says: It can be wet | Wetness is part of it | Far from dry | It makes me think of getting wet
  cues: wet, damp, soaked, moist
dry:
  facet: feel
  says: It's dry | Not much moisture | On the dry side | I associate it with dryness
  cues: dry, dried, arid, parched
melts:
  facet: feel
  says: It melts | Doesn't like the heat | Goes runny when warm | Heat turns it liquid
  cues: melt, melts, melting, drip
messy:
  facet: feel
  says: It can get messy | It can leave a mess | You may need to clean up after | Not the tidiest thing
  cues: messy, mess, stain, dirty
dirty:
  facet: feel
  says: Dirt comes into it | Not always very clean | It brings getting dirty to mind | It can be a bit grubby
  cues: dirty, filthy, grime, germs
comfy:
  facet: feel
  says: It's comfortable | Nice and cozy | All about comfort | Comfy
  cues: comfortable, comfy, cozy, snug
painful:
  facet: feel
  says: It can hurt | It has a connection with pain | Pain can come into it | Might be painful
  cues: pain, hurt, ouch, ache, sore
strong:
  facet: feel
  says: My mind goes to strength | Known for strength | Powerful | Far from weak
  cues: strong, powerful, strength, muscle
foamy:
  facet: feel
  says: Bubbles are involved | It makes me think of bubbles | Bubbly | It can get frothy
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
  says: It's starchy | It's high in carbs | A filling carb | Not for a low-carb diet
  cues: starch, starchy, carbs, staple
served-hot:
  facet: taste
  says: Served hot | Best while it's hot | Don't let it go cold | Blow on it first
  cues: hot, warm, steaming, heated
served-cold:
  facet: taste
  says: Served cold | Best chilled | Usually served cool | Nice and cold
  cues: cold, chilled, ice, cool
healthy:
  facet: taste
  says: It can be good for you | I'd link it with being healthy | Doctors approve | Health-minded people like it
  cues: healthy, vitamins, nutritious, health
junk:
  facet: taste
  says: A guilty pleasure | Not exactly health food | Bad for the diet | Best in moderation
  cues: unhealthy, junk, calories, guilty
protein:
  facet: taste
  says: Full of protein | A source of protein | Good for building muscle | It's high in protein
  cues: protein, muscle, nutritious, filling
fragrant:
  facet: smell
  says: It can smell nice | It can have a lovely smell | You'd know it by its scent | I associate it with a pleasant smell
  cues: smell, scent, fragrant, aroma
smelly:
  facet: smell
  says: It can have a strong smell | It has a smell you'd recognize | Can be smelly | Your nose will notice
  cues: smell, smelly, stink, odor, pungent
loud:
  facet: sound
  says: Can be loud | Noisy at times | It can make a fair bit of noise | Not exactly quiet
  cues: loud, noisy, noise, sound
quiet:
  facet: sound
  says: On the quiet side | Not much noise | It brings quiet to mind | Usually pretty quiet
  cues: quiet, silent, hush, peaceful
rings:
  facet: sound
  says: It rings or beeps | Makes a ding or a beep | You can hear it go off | It makes a sound to alert you
  cues: ring, beep, ding, chime, buzz
hums:
  facet: sound
  says: It hums or buzzes | It can make a droning sound | You can hear it whir | There's a buzz to it
  cues: hum, buzz, whir, drone
call:
  facet: sound
  says: Known for the sound it makes | You'd know its call | People imitate its sound | You can tell it by ear
  cues: call, sound, noise, cry
listen:
  facet: sound
  says: One for the ears | Sound is the point | People listen to it | It's to do with listening
  cues: listen, hear, sound, audio, ears
singing:
  facet: sound
  says: Singing plays a part | It has a connection with singing | Makes me think of a song | Songs come to mind
  cues: sing, singing, song, voice
dancing:
  facet: sound
  says: My mind goes to dancing | Dancing comes to mind | It makes me think of moving to a beat | Dancers know it
  cues: dance, dancing, beat, rhythm
orchestra:
  facet: sound
  says: I'd link it with orchestras | Classical music comes to mind | At home in a concert hall | Classical fans know it
  cues: orchestra, classical, symphony, concert
band:
  facet: sound
  says: I associate it with bands | It reminds me of going to a gig | Bands know it well | Part of the live music scene
  cues: band, gig, rock, jazz
flies:
  facet: moves
  says: It brings flying to mind | It can be up in the air | Can leave the ground | It can travel through the air
  cues: fly, flies, flying, flight, air
swims:
  facet: moves
  says: It has a connection with swimming | Gets around in water | At home in the water | Swimming is involved
  cues: swim, swims, swimming, water
floats:
  facet: moves
  says: It can float | Floating comes to mind | My mind goes to floating | I picture it floating
  cues: float, floats, afloat, drift
jumps:
  facet: moves
  says: I'd link it with jumping | There's some leaping | Jumping is part of it | It makes me think of bouncing about
  cues: jump, hop, leap, bounce
climbs:
  facet: moves
  says: I associate it with climbing | There's climbing involved | Climbing comes to mind | It makes me think of going up
  cues: climb, climbing, up, scale
crawls:
  facet: moves
  says: It crawls | Stays low as it moves | Creeps along | Moves close to the ground
  cues: crawl, creep, slither, scuttle
digs:
  facet: moves
  says: It brings digging to mind | Digging comes into it | It makes me think of holes in the ground | Earth gets moved
  cues: dig, burrow, hole, dirt
fast:
  facet: moves
  says: It can be fast | Known for speed | Speed plays a part | Quick
  cues: fast, speed, quick, rapid
slow:
  facet: moves
  says: It's slow | Never in a hurry | Takes its time | Not known for speed
  cues: slow, slowly, sluggish, leisurely
spins:
  facet: moves
  says: Spinning is involved | Something goes round and round | Something turns | There's rotation
  cues: spin, turn, rotate, twirl
rolls:
  facet: moves
  says: It rolls | It can roll away | Rolls along | Rolling is part of it
  cues: roll, rolling, rolls, tumble
slides:
  facet: moves
  says: It has a connection with sliding | There's gliding involved | Sliding comes into it | It makes me think of gliding along
  cues: slide, glide, slip, skid
swings:
  facet: moves
  says: It swings or sways | Goes back and forth | Moves to and fro | There's a swinging motion
  cues: swing, sway, rock, back and forth
falls:
  facet: moves
  says: Something comes down | Falling is involved | Gravity plays a part | My mind goes to falling
  cues: fall, falls, drop, down
rises:
  facet: moves
  says: It goes up | It can rise | Upward movement is involved | Heads upward
  cues: rise, up, lift, ascend
flows:
  facet: moves
  says: It flows | Keeps moving along | Runs like a stream | There's a flow to it
  cues: flow, stream, current, run
grows:
  facet: moves
  says: It grows | Gets bigger with time | Starts small | Grows over time
  cues: grow, grows, growth, bigger
folds:
  facet: moves
  says: Folding is involved | It can be folded | I'd link it with folding | It often gets folded
  cues: fold, folded, folding, collapse
balance:
  facet: moves
  says: Balance plays a part | Staying steady matters | Wobbling is a risk | I associate it with balancing
  cues: balance, wobble, fall, steady
explodes:
  facet: moves
  says: It can go pop or bang | It brings bursting to mind | Something suddenly bursts | A pop or a bang comes to mind
  cues: explode, bang, burst, pop, boom
hangs:
  facet: moves
  says: It hangs | You might see it hanging | It can hang from something | I picture it hanging
  cues: hang, hanging, dangle, hook
changes:
  facet: moves
  says: Change is part of it | Doesn't stay the same | Goes through a change | It can look quite different later
  cues: change, transform, turn into, become
seeds:
  facet: part
  says: It has seeds | It contains seeds | There are little seeds | You can get seeds from it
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
  says: Leaves are part of it | Leafy | It has a connection with leaves | Leaves come to mind
  cues: leaf, leaves, leafy, foliage
filled:
  facet: part
  says: It has a filling | There's something inside | It's stuffed with something | The filling makes it
  cues: filling, stuffed, filled, inside
topped:
  facet: part
  says: Toppings make it | You put things on top | Good with something on top | Choose your topping
  cues: topping, toppings, top, sprinkle
sauce:
  facet: part
  says: Often served with sauce | Better with a sauce or dip | Sauce goes well with it | I'd want some sauce with it
  cues: sauce, dip, gravy, dressing
fur:
  facet: part
  says: It's furry | Covered in fur | Has a hairy coat | It has fur
  cues: fur, furry, hairy, coat
tail:
  facet: part
  says: It has a tail | There's a tail at the back | It has a tail behind it | Look for the tail
  cues: tail, wag, rear, swish
four-legs:
  facet: part
  says: It has four legs | Stands on four legs | Four-legged | It has two more legs than me
  cues: four, legs, four-legged, paws
many-legs:
  facet: part
  says: It has lots of limbs | More limbs than me | More than four limbs | Plenty of limbs
  cues: legs, limbs, six, eight, tentacles
wings:
  facet: part
  says: It has wings | Winged | It's got wings | Look for the wings
  cues: wings, wing, flap, winged
horns:
  facet: part
  says: It can have something growing from its head | Something pointy on its head | Horned | Mind the points on its head
  cues: horn, horns, antlers, tusk
hooves:
  facet: part
  says: It has hooves | Hoofed | Hooves, not paws | Leaves hoofprints
  cues: hoof, hooves, gallop, trot
claws:
  facet: part
  says: It has claws | Mind the claws | Clawed | It has sharp bits to grab or dig with
  cues: claw, claws, talons, scratch
teeth:
  facet: part
  says: Known for its teeth | It has teeth | Toothy | Teeth come to mind
  cues: teeth, fangs, bite, jaws
shell:
  facet: part
  says: It has a shell | Hard on the outside | It has a hard outer layer | There's a shell
  cues: shell, armor, hard, casing
lays:
  facet: part
  says: Its kind lays eggs | Hatches from an egg | Starts life as an egg | Its young hatch
  cues: egg, eggs, lay, hatch
ears:
  facet: part
  says: Known for its ears | Look at those ears | The ears stand out | Notable ears
  cues: ears, ear, floppy, hearing
stings:
  facet: part
  says: It can leave you sore | Might leave a sore spot | Don't let it get you | It can hurt if it gets you
  cues: sting, bite, venom, itch
wheels:
  facet: part
  says: Wheels are involved | It usually has wheels | Wheeled | Look for the wheels
  cues: wheel, wheels, tires, roll
handle:
  facet: part
  says: It usually has a handle | Hold it by the handle | There's a part to grip | Grab the handle
  cues: handle, grip, hold, grab
buttons:
  facet: part
  says: It often has buttons | It usually comes with buttons | Look for the buttons | Buttons are part of it
  cues: button, buttons, keys, controls
strings:
  facet: part
  says: It has string of some kind | There's a cord or string to it | String comes into it | My mind goes to strings
  cues: string, strings, cord, rope
keys:
  facet: part
  says: It has keys | Fingers go on the keys | Press the keys | Keys, but no lock
  cues: keys, key, keyboard, fingers
sleeves:
  facet: part
  says: It has sleeves | Your arms go in it | It covers at least part of your arms | Comes with sleeves
  cues: sleeve, sleeves, arms, cuff
strap:
  facet: part
  says: It can have a strap | A strap is often part of it | It often comes with a strap | Look for the strap
  cues: strap, band, buckle, straps
pages:
  facet: part
  says: It has pages | You flip through it | You turn its pages | It's made of pages
  cues: page, pages, flip, cover
door:
  facet: part
  says: It has a door | It comes with a door | There's a door to it | A door is part of it
  cues: door, doors, entrance, open
net:
  facet: part
  says: There's a net | A net is involved | I'd link it with nets | There's usually a net nearby
  cues: net, goal, mesh, hoop
stick:
  facet: part
  says: Involves a stick of some kind | There's something like a pole | I associate it with a stick | A rod is part of it
  cues: stick, pole, rod, bat, club
bristles:
  facet: part
  says: It has bristles | Bristly | You brush with it | Lots of little hairs
  cues: bristles, brush, brushing, hairs
cable:
  facet: part
  says: It usually has a cord | You can plug it in | There's a cable | It often needs plugging in
  cues: cord, cable, plug, wire, socket
mask:
  facet: part
  says: The face is often covered | It brings masks to mind | A mask is often involved | Masks come to mind
  cues: mask, disguise, hidden, identity
hatted:
  facet: part
  says: Known for the headgear | I picture something on the head | I'd link them with certain headgear | Headwear is part of the look
  cues: hat, cap, helmet, headgear
caped:
  facet: part
  says: Often wears a cape or cloak | I picture a flowing cloak | A cape is part of the look | I'd draw them in a cape
  cues: cape, cloak, robe, costume
bearded:
  facet: part
  says: Often has a beard | I picture facial hair | I'd draw them with a beard | Facial hair is part of the look
  cues: beard, mustache, bearded, whiskers
bones:
  facet: part
  says: It has a connection with bones | Bones come into it | There's bone involved | It makes me think of bones
  cues: bone, bones, skeleton, joint
blood:
  facet: part
  says: Blood plays a part | My mind goes to blood | It makes me think of blood | To do with blood
  cues: blood, bleed, vein, bloody
cheap:
  facet: cost
  says: It's cheap | Doesn't cost much | Pocket money would cover it | Won't break the bank
  cues: cheap, inexpensive, affordable, budget
pricey:
  facet: cost
  says: It can be expensive | Not cheap | Can cost a lot | It can be pricey
  cues: expensive, pricey, costly, cost
luxury:
  facet: cost
  says: It can be fancy | I'd link it with luxury | It can be rather posh | It makes me think of the high life
  cues: luxury, fancy, posh, rich, elegant
free:
  facet: cost
  says: Needn't cost a thing | No money needed | You don't have to pay for it | Usually free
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
  says: It can be cute | Many find it adorable | Makes people go aww | Cuteness comes to mind
  cues: cute, adorable, cuddly, aww
scary:
  facet: feeling
  says: Can be scary | Frightens some people | Gives some people chills | A bit frightening
  cues: scary, fear, afraid, frightening, creepy
dangerous:
  facet: feeling
  says: Can be dangerous | There's some risk | It calls for some caution | People can get hurt
  cues: dangerous, danger, risk, deadly
fun:
  facet: feeling
  says: It can be fun | I associate it with good times | People enjoy it | Fun comes to mind
  cues: fun, enjoy, entertaining, playful
funny:
  facet: feeling
  says: Good for a laugh | Can be funny | Makes people laugh | A bit comical
  cues: funny, laugh, comedy, silly, humor
relaxing:
  facet: feeling
  says: It can be relaxing | It can help you unwind | Many find it calming | Good after a stressful day
  cues: relax, relaxing, calm, unwind, soothing
exciting:
  facet: feeling
  says: It can be exciting | It can get the heart racing | A bit of a thrill | Excitement comes to mind
  cues: exciting, thrill, adrenaline, adventure
romantic:
  facet: feeling
  says: Can be romantic | It brings romance to mind | Makes me think of couples | Love is part of it
  cues: romantic, love, romance, date, couple
sad:
  facet: feeling
  says: Can be sad | Might bring tears | There's a sad side | Not the happiest subject
  cues: sad, cry, tears, unhappy
happy:
  facet: feeling
  says: It has a connection with happiness | It can bring a smile | A cheerful thing | It can lift the mood
  cues: happy, joy, smile, cheerful
annoying:
  facet: feeling
  says: Can be annoying | Gets on my nerves sometimes | A nuisance at times | Gives people something to complain about
  cues: annoying, irritating, nuisance, pest
stressful:
  facet: feeling
  says: Can be stressful | It can make people nervous | My mind goes to stress | Stress can come with it
  cues: stress, nervous, pressure, anxious
boring:
  facet: feeling
  says: Can be dull | Not very exciting | A bit tedious | Hardly thrilling
  cues: boring, dull, tedious, mundane
gross:
  facet: feeling
  says: A bit gross | Some find it disgusting | It makes some people go yuck | Not for the squeamish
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
  says: Magic comes into it | I'd link it with magic | A bit magical | It makes me think of magic
  cues: magic, magical, spell, enchanted
mystery:
  facet: feeling
  says: A bit mysterious | There's some mystery here | It can keep you guessing | It can leave you wondering
  cues: mystery, mysterious, secret, unknown
death:
  facet: feeling
  says: Death plays a part | A bit morbid | I associate it with death | It makes me think of mortality
  cues: death, dead, die, grave
formal:
  facet: feeling
  says: On the formal side | It brings formal settings to mind | It tends to be proper and serious | Not casual
  cues: formal, smart, proper, official
casual:
  facet: feeling
  says: It's casual | Nothing fancy | Laid-back | Informal
  cues: casual, informal, relaxed, laid-back
fashion:
  facet: feeling
  says: It has a connection with style | Fashion comes to mind | Style matters here | Fashion lovers have opinions on it
  cues: fashion, style, trendy, stylish
tradition:
  facet: feeling
  says: Rather traditional | There are customs around it | Goes back generations | Steeped in tradition
  cues: tradition, traditional, custom, ritual
tiring:
  facet: feeling
  says: Can be tiring | It can take a lot out of you | It can wear you out | Exhausting at times
  cues: tiring, exhausting, tired, effort
clever:
  facet: feeling
  says: Known for being clever | Pretty smart | No fool | Has brains
  cues: clever, smart, intelligent, cunning
sneaky:
  facet: feeling
  says: A bit sneaky | Good at going unnoticed | Stealth is part of it | My mind goes to being sly
  cues: sneaky, stealth, hide, secret
friendly:
  facet: feeling
  says: Friendly | Good company | Easy to like | Gets on with people
  cues: friendly, loyal, kind, gentle
unwanted:
  facet: feeling
  says: Hardly anyone wants it | Best avoided | I could do without it | It's not welcome
  cues: bad, avoid, unwanted, negative
wanted:
  facet: feeling
  says: People wish for it | A good thing to have | Most people would welcome it | Worth having
  cues: good, want, wish, positive
essential:
  facet: feeling
  says: Hard to do without | You really need it | Pretty essential | You'd miss it if it were gone
  cues: essential, need, necessary, vital
lost:
  facet: feeling
  says: Easy to lose | It often goes missing | People are always looking for theirs | Often misplaced
  cues: lose, lost, missing, misplace
private:
  facet: feeling
  says: On the private side | Not for everyone to know about | Privacy matters here | Rather personal
  cues: private, personal, secret, hidden
symbol:
  facet: feeling
  says: It's a symbol of something | It can stand for something bigger | Has a meaning attached | Symbolic
  cues: symbol, meaning, represent, sign
polite:
  facet: feeling
  says: A friendly gesture | It can show you care | A nice thing to do | It shows goodwill
  cues: gesture, kind, polite, greeting
sudden:
  facet: feeling
  says: Can come out of nowhere | It can catch you off guard | Often unexpected | There's often little warning
  cues: sudden, unexpected, surprise, shock
contagious:
  facet: feeling
  says: It spreads between people | Others can catch it from you | It's catching | Passed from person to person
  cues: contagious, spread, catch, viral
