import time

from kafka import KafkaConsumer
from kafka.coordinator.assignors.range import RangePartitionAssignor
from kafka.coordinator.protocol import ConsumerProtocolMemberAssignment
from lab import LabTest, events, wait_for


def simulated(*consumers, strategy="range"):
    config = {"partition.assignment.strategy": strategy, "heartbeat.interval.ms": 300}
    return [{"id": "test", "topics": ["first"], "config": config, "consumers": list(consumers)}]


class LastTakesAll(RangePartitionAssignor):
    """Gives all partitions to the last member. It keeps the name `range`, so that simulated members accept it."""

    @classmethod
    def assign(cls, cluster, members):
        shares = {member: [] for member in members}
        shares[max(members)] = [("first", [0, 1, 2, 3])]
        return {member: ConsumerProtocolMemberAssignment(0, share, b"") for member, share in shares.items()}


class OwnName(LastTakesAll):
    name = "last-takes-all"


class Groups(LabTest):
    def python_member(self, assignor):
        consumer = KafkaConsumer(
            "first",
            bootstrap_servers=self.bootstrap,
            group_id="test",
            client_id="A",
            heartbeat_interval_ms=300,
            enable_auto_commit=False,
            partition_assignment_strategy=[assignor],
        )
        self.addCleanup(consumer.close)
        wait_for(lambda: consumer.poll(100) or consumer.assignment())
        return consumer

    def shares(self):
        group = self.seen()["final"]["groups"]["test"]
        return group["state"] == "Stable" and {name: len(share) for name, share in group["assignment"].items()}

    def test_a_killed_member_keeps_its_share_until_its_session_ends(self):
        self.serve(groups=simulated("C0"))
        student = self.kcat_member("student")
        wait_for(lambda: self.shares() == {"C0": 2, "student": 2})
        student.kill()
        wait_for(lambda: self.shares() == {"C0": 4})
        report = self.report()
        [removed] = events(report, "member-removed", member="student", reason="session-timeout")
        [killed] = events(report, "client-state", client="student", state="killed")
        self.assertGreater(removed["t"] - killed["t"], 1000)
        self.assertLessEqual(removed["t"] - killed["t"], 3000)

    def test_a_clean_close_commits_and_leaves(self):
        self.serve(partitions=1)
        self.kcat("-P", "-t", "first", lines="abc")
        self.assertEqual(self.kcat("-Xauto.offset.reset=earliest", "-c3", "-G", "test", "first"), list("abc"))
        report = self.report()
        self.assertEqual(len(events(report, "member-removed", member="rdkafka", reason="left")), 1)
        self.assertEqual(report["final"]["groups"]["test"]["committed"], {"first-0": 3})

    def test_a_real_leaders_own_assignor_deals_to_a_simulated_member(self):
        self.serve(groups=simulated({"name": "C0", "start": "4s"}))
        leader = self.python_member(LastTakesAll)
        wait_for(lambda: leader.poll(100) or self.shares() == {"A": 0, "C0": 4})
        self.assertEqual(leader.assignment(), set())
        self.assertEqual(len(events(self.report(), "assigned", member="C0")[-1]["partitions"]), 4)

    def test_an_assignor_may_have_any_name(self):
        self.serve()
        self.python_member(OwnName)
        self.assertEqual(self.report()["final"]["groups"]["test"]["protocol"], "last-takes-all")

    def test_a_cooperative_newcomer_takes_only_what_moves(self):
        self.serve(groups=simulated("C0", strategy="cooperative-sticky"))
        wait_for(lambda: "test" in self.seen()["final"]["groups"] and self.shares() == {"C0": 4})
        self.kcat_member("student", "partition.assignment.strategy=cooperative-sticky")
        wait_for(lambda: self.shares() == {"C0": 2, "student": 2})
        self.assertEqual([len(event["partitions"]) for event in events(self.report(), "revoked", member="C0")], [2])

    def test_members_with_one_client_id_get_names_of_their_own(self):
        self.serve(partitions=3, groups=simulated("C0"))
        self.kcat_member("C0")
        self.kcat_member("C0")
        self.assertCountEqual(self.report()["final"]["groups"]["test"]["assignment"], ["C0", "C0#2", "C0#3"])

    def test_a_static_member_returns_without_a_rebalance(self):
        self.serve()
        settings = ["group.instance.id=pod", "session.timeout.ms=30000"]
        self.kcat_member("student", *settings).kill()
        time.sleep(0.2)
        self.kcat_member("student", *settings)
        group = self.report()["final"]["groups"]["test"]
        self.assertEqual((group["generation"], [len(share) for share in group["assignment"].values()]), (1, [4]))
