version: 1
title:
  en: Take over quickly
  zh_CN: 快速接管
summary:
  en: Notice a crash soon, but forgive a pause.
  zh_CN: 崩溃要尽快发现，停顿要能容忍。

duration: 80s
cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 4, replication-factor: 3}
producers:
  - {name: P0, topic: orders, rate: 8}
groups:
  - id: shop
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers: [C0, C1]

challenge:
  task:
    en: >-
      When a consumer crashes, its orders wait for 45 s. Shorten that. But the consumers also pause for up to
      10 s to collect garbage, and that must not cost them their partitions.
    zh_CN: 消费者崩溃后，它的订单要等 45 秒才有人处理。请缩短这段时间。不过消费者也会因为 GC 停顿最多 10 秒，不能因此丢掉分区。
  may-change:
    session.timeout.ms: 45s
    heartbeat.interval.ms: 3s
  cases:
    - name:
        en: C0 crashes
        zh_CN: C0 崩溃
      actions:
        - {at: 20s, do: kill, target: C0}
    - name:
        en: C1 pauses for 10 s
        zh_CN: C1 停顿 10 秒
      actions:
        - {at: 20s, do: freeze, target: C1}
        - {at: 30s, do: thaw, target: C1}
  goals:
    - text:
        en: No partition is unread for more than 20 s
        zh_CN: 没有分区连续 20 秒以上无人消费
      if: longest-pause(shop) <= 20s
    - text:
        en: A member that only pauses is not removed
        zh_CN: 只是停顿的成员不会被移出
      if: removal(C1) == none
    - text:
        en: At least 300 records are processed
        zh_CN: 至少处理 300 条消息
      if: processed(shop) - duplicates(shop) >= 300
  hints:
    - en: Only the session tells a crash from a pause.
      zh_CN: 区分崩溃和停顿，靠的只是会话。
    - en: A session counts from the last heartbeat, and the others hear of a rebalance at their next one.
      zh_CN: 会话从最后一次心跳算起；其他成员要到下一次心跳才知道要再平衡。
