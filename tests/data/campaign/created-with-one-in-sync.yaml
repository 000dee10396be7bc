version: 1
title: "Random scenario 1113"
seed: 329993
duration: 1m47s149ms
cluster: {kafka: "4.2", brokers: 3, config: {min.insync.replicas: 2}}
topics:
  - {name: first, partitions: 1, replication-factor: 2}
actions:
  - {at: 789ms, do: freeze, target: broker-2}
  - {at: 12s77ms, do: stop, target: broker-1}
  - {at: 12s800ms, do: add-partitions, topic: first, partitions: 5}
  - {at: 13s135ms, do: power-cut, target: broker-0, lose: 15s631ms}
  - {at: 20s472ms, do: start, target: broker-0}
