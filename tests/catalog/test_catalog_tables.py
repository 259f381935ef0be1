from datetime import date
from pathlib import Path

import pytest
from catalog_helpers import concepts, files, opened, result, split, sqlite, total

from asksales.errors import CannotAnswer

EVAL = Path(__file__).parents[3] / "shared" / "eval" / "data"
JANUARY = {"unit": "month", "year": 2024, "number": 1}


def test_the_sale_date_is_told_from_other_dates():
    view = files(sales="Due Date,Shipped,Updated At,Ordered On,Total\n2024-03-01,2024-02-01,2024-04-01,2024-01-01,5")
    assert view.catalog.date == "ordered_on"
    assert concepts(view)["Shipped"] == "ship_date"


def test_no_date_is_guessed_between_two_unknown_ones():
    view = files(sales="Audit Date,Review Date,Total\n2024-03-01,2024-02-01,5")
    assert view.catalog.date is None
    assert "Choose one with `date`" in view.notes[0]


def test_date_parts_are_confirmed_by_values():
    view = files(cars="Date,Year,Month,Quarter,Sales\n2024-01-05,2019,Jan,Q4,5\n2024-05-05,2021,May,Q1,6")
    assert concepts(view) == {"Date": "date", "Month": "date_part", "Sales": "revenue"}


@pytest.mark.parametrize(
    ("header", "first", "second", "grain"),
    [
        ("Year,Month", "2024,January", "2024,April", "month"),
        ("年份,月份", "2024,1月", "2024,4月", "month"),
        ("Period", "202401", "202405", "month"),
        ("Quarter", "2024-Q1", "Q2 2024", "quarter"),
    ],
)
def test_a_date_is_composed_from_periods(header, first, second, grain):
    view = files(summary=f"{header},Revenue\n{first},10\n{second},20")
    assert view.catalog.field_by_name[view.catalog.date].grain == grain
    assert total(view, period={"unit": "quarter", "year": 2024, "number": 2}) == 20


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("'2024-01-31'", "'2024-02-01'"),
        ("'2024-01-31T23:30:00-05:00'", "'2024-02-01 00:00:00'"),
        ("20240131", "20240201"),
        ("1706742000", "1706745600"),
        ("'1/31/2024 18:00'", "'2/1/2024 0:00'"),
        ("'2024/1/31'", "'2024/2/1'"),
    ],
)
def test_sqlite_dates_however_stored(first, second):
    view = sqlite(
        f"CREATE TABLE sales (sale_date, amount TEXT); INSERT INTO sales VALUES ({first}, '9.5'), ({second}, 20)"
    )
    assert view.date_range("sale_date") == (date(2024, 1, 31), date(2024, 2, 1))
    assert total(view, period=JANUARY) == 9.5


def test_sqlite_dates_that_nothing_decides():
    view = sqlite("CREATE TABLE sales (date, amount); INSERT INTO sales VALUES ('03/04/2024', 1)")
    assert "--date-order" in view.catalog.doubts["date"]
    assert opened("shop.db", date_order="dmy").date_range("date")[0] == date(2024, 4, 3)


def test_children_of_an_order_do_not_fan_out():
    view = files(
        orders="id,customer_id,order_date,total\n1,7,2024-01-05,10\n2,9,2024-02-05,5",
        payments="id,order_id,amount\n1,1,4\n2,1,6",
        shipments="id,order_id,carrier\n1,1,Post\n2,1,Post",
        customers="id,first_name,last_name,segment\n7,Ann,Lee,Retail\n8,Bo,Wu,Trade",
    )
    assert result(view, "revenue", "amount", "orders", "customers").rows == [[15, 10, 2, 2]]
    assert split(view, "customer")["Ann Lee"] == 10
    assert split(view, "segment") == {"Retail": 10, None: 5}
    assert total(view, "amount", period=JANUARY) == 10


def test_tables_with_a_shared_prefix_and_one_payment_an_order():
    view = files(
        acme_orders="order_id,purchased_at\n1,2024-01-05\n2,2024-02-05",
        acme_order_items="order_id,track_id,price\n1,1,4\n1,2,6\n2,1,5",
        acme_order_payments="order_id,payment_value\n1,12\n2,7",
        acme_tracks="track_id,name,price\n1,Dawn,5\n2,Dusk,6",
    )
    assert split(view, "track") == {"Dawn": 9, "Dusk": 6}
    assert view.catalog.field_by_name["track"].concept == "product"
    assert view.notes == ("Revenue comes from price: with no quantity, each row counts as one unit.",)


def test_a_key_that_repeats_is_not_a_join():
    view = files(sales="customer_id,amount\n1,10\n2,5", customers="customer_id,segment\n1,A\n1,B\n2,A")
    assert view.catalog.joins == ()
    assert "not joined" in view.notes[0]
    with pytest.raises(CannotAnswer):
        split(view, "segment")


def test_like_names_are_not_joined_on_other_values():
    view = files(
        sales="product_id,invoice_id,amount\n1,1,10\n2,2,5", products="id,name\n8,A\n9,B", orders="id,note\n1,x\n2,y"
    )
    assert view.catalog.joins == ()


def test_keys_of_two_types():
    view = files(sales="store_id,amount\n1,10\nWEB,5\n1,1", stores="store_id,city\n1,Lyon\n2,Nice")
    assert split(view, "city") == {"Lyon": 11, None: 5}


