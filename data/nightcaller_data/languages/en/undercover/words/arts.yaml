piano:
  is: instrument keys black-white heavy orchestra big wood pricey music listen skill
  brings: grand, pedals, 88, chopin, lessons, ivory, scales, bench, upright, tuner, recital, man
  says: instrument=You can learn to play it | keys=It has keys | black-white=It's got black and white on it | heavy=It's really hard to lift | orchestra=You hear it in classical music | big=It takes up a lot of room | wood=Mostly made of wood | pricey=A good one isn't cheap | music=You can get a tune from it | listen=Lovely to listen to | skill=It takes years of practice
  own: Movers dread it | It has three pedals | There's a baby grand kind | Everyone knows Chopsticks on it
guitar:
  is: instrument strings band wood carry music listen skill
  brings: strum, chords, electric, acoustic, pick, six, solo, fender, air, riff, frets, hendrix
  says: instrument=You can learn to play it | strings=It has strings | band=Lots of bands have one | wood=Mostly made of wood | carry=You can take it with you | music=You can get a tune from it | listen=Lovely to listen to | skill=It takes years of practice
  own: Someone brings one to every party | You can play an air one | Picks vanish inside it | Rock stars smash it
ukulele:
  is: instrument strings small wood tropical carry music listen skill
  brings: hawaii, strum, tiny, chords, luau, beginner, plinky, hipster, mini, island, four, rainbow
  says: instrument=You can learn to play it | strings=It has strings | small=It's not very big | wood=Mostly made of wood | tropical=It has an island feel | carry=You can take it with you | music=You can get a tune from it | listen=It has a cheerful sound | skill=You get better with practice
  own: Hawaii's favorite | Looks like it shrank in the wash | It's in every chirpy ad | Famous for a cover of Over the Rainbow
violin:
  is: instrument strings orchestra wood pricey carry music listen skill
  brings: bow, fiddle, chin, stradivarius, screech, rosin, quartet, smallest, concerto, vivaldi, case, sherlock
  says: instrument=You can learn to play it | strings=It has strings | orchestra=You hear it in classical music | wood=Mostly made of wood | pricey=A good one isn't cheap | carry=You can take it with you | music=You can get a tune from it | listen=Lovely to listen to | skill=It takes years of practice
  own: Tucked under the chin | Painful to hear a beginner | The world's smallest plays for whiners | Sherlock Holmes plays it
cello:
  is: instrument strings orchestra wood big pricey music listen skill
  brings: bow, knees, yo-yo ma, deep, spike, quartet, bach, seated, case, low, wednesday, bass
  says: instrument=You can learn to play it | strings=It has strings | orchestra=You hear it in classical music | wood=Mostly made of wood | big=It's awkward to carry | pricey=A good one isn't cheap | music=You can get a tune from it | listen=Lovely to listen to | skill=It takes years of practice
  own: Held between the knees | Needs its own plane seat | Yo-Yo Ma plays it | It stands on a spike
harp:
  is: instrument strings orchestra big ancient relaxing music listen skill
  brings: angel, pluck, heaven, ireland, guinness, pedals, golden, glissando, cloud, lyre, frame, wedding
  says: instrument=You can learn to play it | strings=It has strings | orchestra=You hear it in classical music | big=It's awkward to carry | ancient=Goes back thousands of years | relaxing=It's very soothing | music=You can get a tune from it | listen=Lovely to listen to | skill=It takes years of practice
  own: Angels play it | On a famous Irish beer | It signals a dream sequence | Jack stole one from the giant
banjo:
  is: instrument strings america carry western music listen skill
  brings: bluegrass, twang, pluck, hillbilly, dueling, kermit, folk, five, porch, picking, country, deliverance
  says: instrument=You can learn to play it | strings=It has strings | america=It's very American | carry=You can take it with you | western=It would suit a cowboy | music=You can get a tune from it | listen=It has a cheerful sound | skill=You get better with practice
  own: It twangs | Heard on a porch down South | Kermit plays one | Bluegrass needs it
drums:
  is: instrument hit loud band round stick music listen skill
  brings: beat, sticks, kit, snare, cymbal, rhythm, roll, bass, ringo, solo, neighbors, percussion
  says: instrument=You can learn to play them | hit=You have to hit them | loud=They make a racket | band=Most bands have them | round=They have a round shape | stick=You use sticks | music=You hear them in lots of songs | listen=You can't miss the sound | skill=You get better with practice
  own: The neighbors' nightmare | A roll builds suspense | Ringo sat behind them | They follow a bad joke
tambourine:
  is: instrument hit round handheld band kids music listen
  brings: shake, jingle, percussion, rattle, dylan, man, cymbals, gospel, tap, backup, hip
  says: instrument=Anyone can play it a bit | hit=You can hit it | round=It has a round shape | handheld=You hold it in your hand | band=Some bands have one | kids=Kids love it | music=You hear it in lots of songs | listen=It has a cheerful sound
  own: Given to the one who can't play | Shake it | It jingles all round the edge | Bob Dylan sang about its man
xylophone:
  is: instrument hit colorful kids stick wood school music listen skill
  brings: mallets, bars, marimba, percussion, toy, skeleton, glockenspiel, plink, scale, keys, x, alphabet
  says: instrument=You can learn to play it | hit=You have to hit it | colorful=Some are rainbow colored | kids=Kids love it | stick=You use sticks | wood=Often made of wood | school=We had one in class | music=You can get a tune from it | listen=It has a cheerful sound | skill=You get better with practice
  own: The star of alphabet books | Played with little mallets | The sound of dancing skeletons | Its bars get shorter as you go
trumpet:
  is: instrument blow metal loud shiny band orchestra golden music listen skill
  brings: brass, valves, jazz, armstrong, fanfare, mute, horn, bugle, cheeks, elephant, miles, toot
  says: instrument=You can learn to play it | blow=You blow into it | metal=Made of metal | loud=The neighbors will hear | shiny=It catches the light | band=Some bands have one | orchestra=Orchestras have it | golden=It's usually gold colored | music=You can get a tune from it | listen=You can't miss the sound | skill=It takes years of practice
  own: It has three valves | Announces the king | Louis Armstrong played it | Elephants sound like one
saxophone:
  is: instrument blow metal curved band shiny golden music listen skill
  brings: jazz, reed, smooth, careless whisper, alto, tenor, solo, kenny g, brass, sexy, blues, lisa
  says: instrument=You can learn to play it | blow=You blow into it | metal=Made of metal | curved=It has a bend in it | band=Some bands have one | shiny=It catches the light | golden=It's usually gold colored | music=You can get a tune from it | listen=Lovely to listen to | skill=It takes years of practice
  own: Lisa Simpson plays it | The sound of smooth jazz | Careless Whisper opens with it | Bill Clinton played it on TV
trombone:
  is: instrument blow metal slides loud long orchestra music listen skill
  brings: brass, slide, marching, jazz, seventy-six, bell, arm, low, tuba, glissando, sad, wah
  says: instrument=You can learn to play it | blow=You blow into it | metal=Made of metal | slides=Part of it slides | loud=The neighbors will hear | long=It's pretty long | orchestra=Orchestras have it | music=You can get a tune from it | listen=You can't miss the sound | skill=It takes years of practice
  own: It makes the sad wah-wah | Mind the person in front | Seventy-six led the big parade | Long arms help you play it
flute:
  is: instrument blow metal long holes orchestra tube music listen skill
  brings: sideways, woodwind, piper, silver, high, magic, lizzo, champagne, piccolo, breath, pan, trill
  says: instrument=You can learn to play it | blow=It takes some breath | metal=Usually made of metal | long=Long and thin | holes=It has holes in it | orchestra=You hear it in classical music | tube=Shaped like a tube | music=You can get a tune from it | listen=Lovely to listen to | skill=It takes years of practice
  own: Held out to the side | You blow across a hole to play it | Champagne comes in one too | Mozart wrote about a magic one
