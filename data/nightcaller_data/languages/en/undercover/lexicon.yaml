# What an AI seat knows about words. They are sorted within a topic: nothing here says which two are paired.
# A word's clues are its topic's and then its own, from vague to telling, with " | " between them.

produce:
  clues: It's good for you | You buy it by weight | It goes bad if you wait | Farmers grow it | You can eat it
  words:
    apple: It can be green | It grows on a tree | It has a core with seeds | Picked in autumn orchards | Crunchy in a lunchbox | Often red and round | Baked in a pie with cinnamon | Snow White took a bite | It fell on Newton's head | One a day keeps the doctor away
    banana: Soft and sweet when ripe | Good in a smoothie | Yellow, more or less | A tropical fruit you peel | It turns brown fast | Athletes eat it for potassium | It comes in a bunch | Long and curved | People slip on its skin | Monkeys love it
    carrot: You usually peel it | Good in a stew | Roasted for Sunday dinner | A vegetable from underground | Crunchy when raw | There's a cake made of it | Long, pointy and orange | Said to help your eyesight | A snowman's nose | Rabbits love it
    cherry: Small and sweet | A red summer fruit | A popular candy flavor | It decorates desserts | Dark, round and shiny | Spit out the pit | They hang in pairs on a stem | Seen on slot machines | Japan loves its blossom | It goes on top of a sundae
    cucumber: Usually eaten raw | Sliced in a sandwich | Watery, with seeds | A salad vegetable that's really a fruit | Crisp and mild | Long and green | Goes in tzatziki | A byword for being cool | On your eyes at a spa | It becomes a pickle
    garlic: Many recipes start with it | You chop it and fry it | It has a strong smell | A bulb with papery skin | Small and white | Bad breath on a date | Good on bread with butter | Crushed in a press | It comes in cloves | It keeps vampires away
    lemon: It has a bright peel | You can squeeze it | Full of vitamin C | A citrus fruit | A wedge comes with fish | A slice goes in tea | It's yellow | So sour your face puckers | Slang for a bad car | When life gives you these, make a drink
    mango: Soft and sweet when ripe | Good in a smoothie | Yellow, more or less | A tropical fruit you peel | Juicy and messy to eat | Orange flesh | Made into chutney | A big flat stone inside | Served with sticky rice | India blends it into lassi
    onion: Many recipes start with it | You chop it and fry it | It has a strong smell | A bulb with papery skin | Red, white or spring | Caramelized on a burger | A French soup | Deep fried in rings | It has layers | Cutting it makes you cry
    orange: It has a bright peel | You can squeeze it | Full of vitamin C | A citrus fruit | A sweet half-time snack | It comes apart in segments | A breakfast juice | Florida is known for it | It shares its name with a color | Nothing rhymes with it
    pear: It can be green | It grows on a tree | It has a core with seeds | Picked in autumn orchards | Hard one day, mushy the next | Juicy and a bit grainy | Poached in wine for dessert | Wider at the bottom | It names a body shape | A partridge sits in its tree
    pineapple: Big enough to share | Juicy and refreshing | You need a big knife | A fruit with a tough outside | It makes your tongue tingle | Tropical and golden | Sold in canned rings | Spiky, with a crown | People argue about it on pizza | SpongeBob lives in one
    potato: You usually peel it | Good in a stew | Roasted for Sunday dinner | A vegetable from underground | Brown and starchy | It grows eyes | Ireland and Idaho are known for it | Baked in its jacket | Mashed with butter | Fries and chips come from it
    strawberry: Small and sweet | A red summer fruit | A popular candy flavor | It decorates desserts | Good dipped in chocolate | Picked in fields, near the ground | Heart shaped with a leafy top | Served with cream at Wimbledon | Goes in shortcake | Its seeds are on the outside
    tomato: Usually eaten raw | Sliced in a sandwich | Watery, with seeds | A salad vegetable that's really a fruit | Italians cook with it | Round and red | The base of pasta sauce | Thrown at bad performers | The T in a BLT | Ketchup is made of it
    watermelon: Big enough to share | Juicy and refreshing | You need a big knife | A fruit with a tough outside | Heavy to carry to a summer picnic | You knock to see if it's ripe | Mostly water | A striped rind | Spit out the black seeds | Green outside, red inside

