version: 1
title:
  en: Duplicates and skipped records
  zh_CN: 重复消费与漏消费
summary:
  en: When you commit decides what a crash costs; auto.offset.reset decides where you start.
  zh_CN: 提交的时机决定崩溃的代价；auto.offset.reset 决定从哪里开始。
picture: gap

topics:
  - {name: first, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest, session.timeout.ms: 10000}
    consumers: [C0]

steps:
  - id: gap
    until: commits(test) >= 2
    wait: 3s
    view: offsets
    highlight: [committed, position]
    say:
      en: >-
        C0 commits automatically, every {setting(C0, auto.commit.interval.ms)}. Its position has reached
        {position(first-0)}, but its last commit says {committed(first-0)}. The records in between are
        processed, and Kafka does not know it.
      zh_CN: C0 每隔 {setting(C0, auto.commit.interval.ms)} 自动提交一次。它的消费位置已经到了 {position(first-0)}，而最后一次提交的是 {committed(first-0)}。两者之间的消息已经处理过了，Kafka 却并不知道。
    predict:
      question:
        en: C0 crashes now, and starts again. What becomes of those records?
        zh_CN: C0 此刻崩溃，然后重启。这些消息会怎样？
      choices:
        - text:
            en: They are processed twice
            zh_CN: 被处理两次
          if: duplicates(test) > 0
        - text:
            en: They are skipped
            zh_CN: 被漏掉
          if: skipped(test) > 0
        - text:
            en: Neither
            zh_CN: 都不会
          if: duplicates(test) + skipped(test) == 0
    check: position(first-0) > committed(first-0)

  - do:
      - {do: kill, target: C0}
      - {do: start, target: C0}
    wait: 16s
    view: assignment
    highlight: totals
    say:
      en: >-
        A new owner starts from the committed offset, so {duplicates(test)} records were processed again.
        Committing after processing means at least once: nothing is lost, but your code must cope with
        repeats.
      zh_CN: 新的所有者从已提交的偏移量开始，所以有 {duplicates(test)} 条消息被重复处理了。先处理后提交，得到的是“至少一次”：不会丢消息，但你的代码必须能应对重复。
    check: duplicates(test) == position(first-0)@gap - committed(first-0)@gap

  - id: early
    restart:
      groups:
        - id: test
          topics: [first]
          config: {partition.assignment.strategy: range, auto.offset.reset: earliest, session.timeout.ms: 10000, enable.auto.commit: false}
          consumers: [{name: C0, commit: before-processing, processing-time: 90ms}]
    until: unprocessed(C0) > 10
    wait: 500ms
    view: offsets
    highlight: committed
    say:
      en: >-
        This consumer does it the other way round: it commits a batch first, and then processes it. It has
        committed {committed(first-0)}, and still has {unprocessed(C0)} of those records in hand.
      zh_CN: 这个消费者的做法正好相反：先提交一批，再去处理。它已经提交到 {committed(first-0)}，而其中还有 {unprocessed(C0)} 条消息没处理完。
    predict:
      question:
        en: It crashes now, and starts again. What becomes of the records in hand?
        zh_CN: 它此刻崩溃，然后重启。手里的这些消息会怎样？
      choices:
        - text:
            en: They are processed twice
            zh_CN: 被处理两次
          if: duplicates(test) > 0
        - text:
            en: They are skipped
            zh_CN: 被漏掉
          if: skipped(test) > 0
        - text:
            en: Neither
            zh_CN: 都不会
          if: duplicates(test) + skipped(test) == 0

  - do:
      - {do: kill, target: C0}
      - {do: start, target: C0}
      - {do: set, target: C0, processing-time: 0ms}
    wait: 20s
    view: assignment
    highlight: totals
    say:
      en: >-
        The commit said that they were done, so {skipped(test)} records will never be processed. That is at
        most once. For exactly once, store the offset together with the result, in one transaction.
      zh_CN: 提交表明它们已经处理完了，所以有 {skipped(test)} 条消息永远不会被处理。这就是“至多一次”。要做到“恰好一次”，就得把偏移量和处理结果放在同一个事务里保存。
    check: skipped(test) == unprocessed(C0)@early

  - id: late
    restart:
      cluster:
        config: {offsets.retention.minutes: 1, offsets.retention.check.interval.ms: 10000}
      groups:
        - id: test
          topics: [first]
          config: {partition.assignment.strategy: range}
          consumers: [{name: C0, start: 10s}]
    wait: 25s
    highlight: totals
    say:
      en: >-
        A new group has no committed offset, and then auto.offset.reset decides. This one started late with
        the default, latest, and so it passed over the {skipped(test)} records that were already there. With
        earliest it would have read them.
      zh_CN: 新的组没有已提交的偏移量，这时由 auto.offset.reset 决定从哪里开始。这个组启动得晚，用的是默认值 latest，于是跳过了已有的 {skipped(test)} 条消息。如果用 earliest，就会读到它们。
    check: skipped(test) > 100

  - do: {do: close, target: C0}
    until: committed(first-0) == none
    view: offsets
    highlight: [value, committed]
    say:
      en: >-
        Offsets do not last for ever either. C0 has been closed for {since(late)}, and the empty group's
        offsets have expired. That takes offsets.retention.minutes: seven days by default, and one minute
        here.
      zh_CN: 偏移量也不是永久保存的。C0 已经关闭了 {since(late)}，这个空组的偏移量过期了。过期时间由 offsets.retention.minutes 决定：默认七天，这里是一分钟。
    predict:
      question:
        en: C0 comes back. Where does it go on?
        zh_CN: C0 回来了。它从哪里继续？
      choices:
        - text:
            en: Where it stopped
            zh_CN: 上次停下的地方
          if: skipped(test) == skipped(test)@late and duplicates(test) == 0
        - text:
            en: At the beginning
            zh_CN: 从头开始
          if: duplicates(test) > 0
        - text:
            en: At the end
            zh_CN: 从末尾开始
          if: skipped(test) > skipped(test)@late

  - do: {do: start, target: C0}
    wait: 12s
    view: assignment
    highlight: totals
    say:
      en: >-
        To Kafka it is a new group again, so latest applies again. Another
        {skipped(test) - skipped(test)@late} records are skipped, without any error. If every record matters,
        use earliest.
      zh_CN: 在 Kafka 看来它又成了一个新组，于是 latest 再次生效。又有 {skipped(test) - skipped(test)@late} 条消息被漏掉，而且没有任何报错。如果每条消息都重要，请使用 earliest。
