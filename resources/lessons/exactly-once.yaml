version: 1
title:
  en: Exactly-once processing
  zh_CN: 精确一次处理
summary:
  en: Read, process and write, with the result and the offset in one transaction.
  zh_CN: 消费、处理、再写出：把结果和偏移量放进同一个事务。
picture: once

cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 1, replication-factor: 3}
  - {name: invoices, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: orders}
groups:
  - id: billing
    topics: [orders]
    config: {isolation.level: read_committed, enable.auto.commit: false, auto.offset.reset: earliest, session.timeout.ms: 10000, max.poll.records: 5}
    consumers:
      - {name: C0, processing-time: 1s, output: invoices, restart-after: 3s}
actions:
  - {at: 5s, do: produce, target: P0, count: 10}

steps:
  - until: processed(billing) == 8
    wait: 500ms
    view: flow
    highlight: commit
    say:
      en: >-
        C0 reads ten orders, writes an invoice for each, and commits after every five. It has written
        {log-end(invoices-0)} invoices, and its commit is at {committed(orders-0)}.
      zh_CN: C0 消费十个订单，为每个订单写一张发票，每处理五个提交一次。现在它写了 {log-end(invoices-0)} 张发票，已提交的偏移量是 {committed(orders-0)}。
    predict:
      question:
        en: C0 crashes now, and starts again. What is the result?
        zh_CN: C0 此刻崩溃，随后重启。结果会怎样？
      choices:
        - text:
            en: Each order gets one invoice
            zh_CN: 每个订单一张发票
          if: output-written(billing) == 10
        - text:
            en: Some get two
            zh_CN: 有些订单有两张
          if: output-duplicates(billing) > 0
        - text:
            en: Some get none
            zh_CN: 有些订单没有
          if: output-written(billing) < 10

  - do: {do: kill, target: C0}
    until: lag(billing) == 0
    wait: 2s
    highlight: orders-0
    say:
      en: >-
        It went on from its commit, so {output-duplicates(billing)} customers are billed twice. Writing the
        invoice and committing the offset are two steps, and a crash can come between them. An idempotent
        producer does not help, as these are new sends and not retries.
      zh_CN: 它从已提交的偏移量继续，于是有 {output-duplicates(billing)} 个客户收到了两张发票。写发票和提交偏移量是两步，崩溃可能正好发生在中间。幂等生产者帮不上忙，因为这是新的发送，不是重试。

  - restart:
      groups:
        - id: billing
          topics: [orders]
          config: {isolation.level: read_committed, enable.auto.commit: false, auto.offset.reset: earliest, session.timeout.ms: 10000, max.poll.records: 5}
          consumers:
            - {name: C0, processing-time: 1s, output: invoices, restart-after: 3s, producer-config: {transactional.id: billing-0}}
    until: processed(billing) == 8
    wait: 500ms
    view: flow
    markdown:
      en: |
        Now each batch is one transaction:

        1. `beginTransaction()`, and `send()` for each invoice
        2. `sendOffsetsToTransaction()`
        3. `commitTransaction()`
      zh_CN: |
        现在每一批都是一个事务：

        1. `beginTransaction()`，逐张 `send()` 发票
        2. `sendOffsetsToTransaction()`
        3. `commitTransaction()`
    predict:
      question:
        en: C0 crashes at the same point. Is any order processed twice?
        zh_CN: C0 在同一个位置崩溃。会有订单被处理两次吗？
      choices:
        - text:
            en: None
            zh_CN: 不会
          if: duplicates(billing) == 0
        - text:
            en: Some are
            zh_CN: 会
          if: duplicates(billing) > 0

  - id: once
    do: {do: kill, target: C0}
    until: committed(orders-0) == 10
    wait: 2s
    view: transactions
    belief:
      en: exactly-once means that the code runs once for each record.
      zh_CN: 精确一次就是每条消息只执行一次处理代码。
    say:
      en: >-
        {duplicates(billing)} orders were processed again. But their first invoices were aborted when C0 came
        back, so a read_committed reader sees {output-written(billing)} invoices for ten orders. That covers
        what is written to Kafka. An email would still have been sent twice.
      zh_CN: 有 {duplicates(billing)} 个订单被重新处理了。但 C0 重启时，它们的第一张发票随事务一起中止，所以 read_committed 的下游看到的是十个订单、{output-written(billing)} 张发票。这只对写入 Kafka 的结果有效：如果是发邮件，照样会发两封。
    check: output-written(billing) == 10 and output-duplicates(billing) == 0
