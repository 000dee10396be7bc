version: 1
title:
  en: Share groups
  zh_CN: 共享组
summary:
  en: 'Kafka as a queue: more workers than partitions, locks, and a limit on deliveries.'
  zh_CN: 把 Kafka 当队列用：消费者可以多于分区，逐条加锁，投递次数有上限。
picture: shared

cluster: {kafka: "4.2"}
topics:
  - {name: jobs, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: jobs, rate: 3, start: 7s}
groups:
  - id: workers
    topics: [jobs]
    config: {auto.offset.reset: earliest, max.poll.records: 2}
    consumers:
      - {name: W0, processing-time: 900ms}
      - {name: W1, processing-time: 900ms}
      - {name: W2, processing-time: 900ms}
      - {name: W3, processing-time: 900ms}

steps:
  - wait: 25s
    view: flow
    highlight: "{idle(workers)}"
    say:
      en: >-
        Three jobs a second come into one partition, and each takes most of a second. In a consumer group a
        partition has one owner, so {count(idle(workers))} of the four workers are idle, and the lag is
        {lag(workers)}.
      zh_CN: 每秒有三个任务进入同一个分区，每个要处理将近一秒。在消费者组里，一个分区只归一个成员，所以四个消费者里有 {count(idle(workers))} 个闲着，积压已有 {lag(workers)} 条。
    predict:
      question:
        en: The same four form a share group instead. How many get work?
        zh_CN: 同样四个消费者改成共享组。有几个会拿到任务？
      choices:
        - text:
            en: One
            zh_CN: 一个
          if: received(W0) == processed(workers)
        - text:
            en: All four
            zh_CN: 四个都会
          if: received(W0) > 0 and received(W1) > 0 and received(W2) > 0 and received(W3) > 0

  - id: shared
    restart:
      groups:
        - id: workers
          type: share
          topics: [jobs]
          config: {max.poll.records: 2}
          group-config: {share.auto.offset.reset: earliest}
          consumers:
            - {name: W0, processing-time: 900ms, on-error: release}
            - {name: W1, processing-time: 900ms, on-error: release}
            - {name: W2, processing-time: 900ms, on-error: release}
            - {name: W3, processing-time: 900ms, on-error: release}
    wait: 25s
    view: flow
    highlight: jobs-0
    say:
      en: >-
        Nobody owns the partition. Its leader hands each record to whoever fetches first, and locks it for
        that member until it is acknowledged. The lag is {lag(workers)}. The price is order: a later job may
        be done first.
      zh_CN: 分区不归任何成员。谁先来拉取，Leader 就把消息给谁，并为它加锁，直到它确认为止。现在积压是 {lag(workers)} 条。代价是不再保证顺序：后来的任务可能先完成。
    predict:
      question:
        en: A poison record comes, and each worker releases it. What happens?
        zh_CN: 来了一条毒消息，每个消费者都处理失败并释放了它。会怎样？
      choices:
        - text:
            en: It goes round for ever
            zh_CN: 它会一直被重新投递
          if: archived(workers) == 0
        - text:
            en: Kafka gives up on it
            zh_CN: Kafka 会放弃它
          if: archived(workers) > 0

  - id: poisoned
    do: {do: produce, target: P0, poison: true}
    wait: 9s
    highlight: jobs-0
    say:
      en: >-
        Kafka counts each record's deliveries. After group.share.delivery.count.limit, {setting(cluster,
        group.share.delivery.count.limit)}, it has archived this one. The other jobs went on meanwhile.
      zh_CN: Kafka 会记录每条消息的投递次数。达到 group.share.delivery.count.limit（{setting(cluster, group.share.delivery.count.limit)} 次）后，这条消息就被归档了。其他任务一直在照常处理。
    check: archived(workers) == 1

  - id: frozen
    do: {do: freeze, target: W1}
    wait: 10s
    highlight: W1
    say:
      en: >-
        W1 has frozen, and what it had fetched stays locked. The others work on past that, but the flag, the
        group's start offset, cannot.
      zh_CN: W1 卡住了，它拉取的消息还锁着。其他成员越过这些消息继续处理，但小旗（组的起始偏移量）没法前进。
    check: lag(workers) > 0

  - until: redelivered(workers) > redelivered(workers)@frozen
    wait: 3s
    highlight: jobs-0
    say:
      en: >-
        A lock lasts for {setting(cluster, group.share.record.lock.duration.ms)}. Then the record is offered
        again, and another worker has taken it. No rebalance was needed. W1 may still finish it too, so this
        is at least once.
      zh_CN: 锁的有效期是 {setting(cluster, group.share.record.lock.duration.ms)}。到期后消息重新可供投递，已经被另一个消费者拿走，全程不需要再平衡。W1 醒来后也可能把它处理完，所以这是“至少一次”。
