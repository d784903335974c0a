seer: >-
  <circle cx="50" cy="44" r="30" fill="$cream"/>
  <path d="M27 44Q50 20 73 44Q50 68 27 44Z" fill="$ink"/><circle cx="50" cy="44" r="9.5" fill="$sky"/><circle cx="50" cy="44" r="4" fill="$ink"/>
  <path d="M34 72Q50 79 66 72L72 85Q50 92 28 85Z" fill="$gold" stroke="$ground" stroke-width="2"/>
  <g fill="$gold" transform="translate(79 24)">$sparkle</g>
witch: >-
  <path d="M42 24H58V40A25 25 0 1 1 42 40Z" fill="$cream"/>
  <path d="M29.6 60Q40 55 50 60T70.4 60A20.6 20.6 0 1 1 29.6 60Z" fill="$lime"/>
  <path d="M50 60Q60 65 70.4 60A20.6 20.6 0 0 1 50 84.2Z" fill="$loners"/>
  <rect x="44" y="11" width="12" height="13" rx="2.5" fill="$gold"/><path d="M39 25H61" stroke="$cream" stroke-width="6"/>
  <path d="M41 70h.1M59 72h.1" stroke="$cream" stroke-width="5"/>
  <g fill="$gold" transform="translate(76 33)">$sparkle</g><g fill="$gold" transform="translate(25 36) scale(.7)">$sparkle</g>
hunter: >-
  <g fill="none" stroke="$cream" stroke-width="6"><circle cx="50" cy="50" r="28"/>
  <path d="M50 12V34M50 66V88M12 50H34M66 50H88"/></g><circle cx="50" cy="50" r="7" fill="$gold"/>
guard: >-
  <path d="M50 13Q64 23 79 23C81 56 72 76 50 89C28 76 19 56 21 23Q36 23 50 13Z" fill="$cream"/>
  <path d="M50 22Q61 29 72 30C72 55 66 70 50 80Z" fill="$gold"/><path d="M50 22Q39 29 28 30C28 55 34 70 50 80Z" fill="$ink"/>
idiot: >-
  <circle cx="50" cy="62" r="25" fill="$cream"/>
  <path d="M28 46L58 8L70 48Q50 40 28 46Z" fill="$gold" stroke="$gold" stroke-width="3"/><path d="M42 27L65 31" stroke="$red" stroke-width="5" stroke-linecap="butt"/>
  <circle cx="40" cy="57" r="4.5" fill="$ink"/><circle cx="60" cy="56" r="2.8" fill="$ink"/>
  <path d="M50 72H60V77A5 5 0 0 1 50 77Z" fill="$red"/><path d="M37 67Q50 77 64 67" fill="none" stroke="$ink" stroke-width="3"/>
knight: >-
  <path d="M47 30C44 8 72 6 82 30Q70 22 58 30Z" fill="$red"/>
  <path d="M26 50C26 19 74 19 74 50V76L50 88L26 76Z" fill="$cream"/><path d="M50 27C62 27 74 34 74 50V76L50 88Z" fill="$shade"/>
  <path d="M30 47H70V56H55V74H45V56H30Z" fill="$ink"/><path d="M50 27V42" stroke="$gold" stroke-width="5"/>
magician: >-
  <path d="M30 70L27 26Q48 18 69 26L66 70Z" fill="$ink" stroke="$cream" stroke-width="3"/><path d="M30.5 55H65.5L65 66H31Z" fill="$red"/>
  <path d="M16 68Q48 84 80 68" fill="none" stroke="$cream" stroke-width="7"/>
  <g fill="$gold" transform="translate(48 39) scale(1.5)">$sparkle</g><g fill="$gold" transform="translate(81 42)">$sparkle</g>
  <g fill="$gold" transform="translate(16 46) scale(.7)">$sparkle</g>
dreamweaver: >-
  <path d="M50 13A32 32 0 1 0 78 58A29 29 0 0 1 50 13Z" fill="$gold"/>
  <path d="M33 76h.1M68 77h.1" stroke="$cream" stroke-width="18"/><circle cx="50" cy="72" r="14" fill="$cream"/><path d="M33 81H68" stroke="$cream" stroke-width="10"/>
  <path d="M58 33H70L58 46H70M72 22H80L72 30H80" fill="none" stroke="$cream" stroke-width="3.5"/>
gravekeeper: >-
  <path d="M24 78V40C24 10 66 10 66 40V78Z" fill="$cream"/><path d="M45 31V61M35 41H55" stroke="$ink" stroke-width="6"/>
  <path d="M76 28V60M71 26H81" stroke="$gold" stroke-width="4.5"/><path d="M68 56H84V68Q82 76 76 79Q70 76 68 68Z" fill="$gold"/>
  <path d="M19 79Q50 68 81 79Q50 104 19 79Z" fill="$ink"/>
