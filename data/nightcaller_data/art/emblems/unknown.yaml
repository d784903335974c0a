# For a role that has no emblem of its own.
unknown: >-
  <path d="M50 16L59 41L84 50L59 59L50 84L41 59L16 50L41 41Z" fill="$cream"/>
  <circle cx="50" cy="50" r="6" fill="$gold"/>
# Undercover's card for all who have a word, since they are not told their side.
word: >-
  <path d="M30 22H70Q82 22 82 34V60Q82 72 70 72H48L31 86V72Q18 72 18 60V34Q18 22 30 22Z" fill="$cream"/>
  <circle cx="50" cy="41" r="9.5" fill="$ink"/><path d="M47 44H53L57 62H43Z" fill="$ink"/>
