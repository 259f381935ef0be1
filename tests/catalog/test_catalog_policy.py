from pathlib import Path

import pytest
import sqlalchemy as sa
from catalog_helpers import files, opened, result, split, total, write

from asksales.data.catalog_file import write_catalog
from asksales.errors import BadArgument, InputError

SHOP = {
    "sales": """
        order_id,date,customer_id,region,amount,cost,freight
        1,2024-01-05,C1,East,100,60,5
        1,2024-01-05,C1,East,20,10,5
        2,2024-04-05,C2,West,50,20,7
        3,2024-04-06,C9,west,1,1,1
    """,
    "customers": """
        customer_id,name,segment,E-mail,Mobile,login,password_hash,Phone Model
        C1,Acorn,Retail,a@example.org,5550101,ann@example.org,x1y,Slim
        C2,Walnut,Trade,w@example.org,5550102,wu@example.org,z2w,Fold
    """,
}


def everything(view):
    """All that a caller can get from a view."""
    cells = [view.run(sa.select(view.table(table.name))) for table in view.catalog.tables]
    return repr([view.catalog, view.notes, cells, view.near("walnut"), view.containing("walnut")])


def test_contact_details_and_credentials_are_hidden_by_default():
    view = files(**SHOP)
    assert "phone_model" in view.catalog.field_by_name
    assert not any(word in everything(view) for word in ("example.org", "555010", "x1y", "mail", "password"))
    assert view.find(["a@example.org"]) == {}
    with pytest.raises(BadArgument) as error:
        split(view, "email")
    assert "e_mail" not in str(error.value)


def test_contact_details_are_told_by_their_values_too():
    view = files(sales="Reach,Phone,amount\n(555) 010-1234,3,1\n+44 20 7946 0000,12,2")
    assert list(view.catalog.field_by_name) == ["phone", "amount"]


def test_a_default_can_be_lifted():
    assert "a@example.org" in split(files("policy: {shown: [e_mail]}", **SHOP), "e_mail")


def test_a_hidden_field_takes_its_metrics_with_it():
    view = files("policy: {hidden: [cost]}", **SHOP)
    assert not {"cost", "profit", "margin"} & {*view.catalog.metric_by_name, *view.catalog.field_by_name}
    assert "cost" not in view.table("sales").c


def test_a_hidden_table():
    view = files("policy: {hidden_tables: [customers]}", **SHOP)
    assert "Walnut" not in everything(view)
    assert total(view) == 171
    with pytest.raises(BadArgument):
        view.table("customers")


def test_a_mask_keeps_groups_and_hides_names():
    view = files("policy: {masked: [customer]}", **SHOP)
    assert split(view, "customer") == {"customer 1": 120, "customer 2": 50, "C9": 1}
    assert "Walnut" not in everything(view)
    assert view.find(["Walnut"]) == {}


def test_a_masked_key_is_masked_on_both_sides_and_still_joins():
    view = files("policy: {masked: [customer_id]}", **SHOP)
    assert view.find(["C1"]) == {}
    assert "C1" not in repr([view.values(field) for field in view.catalog.fields])
    assert split(view, "segment") == {"Retail": 120, "Trade": 50, None: 1}


@pytest.mark.parametrize(
    "rule",
    [
        "{field: region, values: [East]}",
        "{field: region, values: [West], exclude: true}",
        "{field: segment, values: Retail}",
    ],
)
def test_a_row_filter_reaches_every_table(rule):
    view = files(f"policy: {{rows: [{rule}]}}", **SHOP)
    assert result(view, "revenue", "freight").rows == [[120, 5]]
    assert not any(word in everything(view).lower() for word in ("walnut", "west", "trade"))
    with pytest.raises(BadArgument) as error:
        total(view, filters=[{"field": "region", "values": ["Wes"]}])
    assert "West" not in str(error.value)


def test_excluding_by_a_parent_keeps_unmatched_rows():
    assert total(files("policy: {rows: [{field: segment, values: [Trade], exclude: true}]}", **SHOP)) == 121


def test_a_row_filter_on_a_hidden_date():
    assert total(files("policy: {hidden: date, rows: [{field: date, values: [2024-04-05]}]}", **SHOP)) == 50


def test_the_view_runs_nothing_but_its_own_tables():
    view = files(**SHOP)
    for statement in (sa.select(sa.table("customers", sa.column("login"))), sa.text("SELECT login FROM customers")):
        with pytest.raises(TypeError):
            view.run(statement)


