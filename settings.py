"""Every setting in one object. Flags win over the environment, and the environment over `.env`."""

import os
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

import platformdirs
from dotenv import dotenv_values
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
)

from .errors import InputError
from .folders import default_log_dir

Names = Annotated[tuple[str, ...], BeforeValidator(lambda v: v.replace(",", " ").split() if isinstance(v, str) else v)]

# Each other setting's variable is ASKSALES_ and its name in capitals.
VARIABLES = {"base_url": "OPENAI_BASE_URL", "api_key": "OPENAI_API_KEY", "api_version": "OPENAI_API_VERSION"}


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    # Data
    catalog: Path | None = None
    today: date | None = None
    encoding: str | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    decimal: Literal[".", ","] | None = None
    statement_timeout: PositiveFloat = 60
    sample_rows: PositiveInt = 40_000

    # Models
    model: str = "embedded"
    planner_model: str | None = None
    executor_model: str | None = None
    writer_model: str | None = None
    reviewer_model: str | None = None
    fallback_models: Names = ()
    gguf: Path | None = None  # replaces the embedded model's file
    base_url: str | None = None
    api_key: SecretStr | None = None
    api_version: str | None = None  # Azure OpenAI
    model_timeout: PositiveFloat = 60
    model_retries: int = Field(3, ge=0)
    prompt_price: float | None = Field(None, ge=0)  # US dollars per million tokens
    completion_price: float | None = Field(None, ge=0)
    reply_cache: bool = False

    # The team
    planner_temperature: float = 0.2
    executor_temperature: float = 0.0
    writer_temperature: float = 0.4
    reviewer_temperature: float = 0.0
    human_input_mode: Literal["NEVER", "TERMINATE", "ALWAYS"] = "NEVER"
    speakers: Literal["rules", "auto", "round_robin"] = "rules"
    shortcuts: bool = True
    history_tokens: PositiveInt = 3000

    # Limits, per question unless the name says otherwise
    max_round: PositiveInt = 20
    max_replies: PositiveInt = 8  # per agent
    max_function_calls: PositiveInt = 10
    max_tokens: PositiveInt = 60_000
    max_cost: PositiveFloat | None = None
    max_batch_cost: PositiveFloat | None = None
    max_seconds: PositiveFloat = 600

    # The sandbox
    sandbox_base_image: str | None = None

    # Folders
    log_dir: Path = Field(default_factory=default_log_dir)
    cache_dir: Path = Field(default_factory=lambda: platformdirs.user_cache_path("asksales"))
    config_dir: Path = Field(default_factory=lambda: platformdirs.user_config_path("asksales"))


def variable(name: str) -> str:
    return VARIABLES.get(name, f"ASKSALES_{name.upper()}")


def load_settings(flags: Mapping[str, Any]) -> Settings:
    """A flag that is None was not given. `.env` is read from the working folder, and never exported."""
    environment = {**dotenv_values(".env"), **os.environ}
    values = {name: value for name in Settings.model_fields if (value := environment.get(variable(name)))}
    try:
        return Settings.model_validate(values | {name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        raise InputError(f"Setting {name} ({variable(name)}): {problem['msg']}.") from None
