version: 1
title: Segments and retention
duration: 150s
cluster:
  brokers: 3
  config: {log.retention.check.interval.ms: 10000}
topics:
  - name: first
    replication-factor: 3
    config: {segment.bytes: 16384, index.interval.bytes: 2048, retention.ms: 60000}
producers:
  - {name: P0, topic: first, rate: 5}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0]
