import pytest
from scripted import KEY, ScriptedServer, call

from asksales.models.constraints import constrained_request
from asksales.models.model import Prompt
from asksales.runs.doctor import PROBE, SMALL_FUNCTION, what_leaves
from asksales.settings import Settings


def states(ran):
    return {check["name"]: check["state"] for check in ran.json["checks"]}


def test_a_sound_set_up_passes_without_docker(cli, sales, serve):
    with serve(ScriptedServer([call("query_sales", metrics=["revenue"])])) as server:
        ran = cli("doctor", *sales, "--json")
    assert ran.code == 0 and states(ran) == {"data": "ok", "model": "ok", "docker": "off", "folders": "ok"}
    assert server.requests[0].tools == ["query_sales", "analyze", "run_python"]
    assert "East" not in server.requests[0].text and KEY not in ran.out


def test_each_failure_is_named_with_its_remedy(cli, serve, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ASKSALES_LOG_DIR", str(tmp_path / "file" / "logs"))
    with serve(ScriptedServer(["I would rather talk."])):
        ran = cli("doctor", "--data", "absent.csv")
    assert ran.code == 1
    assert all(text in ran.out for text in ("absent.csv", "supports tools", "start Docker", "ASKSALES_LOG_DIR"))


def test_the_embedded_model_can_be_held_to_the_function():
    prompt = Prompt("executor", [{"role": "user", "content": PROBE}], 0, 200, [SMALL_FUNCTION])
    assert "'const': 'query_sales'" in str(constrained_request(prompt)["response_format"])


def test_it_does_not_download_the_embedded_model(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("ASKSALES_CACHE_DIR", str(tmp_path / "empty"))
    ran = cli("doctor", "--model", "embedded", "--json")
    assert states(ran)["model"] == "off" and "Hugging Face" in ran.json["leaves"][0]
    assert not (tmp_path / "empty" / "models").exists()


@pytest.mark.parametrize(
    ("data", "settings", "host"),
    [
        (["sales.csv", "sqlite:///sales.db"], {"model": "none", "api_key": "unused"}, None),
        ([], {"model": "gpt-4o"}, "api.openai.com"),
        ([], {"model": "none", "writer_model": "m", "base_url": "https://u:secret@llm.example/v1"}, "llm.example"),
        (["postgresql://ann:se/cret@db.example/sales"], {"model": "none"}, "db.example"),
    ],
)
def test_what_leaves_names_each_host_and_no_password(data, settings, host):
    leaves = " ".join(what_leaves(data, Settings(**settings)))
    assert (host in leaves and "cret" not in leaves) if host else not leaves
