version: 1
title: KIP-848, where members reconcile one by one
duration: 2m
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer, auto.offset.reset: earliest}
    consumers: [C0, C1, C2, {name: C3, start: 22s}]
actions:
  - {at: 50s, do: kill, target: C0}
