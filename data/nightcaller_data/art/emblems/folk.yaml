villager: >-
  <path d="M63 22H72V42H63Z" fill="$cream"/><path d="M26 48H74V80H26Z" fill="$cream"/>
  <path d="M15 51L50 17L85 51Z" fill="$gold" stroke="$gold" stroke-width="3"/>
  <path d="M43 80V66A7 7 0 0 1 57 66V80Z" fill="$ink"/><circle cx="50" cy="39" r="5" fill="$ink"/>
half_blood: >-
  <path d="M50 11C60 30 77 42 77 61A27 27 0 0 1 50 88Z" fill="$red"/>
  <path d="M50 11C40 30 23 42 23 61A27 27 0 0 0 50 88Z" fill="$cream"/>
  <circle cx="38" cy="62" r="5" fill="$red"/><circle cx="62" cy="62" r="5" fill="$cream"/>
wild_child: >-
  <path d="M22 66L12 52L21 48L14 33L26 33L26 18L39 23L48 9L57 22L72 16L73 31L86 33L79 47L88 54L78 66Z" fill="$ink"/>
  <path d="M26 52L35 39L41 46L50 36L58 46L65 39L74 52Q76 84 50 85Q24 84 26 52Z" fill="$cream"/>
  <path d="M40 56v2M60 56v2" stroke="$ink" stroke-width="5.5"/><path d="M29 64l7 1M30 69l6 1M71 64l-7 1M70 69l-6 1" stroke="$red" stroke-width="2.6"/>
  <path d="M41 69H59Q57 79 50 79T41 69Z" fill="$ink"/><path d="M43 69l2 5 2-5zM53 69l2 5 2-5z" fill="#fff"/>
  <path d="M60 30Q60 14 78 14Q78 30 60 30Z" fill="$lime"/>
cursed: >-
  <circle cx="50" cy="50" r="34" fill="$cream"/>
  <path d="M50 20Q44 46 24 66Q37 38 50 20ZM65 22Q58 56 34 80Q48 46 65 22ZM76 36Q70 62 51 81Q61 55 76 36Z" fill="$wolves" stroke="$wolves" stroke-width="2.5"/>
mason: >-
  <path d="M16 58L50 86L84 58L78 50L50 73L22 50Z" fill="$gold"/>
  <path d="M50 22L28 78M50 22L72 78" stroke="$ground" stroke-width="11"/><path d="M50 22L28 78M50 22L72 78" stroke="$cream" stroke-width="7"/>
  <circle cx="50" cy="22" r="9.5" fill="$cream"/><circle cx="50" cy="22" r="3.6" fill="$ink"/>
lycan: >-
  <path d="M50 29Q55 29 59 31L76 15L77 42L86 58L73 61L76 69L62 72L56 85Q53 86.5 50 86.5Z" fill="$ink"/>
  <path d="M70 47L55 53L57 58Q67 57 70 47Z" fill="$gold"/><path d="M50 72H57L53 79H50Z" fill="$mist"/>
  <path d="M50 26C14 26 14 84 50 85Z" fill="$cream"/><circle cx="23" cy="56" r="5.5" fill="$cream"/>
  <path d="M50 23C30 23 20 36 23 50Q38 48 50 38Z" fill="$gold"/>
  <path d="M38 55v2" stroke="$ink" stroke-width="5.5"/><path d="M39 69Q43 74 49 74" fill="none" stroke="$ink" stroke-width="2.8"/>
civilian: >-
  <g fill="$gold" transform="translate(-4 16) scale(.62)">$bust</g><g fill="$gold" transform="translate(42 16) scale(.62)">$bust</g>
  <g fill="$cream" stroke="$ground" stroke-width="4" transform="translate(5 4) scale(.9)">$bust</g>