recorder:
  is: instrument blow plastic holes school kids annoying tube music listen skill
  brings: squeak, hot cross buns, elementary, woodwind, beginner, fingers, shrill, cheap, class, parents, soprano, whistle
  says: instrument=You can learn to play it | blow=You blow into it | plastic=Often made of plastic | holes=It has holes in it | school=I used it in class | kids=Lots of kids have one | annoying=It gets on everyone's nerves | tube=Shaped like a tube | music=You can get a tune from it | listen=You can't miss the sound | skill=You get better with practice
  own: Every parent's dread | Three blind mice, badly | Too much puff and it squeaks | Its name suggests it tapes things
harmonica:
  is: instrument blow pocket metal small holes music listen skill
  brings: blues, mouth organ, dylan, reeds, campfire, cup, bend, folk, inhale, wail, hohner, prison
  says: instrument=You can learn to play it | blow=You blow into it | pocket=It fits in a pocket | metal=Mostly made of metal | small=It's not very big | holes=It has holes in it | music=You can get a tune from it | listen=You'd know the sound | skill=You get better with practice
  own: Plays breathing in and out | A jail cell classic | Bob Dylan wears one round his neck | Made for the blues
bagpipes:
  is: instrument blow loud britain tradition divisive air music listen skill
  brings: scotland, kilt, drone, highland, tartan, funeral, squeeze, piper, parade, reeds, wail, amazing grace
  says: instrument=You can learn to play them | blow=You blow into them | loud=You can hear them streets away | britain=You hear them in Britain | tradition=They come out for ceremonies | divisive=Not to everyone's taste | air=They need a lot of air | music=You can get a tune from them | listen=You'd know the sound | skill=They take years of practice
  own: Best heard from far away | Played in a kilt | They look like a tartan octopus | Amazing Grace is their big hit
accordion:
  is: instrument air keys strap retro buttons music listen skill
  brings: squeeze, bellows, polka, paris, weird al, folk, busker, pleats, tango, stretch, wheeze, box
  says: instrument=You can learn to play it | air=It needs a lot of air | keys=It often has keys | strap=It has straps | retro=A bit old-fashioned now | buttons=It has lots of buttons | music=You can get a tune from it | listen=You'd know the sound | skill=It takes years of practice
  own: You squeeze it | The sound of a Paris street | No polka without it | Weird Al plays one
jazz:
  is: genre band america relaxing skill music listen
  brings: saxophone, improvise, new orleans, swing, trumpet, smooth, club, blues, hands, armstrong, scat, miles
  says: genre=It's a whole style | band=Bands play it live | america=It started in the States | relaxing=It helps me unwind | skill=It takes real skill | music=It's a kind of music | listen=Lovely to listen to
  own: Made up as it goes | Born in New Orleans | It has its own hands | Miles Davis is a legend of it
rap:
  is: genre talking teens america modern loud music listen
  brings: hip hop, rhyme, eminem, beat, bars, battle, flow, freestyle, drake, verse, diss, mic
  says: genre=It's a whole style | talking=The words matter a lot | teens=Teenagers love it | america=It started in the States | modern=It's only a few decades old | loud=Best played loud | music=It's a kind of music | listen=I put it on in the car
  own: It has battles | Rhymes at speed | Lots of its stars are called Lil | Diss tracks are part of it
heavy metal:
  is: genre loud band divisive music listen
  brings: headbang, metallica, guitar, scream, mosh, long hair, horns, riff, leather, iron maiden, distortion, sabbath
  says: genre=It's a whole style | loud=Best played loud | band=Bands play it live | divisive=Not to everyone's taste | music=It's a kind of music | listen=I put it on in the car
  own: Bad for the neck | Band logos you can't read | Long hair and black T-shirts | Ozzy was its godfather
country music:
  is: genre america singing story listen divisive
  brings: nashville, dolly, truck, cowboy, guitar, twang, boots, whiskey, heartbreak, fiddle, cash, banjo
  says: genre=It's a whole style | america=It's very American | singing=You can sing along | story=It often tells a story | listen=I put it on in the car | divisive=Not to everyone's taste
  own: Trucks, beer and heartbreak | Nashville's business | Dolly Parton is its queen | Boots and a big hat help
K-pop:
  is: genre asia dancing teens singing modern music listen
  brings: korea, bts, blackpink, idol, seoul, fandom, choreography, gangnam, army, bias, trainee, lightstick
  says: genre=It's a whole style | asia=It has roots in Asia | dancing=It comes with dance moves | teens=Teenagers love it | singing=You can sing along | modern=It's a pretty recent thing | music=It's a kind of music | listen=I put it on in the car
  own: Its stars are called idols | Its fans are an army | Gangnam Style took it global | Its stars train for years before debuting
disco:
  is: genre dancing retro party night fun music listen
  brings: ball, seventies, bee gees, abba, fever, flares, travolta, glitter, floor, boogie, funk, platform
  says: genre=It's a whole style | dancing=It makes you want to dance | retro=It was bigger decades ago | party=Great at a party | night=Best after dark | fun=It puts me in a good mood | music=It's a kind of music | listen=You'd know the sound
  own: It has a mirrored ball | Big collars, big flares | The Bee Gees ruled it | Point up, then point down
opera:
  is: genre singing stage italy luxury loud story music listen
  brings: soprano, aria, pavarotti, tenor, phantom, fat lady, sydney, diva, soap, carmen, glass, viking
  says: singing=It takes a great voice | stage=You see it on stage | italy=It started in Italy | luxury=It's a bit posh | loud=It gets pretty loud | story=It tells a story | music=Music lovers go for it | listen=Lovely to listen to
  own: They sing while dying | Not over till the lady sings | A phantom haunts one | It can supposedly shatter glass
ballet:
  is: genre dancing stage orchestra beautiful skill balance music
  brings: tutu, pointe, swan lake, nutcracker, pirouette, barre, toes, ballerina, leotard, plie, russian, slippers
  says: dancing=It's a kind of dance | stage=You see it on stage | orchestra=It's set to classical music | beautiful=Lovely to watch | skill=It takes years of practice | balance=You need good balance | music=You want music for it
  own: Done on tiptoe | Swans and nutcrackers | Tutus and tight buns | You practice it at the barre
tango:
  is: genre dancing romantic skill adults activity social music
  brings: argentina, rose, partner, dip, ballroom, passion, steps, buenos aires, heels, close, latin, two
  says: genre=It's a whole style | dancing=It's a kind of dance | romantic=It's full of passion | skill=You get better with practice | adults=Mostly grown-ups do it | activity=You can take classes in it | social=You need a partner | music=You want music for it
  own: It takes two | A rose between the teeth | Argentina's pride and joy | It's T in the pilots' alphabet
breakdancing:
  is: genre dancing spins street skill teens exercise music
  brings: headspin, b-boy, hip hop, cardboard, battle, windmill, freeze, crew, boombox, olympics, worm, moves
  says: genre=It's a whole style | dancing=It's all about the moves | spins=You go round and round | street=You see it on the street | skill=It takes real skill | teens=Mostly young people do it | exercise=It's a real workout | music=You want music for it
  own: You spin on your head | Done on cardboard | It made the Paris Olympics | Crews battle in a circle
musical:
  is: genre stage singing dancing story ticket show listen
  brings: broadway, hamilton, chorus, west end, cast, showtunes, les mis, overture, burst, cats, wicked, numbers
  says: stage=You see it on stage | singing=You can sing along | dancing=It comes with dance moves | story=It tells a story | ticket=You pay to get in | show=You sit and watch it | listen=Lovely to listen to
  own: People burst into song | Broadway's specialty | Cats and Hamilton are two | Strangers somehow all know the steps
