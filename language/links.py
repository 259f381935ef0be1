"""Lists what a question's words were linked to, for a model to read and for its calls to be checked against."""

from .grammar.scene import Scene
from .grounding import Link


def links_of(scene: Scene) -> list[Link]:
    links = []
    for item in scene.phrase:
        if condition := item.get("filter"):
            meaning = f"{condition.field} {condition.op} {', '.join(map(str, condition.values))}".strip()
            links.append(Link(item.text, "value", meaning, condition))
        elif threshold := item.get("threshold"):
            meaning = (
                f"{threshold.measure.formula} {threshold.op} {', '.join(f'{value:g}' for value in threshold.values)}"
            )
            links.append(Link(item.text, "number", meaning, threshold.values))
        elif item.has("amount&-implied"):
            links.append(Link(item.text, "metric", item["amount"].formula))
        elif "successive" in item or ("base" in item and len(scene.phrase.find("period|base")) > 1):
            links.append(Link(item.text, "operator", "compare with an earlier period", "compare"))
        elif "period" in item:
            # "From 2023 to 2024" is one stretch, or two periods to compare.
            spans = [scene.span(period) for period in item.get("ends") or [item["period"]]]
            compared = len(spans) > 1 and scene.phrase.find("rise|fall|change|difference|versus")
            spans = spans if compared else [scene.span(item["period"])]
            links += [Link(item.text, "period", str(span), span) for span in spans]
        elif "number" in item and not ("spelt" in item and item["number"] == 1):
            links.append(Link(item.text, "number", f"{item['number']:g}", (item["number"],)))
        elif "field" in item and "filler" not in item:
            links.append(Link(item.text, "field", " or ".join(item["field"])))
        elif item.has("except|never"):
            links.append(Link(item.text, "operator", "leave out", "exclude"))
    return links
