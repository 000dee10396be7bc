version: 1
title: A throttled reassignment holds commits below min.insync.replicas
seed: 107027
duration: 1m15s632ms
cluster: {brokers: 3, config: {broker.session.timeout.ms: 3000, min.insync.replicas: 2, offsets.topic.num.partitions: 1, replica.socket.timeout.ms: 2000}}
topics:
  - {name: second, partitions: 3, replication-factor: 1}
producers:
  - {name: P0, topic: second, rate: 12, record-size: 20, keys: 2}
  - {name: P1, topic: first, rate: 0.5, record-size: 20}
groups:
  - id: test
    topics: [second, first]
    config: {enable.auto.commit: false, max.poll.interval.ms: 4000, metadata.max.age.ms: 4000, request.timeout.ms: 2000, session.timeout.ms: 6000}
    consumers:
      - {name: C1, processing-time: 2ms, config: {group.instance.id: id-C1}}
actions:
  - {at: 4s573ms, do: reassign, partition: __consumer_offsets-0, replicas: [1]}
  - {at: 38s948ms, do: reassign, partition: __consumer_offsets-0, replicas: [1, 2, 0], throttle: 3000}
  - {at: 42s632ms, do: set, target: P0, rate: 0}
  - {at: 42s632ms, do: set, target: P1, rate: 0}
