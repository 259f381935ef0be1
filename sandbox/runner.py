"""Runs code once in a locked container. Nothing is mounted: data goes in and comes out over the standard streams."""

import json
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict
from uuid import uuid4

import docker
from docker.errors import APIError, NotFound
from docker.types import LogConfig, Ulimit
from docker.utils.socket import STDERR, STDOUT, frames_iter
from pydantic import ValidationError

from ..data.catalog import Cell
from ..errors import BadArgument, CannotAnswer
from .engine import connect
from .image import ensure_image
from .reply import Reply

HARNESS = Path(__file__).with_name("harness.py")
LABEL = "asksales.sandbox"
MB = 1024 * 1024
NOBODY = 65534


class Frame(TypedDict):
    """A DataFrame, as it travels."""

    columns: list[str]
    rows: list[list[Cell]]
    dates: list[str]  # the columns whose ISO text becomes timestamps


@dataclass(frozen=True)
class Limits:
    seconds: int = 60
    memory_mb: int = 2048
    cpus: int = 1
    processes: int = 64
    disk_mb: int = 64
    input_mb: int = 100
    result_mb: int = 10
    printed_mb: int = 1


def run_code(code: str, frames: Mapping[str, Frame], base_image: str | None, limits: Limits) -> Reply:
    """The table and chart that the code made. BadArgument tells the code's author of a bug or a broken limit."""
    job = json.dumps({"code": code, "frames": frames}, ensure_ascii=False).encode() + b"\n"
    if len(job) > limits.input_mb * MB:
        raise CannotAnswer(f"The data for the code is over {limits.input_mb} MB. Narrow it with a period or a filter.")
    with connect() as client, _container(client, ensure_image(client, base_image), limits) as name:
        started = time.monotonic()
        output, printed = _exchange(client, name, job, limits)
        timed_out = time.monotonic() - started >= limits.seconds

    tail = " ".join(printed[-500:].decode(errors="replace").split())
    tail = tail and f" It printed: {tail}"
    if timed_out and not output:
        raise BadArgument(f"The code was stopped at its time limit of {limits.seconds} s.")
    if not output:
        raise BadArgument(f"The code died, most likely at its memory limit of {limits.memory_mb} MB.{tail}")
    try:
        reply = Reply.model_validate_json(output)
    except ValidationError as error:
        raise BadArgument(f"The code's result is not a plain table: {error.errors()[0]['msg']}.") from None
    if reply.error is not None:
        raise BadArgument(f"The code failed with {' '.join(reply.error[:1500].split())}.{tail}")
    return reply


@contextmanager
def _container(client: docker.APIClient, image: str, limits: Limits) -> Iterator[str]:
    name = f"asksales-{uuid4().hex}"  # known before it exists, so that Ctrl-C during its creation removes it too
    host = client.create_host_config(
        network_mode="none",
        ipc_mode="none",  # no /dev/shm to write to
        read_only=True,
        tmpfs={"/work": f"size={limits.disk_mb}m,uid={NOBODY},gid={NOBODY},noexec,nosuid,nodev"},
        cap_drop=["ALL"],
        security_opt=["no-new-privileges"],
        mem_limit=limits.memory_mb * MB,
        memswap_limit=limits.memory_mb * MB,
        nano_cpus=limits.cpus * 10**9,
        pids_limit=limits.processes,
        ulimits=[Ulimit(name="core", soft=0, hard=0)],
        log_config=LogConfig(type="none"),  # or the engine would keep the output on disk
        auto_remove=True,
    )
    try:
        client.create_container(
            image,
            # With `timeout` as its first process, the container ends by itself even if this program is killed.
            entrypoint=["timeout", "--signal=KILL", str(limits.seconds)],
            command=["python3", "-I", "-c", HARNESS.read_text(encoding="utf-8")],
            name=name,
            labels=[LABEL],
            user=f"{NOBODY}:{NOBODY}",
            working_dir="/work",
            stdin_open=True,
            host_config=host,
            use_config_proxy=False,  # a proxy's address, which the client would pass in, may hold a password
        )
        yield name
    finally:
        _remove(client, name)


def _remove(client: docker.APIClient, name: str) -> None:
    with suppress(NotFound):
        try:
            client.remove_container(name, force=True, v=True)
        except APIError as error:
            if error.status_code != 409:
                raise
            client.wait(name, timeout=30, condition="removed")  # the engine is already removing it


def _exchange(client: docker.APIClient, name: str, job: bytes, limits: Limits) -> tuple[bytearray, bytearray]:
    """Starts the container, sends it the job, and reads its reply and what it printed until it ends."""
    received = {STDOUT: bytearray(), STDERR: bytearray()}
    caps = {STDOUT: ("result", limits.result_mb), STDERR: ("printed output", limits.printed_mb)}
    stream: Any = client.attach_socket(name, {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1})
    socket = getattr(stream, "_sock", stream)  # on Unix, the SDK wraps the socket in a read-only file
    deadline = threading.Timer(limits.seconds + 2, _remove, (client, name))  # does not rely on anything inside
    with closing(stream), closing(socket):
        client.start(name)
        deadline.start()
        try:
            with suppress(ConnectionError):  # it died while reading, and the missing reply reports that
                socket.sendall(job)
                for channel, chunk in frames_iter(stream, tty=False):  # type: ignore[no-untyped-call]
                    received[channel] += chunk
                    what, cap = caps[channel]
                    if len(received[channel]) > cap * MB:
                        raise BadArgument(f"The code was stopped: its {what} is over the limit of {cap} MB.")
        finally:
            deadline.cancel()
    return received[STDOUT], received[STDERR]
