"""The operator's settings. `.env.example` explains each."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Literal

from pydantic import AnyHttpUrl, AnyWebsocketUrl, Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

PREFIX = "RUMMY_"
_STRAY = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’"
_ESCAPES = {
    ord(char): f"\\{letter}" for char, letter in zip("\a\b\f\n\r\t\v", "abfnrtv", strict=True)
}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Path("rummy500.db")
    pause_seconds: float = Field(default=1.5, ge=0, le=30)
    thinkers: int = Field(default=1, ge=1, le=32)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    requests_per_second: int = Field(default=45, ge=1)
    shards: int | None = Field(default=None, ge=1)
    dev_guild: int | None = Field(default=None, ge=1)
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    api_url: AnyHttpUrl | None = None
    gateway_url: AnyWebsocketUrl | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: Any) -> Any:
        return value.strip(_STRAY) if isinstance(value, str) else value

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        token = value.strip(_STRAY).removeprefix("Bot ").strip()
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise ValueError("a token has no spaces or special characters; copy it again")
        return token or None

    @field_validator("database", mode="before")
    @classmethod
    def _windows_path(cls, value: Any) -> Any:
        # In double quotes, dotenv reads the "\r" of "C:\rummy" as a carriage return.
        return value.translate(_ESCAPES) if isinstance(value, str) else value

    @field_validator("database")
    @classmethod
    def _file_path(cls, value: Path) -> Path:
        if "\0" in str(value):
            raise ValueError("a path has no null characters")
        try:
            value = value.expanduser()
        except RuntimeError:
            raise ValueError("no such home folder; give the whole path") from None
        if value.name in ("", ".."):
            raise ValueError("that is a folder; name a file in it")
        return value

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        return value.upper() if isinstance(value, str) else value

    @classmethod
    def variable(cls, field: str) -> str:
        """The environment variable behind a field."""
        known = cls.model_fields.get(field)
        return str(known.validation_alias or PREFIX + field.upper()) if known else field
