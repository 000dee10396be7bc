version: 1
title: A rebalance waits for the next poll
duration: 50s
topics:
  - {name: first, partitions: 2, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 0}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers: [{name: C0, processing-time: 20s}, {name: C1, start: 20s}]
actions:
  - {at: 15s, do: produce, target: P0, count: 1}
