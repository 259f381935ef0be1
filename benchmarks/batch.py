"""A batch against a scripted server that takes 200 ms a reply: its rate, its memory, and faults and kills.

Usage: python benchmarks/batch.py [--quick]. Memory and processor time are read from /proc, so it needs Linux.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from price_list import is_right, team, write_questions, write_sales  # noqa: E402
from scripted import HANG, Fault, ScriptedServer  # noqa: E402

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


def run(folder: Path, server: Any, out: Path, workers: int, kill_at: int | None = None) -> tuple[int, list[Sample]]:
    """Runs the real command. Returns its exit code, and a sample for each time that the results grew."""
    command = [sys.executable, str(ROOT / "main.py"), "batch", "questions.jsonl", "--data", "sales.csv"]
    command += ["--out", str(out), "--workers", str(workers)]
    folders = {f"ASKSALES_{name.upper()}_DIR": str(folder / name) for name in ("log", "cache", "config")}
    environment = os.environ | server.environment | folders | {"ASKSALES_MODEL_TIMEOUT": "3"}
    samples: list[Sample] = []
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as process:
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
    ticks, pages = int(fields[11]) + int(fields[12]), int(fields[21])
    return Sample(results, time.monotonic(), ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGESIZE") / 1e6)


def check(out: Path, count: int) -> str:
    results = [json.loads(line) for line in out.read_text().splitlines()]
    ids, right = len({result["id"] for result in results}), sum(map(is_right, results))
    if not len(results) == ids == right == count:
        raise SystemExit(f"Of {count} questions: {len(results)} lines, {ids} ids, {right} right answers.")
    return f"{count} of {count} right, each id once"


def rate(folder: Path, count: int, workers: int) -> float:
    """Questions a second, from the first result to the last."""
    write_questions(folder / "questions.jsonl", count)
    out, started = folder / f"workers-{workers}.jsonl", time.monotonic()
    with ScriptedServer(team, delay=REPLY_SECONDS, record=False) as server:
        _, samples = run(folder, server, out, workers)
    whole, verdict = time.monotonic() - started, check(out, count)
    first, last = next(each for each in samples if each.results >= workers), samples[-1]
    per_second = (last.results - first.results) / (last.seconds - first.seconds)
    busy = (last.cpu_seconds - first.cpu_seconds) / (last.seconds - first.seconds)
    memory = ", ".join(f"{samples[len(samples) * quarter // 4 - 1].megabytes:.0f}" for quarter in (1, 2, 3, 4))
    print(f"{workers} at a time: {per_second:.1f} questions/s, {busy:.0%} of a core, {whole:.0f} s in all; {verdict}")
    print(f"  memory after each quarter: {memory} MB")
    return per_second


def survive(folder: Path, count: int) -> None:
    chance, served = random.Random(1), Counter[str]()

    def faulty(request: Any) -> Any:
        if chance.random() >= FAULT_SHARE:
            return team(request)
        name = chance.choice(list(FAULTS))
        served[name] += 1
        return FAULTS[name]

    out = folder / "faults.jsonl"
    with ScriptedServer(faulty, delay=REPLY_SECONDS, record=False) as server:
        codes = [run(folder, server, out, WORKERS, kill_at=count * fifth // 5)[0] for fifth in (1, 2, 3)]
        while codes[-1] != 0 and len(codes) < 6:
            codes.append(run(folder, server, out, WORKERS)[0])
    print(f"With faults ({', '.join(f'{times} × {name}' for name, times in sorted(served.items()))})")
    print(f"  exit codes {codes}; {check(out, count)}")


def main() -> None:
    alone, count = (8, 160) if "--quick" in sys.argv else (30, 1000)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_sales(folder / "sales.csv", count)
        one, many = rate(folder, alone, 1), rate(folder, count, WORKERS)
        print(f"Speed-up: {many / one:.1f}× (target: 10×, or a busy core)")
        survive(folder, count)


if __name__ == "__main__":
    main()
