import pytest

from nightcaller.agents import records
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.contradictions import contradictions
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.notes import notes
from nightcaller.engine import View
from nightcaller.narration.words import Words
from tests.agents.werewolf.scenes import Scene, call, check, claim, first_day


def found(scene):
    return [(item.code, item.seat) for item in contradictions(scene.notebook())]


def eventful_game():
    scene = Scene()
    scene.tell(4, "checked", target=1, result="werewolf")
    scene.tell(5, "victim_shown", target=7)
    scene.tell(5, "healed", target=7)
    scene.emit("candidates", seats=[1, 4, 6])
    scene.say(
        4, claim("seer"), check(1, "werewolf"), Statement("badge", 2), Statement("badge", 8), text="seer!"
    )
    scene.say(1, claim("seer"), check(2, "good"), check(3, "good"), text="no, me")
    scene.emit("withdrew", seat=6)
    scene.vote({2: 1, 3: None, 5: 4, 7: 4}, "sheriff")
    scene.emit("elected", seat=4)
    scene.dawn()
    scene.say(5, claim("witch"), Statement("save", 7), Statement("back", 4), call(1))
    scene.say(2, claim("guard"), Statement("guard", 2), call(4))
    scene.say(1, check(3, "werewolf"))
    scene.vote({1: 2, 2: 5, 4: 1, 5: 1, 7: 1, 8: None})
    scene.remove(1)
    scene.night()
    scene.dawn(4, 9)
    scene.emit("badge_passed", seat=4, target=7)
    scene.say(5, Statement("poison", 9), Statement("suspect", 4))
    scene.say(2, claim("hunter"))
    scene.emit("exposed", seat=3, side="wolves", role=None)
    scene.emit("exposed", seat=6, side="village", role="hunter")
    scene.emit("badge_passed", seat=7, target=None)
    return scene


def test_it_is_queried_by_seat_and_by_day():
    book = eventful_game().notebook()
    assert (book.day, book.wolf_count, book.living) == (2, 3, [2, 3, 5, 6, 7, 8])
    assert book.deaths == {1: (1, "exile"), 4: (2, "night"), 9: (2, "night")}
    assert book.claimants("seer") == [4, 1]
    assert book.checks(1) == {2: "good", 3: "werewolf"}
    assert (book.calls(1), book.calls()) == ({5: (1,), 2: (4,)}, {})
    assert (book.stances(5, 1), book.stances(5)) == ({4: "back"}, {4: "suspect"})
    assert book.votes(1, "sheriff") == {2: 1, 3: None, 5: 4, 7: 4}
    assert (book.stood, book.badge_plan(4)) == ((1, 4, 6), (2, 8))
    assert book.badge_passes == [(2, 4, 7), (2, 7, None)]
    assert [said.kind for said in book.said(seat=5, day=2)] == ["poison", "suspect"]


def test_secrets_are_only_in_their_owners_notebook():
    scene = eventful_game()
    assert scene.notebook(4).own.checks == {1: "werewolf"}
    assert (scene.notebook(5).own.victims, scene.notebook(5).own.healed) == ({1: 7}, {1: 7})
    assert scene.notebook(2).own.partners == (1, 3)
    assert scene.notebook().known_sides() == {3: True, 6: False}
    assert scene.notebook(8).known_sides() == {3: True, 6: False, 8: False}


def test_reading_as_the_view_grows_equals_reading_it_at_once():
    scene, view = eventful_game(), View(5)
    book = Notebook(view)
    for event in scene.log:
        view.extend([event])
        book.update()
    assert vars(book) == vars(scene.notebook(5))


def test_a_struck_statement_is_gone_and_is_not_heard_again():
    scene = first_day()
    scene.say(7, claim("villager"))
    ref = scene.say(7, claim("seer"), call(2))
    scene.log.append(records.struck(ref, 1, 7, claim("seer")))
    scene.log.append(records.heard(ref, 1, 7, [claim("seer")], "model"))
    assert (scene.notebook().claim(7), scene.notebook().calls()) == ("villager", {7: (2,)})


def test_nobody_strikes_another_seats_words():
    scene = first_day()
    ref = scene.say(4, claim("seer"))
    scene.log.append(records.struck(ref, 1, 1, claim("seer")))
    assert scene.notebook().claim(4) == "seer"


def test_a_line_that_is_heard_late_keeps_its_place_and_day():
    scene = first_day()
    ref = scene.say(7, Statement("suspect", 2))
    scene.say(7, call(3))
    scene.night()
    scene.log.append(records.heard(ref, 2, 7, [Statement("suspect", 2), call(2)], "model"))
    book = scene.notebook()
    assert (book.calls(1), book.calls(2)) == ({7: (3,)}, {})
    assert len(book.said("suspect")) == 1


def test_a_question_is_open_until_its_seat_speaks():
    scene = first_day()
    scene.say(7, Statement("ask", 2, "role"))
    assert [said.seat for said in scene.notebook().open_questions(2)] == [7]
    scene.say(2)
    assert scene.notebook().open_questions(2) == []


def test_every_kind_of_contradiction_is_found():
    assert set(found(eventful_game())) == {
        ("rival_claims", 4),
        ("rival_claims", 1),
        ("too_many_checks", 1),
        ("changed_check", 1),
        ("voted_cleared", 1),
        ("broken_call", 2),
        ("changed_claim", 2),
    }


def test_ordinary_play_is_no_contradiction():
    scene = first_day("werewolf werewolf seer witch witch villager villager")
    scene.say(4, claim("villager"))
    scene.say(4, claim("witch"), call(1))
    scene.say(5, claim("witch"), call(1), call(2))
    scene.say(6, claim("villager"), call(1))
    scene.say(4, call(2))
    scene.vote({1: 2, 2: 1, 3: 7, 4: 2, 5: 1, 6: None})
    scene.vote({4: 1, 6: 2}, runoff=True)
    scene.say(4, call(7))
    scene.say(3, claim("seer"), check(7, "good"))
    scene.night()
    scene.say(3, claim("seer"), check(7, "good"), check(1, "werewolf"))
    assert found(scene) == []


def test_notes_quote_their_lines_and_hold_no_secret():
    scene = eventful_game()
    public = notes(scene.view())
    assert all(notes(scene.view(seat)) == public for seat in range(1, 10))
    quotes = {(note.entry.code, note.entry.details.get("seat")): note.quote for note in public}
    assert quotes["claim", 4] == quotes["check", 4] == "seer!"
    assert quotes["too_many_checks", 1] == quotes["rival_claims", 1] == "no, me"
    assert ("rival_claims", 4) not in quotes


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", "Day 1: 4, 5 and 7 voted for **1**."), ("zh", "第1天：4号 给 1号 发**查杀**。")],
)
def test_every_note_is_worded(language, expected):
    words, entries = Words(language), notes(eventful_game().view())
    worded = [words(f"werewolf-note-{note.entry.code}", **note.entry.details) for note in entries]
    assert expected in worded
    assert len({note.entry.code for note in entries}) == 18
    assert all(words.has(f"note-section-{note.section}") for note in entries)
