version: 1
title: "Random scenario 6979"
seed: 402560
duration: 2m16s9ms
cluster: {brokers: 3, config: {group.consumer.session.timeout.ms: 10000, offsets.topic.replication.factor: 1, replica.socket.timeout.ms: 6000, transaction.abort.timed.out.transaction.cleanup.interval.ms: 1000}}
topics:
  - {name: out, partitions: 3, replication-factor: 1}
producers:
  - {name: P0, topic: first, rate: 2, record-size: 20, transaction: 1s500ms, config: {delivery.timeout.ms: 7000, request.timeout.ms: 2000, transaction.timeout.ms: 3000, transactional.id: t-P0}}
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer, max.poll.interval.ms: 12000, metadata.max.age.ms: 12000, request.timeout.ms: 2000}
    consumers:
      - {name: C0, output: out, producer-config: {delivery.timeout.ms: 7000, request.timeout.ms: 6000, transaction.timeout.ms: 8000, transactional.id: t-C0}}
      - {name: C1}
actions:
  - {at: 4s762ms, do: stop, target: broker-2}
  - {at: 5s541ms, do: stop, target: broker-0}
  - {at: 7s267ms, do: power-cut, target: broker-1, lose: 3s451ms}
  - {at: 13s497ms, do: start, target: broker-2}
  - {at: 21s116ms, do: start, target: broker-0}
  - {at: 47s9ms, do: start, target: broker-1}
  - {at: 50s9ms, do: set, target: P0, rate: 0}
