version: 1
title:
  en: Get through the burst
  zh_CN: 扛过突发流量
summary:
  en: The same batch, over and over.
  zh_CN: 同一批消息，翻来覆去。

duration: 4m
cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: orders, config: {batch.size: 131072}}
groups:
  - id: shop
    topics: [orders]
    config: {auto.offset.reset: earliest, enable.auto.commit: false, max.poll.interval.ms: 30000}
    consumers: [{name: C0, processing-time: 200ms}]
actions:
  - {at: 10s, do: produce, target: P0, count: 600}

challenge:
  task:
    en: >-
      A burst of 600 orders arrives, and each takes 200 ms. The consumer works without a break, and yet its
      lag does not fall. Get it through. The database also wants few commits.
    zh_CN: 一下子来了 600 个订单，每个要处理 200 毫秒。消费者一刻不停，积压却不见下降。请让它处理完。另外，数据库希望提交次数少一些。
  view: pipeline
  may-change:
    max.poll.records: 500
  goals:
    - text:
        en: The lag is 0 at the end
        zh_CN: 结束时积压为 0
      if: lag(shop) == 0
    - text:
        en: Nothing is processed twice
        zh_CN: 没有重复处理
      if: duplicates(shop) == 0
    - text:
        en: There are at most 10 commits
        zh_CN: 提交不超过 10 次
      if: commits(shop) <= 10
    - text:
        en: At least 600 records are processed
        zh_CN: 至少处理 600 条消息
      if: processed(shop) - duplicates(shop) >= 600
  hints:
    - en: Look for max.poll.interval.ms in the Fetch pipeline view.
      zh_CN: 在“拉取流水线”视图里找一找 max.poll.interval.ms。
    - en: A whole batch must be done within that interval.
      zh_CN: 一整批消息必须在这个间隔内处理完。
