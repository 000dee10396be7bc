import socket
import subprocess
import time

from kafka import KafkaProducer
from lab import PATIENCE, LabTest, events, wait_for

SAFE_TOPIC = [{"name": "first", "replicas": [[0, 1, 2]], "config": {"min.insync.replicas": 2}}]


def action(at, verb, target):
    return {"at": at, "do": verb, "target": target}


class Failover(LabTest):
    def test_nothing_acknowledged_is_lost_when_the_leader_is_killed(self):
        self.serve(topics=SAFE_TOPIC, actions=[action("2s", "kill", "broker-0")])
        producer = KafkaProducer(bootstrap_servers=self.bootstrap, acks="all", retries=1000)
        self.addCleanup(producer.close)
        sent = []
        for number in range(1000):
            sent.append(producer.send("first", str(number).encode()))
            time.sleep(0.005)
        acknowledged = {f"{future.get(PATIENCE).offset} {number}" for number, future in enumerate(sent)}
        self.assertLessEqual(acknowledged, set(self.kcat("-C", "-t", "first", "-e", "-f", "%o %s\n")))
        self.assertEqual(len(events(self.report(), "leader", partition="first-0", leader=1)), 1)

    def test_an_idempotent_producer_writes_each_record_once_past_a_frozen_leader(self):
        self.serve(topics=SAFE_TOPIC, actions=[action("2s", "freeze", "broker-0"), action("6s", "thaw", "broker-0")])
        command = ["kcat", "-b", self.bootstrap, "-P", "-t", "first", "-Xenable.idempotence=true"]
        producer = self.spawn(*command, stdin=subprocess.PIPE, text=True)
        # The lines are long because kcat sends nothing until its input buffer is full.
        lines = [str(number).ljust(1000, ".") for number in range(500)]
        for line in lines:
            print(line, file=producer.stdin, flush=True)
            time.sleep(0.01)
        producer.stdin.close()
        self.assertEqual(producer.wait(PATIENCE), 0)
        self.assertEqual(self.kcat("-C", "-t", "first", "-e"), lines)
        self.assertEqual(len(events(self.report(), "leader", partition="first-0", leader=1)), 1)

    def test_a_member_follows_its_coordinator(self):
        group = {"id": "test", "topics": ["first"], "consumers": []}
        self.serve(partitions=1, groups=[group], actions=[action("4s", "kill", "coordinator(test)")])
        self.kcat_member("student", "session.timeout.ms=30000")
        wait_for(lambda: len(self.seen()["final"]["brokers"]) == 2)
        self.kcat("-P", "-t", "first", lines="abc")
        wait_for(lambda: self.seen()["final"]["groups"].get("test", {}).get("committed") == {"first-0": 3})
        self.assertEqual(events(self.report(), "member-removed"), [])

    def test_a_killed_brokers_port_is_closed_until_it_starts(self):
        self.serve(actions=[action("2s", "kill", "broker-1"), action("3s", "start", "broker-1")])
        address = ("127.0.0.1", self.port + 1)
        with socket.create_connection(address, PATIENCE) as connection:
            self.assertEqual(connection.recv(1), b"")

        def is_open():
            with socket.socket() as probe:
                return probe.connect_ex(address) == 0

        wait_for(lambda: not is_open())
        wait_for(is_open)
