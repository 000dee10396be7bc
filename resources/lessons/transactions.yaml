version: 1
title:
  en: Transactions
  zh_CN: 事务
summary:
  en: Markers, the last stable offset, and what a dead producer holds up.
  zh_CN: 事务标记、LSO，以及故障的生产者会挡住什么。
picture: held

cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: orders, config: {transactional.id: shop, transaction.timeout.ms: 30000}}
  - {name: P1, topic: orders}
groups:
  - id: billing
    topics: [orders]
    config: {isolation.level: read_committed, auto.offset.reset: earliest}
    consumers: [C0]
  - id: audit
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers: [A0]

steps:
  - wait: 8s
    view: flow
    highlight: P0
    say:
      en: >-
        P0 has a transactional.id, so it writes in transactions. C0 has isolation.level=read_committed. A0 has
        the default, read_uncommitted.
      zh_CN: P0 配置了 transactional.id，所以用事务写消息。C0 设置了 isolation.level=read_committed，A0 用的是默认值 read_uncommitted。
    predict:
      question:
        en: P0 sends three records, and does not commit yet. Who gets them?
        zh_CN: P0 发送三条消息，暂不提交。谁会收到？
      choices:
        - text:
            en: Nobody
            zh_CN: 谁也收不到
          if: processed(audit) + processed(billing) == 0
        - text:
            en: Only A0
            zh_CN: 只有 A0
          if: processed(audit) == 3 and processed(billing) == 0
        - text:
            en: Both
            zh_CN: 都会收到
          if: processed(billing) == 3

  - do: {do: produce, target: P0, count: 3}
    wait: 3s
    highlight: LSO
    belief:
      en: the records of a transaction are held back until it commits.
      zh_CN: 事务里的消息要等提交之后才写入日志。
    say:
      en: >-
        They are in the log at once, and A0 has read them. But C0 stops at the last stable offset, LSO: the
        start of the oldest open transaction, here {last-stable-offset(orders-0)}.
      zh_CN: 它们立刻就写进了日志，A0 已经读到了。但 C0 只能读到 LSO（Last Stable Offset）为止，也就是最早的未结束事务的起点，这里是 {last-stable-offset(orders-0)}。

  - do: {do: commit, target: P0}
    wait: 3s
    highlight: orders-0@3
    say:
      en: >-
        P0 has committed. Its coordinator stored that decision, and had a marker written to the partition. The
        marker takes offset 3, though no application sees it. Now C0 has processed {processed(billing)}
        records too.
      zh_CN: P0 提交了事务。事务协调器先记下这个决定，再往分区里写一个事务标记。标记占用偏移量 3，但应用程序看不到它。现在 C0 也处理了 {processed(billing)} 条消息。
    predict:
      question:
        en: P0 sends two more records, and aborts. What becomes of them?
        zh_CN: P0 再发两条消息，然后中止事务。这两条消息会怎样？
      choices:
        - text:
            en: They are deleted from the log
            zh_CN: 从日志里删除
          if: log-end(orders-0) <= 5
        - text:
            en: They stay in the log
            zh_CN: 留在日志里
          if: log-end(orders-0) == 7
    check: processed(billing) == 3

  - do:
      - {do: produce, target: P0, count: 2}
      - {do: abort, target: P0, after: 2s}
    wait: 5s
    highlight: [orders-0@4, orders-0@5]
    say:
      en: >-
        A log is never changed, so an abort is only another marker. C0 fetches those records and drops them.
        A0 has processed {aborted-read(audit)} orders that never happened.
      zh_CN: 日志从不修改，所以中止也只是再写一个标记。C0 拉取到这些消息后会直接丢弃，而 A0 已经处理了 {aborted-read(audit)} 个并不存在的订单。
    predict:
      question:
        en: P0 dies in its next transaction. Does C0 get the plain records that P1 sends afterwards?
        zh_CN: P0 死在了下一个事务中间。之后 P1 发的普通消息，C0 能收到吗？
      choices:
        - text:
            en: At once
            zh_CN: 立刻就能
          if: processed(billing) > 3
        - text:
            en: Not for a while
            zh_CN: 暂时不能
          if: processed(billing) == 3
    check: aborted-read(billing) == 0 and aborted-read(audit) == 2

  - id: held
    do:
      - {do: produce, target: P0}
      - {do: kill, target: P0, after: 1s}
      - {do: produce, target: P1, count: 4, after: 2s}
    wait: 10s
    highlight: LSO
    say:
      en: >-
        One open transaction holds back everything behind it in the partition, whoever wrote that. The log
        ends at {log-end(orders-0)}, and C0 waits at {last-stable-offset(orders-0)}.
      zh_CN: 一个未结束的事务，会挡住分区里排在它后面的所有消息，不管是谁写的。日志已经写到 {log-end(orders-0)}，C0 还停在 {last-stable-offset(orders-0)}。

  - until: processed(billing) > 3
    wait: 1s
    view: transactions
    say:
      en: >-
        The coordinator has aborted it, as it was older than transaction.timeout.ms, {setting(P0,
        transaction.timeout.ms)} here. Starting P0 again would have done that at once: a new process with the
        same transactional.id aborts what the old one left, and fences it.
      zh_CN: 事务超过了 transaction.timeout.ms（这里是 {setting(P0, transaction.timeout.ms)}），协调器把它中止了。重启 P0 则能立刻解决：使用同一个 transactional.id 的新进程会中止旧进程留下的事务，并把旧进程隔离。
    check: processed(billing) == 7