song:
  is: music listen brief creative abstract varieties
  brings: lyrics, chorus, verse, hit, stuck, radio, track, tune, single, catchy, favorite, theme
  says: music=It has a tune | listen=You listen to it | brief=It doesn't last long | creative=Somebody had to come up with it | abstract=You can't touch it | varieties=There are millions of them
  own: It gets stuck in your head | About three minutes long | Couples have their own | It has verses and a chorus
poem:
  is: writing creative books romantic brief document
  brings: rhyme, verse, stanza, haiku, sonnet, poet, roses, recite, line, meter, limerick, ode
  says: writing=Somebody has to write it | creative=It takes some imagination | books=You find it in books | romantic=It's often about love | brief=It's usually short | document=You can read it aloud
  own: It doesn't have to rhyme | Roses are red, for one | A haiku is a tiny one | It comes in stanzas
lullaby:
  is: singing baby sleep quiet relaxing music night listen
  brings: rock-a-bye, hush, cradle, hum, soothe, twinkle, brahms, mother, gentle, bedtime, croon, nursery
  says: singing=You sing it | baby=New parents know it well | sleep=It's for bedtime | quiet=It's soft and gentle | relaxing=It's very soothing | music=It has a tune | night=You hear it in the evening | listen=Lovely to listen to
  own: It works if nobody hears the end | One has a falling cradle | Brahms wrote a famous one | It goes well with rocking
anthem:
  is: singing music politics formal stadium symbol tradition listen
  brings: national, stand, flag, hand on heart, country, patriotic, podium, banner, god save, lyrics, salute, before
  says: singing=You sing it | music=It has a tune | politics=Politicians take it seriously | formal=It's for official occasions | stadium=You hear it in stadiums | symbol=It stands for something bigger | tradition=It comes out for ceremonies | listen=You'd know the sound
  own: Everyone stands for it | Nobody knows the second verse | Gold medalists cry during it | Hand on heart for it
concert:
  is: music loud ticket crowded stage event listen
  brings: band, tour, encore, gig, front row, crowd, live, merch, setlist, arena, phones, opener
  says: music=Music lovers go for it | loud=It gets pretty loud | ticket=You pay to get in | crowded=Packed with people | stage=There are live performers | event=It happens on a set day | listen=You go there to listen
  own: Your ears ring afterwards | They leave, then come back for more | You watch it through someone's phone | You come home with a tour shirt
karaoke:
  is: singing bar embarrassing japan party fun
  brings: microphone, lyrics, drunk, off-key, booth, duet, bohemian, machine, courage, song, backing, stage
  says: singing=You sing along | bar=Happens a lot in bars | embarrassing=It can make you cringe | japan=It started in Japan | party=Great at a party | fun=Always a good time
  own: Better after a few drinks | The words light up for you | Someone always picks Bohemian Rhapsody | Talent is strictly optional
choir:
  is: singing church team music listen stage social
  brings: harmony, soprano, alto, robes, hymn, gospel, conductor, voices, carols, rehearsal, preach, tenor
  says: singing=It takes good voices | church=You hear it in church | team=Everyone has to work together | music=Musical people join it | listen=Lovely to listen to | stage=You see it on stage | social=A good way to meet people
  own: No use preaching to it | Stands in rows | You can get away with miming | Sopranos, altos, tenors and basses
orchestra:
  is: music listen team stage formal skill
  brings: conductor, symphony, violins, baton, strings, brass, pit, tuning, philharmonic, section, beethoven, tux
  says: music=Musical people join it | listen=Lovely to listen to | team=Everyone has to work together | stage=You see it on stage | formal=They dress up for it | skill=It takes years of practice
  own: Follows a little stick | Sometimes sits in a pit | It tunes up before starting | Strings in front, brass behind
band:
  is: music team stage loud listen social
  brings: drummer, guitarist, gig, garage, rock, tour, breakup, boy, marching, lead, rehearse, beatles
  says: music=Musical people join it | team=Everyone has to work together | stage=You see it on stage | loud=The neighbors will hear | listen=You go and listen to it | social=You do it with friends
  own: Splits over creative differences | Starts in a garage | Picking the name is the hard part | There's a marching kind
microphone:
  is: stage singing talking handheld gadget music
  brings: mic, drop, feedback, stand, testing, karaoke, podcast, mute, tap, speech, record, amplify
  says: stage=You see it on stage | singing=Singers use it | talking=You talk into it | handheld=You hold it in your hand | gadget=A handy bit of tech | music=Musicians need it
  own: Is this thing on? | Dropped after a great line | Testing, one, two | It squeals near a speaker
vinyl record:
  is: music round black spins retro collect flat listen
  brings: turntable, needle, groove, album, scratch, lp, sleeve, crackle, b-side, hipster, dj, broken
  says: music=It has music on it | round=It's perfectly round | black=It's usually black | spins=It goes round and round | retro=It was bigger decades ago | collect=Some people collect them | flat=It's perfectly flat | listen=You listen to it
  own: You flip it halfway | Fans say it sounds warmer | You drop a needle on it | DJs scratch it on purpose
cassette:
  is: music retro plastic boxy listen small
  brings: tape, mixtape, rewind, walkman, pencil, side a, eighties, ribbon, deck, record, chewed, boombox
  says: music=It has music on it | retro=It was bigger decades ago | plastic=Mostly made of plastic | boxy=It's a rectangle | listen=You listen to it | small=It's not very big
  own: Fixed with a pencil | Made as a mix for a crush | It went in a Walkman | You had to rewind it
movie:
  is: show screen story ticket lengthy fun varieties
  brings: film, cinema, actor, director, popcorn, sequel, trailer, oscar, scene, credits, hollywood, blockbuster
  says: show=You sit and watch it | screen=You see it on a screen | story=It tells a story | ticket=You might buy a ticket | lengthy=It takes a couple of hours | fun=A fun way to spend an evening | varieties=There are lots of kinds
  own: The book was better | It ends with credits | Popcorn goes with it | Picking one takes longer than watching
cartoon:
  is: show kids tv colorful funny screen story fun
  brings: animation, saturday morning, anvil, disney, drawn, characters, voice, network, bugs, tom, jerry, looney
  says: show=You sit and watch it | kids=Kids love it | tv=It's on TV | colorful=Full of bright colors | funny=Good for a laugh | screen=You see it on a screen | story=It tells a story | fun=It puts me in a good mood
  own: Nobody gets hurt by the anvil | A Saturday morning ritual | Its characters never change clothes | Four fingers is normal there
anime:
  is: show japan cartoon screen story teens genre
  brings: manga, naruto, subtitles, ghibli, otaku, big eyes, one piece, dub, cosplay, goku, episodes, hair
  says: show=You sit and watch it | japan=It started in Japan | cartoon=It's all drawn | screen=You see it on a screen | story=It tells a story | teens=Teenagers love it | genre=It's a whole style
  own: Subs or dubs? | Huge eyes, wild hair | They shout their attack names | Fans say the manga is better
horror movie:
  is: show scary screen story halloween dark genre night
  brings: jump scare, scream, slasher, ghost, gore, killer, basement, haunted, blood, nightmare, conjuring, sequel
  says: show=You sit and watch it | scary=It can be terrifying | screen=You see it on a screen | story=It tells a story | halloween=Perfect for Halloween | dark=Best with the lights off | genre=It's a whole category | night=Best late in the evening
  own: Watched through your fingers | They always split up | Don't go in the basement | The car never starts
documentary:
  is: show learn screen tv genre lengthy
  brings: narrator, attenborough, true, nature, facts, interview, footage, crime, real, history, netflix, film
  says: show=You sit and watch it | learn=It might teach you something | screen=You see it on a screen | tv=It's on TV | genre=It's a whole category | lengthy=It can run for hours
  own: It has a soothing narrator | All true, supposedly | Attenborough is the king of it | Experts talk in front of bookshelves
