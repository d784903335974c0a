phone:
  is: gadget screen pocket battery message addictive daily rings photos electric modern
  brings: call, text, iphone, apps, smart, cell, ring, selfie, scroll, number, android, charge
  says: gadget=A handy bit of tech | screen=It has a screen | pocket=It fits in a pocket | battery=Its battery can die | message=It keeps you in touch | addictive=Hard to put down | daily=I use it every day | rings=It beeps or dings | photos=Mine's full of pictures | electric=It needs power | modern=It keeps getting more advanced
  own: First thing you check each morning | Rarely used for its original purpose | Drop it in water, reach for rice | E.T. wanted to use one
laptop:
  is: gadget computer screen battery keys opens carry office electric modern
  brings: macbook, keyboard, trackpad, lid, notebook, charger, work, stickers, cafe, dell, portable, hinge
  says: gadget=A handy bit of tech | computer=It's a kind of computer | screen=It has a screen | battery=Its battery can die | keys=It has keys | opens=It opens and closes | carry=You can take it with you | office=I use it for work | electric=It needs power | modern=It's only a few decades old
  own: It warms your knees | Closes like a clam | Coffee shops are full of them | Its lid collects stickers
tablet:
  is: gadget screen flat battery carry boxy electric modern
  brings: ipad, touch, stylus, apps, swipe, toddler, draw, stream, case, pill, stone, slate
  says: gadget=A handy bit of tech | screen=It has a screen | flat=It's pretty flat | battery=Its battery can die | carry=You can take it with you | boxy=It's a rectangle | electric=It needs power | modern=It's a pretty recent thing
  own: Keeps toddlers quiet | Too big for a pocket | Moses had two stone ones | Grandparents take photos with it
computer:
  is: gadget screen office keys pricey online hums cable electric modern
  brings: pc, desktop, mouse, monitor, windows, crash, reboot, cpu, software, tower, keyboard, program
  says: gadget=A clever bit of tech | screen=It has a screen | office=I use it for work | keys=You type on it | pricey=A good one isn't cheap | online=It gets you online | hums=It whirs while it works | electric=It needs power | modern=It keeps getting more advanced
  own: Try turning it off and on | Once filled a whole room | It crashes before you save | One beat the world chess champion
television:
  is: gadget screen lounge flat boxy news home electric
  brings: tv, remote, channel, watch, couch, flat-screen, shows, cable, binge, antenna, volume, telly
  says: gadget=A familiar bit of tech | screen=It has a screen | lounge=It's in the living room | flat=It's pretty flat these days | boxy=It's a rectangle | news=You can get the news from it | home=Most homes have one | electric=You plug it in
  own: The furniture points at it | Measured diagonally | Hundreds of channels and nothing on | Sit too close and get square eyes
radio:
  is: gadget listen music news retro talking buttons electric
  brings: station, fm, dial, static, antenna, dj, tune, broadcast, frequency, am, traffic, host
  says: gadget=A familiar bit of tech | listen=You listen to it | music=It plays music | news=You can get the news from it | retro=A bit old-fashioned now | talking=You hear people talking on it | buttons=It has a few buttons | electric=It needs power
  own: Video supposedly killed its star | Crackles in tunnels | You tune it to a station | Caller nine wins the tickets
camera:
  is: gadget looking buttons carry vacation pricey handheld electric
  brings: lens, flash, shutter, zoom, canon, film, tripod, focus, snap, cheese, polaroid, shoot
  says: gadget=A handy bit of tech | looking=You look through it | buttons=It has a few buttons | carry=You can take it with you | vacation=I pack it for vacations | pricey=A good one isn't cheap | handheld=You hold it in your hands | electric=Most need power
  own: Said to add ten pounds | Don't leave the cap on | It used to need film | Its flash gives you red eyes
security camera:
  is: gadget wall crime overhead street electric modern
  brings: cctv, surveillance, footage, watch, record, monitor, grainy, blind spot, corner, privacy, caught, lens
  says: gadget=A useful bit of tech | wall=You see it on a wall | crime=The police take an interest in it | overhead=Look up to see it | street=You see it on the street | electric=It needs power | modern=It's only a few decades old
  own: Smile, you're on it | Its footage is always grainy | Movie thieves put it on a loop | Some are just dummies
drone:
  is: gadget flies hums battery sky hobby electric modern
  brings: quadcopter, remote, aerial, propellers, hover, dji, delivery, pilot, crash, footage, military, bee
  says: gadget=A clever bit of tech | flies=It can fly | hums=It makes a buzzing sound | battery=Its battery can die | sky=You see it in the sky | hobby=Some have one for fun | electric=It needs power | modern=It's a pretty recent thing
  own: Gets the shot from above | Banned near airports | A male bee shares its name | Swarms of them replace fireworks
headphones:
  is: gadget listen music head wear carry cable modern
  brings: ears, noise-canceling, bluetooth, beats, bass, over-ear, tangle, volume, jack, bose, cushions, wireless
  says: gadget=A handy bit of tech | listen=You listen with them | music=Music lovers need them | head=They're worn up top | wear=You put them on | carry=You can take them with you | cable=Some have a cord | modern=They keep getting more advanced
  own: They say don't talk to me | They flatten your hair | DJs hold one side up | Good ones cancel the plane noise
earbuds:
  is: gadget listen music tiny pair lost battery pocket electric modern
  brings: airpods, case, wireless, bluetooth, ears, left, right, wax, fall out, pods, charge, tips
  says: gadget=A handy bit of tech | listen=You listen with them | music=Music lovers need them | tiny=They're really tiny | pair=They come in twos | lost=So easy to lose | battery=Their battery can die | pocket=They fit in a pocket | electric=They need power | modern=They're a pretty recent thing
  own: One always goes missing | They sleep in a little case | You can share one with a friend | They make you seem to talk to yourself
speaker:
  is: gadget loud music listen boxy home electric
  brings: bluetooth, bass, volume, sound, subwoofer, stereo, jbl, blast, pair, surround, amp, house
  says: gadget=A familiar bit of tech | loud=The neighbors will hear | music=It plays music | listen=You listen to it | boxy=It's basically a box | home=Most homes have one | electric=It needs power
  own: Someone brings one to the beach | It makes the floor shake | Parliament has one too | It has woofers and tweeters
smartwatch:
  is: gadget wear time screen battery strap small electric modern
  brings: wrist, steps, apple, fitbit, heart rate, notifications, track, rings, sleep, vibrate, garmin, fitness
  says: gadget=A clever bit of tech | wear=You wear it all day | time=It tells the time | screen=It has a screen | battery=Its battery can die | strap=It has a strap | small=It's not very big | electric=It needs power | modern=It's a pretty recent thing
  own: Tells you to stand up | Counts your steps | Texts buzz on your wrist | It nags you to close your rings
remote control:
  is: gadget buttons lounge lost battery handheld plastic electric modern
  brings: channel, volume, couch, mute, clicker, point, cushions, batteries, zap, universal, fight, pause
  says: gadget=A handy bit of tech | buttons=It has lots of buttons | lounge=It's in the living room | lost=It's always going missing | battery=It runs on batteries | handheld=You hold it in your hand | plastic=Mostly made of plastic | electric=It needs a little power | modern=It's a modern convenience
  own: It's under the cushion | Whoever holds it rules | You smack it when it stops working | Saves you leaving the couch
