"""Prints seeds 0..199 of the definition that it is given, as JSON."""

import sys

import mapgen

definition = mapgen.load(sys.argv[1])
for seed in range(200):
    for level in range(1, definition.generate(seed).levels + 1):
        sys.stdout.buffer.write(definition.generate(seed, level=level).render("json").encode())
