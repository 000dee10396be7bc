version: 1
title: "Random scenario 14973"
seed: 247582
duration: 1m17s318ms
cluster: {kafka: "4.2", brokers: 1}
topics:
  - {name: first, partitions: 3, replication-factor: 1}
producers:
  - {name: P1, topic: second, rate: 12, record-size: 20, placement: partitioner}
groups:
  - id: test
    topics: [second, first]
    config: {max.poll.records: 1, partition.assignment.strategy: cooperative-sticky}
    consumers:
      - {name: C0}
      - {name: C1, topics: [second], start: 14s919ms, on-error: skip}
      - {name: C2, processing-time: 150ms, on-error: skip}
      - {name: C3, start: 10s557ms, on-error: skip}
actions:
  - {at: 11s54ms, do: start, target: C1}
  - {at: 13s606ms, do: rolling-restart, group: test, every: 519ms, down: 60ms, how: stop, batch: 1, config: {group.protocol: consumer, heartbeat.interval.ms: ~, partition.assignment.strategy: ~, session.timeout.ms: ~}}
