name: English
discord_locales: [en-US, en-GB]
# Without a fallback, this is the default language, and the one that has to be complete.
script:
  letters: a-z
  spaced: true
