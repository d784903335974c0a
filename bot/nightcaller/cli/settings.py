"""The operator's settings, from the environment (`.env` is read into it first)."""

from pathlib import Path
from typing import Literal

from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from nightcaller.errors import UserError

HOW_TO_GET_A_TOKEN = (
    "Make an application at https://discord.com/developers/applications, open its Bot page, "
    "switch on Message Content Intent, press Reset Token, and put DISCORD_TOKEN=<the token> in .env."
)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    discord_api_base: str | None = None
    discord_gateway_url: str | None = None
    discord_proxy: str | None = Field(default=None, repr=False)
    discord_rate_limit: int = Field(default=50, ge=2)
    nightcaller_database: Path = Path("data/nightcaller.db")
    nightcaller_time_scale: float = Field(default=1, gt=0, le=100)
    nightcaller_seed: int | None = None
    nightcaller_personas: Path | None = None
    nightcaller_reports: Path | None = None
    nightcaller_chat_days: float = Field(default=30, ge=0, allow_inf_nan=False)
    nightcaller_removal_days: float = Field(default=30, ge=1, allow_inf_nan=False)
    nightcaller_contact: str | None = Field(default=None, max_length=200)
    nightcaller_dm_games: int = Field(default=50, ge=0)
    nightcaller_health_port: int | None = Field(default=None, ge=1, le=65535)
    nightcaller_health_host: str = "127.0.0.1"
    nightcaller_web_port: int | None = Field(default=None, ge=1, le=65535)
    nightcaller_web_host: str = "127.0.0.1"
    nightcaller_web_url: HttpUrl | None = None
    nightcaller_web_secret: SecretStr | None = Field(default=None, min_length=16)
    nightcaller_web_viewers: int = Field(default=300, ge=1)
    nightcaller_web_games: int = Field(default=3, ge=0)
    nightcaller_web_folder: Path = Path()
    nightcaller_log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("nightcaller_log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.lower()

    @field_validator("nightcaller_database", "nightcaller_reports", "nightcaller_web_folder")
    @classmethod
    def _from_home(cls, path: Path | None) -> Path | None:
        return path and path.expanduser()

    @property
    def token(self) -> str:
        if self.discord_token is None:
            raise UserError(f"DISCORD_TOKEN is not set. {HOW_TO_GET_A_TOKEN}")
        token = self.discord_token.get_secret_value().strip().removeprefix("Bot ")
        if not token.isascii() or not token.isprintable() or " " in token:
            raise UserError(f"DISCORD_TOKEN holds a space or a stray character. {HOW_TO_GET_A_TOKEN}")
        return token


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"{str(first['loc'][0]).upper()}: {first['msg']}.") from None
