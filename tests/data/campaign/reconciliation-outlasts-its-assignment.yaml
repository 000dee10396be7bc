version: 1
title: "Random scenario 87318"
seed: 256565
duration: 1m35s220ms
cluster: {kafka: "4.2", brokers: 2, config: {group.consumer.session.timeout.ms: 10000, offsets.commit.timeout.ms: 1}}
topics:
  - {name: first, partitions: 2, replication-factor: 1}
groups:
  - id: other
    topics: [first]
    config: {group.protocol: consumer, max.poll.interval.ms: 12000}
    consumers:
      - {name: C3, topics: [first], start: 14s269ms, processing-time: 150ms, on-error: skip}
      - {name: C4, on-error: skip, config: {group.instance.id: id-C4}}
      - {name: C6}
