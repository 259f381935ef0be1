"""The syntax of formulas. Python's parser reads them, and nothing ever evaluates them as Python."""

import ast
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from ..data.periods import Unit
from ..errors import BadArgument

MAX_LENGTH = 500
OPERATORS: dict[type[ast.operator], str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
UNITS: tuple[Unit, ...] = get_args(Unit)


@dataclass(frozen=True)
class Apply:
    """A function or an operator, with its arguments."""

    function: str
    arguments: tuple["Syntax", ...]
    per: str | None = None


Syntax = str | float | Apply  # a name, a number, or a function of others


@lru_cache(maxsize=1024)
def parse(formula: str) -> Syntax:
    if len(formula) > MAX_LENGTH:
        raise BadArgument(f"A formula has at most {MAX_LENGTH} characters.")
    if formula.strip().isidentifier():
        return formula.strip()
    try:
        return _convert(ast.parse(formula.strip(), mode="eval").body)
    except (SyntaxError, ValueError, OverflowError, RecursionError):
        raise BadArgument(
            f"Cannot read {formula!r}: a formula has names, numbers, + - * / and functions such as sum(x) or rows()."
        ) from None


def _convert(node: ast.expr) -> Syntax:
    match node:
        case ast.Name(id=name):
            return name
        case ast.Constant(value=int() | float() as number) if math.isfinite(number):
            return float(number)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            inner = _convert(operand)
            return -inner if isinstance(inner, float) else Apply("*", (-1.0, inner))
        case ast.BinOp(left=left, op=operator, right=right) if type(operator) in OPERATORS:
            return Apply(OPERATORS[type(operator)], (_convert(left), _convert(right)))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            return Apply(name.lower(), tuple(map(_convert, arguments)))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[ast.keyword("per", ast.Name(id=per))]):
            return Apply(name.lower(), tuple(map(_convert, arguments)), per)
    raise SyntaxError


def names_in(formula: str) -> list[str]:
    """The fields and metrics that a formula names, in order and each once. A time unit after `per=` is neither."""

    def walk(node: Syntax) -> list[str]:
        if isinstance(node, Apply):
            per = [node.per] if node.per and node.per not in UNITS else []
            return [name for argument in node.arguments for name in walk(argument)] + per
        return [node] if isinstance(node, str) else []

    return list(dict.fromkeys(walk(parse(formula))))
