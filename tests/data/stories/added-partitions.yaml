version: 1
title: Added partitions are noticed late
duration: 70s
topics:
  - {name: first, partitions: 2, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 0}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: latest, metadata.max.age.ms: 60000}
    consumers: [C0]
actions:
  - {at: 20s, do: add-partitions, topic: first, partitions: 4}
  - {at: 30s, do: produce, target: P0, count: 25, partition: 3}
  - {at: 32s, do: add-partitions, topic: first, partitions: 2}