sitcom:
  is: show funny tv screen story genre fun
  brings: laugh track, friends, episode, seinfeld, couch, season, rerun, catchphrase, half-hour, roommates, comedy, office
  says: show=You sit and watch it | funny=Good for a laugh | tv=It's on TV | screen=You see it on a screen | story=There's usually a plot | genre=It's a whole category | fun=It puts me in a good mood
  own: It tells you when to laugh | Everyone shares one couch | Everything's solved in twenty-two minutes | The neighbor never knocks
soap opera:
  is: show tv story screen genre addictive
  brings: drama, daytime, affair, amnesia, evil twin, cliffhanger, telenovela, episodes, melodrama, slap, grandma, plot
  says: show=You sit and watch it | tv=It's on TV | story=There's a lot of plot | screen=You see it on a screen | genre=It's a whole category | addictive=People get hooked on it
  own: The dead often come back | It runs for decades | Evil twins and amnesia | No wedding goes smoothly in it
reality show:
  is: show tv screen genre divisive addictive modern
  brings: kardashians, drama, contestants, vote, island, big brother, survivor, confessional, scripted, bachelor, eviction, trashy
  says: show=You sit and watch it | tv=It's on TV | screen=You see it on a screen | genre=It's a whole category | divisive=Not to everyone's taste | addictive=People get hooked on it | modern=It's only a few decades old
  own: Not here to make friends | Someone gets voted off | The Kardashians got famous from one | Everyone blames the edit
quiz show:
  is: show tv win brainy screen learn fun
  brings: host, buzzer, jeopardy, questions, millionaire, contestant, trivia, final answer, lifeline, prize, round, wheel
  says: show=You sit and watch it | tv=It's on TV | win=Somebody comes out on top | brainy=Makes your brain work | screen=You see it on a screen | learn=It might teach you something | fun=A fun way to spend an evening
  own: You shout answers from the couch | Is that your final answer? | Fingers on buzzers | You might phone a friend
news:
  is: show tv daily talking screen stressful
  brings: anchor, headlines, breaking, report, weather, fake, bulletin, cnn, evening, current, reporter, bad
  says: show=You sit and watch it | tv=It's on TV | daily=I check it every day | talking=It's mostly people talking | screen=You see it on a screen | stressful=It can get you worried
  own: It's often breaking | An anchor reads it out | The bad kind travels fast | It ends with the weather
advertisement:
  is: tv annoying brief money screen creative
  brings: commercial, ad, skip, jingle, billboard, slogan, sell, brand, pop-up, marketing, sponsor, banner
  says: tv=It's on TV | annoying=It gets on my nerves | brief=It doesn't last long | money=It's all about money | screen=You see it on a screen | creative=Somebody had to come up with it
  own: Skip in five seconds | It has a jingle | Super Bowl ones cost millions | The burger never looks like that
trailer:
  is: movies brief screen show exciting online
  brings: preview, teaser, spoilers, coming soon, clip, voiceover, hype, release, cut, cinema, sneak, park
  says: movies=Film fans look out for it | brief=Only lasts a couple of minutes | screen=You see it on a screen | show=You sit and watch it | exciting=It gets you hyped up | online=You can find it online
  own: Gives away the best bits | Shown before the main film | In a world, says a deep voice | You can also tow one
spoiler:
  is: annoying unwanted online movies sudden abstract
  brings: alert, ending, twist, ruin, reveal, dies, plot, leak, warning, finale, car, tell
  says: annoying=It gets on my nerves | unwanted=I try to avoid it | online=The internet is full of them | movies=Film fans worry about it | sudden=It comes without warning | abstract=You can't touch it
  own: It comes with an alert | It ruins the ending | He was dead all along | Sports cars have one too
Oscar:
  is: prize golden movies america famous shiny
  brings: academy, award, statue, speech, red carpet, envelope, nominee, best picture, slap, actor, ceremony, thank
  says: prize=You have to win it | golden=It's gold colored | movies=Film fans care about it | america=It's very American | famous=Known all over the world | shiny=It catches the light
  own: Winners get played off | Handed out once a year in Hollywood | DiCaprio waited years for one | A grouch shares its name
circus:
  is: show kids ticket colorful fun exciting funny
  brings: clown, tent, acrobat, ringmaster, trapeze, elephant, juggler, big top, lion tamer, soleil, popcorn, run away
  says: show=You sit and watch it | kids=Kids love it | ticket=You pay to get in | colorful=Full of bright colors | fun=Always a good time | exciting=Gets your heart racing | funny=Good for a laugh
  own: People run away to join it | It has three rings | It rolls into town with a tent | Dumbo worked in one
juggling:
  is: circus throw skill hands activity hobby fun
  brings: balls, clubs, three, drop, torches, catch, clown, toss, busker, chainsaws, tasks, cascade
  says: circus=You see it at the circus | throw=You have to throw things | skill=You get better with practice | hands=It keeps your hands busy | activity=Anyone can give it a try | hobby=Some do it for fun | fun=It's fun to watch
  own: Start with three | Busy people do it with tasks | Show-offs use chainsaws | Don't drop the ball
book:
  is: pages paper story learn writing boxy gift
  brings: read, chapter, cover, author, novel, library, spine, shelf, paperback, mark, club, title
  says: pages=You flip through it | paper=It's made of paper | story=It often tells a story | learn=It might teach you something | writing=Somebody has to write it | boxy=It's a rectangle | gift=Makes a nice present
  own: Don't judge it by its front | It has a spine | Clubs meet to discuss one | Lend it and never see it again
newspaper:
  is: news paper pages daily morning folds retro
  brings: headline, front page, column, print, times, editor, crossword, tabloid, delivery, ink, obituary, article
  says: news=It keeps you up to date | paper=It's printed on thin sheets | pages=You flip through it | daily=Some get it every day | morning=Goes well with breakfast | folds=You can fold it | retro=A bit old-fashioned now
  own: Out of date by tomorrow | Spies hide behind it | I only get it for the crossword | Kids on bikes used to deliver it
magazine:
  is: pages paper photos fashion subscription document
  brings: glossy, vogue, cover, issue, article, waiting room, gossip, monthly, ads, time, quiz, newsstand
  says: pages=You flip through it | paper=It's made of paper | photos=It's full of pictures | fashion=Some are all about style | subscription=You can subscribe to it | document=You read what's in it
  own: Old ones fill waiting rooms | Comes in issues | Stars pose for its glossy cover | It may have perfume samples inside
comic book:
  is: pages story colorful collect paper kids hobby fun
  brings: superhero, panels, marvel, speech bubble, manga, issue, dc, pow, graphic, strip, mint, villain
  says: pages=You flip through it | story=It tells a story | colorful=Full of bright colors | collect=Some people collect them | paper=It's made of paper | kids=Kids love it | hobby=Some people are really into it | fun=A fun way to pass the time
  own: People talk in bubbles | Worth more in plastic | Punches go pow in it | Stan Lee was a legend of it
diary:
  is: writing private pages paper solo document
  brings: journal, dear, lock, secrets, entry, anne frank, wimpy, crush, date, thoughts, hide, snoop
  says: writing=You write in it | private=You keep it to yourself | pages=You flip through it | paper=It's made of paper | solo=It's just for you | document=You can read it back later
  own: You call it dear | It has a tiny lock | Anne Frank kept one | Little brothers hunt for it
dictionary:
  is: books pages learn school paper document
  brings: words, definition, alphabetical, oxford, webster, spelling, look up, meaning, a to z, thesaurus, entry, urban
  says: books=It belongs on a shelf | pages=You flip through it | learn=It helps you learn | school=I used it in class | paper=It's made of paper | document=It's full of words
  own: It ends with Z | Settles word game fights | Aardvark is near the front | Oxford has a famous one
