"""The files that --export and --chart write: which paths are allowed, and how each is put in place."""

import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path

from ..errors import InputError

EXPORTS = (".csv", ".xlsx", ".json", ".md", ".html")
CHARTS = (".png", ".svg")


def at_home(text: str) -> Path:
    """With `~/` expanded, where no shell has done so."""
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


def check_target(path: Path, suffixes: Collection[str], data: Sequence[str] = ()) -> None:
    """Runs before the question does, so that a mistyped name wastes no wait."""
    if path.suffix.lower() not in suffixes:
        raise InputError(f"Cannot write {path}: the name must end in {', '.join(suffixes)}.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
    target = path.resolve()
    for source in (at_home(text.split(":///")[-1]).resolve() for text in data):
        if target == source or (target.exists() and source.exists() and target.samefile(source)):
            raise InputError(f"Cannot write {path}: it is the data. Choose another name.")
        if path.suffix.lower() in (".csv", ".xlsx", ".json") and (
            source in target.parents or target.match(str(source))
        ):
            raise InputError(f"Cannot write {path}: next time it would be read as data. Choose another folder.")


def write_file(path: Path, content: str | bytes) -> None:
    """The whole file or none of it: what was there before outlives a failure."""
    target = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".asksales-") as folder:
            draft = Path(folder) / "draft"
            draft.write_bytes(content.encode(errors="backslashreplace") if isinstance(content, str) else content)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another place, or close it if open.") from None


def check_targets(export: Path | None, chart: Path | None, data: Sequence[str]) -> None:
    for path, suffixes in ((export, EXPORTS), (chart, CHARTS)):
        if path:
            check_target(path, suffixes, data)
