"""Files derived from a source: made once, readable by their owner alone, and whole or absent."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..errors import InputError

KEPT_SECONDS = 30 * 24 * 3600


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


@cache
def code_stamp() -> str:
    """Changes when this package does, so that nothing derived by other code is reused."""
    here = Path(__file__).parent
    files = sorted(path for folder in (here, here / "inference") for path in folder.iterdir() if path.is_file())
    return digest([(path.name, path.stat().st_mtime_ns) for path in files])


def cached_file(path: Path, make: Callable[[Path], object]) -> Path:
    """Two processes may make it at once: each moves a whole file into place."""
    if path.exists():
        with suppress(OSError):  # a cache may be read-only
            os.utime(path)
        return path
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        prune(path.parent)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder) / path.name
            make(draft)
            draft.chmod(0o600)
            draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write to {path.parent}: {error.strerror}. Set ASKSALES_CACHE_DIR.") from None
    return path


def prune(folder: Path) -> None:
    for entry in os.scandir(folder):
        with suppress(OSError):  # another process got there first
            if entry.stat().st_mtime < time.time() - KEPT_SECONDS:
                (shutil.rmtree if entry.is_dir() else os.unlink)(entry)  # a folder is the draft of a killed process
