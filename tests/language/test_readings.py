"""Each question's table against the same figure from pandas."""

import pytest


def during(sales, start, end):
    return sales[sales.order_date.between(start, end)]


def year(sales, number):
    return sales[sales.order_date.dt.year == number]


def totals(sales, by, metric="revenue"):
    return sales.groupby(by)[metric].sum()


def buyers(sales):
    return set(sales.customer)


FIGURES = {
    "total sales": lambda s: s.revenue.sum(),
    "Hi, could you work out our turnover for last year? Thanks!": lambda s: year(s, 2025).revenue.sum(),
    "I'm preparing the audit. Profit in Q3 2024?": lambda s: during(s, "2024-07-01", "2024-09-30").profit.sum(),
    "revnue from the eastern region last month": lambda s: during(
        s[s.region == "East"], "2026-01-01", "2026-01-31"
    ).revenue.sum(),
    "Online sales in the East": lambda s: s[(s.channel == "Online") & (s.region == "East")].revenue.sum(),
    "sales between March 15 and April 20, 2025": lambda s: during(s, "2025-03-15", "2025-04-20").revenue.sum(),
    "revenue from Nov to Feb 2025": lambda s: during(s, "2024-11-01", "2025-02-28").revenue.sum(),
    "YTD revenue": lambda s: during(s, "2026-01-01", "2026-02-10").revenue.sum(),
    "revenue in May": lambda s: during(s, "2025-05-01", "2025-05-31").revenue.sum(),
    "revenue outside the US": lambda s: s[s.country != "United States"].revenue.sum(),
    "profit excluding Austria and Iran": lambda s: s[~s.country.isin(["Austria", "Iran"])].profit.sum(),
    "revenue including cancelled orders": lambda s: s.revenue.sum(),
    "revenue, leaving out canceled orders": lambda s: s[s.status != "Cancelled"].revenue.sum(),
    "revenue from O'Brien; --": lambda s: s[s.customer == "O'Brien; --"].revenue.sum(),
    'revenue from the customer "Best"': lambda s: s[s.customer == "Best"].revenue.sum(),
    "how many desks did we sell": lambda s: s[s["product"] == "Oak Desk"].quantity.sum(),
    "units sold with no discount": lambda s: s[s.discount_rate == 0].quantity.sum(),
    "profit on lines discounted by more than 20%": lambda s: s[s.discount_rate > 0.2].profit.sum(),
    "# of orders in 2024": lambda s: year(s, 2024).order_id.nunique(),
    "how many orders were worth over $2.5k": lambda s: (totals(s, "order_id") > 2500).sum(),
    "how many customers placed twenty five or more orders": lambda s: (
        s.groupby("customer").order_id.nunique() >= 25
    ).sum(),
    "How many customers bought in January 2025 but not in February 2025?": lambda s: len(
        buyers(during(s, "2025-01-01", "2025-01-31")) - buyers(during(s, "2025-02-01", "2025-02-28"))
    ),
    "revenue on orders that include a Pine Shelf": lambda s: s[
        s.order_id.isin(s[s["product"] == "Pine Shelf"].order_id)
    ].revenue.sum(),
    "profit on lines with a quantity over 6": lambda s: s[s.quantity > 6].profit.sum(),
    "average weekly orders from 2025-01-06 to 2025-02-02": lambda s: (
        during(s, "2025-01-06", "2025-02-02").order_id.nunique() / 4
    ),
    "revenue for March to June 2025 vs 2024": lambda s: during(s, "2024-03-01", "2024-06-30").revenue.sum(),
    "median order value": lambda s: totals(s, "order_id").median(),
    "On average, how many units are in an order?": lambda s: s.quantity.sum() / s.order_id.nunique(),
    "average monthly revenue in 2025": lambda s: year(s, 2025).revenue.sum() / 12,
    "yield (profit / quantity)": lambda s: s.profit.sum() / s.quantity.sum(),
    "correlation between quantity and profit": lambda s: s.quantity.corr(s.profit),
    "In the West, what share of profit comes from Furniture?": lambda s: (
        s[(s.region == "West") & (s.category == "Furniture")].profit.sum() / s[s.region == "West"].profit.sum()
    ),
    "cancellation rate": lambda s: s[s.status == "Cancelled"].order_id.nunique() / s.order_id.nunique(),
    "what % of sales do our 3 largest customers make up together": lambda s: (
        totals(s, "customer").nlargest(3).sum() / s.revenue.sum()
    ),
    "revenue growth from 2024 to 2025": lambda s: year(s, 2025).revenue.sum() / year(s, 2024).revenue.sum() - 1,
    "how much more did we sell in 2024 than in 2025": lambda s: (
        year(s, 2024).revenue.sum() - year(s, 2025).revenue.sum()
    ),
    "How far ahead of North is West in profit?": lambda s: (
        totals(s, "region", "profit")["West"] - totals(s, "region", "profit")["North"]
    ),
    "去年第三季度奥地利的销售额是多少": lambda s: during(
        s[s.country == "Austria"], "2025-07-01", "2025-09-30"
    ).revenue.sum(),
    "除了美国以外，25年一共有多少笔订单": lambda s: year(s[s.country != "United States"], 2025).order_id.nunique(),
    "线上销售额占总销售额的百分之几": lambda s: s[s.channel == "Online"].revenue.sum() / s.revenue.sum(),
    "销售额超过五万的客户有多少个": lambda s: (totals(s, "customer") > 50_000).sum(),
}

