"""A moment of a game at which one seat is a person, who types and is answered."""

from dataclasses import replace

from nightcaller.agents import records
from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.game_ai import Line
from nightcaller.agents.personas import personas
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.werewolf.answers import responder
from nightcaller.agents.werewolf.answers.mind import Mind
from nightcaller.agents.werewolf.game_ai import AI
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import view_of


class Moment:
    def __init__(self, log, names, language, person):
        self.log, self.person = list(log), person
        self.company = Company(language, names, frozenset({person}))
        self._cast = {persona.name: persona for persona in personas(language)}

    def copy(self):
        return Moment(self.log, self.company.names, self.company.language, self.person)

    @property
    def book(self):
        return Notebook(view_of(self.log, None))

    def seating(self, seat):
        persona = self._cast.get(self.company.names[seat]) or Persona("P")
        return Seating(seat, view_of(self.log, seat), replace(self.company), persona, 0)

    def mind(self, seat):
        return Mind(self.seating(seat))

    def type(self, text):
        """Through the real reader."""
        line = Line(self._next_ref(), self.person, text)
        statements, reading = AI.understand(line, view_of(self.log, None), self.company)
        self._record(self.person, text, statements, reading, "patterns")
        return self

    def answer(self, seat):
        """A seat's answer to the person's last line, which is then on record."""
        talk = Conversation(view_of(self.log, None)).in_room()
        line = [line for line in talk if line.seat == self.person][-1]
        speech = responder(self.seating(seat), None)(line)
        self._record(seat, speech.text, speech.statements, speech.reading, "plan")
        return speech

    def _next_ref(self):
        return max(self.book.lines, default=0) + 1

    def _record(self, seat, text, statements, reading, source):
        events = records.table_talk(self._next_ref(), self.log[-1].round, seat, text, statements, source)
        self.log += [*events, records.understood(events[0], reading, answers=source == "plan")]