food:
  clues: Now I'm getting hungry | It's on my shopping list | Everyone likes it their own way | You'd find it in a kitchen | It's tasty
  words:
    bacon: Greasy and salty | It sizzles in the pan | With eggs at breakfast | Meat from a pig | The smell wakes you up | Best when crispy | It tops a burger | It comes in thin strips | The B in a BLT | Earners bring it home
    burger: A guilty pleasure | You eat it with your hands | Better with melted cheese | Fast food with toppings | An American classic | Flipped on the grill | It comes with fries | Order it at the drive-through | A beef patty in a bun | McDonald's sells billions
    butter: Often yellow | It melts | Good on bread | Dairy, made from milk | Salted or unsalted | Baking needs a stick of it | Croissants are full of it | You spread it on toast | Churned from cream | Margarine imitates it
    cake: A sweet treat | Chocolate is a favorite kind | Made with flour and eggs | Baked in the oven | For celebrations | You cut a slice | It has layers of sponge | Covered in frosting | A piece of it means easy | It has birthday candles
    cheese: Often yellow | It melts | Good on bread | Dairy, made from milk | It goes with wine and crackers | Better with age, and smelly | Grated over pasta | The Swiss kind has holes | Mice love it | Say it for a photo
    cookie: A sweet treat | Chocolate is a favorite kind | Made with flour and eggs | Baked in the oven | Crunchy or chewy | Kept in a jar | Dunk it in milk | Left out for Santa | Some hold your fortune | Websites ask you to accept them
    honey: It keeps for ages | Sweet and sticky | It comes in a jar | Spread on toast | Golden and runny | In tea for a sore throat | A name for your sweetheart | Bears love it | It comes from a hive | Bees make it
    ice cream: It comes in many flavors | Keep it cold | Eaten from a tub with a spoon | Smooth, sweet and dairy | A summer dessert | It melts fast | Sold from a musical truck | It gives you brain freeze | Vanilla with sprinkles | A scoop in a cone
    jam: It keeps for ages | Sweet and sticky | It comes in a jar | Spread on toast | Grandma makes her own | Boiled fruit and sugar | Inside a doughnut | Strawberry is the classic | Goes with peanut butter | Traffic gets stuck in one
    ketchup: A little adds flavor | Squeezed from a bottle | Goes on a hot dog | A condiment at the barbecue | Kids put it on everything | A sweet red sauce | Dip your fries in it | It passes for fake blood | Heinz makes it | Made from tomatoes
    mustard: A little adds flavor | Squeezed from a bottle | Goes on a hot dog | A condiment at the barbecue | Sharp and tangy | It clears your nose | Made from tiny seeds | A yellow sauce | Dijon is one kind | A colonel in a board game
    pancake: A weekend treat | Sweet and warm at breakfast | Made from batter | Pour syrup on it | Flat and round | Fluffy when done right | Served in a stack | Flipped in a pan | A thick cousin of the crepe | It has its own Tuesday
    pasta: Cheap and filling | A staple full of carbs | Sold dry | You boil it in water | It needs a sauce | It comes in many shapes | Twirl it on a fork | An Italian dinner | Cooked al dente | Spaghetti is one kind
    peanut: Hard to stop eating | A salty snack | Eaten by the handful | Sold at ball games | Roasted at the bar | Small, in a shell | Elephants like it | A common allergy | Really a legume, not a nut | Its butter goes with jelly
    pizza: A guilty pleasure | You eat it with your hands | Better with melted cheese | Fast food with toppings | Delivered in a flat box | Shared by the slice | Thin crust or deep dish | The dough gets tossed | It comes from Italy | Pepperoni is the classic
    popcorn: Hard to stop eating | A salty snack | Eaten by the handful | Sold at ball games | Light and fluffy | It sticks in your teeth | Made in the microwave | Sold in buckets with butter | Kernels that burst | A must at the movies
    rice: Cheap and filling | A staple full of carbs | Sold dry | You boil it in water | A white side dish with curry | Asia eats it daily | Tiny grains | It dries a wet phone | Grown in paddy fields | Sushi needs it
    salad: A light lunch | Full of vegetables | Served in a bowl | A starter before the main course | What you order on a diet | Served cold and fresh | You toss it | Green and leafy | It needs dressing | Caesar is one kind
    salt: Too much is bad for you | Measured by the spoonful | It dissolves in water | Tiny white crystals | Add a pinch for seasoning | It raises blood pressure | It melts ice on roads | It comes from the sea | Kept in a shaker | Pepper's partner
    sausage: Greasy and salty | It sizzles in the pan | With eggs at breakfast | Meat from a pig | Grilled at a barbecue | Don't ask how it's made | Long and round | Germany is famous for it | Links stuffed in a casing | A hot dog is one
    soup: A light lunch | Full of vegetables | Served in a bowl | A starter before the main course | Warm on a cold day | It can come in a can | Eaten with a spoon | People slurp it | A broth for when you're sick | Chicken noodle is a classic
    sugar: Too much is bad for you | Measured by the spoonful | It dissolves in water | Tiny white crystals | It makes kids hyper | Stirred into coffee | It rots your teeth | It comes in cubes | Made from cane | It makes things sweet
    waffle: A weekend treat | Sweet and warm at breakfast | Made from batter | Pour syrup on it | Crispy outside | Served with fried chicken | It can be an ice cream cone | Cooked in a special iron | Belgium is famous for it | A grid of little squares
    yogurt: It comes in many flavors | Keep it cold | Eaten from a tub with a spoon | Smooth, sweet and dairy | A healthy breakfast | A little tangy | Good with granola and fruit | You lick the lid | Live cultures for your gut | The Greek kind is thick

drinks:
  clues: I could do with some now | You might offer it to a guest | Careful not to spill it | You pour it | It's a drink
  words:
    beer: For adults only | Ordered at a bar | Too much gives you a hangover | Fermented alcohol | Cold, while watching the game | It has foam on top | Sold in a six-pack | A pint at the pub | Brewed from hops and barley | Oktoberfest runs on it
    coffee: A daily habit | Usually hot, in a mug | With milk and sugar | Brewed, with caffeine | It wakes you up in the morning | Dark and bitter | Made from roasted beans | A barista makes it | Espresso or latte | Starbucks sells it
    cola: Best with ice | Refreshing on a hot day | Full of sugar | A soft drink | Fizzy, in a can | Dark brown, with caffeine | Diet or zero | A secret recipe with a red label | It erupts with Mentos | Pepsi is one
    juice: Kids have a lot of it | Kept in the fridge | A glass at breakfast | It comes in a carton | Sweet and full of vitamins | A little box with a straw | Freshly squeezed | With or without pulp | Made from fruit | Orange or apple
    lemonade: Best with ice | Refreshing on a hot day | Full of sugar | A soft drink | Often homemade | A pitcher on the porch in summer | Sweet and sour | Yellow, or sometimes pink | Made from citrus | Kids sell it at a stand
    milk: Kids have a lot of it | Kept in the fridge | A glass at breakfast | It comes in a carton | It goes sour | It's white | Calcium for strong bones | Babies live on it | Poured on cereal | It comes from cows
    tea: A daily habit | Usually hot, in a mug | With milk and sugar | Brewed, with caffeine | Calming in the afternoon | Green, black or herbal | Put the kettle on | Leaves steeped in a bag | The British love it | Boston threw it in the harbor
    wine: For adults only | Ordered at a bar | Too much gives you a hangover | Fermented alcohol | Elegant with dinner | Better with age in a cellar | France is famous for it | Pull the cork | Red or white | Made from grapes

