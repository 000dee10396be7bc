version: 1
title: "Random scenario 18661"
seed: 969822
duration: 2m53s780ms
cluster: {kafka: "4.2", brokers: 3, config: {group.consumer.session.timeout.ms: 6000, offsets.topic.num.partitions: 3}}
topics:
  - {name: second, partitions: 3, replication-factor: 1}
groups:
  - id: test
    topics: [second]
    consumers:
      - {name: C0, topics: [first, second], start: 1s980ms, on-error: skip, config: {group.protocol: consumer, max.poll.interval.ms: 4000}, output: out, producer-config: {transactional.id: t-C0}}
      - {name: C1}
  - id: other
    type: share
    topics: []
actions:
  - {at: 16s734ms, do: kill, target: C0}
  - {at: 23s44ms, do: freeze, target: "coordinator(other)"}
  - {at: 23s728ms, do: freeze, target: C1}
  - {at: 27s378ms, do: start, target: C0}
