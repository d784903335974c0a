# The frame of a card, 130 by 160.
card: >-
  <rect width="130" height="160" rx="12" fill="$ink"/>
  <rect x="4" y="4" width="122" height="152" rx="9" fill="$night" stroke="$gold" stroke-width="2"/>
  <path d="M65 80L22 6H44ZM65 80L86 6H108ZM65 80L22 154H44ZM65 80L86 154H108Z" fill="$ground" fill-opacity=".35"/>
  <circle cx="65" cy="80" r="56.5" fill="$gold"/>
  <path d="M65 8l2 4.5 4.5 2-4.5 2-2 4.5-2-4.5-4.5-2 4.5-2zM65 139l2 4.5 4.5 2-4.5 2-2 4.5-2-4.5-4.5-2 4.5-2z" fill="$gold"/>
  <path d="M14 14h.1M116 14h.1M14 146h.1M116 146h.1" stroke="$gold" stroke-width="4"/>

# Laid over a face.
out: >-
  <circle cx="50" cy="50" r="50" fill="$ink" fill-opacity=".6"/>
  <path d="M28 28L72 72M72 28L28 72" stroke="$shade" stroke-width="8"/>
just_out: >-
  <circle cx="50" cy="50" r="50" fill="$ink" fill-opacity=".4"/>
  <path d="M27 27L73 73M73 27L27 73" stroke="$ink" stroke-width="16"/>
  <path d="M27 27L73 73M73 27L27 73" stroke="$red" stroke-width="10"/>
badge: >-
  <path d="M50 6L63 35L94 38L71 59L78 90L50 74L22 90L29 59L6 38L37 35Z" fill="$gold" stroke="$ink" stroke-width="7"/>

# The middle of the table, by tone.
plain: ""
table: >-
  <rect x="14" y="24" width="42" height="58" rx="6" transform="rotate(-16 35 53)" fill="$powers" stroke="$gold" stroke-width="2"/>
  <rect x="44" y="24" width="42" height="58" rx="6" transform="rotate(16 65 53)" fill="$wolves" stroke="$gold" stroke-width="2"/>
  <rect x="29" y="18" width="42" height="60" rx="6" fill="$night" stroke="$gold" stroke-width="2"/>
  <path d="M53 34A14 14 0 1 0 63 54A13 13 0 0 1 53 34Z" fill="$cream"/>
night: >-
  <path d="M55 14A36 36 0 1 0 84 64A33 33 0 0 1 55 14Z" fill="$cream"/>
  <path d="M74 24l2.5 6.5 6.5 2.5-6.5 2.5-2.5 6.5-2.5-6.5-6.5-2.5 6.5-2.5z" fill="$gold"/>
dawn: >-
  <path d="M22 64A28 28 0 0 1 78 64Z" fill="$gold"/>
  <path d="M50 27V14M24 38L15 29M76 38L85 29M14 55L3 52M86 55L97 52" stroke="$gold" stroke-width="5"/>
  <path d="M4 71H96M22 81H78M38 91H62" stroke="#ff9a4d" stroke-width="4.5"/>
day: >-
  <circle cx="50" cy="50" r="23" fill="$gold"/>
  <path d="M50 18V8M50 82V92M18 50H8M82 50H92M27 27L20 20M73 73L80 80M73 27L80 20M27 73L20 80" stroke="$gold" stroke-width="5"/>
vote: >-
  <rect x="36" y="14" width="30" height="40" rx="3" transform="rotate(10 50 34)" fill="$cream"/>
  <path d="M14 48H86V58H80V86H20V58H14Z" fill="$red"/>
  <path d="M22 59H78" stroke="$ink" stroke-width="2.5"/>
end: >-
  <path d="M30 22H15Q14 46 36 49M70 22H85Q86 46 64 49" fill="none" stroke="$gold" stroke-width="5"/>
  <path d="M28 13H72V36Q71 56 55 61V73H66L70 87H30L34 73H45V61Q29 56 28 36Z" fill="$gold"/>
  <path d="M50 23l3.5 8 8.5.8-6.5 5.7 2 8.5-7.5-4.5-7.5 4.5 2-8.5-6.5-5.7 8.5-.8z" fill="$ink"/>
