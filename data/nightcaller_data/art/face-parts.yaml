# What faces are made of, in a square of 100 by 100. A part draws in any of five layers, from the back:
# behind, head, features, hair, over. $ground, $skin and $hair are the face's own colours.
grounds:
  teal: "#45c1b0"
  sky: "#74bdf0"
  lilac: "#b49cf2"
  rose: "#f595b2"
  coral: "#f9876b"
  amber: "#f6c04f"
  leaf: "#8fcf6c"
  slate: "#9fb1c9"
skins: {fair: "#fde0c8", light: "#f6cda4", tan: "#dfa878", brown: "#b67a4e", deep: "#8b5a3a"}
hairs:
  black: "#262133"
  chestnut: "#66402c"
  ginger: "#c9562b"
  blond: "#f3dc8e"
  grey: "#7f8094"
  white: "#f3f1f5"
  violet: "#6b3fc0"

# A persona without a face of its own gets one word from each list.
by_lot:
  - [crop, parted, fringe, bob, long, bun, buns, curls, spikes, ponytail, beanie, cap]
  - [eyes, eyes, glasses, lashes, sleepy, happy]
  - [smile, grin, smirk, level]

person: >-
  <circle cx="50" cy="50" r="50" fill="#5865c8"/>
  <circle cx="50" cy="39" r="19" fill="$cream"/>
  <path d="M17 87.5C20 56 80 56 83 87.5A50 50 0 0 1 17 87.5Z" fill="$cream"/>

base:
  behind: <circle cx="50" cy="50" r="50" fill="$ground"/>
  head: >-
    <path d="M21 90.7Q28 78 50 78T79 90.7A50 50 0 0 1 21 90.7Z" fill="$night"/>
    <path d="M42 72H58V81Q50 90 42 81Z" fill="$skin"/>
    <path d="M42 72H58V79Q50 84 42 79Z" fill="$ink" fill-opacity=".18"/>
    <path d="M25 53h.1M75 53h.1" stroke="$skin" stroke-width="10"/>
    <rect x="26" y="21" width="48" height="57" rx="24" fill="$skin"/>
    <path d="M48 58.5Q50 60.5 52 58.5" fill="none" stroke="$ink" stroke-opacity=".35" stroke-width="1.8"/>

