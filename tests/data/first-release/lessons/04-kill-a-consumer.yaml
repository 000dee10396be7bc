version: 1
title:
  en: Kill a consumer
  zh_CN: 杀死一个消费者
summary:
  en: Why its partitions lie unread for 45 seconds, and how a clean close avoids that.
  zh_CN: 为什么它的分区会有 45 秒无人消费，以及正常关闭如何避免这一点。
picture: waiting

topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0, C1, C2]

steps:
  - id: before
    wait: 20s
    highlight: C0
    say:
      en: >-
        Three consumers share seven partitions, and all is well. C0 reads {partitions(C0)}. Its ring shows the
        time left in its session, which every heartbeat renews.
      zh_CN: 三个消费者分担七个分区，一切正常。C0 消费 {partitions(C0)}。它的圆环显示会话的剩余时间，每次心跳都会续期。
    ask:
      en: 'Press Kill on C0. That is kill -9: it cannot say goodbye.'
      zh_CN: 点击 C0 上的“杀死”。这相当于 kill -9：它来不及道别。

  - id: killed
    do: {do: kill, target: C0}
    wait: 500ms
    highlight: C0
    say:
      en: C0 is dead, and its connections are closed. C1 and C2 are alive and well.
      zh_CN: C0 已经死了，连接也断开了。C1 和 C2 仍然正常。
    predict:
      question:
        en: Who reads C0's partitions 20 seconds from now?
        zh_CN: 20 秒之后，谁在消费 C0 的分区？
      choices:
        - text:
            en: C1 alone
            zh_CN: 只有 C1
          if: unread(test) == none and partitions(C1) has partitions(C0)@before
        - text:
            en: C1 and C2
            zh_CN: C1 和 C2
          if: unread(test) == none and partitions(C2) has first-2
        - text:
            en: Nobody
            zh_CN: 没有人
          if: unread(test) == partitions(C0)@before
    check: state(C0) == killed

  - id: waiting
    wait: 20s
    highlight: [C0, "{unread(test)}"]
    say:
      en: >-
        A closed connection tells the coordinator nothing, as C0 might only be reconnecting. It waits for
        session.timeout.ms, {setting(C0, session.timeout.ms)}, and {session-left(C0)} are left. Meanwhile
        {lag(C0)} records have piled up on {unread(test)}.
      zh_CN: 连接断开对协调器来说不算什么，因为 C0 也许只是在重连。它要等满 session.timeout.ms，即 {setting(C0, session.timeout.ms)}，现在还剩 {session-left(C0)}。与此同时，{unread(test)} 上已经积压了 {lag(C0)} 条消息。
    check: state(test) == Stable

  - until: removal(C0) == session-timeout
    highlight: state
    say:
      en: >-
        The session has run out, {since(before)} after the kill. It counted from C0's last heartbeat or
        commit. The coordinator removes C0 and starts a rebalance, and the others hear of it at their next
        heartbeat.
      zh_CN: 杀死 C0 之后 {since(before)}，会话到期了。会话是从 C0 最后一次心跳或提交算起的。协调器把 C0 移出组并发起再平衡，其他成员会在下一次心跳时得知。
    predict:
      question:
        en: Where will first-0, first-1 and first-2 go, and what of the rest?
        zh_CN: first-0、first-1、first-2 会分给谁？其余的分区呢？
      choices:
        - text:
            en: To C1; the rest stay put
            zh_CN: 给 C1，其余不动
          if: partitions(C1) has partitions(C0)@before and partitions(C2) == partitions(C2)@before
        - text:
            en: To C1; the rest are cut anew
            zh_CN: 给 C1，其余重新切分
          if: partitions(C1) has partitions(C0)@before and partitions(C2) != partitions(C2)@before
        - text:
            en: They are split between C1 and C2
            zh_CN: 由 C1 和 C2 分担
          if: partitions(C2) has first-2
    check: since(before) > 41s and since(before) <= 45s

  - until: generation(test) == 2 and state(test) == Stable and unread(test) == none
    wait: 5s
    highlight: first-4
    belief:
      en: a dead consumer's partitions move as a block, and a second rebalance spreads them.
      zh_CN: 死去消费者的分区先整体交给一个成员，之后再通过第二次再平衡分散开。
    say:
      en: >-
        It does look like that, since only those three had a backlog. But there is one rebalance, and range
        starts from scratch: C1 gets {partitions(C1)} and C2 gets {partitions(C2)}. Even first-4 has moved. C1
        also repeats {duplicates(test)} records that C0 had processed but not committed.
      zh_CN: 看起来确实像，因为只有那三个分区有积压。但实际上只有一次再平衡，Range 从头计算：C1 分到 {partitions(C1)}，C2 分到 {partitions(C2)}，连 first-4 也换了主人。另外，C0 已处理却未提交的 {duplicates(test)} 条消息被 C1 重复处理了。
    check:
      - generation(test) == 2
      - moved(test, before) has first-4
      - duplicates(test) > 0

  - id: again
    restart:
      actions: []
    wait: 20s
    highlight: C0
    say:
      en: >-
        Let us start again, and be kinder to C0. A program that calls close() commits its offsets and tells
        the coordinator that it is leaving.
      zh_CN: 我们重新来一次，这回对 C0 温和一些。调用 close() 的程序会先提交偏移量，再告诉协调器自己要离开。
    ask:
      en: Press Close on C0.
      zh_CN: 点击 C0 上的“关闭”。

  - do: {do: close, target: C0}
    until: generation(test) == 2 and state(test) == Stable and unread(test) == none
    wait: 4s
    highlight: totals
    say:
      en: >-
        This time every partition has a reader again after {took(again)}, and {duplicates(test)} records are
        repeated. So close your consumers. A shorter session.timeout.ms helps when they crash, but then a long
        pause can get a healthy member removed.
      zh_CN: 这一次只过了 {took(again)}，每个分区就都重新有了消费者，重复的消息是 {duplicates(test)} 条。所以请正常关闭消费者。调小 session.timeout.ms 能更快发现崩溃，但一次较长的停顿也可能让健康的成员被误踢。
    check:
      - took(again) < 4s
      - duplicates(test) == 0
