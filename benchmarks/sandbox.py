"""What the sandbox adds to a bare `docker run` of the same code on the same rows."""

import json
import random
import subprocess
from collections.abc import Iterator

from harness import Target, duration, medians, print_table, within

from asksales.errors import AskSalesError
from asksales.sandbox.engine import connect
from asksales.sandbox.image import ensure_image
from asksales.sandbox.runner import Frame, Limits, run_code
from asksales.settings import load_settings

CODE = "result = df.discount.corr(df.profit)"
BARE = f"import json, sys, pandas as pd; df = pd.DataFrame(**json.load(sys.stdin)); {CODE}; print(result)"


def compare(size: int, repeats: int, base: str | None, image: str) -> list[float]:
    draw = random.Random(size)
    frame = Frame(columns=["discount", "profit"], rows=[[draw.random(), draw.random()] for _ in range(size)], dates=[])

    def sandboxed() -> object:
        return run_code(CODE, {"df": frame}, base, Limits()).rows[0][0]

    def bare() -> float:
        data = json.dumps({"columns": frame["columns"], "data": frame["rows"]})
        command = ["docker", "run", "--rm", "--interactive", "--network=none", image, "python3", "-c", BARE]
        return float(subprocess.run(command, input=data, capture_output=True, text=True, check=True).stdout)

    results: set[object] = set()
    seconds = medians(repeats, lambda: results.add(sandboxed()), lambda: results.add(bare()))
    assert len(results) == 1, "The two runs disagree."
    return seconds


def run(quick: bool) -> Iterator[Target]:
    base = load_settings({}).sandbox_base_image
    try:
        with connect() as client:
            image = ensure_image(client, base)
    except AskSalesError as error:
        print(f"\nThe sandbox was not measured. {error}")
        return
    seconds = {size: compare(size, 3, base, image) for size in ([10_000] if quick else [10_000, 1_000_000])}
    lines = ([f"{size:,}", *map(duration, pair)] for size, pair in seconds.items())
    print_table("The sandbox", ["Rows", "Sandbox", "docker run"], lines)
    for size, (inside, outside) in seconds.items():
        yield within(f"Code in the sandbox, {size:,} rows", inside, "docker run", outside, 1, plus=0.5)
