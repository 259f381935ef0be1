"""Sales in which every product has a revenue of its own, and a scripted team that looks one up.

An answer that reaches the wrong question of a batch therefore shows.
"""

import json
import re

from scripted import call


def revenue(number):
    return 5000 + 7 * number


def write_sales(path, products):
    rows = (f"2024-03-{1 + number % 28:02},Item-{number:04},{revenue(number)}\n" for number in range(products))
    path.write_text("Date,Product,Revenue\n" + "".join(rows))


def write_questions(path, count):
    lines = ({"id": str(number), "question": f"Revenue of Item-{number:04}"} for number in range(count))
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def is_right(result):
    return result["status"] == "answered" and result["table"]["rows"] == [[revenue(int(result["id"]))]]


def team(request):
    if request.agent == "reviewer":
        return call("verdict", approved=True)
    product = re.search(r"Revenue of (Item-(\d+))", request.text)
    if request.agent == "planner":
        return call("plan", steps=[f"Query the revenue where the product is {product[1]}."])
    if request.agent == "executor":
        return call("query_sales", metrics=["revenue"], filters=[{"field": "product", "values": [product[1]]}])
    return call("write", text=f"Revenue was {revenue(int(product[2])):,}.")
