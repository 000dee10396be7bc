version: 1
title:
  en: Skip no order
  zh_CN: 一个订单也不漏
summary:
  en: Orders vanish, and nothing reports an error.
  zh_CN: 订单不见了，却没有任何报错。

duration: 100s
cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: orders, rate: 8}
groups:
  - id: shop
    topics: [orders]
    config: {enable.auto.commit: false, session.timeout.ms: 10000}
    consumers: [{name: C0, start: 10s, processing-time: 50ms, restart-after: 2s}]
actions:
  - {at: 30s, do: produce, target: P0, count: 100}
  - {at: 32s, do: kill, target: C0}
  - {at: 70s, do: set, target: P0, rate: 0}

challenge:
  task:
    en: >-
      This consumer starts 10 s after the producer, and later crashes once. Some orders are never processed,
      for two different reasons. Process them all, and repeat few.
    zh_CN: 这个消费者比生产者晚 10 秒启动，后来又崩溃了一次。有些订单始终没被处理，原因有两个。请让每个订单都得到处理，同时尽量少重复。
  may-change:
    auto.offset.reset: latest
    commit: before-processing
    max.poll.records: 500
  goals:
    - text:
        en: Nothing is skipped
        zh_CN: 没有漏消费
      if: skipped(shop) == 0
    - text:
        en: At most 10 records are processed twice
        zh_CN: 重复处理的消息不超过 10 条
      if: duplicates(shop) <= 10
    - text:
        en: At least 650 records are processed
        zh_CN: 至少处理 650 条消息
      if: processed(shop) - duplicates(shop) >= 650
  hints:
    - en: Where does a group start that has never committed?
      zh_CN: 从未提交过的组，从哪里开始消费？
    - en: 'A crash costs the batch in hand: it is skipped or repeated, depending on when it was committed.'
      zh_CN: 崩溃的代价是手里那一批：漏掉还是重复，取决于提交的时机。