game controller:
  is: gadget buttons handheld plastic teens battery hands electric modern
  brings: joystick, gamepad, xbox, thumbs, trigger, vibrate, d-pad, player two, rage, drift, wireless, mash
  says: gadget=A fun bit of tech | buttons=It has lots of buttons | handheld=You hold it in your hands | plastic=Mostly made of plastic | teens=Teenagers know it well | battery=Its battery can die | hands=It keeps your thumbs busy | electric=It needs power | modern=It's only a few decades old
  own: Thrown in a rage | The guest gets the bad one | It rumbles when you crash | Little brothers get the unplugged one
keyboard:
  is: gadget keys computer writing office boxy plastic electric
  brings: qwerty, type, space bar, enter, mechanical, crumbs, shortcut, caps lock, clack, escape, letters, warrior
  says: gadget=A familiar bit of tech | keys=Your fingers tap away on it | computer=It goes with a computer | writing=You write with it | office=Every office has them | boxy=It's a rectangle | plastic=Mostly made of plastic | electric=It needs a little power
  own: Full of crumbs | Cats walk across it | It has a bar but no drinks | Online warriors are named for it
printer:
  is: gadget office computer annoying boxy buttons hums electric
  brings: ink, jam, toner, cartridge, paper, laser, copy, scan, offline, tray, 3d, pages
  says: gadget=A familiar bit of tech | office=Every office has one | computer=It goes with a computer | annoying=It's always acting up | boxy=It's basically a box | buttons=It has a few buttons | hums=It whirs while it works | electric=You plug it in
  own: It senses when you're in a hurry | Wants cyan for a black page | It reports a jam that isn't there | Its cartridges cost more than it did
projector:
  is: gadget light screen office school hums electric
  brings: slides, beam, wall, lens, presentation, bulb, focus, cinema, shadow, hdmi, ceiling, image
  says: gadget=A useful bit of tech | light=It shines brightly | screen=It works best with a screen | office=Handy in meetings | school=Teachers use it a lot | hums=It whirs while it works | electric=You plug it in
  own: Walk in front and you block it | Good for shadow puppets | It turns a bedsheet into a cinema | It often hangs from the ceiling
charger:
  is: gadget cable phone lost small daily essential plastic electric modern
  brings: plug, usb, battery, outlet, borrow, lightning, fast, brick, wireless, frayed, adapter, percent
  says: gadget=A handy bit of tech | cable=It has a cord | phone=It goes with your phone | lost=It's always going missing | small=It's not very big | daily=I use it every day | essential=I'd struggle without it | plastic=Mostly made of plastic | electric=You plug it in | modern=It's a modern necessity
  own: Can I borrow yours? | Left behind in hotels | Mine only works at one angle | You hunt for it at one percent
power bank:
  is: gadget battery phone pocket carry boxy small modern
  brings: portable, charge, usb, backup, mah, brick, juice, dead, spare, anker, festival, lights
  says: gadget=A handy bit of tech | battery=It has a battery inside | phone=It goes with your phone | pocket=It fits in a pocket | carry=You can take it with you | boxy=It's a rectangle | small=It's not very big | modern=It's a pretty recent thing
  own: A spare tank for your phone | You forgot to fill it too | Not allowed in checked luggage | A lifesaver at festivals
USB stick:
  is: gadget computer small storage pocket lost plastic office modern
  brings: flash drive, files, gigabytes, port, eject, plug, memory, transfer, backup, upside down, data, thumb
  says: gadget=A handy bit of tech | computer=It goes with a computer | small=It's not very big | storage=You keep your stuff on it | pocket=It fits in a pocket | lost=So easy to lose | plastic=Mostly made of plastic | office=It's handy for work | modern=It's only a few decades old
  own: Goes in on the third try | Eject it safely | Movie spies copy secrets onto it | Conferences give them away
router:
  is: gadget online home cable boxy essential computer electric modern
  brings: wifi, modem, antenna, blinking, restart, signal, password, unplug, network, lights, broadband, reset
  says: gadget=A useful bit of tech | online=It gets you online | home=Most homes have one | cable=It has a cord | boxy=It's basically a box | essential=I'd struggle without it | computer=IT people know it well | electric=You plug it in | modern=It's a modern necessity
  own: Unplug it and count to ten | The password is on its back | Some have antennas like a spider | Thick walls are its enemy
e-reader:
  is: gadget books screen battery flat carry electric modern
  brings: kindle, ebook, e-ink, library, download, page, font, paperwhite, amazon, glare, digital, novels
  says: gadget=A handy bit of tech | books=Book lovers like it | screen=It has a screen | battery=It runs on a battery | flat=It's pretty flat | carry=You can take it with you | electric=It needs power | modern=It's a pretty recent thing
  own: A thousand novels in one hand | Lacks that paper smell | Nobody can see your trashy cover | It tells you the percent finished
VR headset:
  is: gadget eyes wear head screen scifi fun strap electric modern
  brings: virtual, reality, oculus, quest, immersive, dizzy, goggles, metaverse, 3d, simulation, bump, controllers
  says: gadget=A clever bit of tech | eyes=It's for your eyes | wear=You put it on | head=It's worn up top | screen=It has a screen | scifi=It feels like science fiction | fun=Good fun for an hour | strap=It has a strap | electric=It needs power | modern=It's a pretty recent thing
  own: You look silly from outside | You may punch a wall | It can make you seasick at home | Clear the furniture first
walkie-talkie:
  is: gadget talking message handheld battery buttons retro electric modern
  brings: over, roger, radio, static, channel, antenna, copy, range, push, security, two-way, out
  says: gadget=A handy bit of tech | talking=You speak into it | message=It keeps you in touch | handheld=You hold it in your hand | battery=It runs on batteries | buttons=It has a few buttons | retro=A bit old-fashioned now | electric=It needs power | modern=It's a twentieth-century invention
  own: Over and out | Only one can speak at a time | Roger that | Security guards wear one on their belt
PlayStation:
  is: gadget fun teens brand screen lounge addictive electric modern
  brings: sony, console, ps5, controller, games, xbox, dualshock, exclusive, disc, triangle, trophies, gamer
  says: gadget=A clever bit of tech | fun=A fun way to spend an evening | teens=Teenagers love it | brand=Everyone knows the logo | screen=You need a screen for it | lounge=It's in the living room | addictive=People get hooked on it | electric=You plug it in | modern=It's only a few decades old
  own: Its buttons are shapes | Now on number five | Sony makes it | Its fans argue with Xbox fans
battery:
  is: small refill home essential phone cheap
  brings: aa, charge, dead, duracell, low, percent, lithium, positive, negative, energizer, included, power
  says: small=It's not very big | refill=It runs out eventually | home=Most homes have a few | essential=Lots of things need it | phone=Your phone has one
  own: Never included | It has a plus and a minus | Smoke alarms chirp for a new one | A pink bunny advertises it
outlet:
  is: wall holes fixture home dangerous essential
  brings: socket, plug, power, prongs, adapter, shock, wall, airport, extension, fork, voltage, mall
  says: wall=You see it on a wall | holes=It has holes in it | fixture=It stays when you move out | home=Every home has a few | dangerous=Keep toddlers away from it | essential=I'd struggle without it
  own: Looks like a shocked face | Fought over at airports | It's a different shape abroad | Always hidden behind the bed
light switch:
  is: wall press fixture home small plastic daily
  brings: flip, dimmer, flick, dark, toggle, fumble, click, bulb, room, lamp, on, off
  says: wall=You see it on a wall | press=It works at a touch | fixture=It stays when you move out | home=Every home has a few | small=It's not very big | plastic=Usually made of plastic | daily=I use it every day
  own: You fumble for it in the dark | One in the house does nothing | It's usually right by the door | There's a dimmer kind
