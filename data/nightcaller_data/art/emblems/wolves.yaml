# Emblems are drawn in a square of 100 by 100, on a disc of the colour that the file is named after ($ground).
werewolf: >-
  <g fill="$cream">$wolf_head</g>$wolf_face
wolf_king: >-
  <g transform="translate(5 14) scale(.9)"><g fill="$ink">$wolf_head</g>
  <path d="M30 47L45 53L43 58Q33 57 30 47ZM70 47L55 53L57 58Q67 57 70 47Z" fill="$gold"/>
  <path d="M43 72H57L53 79H47Z" fill="$mist"/></g>
  <g fill="$gold" transform="translate(0 5)">$crown</g>
white_wolf_king: >-
  <g transform="translate(5 14) scale(.9)"><g fill="#fff">$wolf_head</g>$wolf_face</g>
  <g fill="$sky" transform="translate(0 5)">$crown</g>
wolf_beauty: >-
  <g fill="$pink">$wolf_head</g>
  <path d="M28 25L36 33L28 39ZM72 25L64 33L72 39Z" fill="$ground"/>
  <path d="M30 50Q37 59 45 54M70 50Q63 59 55 54M33 54L29 57M38 56L36 61M67 54L71 57M62 56L64 61" fill="none" stroke="$ink" stroke-width="2.8"/>
  <g fill="$ink" transform="translate(50 75) scale(.42)">$heart</g>
  <g fill="$cream" transform="translate(50 22) scale(.72)">$heart</g>
nightmare: >-
  <path d="M50 14C72 14 83 30 82 52L84 78L72 71L63 86L51 75L39 87L30 72L16 78L19 52C18 30 28 14 50 14Z" fill="$ink"/>
  <path d="M24 34L20 11L40 18ZM76 34L80 11L60 18Z" fill="$ink"/>
  <path d="M27 36L46 44Q33 54 27 36ZM73 36L54 44Q67 54 73 36Z" fill="$lime"/>
  <path d="M30 55L38 59L44 56L50 61L56 56L62 59L70 55L64 68L57 65L50 71L43 65L36 68Z" fill="$cream"/>
ghost_rider: >-
  <path d="M27 66C13 48 24 36 25 22L35 31C37 18 46 16 48 6C58 14 62 21 63 30L73 20C77 36 88 48 73 66Z" fill="$gold"/>
  <path d="M29 56C27 29 73 29 71 56Q71 68 63 71V84H37V71Q29 68 29 56Z" fill="$cream" stroke="$ink" stroke-width="2.5"/>
  <path d="M35 52L47 56Q45 65 38 63Q34 60 35 52ZM65 52L53 56Q55 65 62 63Q66 60 65 52ZM50 63L54 71H46Z" fill="$ink"/>
  <path d="M44 77V84M50 77V84M56 77V84" stroke="$ink" stroke-width="2"/>
blood_moon: >-
  <circle cx="50" cy="50" r="44" fill="$ink"/>
  <circle cx="50" cy="44" r="32" fill="$red"/>
  <g fill="$ink" transform="translate(9 14) scale(.82)">$howler</g>
  <path d="M48 45l5-3" stroke="$gold" stroke-width="2.5"/>
wolf_cub: >-
  <path d="M50 48C63 48 66 60 72 68C78 82 62 84 50 80C38 84 22 82 28 68C34 60 37 48 50 48Z" fill="$cream"/>
  <g fill="$cream"><ellipse cx="39" cy="34" rx="8" ry="11"/><ellipse cx="61" cy="34" rx="8" ry="11"/>
  <ellipse cx="22" cy="51" rx="7" ry="10" transform="rotate(-22 22 51)"/><ellipse cx="78" cy="51" rx="7" ry="10" transform="rotate(22 78 51)"/></g>
  <path d="M35 21L38 11L42 21ZM58 21L62 11L65 21ZM15 41L14 31L21 38ZM85 41L86 31L79 38Z" fill="$gold"/>
