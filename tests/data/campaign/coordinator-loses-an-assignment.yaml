version: 1
title: A commit finds the coordinator gone before a heartbeat does
duration: 17m
cluster: {kafka: "4.2", brokers: 1}
topics:
  - {name: first, partitions: 2, replication-factor: 1}
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer, group.remote.assignor: range, auto.commit.interval.ms: 300}
    consumers:
      - {name: C0, start: 32s, config: {group.instance.id: a}}
      - {name: C1, start: 3500ms, config: {group.instance.id: c}}
      - {name: C2, config: {group.instance.id: b}}
actions:
  - {at: 12s, do: power-cut, target: broker-0, lose: 4700ms}
  - {at: 17s, do: freeze, target: C1}
  - {at: 18s, do: start, target: broker-0}
  - {at: 46s, do: thaw, target: C1}
