version: 1
title:
  en: Topics, partitions and groups
  zh_CN: 主题、分区和消费者组
summary:
  en: The members of a group share the partitions. Separate groups each get every record.
  zh_CN: 同一个组的成员分担分区；不同的组各自收到全部消息。
picture: both

topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first}
groups:
  - id: billing
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers: [C0, C1]
  - id: audit
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers: [A0]
actions:
  - {at: 12500ms, do: produce, target: P0, partition: 0, value: hello}

steps:
  - wait: 12750ms
    view: flow
    say:
      en: >-
        The producer P0 has just sent a record, "hello". It is on its way to the topic first. A topic is split
        into partitions, and each record goes to one of them.
      zh_CN: 生产者 P0 刚发出一条消息“hello”，它正发往主题 first。一个主题分成若干个分区，每条消息只进其中一个。

  - id: both
    wait: 2s
    view: {chart: flow, partition: first-0, offset: 0}
    say:
      en: >-
        It was appended to first-0, and got the offset 0. Two consumers have fetched it: C0 of the group
        billing, and A0 of the group audit. It is still in the partition, as reading takes nothing out.
      zh_CN: 它被追加到 first-0，偏移量是 0。有两个消费者拉取了它：billing 组的 C0 和 audit 组的 A0。它仍然留在分区里，因为消费并不会把消息拿走。
    predict:
      question:
        en: Thirty more records are coming. How many will C0 and C1 process together?
        zh_CN: 接下来还有 30 条消息。C0 和 C1 一共会处理其中多少条？
      choices:
        - text:
            en: 15, as audit takes the rest
            zh_CN: 15 条，其余归 audit
          if: processed(billing) == 16
        - text:
            en: 30, each record once
            zh_CN: 30 条，每条一次
          if: processed(billing) == 31
        - text:
            en: 60, each record twice
            zh_CN: 60 条，每条两次
          if: processed(billing) == 61
    check: processed(billing) == 1 and processed(audit) == 1

  - do:
      - {do: set, target: P0, rate: 3}
      - {do: set, target: P0, rate: 0, after: 10100ms}
    wait: 12s
    view: {chart: flow, panel: consoles}
    highlight: [C0, C1]
    say:
      en: >-
        Consumers with the same group id share the work. C0 reads {partitions(C0)} and C1 reads
        {partitions(C1)}, so no record is in both their consoles. A0 is alone in its group, and has printed
        all {processed(audit)}. Every group gets every record.
      zh_CN: 组 ID 相同的消费者分担工作：C0 消费 {partitions(C0)}，C1 消费 {partitions(C1)}，所以没有哪条消息同时出现在两者的控制台里。A0 单独属于一个组，{processed(audit)} 条全都打印了。每个组都会收到全部消息。
    check: processed(audit) == acked(P0)

  - do:
      - {do: close, target: A0}
      - {do: produce, target: P0, count: 9, after: 1s}
    wait: 8s
    view: flow
    say:
      en: >-
        The flag is a group's bookmark in a partition: its committed offset. We have closed A0 and sent more
        records. The flags of billing have moved on, while audit is {lag(audit)} records behind. That is its
        lag, and it holds up nobody else.
      zh_CN: 小旗是消费者组在分区里的书签，也就是已提交的偏移量。我们关掉 A0，又发了几条消息。billing 的小旗继续往前走，audit 则落后了 {lag(audit)} 条。这就是它的积压，不会拖累别的组。
    predict:
      question:
        en: A0 starts again. Which records does it get?
        zh_CN: A0 重新启动，会收到哪些消息？
      choices:
        - text:
            en: All, from the beginning
            zh_CN: 从头开始的全部消息
          if: duplicates(audit) > 0
        - text:
            en: Those that it has missed
            zh_CN: 停机期间没消费的那些
          if: duplicates(audit) == 0 and processed(audit) == acked(P0)
        - text:
            en: Only new ones
            zh_CN: 只有新消息
          if: skipped(audit) > 0
    check: lag(billing) == 0 and lag(audit) == 9

  - do: {do: start, target: A0}
    wait: 12s
    view: {chart: flow, group: audit}
    highlight: A0
    say:
      en: >-
        It went on from its group's bookmarks. Both groups have now processed all {acked(P0)} records, each at
        its own pace.
      zh_CN: 它从本组的书签接着读。现在两个组都处理完了全部 {acked(P0)} 条消息，各按各的节奏。
    check: processed(billing) == acked(P0) and lag(audit) == 0
