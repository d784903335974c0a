"""A line is understood in the light of those before it, in both games and both languages."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line
from nightcaller.agents.records import TEAM, table_talk, understood
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.reading import Act, Ground, Reading
from nightcaller.agents.talk.understanding import understand
from nightcaller.agents.undercover import hearing as undercover
from nightcaller.agents.werewolf import hearing as werewolf
from nightcaller.engine import View

NAMES = dict(enumerate(["Sam", "Mara", "Kenji", "Priya", "xXShadowXx", "Noor", "老王", "阿花"], 1))
ME = 1


class Chat:
    def __init__(self, ear=werewolf.EAR, language="en"):
        self.ear, self.company, self.view, self.lines = ear, Company(language, NAMES), View(None), 0

    def say(self, text, seat=ME, **line):
        self.lines += 1
        said = Line(self.lines, seat, text, **line)
        statements, reading = understand(said, Conversation(self.view), self.company, self.ear)
        events = table_talk(self.lines, 1, seat, text, statements, "patterns")
        self.view.extend([*events, understood(events[0], reading)])
        return statements, reading

    def read(self, text, seat=ME, **line):
        return self.say(text, seat, **line)[1]


def stances(statements):
    return {(said.kind, said.target) for said in statements if said.kind != "ask"}


@pytest.mark.parametrize(
    ("text", "to", "act"),
    [
        ("Mara why do you trust Kenji?", (2,), Act("why_trust", (3,))),
        ("Mara why do you suspect Kenji?", (2,), Act("why_suspect", (3,))),
        ("why did you vote for me, priya", (4,), Act("why_vote", (ME,))),
        ("shadow what do u make of noor", (5,), Act("ask_read", (6,))),
        ("Mara, Kenji: who are you voting for?", (2, 3), Act("ask_vote")),
        ("kenji why did u check noor", (3,), Act("why_night", (6,), "check")),
        ("what happens on a tied vote?", (), Act("ask_rule", topic="tie")),
        ("who is still alive", (), Act("ask_fact", topic="alive")),
        ("老王你为什么怀疑阿花", (7,), Act("why_suspect", (8,))),
        ("3號你為什麼投我", (3,), Act("why_vote", (ME,))),
        ("2号3号你们觉得谁是狼", (2, 3), Act("ask_suspects")),
        ("还剩几只狼", (), Act("ask_fact", topic="wolves", role="werewolf")),
    ],
)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_seat_spoken_to_is_not_the_seat_spoken_about(language, text, to, act):
    statements, reading = Chat(language=language).say(text)
    assert (reading.to, reading.acts[0], reading.sure) == (to, act, True)
    assert not stances(statements)


def test_a_reply_gives_the_addressee_unless_the_line_names_another():
    chat = Chat()
    chat.say("vote noor", 2)
    chat.say("good morning", 3)
    reading = chat.read("why?", replies_to=1)
    assert (reading.to, reading.follows) == ((2,), 1)
    assert chat.read("Priya, who do you suspect?", to=2).to == (4,)


def test_you_is_the_partner_in_an_exchange_and_otherwise_anybody():
    chat = Chat()
    chat.say("good morning", 4)
    assert chat.read("who do you suspect?").to == ()
    chat.say("Mara, who do you suspect?")
    chat.say("Sam, i suspect noor", 2)
    chat.say("brb", 3)
    assert chat.read("who do you trust?").to == (2,)
    assert chat.read("who do you all trust?").to == ()


def test_a_question_about_a_vote_goes_to_whoever_called_it():
    chat = Chat()
    chat.say("vote sam", 3)
    chat.say("vote noor", 4)
    assert chat.read("why are you voting me?").to == (3,)


def test_and_you_repeats_the_question():
    chat = Chat()
    chat.say("Mara, what do you think of Noor?")
    reading = chat.read("and you, Kenji?")
    assert (reading.to, reading.acts) == ((3,), (Act("ask_read", (6,)),))


@pytest.mark.parametrize("question", ["witch, who did you heal?", "女巫你昨晚救了谁"])
def test_a_role_is_spoken_to_and_so_is_whoever_claims_it(question):
    chat = Chat()
    reading = chat.read(question)
    assert (reading.to, reading.to_role) == ((), "witch")
    chat.say("im the witch", 4)
    assert chat.read(question).to == (4,)


@pytest.mark.parametrize("text", ["he is so sus", "他肯定是狼"])
def test_he_is_the_seat_last_spoken_of_or_the_speakers_accuser(text):
    chat = Chat()
    chat.say("vote kenji", 2)
    assert stances(chat.say(text)[0]) == {("suspect", 3)}
    chat.say("vote sam", 4)
    assert stances(chat.say(text)[0]) == {("suspect", 4)}


@pytest.mark.parametrize("text", ["+1", "i agree", "I agree with Mara", "同意"])
def test_to_agree_with_a_call_is_to_make_it(text):
    chat = Chat()
    chat.say("im the seer, kenji is a wolf, vote kenji", 2)
    statements, reading = chat.say(text)
    assert (statements, reading.follows) == ((Statement("vote", 3),), 1)


def test_nobody_agrees_to_a_call_against_themselves():
    chat = Chat()
    chat.say("vote sam", 2)
    assert chat.say("i agree")[0] == ()


def test_an_edited_line_does_not_lean_on_what_came_after_it():
    chat = Chat()
    for seat, text in [(2, "vote kenji"), (ME, "hm"), (4, "vote noor")]:
        chat.say(text, seat)
    statements, _ = understand(Line(2, ME, "i agree"), Conversation(chat.view), chat.company, chat.ear)
    assert statements == (Statement("vote", 3),)


def test_a_bare_name_answers_the_question_before_it():
    chat = Chat()
    chat.say("Sam, who are you voting for?", 2)
    statements, reading = chat.say("noor")
    assert (statements, reading.to) == ((Statement("vote", 6),), (2,))


@pytest.mark.parametrize(
    "text", ["5号你刚认3号，转头就归票3号", "shadow you just backed kenji and now you vote kenji?"]
)
def test_a_quoted_act_is_not_the_speakers(text):
    statements, reading = Chat().say(text)
    assert not stances(statements)
    assert not stances(werewolf.hear(text, ME, NAMES, "en"))
    assert (reading.to, reading.acts[0].kind) == ((5,), "challenge")


@pytest.mark.parametrize(
    ("text", "grounds"),
    [
        ("Noor is a wolf, she voted for Kenji yesterday", [Ground("voted", 6, 3)]),
        ("i suspect noor because she voted the seer", [Ground("voted", 6, described="seer")]),
        ("vote priya, she hasnt said a word", [Ground("quiet", 4)]),
        ("我是2号的金水，别投我", [Ground("cleared_by", ME, 2)]),
        ("Noor is a wolf because bananas are yellow", []),
        ("did noor vote for kenji?", []),
    ],
)
def test_grounds_are_found_with_their_seats(text, grounds):
    assert list(Chat().read(text).grounds) == grounds


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("kill noor", "plan_attack"),
        ("dont kill noor", "plan_spare"),
        ("今晚刀6号", "plan_attack"),
        ("别刀6号", "plan_spare"),
    ],
)
def test_the_packs_plans_are_heard_only_in_its_room_and_call_no_vote(text, kind):
    statements, reading = Chat().say(text, room=TEAM)
    assert reading.acts == (Act(kind, (6,)),)
    assert all(said.kind != "vote" for said in statements)
    assert not any(act.kind.startswith("plan_") for act in Chat().read(text).acts)


def test_a_line_that_means_nothing_keeps_its_addressee_and_is_not_sure():
    reading = Chat().read("Priya zorble quantix flumph wibbet")
    assert (reading.to, reading.sure) == ((4,), False)


def test_undercover_has_clues_and_no_nights():
    chat = Chat(undercover.EAR)
    reading = chat.read("Mara can you explain your clue?")
    assert (reading.to, reading.acts[0].kind) == ((2,), "ask_clue")
    assert all(act.kind != "why_night" for act in chat.read("kenji why did you check noor").acts)
    assert chat.say("老王，你为什么跟4号一起投3号？")[0] == (Statement("ask", 7),)


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("I think it's Noor", {("suspect", 6)}),
        ("must be kenji", {("suspect", 3)}),
        ("priya is acting really defensive", {("suspect", 4)}),
        ("i dont think its mara", {("trust", 2)}),
        ("it cant be mara", {("trust", 2)}),
        ("i dont think mara is acting weird", set()),
        ("我感觉是老王", {("suspect", 7)}),
        ("I think Noor is a bot", set()),
        ("kenji is dead", set()),
    ],
)
def test_hear_has_what_the_reader_adds(text, heard):
    assert stances(werewolf.hear(text, ME, NAMES, "en")) == heard


SOME_WORDS = 'you he why vote not agree witch and , ? . 你 他 投 金水 3 🐺 " +1'
WORDS = [*NAMES.values(), *SOME_WORDS.split()]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.one_of(st.sampled_from(WORDS), st.text(max_size=3)), max_size=12).map(" ".join))
def test_any_text_gives_a_reading_of_real_seats_that_can_be_stored(text):
    for ear in (werewolf.EAR, undercover.EAR):
        chat = Chat(ear)
        chat.say("Sam, why did you vote kenji?", 2)
        statements, reading = chat.say(text)
        seats = [*reading.to, *(seat for act in reading.acts for seat in act.about)]
        seats += [seat for ground in reading.grounds for seat in (ground.seat, ground.other) if seat]
        assert {*seats, *(said.target for said in statements if said.target)} <= set(NAMES)
        assert ME not in reading.to
        assert Reading.from_data(reading.to_data()) == reading


@pytest.mark.parametrize(
    ("report", "retold"),
    [
        ("I'm the seer, Noor is good", "noor is a green check"),
        ("我是预言家，6号金水", "我不是预言家，6号双金水"),
    ],
)
def test_repeating_another_seats_check_claims_nothing(report, retold):
    chat = Chat()
    chat.say(report, 2)
    assert stances(chat.say(retold)[0]) == {("trust", 6)}
    assert Statement("check", 6, "good") in chat.say(report)[0]


def test_a_cleared_seat_that_is_only_spoken_to_does_not_get_a_new_result():
    chat = Chat()
    chat.say("I'm the seer, Noor is good")
    statements, _ = chat.say("on the guy I just checked as a wolf, Noor")
    assert Statement("check", 6, "werewolf") not in statements


@pytest.mark.parametrize(
    ("text", "to", "kind"),
    [
        ("ok that was weird. Mara, who are you checking tonight?", (2,), "ask_plan"),
        ("Mara that's not a reason, claiming first proves nothing", (2,), "pushback"),
        ("Mara if you're the seer why are you still alive?", (2,), "why_alive"),
        ("what if Kenji is the wolf?", (), "suppose"),
        ("2号，先跳就是真的吗？这算什么理由", (2,), "pushback"),
        ("我什么时候说过这话了", (), "deny"),
    ],
)
def test_what_calls_for_an_answer_comes_first_in_a_longer_line(text, to, kind):
    reading = Chat().read(text)
    assert (reading.to, reading.acts[0].kind) == (to, kind)


def test_you_is_not_a_seat_that_the_line_speaks_of_and_he_is_not_the_listener():
    statements, _ = Chat().say("Kenji is lying, I'm the seer. I checked you last night Noor and you're good")
    assert [said for said in statements if said.kind == "check"] == [Statement("check", 6, "good")]
    chat = Chat()
    chat.say("Kenji is a wolf", 6)
    assert ("suspect", 6) not in stances(chat.say("Noor, you know he's fake")[0])


def test_a_request_is_about_the_vote_that_is_called_and_not_the_seat_that_is_defended():
    reading = Chat().read("Five on Mara with no reason? I think she's fine. Everyone vote Kenji with me")
    assert {act.about for act in reading.acts if act.kind in ("vote", "request_vote")} == {(3,)}


@pytest.mark.parametrize(
    "text",
    [
        "the seer cleared Noor, the witch saved Kenji. what have you got Mara?",
        "Mara you promised you'd vote Kenji. do that again and you're next",
        "two dead?? I guess the witch poisoned Noor. nice shot whoever you are",
        "那就是狼刀了预言家8号，女巫毒了5号",
        "守卫昨晚守的是4号吗？还是女巫救的",
        "2号你说听我的，结果还是投4号，耍我呢",
    ],
)
def test_a_retold_report_or_vote_is_not_the_speakers_own(text):
    assert not [said for said in Chat().say(text)[0] if said.kind in ("claim", "vote")]


def test_a_relative_clause_gives_a_ground_and_asks_nothing():
    reading = Chat().read("I suspect Mara, who voted Kenji on day 1")
    assert (reading.acts[0], reading.grounds) == (Act("accuse", (2,)), (Ground("voted", 2, 3),))
    assert Chat().read("hey Mara, who voted Kenji on day 1").acts[0].kind == "ask_fact"


def test_a_name_that_answers_a_question_does_not_take_over_the_reply():
    chat = Chat()
    chat.say("Sam, whom do you believe?", 2)
    assert chat.read("Kenji, obviously. he claimed first", replies_to=1).to == (2,)


@pytest.mark.parametrize("text", ["3号别装可怜啦，验到狼了你怎么不第一时间说？", "今晚帮我验下2号"])
def test_talk_of_another_seats_check_does_not_change_the_speakers_claim(text):
    chat = Chat(language="zh")
    chat.say("我是平民")
    assert not [said for said in chat.say(text)[0] if said.kind in ("claim", "check")]
