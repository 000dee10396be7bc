version: 1
title: Members that the coordinator refuses
duration: 30s
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest, partition.assignment.strategy: range}
    consumers:
      - C0
      - {name: other-strategy, start: 10s, config: {partition.assignment.strategy: sticky}}
      - {name: short-session, start: 15s, config: {session.timeout.ms: 4000}}
