"""Needs confluent-kafka 2.14, which Debian lacks. `./dev test-confluent` installs it and runs this."""

import subprocess
import sys

from confluent_kafka import (
    Consumer,
    ConsumerGroupTopicPartitions,
    ConsumerGroupType,
    ElectionType,
    KafkaError,
    KafkaException,
    Producer,
    TopicPartition,
)
from confluent_kafka.admin import AdminClient, NewTopic, OffsetSpec
from lab import PATIENCE, LabTest, events, wait_for

QUICK_848 = {
    "group.consumer.heartbeat.interval.ms": 300,
    "group.consumer.min.heartbeat.interval.ms": 300,
    "group.consumer.session.timeout.ms": 3000,
    "group.consumer.min.session.timeout.ms": 3000,
}
SIMULATED = [{"id": "test", "topics": ["first"], "config": {"group.protocol": "consumer"}, "consumers": ["C0"]}]
STUDENT = """
import sys, confluent_kafka
consumer = confluent_kafka.Consumer({"bootstrap.servers": sys.argv[1], "group.id": "test", "client.id": "student",
                                     "group.protocol": "consumer", "enable.auto.commit": False})
consumer.subscribe(["first"])
while True:
    if record := consumer.poll(1):
        consumer.commit(record, asynchronous=False)
        print("committed", flush=True)
"""
# It stops for good in its nth transaction, after sending the output and the offsets.
PROCESSOR = """
import itertools, sys, time, confluent_kafka
servers = {"bootstrap.servers": sys.argv[1]}
producer = confluent_kafka.Producer(servers | {"transactional.id": "processor"})
producer.init_transactions()
consumer = confluent_kafka.Consumer(servers | {"group.id": "test", "enable.auto.commit": False, "session.timeout.ms": 3000,
                                               "heartbeat.interval.ms": 300, "auto.offset.reset": "earliest"})
consumer.subscribe(["first"])
for number in itertools.count(1):
    records = consumer.consume(5)
    producer.begin_transaction()
    for record in records:
        producer.produce("second", record.value())
    producer.send_offsets_to_transaction(consumer.position(consumer.assignment()), consumer.consumer_group_metadata())
    if number == int(sys.argv[2]):
        producer.flush()
        print("stuck", flush=True)
        time.sleep(600)
    producer.commit_transaction()
"""


