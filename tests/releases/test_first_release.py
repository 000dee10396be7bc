"""Checks that all that commit c6443fd saved or offered still works.

Each function below asks a program what it offers: its flags, the fields of a report, the columns of a chart.
`offers.json` has the answers of that commit's program, and today's must include them all. To record them:

    LAB_EXECUTABLE=PROGRAM_OF_THAT_COMMIT python3 test_first_release.py
"""

import csv
import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "clients"))
from lab import PATIENCE, PROGRAM, free_ports

DATA = Path(__file__).parents[1] / "data"
SAVED = DATA / "first-release"
RECORDED = SAVED / "offers.json"
KILL = SAVED / "scenarios" / "kill-a-consumer.yaml"
KILL_BROKER = SAVED / "scenarios" / "kill-a-broker.yaml"

COMMANDS = ["assign", "run", "serve", "watch", "compare", "import", "lessons", "handout", "export"]
CHARTS = ["assignment", "compare", "timeline", "offsets", "lag", "protocol", "pipeline", "replicas", "failover", "log",
          "data-path", "throughput"]
# That commit had these too. They have the fields and events that its examples lack.
STORIES = ["every-field-of-version-1", "reset-and-expiry", "refused-members", "slow-batch", "unclean-election",
           "cut-from-coordinator", "kraft-coordinator-closed", "busy-member-holds-up-rebalance"]
STRATEGIES = ["range", "roundrobin", "sticky", "cooperative-sticky"]
# The keys of these objects are names from the run, and not fields.
KEYED_BY_NAME = {"groups", "partitions", "producers", "assignment", "target", "committed", "offsets", "before", "after"}
# A program would compare these fields with words that it knows.
KEYWORDS = {"do", "state", "status", "reason", "protocol"}


def output_of(*arguments, typed=None):
    done = subprocess.run([PROGRAM, *map(str, arguments)], input=typed, capture_output=True, text=True)
    if done.returncode != 0:
        raise AssertionError(f"{arguments} ended with status {done.returncode}: {done.stderr}")
    return done.stdout


def file_from(suffix, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"out.{suffix}"
        output_of(*arguments, "-o", path)
        return path.read_bytes()


def fields_in(value, path="", key=""):
    """Yields the path and the type of each field that is not null."""
    if isinstance(value, dict):
        path += f"({value['type']})" if path == ".events[]" else ""
        for name, inner in value.items():
            name = "*" if key in KEYED_BY_NAME else name
            yield from fields_in(inner, f"{path}.{name}", name)
    elif isinstance(value, list):
        for inner in value:
            yield from fields_in(inner, f"{path}[]")
    elif value is not None:
        yield f"{path}: {value if key in KEYWORDS else type(value).__name__}"


def fields_from(*arguments, typed=None):
    return fields_in(json.loads(output_of(*arguments, typed=typed)))


def columns_from(*arguments):
    header = next(csv.reader(file_from("csv", *arguments).decode("utf-8-sig").splitlines()))
    return [f"column {place}: {name}" for place, name in enumerate(header, 1)]


def flags():
    for command in [[], *([name] for name in COMMANDS)]:
        for names in re.findall(r"^ +(-[-\w,]+)", output_of(*command, "--help"), re.MULTILINE):
            yield from (" ".join([*command, flag]) for flag in names.split(","))


def assign():
    quick = ["assign", "--topics", "first:7,second:3", "--consumers", "3", "--subscribe", "C0=first", "--leave", "C1"]
    yield from columns_from(*quick, "--join", "C3")
    members = [{"id": "C1", "topics": ["first"], "owned": ["first-1"], "instance_id": "pod-1"}, {"id": "C2", "topics": ["first"]}]
    for strategy in STRATEGIES:
        request = {"strategy": strategy, "topics": {"first": 3}, "members": members}
        yield f"{strategy}: {output_of('assign', '--jsonl', typed=json.dumps(request)).strip()}"


def scenarios():
    """The scenarios of that commit, and those that its program wrote."""
    stories = [DATA / "stories" / f"{name}.yaml" for name in STORIES]
    for path in [*SAVED.glob("scenarios/*.yaml"), *SAVED.glob("written/*.yaml"), *stories]:
        report = json.loads(output_of("run", path, "--json"))
        yield from fields_in(report)
        yield from (f"{path.stem} does {event['do']}" for event in report["events"] if event["type"] == "action")
        yield from (f"{path.stem} has group {name}" for name in report["final"]["groups"])


def comparisons():
    for vary in [[], ["--vary", "session.timeout.ms=10s,45s"], ["--vary", "static-membership"]]:
        yield from fields_from("compare", KILL, *vary, "--at", "80s", "--group", "test", "--seed", "2", "--json")


def imports():
    for name in ["3.9-stable-group.txt", "3.9-topics-broker-down.txt", "2.8-members-static.txt"]:
        yield from fields_from("import", DATA / "pastes" / name, "--topic", "first", "--json")


def charts():
    for chart in CHARTS:
        scenario = KILL_BROKER if chart == "failover" else KILL
        yield from (f"{chart} {column}" for column in columns_from("export", scenario, "--chart", chart))


def formats():
    picture = ["export", KILL, "--chart", "assignment", "--at", "10s", "--theme", "dark", "--lang", "zh_CN"]
    for suffix in ["svg", "pdf", "png"]:
        yield f"{suffix} starts with {file_from(suffix, *picture)[:4]}"
    yield f"gif starts with {file_from('gif', *picture, '--from', '8s', '--length', '1s')[:4]}"
    yield f"handout starts with {file_from('pdf', 'handout', SAVED / 'lessons' / '03-range.yaml', '--answers')[:4]}"


def lessons():
    """`lessons FILE` fails if the run contradicts the lesson."""
    yield from (f"the course has {line.split()[0]}" for line in output_of("lessons").splitlines())
    for path in SAVED.glob("lessons/*.yaml"):
        for language in ["en", "zh_CN"]:
            text = output_of("lessons", path, "--lang", language)
            steps = re.findall(r"\n\n\S.*\n  ", text)
            yield f"{path.stem} has {len(steps)} steps in {language}"


def real_kafka():
    port = free_ports(4)
    scenario = DATA / "stories" / "start-state.yaml"
    command = [PROGRAM, "serve", scenario, "--port", str(port), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as lab:
        try:
            lab.stderr.readline()
            brokers = ",".join(f"127.0.0.1:{port + broker}" for broker in range(3))
            seen = list(fields_from("watch", "--bootstrap-server", brokers, "--duration", "0s", "--json"))
        finally:
            lab.terminate()
        served = json.loads(lab.communicate(timeout=PATIENCE)[0])
    # Which events there have been by now depends on the machine's speed.
    yield from (f"watch {field}" for field in seen if not field.startswith(".events"))
    yield from (f"serve {key}" for key in [*served, *served["final"]])


PARTS = [flags, assign, scenarios, comparisons, imports, charts, formats, lessons, real_kafka]


class FirstRelease(unittest.TestCase):
    maxDiff = None

    def test_all_that_it_offered_is_still_offered(self):
        recorded = json.loads(RECORDED.read_text())
        for part in PARTS:
            with self.subTest(part.__name__):
                self.assertTrue(recorded[part.__name__])
                self.assertEqual(sorted(set(recorded[part.__name__]) - set(part())), [])


if __name__ == "__main__":
    RECORDED.write_text(json.dumps({part.__name__: sorted(set(part())) for part in PARTS}, indent=1) + "\n")
