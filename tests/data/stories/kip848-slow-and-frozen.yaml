version: 1
duration: 130s
topics: [{name: first, partitions: 7, replication-factor: 3}]
producers: [{name: P0, topic: first, rate: 10}]
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer, auto.offset.reset: earliest, max.poll.interval.ms: 15000}
    consumers: [C0, C1, C2]
actions:
  - {at: 11s, do: set, target: C0, processing-time: 25s}
  - {at: 12s, do: set, target: C0, processing-time: 0s}
  - {at: 61s, do: freeze, target: C1}
  - {at: 115s, do: thaw, target: C1}
