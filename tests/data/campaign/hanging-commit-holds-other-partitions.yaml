version: 1
title: "Random scenario 22090"
seed: 220127
duration: 2m14s660ms
cluster: {brokers: 2, config: {replica.socket.timeout.ms: 6000, unclean.leader.election.enable: true}}
topics:
  - {name: first, partitions: 2, replication-factor: 1}
producers:
  - {name: P0, topic: first, rate: 2, record-size: 20, transaction: 1s500ms, config: {delivery.timeout.ms: 20000, request.timeout.ms: 6000, transaction.timeout.ms: 8000, transactional.id: t-P0}}
groups:
  - id: test
    topics: [first]
    config: {max.poll.interval.ms: 4000, metadata.max.age.ms: 4000, request.timeout.ms: 6000, session.timeout.ms: 10000}
    consumers:
      - {name: C0}
      - {name: C1, output: out, producer-config: {delivery.timeout.ms: 7000, request.timeout.ms: 6000, transaction.timeout.ms: 3000, transactional.id: t-C1}}
actions:
  - {at: 18s199ms, do: kill, target: P0}
  - {at: 28s631ms, do: start, target: P0}
  - {at: 32s660ms, do: stop, target: broker-0}
  - {at: 32s660ms, do: power-cut, target: broker-1, lose: 8s424ms}
  - {at: 32s660ms, do: start, target: broker-0}
  - {at: 32s660ms, do: start, target: broker-1}
  - {at: 35s660ms, do: set, target: P0, rate: 0}
