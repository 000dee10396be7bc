version: 1
title: "Random scenario 19300"
seed: 29846
duration: 2m6s655ms
cluster: {kafka: "4.2", brokers: 2, config: {replica.lag.time.max.ms: 6000}}
groups:
  - id: test
    topics: [first]
    consumers:
      - {name: C0, topics: [first], on-error: skip, config: {group.instance.id: id-C0, heartbeat.interval.ms: 700, max.poll.interval.ms: 4000, partition.assignment.strategy: cooperative-sticky, request.timeout.ms: 2000}}
      - {name: C1, start: 15s625ms, processing-time: 150ms, on-error: skip, config: {max.poll.interval.ms: 4000, partition.assignment.strategy: cooperative-sticky}}
actions:
  - {at: 14s236ms, do: kill, target: broker-1}
