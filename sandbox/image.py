"""The sandbox's image, built on first need. Its tag is a hash of the Dockerfile, so an edit causes a new build."""

import hashlib
import io
import sys
import threading
from pathlib import Path

import docker

from ..errors import ServiceError

DOCKERFILE = Path(__file__).with_name("Dockerfile")

_building = threading.Lock()  # the workers of a batch wait for one build


def ensure_image(client: docker.APIClient, base: str | None) -> str:
    recipe = DOCKERFILE.read_bytes()
    tag = "asksales-sandbox:" + hashlib.sha256(recipe + (base or "").encode()).hexdigest()[:12]
    with _building:
        if not client.images(tag, quiet=True):
            _build(client, recipe, base, tag)
    return tag


def _build(client: docker.APIClient, recipe: bytes, base: str | None, tag: str) -> None:
    print("Building the sandbox image. This happens once, and takes a few minutes.", file=sys.stderr)
    events = client.build(
        fileobj=io.BytesIO(recipe),
        tag=tag,
        buildargs={"BASE": base} if base else {},
        network_mode="host",  # packages download wherever the host's do: behind a VPN, or with no bridge
        rm=True,
        forcerm=True,
        decode=True,
    )
    last = ""
    for event in events:
        if "error" in event:
            cause = last if event["error"].startswith("The command") else event["error"]
            raise ServiceError(
                f"The sandbox image did not build: {' '.join(cause.split())[-300:]} "
                "(check the network, or name another base image in ASKSALES_SANDBOX_BASE_IMAGE)."
            )
        text = event.get("stream", "").replace("\x1b[91m", "").replace("\x1b[0m", "").strip()
        if text.startswith(("Step ", "Get:", "Collecting ", "Installing ")):
            print(" ", text.splitlines()[0][:76], file=sys.stderr)
        elif text and not text.startswith("Removing intermediate"):
            last = text
