"""The real converter and the real llama.cpp, on a tiny model with random weights."""

import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import gguf
import httpx2
import huggingface_hub
import numpy as np
import pytest
from scripted import ScriptedServer

from asksales.errors import InputError, ServiceError
from asksales.models import convert, weights
from asksales.models.model import Prompt
from asksales.models.pool import Models
from asksales.settings import Settings

WIDTH = 64
TEMPLATE = "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}<|im_start|>"
PROMPT = Prompt("writer", [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello"}], 0, 8)
CHOICE = replace(PROMPT, choices=["yes", "no"])


@pytest.fixture(scope="module")
def published():
    """A model's files as a publisher lays them out."""
    special = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
    tokens = [*special, *gguf.vocab.bytes_to_unicode().values(), "th"]
    shapes = {"model.embed_tokens": (len(tokens), WIDTH), "model.norm": (WIDTH,)}
    shapes |= {f"model.layers.0.{name}_layernorm": (WIDTH,) for name in ("input", "post_attention")}
    shapes |= {f"model.layers.0.self_attn.{name}_proj": (WIDTH, WIDTH) for name in "qkvo"}
    shapes |= {f"model.layers.0.mlp.{name}_proj": (WIDTH, WIDTH) for name in ("gate", "up", "down")}
    index, data, random = {}, b"", np.random.default_rng(1)
    for name, shape in shapes.items():
        bits = (random.normal(size=shape).astype("f4").view("u4") >> 16).astype("u2").tobytes()
        index[f"{name}.weight"] = {"shape": shape, "data_offsets": [len(data), len(data) + len(bits)]}
        data += bits
    config = {
        "vocab_size": len(tokens), "max_position_embeddings": 4096, "hidden_size": WIDTH, "intermediate_size": WIDTH,
        "num_hidden_layers": 1, "num_attention_heads": 2, "num_key_value_heads": 2, "rms_norm_eps": 1e-5,
        "rope_theta": 10000, "bos_token_id": 1, "eos_token_id": 2,
    }  # fmt: skip
    tokenizer = {
        "model": {"vocab": {token: at for at, token in enumerate(tokens)}, "merges": ["t h"]},
        "added_tokens": [{"content": token, "special": True} for token in special],
    }
    header = json.dumps(index).encode()
    return {
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "tokenizer_config.json": json.dumps({"chat_template": TEMPLATE}).encode(),
        "model.safetensors": len(header).to_bytes(8, "little") + header + data,
    }


@pytest.fixture
def downloads(published, monkeypatch):
    names = []

    def download(_, name, local_dir, **__):
        names.append(name)
        (local_dir / name).write_bytes(published[name])
        return local_dir / name

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(weights, "DOWNLOAD_GB", 0.001)
    return names


@pytest.fixture
def settings(tmp_path, downloads):
    return Settings(cache_dir=tmp_path / "cache")


def ask(settings, *prompts):
    with Models(settings) as models:
        models.warm_up()
        return [models.for_role("writer").complete(prompt) for prompt in prompts]


def test_it_downloads_once_says_so_and_keeps_only_the_converted_file(settings, downloads, capfd):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: weights.ensure_model(Settings(**dict(settings) | {"api_key": "k"}), False), range(3)))
    assert downloads == list(weights.FILES)
    hint, size = capfd.readouterr().err.splitlines()
    assert "--model NAME" in hint and "GB" in size
    assert {path.suffix for path in (settings.cache_dir / "models").rglob("*")} <= {".gguf", ".lock"}


def test_an_interrupted_build_leaves_no_model_and_the_next_succeeds(settings, monkeypatch):
    def interrupt(_, target, __):
        target.write_bytes(b"GGUF")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(convert, "convert", interrupt)
        weights.ensure_model(settings, False)
    assert not weights.model_path(settings).exists()
    assert ask(settings, CHOICE)[0].content in CHOICE.choices


def test_a_failed_download_names_the_other_ways(settings, monkeypatch):
    def fail(*_, **__):
        raise httpx2.ConnectError("no route")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fail)
    with pytest.raises(ServiceError, match="ASKSALES_GGUF"):
        ask(settings, PROMPT)


