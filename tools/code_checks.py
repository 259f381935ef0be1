"""Reads generated code, without running it, for signs that its result would not come from the user's data.

This catches a model that invents figures. It is no security check: the container is.
"""

import ast
from collections.abc import Collection, Iterator

TABLE_MAKERS = {"DataFrame", "Series", "from_dict", "from_records"}
# Bin edges, quantiles and sizes are lists of numbers too, but short or in order. This many out of order are data.
TYPED_NUMBERS = 5


def code_problems(code: str, inputs: Collection[str]) -> list[str]:
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return [f"The code is not valid Python: {error}."]
    if not _names(tree, ast.Load) & set(inputs):
        offer = ", ".join(inputs) or "name a query in `inputs`, or use an evidence id such as e1"
        return [f"The code reads no input. Compute from the DataFrames that it is given: {offer}."]
    problems = [
        f"Line {line} types in its own data. Read every figure from the inputs."
        for line in sorted({node.lineno for node in ast.walk(tree) if isinstance(node, ast.expr) and _is_data(node)})
    ]
    if "result" not in _names(tree, ast.Store):
        problems.append("The code must assign its answer to `result`; for a chart, the figures that it shows.")
    elif "result" not in _derived(tree, set(inputs)):
        problems.append("`result` is not computed from the inputs.")
    return problems


def names_read(code: str) -> set[str]:
    return _names(ast.parse(code), ast.Load)


def _names(node: ast.AST, use: type[ast.expr_context] = ast.expr_context) -> set[str]:
    return {item.id for item in ast.walk(node) if isinstance(item, ast.Name) and isinstance(item.ctx, use)}


def _is_data(node: ast.expr) -> bool:
    if isinstance(node, ast.Call):
        maker = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        contents = node.args[:1] + [keyword.value for keyword in node.keywords if keyword.arg == "data"]
        if maker == "StringIO":
            return any(isinstance(item, ast.Constant) for item in contents)
        if maker in TABLE_MAKERS:
            return any(sum(map(bool, _numbers(item))) > 1 for item in contents)
    numbers = _numbers(node)
    return len(numbers) >= TYPED_NUMBERS and numbers not in (sorted(numbers), sorted(numbers, reverse=True))


def _numbers(node: ast.expr) -> list[float]:
    """The numbers in an expression that holds nothing but literals."""
    try:
        return list(_flatten(ast.literal_eval(node)))
    except (ValueError, TypeError):
        return []


def _flatten(value: object) -> Iterator[float]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _flatten(item)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield value


def _derived(tree: ast.Module, inputs: set[str]) -> set[str]:
    """The names whose last value may depend on an input."""
    derived = set(inputs)
    for statement in tree.body:
        fed = _names(statement, ast.Load) & derived
        if isinstance(statement, ast.Assign | ast.AnnAssign) and not fed:
            derived -= _names(statement, ast.Store)
        elif fed or (isinstance(statement, ast.AugAssign) and _names(statement) & derived):
            derived |= _written(statement)
    return derived


def _written(statement: ast.stmt) -> set[str]:
    """The names that a statement binds or may change, as in `rows.append(x)` and `table[key] = x`."""
    written = _names(statement, ast.Store)
    for node in ast.walk(statement):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            written.add(node.name)
        elif isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store):
            written |= _names(node.value)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            written |= _names(getattr(node.value.func, "value", ast.Pass()))
    return written - {"pd", "np"}
