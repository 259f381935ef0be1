"""Reads logged runs. It needs no model, no data and only the standard library, so `replay` starts at once."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..agents.log import FORMAT_VERSION
from ..agents.turn import Turn, reading_from_json, usage
from ..errors import InputError
from ..tools.evidence import Evidence
from .answer import Answer


@dataclass(frozen=True)
class Run:
    path: Path
    header: dict[str, Any]
    turns: tuple[Turn, ...]
    ending: dict[str, Any] | None  # None where a crash cut the log off

    @property
    def id(self) -> str:
        return str(self.header["run"])

    @property
    def question(self) -> str:
        return str(self.header["question"])

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return tuple(outcome.evidence for turn in self.turns for outcome in turn.tool_results if outcome.evidence)

    @property
    def answer(self) -> Answer:
        """The run's outcome. A log with no ending is a stopped run."""
        ending = self.ending or {
            "status": "stopped",
            "stop_reason": "cut_off",
            "answer": f"The log has no ending. Go on with: asksales resume {self.id}",
            "seconds": sum(turn.seconds for turn in self.turns),
        }
        return Answer(
            id=self.header["id"] or self.id,
            question=self.question,
            status=ending["status"],
            text=ending["answer"],
            stop_reason=ending["stop_reason"],
            result=next((item.result for item in self.evidence if item.id == ending.get("table")), None),
            evidence=self.evidence,
            options=tuple(map(reading_from_json, ending.get("options", ()))),
            usage=usage(self.turns),
            seconds=ending["seconds"],
            log=self.path,
        )


def read_run(path: Path) -> Run:
    """Reads a log up to its last whole line."""
    try:
        *whole, last = path.read_bytes().split(b"\n")
        header, *lines = [json.loads(line) for line in whole if line.strip()]
        with suppress(ValueError):  # empty, or the line that a crash cut short
            lines.append(json.loads(last))
        if header["format"] > FORMAT_VERSION:
            raise InputError(f"{path} was written by a later asksales (log format {header['format']}). Upgrade.")
        if header["type"] != "header":
            raise ValueError
        turns = tuple(Turn.from_json(line) for line in lines if line["type"] == "message")
        return Run(path, header, turns, lines[-1] if lines and lines[-1]["type"] == "end" else None)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path} is not an asksales log, or is damaged. `asksales runs` lists the runs.") from None


def find_run(run: str | Path | None, folder: Path) -> Run:
    """By a log's path, by its id or a part of it that no other has, or else the last run."""
    if run is not None and Path(run).is_file():
        return read_run(Path(run))
    paths = _logs(folder)
    if run is None:
        if not paths:
            raise InputError(f"No run is logged in {folder}. Ask a question first.")
        return read_run(paths[0])
    found = [path for path in paths if str(run) in path.name]
    if len(found) != 1:
        count = f"{len(found)} runs match" if found else "No run matches"
        raise InputError(f"{count} {str(run)!r} in {folder}. `asksales runs` lists their ids.")
    return read_run(found[0])


def list_runs(folder: Path, limit: int | None = None) -> list[Run]:
    """The latest first. Files that are not logs are left out."""
    runs: list[Run] = []
    for path in _logs(folder):
        if len(runs) == limit:
            break
        with suppress(InputError):
            runs.append(read_run(path))
    return runs


def _logs(folder: Path) -> list[Path]:
    paths = folder.glob("[0-9]*-*-*.jsonl")
    # A name gives the start to the second; the file's own time orders the runs within that second.
    return sorted(paths, key=lambda path: (path.name.rpartition("-")[0], path.stat().st_mtime_ns), reverse=True)
