phone:
  is: gadget screen pocket battery message addictive daily rings photos electric modern
  brings: call, text, iphone, apps, smart, cell, ring, selfie, scroll, number, android, charge
  own: First thing you check each morning | Rarely used for its original purpose
laptop:
  is: gadget computer screen battery keys opens carry office electric modern
  brings: macbook, keyboard, trackpad, lid, notebook, charger, work, stickers, cafe, dell, portable, hinge
  own: It warms your knees | Closes like a clam
tablet:
  is: gadget screen flat battery carry boxy electric modern
  brings: ipad, touch, stylus, apps, swipe, toddler, draw, stream, case, pill, stone, slate
  own: Keeps toddlers quiet | Too big for a pocket
computer:
  is: gadget screen office keys pricey online hums cable electric modern
  brings: pc, desktop, mouse, monitor, windows, crash, reboot, cpu, software, tower, keyboard, program
  own: Try turning it off and on | Once filled a whole room
television:
  is: gadget screen lounge flat boxy news home electric
  brings: tv, remote, channel, watch, couch, flat-screen, shows, cable, binge, antenna, volume, telly
  own: The furniture points at it | Measured diagonally
radio:
  is: gadget listen music news retro talking buttons electric
  brings: station, fm, dial, static, antenna, dj, tune, broadcast, frequency, am, traffic, host
  own: Video supposedly killed its star | Crackles in tunnels
camera:
  is: gadget looking buttons carry vacation pricey handheld electric
  brings: lens, flash, shutter, zoom, canon, film, tripod, focus, snap, cheese, polaroid, shoot
  own: Said to add ten pounds | Don't leave the cap on
security camera:
  is: gadget wall crime overhead street electric modern
  brings: cctv, surveillance, footage, watch, record, monitor, grainy, blind spot, corner, privacy, caught, lens
  own: Smile, you're on it | Its footage is always grainy
drone:
  is: gadget flies hums battery sky hobby electric modern
  brings: quadcopter, remote, aerial, propellers, hover, dji, delivery, pilot, crash, footage, military, bee
  own: Gets the shot from above | Banned near airports
headphones:
  is: gadget listen music head wear carry cable modern
  brings: ears, noise-canceling, bluetooth, beats, bass, over-ear, tangle, volume, jack, bose, cushions, wireless
  own: They say don't talk to me | They flatten your hair
earbuds:
  is: gadget listen music tiny pair lost battery pocket electric modern
  brings: airpods, case, wireless, bluetooth, ears, left, right, wax, fall out, pods, charge, tips
  own: One always goes missing | They sleep in a little case
speaker:
  is: gadget loud music listen boxy home electric
  brings: bluetooth, bass, volume, sound, subwoofer, stereo, jbl, blast, pair, surround, amp, house
  own: Someone brings one to the beach | It makes the floor shake
smartwatch:
  is: gadget wear time screen battery strap small electric modern
  brings: wrist, steps, apple, fitbit, heart rate, notifications, track, rings, sleep, vibrate, garmin, fitness
  own: Tells you to stand up | Counts your steps
remote control:
  is: gadget buttons lounge lost battery handheld plastic electric modern
  brings: channel, volume, couch, mute, clicker, point, cushions, batteries, zap, universal, fight, pause
  own: It's under the cushion | Whoever holds it rules
game controller:
  is: gadget buttons handheld plastic teens battery hands electric modern
  brings: joystick, gamepad, xbox, thumbs, trigger, vibrate, d-pad, player two, rage, drift, wireless, mash
  own: Thrown in a rage | The guest gets the bad one
keyboard:
  is: gadget keys computer writing office boxy plastic electric
  brings: qwerty, type, space bar, enter, mechanical, crumbs, shortcut, caps lock, clack, escape, letters, warrior
  own: Full of crumbs | Cats walk across it
