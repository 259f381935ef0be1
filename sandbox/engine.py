"""The connection to Docker. Without an engine that can enforce the limits, no generated code runs anywhere."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import docker
from docker.errors import DockerException

from ..errors import CannotAnswer, ServiceError

# An engine that lacks one of these starts the container all the same, without that limit.
ENFORCED = {"MemoryLimit": "memory", "CpuCfsQuota": "CPU", "PidsLimit": "processes"}


@contextmanager
def connect() -> Iterator[docker.APIClient]:
    try:
        client = docker.from_env().api
    except DockerException:
        raise CannotAnswer(
            "Generated code runs only in Docker, and no Docker engine answers. Install and start Docker "
            "(https://docs.docker.com/get-docker/), check that `docker ps` works for your user, and ask again."
        ) from None
    with closing(client):
        try:
            info = client.info()
            if missing := [name for key, name in ENFORCED.items() if not info.get(key)]:
                raise CannotAnswer(
                    f"This Docker engine cannot limit {' or '.join(missing)}, so generated code will not run on it. "
                    "Use Linux containers, with the memory, cpu and pids cgroup controllers enabled."
                )
            yield client
        except (DockerException, OSError) as error:
            reason = getattr(error, "explanation", None) or error
            raise ServiceError(f"Docker failed: {' '.join(str(reason).split())}") from error


def check_engine() -> str:
    """The engine's version. Raises CannotAnswer, with the remedy, if generated code could not run on it."""
    with connect() as client:
        return str(client.version()["Version"])
