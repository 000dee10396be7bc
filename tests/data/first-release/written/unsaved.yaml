version: 1
title: "Every field of version 1"
seed: 7
duration: 1m10s
cluster: {brokers: 4, controller: zookeeper, truncation: high-watermark, down: [3], config: {offsets.topic.num.partitions: 2}}
topics:
  - {name: first, replicas: [[0, 1], [1, 2]], leaders: [1, 1], isr: [[0, 1], [1]], log-ends: [20, 5]}
  - {name: keyed, partitions: 2, replication-factor: 2, config: {cleanup.policy: compact}}
producers:
  - {name: P0, topic: keyed, rate: 0.5, record-size: 20, keys: 3, start: 1s, config: {acks: 1}}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest, enable.auto.commit: false, partition.assignment.strategy: manual}
    committed: {first-0: 12}
    consumers:
      - {name: C0, processing-time: 5ms, commit: before-processing, member-id: C0-old, owns: [first-0, first-1]}
      - {name: C1, topics: [first, keyed], start: 2s, poll-timeout: 500ms, commit: never, config: {client.id: second}}
      - {name: C2, start: 17s44ms}
actions:
  - {at: 1s, do: start, target: broker-3}
  - {at: 8s, do: produce, target: P0, count: 2, partition: 1, key: k, value: ~}
  - {at: 10s, do: assign, target: C1, partitions: [first-0]}
  - {at: 15s, do: set, target: P0, rate: 1}
  - {at: 16s, do: set, target: C0, processing-time: 1ms, topics: [first, keyed], config: {max.poll.records: 5}}
  - {at: 22s, do: freeze, target: C0}
  - {at: 23s, do: thaw, target: C0}
  - {at: 24s, do: cut, target: "leader(first-0)", from: zookeeper}
  - {at: 25s, do: heal, target: "leader(first-0)", from: zookeeper}
  - {at: 26s, do: add-partitions, topic: first, partitions: 3}
  - {at: 27s, do: reassign, partition: first-1, replicas: [1, 3], throttle: 100000}
  - {at: 35s, do: elect-preferred}
  - {at: 36s, do: stop, target: C0}
  - {at: 37s, do: stop, target: C1}
  - {at: 42s, do: reset-offsets, group: test, to: latest}
  - {at: 43s, do: start, target: C0}
  - {at: 50s, do: kill, target: controller}
  - {at: 1m9s, do: kill, target: "coordinator(test)"}