printer:
  is: gadget office computer annoying boxy buttons hums electric
  brings: ink, jam, toner, cartridge, paper, laser, copy, scan, offline, tray, 3d, pages
  own: It senses when you're in a hurry | Wants cyan for a black page
projector:
  is: gadget light screen office school hums electric
  brings: slides, beam, wall, lens, presentation, bulb, focus, cinema, shadow, hdmi, ceiling, image
  own: Walk in front and you block it | Good for shadow puppets
charger:
  is: gadget cable phone lost small daily essential plastic electric modern
  brings: plug, usb, battery, outlet, borrow, lightning, fast, brick, wireless, frayed, adapter, percent
  own: Can I borrow yours? | Left behind in hotels
power bank:
  is: gadget battery phone pocket carry boxy small modern
  brings: portable, charge, usb, backup, mah, brick, juice, dead, spare, anker, festival, lights
  own: A spare tank for your phone | You forgot to fill it too
USB stick:
  is: gadget computer small storage pocket lost plastic office modern
  brings: flash drive, files, gigabytes, port, eject, plug, memory, transfer, backup, upside down, data, thumb
  own: Goes in on the third try | Eject it safely
router:
  is: gadget online home cable boxy essential computer electric modern
  brings: wifi, modem, antenna, blinking, restart, signal, password, unplug, network, lights, broadband, reset
  own: Unplug it and count to ten | The password is on its back
e-reader:
  is: gadget books screen battery flat carry electric modern
  brings: kindle, ebook, e-ink, library, download, page, font, paperwhite, amazon, glare, digital, novels
  own: A thousand novels in one hand | Lacks that paper smell
VR headset:
  is: gadget eyes wear head screen scifi fun strap electric modern
  brings: virtual, reality, oculus, quest, immersive, dizzy, goggles, metaverse, 3d, simulation, bump, controllers
  own: You look silly from outside | You may punch a wall
walkie-talkie:
  is: gadget talking message handheld battery buttons retro electric modern
  brings: over, roger, radio, static, channel, antenna, copy, range, push, security, two-way, out
  own: Over and out | Only one can speak at a time
PlayStation:
  is: gadget fun teens brand screen lounge addictive electric modern
  brings: sony, console, ps5, controller, games, xbox, dualshock, exclusive, disc, triangle, trophies, gamer
  own: Its buttons are shapes | Now on number five
battery:
  is: small refill home essential phone cheap
  brings: aa, charge, dead, duracell, low, percent, lithium, positive, negative, energizer, included, power
  own: Never included | It has a plus and a minus
outlet:
  is: wall holes fixture home dangerous essential
  brings: socket, plug, power, prongs, adapter, shock, wall, airport, extension, fork, voltage, mall
  own: Looks like a shocked face | Fought over at airports
light switch:
  is: wall press fixture home small plastic daily
  brings: flip, dimmer, flick, dark, toggle, fumble, click, bulb, room, lamp, on, off
  own: You fumble for it in the dark | One in the house does nothing
solar panel:
  is: flat overhead modern outdoors boxy pricey lab
  brings: sun, roof, energy, renewable, green, photovoltaic, cells, power, clean, bill, grid, cloudy
  own: It sunbathes for a living | Useless at night
satellite:
  is: space metal modern overhead lab sky
  brings: orbit, dish, gps, sputnik, signal, launch, starlink, weather, tv, moon, antenna, junk
  own: Sputnik was the first | Mistaken for a moving star
robot:
  is: metal scifi electric modern clever lab gadget
  brings: android, machine, beep, wall-e, ai, terminator, automatic, dance, factory, program, r2-d2, captcha
  own: Websites ask if you're one | It has its own dance
laser:
  is: light scifi lab modern dangerous electric
  brings: beam, pointer, surgery, pew, printer, show, eyes, removal, sharks, dot, cat, tag
  own: Cats chase its dot | Pew pew
typewriter:
  is: keys retro writing heavy metal office
  brings: ribbon, carriage, ding, clack, novelist, paper, ink, manual, qwerty, return, vintage, monkeys
  own: No delete key | Dings at the end of the line
