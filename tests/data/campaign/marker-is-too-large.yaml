version: 1
title: "Random scenario 56383"
seed: 556770
duration: 2m5s406ms
cluster: {brokers: 1, config: {replica.socket.timeout.ms: 2000, transaction.abort.timed.out.transaction.cleanup.interval.ms: 4000}}
topics:
  - {name: second, partitions: 1, replication-factor: 1, config: {max.message.bytes: 0}}
producers:
  - {name: P1, topic: second, rate: 5, record-size: 20, transaction: 1s500ms, config: {delivery.timeout.ms: 7000, request.timeout.ms: 2000, transaction.timeout.ms: 8000, transactional.id: twin}}
groups:
  - id: test
    topics: [second]
    config: {max.poll.interval.ms: 12000, metadata.max.age.ms: 12000, request.timeout.ms: 6000, session.timeout.ms: 6000}
    consumers:
      - {name: C0, restart-after: 1s541ms, output: out, producer-config: {delivery.timeout.ms: 7000, request.timeout.ms: 6000, transaction.timeout.ms: 8000, transactional.id: twin}}
actions:
  - {at: 31s236ms, do: kill, target: C0}
  - {at: 42s406ms, do: set, target: P1, rate: 0}