solar panel:
  is: flat overhead modern outdoors boxy pricey lab
  brings: sun, roof, energy, renewable, green, photovoltaic, cells, power, clean, bill, grid, cloudy
  says: flat=It's perfectly flat | overhead=Look up to see it | modern=It's modern technology | outdoors=It's in the open air | boxy=It's a rectangle | pricey=It costs a lot up front | lab=Scientists came up with it
  own: It sunbathes for a living | Useless at night | It shrinks your electricity bill | There are whole farms of them
satellite:
  is: space metal modern overhead lab sky
  brings: orbit, dish, gps, sputnik, signal, launch, starlink, weather, tv, moon, antenna, junk
  says: space=It's up in space | metal=Mostly made of metal | modern=It's modern technology | overhead=It's way above you | lab=Scientists use it | sky=You might spot it in the sky
  own: Sputnik was the first | Mistaken for a moving star | The moon is a natural one | A dish on the roof listens to it
robot:
  is: metal scifi electric modern clever lab gadget
  brings: android, machine, beep, wall-e, ai, terminator, automatic, dance, factory, program, r2-d2, captcha
  says: metal=Mostly made of metal | scifi=Sci-fi is full of them | electric=It needs power | modern=It's modern technology | clever=It can be pretty smart | lab=Scientists work on it | gadget=A clever bit of tech
  own: Websites ask if you're one | It has its own dance | WALL-E is a lovable one | It builds cars without a break
laser:
  is: light scifi lab modern dangerous electric
  brings: beam, pointer, surgery, pew, printer, show, eyes, removal, sharks, dot, cat, tag
  says: light=It shines brightly | scifi=Sci-fi is full of them | lab=Scientists use it | modern=It's modern technology | dangerous=You have to be careful with it | electric=It needs power
  own: Cats chase its dot | Pew pew | It can fix your eyesight | Movie thieves limbo under it
typewriter:
  is: keys retro writing heavy metal office
  brings: ribbon, carriage, ding, clack, novelist, paper, ink, manual, qwerty, return, vintage, monkeys
  says: keys=It has keys | retro=A bit old-fashioned now | writing=You put words down with it | heavy=It's surprisingly heavy | metal=Mostly made of metal | office=Every office used to have one
  own: No delete key | Dings at the end of the line | It needs a ribbon | Infinite monkeys get one each
vending machine:
  is: buttons money electric glass big boxy
  brings: snacks, coins, stuck, soda, slot, spiral, kick, change, candy, dispense, japan, b4
  says: buttons=It has lots of buttons | money=It takes your money | electric=It needs power | glass=It has a glass front | boxy=It's basically a box
  own: Your snack gets stuck | Shaking it is tempting | It spits out your wrinkled dollar | Japan has one on every corner
barcode:
  is: black-white striped numbers small modern daily
  brings: scan, beep, checkout, lines, label, price, product, scanner, zebra, upc, laser, package
  says: black-white=Usually black and white | striped=It has stripes | numbers=It has numbers on it | small=It's not very big | modern=It's only a few decades old | daily=You see it every day
  own: It makes the till beep | A zebra on every product | You hunt for it at self-checkout | Cashiers type it in when it fails
QR code:
  is: black-white phone boxy modern online restaurant small
  brings: scan, square, menu, camera, link, pixels, pay, ticket, corners, pattern, poster, url
  says: black-white=Usually black and white | phone=You need your phone for it | boxy=It's usually square | modern=It's a pretty recent thing | online=It takes you online | restaurant=It comes up when eating out | small=It's not very big
  own: It replaced the menu | Point your camera at it | It looks like a tiny maze | Your boarding pass has one
GPS:
  is: directions car phone modern talking screen
  brings: navigation, recalculating, route, maps, satnav, turn left, location, destination, satellite, eta, waze, pin
  says: directions=It helps you find your way | car=Drivers rely on it | phone=It's on your phone | modern=It's modern technology | talking=It talks to you | screen=You see it on a screen
  own: Recalculating | You have arrived | People have followed it into lakes | It killed the road atlas
wifi:
  is: online invisible modern essential home cafe phone computer
  brings: password, signal, router, bars, hotspot, connect, network, slow, free, wireless, buffering, guest
  says: online=It gets you online | invisible=You can't see it | modern=It's a modern necessity | essential=I'd struggle without it | home=Most homes have it | cafe=Most cafes have it | phone=Your phone uses it | computer=Your computer uses it
  own: The first thing guests ask for | Weak in the far bedroom | Neighbors give theirs funny names | Planes charge extra for it
Bluetooth:
  is: invisible modern phone computer listen annoying
  brings: pair, connect, wireless, speaker, headphones, device, range, viking, discoverable, sync, logo, earpiece
  says: invisible=You can't see it | modern=It's modern technology | phone=Your phone uses it | computer=Your computer uses it | listen=It's handy for listening | annoying=It's always acting up
  own: Named after a Viking king | Ready to pair | It connects to the wrong car | Walk too far and it cuts out
internet:
  is: invisible modern computer essential addictive message learn subscription
  brings: web, online, browser, google, cats, surf, wifi, websites, dial-up, network, troll, down
  says: invisible=You can't really see it | modern=It's only a few decades old | computer=Your computer uses it | essential=I'd struggle without it | addictive=People get hooked on it | message=It keeps you in touch | learn=You can learn a lot there | subscription=You often pay monthly
  own: Mostly cats | It never forgets | It used to screech when dialing up | People used to surf it
password:
  is: security private online computer annoying daily abstract
  brings: login, forgot, reset, characters, 123456, asterisks, strong, pin, hack, secret, manager, capital
  says: security=It keeps your things safe | private=You keep it to yourself | online=You need it online | computer=Your computer asks for it | annoying=It gets on my nerves | daily=I use it every day | abstract=You can't touch it
  own: Needs a capital and a symbol | Can't be the same as your old one | Often a pet's name plus 123 | It shows up as dots
email:
  is: message online office writing computer daily modern screen
  brings: inbox, spam, reply all, attachment, subject, send, gmail, cc, unread, regards, address, draft
  says: message=It gets a message across | online=You need the internet for it | office=I use it for work | writing=Somebody has to write it | computer=I do it on my computer | daily=I check it every day | modern=It's only a few decades old | screen=You see it on a screen
  own: Hope this finds you well | You forgot the attachment | Beware of reply all | It ends with kind regards
text message:
  is: phone writing daily modern screen private
  brings: sms, typing, read, reply, autocorrect, emoji, bubble, thumbs, send, dots, ghost, lol
  says: phone=It's on your phone | writing=Somebody has to write it | daily=I get them every day | modern=It's only a few decades old | screen=You see it on a screen | private=It can be very personal
  own: Left on read | Three dots keep you waiting | Dad's just say OK | Don't send one to your ex
phone call:
  is: talking message listen rings daily stressful social private
  brings: ring, dial, hang up, voicemail, hello, answer, hold, number, missed, speaker, prank, line
  says: talking=It's mostly people talking | message=It keeps you in touch | listen=You have to listen | rings=It starts with a ring | daily=Just part of everyday life | stressful=I get nervous beforehand | social=It takes at least two | private=It can be very personal
  own: Young people dread it | No, you hang up | You get one when arrested | You pace the room during it
video call:
  is: talking screen online message office modern computer social
  brings: zoom, mute, facetime, camera, frozen, background, teams, lag, webcam, pajamas, share, skype
  says: talking=It's mostly people talking | screen=You need a screen for it | online=You need the internet for it | message=It keeps you in touch | office=It happens a lot at work | modern=It's a pretty recent thing | computer=I do it on my computer | social=It takes at least two
  own: You're on mute | Pants are optional | You freeze with a silly face | Everyone waves at the end
