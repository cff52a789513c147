"""A generated map. Its parts are copied out of the library when they are first read."""

import ctypes
import json
import threading
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from ._errors import Error
from ._library import COLOR, NO_GRIDS, ROUNDED, WIDE, Handle, WalkPointer, c, from_c, to_c
from ._records import (
    Datum,
    Event,
    Gravity,
    Position,
    Route,
    Stroke,
    Structure,
    Thing,
    Tile,
    Walk,
    from_json,
)


@dataclass(frozen=True)
class Verdict:
    """True if the map passed. `failures` has a line for each check that did not."""

    passed: bool
    failures: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.passed


class Map:
    """Comes from Definition.generate, and never changes."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        # Rendering and measuring use buffers of the handle.
        self._lock = threading.Lock()

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        return f"<mapgen.Map {self.width}x{self.height}, seed {self.seed}>"

    @cached_property
    def _info(self) -> Any:
        with self._lock:
            return c.mapgen_map_info(self._handle).contents

    @cached_property
    def _outline(self) -> Any:
        return json.loads(self._render("json", NO_GRIDS))

    @property
    def seed(self) -> int:
        """For a seed that was text, the number that it stands for."""
        return int(self._info.seed)

    @property
    def width(self) -> int:
        return int(self._info.width)

    @property
    def height(self) -> int:
        return int(self._info.height)

    @property
    def level(self) -> int:
        """Its place in the seed's stack of `levels`, from 1."""
        return int(self._info.level)

    @property
    def levels(self) -> int:
        return int(self._info.levels)

    @property
    def params(self) -> dict[str, Datum]:
        """The params as they were drawn for this map."""
        return dict(self._outline["params"])

    @cached_property
    def rows(self) -> tuple[str, ...]:
        return tuple(self.render().split("\n")[: self.height])

    @cached_property
    def legend(self) -> tuple[Tile, ...]:
        """The first is void."""
        return tuple(from_json(Tile, entry) for entry in self._outline["legend"])

    @cached_property
    def gravity(self) -> Gravity | None:
        """None if the map is seen from above."""
        return Gravity(**self._outline["gravity"]) if "gravity" in self._outline else None

    @cached_property
    def structures(self) -> tuple[Structure, ...]:
        """The first is the root, and a parent comes before its children."""
        return tuple(from_json(Structure, entry) for entry in self._outline["structures"])

    @cached_property
    def things(self) -> tuple[Thing, ...]:
        """Row by row."""
        return tuple(Thing(**entry) for entry in self._outline["things"])

    @cached_property
    def routes(self) -> tuple[Route, ...]:
        return tuple(
            Route(
                name=route["name"],
                ends=(route["from"], route["to"]),
                cells=tuple((x, y) for x, y in route["cells"]),
            )
            for route in self._outline["routes"]
        )

    @cached_property
    def tiles(self) -> memoryview:
        """Indexes of the legend, by [y, x]. numpy.asarray takes it without a copy."""
        return self._grid("tiles", "H", 2)

    @cached_property
    def under(self) -> memoryview:
        """The same for the tile that each cell's own covers."""
        return self._grid("under", "H", 2)

    @cached_property
    def id_1(self) -> memoryview:
        return self._grid("id_1", "I", 4)

    @cached_property
    def id_2(self) -> memoryview:
        return self._grid("id_2", "I", 4)

    def tile_at(self, x: int, y: int) -> Tile:
        """Outside the map, a cell is void."""
        grid: Any = self.tiles
        index: int = grid[y, x] if self._holds(x, y) else 0
        return self.legend[index]

    def why(self, x: int, y: int) -> tuple[Stroke, ...]:
        """Every stroke on a cell, the top one first."""
        if not self._holds(x, y):
            return ()
        with self._lock:
            indexes = (ctypes.c_int * c.mapgen_cell_strokes(self._handle, x, y, None, 0))()
            c.mapgen_cell_strokes(self._handle, x, y, indexes, len(indexes))
            strokes = [c.mapgen_stroke_at(self._handle, index).contents for index in indexes]
        return tuple(
            Stroke(
                tile=self.legend[stroke.tile],
                structure=self.structures[stroke.structure],
                is_route=bool(stroke.is_route),
                file=from_c(stroke.file),
                line=stroke.line,
            )
            for stroke in strokes
        )

    def measure(self, expression: str) -> int | None:
        """Computes an expression such as "distance(start, stairs)". None if it is undefined."""
        value = ctypes.c_int64()
        with self._lock:
            status = c.mapgen_measure(self._handle, to_c(expression), ctypes.byref(value))
            return value.value if self._handle.check(status) else None

    def judge(self) -> Verdict:
        """Runs an audit's checks on this seed. With no quest, it takes locks as open."""
        with self._lock:
            passed = self._handle.check(c.mapgen_judge(self._handle))
            return Verdict(passed, () if passed else tuple(self._handle.message().split("\n")))

    def winning_walk(self) -> Walk | None:
        """A way to win the quest, cell by cell, through all levels. None if it cannot be won."""
        return self._walk(c.mapgen_find_win)

    def losing_walk(self) -> Walk | None:
        """The fewest events after which the quest cannot be won. None if there are none."""
        return self._walk(c.mapgen_find_loss)

    def render(
        self,
        format: str = "ascii",
        *,
        color: bool = False,
        wide: bool = False,
        rounded: bool = False,
    ) -> str:
        """The map in one of the program's text formats, as with -f."""
        flags = (COLOR if color else 0) | (WIDE if wide else 0) | (ROUNDED if rounded else 0)
        return self._render(format, flags)

    def to_dict(self) -> dict[str, Any]:
        """All of the map's JSON."""
        return dict(json.loads(self.render("json")))

    def _holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def _walk(self, find: Any) -> Walk | None:
        pointer = WalkPointer()
        with self._lock:
            if not self._handle.check(find(self._handle, ctypes.byref(pointer))):
                reason = self._handle.message()
                if reason.startswith("the quest cannot be"):
                    return None
                raise Error(reason)  # undecided, which must not pass for a proof
            walk = pointer.contents
            return Walk(
                positions=tuple(map(_position_of, walk.positions[: walk.position_count])),
                events=tuple(_event_of(each.contents) for each in walk.events[: walk.event_count]),
                is_shortest=bool(walk.is_shortest),
            )

    def _render(self, format: str, flags: int) -> str:
        text, size = ctypes.c_void_p(), ctypes.c_size_t()
        with self._lock:
            self._handle.check(c.mapgen_render(self._handle, to_c(format), flags, 0, text, size))
            return _copy(text.value, size.value).decode()

    def _grid(self, name: str, code: Literal["H", "I"], cell_size: int) -> memoryview:
        shape = [self.height, self.width]
        with self._lock:
            cells = c.mapgen_map_cells(self._handle)
            if not cells:
                raise MemoryError
            data = _copy(getattr(cells.contents, name), shape[0] * shape[1] * cell_size)
        return memoryview(data).cast(code, shape)


def _position_of(record: Any) -> Position:
    return Position(record.level, record.x, record.y)


def _event_of(record: Any) -> Event:
    action, tile, text = map(from_c, (record.action, record.tile, record.text))
    return Event(action, tile, _position_of(record.at), text)


def _copy(address: Any, size: int) -> bytes:
    # ctypes.string_at stops at 2 GiB.
    return bytes((ctypes.c_char * size).from_address(address))
