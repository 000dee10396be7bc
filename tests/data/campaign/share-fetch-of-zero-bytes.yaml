version: 1
title: A share consumer with fetch.max.bytes of 0 still gets a batch
seed: 217491
duration: 2m26s851ms
cluster: {kafka: "4.2", brokers: 1, config: {group.share.heartbeat.interval.ms: 3000, group.share.record.lock.duration.ms: 1500, group.share.session.timeout.ms: 10000, replica.socket.timeout.ms: 6000}}
producers:
  - {name: P0, topic: first, rate: 2, record-size: 20}
groups:
  - id: test
    type: share
    topics: [first]
    config: {fetch.max.bytes: 0, metadata.max.age.ms: 0, request.timeout.ms: 6000}
    consumers:
      - {name: C0}
actions:
  - {at: 50s851ms, do: set, target: P0, rate: 0}
