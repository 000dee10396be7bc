version: 1
title: A share group and a poison record
duration: 90s
cluster: {kafka: "4.2"}
topics:
  - {name: jobs, partitions: 2, replication-factor: 3}
producers:
  - {name: P0, topic: jobs, rate: 3}
groups:
  - id: workers
    type: share
    topics: [jobs]
    config: {max.poll.records: 3}
    group-config: {share.auto.offset.reset: earliest}
    consumers:
      - {name: W0, processing-time: 900ms, on-error: release}
      - {name: W1, processing-time: 900ms, on-error: release}
      - {name: W2, processing-time: 900ms, on-error: release}
      - {name: W3, processing-time: 900ms, on-error: release}
actions:
  - {at: 20s, do: produce, target: P0, partition: 0, poison: true}
  # A frozen member keeps its connection, and so its locks.
  - {at: 40s, do: freeze, target: W1}
  - {at: 80s, do: thaw, target: W1}
