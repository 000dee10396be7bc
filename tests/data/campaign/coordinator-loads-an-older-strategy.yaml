version: 1
title: "Random scenario 5869"
seed: 954746
duration: 2m898ms
cluster: {brokers: 3, config: {min.insync.replicas: 2, offsets.topic.num.partitions: 3, offsets.topic.replication.factor: 2}}
producers:
  - {name: P0, topic: second, rate: 12, record-size: 20, transaction: 1s500ms, config: {transactional.id: t-P0}}
groups:
  - id: test
    topics: [second]
    config: {enable.auto.commit: false, max.poll.interval.ms: 4000, partition.assignment.strategy: "roundrobin,sticky,range"}
    consumers:
      - {name: C0, start: 18s794ms, config: {partition.assignment.strategy: range}}
      - {name: C2}
actions:
  - {at: 3s696ms, do: stop, target: broker-1}
  - {at: 24s29ms, do: kill, target: "coordinator(test)"}
  - {at: 37s898ms, do: start, target: broker-2}
