"""The requests that only Kafka's command-line tools send, in their oldest versions."""

import socket
import struct

from lab import PATIENCE, LabTest, wait_for
from test_frames import answer, request, string

DELETE_RECORDS, WRITE_TXN_MARKERS, DESCRIBE_CONFIGS, DESCRIBE_LOG_DIRS, INCREMENTAL_ALTER_CONFIGS = 21, 27, 32, 35, 44
DESCRIBE_QUORUM, DESCRIBE_PRODUCERS, DESCRIBE_TRANSACTIONS, LIST_TRANSACTIONS = 55, 61, 65, 66
OFFSET_OUT_OF_RANGE, INVALID_CONFIG, INVALID_REQUEST, TRANSACTIONAL_ID_NOT_FOUND = 1, 40, 42, 105
TOPIC, SET, APPEND = 2, 0, 2
NO_TAGS = b"\0"


def array(*elements):
    return struct.pack(">i", len(elements)) + b"".join(elements)


def compact_string(text):
    return bytes([len(text) + 1]) + text.encode()


def compact_array(*elements):
    return bytes([len(elements) + 1]) + b"".join(elements)


class Tools(LabTest):
    def ask(self, key, version, body):
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as connection:
            connection.sendall(request(key, version, body))
            return answer(connection)[1]

    def serve_a_transaction(self):
        producer = {"name": "P0", "topic": "first", "rate": 10, "transaction": "2s", "config": {"transactional.id": "pay"}}
        self.serve(brokers=1, partitions=1, producers=[producer])

    def alter(self, key, operation, value):
        change = string(key) + bytes([operation]) + string(value)
        resource = bytes([TOPIC]) + string("first") + array(change)
        return int.from_bytes(self.ask(INCREMENTAL_ALTER_CONFIGS, 0, array(resource) + b"\0")[8:10])

    def delete_before(self, offset):
        topic = string("first") + array(struct.pack(">iq", 0, offset))
        return struct.unpack(">qh", self.ask(DELETE_RECORDS, 0, array(topic) + struct.pack(">i", 1000))[-10:])

    def test_a_setting_is_changed_or_refused(self):
        self.serve(brokers=1)
        self.assertEqual(self.alter("retention.ms", SET, "soon"), INVALID_CONFIG)
        self.assertEqual(self.alter("cleanup.policy", APPEND, "compact"), INVALID_REQUEST)
        self.assertEqual(self.alter("retention.ms", SET, "123456"), 0)
        resource = bytes([TOPIC]) + string("first") + array(string("retention.ms"))
        wait_for(lambda: string("123456") in self.ask(DESCRIBE_CONFIGS, 0, array(resource)))

    def test_records_are_deleted_up_to_the_high_watermark(self):
        self.serve(brokers=1, partitions=1)
        self.kcat("-P", "-t", "first", lines="abc")
        self.assertEqual(self.delete_before(4), (-1, OFFSET_OUT_OF_RANGE))
        self.assertEqual(self.delete_before(2), (2, 0))
        self.assertEqual(self.kcat("-C", "-t", "first", "-e"), ["c"])

    def test_a_log_folder_lists_the_size_of_the_partition_asked_for(self):
        self.serve(brokers=1)
        self.kcat("-P", "-t", "first", "-p", "2", lines="a")
        described = self.ask(DESCRIBE_LOG_DIRS, 1, array(string("first") + array(struct.pack(">i", 2))))
        # A batch has a header of 61 bytes, and this record takes 8.
        log = struct.pack(">iqq?", 2, 69, 0, False)
        self.assertEqual(described[4:], array(b"\0\0" + string("/data/broker-0") + array(string("first") + array(log))))

    def test_the_quorum_has_a_leader(self):
        self.serve(brokers=1)
        topic = compact_string("__cluster_metadata") + compact_array(bytes(4) + NO_TAGS) + NO_TAGS
        described = self.ask(DESCRIBE_QUORUM, 0, NO_TAGS + compact_array(topic) + NO_TAGS)
        self.assertIn(b"__cluster_metadata\2" + struct.pack(">ihi", 0, 0, 3000), described)

    def test_transactions_are_listed_by_their_state_and_described(self):
        self.serve_a_transaction()

        def listed(state):
            filters = compact_array(compact_string(state)) + compact_array()
            return self.ask(LIST_TRANSACTIONS, 0, NO_TAGS + filters + NO_TAGS)

        def described(name):
            return self.ask(DESCRIBE_TRANSACTIONS, 0, NO_TAGS + compact_array(compact_string(name)) + NO_TAGS)[6:]

        wait_for(lambda: compact_string("pay") in listed("Ongoing"))
        self.assertNotIn(compact_string("pay"), listed("PrepareAbort"))
        wait_for(lambda: compact_string("first") in described("pay"))
        self.assertEqual(int.from_bytes(described("nobody")[:2]), TRANSACTIONAL_ID_NOT_FOUND)

    def test_a_partition_knows_its_producer(self):
        self.serve_a_transaction()
        body = NO_TAGS + compact_array(compact_string("first") + compact_array(bytes(4)) + NO_TAGS) + NO_TAGS
        # The index, the error and its null message come before the array of one producer.
        wait_for(lambda: b"first\2" + bytes(7) + b"\2" in self.ask(DESCRIBE_PRODUCERS, 0, body))

    def test_a_client_may_write_an_abort_marker_but_no_commit(self):
        self.serve(brokers=1, partitions=1)

        def write_marker(is_commit):
            marker = struct.pack(">qh?", 7, 0, is_commit) + array(string("first") + array(bytes(4))) + bytes(4)
            return int.from_bytes(self.ask(WRITE_TXN_MARKERS, 0, array(marker))[-2:])

        self.assertEqual(write_marker(True), INVALID_REQUEST)
        self.assertEqual(write_marker(False), 0)
        self.assertEqual(self.kcat("-Q", "-t", "first:0:-1"), ["first [0] offset 1"])
