version: 1
title: "Random scenario 8338"
seed: 463239
duration: 1m32s535ms
cluster: {brokers: 3, config: {broker.session.timeout.ms: 3000, controlled.shutdown.enable: false, group.consumer.heartbeat.interval.ms: 3000, group.consumer.session.timeout.ms: 10000, leader.imbalance.check.interval.seconds: 7, log.initial.task.delay.ms: 5000, log.retention.check.interval.ms: 3000, min.insync.replicas: 2, offsets.topic.num.partitions: 1, replica.lag.time.max.ms: 2000, replica.socket.timeout.ms: 2000, zookeeper.session.timeout.ms: 3000}}
topics:
  - {name: first, partitions: 4, replication-factor: 2, config: {cleanup.policy: "compact,delete", index.interval.bytes: 0, min.insync.replicas: 2, retention.bytes: 4000, unclean.leader.election.enable: true}}
producers:
  - {name: P0, topic: first, rate: 2, record-size: 20, keys: 8, config: {delivery.timeout.ms: 20000, metadata.max.age.ms: 12000, request.timeout.ms: 6000}}
groups:
  - id: test
    topics: [first]
    config: {auto.commit.interval.ms: 0, auto.offset.reset: earliest, default.api.timeout.ms: 12000, group.protocol: consumer, max.poll.interval.ms: 4000, max.poll.records: 50, metadata.max.age.ms: 12000, request.timeout.ms: 2000}
    consumers:
      - {name: C0, start: 18s593ms, processing-time: 2ms}
      - {name: C1, start: 9s165ms}
      - {name: C2}
actions:
  - {at: 19s538ms, do: cut, target: broker-2, from: broker-0}
  - {at: 35s317ms, do: kill, target: P0}
  - {at: 36s401ms, do: reassign, partition: first-1, replicas: [0, 1, 2], throttle: 3000}
  - {at: 40s529ms, do: set, target: C2, processing-time: 2ms}
  - {at: 40s535ms, do: heal, target: broker-2, from: broker-0}
  - {at: 40s535ms, do: kill, target: C1}
  - {at: 40s535ms, do: start, target: C1}
  - {at: 40s535ms, do: freeze, target: C2}
  - {at: 40s535ms, do: thaw, target: C2}
  - {at: 40s535ms, do: start, target: P0}
  - {at: 43s535ms, do: set, target: P0, rate: 0}
