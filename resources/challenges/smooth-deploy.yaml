version: 1
title:
  en: Deploy without a pause
  zh_CN: 发布不停顿
summary:
  en: Each restart stops the whole group.
  zh_CN: 每重启一个实例，整个组都要停下来。

duration: 3m
cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 12, replication-factor: 3}
producers:
  - {name: P0, topic: orders, rate: 12}
groups:
  - id: shop
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers:
      - {name: C0, assign-time: 1s, revoke-time: 1s}
      - {name: C1, assign-time: 1s, revoke-time: 1s}
      - {name: C2, assign-time: 1s, revoke-time: 1s}
      - {name: C3, assign-time: 1s, revoke-time: 1s}
actions:
  - {at: 50s, do: rolling-restart, group: shop, every: 30s, down: 2s}

challenge:
  task:
    en: >-
      Four pods are restarted in turn. Each needs 1 s to take on a partition, and 1 s to hand one over. Deploy
      with no pause of more than 10 s, and without disturbing the pods whose turn it is not.
    zh_CN: 四个 Pod 轮流重启。每接手一个分区要 1 秒，每交出一个分区也要 1 秒。请让发布过程中没有超过 10 秒的停顿，也不打扰还没轮到的 Pod。
  view: assignment
  may-change:
    strategy: range
    static-membership: "off"
  goals:
    - text:
        en: No partition is unread for more than 10 s
        zh_CN: 没有分区连续 10 秒以上无人消费
      if: longest-pause(shop) <= 10s
    - text:
        en: The group rebalances at most twice
        zh_CN: 再平衡不超过 2 次
      if: rebalances(shop) <= 2
    - text:
        en: At least 2,000 records are processed
        zh_CN: 至少处理 2000 条消息
      if: processed(shop) - duplicates(shop) >= 2000
  hints:
    - en: Count the rebalances on the timeline. Why does a restart cause any?
      zh_CN: 数一数时间线上的再平衡。为什么重启会引起再平衡？
    - en: >-
        A pod that is back within its session can simply keep its partitions, if the coordinator recognises
        it.
      zh_CN: 只要协调器认得它，在会话到期前回来的 Pod 就能直接拿回原来的分区。
