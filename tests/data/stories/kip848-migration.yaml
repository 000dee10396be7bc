version: 1
duration: 55s
topics: [{name: first, partitions: 7, replication-factor: 3}]
producers: [{name: P0, topic: first, rate: 10}]
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers: [C0, C1]
actions:
  - {at: 10s, do: set, target: C0, config: {group.protocol: consumer}}
  - {at: 10s, do: set, target: C1, config: {group.protocol: consumer}}
  - {at: 10s, do: stop, target: C0}
  - {at: 15s, do: start, target: C0}
  - {at: 20s, do: stop, target: C1}
  - {at: 25s, do: start, target: C0}
  - {at: 25s, do: start, target: C1}
  - {at: 35s, do: kill, target: coordinator(test)}
