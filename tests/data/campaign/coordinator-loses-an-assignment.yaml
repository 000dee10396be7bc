version: 1
title: "Random scenario 81606"
seed: 12359
duration: 17m8s373ms
cluster: {kafka: "4.2", brokers: 1}
topics:
  - {name: first, partitions: 2, replication-factor: 1}
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer, group.remote.assignor: range}
    consumers:
      - {name: C0, start: 20s865ms, on-error: skip}
      - {name: C1}
      - {name: C2}
actions:
  - {at: 13s76ms, do: power-cut, target: broker-0, lose: 12s361ms}
  - {at: 20s394ms, do: start, target: broker-0}
