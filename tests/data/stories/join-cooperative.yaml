version: 1
title: A handover takes two generations
duration: 30s
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest, partition.assignment.strategy: cooperative-sticky}
    consumers: [C0, C1, C2, {name: C3, start: 20s}]
