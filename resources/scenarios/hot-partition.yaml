version: 1
title: One customer makes a hot partition
duration: 90s
cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 4, replication-factor: 3}
producers:
  # It lingers for so long that its batches can be seen to fill.
  - {name: P0, topic: orders, rate: 8, keys: 20, hot-key: 0.7, config: {linger.ms: 2000, batch.size: 2048}}
groups:
  - id: billing
    topics: [orders]
    config: {auto.offset.reset: earliest, max.poll.records: 10}
    consumers:
      - {name: C0, processing-time: 250ms}
      - {name: C1, processing-time: 250ms}
      - {name: C2, processing-time: 250ms}
      - {name: C3, processing-time: 250ms}
