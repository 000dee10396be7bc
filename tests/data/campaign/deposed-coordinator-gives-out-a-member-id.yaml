version: 1
title: "Random scenario 53773"
seed: 52376
duration: 1m42s986ms
cluster: {brokers: 2}
producers:
  - {name: P0, topic: first, rate: 0.5, record-size: 20, placement: partitioner}
groups:
  - id: test
    topics: [first]
    config: {max.poll.interval.ms: 4000, session.timeout.ms: 10000}
    consumers:
      - {name: C0}
      - {name: C1, config: {group.instance.id: id-C1}}
      - {name: C4}
actions:
  - {at: 16s720ms, do: kill, target: broker-1}
  - {at: 16s885ms, do: cut, target: broker-0, from: controller}
  - {at: 17s307ms, do: freeze, target: C4}
  - {at: 34s302ms, do: start, target: broker-1}
  - {at: 41s906ms, do: heal, target: broker-0, from: controller}
