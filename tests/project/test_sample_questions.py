"""Model-written questions on the sample data. Each expects what its own SQL gives, which asksales never reads."""

from pathlib import Path

import duckdb

from asksales.data.sample import write_sample
from asksales.runs.batch import Batch
from asksales.runs.evaluation import Evaluation
from asksales.settings import load_settings

QUESTIONS = Path(__file__).with_name("sample-questions.jsonl")
LINES = """CREATE TEMP VIEW lines AS
FROM sales JOIN customers USING (customer_id) JOIN reps USING (rep_id) JOIN products USING (product_id)"""


def test_each_question_expects_what_its_sql_gives():
    evaluation, path = Evaluation(QUESTIONS), Path("sample.duckdb")
    (today,) = {question.today for question in evaluation.questions}
    write_sample(path, today, load_settings({}).sample_rows)
    results, free = [], {"calls": 0, "prompt_tokens": 0, "completion_tokens": 0}
    with duckdb.connect(path) as database:
        database.execute(LINES)
        for question in evaluation.questions:
            if sql := question.extras.get("sql"):
                table = {"rows": database.execute(sql).fetchall()}
                results.append({"id": question.id, "status": "answered", "table": table, "usage": free, "seconds": 0})
    assert {score.verdict for score in evaluation.score(results)} == {"right"}


def test_every_question_is_right_with_no_model():
    evaluation = Evaluation(QUESTIONS)
    with Batch(evaluation.questions, Path("results.jsonl"), [], load_settings({})) as batch:
        scores = evaluation.score(batch.run())
    assert len(scores) == len(evaluation.questions)
    assert not [(score.question.text, score.outcome) for score in scores if score.verdict != "right"]
