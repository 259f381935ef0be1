import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from email.utils import formatdate
from pathlib import Path
from shutil import copytree
from types import SimpleNamespace

import pytest
from dotenv import dotenv_values
from scripted import HANG, KEY, Fault, Say, ScriptedServer, call, error

from asksales.errors import InputError, ServiceError
from asksales.models import server as server_module
from asksales.models.breaker import PAUSE_SECONDS, Breaker
from asksales.models.cache import ReplyCache
from asksales.models.model import Prompt
from asksales.models.pool import Models
from asksales.settings import Settings, load_settings, variable

PROMPT = Prompt("planner", [{"role": "user", "content": "Revenue by region"}], 0.2, 100)
FORCED = replace(PROMPT, tools=[{"name": "plan", "parameters": {"type": "object"}}], must_call=True, stop=["END"])


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(server_module, "time", SimpleNamespace(monotonic=time.monotonic, sleep=taken.append))
    return taken


@contextmanager
def served(script, service="openai", model="gpt-4o", **flags):
    server = ScriptedServer(script, service=service, model=model)
    with server, Models(load_settings(server.settings | flags)) as models:
        yield server, models.for_role("planner")


def raw(message, **rest):
    return Fault(200, json.dumps({"choices": [{"message": message}], **rest}))


@pytest.mark.parametrize(
    ("service", "name", "refusals"),
    [
        ("openai", "gpt-4o", 0),
        ("openai", "gpt-5", 3),
        ("azure", "gpt-4.1", 0),
        ("azure", "o3", 3),
        ("deepseek", "x", 1),
    ],
)
def test_each_service_gets_a_request_that_it_takes_and_is_refused_only_while_learning(service, name, refusals):
    with served([call("plan", steps=["a"])], service, name) as (server, model):
        replies = [model.complete(FORCED) for _ in range(3)]
    assert {(reply.tool_calls[0].name, reply.tool_calls[0].arguments) for reply in replies} == {
        ("plan", '{"steps": ["a"]}')
    }
    assert len(server.refused) == refusals
    assert {request.model for request in server.requests} == {name}


@pytest.mark.parametrize("service", ["openai", "azure"])
def test_autogen_reaches_the_same_model_at_the_same_price(service):
    from autogen import ConversableAgent

    with served([Say("ok", tokens=(1000, 100))], service, "gpt-4.1", prompt_price=1, completion_price=5) as (
        server,
        model,
    ):
        response = ConversableAgent("manager", llm_config=model.llm_config()).client.create(messages=PROMPT.messages)
    assert (server.requests[0].model, response.cost) == ("gpt-4.1", pytest.approx(0.0015))


def test_workers_that_learn_a_dialect_at_once_all_get_replies():
    with served(["ok"], model="gpt-5") as (_, model), ThreadPoolExecutor(8) as pool:
        assert {reply.content for reply in pool.map(model.complete, [FORCED] * 16)} == {"ok"}


@pytest.mark.parametrize(
    "messages",
    [
        [{"role": "tool", "tool_call_id": "1", "content": "orphan"}],
        [{"role": "assistant", "tool_calls": [{"id": "1", "type": "function", "function": call("plan")}]}],
        [{"role": "user", "content": None}],
    ],
)
def test_a_malformed_history_is_refused_and_not_retried(messages):
    with served(["ok"]) as (server, model), pytest.raises(ServiceError, match="rejected the request"):
        model.complete(replace(PROMPT, messages=messages))
    assert len(server.refused) == 1


@pytest.mark.parametrize(
    ("sent", "content"),
    [
        ("<think>It rose.</think>\nIt fell.", "It fell."),
        ("It rose.</think>It fell.", "It fell."),
        ("<think>It rose", ""),
        ('```json\n{"a": 1}\n```', '{"a": 1}'),
        ("The product <think> sold most.", "The product <think> sold most."),
        (None, ""),
    ],
)
def test_thinking_and_fences_are_removed(sent, content):
    with served([Say(sent)]) as (_, model):
        assert model.complete(PROMPT).content == content


