version: 1
title: "Random scenario 1242"
seed: 962655
duration: 2m4s248ms
cluster: {brokers: 2, config: {offsets.topic.num.partitions: 3, offsets.topic.replication.factor: 1}}
groups:
  - id: test
    topics: [first]
    consumers:
      - {name: C1, on-error: skip, config: {group.instance.id: id-C1, group.protocol: consumer}}
actions:
  - {at: 13s75ms, do: stop, target: C1}
  - {at: 22s584ms, do: power-cut, target: broker-1, lose: 17s685ms}
  - {at: 25s722ms, do: start, target: C1}
  - {at: 29s248ms, do: start, target: broker-1}
