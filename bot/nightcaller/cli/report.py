"""`nightcaller report`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from nightcaller.cli.settings import read_settings
from nightcaller.errors import UserError
from nightcaller.llm import Models, open_models
from nightcaller.reports.folder import OVERVIEW, stored_games, write_reports
from nightcaller_data import DEFAULT_LANGUAGE, LanguageCode


def report(
    folder: Path | None = None,
    /,
    *,
    language: LanguageCode = DEFAULT_LANGUAGE,
    judge: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Write reports on the finished games in the database. The bot may be running.

    Parameters
    ----------
    folder
        Where to write them; NIGHTCALLER_REPORTS, or else `reports`, unless given.
    language
        The language of the overview page.
    judge
        Add a model's score and critique of each game. The games' talk is sent to the provider.
    """
    settings = read_settings()
    folder = folder or settings.nightcaller_reports or Path("reports")
    games = stored_games(settings.nightcaller_database)
    overall = write_reports(games, folder, language, open_judge() if judge else None)
    print(f"Finished games: {overall['games']:,}. Open {(folder / OVERVIEW).resolve()}")


def open_judge() -> Models:
    if models := open_models():
        return models
    raise UserError("--judge needs a model: set LLM_PROVIDER, or a provider's API key.")
