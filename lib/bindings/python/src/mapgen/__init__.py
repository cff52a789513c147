"""Grid maps from a definition and a seed, the same as the mapgen program's.

    map = mapgen.load("dungeon").generate(42)
    print(map)

`load` and `loads` give a Definition, which makes a Map from a seed and a Report from many. The
work is done by mapgen's C library, without the interpreter's lock, and any of these objects may be
shared by threads.
"""

from ._definition import Bundled, Definition, bundled, load, loads
from ._errors import DefinitionError, Diagnostic, Error, GenerationError
from ._library import c as _c
from ._map import Map, Verdict
from ._records import (
    Box,
    Condition,
    Datum,
    Event,
    Gravity,
    JumpPower,
    Position,
    Route,
    Stroke,
    Structure,
    Thing,
    Tile,
    Walk,
)
from ._report import Report

__version__: str = _c.mapgen_version().decode()

__all__ = [
    "Box",
    "Bundled",
    "Condition",
    "Datum",
    "Definition",
    "DefinitionError",
    "Diagnostic",
    "Error",
    "Event",
    "GenerationError",
    "Gravity",
    "JumpPower",
    "Map",
    "Position",
    "Report",
    "Route",
    "Stroke",
    "Structure",
    "Thing",
    "Tile",
    "Verdict",
    "Walk",
    "bundled",
    "load",
    "loads",
]