fairy tale:
  is: story kids magic books sleep abstract
  brings: once upon, happily ever after, grimm, princess, witch, moral, castle, andersen, fable, wolf, ending, prince
  says: story=It has a plot | kids=Kids love it | magic=There's usually some magic | books=You find it in books | sleep=It's good at bedtime | abstract=It's all made up
  own: Always starts the same way | Darker in the original | Stepmothers come off badly | The Grimm brothers collected them
joke:
  is: funny talking brief abstract creative fun
  brings: punchline, knock knock, pun, dad, laugh, tell, bar, chicken, gag, inside, setup, groan
  says: funny=Good for a laugh | talking=It's something you say | brief=It's usually short | abstract=You can't touch it | creative=Somebody had to come up with it | fun=I enjoy a good one
  own: Ruined if you explain it | Dads have their own kind | It might start with knock knock | Timing is everything
riddle:
  is: brainy mystery talking abstract brief fun
  brings: answer, sphinx, puzzle, clue, what am i, solve, guess, gollum, tom, batman, trick, wordplay
  says: brainy=Makes your brain work | mystery=It leaves you wondering | talking=It's something you say | abstract=You can't touch it | brief=It's usually short | fun=I enjoy a good one
  own: You have to work out the answer | Obvious once you know | The Sphinx had a famous one | It often ends with what am I
painting:
  is: artwork wall colorful creative valuable flat decor beautiful
  brings: canvas, oil, frame, brush, portrait, museum, picasso, easel, landscape, masterpiece, auction, watercolor
  says: artwork=It's a work of art | wall=You see it on a wall | colorful=Often full of color | creative=It takes some imagination | valuable=It can be worth a fortune | flat=It's pretty flat | decor=It brightens up a room | beautiful=Lovely to look at
  own: Thieves cut it from its frame | Oil or watercolor | It's signed in the corner | Bob Ross finished one every episode
photograph:
  is: photos flat wall boxy paper gift decor
  brings: picture, camera, album, snapshot, frame, memory, print, smile, polaroid, develop, thousand words, pose
  says: photos=It's a kind of picture | flat=It's perfectly flat | wall=You might hang it up | boxy=It's a rectangle | paper=You might print it out | gift=Makes a nice present | decor=It brightens up a room
  own: Worth a thousand words | Someone always blinks | They used to need developing | Your passport has a terrible one
statue:
  is: artwork stone heavy decor symbol hard
  brings: sculpture, marble, bronze, pedestal, david, pigeon, monument, carve, pose, bust, chisel, still
  says: artwork=It's a work of art | stone=Often made of stone | heavy=It's really hard to lift | decor=It's mostly there to look nice | symbol=It stands for something bigger | hard=It's really hard
  own: Pigeons love it | Old ones are missing arms | Street performers pretend to be one | Crowds topple a dictator's
Mona Lisa:
  is: artwork famous france italy valuable female mystery tourists
  brings: smile, louvre, da vinci, portrait, painting, eyebrows, leonardo, stolen, glass, eyes, renaissance, paris
  says: artwork=It's a work of art | famous=Known all over the world | france=You'd go to France for it | italy=An Italian made it | valuable=It's basically priceless | female=People call it she | mystery=It still puzzles the experts | tourists=Tourists flock to it
  own: Smaller than you'd expect | Is she smiling? | No eyebrows to speak of | It sits behind bulletproof glass
graffiti:
  is: artwork street wall colorful creative divisive
  brings: spray paint, tag, banksy, vandal, mural, can, train, stencil, illegal, urban, bridge, scribble
  says: artwork=It can be a work of art | street=You see it on the street | wall=You see it on a wall | colorful=Full of bright colors | creative=It takes some imagination | divisive=Not to everyone's taste
  own: Vandalism or art? | Appears overnight | Banksy made it valuable | You shake the can first
origami:
  is: paper japan folds hobby creative skill hands artwork
  brings: crane, fold, square, crease, swan, thousand, frog, boat, no glue, shapes, diagram, delicate
  says: paper=You need some paper | japan=It's big in Japan | folds=There's a lot of folding | hobby=Some do it for fun | creative=You get to make something | skill=You get better with practice | hands=It keeps your hands busy | artwork=It's a whole art form
  own: No scissors, no glue | A thousand cranes | It starts with a square | Mine never looks like the diagram
pottery:
  is: artwork ceramic hobby messy spins creative hands ancient
  brings: clay, wheel, kiln, glaze, vase, ghost, throw, bowl, fire, mold, studio, mug
  says: artwork=It's a whole art form | ceramic=You work with clay | hobby=Some take evening classes in it | messy=It gets all over your hands | spins=Something goes round and round | creative=You get to make something | hands=It keeps your hands busy | ancient=Goes back thousands of years
  own: A famous ghost scene has it | It ends in a kiln | Beginners make wonky bowls | Archaeologists keep finding bits of it
knitting:
  is: hobby wool elderly relaxing hands creative activity solo
  brings: needles, yarn, purl, stitch, scarf, sweater, grandma, pattern, crochet, row, ball, click
  says: hobby=Some do it for fun | wool=You need some wool | elderly=Grandmas are good at it | relaxing=It helps people unwind | hands=It keeps your hands busy | creative=You get to make something | activity=You can spend hours doing it | solo=You can do it alone
  own: Don't drop a stitch | Cats sabotage it | Everyone starts with a scarf | Two needles click away
sewing:
  is: hobby hands creative activity skill repair solo
  brings: needle, thread, stitch, button, hem, machine, thimble, patch, pattern, seam, mend, pins
  says: hobby=Some do it for fun | hands=It keeps your hands busy | creative=You get to make something | activity=You can spend hours doing it | skill=You get better with practice | repair=Good for fixing things | solo=You can do it alone
  own: Threading is the hard part | A thimble helps | Its kit lives in a cookie tin | It gets a button back on
drawing:
  is: hobby artwork creative paper activity skill solo hands
  brings: sketch, pencil, doodle, shade, stick figure, eraser, portrait, line, charcoal, pad, trace, outline
  says: hobby=Some do it for fun | artwork=It's a whole art form | creative=It takes some imagination | paper=You need some paper | activity=You can spend hours doing it | skill=You get better with practice | solo=You can do it alone | hands=It takes a steady hand
  own: Hands are the hardest part | Mine are stick figures | Pictionary depends on it | Kids' efforts go on the fridge
paint:
  is: liquid colorful messy drawing wall smelly artwork shed
  brings: brush, coat, roller, can, dry, acrylic, splatter, palette, primer, spray, drip, swatch
  says: liquid=It's a thick liquid | colorful=Comes in all sorts of colors | messy=It gets all over your hands | drawing=You can make pictures with it | wall=You see it on a wall | smelly=It has a strong smell | artwork=Artists use it | shed=There's some in my garage
  own: Dull to watch it dry | Needs a second coat | A wet sign makes you touch it | Matte or gloss?
glitter:
  is: shiny tiny messy powder colorful many decor
  brings: sparkle, craft, glue, sequins, makeup, card, shimmer, gold, vacuum, festival, everywhere, bomb
  says: shiny=It catches the light | tiny=It comes in tiny bits | messy=It gets everywhere | powder=You can sprinkle it | colorful=Comes in all sorts of colors | many=You never get just one bit | decor=It makes things look festive
  own: You'll find it for years | It sparkles and sticks to everything | It falls out of greeting cards | Festival faces are covered in it
Shakespeare:
  is: person famous male writing britain stage school bearded books
  brings: hamlet, romeo, juliet, bard, playwright, sonnet, globe, macbeth, stratford, thou, quill, william
  says: person=A real person from history | famous=Everyone knows the name | male=It's a man | writing=He wrote a lot | britain=He was English | stage=You see his work on stage | bearded=He had a beard | books=You find him in libraries
  own: To be, or not | He made up lots of words | Known as the Bard | He killed off two young lovers
