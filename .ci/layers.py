"""Fails if the folders of the source include each other in a circle, or if a layer includes one above it."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
# The layers, lowest first. A layer may include only itself and the layers before it.
LAYERS = ["broker/core", "broker/runtime", "broker/kafka", "broker/sim", "broker/net", "models", "gui"]

Folder = PurePosixPath
# For each folder, the folders that it includes, each with one include that shows it.
Includes = dict[Folder, dict[Folder, str]]


def read_includes() -> Includes:
    includes: Includes = defaultdict(dict)
    for top in sorted({layer.split("/")[0] for layer in LAYERS}):
        for path in sorted((ROOT / top).rglob("*")):
            if path.suffix not in (".cpp", ".h"):
                continue
            source = PurePosixPath(path.relative_to(ROOT).as_posix())
            for header in re.findall(r'^#include "([^"]+/[^"]+)"', path.read_text(), re.MULTILINE):
                if Folder(header).parent != source.parent:
                    includes[source.parent].setdefault(Folder(header).parent, f"{source} includes {header}")
    return includes


def layer_of(folder: Folder) -> int:
    for number, layer in enumerate(LAYERS):
        if folder.is_relative_to(layer):
            return number
    sys.exit(f"{folder} is in none of the layers: {', '.join(LAYERS)}")


def faults(includes: Includes) -> Iterator[str]:
    for folder, included in includes.items():
        for other, evidence in included.items():
            if layer_of(other) > layer_of(folder):
                yield f"{evidence}, which is in a higher layer"
    try:
        TopologicalSorter(includes).prepare()
    except CycleError as error:
        # The sorter lists each folder before the one that includes it.
        circle: list[Folder] = error.args[1]
        steps = [includes[includer][included] for included, includer in zip(circle, circle[1:])]
        yield "a circle of folders:\n  " + "\n  ".join(reversed(steps))


def main() -> int:
    includes = read_includes()
    found = list(faults(includes))
    print(*found, f"layers: {len(includes)} folders, {len(found)} faults", sep="\n")
    return 1 if found or not includes else 0


if __name__ == "__main__":
    sys.exit(main())
