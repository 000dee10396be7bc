version: 1
title: Survivors give up everything after a kill
duration: 70s
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers: [C0, C1, C2]
actions:
  - {at: 20s, do: kill, target: C0}
