import subprocess

from lab import LabTest, events, wait_for

SIMULATED = {
    "producers": [{"name": "P0", "topic": "first", "config": {"transactional.id": "simulated"}}],
    "actions": [
        {"at": "100ms", "do": "produce", "target": "P0", "value": "aborted"},
        {"at": "400ms", "do": "abort", "target": "P0"},
        {"at": "500ms", "do": "produce", "target": "P0", "value": "committed"},
        {"at": "600ms", "do": "commit", "target": "P0"},
        {"at": "700ms", "do": "produce", "target": "P0", "value": "open"},
    ],
}


class Transactions(LabTest):
    def read(self, isolation):
        return self.kcat("-C", "-t", "first", "-e", "-f", "%o %s\n", f"-Xisolation.level={isolation}")

    def test_kcat_commits_and_reads_what_it_has_committed(self):
        self.serve(partitions=1)
        self.kcat("-P", "-t", "first", "-Xtransactional.id=t", lines="ab")
        self.kcat("-P", "-t", "first", "-Xtransactional.id=t", lines="c")
        wait_for(lambda: len(self.read("read_committed")) == 3)
        self.assertEqual(self.read("read_committed"), ["0 a", "1 b", "3 c"])
        report = self.report()
        self.assertEqual(len(events(report, "transaction", state="committed", transactional_id="t")), 2)
        self.assertEqual(report["final"]["partitions"]["first-0"]["last_stable_offset"], 5)

    def test_the_next_kcat_with_the_id_aborts_what_a_killed_one_has_left(self):
        self.serve(partitions=1)
        command = ["kcat", "-b", self.bootstrap, "-P", "-t", "first", "-Xtransactional.id=t"]
        killed = self.spawn(*command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        # kcat reads its input in blocks, so a single line would never be sent.
        killed.stdin.write(b"lost\n" * 2000)
        killed.stdin.flush()
        wait_for(lambda: self.read("read_uncommitted"))
        self.assertEqual(self.read("read_committed"), [])
        killed.kill()
        self.kcat("-P", "-t", "first", "-Xtransactional.id=t", lines=["kept"])
        self.assertEqual([line.split()[1] for line in wait_for(lambda: self.read("read_committed"))], ["kept"])
        self.assertEqual(len(events(self.report(), "transaction", state="aborted", reason="fenced")), 1)

    def test_each_isolation_level_sees_its_part_of_a_simulated_producers_records(self):
        self.serve(partitions=1, **SIMULATED)
        wait_for(lambda: "4 open" in self.kcat("-C", "-t", "first", "-c3", "-f", "%o %s\n", "-Xisolation.level=read_uncommitted"))
        self.assertEqual(self.read("read_committed"), ["2 committed"])