Mozart:
  is: person famous male music orchestra europe creative clever
  brings: composer, vienna, wig, prodigy, symphony, amadeus, piano, requiem, austria, magic flute, salzburg, classical
  says: person=A real person from history | famous=Everyone knows the name | male=It's a man | music=He's known for music | orchestra=Orchestras play his work | europe=He was European | creative=He was hugely creative | clever=People call him a genius
  own: Composing at five | Said to make babies smarter | Salzburg puts him on chocolates | He died at just thirty-five
Beethoven:
  is: person famous male music orchestra europe creative clever
  brings: deaf, composer, fifth, symphony, piano, ode to joy, moonlight, german, elise, dog, ludwig, hair
  says: person=A real person from history | famous=Everyone knows the name | male=It's a man | music=He's known for music | orchestra=Orchestras play his work | europe=He was European | creative=He was hugely creative | clever=People call him a genius
  own: Couldn't hear his own work | Da-da-da-dum | A movie dog shares his name | He wrote something for Elise
Picasso:
  is: person famous male artwork europe creative drawing rich
  brings: cubism, painter, spanish, guernica, blue period, faces, abstract, pablo, canvas, modern, striped, bull
  says: person=A real person from history | famous=Everyone knows the name | male=It's a man | artwork=His work is in museums | europe=He was European | creative=He was hugely creative | drawing=He made lots of pictures | rich=He made a fortune
  own: Put both eyes on one side | Had a blue period | He helped invent Cubism | A Spaniard in a striped shirt
Van Gogh:
  is: person famous male artwork europe creative drawing bearded
  brings: ear, sunflowers, starry night, dutch, painter, vincent, swirls, self-portrait, amsterdam, yellow, poor, brush
  says: person=A real person from history | famous=Everyone knows the name | male=It's a man | artwork=His work is in museums | europe=He was European | creative=He was hugely creative | drawing=He made lots of pictures | bearded=He had a beard
  own: Barely sold a thing in his life | Short of one ear | He loved sunflowers | His night skies swirl
Elvis:
  is: person famous male music singing america performer retro dancing
  brings: king, rock and roll, graceland, hips, vegas, impersonator, jumpsuit, memphis, hound dog, sideburns, suede, presley
  says: person=It's a real person | famous=Everyone knows the name | male=It's a man | music=He's known for music | singing=He had a great voice | america=He was American | performer=He drove crowds wild | retro=He was huge decades ago | dancing=He had famous moves
  own: He has left the building | Much impersonated | Don't step on his blue shoes | Fans flock to Graceland
Michael Jackson:
  is: person famous male music singing dancing america performer rich
  brings: moonwalk, thriller, glove, pop, king, billie jean, neverland, beat it, hee-hee, five, bad, fedora
  says: person=It's a real person | famous=Everyone knows the name | male=It's a man | music=He's known for music | singing=He had a great voice | dancing=He had famous moves | america=He was American | performer=He drove crowds wild | rich=He made a fortune
  own: Walked backwards in style | Wore just one glove | He started out with four brothers | He made a video with zombies
Taylor Swift:
  is: person famous female music singing america performer rich teens
  brings: eras, swifties, exes, shake it off, albums, bracelets, country, version, tour, blonde, kelce, pop
  says: person=It's a real person | famous=Everyone knows the name | female=It's a woman | music=She's known for music | singing=You can sing along with her | america=She's American | performer=She drives crowds wild | rich=She's made a fortune | teens=Teenagers love her
  own: Her exes end up in songs | Her fans swap bracelets | She re-recorded her old albums | She has a lot of eras
Beatles:
  is: famous music band britain singing retro performer team
  brings: john, paul, ringo, george, liverpool, abbey road, yellow submarine, hey jude, fab four, yesterday, sixties, mop
  says: famous=Everyone knows the name | music=They're known for music | band=They played gigs together | britain=They were British | singing=You can sing along with them | retro=They were huge decades ago | performer=They drove crowds wild | team=They worked as a group
  own: Four lads from Liverpool | They crossed a road | They had a yellow submarine | Known for mop-top haircuts
Einstein:
  is: person famous male lab clever learn
  brings: relativity, genius, physics, hair, tongue, mc2, albert, nobel, theory, german, light, equation
  says: person=A real person from history | famous=Everyone knows the name | male=It's a man | lab=He's known for science | clever=People call him a genius | learn=We learned about him at school
  own: Stuck his tongue out for a photo | His name means genius | Wild white hair | Everything was relative to him
Newton:
  is: person famous male lab clever britain learn
  brings: apple, gravity, laws, motion, isaac, physics, calculus, prism, tree, force, cradle, wig
  says: person=A real person from history | famous=Everyone knows the name | male=It's a man | lab=He's known for science | clever=People call him a genius | britain=He was English | learn=We learned about him at school
  own: Had an idea under a tree | Has three laws | A unit of force has his name | He split light with a prism
Napoleon:
  is: person famous male france military leader hatted politics europe
  brings: short, emperor, waterloo, bonaparte, exile, josephine, complex, hand, general, elba, russia, dynamite
  says: person=A real person from history | famous=Everyone knows the name | male=It's a man | france=He's a big deal in France | military=He led armies | leader=He was in charge | hatted=He had a famous hat | politics=He ran a country | europe=He was European
  own: Not actually that short | Kept a hand in his coat | Waterloo went badly for him | He was exiled twice
Cleopatra:
  is: person famous female ancient royal africa leader rich
  brings: egypt, queen, asp, caesar, antony, nile, milk, eyeliner, pharaoh, snake, carpet, alexandria
  says: person=A real person from history | famous=Everyone knows the name | female=It's a woman | ancient=She lived in ancient times | royal=She was royalty | africa=She lived in Africa | leader=She was in charge | rich=She had a fortune
  own: Said to bathe in milk | A snake ended her story | Famous for her eyeliner | Caesar fell for her
tuba:
  is: instrument blow metal big heavy orchestra loud music
  brings: brass, oompah, low, marching, bass, sousaphone, deep, bell, polka, valves, huge, lungs
  says: instrument=You can learn to play it | blow=You blow into it | metal=Made of metal | big=It's awkward to carry | heavy=It's really hard to lift | orchestra=Orchestras have it | loud=The neighbors will hear | music=You can get a tune from it
  own: It goes oom-pah | The lowest of the brass | You can hardly see who's playing it | It sounds like a waddling elephant
clarinet:
  is: instrument blow black long orchestra music tube skill
  brings: reed, woodwind, squidward, squeak, jazz, keys, band, benny goodman, licorice, mouthpiece, klezmer, oboe
  says: instrument=You can learn to play it | blow=You blow into it | black=It's usually black | long=Long and thin | orchestra=You hear it in classical music | music=You can get a tune from it | tube=Shaped like a tube | skill=It takes years of practice
  own: Squidward plays it badly | Needs a wet reed | Benny Goodman played it | Nicknamed the licorice stick
organ:
  is: instrument keys church big loud music listen
  brings: pipes, pedals, cathedral, bach, stops, phantom, hymn, donor, ballpark, wedding, bellows, grinder
  says: instrument=You can learn to play it | keys=It has keys | church=You hear it in church | big=It takes up a lot of room | loud=It gets pretty loud | music=You can get a tune from it | listen=You can't miss the sound
  own: Played with the feet too | It has rows of pipes | Your liver is one too | You pull out all its stops
cymbals:
  is: instrument metal loud round pair hit music orchestra
  brings: crash, clash, drum kit, hi-hat, monkey, brass, percussion, finale, ba-dum, plates, ride, clang
  says: instrument=You can learn to play them | metal=Made of metal | loud=They make a racket | round=They have a round shape | pair=They often come in twos | hit=You have to hit them | music=You hear them in lots of songs | orchestra=Orchestras have them
  own: Waits all night for one crash | A toy monkey bangs them | They look like two pot lids | The tss in ba-dum-tss
