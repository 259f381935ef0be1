"""Where the logs are, found without loading the settings, which would take longer than a whole replay."""

import os
from pathlib import Path

from ..folders import default_log_dir

VARIABLE = "ASKSALES_LOG_DIR"


def log_dir() -> Path:
    from dotenv import dotenv_values

    folder = os.environ.get(VARIABLE) or dotenv_values(".env").get(VARIABLE)
    return Path(folder).expanduser() if folder else default_log_dir()
