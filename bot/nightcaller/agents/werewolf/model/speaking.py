"""A model words a plan, and the written line stands in wherever its wording fails a check.

`speech_request` is given nothing private, so no injection can make a model tell a role that it never had,
and true and false seers sound alike.
"""

from dataclasses import dataclass

from nightcaller.agents.asides import FIELD_TOKENS, as_field, check_wording, line_in, line_schema
from nightcaller.agents.brain import Company, Persona, Plan
from nightcaller.agents.game_ai import Line, Speech
from nightcaller.agents.names import mentioned
from nightcaller.agents.prompting import character_of, label, lines_in, name_of, plain, transcript
from nightcaller.agents.records import TABLE, TEAM
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.model.checks import Said, check_question
from nightcaller.agents.talk.understanding import understand
from nightcaller.agents.werewolf.hearing import EAR
from nightcaller.agents.werewolf.model.fidelity import (
    check_facts,
    check_rarer_reports,
    check_speech,
    check_team_talk,
)
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.voice import spoken
from nightcaller.agents.wording import checked_line
from nightcaller.engine import Event, View
from nightcaller.llm import Rejected, Request, estimate_tokens
from nightcaller_data import local_yaml

_PROMPTS = "prompts/werewolf-speaking.yaml"
_FIELD = "message"
_LINES = 4
_CHAT_TOKENS = 260
_LONGEST_DRAFT = 350
_EXTRA_TOKENS = 50
"""How much longer than its draft a wording may be."""


@dataclass(frozen=True, slots=True)
class Wording:
    """A request to word one plan, and the check of its reply."""

    request: Request
    plan: Plan
    draft: str
    seat: int
    company: Company
    near: frozenset[int]
    """The seats that it may answer by name."""
    written: Speech | None = None
    """The draft, with the reasons that it gives and the question that it puts."""
    public: View | None = None

    def accept(self, reply: str) -> str:
        texts = local_yaml(self.company.language, _PROMPTS)
        line = line_in(reply, _FIELD)
        if any(name in line and name not in self.request.task for name in texts["example_names"]):
            raise Rejected("borrows-name")
        line = line.removeprefix(texts["draft"])
        if texts["draft"] in line:
            raise Rejected("out-of-character")
        text = checked_line(line, self.seat, self.company, estimate_tokens(self.draft) + _EXTRA_TOKENS)
        if self.plan.occasion == TEAM:
            check_team_talk(text, self.plan, self.draft, self.company, {self.seat, *self.near})
        else:
            check_speech(text, self.plan, self.draft, self.seat, self.company, self.near)
        check_wording(text, reply, self.draft)
        if self.written:
            check_question(text, self.written)
        if self.public:
            self._check_facts(text, self.public)
        return text

    def _check_facts(self, text: str, public: View) -> None:
        talk = Conversation(public)
        said = Said(text, *understand(Line(0, self.seat, text), talk, self.company, EAR))
        drafted = Said(self.draft, *understand(Line(0, self.seat, self.draft), talk, self.company, EAR))
        check_rarer_reports(said, drafted)
        check_facts(said, drafted, self.seat, Notebook(public))


def speech_request(plan: Plan, seat: int, persona: Persona, company: Company, public: View) -> Wording:
    """For the table."""
    return _wording(TABLE, plan, seat, persona, company, public, lines_in(public, TABLE))


def team_request(
    plan: Plan, seat: int, persona: Persona, company: Company, public: View, own: View
) -> Wording:
    """For the pack, whose chat is read from the seat's own view."""
    return _wording(TEAM, plan, seat, persona, company, public, lines_in(own, TEAM))


def _wording(
    room: str, plan: Plan, seat: int, persona: Persona, company: Company, public: View, lines: list[Event]
) -> Wording:
    texts = local_yaml(company.language, _PROMPTS)
    # The game's seed is left out, so that the prompt follows from public things alone.
    written = spoken(plan, seat, persona, company, public, 0)
    draft = written.text
    today = [line for line in lines if line.round == public.events[-1].round]
    addressed = _addressed(today, plan, seat, company)
    # Other AI seats' lines only tempt a model to repeat their claims; what they mean is already in the plan.
    shown = [line for line in today if line.data["seat"] in company.humans or line is addressed][-_LINES:]
    if addressed and addressed not in shown:
        shown = [addressed, *shown[1:]]
    task = [texts["style"].format(character=character_of(persona))]
    if shown:
        task += [texts["chat"], *transcript(shown, company, _CHAT_TOKENS, each=50)]
    if addressed:
        name = name_of(addressed.data["seat"], company)
        task.append(texts["reply"].format(player=label(seat, company), name=name))
    task.append(texts["draft"] + plain(draft, _LONGEST_DRAFT))
    request = Request(
        texts[room]["rules"],
        "\n".join(task),
        min(estimate_tokens(draft), _LONGEST_DRAFT) + _EXTRA_TOKENS + FIELD_TOKENS,
        line_schema(_FIELD),
        model=persona.model,
        examples=[(asked, as_field(_FIELD, line)) for asked, line in texts[room]["examples"]],
    )
    near = frozenset(line.data["seat"] for line in shown)
    return Wording(request, plan, draft, seat, company, near, written, public)


def _addressed(today: list[Event], plan: Plan, seat: int, company: Company) -> Event | None:
    """The line being answered, or a human's that names this seat or came last."""
    if plan.answering:
        return next((line for line in reversed(today) if line.data["seat"] == plan.answering), None)
    for age, line in enumerate(reversed(today[-3 * _LINES :])):
        if line.data["seat"] == seat:
            break
        if line.data["seat"] in company.humans and (
            age == 0 or seat in mentioned(line.text or "", company.names)
        ):
            return line
    return None
