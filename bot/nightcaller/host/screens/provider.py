"""What players and admins are told about the model provider."""

from nightcaller.llm import Models
from nightcaller.narration.words import Words


def provider_name(models: Models, words: Words) -> str:
    return words("provider-compatible") if models.endpoint.compatible else models.provider


def provider_lines(models: Models | None, server: int, words: Words) -> list[str]:
    """The head of `ai usage`: the provider, and the model and budgets in force on this server."""
    if models is None:
        return [words("usage-title", provider=None)]
    title = words("usage-title", provider=provider_name(models, words))
    if not models.allows(server):
        return [title, words("refusal-server-not-listed")]
    limits = words(
        "usage-limits",
        model=models.endpoint.model,
        per_game=f"{models.settings.llm_game_budget:,}",
        per_server=f"{models.settings.llm_server_budget:,}",
        per_bot=f"{models.settings.llm_bot_budget:,}",
    )
    return [title, limits]
