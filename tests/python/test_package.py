"""The package against the program, which must be on the path."""

import copy
import gc
import json
import os
import pickle
import signal
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path

import numpy

import mapgen

CELL = 'include "tiles"\nmap {\n  size_x 5  size_y 3\n  relations { floor { flags FILL } }\n}\n'


def program(*arguments):
    return subprocess.run(["mapgen", "-q", *arguments], capture_output=True).stdout.decode()


def as_json(value):
    if isinstance(value, mapgen.Condition):
        return {"key": value.key} | ({"not": True} if value.negated else {"count": value.count})
    if isinstance(value, (mapgen.JumpPower, mapgen.Box)):
        return value._asdict()
    return [as_json(each) for each in value] if isinstance(value, tuple) else value


class Maps(unittest.TestCase):
    def test_the_package_is_the_installed_one(self):
        self.assertIn("site-packages", mapgen.__file__)
        self.assertTrue(Path(mapgen.__file__).with_name("py.typed").exists())
        version = subprocess.check_output(["mapgen", "--version"], text=True)
        self.assertEqual(f"mapgen {mapgen.__version__}\n", version)

    def test_every_part_of_a_bundled_map_is_the_programs(self):
        names = [name for name, each in mapgen.bundled().items() if not each.is_part]
        self.assertIn("castle", names)
        for name in names:
            with self.subTest(name):
                self.assertEqual(mapgen.bundled()[name].text, program("show", name))
                wanted = json.loads(program(name, "--seed", "7", "-f", "json").split("\n")[0])
                self.check_parts(mapgen.load(name).generate(7), wanted)

    def check_parts(self, map, wanted):
        self.assertEqual(map.to_dict(), wanted)
        self.assertEqual(list(map.rows), wanted["rows"])
        for field in "width", "height", "params":
            self.assertEqual(getattr(map, field), wanted[field])
        for grid in "tiles", "under", "id_1", "id_2":
            self.assertEqual(getattr(map, grid).tolist(), wanted[grid])
        for field in "legend", "structures", "things":
            for record, entry in zip(getattr(map, field), wanted[field], strict=True):
                self.assertEqual({key: as_json(getattr(record, key)) for key in entry}, entry)
        for route, entry in zip(map.routes, wanted["routes"], strict=True):
            self.assertEqual(route.ends, (entry["from"], entry["to"]))
            self.assertEqual([list(cell) for cell in route.cells], entry["cells"])

    def test_seeds_are_64_bits_or_text(self):
        dungeon = mapgen.load("dungeon")
        for seed in 0, 2**63, 2**64 - 1, numpy.uint64(9), "42", "dragon 龍":
            wanted = program("dungeon", "--seed", str(seed))
            self.assertEqual(dungeon.generate(seed).render(), wanted)
        self.assertEqual(dungeon.generate(2**64 - 1).seed, 2**64 - 1)
        for seed in -1, 2**64, "a\0b":
            self.assertRaises(ValueError, dungeon.generate, seed)
        for seed in 1.5, None, b"1":
            self.assertRaises(TypeError, dungeon.generate, seed)

    def test_settings_and_formats_are_the_programs(self):
        map = mapgen.load("dungeon", params={"rooms": 4}, size=(50, 20)).generate(1)
        options = "dungeon", "--seed", "1", "--set", "rooms=4", "--size", "50x20"
        self.assertEqual(map.render("hex"), program(*options, "-f", "hex"))
        self.assertEqual(
            map.render("rounded", wide=True, color=True),
            program(*options, "-f", "rounded", "--wide", "--color", "always"),
        )
        self.assertRaisesRegex(mapgen.Error, "libpng", map.render, "png")
        self.assertRaisesRegex(mapgen.Error, "is not", map.render, "gif")
        self.assertRaises(ValueError, mapgen.load, "dungeon", size=(2**32 + 50, 20))

    def test_cells_are_read_by_x_and_y(self):
        map = mapgen.load("dungeon").generate(3)
        self.assertEqual(numpy.asarray(map.tiles).dtype, numpy.uint16)
        self.assertEqual(numpy.asarray(map.tiles).shape, (map.height, map.width))
        for y, row in enumerate(map.rows):
            self.assertEqual("".join(map.tile_at(x, y).glyph for x in range(map.width)), row)
            for x in range(map.width):
                if row[x] != " ":
                    self.assertEqual(map.why(x, y)[0].tile, map.tile_at(x, y))
        floor = mapgen.loads(CELL).generate(0)
        for x, y in (-1, 0), (0, 3), (2**32, 0):
            self.assertEqual(floor.tile_at(x, y).name, "void")
            self.assertEqual(floor.why(x, y), ())

    def test_a_map_outlives_its_definition_and_a_grid_its_map(self):
        map = mapgen.loads(CELL).generate(0)
        gc.collect()
        self.assertEqual(map.measure("walkable"), 15)
        tiles = map.tiles
        del map
        mapgen.load("cave").generate(1).render()
        self.assertEqual(tiles.tolist(), [[1] * 5] * 3)

    def test_threads_share_a_definition_and_a_map(self):
        cave = mapgen.load("cave")
        shared = cave.generate(0)

        def work(seed):
            return cave.generate(seed).rows, shared.render(("json", "hex")[seed % 2])

        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(work, range(40))), [work(seed) for seed in range(40)])

    def test_a_handle_is_never_duplicated(self):
        for duplicate in copy.deepcopy, pickle.dumps:
            self.assertRaises(TypeError, duplicate, mapgen.loads(CELL))