spam:
  is: online annoying unwanted computer modern daily
  brings: junk, email, folder, filter, prince, scam, unsubscribe, canned, meat, inbox, phishing, python
  says: online=The internet is full of it | annoying=It gets on my nerves | unwanted=Nobody wants it | computer=It turns up on my computer | modern=It's a modern nuisance | daily=I get it every day
  own: A prince needs your help | It has its own folder | It's also meat in a can | Unsubscribing never seems to help
emoji:
  is: phone message yellow symbol modern funny screen
  brings: smiley, face, heart, thumbs up, eggplant, text, icon, poop, crying, wink, keyboard, react
  says: phone=It's on your phone | message=It gets a message across | yellow=It's often yellow | symbol=It's a kind of symbol | modern=It's a pretty recent thing | funny=Good for a laugh | screen=You see it on a screen
  own: Says it without words | Parents misuse them | The eggplant isn't about cooking | There's a smiling poop one
meme:
  is: online funny photos modern teens contagious screen free
  brings: viral, caption, template, share, doge, reddit, gif, joke, format, repost, distracted, trend
  says: online=The internet is full of them | funny=Good for a laugh | photos=It's often a picture | modern=It's a pretty recent thing | teens=Teenagers love it | contagious=It spreads fast | screen=You see it on a screen | free=Doesn't cost a thing
  own: Dead once brands use it | Same picture, new caption | Impossible to explain to your parents | A distracted boyfriend became one
selfie:
  is: photos phone face modern teens screen
  brings: front camera, duck face, filter, pose, angle, mirror, post, arm, instagram, group, pout, stick
  says: photos=It's a kind of picture | phone=You need your phone for it | face=There's a face in it | modern=It's a pretty recent thing | teens=Teenagers love it | screen=You see it on a screen
  own: Takes twenty tries | Your arm is in it | It has its own stick | Often done in a bathroom mirror
hashtag:
  is: online symbol modern phone teens screen message
  brings: trending, twitter, tag, instagram, viral, blessed, sign, topic, number, campaign, throwback, pound
  says: online=The internet is full of them | symbol=It has its own symbol | modern=It's a pretty recent thing | phone=You type it on your phone | teens=Young people made it popular | screen=You see it on a screen | message=It gets a message across
  own: Used to be the pound sign | No spaces allowed | It looks like tic-tac-toe | Weddings have their own now
podcast:
  is: listen talking online modern phone learn free
  brings: episode, host, true crime, microphone, spotify, interview, sponsor, commute, subscribe, rogan, audio, guest
  says: listen=You listen to it | talking=It's mostly people talking | online=You can find it online | modern=It's a pretty recent thing | phone=It's on your phone | learn=It might teach you something | free=It usually costs nothing
  own: Everyone has started one | Sponsored by a mattress | True crime rules it | Two guys and a microphone
playlist:
  is: music listen phone modern party online free
  brings: shuffle, songs, spotify, mix, queue, workout, skip, tracks, curated, repeat, road trip, mixtape
  says: music=It has music on it | listen=You listen to it | phone=It's on your phone | modern=It's a pretty recent thing | party=Great at a party | online=You can find it online | free=It usually costs nothing
  own: Put it on shuffle | One for every mood | Today's version of a mixtape | Every road trip needs one
notification:
  is: phone rings warns annoying screen modern daily
  brings: ping, alert, badge, buzz, push, banner, red dot, silence, swipe, vibrate, pop-up, unread
  says: phone=It's on your phone | rings=It beeps or dings | warns=It gets your attention | annoying=It gets on my nerves | screen=You see it on a screen | modern=It's a modern nuisance | daily=I get them every day
  own: A little red dot | You feel phantom ones | Every app begs to send them | You swipe it away
software update:
  is: computer phone annoying waiting modern screen online
  brings: restart, install, remind me later, version, patch, progress bar, download, bugs, windows, upgrade, reboot, percent
  says: computer=Your computer asks for it | phone=Your phone needs it too | annoying=It gets on my nerves | waiting=You have to wait for it | modern=It's a modern nuisance | screen=You see it on a screen | online=You need the internet for it
  own: Remind me tomorrow | Stuck at ninety-nine percent | Bug fixes and improvements | It moves all the buttons around
screenshot:
  is: photos phone screen computer modern brief
  brings: capture, grab, proof, crop, chat, save, receipts, snap, image, buttons, share, evidence
  says: photos=It's a kind of picture | phone=It's on your phone | screen=It shows what's on your display | computer=I do it on my computer | modern=It's a pretty recent thing | brief=It only takes a second
  own: Proof of what they said | Taken by accident a lot | It reveals your low battery | You press two buttons at once
artificial intelligence:
  is: computer modern scifi clever online divisive abstract
  brings: ai, chatbot, chatgpt, robot, machine learning, neural, prompt, jobs, algorithm, skynet, model, generate
  says: computer=It runs on computers | modern=It's modern technology | scifi=Sci-fi writers love it | clever=It can be pretty smart | online=You can find it online | divisive=Some swear by it, some scoff | abstract=You can't touch it
  own: Confidently wrong at times | It might take your job | It used to draw six fingers | Students get it to write essays
video game:
  is: screen fun addictive teens win modern hobby indoors
  brings: console, level, boss, controller, player, xbox, arcade, save, respawn, quest, lag, gamer
  says: screen=You need a screen for it | fun=A fun way to spend an evening | addictive=People get hooked on it | teens=Teenagers love it | win=You can win or lose | modern=It's only a few decades old | hobby=Some people are really into it | indoors=Good for a rainy day
  own: You get extra lives | You can't pause the online ones, Mom | There's a boss at the end | Save before you quit
Google:
  is: app brand learn free daily computer online modern screen famous
  brings: search, results, maps, chrome, gmail, doodle, ask, lucky, android, query, alphabet, engine
  says: app=There's an app for it | brand=Everyone knows the logo | learn=You find things out with it | free=It costs nothing to use | daily=I use it every day | computer=I use it on my computer | online=You need the internet for it | modern=It's only a few decades old | screen=You see it on a screen | famous=Known all over the world
  own: Nobody visits page two | Its name became a verb | Never ask it about your symptoms | It asks if you're feeling lucky
Wikipedia:
  is: app learn free writing document online modern screen famous
  brings: encyclopedia, edit, article, citation, donate, rabbit hole, wiki, source, references, volunteers, links, globe
  says: app=There's an app for it | learn=You find things out with it | free=It costs nothing to use | writing=Lots of people write on it | document=There's a lot to read | online=You need the internet for it | modern=It's only a few decades old | screen=You see it on a screen | famous=Known all over the world
  own: Teachers say don't cite it | Citation needed | It keeps asking for donations | Anyone can edit it
YouTube:
  is: app brand photos free addictive red online modern screen famous
  brings: video, subscribe, channel, like, ads, vlog, creator, tutorial, comments, views, thumbnail, mrbeast
  says: app=There's an app for it | brand=Everyone knows the logo | photos=It's full of videos | free=It costs nothing to use | addictive=People get hooked on it | red=Its logo is red | online=You need the internet for it | modern=It's a pretty recent thing | screen=You see it on a screen | famous=Known all over the world
  own: Like and subscribe | Teaches you to fix anything | MrBeast rules it | Its stars get play button plaques
