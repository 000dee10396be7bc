version: 1
title: A slow consumer outlasts retention
seed: 675789
duration: 1m38s536ms
cluster: {brokers: 1, controller: zookeeper, config: {log.retention.check.interval.ms: 10000, replica.socket.timeout.ms: 2000, zookeeper.session.timeout.ms: 3000}}
topics:
  - {name: first, partitions: 1, replication-factor: 1, config: {retention.ms: 10000}}
  - {name: second, partitions: 1, replication-factor: 1, config: {retention.ms: 10000}}
producers:
  - {name: P0, topic: second, rate: 12, record-size: 20}
  - {name: P1, topic: first, rate: 12, record-size: 20, keys: 9}
groups:
  - id: test
    topics: [second, first]
    config: {max.poll.interval.ms: 12000, max.poll.records: 10, metadata.max.age.ms: 12000, request.timeout.ms: 2000, session.timeout.ms: 10000}
    consumers:
      - {name: C0, processing-time: 150ms}
actions:
  - {at: 41s536ms, do: set, target: P0, rate: 0}
  - {at: 41s536ms, do: set, target: P1, rate: 0}
