version: 1
title: An open transaction holds a consumer back
duration: 70s
cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 2, replication-factor: 3}
producers:
  - name: P0
    topic: orders
    rate: 1
    transaction: 5s
    config: {transactional.id: shop, transaction.timeout.ms: 20000}
  # It has no transactions, and yet its records wait behind those of P0.
  - {name: P1, topic: orders, rate: 0.3}
groups:
  - id: billing
    topics: [orders]
    config: {isolation.level: read_committed, auto.offset.reset: earliest}
    consumers: [C0]
actions:
  - {at: 10500ms, do: abort, target: P0}
  - {at: 24500ms, do: kill, target: P0}
  - {at: 60s, do: start, target: P0}
