"""Questions about the roles that only some boards have. The learned reader has seen none of them.

A question about a night is a frame ("whom did you", "why did you") and the verb of a kind of report.
Any other is known by a rule of its own. Both are in each language's werewolf/hearing/rare-questions.yaml.
"""

from collections.abc import Callable, Mapping

from nightcaller.agents.talk.reading import Act
from nightcaller.agents.talk.understanding import Setting
from nightcaller.agents.werewolf.cast import cast_of
from nightcaller.agents.werewolf.hearing import grammar, marks, reports
from nightcaller.agents.werewolf.hearing.grammar import FOLDER
from nightcaller.agents.werewolf.hearing.line import languages_of, prepare
from nightcaller.games.werewolf.abilities import Growl
from nightcaller_data import first_with

_Finder = Callable[[str], list[grammar.Match]]
_LONGEST = 160
"""In characters. A speech that asks something on its way is left to the reader."""
_OF_A_ROLE = {
    "on_the_board": ("ask_fact", "board"),
    "own_role": ("ask_role", None),
    "holder": ("ask_holder", None),
    "still_in": ("ask_fact", "still_in"),
    "is_real": ("ask_holder", "is_real"),
}
_OF_THE_TABLE = {
    "lovers_rule": ("ask_rule", "lovers"),
    "third_sides": ("ask_rule", "third_sides"),
    "extra_vote": ("ask_fact", "extra_vote"),
    "followed": ("ask_fact", "followed"),
}
_FRAMES = {
    "why": "why_night",
    "plan": "ask_plan",
    "request": "request_night",
    "report": "ask_report",
    "record": "ask_fact",
}


def hear_question(
    text: str, speaker: int, names: Mapping[int, str], language: str, setting: Setting
) -> Act | None:
    if len(text) > _LONGEST or not marks.rare_roles(setting.roles):
        return None
    line = prepare(text, speaker, names)
    languages = languages_of(line) or (first_with(language, FOLDER),)
    seats = tuple(dict.fromkeys(marks.seats_in(line)))

    def find(rule: str) -> list[grammar.Match]:
        return grammar.find(f"rare-questions.{rule}", line, languages)

    for rule, (kind, topic) in _OF_A_ROLE.items():
        for match in find(rule):
            about = seats if kind == "ask_holder" else ()
            return Act(kind, about, topic, marks.role_of(match["what"]))
    for rule, (kind, topic) in _OF_THE_TABLE.items():
        if find(rule):
            return Act(kind, seats if kind == "ask_fact" else (), topic)
    for match in find("role_rule"):
        return Act("ask_rule", topic="role", role=marks.role_of(match["what"]))
    if cast_of(setting.roles).has(Growl) and find("growl"):
        return Act("ask_fact", topic="growl")
    seekers = [role.id for role in marks.rare_roles(setting.roles) if not (role.is_good or role.is_foe)]
    if seekers and find("dare"):
        return Act("ask_holder", (speaker,), "dare", seekers[0])
    if find("term"):
        return Act("ask_rule", topic="term")
    if find("any_night"):
        return Act("ask_report")
    is_of_another = any(role.mark in line for role in marks.roles() if role.is_good and role.is_well_known)
    about = (speaker, *seats) if find("of_me") else seats
    if act := _of_a_night(find, about, setting, is_of_another=is_of_another):
        return act
    for match in find("secret_deed"):
        role = marks.role_named(marks.role_of(match["what"]))
        return Act("ask_report", role=role.id) if role.acts else Act("ask_fact", (), "secret_deed", role.id)
    return None


def _of_a_night(
    find: _Finder, seats: tuple[int, ...], setting: Setting, *, is_of_another: bool
) -> Act | None:
    """`is_of_another`: the line names a well-known power, whose verb it is likelier to be."""
    kinds = reports.kinds_on(setting.roles)
    named = [kind for kind in kinds if find(f"of_{kind}")]
    if not named and not is_of_another:
        named = [kind for kind in kinds if find(f"maybe_{kind}") and _is_meant(kind, find, setting)]
    deed = next(iter(named), None)
    if deed is None:
        return None
    if find("rule") and (role := marks.role_that_can(deed, setting)):
        return Act("ask_rule", topic="role", role=role)
    for frame, kind in _FRAMES.items():
        if find(frame):
            return Act(kind, seats, deed)
    return None


def _is_meant(kind: str, find: _Finder, setting: Setting) -> bool:
    """Where nobody shoots by day, "whom did you shoot?" is about the night without saying so."""
    is_only_shot = kind == "fire" and not any(role.shoots_when for role in cast_of(setting.roles).roles)
    return bool(find("at_night")) or (is_only_shot and bool(find("shooting")))