class Confluent(LabTest):
    def client(self, kind, **settings):
        return kind({"bootstrap.servers": self.bootstrap} | {key.replace("_", "."): value for key, value in settings.items()})

    def consumer(self, *topics, **settings):
        consumer = self.client(Consumer, group_id="test", auto_offset_reset="earliest", **settings)
        self.addCleanup(consumer.close)
        consumer.subscribe(list(topics))
        return consumer

    def test_a_kip_848_member_joins_consumes_commits_and_is_killed(self):
        self.serve(config=QUICK_848, groups=SIMULATED, producers=[{"name": "P0", "topic": "first", "rate": 20}])
        student = self.spawn(sys.executable, "-c", STUDENT, self.bootstrap, stdout=subprocess.PIPE, text=True)
        self.assertEqual(student.stdout.readline(), "committed\n")
        admin = self.client(AdminClient)

        def shares():
            group = admin.describe_consumer_groups(["test"])["test"].result(PATIENCE)
            self.assertEqual(group.type, ConsumerGroupType.CONSUMER)
            return {member.client_id: len(member.assignment.topic_partitions) for member in group.members}

        wait_for(lambda: shares() == {"C0": 2, "student": 2})
        student.kill()
        wait_for(lambda: shares() == {"C0": 4})
        report = self.report()
        self.assertTrue(events(report, "commit", member="student"))
        self.assertEqual(len(events(report, "member-removed", member="student", reason="session-timeout")), 1)

    def test_a_regex_takes_in_a_new_topic(self):
        self.serve(config=QUICK_848)
        consumer = self.consumer("^fi.*", group_protocol="consumer")
        wait_for(lambda: consumer.poll(0.1) or len(consumer.assignment()) == 4)
        admin = self.client(AdminClient)
        for future in admin.create_topics([NewTopic("fifth", 2), NewTopic("sixth", 3)]).values():
            future.result(PATIENCE)
        wait_for(lambda: consumer.poll(0.1) or len(consumer.assignment()) > 4)
        self.assertEqual({partition.topic for partition in consumer.assignment()}, {"first", "fifth"})

    def test_every_codec_goes_through_a_classic_group(self):
        self.serve()
        codecs = ["gzip", "snappy", "lz4", "zstd"]
        for codec in codecs:
            producer = self.client(Producer, compression_type=codec, enable_idempotence=True)
            producer.produce("first", codec * 500, key=codec, headers={"h": b"\0"}, timestamp=1234)
            self.assertEqual(producer.flush(PATIENCE), 0)
        consumer = self.consumer("first")
        records = [consumer.poll(PATIENCE) for _ in codecs]
        self.assertCountEqual(
            [(record.key(), record.value(), record.headers(), record.timestamp()[1]) for record in records],
            [(codec.encode(), codec.encode() * 500, [("h", b"\0")], 1234) for codec in codecs],
        )

    def test_the_newer_admin_calls(self):
        self.serve()
        admin = self.client(AdminClient)
        self.assertEqual(len(admin.describe_cluster().result(PATIENCE).nodes), 3)
        self.kcat("-P", "-t", "first", "-p0", lines="abc")
        [end] = admin.list_offsets({TopicPartition("first", 0): OffsetSpec.latest()}).values()
        self.assertEqual(end.result(PATIENCE).offset, 3)
        reset = ConsumerGroupTopicPartitions("idle", [TopicPartition("first", 0, 2)])
        admin.alter_consumer_group_offsets([reset])["idle"].result(PATIENCE)
        [result] = admin.elect_leaders(ElectionType.PREFERRED, [TopicPartition("first", 0)]).result(PATIENCE).values()
        self.assertEqual(result.code(), KafkaError.ELECTION_NOT_NEEDED)
        self.assertEqual(self.report()["final"]["groups"]["idle"]["committed"], {"first-0": 2})

    def test_a_processor_that_is_killed_in_a_transaction_writes_its_output_once(self):
        topics = [{"name": name, "partitions": 2, "replication-factor": 3} for name in ["first", "second"]]
        self.serve(topics=topics)
        inputs = sorted(f"order-{number}" for number in range(20))
        self.kcat("-P", "-t", "first", lines=inputs)

        def output(isolation):
            return sorted(self.kcat("-C", "-t", "second", "-e", f"-Xisolation.level={isolation}"))

        stuck = self.spawn(sys.executable, "-c", PROCESSOR, self.bootstrap, "2", stdout=subprocess.PIPE, text=True)
        self.assertEqual(stuck.stdout.readline(), "stuck\n")
        stuck.kill()
        self.spawn(sys.executable, "-c", PROCESSOR, self.bootstrap, "0")
        wait_for(lambda: len(output("read_committed")) >= len(inputs))
        self.assertEqual(output("read_committed"), inputs)
        self.assertEqual(len(output("read_uncommitted")), len(inputs) + 5)
        report = self.report()
        self.assertEqual(len(events(report, "transaction", state="aborted", reason="fenced")), 1)
        self.assertEqual(sum(report["final"]["groups"]["test"]["committed"].values()), len(inputs))

    def test_a_zombie_producer_is_fenced(self):
        self.serve()
        zombie, successor = (self.client(Producer, transactional_id="t") for _ in range(2))
        zombie.init_transactions(PATIENCE)
        zombie.begin_transaction()
        zombie.produce("first", "late")
        self.assertEqual(zombie.flush(PATIENCE), 0)
        successor.init_transactions(PATIENCE)
        with self.assertRaises(KafkaException) as caught:
            zombie.commit_transaction(PATIENCE)
        self.assertEqual(caught.exception.args[0].code(), KafkaError._FENCED)
