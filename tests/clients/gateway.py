"""A proxy that puts TLS and a SASL/PLAIN login in front of a one-broker lab, as the lab supports neither."""

import contextlib
import socket
import socketserver
import ssl
import struct
import subprocess
import threading

SASL_HANDSHAKE, API_VERSIONS, SASL_AUTHENTICATE = 17, 18, 36
SASL_AUTHENTICATION_FAILED = 58


def read_frame(stream):
    return stream.read(int.from_bytes(stream.read(4)))


def framed(content):
    return struct.pack(">i", len(content)) + content


def address(port):
    return b"127.0.0.1" + struct.pack(">i", port)


class Gateway(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, folder, broker_port, login):
        super().__init__(("127.0.0.1", 0), Relay)
        self.port = self.server_address[1]
        self.broker_port = broker_port
        self.login = login
        self.keys_seen = set()
        self.certificate, key = folder / "gateway.pem", folder / "gateway.key"
        request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
        subprocess.run([*request.split(), "-keyout", key, "-out", self.certificate], check=True, capture_output=True)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(self.certificate, key)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with (
            contextlib.suppress(OSError),
            self.server.tls.wrap_socket(self.request, server_side=True) as client,
            client.makefile("rb") as requests,
            socket.create_connection(("127.0.0.1", self.server.broker_port)) as self.broker,
            self.broker.makefile("rb") as self.answers,
        ):
            while request := read_frame(requests):
                client.sendall(framed(self.answer(request)))

    def answer(self, request):
        key, correlation = int.from_bytes(request[:2]), request[4:8]
        self.server.keys_seen.add(key)
        if key == SASL_HANDSHAKE:
            return correlation + struct.pack(">hih5s", 0, 1, 5, b"PLAIN")
        if key == SASL_AUTHENTICATE:
            is_known = request.endswith("\0{}\0{}".format(*self.server.login).encode())
            return correlation + struct.pack(">hh6si", 0 if is_known else SASL_AUTHENTICATION_FAILED, 6, b"denied", 0)
        self.broker.sendall(framed(request))
        answer = read_frame(self.answers)
        if key == API_VERSIONS:
            # Adds the two SASL APIs. In version 3 the count of APIs is one byte, after the correlation id and the error
            # code.
            sasl = struct.pack(">hhhbhhhb", SASL_HANDSHAKE, 0, 1, 0, SASL_AUTHENTICATE, 0, 0, 0)
            return answer[:6] + bytes([answer[6] + 2]) + sasl + answer[7:]
        return answer.replace(address(self.server.broker_port), address(self.server.port))
