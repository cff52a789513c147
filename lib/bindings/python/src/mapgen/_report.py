"""The audit of many seeds, and what it found."""

import json
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Any

from ._library import Handle, Proceed, c, from_c, to_c, whole


@dataclass(frozen=True)
class Report:
    """True if every seed passed. `seeds` are the lowest that failed, at most ten."""

    passed: bool
    checked: int
    failed: int
    seeds: tuple[int, ...]
    text: str = field(repr=False)
    json: str = field(repr=False)
    junit: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return self.text.rstrip("\n")

    def to_dict(self) -> dict[str, Any]:
        """All of the report's JSON, with its statistics and blame."""
        return dict(json.loads(self.json))


def checked_seed(seed: int) -> int:
    return whole(seed, "a seed", 0, 2**64 - 1)


def seeds_text(seeds: Iterable[int] | str) -> str:
    if isinstance(seeds, str):
        return seeds
    if isinstance(seeds, range) and seeds.step == 1 and seeds:
        return f"{checked_seed(seeds[0])}..{checked_seed(seeds[-1])}"
    text = ",".join(str(seed) for seed in sorted(set(map(checked_seed, seeds))))
    if not text:
        raise ValueError("there are no seeds to audit")
    return text


def audit(
    definition: Handle,
    seeds: Iterable[int] | str,
    expect: Iterable[str] | str,
    stats: Iterable[str] | str,
    profile: bool,
    threads: int,
    progress: Callable[[int], object] | None,
) -> Report:
    report = Handle("report")
    for add, expressions in (c.mapgen_add_expectation, expect), (c.mapgen_add_statistic, stats):
        for expression in [expressions] if isinstance(expressions, str) else expressions:
            report.check(add(report, to_c(expression)))
    report.check(c.mapgen_set_profile(report, bool(profile)))
    arguments = report, definition, to_c(seeds_text(seeds)), whole(threads, "threads", 0, 1024)

    stopped = threading.Event()
    done = 0

    def proceed(_context: object, count: int) -> bool:
        nonlocal done
        done = count
        return not stopped.is_set()

    callback = Proceed(proceed)
    report.check(c.mapgen_set_progress(report, callback, None))
    # ctypes swallows an exception in a callback, Ctrl-C's too. So the library runs on another
    # thread, and this one stays in Python, where either stops the audit and goes on up.
    with ThreadPoolExecutor(1) as pool:
        try:
            status = pool.submit(c.mapgen_audit_text, *arguments)
            while wait([status], timeout=0.1).not_done:
                if progress:
                    progress(done)
        finally:
            stopped.set()
    passed = report.check(status.result())

    found = c.mapgen_report_findings(report).contents
    if progress:
        progress(found.checked)
    return Report(
        passed=passed,
        checked=found.checked,
        failed=found.failed,
        seeds=tuple(found.seeds[: found.seed_count]),
        text=from_c(found.text),
        json=from_c(found.json),
        junit=from_c(found.junit),
    )
