"""The failures that have a remedy. Each message is one line for a person; any other exception is our bug."""

from collections.abc import Sequence


class AskSalesError(Exception):
    """Base of every failure that is shown without a traceback."""


class InputError(AskSalesError):
    """Bad usage or unreadable input."""


class BadArgument(InputError):
    """A function's arguments are wrong. The message names the nearest valid ones, so that a model can retry."""


class ServiceError(AskSalesError):
    """A model server, a database or Docker failed."""


class CannotAnswer(AskSalesError):
    """The data or the set-up lacks what the question needs."""


class Ambiguous(CannotAnswer):
    """There are several readings, and nothing decides between them."""

    def __init__(self, message: str, options: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.options = tuple(options)
