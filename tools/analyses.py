"""`analyze`: the questions that follow "what were sales?". Each kind is a study, made of typed queries."""

from .context import Context
from .evidence import Result
from .request import Analysis
from .studies.attainment import Attainment
from .studies.bridge import Bridge
from .studies.concentration import Concentration
from .studies.customers import Customers
from .studies.retention import Retention
from .studies.review import Review
from .studies.slices import run_in_slices
from .studies.study import Study
from .studies.why import Why

STUDIES: dict[str, type[Study]] = {
    "why": Why,
    "bridge": Bridge,
    "attainment": Attainment,
    "customers": Customers,
    "retention": Retention,
    "concentration": Concentration,
    "review": Review,
}


def describe_analysis(analysis: Analysis, context: Context) -> str:
    """Checks the analysis without running it, and gives its reading, defaults included."""
    return STUDIES[analysis.kind](analysis, context).reading


def run_analysis(analysis: Analysis, context: Context) -> Result:
    return run_in_slices(STUDIES[analysis.kind](analysis, context))
