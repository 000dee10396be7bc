version: 1
title: Kill the controller in ZooKeeper mode
duration: 90s
cluster: {brokers: 3, controller: zookeeper}
topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 9}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0, C1, C2]
actions:
  - {at: 20s, do: kill, target: controller}
  - {at: 65s, do: start, target: broker-0}