maracas:
  is: instrument pair handheld mexico music kids dancing
  brings: shake, rattle, beads, latin, gourd, salsa, percussion, rhythm, fiesta, seeds, samba, painted
  says: instrument=Anyone can play them a bit | pair=They come in twos | handheld=You hold them in your hands | mexico=You hear them in Mexico | music=They help keep the beat | kids=Kids love them | dancing=They make you want to dance
  own: Just shake them | Rattles for grown-ups | There are seeds inside | A classic painted vacation souvenir
gong:
  is: instrument metal round loud hit asia
  brings: mallet, bong, temple, dinner, bronze, strike, ring, show, meditation, vibrate, disc, bath
  says: instrument=Anyone can play it a bit | metal=Made of metal | round=It has a round shape | hit=You have to hit it | asia=It has roots in Asia
  own: One hit is enough | Announces dinner grandly | It hangs in a frame | It ended bad acts on TV
reggae:
  is: genre music listen tropical relaxing band singing
  brings: jamaica, bob marley, dreadlocks, rasta, offbeat, one love, ska, island, bass, kingston, dub, chill
  says: genre=It's a whole style | music=It's a kind of music | listen=Lovely to listen to | tropical=It has an island feel | relaxing=It helps me unwind | band=Bands play it live | singing=You can sing along
  own: Don't worry about a thing | Jamaica's gift | Bob Marley is its king | Dreadlocks go with it
punk:
  is: genre music loud band teens listen divisive
  brings: mohawk, safety pin, ramones, anarchy, pistols, leather, rebel, three chords, spikes, mosh, daft, steam
  says: genre=It's a whole style | music=It's a kind of music | loud=Best played loud | band=Bands play it live | teens=Teenagers love it | listen=You'd know the sound | divisive=Not to everyone's taste
  own: Three chords and a mohawk | Held together by safety pins | Its fans insist it's not dead | The Ramones played it
techno:
  is: genre music dancing night loud modern listen party
  brings: rave, berlin, beat, electronic, dj, club, synth, bass, repetitive, warehouse, edm, thump
  says: genre=It's a whole style | music=It's a kind of music | dancing=It makes you want to dance | night=Best after dark | loud=Best played loud | modern=It's only a few decades old | listen=You'd know the sound | party=Great at a party
  own: Untz untz untz | Berlin never stops playing it | It was born in Detroit | Made on machines, hardly any words
waltz:
  is: dancing music formal romantic spins europe retro
  brings: ballroom, vienna, danube, partner, box step, glide, strauss, gown, first dance, matilda, twirl, three
  says: dancing=It's a kind of dance | music=You want music for it | formal=You dress up for it | romantic=Couples love it | spins=You go round and round | europe=It started in Europe | retro=A bit old-fashioned now
  own: One-two-three, one-two-three | Vienna's specialty | The Blue Danube is one | Cinderella did it at the ball
tap dance:
  is: stage skill retro music legs activity exercise
  brings: shoes, click, astaire, shuffle, metal, rhythm, broadway, heel, toe, rain, clack, routine
  says: stage=You see it on stage | skill=You get better with practice | retro=It was bigger decades ago | music=You need a sense of rhythm | legs=Your legs do the work | activity=You can take classes in it | exercise=It's a real workout
  own: Your shoes are the instrument | Done while singing in the rain | Fred Astaire was a master | Useless on carpet
jukebox:
  is: music retro bar buttons listen big colorful
  brings: coin, diner, records, select, fifties, neon, quarter, song, fonzie, wurlitzer, play, hero
  says: music=It has music on it | retro=It was bigger decades ago | bar=Some bars have one | buttons=It has lots of buttons | listen=You listen to it | big=It takes up a whole corner | colorful=Full of bright colors
  own: Drop in a coin and choose | The Fonz just hit it | Every fifties diner needs one | One person picks, the whole room suffers
CD:
  is: music round shiny flat retro plastic spins listen
  brings: disc, scratch, burn, album, case, skip, player, rainbow, laser, nineties, track, walkman
  says: music=It has music on it | round=It's perfectly round | shiny=It catches the light | flat=It's perfectly flat | retro=It was bigger in the nineties | plastic=Mostly made of plastic | spins=It goes round and round | listen=You listen to it
  own: You used to burn them | It skips when scratched | Its case always cracked | Gardeners hang old ones to scare birds
lyrics:
  is: singing writing music creative abstract listen
  brings: words, song, verse, chorus, misheard, rhyme, memorize, sing along, genius, line, booklet, meaning
  says: singing=You sing them | writing=Somebody has to write them | music=They go with music | creative=They take some imagination | abstract=You can't touch them | listen=You have to listen for them
  own: Often misheard | You mumble the ones you don't know | Explicit ones get a warning label | Karaoke puts them on screen
audition:
  is: stage stressful event waiting talking brief
  brings: casting, callback, role, judges, monologue, tryout, nervous, next, script, talent, rejection, part
  says: stage=It may happen on stage | stressful=I get nervous beforehand | event=It happens on a set day | waiting=Expect a long wait | talking=You may have to say a few lines | brief=Only lasts a few minutes
  own: Don't call us | You hope for a callback | Bring a headshot | Someone cuts you off with next
talent show:
  is: show win tv singing event school fun exciting
  brings: judges, buzzer, act, contestant, golden, vote, idol, magic, sob story, audition, got, simon
  says: show=You sit and watch it | win=Somebody comes out on top | tv=It's on TV | singing=Expect some singing | event=It happens on a set day | school=We had it at school | fun=A fun way to spend an evening | exciting=The ending can be tense
  own: A sob story helps | Beware the buzzer | One judge is always mean | A dancing dog might win it
red carpet:
  is: floor long luxury fashion photos event
  brings: premiere, celebrities, gown, paparazzi, oscars, roll out, pose, vip, gala, interview, flash, rope
  says: floor=It's down on the ground | long=Long and narrow | luxury=It's very glamorous | fashion=You see great outfits there | photos=Lots of pictures get taken | event=Big occasions call for one
  own: Who are you wearing? | Rolled out for big names | Velvet ropes run beside it | It leads into a premiere
autograph:
  is: writing collect valuable identity paper movies
  brings: signature, celebrity, sign, fan, sharpie, book, jersey, scribble, ebay, selfie, star, ask
  says: writing=Somebody has to write it | collect=Some people collect them | valuable=It can be worth a fortune | identity=It's unique to one person | paper=It's often on paper | movies=Film stars know all about it
  own: Selfies replaced it | A scribble worth money | Who should I make it out to? | Fans wait at the stage door for it
sequel:
  is: movies story show abstract screen divisive
  brings: part two, franchise, follow-up, original, trilogy, return, worse, cash grab, prequel, next, continue, strikes back
  says: movies=Hollywood loves it | story=It tells a story | show=You sit and watch it | abstract=You can't touch it | screen=You see it on a screen | divisive=Fans argue about it
  own: Rarely as good | Has a 2 in it | This time it's personal | A cliffhanger promises one
subtitles:
  is: movies screen writing tv white learn
  brings: captions, foreign, translate, read, bottom, dub, text, dialogue, language, deaf, sync, anime
  says: movies=Lots of films have them | screen=You see them on a screen | writing=You have to read them | tv=They're on TV | white=They're usually white | learn=They can help you learn
  own: I can't hear without them | They spoil the punchline | They say things like ominous music | They sit along the bottom
script:
  is: writing stage pages story document paper creative
  brings: screenplay, lines, dialogue, actor, scene, draft, memorize, read-through, improvise, stick to, writer, rehearse
  says: writing=Somebody has to write it | stage=You need it for a play | pages=You flip through it | story=It tells a story | document=You should read it carefully | paper=You might print it out | creative=It takes some imagination
  own: Actors go off it | Stick to it | Call centers follow one | You highlight your own lines