vending machine:
  is: buttons money electric glass big boxy
  brings: snacks, coins, stuck, soda, slot, spiral, kick, change, candy, dispense, japan, b4
  own: Your snack gets stuck | Shaking it is tempting
barcode:
  is: black-white striped numbers small modern daily
  brings: scan, beep, checkout, lines, label, price, product, scanner, zebra, upc, laser, package
  own: It makes the till beep | A zebra on every product
QR code:
  is: black-white phone boxy modern online restaurant small
  brings: scan, square, menu, camera, link, pixels, pay, ticket, corners, pattern, poster, url
  own: It replaced the menu | Point your camera at it
GPS:
  is: directions car phone modern talking screen
  brings: navigation, recalculating, route, maps, satnav, turn left, location, destination, satellite, eta, waze, pin
  own: Recalculating | You have arrived
wifi:
  is: online invisible modern essential home cafe phone computer
  brings: password, signal, router, bars, hotspot, connect, network, slow, free, wireless, buffering, guest
  own: The first thing guests ask for | Weak in the far bedroom
Bluetooth:
  is: invisible modern phone computer listen annoying
  brings: pair, connect, wireless, speaker, headphones, device, range, viking, discoverable, sync, logo, earpiece
  own: Named after a Viking king | Ready to pair
internet:
  is: invisible modern computer essential addictive message learn subscription
  brings: web, online, browser, google, cats, surf, wifi, websites, dial-up, network, troll, down
  own: Mostly cats | It never forgets
password:
  is: security private online computer annoying daily abstract
  brings: login, forgot, reset, characters, 123456, asterisks, strong, pin, hack, secret, manager, capital
  own: Needs a capital and a symbol | Can't be the same as your old one
email:
  is: message online office writing computer daily modern screen
  brings: inbox, spam, reply all, attachment, subject, send, gmail, cc, unread, regards, address, draft
  own: Hope this finds you well | You forgot the attachment
text message:
  is: phone writing daily modern screen private
  brings: sms, typing, read, reply, autocorrect, emoji, bubble, thumbs, send, dots, ghost, lol
  own: Left on read | Three dots keep you waiting
phone call:
  is: talking message listen rings daily stressful social private
  brings: ring, dial, hang up, voicemail, hello, answer, hold, number, missed, speaker, prank, line
  own: Young people dread it | No, you hang up
video call:
  is: talking screen online message office modern computer social
  brings: zoom, mute, facetime, camera, frozen, background, teams, lag, webcam, pajamas, share, skype
  own: You're on mute | Pants are optional
spam:
  is: online annoying unwanted computer modern daily
  brings: junk, email, folder, filter, prince, scam, unsubscribe, canned, meat, inbox, phishing, python
  own: A prince needs your help | It has its own folder
emoji:
  is: phone message yellow symbol modern funny screen
  brings: smiley, face, heart, thumbs up, eggplant, text, icon, poop, crying, wink, keyboard, react
  own: Says it without words | Parents misuse them
meme:
  is: online funny photos modern teens contagious screen free
  brings: viral, caption, template, share, doge, reddit, gif, joke, format, repost, distracted, trend
  own: Dead once brands use it | Same picture, new caption
selfie:
  is: photos phone face modern teens screen
  brings: front camera, duck face, filter, pose, angle, mirror, post, arm, instagram, group, pout, stick
  own: Takes twenty tries | Your arm is in it
hashtag:
  is: online symbol modern phone teens screen message
  brings: trending, twitter, tag, instagram, viral, blessed, sign, topic, number, campaign, throwback, pound
  own: Used to be the pound sign | No spaces allowed
podcast:
  is: listen talking online modern phone learn free
  brings: episode, host, true crime, microphone, spotify, interview, sponsor, commute, subscribe, rogan, audio, guest
  own: Everyone has started one | Sponsored by a mattress
