"""A batch's results file: JSON Lines that hold each id once, whenever the program is killed."""

import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from ..errors import InputError
from .answer import FORMAT_VERSION
from .questions import Record

LINE_START = b'{"format": '
# JSON allows these inside a string, but some readers end a line at them.
LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def read_results(path: Path) -> Iterator[tuple[int, Record]]:
    """Each result and where it starts. A last line that a kill cut short is left out."""
    try:
        with path.open("rb") as file:
            offset = 0
            for number, line in enumerate(file, 1):
                cut_short = not line.endswith(b"\n") and LINE_START.startswith(line[: len(LINE_START)])
                if result := _parse(line):
                    if result.get("format", FORMAT_VERSION) > FORMAT_VERSION:
                        raise InputError(f"{path} was written by a later asksales. Upgrade, or name another file.")
                    yield offset, result
                elif line.strip() and not cut_short:
                    raise InputError(f"Line {number} of {path} is not a batch result. Name another file.")
                offset += len(line)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


class ResultsFile:
    """Open for one batch at a time. Results stay on disk, so a batch's memory does not grow with their size."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.old_path = self.path.with_name(f"{self.path.name}.old")
        self._lock = FileLock(self.path.with_name(f".{self.path.name}.lock"), blocking=False)

    def __enter__(self) -> Self:
        if not self.path.parent.is_dir():
            raise InputError(f"Cannot write {self.path}: there is no folder {self.path.parent}.")
        if self.path.exists() and not self.path.is_file():
            raise InputError(f"Cannot write results to {self.path}: it is not a file.")
        try:
            self._lock.acquire()
        except Timeout:
            raise InputError(f"Another batch is writing {self.path}. Wait for it, or name another file.") from None
        self.path.touch()
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def __iter__(self) -> Iterator[Record]:
        return (result for _, result in read_results(self.path))

    def add(self, result: Record) -> None:
        _write(self.path, "ab", [result])

    def keep(self, wanted: Callable[[Record], bool]) -> None:
        """Moves the other results to the `.old` file, and drops a line that was cut short."""
        if any(not wanted(result) for result in self):
            self.old_path.touch(self.path.stat().st_mode)
            _write(self.old_path, "ab", (result for result in self if not wanted(result)))
        draft = self.path.with_name(f".{self.path.name}.new")
        draft.touch()
        shutil.copymode(self.path, draft)
        _write(draft, "wb", filter(wanted, self))
        draft.replace(self.path)

    def in_order(self, ids: Iterable[str]) -> Iterator[Record]:
        """The results that those ids have."""
        offsets = {result["id"]: offset for offset, result in read_results(self.path)}
        with self.path.open("rb") as file:
            for name in filter(offsets.__contains__, ids):
                file.seek(offsets[name])
                yield json.loads(file.readline())


def _parse(line: bytes) -> Record | None:
    try:
        result = json.loads(line)
    except ValueError:
        return None
    match result:
        case {"id": str(), "status": str(), "usage": dict()}:
            return dict(result)
    return None


def _write(path: Path, mode: str, results: Iterable[Record]) -> None:
    with path.open(mode) as file:
        for result in results:
            line = json.dumps(result, ensure_ascii=False).translate(LINE_BREAKS)
            file.write(f"{line}\n".encode(errors="backslashreplace"))
        file.flush()
        os.fsync(file.fileno())
