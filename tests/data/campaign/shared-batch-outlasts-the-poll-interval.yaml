version: 1
title: "Random scenario 24257"
seed: 98872
duration: 2m7s890ms
cluster: {kafka: "4.2", brokers: 1, config: {group.share.heartbeat.interval.ms: 1000, group.share.record.lock.duration.ms: 1500, group.share.session.timeout.ms: 10000, replica.socket.timeout.ms: 2000}}
topics:
  - {name: first, partitions: 1, replication-factor: 1}
  - {name: second, partitions: 5, replication-factor: 1}
producers:
  - {name: P0, topic: first, rate: 12, record-size: 20, keys: 2, hot-key: 0.7, placement: partitioner}
groups:
  - id: test
    type: share
    topics: [first, second]
    config: {max.poll.interval.ms: 4000, max.poll.records: 10, metadata.max.age.ms: 4000, request.timeout.ms: 2000}
    consumers:
      - {name: C0, start: 3s642ms, processing-time: 150ms, restart-after: 373ms}
      - {name: C1, processing-time: 20ms}
      - {name: C2}
actions:
  - {at: 22s495ms, do: kill, target: broker-0}
  - {at: 22s505ms, do: start, target: broker-0}
  - {at: 22s981ms, do: produce, target: P0, count: 126}
  - {at: 27s164ms, do: produce, target: P0, count: 1, poison: true}
  - {at: 44s25ms, do: set, target: P0, rate: 0}
