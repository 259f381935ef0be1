"""A source's whole catalog with its access policy: what a view is made from, and what the cache stores."""

from dataclasses import dataclass, field

from .catalog import Catalog, DefaultFilter


@dataclass(frozen=True)
class Policy:
    hidden_tables: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()  # fields
    masked: tuple[str, ...] = ()  # fields
    rows: tuple[DefaultFilter, ...] = ()  # a row is visible if it passes all of them


@dataclass(frozen=True)
class Definition:
    catalog: Catalog
    policy: Policy = field(default_factory=Policy)
    notes: tuple[str, ...] = ()
    private: tuple[str, ...] = ()  # the fields that are hidden by default
    use: tuple[str, ...] = ()  # the tables that the user limited it to
