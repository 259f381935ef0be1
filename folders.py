"""Where runs are logged. Apart from the settings, so that `replay` finds a log without loading them."""

from pathlib import Path

import platformdirs


def default_log_dir() -> Path:
    root = Path(__file__).parent
    return root / "logs" if (root / "pyproject.toml").exists() else platformdirs.user_state_path("asksales") / "logs"