parts:
  # Hair and hats
  crop:
    hair: <path d="M25 48C20 10 80 10 75 48L70 34Q50 28 30 34Z" fill="$hair"/>
  parted:
    hair: <path d="M25 51C16 24 34 10 54 13C76 12 82 32 75 51Q71 42 66 31Q50 41 31 38Z" fill="$hair"/>
  fringe:
    hair: <path d="M24 52C13 2 87 2 76 52L71 41L63 42L60 35L56 42H29Z" fill="$hair"/>
  bob:
    behind: <path d="M17 68C9-4 91-4 83 68Q80 77 68 76H32Q20 77 17 68Z" fill="$hair"/>
    hair: <path d="M23 60C14 3 86 3 77 60L71 41Q50 38 29 41Z" fill="$hair"/>
  long:
    behind: <path d="M19 50C16 1 84 1 81 50L83 82Q74 92 50 88Q26 92 17 82Z" fill="$hair"/>
    hair: <path d="M23 62C13 4 87 4 77 62Q73 40 54 29Q44 42 30 45Z" fill="$hair"/>
  bun:
    behind: <circle cx="50" cy="14" r="11" fill="$hair"/>
    hair: <path d="M25 51C17 7 83 7 75 51Q66 42 50 29Q34 42 25 51Z" fill="$hair"/>
  buns:
    behind: <path d="M27 23h.1M73 23h.1" stroke="$hair" stroke-width="22"/>
    hair: <path d="M25 51C17 7 83 7 75 51Q70 40 58 38L50 31L42 38Q30 40 25 51Z" fill="$hair"/>
  ponytail:
    behind: <path d="M62 18C88 8 92 42 86 70Q74 58 74 36Z" fill="$hair"/>
    hair: <path d="M25 51C17 6 83 6 75 51Q50 44 40 31Q35 43 25 51Z" fill="$hair"/>
  plaits:
    hair: >-
      <path d="M24 56C14 5 86 5 76 56Q68 42 50 31Q32 42 24 56Z" fill="$hair"/>
      <path d="M24 62h.1M23 71h.1M25 80h.1M76 62h.1M77 71h.1M75 80h.1" stroke="$hair" stroke-width="12"/>
  curls:
    behind: <path d="M22 50h.1M23 33h.1M35 20h.1M50 16h.1M65 20h.1M77 33h.1M78 50h.1" stroke="$hair" stroke-width="22"/>
    hair: <path d="M30 35h.1M38 29h.1M50 27h.1M62 29h.1M70 35h.1" stroke="$hair" stroke-width="17"/>
  spikes:
    hair: <path d="M25 49L19 28L28 28L28 14L39 19L47 6L55 17L68 10L69 23L81 24L75 49L69 35L59 37L51 32L41 37L31 35Z" fill="$hair"/>
  bald:
    hair: <path d="M24 50Q21 36 30 31L31 46ZM76 50Q79 36 70 31L69 46Z" fill="$hair" stroke="$hair" stroke-width="3"/>
  beanie:
    hair: >-
      <path d="M25 38H33L26 53ZM75 38H67L74 53Z" fill="$hair"/>
      <path d="M25 36C24 3 76 3 75 36Z" fill="$wolves"/><rect x="22" y="30" width="56" height="11" rx="5" fill="$red"/>
  cap:
    hair: >-
      <path d="M25 36H33L26 53ZM75 36H67L74 53Z" fill="$hair"/>
      <path d="M24 38C23 4 77 4 76 38Z" fill="$powers"/><path d="M20 42Q50 26 80 42Q50 38 20 42Z" fill="$night" stroke="$night" stroke-width="3"/>
      <circle cx="50" cy="24" r="4" fill="$gold"/>
  helmet:
    hair: >-
      <path d="M25 36H33L26 53ZM75 36H67L74 53Z" fill="$hair"/>
      <path d="M24 36C23 4 77 4 76 36Z" fill="$gold"/><path d="M20 37H80M50 12V26" stroke="#d98f1f" stroke-width="6"/>
  fedora:
    hair: >-
      <path d="M25 36H33L26 53ZM75 36H67L74 53Z" fill="$hair"/>
      <path d="M28 34L32 11Q42 9 50 14Q58 9 68 11L72 34Z" fill="$wood"/><path d="M29 26H71L72 34H28Z" fill="$ink"/>
      <path d="M15 35Q50 41 85 35" fill="none" stroke="$wood" stroke-width="6"/>
  toque:
    hair: >-
      <path d="M25 34H34L26 53ZM75 34H66L74 53Z" fill="$hair"/>
      <path d="M33 20h.1M50 15h.1M67 20h.1" stroke="#fff" stroke-width="21"/><rect x="27" y="24" width="46" height="13" rx="3" fill="#fff"/>
  # Eyes
  eyes:
    features: <path d="M40 50v2M60 50v2" stroke="$ink" stroke-width="5"/>
  lashes:
    features: <path d="M40 50v2M60 50v2" stroke="$ink" stroke-width="5"/><path d="M38 50.5Q35 51 34 49.5M62 50.5Q65 51 66 49.5" fill="none" stroke="$ink" stroke-width="2"/>
  happy:
    features: <path d="M35.5 53Q40 46 44.5 53M55.5 53Q60 46 64.5 53" fill="none" stroke="$ink" stroke-width="2.8"/>
  sleepy:
    features: <path d="M35 50H45M55 50H65" stroke="$ink" stroke-width="2.4"/><path d="M37 50a3 3.5 0 0 0 6 0M57 50a3 3.5 0 0 0 6 0" fill="$ink"/>
  wink:
    features: <path d="M40 50v2" stroke="$ink" stroke-width="5"/><path d="M55.5 52Q60 48 64.5 52" fill="none" stroke="$ink" stroke-width="2.8"/>
  glasses:
    over: >-
      <g fill="#fff" fill-opacity=".45" stroke="$ink" stroke-width="2.2"><circle cx="39" cy="51" r="8"/><circle cx="61" cy="51" r="8"/><path d="M47 50h6"/></g>
      <path d="M39.5 50.5v1M60.5 50.5v1" stroke="$ink" stroke-width="4.6"/>
  shades:
    over: <path d="M29 46H71L69 55Q61 61 54 55L52 50H48L46 55Q39 61 31 55Z" fill="$ink"/>
  stern:
    features: <path d="M34 42.5L45 45.5M66 42.5L55 45.5" stroke="$ink" stroke-width="2.8"/>
  worried:
    features: <path d="M35 45.5L43 43M65 45.5L57 43" stroke="$ink" stroke-width="2"/>
  # Mouths
  smile:
    over: <path d="M43 65Q50 72 57 65" fill="none" stroke="$ink" stroke-width="2.6"/>
  grin:
    over: <path d="M41 63.5H59Q58 73 50 73T41 63.5Z" fill="$ink"/><path d="M43.5 65H56.5L55.5 67.5H44.5Z" fill="#fff"/>
  smirk:
    over: <path d="M44 67.5Q53 69.5 58 64" fill="none" stroke="$ink" stroke-width="2.6"/>
  level:
    over: <path d="M44.5 67H55.5" stroke="$ink" stroke-width="2.6"/>
  small:
    over: <ellipse cx="50" cy="67" rx="3" ry="2.6" fill="$ink"/>
  lips:
    over: <path d="M42 65Q47 62.5 50 64Q53 62.5 58 65Q50 75 42 65Z" fill="#cf2748"/>
  # The rest
  blush:
    features: <path d="M33 60h3M64 60h3" stroke="$red" stroke-opacity=".4" stroke-width="6"/>
  beard:
    features: <path d="M26 52C24 92 76 92 74 52Q70 63 60 61Q50 59 40 61Q30 63 26 52Z" fill="$hair"/><rect x="40" y="63" width="20" height="9" rx="4.5" fill="$skin"/>
  moustache:
    features: <path d="M50 60Q40 57 35 66Q44 67 50 63Q56 67 65 66Q60 57 50 60Z" fill="$hair"/>
  earrings:
    over: <path d="M24 62h.1M76 62h.1" stroke="$cream" stroke-width="6"/>
  headband:
    over: <path d="M26 37Q50 29 74 37" fill="none" stroke="$red" stroke-width="6"/>
  headphones:
    over: <path d="M21 48C17 0 83 0 79 48" fill="none" stroke="$cream" stroke-width="4"/><path d="M22 48v9M78 48v9" stroke="$cream" stroke-width="11"/>
  flower:
    over: <path d="M69 22h.1M75 27h.1M73 34h.1M65 34h.1M63 27h.1" stroke="$cream" stroke-width="8"/><circle cx="69" cy="29" r="3.5" fill="$gold"/>
  bow_tie:
    over: <path d="M39 83L61 94V83L39 94Z" fill="$red" stroke="$red" stroke-width="2"/>
