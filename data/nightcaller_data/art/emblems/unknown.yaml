unknown: >-
  <path d="M50 16L59 41L84 50L59 59L50 84L41 59L16 50L41 41Z" fill="$cream"/>
  <circle cx="50" cy="50" r="6" fill="$gold"/>