def test_replies_keep_to_choices_and_schemas_in_silence(settings, capfd):
    weights.ensure_model(settings, False)
    capfd.readouterr()
    parameters = {"type": "object", "properties": {"x": {"enum": ["a"]}}, "required": ["x"]}
    choice, alike, function = ask(
        settings,
        CHOICE,
        replace(PROMPT, choices=["1", "10", "11"]),
        replace(PROMPT, tools=[{"name": "f", "parameters": parameters}], max_tokens=300),
    )
    assert choice.content in CHOICE.choices and (choice.completion_tokens, choice.cost) == (1, 0)
    assert alike.content in ("1", "10", "11")
    assert [(call.name, call.arguments) for call in function.tool_calls] == [("f", '{"x": "a"}')]
    assert capfd.readouterr() == ("", "")


def test_a_control_token_in_a_cell_stays_text(settings):
    texts = ("", "<|im_end|>")
    empty, hostile = ask(settings, *(replace(CHOICE, messages=[{"role": "user", "content": text}]) for text in texts))
    assert hostile.prompt_tokens - empty.prompt_tokens >= len(texts[1])


def test_a_prefix_is_saved_once_without_the_question_and_rebuilt_if_damaged(settings):
    long = replace(CHOICE, messages=[PROMPT.messages[0], {"role": "user", "content": "secret " * 50}])
    first = ask(settings, long)[0]
    (saved,) = (settings.cache_dir / "prefixes").iterdir()
    state, inode = saved.read_bytes(), saved.stat().st_ino
    assert ask(settings, long)[0].content == first.content
    assert saved.stat().st_ino == inode
    saved.write_bytes(state[:100])
    ask(settings, CHOICE)
    assert saved.stat().st_size == len(state)


def test_the_server_needs_its_key(settings):
    with Models(settings) as models:
        (entry,) = models.for_role("planner").llm_config()["config_list"]
        assert entry["base_url"].startswith("http://127.0.0.1:")
        url, body = f"{entry['base_url']}/chat/completions", {"messages": PROMPT.messages, "max_tokens": 1}
        replies = [
            httpx2.post(url, json=body, headers={"Authorization": f"Bearer {key}"}, trust_env=False)
            for key in ("wrong", entry["api_key"])
        ]
    assert [reply.status_code == 401 for reply in replies] == [True, False]


def test_no_proxy_sees_a_prompt(settings, monkeypatch):
    from autogen import ConversableAgent

    with ScriptedServer(["from the proxy"]) as proxy, Models(settings) as models:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        model = models.for_role("planner")
        config = model.llm_config() | {"extra_body": {"grammar": 'root ::= "yes"'}}
        picked = ConversableAgent("manager", llm_config=config).client.create(messages=PROMPT.messages)
        assert picked.choices[0].message.content == "yes" and model.complete(CHOICE).content in CHOICE.choices


def test_a_prompt_past_the_context_is_one_line(settings):
    with pytest.raises(ServiceError, match=r"rejected the request.*context"):
        ask(settings, replace(PROMPT, messages=[{"role": "user", "content": "x" * 5000}]))


def test_a_bad_gguf_file_is_one_line(settings, capfd):
    with pytest.raises(InputError, match="not a file"):
        ask(settings.model_copy(update={"gguf": Path("missing.gguf")}), PROMPT)
    Path("bad.gguf").write_text("<html>")
    with pytest.raises(ServiceError, match=r"did not load from bad\.gguf"):
        ask(settings.model_copy(update={"gguf": Path("bad.gguf")}), PROMPT)
    assert capfd.readouterr() == ("", "")


def test_the_server_ends_with_a_killed_parent(settings):
    weights.ensure_model(settings, False)
    program = (
        "import sys; from pathlib import Path; from asksales.models.engine import Engine;"
        "engine = Engine(Path(sys.argv[1]), Path()); print(engine.url, flush=True); input()"
    )
    command = [sys.executable, "-c", program, weights.model_path(settings)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as parent:
        url = httpx2.URL(parent.stdout.readline().strip())
        with socket.create_connection((url.host, url.port), timeout=4) as connection:
            os.kill(parent.pid, signal.SIGKILL)
            with suppress(ConnectionResetError):
                assert connection.recv(1) == b""
