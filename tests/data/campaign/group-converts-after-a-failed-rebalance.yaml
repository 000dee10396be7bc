version: 1
title: "Random scenario 43860"
seed: 487713
duration: 2m5s675ms
cluster: {kafka: "4.2", brokers: 3, config: {broker.session.timeout.ms: 3000, min.insync.replicas: 2}}
topics:
  - {name: first, partitions: 4, replication-factor: 1}
groups:
  - id: test
    topics: [first]
    config: {enable.auto.commit: false}
    consumers:
      - {name: C0}
      - {name: C1, start: 18s372ms, processing-time: 20ms, on-error: skip, restart-after: 1s419ms, config: {heartbeat.interval.ms: 700, partition.assignment.strategy: cooperative-sticky}, output: out}
actions:
  - {at: 11s912ms, do: kill, target: broker-2}
  - {at: 28s867ms, do: kill, target: broker-0}
  - {at: 28s876ms, do: start, target: broker-0}
  - {at: 31s159ms, do: rolling-restart, group: test, every: 1s927ms, down: 148ms, how: stop, batch: 1, config: {group.protocol: consumer, heartbeat.interval.ms: ~, partition.assignment.strategy: ~, session.timeout.ms: ~}}
