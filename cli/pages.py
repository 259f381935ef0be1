"""Self-contained HTML pages. Every value is escaped, and the page's policy lets nothing load or run."""

from pathlib import Path
from typing import Any


def render(template: str, **values: Any) -> str:
    import jinja2  # slow to import, and few runs write a page

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(template).render(values)
