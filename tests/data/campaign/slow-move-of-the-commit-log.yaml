version: 1
title: A slow move of the commit log
seed: 596939
duration: 1m37s922ms
cluster: {brokers: 4, config: {broker.session.timeout.ms: 3000, offsets.topic.num.partitions: 1, replica.socket.timeout.ms: 2000}}
topics:
  - {name: first, partitions: 2, replication-factor: 1}
  - {name: second, partitions: 5, replication-factor: 1}
producers:
  - {name: P1, topic: second, rate: 12, record-size: 20}
groups:
  - id: test
    topics: [first, second]
    config: {enable.auto.commit: false, max.poll.interval.ms: 12000, metadata.max.age.ms: 12000, request.timeout.ms: 6000, session.timeout.ms: 6000}
    consumers:
      - {name: C0}
actions:
  - {at: 34s497ms, do: reassign, partition: __consumer_offsets-0, replicas: [3, 0, 2, 1], throttle: 3000}
  - {at: 40s922ms, do: set, target: P1, rate: 0}
