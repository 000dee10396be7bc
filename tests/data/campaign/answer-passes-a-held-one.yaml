version: 1
title: An answer passes a held one
seed: 808189
duration: 1m45s917ms
cluster: {brokers: 2}
topics:
  - {name: first, partitions: 4, replication-factor: 1}
producers:
  - {name: P0, topic: first, rate: 12, record-size: 20, config: {request.timeout.ms: 2000}}
groups:
  - id: test
    topics: []
actions:
  - {at: 5s16ms, do: reassign, partition: first-1, replicas: [0, 1], throttle: 3000}
  - {at: 26s469ms, do: produce, target: P0, count: 29}
  - {at: 26s469ms, do: freeze, target: "coordinator(test)"}