def test_calls_get_distinct_ids_and_text_arguments():
    calls = [
        {"id": "a", "function": {"name": "f", "arguments": {"x": 1}}},
        {"id": "a", "function": {"name": "f", "arguments": None}},
        {"function": {"name": "f", "arguments": '{"x":'}},
    ]
    with served([raw({"tool_calls": calls}, usage={"prompt_tokens": None})]) as (_, model):
        reply = model.complete(PROMPT)
    assert [each.arguments for each in reply.tool_calls] == ['{"x": 1}', "null", '{"x":']
    assert len({each.id for each in reply.tool_calls}) == 3
    assert reply.prompt_tokens > 0 and reply.completion_tokens > 0


def test_a_reply_spent_on_thinking_is_asked_again_with_room_and_both_are_paid_for():
    script = [Say("<think>Hmm", finish_reason="length", tokens=(10, 100)), Say("Done.", tokens=(10, 300))]
    with served(script) as (server, model):
        reply = model.complete(PROMPT)
    assert (reply.content, reply.prompt_tokens, reply.completion_tokens) == ("Done.", 20, 400)
    assert server.requests[1].body["max_tokens"] > 1000


@pytest.mark.parametrize(
    "fault",
    [Fault(500), Fault(429), Fault(200, "<html>"), Fault(200, '{"choices": []}'), HANG, Fault(delay=60, trickle=True)],
)
def test_a_passing_fault_is_retried(fault):
    with served([fault, "ok"], model_timeout=0.5) as (_, model):
        assert model.complete(PROMPT).content == "ok"


def test_pauses_grow_and_retries_end(pauses):
    with served([Fault(503)]) as (server, model), pytest.raises(ServiceError, match="HTTP 503"):
        model.complete(PROMPT)
    assert len(server.requests) == 4
    assert pauses[0] < pauses[1] < pauses[2] <= 2


def test_retry_after_is_honoured_as_seconds_and_as_a_date(pauses):
    waits = ["7", formatdate(time.time() + 100, usegmt=True)]
    with served([*(Fault(429, headers={"Retry-After": wait}) for wait in waits), "ok"]) as (_, model):
        model.complete(PROMPT)
    assert pauses[0] == 7 and 60 < pauses[1] <= 100


def test_no_pause_outlasts_the_question(pauses):
    with served([Fault(429, headers={"Retry-After": "50"})]) as (_, model), pytest.raises(ServiceError):
        model.complete(replace(PROMPT, timeout=20))
    assert pauses == []


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        (error(404, "No such model"), "--model"),
        (error(403, f"Key {KEY}\nmay\x1b[2J not"), "OPENAI_API_KEY"),
        (Fault(429, '{"error": {"message": "Quota", "code": "insufficient_quota"}}'), "Top it up"),
        (Fault(301, "", {"Location": "/elsewhere"}), "OPENAI_BASE_URL"),
    ],
)
def test_a_lasting_fault_is_one_line_with_its_remedy_and_no_key(fault, remedy):
    with served([fault]) as (server, model), pytest.raises(ServiceError, match=remedy) as caught:
        model.complete(PROMPT)
    assert len(server.requests) == 1
    assert str(caught.value).isprintable() and KEY not in str(caught.value)


def test_a_wrong_key_is_not_repeated():
    with served(["ok"], api_key="sk-wrong-key") as (_, model), pytest.raises(ServiceError, match="refused") as caught:
        model.complete(PROMPT)
    assert "sk-wrong" not in str(caught.value)


def test_a_dead_server_is_named_without_its_password():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held, but not listening
        address = f"127.0.0.1:{ours.getsockname()[1]}"
        models = Models(Settings(model="m", base_url=f"http://ann:hunter22@{address}/v1"))
        with models, pytest.raises(ServiceError, match=f"at {address} cannot be reached") as caught:
            models.for_role("writer").complete(PROMPT)
    assert "hunter22" not in str(caught.value)


def test_fallbacks_are_tried_in_order_and_a_dead_model_is_skipped():
    def script(request):
        return "ok" if request.model == "c" else Fault()

    with served(script, model="a", fallback_models="b,c", model_retries=0) as (server, model):
        assert {model.complete(PROMPT).model for _ in range(5)} == {"c"}
    assert "".join(request.model for request in server.requests) == "abcabcabccc"


