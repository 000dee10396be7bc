# Connections stay open, so clients find the new leader only when their requests time out.
version: 1
duration: 90s
cluster: {brokers: 3}
topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 6}
groups:
  - {id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0]}
actions:
  - {at: 20s, do: freeze, target: broker-1}
  - {at: 70s, do: thaw, target: broker-1}