TikTok:
  is: app brand photos teens addictive dancing phone online modern screen famous
  brings: video, scroll, viral, trend, for you, dance, china, ban, algorithm, lip sync, duet, clips
  says: app=It's an app | brand=Everyone knows the logo | photos=It's full of videos | teens=Teenagers love it | addictive=People get hooked on it | dancing=People dance on it | phone=It's on your phone | online=You need the internet for it | modern=It's a pretty recent thing | screen=You see it on a screen | famous=Known all over the world
  own: Five minutes becomes two hours | Sounds like a clock | Governments keep trying to ban it | It has a page just for you
Netflix:
  is: app brand subscription addictive tv red online modern screen famous
  brings: binge, stream, series, episode, stranger things, still watching, original, profile, cancel, tudum, chill, password
  says: app=There's an app for it | brand=Everyone knows the logo | subscription=You pay monthly | addictive=People get hooked on it | tv=It's on my TV | red=Its logo is red | online=You need the internet for it | modern=It's a pretty recent thing | screen=You see it on a screen | famous=Known all over the world
  own: Are you still watching? | It used to mail discs | It goes with chill | It starts with a ta-dum
Spotify:
  is: app brand music listen subscription green phone online modern famous
  brings: playlist, stream, wrapped, premium, shuffle, songs, podcast, ads, artist, swedish, discover, album
  says: app=It's an app | brand=Everyone knows the logo | music=It plays music | listen=You listen to it | subscription=You often pay monthly | green=Its logo is green | phone=It's on your phone | online=You need the internet for it | modern=It's a pretty recent thing | famous=Known all over the world
  own: It sums up your year | Ads until you pay | Artists say it pays pennies | It comes from Sweden
Instagram:
  is: app brand photos social phone addictive teens online modern screen famous
  brings: stories, reels, filter, followers, likes, influencer, feed, dm, post, selfie, meta, grid
  says: app=It's an app | brand=Everyone knows the logo | photos=It's full of pictures | social=Your friends are on it | phone=It's on your phone | addictive=People get hooked on it | teens=Teenagers love it | online=You need the internet for it | modern=It's a pretty recent thing | screen=You see it on a screen | famous=Known all over the world
  own: Everyone's life looks better there | People photograph lunch for it | It has reels and a grid | Don't double-tap an old post
Facebook:
  is: app brand social blue free message photos online modern screen famous
  brings: zuckerberg, friends, like, meta, poke, marketplace, wall, groups, birthday, profile, status, boomers
  says: app=There's an app for it | brand=Everyone knows the logo | social=Your friends are on it | blue=Its logo is blue | free=It costs nothing to use | message=It keeps you in touch | photos=It's full of pictures | online=You need the internet for it | modern=It's only a few decades old | screen=You see it on a screen | famous=Known all over the world
  own: Your aunt's favorite | It reminds you of birthdays | You used to poke people on it | It began in a Harvard dorm
WhatsApp:
  is: app brand message phone free social online modern screen famous
  brings: chat, group, ticks, voice note, text, family, encrypted, last seen, call, meta, forward, status
  says: app=It's an app | brand=Everyone knows the logo | message=It keeps you in touch | phone=It's on your phone | free=It costs nothing to use | social=Your friends are on it | online=You need the internet for it | modern=It's a pretty recent thing | screen=You see it on a screen | famous=Known all over the world
  own: Two blue ticks | Home of the family group | Home of five-minute voice notes | It shows when you were last seen
Discord:
  is: app brand message social teens talking computer online modern screen famous
  brings: server, channel, voice, gamers, bot, ping, mod, nitro, chat, roles, mute, emoji
  says: app=It's an app | brand=You'd know the logo | message=It keeps you in touch | social=Your friends are on it | teens=Teenagers love it | talking=You can chat out loud on it | computer=I use it on my computer | online=You need the internet for it | modern=It's a pretty recent thing | screen=You see it on a screen | famous=Millions of people use it
  own: It has servers and mods | Its name means disagreement | Gamers practically live there | Its paid version is Nitro
Tinder:
  is: app brand romantic phone adults photos social online modern screen famous
  brings: swipe, match, date, profile, right, left, bio, hookup, catfish, flame, single, ghost
  says: app=It's an app | brand=You'd know the logo | romantic=Sparks might fly | phone=It's on your phone | adults=You have to be old enough | photos=It's full of pictures | social=A way to meet people | online=You need the internet for it | modern=It's a pretty recent thing | screen=You see it on a screen | famous=Known all over the world
  own: Left or right? | Lots of men holding fish | It's a match | Everyone on it is six feet tall
Uber:
  is: app brand car phone online modern famous
  brings: ride, driver, taxi, surge, rating, eats, pickup, stars, lyft, fare, share, eta
  says: app=It's an app | brand=A big company runs it | car=Drivers know it well | phone=It's on your phone | online=You need the internet for it | modern=It's a pretty recent thing | famous=Known all over the world
  own: Getting in a stranger's car | Prices surge in the rain | You get a star rating too | Cabbies can't stand it
Amazon:
  is: app brand mail online modern famous
  brings: prime, delivery, bezos, package, alexa, cart, shopping, warehouse, reviews, river, smile, next day
  says: app=There's an app for it | brand=Everyone knows the logo | mail=It sends things to your door | online=You need the internet for it | modern=It's only a few decades old | famous=Known all over the world
  own: It started with books | Its boxes smile | It shares a name with a river | Its founder went to space
Excel:
  is: brand office numbers computer boring modern screen famous
  brings: spreadsheet, cells, formula, rows, columns, microsoft, pivot, chart, sum, vlookup, table, macro
  says: brand=A big company makes it | office=I use it for work | numbers=It's full of numbers | computer=I use it on my computer | boring=It can be really dull | modern=It's only a few decades old | screen=You see it on a screen | famous=Millions of people use it
  own: Thinks everything's a date | Everyone claims to be proficient | It has cells but no prisoners | Pivot tables impress the boss
Photoshop:
  is: app brand photos computer creative modern screen famous
  brings: edit, adobe, layers, retouch, fake, airbrush, crop, filter, image, lasso, remove, magazine
  says: app=It's a piece of software | brand=A big company makes it | photos=It's all about pictures | computer=I use it on my computer | creative=Creative types love it | modern=It's only a few decades old | screen=You see it on a screen | famous=Everyone knows the name
  own: Blamed when it looks too good | Can remove an ex | It works in layers | Bent doorframes give it away
Minecraft:
  is: game creative kids digs computer modern screen famous fun addictive
  brings: blocks, creeper, craft, diamond, pickaxe, steve, build, survival, nether, pixel, mine, enderman
  says: game=It's something you play | creative=It takes some imagination | kids=Kids love it | digs=Expect some digging | computer=I play it on my computer | modern=It's a pretty recent thing | screen=You see it on a screen | famous=Known all over the world | fun=A fun way to spend an evening | addictive=People get hooked on it
  own: Start by punching a tree | Never dig straight down | Even the sun is square | Run if you hear hissing
Fortnite:
  is: game combat teens online win modern screen famous fun addictive
  brings: battle royale, skins, build, storm, v-bucks, emote, bus, victory, epic, squad, floss, llama
  says: game=It's something you play | combat=There's a lot of fighting | teens=Teenagers love it | online=You need the internet for it | win=Somebody comes out on top | modern=It's a pretty recent thing | screen=You see it on a screen | famous=Known all over the world | fun=A fun way to spend an evening | addictive=People get hooked on it
  own: A hundred drop in, one wins | Famous for its dances | You thank the bus driver | Kids beg for V-Bucks
