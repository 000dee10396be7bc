version: 1
duration: 60s
cluster: {brokers: 4}
topics:
  - {name: first, replicas: [[0, 1]]}
producers:
  - {name: P0, topic: first, rate: 5}
groups:
  - {id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0]}
actions:
  - {at: 20s, do: reassign, partition: first-0, replicas: [3, 2, 1], throttle: 2500}
  - {at: 50s, do: reassign, partition: first-0, replicas: [3, 9]}
