# Figures that several emblems share. An emblem takes one in as $name.

# A wolf's head from the front, in the fill of the group around it.
wolf_head: >-
  <path d="M24 15L41 31Q50 28 59 31L76 15L77 42L86 58L73 61L76 69L62 72L56 85Q50 88 44 85L38 72L24 69L27 61L14 58L23 42Z"/>
wolf_face: >-
  <path d="M28 25L36 33L28 39ZM72 25L64 33L72 39Z" fill="$ink" fill-opacity=".45"/>
  <path d="M30 47L45 53L43 58Q33 57 30 47ZM70 47L55 53L57 58Q67 57 70 47ZM43 72H57L53 79H47Z" fill="$ink"/>
  <path d="M44 57L40 71M56 57L60 71" stroke="$ink" stroke-opacity=".3" stroke-width="2"/>
# A wolf that howls, from the side.
howler: >-
  <path d="M24 88L30 72L22 73L31 59L24 58L35 47L23 38L42 36L48 31L67 13L73 18L63 33L77 27L76 33L65 46L68 58L64 57L71 72L66 70L72 88Q48 99 24 88Z"/>
crown: >-
  <path d="M33 36L29 13L41 22L50 7L59 22L71 13L67 36Q50 32 33 36Z" stroke="$ink" stroke-width="2.5"/>
heart: >-
  <path d="M0 14C-22 0-16-15-7-14Q-2-14 0-8Q2-14 7-14C16-15 22 0 0 14Z"/>
sparkle: >-
  <path d="M0-7L2-2 7 0 2 2 0 7-2 2-7 0-2-2Z"/>
# A head and shoulders.
bust: >-
  <circle cx="50" cy="42" r="17"/><path d="M23 82C25 55 75 55 77 82Q50 96 23 82Z"/>
