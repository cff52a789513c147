"""Runs the program that was written for release 1.1."""

import subprocess
import sys
import unittest
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "release" / "1.1"


class Release(unittest.TestCase):
    def test_a_program_of_release_1_1_prints_what_it_did(self):
        printed = subprocess.check_output([sys.executable, "old_program.py"], cwd=FOLDER, text=True)
        self.assertEqual(printed, (FOLDER / "script.txt").read_text(encoding="utf-8"))
