jester: >-
  <path d="M38 66Q34 36 50 19Q66 36 62 66Z" fill="$cream"/>
  <path d="M28 68Q30 50 15 50Q22 30 38 40Q48 48 50 68Z" fill="$red"/><path d="M72 68Q70 50 85 50Q78 30 62 40Q52 48 50 68Z" fill="$lime"/>
  <path d="M50 16h.1M15 56h.1M85 56h.1" stroke="$gold" stroke-width="11"/><path d="M29 73Q50 66 71 73" fill="none" stroke="$gold" stroke-width="11"/>
serial_killer: >-
  <g transform="rotate(38 50 50)"><path d="M42 60V6C58 16 64 36 62 60Z" fill="$cream"/><path d="M42 28V6C51 12 57 21 60 33Q55 36 52 29Q47 34 42 28Z" fill="$red"/>
  <rect x="41" y="60" width="13" height="31" rx="4" fill="$ink"/><path d="M47.5 70h.1M47.5 82h.1" stroke="$gold" stroke-width="4"/></g>
  <path d="M76 52Q85 65 81 69Q76 74 71 69Q67 65 76 52Z" fill="$red"/>
piper: >-
  <g transform="rotate(50 50 50)"><path d="M55 14H63L65 72L72 86H46L53 72Z" fill="$cream"/><path d="M54 23H64" stroke="$gold" stroke-width="4"/>
  <path d="M59 36h.1M59 47h.1M59 58h.1" stroke="$ink" stroke-width="5"/></g>
  <path d="M33 44V22L52 17V36" fill="none" stroke="$gold" stroke-width="4"/><path d="M28 45h.1M47 37h.1" stroke="$gold" stroke-width="13"/>
blank: >-
  <rect x="27" y="20" width="46" height="60" rx="6" transform="rotate(8 50 50)" fill="#fff"/>
  <rect x="34" y="27" width="32" height="46" rx="3" transform="rotate(8 50 50)" fill="none" stroke="$mist" stroke-width="2.4" stroke-dasharray="4 5.4"/>
