"""The players behind a table's AI seats, each with its own view, and the model that they share."""

import logging

from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.faults import Fault
from nightcaller.agents.free.player import FreePlayer
from nightcaller.agents.game_ai import MODEL_BRAINS, Need, Player
from nightcaller.agents.guest_player import GuestPlayer
from nightcaller.agents.levels import LEVELS
from nightcaller.agents.player import AiPlayer
from nightcaller.agents.records import level_of
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.engine import Form, View, view_of
from nightcaller.host.ai.ration import Ration
from nightcaller.host.ai.table_access import TableAccess, live_state, open_stage
from nightcaller.host.session import deadlines
from nightcaller.host.session.record import Status
from nightcaller.host.updates import chat
from nightcaller.llm import Model

log = logging.getLogger(__name__)

_SHARE_OF_TIME_LEFT = 0.6
_LEAST_SECONDS_FOR_A_GUEST = 1.0


class Players:
    """Everything is made when it is first needed, since an AI may take a seat over at any time."""

    def __init__(self, table: TableAccess) -> None:
        self._table = table
        self._services = table.services
        self._players: dict[int, Player] = {}
        self._views: dict[int, View] = {}
        self._events_seen = 0
        self._company: Company | None = None
        self._model: Model | None = None
        self._ration: Ration | None = None
        self._held_warnings: list[str] = []
        self._warned: set[str] = set()

    def at(self, seat: int) -> Player:
        session = self._table.session
        if session.open:
            self._services.working_memory.use(self._forget, len(session.chairs))
        if seat not in self._players:
            self._players[seat] = self._seat_player(seat)
        return self._players[seat]

    def let_go(self) -> None:
        self._services.working_memory.release(self._forget)

    def _forget(self) -> None:
        """The views stay and grow, so a player that is in the middle of something can finish it."""
        self._players = {
            seat: player
            for seat, player in self._players.items()
            if not (isinstance(player, AiPlayer) and player.follows_from_view)
        }
        for view in self._views.values():
            view.bookmarks.pop(Conversation, None)
        if self._company:
            self._company.common.clear()

    def _view(self, seat: int) -> View:
        if seat not in self._views:
            self._views[seat] = view_of(self._table.log[: self._events_seen], seat)
        return self._views[seat]

    def _seat_player(self, seat: int) -> Player:
        session = self._table.session
        chair = session.chair(seat)
        persona = chair.persona or Persona(chair.name)
        level = LEVELS[level_of(self._table.log, seat)]
        seating = Seating(seat, self._view(seat), self.company(), persona, session.seed, level)
        kit = self._services.kits[session.game]
        player = kit.player(
            chair.brain or "rules", seating, self.model(), self._services.on_fault or self._hold
        )
        if isinstance(player, GuestPlayer):
            player.time_limit = self._time_for_a_guest
        if isinstance(player, FreePlayer):
            player.least_share = self._least_share
        if isinstance(player, AiPlayer):
            player.least_share = self._least_share
            player.is_person = lambda other: other in self._table.session.humans()
            if chair.brain in MODEL_BRAINS:
                player.may_call = self.may_call
        return player

    def _hold(self, fault: Fault) -> None:
        """The warning waits, since the moment of a fault can tell who is awake."""
        if fault.warning not in self._warned:
            self._warned.add(fault.warning)
            self._held_warnings.append(fault.warning)

    def _time_for_a_guest(self) -> float:
        limit, state = self._services.time_limit, self._table.state
        deadline = self._table.deadline_of(state.stage.id) if state and state.stage else None
        if deadline is None:
            return limit
        share = (deadline - self._services.now()) * _SHARE_OF_TIME_LEFT
        return min(limit, max(share, _LEAST_SECONDS_FOR_A_GUEST))

    def company(self) -> Company:
        if self._company is None:
            self._company = chat.company_of(self._table.session)
            self._company.public_bookmarks = self._table.read().view(None).bookmarks
        return self._company

    def model(self) -> Model | None:
        session, models = self._table.session, self._services.models
        if models and not self._model and any(chair.brain in MODEL_BRAINS for chair in session.chairs):
            self._model = models.for_game(session.id, session.server)
        return self._model

    def may_call(self, room: str, need: Need) -> bool:
        """Whether the game can spare a call for this. See `Ration`."""
        models, state = self._services.models, live_state(self._table)
        if models is None:
            return False
        if self._ration is None:
            self._ration = Ration(models.settings.llm_game_calls, len(self._table.session.humans()))
        # Not those who have died unannounced: the table still counts them.
        present = sum(not seat.departed for seat in state.seats)
        return self._ration.take(room, need, state.round, present)

    def thinking_time(self) -> float:
        """How long a model may take now, leaving time to act on its reply."""
        models = self._services.models
        deadline = self._table.deadline_of(open_stage(self._table).id)
        if models is None or deadline is None or self._table.session.skipping:
            return 0
        time_left = max(0, deadline - self._services.now())
        return min(models.deadline, time_left * _SHARE_OF_TIME_LEFT)

    def _least_share(self) -> float:
        """See `AiPlayer.least_share`. In a secret stage nobody waits for a model."""
        state = self._table.state
        if state is None or state.stage is None or state.stage.form is Form.SECRET:
            return 0
        if not deadlines.is_watched(self._table.session, state):
            return 0
        return min(1, self._services.durations.scale)

    def follow_table(self) -> None:
        """Show each seat what it may know of the latest events."""
        session = self._table.session
        news = self._table.log[self._events_seen :]
        self._events_seen += len(news)
        for view in self._views.values():
            view.extend(news)
        if self._company:
            self._company.humans = frozenset(session.humans())
        if not session.open:
            self._log_model_trouble()
            self.let_go()
        if session.status is not Status.LIVE or open_stage(self._table).form is Form.BALLOT:
            # By now every seat has been asked several things, so a fault points to no role.
            while self._held_warnings:
                log.warning(self._held_warnings.pop(0))

    def _log_model_trouble(self) -> None:
        """Only once the game is over, since the number of calls in a night tells who is awake."""
        model, self._model = self._model, None
        if model and model.fallbacks:
            game = self._table.session.id
            log.info("game %s: its questions to the model ended so: %s", game, dict(model.outcomes))
            for error in sorted(model.errors):
                log.error("game %s: a model call broke with %s", game, error)
