"""`run_python`: generated pandas code, run in the sandbox on the results of typed queries."""

import keyword
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from pydantic import Field

from ..errors import BadArgument, CannotAnswer
from .code_checks import code_problems, names_read
from .context import Context
from .evidence import Column, Result
from .formula import UNITS
from .query import run_query
from .reading import describe
from .request import Query, Request
from .request_checks import read_request

if TYPE_CHECKING:
    from ..sandbox.reply import Reply
    from ..sandbox.runner import Frame

NOTE = "Generated Python code produced this result, in the sandbox. Read the code before you rely on it."
MAX_CODE = 20_000
MAX_INPUTS = 10

PYTHON_FUNCTION: dict[str, Any] = {
    "name": "run_python",
    "description": "Run pandas (with scipy, matplotlib) in a sandbox, only for what the other functions cannot "
    "express. Each input and earlier evidence (e1...) is a DataFrame. Assign the answer to `result`.",
    "parameters": {
        "type": "object",
        "properties": {
            "code": {"type": "string"},
            "inputs": {
                "type": "object",
                "description": 'Name to query_sales arguments. Raw rows: {"df":{"by":[fields],"list_rows":true}}',
            },
        },
        "required": ["code"],
    },
}


class PythonRequest(Request):
    """The arguments of `run_python`."""

    code: str
    inputs: dict[str, Query | str] = Field(default_factory=dict)  # by the DataFrame's name: a query, or an evidence id


def describe_python(arguments: Mapping[str, Any], context: Context) -> str:
    """Checks the call without running anything, and gives its reading."""
    _, inputs = _read(arguments, context)
    return _reading(inputs, context)


def run_python(arguments: Mapping[str, Any], context: Context) -> Result:
    from ..sandbox.runner import Limits, run_code  # the Docker SDK is slow to import

    code, inputs = _read(arguments, context)
    results = {name: run_query(item, context) if isinstance(item, Query) else item for name, item in inputs.items()}
    if not any(result.rows for result in results.values()):
        raise CannotAnswer(f"No rows match, so the code has nothing to work on: {_reading(inputs, context)}.")
    frames = {name: _frame(result, context) for name, result in results.items()}
    reply = run_code(code, frames, context.settings.sandbox_base_image, Limits())
    if reply.rows and all(cell is None for row in reply.rows for cell in row[reply.labels :]):
        raise BadArgument("The code's result holds only missing values (NaN).")
    currency = context.view.catalog.currency_field
    if currency not in reply.columns and any(_is_mixed(frame, currency) for frame in frames.values()):
        raise BadArgument(f"The rows are in several currencies. Filter on one, or keep {currency} in the result.")
    return Result(
        columns=tuple(_column(reply, index) for index in range(len(reply.columns))),
        rows=reply.rows,
        reading=_reading(inputs, context),
        sql=";\n\n".join(result.sql for result in results.values() if result.sql),
        notes=tuple(dict.fromkeys([NOTE, *(note for result in results.values() for note in result.notes)])),
        code=code,
        chart=reply.chart,
    )


def _read(arguments: Mapping[str, Any], context: Context) -> tuple[str, dict[str, Query | Result]]:
    """The code, and the inputs that it uses."""
    request = read_request(PythonRequest, arguments)
    if len(request.code) > MAX_CODE or len(request.inputs) > MAX_INPUTS:
        raise BadArgument(f"run_python takes at most {MAX_CODE:,} characters of code and {MAX_INPUTS} inputs.")
    evidence = {item.id: item.result for item in context.evidence}
    inputs: dict[str, Query | Result] = dict(evidence)
    for name, source in request.inputs.items():
        if not name.isidentifier() or keyword.iskeyword(name) or name in ("pd", "np", "result"):
            raise BadArgument(f"An input needs a free variable name, such as df, not {name!r}.")
        if isinstance(source, str) and source not in evidence:
            raise BadArgument(f"There is no evidence {source!r}. Evidence so far: {', '.join(evidence) or 'none'}.")
        if isinstance(source, Query) and source.list_rows and (source.limit or source.skip) and not source.order_by:
            raise BadArgument(f"The extract {name} would be an arbitrary sample. Drop its limit, or give order_by.")
        inputs[name] = evidence[source] if isinstance(source, str) else source
    if problems := code_problems(request.code, inputs):
        raise BadArgument(" ".join(problems))
    used = names_read(request.code)
    return request.code, {name: item for name, item in inputs.items() if name in used}


def _reading(inputs: Mapping[str, Query | Result], context: Context) -> str:
    readings = (describe(item, context) if isinstance(item, Query) else item.reading for item in inputs.values())
    return f"generated code on {' and '.join(f'[{reading}]' for reading in readings)}"


def _frame(result: Result, context: Context) -> "Frame":
    """Date fields become timestamps. Time buckets, such as 2025-Q1, stay text."""
    names = [column.name for column in result.columns]
    dates = {field.name for field in context.view.catalog.fields if field.type == "date"} - set(UNITS)
    return {"columns": names, "rows": result.rows, "dates": [] if result.code else sorted(dates & set(names))}


def _is_mixed(frame: "Frame", currency: str | None) -> bool:
    if currency is None or currency not in frame["columns"]:
        return False
    index = frame["columns"].index(currency)
    return len({row[index] for row in frame["rows"]}) > 1


def _column(reply: "Reply", index: int) -> Column:
    """Nothing says what a computed figure measures, so it is shown as a plain number."""
    name = reply.columns[index]
    is_text = any(isinstance(row[index], str | bool) for row in reply.rows)
    is_code = name.lower() in UNITS or name.lower().endswith("_id")
    return Column(name, "label" if index < reply.labels or is_text or is_code else "value")
