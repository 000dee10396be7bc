version: 1
duration: 35s
topics: [{name: first, partitions: 7, replication-factor: 3}]
producers: [{name: P0, topic: first, rate: 10}]
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: manual, auto.offset.reset: earliest}
    consumers: [C0, C1, C2]
actions:
  - {at: 10s, do: assign, target: C2, partitions: [first-0]}
  - {at: 20s, do: assign, target: C1, partitions: [first-0, first-6]}
  - {at: 30s, do: assign, target: C1, partitions: [first-7]}
