version: 1
title: Twelve consumers and two groups
duration: 2m
cluster: {brokers: 3}
topics:
  - {name: orders, partitions: 36, replication-factor: 3}
  - {name: refunds, partitions: 12, replication-factor: 3}
producers:
  - {name: shop, topic: orders, rate: 60, keys: 500}
  - {name: support, topic: refunds, rate: 6}
groups:
  - id: billing
    topics: [orders, refunds]
    config: {partition.assignment.strategy: cooperative-sticky, auto.offset.reset: earliest}
    consumers: [C0, C1, C2, C3, C4, C5, C6, C7, C8, C9, C10, C11]
  - id: audit
    topics: [refunds]
    config: {auto.offset.reset: earliest}
    consumers: [auditor-a, {name: auditor-b, processing-time: 400ms}]
actions:
  - {at: 20s, do: kill, target: C4}
  - {at: 90s, do: start, target: C4}
