import struct

from kafka import KafkaConsumer, KafkaProducer, TopicPartition
from kafka.errors import MessageSizeTooLargeError
from lab import PATIENCE, LabTest, wait_for

CODECS = [None, "gzip", "snappy", "lz4", "zstd"]


class Records(LabTest):
    def producer(self, **settings):
        producer = KafkaProducer(bootstrap_servers=self.bootstrap, acks="all", **settings)
        self.addCleanup(producer.close)
        return producer

    def reader(self, topic, partition, **settings):
        consumer = KafkaConsumer(
            bootstrap_servers=self.bootstrap, auto_offset_reset="earliest", consumer_timeout_ms=PATIENCE * 1000, **settings
        )
        self.addCleanup(consumer.close)
        consumer.assign([TopicPartition(topic, partition)])
        return consumer

    def test_keys_values_headers_and_timestamps_come_back_unchanged(self):
        self.serve(partitions=len(CODECS))
        sent = [
            (b"key", bytes(range(256)) * 50, [("trace", b"\x00\xff"), ("trace", b"")], 1_500_000_000_123),
            (None, "消费者组".encode(), [], 7),
            (b"", b"", [("名", b"x")], 2_000_000_000_000),
            (b"tombstone", None, [], 1_500_000_000_000),
        ]
        for partition, codec in enumerate(CODECS):
            with self.subTest(codec):
                producer = self.producer(compression_type=codec, linger_ms=50)
                for key, value, headers, timestamp in sent:
                    producer.send("first", value, key, headers, partition, timestamp)
                producer.flush()
                reader = self.reader("first", partition)
                received = [next(reader) for _ in sent]
                self.assertEqual([(r.key, r.value, r.headers, r.timestamp) for r in received], sent)

    def test_librdkafka_really_compresses(self):
        # Each line exceeds max.message.bytes, so a batch is accepted only if it is compressed.
        self.serve(topics=[{"name": "first", "partitions": 5, "config": {"max.message.bytes": 2000}}])
        lines = [f"{number}{'x' * 5000}" for number in range(5)]
        for partition, codec in enumerate(CODECS[1:]):
            with self.subTest(codec):
                self.kcat("-P", "-t", "first", "-p", str(partition), "-z", codec, lines=lines)
                self.assertEqual(self.kcat("-C", "-t", "first", "-p", str(partition), "-c5"), lines)
        with self.assertRaises(MessageSizeTooLargeError):
            self.producer().send("first", lines[0].encode()).get(PATIENCE)

    def test_records_past_the_decompressed_limit_are_refused(self):
        self.serve(topics=[{"name": "first", "partitions": 1, "config": {"max.message.bytes": 100 << 20}}])
        for codec in CODECS[1:]:
            producer = self.producer(compression_type=codec, max_request_size=100 << 20, buffer_memory=200 << 20)
            with self.subTest(codec), self.assertRaises(MessageSizeTooLargeError):
                producer.send("first", bytes(64 << 20)).get(PATIENCE)
        self.assertEqual(producer.send("first", bytes(63 << 20)).get(PATIENCE).offset, 0)

    def test_offsets_are_found_by_time(self):
        self.serve()
        producer = self.producer()
        for timestamp in [1000, 3000, 2000, 5000]:
            producer.send("first", b"v", partition=0, timestamp_ms=timestamp)
        producer.flush()
        reader, partition = self.reader("first", 0), TopicPartition("first", 0)
        found = [reader.offsets_for_times({partition: time})[partition] for time in [0, 1500, 4000, 5001]]
        self.assertEqual(found, [(0, 1000), (1, 3000), (3, 5000), None])

    def test_a_real_client_reads_a_simulated_producer(self):
        self.serve(partitions=1, producers=[{"name": "P0", "topic": "first", "rate": 50, "record-size": 37, "keys": 2}])
        reader = self.reader("first", 0, check_crcs=True)
        records = [next(reader) for _ in range(4)]
        self.assertEqual([(r.key, len(r.value)) for r in records], [(b"k0", 37), (b"k1", 37)] * 2)

    def test_a_new_topic_is_created_on_first_use(self):
        self.serve()
        self.kcat("-P", "-t", "fresh", lines=["hello"])
        partition = self.report()["final"]["partitions"]["fresh-0"]
        self.assertEqual((len(partition["replicas"]), partition["high_watermark"]), (1, 1))

    def test_commits_can_be_read_in_kafkas_bytes(self):
        self.serve(partitions=1)
        self.kcat("-P", "-t", "first", lines="abc")
        self.kcat_member("reader")
        key = b"\x00\x01" + b"\x00\x04test" + b"\x00\x05first" + struct.pack(">i", 0)
        commit = next(record for record in self.reader("__consumer_offsets", 48) if record.key == key)
        self.assertEqual(struct.unpack_from(">hq", commit.value), (3, 3))

    def test_without_acks_records_still_arrive(self):
        self.serve(partitions=1)
        self.kcat("-P", "-t", "first", "-Xacks=0", lines="abc")
        self.assertEqual(wait_for(lambda: self.kcat("-C", "-t", "first", "-c3")), list("abc"))
