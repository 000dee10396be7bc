version: 1
title: A static leader restarts between two cooperative rounds
seed: 384956
duration: 1m36s680ms
cluster: {brokers: 2, config: {replica.socket.timeout.ms: 2000}}
topics:
  - {name: first, partitions: 2, replication-factor: 1}
groups:
  - id: test
    topics: [second, first]
    config: {heartbeat.interval.ms: 2000, max.poll.interval.ms: 4000, max.poll.records: 50, metadata.max.age.ms: 12000, partition.assignment.strategy: cooperative-sticky, request.timeout.ms: 2000, session.timeout.ms: 6000}
    consumers:
      - {name: C0, start: 12s909ms}
      - {name: C1, processing-time: 20ms, config: {group.instance.id: id-C1}}
      - {name: C2, start: 16s540ms, processing-time: 20ms}
actions:
  - {at: 17s449ms, do: kill, target: "leader(second-0)"}
  - {at: 24s871ms, do: stop, target: "leader(first-1)"}
  - {at: 25s253ms, do: stop, target: C1}
  - {at: 28s807ms, do: start, target: C1}
  - {at: 29s736ms, do: start, target: broker-0}
  - {at: 46s680ms, do: start, target: broker-1}
