version: 1
title:
  en: Write each record once
  zh_CN: 每条消息只写一次
summary:
  en: A retry must not leave a second copy in the log.
  zh_CN: 重试不能造成消息重复写入。

duration: 60s
cluster: {kafka: "4.2"}
topics:
  - {name: orders, replicas: [[0, 1, 2]]}
producers:
  - {name: P0, topic: orders, rate: 5, config: {request.timeout.ms: 2000}}
groups:
  - id: shop
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers: [C0]

challenge:
  task:
    en: >-
      The leader stalls for 5 s. The producer gives up waiting and sends again, and some orders are then in
      the log twice. Have every order written exactly once, even if the leader dies.
    zh_CN: Leader 卡顿了 5 秒。生产者等不到响应就重发，结果有些订单在日志里出现了两次。请让每个订单恰好写入一次，即使 Leader 宕机也一样。
  view: producer
  may-change:
    acks: 1
    enable.idempotence: false
    retries: 10
  cases:
    - name:
        en: The leader stalls
        zh_CN: Leader 卡顿
      actions:
        - {at: 15s, do: freeze, target: broker-0}
        - {at: 20s, do: thaw, target: broker-0}
        - {at: 45s, do: set, target: P0, rate: 0}
    - name:
        en: The leader stalls and dies
        zh_CN: Leader 卡顿后宕机
      actions:
        - {at: 15s, do: freeze, target: broker-0}
        - {at: 18s, do: kill, target: broker-0}
        - {at: 45s, do: set, target: P0, rate: 0}
  goals:
    - text:
        en: The log has as many records as were acknowledged
        zh_CN: 日志里的消息数与已确认的相等
      if: log-end(orders-0) - acked(P0) == 0
    - text:
        en: No send fails
        zh_CN: 没有发送失败
      if: failed(P0) == 0
    - text:
        en: At least 220 records are processed
        zh_CN: 至少处理 220 条消息
      if: processed(shop) - duplicates(shop) >= 220
  hints:
    - en: Without retries there are no copies, but then sends fail.
      zh_CN: 不重试就不会重复，但发送会失败。
    - en: With sequence numbers the leader recognises a retry. They need a certain value of acks.
      zh_CN: 有了序列号，Leader 就能认出重试。它对 acks 的取值有要求。
