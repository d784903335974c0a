"""Builds what the host needs from the operator's settings."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from nightcaller.agents.brain import Persona
from nightcaller.agents.persona_file import load_personas
from nightcaller.agents.player import load_brain
from nightcaller.cli import docker
from nightcaller.cli.settings import Settings
from nightcaller.errors import UserError
from nightcaller.host.durations import Durations
from nightcaller.host.services import Services
from nightcaller.kits import GAMES, kit_for
from nightcaller.llm import open_models
from nightcaller.store.database import open_database
from nightcaller.store.usage import UsageLedger


def own_personas(settings: Settings) -> tuple[Persona, ...]:
    """The operator's personas. A brain that no game has, or that cannot be imported, is refused here."""
    path = settings.nightcaller_personas
    if path and docker.inside() and not path.exists():
        raise UserError(f"There is no file {path} in the container. {docker.HOW_TO_MOUNT_PERSONAS}")
    personas = load_personas(path) if path else ()
    for persona in personas:
        known = tuple(dict.fromkeys(brain for game in GAMES for brain in kit_for(game).ai.brains))
        if persona.brain and persona.brain not in known:
            try:
                load_brain(persona.brain, known)
            except UserError as error:
                raise UserError(f"{path}, {persona.name}: {error}") from None
    return personas


@asynccontextmanager
async def open_services(
    settings: Settings, path: Path | None, games: Sequence[str]
) -> AsyncIterator[Services]:
    """With no `path`, nothing is kept."""
    personas = own_personas(settings)
    async with open_database(path) as database:
        services = Services(
            database,
            {game: kit_for(game) for game in games},
            Durations(settings.nightcaller_time_scale),
            personas=personas,
            seed=settings.nightcaller_seed,
            chat_days=settings.nightcaller_chat_days,
            removal_days=settings.nightcaller_removal_days,
            contact=settings.nightcaller_contact,
            most_solo_games=settings.nightcaller_dm_games,
        )
        services.models = open_models(None, UsageLedger(database), lambda *alert: services.alert(*alert))
        try:
            yield services
        finally:
            if services.models:
                await services.models.close()
