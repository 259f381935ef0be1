import os
import signal

import pytest

# Settings that point tests at services which .ci/run has started.
KEPT = ("ASKSALES_TEST_", "ASKSALES_SANDBOX_")

# A shell's background job ignores Ctrl-C, and so would the tests that send it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def isolated(tmp_path, tmp_path_factory, monkeypatch):
    """No test reads the user's settings or writes to the user's folders."""
    for name in list(os.environ):
        if name.startswith(("ASKSALES_", "OPENAI_")) and not name.startswith(KEPT):
            monkeypatch.delenv(name)
    monkeypatch.setenv("ASKSALES_LOG_DIR", str(tmp_path / "logs"))
    monkeypatch.setenv("ASKSALES_CONFIG_DIR", str(tmp_path / "config"))
    monkeypatch.setenv("ASKSALES_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.setenv("ASKSALES_MODEL", "none")
    monkeypatch.chdir(tmp_path)
