"""The shape of the source: imports point one way, and the wheel leaves no package out."""

import ast
import tomllib
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[2]
# Each may import those after it.
LAYERS = ["__init__", "main", "cli", "runs", "agents", "models", "language", "tools", "sandbox", "data"]
LAYERS += ["settings", "folders", "errors"]


def sources():
    folders = [path.parent for path in ROOT.glob("*/__init__.py")]
    return [*ROOT.glob("*.py"), *(path for folder in folders for path in folder.rglob("*.py"))]


def package_of(path):
    return ".".join(["asksales", *path.relative_to(ROOT).parts[:-1]])


def layer_of(path):
    return path.relative_to(ROOT).parts[0].removesuffix(".py")


def imports(path):
    """The parts of every imported name, also inside a function or only for types."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package_of(path))
            yield from ([*module.split("."), alias.name] for alias in node.names)


def test_imports_point_one_way():
    assert {layer_of(path) for path in sources()} == set(LAYERS)
    upward = [
        f"{path.relative_to(ROOT)} imports {'.'.join(name)}"
        for path in sources()
        for name in imports(path)
        if name[0] == "asksales" and name[1] not in LAYERS[LAYERS.index(layer_of(path)) :]
    ]
    assert not upward


def test_only_agents_and_models_import_autogen():
    layers = {layer_of(path) for path in sources() for name in imports(path) if name[0] == "autogen"}
    assert "agents" in layers and layers <= {"agents", "models"}


def test_every_package_is_in_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    assert sorted(listed) == sorted({package_of(path) for path in sources()})
