version: 1
title: "Random scenario 5493"
seed: 446949
duration: 2m18s485ms
cluster: {brokers: 1, controller: zookeeper, config: {replica.socket.timeout.ms: 6000}}
groups:
  - id: test
    topics: [first]
    config: {max.poll.interval.ms: 12000, max.poll.records: 1, metadata.max.age.ms: 12000, session.timeout.ms: 10000}
    consumers:
      - {name: C2}
      - {name: C3, processing-time: 150ms, commit: before-processing, restart-after: 1s948ms, config: {partition.assignment.strategy: roundrobin}, output: out, producer-config: {delivery.timeout.ms: 7000, request.timeout.ms: 2000, transaction.timeout.ms: 8000, transactional.id: t-C3}}
actions:
  - {at: 5s233ms, do: kill, target: "leader(__transaction_state-0)"}
  - {at: 7s547ms, do: start, target: broker-0}
