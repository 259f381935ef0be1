"""Shows an evaluation's scores, as a table or as JSON."""

import json
from collections.abc import Sequence

import click
from rich.table import Column

from ..runs.evaluation import VERDICTS, Score, regressions, summaries, summary
from ..runs.scoring import Verdict
from .screen import Screen, one_line

GROUPS = ("kind", "lang")
MEDIANS = ("calls", "tokens", "seconds")


def print_scores(scores: Sequence[Score], baseline: dict[str, Verdict] | None) -> None:
    report = summary(scores) | {f"by_{key}": summaries(scores, key) for key in GROUPS}
    report["verdicts"] = {score.question.id: score.verdict for score in scores}
    report["regressions"] = [score.question.id for score in regressions(scores, baseline or {})]
    click.echo(json.dumps(report, ensure_ascii=False))


def show_scores(scores: Sequence[Score], baseline: dict[str, Verdict] | None) -> None:
    screen = Screen()
    for score in scores:
        if score.verdict != "right":
            screen.say(one_line(f"{score.verdict}: {score.question.id} {score.question.text} ({score.outcome})"))
    groups = {f"{key} {name}": group for key in GROUPS for name, group in summaries(scores, key).items()}
    screen.table(
        ["", *(Column(name, justify="right") for name in (*VERDICTS, *MEDIANS))],
        (
            [one_line(name), *(f"{group[key]:,g}" for key in (*VERDICTS, *(f"median_{each}" for each in MEDIANS)))]
            for name, group in (groups | {"all": summary(scores)}).items()
        ),
    )
    screen.say("Calls, tokens and seconds are medians for one question.", "dim")
    if baseline is not None:
        worse = regressions(scores, baseline)
        for score in worse:
            change = f"was {baseline[score.question.id]}, is {score.verdict}"
            screen.say(one_line(f"Regression: {score.question.id} {change}: {score.question.text}"), "red")
        screen.say(f"Regressions: {len(worse)} of the {len(baseline)} questions in the baseline.")
