import pytest

from asksales.tools.code_checks import code_problems


@pytest.mark.parametrize(
    "code",
    [
        "result = df.discount.corr(df.profit)",
        "result = df.profit.quantile([0.1, 0.25, 0.5, 0.75, 0.9])",
        "bands = pd.cut(df.discount, [0, 0.1, 0.2, 0.4, 0.6, 1])\nresult = df.groupby(bands).profit.mean()",
        "rows = []\nfor name, part in df.groupby('region'):\n    rows.append([name, len(part)])\nresult = rows",
        "result = {}\nresult['n'] = len(df)",
        "result = 0\nfor value in df.profit:\n    result += value",
        "def slope():\n    return np.polyfit(df.x, df.y, 1)[0]\nresult = slope()",
        "a, b = np.polyfit(df.x, df.y, 1)\nresult = pd.DataFrame({'step': [1, 2, 3], 'y': a * np.arange(3) + b})",
        "if len(df) > 2:\n    result = df.x.mean()\nelse:\n    result = 'too few rows'",
    ],
)
def test_code_that_computes_from_its_input_passes(code):
    assert code_problems(code, ["df"]) == []


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("result = 0.42", "reads no input"),
        ("result = pd.read_csv('sales.csv').profit.sum()", "reads no input"),
        ("print(df.head())\nresult = -0.22", "not computed from the inputs"),
        ("result = df.x.mean()\nresult = 12", "not computed from the inputs"),
        ("df = pd.DataFrame(np.random.rand(9, 2))\nresult = df.corr()", "not computed from the inputs"),
        ("data = {'x': [10, 20]}\ndf = pd.DataFrame(data)\nresult = df.x.sum()", "not computed from the inputs"),
        ("t = pd.DataFrame({'region': ['E', 'W'], 'x': [10, 20]})\nresult = df.merge(t)", "Line 1 types in"),
        ("x = [120, 95, 143, 80, 101]\nresult = np.corrcoef(df.x[:5], x)[0, 1]", "Line 1 types in"),
        ("t = pd.read_csv(io.StringIO('x\\n1\\n2'))\nresult = len(df) + t.x.sum()", "Line 1 types in"),
        ("print(df.x.mean())", "assign its answer"),
        ("result = df[", "not valid Python"),
    ],
)
def test_code_that_does_not_is_named(code, problem):
    assert problem in " ".join(code_problems(code, ["df"]))
