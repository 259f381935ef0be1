"""The catalog file's format. Whatever a file leaves out stays as it was inferred."""

from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from ..errors import InputError
from .catalog import Concept, Format, Kind

VERSION = 1


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Names = Annotated[list[str], BeforeValidator(as_list)]
Value = Annotated[bool | int | float | str | None, BeforeValidator(lambda v: str(v) if isinstance(v, date) else v)]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    def gives(self, key: str) -> bool:
        return key in self.model_fields_set


class JoinEntry(Entry):
    table: str
    columns: Names
    to: str
    to_columns: Names


class FieldEntry(Entry):
    table: str | None = None  # with `column`, finds the field whatever its name
    column: str | None = None
    rename: str | None = None
    kind: Kind = "dimension"
    concept: Concept | None = None
    format: Format = "number"
    additive: bool = False
    scale: float = 1
    per: str | None = None
    synonyms: Names = []
    aliases: dict[str, Names] = {}
    doubt: str | None = None  # written for the reader; giving a `concept` or `per` settles it


class MetricEntry(Entry):
    formula: str | None = None
    format: Format = "number"
    synonyms: Names = []


class FilterEntry(Entry):
    field: str
    values: Annotated[list[Value], BeforeValidator(as_list), Field(min_length=1)]
    exclude: bool = False


class PolicyEntry(Entry):
    hidden_tables: Names = []
    hidden: Names = []
    shown: Names = []  # of the fields that are hidden by default
    masked: Names = []
    rows: list[FilterEntry] = []


class CatalogFile(Entry):
    version: Literal[1] = 1
    use: Names = []
    fact: str | None = None
    joins: list[JoinEntry] | None = None
    date: str | None = None
    currency: Annotated[str, Field(pattern="^[A-Z]{3}$")] | None = None
    fiscal_year_start: int = Field(default=1, ge=1, le=12)
    fields: dict[str, FieldEntry] = {}
    metrics: dict[
        str, Annotated[MetricEntry, BeforeValidator(lambda v: {"formula": v} if isinstance(v, str) else v)]
    ] = {}
    default_filters: list[FilterEntry] = []
    policy: PolicyEntry = PolicyEntry()


class Loader(yaml.SafeLoader):
    """Keeps NO (Norway) and 007 as text, and refuses a key given twice, since the second would undo the first."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        text = node.value if isinstance(node, yaml.ScalarNode) else ""
        is_word = node.tag.endswith(":bool") and text.lower() not in ("true", "false")
        is_code = node.tag.endswith(":int") and text != "0" and (text.startswith("0") or ":" in text)
        return text if is_word or is_code else super().construct_object(node, deep)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key.value for key, _ in node.value]
        for key, _ in node.value:
            if keys.count(key.value) > 1:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


def parse_catalog(content: bytes, path: Path) -> CatalogFile:
    try:
        document = yaml.load(content, Loader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: {error.problem}. Correct the YAML.") from None
    except (yaml.YAMLError, ValueError):
        raise InputError(
            f"{path} is not YAML in UTF-8, or has an impossible date. Correct it and save it as UTF-8."
        ) from None
    if not isinstance(document, dict):
        raise InputError(f"{path} is not a catalog. Write one with `asksales catalog --write`.")
    if document.get("version", VERSION) != VERSION:
        raise InputError(
            f"{path} is a catalog of version {document['version']}. This asksales reads version {VERSION}."
        )
    try:
        return CatalogFile.model_validate(document)
    except ValidationError as error:
        problem = error.errors()[0]
        message = "there is no such key" if problem["type"] == "extra_forbidden" else problem["msg"]
        raise InputError(f"{path}: {'.'.join(map(str, problem['loc']))}: {message}.") from None
