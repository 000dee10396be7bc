version: 1
title: "Random scenario 36128"
seed: 759106
duration: 2m15s255ms
cluster: {kafka: "4.2", brokers: 3, config: {group.consumer.session.timeout.ms: 6000, replica.socket.timeout.ms: 2000}}
producers:
  - {name: P1, topic: first, rate: 12, record-size: 20, placement: partitioner, transaction: 0s, config: {delivery.timeout.ms: 20000, request.timeout.ms: 6000, transaction.timeout.ms: 8000, transactional.id: t-P1}}
groups:
  - id: test
    topics: [first]
    consumers:
      - {name: C0, on-error: skip, restart-after: 1s66ms, config: {group.protocol: consumer, max.poll.interval.ms: 12000, metadata.max.age.ms: 12000, request.timeout.ms: 6000}, output: out, producer-config: {delivery.timeout.ms: 7000, request.timeout.ms: 2000, transaction.timeout.ms: 3000, transactional.id: t-C0}}
actions:
  - {at: 2s140ms, do: freeze, target: P1}
  - {at: 3s615ms, do: thaw, target: P1}
  - {at: 17s116ms, do: kill, target: broker-0}
  - {at: 17s133ms, do: start, target: broker-0}
  - {at: 21s229ms, do: stop, target: broker-2}
  - {at: 22s239ms, do: kill, target: C0}
  - {at: 23s201ms, do: power-cut, target: broker-1, lose: 13s888ms}
  - {at: 30s255ms, do: start, target: broker-2}
  - {at: 30s255ms, do: start, target: broker-1}
  - {at: 33s255ms, do: set, target: P1, rate: 0}
