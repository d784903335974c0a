"""Werewolf's part in a model's answers: the public notebook, and the checks that only this game has."""

from collections.abc import Iterator

from nightcaller.agents.brain import Company
from nightcaller.agents.records import TEAM
from nightcaller.agents.talk.model.answering import GameTalk
from nightcaller.agents.talk.model.checks import Said
from nightcaller.agents.werewolf.hearing import EAR
from nightcaller.agents.werewolf.model import fidelity
from nightcaller.agents.werewolf.model.briefing import public_notes
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import View


def _notes(public: View, company: Company) -> Iterator[str]:
    return public_notes(Notebook(public), company)


def game_talk(seat: int) -> GameTalk:
    def check(reply: Said, draft: Said, room: str, public: View) -> None:
        if room == TEAM:
            fidelity.check_victim(reply.text, draft.text)
        else:
            fidelity.check_admission(reply, draft)
        fidelity.check_facts(reply, draft, seat, Notebook(public))

    return GameTalk("werewolf", EAR, _notes, check)