def test_a_table_on_two_paths_has_two_names():
    view = sqlite("""
        CREATE TABLE countries (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE addresses (id INTEGER PRIMARY KEY, street TEXT, city TEXT, country_id REFERENCES countries);
        CREATE TABLE orders (id INTEGER PRIMARY KEY, total REAL,
                             shipping_address_id REFERENCES addresses, billing_address_id REFERENCES addresses);
        INSERT INTO countries VALUES (1, 'DE'), (2, 'FR');
        INSERT INTO addresses VALUES (1, 'a', 'Bonn', 1), (2, 'b', 'Lyon', 2);
        INSERT INTO orders VALUES (1, 10, 1, 2);
    """)
    assert split(view, "billing_country") == {"FR": 10}
    assert split(view, "shipping_city") == {"Bonn": 10}
    assert "country" not in view.catalog.field_by_name


def test_initials_before_every_column():
    view = files(
        orders="o_orderkey,o_custkey,o_totalprice,o_orderdate\n1,1,99,2024-01-05",
        lineitem="l_orderkey,l_quantity,l_extendedprice,l_discount\n1,2,50,0.1\n1,1,40,0",
        customer="c_custkey,c_name\n1,Acorn",
    )
    assert split(view, "customer", period=JANUARY) == {"Acorn": 85}


def test_no_country_passes_for_the_only_one():
    view = files(orders="customer_id,ship_country,total\n1,DE,10", customers="id,country\n1,FR")
    assert "country" not in view.catalog.field_by_name
    assert split(view, "customer_country") == {"FR": 10}


def test_a_star_schema():
    view = sqlite("""
        CREATE TABLE DimDate (DateKey INT, FullDate TEXT, CalendarYear INT);
        CREATE TABLE DimProduct (ProductKey INT, EnglishProductName TEXT, StandardCost REAL);
        CREATE TABLE FactInventory (ProductKey INT, DateKey INT, Quantity INT, UnitCost REAL);
        CREATE TABLE FactSales (ProductKey INT, ShipDateKey INT, OrderDateKey INT, OrderQuantity INT, SalesAmount REAL);
        INSERT INTO DimDate VALUES (1, '2024-01-31', 2024), (2, '2024-02-01', 2024);
        INSERT INTO DimProduct VALUES (1, 'Bike', 3), (2, 'Bell', 1);
        INSERT INTO FactInventory VALUES (1, 1, 50, 3), (1, 2, 48, 3), (2, 1, 9, 1);
        INSERT INTO FactSales VALUES (1, 2, 1, 2, 10), (2, 2, 2, 1, 4);
    """)
    assert split(view, "product", "profit", period=JANUARY) == {"Bike": 4}


def test_sheets_joined_by_names():
    view = files(
        Orders="Order ID,Region,Sales\nA,East,10\nA,East,5\nB,West,20\nC,North,1",
        People="Person,Region\nAnn,East\nBob,West",
        Returns="Returned,Order ID\nYes,A",
    )
    assert split(view, "returned") == {"Yes": 15, None: 21}
    assert split(view, "region") == {"East": 15, "West": 20, "North": 1}
    assert split(view, "person") == {"Ann": 15, "Bob": 20, None: 1}
    assert total(view, "orders") == 3


@pytest.mark.parametrize(
    "targets",
    [
        "Rep,Quota\nAnn,100\nBob,100",
        "Salesperson,Month,Amount\nAnn,2024-01-01,60\nAnn,2024-02-01,40\nBob,2024-01-01,100",
        "Year,Quarter,Name,Target\n2024,Q1,Ann,100\n2024,Q1,Bob,100",
    ],
)
def test_targets_share_the_reps_of_the_sales(targets):
    view = files(sales="Date,Sales Rep,Amount\n2024-01-05,Ann,40\n2024-02-05,Ann,80\n2024-03-31,Cy,5", targets=targets)
    rows = result(view, "revenue", "target", by=["rep"]).rows
    assert {name: (sold or 0, target or 0) for name, sold, target in rows} == {
        "Ann": (120, 100),
        "Bob": (0, 100),
        "Cy": (5, 0),
    }


def test_two_customers_with_one_name_stay_apart():
    view = files(sales="customer_id,customer_name,amount\n1,Lee,10\n2,Lee,5")
    assert [row[-1] for row in result(view, "revenue", by=["customer"]).rows] == [10, 5]


def test_spellings_of_one_name_count_together():
    view = sqlite("""
        CREATE TABLE sales (city TEXT, amount REAL);
        INSERT INTO sales VALUES ('Paris', 60), ('paris ', 50), ('Lyon', 100), ('', 1), (NULL, 2);
    """)
    assert split(view, "city") == {"Paris": 110, "Lyon": 100, None: 3}


def test_awkward_headers_get_valid_unique_names():
    view = files(sales='class,2024 plan,"a""; b",A b,Revenue %,sales\nx,1,y,z,5,10')
    names = [field.name for field in view.catalog.fields]
    assert names == ["class_column", "column_2024_plan", "a_b", "a_b_2", "revenue_pct", "sales"]
    assert split(view, "a_b") == {"y": 10}


@pytest.mark.skipif(not EVAL.exists(), reason="needs the evaluation data")
def test_public_samples_open_with_no_configuration():
    for path in EVAL.iterdir():
        view = opened(path)
        assert view.catalog.date, path.name
        assert total(view) > total(view, "units") > 0, path.name
