version: 1
title: Kill a broker
duration: 90s
cluster: {brokers: 3}
topics:
  - {name: first, partitions: 6, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 12}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0, C1, C2]
actions:
  - {at: 20s, do: kill, target: leader(first-0)}
  - {at: 55s, do: start, target: broker-0}
  - {at: 80s, do: elect-preferred}
