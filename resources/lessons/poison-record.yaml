version: 1
title:
  en: A poison record
  zh_CN: 毒消息
summary:
  en: One record that cannot be processed, and the crash loop that it starts.
  zh_CN: 一条处理不了的消息，以及它引起的反复崩溃。
picture: loop

cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 2, replication-factor: 3}
producers:
  - {name: P0, topic: orders, rate: 1}
groups:
  - id: test
    topics: [orders]
    config: {auto.offset.reset: earliest, session.timeout.ms: 10000}
    consumers:
      - {name: C0, restart-after: 3s}
      - {name: C1, restart-after: 3s}

steps:
  - do: {do: produce, target: P0, partition: 0, value: not json, poison: true, after: 12s}
    until: state(C0) == crashed
    wait: 1s
    view: flow
    highlight: C0
    say:
      en: >-
        A record in orders-0 could not be parsed. The application threw, and C0 has ended without a commit. A
        supervisor starts each consumer again 3 s after a crash.
      zh_CN: orders-0 里有一条消息解析不了。应用程序抛出异常，C0 没提交就退出了。消费者崩溃 3 秒后，守护进程会把它重新拉起。
    predict:
      question:
        en: How do things stand two minutes later?
        zh_CN: 两分钟后会是什么情况？
      choices:
        - text:
            en: All is well again
            zh_CN: 恢复正常
          if: lag(orders-0) < 10
        - text:
            en: orders-0 is still stuck at that record
            zh_CN: orders-0 还卡在这条消息上
          if: lag(orders-0) > 40

  - id: loop
    wait: 2m
    highlight: orders-0
    say:
      en: >-
        Whoever gets orders-0 starts at its commit, {committed(orders-0)}, meets the same record, and dies. A
        commit is a single offset, so it cannot leave one record out. Behind it {lag(orders-0)} records wait,
        and the crashes have cost the whole group {rebalances(test)} rebalances.
      zh_CN: 谁分到 orders-0，都会从已提交的偏移量 {committed(orders-0)} 开始，碰到同一条消息，然后崩溃。提交的只是一个偏移量，没法单独跳过某一条。它后面已经积压了 {lag(orders-0)} 条，反复崩溃还让整个组再平衡了 {rebalances(test)} 次。
    check: findings() has crash-loop

  - restart:
      groups:
        - id: test
          topics: [orders]
          config: {auto.offset.reset: earliest, session.timeout.ms: 10000}
          consumers:
            - {name: C0, restart-after: 3s, on-error: skip}
            - {name: C1, restart-after: 3s, on-error: skip}
      actions:
        - {at: 12s, do: produce, target: P0, partition: 0, value: not json, poison: true}
    wait: 20s
    view: flow
    highlight: orders-0
    markdown:
      en: |
        The cure is in the application, as no setting of Kafka's helps:

        - Catch the error and go on, as here: {skipped(test)} record is skipped.
        - Better, first copy the record to a dead-letter topic.
      zh_CN: |
        Kafka 的配置解决不了这个问题，要改应用程序：

        - 像这里一样捕获异常、继续处理：只跳过了 {skipped(test)} 条。
        - 更好的做法是先把它转存到死信主题。
    check: skipped(test) == 1 and state(C0) == running