demon_hunter: >-
  <g transform="rotate(40 50 50)"><path d="M50 6L57 18V64H43V18Z" fill="$cream"/><path d="M38 66H62M50 66V86" stroke="$gold" stroke-width="6"/></g>
  <g transform="rotate(-40 50 50)"><path d="M50 6L57 18V64H43V18Z" fill="$cream" stroke="$ground" stroke-width="2"/><path d="M38 66H62M50 66V86" stroke="$gold" stroke-width="6"/></g>
  <path d="M50 10Q60 22 55 28Q50 33 45 28Q40 22 50 10Z" fill="$red"/>
psychic: >-
  <path d="M36 54V26M47 50V17M58 50V19M68 56V30M36 68L21 52" stroke="$cream" stroke-width="9.5"/>
  <path d="M31.3 48H72.7V66Q72 87 52 87Q36 87 31 70Z" fill="$cream"/>
  <path d="M37 64Q52 48 67 64Q52 80 37 64Z" fill="$loners"/><circle cx="52" cy="64" r="5.5" fill="$gold"/>
bear: >-
  <path d="M27 28h.1M73 28h.1" stroke="#d29a62" stroke-width="24"/><path d="M27 28h.1M73 28h.1" stroke="$wood" stroke-width="11"/>
  <ellipse cx="50" cy="54" rx="33" ry="31" fill="#d29a62"/><ellipse cx="50" cy="66" rx="15" ry="14" fill="$cream"/>
  <path d="M37 48v1M63 48v1" stroke="$ink" stroke-width="6.5"/><path d="M44 59H56L50 66Z" fill="$ink" stroke="$ink" stroke-width="3"/>
  <path d="M50 66V71M44 73Q50 69 56 73" fill="none" stroke="$ink" stroke-width="2.4"/>
crow: >-
  <circle cx="50" cy="48" r="35" fill="$cream"/>
  <path d="M88 34L70 27C64 18 50 22 49 35Q36 44 12 76L26 72L24 79L43 67C62 68 72 54 70 39Z" fill="$ink"/>
  <circle cx="62" cy="31" r="2.6" fill="$gold"/><path d="M56 44Q54 58 36 61" fill="none" stroke="$mist" stroke-width="2"/>
  <path d="M50 66V79M58 64V79M38 80H70" stroke="$ink" stroke-width="3.2"/>
silencer: >-
  <path d="M30 23H70Q82 23 82 35V58Q82 70 70 70H48L31 85V70Q18 70 18 58V35Q18 23 30 23Z" fill="$cream"/>
  <path d="M38 35L62 59M62 35L38 59" stroke="$red" stroke-width="8.5"/>
cupid: >-
  <path d="M18 76L42 57" stroke="$gold" stroke-width="4.5"/>
  <g fill="$pink" transform="translate(50 53) scale(2.05)">$heart</g>
  <path d="M54 47L78 28" stroke="$ink" stroke-width="4"/><path d="M86 21L69 25L79 37Z" fill="$gold"/>
  <path d="M20 74L12 72M20 74L20 83M26 69L18 67M26 69L26 78" stroke="$cream" stroke-width="3.5"/>
doctor: >-
  <path d="M38 32V25Q38 20 43 20H57Q62 20 62 25V32" fill="none" stroke="$gold" stroke-width="5.5"/>
  <rect x="18" y="31" width="64" height="47" rx="9" fill="$cream"/><path d="M50 39V70M34.5 54.5H65.5" stroke="$folk" stroke-width="11" stroke-linecap="butt"/>
bodyguard: >-
  <path d="M16 78Q18 62 40 59H60Q82 62 84 78Q50 112 16 78Z" fill="$ink"/><path d="M39 59H61L50 88Z" fill="$cream"/><path d="M47 64H53L55 78L50 88L45 78Z" fill="$red"/>
  <rect x="32" y="14" width="36" height="46" rx="17" fill="$cream"/>
  <path d="M31 31H69L67 40Q59 45 53 39L51 36H49L47 39Q41 45 33 40Z" fill="$ink"/><path d="M45 50H55" stroke="$ink" stroke-width="2.6"/>
  <path d="M70 40Q77 46 72 50Q78 55 73 60" fill="none" stroke="$gold" stroke-width="2.6"/>
vigilante: >-
  <path d="M38 31H86V42H60V52H40Z" fill="$cream"/><path d="M80 31V26H84V31M36 34L29 26" fill="$cream" stroke="$cream" stroke-width="4"/>
  <path d="M54 52Q56 65 40 62" fill="none" stroke="$cream" stroke-width="3.5"/>
  <path d="M30 36H42V52Q35 60 37 76H19Q17 56 28 46Z" fill="$gold"/>
  <rect x="41" y="32" width="19" height="17" rx="3" fill="$ink"/><path d="M45 37.5H56M45 43.5H56" stroke="$cream" stroke-width="2"/>
mayor: >-
  <path d="M36 54L26 84L38 81L45 90L52 60ZM64 54L74 84L62 81L55 90L48 60Z" fill="$red"/>
  <circle cx="50" cy="40" r="27" fill="$gold"/><circle cx="50" cy="40" r="21" fill="$cream"/>
  <path d="M50 24L55 34L66 36L58 44L60 55L50 50L40 55L42 44L34 36L45 34Z" fill="$ink"/>
