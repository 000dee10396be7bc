"""Times kcat as it produces and consumes a million records, against the lab and against librdkafka's mock cluster."""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "clients"))
from lab import PROGRAM, free_ports

RECORDS = 1_000_000
RECORD_BYTES = 100
# The mock cluster gives a topic four partitions, and keeps only about 5 MB of each. Many topics let it keep all
# records.
TOPICS = [f"t{number}" for number in range(10)]
PIPE = subprocess.PIPE


@contextmanager
def running(command: list[str]) -> Iterator[str]:
    """Yields the bootstrap address that the program prints."""
    with subprocess.Popen(command, stdin=PIPE, stdout=subprocess.DEVNULL, stderr=PIPE, text=True) as process:
        assert process.stderr
        try:
            yield next(found[0] for line in process.stderr if (found := re.search(r"(127\.0\.0\.1:\d+,?){3}", line)))
        finally:
            process.kill()


def measure(name: str, bootstrap: str, records: Path) -> None:
    kcat, share = ["kcat", "-b", bootstrap], RECORDS // len(TOPICS)
    start = time.monotonic()
    for topic in TOPICS:
        subprocess.run([*kcat, "-P", "-t", topic, "-X", "sticky.partitioning.linger.ms=0", "-l", str(records)], check=True)
    produced = time.monotonic()
    for topic in TOPICS:
        options = ["-q", "-e", "-c", str(share), "-X", "fetch.wait.max.ms=10", "-X", "queued.min.messages=1000000"]
        if len(subprocess.check_output([*kcat, "-C", "-t", topic, *options])) != records.stat().st_size:
            sys.exit(f"{name} has not returned all records")
    consumed = time.monotonic()
    print(f"{name:<14} produce {RECORDS / (produced - start):>9,.0f}/s   consume {RECORDS / (consumed - produced):>9,.0f}/s")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        records, scenario = Path(folder) / "records", Path(folder) / "scenario.yaml"
        records.write_text("".join(f"{number:0{RECORD_BYTES}}\n" for number in range(RECORDS // len(TOPICS))))
        topics = ", ".join(f"{{name: {topic}, partitions: 4, replication-factor: 3}}" for topic in TOPICS)
        scenario.write_text(f"version: 1\nduration: 10m\ntopics: [{topics}]\n")
        with running([PROGRAM, "serve", str(scenario), "--port", str(free_ports(3))]) as bootstrap:
            measure("Rebalance Lab", bootstrap, records)
        with running(["kcat", "-b", "unused", "-X", "test.mock.num.brokers=3", "-P", "-t", "idle"]) as bootstrap:
            measure("mock cluster", bootstrap, records)


if __name__ == "__main__":
    main()
