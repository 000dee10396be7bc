version: 1
title: Six brokers and a reassignment
duration: 90s
cluster: {brokers: 6}
topics:
  - {name: first, partitions: 16, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 32}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0, C1, C2, C3]
actions:
  - {at: 20s, do: reassign, partition: first-0, replicas: [3, 4, 5], throttle: 900}
  - {at: 50s, do: kill, target: broker-4}