animals:
  clues: It's alive | Children learn about it early | It turns up in cartoons | It moves around by itself | It's an animal
  words:
    bee: Seen in the garden in spring | Small, with wings | It visits flowers | A flying insect | Always busy | It serves a queen | Black and yellow stripes | It buzzes and stings | It lives in a hive | It makes honey
    butterfly: Seen in the garden in spring | Small, with wings | It visits flowers | A flying insect | Delicate and beautiful | Colorful patterns | A swimming stroke | In your stomach when nervous | It comes out of a cocoon | It was once a caterpillar
    cat: People love its photos | Furry, with four legs and a tail | It sleeps on the couch | A popular pet | Independent and aloof | It knocks things off tables | It chases mice | Whiskers and a litter box | It purrs and meows | It has nine lives
    chicken: It's on the menu | It lays eggs | Feathers and a beak | A farm bird | Everything tastes like it | A name for a coward | Fried, or as nuggets | It lives in a coop | It clucks | It crossed the road
    cow: Seen in the countryside | It grazes on grass | Raised on a farm for meat | It lives in a herd | Black and white patches | Sacred in India | Leather and beef | It gives us milk | It jumped over the moon | It says moo
    crab: It looks strange | It lives in the sea | Served as seafood | It has a lot of legs | Found on the beach | A hard shell | A word for grumpy people | A zodiac sign | It pinches with claws | It walks sideways
    crocodile: Many people fear it | It has a deadly bite | Its skin makes handbags | A cold-blooded reptile with scales | It lurks in rivers | Huge jaws full of teeth | It looks like a log | Found in the Nile | It cries fake tears | An alligator's cousin
    dog: People love its photos | Furry, with four legs and a tail | It sleeps on the couch | A popular pet | Loyal to its owner | It needs a walk on a leash | It plays fetch | It buries bones | It barks and wags | Man's best friend
    dolphin: Very intelligent | It swims in the ocean | A mammal, not a fish | It has a blowhole | Playful and friendly | It always seems to smile | It jumps through hoops | It clicks and squeaks | A bottle nose | Flipper was one
    donkey: It works on farms | You can ride it | It eats hay | Hooves and a stable | Gray, with long ears | It carries heavy loads | Famously stubborn | Pin the tail on it | It brays hee-haw | Shrek's best friend
    duck: It's on the menu | It lays eggs | Feathers and a beak | A farm bird | People feed it bread at the pond | It waddles on webbed feet | A rubber one for the bath | Peking style | It quacks | Donald is one
    eagle: It has sharp eyes | Feathers and wings | It hunts with talons | A bird of prey | It soars over mountains | Proud and majestic | A good score in golf | A symbol of freedom | The bald one isn't bald | America's national emblem
    elephant: A favorite at the zoo | Huge, but eats plants | Seen on safari in Africa | One part of it is very long | Gray and heavy | Big ears | It never forgets | Ivory tusks | It has a trunk | Dumbo is one
    fox: The villain in fairy tales | It hunts in the woods | Farmers don't like it | A wild cousin of the dog | It raids the henhouse | Red or orange fur | A bushy tail | Sly and cunning | A browser's mascot | Quick and brown, it jumps
    frog: Often green | It lays eggs | At home on land and in water | Found by a pond | Slimy skin | It catches flies with its tongue | It hops between lily pads | It croaks | It starts as a tadpole | Kiss it to get a prince
    giraffe: A favorite at the zoo | Huge, but eats plants | Seen on safari in Africa | One part of it is very long | Thin legs | Yellow with brown spots | A long blue tongue | It eats leaves from treetops | The tallest of all | Famous for its neck
    hamster: Cute and fluffy | A small pet | It nibbles with big front teeth | Kept in a cage | It fits in your hand | Awake all night | A tiny rodent | It hoards seeds | It stuffs its cheeks | It runs on a wheel
    horse: It works on farms | You can ride it | It eats hay | Hooves and a stable | Fast and elegant | People bet on its races | Cowboys saddle it | It gallops and neighs | Its shoe is lucky | Troy got a wooden one
    lion: Dangerous up close | A wild predator | It roars | A big cat | It lives in a group | It hunts on the African savanna | A symbol of courage | The male has a mane | King of the jungle | Simba is one
    octopus: It looks strange | It lives in the sea | Served as seafood | It has a lot of legs | A clever escape artist | Soft, with no bones | It changes color | It has three hearts | It squirts ink | Eight arms with suckers
    owl: It has sharp eyes | Feathers and wings | It hunts with talons | A bird of prey | Silent in flight | Awake at night | Said to be wise | It turns its head around | It hoots | It brings Harry Potter's mail
    rabbit: Cute and fluffy | A small pet | It nibbles with big front teeth | Kept in a cage | It breeds fast | It digs burrows | It hops | Long ears | It loves carrots | Pulled from a magician's hat
    sheep: Seen in the countryside | It grazes on grass | Raised on a farm for meat | It lives in a herd | White and fluffy | It follows the flock | A shepherd watches it | Count them to fall asleep | Sheared for wool | It says baa
    snake: Many people fear it | It has a deadly bite | Its skin makes handbags | A cold-blooded reptile with scales | It sheds its skin | It has no legs | Fangs and venom | It slithers and hisses | It tempted Eve | A cobra is one
    tiger: Dangerous up close | A wild predator | It roars | A big cat | It hunts alone | Endangered in Asia | It sells frosted cereal | Bengal or Siberian | Orange with black stripes | A famous golfer's name
    turtle: Often green | It lays eggs | At home on land and in water | Found by a pond | It lives very long | It hatches on the beach | Famously slow | It beat the hare | It hides in its shell | Four of them are ninjas
    whale: Very intelligent | It swims in the ocean | A mammal, not a fish | It has a blowhole | Enormous | It sings in the deep | Hunted for blubber | It eats krill | The blue one is the biggest ever | Moby Dick was one
    wolf: The villain in fairy tales | It hunts in the woods | Farmers don't like it | A wild cousin of the dog | Gray and fierce | Sometimes a lone one | It lives in a pack | It howls at the moon | It huffs and puffs | It met Red Riding Hood