Star Wars:
  is: movies scifi famous story combat brand show exciting
  brings: jedi, force, lightsaber, vader, luke, yoda, lucas, galaxy, droids, empire, trilogy, wookiee
  says: movies=It was a huge film | scifi=Sci-fi fans love it | famous=Known all over the world | story=It tells an epic story | combat=There's a lot of fighting | brand=It sells tons of merchandise | show=You sit and watch it | exciting=Gets your heart racing
  own: It began with part four | Has its own day in May | It has a famous father reveal | It opens with scrolling yellow text
Lord of the Rings:
  is: movies books magic famous story lengthy combat show
  brings: frodo, hobbit, gandalf, mordor, tolkien, gollum, precious, elves, shire, sauron, fellowship, trilogy
  says: movies=It was a huge film | books=It started as a book | magic=There's some magic in it | famous=Known all over the world | story=It tells an epic story | lengthy=It goes on for hours | combat=There's a lot of fighting | show=You sit and watch it
  own: A long walk to return jewelry | Why not use the eagles? | It gave us second breakfast | New Zealand plays the scenery
Jurassic Park:
  is: movies famous scary story exciting show books
  brings: dinosaurs, t-rex, raptor, spielberg, amber, island, dna, fence, jeep, goldblum, clone, gate
  says: movies=It was a huge film | famous=Known all over the world | scary=Parts of it are terrifying | story=It has a great plot | exciting=Gets your heart racing | show=You sit and watch it | books=It started as a book
  own: Life finds a way | They spared no expense | Watch the ripples in the water cup | It begins with a mosquito in amber
Lion King:
  is: movies disney africa cartoon famous singing story kids
  brings: simba, mufasa, scar, hakuna matata, pride rock, timon, pumbaa, nala, rafiki, circle, hyenas, stampede
  says: movies=It was a huge film | disney=Disney made it | africa=It's set in Africa | cartoon=It's an animated classic | famous=Known all over the world | singing=You can sing along | story=It has a great plot | kids=Kids love it
  own: Everyone holds up their cat like it | A cub grows up to rule | It taught us no worries | The stampede scene still hurts
Toy Story:
  is: movies disney cartoon famous kids funny show
  brings: woody, buzz, andy, pixar, infinity, cowboy, claw, sid, potato head, rex, friend, alive
  says: movies=It was a huge film | disney=Disney released it | cartoon=It's an animated classic | famous=Known all over the world | kids=Kids love it | funny=Good for a laugh | show=You sit and watch it
  own: They freeze when you walk in | To infinity | A cowboy gets jealous of a spaceman | Andy's name is on a boot
bookmark:
  is: books flat paper small cheap lost
  brings: page, place, ribbon, dog-ear, tassel, save, browser, chapter, slip, tab, keep, receipt
  says: books=Readers need one | flat=It's perfectly flat | paper=Often made of card | small=It's not very big | cheap=It costs next to nothing | lost=It's always going missing
  own: Any receipt will do | Saves your place | Kinder than folding the corner | Your browser has them too
recipe:
  is: cooking document kitchen baking books home
  brings: ingredients, steps, cookbook, grandma, secret, follow, measure, serves, instructions, blog, disaster, card
  says: cooking=It helps you make dinner | document=You should read it carefully | kitchen=It's handy in the kitchen | baking=Bakers need it | books=You find it in books | home=I use it at home
  own: Online, it follows a life story | Grandma's is secret | It says serves four | There's one for disaster
portrait:
  is: artwork face wall photos decor identity
  brings: painting, sit, pose, frame, likeness, family, dorian gray, mode, landscape, oil, royal, self
  says: artwork=It's a work of art | face=There's a face in it | wall=You see it on a wall | photos=It's a kind of picture | decor=It brightens up a room | identity=You can tell who it is
  own: Its eyes follow you | You sit for it | Dorian Gray hid his | The opposite of landscape
easel:
  is: artwork wood drawing folds hobby creative
  brings: canvas, painter, stand, tripod, studio, bob ross, legs, prop, palette, flip chart, hold, outdoors
  says: artwork=Artists use it | wood=Often made of wood | drawing=It helps you make pictures | folds=It folds up | hobby=Hobbyists often have one | creative=Creative types love it
  own: Stands on three legs | Holds work in progress | Monet took his outdoors | It props up the wedding seating chart
coloring book:
  is: pages kids drawing relaxing paper hobby cheap
  brings: crayons, lines, outline, mandala, adult, fill, pencils, pictures, inside, scribble, activity, markers
  says: pages=You flip through it | kids=Kids love it | relaxing=It helps people unwind | paper=It's made of paper | hobby=A nice way to pass the time | cheap=It doesn't cost much
  own: Stay inside the lines | Adults have them now | It starts out black and white | No use without crayons
calligraphy:
  is: writing artwork skill beautiful hobby asia ancient hands
  brings: ink, brush, nib, lettering, script, strokes, invitations, flourish, pen, handwriting, scroll, elegant
  says: writing=It's a kind of writing | artwork=It's a whole art form | skill=It takes years of practice | beautiful=Lovely to look at | hobby=Some take evening classes in it | asia=It's big in Asia | ancient=Goes back thousands of years | hands=It takes a steady hand
  own: Seen on wedding invitations | Thick down, thin up | One blot and you start again | Medieval monks were great at it
palette:
  is: drawing colorful creative flat
  brings: mix, colors, thumb hole, artist
  says: drawing=It helps you make pictures | colorful=Full of bright colors | creative=Creative types love it | flat=It's pretty flat
  own: It has a hole for your thumb | Eyeshadow comes in one
canvas:
  is: creative flat white
  brings: blank, stretched, fabric, oil, frame
  says: creative=Creative types love it | flat=It's pretty flat | white=It's usually white
  own: A blank one is daunting | Tents and tote bags use it too
watercolor:
  is: colorful artwork
  brings: wash, transparent, wet, brush, bleed
  says: colorful=Often full of soft shades | artwork=Artists are fond of it
  own: It makes the paper buckle | Don't drink from the rinse cup
viola:
  is: instrument strings orchestra wood pricey music
  brings: alto, bow, strings, orchestra, middle
  says: instrument=You can learn to play it | strings=It has strings | orchestra=You hear it in classical music | wood=Mostly made of wood | pricey=A good one isn't cheap | music=You can get a tune from it
  own: Always mistaken for its smaller cousin | A flower shares its name
oboe:
  is: instrument blow long orchestra music tube skill
  brings: double reed, tune, woodwind, nasal
  says: instrument=You can learn to play it | blow=You blow into it | long=Long and thin | orchestra=You hear it in classical music | music=You can get a tune from it | tube=Shaped like a tube | skill=It takes years of practice
  own: Everyone else tunes to it | It sounds a bit like a duck
bass guitar:
  is: instrument strings carry music listen skill
  brings: low, groove, four strings, rhythm
  says: instrument=You can learn to play it | strings=It has strings | carry=You can take it with you | music=You hear it in lots of songs | listen=You have to listen for it | skill=You get better with practice
  own: You can slap it | Paul McCartney plays it
sculpture:
  is: artwork creative beautiful
  brings: carve, clay, marble, three-dimensional, gallery
  says: artwork=It's a work of art | creative=It takes some imagination | beautiful=Lovely to look at
  own: Weddings sometimes have an ice one | It may start as a marble block
novel:
  is: pages paper books
  brings: chapters, fiction, plot, author, characters
  says: pages=You flip through it | paper=It's made of paper | books=It belongs on a shelf
  own: Everyone thinks they have one in them | There's a graphic kind
mural:
  is: artwork wall colorful creative
  brings: wall, large, public, street, fresco
  says: artwork=It's a work of art | wall=You see it on a wall | colorful=Full of bright colors | creative=It takes some imagination
  own: It can cover a whole building | Diego Rivera was known for them
monument:
  is: stone outdoors big
  brings: memorial, honor, stone, landmark, history
  says: stone=Often made of stone | outdoors=It's in the open air | big=It can be pretty big
  own: Washington has a tall pointy one | Built so that we don't forget