playlist:
  is: music listen phone modern party online free
  brings: shuffle, songs, spotify, mix, queue, workout, skip, tracks, curated, repeat, road trip, mixtape
  own: Put it on shuffle | One for every mood
notification:
  is: phone rings warns annoying screen modern daily
  brings: ping, alert, badge, buzz, push, banner, red dot, silence, swipe, vibrate, pop-up, unread
  own: A little red dot | You feel phantom ones
software update:
  is: computer phone annoying waiting modern screen online
  brings: restart, install, remind me later, version, patch, progress bar, download, bugs, windows, upgrade, reboot, percent
  own: Remind me tomorrow | Stuck at ninety-nine percent
screenshot:
  is: photos phone screen computer modern brief
  brings: capture, grab, proof, crop, chat, save, receipts, snap, image, buttons, share, evidence
  own: Proof of what they said | Taken by accident a lot
artificial intelligence:
  is: computer modern scifi clever online divisive abstract
  brings: ai, chatbot, chatgpt, robot, machine learning, neural, prompt, jobs, algorithm, skynet, model, generate
  own: Confidently wrong at times | It might take your job
video game:
  is: screen fun addictive teens win modern hobby indoors
  brings: console, level, boss, controller, player, xbox, arcade, save, respawn, quest, lag, gamer
  own: You get extra lives | You can't pause the online ones, Mom
Google:
  is: app brand learn free daily computer online modern screen famous
  brings: search, results, maps, chrome, gmail, doodle, ask, lucky, android, query, alphabet, engine
  own: Nobody visits page two | Its name became a verb
Wikipedia:
  is: app learn free writing document online modern screen famous
  brings: encyclopedia, edit, article, citation, donate, rabbit hole, wiki, source, references, volunteers, links, globe
  own: Teachers say don't cite it | Citation needed
YouTube:
  is: app brand photos free addictive red online modern screen famous
  brings: video, subscribe, channel, like, ads, vlog, creator, tutorial, comments, views, thumbnail, mrbeast
  own: Like and subscribe | Teaches you to fix anything
TikTok:
  is: app brand photos teens addictive dancing phone online modern screen famous
  brings: video, scroll, viral, trend, for you, dance, china, ban, algorithm, lip sync, duet, clips
  own: Five minutes becomes two hours | Sounds like a clock
Netflix:
  is: app brand subscription addictive tv red online modern screen famous
  brings: binge, stream, series, episode, stranger things, still watching, original, profile, cancel, tudum, chill, password
  own: Are you still watching? | It used to mail discs
Spotify:
  is: app brand music listen subscription green phone online modern famous
  brings: playlist, stream, wrapped, premium, shuffle, songs, podcast, ads, artist, swedish, discover, album
  own: It sums up your year | Ads until you pay
Instagram:
  is: app brand photos social phone addictive teens online modern screen famous
  brings: stories, reels, filter, followers, likes, influencer, feed, dm, post, selfie, meta, grid
  own: Everyone's life looks better there | People photograph lunch for it
Facebook:
  is: app brand social blue free message photos online modern screen famous
  brings: zuckerberg, friends, like, meta, poke, marketplace, wall, groups, birthday, profile, status, boomers
  own: Your aunt's favorite | It reminds you of birthdays
WhatsApp:
  is: app brand message phone free social online modern screen famous
  brings: chat, group, ticks, voice note, text, family, encrypted, last seen, call, meta, forward, status
  own: Two blue ticks | Home of the family group
Discord:
  is: app brand message social teens talking computer online modern screen famous
  brings: server, channel, voice, gamers, bot, ping, mod, nitro, chat, roles, mute, emoji
  own: It has servers and mods | Its name means disagreement
Tinder:
  is: app brand romantic phone adults photos social online modern screen famous
  brings: swipe, match, date, profile, right, left, bio, hookup, catfish, flame, single, ghost
  own: Left or right? | Lots of men holding fish
