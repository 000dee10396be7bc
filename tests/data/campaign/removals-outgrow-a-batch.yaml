version: 1
title: "Random scenario 979"
seed: 778671
duration: 1m47s654ms
cluster: {brokers: 2, config: {group.consumer.session.timeout.ms: 10000, leader.imbalance.check.interval.seconds: 7, offsets.commit.timeout.ms: 1, offsets.topic.segment.bytes: 4000}}
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer}
    consumers:
      - {name: C0}
actions:
  - {at: 2s423ms, do: kill, target: broker-0}
  - {at: 29s502ms, do: start, target: broker-0}
