# The leader dies before its followers hear of the new high watermark, and its successor dies soon after.
version: 1
duration: 60s
cluster: {brokers: 4, truncation: high-watermark}
topics:
  - {name: first, replicas: [[1, 2, 3]]}
producers:
  - {name: P0, topic: first, config: {acks: all}}
groups:
  - {id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0]}
actions:
  - {at: 10s, do: produce, target: P0, count: 3}
  - {at: 15s, do: produce, target: P0}
  - {at: 15100ms, do: kill, target: broker-1}
  - {at: 17s, do: kill, target: broker-2}
  - {at: 45s, do: start, target: broker-1}
