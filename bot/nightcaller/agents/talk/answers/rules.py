"""The rules, as this table plays them.

A topic's answer is every slot `rule_<topic>` whose conditions hold, in the order of the file. Conditions
follow the name, as in `rule_tie tied_vote=on`. Besides the house rules they may ask for the `stage`, the
`room`, a `role` of the board, and whether the `asker` is `in` or `out`. A role explains itself, in its own
file.
"""

import re
from collections.abc import Collection, Mapping
from functools import cache, partial

from nightcaller.agents.talk.answers.asked import Answerer, Asked
from nightcaller.agents.talk.answers.cues import Topic, by_topic, cued, has_cue, longest_named, plain_text
from nightcaller.agents.talk.answers.facts import presence
from nightcaller.agents.talk.reading import Act
from nightcaller.engine.facts import StageOpened
from nightcaller_data import local_file, read_yaml, with_fallbacks
from nightcaller_data.role_texts import RoleTexts, card_text, role_texts, spoken_forms

TOPICS = ("tie", "victory", "voting", "sheriff", "night", "explode", "last_words", "reveal", "dead", "clues")
_ABOUT_ROLES = (None, "role", "night", "term", "help")


def rules_answerer(game: str, roles: Collection[str]) -> Answerer:
    """`roles` are all that the game has, on this board or not."""
    topics: dict[str, Topic] = {topic: partial(_rule, topic) for topic in (*TOPICS, "help")}
    topics["lovers"] = lambda act, asked: _rule("lovers", act, asked) or asked.say("no_lovers")
    topics["third_sides"] = _third_sides
    topics["role"] = partial(_role, roles)
    topics["term"] = partial(_term, game)
    on_topic = by_topic("ask_rule", topics)

    def answer(act: Act, asked: Asked) -> str | None:
        if act.kind != "ask_rule":
            return on_topic(act, asked)
        # A word that is asked about, or a role's own answer, is surer than the reader's topic.
        text = _term(game, act, asked) if has_cue("meaning", asked) else None
        if not text and (act.topic in _ABOUT_ROLES or not asked.line.reading.sure):
            text = _role_question(_roles_named(roles, act, asked), asked)
        text = text or on_topic(act, asked)
        if not text and act.topic in ("help", "tie"):
            return None
        text = text or _role(roles, act, asked)
        if text:
            return text
        if cued("ask_rule", asked) == "term":
            return asked.say("unknown_term")
        return asked.say("unknown_rule") if asked.line.reading.sure else None

    return answer


def _conditions(asked: Asked) -> set[str]:
    stages = [stage.name for _, stage in asked.told(StageOpened)]
    holding = {f"{option}={value}" for option, value in asked.started.options.items()}
    holding |= {f"room={asked.line.room}", *(f"role={role}" for role in asked.started.roles)}
    if asked.asker not in asked.conversation.living:
        return holding | {"asker=out"}
    return holding | {"asker=in", *(f"stage={name}" for name in stages[-1:])}


def _rule(topic: str, act: Act, asked: Asked) -> str:
    holding, parts = _conditions(asked), []
    for slot in asked.phrases.slots:
        name, *conditions = slot.split()
        if name == f"rule_{topic}" and holding.issuperset(conditions):
            parts.append(asked.say(slot, **asked.started.options))
    return asked.sentences(*parts)


def _third_sides(act: Act, asked: Asked) -> str:
    """The victories that only some boards have."""
    held = _conditions(asked)
    slots = [slot for slot in asked.phrases.slots if slot.startswith("rule_victory role=")]
    wins = [asked.say(slot) for slot in slots if held.issuperset(slot.split()[1:])]
    return asked.sentences(*wins) or asked.say("no_third_side")


def _roles_named(roles: Collection[str], act: Act, asked: Asked) -> list[str]:
    """The reader's, and then any other that the line has a word for, the longest word first."""
    words = {}
    for role in roles:
        texts = role_texts(asked.company.language, role)
        word = longest_named(asked, [word.lower() for word in (*texts.names, *texts.words, *texts.in_boards)])
        if word:
            words[role] = word
    named = sorted(words, key=lambda role: -len(words[role]))
    return [role for role in dict.fromkeys([act.role, *named]) if role and role in roles]


def _texts(role: str, asked: Asked) -> RoleTexts:
    return role_texts(asked.company.language, role)


def _role_question(named: list[str], asked: Asked) -> str | None:
    """One of the usual questions about a role, from that role's own file."""
    for role in named:
        for question in _texts(role, asked).questions:
            if re.search(question["about"], plain_text(asked), re.ASCII):
                return asked.sentences(_absence(role, asked), _for_this_table(question["answer"], asked))
    return None


def _for_this_table(answer: str | Mapping[str, str], asked: Asked) -> str:
    """An answer that depends on a house rule is given once for each condition."""
    if not isinstance(answer, str):
        holding = _conditions(asked)
        answer = next(text for condition, text in answer.items() if condition in holding)
    return asked.in_tone(answer)


def _absence(role: str, asked: Asked) -> str | None:
    return None if role in asked.started.roles else presence(role, asked)


def _role(roles: Collection[str], act: Act, asked: Asked) -> str | None:
    named = _roles_named(roles, act, asked)
    if not named:
        return None
    role, language = named[0], asked.company.language
    if has_cue("on_the_board", asked):
        return presence(role, asked)
    explained = _texts(role, asked).explained
    if explained:
        return asked.sentences(_absence(role, asked), _for_this_table(explained, asked))
    card = next(filter(None, (card_text(code, role) for code in with_fallbacks(language))), None)
    if card:
        name = spoken_forms(language, role)[0]
        return asked.sentences(_absence(role, asked), asked.say("role_card", role=name, card=card))
    return presence(role, asked)


@cache
def glossary(language: str, game: str) -> dict[str, str]:
    """By each form of a term, the sentence that explains it."""
    meanings: dict[str, str] = {}
    for folder in ("talk", game):
        for forms, meaning in read_yaml(local_file(language, f"{folder}/glossary.yaml")).items():
            meanings |= dict.fromkeys(forms.split(" | "), meaning)
    return meanings


def _term(game: str, act: Act, asked: Asked) -> str | None:
    meanings = glossary(asked.company.language, game)
    term = longest_named(asked, meanings)
    return asked.in_tone(meanings[term]) if term else None