class Errors(unittest.TestCase):
    def test_a_bad_definition_raises_its_line(self):
        with self.assertRaises(mapgen.DefinitionError) as caught:
            mapgen.loads(CELL.replace("floor", "flor"), name="cell.struct")
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual(error.line, 4)
        first = error.diagnostics[0]
        self.assertEqual((first.file, first.column, first.length), ("cell.struct", 15, 4))
        self.assertIn("cell.struct:4:15: error", str(error))

    def test_other_failures_to_load(self):
        for source, options in ("absent.struct", {}), ("cave", {"params": {"absent": 1}}):
            with self.assertRaisesRegex(mapgen.DefinitionError, "absent"):
                mapgen.load(source, **options)

    def test_a_seed_with_no_map_raises_its_line(self):
        crowded = mapgen.loads(CELL.replace("FILL }", "FILL }  gold { on floor  count 16 }"))
        with self.assertRaises(mapgen.GenerationError) as caught:
            crowded.generate(1)
        self.assertEqual(caught.exception.line, 4)
        self.assertFalse(crowded.audit([1]))

    def test_measures_and_verdicts(self):
        halves = CELL.replace("FILL }", "FILL }  wall { x 2  y 0  size_x 1  size_y 3 }")
        map = mapgen.loads(halves).generate(0)
        self.assertEqual(map.measure("regions"), 2)
        self.assertIsNone(map.measure("1 / (regions - 2)"))
        self.assertRaises(mapgen.Error, map.measure, "regions +")
        self.assertFalse(map.judge())
        self.assertIn("connected", map.judge().failures[0])
        self.assertEqual(mapgen.loads(CELL).generate(0).judge(), mapgen.Verdict(True, ()))

    def test_files_as_people_save_them(self):
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            Path("été.struct").write_text("\ufeff" + CELL, newline="\r\n")
            Path("cave").write_text('include "été"')
            for source in "été.struct", Path("cave"), Path(folder, "cave"), "./cave":
                self.assertEqual(mapgen.load(source).generate(0).rows, (".....",) * 3)
            self.assertEqual(mapgen.loads(Path("été.struct").read_bytes()).generate(0).width, 5)
            self.assertRaises(mapgen.DefinitionError, mapgen.loads, 'include "été"')
        self.assertEqual(mapgen.loads('include "a"', includes={"a": CELL}).generate(0).width, 5)


