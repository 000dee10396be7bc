version: 1
title:
  en: Keys and the partitioner
  zh_CN: 消息的 key 与分区器
summary:
  en: What decides a record's partition, what keeps its order, and how a partition gets hot.
  zh_CN: 消息进哪个分区，顺序靠什么保证，热点分区又是怎么来的。
picture: hot

cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: orders, placement: partitioner}
groups:
  - id: test
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers: [C0, C1, C2]

steps:
  - do: {do: produce, target: P0, key: alice, count: 3, after: 8s}
    wait: 10s
    view: flow
    highlight: orders-0
    say:
      en: >-
        Three orders with the key "alice" have gone to orders-0. The producer hashes the key with murmur2, and
        takes that modulo the number of partitions. So one customer's orders share a partition, and stay in
        order.
      zh_CN: 三个 key 为“alice”的订单都进了 orders-0。生产者对 key 做 murmur2 哈希，再对分区数取模。所以同一个客户的订单总在同一个分区里，顺序不会乱。
    predict:
      question:
        en: The topic grows to 4 partitions. Where does alice's next order go?
        zh_CN: 主题扩到 4 个分区。alice 的下一个订单会去哪里？
      choices:
        - text:
            en: Surely to the same partition
            zh_CN: 一定还是原来的分区
          if: log-end(orders-0) == 4
        - text:
            en: Perhaps to another
            zh_CN: 可能换到别的分区
          if: log-end(orders-0) == 3
    check: log-end(orders-0) == 3

  - do:
      - {do: add-partitions, topic: orders, partitions: 4}
      - {do: close, target: P0, after: 1s}
      - {do: start, target: P0, after: 2s}
      - {do: produce, target: P0, key: alice, after: 3s}
    wait: 5s
    highlight: orders-1
    say:
      en: >-
        Once the producer knows of four partitions, the same hash gives orders-1. The old orders stay where
        they are, so another consumer may get the new one first. Where order matters, choose the number of
        partitions at the start.
      zh_CN: 生产者得知有四个分区后，同一个哈希值算出的是 orders-1。旧订单还留在原处，所以新订单可能被另一个消费者先处理。对顺序有要求，就要一开始定好分区数。
    check: log-end(orders-1) == 1

  - restart: {}
    wait: 10s
    view: flow
    highlight: P0
    say:
      en: We start again, with empty partitions. The next records have no key.
      zh_CN: 我们从空分区重新开始。接下来的消息没有 key。
    predict:
      question:
        en: Twelve small records are sent. How are they spread?
        zh_CN: 发送 12 条小消息，它们会怎么分布？
      choices:
        - text:
            en: Four to each partition
            zh_CN: 每个分区四条
          if: count(idle(test)) == 0 and log-end(orders-0) == 4
        - text:
            en: All to one partition
            zh_CN: 全进一个分区
          if: log-end(orders-0) != 4

  - do:
      - {do: set, target: P0, rate: 4}
      - {do: set, target: P0, rate: 0, after: 3100ms}
    wait: 5s
    belief:
      en: records without a key go to the partitions in turn.
      zh_CN: 没有 key 的消息会轮流发往各个分区。
    say:
      en: >-
        That was so before Kafka 2.4. The sticky partitioner stays on one partition until it has sent
        batch.size bytes there, {bytes(setting(P0, batch.size))}, and then draws another. Batches get larger,
        and over time it evens out.
      zh_CN: Kafka 2.4 之前确实如此。现在的黏性分区器会盯着一个分区写，写够 batch.size（{bytes(setting(P0, batch.size))}）再随机换一个。这样批次更大，时间一长也还是均匀的。
    check: acked(P0) == 12

  - restart:
      producers:
        - {name: P0, topic: orders, rate: 9, keys: 20, hot-key: 0.7, start: 10s}
      groups:
        - id: test
          topics: [orders]
          config: {auto.offset.reset: earliest, max.poll.records: 10}
          consumers:
            - {name: C0, processing-time: 250ms}
            - {name: C1, processing-time: 250ms}
            - {name: C2, processing-time: 250ms}
    wait: 10s
    view: flow
    say:
      en: >-
        Now 9 orders a second are coming, and seven in ten are of one large customer. Each consumer can
        process 4 a second, which makes 12 together.
      zh_CN: 现在每秒会来 9 个订单，其中七成属于同一个大客户。每个消费者每秒能处理 4 个，三个加起来是 12 个。
    predict:
      question:
        en: Will the group keep up?
        zh_CN: 这个组跟得上吗？
      choices:
        - text:
            en: Yes, with room to spare
            zh_CN: 跟得上，还有富余
          if: longest-wait(test) < 5s
        - text:
            en: No, its lag will grow
            zh_CN: 跟不上，积压会增长
          if: longest-wait(test) >= 5s

  - id: hot
    wait: 40s
    highlight: lag
    say:
      en: >-
        One key means one partition, and one partition means one consumer. That one is overloaded while the
        others wait, and the lag is {lag(test)}. More consumers would not help. A finer key would, such as the
        order's id.
      zh_CN: 一个 key 只对应一个分区，一个分区只对应一个消费者。它忙不过来，其他消费者却闲着，积压已有 {lag(test)} 条。加消费者没有用，要换一个更细的 key，比如订单号。
    check: findings() has hot-partition
