version: 1
duration: 60s
cluster: {brokers: 3}
topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 6}
groups:
  - {id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0, C1]}
actions:
  - {at: 20s, do: stop, target: coordinator(test)}
  - {at: 30s, do: start, target: broker-0}
  - {at: 40s, do: elect-preferred}
