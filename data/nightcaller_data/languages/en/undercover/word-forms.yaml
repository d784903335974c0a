# What spelling alone does not tell about English words. Plurals need no entry.

# A short word counts as part of a compound only beside one of these: sun + shine, but not bus + iness.
compound_parts: >-
  active after air alley apple arm ash auto back bag bake baked ball band bank bar barn base basket bath bathe bathing
  battle beach bead beam bean bear beat beaten bed bee beef bell belly belt bench berry bike bill bin bird birth bite
  bitten black blade block blood blow blower blue board boarding boat body bolt bomb bone book boot born borne bottle
  bottom bound bow bowl box boy brain bread break breaker brew brick bridge brow brush buck bud bug builder building
  bulb bull bumble burger burn burned burnt burst bus bush butter cab cage cake call camp can candle cane cannon cap
  car card care cart case cast cat catcher cave cease cell chain chair chat check cheese cherry chest child chip
  chocolate chop city clip cloak clock cloth clothes cloud club coach coal coast coat coco code comb cone cook copy
  cord corn counter country course court cover cow crab cracker craft cray cream crop cross cub cup cut cutter cycle
  dance day death deck desk dew dial dish dog doll dome door dough down dragon dream dress dried drift drink drive
  driver drop drops drum duck dust ear earth east eater edge egg eye face fair fall fan farm fast father feather fed
  feed field fight fighter finger fire fish fishing flag flake flame flash flat flood floor flour flow flower fly fold
  folk food foot force fore forest fork fox frame free friend frog front frost fruit game garden gas gate gear ginger
  girl glass glasses glow goat god goer gold goose gown gramo grand grape grass grave gray green grey ground grower
  grown guard guide gull gum gun hair half hall hammer hand handle hard hat hawk hay hazel head heart heat hedge hell
  hen hill hive hog hold holder hole home honey hood hook hop hopper horn horse hot hound hour house hunt hunter hut
  ice ink iron jack jacket jam jar jaw jelly jet juice keep keeper keeping kettle key kick kill king kissed kit knife
  knob knot lace lady lake lamp land lap lash law lead leaf leg lemon letter lid life lift light lighter lighting line
  liner lion lip list lit load lock log long lord love lover lunch made maid mail maker making man mare mark market
  mask master mat match mate meal meat melon men micro mid milk mill mind mini mint mobile money moon mother motor
  mouse mouth mower mud nail name nap neck needle nest net news night nog north nose note nut oat off oil out oven
  over owner pack pad pail pain paint pan pants paper park paste patch path patrol paw pay pea peel pen people pepper
  person pet phone pick pie piece pig pile pin pine pipe pit pitch place plane plant plate play player plow plug
  pocket pod point pole pond pool pop port post pot powder power press print proof pup puppy pussy race rack rag rail
  rain rat rattle ray red rest ride rider ring rise river road robe rock rod roll roof room root rope rose rough run
  runner sack safe sail salt sand sauce saw saxo scape school scrap screen screw script sea seat seed seller set shade
  shake shaker shape shaped shark shed sheep sheet shelf shell shift shine ship shirt shoe shop shore short shot show
  sick side sight sign silk silver site sized skate skin sky sleep slide slip smart smith smoke snake snow soaked soap
  sock soft song sore soup south space speed spin spoon spot spout spread spring stack staff stage stain stalk stall
  stand star station steak steam steel stem step stick stock stone stool stop store storm story stove strap straw
  stream street string strip stroke struck sty sugar suit sun super sweet swim sword table tag tail tale tan tank tap
  tape tea tele text thorn thunder ticket tide tie time tip toe tool tooth top tow tower town toy track trail train
  trap tray tree trip trolley truck tub tube under video volley walk walker walking wall war ward ware warm wash
  washer watch water wave wax way wear weather web weed week weight well were west wheel whip white wide wife wild
  wind window wine wing winter wire wolf woman wood wool word work worker world worm wrap wreck wrecked wrist writer
  yard year

# Compounds that end as if in -ing or -ed.
true_compounds: >-
  bullring daybed deathbed earring flatbed flowerbed hotbed keyring nosering riverbed seabed sickbed sofabed sunbed
  waterbed

# Words that look like a form or a compound of a shorter one, and are not.
unrelated: >-
  apply archer army ballet banner barrier barring batter beer belly bitter booty boring brandy brownie bullet bully
  bunny butter canny capable carpet carrier carrot carry ceiling cookie corner courtship coward cower digit during
  early earnest evening factory fairy fanny fellowship flower forest forestall friendship hamlet hammer hardship holy
  hospitality kidnap ladder ladyship letter lordship mallet manner matter message morning mother movie mushroom
  nothing number offer office outlet ownership pallet pantry party passport patter pearly peasant penny pepper phony
  pudding puppet putty relationship restart restrain rubber scarlet season shoulder shower something sonnet string
  summer supper sweater tablet taper tenant toilet tower township trumpet wallet warden wedding witness worship

# A pair of words that begins with one of these is not one word with a space in it: "be an", "so up".
small_words: >-
  a am an as at be by do for go he her his i if in is it me my no not of on or she so the to us we