Uber:
  is: app brand car phone online modern famous
  brings: ride, driver, taxi, surge, rating, eats, pickup, stars, lyft, fare, share, eta
  own: Getting in a stranger's car | Prices surge in the rain
Amazon:
  is: app brand mail online modern famous
  brings: prime, delivery, bezos, package, alexa, cart, shopping, warehouse, reviews, river, smile, next day
  own: It started with books | Its boxes smile
Excel:
  is: brand office numbers computer boring modern screen famous
  brings: spreadsheet, cells, formula, rows, columns, microsoft, pivot, chart, sum, vlookup, table, macro
  own: Thinks everything's a date | Everyone claims to be proficient
Photoshop:
  is: app brand photos computer creative modern screen famous
  brings: edit, adobe, layers, retouch, fake, airbrush, crop, filter, image, lasso, remove, magazine
  own: Blamed when it looks too good | Can remove an ex
Minecraft:
  is: game creative kids digs computer modern screen famous fun addictive
  brings: blocks, creeper, craft, diamond, pickaxe, steve, build, survival, nether, pixel, mine, enderman
  own: Start by punching a tree | Never dig straight down
Fortnite:
  is: game combat teens online win modern screen famous fun addictive
  brings: battle royale, skins, build, storm, v-bucks, emote, bus, victory, epic, squad, floss, llama
  own: A hundred drop in, one wins | Famous for its dances
Tetris:
  is: game retro falls colorful solo brainy screen famous fun addictive
  brings: blocks, lines, rotate, russian, game boy, shapes, stack, clear, theme, pieces, fit, long
  own: You wait for the long one | Packing a trunk feels like it
Pac-Man:
  is: game retro yellow japan round solo screen famous fun addictive
  brings: ghosts, maze, dots, arcade, waka, pellets, cherry, chomp, blinky, eighties, ms, namco
  own: Chased by four ghosts | Eats all day in a maze
Pokémon:
  is: game japan collect cartoon kids combat famous fun addictive
  brings: pikachu, catch, ash, evolve, ball, trainer, gym, charizard, go, nintendo, pokedex, types
  own: Gotta catch them all | Its creatures say their own names
monitor:
  is: computer screen flat boxy electric office cable gadget
  brings: display, dual, resolution, pixels, desk, hdmi, stand, inches, baby, hall, lizard, curved
  own: Two are better than one | It sits on a desk
webcam:
  is: computer photos small gadget online office electric modern
  brings: camera, zoom, lens, stream, light, cover, video, grainy, angle, meeting, clip, tape
  own: Some tape over it | Mine's broken, I always say
hard drive:
  is: computer storage boxy metal gadget electric
  brings: disk, terabyte, backup, files, crash, external, data, ssd, memory, wipe, format, full
  own: Back it up before it dies | Measured in terabytes
extension cord:
  is: long home shed floor plastic cheap
  brings: power, strip, outlet, plug, reach, trip, tangle, orange, sockets, surge, coil, reel
  own: Always a foot too short | People trip on it
phone case:
  is: protects plastic covers cheap pocket small
  brings: drop, cover, silicone, bumper, clear, cracked, grip, otterbox, wallet, design, yellowed, shell
  own: The brave go without | The clear ones turn yellow
SIM card:
  is: phone tiny plastic flat modern subscription
  brings: chip, carrier, tray, pin, swap, number, network, prepaid, nano, roaming, slot, data
  own: You need a pin to get it out | One corner is clipped
landline:
  is: retro rings talking cable home buttons message elderly
  brings: telephone, cord, dial, receiver, rotary, curly, hang up, tone, house, wall, busy, hook
  own: You twirled its cord | Only grandma calls it
fax machine:
  is: retro office message rings electric buttons boxy
  brings: send, paper, screech, dial, number, document, cover sheet, obsolete, transmit, doctor, eighties, line
  own: Somehow doctors still use it | It screeches down the line
