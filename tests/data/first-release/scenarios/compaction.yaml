version: 1
title: Compaction
duration: 120s
cluster: {brokers: 3}
topics:
  - name: first
    replication-factor: 3
    config: {cleanup.policy: compact, segment.bytes: 2048, delete.retention.ms: 30000}
producers:
  - {name: P0, topic: first, rate: 1, keys: 5}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0]
actions:
  - {at: 3s, do: produce, target: P0, key: alice, value: Paris}
  - {at: 5s, do: produce, target: P0, key: bob, value: Rome}
  - {at: 40s, do: produce, target: P0, key: bob, value: null}
