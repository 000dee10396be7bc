version: 1
title:
  en: Keep up with the producer
  zh_CN: 跟上生产者
summary:
  en: More consumers alone do not help.
  zh_CN: 光加消费者没有用。

duration: 90s
cluster: {kafka: "4.2"}
topics:
  - {name: orders, replication-factor: 3}
producers:
  - {name: P0, topic: orders, rate: 45, start: 10s}
groups:
  - id: shop
    topics: [orders]
    config: {auto.offset.reset: earliest, max.poll.records: 10}
    consumers: [{name: C0, processing-time: 100ms}]

challenge:
  task:
    en: >-
      Orders come at 45 a second, and each takes 100 ms to process. The lag only grows. Size the topic and the
      group so that they keep up, with as few consumers as you can.
    zh_CN: 订单每秒来 45 个，每个要处理 100 毫秒，积压只增不减。请调整主题和消费者组的规模，用尽量少的消费者跟上进度。
  may-change:
    partitions: 2
    consumers: 2
  goals:
    - text:
        en: No record waits for more than 3 s
        zh_CN: 没有消息等待超过 3 秒
      if: longest-wait(shop) <= 3s
    - text:
        en: There are at most 5 consumers
        zh_CN: 消费者不超过 5 个
      if: member-count(shop) <= 5
    - text:
        en: At least 3,500 records are processed
        zh_CN: 至少处理 3500 条消息
      if: processed(shop) - duplicates(shop) >= 3500
  hints:
    - en: How many records a second can one consumer process?
      zh_CN: 一个消费者每秒能处理多少条消息？
    - en: A partition has one reader. With 6 partitions and 5 consumers, one has twice the work.
      zh_CN: 一个分区只有一个消费者。6 个分区配 5 个消费者，就有一个要干两份活。
