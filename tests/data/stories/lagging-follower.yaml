version: 1
duration: 120s
cluster: {brokers: 3}
topics:
  - {name: first, replicas: [[1, 2]], config: {min.insync.replicas: 2}}
producers:
  - {name: P0, topic: first, rate: 2}
groups:
  - {id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0]}
actions:
  - {at: 10s, do: cut, target: broker-2, from: broker-1}
  - {at: 90s, do: heal, target: broker-2}