home:
  clues: Most homes have one | You don't think about it much | You'd miss it if it were gone | It's useful | It's an everyday thing
  words:
    bathtub: Relaxing after a long day | Hot water | You get in naked | You wash in it | You fill it up | A long soak | Full of bubbles | You lie down in it | Pull the plug after | Home of the rubber duck
    bed: Hard to move upstairs | Soft and comfortable | You lie down on it | Big furniture | Hard to leave in the morning | You make it every day | Monsters hide under it | King or queen size | Sheets and a mattress | Where you sleep at night
    blanket: Soft and comfortable | Good for a nap | It's on the bed | You sleep with it | Cozy in winter | Often wool or fleece | Your partner steals it | Spread out for a picnic | You wrap up in it | It covers you and keeps you warm
    broom: For chores | It has a long handle | A janitor uses it | It cleans the floor | It raises dust | It has straw bristles | Used in curling | Goes with a dustpan | You sweep with it | Witches fly on it
    candle: It sets the mood | It stands on a table | Useful in the dark | It gives light | Romantic, and often scented | Handy in a power cut | It burns with a flame | Wax that melts | It has a wick | Blow it out on your birthday
    comb: Small and plastic | Pack it for a trip | Part of the morning routine | Kept in the bathroom | It fits in a back pocket | It has teeth but can't bite | A barber's tool | It gets tangles out | It parts your hair | Bald people don't need it
    elevator: Found in tall buildings | Mind how you go | Up and down | It takes you between floors | Awkward silence with strangers | You can get stuck in it | It has dull music | Press a button and wait | Sliding doors and a ding | The British say lift
    fork: Usually metal | Kept in a kitchen drawer | It goes in your mouth | Cutlery for eating | It's pointy | Left of the plate | Twirl spaghetti with it | A split in the road | The knife's partner | It has four prongs
    fridge: It has a door and a light | Food goes in it | You set its temperature | A kitchen appliance | It hums all night | Home of leftovers | You open it when bored | Covered in magnets | It keeps milk fresh | Cold inside
    glue: For crafts at school | It fixes broken things | It holds things together | It's sticky | It needs time to dry | A white liquid | It peels off your fingers | It comes in a stick or gun | The super kind is strong | Elmer's makes it
    knife: Keep it from children | Metal, with a handle | It has a sharp blade | It cuts things | It can be a weapon | A chef's main tool | It chops and slices | It spreads butter | The Swiss army has one | The fork's partner
    lamp: It sets the mood | It stands on a table | Useful in the dark | It gives light | You plug it in | It has a switch | For reading at a desk | A bulb and a shade | Pixar's mascot | A genie lives in one
    mirror: It needs wiping | It has a frame | It can break | Glass on the wall | You check it before going out | Vain people love it | It swaps left and right | It shows your reflection | Seven years of bad luck | It knows the fairest of all
    mop: For chores | It has a long handle | A janitor uses it | It cleans the floor | Good for spills | It gets wet | You wring it out | It needs a bucket | A name for messy hair | Sailors swab the deck with it
    oven: It has a door and a light | Food goes in it | You set its temperature | A kitchen appliance | It has a timer | It gets very hot | You need mitts | Preheat it first | It roasts the turkey | For baking
    pen: Long and thin | People borrow it and lose it | On every school desk | You write with it | Blue or black | People click it | For signing your name | It runs out of ink | Ballpoint or fountain | Mightier than the sword
    pencil: Long and thin | People borrow it and lose it | On every school desk | You write with it | Made of wood | Artists sketch with it | Yellow, number two | You sharpen it | It has an eraser | Graphite, not lead
    pillow: Soft and comfortable | Good for a nap | It's on the bed | You sleep with it | Stuffed with feathers | You fluff it | Flip it to the cool side | For fights at sleepovers | The tooth fairy looks under it | You rest your head on it
    scissors: Keep it from children | Metal, with a handle | It has a sharp blade | It cuts things | For paper crafts | Hairdressers use them | They come as a pair | Two holes for fingers | Don't run with them | They lose to rock
    shampoo: It smells nice | Found in the bathroom | It makes bubbles and foam | You wash with it | It comes in a bottle | It stings your eyes | Lather, rinse, repeat | It fights dandruff | Conditioner comes next | For your hair
    shower: Relaxing after a long day | Hot water | You get in naked | You wash in it | Quick, in the morning | People sing in it | You stand up in it | It sprays from above | A party for a baby | A bit of light rain
    soap: It smells nice | Found in the bathroom | It makes bubbles and foam | You wash with it | Slippery when wet | It sits by the sink | It kills germs | For your hands | It comes in a bar | A kind of TV opera
    sofa: Hard to move upstairs | Soft and comfortable | You lie down on it | Big furniture | Room for guests to sit | Coins get lost in it | It has cushions and arms | It faces the TV | In the living room | Also called a couch
    spoon: Usually metal | Kept in a kitchen drawer | It goes in your mouth | Cutlery for eating | Round at one end | It measures medicine | Stir your tea with it | It scoops cereal | The rich are born with a silver one | You need it for soup
    stairs: Found in tall buildings | Mind how you go | Up and down | It takes you between floors | Good exercise | They leave you out of breath | Use them in a fire | Hold the railing | They come in flights | One step at a time
    tape: For crafts at school | It fixes broken things | It holds things together | It's sticky | Often clear | For wrapping presents and boxes | You can never find the end | It comes on a roll | Duct or masking | Also an old cassette
    toothbrush: Small and plastic | Pack it for a trip | Part of the morning routine | Kept in the bathroom | Never share it | Some are electric | Twice a day for two minutes | Paste goes on its bristles | It goes in your mouth | Dentists recommend it
    window: It needs wiping | It has a frame | It can break | Glass on the wall | Open it for fresh air | It lets the light in | It has a view outside | The best seat on a plane | Curtains cover it | Microsoft borrowed the name

