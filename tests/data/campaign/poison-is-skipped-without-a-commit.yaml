version: 1
title: "Random scenario 69465"
seed: 466726
duration: 1m36s942ms
cluster: {kafka: "4.2", brokers: 1, config: {group.consumer.session.timeout.ms: 10000}}
topics:
  - {name: first, partitions: 2, replication-factor: 1}
producers:
  - {name: P0, topic: first, record-size: 20, keys: 3}
groups:
  - id: test
    topics: [first]
    consumers:
      - {name: C0, processing-time: 150ms, on-error: skip, config: {group.protocol: consumer}}
      - {name: C1}
      - {name: C2, on-error: skip, config: {partition.assignment.strategy: "roundrobin,sticky,range"}}
actions:
  - {at: 5s294ms, do: kill, target: C0}
  - {at: 23s183ms, do: rolling-restart, group: test, every: 3s135ms, down: 489ms, how: kill, batch: 2, config: {group.protocol: ~, group.remote.assignor: ~, heartbeat.interval.ms: 700, partition.assignment.strategy: cooperative-sticky, session.timeout.ms: 10000}}
  - {at: 25s64ms, do: produce, target: P0, count: 1, poison: true}
