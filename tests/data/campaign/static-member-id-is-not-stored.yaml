version: 1
title: A static member returns while its new id cannot be stored
seed: 620546
duration: 1m36s128ms
cluster: {brokers: 3, config: {min.insync.replicas: 2}}
topics:
  - {name: second, partitions: 2, replication-factor: 1}
groups:
  - id: test
    topics: [first]
    consumers:
      - {name: C0, config: {group.instance.id: twin}}
actions:
  - {at: 1s683ms, do: stop, target: "leader(second-1)"}
  - {at: 9s464ms, do: cut, target: broker-0}
  - {at: 27s425ms, do: kill, target: C0}
  - {at: 29s485ms, do: start, target: C0}
  - {at: 40s284ms, do: kill, target: broker-2}
  - {at: 44s128ms, do: start, target: broker-2}