def test_rejected_questions_do_not_open_the_breaker():
    with served([*[error(400, "Too long")] * 5, "ok"]) as (_, model):
        for _ in range(5):
            with pytest.raises(ServiceError, match="Too long"):
                model.complete(PROMPT)
        assert model.complete(PROMPT).content == "ok"


def test_the_breaker_opens_admits_one_trial_and_closes():
    now = [0]
    breaker = Breaker(lambda: now[0])

    def admits():
        try:
            breaker.admit()
        except ServiceError:
            return False
        return True

    for _ in range(3):
        assert admits()
        breaker.failed("Down.")
    assert not admits()
    for outcome, afterwards in ((lambda: breaker.failed("Down."), False), (breaker.succeeded, True)):
        now[0] += PAUSE_SECONDS
        assert [admits(), admits()] == [True, False]
        outcome()
        assert [admits(), admits()] == [afterwards, afterwards]


@pytest.mark.parametrize(
    ("name", "flags", "cost"),
    [("gpt-4o", {}, 0.0035), ("house-7b", {}, None), ("house-7b", {"prompt_price": 1, "completion_price": 5}, 0.0015)],
)
def test_prices(name, flags, cost):
    with served([Say("ok", tokens=(1000, 100))], model=name, **flags) as (_, model):
        assert model.complete(PROMPT).cost == pytest.approx(cost)


def test_the_cache_is_keyed_on_server_model_and_request(tmp_path):
    flags = {"reply_cache": True, "cache_dir": tmp_path}
    with served([call("plan", n=1), "second", "third"], **flags) as (server, model):
        first, again = model.complete(FORCED), model.complete(replace(FORCED, timeout=9))
        assert (again.tool_calls, again.cost, again.prompt_tokens) == (first.tool_calls, 0, 0)
        assert model.complete(replace(FORCED, temperature=0)).content == "second"
        with Models(Settings(**server.settings | flags | {"model": "other"})) as models:
            assert models.for_role("planner").complete(FORCED).content == "third"
        with served(["elsewhere"], **flags) as (_, other):
            assert other.complete(FORCED).content == "elsewhere"
        for path in tmp_path.rglob("*.json"):
            path.write_text("damaged")
        assert model.complete(FORCED).content == "third"


def test_a_version_1_cache_opens(tmp_path):
    copytree(Path(__file__).with_name("replies-v1"), tmp_path / "replies-v1")
    assert ReplyCache(tmp_path, "http://localhost/v1", "m").get(PROMPT).content == "One step."


def test_roles_have_their_own_models_from_dotenv():
    with ScriptedServer(["ok"]) as server:
        lines = server.environment | {"ASKSALES_WRITER_MODEL": "small", "ASKSALES_REVIEWER_MODEL": "none"}
        Path(".env").write_text("".join(f"{name}={value}\n" for name, value in lines.items()))
        with Models(load_settings({"model": "large"})) as models:
            assert [models.for_role(role).complete(PROMPT).model for role in ("planner", "writer")] == [
                "large",
                "small",
            ]
            assert models.for_role("reviewer") is None


def test_a_key_alone_leaves_the_model_embedded():
    with Models(Settings(api_key=KEY)) as models:
        assert not models.on_server and not models.for_role("planner").trusted


@pytest.mark.parametrize(
    ("flags", "remedy"),
    [
        ({}, "needs OPENAI_API_KEY"),
        ({"base_url": "localhost:11434"}, "must be a URL"),
        ({"api_key": "sk-“pasted”"}, "Copy it again"),
        ({"api_key": KEY, "max_cost": 1}, "price of house-7b"),
        ({"api_key": KEY, "prompt_price": 1}, "Set both"),
        ({"api_key": KEY, "fallback_models": "embedded"}, "only models on the server"),
    ],
)
def test_bad_settings_are_refused_before_any_call(flags, remedy):
    with pytest.raises(InputError, match=remedy):
        Models(Settings(model="house-7b", **flags))


def test_the_example_names_only_real_settings():
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    Path("all").write_text("\n".join(line[2:] for line in example.splitlines() if "=" in line))
    assert {"OPENAI_API_KEY"} < dotenv_values("all").keys() <= set(map(variable, Settings.model_fields))