worn:
  clues: It comes in many styles | It could be a gift | It goes out with you | You pick one to suit you | I own one
  words:
    backpack: It gets heavy | It has zippers | Good for travel | You carry your things in it | Hikers need one | Kids take it to school | Full of books | Two straps | On your shoulders | Dora has a talking one
    boot: For the right season | Often leather | They come in pairs | Shoes for your feet | Good in mud and snow | Heavy, with laces | For hiking | Soldiers and cowboys wear them | Puss wore them | Italy is shaped like one
    glove: Warm in winter | Often knitted wool | They come in pairs | One always goes missing | Surgeons wear them | Boxers need them | It catches a baseball | It leaves no fingerprints | Five fingers | It goes on your hand
    hat: An accessory | Warm in winter | Grandma might knit one | A snowman wears one | It gives shade from the sun | Take it off indoors | It has a brim | Cowboys wear a big one | Magicians pull rabbits from it | It goes on your head
    jeans: Casual clothes | They have pockets | Worn with a belt | You put your legs in | They go with everything | Usually blue | Skinny or ripped | Made for miners and cowboys | Made of denim | Levi's makes them
    necklace: It can be expensive | Shiny gold or silver | It may have a diamond | Jewelry | It gets tangled | A chain with a clasp | A string of pearls | It holds a pendant | Lost at sea in Titanic | It hangs at your throat
    raincoat: Check the forecast first | For bad weather | Waterproof | It keeps you dry | You wear it | Often yellow | It has sleeves | It has a hood | A jacket that goes with wellies | Like a poncho
    ring: It can be expensive | Shiny gold or silver | It may have a diamond | Jewelry | A small circle | Boxers fight in one | Phones do it | For a proposal or wedding | Frodo carried one | It goes on your finger
    sandal: For the right season | Often leather | They come in pairs | Shoes for your feet | For summer at the beach | Held on by straps | Romans wore them | Your toes show | Never with socks | Like a flip-flop
    scarf: An accessory | Warm in winter | Grandma might knit one | A snowman wears one | Wool or silk | Long and soft | Football fans wave it | You wrap it around | It's tied in a knot | It goes around your neck
    shorts: Casual clothes | They have pockets | Worn with a belt | You put your legs in | For hot summer days | Worn at the gym or beach | Too cold for winter | Cargo or Bermuda | They end above the knee | Pants, but half the length
    sock: Warm in winter | Often knitted wool | They come in pairs | One always goes missing | It gets smelly | It gets holes at the toe | The laundry eats them | Hung up at Christmas | Inside your shoe | It goes on your foot
    suitcase: It gets heavy | It has zippers | Good for travel | You carry your things in it | Filled before a vacation | You sit on it to close it | Wheels and a handle | Weighed at the airport | It rides the carousel | Checked luggage
    umbrella: Check the forecast first | For bad weather | Waterproof | It keeps you dry | You leave it on the bus | It folds up | Wind turns it inside out | You hold it over your head | Unlucky to open indoors | Mary Poppins flies with one

vehicles:
  clues: It costs a lot to buy | It needs regular repairs | There are toy versions | It gets you from A to B | It's a vehicle
  words:
    airplane: Very loud | Up in the sky | It needs a pilot | It flies and lands | It takes you on vacation abroad | Window or aisle | Fasten your belt for turbulence | Wings and a runway | You board at the airport | The Wright brothers built one
    ambulance: You call for one | It hurries through city traffic | You ride in the back | A light on the roof | You hope never to need it | Cars pull over for it | A loud siren | For an emergency | Paramedics and a stretcher | It rushes to the hospital
    bicycle: You ride it | It takes balance | Wear a helmet | Two wheels and handlebars | Good exercise | A bell and a chain | You never forget how | The Dutch love it | You pedal it | The Tour de France
    bus: You wait for it | It's often late | You need a ticket | Public transport full of passengers | It gets stuck in traffic | It has a driver and many stops | Yellow for school | Red in London | A double decker | Its wheels go round and round
    helicopter: Very loud | Up in the sky | It needs a pilot | It flies and lands | Used for rescues and news | It can hover | It goes straight up | A pad on the roof | Spinning blades on top | Also called a chopper
    motorcycle: You ride it | It takes balance | Wear a helmet | Two wheels and handlebars | Fast and dangerous | A loud engine | Leather jackets | Gangs ride them | It can have a sidecar | Harley makes them
    ship: It has a captain and crew | The navy has them | It goes to sea | It travels through water | It carries cargo | It floats into the harbor | A deck, sails and an anchor | For a cruise | Pirates sail one | The Titanic was one
    submarine: It has a captain and crew | The navy has them | It goes to sea | It travels through water | Cramped and secret | It dives deep underwater | Sonar and torpedoes | It has a periscope | Also a long sandwich | The Beatles had a yellow one
    taxi: You call for one | It hurries through city traffic | You ride in the back | A light on the roof | You pay a fare and tip | A chatty driver | You hail it on the street | The meter is running | Yellow in New York | Uber is its rival
    train: You wait for it | It's often late | You need a ticket | Public transport full of passengers | Long and fast | It leaves from a station platform | It has carriages and a conductor | It once ran on steam | It runs on rails and tracks | Choo choo

