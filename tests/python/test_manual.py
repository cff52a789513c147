"""Runs the examples of docs/python.md."""

import doctest
import re
import unittest
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "python.md"


class BlindToFinalBlanks(doctest.OutputChecker):
    def check_output(self, want, got, optionflags):
        return want == re.sub(r"(?m) +$", "", got)


class Manual(unittest.TestCase):
    def test_every_example_prints_what_the_page_shows(self):
        # doctest would take a closing fence for a line of output.
        text = re.sub(r"(?m)^```.*$", "", PAGE.read_text(encoding="utf-8"))
        examples = doctest.DocTestParser().get_doctest(text, {}, PAGE.name, str(PAGE), 0)
        result = doctest.DocTestRunner(BlindToFinalBlanks()).run(examples)
        self.assertGreater(result.attempted, 0)
        self.assertEqual(result.failed, 0)
