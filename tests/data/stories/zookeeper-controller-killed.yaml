version: 1
duration: 360s
cluster: {brokers: 3, controller: zookeeper}
topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 6}
groups:
  - {id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0]}
actions:
  - {at: 20s, do: kill, target: controller}
  - {at: 60s, do: start, target: broker-0}
