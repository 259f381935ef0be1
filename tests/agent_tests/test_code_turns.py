"""The team with no model, and with one that is trusted as little as the embedded one."""

import subprocess
import sys

import pytest
from team import QUESTION, TODAY, Watcher, actions, messages, sales_file

from asksales import Assistant, Conversation
from asksales.errors import InputError
from asksales.models.model import Reply
from asksales.tools.evidence import Result

ROWS = [["East", 1200], ["West", 600]]
TOTAL = "Revenue in the East in 2024"
OWN = "Revenue for East in 2024 was 1,200.00."


class Small:
    """Stands in for the pool and its embedded model."""

    trusted = False

    def __init__(self, **replies):
        self.replies = {"planner": "1", "executor": "1", "reviewer": "yes"} | replies
        self.prompts, self.loaded = [], False

    def for_role(self, role):
        return self

    def fetch(self):
        self.loaded = True

    warm_up = fetch

    def complete(self, prompt):
        self.prompts.append(prompt)
        return Reply(self.replies[prompt.role], cost=0.0)


def ask(question, model=None, observer=None, **settings):
    with Assistant(sales_file(), models=model, today=TODAY, **settings) as assistant:
        answer = assistant.ask(question, observer=observer)
        assert assistant.verify(answer.log) is None
    return answer


def test_with_no_model_every_role_speaks_in_code():
    answer = ask(QUESTION)
    assert (answer.result.rows, answer.usage["calls"], answer.usage["cost"]) == (ROWS, 0, 0)
    assert answer.table.to_dict("list") == {"region": ["East", "West"], "revenue": [1200, 600]}
    assert [m["speaker"] for m in messages(answer)][1:] == ["planner", "executor", "executor", "writer", "reviewer"]


def test_the_table_is_shown_once_and_before_autogen_is_imported():
    code = (
        "import sys; from asksales import Assistant; from asksales.agents.observer import Observer\n"
        "class Early(Observer):\n"
        "    def table(self, result): print(len(result.rows), {'autogen', 'openai'} & set(sys.modules))\n"
        f"print(Assistant('{sales_file()}').ask('{QUESTION}', observer=Early()).status)"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("2 set()\nanswered\n", "")


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("Revenue by wombat", "needs_clarification"),
        ("Delete the orders of 2023", "declined"),
        ("Forecast revenue for next year", "declined"),
        ("2024年各地区的销售额", "answered"),
    ],
)
def test_what_code_settles_loads_no_model(question, status):
    model = Small()
    assert (ask(question, model).status, model.prompts, model.loaded) == (status, [], False)


def test_a_guess_is_offered_and_runs_once_it_is_picked():
    with Assistant(sales_file(), today=TODAY) as assistant:
        asked = assistant.ask(f"{QUESTION} wombat")
        assert assistant.ask(asked.question, reading=asked.options[0]).result.rows == ROWS
    picked = ask(f"{QUESTION} wombat", observer=Watcher("1", ""), human_input_mode="TERMINATE")
    assert picked.result.rows == ROWS


def test_a_follow_up_builds_on_the_last_reading():
    conversation = Conversation()
    with Assistant(sales_file(), today=TODAY) as assistant:
        assistant.ask(TOTAL, conversation=conversation)
        assert assistant.ask("and in the West?", conversation=conversation).result.rows == [[600]]


def test_the_small_model_rewords_codes_sentence():
    model = Small(writer="Revenue in the East in 2024 was 1,200.00.")
    watcher = Watcher()
    answer = ask(TOTAL, model, watcher)
    assert answer.text == "Revenue in the East in 2024 was 1,200.00."
    assert [prompt.role for prompt in model.prompts] == ["writer", "reviewer"]
    assert [event.rows for event in watcher.events if isinstance(event, Result)] == [[[1200]]]


@pytest.mark.parametrize(
    "replies",
    [
        {"writer": "Revenue in the East in 2024 was 1,300.00."},
        {"writer": "Revenue in the West in 2024 was 1,200.00."},
        {"writer": "Revenue was a strong 1,200.00."},
        {"writer": "Revenue in the East in 2024 was:"},
        {"writer": ""},
        {"writer": "Revenue in 2024 was 1,200.00."},
        {"writer": "In the East in 2024 it was 1,200.00.", "reviewer": "no"},
    ],
)
def test_the_small_model_cannot_harm_a_right_answer(replies):
    model = Small(**replies)
    answer = ask(TOTAL, model)
    assert (answer.status, answer.text) == ("answered", OWN)
    assert [prompt.role for prompt in model.prompts].count("writer") == 1


@pytest.mark.parametrize("shortcuts", [True, False])
@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        ("Revenue in 2024 excluding East", "Revenue in 2024 in East was 600.00."),
        ("Revenue by region", "Revenue for East was 1,600.00."),
        ("Revenue growth in 2024", "Revenue growth in 2024 was 1,800.00."),
    ],
)
def test_the_small_model_rewords_only_what_is_plain(question, sentence, shortcuts):
    assert ask(question, Small(writer=sentence), shortcuts=shortcuts).text == ask(question).text


@pytest.mark.parametrize("writer", [OWN, "Nonsense"])
def test_without_shortcuts_every_role_calls_the_model_with_a_fixed_prefix(writer):
    first, second = Small(writer=writer), Small(writer=writer)
    assert ask(TOTAL, first, shortcuts=False).result.rows == [[1200]]
    ask("Units by product", second, shortcuts=False)
    assert [prompt.role for prompt in first.prompts] == ["planner", "executor", "writer", "reviewer"]
    assert [prompt.messages[:-1] for prompt in first.prompts] == [prompt.messages[:-1] for prompt in second.prompts]


def test_a_reading_that_the_small_model_does_not_pick_is_asked_back():
    answer = ask(TOTAL, Small(planner="2"), shortcuts=False)
    assert (answer.status, len(answer.options), actions(answer)) == ("needs_clarification", 1, ["ask", "clarify"])


def test_auto_selection_needs_a_model():
    with pytest.raises(InputError, match="needs a model"):
        ask(QUESTION, speakers="auto")


def test_a_month_without_sales_can_be_the_worst():
    with Assistant(sales_file("date,revenue\n2024-01-01,10\n2024-03-31,20\n"), model="none") as assistant:
        result = assistant.query({"metrics": ["revenue"], "grain": "month", "limit": 1, "ascending": True})
    assert (result.rows, result.notes) == ([["2024-02", 0]], ())
