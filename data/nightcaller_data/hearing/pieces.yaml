# Named pieces, written <name> in the patterns here and in languages/<code>/werewolf/hearing/.
# Each line is one alternative.
#
# Patterns read a prepared line: lower case, no apostrophes, "," between clauses, "." or "?" after sentences,
# and one character for each seat and role. The code supplies the pieces for those:
#   <named> a seat by name or number    <he>, <you> a pronoun that stands for a seat    <seat> any of these
#   <role> any role    <wolf_role>, <good_role> by side    <foe_role> any other that the village wants out
#   <rare_role> one that is not `well_known`    <witch>, <bear>, ... by id    <seer> any that reports checks
# Every gap is bounded, which keeps hearing linear: no * and no +.
start: (?<=[,.?])
end: (?=[,.?])
# In `unless_before`, (?=<match>...) looks at the beginning of the match.
match: \x00
char: '[^,.?]'
plain: '[^,.?\ue000-\ue3ff]'
no_seat: '[^,.?\ue000-\ue0ff\ue200-\ue3ff]'
other: <named>|<he>
what: (?P<what><role>)
one: (?P<who><seat>)