floppy disk:
  is: retro computer flat boxy plastic storage small
  brings: save, icon, megabyte, drive, label, nineties, diskette, slide, insert, obsolete, magnetic, square
  own: Lives on as the save icon | Couldn't hold one photo today
Game Boy:
  is: retro gadget handheld battery screen japan fun brand
  brings: nintendo, tetris, pokemon, cartridge, gray, blow, link cable, aa, brick, portable, pixel, color
  own: Played by passing streetlights | You blew in its cartridges
3D printer:
  is: gadget modern plastic creative electric computer
  brings: filament, nozzle, model, prototype, print, resin, maker, design, bed, melt, object, spaghetti
  own: Takes nine hours to make a hook | Builds from the bottom up
robot vacuum:
  is: gadget cleaning round floor battery modern home hums
  brings: roomba, dock, bump, stuck, cat, dust, sensor, automatic, charge, map, crumbs, name
  own: Cats ride it | Gets stuck under the sofa
Alexa:
  is: gadget talking listen home modern brand online
  brings: amazon, echo, assistant, voice, timer, play, smart, speaker, siri, weather, spy, wake word
  own: Always listening | Mostly used as a timer
electric car:
  is: vehicle battery quiet modern wheels pricey street
  brings: tesla, charge, range, plug, ev, silent, musk, station, hybrid, emissions, autopilot, anxiety
  own: It sneaks up on pedestrians | Gives you range anxiety
metal detector:
  is: gadget rings airport security hobby battery handheld
  brings: beep, treasure, coins, sweep, wand, headphones, dig, belt, gate, buried, scan, keys
  own: Mostly finds bottle caps | Your belt sets it off
megaphone:
  is: loud talking handheld handle battery message warns
  brings: bullhorn, shout, protest, amplify, cone, crowd, director, announce, siren, coach, rally, police
  own: Makes anyone the boss | Shaped like a cone
tripod:
  is: photos folds metal carry stick hobby
  brings: three, legs, camera, steady, stand, mount, level, telescope, extend, exposure, stable, video
  own: Three legs, no wobble | For when nobody can hold it
radar:
  is: military screen green airport directions electric
  brings: blip, sweep, detect, ping, speed, weather, dish, under, signal, scan, stealth, gun
  own: You can fly under it | Shows blips
website:
  is: online screen computer modern free document daily abstract
  brings: page, url, link, browser, domain, homepage, click, www, cookies, 404, visit, design
  own: It asks about cookies | Has an address but no door
blog:
  is: online writing screen modern free hobby creative computer
  brings: post, wordpress, diary, comments, recipe, travel, followers, entry, tumblr, readers, update, vlog
  own: Abandoned after three posts | A diary anyone can read
livestream:
  is: online screen show modern teens talking lengthy photos
  brings: twitch, chat, viewers, donate, broadcast, streamer, lag, gaming, subscribe, real time, camera, buffer
  own: No second takes | The chat flies by
group chat:
  is: phone message social online annoying modern daily
  brings: mute, notifications, friends, family, memes, plans, admin, leave, unread, thread, whatsapp, name
  own: Muted for a year | Plans go there to die
voicemail:
  is: phone message listen talking annoying brief
  brings: beep, tone, leave, missed, greeting, inbox, full, call back, record, machine, ramble, unheard
  own: After the beep | Nobody checks it
ringtone:
  is: phone music rings listen annoying brief loud
  brings: silent, call, nokia, marimba, vibrate, custom, default, crazy frog, cinema, tune, download, melody
  own: We used to pay for them | Mortifying in a cinema
autocorrect:
  is: phone writing annoying modern embarrassing screen
  brings: typo, spelling, text, keyboard, predict, fail, change, word, suggest, blame, fix, ducking
  own: It changes what you typed | Always gets the blame
captcha:
  is: online security annoying screen computer modern
  brings: robot, traffic lights, checkbox, verify, squiggly, human, crosswalks, select, test, letters, prove, bicycles
  own: Select all the traffic lights | Makes you doubt you're human