nature:
  clues: It looks good in photos | Poets write about it | You have to go outside for it | It was here before us | It's part of nature
  words:
    beach: Often hot | Bring sunscreen | It has dunes | Lots of sand | A summer vacation | Bring a towel | Seagulls and shells | Waves from the ocean | Lifeguards watch it | Kids build castles there
    cloud: White or gray | You can't hold it | Part of the weather | Made of water vapor | Fluffy, up in the sky | People see shapes in it | It brings rain | Your files are stored there | Number nine is the happiest | It has a silver lining
    desert: Often hot | Bring sunscreen | It has dunes | Lots of sand | Vast and empty | Very dry, with no water | A cactus grows there | An oasis or a mirage | Camels cross it | The Sahara is one
    fog: White or gray | You can't hold it | Part of the weather | Made of water vapor | Spooky in the morning | It stays near the ground | Drive slowly in it | You can't see through it | San Francisco is known for it | Thick mist
    forest: Very green | Easy to get lost in | Home to wild animals | Full of trees | Good for a quiet hike | Mushrooms and deer | Pines and oaks | The setting of fairy tales | Also called the woods | Robin Hood lived in one
    jungle: Very green | Easy to get lost in | Home to wild animals | Full of trees | Hot and humid | Dense and tropical | Bring a machete | Monkeys swing on vines | Tarzan's home | Mowgli grew up there
    lake: Blue on a map | Good for fishing | You can take a boat on it | Fresh water | Calm and still | A cabin by the shore | Surrounded by land | Bigger than a pond | America has five great ones | Nessie lives in one
    moon: Everyone has seen it | Round and far away | It shines in the sky | It's in an eclipse | It comes out at night | It has phases | It pulls the tides | Wolves howl at it | Covered in craters | Armstrong walked on it
    mountain: Huge and rocky | It can be dangerous | People climb it | Tall, with a peak | Good for hiking and skiing | Snow on top | Thin air at the summit | It comes in ranges | The Alps, for example | Everest is one
    rain: It can ruin your plans | It's in the weather forecast | It gets you wet | It falls from clouds | Good for the garden | It taps on the roof | It makes puddles | London is known for it | Drops, from drizzle to downpour | Take an umbrella
    river: Blue on a map | Good for fishing | You can take a boat on it | Fresh water | Long and winding | Bridges cross it | It has banks and a mouth | It flows to the sea | A strong current | The Nile is one
    rose: It grows in gardens | Nice in a vase | A stem and petals | It blooms | It smells sweet | Usually red | A symbol of love and romance | Sold by the dozen | It has thorns | For Valentine's Day
    snow: It can ruin your plans | It's in the weather forecast | It gets you wet | It falls from clouds | Cold and white | It closes schools in winter | You shovel it | Good for skiing | No two flakes are alike | Kids build a man from it
    sun: Everyone has seen it | Round and far away | It shines in the sky | It's in an eclipse | Bright and hot | Plants need it | Don't stare at it | It gives you a tan or a burn | It rises in the east at dawn | Our nearest star
    sunflower: It grows in gardens | Nice in a vase | A stem and petals | It blooms | Tall and cheerful | Big and yellow | It gives seeds and oil | It grows in Ukraine's fields | It turns to face the light | Van Gogh painted it
    volcano: Huge and rocky | It can be dangerous | People climb it | Tall, with a peak | Hot and smoking | Active or dormant | A science fair project | A crater full of ash | It erupts with lava | It buried Pompeii

