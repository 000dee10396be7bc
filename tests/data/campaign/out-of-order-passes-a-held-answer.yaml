version: 1
title: An answer of out of order passes a held one
duration: 1m40s
cluster: {brokers: 5}
topics:
  - {name: first, partitions: 4, replication-factor: 3}
producers:
  - {name: P1, topic: first, rate: 12, record-size: 20, config: {request.timeout.ms: 6000}}
actions:
  - {at: 12s337ms, do: kill, target: broker-3}
  - {at: 13s556ms, do: start, target: broker-3}
  - {at: 22s527ms, do: cut, target: broker-4, from: controller}
  - {at: 29s448ms, do: kill, target: broker-0}
  - {at: 32s, do: set, target: P1, rate: 0}