Tetris:
  is: game retro falls colorful solo brainy screen famous fun addictive
  brings: blocks, lines, rotate, russian, game boy, shapes, stack, clear, theme, pieces, fit, long
  says: game=It's something you play | retro=It's an eighties classic | falls=Things keep coming down | colorful=Full of bright colors | solo=You can play it alone | brainy=You have to think fast | screen=You see it on a screen | famous=Known all over the world | fun=A fun way to pass the time | addictive=People get hooked on it
  own: You wait for the long one | Packing a trunk feels like it | It came from the Soviet Union | Finish a row and it vanishes
Pac-Man:
  is: game retro yellow japan round solo screen famous fun addictive
  brings: ghosts, maze, dots, arcade, waka, pellets, cherry, chomp, blinky, eighties, ms, namco
  says: game=It's something you play | retro=It's an eighties classic | yellow=The star is yellow | japan=It started in Japan | round=The hero is round | solo=You can play it alone | screen=You see it on a screen | famous=Known all over the world | fun=A fun way to pass the time | addictive=People get hooked on it
  own: Chased by four ghosts | Eats all day in a maze | It goes waka waka | Like a pizza missing a slice
Pokémon:
  is: game japan collect cartoon kids combat famous fun addictive
  brings: pikachu, catch, ash, evolve, ball, trainer, gym, charizard, go, nintendo, pokedex, types
  says: game=It's something you play | japan=It started in Japan | collect=Collectors love it | cartoon=There's a cartoon of it | kids=Kids love it | combat=There's a lot of battling | famous=Known all over the world | fun=A fun way to pass the time | addictive=People get hooked on it
  own: Gotta catch them all | Its creatures say their own names | Its mascot is an electric mouse | It got everyone outside in 2016
monitor:
  is: computer screen flat boxy electric office cable gadget
  brings: display, dual, resolution, pixels, desk, hdmi, stand, inches, baby, hall, lizard, curved
  says: computer=It goes with a computer | screen=It has a screen | flat=It's pretty flat | boxy=It's a rectangle | electric=It needs power | office=Every office has them | cable=It has a cord | gadget=A familiar bit of tech
  own: Two are better than one | It sits on a desk | A big lizard shares its name | Coders turn one sideways
webcam:
  is: computer photos small gadget online office electric modern
  brings: camera, zoom, lens, stream, light, cover, video, grainy, angle, meeting, clip, tape
  says: computer=It goes with a computer | photos=It takes video | small=It's not very big | gadget=A handy bit of tech | online=You use it online | office=Handy in meetings | electric=It needs a little power | modern=It's only a few decades old
  own: Some tape over it | Mine's broken, I always say | It shows your messy room | A tiny light means it's watching
hard drive:
  is: computer storage boxy metal gadget electric
  brings: disk, terabyte, backup, files, crash, external, data, ssd, memory, wipe, format, full
  says: computer=It goes with a computer | storage=You keep your stuff on it | boxy=It's a rectangle | metal=Mostly made of metal | gadget=A useful bit of tech | electric=It needs power
  own: Back it up before it dies | Measured in terabytes | Clicking from it is bad news | Criminals try to wipe it
extension cord:
  is: long home shed floor plastic cheap
  brings: power, strip, outlet, plug, reach, trip, tangle, orange, sockets, surge, coil, reel
  says: long=Long and thin | home=Most homes have one | shed=There's one in my garage | floor=It lies on the ground | plastic=It's coated in plastic | cheap=It doesn't cost much
  own: Always a foot too short | People trip on it | Christmas lights depend on it | Don't mow over it
phone case:
  is: protects plastic covers cheap pocket small
  brings: drop, cover, silicone, bumper, clear, cracked, grip, otterbox, wallet, design, yellowed, shell
  says: protects=It keeps something protected | plastic=Usually made of plastic | covers=It goes over something | cheap=It doesn't cost much | pocket=It fits in a pocket | small=It's not very big
  own: The brave go without | The clear ones turn yellow | People tuck emergency cash behind it | It won't fit next year's model
SIM card:
  is: phone tiny plastic flat modern subscription
  brings: chip, carrier, tray, pin, swap, number, network, prepaid, nano, roaming, slot, data
  says: phone=It goes with your phone | tiny=It's really tiny | plastic=Mostly made of plastic | flat=It's perfectly flat | modern=It's only a few decades old | subscription=You often pay monthly
  own: You need a pin to get it out | One corner is clipped | Travelers buy a local one | Movie fugitives snap it in half
landline:
  is: retro rings talking cable home buttons message elderly
  brings: telephone, cord, dial, receiver, rotary, curly, hang up, tone, house, wall, busy, hook
  says: retro=A bit old-fashioned now | rings=You hear it ring | talking=You speak into it | cable=It has a cord | home=Most homes used to have one | buttons=It usually has buttons | message=It keeps you in touch | elderly=Mostly older people have it
  own: You twirled its cord | Only grandma calls it | Your crush's dad might answer | You could really slam it down
fax machine:
  is: retro office message rings electric buttons boxy
  brings: send, paper, screech, dial, number, document, cover sheet, obsolete, transmit, doctor, eighties, line
  says: retro=A bit old-fashioned now | office=Every office used to have one | message=It gets a message across | rings=It beeps a lot | electric=You plug it in | buttons=It has lots of buttons | boxy=It's basically a box
  own: Somehow doctors still use it | It screeches down the line | You sent a cover sheet first | Its paper came out curly
floppy disk:
  is: retro computer flat boxy plastic storage small
  brings: save, icon, megabyte, drive, label, nineties, diskette, slide, insert, obsolete, magnetic, square
  says: retro=It was bigger in the nineties | computer=It went with a computer | flat=It's pretty flat | boxy=It's square | plastic=Mostly made of plastic | storage=You kept your stuff on it | small=It's not very big
  own: Lives on as the save icon | Couldn't hold one photo today | It had a sliding metal shutter | One game took ten of them
Game Boy:
  is: retro gadget handheld battery screen japan fun brand
  brings: nintendo, tetris, pokemon, cartridge, gray, blow, link cable, aa, brick, portable, pixel, color
  says: retro=It was bigger in the nineties | gadget=A classic bit of tech | handheld=You hold it in your hands | battery=It runs on batteries | screen=It has a screen | japan=It started in Japan | fun=A fun way to pass the time | brand=A big company made it
  own: Played by passing streetlights | You blew in its cartridges | Tetris came in the box | A gray brick with a green display
3D printer:
  is: gadget modern plastic creative electric computer
  brings: filament, nozzle, model, prototype, print, resin, maker, design, bed, melt, object, spaghetti
  says: gadget=A clever bit of tech | modern=It's a pretty recent thing | plastic=It goes through a lot of plastic | creative=You get to make something | electric=You plug it in | computer=It goes with a computer
  own: Takes nine hours to make a hook | Builds from the bottom up | A failed job looks like spaghetti | Everyone makes a little boat first
robot vacuum:
  is: gadget cleaning round floor battery modern home hums
  brings: roomba, dock, bump, stuck, cat, dust, sensor, automatic, charge, map, crumbs, name
  says: gadget=A clever bit of tech | cleaning=It gets things clean | round=It's usually round | floor=It's down near the ground | battery=It runs on a battery | modern=It's a pretty recent thing | home=Some homes have one | hums=It whirs while it works
  own: Cats ride it | Gets stuck under the sofa | People give it a name | It finds its own way to its dock
