version: 1
title: "Random scenario 23380"
seed: 681765
duration: 1m22s319ms
cluster: {kafka: "4.2", brokers: 3, config: {broker.session.timeout.ms: 3000, group.consumer.heartbeat.interval.ms: 1000, group.consumer.session.timeout.ms: 6000, group.share.heartbeat.interval.ms: 3000, group.share.record.lock.duration.ms: 1500, group.share.session.timeout.ms: 10000, leader.imbalance.check.interval.seconds: 300, log.initial.task.delay.ms: 5000, log.retention.check.interval.ms: 10000, offsets.topic.num.partitions: 2, replica.lag.time.max.ms: 2000, replica.socket.timeout.ms: 2000, share.coordinator.state.topic.num.partitions: 2, share.coordinator.write.timeout.ms: 1000}}
topics:
  - {name: first, partitions: 2, replication-factor: 1}
  - {name: second, partitions: 2, replication-factor: 2, config: {min.insync.replicas: 2, segment.ms: 4000, unclean.leader.election.enable: true}}
producers:
  - {name: P0, topic: first, rate: 0.5, record-size: 20, placement: partitioner, config: {buffer.memory: 200, delivery.timeout.ms: 20000, enable.idempotence: false, metadata.max.age.ms: 12000, request.timeout.ms: 6000, retries: 0}}
groups:
  - id: test
    topics: [second, first]
    consumers:
      - {name: C0, processing-time: 20ms, on-error: skip, config: {auto.offset.reset: earliest, default.api.timeout.ms: 5000, enable.auto.commit: false, heartbeat.interval.ms: 2000, max.partition.fetch.bytes: 200, max.poll.interval.ms: 4000, max.poll.records: 10, metadata.max.age.ms: 4000, partition.assignment.strategy: sticky, request.timeout.ms: 6000, session.timeout.ms: 10000}}
      - {name: C1, on-error: skip, config: {auto.offset.reset: earliest, default.api.timeout.ms: 5000, enable.auto.commit: false, group.protocol: consumer, max.partition.fetch.bytes: 200, max.poll.interval.ms: 4000, max.poll.records: 10, metadata.max.age.ms: 4000, request.timeout.ms: 6000}}
  - id: other
    topics: [second, first]
    consumers:
      - {name: C2, start: 3s510ms, processing-time: 2ms, on-error: skip, config: {auto.commit.interval.ms: 0, auto.offset.reset: earliest, default.api.timeout.ms: 12000, heartbeat.interval.ms: 2000, max.poll.interval.ms: 4000, max.poll.records: 50, metadata.max.age.ms: 12000, partition.assignment.strategy: "roundrobin,sticky,range", request.timeout.ms: 6000, session.timeout.ms: 6000}}
      - {name: C3, processing-time: 150ms, on-error: skip, config: {auto.commit.interval.ms: 0, auto.offset.reset: earliest, default.api.timeout.ms: 12000, group.protocol: consumer, max.poll.interval.ms: 4000, max.poll.records: 50, metadata.max.age.ms: 12000, request.timeout.ms: 6000}}
      - {name: C4, on-error: skip, config: {auto.commit.interval.ms: 0, auto.offset.reset: earliest, default.api.timeout.ms: 12000, heartbeat.interval.ms: 2000, max.poll.interval.ms: 4000, max.poll.records: 50, metadata.max.age.ms: 12000, partition.assignment.strategy: "roundrobin,sticky,range", request.timeout.ms: 6000, session.timeout.ms: 6000}}
      - {name: C5, processing-time: 2ms, on-error: skip, config: {auto.commit.interval.ms: 0, auto.offset.reset: earliest, default.api.timeout.ms: 12000, heartbeat.interval.ms: 2000, max.poll.interval.ms: 4000, max.poll.records: 50, metadata.max.age.ms: 12000, partition.assignment.strategy: "roundrobin,sticky,range", request.timeout.ms: 6000, session.timeout.ms: 6000}}
actions:
  - {at: 4s880ms, do: produce, target: P0, count: 1, poison: true}
  - {at: 22s994ms, do: freeze, target: "coordinator(other)"}
  - {at: 23s2ms, do: reassign, partition: __consumer_offsets-0, replicas: [1, 2]}
  - {at: 34s319ms, do: thaw, target: broker-0}
  - {at: 37s319ms, do: set, target: P0, rate: 0}
