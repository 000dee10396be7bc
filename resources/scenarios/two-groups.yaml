version: 1
title: Two groups and their commits
duration: 120s
cluster:
  brokers: 3
  # Only closed segments are compacted, and by default one holds 100 MiB.
  config: {offsets.topic.segment.bytes: 1024}
topics:
  - {name: orders, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: orders, rate: 2}
groups:
  - id: billing
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers: [C0, C1]
  - id: audit
    topics: [orders]
    config: {auto.offset.reset: earliest, auto.commit.interval.ms: 12000}
    consumers: [A0]
