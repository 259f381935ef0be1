"""A bounded folder of loaded sources. An entry is built aside and renamed into place, so it is whole or absent."""

import os
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ...errors import InputError

VERSION = 1
MAX_ENTRIES = 100
MAX_BYTES = 10 * 10**9
MAX_IDLE_SECONDS = 30 * 24 * 3600


def entry(cache_dir: Path, origin: str, state: str, files: Sequence[str], build: Callable[[Path], None]) -> Path:
    """The folder in which `build` wrote `files` for this state of this origin. Both keys are hexadecimal."""
    root = cache_dir.expanduser().absolute() / f"files-v{VERSION}"
    folder = root / f"{origin}-{state}"

    def whole() -> bool:
        return all((folder / name).exists() for name in files)

    if whole():
        with suppress(OSError):  # a read-only cache still answers
            os.utime(folder)
        return folder

    from filelock import FileLock

    # A lock file can never be removed safely, so origins share a fixed number of them.
    work = root / f"{origin[:2]}.work"
    try:
        root.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        root.mkdir(mode=0o700, exist_ok=True)
        with FileLock(work.with_suffix(".lock"), mode=0o600):
            if not whole():
                _build(work, folder, build)
                _evict(folder, origin)
    except OSError as error:
        raise InputError(
            f"Cannot write the cache in {cache_dir}: {error.strerror}. Set ASKSALES_CACHE_DIR to another folder."
        ) from None
    return folder


def _build(work: Path, folder: Path, build: Callable[[Path], None]) -> None:
    _remove(work)
    work.mkdir(mode=0o700)
    try:
        build(work)
        for path in work.iterdir():
            path.chmod(0o600)
        _remove(folder)
        work.rename(folder)
    finally:
        _remove(work)


def _evict(newest: Path, origin: str) -> None:
    """Remove what killed loads left, this origin's earlier states, and the least recently used beyond the limits."""
    from filelock import FileLock, Timeout

    for work in newest.parent.glob("*.work"):
        with suppress(Timeout), FileLock(work.with_suffix(".lock"), timeout=0, mode=0o600):
            _remove(work)

    uses = {folder: _use(folder) for folder in newest.parent.glob("*-*") if folder != newest}
    count, size = 1, _use(newest)[1]
    for folder, (last_used, own_size) in sorted(uses.items(), key=lambda item: item[1], reverse=True):
        stale = folder.name.startswith(origin) or time.time() - last_used > MAX_IDLE_SECONDS
        if stale or count >= MAX_ENTRIES or size + own_size > MAX_BYTES:
            _remove(folder)
        else:
            count, size = count + 1, size + own_size


def _use(folder: Path) -> tuple[float, int]:
    """When an entry was last used, and its size."""
    try:
        return folder.stat().st_mtime, sum(path.stat().st_size for path in folder.iterdir())
    except FileNotFoundError:  # another process is changing it
        return time.time(), 0


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
