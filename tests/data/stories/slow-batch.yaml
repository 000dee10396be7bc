version: 1
title: A batch that is too slow is never committed
duration: 70s
topics:
  - {name: first, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 0}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest, max.poll.interval.ms: 15000, enable.auto.commit: false}
    consumers: [{name: C0, processing-time: 22s}]
actions:
  - {at: 15s, do: produce, target: P0, count: 1}
