version: 1
title: "Random scenario 56299"
seed: 777615
duration: 1m40s709ms
cluster: {kafka: "4.2", brokers: 4, config: {broker.session.timeout.ms: 9000, group.consumer.heartbeat.interval.ms: 3000, group.consumer.session.timeout.ms: 10000, group.initial.rebalance.delay.ms: 0, group.share.heartbeat.interval.ms: 3000, group.share.record.lock.duration.ms: 1500, group.share.session.timeout.ms: 10000, leader.imbalance.check.interval.seconds: 300, log.initial.task.delay.ms: 5000, log.retention.check.interval.ms: 10000, min.insync.replicas: 2, offsets.commit.timeout.ms: 1000, offsets.topic.num.partitions: 1, offsets.topic.replication.factor: 2, offsets.topic.segment.bytes: 4000, replica.lag.time.max.ms: 6000, replica.socket.timeout.ms: 6000, share.coordinator.state.topic.num.partitions: 2, unclean.leader.election.enable: true}}
topics:
  - {name: first, partitions: 2, replication-factor: 2, config: {min.insync.replicas: 2}}
producers:
  - {name: P0, topic: first, rate: 0.5, record-size: 20, config: {delivery.timeout.ms: 20000, linger.ms: 400, metadata.max.age.ms: 12000, partitioner.ignore.keys: true, request.timeout.ms: 2000}}
  - {name: P1, topic: first, rate: 12, record-size: 20, placement: partitioner, config: {batch.size: 2147483647, delivery.timeout.ms: 7000, metadata.max.age.ms: 12000, partitioner.class: org.apache.kafka.clients.producer.RoundRobinPartitioner, request.timeout.ms: 6000}}
groups:
  - id: test
    topics: [first]
    consumers:
      - {name: C0, processing-time: 20ms, on-error: skip, config: {auto.commit.interval.ms: 0, auto.offset.reset: earliest, default.api.timeout.ms: 5000, heartbeat.interval.ms: 2000, max.poll.interval.ms: 4000, max.poll.records: 10, metadata.max.age.ms: 12000, partition.assignment.strategy: cooperative-sticky, request.timeout.ms: 2000, session.timeout.ms: 6000}}
      - {name: C1, processing-time: 20ms, commit: before-processing, on-error: skip, config: {auto.commit.interval.ms: 0, auto.offset.reset: earliest, default.api.timeout.ms: 5000, group.instance.id: twin, heartbeat.interval.ms: 2000, max.poll.interval.ms: 4000, max.poll.records: 10, metadata.max.age.ms: 12000, partition.assignment.strategy: cooperative-sticky, request.timeout.ms: 2000, session.timeout.ms: 6000}}
      - {name: C2, processing-time: 150ms, on-error: skip, config: {auto.commit.interval.ms: 0, auto.offset.reset: earliest, default.api.timeout.ms: 5000, heartbeat.interval.ms: 2000, max.poll.interval.ms: 4000, max.poll.records: 10, metadata.max.age.ms: 12000, partition.assignment.strategy: cooperative-sticky, request.timeout.ms: 2000, session.timeout.ms: 6000}}
      - {name: C3, processing-time: 2ms, on-error: skip, config: {auto.commit.interval.ms: 0, auto.offset.reset: earliest, default.api.timeout.ms: 5000, group.protocol: consumer, max.poll.interval.ms: 4000, max.poll.records: 10, metadata.max.age.ms: 12000, request.timeout.ms: 2000}}
actions:
  - {at: 6s40ms, do: freeze, target: "leader(first-0)"}
  - {at: 14s820ms, do: cut, target: C2, from: broker-1}
  - {at: 14s821ms, do: add-partitions, topic: first, partitions: 3}
  - {at: 26s390ms, do: reassign, partition: first-1, replicas: [2, 0]}
  - {at: 26s482ms, do: heal, target: C2, from: broker-1}
  - {at: 31s191ms, do: set, target: C0, processing-time: 20ms}
  - {at: 38s709ms, do: thaw, target: broker-0}
  - {at: 38s709ms, do: thaw, target: broker-1}
  - {at: 38s709ms, do: start, target: broker-0}
  - {at: 38s709ms, do: start, target: broker-1}
  - {at: 41s709ms, do: set, target: P0, rate: 0}
  - {at: 41s709ms, do: set, target: P1, rate: 0}
