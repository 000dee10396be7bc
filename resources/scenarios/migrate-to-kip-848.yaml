version: 1
title: Migrate a running group to KIP-848
duration: 90s
cluster: {kafka: "4.2"}
topics:
  - {name: first, partitions: 6, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: cooperative-sticky, auto.offset.reset: earliest}
    consumers: [C0, C1, C2]
actions:
  # Under Kafka 3.9 the same restart kills the first two consumers.
  - at: 16s
    do: rolling-restart
    group: test
    every: 20s
    down: 3s
    config: {group.protocol: consumer, partition.assignment.strategy: null}