jobs:
  clues: It takes training | Not everyone could do it | The hours can be long | Some kids want to be one | It's a person at work
  words:
    actor: They can be famous | They have fans | They win awards | They perform on stage | They pretend for a living | They go to auditions | They learn lines from a script | They play a role in movies | They dream of Hollywood | They hope for an Oscar
    astronaut: They travel far | They need good eyesight | They work high above us | They take off and fly | They wear a bulky suit | They eat dried food | They float without gravity | They ride a rocket to space | NASA hires them | Armstrong was one
    chef: On their feet all evening | They wear an apron | They handle your food | They work in a restaurant | Known for a temper | They create recipes | They run the kitchen | A tall white hat | They cook for Michelin stars | Gordon Ramsay is one
    clown: They wear a costume | They entertain a crowd | Hired for children's parties | They do tricks | They make you laugh | Some find them scary | Face paint and big shoes | They twist balloons | They work at the circus | A red nose
    coach: They can be strict | They help you improve | Found at school | They give instructions | They give pep talks | They run practice | They shout from the sideline | They blow a whistle | They pick the sports team | Also a kind of bus
    doctor: They help people | You see them when sick | They care for patients | They work in a hospital | Years of study | You need an appointment | Terrible handwriting | A white coat and stethoscope | They diagnose and prescribe | An apple keeps them away
    firefighter: Brave, in uniform | They keep us safe | Call them in an emergency | They arrive with sirens | They pose for calendars | They rescue cats from trees | They slide down a pole | A red truck with a ladder | They carry a hose | They put out flames
    magician: They wear a costume | They entertain a crowd | Hired for children's parties | They do tricks | They never tell their secrets | They make things disappear | Pick a card, any card | They saw people in half | A wand, a hat and a rabbit | Abracadabra
    nurse: They help people | You see them when sick | They care for patients | They work in a hospital | Caring and underpaid | Long night shifts in scrubs | They take your blood pressure | They give the shots | Every school has one | Florence Nightingale was one
    pilot: They travel far | They need good eyesight | They work high above us | They take off and fly | A uniform and sunglasses | Seen at the airport | This is your captain speaking | They sit in the cockpit | They land the plane | Also a show's first episode
    police officer: Brave, in uniform | They keep us safe | Call them in an emergency | They arrive with sirens | They carry a badge | They pull you over for speeding | Said to love doughnuts | They enforce the law | Handcuffs and arrests | They catch criminals
    singer: They can be famous | They have fans | They win awards | They perform on stage | They go on tour | They need a good voice | They hold a microphone | They front a band | Albums and concerts | Adele is one
    teacher: They can be strict | They help you improve | Found at school | They give instructions | They get summers off | They stand before a class | Chalk and a blackboard | They give homework | They grade tests | Students bring them apples
    waiter: On their feet all evening | They wear an apron | They handle your food | They work in a restaurant | Polite to customers | They carry a tray | They come to your table | They take your order | They bring the bill | You leave them a tip

places:
  clues: You can find one on a map | It has its own rules | People work there | Lots of people pass through | It's a place
  words:
    bakery: There's one nearby | You wait in line | You pay at the counter | A shop that sells food | It opens very early | It smells wonderful | Flour everywhere | The ovens are hot | Cakes and croissants | Fresh bread
    castle: Thick, high walls | Hard to get in or out | It has guards | Towers and gates | Old and made of stone | Seen in fairy tales | Medieval knights | A moat and a drawbridge | Home of kings and queens | Disney's logo
    cinema: A night out | You buy a ticket | Rows of seats in the dark | You watch a story there | Good for a first date | It smells of popcorn | Trailers come first | A big screen | 3D glasses | It shows movies
    farm: Good for a school trip | It can be smelly | It has fences and feeding time | Animals live there | Out in the countryside | Work starts at dawn | Crops grow in its fields | A barn and a tractor | Cows, pigs and chickens | Old MacDonald had one
    hospital: You may stay overnight | Open all hours | You check in at reception | Many rooms with beds | Nobody wants to go | Visitors bring flowers | Babies are born there | For the sick and injured | Wards and surgery | Doctors and nurses work there
    hotel: You may stay overnight | Open all hours | You check in at reception | Many rooms with beds | For a vacation | Breakfast is included | Tiny soaps and a minibar | Room service | Rated with stars | The Hilton is one
    library: You learn things there | Keep your voice down | A public building | It has a big collection | Students study there | You need a card | Rows of shelves | Late returns get fined | You borrow things for free | Full of books
    museum: You learn things there | Keep your voice down | A public building | It has a big collection | Tourists visit on rainy days | Look, but don't touch | Full of history and art | Exhibits behind glass | Dinosaur bones and paintings | The Louvre is one
    prison: Thick, high walls | Hard to get in or out | It has guards | Towers and gates | Nobody wants to stay | People try to escape | Orange jumpsuits | Cells with bars | Criminals serve time there | Alcatraz was one
    supermarket: There's one nearby | You wait in line | You pay at the counter | A shop that sells food | A weekly chore | Bring a list and bags | Long aisles | You push a cart | Self checkout | Groceries of every kind
    theater: A night out | You buy a ticket | Rows of seats in the dark | You watch a story there | People dress up for it | It has an intermission | Live actors on a stage | The curtain falls to applause | Broadway is full of them | Shakespeare's plays
    zoo: Good for a school trip | It can be smelly | It has fences and feeding time | Animals live there | A family day out | You buy a ticket | Keepers run it | Exotic species in cages | Lions and monkeys | Pandas are the stars

games:
  clues: It takes practice | Some take it very seriously | It's a hobby for many | There are championships | I'm not very good at it
  words:
    basketball: Two teams | Lots of running | You dribble and shoot | A round ball and a net | Played on an indoor court | Being tall helps | An orange ball that bounces | Through the hoop | Slam dunk | Michael Jordan and the NBA
    boxing: One against one | It has weight classes | A fight with a referee | It happens in a ring | Rounds end with a bell | Padded gloves | Jabs and punches | Won by knockout | Rocky did it | Muhammad Ali's sport
    chess: You sit at a table | It takes strategy | You read your opponent | Kings and queens | A quiet battle of brains | Black against white | A board of 64 squares | Pawns, knights and bishops | Grandmasters play it | Checkmate
    golf: Popular with the rich | You need a good swing | You hit a small ball | Played at a country club | Slow and quiet | The lowest score wins | Carts and caddies | Eighteen holes | Birdies and par | Tiger Woods plays it
    poker: You sit at a table | It takes strategy | You read your opponent | Kings and queens | You can lose money | Played with cards | Chips at the casino | Bluff with a straight face | Fold or go all in | A royal flush
    running: Good exercise | It leaves you out of breath | You do laps in a lane | Part of a triathlon | You only need shoes | Hard on the knees | On a track or treadmill | Faster than jogging | A marathon | Usain Bolt's sport
    skiing: A vacation sport | It takes balance | Beginners fall a lot | You glide along standing up | Done in winter | Goggles and poles | Down a mountain slope | You take a lift up | It needs snow | The Alps are good for it
    soccer: Two teams | Lots of running | You dribble and shoot | A round ball and a net | Played on grass | Eleven a side | You kick, with no hands | Goals and penalties | The World Cup | Messi plays it
    surfing: A vacation sport | It takes balance | Beginners fall a lot | You glide along standing up | Done in the ocean | Wear a wetsuit | Watch out for sharks | Big in Hawaii | You ride waves on a board | Also done on the web
    swimming: Good exercise | It leaves you out of breath | You do laps in a lane | Part of a triathlon | You get wet | Goggles and a cap | Done in a pool | Fish do it | Freestyle or backstroke | Michael Phelps's sport
    tennis: Popular with the rich | You need a good swing | You hit a small ball | Played at a country club | Singles or doubles | A court with a net | You serve with a racket | Love means zero | Wimbledon | Federer played it
    wrestling: One against one | It has weight classes | A fight with a referee | It happens in a ring | Grappling on a mat | Sometimes it's staged | Masks and costumes | Pin them for three | Sumo is one kind | The Rock did it

