"""A program written from the manual of release 1.1. Run in this folder, it prints script.txt."""

from pathlib import Path

import mapgen


def show(*values):
    print(*(str(it).lower() if isinstance(it, bool) else it for it in values))


def show_walk(walk):
    level, x, y = walk.positions[-1]
    show("walk", len(walk.positions), level, x, y, walk.is_shortest)
    for event in walk.events:
        show(event.action, event.tile, *event.at)


mine = mapgen.load("mine.struct", params={"depth": 3}, size=(34, 9))
show(mine.params["depth"], mine.params["sign"], len(mine.warnings))
map = mine.generate("blue moon", level=3)
show(map.seed, map.width, map.height, map.level, map.levels, map.params["depth"])
for row in map.rows:
    show(f"|{row}|")
for tile in map.legend:
    show(tile.name, tile.color or "-", tile.kind, tile.walkable, tile.thing, tile.takes or "-")
for it in map.structures:
    show(it.name, it.parent or 0, it.x, it.y, it.width, it.height, it.id_1, it.data.get("fuel", 0))
for route in map.routes:
    show(route.name, *route.ends, len(route.cells), *route.cells[0])

lamp = next(it for it in map.structures if it.name == "lamp")
at = lamp.y, lamp.x
show(map.tile_at(lamp.x, lamp.y).glyph, map.tiles[at], map.under[at], map.id_1[at], map.id_2[at])
for stroke in map.why(lamp.x, lamp.y):
    show(stroke.tile.name, stroke.file, stroke.line)
show(map.measure("count(monster)"), map.measure("distance(start, chest)") is None)
show(map.judge().passed, map.to_dict()["quest"]["to"], map.render("hex").split("\n")[1])
show_walk(map.winning_walk())
show(map.losing_walk() is None)

report = mine.audit("0..49", expect=["walkable >= 45"], stats=["walkable"])
stat = report.to_dict()["stats"][0]
show(report.passed, report.checked, report.failed, report.seeds[0], stat["min"], stat["max"])
show(report.text[:4], report.junit[:5])

includes = {"vault": Path("vault.struct").read_text(encoding="utf-8")}
vault = mapgen.loads('include "vault"', includes=includes, root="map").generate(1)
show(*vault.judge().failures)
show_walk(vault.losing_walk())
show(mapgen.bundled()["things"].is_part)

try:
    mapgen.loads('include "tiles"\nmap { size_x 3 size_y 3 relations { flor { } } }', name="yard")
except mapgen.DefinitionError as error:
    first = error.diagnostics[0]
    show(error.line, first.file, first.column, first.length, first.is_error)
try:
    mapgen.loads('include "tiles"\nmap { size_x 3 size_y 3\nensure walkable > 9\n}').generate(0)
except mapgen.GenerationError as error:
    show(error.line)
