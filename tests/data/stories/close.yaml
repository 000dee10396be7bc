version: 1
title: A clean close needs no timeout
duration: 30s
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest, partition.assignment.strategy: sticky}
    consumers: [C0, C1, C2]
actions:
  - {at: 20s, do: stop, target: C0}
