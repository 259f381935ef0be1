"""From what the user points at to a view of it."""
from datetime import date
from .cache import cached_file
from .catalog import *
from .database import open_file
from .relations import Policy
from .sample import sample_aliases, write_sample
from .view import View


def open_view(data, settings, progress=False):
    assert not data, "inference lands in a few minutes"
    today = settings.today or date.today()
    path = cached_file(settings.cache_dir / "derived" / f"sample-{today}.duckdb", lambda p: write_sample(p, today, settings.sample_rows))
    al = sample_aliases()
    def d(n, t, c=None, key=None): return Field(n, t, c or n, "dimension", "text", n, key=key, aliases=al[n])
    def i(n, t, c, k): return Field(n, t, c, "identifier", "number", k, storage="integer")
    def m(n, t, k, f, a): return Field(n, t, n, "measure", "number", k, format=f, additive=a, storage="float")
    fields = (i("order", "sales", "order_id", "order"), Field("order_date", "sales", "order_date", "date", "date", "date", storage="date"),
        i("sales_customer_id", "sales", "customer_id", None), d("channel", "sales"), m("quantity", "sales", "units", "count", True), m("unit_price", "sales", "price", "money", False),
        m("discount", "sales", "discount_rate", "percent", False), m("revenue", "sales", "revenue", "money", True), m("cost", "sales", "cost", "money", True),
        *(f for e in ("customer", "product", "rep") for f in (d(e, e + "s", e + "_name", e + "_id"), i(e + "_id", e + "s", e + "_id", e))),
        d("segment", "customers"), d("city", "customers"), d("category", "products"), d("region", "reps"), m("list_price", "products", "list_price", "money", False),
        Field("month", "targets", "month", "date", "date", None, storage="date", grain="month"), m("target", "targets", "target", "money", True))
    ms = dict(revenue="sum(revenue)", gross_revenue="sum(unit_price * quantity)", units="sum(quantity)", cost="sum(cost)", profit="revenue - cost", margin="profit / revenue", discounts="gross_revenue - revenue", orders="count(order)", customers="count(sales_customer_id)", average_order_value="revenue / orders", average_price="revenue / units", target="sum(target)")
    fm = dict(units="count", orders="count", customers="count", margin="percent")
    catalog = Catalog((Table("sales", "sales"), Table("targets", "targets"), *(Table(e + "s", e + "s", (e + "_id",)) for e in ("customer", "product", "rep"))),
        (*(Join("sales", (e + "_id",), e + "s", (e + "_id",)) for e in ("customer", "product", "rep")), Join("targets", ("rep_id",), "reps", ("rep_id",))),
        fields, tuple(Metric(n, f, fm.get(n, "money"), "discount" if n == "discounts" else n) for n, f in ms.items()), "sales", {"sales": "order_date", "targets": "month"}, currency="CNY")
    return View(open_file(path, "duckdb", "sample data", settings.statement_timeout), catalog, Policy(), is_sample=True, fingerprint=str(today))
