"""The embedded model's file: the user's own, or SmolLM2, downloaded and converted once."""

import logging
import os
import shutil
import sys
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from ..errors import InputError, ServiceError
from ..settings import Settings

NAME = "SmolLM2-1.7B-Instruct"
REPOSITORY = f"HuggingFaceTB/{NAME}"
REVISION = "31b70e2e869a7173562077fd711b654946d38674"
WEIGHTS = "model.safetensors"
FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", WEIGHTS)
DOWNLOAD_GB, KEPT_GB = 3.4, 1.0
OTHERWISE = "set ASKSALES_GGUF to a model file, or use --model none"


def model_path(settings: Settings) -> Path:
    """Where the file is, or will be."""
    return settings.gguf.expanduser() if settings.gguf else settings.cache_dir / "models" / f"{NAME}-Q4_0.gguf"


def ensure_model(settings: Settings, progress: bool) -> None:
    path = model_path(settings)
    if path.is_file():
        return
    if settings.gguf:
        raise InputError(f"ASKSALES_GGUF names {path}, which is not a file.")

    from filelock import FileLock

    bars = Progress(console=Console(stderr=True), transient=True, disable=not progress)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with bars:
            waiting = bars.add_task("Waiting for the model", total=None)  # another process may be fetching it
            with FileLock(path.with_suffix(".lock")):
                bars.remove_task(waiting)
                if not path.is_file():
                    _build(path, settings, bars)
    except OSError as error:
        raise ServiceError(
            f"Cannot store the embedded model in {path.parent}: {error.strerror}. "
            "Set ASKSALES_CACHE_DIR to another folder."
        ) from None


def _build(path: Path, settings: Settings, bars: Progress) -> None:
    """The file gets its name only once it is whole, so an interrupted build is never taken for a model."""
    from .convert import convert

    work = path.with_suffix(".partial")
    work.mkdir(exist_ok=True)
    sources = _already_downloaded() or _download(work, settings, bars)
    draft = work / path.name
    convert(sources, draft, lambda names: bars.track(names, description="Preparing the model"))
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    shutil.rmtree(work)


def _already_downloaded() -> dict[str, Path] | None:
    """The files in the user's Hugging Face cache, which are theirs to keep."""
    from huggingface_hub import try_to_load_from_cache

    found = {name: try_to_load_from_cache(REPOSITORY, name, revision=REVISION) for name in FILES}
    paths = {name: Path(path) for name, path in found.items() if isinstance(path, str)}
    return paths if len(paths) == len(FILES) else None


def _download(folder: Path, settings: Settings, bars: Progress) -> dict[str, Path]:
    """Into a folder of our own, which is deleted once the files are converted."""
    import httpx2
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm  # type: ignore[import-untyped]

    for leftover in folder.rglob("*.incomplete"):  # of a killed download, which the hub's client cannot resume
        leftover.unlink()
    needed = KEPT_GB if (folder / WEIGHTS).exists() else DOWNLOAD_GB + KEPT_GB
    if shutil.disk_usage(folder).free < needed * 1e9:
        raise ServiceError(f"The embedded model needs {needed:.1f} GB free in {folder.parent}. Make room, {OTHERWISE}.")
    if settings.api_key:
        print(
            "OPENAI_API_KEY is set, but unused. To use it and skip this download, pass --model NAME.", file=sys.stderr
        )
    print(
        f"Downloading {NAME}, once: {DOWNLOAD_GB} GB, of which {KEPT_GB:.0f} GB is kept in {folder.parent}.",
        file=sys.stderr,
    )
    task = bars.add_task(f"Downloading {DOWNLOAD_GB} GB", total=DOWNLOAD_GB * 1e9)

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})

        def update(self, n: float | None = 1) -> None:
            bars.advance(task, n or 0)

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # it reports each retry, and asks for a token
    try:
        return {
            name: Path(hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder, tqdm_class=Bar))
            for name in FILES
        }
    except (OSError, RuntimeError, httpx2.HTTPError) as error:
        raise ServiceError(
            f"Cannot download {NAME} from Hugging Face ({type(error).__name__}). Check the network, {OTHERWISE}."
        ) from None
