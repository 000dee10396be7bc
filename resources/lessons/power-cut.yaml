version: 1
title:
  en: A power cut, and eligible replicas
  zh_CN: 断电与 ELR
summary:
  en: The last replica in sync loses its page cache. Who may lead next?
  zh_CN: ISR 里最后一个副本断电，丢了页缓存。下一任 Leader 该选谁？
picture: waiting

cluster: {kafka: "3.9"}
topics:
  - {name: orders, replicas: [[0, 1, 2]], config: {min.insync.replicas: 2}}
producers:
  - {name: P0, topic: orders, rate: 1}
groups:
  - id: test
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers: [C0]

steps:
  - do:
      - {do: stop, target: broker-2, after: 15s}
      - {do: stop, target: broker-1, after: 20s}
    wait: 25s
    view: replicas
    highlight: ISR
    say:
      en: >-
        This is Kafka 3.9, with acks=all and min.insync.replicas=2. Both followers have been stopped, one
        after the other. The leader is alone in the ISR, and refuses writes. Every acknowledged record is on
        broker-0 and on broker-1.
      zh_CN: 这是 Kafka 3.9，acks=all，min.insync.replicas=2。两个 Follower 先后停机，ISR 里只剩 Leader，它开始拒绝写入。每条已确认的消息在 broker-0 和 broker-1 上都有。
    check: isr(orders-0) == 0

  - do: {do: power-cut, target: broker-0, lose: 15s}
    wait: 20s
    highlight: broker-0
    say:
      en: >-
        Now broker-0 loses power. Kafka does not wait for the disk when it writes, so what was only in the
        page cache is gone: here, its last 15 s.
      zh_CN: 现在 broker-0 断电了。Kafka 写入时不等待刷盘，所以只在页缓存里的数据没了，这里是最后 15 秒的。
    predict:
      question:
        en: Broker-0 is back first, and then broker-1. Is anything acknowledged lost?
        zh_CN: broker-0 先恢复，broker-1 随后恢复。已确认的消息会丢吗？
      choices:
        - text:
            en: No, broker-1 has it all
            zh_CN: 不会，broker-1 上都有
          if: lost(P0) == 0
        - text:
            en: 'Yes'
            zh_CN: 会
          if: lost(P0) > 0

  - do:
      - {do: start, target: broker-0}
      - {do: start, target: broker-1, after: 15s}
    until: isr(orders-0) has 1
    wait: 1s
    view: {chart: replicas, partition: orders-0}
    highlight: totals
    say:
      en: >-
        Broker-0 was still the ISR, so it became the leader, with its short log. Broker-1 then cut its own log
        to match, and {lost(P0)} acknowledged records are lost. No setting was wrong.
      zh_CN: ISR 里仍然是 broker-0，所以它带着残缺的日志当上了 Leader。broker-1 随后把自己的日志截断到与它一致，{lost(P0)} 条已确认的消息就此丢失。而所有配置都没有错。

  - id: waiting
    restart:
      cluster: {kafka: "4.2"}
      actions:
        - {at: 15s, do: stop, target: broker-2}
        - {at: 20s, do: stop, target: broker-1}
        - {at: 25s, do: power-cut, target: broker-0, lose: 15s}
        - {at: 45s, do: start, target: broker-0}
    wait: 55s
    view: replicas
    highlight: orders-0
    say:
      en: >-
        The same happens to Kafka 4.2. It remembers that broker-1 left an ISR that was too small to commit
        anything more, and keeps it as an eligible leader replica, in the ELR. Broker-0 is back, but it did
        not shut down cleanly, so it is not elected.
      zh_CN: 同样的故障发生在 Kafka 4.2 上。它记得 broker-1 离开之后，ISR 已经小到无法再提交新消息，于是把它留在 ELR（合格 Leader 副本）里。broker-0 虽然恢复了，但它不是正常关闭的，不能当选。
    ask:
      en: Press Restart on broker-1.
      zh_CN: 点击 broker-1 上的“重启”。
    check: leader(orders-0) == none and elr(orders-0) == 1

  - do: {do: start, target: broker-1}
    until: count(isr(orders-0)) == 2
    wait: 3s
    highlight: [leader, totals]
    say:
      en: >-
        The new leader is {leader(orders-0)}, and {lost(P0)} records are lost. The partition was offline for
        longer, and in return it has kept its promise.
      zh_CN: 新 Leader 是 {leader(orders-0)}，丢失的消息是 {lost(P0)} 条。分区不可用的时间变长了，换来的是已确认的消息一条不丢。
    check: lost(P0) == 0 and leader(orders-0) == broker-1
