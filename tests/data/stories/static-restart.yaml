version: 1
title: A static member returns without a rebalance
duration: 100s
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers:
      - {name: C0, config: {group.instance.id: pod-0}}
      - {name: C1, config: {group.instance.id: pod-1}}
actions:
  - {at: 20s, do: kill, target: C0}
  - {at: 30s, do: start, target: C0}
  - {at: 40s, do: stop, target: C1}