username:
  is: online identity writing screen computer abstract
  brings: handle, login, account, profile, underscore, alias, password, tag, nickname, register, taken, numbers
  own: Already taken | You chose it at twelve
cursor:
  is: computer screen tiny pointy white modern
  brings: arrow, mouse, pointer, click, blink, hover, drag, hourglass, move, wiggle, hand, text
  own: You wiggle to find it | Blinks at a blank page
glitch:
  is: computer annoying sudden screen unwanted brief abstract
  brings: bug, error, matrix, freeze, crash, pixel, lag, exploit, malfunction, flicker, patch, system
  own: There's one in the Matrix | Speedrunners love it
download:
  is: online computer waiting phone modern screen
  brings: file, progress, install, speed, upload, percent, save, torrent, arrow, megabytes, app, folder
  own: Two minutes left, for an hour | Its icon is an arrow
Twitter:
  is: app brand online news message divisive social modern
  brings: tweet, x, bird, musk, retweet, hashtag, trending, characters, blue check, follow, thread, troll
  own: Nobody uses its new name | It had a bird
Snapchat:
  is: app brand photos teens yellow phone message
  brings: streak, ghost, filter, disappear, story, snap, dog, map, screenshot, bitmoji, selfie, seconds
  own: Don't break the streak | Its logo is a ghost
Reddit:
  is: app brand online orange social addictive screen modern
  brings: subreddit, upvote, karma, thread, mods, ama, alien, forum, comments, downvote, front page, aita
  own: You earn karma there | Has a corner for everything
Duolingo:
  is: app brand learn green phone annoying modern
  brings: owl, streak, language, spanish, lesson, reminder, hearts, xp, practice, french, threat, league
  own: Its mascot guilt-trips you | Teaches very odd sentences
Airbnb:
  is: app brand vacation online modern stay
  brings: host, rental, booking, cleaning fee, guest, review, apartment, lockbox, superhost, listing, checkout, spare room
  own: Chores plus a cleaning fee | A stranger's place for the weekend
eBay:
  is: app brand online money mail modern
  brings: auction, bid, seller, used, buy it now, feedback, shipping, listing, snipe, vintage, paypal, outbid
  own: Outbid at the last second | The world's garage sale
Wordle:
  is: game online brainy phone writing modern
  brings: five, letters, six, guesses, yellow, squares, streak, times, word, share, puzzle, vowels
  own: Everyone has a starting word | Six tries
scanner:
  is: office boxy buttons hums electric
  brings: digitize, document, glass, light, image
smartphone:
  is: gadget screen battery electric modern
  brings: apps, touchscreen, pocket, calls, camera
computer mouse:
  is: gadget computer office electric handheld
  brings: click, cursor, scroll, pad, pointer
modem:
  is: gadget boxy computer electric
  brings: internet, signal, provider, dial-up, lights
server:
  is: gadget electric computer boxy
  brings: data, rack, host, network, cloud
processor:
  is: electric computer small
  brings: chip, brain, cores, speed, silicon
graphics card:
  is: electric computer pricey
  brings: gaming, render, fans, video, mining
motherboard:
  is: electric computer flat
  brings: circuit, slots, connect, components
memory card:
  is: plastic modern tiny computer
  brings: storage, camera, tiny, photos, slot
antenna:
  is: metal long tall
  brings: signal, receive, roof, broadcast, rod
amplifier:
  is: gadget loud music
  brings: loud, guitar, boost, volume, signal
game console:
  is: gadget fun electric
  brings: controller, television, games, xbox
camcorder:
  is: gadget electric
  brings: video, record, home movies, handheld, tape
fitness tracker:
  is: time gadget exercise battery
  brings: steps, heart rate, wrist, sleep, calories
MP3 player:
  is: gadget listen music electric
  brings: songs, ipod, portable, playlist
