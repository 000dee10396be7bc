version: 1
duration: 50s
topics: [{name: first, partitions: 7, replication-factor: 3}]
producers: [{name: P0, topic: first, rate: 10}]
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer, auto.offset.reset: earliest}
    consumers: [C0, C1, C2, {name: C3, start: 21s}]
actions:
  - {at: 22s, do: kill, target: coordinator(test)}
