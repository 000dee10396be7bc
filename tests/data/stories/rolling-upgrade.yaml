version: 1
title: From range to cooperative-sticky in two rounds of restarts
duration: 70s
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest, partition.assignment.strategy: range}
    consumers: [C0, C1]
actions:
  - {at: 10s, do: set, target: C0, config: {partition.assignment.strategy: [cooperative-sticky, range]}}
  - {at: 10s, do: stop, target: C0}
  - {at: 10s, do: start, target: C0}
  - {at: 20s, do: set, target: C1, config: {partition.assignment.strategy: [cooperative-sticky, range]}}
  - {at: 20s, do: stop, target: C1}
  - {at: 20s, do: start, target: C1}
  - {at: 40s, do: set, target: C0, config: {partition.assignment.strategy: cooperative-sticky}}
  - {at: 40s, do: stop, target: C0}
  - {at: 40s, do: start, target: C0}
  - {at: 50s, do: set, target: C1, config: {partition.assignment.strategy: cooperative-sticky}}
  - {at: 50s, do: stop, target: C1}
  - {at: 50s, do: start, target: C1}