Alexa:
  is: gadget talking listen home modern brand online
  brings: amazon, echo, assistant, voice, timer, play, smart, speaker, siri, weather, spy, wake word
  says: gadget=A clever bit of tech | talking=It talks to you | listen=It's all done by sound | home=Lots of homes have one | modern=It's a pretty recent thing | brand=A big company makes it | online=You need the internet for it
  own: Always listening | Mostly used as a timer | It ruined a perfectly good girl's name | A blue ring lights up
electric car:
  is: vehicle battery quiet modern wheels pricey street
  brings: tesla, charge, range, plug, ev, silent, musk, station, hybrid, emissions, autopilot, anxiety
  says: vehicle=It helps you get around | battery=It runs on a battery | quiet=It hardly makes a sound | modern=It's modern technology | wheels=It's on wheels | pricey=It costs a lot up front | street=You see it on the street
  own: It sneaks up on pedestrians | Gives you range anxiety | It has no exhaust pipe | Tesla made it cool
metal detector:
  is: gadget rings airport security hobby battery handheld
  brings: beep, treasure, coins, sweep, wand, headphones, dig, belt, gate, buried, scan, keys
  says: gadget=A clever bit of tech | rings=It beeps a lot | airport=Airports use it | security=Guards rely on it | hobby=Some have one for fun | battery=It runs on batteries | handheld=You can hold it in your hand
  own: Mostly finds bottle caps | Your belt sets it off | Retirees sweep the beach with it | It might turn up Roman coins
megaphone:
  is: loud talking handheld handle battery message warns
  brings: bullhorn, shout, protest, amplify, cone, crowd, director, announce, siren, coach, rally, police
  says: loud=You can hear it streets away | talking=You speak into it | handheld=You hold it in your hand | handle=It has a handle | battery=It runs on batteries | message=It gets a message across | warns=It gets your attention
  own: Makes anyone the boss | Shaped like a cone | Every protest has one | Come out with your hands up
tripod:
  is: photos folds metal carry stick hobby
  brings: three, legs, camera, steady, stand, mount, level, telescope, extend, exposure, stable, video
  says: photos=It helps you take pictures | folds=It folds up | metal=Usually made of metal | carry=You can take it with you | stick=It's basically a few poles | hobby=Hobbyists often have one
  own: Three legs, no wobble | For when nobody can hold it | Set the timer and run | A must for long exposures
radar:
  is: military screen green airport directions electric
  brings: blip, sweep, detect, ping, speed, weather, dish, under, signal, scan, stealth, gun
  says: military=The military relies on it | screen=You see it on a screen | green=In films it glows green | airport=Airports use it | directions=It helps you know where things are | electric=It needs power
  own: You can fly under it | Shows blips | It's spelled the same backwards | It catches speeding drivers
website:
  is: online screen computer modern free document daily abstract
  brings: page, url, link, browser, domain, homepage, click, www, cookies, 404, visit, design
  says: online=You need the internet for it | screen=You see it on a screen | computer=I use it on my computer | modern=It's only a few decades old | free=It usually costs nothing | document=There's stuff to read on it | daily=I use one every day | abstract=You can't touch it
  own: It asks about cookies | Has an address but no door | Sometimes it just says 404 | Every business needs one now
blog:
  is: online writing screen modern free hobby creative computer
  brings: post, wordpress, diary, comments, recipe, travel, followers, entry, tumblr, readers, update, vlog
  says: online=You can find it online | writing=Somebody has to write it | screen=You see it on a screen | modern=It's only a few decades old | free=It usually costs nothing | hobby=Some do it for fun | creative=It takes some imagination | computer=I read it on my computer
  own: Abandoned after three posts | A diary anyone can read | Sorry I haven't posted lately | Food ones bury the recipe
livestream:
  is: online screen show modern teens talking lengthy photos
  brings: twitch, chat, viewers, donate, broadcast, streamer, lag, gaming, subscribe, real time, camera, buffer
  says: online=You need the internet for it | screen=You see it on a screen | show=You sit and watch it | modern=It's a pretty recent thing | teens=Teenagers love it | talking=There's usually a lot of talking | lengthy=It can run for hours | photos=It's a kind of video
  own: No second takes | The chat flies by | Twitch is built on it | Thanks for the donation
group chat:
  is: phone message social online annoying modern daily
  brings: mute, notifications, friends, family, memes, plans, admin, leave, unread, thread, whatsapp, name
  says: phone=It's on your phone | message=It keeps you in touch | social=Your friends are on it | online=You need the internet for it | annoying=It can get on my nerves | modern=It's a pretty recent thing | daily=I check it every day
  own: Muted for a year | Plans go there to die | There's a second one without you | Leaving it is a dramatic move
voicemail:
  is: phone message listen talking annoying brief
  brings: beep, tone, leave, missed, greeting, inbox, full, call back, record, machine, ramble, unheard
  says: phone=It's on your phone | message=It gets a message across | listen=You listen to it | talking=Somebody has to speak | annoying=It gets on my nerves | brief=It's usually short
  own: After the beep | Nobody checks it | Mom's just say call me back | Ignored calls go straight to it
ringtone:
  is: phone music rings listen annoying brief loud
  brings: silent, call, nokia, marimba, vibrate, custom, default, crazy frog, cinema, tune, download, melody
  says: phone=It's on your phone | music=It has a tune | rings=It goes off without warning | listen=You'd know the sound | annoying=It gets on everyone's nerves | brief=It only lasts a few seconds | loud=The whole room hears it
  own: We used to pay for them | Mortifying in a cinema | Crazy Frog was a famous one | Nokia had the classic
autocorrect:
  is: phone writing annoying modern embarrassing screen
  brings: typo, spelling, text, keyboard, predict, fail, change, word, suggest, blame, fix, ducking
  says: phone=It's on your phone | writing=It's there when you write | annoying=It gets on my nerves | modern=It's a pretty recent thing | embarrassing=It can leave you red-faced | screen=You see it on a screen
  own: It changes what you typed | Always gets the blame | I never meant ducking | It mangles unusual names
captcha:
  is: online security annoying screen computer modern
  brings: robot, traffic lights, checkbox, verify, squiggly, human, crosswalks, select, test, letters, prove, bicycles
  says: online=The internet is full of them | security=It's there for security | annoying=It gets on my nerves | screen=You see it on a screen | computer=It turns up on my computer | modern=It's a modern nuisance
  own: Select all the traffic lights | Makes you doubt you're human | It used to be wobbly letters | Does that corner square count?
username:
  is: online identity writing screen computer abstract
  brings: handle, login, account, profile, underscore, alias, password, tag, nickname, register, taken, numbers
  says: online=You need it online | identity=People know you by it | writing=You have to type it | screen=You see it on a screen | computer=Your computer asks for it | abstract=You can't touch it
  own: Already taken | You chose it at twelve | Mine ends in random digits | It goes just above the password
cursor:
  is: computer screen tiny pointy white modern
  brings: arrow, mouse, pointer, click, blink, hover, drag, hourglass, move, wiggle, hand, text
  says: computer=It's on your computer | screen=You see it on a screen | tiny=It's really tiny | pointy=It has a pointy end | white=It's usually white | modern=It's only a few decades old
  own: You wiggle to find it | Blinks at a blank page | It turns into a little hand | It used to become an hourglass
glitch:
  is: computer annoying sudden screen unwanted brief abstract
  brings: bug, error, matrix, freeze, crash, pixel, lag, exploit, malfunction, flicker, patch, system
  says: computer=It turns up on my computer | annoying=So frustrating when it happens | sudden=It comes out of nowhere | screen=You see it on a screen | unwanted=Nobody wants one | brief=It doesn't last long | abstract=You can't touch it
  own: There's one in the Matrix | Speedrunners love it | It lets you walk through walls | It never happens when IT is watching