LABELS = {
    "who is the best customer": lambda s: totals(s, "customer").nlargest(1).index,
    "May I see the top 3 customers by profit?": lambda s: totals(s, "customer", "profit").nlargest(3).index,
    "second lowest region by units": lambda s: totals(s, "region", "quantity").nsmallest(2).index[1:],
    "rank countries by profit, lowest first": lambda s: totals(s, "country", "profit").sort_values().index,
    "which country placed the most orders": lambda s: s.groupby("country").order_id.nunique().nlargest(1).index,
    "Which customer added the most revenue in dollars in 2025 versus 2024?": lambda s: (
        (totals(year(s, 2025), "customer") - totals(year(s, 2024), "customer")).nlargest(1).index
    ),
    "top 2 products in the region with the highest revenue": lambda s: (
        totals(s[s.region == totals(s, "region").idxmax()], "product").nlargest(2).index
    ),
    "which customers have more than 55,000 in sales": lambda s: (
        totals(s, "customer").loc[lambda total: total > 55_000].sort_values(ascending=False).index
    ),
    "which of the top 5 customers has the lowest profit": lambda s: (
        totals(s, "customer", "profit")[totals(s, "customer").nlargest(5).index].nsmallest(1).index
    ),
    "top 2 products by units, not revenue": lambda s: totals(s, "product", "quantity").nlargest(2).index,
    "利润第二高的产品": lambda s: totals(s, "product", "profit").nlargest(2).index[1:],
    "去年销量前两名的国家": lambda s: totals(year(s, 2025), "country", "quantity").nlargest(2).index,
}


@pytest.mark.parametrize("question", FIGURES)
def test_a_figure(question, rows, shop_sales):
    (row,) = rows(question)
    assert pytest.approx(FIGURES[question](shop_sales)) in row


@pytest.mark.parametrize("question", LABELS)
def test_a_ranking(question, rows, shop_sales):
    assert [row[0] for row in rows(question)] == list(LABELS[question](shop_sales))


def test_the_best_in_each_group(rows, shop_sales):
    best = totals(shop_sales, ["region", "product"], "profit").groupby("region").idxmax()
    assert {(row[1], row[0]) for row in rows("most profitable product in each region")} == set(best)


def test_members_side_by_side(rows, shop_sales):
    expected = totals(shop_sales, "region")[["East", "West"]].to_dict()
    assert dict(rows("East vs West revenue")) == pytest.approx(expected)


def test_a_trend_has_every_bucket(rows, shop_sales):
    sales = year(shop_sales, 2025)
    expected = totals(sales, sales.order_date.dt.quarter).tolist()
    assert [row[1] for row in rows("sales for each of the last four full quarters")] == pytest.approx(expected)


def test_a_follow_up_replaces_its_like_and_keeps_the_rest(rows, shop_sales):
    expected = totals(year(shop_sales[shop_sales.region == "West"], 2025), "product", "profit").nlargest(2)
    table = rows("top 2 customers by profit in the East in 2025", "and in the West?", "what about products?")
    assert dict(table) == pytest.approx(expected.to_dict())


@pytest.mark.parametrize(
    ("chat", "whole"),
    [
        (("top 3 customers in 2025", "by profit"), "top 3 customers by profit in 2025"),
        (("profit by region in 2025", "units too"), "profit and units by region in 2025"),
        (("profit by region in 2025", "in total"), "profit in 2025"),
        (("profit by region in 2025", "which is lowest?"), "the region with the lowest profit in 2025"),
        (("profit in the East in 2025", "all regions"), "profit in 2025"),
        (("profit in March 2025", "and the month before?"), "profit in February 2025"),
        (("revenue by customer", "only those over 55,000"), "which customers have revenue over 55,000"),
    ],
)
def test_a_follow_up_equals_the_whole_question(rows, chat, whole):
    assert rows(*chat) == rows(whole)


def test_a_whole_question_inherits_nothing(rows):
    assert rows("profit in the East in 2025", "top 2 products by revenue") == rows("top 2 products by revenue")
