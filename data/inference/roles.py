"""From links between tables to a catalog's tables: one for each way in which the sales reach a table."""

from dataclasses import replace

from ..catalog import Join, Table
from ..text import snake
from .draft import Draft, Role
from .headers import read_header, word_set
from .links import Link, needs_text, plain_stem, subject, thing
from .profile import Probe, Source

Path = tuple[Link, ...]

LONGEST_PATH = 5
MOST_ROLES = 6  # of one table


def lay_out(probe: Probe, sources: dict[str, Source], links: list[Link], fact: Source) -> Draft:
    draft = Draft(probe, [], [], set())
    paths, shortcuts = paths_from(fact, sources, links)
    by_path: dict[Path, Role] = {}
    for path in paths:
        source = sources[path[-1].to] if path else fact
        rivals = [other for other in paths if other and other != path and other[-1].to == source.name]
        role = by_path[path] = add_role(draft, source, role_word(path, rivals, sources) if rivals else "", links)
        role.distance, role.is_copy = len(path), bool(rivals)
        if path:
            role.via = sources[path[-1].table].columns[path[-1].columns[0]].header
            add_join(draft, by_path[path[:-1]], role, path[-1])
    if draft.fact.subject == "payment":
        draft.fact.subject = "order"  # with nothing else to go by, each payment is a sale
    reached = {role.source.name for role in draft.roles}
    for source in sources.values():
        if source.name not in reached:
            add_role(draft, source, "", links)
    for link in links:
        if link.table not in reached or link in shortcuts:
            many = next(role for role in draft.roles if role.source.name == link.table)
            ones = [role for role in draft.roles if role.source.name == link.to]
            via = many.source.columns[link.columns[0]].header
            one = next((role for role in ones if role.via and role.via.stem == via.stem), ones[0])
            add_join(draft, many, one, link)
    return draft


def paths_from(fact: Source, sources: dict[str, Source], links: list[Link]) -> tuple[list[Path], list[Link]]:
    """Shortest first. A line and its order that name their customer alike have one customer, so one path."""

    def ending(link: Link) -> tuple[object, ...]:
        return link.to, sources[link.table].columns[link.columns[0]].header.stem

    direct = {ending(link) for link in links if link.table == fact.name}
    paths: list[Path] = [()]
    shortcuts = []
    for path in paths:
        start = sources[path[-1].to] if path else fact
        for link in links:
            if link.table != start.name or len(path) == LONGEST_PATH:
                continue
            if len(path) == 1 and subject(start) == "order" and ending(link) in direct:
                shortcuts.append(link)
            elif sum(other[-1].to == link.to for other in paths[1:]) < MOST_ROLES:
                paths.append((*path, link))
    return paths, shortcuts


def role_word(path: Path, rivals: list[Path], sources: dict[str, Source]) -> str:
    """What tells this path from the others to its table: "billing" for a key named billing_address_id."""
    own = [link for link in path if not all(link in rival for rival in rivals)]
    for link in own:
        written = sources[link.table].columns[link.columns[0]].header.name.split("_")
        target = set(plain_stem(sources[link.to].header))
        words = [word for word in written if word.isalnum() and not set(plain_stem(read_header(word))) <= target]
        if words:
            return "_".join(words)
    return entity_word(sources[own[0].to]) if len(own) > 1 else ""


def entity_word(source: Source) -> str:
    """The table's name in the singular."""
    if (concept := subject(source)) and source.name.isascii() and source.header.words != ("sale",):
        return concept
    parts = source.header.name.split("_")
    name = "_".join(part for part in parts if part not in word_set("table_fillers")) or source.header.name
    for plural, one in (("ies", "y"), ("sses", "ss"), ("ss", "ss"), ("us", "us"), ("sales", "sales"), ("s", "")):
        if name.endswith(plural):
            return snake(name.removesuffix(plural) + one)
    return snake(name)


def add_role(draft: Draft, source: Source, word: str, links: list[Link]) -> Role:
    keys = [link.to_columns for link in links if link.to == source.name]
    name, prefix = (f"{word}_{part}" if word else part for part in (source.header.name, entity_word(source)))
    table = Table(
        draft.free_name(name.removeprefix("column_")), source.name, source.primary_key or next(iter(keys), ())
    )
    # A sheet with no telling name is about whatever its key is.
    about = subject(source) or (thing(source.columns[keys[0][0]]) if keys else None)
    draft.roles.append(Role(table, source, snake(prefix), about))
    return draft.roles[-1]


def add_join(draft: Draft, many: Role, one: Role, link: Link) -> None:
    for a, b in zip(link.columns, link.to_columns, strict=True):
        for role, column, other in ((many, a, one.source.columns[b]), (one, b, many.source.columns[a])):
            if needs_text(role.source.columns[column], other):
                role.table = replace(role.table, as_text=(*role.table.as_text, column))
    join = Join(many.table.name, link.columns, one.table.name, link.to_columns)
    draft.joins.append(join)
    if not link.complete:
        draft.unmatched.add(join)
