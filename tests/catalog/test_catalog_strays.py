"""Values that would distort a total without a word, and tables that only look related."""

import pytest
from catalog_helpers import files, result, sqlite, total

from asksales.errors import Ambiguous

TABLE = "CREATE TABLE sales (date TEXT, code, amount REAL);"
MANY = """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
INSERT INTO sales SELECT '2024-01-05', 'a', 10 FROM n;"""


@pytest.mark.parametrize("clean_rows", [3, 25_000])
def test_text_among_amounts_is_named_and_never_added(clean_rows):
    view = sqlite(TABLE + MANY % clean_rows + "INSERT INTO sales VALUES ('2024-01-06', 'a', '1,200.50')")
    with pytest.raises(Ambiguous, match="amount has text that is not a number, in 1 of its rows"):
        total(view)


def test_a_late_date_in_another_form_is_not_left_out_of_its_period():
    view = sqlite(TABLE + MANY % 25_000 + "INSERT INTO sales VALUES ('01/31/2024', 'a', 5)")
    assert total(view) == 250_005
    with pytest.raises(Ambiguous, match="date has text that is not a date"):
        total(view, period={"year": 2024})


def test_blanks_and_numerals_are_no_strays():
    view = sqlite(TABLE + "INSERT INTO sales VALUES ('2024-01-05', 'a', ''), ('', 'a', ' 7.5'), ('2024-01-06', 'a', 2)")
    assert (total(view), total(view, period={"year": 2024})) == (9.5, 2)


def test_labels_may_mix_numbers_and_text():
    view = sqlite("CREATE TABLE sales (band, amount); INSERT INTO sales VALUES (1.5, 3), ('top', 2), ('low', 1)")
    assert result(view, "revenue", by=["band"]).rows == [["1.5", 3], ["top", 2], ["low", 1]]


def test_customers_are_not_the_logins_that_share_their_numbers():
    view = files(
        orders="order_id,customer_id,amount\n1,1,10\n2,2,5\n3,3,5",
        customers="customer_id,name\n1,Acme\n2,Bolt\n3,Cog",
        users="id,login\n1,root",
    )
    assert [(join.table, join.to) for join in view.catalog.joins] == [("orders", "customers")]


def test_a_missing_price_is_pointed_out():
    view = files(sales="product,price,quantity\nAnvil,1,2\nBolt,,5")
    assert result(view, "revenue").notes == ("Some rows have no price, and add nothing to the figures that use it.",)


def test_refunds_without_a_minus_are_not_added_to_sales():
    ledger = "type,amount\nSale,100\nSale,50\nRefund,%d"
    assert total(files(signed=ledger % -30)) == 120
    with pytest.raises(Ambiguous, match="positive on refunds"):
        total(files(unsigned=ledger % 30))
    settled = """
        version: 1
        fields: {amount: {concept: revenue}}
        default_filters: [{field: type, values: [Refund], exclude: true}]
    """
    assert total(files(settled, unsigned=ledger % 30)) == 150
