from kafka import KafkaAdminClient, TopicPartition, errors
from kafka.admin import ConfigResource, NewPartitions, NewTopic
from lab import LabTest, events, wait_for


class Admin(LabTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.admin = KafkaAdminClient(bootstrap_servers=self.bootstrap)
        self.addCleanup(self.admin.close)

    def partitions(self, topic):
        return [name for name in self.seen()["final"]["partitions"] if name.startswith(f"{topic}-")]

    def test_a_topic_is_created_described_grown_and_deleted(self):
        self.admin.create_topics([NewTopic("orders", 2, 3, topic_configs={"retention.ms": "60000"})])
        [described] = self.admin.describe_configs([ConfigResource("topic", "orders")])
        self.assertIn(("retention.ms", "60000"), [entry[:2] for entry in described.resources[0][4]])
        self.admin.create_partitions({"orders": NewPartitions(5)})
        wait_for(lambda: len(self.partitions("orders")) == 5)
        self.admin.delete_topics(["orders"])
        wait_for(lambda: not self.partitions("orders"))
        self.assertEqual(len(events(self.report(), "topic-deleted", topic="orders")), 1)

    def test_a_topic_that_is_created_again_is_empty(self):
        self.kcat("-P", "-t", "first", lines="abc")
        self.admin.delete_topics(["first"])
        self.admin.create_topics([NewTopic("first", 4, 3)])
        self.kcat("-P", "-t", "first", lines="d")
        self.assertEqual(self.kcat("-C", "-t", "first", "-e", "-f", "%o %s\n"), ["0 d"])

    def test_bad_orders_get_kafkas_errors(self):
        for topic, error in [
            (NewTopic("first", 1, 1), errors.TopicAlreadyExistsError),
            (NewTopic("wide", 1, 4), errors.InvalidReplicationFactorError),
            (NewTopic("none", 0, 1), errors.InvalidPartitionsError),
            (NewTopic("a b", 1, 1), errors.InvalidTopicError),
            (NewTopic("odd", 1, 1, topic_configs={"retention.ms": "soon"}), errors.InvalidConfigurationError),
            (NewTopic("far", -1, -1, replica_assignments={0: [7]}), errors.InvalidReplicationAssignmentError),
        ]:
            with self.subTest(topic.name), self.assertRaises(error):
                self.admin.create_topics([topic])
        with self.assertRaises(errors.InvalidRequestError):
            self.admin.create_topics([NewTopic("twice", 1, 1)] * 2)
        self.admin.create_topics([NewTopic("a.b", 1, 1)])
        wait_for(lambda: self.partitions("a.b"))
        with self.assertRaises(errors.InvalidTopicError):
            self.admin.create_topics([NewTopic("a_b", 1, 1)])
        with self.assertRaises(errors.InvalidPartitionsError):
            self.admin.create_partitions({"first": NewPartitions(2)})
        with self.assertRaises(errors.UnknownTopicOrPartitionError):
            self.admin.delete_topics(["absent"])

    def test_a_group_is_described_and_deleted_once_empty(self):
        self.kcat("-P", "-t", "first", "-p0", lines="abc")
        student = self.kcat_member("student")
        self.assertEqual(self.admin.list_consumer_groups(), [("test", "consumer")])
        [group] = self.admin.describe_consumer_groups(["test"])
        self.assertEqual((group.state, group.protocol, group.members[0].client_id), ("Stable", "range", "student"))
        commits = wait_for(lambda: self.admin.list_consumer_group_offsets("test"))
        self.assertEqual(commits[TopicPartition("first", 0)].offset, 3)
        self.assertEqual(self.admin.delete_consumer_groups(["test"]), [("test", errors.NonEmptyGroupError)])
        student.terminate()
        student.wait()
        self.assertEqual(self.admin.delete_consumer_groups(["test"]), [("test", errors.NoError)])
        self.assertEqual(self.admin.list_consumer_groups(), [])
        self.assertEqual(self.admin.list_consumer_group_offsets("test"), {})
