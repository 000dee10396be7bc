version: 1
title: A thawed consumer has lost its partitions
duration: 50s
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest, session.timeout.ms: 10000}
    consumers: [C0, C1, C2]
actions:
  - {at: 20s, do: freeze, target: C0}
  - {at: 40s, do: thaw, target: C0}
