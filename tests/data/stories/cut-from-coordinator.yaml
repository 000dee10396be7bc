version: 1
title: A consumer that cannot be heard
duration: 70s
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest, session.timeout.ms: 10000}
    consumers: [C0, C1]
actions:
  - {at: 20s, do: cut, target: C0, from: coordinator(test)}
  - {at: 50s, do: heal, target: C0}
