version: 1
title: "Random scenario 18359"
seed: 794358
duration: 1m56s173ms
cluster: {brokers: 3, controller: zookeeper, config: {broker.session.timeout.ms: 9000, controlled.shutdown.enable: false, group.consumer.heartbeat.interval.ms: 1000, group.consumer.session.timeout.ms: 6000, leader.imbalance.check.interval.seconds: 7, log.initial.task.delay.ms: 5000, log.retention.check.interval.ms: 3000, offsets.topic.num.partitions: 1, replica.lag.time.max.ms: 6000, replica.socket.timeout.ms: 6000, transaction.abort.timed.out.transaction.cleanup.interval.ms: 4000, transaction.state.log.num.partitions: 1, zookeeper.session.timeout.ms: 6000}}
topics:
  - {name: first, partitions: 4, replication-factor: 3}
  - {name: second, partitions: 4, replication-factor: 3, config: {segment.bytes: 17000}}
  - {name: out, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: second, rate: 12, record-size: 20, keys: 6, config: {batch.size: 100, delivery.timeout.ms: 20000, metadata.max.age.ms: 12000, partitioner.class: org.apache.kafka.clients.producer.RoundRobinPartitioner, request.timeout.ms: 6000}}
  - {name: P1, topic: second, rate: 12, record-size: 20, placement: partitioner, transaction: 1s500ms, config: {batch.size: 100, delivery.timeout.ms: 7000, linger.ms: 5, metadata.max.age.ms: 4000, request.timeout.ms: 6000, transaction.timeout.ms: 8000, transactional.id: t-P1}}
groups:
  - id: test
    topics: [first, second]
    config: {auto.offset.reset: earliest, enable.auto.commit: false, group.protocol: consumer, isolation.level: read_committed, max.poll.interval.ms: 4000, max.poll.records: 1, metadata.max.age.ms: 12000, request.timeout.ms: 6000}
    consumers:
      - {name: C0, topics: [second, first], restart-after: 2s207ms, output: out, producer-config: {delivery.timeout.ms: 7000, metadata.max.age.ms: 4000, request.timeout.ms: 6000, transaction.timeout.ms: 3000, transactional.id: t-C0}}
      - {name: C1, processing-time: 150ms, output: out, producer-config: {delivery.timeout.ms: 7000, metadata.max.age.ms: 12000, request.timeout.ms: 6000, transaction.timeout.ms: 8000, transactional.id: t-C1}}
      - {name: C2, topics: [first], processing-time: 2ms, output: out, producer-config: {delivery.timeout.ms: 7000, request.timeout.ms: 6000, transaction.timeout.ms: 3000, transactional.id: t-C2}}
actions:
  - {at: 1s234ms, do: freeze, target: C0}
  - {at: 9s421ms, do: produce, target: P0, count: 134}
  - {at: 10s855ms, do: abort, target: P1}
  - {at: 14s18ms, do: stop, target: "leader(out-1)"}
  - {at: 24s502ms, do: thaw, target: C0}
  - {at: 25s573ms, do: kill, target: broker-2}
  - {at: 25s582ms, do: start, target: broker-2}
  - {at: 25s589ms, do: kill, target: "coordinator(test)"}
  - {at: 35s355ms, do: set, target: C2, topics: [first, second]}
  - {at: 42s173ms, do: start, target: broker-0}
  - {at: 42s173ms, do: start, target: broker-1}
  - {at: 45s173ms, do: set, target: P0, rate: 0}
  - {at: 45s173ms, do: set, target: P1, rate: 0}
