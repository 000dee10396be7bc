version: 1
title:
  en: Topics, partitions and groups
  zh_CN: 主题、分区和消费者组
summary:
  en: The members of a group share the partitions. Separate groups each get every record.
  zh_CN: 同一个组的成员分担分区；不同的组各自收到全部消息。
picture: billing

topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 3}
groups:
  - id: billing
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers: [C0, C1]
  - id: audit
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers: [A0]

steps:
  - until: high-watermark(first-0) >= 6
    view: {chart: log, partition: first-0}
    highlight: offset
    say:
      en: >-
        A topic is a stream of records, split into partitions. This is first-0, one of the three partitions of
        the topic first. Each record is appended at the end and gets the next offset. So far there are
        {log-end(first-0)}.
      zh_CN: 主题是一条消息流，分成若干个分区。这是主题 first 的三个分区之一：first-0。每条消息都追加在末尾，并得到下一个偏移量。目前已有 {log-end(first-0)} 条。

  - id: billing
    until: state(billing) == Stable and unread(billing) == none
    wait: 4s
    view: {chart: assignment, group: billing}
    highlight: [C0, C1]
    say:
      en: >-
        Consumers that give the same group id form a consumer group and share the work. In the group billing,
        C0 reads {partitions(C0)} and C1 reads {partitions(C1)}. Within a group, a partition has just one
        reader.
      zh_CN: 使用同一个组 ID 的消费者组成一个消费者组，共同分担工作。在 billing 组里，C0 消费 {partitions(C0)}，C1 消费 {partitions(C1)}。在一个组内，每个分区只有一个消费者。
    predict:
      question:
        en: A second group, audit, reads the same topic. Which records does it get?
        zh_CN: 另一个组 audit 也在消费这个主题。它会收到哪些消息？
      choices:
        - text:
            en: Those that billing leaves
            zh_CN: billing 剩下的那些
          if: processed(audit) == 0
        - text:
            en: About half
            zh_CN: 大约一半
          if: processed(audit) > 0 and processed(audit) < acked(P0)
        - text:
            en: All of them
            zh_CN: 全部
          if: processed(audit) == acked(P0)

  - do: {do: set, target: P0, rate: 0}
    wait: 6s
    view: {chart: assignment, group: audit}
    highlight: totals
    say:
      en: >-
        We have stopped the producer, to count. It wrote {acked(P0)} records. The group billing has processed
        {processed(billing)}, and audit has processed {processed(audit)}. Reading takes nothing out of a
        topic.
      zh_CN: 我们停下生产者来数一数。它写入了 {acked(P0)} 条消息，billing 组处理了 {processed(billing)} 条，audit 组处理了 {processed(audit)} 条。消费并不会把消息从主题里拿走。
    check: processed(billing) == acked(P0)

  - view: {chart: offsets, group: audit}
    highlight: committed
    say:
      en: >-
        What a group does keep is a bookmark in each partition: its committed offset. In first-0, audit has
        reached {committed(first-0)}. Every group has bookmarks of its own, so a slow group never holds up
        another.
      zh_CN: 消费者组真正保存的，是它在每个分区里的书签：已提交的偏移量。audit 在 first-0 里已经读到 {committed(first-0)}。每个组都有自己的书签，所以慢的组不会拖累别的组。
    check: committed(first-0) == log-end(first-0)

  - id: console
    restart:
      groups:
        - {id: console-consumer-41862, topics: [first], consumers: [{name: tty1, start: 5s}]}
        - {id: console-consumer-7305, topics: [first], consumers: [{name: tty2, start: 15s}]}
    wait: 14s
    highlight: [state, totals]
    say:
      en: >-
        Now someone starts kafka-console-consumer without --group. It makes up a group id with a random number
        in it, so it is alone in its group and owns all {count(partitions(tty1))} partitions. It skips what
        was written before, unless you add --from-beginning.
      zh_CN: 现在有人不带 --group 启动了 kafka-console-consumer。它会用随机数编一个组 ID，所以它独自成组，拥有全部 {count(partitions(tty1))} 个分区。除非加上 --from-beginning，否则它会跳过之前写入的消息。
    predict:
      question:
        en: The same command is run in a second terminal. How many partitions does that one get?
        zh_CN: 在第二个终端里运行同一条命令。它会分到几个分区？
      choices:
        - text:
            en: None
            zh_CN: 一个也没有
          if: count(partitions(tty2)) == 0
        - text:
            en: One or two
            zh_CN: 一两个
          if: count(partitions(tty2)) > 0 and count(partitions(tty2)) < 3
        - text:
            en: All three
            zh_CN: 全部三个
          if: count(partitions(tty2)) == 3
    check: skipped(console-consumer-41862) > 0

  - wait: 10s
    view: {chart: assignment, group: console-consumer-7305}
    highlight: state
    say:
      en: >-
        It made up another id, so it is another group, and both terminals print every new record. To let them
        share the partitions, give both the same --group.
      zh_CN: 它编了另一个 ID，于是成了另一个组，两个终端都会打印每一条新消息。想让它们分担分区，就给两者指定同一个 --group。
    check: count(partitions(tty1)) == 3
