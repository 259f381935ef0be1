"""What the team and its checks make of a faultless model: a scripted server sends the ideal calls for each question.

Usage: python benchmarks/ideal.py QUESTIONS.jsonl

ideal.jsonl holds model-written calls, or a reason to decline, under each question's id. The scripted planner explains
no word, so no check is waived. The server counts a token for every four bytes, function schemas included.
"""

import argparse
import json
import statistics
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from harness import Target, print_table, print_targets, scratch
from inputs import TODAY, Input

from asksales import Answer, Assistant
from asksales.runs.evaluation import Evaluation

from scripted import ScriptedServer, call  # isort: skip

Ideal = dict[str, Any]

LAST_YEAR = {"unit": "year", "offset": -1}
ON_A_WIDE_TABLE: dict[str, dict[str, Any]] = {
    "Revenue by region last year": {"metrics": ["revenue"], "by": ["region"], "period": LAST_YEAR},
    "Top 10 customers by measure 150": {"metrics": ["measure_150"], "by": ["customer"], "limit": 10},
    "Average measure 199 by month": {"metrics": ["avg(measure_199)"], "grain": "month"},
}


class FaultlessModel:
    def __init__(self) -> None:
        self.ideal: Ideal = {}

    def __call__(self, request: Any) -> Any:
        calls = [call(each["tool"], **each["arguments"]) for each in self.ideal.get("calls", [])]
        if not calls:
            return call("decline", reason=self.ideal["decline"])
        return {
            "planner": call("plan", steps=[f"Call {each['name']}." for each in calls]),
            "executor": calls,
            "writer": call("write", text="The table has the figures."),
            "reviewer": call("verdict", approved=True),
        }[request.agent]


def cost(what: str, answers: Sequence[Answer]) -> Iterator[Target]:
    calls = max(answer.usage["calls"] for answer in answers)
    tokens = [answer.usage["prompt_tokens"] + answer.usage["completion_tokens"] for answer in answers]
    beside = f"{len(answers)} questions"
    yield Target(f"Calls for {what}", f"at most {calls}", beside, "4", calls <= 4)
    measured = f"median {statistics.median(tokens):,.0f}, at most {max(tokens):,}"
    yield Target(f"Tokens for {what}", measured, beside, "5,000", max(tokens) <= 5000)


def share(what: str, count: int, asked: int, least: float) -> Target:
    return Target(what, f"{count} ({count / asked:.1%})", f"{asked} questions", f"{least:.0%}", count / asked >= least)


def run(questions: Path) -> Iterator[Target]:
    evaluation, model = Evaluation(questions.resolve()), FaultlessModel()
    lines = Path(__file__).with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    ideals = {ideal["id"]: ideal for ideal in map(json.loads, lines)}
    answers, wide_answers = {}, []
    with scratch(), ScriptedServer(model, record=False) as server, ExitStack() as stack:
        sources = {question.sources for question in evaluation.questions}
        assistants = {each: stack.enter_context(Assistant(each, **server.settings)) for each in sources}
        for question in evaluation.questions:
            model.ideal = ideals[question.id]
            answers[question.id] = assistants[question.sources].ask(question.text, id=question.id, today=question.today)
        wide = stack.enter_context(Assistant(Input(10_000, columns=200).path, today=TODAY, **server.settings))
        for text, arguments in ON_A_WIDE_TABLE.items():
            model.ideal = {"calls": [{"tool": "query_sales", "arguments": arguments}]}
            wide_answers.append(wide.ask(text))
            assert wide_answers[-1].result, wide_answers[-1].text

    scores = evaluation.score(answer.to_json() for answer in answers.values())
    right = [answers[score.question.id] for score in scores if score.verdict == "right"]
    if missed := [(score.question.id, score.verdict, score.outcome) for score in scores if score.verdict != "right"]:
        print_table("Ideal calls that did not come out right", ["Id", "Verdict", "Outcome"], missed)
    typed = [answer for answer in right if all(item.call.tool != "run_python" for item in answer.evidence)]
    yield share("Ideal calls that come out right", len(right), len(scores), 0.98)
    yield share("The same, with no sandbox", len(typed), len(scores), 0.95)
    yield from cost("one step", [answer for answer in right if len(ideals[answer.id].get("calls", [])) == 1])
    yield from cost("one step on 200 columns", wide_answers)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("questions", type=Path)
    print_targets(run(parser.parse_args().questions))