@pytest.mark.parametrize(
    "catalog", [None, "policy: {shown: e_mail, masked: customer}\nfields: {amount: {rename: net}}"]
)
def test_a_written_catalog_means_the_same(catalog):
    view = files(catalog, **SHOP)
    write_catalog(view, Path("written.yaml"))
    again = opened(*write(**SHOP), catalog=Path("written.yaml").read_text())
    assert again.definition == view.definition


def test_renaming_a_key_in_a_written_catalog_carries_its_formulas():
    write_catalog(files(**SHOP), Path("written.yaml"))
    view = files(Path("written.yaml").read_text().replace("  amount:", "  takings:"), **SHOP)
    assert result(view, "revenue", "takings").rows == [[171, 171]]


def test_a_version_1_catalog_opens():
    view = files((Path(__file__).parent / "catalog-v1.yaml").read_text(), **SHOP)
    assert (view.catalog.currency, view.catalog.fiscal_year_start) == ("EUR", 4)
    assert view.find(["Orient"]) == {"Orient": [("area", "East")]}
    assert view.catalog.field_by_name["area"].synonyms == ("patch",)
    assert total(view, "markup") == pytest.approx(120 / 70 - 1)


@pytest.mark.parametrize(
    ("entry", "revenue"), [("{concept: discount_rate, scale: 0.01}", 180), ("{concept: discount}", 190)]
)
def test_a_catalog_settles_a_doubt(entry, revenue):
    assert total(files(f"fields: {{discount: {entry}}}", sales="price,qty,discount\n100,2,10")) == revenue


def test_a_doubt_survives_writing():
    write_catalog(files(sales="price,qty,discount\n100,2,10"), Path("written.yaml"))
    assert "discount" in opened("sales.csv", catalog=Path("written.yaml").read_text()).catalog.doubts


def test_standard_metrics_build_on_the_users():
    view = files("metrics: {revenue: sum(takings)}", sales="order_id,takings\n1,10\n1,20\n2,30")
    assert total(view, "average_order_value") == 30


def test_an_amount_can_be_put_back_on_its_rows():
    assert total(files("fields: {freight: {per: row}}", **SHOP), "freight") == 18


def test_a_join_that_names_do_not_show():
    catalog = "joins: [{table: sales, columns: who, to: book, to_columns: handle}]"
    assert split(files(catalog, sales="who,amount\na,1\na,2", book="handle,tier\na,Gold"), "tier") == {"Gold": 3}


def test_norway_stays_text():
    view = files("default_filters: [{field: country, values: [no]}]", sales="country,amount\nNO,1\nSE,2")
    assert total(view) == 1


@pytest.mark.parametrize(
    ("catalog", "message"),
    [
        ("version: 2", "version 2"),
        ("fields: [", "line"),
        ("polcy: {}", "polcy: there is no such key"),
        ("policy: {hidden: [cost]}\npolicy: {}", "policy is given twice"),
        ("policy: {hidden: [cots]}", "Did you mean cost"),
        ("policy: {masked: [cost]}", "Hide cost"),
        ("policy: {hidden_tables: [sales]}", "table of sales"),
        ("policy: {rows: [{field: segment, values: Retal, exclude: true}]}", "Check its spelling"),
        ("fiscal_year_start: 13", "fiscal_year_start"),
        ("fields: {cost: {rename: region}}", "two fields named region"),
        ("fields: {cost: {rename: Unit Cost}}", "Write unit_cost"),
        ("fields: {region: {concept: revenue}}", "type text"),
        ("metrics: {a: revenu / 2}", "Did you mean revenue"),
        ("metrics: {a: b, b: a}", "defined by itself"),
        ("metrics: {a: sum(}", "cannot be read"),
        ("date: region", "does not hold dates"),
        ("joins: [{table: customers, columns: customer_id, to: sales, to_columns: customer_id}]", "repeats"),
    ],
)
def test_a_catalog_is_checked_on_load(catalog, message):
    with pytest.raises(InputError, match=message):
        files(catalog, **SHOP)


def test_the_manuals_example():
    manual = (Path(__file__).parents[2] / "docs" / "data.md").read_text(encoding="utf-8")
    sales = """
        invoice_date,customer,region,status,price,qty,discount,cogs,commission
        2024-01-05,Acorn,East,Paid,100,2,10,120,3
        2024-01-06,Acorn,East,Cancelled,100,1,0,60,1
        2024-01-07,Walnut,West,Paid,100,1,5,10,1
    """
    view = files(manual.partition("```yaml\n")[2].partition("```")[0], sales=sales)
    assert split(view, "customer", "markup") == {"customer 1": 0.5}
