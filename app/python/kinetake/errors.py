"""What goes wrong. The messages are those of the command line."""

import warnings
from collections.abc import Iterable


class Error(RuntimeError):
    """Something failed on the way, such as a full disk or a solver that diverged."""


class InputError(Error, ValueError):
    """A file, name or value is at fault, and the message says which."""


class PropertyError(InputError, AttributeError):
    """An object has no such property."""


class SimulationWarning(UserWarning):
    """A reader or a solver had to give something up."""


def warn_of(messages: Iterable[str]) -> None:
    for message in messages:
        warnings.warn(message, SimulationWarning, stacklevel=3)
