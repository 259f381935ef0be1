"""The executor's functions: what a model is told of them, and how a call is checked and run."""

from typing import Any, get_args

from ..errors import BadArgument
from .context import Context
from .evidence import Call, Evidence
from .formula import UNITS
from .python import PYTHON_FUNCTION, describe_python, run_python
from .query import run_query
from .reading import describe
from .request import Analysis, Operator, Query
from .request_checks import read_request

Schema = dict[str, Any]


def _of(kind: str, description: str = "", **more: Any) -> Schema:
    return {"type": kind, **({"description": description} if description else {}), **more}


def _list(kind: str, description: str = "") -> Schema:
    return _of("array", description, items=_of(kind))


def _function(name: str, description: str, properties: Schema, required: list[str]) -> Schema:
    parameters = _of("object", properties=properties, required=required)
    return {"name": name, "description": description, "parameters": parameters}


# Written by hand, because the schemas that pydantic generates take several times the tokens.
_FILTER = {
    "field": _of("string"),
    "op": _of("string", enum=list(get_args(Operator))),
    "values": _of("array", items={"anyOf": [_of("string"), _of("number")]}),
    "members_of": {"anyOf": [_of("object"), _of("string")], "description": "Or a nested query, or an evidence id"},
}
_PERIOD = (
    "{unit,offset}: 0 this, -1 last; {unit,year,number}; or {start,end}, inclusive. Units as in grain. "
    "Optional: count (units ending there), to_date, rolling, fiscal"
)
_COMPARE = {"anyOf": [_of("string"), _of("object")], "description": '"previous", "year_before" or a period'}
_QUERY = {
    "metrics": _list("string", "None: list the values of by"),
    "by": _list("string"),
    "grain": _of("string", enum=list(UNITS)),
    "filters": _of("array", items=_of("object", properties=_FILTER, required=["field"])),
    "period": _of("object", _PERIOD),
    "date": _of("string", "Date field, if not the sale date"),
    "compare": _COMPARE,
    "versus": _list("object", "Filters to compare with"),
    "part": _list("object", "Filters whose share of the whole is asked"),
    "share": _of("boolean", "Each group's share"),
    "having": _list("object", "Filters on aggregates"),
    "order_by": _of("string", "Also change(x), growth(x)"),
    "ascending": _of("boolean"),
    "limit": _of("integer", minimum=1),
    "skip": _of("integer"),
    "within": _list("string", "Limit inside each of these by"),
    "list_rows": _of("boolean"),
}
_ANALYSIS = {
    "kind": _of("string", enum=list(get_args(Analysis.model_fields["kind"].annotation))),
    "metric": _of("string"),
    "by": _list("string", "May hold a time unit"),
    "only": _of("string", enum=["new", "returning", "lost"]),
    "filters": _list("object"),
    "period": _of("object"),
    "compare": _COMPARE,
    "threshold": _of("number"),
}
FUNCTIONS: list[Schema] = [
    _function(
        "query_sales",
        "Query the sales data. Metrics, by and fields are catalog names or formulas: + - * /, sum avg min max median "
        "stddev (x, optional per=field or unit), percentile(x,0.9), count(x) distinct, rows(), corr(x,y), slope(y,x), "
        "days(from,to), bucket(x,edge,...), abs, zero (0 if blank), "
        "date year quarter month day weekday hour (of a date).",
        _QUERY,
        [],
    ),
    _function(
        "analyze",
        "Why a metric moved, price-volume-mix bridge, target attainment, new and lost customers, retention, "
        "concentration, or a period's review. Arguments as in query_sales.",
        _ANALYSIS,
        ["kind"],
    ),
    PYTHON_FUNCTION,
]


def run_call(call: Call, context: Context) -> Evidence:
    """Runs a call, and keeps its result as the next piece of evidence."""
    _check_name(call)
    if call.tool == "query_sales":
        result = run_query(read_request(Query, call.arguments), context)
    elif call.tool == "analyze":
        from .analyses import run_analysis

        result = run_analysis(read_request(Analysis, call.arguments), context)
    else:
        result = run_python(call.arguments, context)
    evidence = Evidence(f"e{len(context.evidence) + 1}", call, result)
    context.evidence.append(evidence)
    return evidence


def describe_call(call: Call, context: Context) -> str:
    """Checks a call without running it, and gives its reading."""
    _check_name(call)
    if call.tool == "query_sales":
        return describe(read_request(Query, call.arguments), context)
    if call.tool == "analyze":
        from .analyses import describe_analysis

        return describe_analysis(read_request(Analysis, call.arguments), context)
    return describe_python(call.arguments, context)


def _check_name(call: Call) -> None:
    names = [schema["name"] for schema in FUNCTIONS]
    if call.tool not in names:
        raise BadArgument(f"There is no function {call.tool!r}. The functions are {', '.join(names)}.")
