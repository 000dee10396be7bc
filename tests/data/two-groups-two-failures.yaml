version: 1
title: Two groups, two failures
duration: 90s
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers: [C0, C1, C2]
  - id: audit
    topics: [first]
    config: {group.protocol: consumer}
    consumers: [{name: A0, start: 4s}, {name: A1, start: 4s}]
actions:
  - {at: 20s, do: kill, target: C0}
  - {at: 23s, do: kill, target: broker-1}
