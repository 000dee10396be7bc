version: 1
title: "Random scenario 8157"
seed: 498256
duration: 1m34s78ms
cluster: {brokers: 3, config: {broker.session.timeout.ms: 3000, group.consumer.heartbeat.interval.ms: 3000, group.consumer.session.timeout.ms: 6000}}
topics:
  - {name: first, partitions: 3, replication-factor: 1}
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer}
    consumers:
      - {name: C0}
      - {name: C1}
      - {name: C2, start: 2s732ms, processing-time: 2ms, config: {group.instance.id: id-C2}}
actions:
  - {at: 24s746ms, do: stop, target: broker-0}
  - {at: 31s512ms, do: cut, target: broker-1, from: controller}
