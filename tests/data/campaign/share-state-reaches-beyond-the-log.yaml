version: 1
title: "Random scenario 78662"
seed: 221840
duration: 2m11s814ms
cluster: {kafka: "4.2", brokers: 3, config: {broker.session.timeout.ms: 3000, group.share.heartbeat.interval.ms: 3000, group.share.record.lock.duration.ms: 8000, group.share.session.timeout.ms: 10000, replica.lag.time.max.ms: 6000, replica.socket.timeout.ms: 2000, share.coordinator.state.topic.num.partitions: 2, unclean.leader.election.enable: true}}
topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 5, record-size: 20, config: {delivery.timeout.ms: 7000, request.timeout.ms: 6000}}
groups:
  - id: test
    type: share
    topics: [first]
    config: {metadata.max.age.ms: 4000, request.timeout.ms: 2000}
    consumers:
      - {name: C0}
      - {name: C1, start: 10s509ms, processing-time: 150ms, on-error: reject, restart-after: 912ms}
      - {name: C2}
      - {name: C3}
actions:
  - {at: 2s612ms, do: cut, target: broker-2, from: broker-1}
  - {at: 16s235ms, do: stop, target: broker-1}
  - {at: 18s210ms, do: heal, target: broker-2, from: broker-1}
  - {at: 27s646ms, do: stop, target: broker-2}
  - {at: 27s770ms, do: power-cut, target: broker-0, lose: 10s634ms}
  - {at: 34s333ms, do: start, target: broker-1}
  - {at: 37s310ms, do: start, target: broker-2}
  - {at: 38s254ms, do: start, target: broker-0}
  - {at: 41s254ms, do: set, target: P0, rate: 0}
