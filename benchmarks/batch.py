"""A batch against a scripted server that takes 200 ms a reply: its rate, its memory, and faults and kills."""

import json
import os
import random
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import ASKSALES, Target, megabytes, print_table

from price_list import is_right, team, write_questions, write_sales  # isort: skip
from scripted import HANG, Fault, ScriptedServer  # isort: skip

QUESTIONS, SALES = Path("questions.jsonl"), Path("sales.csv")
WORKERS = 16
REPLY_SECONDS = 0.2
FAULT_SHARE = 0.08
FAULTS = {
    "429": Fault(429, headers={"Retry-After": "1"}),
    "500": Fault(500),
    "hang": HANG,
    "HTML": Fault(200, "<html>Bad gateway</html>"),
    "cut-off JSON": Fault(200, '{"choices": [{"mess'),
}


@dataclass(frozen=True)
class Sample:
    results: int
    seconds: float
    cpu_seconds: float
    megabytes: float


def launch(server: Any, out: Path, workers: int, kill_at: int | None = None) -> tuple[int, list[Sample]]:
    """Runs the real command. Returns its exit code, and a sample for each time that the results grew."""
    command = [*ASKSALES, "batch", str(QUESTIONS), f"--data={SALES}", f"--out={out}", f"--workers={workers}"]
    environment = os.environ | server.environment | {"ASKSALES_MODEL_TIMEOUT": "3"}
    samples: list[Sample] = []
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            results = out.read_bytes().count(b"\n") if out.exists() else 0
            if results > (samples[-1].results if samples else 0):
                samples.append(sample(process.pid, results))
            if kill_at and results >= kill_at:
                process.kill()
            time.sleep(0.1)
    return process.returncode, samples


def sample(pid: int, results: int) -> Sample:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    cpu_seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return Sample(results, time.monotonic(), cpu_seconds, megabytes(pid, "VmRSS"))


def intact(what: str, out: Path, count: int, beside: str) -> Target:
    results = [json.loads(line) for line in out.read_text().splitlines()]
    ids, right = len({result["id"] for result in results}), sum(map(is_right, results))
    measured = f"{len(results):,} lines, {ids:,} ids, {right:,} right"
    return Target(what, measured, beside, f"{count:,} of each", len(results) == ids == right == count)


def rate(out: Path, count: int, workers: int) -> tuple[float, float, list[float]]:
    """Questions a second from the first result to the last, the share of a core, and memory after each quarter."""
    write_questions(QUESTIONS, count)
    with ScriptedServer(team, delay=REPLY_SECONDS, record=False) as server:
        _, samples = launch(server, out, workers)
    samples = [each for each in samples if each.results >= workers and each.megabytes]
    first, last = samples[0], samples[-1]
    seconds = last.seconds - first.seconds
    memory = [samples[len(samples) * quarter // 4 - 1].megabytes for quarter in (1, 2, 3, 4)]
    return (last.results - first.results) / seconds, (last.cpu_seconds - first.cpu_seconds) / seconds, memory


def survive(count: int) -> Target:
    chance, served = random.Random(1), Counter[str]()

    def faulty(request: Any) -> Any:
        if chance.random() >= FAULT_SHARE:
            return team(request)
        name = chance.choice(list(FAULTS))
        served[name] += 1
        return FAULTS[name]

    out = Path("faults.jsonl")
    with ScriptedServer(faulty, delay=REPLY_SECONDS, record=False) as server:
        codes = [launch(server, out, WORKERS, kill_at=count * fifth // 5)[0] for fifth in (1, 2, 3)]
        while codes[-1] != 0 and len(codes) < 6:
            codes.append(launch(server, out, WORKERS)[0])
    faults = ", ".join(f"{times} × {name}" for name, times in sorted(served.items()))
    return intact("The batch after faults and three kills", out, count, f"{faults}; exit codes {codes}")


def run(quick: bool) -> Iterator[Target]:
    count, out = 160 if quick else 1000, Path("many.jsonl")
    write_sales(SALES, count)
    found = {1: rate(Path("one.jsonl"), 10, 1), WORKERS: rate(out, count, WORKERS)}
    lines = (
        [workers, f"{pace:.1f}", f"{busy:.0%}", ", ".join(f"{each:.0f}" for each in memory)]
        for workers, (pace, busy, memory) in found.items()
    )
    print_table("A batch", ["Workers", "Questions a second", "Share of a core", "MB after each quarter"], lines)
    (one, _, _), (many, busy, memory) = found.values()
    measured, met = f"{many:.1f}/s ({many / one:.1f}×)", many >= 10 * one or busy > 0.9
    yield Target(f"A batch with {WORKERS} workers", measured, f"one worker: {one:.1f}/s", "10×, or a busy core", met)
    start, end = memory[0], memory[-1]
    yield Target(
        "Its memory at the end", f"{end:.0f} MB", f"after a quarter: {start:.0f} MB", "1.1×", end <= 1.1 * start
    )
    yield intact("Its results", out, count, "a price of its own for each question")
    yield survive(count)
