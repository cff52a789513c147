"""Loading a definition, and making maps and reports from it."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from ._errors import DefinitionError, Diagnostic, GenerationError
from ._library import OK, Handle, c, diagnostic_of, from_c, records, to_c, whole
from ._map import Map
from ._records import Datum
from ._report import Report, audit, checked_seed


class Definition:
    """Comes from `load` or `loads`, and never changes."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return _diagnostics(self._handle)

    @property
    def params(self) -> dict[str, Datum]:
        """One that is drawn for each map is its text, such as "6-9"."""
        return {
            from_c(param.key): (param.integer, param.real, from_c(param.text or b""))[param.type]
            for param in records(c.mapgen_definition_param_at, self._handle)
        }

    def generate(self, seed: int | str, *, level: int = 1) -> Map:
        """A seed is 64 bits, or any text. Raises GenerationError if it gives no map.

        With `levels`, a seed gives a stack of maps, and `level` says which of them this is.
        """
        handle = Handle("map")
        if isinstance(seed, str):
            status = c.mapgen_generate_text(handle, self._handle, to_c(seed))
        else:
            status = c.mapgen_generate(handle, self._handle, checked_seed(seed))
        if not handle.check(status):
            failure = c.mapgen_map_failure(handle)
            diagnostics = (diagnostic_of(failure.contents),) if failure else ()
            raise GenerationError(handle.message(), diagnostics)
        if level != 1:
            handle.check(c.mapgen_select_level(handle, whole(level, "a level", 1)))
        return Map(handle)

    def audit(
        self,
        seeds: Iterable[int] | str,
        *,
        expect: Iterable[str] | str = (),
        stats: Iterable[str] | str = (),
        profile: bool = False,
        threads: int = 0,
        progress: Callable[[int], object] | None = None,
    ) -> Report:
        """Judges each seed: those of a range or a list, or of text such as "1,5,20..30".

        `expect`, `stats` and `profile` are as the options, and 0 threads is one for each core.
        `progress` gets the number of seeds that are done, ten times a second and at the end.
        """
        return audit(self._handle, seeds, expect, stats, profile, threads, progress)


def load(
    source: str | os.PathLike[str],
    *,
    params: Mapping[str, Datum] | None = None,
    size: tuple[int, int] | None = None,
    root: str | None = None,
    includes: Mapping[str, str] | None = None,
) -> Definition:
    """Loads a file, or a bundled definition if `source` is a str with no "/" or ".".

    `params`, `size` and `root` are as --set, --size and --root. `includes` has the text that
    `include "name"` stands for, before any file. Raises DefinitionError.
    """
    path = os.fspath(source)
    if not isinstance(source, str) and "." not in path:
        path = os.path.join(".", path)
    handle = _prepare(params, size, root, includes)
    _require(handle, c.mapgen_load(handle, to_c(path)))
    return Definition(handle)


def loads(
    text: str | bytes,
    *,
    name: str = "<text>",
    params: Mapping[str, Datum] | None = None,
    size: tuple[int, int] | None = None,
    root: str | None = None,
    includes: Mapping[str, str] | None = None,
) -> Definition:
    """The same for a definition's text, which messages call `name`. It reads no file."""
    data = text.encode() if isinstance(text, str) else text
    handle = _prepare(params, size, root, includes)
    _require(handle, c.mapgen_load_text(handle, to_c(name), data, len(data)))
    return Definition(handle)


@dataclass(frozen=True)
class Bundled:
    """A definition that is built in. A part is for including, and has no map of its own."""

    summary: str
    text: str = field(repr=False)
    is_part: bool


def bundled() -> dict[str, Bundled]:
    """The bundled definitions, by name."""
    return {
        from_c(each.name): Bundled(from_c(each.summary), from_c(each.text), bool(each.is_part))
        for each in records(c.mapgen_bundled_at)
    }


def _prepare(
    params: Mapping[str, Datum] | None,
    size: tuple[int, int] | None,
    root: str | None,
    includes: Mapping[str, str] | None,
) -> Handle:
    handle = Handle("definition")
    for name, value in (params or {}).items():
        _require(handle, c.mapgen_set_param(handle, to_c(name), to_c(str(value))))
    if size is not None:
        width, height = (whole(side, "a side", 1) for side in size)
        _require(handle, c.mapgen_set_size(handle, width, height))
    if root is not None:
        _require(handle, c.mapgen_set_root(handle, to_c(root)))
    for name, text in (includes or {}).items():
        data = text.encode()
        _require(handle, c.mapgen_add_include(handle, to_c(name), data, len(data)))
    return handle


def _require(handle: Handle, status: int) -> None:
    if status != OK:
        raise DefinitionError(handle.message(), _diagnostics(handle))


def _diagnostics(handle: Handle) -> tuple[Diagnostic, ...]:
    return tuple(map(diagnostic_of, records(c.mapgen_diagnostic_at, handle)))
