version: 1
title: "Random scenario 7450"
seed: 475497
duration: 2m42s334ms
cluster: {kafka: "4.2", brokers: 5, config: {broker.session.timeout.ms: 3000, controlled.shutdown.enable: false, group.consumer.heartbeat.interval.ms: 3000, group.consumer.session.timeout.ms: 10000, group.share.heartbeat.interval.ms: 1000, group.share.record.lock.duration.ms: 4000, group.share.session.timeout.ms: 10000, leader.imbalance.check.interval.seconds: 7, log.initial.task.delay.ms: 5000, log.retention.check.interval.ms: 10000, min.insync.replicas: 2, offsets.commit.timeout.ms: 1000, offsets.topic.num.partitions: 1, replica.lag.time.max.ms: 6000, replica.socket.timeout.ms: 2000, share.coordinator.state.topic.num.partitions: 2, transaction.abort.timed.out.transaction.cleanup.interval.ms: 4000, transaction.state.log.num.partitions: 2}}
topics:
  - {name: first, partitions: 3, replication-factor: 3, config: {index.interval.bytes: 0, min.insync.replicas: 2, retention.bytes: 4000}}
  - {name: second, partitions: 5, replication-factor: 3, config: {segment.ms: 4000}}
  - {name: out, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 0.5, record-size: 20, transaction: 1s500ms, config: {delivery.timeout.ms: 7000, metadata.max.age.ms: 12000, request.timeout.ms: 2000, transaction.timeout.ms: 15000, transactional.id: t-P0}}
  - {name: P1, topic: first, rate: 5, record-size: 20, transaction: 5s, restart-after: 2s865ms, config: {delivery.timeout.ms: 20000, metadata.max.age.ms: 4000, request.timeout.ms: 2000, transaction.timeout.ms: 8000, transactional.id: t-P1}}
groups:
  - id: test
    topics: [first]
    config: {isolation.level: read_committed}
    consumers:
      - {name: C0, processing-time: 150ms, on-error: skip, restart-after: 1s42ms, config: {heartbeat.interval.ms: 2000, max.poll.interval.ms: 4000, max.poll.records: 1, metadata.max.age.ms: 4000, partition.assignment.strategy: cooperative-sticky, session.timeout.ms: 10000}, output: out, producer-config: {delivery.timeout.ms: 7000, request.timeout.ms: 2000, transaction.timeout.ms: 3000, transactional.id: twin}}
      - {name: C1, topics: [first, second], processing-time: 150ms, on-error: skip, restart-after: 2s42ms, config: {auto.offset.reset: earliest, default.api.timeout.ms: 12000, fetch.min.bytes: 500, group.protocol: consumer, group.remote.assignor: range, max.poll.interval.ms: 4000, max.poll.records: 1, metadata.max.age.ms: 4000}, output: out, producer-config: {delivery.timeout.ms: 7000, metadata.max.age.ms: 4000, request.timeout.ms: 2000, transaction.timeout.ms: 15000, transactional.id: twin}}
actions:
  - {at: 43s334ms, do: thaw, target: broker-0}
  - {at: 43s334ms, do: start, target: broker-1}
  - {at: 46s334ms, do: set, target: P0, rate: 0}
  - {at: 46s334ms, do: set, target: P1, rate: 0}
