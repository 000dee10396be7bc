version: 1
title: "Random scenario 1089"
seed: 255695
duration: 1m37s910ms
cluster: {brokers: 2, config: {leader.imbalance.check.interval.seconds: 7}}
topics:
  - {name: first, partitions: 1, replication-factor: 2, config: {cleanup.policy: compact, segment.bytes: 2000}}
producers:
  - {name: P0, topic: first, rate: 12, record-size: 20, keys: 2}
groups:
  - id: test
    topics: [second]
    config: {auto.offset.reset: earliest}
    consumers:
      - {name: C0}
actions:
  - {at: 5s667ms, do: kill, target: "coordinator(test)"}
  - {at: 19s529ms, do: set, target: C0, topics: [second, first]}
  - {at: 43s910ms, do: start, target: broker-0}