gargoyle: >-
  <path d="M42 54L22 22Q8 38 8 62Q16 54 21 66Q28 58 36 70ZM58 54L78 22Q92 38 92 62Q84 54 79 66Q72 58 64 70Z" fill="$ink"/>
  <path d="M36 38Q28 26 36 14Q37 26 45 30H55Q63 26 64 14Q72 26 64 38L67 54L60 64L66 78H34L40 64L33 54Z" fill="#c3c2d4"/>
  <path d="M38 41L48 46L41 49ZM62 41L52 46L59 49Z" fill="$ink"/><path d="M41 54H59L56 61H44Z" fill="$ink"/>
  <path d="M43 54l2 5 2-5zM53 54l2 5 2-5z" fill="$cream"/><rect x="28" y="78" width="44" height="9" rx="2" fill="$cream"/>
hidden_wolf: >-
  <path d="M26 31h.1M40 21h.1M60 21h.1M74 31h.1M80 48h.1M75 66h.1M62 77h.1M38 77h.1M25 66h.1M20 48h.1" stroke="$cream" stroke-width="24"/>
  <circle cx="50" cy="50" r="32" fill="$cream"/>
  <g fill="$ink" transform="translate(15 15) scale(.7)">$wolf_head
  <path d="M29 46L45 53L43 59Q32 58 29 46ZM71 46L55 53L57 59Q68 58 71 46Z" fill="$gold"/><path d="M43 72H57L53 79H47Z" fill="$mist"/></g>
mech_wolf: >-
  <path d="M23 15L40 30H60L77 15V44L82 48V62L64 70L59 86H41L36 70L18 62V48L23 44Z" fill="#c3c2d4"/>
  <path d="M50 30H60L77 15V44L82 48V62L64 70L59 86H50Z" fill="$ink" fill-opacity=".18"/>
  <path d="M25 44H75L70 58H56L50 54L44 58H30Z" fill="$ink"/><path d="M32 50L42 52M68 50L58 52" stroke="$sky" stroke-width="5"/>
  <path d="M44 66H56L53 72H47Z" fill="$ink"/><path d="M45 78v5M50 78v5M55 78v5M50 29V17" stroke="$ink" stroke-width="2.4"/>
  <circle cx="50" cy="14" r="4.5" fill="$gold"/>
minion: >-
  <path d="M50 12C66 22 76 40 74 58L81 78Q50 100 19 78L26 58C24 40 34 22 50 12Z" fill="$ink"/>
  <path d="M50 30Q66 40 65 54Q60 66 50 66T35 54Q34 40 50 30Z" fill="$cream"/>
  <path d="M50 28Q64 37 67 49Q50 43 33 49Q36 37 50 28Z" fill="$ink" fill-opacity=".75"/>
  <path d="M42 55Q50 62 58 55" fill="none" stroke="$ink" stroke-width="2.8"/>
  <path d="M37 68L50 76L63 68" fill="none" stroke="$gold" stroke-width="2"/><path d="M45 74H55Q55 83 48 88Z" fill="$gold"/>
undercover: >-
  <path d="M32 44H68V60Q64 76 50 76T32 60Z" fill="$cream"/>
  <path d="M30 40L35 15Q43 13 50 18Q57 13 65 15L70 40Z" fill="$ink"/><path d="M32 31H68L69.5 38H30.5Z" fill="$gold"/>
  <path d="M15 41Q50 47 85 41" fill="none" stroke="$ink" stroke-width="6.5"/>
  <path d="M32 50H68L66 58Q59 63 53 58L51 54H49L47 58Q41 63 34 58Z" fill="$ink"/>
  <path d="M22 62L50 77L78 62L72 76L78 83Q50 100 22 83L28 76Z" fill="$ink"/><path d="M50 78V90" stroke="$gold" stroke-width="2.5"/>
