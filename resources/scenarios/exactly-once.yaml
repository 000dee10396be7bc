version: 1
title: Exactly once, though the processor is killed
duration: 60s
cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 1, replication-factor: 3}
  - {name: invoices, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: orders}
groups:
  - id: billing
    topics: [orders]
    config:
      isolation.level: read_committed
      enable.auto.commit: false
      auto.offset.reset: earliest
      session.timeout.ms: 10000
      max.poll.records: 5
    consumers:
      # Without the transactional.id, the same kill repeats three invoices.
      - name: C0
        processing-time: 1s
        output: invoices
        producer-config: {transactional.id: billing-0}
        restart-after: 5s
actions:
  - {at: 5s, do: produce, target: P0, count: 15}
  - {at: 13500ms, do: kill, target: C0}
