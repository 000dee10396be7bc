"""Runs the program and real Kafka clients side by side, all on loopback."""

import json
import os
import random
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = os.environ.get("LAB_EXECUTABLE", str(Path(__file__).parents[2] / "build" / "rebalance-lab"))
PATIENCE = 60
# Shorter than Kafka's defaults, so that a test does not wait for minutes.
QUICK_CLUSTER = {
    "group.initial.rebalance.delay.ms": 0,
    "group.min.session.timeout.ms": 1000,
    "broker.session.timeout.ms": 1500,
    "broker.heartbeat.interval.ms": 300,
}


def free_ports(count):
    """Returns the first of `count` free ports in a row. They lie below the system's ephemeral ports."""
    while True:
        first = random.randrange(20000, 32000)
        try:
            for port in range(first, first + count):
                socket.create_server(("127.0.0.1", port)).close()
            return first
        except OSError:
            continue


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("the condition has not come true")
        time.sleep(0.05)
    return result


def events(report, kind, **fields):
    return [event for event in report["events"] if event["type"] == kind and fields.items() <= event.items()]


class LabTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def spawn(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(process.kill)
        return process

    def write_scenario(self, brokers=3, partitions=4, config=None, **parts):
        scenario = {
            "version": 1,
            "duration": "10m",
            "cluster": {"brokers": brokers, "config": QUICK_CLUSTER | (config or {})},
            "topics": [{"name": "first", "partitions": partitions, "replication-factor": brokers}],
        }
        path = self.folder / "scenario.yaml"
        path.write_text(json.dumps(scenario | parts))
        return path

    def serve(self, brokers=3, port=None, **parts):
        self.port = port or free_ports(brokers)
        self.bootstrap = ",".join(f"127.0.0.1:{self.port + broker}" for broker in range(brokers))
        command = [PROGRAM, "serve", self.write_scenario(brokers, **parts), "--port", str(self.port), "--json"]
        self.lab = self.spawn(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.assertIn("accepting clients", self.lab.stderr.readline())

    def report(self):
        """Ends the run, and returns its JSON report."""
        self.lab.terminate()
        out, errors = self.lab.communicate(timeout=PATIENCE)
        self.assertEqual((self.lab.returncode, errors), (0, ""))
        return json.loads(out)

    def kcat(self, *arguments, lines=()):
        text = "".join(f"{line}\n" for line in lines)
        done = subprocess.run(
            ["kcat", "-b", self.bootstrap, *arguments], input=text, capture_output=True, text=True, timeout=PATIENCE
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.splitlines()

    def kcat_member(self, name, *settings):
        """Starts a kcat in group `test`, and returns once it has its assignment."""
        quick = ["session.timeout.ms=3000", "heartbeat.interval.ms=300", "auto.commit.interval.ms=300"]
        options = [f"-X{setting}" for setting in [f"client.id={name}", "auto.offset.reset=earliest", *quick, *settings]]
        log = self.folder / f"{name}-{time.monotonic_ns()}.log"
        with log.open("w") as out:
            member = self.spawn("kcat", "-b", self.bootstrap, *options, "-G", "test", "first", stdout=out, stderr=out)
        wait_for(lambda: "assign" in log.read_text())
        return member

    def watch(self, *arguments, bootstrap=None):
        command = [PROGRAM, "watch", "--bootstrap-server", bootstrap or self.bootstrap, *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)

    def seen(self, *arguments, duration="0s"):
        done = self.watch("--json", "--duration", duration, *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)
