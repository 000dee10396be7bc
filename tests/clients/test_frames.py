import contextlib
import socket
import struct
import subprocess
import time

from lab import PATIENCE, PROGRAM, LabTest, events, free_ports

PRODUCE, METADATA, FIND_COORDINATOR, JOIN_GROUP, LIST_GROUPS, API_VERSIONS = 0, 3, 10, 11, 16, 18
UNKNOWN_MEMBER_ID, MEMBER_ID_REQUIRED, INVALID_REQUEST = 25, 79, 42
UNSUPPORTED_VERSION = 35


def string(text):
    return struct.pack(">h", len(text.encode())) + text.encode()


def join(member="", data=b""):
    protocols = struct.pack(">i", 1) + string("range") + struct.pack(">i", len(data)) + data
    return string("test") + struct.pack(">ii", 10000, 10000) + string(member) + string("other") + protocols


def request(key, version, body=b"", correlation=1, client="t"):
    content = struct.pack(">hhi", key, version, correlation) + string(client) + body
    return struct.pack(">i", len(content)) + content


def answer(connection):
    """Reads a response, and returns its correlation id and body, or None if the broker has hung up."""
    with contextlib.suppress(ConnectionResetError):
        if size := connection.recv(4, socket.MSG_WAITALL):
            content = b""
            while len(content) < int.from_bytes(size):
                content += connection.recv(int.from_bytes(size) - len(content))
            return int.from_bytes(content[:4]), content[4:]
    return None


class Frames(LabTest):
    def connect(self):
        return self.enterContext(socket.create_connection(("127.0.0.1", self.port), PATIENCE))

    def ask(self, frame, connection=None):
        connection = connection or self.connect()
        connection.sendall(frame)
        return answer(connection)

    def test_a_malformed_frame_costs_only_its_connection(self):
        self.serve()
        bystander = self.connect()
        for name, frame in {
            "HTTP": b"GET / HTTP/1.1\r\n\r\n",
            "negative size": struct.pack(">ih", -1, 0),
            "past the size limit": struct.pack(">ih", (32 << 20) + 1, 0),
            "half a header": struct.pack(">ih", 2, METADATA),
            "unknown API": request(999, 0),
            "unknown version": request(METADATA, 99),
            "a count without its elements": request(METADATA, 1, struct.pack(">i", 5)),
            "past the element limit": request(METADATA, 1, struct.pack(">i", 100_001) + b"\0\0" * 100_001),
        }.items():
            with self.subTest(name):
                self.assertIsNone(self.ask(frame))
                self.assertIsNotNone(self.ask(request(API_VERSIONS, 0), bystander))

    def test_answers_keep_the_order_of_requests_however_those_are_cut_up(self):
        self.serve()
        connection = self.connect()
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for byte in b"".join(request(API_VERSIONS, 0, correlation=number) for number in range(5)):
            connection.sendall(bytes([byte]))
        self.assertEqual([answer(connection)[0] for _ in range(5)], list(range(5)))

    def test_a_join_that_is_refused_founds_no_group(self):
        self.serve(brokers=1)
        for body, error in [(join(member="gone"), UNKNOWN_MEMBER_ID), (join(data=bytes(1 << 20)), INVALID_REQUEST)]:
            self.assertEqual(int.from_bytes(self.ask(request(JOIN_GROUP, 4, body))[1][4:6]), error)
        self.assertEqual(self.ask(request(LIST_GROUPS, 0))[1], struct.pack(">hi", 0, 0))

    def test_a_client_id_is_cut_between_characters(self):
        self.serve(brokers=1)
        _, body = self.ask(request(JOIN_GROUP, 4, join(), client="é" * 300))
        self.assertEqual(int.from_bytes(body[4:6]), MEMBER_ID_REQUIRED)
        self.assertEqual([event["client"] for event in events(self.report(), "client-state", state="running")], ["é" * 124])

    def test_a_flood_from_a_client_that_has_gone_is_dropped(self):
        self.serve(brokers=1)
        with self.connect() as flood:
            flood.sendall(b"".join(request(JOIN_GROUP, 1, join(), client=f"c{number}") for number in range(500)))
        for _ in range(20):
            self.assertIsNotNone(self.ask(request(API_VERSIONS, 0)))
        self.assertLess(len(events(self.report(), "client-state", state="running")), 100)

    def test_a_newer_client_is_told_the_versions(self):
        self.serve()
        _, body = self.ask(request(API_VERSIONS, 99))
        self.assertEqual(struct.unpack(">hihhh", body), (UNSUPPORTED_VERSION, 1, API_VERSIONS, 0, 4))

    def test_old_produce_versions_are_advertised_and_refused(self):
        self.serve()
        _, body = self.ask(request(API_VERSIONS, 0))
        oldest = {key: first for key, first, _ in struct.iter_unpack(">hhh", body[6:])}
        self.assertEqual((oldest[PRODUCE], oldest[FIND_COORDINATOR]), (0, 0))
        partition = struct.pack(">ih5sii", 1, 5, b"first", 1, 0)
        _, body = self.ask(request(PRODUCE, 0, struct.pack(">hi", 1, 1000) + partition + struct.pack(">i", 0)))
        self.assertEqual(body, partition + struct.pack(">hq", UNSUPPORTED_VERSION, -1))

    def test_connections_past_the_limit_are_closed(self):
        self.serve()
        for _ in range(512):
            self.assertIsNotNone(self.ask(request(API_VERSIONS, 0)))
        self.assertIsNone(answer(self.connect()))

    def test_a_frozen_broker_accepts_and_answers_only_once_thawed(self):
        self.serve(actions=[{"at": "0s", "do": "freeze", "target": "broker-0"}, {"at": "3s", "do": "thaw", "target": "broker-0"}])
        start = time.monotonic()
        self.assertIsNotNone(self.ask(request(API_VERSIONS, 0)))
        self.assertGreater(time.monotonic() - start, 1)

    def test_a_port_in_use_is_named(self):
        port = free_ports(3)
        with socket.create_server(("127.0.0.1", port + 1)):
            command = [PROGRAM, "serve", self.write_scenario(), "--port", str(port)]
            done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn(f"broker 1 cannot listen on port {port + 1}: another program is using it", done.stderr)
