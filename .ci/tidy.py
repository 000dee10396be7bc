"""Runs clang-tidy on the unity source of each target, skipping those that have passed unchanged."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "rebalance-lab" / "tidy"
# clang-tidy walks gigabytes of syntax tree, much faster with few page faults.
HUGE_PAGES = os.environ | {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}


def fingerprint(entry: dict[str, str], setup: bytes) -> str:
    """Hashes the checks, the flags, and the text of the source with every header that it includes."""
    words = shlex.split(entry["command"])
    flags = words[: words.index("-o")]
    text = subprocess.run([*flags, "-E", "-C", "-fdirectives-only", entry["file"]], cwd=entry["directory"], capture_output=True).stdout
    content = setup + shlex.join(flags).encode() + text
    return hashlib.sha256(content.replace(bytes(ROOT), b"")).hexdigest()


def passes(entry: dict[str, str], setup: bytes) -> bool:
    stamp = PASSED / fingerprint(entry, setup)
    if stamp.exists():
        return True
    # Warnings are the compiler's business, and clang finds some in GCC's own headers.
    result = subprocess.run([TIDY, "-p", BUILD, "--quiet", "--extra-arg=-Wno-error", entry["file"]], capture_output=True, text=True, env=HUGE_PAGES)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    entries: list[dict[str, str]] = json.loads((BUILD / "compile_commands.json").read_text())
    sources = [entry for entry in entries if Path(entry["file"]).parent.name == "Unity"]
    # The largest sources go first, so that the cores finish together.
    sources.sort(key=lambda entry: Path(entry["file"]).stat().st_size, reverse=True)
    setup = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = sum(not passed for passed in pool.map(lambda entry: passes(entry, setup), sources))
    print(f"clang-tidy: {len(sources)} targets, {failures} with findings")
    return 1 if failures or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
