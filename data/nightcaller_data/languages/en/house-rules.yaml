# How people type house rules, besides their ids and the lobby's own wording in any language.
# Case, width, Traditional characters, spaces and punctuation need no entry. A game ignores rules that it lacks.

names:
  victory: [win, wins, win condition, victory condition]
  discussion: [talk, speech, speeches, speaking]
  ballot: [vote, votes, voting, ballots]
  tied_vote: [tie vote, tied votes, tied players vote, pk vote]
  max_rounds: [max round, rounds, round, max days, days]
  sheriff: [sherrif, sherriff, mayor, captain, badge, election, sheriff election]
  explode: [explosion, explosions, exploding, self destruct, wolves explode]
  self_save: [self heal, witch self save, witch self heal]
  reveal: [reveals, reveal roles, role reveal, show roles, flip, flips, reveal on death]
  last_words: [last word, final words]
  blank: [blanks, mr white, whiteboard]
  undercovers: [undercover, spy, spies]
  theme: [themes, topic, category]

# What may follow a name.
values:
  "on": ["yes", "y", "true", enable, enabled, allow, allowed, "1"]
  "off": ["no", "n", "false", disable, disabled, none, "0"]
  always: ["on", "yes", "true", allowed]
  never: ["off", "no", "false"]
  first_night: [first, night 1, night one, n1]
  sides: [side]
  all: [everyone]
  last_three: [last 3]
  free: [open, chat]
  turns: [turn, in turns]
  voice: [aloud, vc]
  reactions: [reaction, emoji, open, public]
  any: [all, mixed, random]
  food: [drink, drinks]
  animals: [animal]
  people: [jobs]
  places: [place]
  sports: [sport, games]
  arts: [art, music]
  medium: [normal]
  hard: [difficult]
  secret: [hidden, private, anonymous]
  "1": [one]
  "2": [two]
  "3": [three]
  "4": [four]
  "5": [five]
  "6": [six]
  "7": [seven]
  "8": [eight]
  "9": [nine]
  "10": [ten]
  "11": [eleven]
  "12": [twelve]

# What may come before a name: "no sheriff", "有警长". So may a number, and the words for a ballot's or a talk's manner.
before:
  "on": &with [with, enable, allow, use]
  "off": &without ["no", without, disable]
  always: *with
  never: *without
  first_night: [first night]

# What sets a rule by itself.
phrases:
  victory:
    parity: [parity]
    sides: [sides]
    all: [kill all]
    outnumber: [outnumber]
    last_three: [last three]
  discussion:
    free: [open chat]
    turns: [turns, take turns]
    voice: [voice, voice chat]
  ballot:
    reactions: [reactions]
    secret: [secret]
  self_save:
    always: [witch can self save]
    never: [witch cannot self save, witch cant self save]

# A regular expression for a word that parts two rules.
between: \band\b
