"""The program inside the container: reads a job from standard input, runs its code, and replies in JSON.

The reply goes to standard output, and whatever the code prints to standard error. It runs beside untrusted code, so
nothing here is a safeguard: the container is, and the runner checks the reply.
"""

import base64
import io
import json
import linecache
import math
import os
import sys
import traceback
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

FILENAME = "<code>"


def main() -> None:
    reply = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    job = json.loads(sys.stdin.buffer.readline())
    names = {"__name__": "__main__", "pd": pd, "np": np}
    names |= {name: read_frame(**frame) for name, frame in job.pop("frames").items()}
    parent = os.getpid()
    try:
        outcome = run(job["code"], names)
    except BaseException as error:
        outcome = {"error": explain(error)}
    sys.stdout.flush()
    if os.getpid() == parent:  # a fork of the code must not reply too
        json.dump(outcome, reply)
        reply.close()
    os._exit(0)  # waits for no thread that the code left running


def read_frame(columns: list[str], rows: list[list[Any]], dates: list[str]) -> pd.DataFrame:
    frame = pd.DataFrame(rows, columns=columns)
    for name in dates:
        frame[name] = pd.to_datetime(frame[name], format="ISO8601")
    return frame


def run(code: str, names: dict[str, Any]) -> dict[str, Any]:
    linecache.cache[FILENAME] = (len(code), None, code.splitlines(keepends=True), FILENAME)
    exec(compile(code, FILENAME, "exec"), names)
    if names.get("result") is None:
        raise ValueError("the code must assign its answer to `result`")
    table = as_table(names["result"])
    # Row numbers that a filter or a sort left behind are no labels.
    numbered = table.index.names == [None] and pd.api.types.is_integer_dtype(table.index)
    labels = 0 if numbered else table.index.nlevels
    table = table.reset_index(drop=numbered, allow_duplicates=True)
    return {
        "columns": [heading(name) for name in table.columns],
        "labels": labels,
        "rows": [[cell(value) for value in row] for row in table.itertuples(index=False, name=None)],
        "chart": chart(),
    }


def as_table(result: Any) -> pd.DataFrame:
    if hasattr(result, "_asdict"):  # what scipy.stats returns
        result = result._asdict()
    if isinstance(result, pd.DataFrame):
        return result
    if isinstance(result, pd.Series):
        if not isinstance(result.index, pd.RangeIndex) and result.index.names == [None]:
            result = result.rename_axis("label")
        return pd.DataFrame({"result" if result.name is None else result.name: result})
    if isinstance(result, Mapping):
        return pd.DataFrame([result] if all(np.ndim(value) == 0 for value in result.values()) else dict(result))
    return pd.DataFrame(result if pd.api.types.is_list_like(result) else [result]).rename(columns={0: "result"})


def heading(name: Any) -> str:
    return "_".join(str(cell(part)) for part in (name if isinstance(name, tuple) else [name]) if part != "")


def cell(value: Any) -> str | int | float | bool | None:
    if pd.api.types.is_list_like(value):
        raise TypeError("each cell of `result` must be a single value")
    if pd.isna(value):
        return None
    if isinstance(value, pd.Timestamp | np.datetime64):
        return pd.Timestamp(value).isoformat().removesuffix("T00:00:00")
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    return value if isinstance(value, str | int) else str(value)


def chart() -> str | None:
    pyplot = sys.modules.get("matplotlib.pyplot")
    if pyplot is None or not pyplot.get_fignums():
        return None
    png = io.BytesIO()
    pyplot.gcf().savefig(png, format="png", dpi=150, bbox_inches="tight")
    return base64.b64encode(png.getvalue()).decode()


def explain(error: BaseException) -> str:
    """The error and the line of the code that raised it, without the libraries' frames."""
    own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILENAME]
    where = f" (line {own[-1].lineno}: {own[-1].line})" if own else ""
    return f"{type(error).__name__}: {str(error)[:1000]}{where}"


if __name__ == "__main__":
    main()
