"""Each limit of the container, shown to hold on a real engine."""

import io
import os
import signal
import subprocess
import sys
import time

import pytest
from PIL import Image

from asksales.errors import BadArgument, CannotAnswer, ServiceError
from asksales.sandbox import image, runner
from asksales.sandbox.runner import LABEL, Limits, run_code

BASE = os.environ.get("ASKSALES_SANDBOX_BASE_IMAGE")


def run(code, frames=None, **limits):
    return run_code(code, frames or {}, BASE, Limits(**limits))


def record(code, **limits):
    reply = run(code, **limits)
    return dict(zip(reply.columns, reply.rows[0], strict=True))


@pytest.fixture
def sandbox(engine, monkeypatch, request):
    """Labels this test's containers, and checks afterwards that none is left."""
    label = f"{LABEL}.{os.getpid()}.{request.node.originalname}"
    monkeypatch.setattr(runner, "LABEL", label)
    image.ensure_image(engine, BASE)

    def containers(**filters):
        return engine.containers(all=True, filters={"label": label, **filters})

    yield containers
    assert containers() == []


def wait_until(condition):
    for _ in range(600):
        if found := condition():
            return found
        time.sleep(0.05)
    pytest.fail("waited in vain")


def start_program(seconds):
    """Another process, which runs an endless loop in the sandbox."""
    script = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"from asksales.sandbox import runner; runner.LABEL = {runner.LABEL!r}\n"
        f"runner.run_code('while True: pass', {{}}, {BASE!r}, runner.Limits(seconds={seconds}))"
    )
    return subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.DEVNULL)


def test_frames_go_in_and_a_table_comes_out(sandbox):
    rows = [["华东", "2024-01-31", 1.5], ["华东", "2024-01-31T00:00:00", 2], ["007", "2024-02-01 18:00:00", None]]
    frames = {"sales": {"columns": ["region", "day", "amount"], "rows": rows, "dates": ["day"]}}
    reply = run("print('noise'); result = sales.groupby(['region', sales.day.dt.month]).amount.mean()", frames)
    assert (reply.columns, reply.labels) == (["region", "day", "amount"], 2)
    assert reply.rows == [["007", 2, None], ["华东", 1, 1.75]]


def test_scipy_works_and_a_chart_has_chinese_glyphs(sandbox):
    reply = run("""
import warnings, matplotlib.pyplot as plt, scipy.stats
warnings.filterwarnings("error", "Glyph")
plt.bar(["华东", "華南"], [1, 2])
result = scipy.stats.linregress([1, 2, 3], [2, 4, 6])
""")
    assert reply.rows[0][reply.columns.index("slope")] == pytest.approx(2)
    assert Image.open(io.BytesIO(reply.chart)).format == "PNG"


def test_an_error_names_its_line(sandbox):
    with pytest.raises(BadArgument, match=r"KeyError: 'b' \(line 3: result = x\['b'\]\).*printed: so far"):
        run("x = {'a': 1}\nprint('so far')\nresult = x['b']")


def test_the_code_is_shut_in(sandbox, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-kept-secret")
    seen = record("""
import os, socket
status = dict(line.split(":\\t") for line in open("/proc/self/status").read().splitlines() if ":\\t" in line)
def writable(folder):
    try:
        open(folder + "/note", "w").close()
    except OSError:
        return False
    return True
result = {
    "user": os.getuid(),
    "capabilities": int(status["CapBnd"], 16),
    "no_new_privileges": status["NoNewPrivs"],
    "interfaces": " ".join(name for _, name in socket.if_nameindex()),
    "read_only_root": bool(os.statvfs("/").f_flag & os.ST_RDONLY),
    "writable": " ".join(filter(writable, ["", "/etc", "/tmp", "/var/tmp", "/dev", "/dev/shm", "/work"])),
    "environment": repr(os.environ),
}
""")
    assert "sk-kept-secret" not in seen.pop("environment")
    assert seen == {
        "user": 65534,
        "capabilities": 0,
        "no_new_privileges": "1",
        "interfaces": "lo",
        "read_only_root": True,
        "writable": "/work",
    }
    assert record("import os; result = len(os.listdir('/work'))") == {"result": 0}


def test_processes_and_disk_run_out(sandbox):
    code = """
import os, subprocess
children = []
try:
    while len(children) < 100:
        children.append(subprocess.Popen(["sleep", "30"]))
except BlockingIOError:
    pass
try:
    open("big", "wb").write(bytes(20 * 2**20))
except OSError:
    pass
result = {"children": len(children), "megabytes": os.path.getsize("big") / 2**20}
"""
    seen = record(code, processes=16, disk_mb=4)
    assert 0 < seen["children"] < 16
    assert seen["megabytes"] == 4


@pytest.mark.parametrize(
    ("code", "limits", "message"),
    [
        ("while True: pass", {"seconds": 2}, "time limit of 2 s"),
        ("result = len(b'x' * 2**29)", {"memory_mb": 150}, "memory limit of 150 MB"),
        ("while True: print('x' * 1000)", {}, "printed output is over the limit of 1 MB"),
        ("result = 'x' * 2**21", {"result_mb": 1}, "result is over the limit of 1 MB"),
    ],
)
def test_code_is_stopped_at_a_limit(sandbox, code, limits, message):
    with pytest.raises(BadArgument, match=message):
        run(code, **limits)


def test_ctrl_c_removes_the_container(sandbox, engine):
    with start_program(seconds=60) as program:
        [container] = wait_until(lambda: sandbox(status="running"))
        details = engine.inspect_container(container)
        program.send_signal(signal.SIGINT)
    assert sandbox() == []
    assert details["HostConfig"]["NanoCpus"] == 10**9
    assert details["Mounts"] == []


def test_the_container_ends_by_itself_when_the_program_is_killed(sandbox):
    with start_program(seconds=2) as program:
        wait_until(lambda: sandbox(status="running"))
        program.kill()
    assert wait_until(lambda: sandbox() == [])


def test_the_image_is_built_once_and_again_when_its_file_changes(engine, monkeypatch, tmp_path, capsys):
    base = image.ensure_image(engine, BASE)
    recipe = tmp_path / "Dockerfile"
    monkeypatch.setattr(image, "DOCKERFILE", recipe)
    capsys.readouterr()
    tags = []
    for edition in "aab":
        recipe.write_text(f"ARG BASE\nFROM $BASE\n# {tmp_path} {edition}\n")
        tags.append(image.ensure_image(engine, base))
    for tag in set(tags):
        engine.remove_image(tag)
    assert tags[0] == tags[1] != tags[2]
    assert capsys.readouterr().err.count("Step 2/2") == 2

    recipe.write_text("ARG BASE\nFROM $BASE\nRUN echo no such package >&2; false\n")
    with pytest.raises(ServiceError, match="did not build: no such package"):
        image.ensure_image(engine, base)


def test_without_an_engine_nothing_runs(no_engine, tmp_path):
    with pytest.raises(CannotAnswer, match="Install and start Docker"):
        run(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert not (tmp_path / "ran").exists()


def test_too_much_input_is_refused(no_engine):
    with pytest.raises(CannotAnswer, match="over 1 MB"):
        run("result = 1", {"df": {"columns": ["a"], "rows": [["x" * 2**20]], "dates": []}}, input_mb=1)
