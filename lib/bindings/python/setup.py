"""Compiles mapgen's core into the package, as a plain shared library that ctypes loads.

It does what lib/CMakeLists.txt does for mapgen_core, so that installing needs only a C++ compiler.
The sources are those of the checkout around this folder. A source distribution has a copy of them
in its folder `core`, laid out in the same way.
"""

import os
import re
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
ROOT = HERE / "core" if (HERE / "core").is_dir() else HERE.parents[2]
SOURCES = ROOT / "lib" / "src"
NEED_PACKAGES = ("formats/read", "formats/art/tiled", "audit/read")
VERSION = re.findall(r"project\(mapgen VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
CORE = ("CMakeLists.txt", "definitions", "lib/cmake/exports.map", "lib/include", "lib/src")


def write_bundle(output: Path) -> None:
    """Writes the bundled definitions as lib/cmake/bundle.cmake does."""
    folder = ROOT / "definitions"
    with output.open("w", encoding="utf-8") as rows:
        for file in sorted(folder.rglob("*.struct"), key=Path.as_posix):
            is_part = "false" if file.parent == folder else "true"
            text = file.read_text(encoding="utf-8")
            rows.write(f'{{"{file.stem}", {is_part}, R"struct({text})struct"}},\n')


def write_units(output: Path) -> list[Path]:
    """Writes a source for each folder that includes its files, and gives them, largest first."""
    sizes = {}
    for folder in {file.parent for file in SOURCES.rglob("*.cpp")}:
        name = folder.relative_to(SOURCES).as_posix()
        if name.startswith(NEED_PACKAGES):
            continue
        files = sorted(folder.glob("*.cpp"))
        unit = output / f"{name.replace('/', '_')}.cpp"
        unit.write_text("".join(f'#include "{name}/{file.name}"\n' for file in files))
        sizes[unit] = sum(file.stat().st_size for file in files)
    return sorted(sizes, key=sizes.__getitem__, reverse=True)


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class BuildLibrary(build_ext):  # type: ignore[misc]
    def get_ext_filename(self, name: str) -> str:
        return os.path.join(*name.split(".")) + (".dll" if sys.platform == "win32" else ".so")

    def build_extension(self, extension: Extension) -> None:
        work = Path(self.build_temp)
        work.mkdir(parents=True, exist_ok=True)
        write_bundle(work / "bundled.inc")
        flags = ["-std=c++20", "-O2", "-g0", "-pthread", "-fvisibility=hidden"]
        flags += shlex.split(os.environ.get("CXXFLAGS", ""))

        def compile_unit(unit: Path) -> str:
            (made,) = self.compiler.compile(
                [str(unit)],
                macros=[
                    ("MAPGEN_VERSION", f'"{VERSION}"'),
                    ("MAPGEN_EXPORTS", None),
                    ("MAPGEN_NO_PNG", None),
                ],
                include_dirs=[str(SOURCES), str(ROOT / "lib" / "include"), str(work)],
                extra_postargs=flags,
            )
            return str(made)

        jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or usable_cores())
        with ThreadPoolExecutor(jobs) as pool:
            objects = list(pool.map(compile_unit, write_units(work)))
        if sys.platform == "linux":
            flags.append(f"-Wl,--version-script={ROOT / 'lib' / 'cmake' / 'exports.map'}")
        self.compiler.link_shared_object(
            objects, self.get_ext_fullpath(extension.name), extra_postargs=flags, target_lang="c++"
        )


class PackSources(sdist):  # type: ignore[misc]
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        for name in CORE:
            source, copy = ROOT / name, Path(base_dir, "core", name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            if source.is_dir():
                shutil.copytree(source, copy)
            else:
                shutil.copy(source, copy)


setup(
    version=VERSION,
    ext_modules=[Extension("mapgen.libmapgen", sources=[])],
    cmdclass={"build_ext": BuildLibrary, "sdist": PackSources},
)
