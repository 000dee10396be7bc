version: 1
title:
  en: Lose nothing when a broker dies
  zh_CN: Broker 宕机也不丢消息
summary:
  en: Any one of the three, at a bad moment.
  zh_CN: 三台里的任意一台，还挑在最坏的时候。

duration: 90s
cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 3}
producers:
  - {name: P0, topic: orders, rate: 6}
groups:
  - id: shop
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers: [C0]

challenge:
  task:
    en: >-
      One of the three brokers loses its link to the other two, and dies 4 s later. It may be any of them.
      Lose no acknowledged order, and go on taking new ones.
    zh_CN: 三台 Broker 中有一台先与另外两台断开，4 秒后宕机，哪一台都有可能。请保证已确认的订单一个不丢，并且还能继续接收新订单。
  view: replicas
  may-change:
    replication-factor: 1
    acks: 1
    min.insync.replicas: 1
  cases:
    - name:
        en: broker-0 dies
        zh_CN: broker-0 宕机
      actions:
        - {at: 15s, do: cut, target: broker-0, from: broker-1}
        - {at: 15s, do: cut, target: broker-0, from: broker-2}
        - {at: 19s, do: kill, target: broker-0}
        - {at: 60s, do: set, target: P0, rate: 0}
    - name:
        en: broker-1 dies
        zh_CN: broker-1 宕机
      actions:
        - {at: 15s, do: cut, target: broker-1, from: broker-0}
        - {at: 15s, do: cut, target: broker-1, from: broker-2}
        - {at: 19s, do: kill, target: broker-1}
        - {at: 60s, do: set, target: P0, rate: 0}
    - name:
        en: broker-2 dies
        zh_CN: broker-2 宕机
      actions:
        - {at: 15s, do: cut, target: broker-2, from: broker-0}
        - {at: 15s, do: cut, target: broker-2, from: broker-1}
        - {at: 19s, do: kill, target: broker-2}
        - {at: 60s, do: set, target: P0, rate: 0}
  goals:
    - text:
        en: No acknowledged record is lost
        zh_CN: 已确认的消息不丢失
      if: lost(P0) == 0
    - text:
        en: All 360 records are acknowledged
        zh_CN: 360 条消息全部得到确认
      if: acked(P0) >= 360
    - text:
        en: At least 360 records are processed
        zh_CN: 至少处理 360 条消息
      if: processed(shop) - duplicates(shop) >= 360
  hints:
    - en: A partition whose only replica is dead has no leader.
      zh_CN: 唯一的副本宕机后，分区就没有 Leader 了。
    - en: With acks=1 the leader answers before any follower has the record.
      zh_CN: acks=1 时，Follower 还没收到消息，Leader 就已经应答了。
    - en: If min.insync.replicas equals the number of replicas, one death stops all writes.
      zh_CN: 如果 min.insync.replicas 等于副本数，宕机一台就写不进去了。
