"""What each agent is worth: the same questions, on the embedded model, under each setting and beside Vanna.

Usage: python benchmarks/agents.py QUESTIONS.jsonl [ARM...] [--peer-python PATH] [--every N]

It runs the arms that are named, and prints all that have results. Results are kept, so arms can run apart.
`one-shot` is the default setting with a new process for each question, timed from start to exit, on cached data.
`vanna` runs the peers.py beside the questions, in an environment that has Vanna.
"""

import argparse
import json
import math
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness import ASKSALES, KEPT, Target, print_table, print_targets, within

from asksales import Assistant
from asksales.models.pool import Models
from asksales.runs.evaluation import Evaluation, summary
from asksales.runs.questions import Question, Record
from asksales.settings import load_settings

SETTINGS: dict[str, Record] = {
    "default": {},
    "no-shortcuts": {"shortcuts": False},
    "speakers-auto": {"speakers": "auto"},
    "model-none": {"model": "none"},
}
ARMS = [*SETTINGS, "one-shot", "vanna"]
COLUMNS = ["asked", "right", "wrong", "unanswered", "median_calls", "median_tokens", "median_seconds"]


def in_process(arm: str, questions: Sequence[Question]) -> Iterator[Record]:
    settings = load_settings({"model": "embedded", "reply_cache": False} | SETTINGS[arm])
    with Models(settings, progress=True) as models:
        models.fetch()
        for question in questions:
            with Assistant(question.sources, settings=settings, models=models, today=question.today) as assistant:
                yield assistant.ask(question.text, id=question.id).to_json()


def one_shot(questions: Sequence[Question]) -> Iterator[Record]:
    for question in questions:
        Assistant(question.sources, model="none", today=question.today).close()  # fills the cache
        command = [*ASKSALES, "ask", question.text, "--json", "--model", "embedded"]
        command += [f"--data={source}" for source in question.sources]
        command += [f"--today={question.today}"] if question.today else []
        began = time.perf_counter()
        printed = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
        yield json.loads(printed) | {"id": question.id, "seconds": time.perf_counter() - began}


def vanna(options: argparse.Namespace, out: Path) -> None:
    with Models(load_settings({"model": "embedded"}), progress=True) as models:
        model = models.for_role("planner")
        assert model
        server = model.llm_config()["config_list"][0]
        command = [options.peer_python, options.questions.with_name("peers.py"), "vanna", options.questions, out]
        command += ["--base-url", server["base_url"], "--every", str(options.every)]
        environment = os.environ | {"PEER_API_KEY": server["api_key"], "NO_PROXY": "127.0.0.1"}
        subprocess.run(command, env=environment, check=True)


def run_arm(arm: str, questions: Sequence[Question], options: argparse.Namespace, out: Path) -> None:
    if arm == "vanna":
        vanna(options, out)
        return
    with out.open("w", encoding="utf-8", buffering=1) as file:
        for result in one_shot(questions) if arm == "one-shot" else in_process(arm, questions):
            print(json.dumps(result), file=file)


def report(evaluation: Evaluation, files: dict[str, Path]) -> Iterator[Target]:
    found, per_right = {}, {}
    for arm, path in files.items():
        if path.exists() and (scores := evaluation.score(map(json.loads, path.read_bytes().splitlines()))):
            found[arm] = summary(scores)
            right = found[arm]["right"]
            per_right[arm] = sum(score.seconds for score in scores) / right if right else math.inf
    headers = ["Arm", *(name.replace("_", " ").capitalize() for name in COLUMNS), "Seconds per right answer"]
    rows = (
        [arm, *(f"{found[arm][name]:,g}" for name in COLUMNS), f"{per_right[arm]:.2f}".replace("inf", "none right")]
        for arm in found
    )
    print_table("What each agent is worth", headers, rows)
    if {"default", "vanna"} <= found.keys():
        yield within("Time per right answer", per_right["default"], "Vanna", per_right["vanna"], 1 / 20)
    if {"one-shot", "vanna"} <= found.keys():
        ours, theirs = (found[arm]["median_seconds"] for arm in ("one-shot", "vanna"))
        yield within("A whole one-shot answer, median", ours, "Vanna", theirs, 1 / 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("questions", type=Path)
    parser.add_argument("arms", nargs="*", metavar="ARM", help=", ".join(ARMS))
    parser.add_argument("--every", type=int, default=5, help="ask every Nth question (default: 5)")
    parser.add_argument("--peer-python", type=Path, help="the Python that has Vanna")
    parser.add_argument("--results", type=Path, default=KEPT / "agents", help="default: %(default)s")
    options = parser.parse_args()
    if unknown := set(options.arms) - set(ARMS):
        parser.error(f"there is no arm {unknown.pop()}; choose from {', '.join(ARMS)}")
    if "vanna" in options.arms and not options.peer_python:
        parser.error("vanna needs --peer-python")
    evaluation = Evaluation(options.questions)
    options.results.mkdir(parents=True, exist_ok=True)
    files = {arm: options.results / f"{options.questions.stem}-every-{options.every}-{arm}.jsonl" for arm in ARMS}
    for arm in options.arms:
        run_arm(arm, evaluation.questions[:: options.every], options, files[arm])
    print_targets(report(evaluation, files))


if __name__ == "__main__":
    main()
