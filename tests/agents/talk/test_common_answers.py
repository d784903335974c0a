import re
from collections import Counter
from dataclasses import replace

import pytest

from nightcaller.agents import records
from nightcaller.agents.names import mentioned
from nightcaller.agents.personas import personas
from nightcaller.agents.talk.answers.banter import BANTER
from nightcaller.agents.talk.answers.rules import TOPICS
from nightcaller.agents.talk.phrasebook import TONES, read_phrasebook
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf.answers.public_facts import wolves_left
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import EVERYONE, view_of
from nightcaller.games.werewolf.role import all_roles
from nightcaller.kits import GAMES
from nightcaller_data import LANGUAGES, folder_of, own_yaml, role_texts
from tests.agents.talk.asking import ANALYST, Moment, is_from, moments

FACTS = (
    *("alive", "dead", "night", "tally", "calls", "claims"),
    *("checks", "wolves", "day", "board", "sheriff", "clues"),
    *("summary", "voted", "said", "cause", "stakes", "potions"),
)
QUESTIONS = [
    *(Act("ask_fact", about, topic) for topic in FACTS for about in ((), (3,))),
    *(Act("ask_rule", topic=topic) for topic in (*TOPICS, "help")),
    *map(Act, (*BANTER, "ask_bot")),
]


def fact(moment, topic, *about):
    return moment.ask(Act("ask_fact", about, topic), persona=ANALYST).text


def rule(text, topic=None, language="en", game="werewolf", **options):
    moment = next(moments(game, language, options=options))
    return moment.ask(Act("ask_rule", topic=topic), text=text, persona=ANALYST).text


def seats_in(text, moment):
    pronouns = {"you": moment.asker, "i": moment.living[-1], "me": moment.living[-1]}
    words = re.findall(r"\w+", text.lower())
    named = {seat for seat, name in moment.company.names.items() if name.lower() in words}
    return named | {pronouns[word] for word in words if word in pronouns}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_common_question_is_understood_and_its_answer_needs_no_secret(game, language, caplog):
    for moment in list(moments(game, language, seed=2))[:2]:
        public = [event for event in moment.log if event.audience == EVERYONE]
        blindfolded = Moment(game, language, public, moment.company.names)
        for place, act in enumerate(QUESTIONS):
            seat, persona = moment.living[1 + place % 3], personas(language)[place % 24]
            text = moment.ask(act, seat=seat, persona=persona, text="hm").text
            assert not is_from("not_understood", text, language, game), act
            assert not is_from("unknown_rule", text, language, game), act
            assert not re.search(r"[{}\[\]|\n*@]", text)
            assert text == blindfolded.ask(act, seat=seat, persona=persona, text="hm").text
    assert not caplog.records


@pytest.mark.parametrize("game", GAMES)
def test_the_living_the_dead_and_the_last_ballot_are_those_of_the_log(game):
    later = [moment for seed in (2, 5) for moment in list(moments(game, seed=seed, players=7))[1:]]
    assert later
    for moment in later:
        assert seats_in(fact(moment, "alive").split(":")[1], moment) == set(moment.living)
        gone = moment.company.names.keys() - set(moment.living)
        if gone:
            assert seats_in(fact(moment, "dead"), moment) == gone
        ballots = [event.data["ballots"] for event in moment.log if event.kind == "tally"][-1]
        told = set()
        for clause in fact(moment, "tally").split(";"):
            voters, _, target = clause.partition(" voted for ")
            told |= {(a, b) for a in seats_in(voters, moment) for b in seats_in(target, moment)}
        assert told == {(voter, target) for voter, target in ballots if target}


def test_the_nights_dead_and_the_claims_are_those_of_the_log():
    for moment in moments("werewolf", seed=2):
        dawn = [event.data["dead"] for event in moment.log if event.kind == "dawn"][-1]
        assert seats_in(fact(moment, "night"), moment) == set(dawn)
        book = Notebook(view_of(moment.log, None))
        seers = moment.ask(Act("ask_fact", (), "claims", "seer"), persona=ANALYST).text
        assert seats_in(seers, moment) == set(book.claimants("seer"))


@pytest.mark.parametrize("reveal", ["on", "off"])
def test_the_wolves_left_are_within_what_is_said_and_exact_where_cards_are_shown(reveal):
    spans = []
    for seed in (1, 2, 3):
        for moment in moments("werewolf", seed=seed, options={"reveal": reveal}):
            [deal] = [event.data["sides"] for event in moment.log if event.kind == "deal"]
            wolves = len([seat for seat in moment.living if deal[seat - 1] == "wolves"])
            fewest, most = wolves_left(Notebook(view_of(moment.log, None)))
            assert fewest <= wolves <= most
            assert {str(fewest), str(most)} <= set(re.findall(r"\d+", fact(moment, "wolves")))
            spans.append(most - fewest)
    assert any(spans) == (reveal == "off")


