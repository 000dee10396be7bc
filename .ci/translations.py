"""Brings the translations in step with the source through Qt's lupdate, or with --check says where they are not."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ["broker", "models", "gui"]


def update(catalogue: Path) -> None:
    tools = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
    options = ["-silent", "-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext"]
    alias = ["-tr-function-alias", "QT_TRANSLATE_NOOP+=translatable"]
    command = [f"{tools}/lupdate", *options, *alias, "-I", ".", *FOLDERS, "-ts", str(catalogue)]
    # lupdate warns about C++20 that it misreads. Where a misreading does harm, faults() reports a wrong context.
    subprocess.run(command, cwd=ROOT, check=True, stderr=subprocess.DEVNULL)


def contexts_in_source() -> set[str]:
    """The contexts that the program looks up. lupdate only guesses a text's context, and is silent if it errs."""
    paths = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h")]
    source = "".join(path.read_text() for path in paths)
    named = re.findall(r'(?:Q_DECLARE_TR_FUNCTIONS\(|translate\(\s*")(\w+)', source)
    return {*named, *re.findall(r"class (\w+) :[^{;]*\{\s*Q_OBJECT", source)}


def faults(catalogue: Path) -> Iterator[str]:
    known = contexts_in_source()
    for context in ElementTree.parse(catalogue).iter("context"):
        name = context.findtext("name", "")
        for message in context.iter("message"):
            source = message.findtext("source", "")
            translation = message.findtext("translation", "")
            if name.split("::")[-1] not in known:
                yield f"{name} is no context of the program: {source}"
            elif not translation or message.find("translation[@type='unfinished']") is not None:
                yield f"{name}: untranslated: {source}"
            elif set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", translation)):
                yield f"{name}: the placeholders differ: {source}"


def check(catalogue: Path) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(shutil.copy(catalogue, folder))
        update(fresh)
        found = list(faults(fresh))
    print(*found, f"{catalogue.name}: {len(found)} faults", sep="\n")
    return not found


def main() -> int:
    catalogues = sorted((ROOT / "resources" / "translations").glob("*.ts"))
    if sys.argv[1:] == ["--check"]:
        return 0 if catalogues and all(check(catalogue) for catalogue in catalogues) else 1
    for catalogue in catalogues:
        update(catalogue)
    return 0


if __name__ == "__main__":
    sys.exit(main())
