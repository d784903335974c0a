# Words by which a line is prepared for the patterns. All languages' are read in every line.
# Each line is a regular expression; \ue000-\ue0ff are the marks for seats, and \ue100-\ue1ff those for roles.

# Somebody may be called Hunter. These words beside it make it the role, unless `seat_after` follows.
role_before: |
  \b(?:i'?m|i am|the|an?|as|real|fake|\w{0,7}claim\w{0,3}|cc|role is|rolled|drew|pulled|got|not|'s|your|ur)[:.,]?
  (?<!check )(?<!vote )(?<!wolf )(?<!red )(?<!green )(?<!pick )\bis
role_after: |
  [ ](?:here|claim|card|role|by role)\b
  [.,]? (?:that'?s|is) my (?:role|claim)
seat_after: |
  [ ]as (?:an? )?(?:wolf|werewolf|good|town|red|green)\b
# A line that opens with @Mara speaks to her, unless one of these follows.
predicate: |
  '
  [ ]?=
  [ ](?:is|was|has|and|needs|gets|came|s[ae]\w+|claim[se]\w*)\b
# A seat after one of these is spoken of, not to.
object_of: |
  \b(?:vot\w+|for|on|of|about|to|with|and|lynch|trust|check)[ ]
# A seat after one of these is asked.
asking: |
  (?:does|why did|thoughts)[ ]
# Words that open a clause without a comma.
new_clause: |
  but|because|since|(?<!is )(?<!are )(?<!re )(?<!s )so(?! far)|and (?:i|im|my|ill)|then
# A result that is said of several seats.
of_all: |
  \b(?:both|all)\b

# Pronouns, and the words that tell whom they stand for.
he_or_she: |
  (?<![a-z])(?:he|she|him|her|they|them)(?![a-z])
they: |
  they|them
listing: |
  (?:and|then)[ ]
second_person: |
  (?<![a-z])you(?=re\b|ve\b|\b)
new_subject: |
  (?<![a-z])(?:i|im|vote|lynch|and)(?![a-z])

# Pieces of the shared hearing/moods.yaml.
moderator: |
  moderator|mod|narrator|host|system|nightcaller|bot|gm
quoted_i: |
  i|im|my
quoted_you: |
  you
after_tag_question: |
  (?<=ok)

# Speakers who name their own seat, in this order: a pattern, and what it becomes. Read only in this script.
own_seat:
  "{own} is ": "im "
  "{own}": me
# Lines in which a name must state nothing, if an AI seat is to use it.
name_trials: ["I'm {name} 2", "I'm {name}"]
# After a name, these show that it is spoken of and not to.
third_person: |
  [ ](?:is|isnt|was|wasnt|has|s|seems|looks|keeps|lied|claimed|voted|said)\b
were: |
  [ ]were\b
