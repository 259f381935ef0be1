"""How often the embedded model's pandas code is right, if it is allowed to write any. Needs Docker.

Each reply runs in the sandbox, on the sample data, with one more try after an error. Beside it is what asksales does
with the same question, where that model may not write code.
"""

import math
import sys
from collections.abc import Callable
from datetime import date

import pandas as pd
from harness import print_table

from asksales.errors import BadArgument
from asksales.models.model import Message, Model, Prompt
from asksales.models.pool import Models
from asksales.runs.assistant import Assistant
from asksales.tools.context import Context
from asksales.tools.evidence import Result
from asksales.tools.python import run_python
from asksales.tools.request import Query

EXTRACT = Query(by=["order_date", "customer", "channel", "quantity", "discount", "revenue"], list_rows=True)
INSTRUCTIONS = (
    f"You write pandas code. The DataFrame df is loaded, with one row per order line and the columns "
    f"{', '.join(EXTRACT.by)}. Reply with a few lines of code that assign the answer, one number, to `result`."
)
QUESTIONS: dict[str, Callable[[pd.DataFrame], float]] = {
    "What is the correlation between discount and quantity?": lambda df: df.discount.corr(df.quantity),
    "What is the Spearman correlation between quantity and revenue?": lambda df: df.quantity.rank().corr(
        df.revenue.rank()
    ),
    "What is the slope of a regression of revenue on quantity?": lambda df: (
        df.revenue.cov(df.quantity) / df.quantity.var()
    ),
    "What is the skewness of revenue per customer?": lambda df: float(df.groupby("customer").revenue.sum().skew()),  # type: ignore[arg-type]
    "What is the lag-1 autocorrelation of monthly revenue?": lambda df: (
        df.groupby(df.order_date.str[:7]).revenue.sum().autocorr()
    ),
    "What is the Herfindahl index of revenue by channel, from 0 to 1?": lambda df: (
        (df.groupby("channel").revenue.sum() / df.revenue.sum()).pow(2).sum()
    ),
}


def write_and_run(question: str, model: Model, context: Context) -> Result | None:
    messages: list[Message] = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": question}]
    for _ in range(2):
        reply = model.complete(Prompt("executor", messages, temperature=0, max_tokens=200)).content
        code = reply.split("```")[1].removeprefix("python") if "```" in reply else reply
        try:
            return run_python({"code": code, "inputs": {"df": EXTRACT.model_dump()}}, context)
        except BadArgument as error:
            messages += [{"role": "assistant", "content": reply}, {"role": "user", "content": f"{error} Fix the code."}]
    return None


def verdict(result: Result | None, expected: float) -> str:
    if result is None:
        return "no answer"
    cells = [cell for row in result.rows[:2] for cell in row if isinstance(cell, float)]
    return "right" if any(math.isclose(cell, expected, rel_tol=1e-6) for cell in cells) else "wrong"


def main() -> None:
    with Assistant(model="embedded") as assistant, Models(assistant.settings) as models:
        model, context = models.for_role("executor"), Context(assistant.view, date.today(), assistant.settings)
        assert model
        rows = pd.DataFrame(assistant.query(EXTRACT).rows, columns=EXTRACT.by)
        lines = []
        for question in list(QUESTIONS)[: 1 if "--quick" in sys.argv else None]:
            results = write_and_run(question, model, context), assistant.ask(question).result
            lines.append([question, *(verdict(result, QUESTIONS[question](rows)) for result in results)])
    print_table("The embedded model's pandas code", ["Question", "Its code", "asksales"], lines)


if __name__ == "__main__":
    main()