@pytest.mark.parametrize(
    ("text", "topic", "options", "expected"),
    [
        ("can the witch save herself?", "role", {"self_save": "never"}, "can't heal herself"),
        ("can the witch save herself?", "role", {"self_save": "always"}, "on any night"),
        ("does the witch see the victim", "role", {}, "as long as she still has the antidote"),
        ("can hunter shoot if poisoned", None, {}, "A poisoned hunter can't shoot"),
        ("is there a guard?", "role", {}, "(no|have the) guard"),
        ("is there a hunter?", "role", {}, "1 dealt"),
        ("what does cc mean", "help", {}, "counterclaim"),
        ("what does zorp mean", "term", {}, "don't know|new to me"),
        ("what if we tie", None, {}, "don't vote in the runoff"),
        ("what if we tie", None, {"tied_vote": "on"}, "get to vote"),
        ("?", "victory", {"victory": "all"}, "kill every good player"),
        ("?", "reveal", {"reveal": "on"}, "Roles are shown"),
        ("?", "reveal", {}, "Roles aren't shown"),
        ("?", "sheriff", {}, "(no|without a) sheriff"),
        ("?", "help", {}, "Ready to vote"),
    ],
)
def test_a_rule_is_given_as_this_table_plays_it(text, topic, options, expected):
    assert re.search(expected, rule(text, topic, **options))


def test_a_rule_is_found_in_traditional_characters():
    assert rule("女巫能不能救自己", language="zh", self_save="never") == "这局女巫不能自救。"
    assert rule("查殺是什麼意思", language="zh").startswith("查杀就是")


def test_where_the_reader_is_unsure_the_lines_own_words_choose_the_topic():
    moment = next(moments("werewolf"))
    text = moment.ask(Act("ask_rule", topic="night"), text="what about a tie?", sure=False).text
    assert "runoff" in text


def test_a_role_without_an_explanation_has_its_card_read_out(monkeypatch):
    bare = replace(role_texts.role_texts("en", "hunter"), explained="", questions=())
    monkeypatch.setattr("nightcaller.agents.talk.answers.rules.role_texts", lambda language, role: bare)
    moment = next(moments("werewolf"))
    text = moment.ask(Act("ask_rule", (), "role", "hunter")).text
    assert "When you die you may shoot one player" in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_role_can_be_explained(language):
    moment = next(moments("werewolf", language))
    for role in all_roles():
        text = moment.ask(Act("ask_rule", (), "role", role)).text
        assert role_texts.spoken_forms(language, role)[0] in text or "wolves" in text or "狼" in text
        assert not is_from("unknown_rule", text, language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_seat_admits_to_being_an_ai_in_every_wording(language):
    phrases = read_phrasebook(language, "talk/answers").slots["ask_bot"]
    assert all("AI" in variant for phrase in phrases for variant in phrase.variants)


def test_small_talk_picks_up_the_subject_or_owns_that_it_cannot():
    moment = next(moments("werewolf"))
    for text, slot in [("fave pizza?", "favourite_pizza"), ("capital of Peru?", "small_question")]:
        assert is_from(slot, moment.ask(Act("small_talk"), text=text).text, "en")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tone", TONES)
def test_six_greetings_get_six_answers(language, tone):
    moment, heard = next(moments("werewolf", language)), []
    for ref in range(500, 506):
        heard.append(moment.ask(Act("greet"), persona=replace(ANALYST, tone=tone)).text)
        moment.log += records.table_talk(ref, 1, moment.living[-1], heard[-1], (), "plan")
    assert len(set(heard)) == 6
    assert all(mentioned(text, moment.company.names) <= {moment.asker} for text in heard)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_persona_has_a_catchphrase_of_its_own_and_seldom_says_it(language):
    phrases = own_yaml(language, "talk/catchphrases.yaml")
    assert phrases.keys() == {persona.name for persona in personas(language)}
    assert max(Counter(phrase for own in phrases.values() for phrase in own).values()) == 1
    moment, persona = next(moments("werewolf", language)), personas(language)[0]
    texts = [moment.ask(Act("thanks"), persona=persona, ref=ref).text for ref in range(40)]
    assert 0 < len([text for text in texts if phrases[persona.name][0] in text]) < 16


@pytest.mark.parametrize("folder", ["talk/answers", *(f"{game}/answers" for game in GAMES)])
def test_no_two_files_of_a_folder_have_the_same_slot(folder):
    files = (folder_of("en") / folder).glob("*.yaml")
    slots = Counter(slot for path in files for slot in own_yaml("en", f"{folder}/{path.name}"))
    assert [slot for slot, count in slots.items() if count > 1] == []


def test_a_guessed_topic_that_the_line_does_not_bear_out_is_not_answered():
    moment = next(moments("werewolf"))
    text = moment.ask(Act("ask_rule", topic="victory"), text="capital of France?", sure=False).text
    assert is_from("small_question", text, "en")
