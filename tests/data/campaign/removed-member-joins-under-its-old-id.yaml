version: 1
title: "Random scenario 70185"
seed: 662218
duration: 1m45s250ms
cluster: {kafka: "4.2", brokers: 3}
topics:
  - {name: first, partitions: 3, replication-factor: 1}
producers:
  - {name: P0, topic: first, rate: 0.5, record-size: 20, placement: partitioner}
  - {name: P1, topic: first, rate: 12, record-size: 20, placement: partitioner, config: {batch.size: 100, enable.idempotence: false}}
groups:
  - id: test
    topics: [first]
    consumers:
      - {name: C0, start: 12s72ms, processing-time: 2ms, on-error: skip, config: {group.protocol: consumer}}
      - {name: C1, topics: [first], processing-time: 150ms, on-error: skip, config: {auto.offset.reset: earliest, heartbeat.interval.ms: 700, max.poll.interval.ms: 12000, partition.assignment.strategy: cooperative-sticky}}
