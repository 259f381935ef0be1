"""What the sandbox adds to a bare `docker run` of the same code on the same rows. The target is at most 0.5 s."""

import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from asksales.sandbox.engine import connect
from asksales.sandbox.image import ensure_image
from asksales.sandbox.runner import Frame, Limits, run_code
from asksales.settings import load_settings

CODE = "result = df.discount.corr(df.profit)"
BARE = f"import json, sys, pandas as pd; df = pd.DataFrame(**json.load(sys.stdin)); {CODE}; print(result)"


def timed(run: Callable[[], object]) -> tuple[float, object]:
    started = time.perf_counter()
    value = run()
    return time.perf_counter() - started, value


def compare(size: int, repeats: int, base: str | None, image: str) -> None:
    draw = random.Random(size)
    frame = Frame(columns=["discount", "profit"], rows=[[draw.random(), draw.random()] for _ in range(size)], dates=[])

    def sandboxed() -> object:
        return run_code(CODE, {"df": frame}, base, Limits()).rows[0][0]

    def bare() -> float:
        data = json.dumps({"columns": frame["columns"], "data": frame["rows"]})
        command = ["docker", "run", "--rm", "--interactive", "--network=none", image, "python3", "-c", BARE]
        return float(subprocess.run(command, input=data, capture_output=True, text=True, check=True).stdout)

    pairs = [(timed(sandboxed), timed(bare)) for _ in range(repeats)]
    if any(ours[1] != theirs[1] for ours, theirs in pairs):
        sys.exit("The two runs disagree.")
    inside, outside = (statistics.median(pair[side][0] for pair in pairs) for side in (0, 1))
    print(f"{size:>9,} {inside:>8.2f} s {outside:>9.2f} s {inside - outside:>+7.2f} s")


def main() -> None:
    quick = "--quick" in sys.argv
    base = load_settings({}).sandbox_base_image
    with connect() as client:
        image = ensure_image(client, base)
    print(f"{'rows':>9} {'sandbox':>10} {'docker run':>11} {'added':>9}")
    for size in [10_000] if quick else [10_000, 100_000, 1_000_000]:
        compare(size, 3 if quick else 7, base, image)


if __name__ == "__main__":
    main()