def corridor(row):
    text = 'include "things"\nmap { quest { from start to stairs } stamp { "%s" } }' % row
    return mapgen.loads(text).generate(0)


class Quests(unittest.TestCase):
    def test_a_walk_that_wins(self):
        map = corridor("k.@K>")
        walk = map.winning_walk()
        self.assertEqual([position.x for position in walk.positions], [2, 1, 0, 1, 2, 3, 4])
        self.assertEqual(
            [(event.action, event.tile, event.at) for event in walk.events],
            [("takes", "key", (1, 0, 0)), ("opens", "lock", (1, 3, 0))],
        )
        self.assertEqual(map.tile_at(3, 0).takes, "key")
        self.assertIsNone(map.losing_walk())

    def test_a_walk_that_loses_and_quests_with_neither(self):
        self.assertEqual(corridor(">K@kK.").losing_walk().events[-1].at.x, 4)
        self.assertIsNone(corridor("@Kk>").winning_walk())
        self.assertRaises(mapgen.Error, mapgen.loads(CELL).generate(0).winning_walk)

    def test_each_level_is_the_programs(self):
        descent = mapgen.load("descent")
        wanted = program("descent", "--seed", "5", "-f", "json").splitlines()
        self.assertGreater(len(wanted), 1)
        for level, line in enumerate(wanted, 1):
            map = descent.generate(5, level=level)
            self.assertEqual((map.level, map.levels), (level, len(wanted)))
            self.assertEqual(map.to_dict(), json.loads(line))
        self.assertEqual(map.winning_walk().positions[0].level, 1)

    def test_a_map_without_levels_is_the_only_one(self):
        map = mapgen.loads(CELL).generate(0)
        self.assertEqual((map.level, map.levels), (1, 1))
        self.assertRaises(mapgen.Error, mapgen.loads(CELL).generate, 0, level=2)


class Audits(unittest.TestCase):
    def test_a_report_is_the_programs(self):
        options = "--seeds", "0..99", "--expect", "count(gold) > 2", "--stat", "walkable"
        dungeon = mapgen.load("dungeon")
        for seeds in range(100), "0..99", reversed(range(100)):
            report = dungeon.audit(seeds, expect="count(gold) > 2", stats=["walkable"], threads=2)
            self.assertEqual(report.json, program("audit", "dungeon", *options, "-f", "json"))
        poor = [seed for seed in range(100) if dungeon.generate(seed).measure("count(gold)") <= 2]
        self.assertEqual((report.passed, report.checked, report.failed), (False, 100, len(poor)))
        self.assertEqual(list(report.seeds), poor[:10])

    def test_a_profile_is_the_programs(self):
        wanted = program("audit", "town", "--seeds", "0..4", "--profile", "-f", "json")
        self.assertIn('"profile"', wanted)
        self.assertEqual(mapgen.load("town").audit(range(5), profile=True).json, wanted)

    def test_an_audit_of_nothing_does_not_pass(self):
        cell = mapgen.loads(CELL)
        for seeds in [], range(0), range(-1, 5):
            self.assertRaises(ValueError, cell.audit, seeds)
        self.assertRaises(mapgen.Error, cell.audit, "")
        self.assertRaises(mapgen.Error, cell.audit, [1], expect="count(")

    def test_ctrl_c_or_an_exception_in_progress_stops_an_audit(self):
        cell = mapgen.loads(CELL)
        endless = range(2**60)
        with self.assertRaises(ZeroDivisionError):
            cell.audit(endless, threads=1, progress=lambda done: 1 // 0)
        # A job in the background may have been started with SIGINT ignored.
        old = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, old)
        with self.assertRaises(KeyboardInterrupt):
            cell.audit(endless, progress=lambda done: os.kill(os.getpid(), signal.SIGINT))
        counts = []
        self.assertTrue(cell.audit(range(50), progress=counts.append))
        self.assertEqual(counts[-1], 50)
