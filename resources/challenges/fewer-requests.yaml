version: 1
title:
  en: Send fewer requests
  zh_CN: 减少请求次数
summary:
  en: One request for each record is too many.
  zh_CN: 每条消息单独发一次请求，开销太大。

duration: 40s
cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: orders, rate: 100}
groups:
  - id: shop
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers: [C0]

challenge:
  task:
    en: >-
      This producer sends 100 small records a second, and nearly each goes in a request of its own. Take the
      load off the brokers, without letting records sit in the producer for long.
    zh_CN: 这个生产者每秒发送 100 条小消息，几乎每条都单独占一个请求。请给 Broker 减负，同时别让消息在生产者里停留太久。
  view: producer
  may-change:
    linger.ms: 0
    batch.size: 200
  goals:
    - text:
        en: At most 200 Produce requests are sent
        zh_CN: Produce 请求不超过 200 个
      if: requests(P0) <= 200
    - text:
        en: At least 3,950 of the 4,000 records are acknowledged by the end
        zh_CN: 到结束时，4000 条消息中至少 3950 条得到确认
      if: acked(P0) >= 3950
  hints:
    - en: A batch is sent when it is full, or when it has waited for linger.ms.
      zh_CN: 批次写满了，或者等待时间达到 linger.ms，就会发送。
    - en: 200 requests in 40 s is one every 200 ms. How many bytes come in that time?
      zh_CN: 40 秒 200 个请求，就是每 200 毫秒一个。这段时间会来多少字节？
