version: 1
title: "Random scenario 90943"
seed: 336696
duration: 1m26s12ms
cluster: {brokers: 4, truncation: high-watermark, config: {group.consumer.heartbeat.interval.ms: 3000, leader.imbalance.check.interval.seconds: 7, unclean.leader.election.enable: true}}
topics:
  - {name: first, partitions: 2, replication-factor: 1}
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer}
    consumers:
      - {name: C0}
      - {name: C1}
actions:
  - {at: 632ms, do: kill, target: C0}
  - {at: 1s260ms, do: kill, target: broker-2}
  - {at: 5s46ms, do: stop, target: broker-0}
  - {at: 6s49ms, do: stop, target: broker-3}
  - {at: 6s969ms, do: power-cut, target: broker-1, lose: 5s408ms}
  - {at: 12s978ms, do: start, target: C0}
  - {at: 13s10ms, do: start, target: broker-2}
  - {at: 20s633ms, do: start, target: broker-0}
