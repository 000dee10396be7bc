import json
import subprocess

from gateway import Gateway
from lab import PATIENCE, PROGRAM, LabTest, events, free_ports, wait_for

PRODUCERS = [{"name": "P0", "topic": "first", "rate": 20}]
PASSWORD = 's3cret "pass"=word'


def group(name="test", topic="first", consumers=("C0", "C1"), **settings):
    quick = {"heartbeat.interval.ms": 300, "session.timeout.ms": 2000, "auto.commit.interval.ms": 300}
    return {"id": name, "topics": [topic], "config": settings or quick, "consumers": list(consumers)}


class Watch(LabTest):
    def wait_for_shares(self):
        wait_for(lambda: self.seen()["final"]["groups"].get("test", {}).get("assignment", {}).get("C1"))

    def test_it_sees_what_the_cluster_knows(self):
        self.serve(groups=[group()], producers=PRODUCERS, actions=[{"at": "4s", "do": "kill", "target": "C0"}])
        self.wait_for_shares()
        seen, truth = self.seen(duration="8s"), self.report()["final"]
        self.assertEqual([event["member"] for event in events(seen, "member-removed")], ["C0"])
        for field in ["state", "protocol", "coordinator", "assignment"]:
            self.assertEqual(seen["final"]["groups"]["test"][field], truth["groups"]["test"][field])
        for name, offset in seen["final"]["groups"]["test"]["committed"].items():
            partition = seen["final"]["partitions"][name]
            self.assertTrue(0 < offset <= partition["high_watermark"] <= truth["partitions"][name]["high_watermark"])
            self.assertEqual(partition["isr"], truth["partitions"][name]["isr"])
        self.assertEqual(len(seen["final"]["groups"]["test"]["committed"]), 4)

    def test_it_sees_a_failover(self):
        self.serve(groups=[group()], actions=[{"at": "3s", "do": "kill", "target": "broker-0"}])
        seen, truth = self.seen(duration="12s"), self.report()["final"]
        self.assertEqual((seen["final"]["brokers"], seen["notes"]), ([1, 2], []))
        self.assertTrue(events(seen, "leader", partition="first-0"))
        for name, partition in seen["final"]["partitions"].items():
            self.assertEqual(partition["leader"], truth["partitions"][name]["leader"])

    def test_it_outlasts_a_coordinator_that_is_silent_for_long(self):
        actions = [{"at": "2s", "do": "kill", "target": "coordinator(test)"}]
        self.serve(groups=[group()], actions=actions, config={"broker.session.timeout.ms": 12000})
        # The only bootstrap server is the broker that is about to die.
        done = self.watch("--json", "--duration", "20s", bootstrap=f"127.0.0.1:{self.port}")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("Stale: there is no answer about the members of test", done.stderr)
        self.assertRegex(done.stderr, r"(?s)answer is overdue.*no answer about the members.*answers again\.\n$")
        seen = json.loads(done.stdout)
        self.assertEqual((seen["notes"], events(seen, "member-removed")), ([], []))
        self.assertIn(seen["final"]["groups"]["test"]["coordinator"], [1, 2])

    def test_it_follows_a_coordinator_that_moves_and_joins_nothing(self):
        groups = [group(), group("audit", consumers=["A"])]
        moves = [
            {"at": f"{3 + 2 * turn}s", "do": "reassign", "partition": "__consumer_offsets-0", "replicas": replicas}
            for turn, replicas in enumerate([[1, 2], [2, 0], [0, 1], [1, 2]])
        ]
        self.serve(groups=groups, producers=PRODUCERS, actions=moves, config={"offsets.topic.num.partitions": 1})
        seen, truth = self.seen(duration="14s"), self.report()
        self.assertEqual(seen["notes"], [])
        self.assertEqual(seen["final"]["groups"].keys(), truth["final"]["groups"].keys())
        for name, watched in seen["final"]["groups"].items():
            self.assertEqual(watched["coordinator"], 1)
            self.assertEqual(watched["assignment"], truth["final"]["groups"][name]["assignment"])
        self.assertNotIn("rebalance-lab", json.dumps(truth))

    def test_a_scenario_that_cannot_be_saved_is_refused_before_watching(self):
        self.serve()
        done = self.watch("-o", self.folder / "missing" / "now.yaml")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("cannot be written", done.stderr)

    def test_asking_for_what_is_not_there_creates_nothing(self):
        self.serve()
        seen = self.seen("--topic", "absent", "--group", "nobody")
        self.assertIn("There is no topic absent, or no right to describe it.", seen["notes"])
        final = self.report()["final"]
        self.assertEqual(final["groups"], {})
        self.assertNotIn("absent-0", final["partitions"])

    def test_filters_choose_groups_and_topics(self):
        topics = [{"name": name, "partitions": 2} for name in ["first", "log-a"]]
        self.serve(topics=topics, groups=[group(), group("audit", "log-a", ["A"])])
        self.wait_for_shares()
        self.assertEqual(list(self.seen("--group", "t*")["final"]["groups"]), ["test"])
        final = self.seen("--topic", "log-*")["final"]
        self.assertEqual(list(final["groups"]), ["audit"])
        self.assertNotIn("first-0", final["partitions"])
        self.assertIn("C0 (reads other topics)", self.watch("--group", "test", "--topic", "log-a", "--duration", "0s").stdout)

    def test_the_present_becomes_a_scenario(self):
        self.serve(groups=[group()], producers=PRODUCERS)
        self.wait_for_shares()
        seen = self.seen("-o", self.folder / "now.yaml")
        run = json.loads(subprocess.check_output([PROGRAM, "run", self.folder / "now.yaml", "--json"]))
        self.assertEqual(run["final"]["groups"]["test"]["assignment"], seen["final"]["groups"]["test"]["assignment"])

    def test_a_kip_848_group_is_never_drawn_wrong(self):
        self.serve(groups=[group(**{"group.protocol": "consumer"})])
        seen = self.seen(duration="7s")
        if any("KIP-848" in note for note in seen["notes"]):
            self.assertEqual([seen["final"]["groups"]["test"][field] for field in ["state", "assignment"]], [None, None])
        else:
            self.assertEqual(seen["final"]["groups"]["test"]["assignment"], self.report()["final"]["groups"]["test"]["assignment"])

    def test_a_cluster_that_vanishes_is_stale_until_it_returns(self):
        self.serve(brokers=1)
        command = [PROGRAM, "watch", "--bootstrap-server", self.bootstrap, "--topic", "first", "--topic", "later"]
        watcher = self.spawn(*command, "--json", stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.assertIn("There is no topic later", watcher.stderr.readline())
        self.report()
        self.assertIn("cannot be reached", next(line for line in watcher.stderr if "this is how it stood" in line))
        self.serve(brokers=1, port=self.port, topics=[{"name": "later", "partitions": 1}])
        self.assertTrue(any("answers again" in line for line in watcher.stderr))
        watcher.terminate()
        seen = json.loads(watcher.communicate(timeout=PATIENCE)[0])
        self.assertEqual((seen["stale"], list(seen["final"]["partitions"])[-1]), (False, "later-0"))

    def test_a_cluster_that_is_not_there_is_a_failure(self):
        done = self.watch(bootstrap=f"127.0.0.1:{free_ports(1)}")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("cannot be reached", done.stderr)


class Security(LabTest):
    def setUp(self):
        super().setUp()
        self.serve(brokers=1, groups=[group()], config={"offsets.topic.replication.factor": 1})
        self.gateway = self.enterContext(Gateway(self.folder, self.port, ("teacher", PASSWORD)))

    def log_in(self, password, is_trusted=True):
        lines = [
            "security.protocol=SASL_SSL",
            "sasl.mechanism=PLAIN",
            "sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required \\",
            f"    username='teacher' password='{password}';",
            f"ssl.truststore.location={self.gateway.certificate}" if is_trusted else "",
        ]
        properties, scenario = self.folder / "client.properties", self.folder / "seen.yaml"
        properties.write_text("\r\n".join(lines), encoding="utf-8-sig")
        options = ["--command-config", properties, "--duration", "2s", "-o", scenario]
        done = self.watch(*options, bootstrap=f"127.0.0.1:{self.gateway.port}")
        self.assertNotIn("s3cret", done.stdout + done.stderr + (scenario.read_text() if scenario.exists() else ""))
        return done

    def test_javas_properties_log_in_and_only_reading_requests_follow(self):
        done = self.log_in(PASSWORD)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("first-2..3", done.stdout)
        list_offsets, metadata, offset_fetch, find_coordinator, describe_groups, list_groups = 2, 3, 9, 10, 15, 16
        reading = {list_offsets, metadata, offset_fetch, find_coordinator, describe_groups, list_groups}
        greetings, consumer_group_describe = {17, 18, 36}, {69}
        self.assertEqual(self.gateway.keys_seen - greetings - consumer_group_describe, reading)

    def test_a_wrong_password_is_a_failed_login(self):
        done = self.log_in("s3cret, but wrong")
        self.assertEqual(done.returncode, 1)
        self.assertIn("The login at", done.stderr)

    def test_an_unknown_certificate_is_named_as_the_cause(self):
        done = self.log_in(PASSWORD, is_trusted=False)
        self.assertEqual(done.returncode, 1)
        self.assertIn("No TLS connection", done.stderr)
