"""Who is asking, and what they may do."""

from dataclasses import dataclass

from nightcaller._renamed import formerly
from nightcaller.agents.game_ai import MODEL_BRAINS
from nightcaller.engine import Refusal
from nightcaller.host.requests.server_settings import ServerSettings
from nightcaller.host.services import Services
from nightcaller.host.session.record import Session
from nightcaller.narration.words import Words
from nightcaller.store.solo import is_solo
from nightcaller_data import DEFAULT_LANGUAGE


@formerly(session="sitting")
@dataclass(frozen=True, slots=True)
class Caller:
    user: int
    name: str
    server: int = 0
    channel: int = 0
    parent: int | None = None
    """The channel that a thread belongs to."""
    language: str | None = None
    """The user's own, if it is one of ours. Private replies use it."""
    admin: bool = False
    roles: frozenset[int] = frozenset()

    @property
    def solo(self) -> bool:
        """Whether they ask in their DM with the bot."""
        return is_solo(self.server)

    def words(self, session: Session | None = None) -> Words:
        if session is None:
            return Words(self.language or DEFAULT_LANGUAGE, solo=self.solo)
        return Words(self.language or session.language, session.names(), session.solo)

    def is_master(self, settings: ServerSettings) -> bool:
        return self.admin or settings.master_role in self.roles

    def require_server(self) -> None:
        if self.solo:
            raise Refusal("servers-only")

    def require_game_channel(self, game: str, settings: ServerSettings) -> None:
        if settings.channels and not {self.channel, self.parent} & set(settings.channels):
            raise Refusal("wrong-channel", game=game)

    def require_master(self, settings: ServerSettings) -> None:
        self.require_server()
        if not self.is_master(settings):
            raise Refusal("admins-only")

    def require_host(self, session: Session, settings: ServerSettings) -> None:
        if self.user != session.host and not self.is_master(settings):
            raise Refusal("host-only")

    def may_use_models(self, settings: ServerSettings) -> bool:
        who = settings.model_seats
        # A DM has no admin. The operator alone decides, through `Services.models_for`.
        return self.solo or who == "everyone" or (who == "admins" and self.is_master(settings))

    def best_brain(self, services: Services, game: str, settings: ServerSettings) -> str:
        """The server's default, or the best that is set up, short of what this caller may not spend."""
        brain = settings.brain if settings.brain in services.kits[game].ai.brains else None
        brain = brain or "hybrid"
        affordable = services.models_for(self.server) is not None and self.may_use_models(settings)
        return brain if affordable or brain not in MODEL_BRAINS else "rules"