download:
  is: online computer waiting phone modern screen
  brings: file, progress, install, speed, upload, percent, save, torrent, arrow, megabytes, app, folder
  says: online=You need the internet for it | computer=I do it on my computer | waiting=You have to wait for it | phone=Your phone can do it too | modern=It's only a few decades old | screen=You see it on a screen
  own: Two minutes left, for an hour | Its icon is an arrow | Which of these buttons is real? | Do it before your flight
Twitter:
  is: app brand online news message divisive social modern
  brings: tweet, x, bird, musk, retweet, hashtag, trending, characters, blue check, follow, thread, troll
  says: app=It's an app | online=You need the internet for it | news=You can get the news from it | message=It gets a message across | divisive=People love it or hate it | social=Lots of people are on it | modern=It's a pretty recent thing
  own: Nobody uses its new name | It had a bird | It once allowed only 140 characters | Elon Musk bought it
Snapchat:
  is: app brand photos teens yellow phone message
  brings: streak, ghost, filter, disappear, story, snap, dog, map, screenshot, bitmoji, selfie, seconds
  says: app=It's an app | brand=You'd know the logo | photos=It's all about pictures | teens=Teenagers love it | yellow=Its logo is yellow | phone=It's on your phone | message=It keeps you in touch
  own: Don't break the streak | Its logo is a ghost | It gave everyone dog ears | It tells on you for screenshots
Reddit:
  is: app brand online orange social addictive screen modern
  brings: subreddit, upvote, karma, thread, mods, ama, alien, forum, comments, downvote, front page, aita
  says: app=There's an app for it | brand=You'd know the logo | online=You need the internet for it | orange=Its logo is orange | social=Lots of people are on it | addictive=People get hooked on it | screen=You see it on a screen | modern=It's a pretty recent thing
  own: You earn karma there | Has a corner for everything | Its mascot is a little alien | Strangers there vote on your argument
Duolingo:
  is: app brand learn green phone annoying modern
  brings: owl, streak, language, spanish, lesson, reminder, hearts, xp, practice, french, threat, league
  says: app=It's an app | brand=You'd know the logo | learn=It helps you learn | green=Its logo is green | phone=It's on your phone | annoying=It can get on my nerves | modern=It's a pretty recent thing
  own: Its mascot guilt-trips you | Teaches very odd sentences | You fear the owl | A thousand days and still not fluent
Airbnb:
  is: app brand vacation online modern stay
  brings: host, rental, booking, cleaning fee, guest, review, apartment, lockbox, superhost, listing, checkout, spare room
  says: app=There's an app for it | brand=A big company runs it | vacation=Handy when you're traveling | online=You need the internet for it | modern=It's a pretty recent thing | stay=It finds you a bed
  own: Chores plus a cleaning fee | A stranger's place for the weekend | The key is in a lockbox | It has superhosts
eBay:
  is: app brand online money mail modern
  brings: auction, bid, seller, used, buy it now, feedback, shipping, listing, snipe, vintage, paypal, outbid
  says: app=There's an app for it | brand=Everyone knows the logo | online=You need the internet for it | money=Money changes hands there | mail=Things arrive at your door | modern=It's only a few decades old
  own: Outbid at the last second | The world's garage sale | Or you can buy it now | Unwanted presents end up there
Wordle:
  is: game online brainy phone writing modern
  brings: five, letters, six, guesses, yellow, squares, streak, times, word, share, puzzle, vowels
  says: game=It's something you play | online=You can find it online | brainy=Makes your brain work | phone=I play it on my phone | writing=You type in letters | modern=It's a pretty recent thing
  own: Everyone has a starting word | Six tries | People post green and yellow squares | You only get one a day
scanner:
  is: office boxy buttons hums electric
  brings: digitize, document, glass, light, image
  says: office=Most offices have one | boxy=It's basically a box | buttons=It has a few buttons | hums=It whirs while it works | electric=You plug it in
  own: It turns paper into a PDF | Lay it face down on the glass
smartphone:
  is: gadget screen battery electric modern
  brings: apps, touchscreen, pocket, calls, camera
  says: gadget=A clever bit of tech | screen=It has a screen | battery=Its battery can die | electric=It needs power | modern=It's a pretty recent thing
  own: Apple or Android? | Your face can unlock it
computer mouse:
  is: gadget computer office electric handheld
  brings: click, cursor, scroll, pad, pointer
  says: gadget=A handy bit of tech | computer=It goes with a PC | office=Every office has them | electric=It needs a little power | handheld=It fits under your hand
  own: It used to have a ball inside | It lives on a little pad
modem:
  is: gadget boxy computer electric
  brings: internet, signal, provider, dial-up, lights
  says: gadget=A useful bit of tech | boxy=It's basically a box | computer=IT people know it well | electric=You plug it in
  own: The old ones screeched | Your provider rents it to you
server:
  is: gadget electric computer boxy
  brings: data, rack, host, network, cloud
  says: gadget=A serious bit of tech | electric=It needs power | computer=IT people know it well | boxy=It's basically a box
  own: Everyone panics when it's down | Restaurants have one too
processor:
  is: electric computer small
  brings: chip, brain, cores, speed, silicon
  says: electric=It needs power | computer=It's inside your computer | small=It's not very big
  own: Intel is famous for it | Kitchens have a food one
graphics card:
  is: electric computer pricey
  brings: gaming, render, fans, video, mining
  says: electric=It needs power | computer=It's inside your computer | pricey=A good one isn't cheap
  own: Crypto miners bought them all | Nvidia got rich on it
motherboard:
  is: electric computer flat
  brings: circuit, slots, connect, components
  says: electric=It needs power | computer=It's inside your computer | flat=It's pretty flat
  own: Everything else plugs into it | It looks like a tiny city
memory card:
  is: plastic modern tiny computer
  brings: storage, camera, tiny, photos, slot
  says: plastic=Mostly made of plastic | modern=It's only a few decades old | tiny=It's really tiny | computer=Your computer can read it
  own: Photographers carry spares | The old PlayStation needed one to save
antenna:
  is: metal long tall
  brings: signal, receive, roof, broadcast, rod
  says: metal=Made of metal | long=Long and thin | tall=It sticks up high
  own: Insects have a pair | Old TVs had a rabbit-ear one
amplifier:
  is: gadget loud music
  brings: loud, guitar, boost, volume, signal
  says: gadget=A serious bit of tech | loud=The neighbors will hear | music=Musicians need it
  own: A famous one goes to eleven | Roadies haul stacks of them
game console:
  is: gadget fun electric
  brings: controller, television, games, xbox
  says: gadget=A clever bit of tech | fun=A fun way to spend an evening | electric=You plug it in
  own: New ones sell out at Christmas | PC fans look down on it
camcorder:
  is: gadget electric
  brings: video, record, home movies, handheld, tape
  says: gadget=A classic bit of tech | electric=It needs power
  own: Dad filmed every vacation on it | It stamped the date in the corner
fitness tracker:
  is: time gadget exercise battery
  brings: steps, heart rate, wrist, sleep, calories
  says: time=It tells the time | gadget=A clever bit of tech | exercise=It keeps you moving | battery=Its battery can die
  own: It cheers at ten thousand steps | It tells you how badly you slept
MP3 player:
  is: gadget listen music electric
  brings: songs, ipod, portable, playlist
  says: gadget=A classic bit of tech | listen=You listen to it | music=It has music on it | electric=It needs power
  own: A thousand songs in your pocket | The iPod was the famous one
