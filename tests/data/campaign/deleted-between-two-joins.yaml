version: 1
title: "Random scenario 3993"
seed: 86999
duration: 1m17s568ms
cluster: {brokers: 1, config: {offsets.retention.check.interval.ms: 1, replica.socket.timeout.ms: 2000}}
groups:
  - id: test
    topics: [first]
    config: {max.poll.interval.ms: 4000, metadata.max.age.ms: 4000, session.timeout.ms: 10000}
    consumers:
      - {name: C0}
