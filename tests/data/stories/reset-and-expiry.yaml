version: 1
title: Offsets are reset, and later expire
duration: 130s
cluster: {config: {offsets.retention.minutes: 1, offsets.retention.check.interval.ms: 10000}}
topics:
  - {name: first, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 0}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers: [C0]
actions:
  - {at: 5s, do: produce, target: P0, count: 100}
  - {at: 15s, do: reset-offsets, group: test, to: earliest}
  - {at: 20s, do: stop, target: C0}
  - {at: 25s, do: reset-offsets, group: test, to: 40}
  - {at: 30s, do: start, target: C0}
  - {at: 40s, do: stop, target: C0}
  - {at: 120s, do: start, target: C0}
