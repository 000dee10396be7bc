"""Prints the table of speeds in docs/speed.md. The status is 1 if a figure misses its target."""

import gzip
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import scenarios

BUILD = Path(__file__).resolve().parents[2] / "build"
TOOLS = BUILD / "tests" / "lab_tools"
REPEATS = 3
# Each row has (strategy, members, topics, partitions per topic, topics per member), and Kafka 3.9.0's milliseconds.
LARGE_GROUPS = [
    (("range", 2000, 500, 2000, 500), 439),
    (("roundrobin", 2000, 500, 2000, 500), 1528),
    (("cooperative-sticky", 2000, 500, 2000, 500), 55),
    (("cooperative-sticky", 200, 50, 200, 25), 561),
]


@dataclass
class Figure:
    name: str
    value: float
    target: float
    higher_is_better: bool = False

    def is_met(self) -> bool:
        return self.value >= self.target if self.higher_is_better else self.value <= self.target

    def __str__(self) -> str:
        bound = "at least" if self.higher_is_better else "at most"
        return f"{self.name:<62}{self.value:>10,.2f}   {bound} {self.target:,}{'' if self.is_met() else '   MISSED'}"


def saved(folder: Path, scenario: scenarios.Scenario) -> Path:
    path = folder / "scenario.json"
    path.write_text(json.dumps(scenario))
    return path


def paste(folder: Path, consumers: int) -> Path:
    rows = ["GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID"]
    for partition in range(10 * consumers):
        owner = f"C{partition % consumers}"
        rows.append(f"test first {partition} 10 12 2 {owner}-00000000-0000-4000-8000-000000000000 /10.0.0.1 {owner}")
    path = folder / "paste.txt"
    path.write_text("\n".join(rows))
    return path