media:
  clues: You can spend hours with it | It's been around a while | Good ones aren't cheap | It keeps boredom away | You might have one at home
  words:
    book: Full of words | It's printed | You turn its pages | You read it | Better than the movie | It sits on a shelf | An author writes it | It has chapters | Don't judge it by its cover | Borrowed from a library
    camera: You point it at things | You need to focus | It stands on a tripod | You look through a lens | Tourists carry one | It captures memories | Every phone has one | A flash and a click | It takes photos | Say cheese
    guitar: People take lessons | You use your fingers | It has strings and needs tuning | A musical instrument | Played around a campfire | Every rock band has one | Electric or acoustic | You strum chords with a pick | Six strings and frets | Hendrix played it
    laptop: It has a screen | The battery needs charging | It gets you online | Apple makes one | For work or study | Seen in coffee shops | It folds shut | It gets hot on your knees | A keyboard and trackpad | A portable computer
    newspaper: Full of words | It's printed | You turn its pages | You read it | It comes every morning | Black and white, and folded | It has a crossword | Journalists write it | Big headlines | The Times is one
    phone: It has a screen | The battery needs charging | It gets you online | Apple makes one | Always in your pocket | You scroll it in bed | Full of apps | It takes selfies | It rings | For calls and texts
    piano: People take lessons | You use your fingers | It has strings and needs tuning | A musical instrument | Heavy to move | It has pedals | Classical concerts | Grand or upright | Black and white keys | Mozart played it
    radio: You switch it on | It brings the news | Too many ads | Broadcast on channels | On in the car | You only listen | Static between stations | A DJ plays songs | Turn the dial | AM or FM
    telescope: You point it at things | You need to focus | It stands on a tripod | You look through a lens | Best on a clear night | A long tube | It makes far things close | For stars and planets | Galileo used one | Hubble is one
    television: You switch it on | It brings the news | Too many ads | Broadcast on channels | The family gathers around it | The sofa faces it | A big flat screen | It has a remote | You watch shows on it | Netflix plays on it

legends:
  clues: It's in a lot of movies | A popular costume | You won't meet one on the street | There are many stories about it | Kids are fascinated by it
  words:
    dinosaur: Huge and fierce | None is alive today | It hatches from an egg | A giant lizard with scales | It lived millions of years ago | Its bones are in museums | Dug up as fossils | An asteroid made it extinct | Jurassic Park | T. rex is one
    dragon: Huge and fierce | None is alive today | It hatches from an egg | A giant lizard with scales | A mythical beast with wings | It hoards gold | Knights fight it | Lucky in China | Seen in Game of Thrones | It breathes fire
    fairy: Usually female | She can fly | She casts spells | She does magic | Tiny and sparkly | Delicate wings | She grants wishes | A kind of godmother | She collects teeth | Tinker Bell is one
    ninja: From another century | A dangerous fighter | Outside the law | They carry a sword | Silent and stealthy | Masked, all in black | From Japan | Trained in martial arts | They throw stars | Four turtles took it up
    pirate: From another century | A dangerous fighter | Outside the law | They carry a sword | They sail the seas | They love rum | They bury treasure | A parrot and an eye patch | Walk the plank | Jack Sparrow is one
    vampire: A horror monster | Its bite turns you | It rises from the grave | Undead | Pale and elegant | It avoids sunlight | It sleeps in a coffin | It hates garlic | Fangs that drink blood | Dracula is one
    witch: Usually female | She can fly | She casts spells | She does magic | She cackles | She has a black cat | A pointy hat | Potions in a cauldron | Tried at Salem | She rides a broom
    zombie: A horror monster | Its bite turns you | It rises from the grave | Undead | Slow and groaning | Rotting flesh | They come in hordes | Me before coffee | It brings an apocalypse | It eats brains

occasions:
  clues: People look forward to it | It takes planning | It can get expensive | Lots of photos get taken | A special day
  words:
    birthday: Guests get invited | There's a party | You bring a gift | There's a cake | It comes once a year | Everyone has one | Balloons and a song | You get older | Make a wish | Blow out the candles
    Christmas: A holiday late in the year | Houses get decorated | Children get sweets | Shops start on it too early | Family comes in winter | Carols and lights | Presents under a tree | It's in December | Reindeer and stockings | Santa comes
    Halloween: A holiday late in the year | Houses get decorated | Children get sweets | Shops start on it too early | A spooky night | People wear costumes | It's in October | Ghosts and skeletons | Carved pumpkins | Trick or treat
    wedding: Guests get invited | There's a party | You bring a gift | There's a cake | Ideally once in a lifetime | Speeches and a first dance | A white dress | Rings and vows | Bride and groom | I do
