"""Build, run and read Kinetake's simulations of cloth, smoke, rigid bodies, stars and particles."""

from . import _native, types
from .errors import Error, InputError, SimulationWarning
from .properties import Object, keys
from .scene import Scene
from .simulation import Simulation
from .take import Take

__version__ = _native.version()
__all__ = [
    "Error",
    "InputError",
    "Object",
    "Scene",
    "Simulation",
    "SimulationWarning",
    "Take",
    "keys",
    "types",
]
