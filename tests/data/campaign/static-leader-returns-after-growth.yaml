version: 1
title: "Random scenario 596"
seed: 69964
duration: 1m19s139ms
cluster: {brokers: 1, config: {replica.socket.timeout.ms: 2000}}
groups:
  - id: test
    topics: [first]
    config: {max.poll.interval.ms: 4000, metadata.max.age.ms: 12000, request.timeout.ms: 6000, session.timeout.ms: 6000}
    consumers:
      - {name: C0, config: {group.instance.id: id-C0}}
actions:
  - {at: 5s944ms, do: kill, target: C0}
  - {at: 5s952ms, do: stop, target: broker-0}
  - {at: 5s960ms, do: start, target: C0}
  - {at: 16s741ms, do: add-partitions, topic: first, partitions: 3}
  - {at: 25s139ms, do: start, target: broker-0}