def run_once(program: Path, path: Path) -> tuple[float, float]:
    process = subprocess.Popen([program, "run", path, "--json"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{path.name} ended with status {status}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def run(path: Path, program: Path = BUILD / "rebalance-lab") -> tuple[float, float]:
    """Returns the CPU seconds and peak MiB of the fastest of several runs."""
    return min(run_once(program, path) for _ in range(REPEATS))


def tool(*arguments: str | Path) -> dict[str, float]:
    lines = subprocess.check_output([TOOLS, *arguments], text=True, stderr=subprocess.DEVNULL).splitlines()
    return {name: float(value) for name, value in (line.split("\t") for line in lines)}


def engine(folder: Path) -> Iterator[Figure]:
    hour, _ = run(saved(folder, scenarios.lesson(3600)))
    ten_hours, memory = run(saved(folder, scenarios.lesson(36000)))
    yield Figure("The lesson for 10 hours: times real time", 36000 / ten_hours, 10000, higher_is_better=True)
    yield Figure("The lesson for 10 hours: MiB", memory, 250)
    yield Figure("Cost of ten times the duration", ten_hours / hour, 13)
    hundred, _ = run(saved(folder, scenarios.large_group(100)))
    thousand, memory = run(saved(folder, scenarios.large_group(1000)))
    yield Figure("The large group: times real time", 120 / thousand, 20, higher_is_better=True)
    yield Figure("The large group: MiB", memory, 500)
    yield Figure("Cost of ten times the consumers", thousand / hundred, 15)


def production(folder: Path) -> Iterator[Figure]:
    seconds, memory = run(saved(folder, scenarios.production_group_with_partitioner(600)))
    yield Figure("The production group: times real time", 600 / seconds, 20, higher_is_better=True)
    yield Figure("The production group: MiB", memory, 1024)


def growth(folder: Path) -> Iterator[Figure]:
    shapes = {"KIP-848 members": (scenarios.kip_848_group, 300), "groups": (scenarios.many_groups, 100), "producers": (scenarios.many_producers, 100)}
    for name, (shape, size) in shapes.items():
        small, _ = run(saved(folder, shape(size)))
        large, _ = run(saved(folder, shape(10 * size)))
        yield Figure(f"Cost of ten times the {name}", large / small, 15)


def baseline(folder: Path) -> Iterator[Figure]:
    program = os.environ.get("LAB_BASELINE")
    if not program:
        print("To compare with commit c6443fd, set LAB_BASELINE to its program.", file=sys.stderr)
        return
    for name, scenario, target in (("The large group", scenarios.large_group(1000), 2), ("Production, dealt in turn", scenarios.production_group(15), 4)):
        path = saved(folder, scenario)
        speedup = run(path, Path(program))[0] / run(path)[0]
        yield Figure(f"{name}: times the speed of c6443fd", speedup, target, higher_is_better=True)


def assign_request(strategy: str, members: int, topics: int, partitions: int, subscribed: int) -> str:
    names = [f"t{number:03}" for number in range(topics)]
    dice = random.Random(1)
    group = [{"id": f"C{number:04}", "topics": dice.sample(names, subscribed)} for number in range(members)]
    return json.dumps({"strategy": strategy, "topics": dict.fromkeys(names, partitions), "members": group})


def assignors(folder: Path) -> Iterator[Figure]:
    requests = folder / "requests.jsonl"
    requests.write_text("\n".join(assign_request(*shape) for shape, _ in LARGE_GROUPS))
    for (name, millis), (_, java) in zip(tool("assignors", requests).items(), LARGE_GROUPS, strict=True):
        yield Figure(f"{name}: ms", millis, java / 5)


def window(folder: Path) -> Iterator[Figure]:
    for name, consumers, frame_target in (("The lesson", 3, 8), ("The large group", 1000, 16)):
        path = saved(folder, scenarios.large_group(consumers) if consumers > 3 else scenarios.lesson(120))
        playing = tool("frames", path)
        yield Figure(f"{name}: CPU ms in a second of pause", playing.pop("paused"), 0.1)
        for view, millis in playing.items():
            yield Figure(f"{name}: ms of a frame of {view}, 95th percentile", millis, frame_target)
        for work, millis in tool("stalls", path, paste(folder, consumers)).items():
            yield Figure(f"{name}: longest stall in {work}, ms", millis, 50)


def busy_log(folder: Path) -> Path:
    """Writes 300 MB in which the lines of a real incident repeat, among nine times as many of an application."""
    incident = BUILD.parent / "tests" / "data" / "incidents" / "slow-spring"
    lines = [line for file in sorted(incident.iterdir()) for line in gzip.decompress(file.read_bytes()).splitlines(keepends=True)]
    own = b"2026-01-01T10:00:00.000Z  INFO 1 --- [billing] [ntainer#0-0-C-1] com.example.billing.Invoices : Wrote invoice 4711 for order 815\n"
    block = b"".join(line + 9 * own for line in lines)
    path = folder / "busy.log"
    path.write_bytes(block * (300_000_000 // len(block)))
    return path


def deploy(folder: Path) -> Path:
    pods = [{"name": f"pod-{number}", "processing-time": "2ms", "assign-time": "500ms"} for number in range(24)]
    content = {
        "version": 1,
        "duration": "780s",
        "cluster": {"brokers": 3, "kafka": "4.2"},
        "topics": [{"name": "orders", "partitions": 96, "replication-factor": 3}],
        "producers": [{"name": "P0", "topic": "orders", "rate": 5000}],
        "groups": [{"id": "shop", "topics": ["orders"], "consumers": pods}],
        "actions": [{"at": "30s", "do": "rolling-restart", "group": "shop", "every": "30s", "down": "10s"}],
    }
    path = folder / "deploy.json"
    path.write_text(json.dumps(content))
    return path


def seconds_for(*arguments: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run([BUILD / "rebalance-lab", *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def incidents(folder: Path) -> Iterator[Figure]:
    log = busy_log(folder)
    seconds = min(seconds_for("explain", log) for _ in range(REPEATS))
    yield Figure("Logs read: MB a second", log.stat().st_size / 1e6 / seconds, 100, higher_is_better=True)
    yield Figure("A remedy for the deploy: s", seconds_for("advise", deploy(folder)), 60)


def seconds_to_launch() -> float:
    start = time.perf_counter()
    tool("launch")
    return time.perf_counter() - start


def launch(_: Path) -> Iterator[Figure]:
    yield Figure("Launch to first picture: s", min(seconds_to_launch() for _ in range(REPEATS)), 0.5)


def main() -> int:
    parts = {part.__name__: part for part in (engine, production, growth, baseline, assignors, incidents, window, launch)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"{', '.join(unknown)}: the parts are {', '.join(parts)}")
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            for figure in parts[name](Path(folder)):
                print(figure, flush=True)
                missed += not figure.is_met()
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
