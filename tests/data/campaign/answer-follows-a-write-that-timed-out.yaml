version: 1
title: "Random scenario 52325"
seed: 754501
duration: 1m20s930ms
cluster: {kafka: "4.2", brokers: 5, config: {broker.session.timeout.ms: 3000, group.consumer.heartbeat.interval.ms: 1000, group.consumer.session.timeout.ms: 6000, group.share.delivery.count.limit: 2, group.share.heartbeat.interval.ms: 1000, group.share.record.lock.duration.ms: 4000, group.share.session.timeout.ms: 6000, leader.imbalance.check.interval.seconds: 7, log.initial.task.delay.ms: 5000, log.retention.check.interval.ms: 10000, min.insync.replicas: 2, offsets.topic.num.partitions: 3, offsets.topic.replication.factor: 2, replica.fetch.backoff.ms: 0, replica.lag.time.max.ms: 2000, replica.socket.timeout.ms: 1, share.coordinator.state.topic.num.partitions: 2}}
topics:
  - {name: first, partitions: 5, replication-factor: 3, config: {min.insync.replicas: 2, retention.ms: 10000}}
producers:
  - {name: P0, topic: first, rate: 0.5, record-size: 20, config: {delivery.timeout.ms: 7000, enable.idempotence: false, metadata.max.age.ms: 4000, request.timeout.ms: 2000, retries: 0, retry.backoff.ms: 0}}
groups:
  - id: test
    topics: [first]
    config: {auto.commit.interval.ms: 1000, auto.offset.reset: earliest, default.api.timeout.ms: 12000, fetch.min.bytes: 500, group.protocol: consumer, max.poll.interval.ms: 4000, max.poll.records: 10, metadata.max.age.ms: 4000, request.timeout.ms: 2000}
    consumers:
      - {name: C0, processing-time: 20ms, on-error: skip}
      - {name: C1, processing-time: 20ms, on-error: skip}
      - {name: C2, processing-time: 20ms, on-error: skip}
actions:
  - {at: 25s241ms, do: stop, target: "leader(first-2)"}
  - {at: 37s273ms, do: kill, target: "coordinator(test)"}
  - {at: 37s276ms, do: set, target: C1, processing-time: 20ms}
  - {at: 46s929ms, do: thaw, target: broker-2}
  - {at: 46s929ms, do: start, target: broker-2}
