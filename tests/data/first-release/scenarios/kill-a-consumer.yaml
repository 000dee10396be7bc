version: 1
title: Kill a consumer
duration: 90s
cluster: {brokers: 3}
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0, C1, C2]
actions:
  - {at: 20s, do: kill, target: C0}
