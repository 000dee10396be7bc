version: 1
title: Lose records with acks=1
duration: 75s
cluster: {brokers: 3}
topics:
  - {name: first, replicas: [[1, 2, 0]]}
producers:
  - {name: P0, topic: first, rate: 2, config: {acks: 1}}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0]
actions:
  # The leader goes on acknowledging what its followers cannot fetch, and then dies.
  - {at: 15s, do: cut, target: broker-1, from: broker-0}
  - {at: 15s, do: cut, target: broker-1, from: broker-2}
  - {at: 22s, do: kill, target: broker-1}
  - {at: 50s, do: heal, target: broker-1}
  - {at: 50s, do: start, target: broker-1}
