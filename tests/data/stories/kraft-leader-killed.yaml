# The new process has to wait for the old session, and gets its partition back five minutes later.
version: 1
duration: 340s
cluster: {brokers: 3}
topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 6}
groups:
  - {id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0]}
actions:
  - {at: 20s, do: kill, target: broker-1}
  - {at: 22s, do: start, target: broker-1}
