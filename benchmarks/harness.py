"""What the benchmarks share: timing, Markdown tables, targets, and running the program apart from the user's files."""

import multiprocessing
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

import platformdirs

ROOT = Path(__file__).resolve().parents[1]
ASKSALES = [sys.executable, str(ROOT / "main.py")]
KEPT = platformdirs.user_cache_path("asksales-benchmarks")  # generated inputs, and the results of slow runs

sys.path.append(str(ROOT / "tests"))  # for the scripted server

T = TypeVar("T")


@dataclass(frozen=True)
class Target:
    what: str
    measured: str
    baseline: str
    wanted: str
    met: bool


def within(what: str, seconds: float, baseline: str, beside: float, times: float, plus: float = 0) -> Target:
    """At most `times` the baseline's seconds, and `plus` more."""
    wanted = f"{times:.2g}×" + (f" + {duration(plus)}" if plus else "")
    measured = f"{duration(seconds)} ({seconds / beside:.2f}×)"
    return Target(what, measured, f"{baseline}: {duration(beside)}", wanted, seconds <= times * beside + plus)


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.{0 if seconds >= 0.01 else 1}f} ms"


def print_table(title: str, headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Each row is printed as it comes."""
    print(f"\n### {title}\n\n| {' | '.join(headers)} |\n|{'---|' * len(headers)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def print_targets(targets: Iterable[Target]) -> None:
    rows = [(t.what, t.measured, t.baseline, t.wanted, "met" if t.met else "**missed**") for t in targets]
    if rows:
        print_table("Targets", ["What", "Measured", "Beside", "Target", "Verdict"], rows)


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def medians(repeats: int, *works: Callable[[], object]) -> list[float]:
    """The works take turns, so that a busy moment costs each alike."""
    rounds = [[timed(work) for work in works] for _ in range(repeats)]
    return [statistics.median(own) for own in zip(*rounds, strict=True)]


def megabytes(pid: int | str = "self", kind: str = "VmHWM") -> float:
    """A process's peak memory, or with VmRSS its present one. It is 0 once the process has ended."""
    found = re.search(rf"{kind}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0


def in_new_process(work: Callable[..., T], *arguments: Any) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


@contextmanager
def scratch() -> Iterator[Path]:
    """An empty working folder, which also holds the logs, the settings and a cold cache. No model is set."""
    with tempfile.TemporaryDirectory() as name, chdir(name), patch.dict(os.environ):
        for variable in list(os.environ):
            if variable.startswith(("ASKSALES_", "OPENAI_")) and not variable.startswith("ASKSALES_SANDBOX_"):
                del os.environ[variable]
        os.environ.update({f"ASKSALES_{kind.upper()}_DIR": f"{name}/{kind}" for kind in ("log", "cache", "config")})
        os.environ.update(ASKSALES_MODEL="none", PROMPT_TOOLKIT_NO_CPR="1")
        yield Path(name)
