"""Stores tables in any of the engines, and asks typed queries of a view."""

import os
import uuid
from datetime import date, datetime

import sqlalchemy as sa

from asksales.data.database import DRIVERS
from asksales.settings import Settings
from asksales.tools.context import Context
from asksales.tools.evidence import Call
from asksales.tools.functions import describe_call, run_call

SERVERS = {"postgresql": "ASKSALES_TEST_POSTGRESQL", "mysql": "ASKSALES_TEST_MYSQL", "trino": "ASKSALES_TEST_TRINO"}
TYPES = {
    str: sa.String(100), int: sa.Integer(), float: sa.Numeric(14, 4, asdecimal=False), bool: sa.Boolean(),
    date: sa.Date(), datetime: sa.DateTime(),
}  # fmt: skip


def stored(engine, tables, folder):
    """Puts the tables in a new file or schema, and gives what `--data` would name."""
    name = f"t{uuid.uuid4().hex[:12]}"
    if engine in SERVERS:
        url = sa.make_url(os.environ[SERVERS[engine]])
        writer, schema = sa.create_engine(url.set(drivername=DRIVERS[engine])), name
        if engine == "postgresql":
            url = url.update_query_dict({"schema": name})
        else:
            url = url.set(database=name if engine == "mysql" else f"{url.database}/{name}")
        source = url.render_as_string(hide_password=False)
    else:
        source = folder / f"{name}.{engine}"
        writer, schema = sa.create_engine(f"{engine}:///{source}"), None
    with writer.begin() as connection:
        if schema:
            connection.execute(sa.schema.CreateSchema(schema))
        for title, (header, *rows) in tables.items():
            kinds = [next(type(cell) for cell in column if cell is not None) for column in zip(*rows, strict=True)]
            columns = [sa.Column(column, TYPES[kind]) for column, kind in zip(header.split(), kinds, strict=True)]
            table = sa.Table(title, sa.MetaData(), *columns, schema=schema)
            connection.execute(sa.schema.CreateTable(table))
            for start in range(0, len(rows), 200):
                connection.execute(table.insert().values(rows[start : start + 200]))
    writer.dispose()
    return source


class Asker:
    """Calling it runs `query_sales`."""

    def __init__(self, view, today):
        self.context = Context(view, date.fromisoformat(today), Settings())

    def __call__(self, *metrics, **arguments):
        return run_call(Call("query_sales", {"metrics": list(metrics), **arguments}), self.context).result

    def describe(self, *metrics, **arguments):
        return describe_call(Call("query_sales", {"metrics": list(metrics), **arguments}), self.context)


def where(field, *values, op="in", **more):
    return {"field": field, "op": op, "values": list(values), **more}


def noted(result, text):
    return any(text in note for note in result.notes)
