version: 1
title:
  en: Share the load evenly
  zh_CN: 把负载分均匀
summary:
  en: Three topics, and one consumer that gets every remainder.
  zh_CN: 三个主题，余数全落在一个消费者头上。

duration: 45s
cluster: {kafka: "4.2"}
topics:
  - {name: a, partitions: 4, replication-factor: 3}
  - {name: b, partitions: 4, replication-factor: 3}
  - {name: c, partitions: 4, replication-factor: 3}
producers:
  - {name: P0, topic: a, rate: 5}
groups:
  - id: shop
    topics: [a, b, c]
    config: {auto.offset.reset: earliest}
    consumers: [C0, C1, C2, {name: C3, start: 25s}, {name: C4, start: 25s}]

challenge:
  task:
    en: >-
      Three consumers read three topics, and two more join after 25 s. Now some have three partitions, and one
      has none. Even that out, and let the old members keep what does not have to move.
    zh_CN: 三个消费者消费三个主题，25 秒后又加入两个。现在有的分到三个分区，有的一个也没有。请把负载分均匀，并且让老成员留住不必迁移的分区。
  view: assignment
  may-change:
    strategy: range
  goals:
    - text:
        en: No member has two partitions more than another
        zh_CN: 任意两个成员的分区数相差不到两个
      if: skew(shop) <= 1
    - text:
        en: At most 4 partitions are given up
        zh_CN: 被交出的分区不超过 4 个
      if: revoked(shop) <= 4
    - text:
        en: At least 200 records are processed
        zh_CN: 至少处理 200 条消息
      if: processed(shop) - duplicates(shop) >= 200
  hints:
    - en: Range takes each topic alone.
      zh_CN: Range 对每个主题单独计算。
    - en: Under an eager strategy every member first gives up everything, even what it gets back.
      zh_CN: 在 Eager 策略下，每个成员都先交出全部分区，哪怕随后又拿回来。
