version: 1
title: "Random scenario 51971"
seed: 470818
duration: 1m55s343ms
cluster: {kafka: "4.2", brokers: 3, config: {broker.session.timeout.ms: 3000, group.consumer.heartbeat.interval.ms: 3000, group.consumer.session.timeout.ms: 6000, min.insync.replicas: 2}}
topics:
  - {name: second, partitions: 3, replication-factor: 1}
groups:
  - id: test
    topics: []
    consumers:
      - {name: C0, topics: [second], processing-time: 2ms, commit: before-processing, on-error: skip, output: out}
      - {name: C1, topics: [second], start: 15s450ms, processing-time: 2ms, on-error: skip, restart-after: 2s871ms, config: {group.instance.id: id-C1, group.protocol: consumer}, output: out}
actions:
  - {at: 3s514ms, do: kill, target: broker-2}
  - {at: 15s672ms, do: cut, target: broker-0, from: controller}
