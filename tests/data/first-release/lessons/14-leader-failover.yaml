version: 1
title:
  en: A leader dies
  zh_CN: Leader 宕机
summary:
  en: Who elects whom, in KRaft and with ZooKeeper; truncation; and what acks=1 can lose.
  zh_CN: KRaft 和 ZooKeeper 模式下由谁选出谁；日志截断；acks=1 会丢掉什么。
picture: diverged

topics:
  - {name: first, replicas: [[1, 2, 0]]}
producers:
  - {name: P0, topic: first, rate: 2, config: {acks: all}}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0]

steps:
  - id: start
    wait: 12s
    view: replicas
    highlight: first-0
    say:
      en: >-
        Broker-1 leads first-0, whose replicas are {replicas(first-0)}, in that order. All three are in sync.
        Watching over the brokers is the controller, which in KRaft mode is a quorum of its own.
      zh_CN: broker-1 是 first-0 的 Leader，副本依次是 {replicas(first-0)}，三个都处于同步状态。监视各个 Broker 的是控制器；在 KRaft 模式下，它是一个独立的仲裁组。
    ask:
      en: Press Kill on broker-1.
      zh_CN: 点击 broker-1 上的“杀死”。

  - do: {do: kill, target: broker-1}
    wait: 3s
    highlight: broker-1
    say:
      en: >-
        Nobody can write to first-0 or read it now. The controller knows nothing yet: it waits for broker-1's
        session to run out.
      zh_CN: 现在谁也无法读写 first-0。控制器还不知情：它要等 broker-1 的会话到期。
    predict:
      question:
        en: Who will lead next?
        zh_CN: 下一任 Leader 是谁？
      choices:
        - text:
            en: broker-0, the lowest id
            zh_CN: broker-0，编号最小
          if: leader(first-0) == broker-0
        - text:
            en: broker-2, the next in the AR
            zh_CN: broker-2，在 AR 中排下一个
          if: leader(first-0) == broker-2
    check: leader(first-0) == broker-1

  - until: leader(first-0) != broker-1
    wait: 3s
    highlight: [leader, AR]
    say:
      en: >-
        After {took(start)}, the controller has chosen the first replica in the AR that is alive and in the
        ISR. The followers do not vote. The leader epoch has risen to {epoch(first-0)}, so that anything from
        the old leader can be told apart.
      zh_CN: 过了 {took(start)}，控制器按 AR 的顺序，选出了第一个存活且在 ISR 中的副本。Follower 之间并不投票。Leader 纪元升到了 {epoch(first-0)}，这样旧 Leader 留下的东西就能被区分出来。
    check: took(start) <= 9100ms

  - id: zookeeper
    restart:
      cluster: {controller: zookeeper}
      topics:
        - {name: first, replicas: [[0, 2, 1]]}
    wait: 12s
    view: replicas
    highlight: "{controller()}"
    belief:
      en: the controller is the broker that registers first in ZooKeeper.
      zh_CN: 最先在 ZooKeeper 里注册的 Broker 就是控制器。
    say:
      en: >-
        That is true of ZooKeeper mode, shown here, which Kafka 4.0 removed. There the controller is one of
        the brokers: {controller()} won the race for the /controller node.
      zh_CN: 这说的是 ZooKeeper 模式，也就是这里展示的模式，Kafka 4.0 已经移除了它。在这种模式下，控制器由某个 Broker 兼任：{controller()} 抢先创建了 /controller 节点。
    check: controller() == leader(first-0)

  - do: {do: kill, target: broker-0}
    until: leader(first-0) == broker-2
    wait: 4s
    highlight: "{controller()}"
    say:
      en: >-
        We killed the controller, which also led first-0. Its ZooKeeper session of
        {setting(cluster, zookeeper.session.timeout.ms)} had to run out first. Then {controller()} became the
        controller, and elected {leader(first-0)} by the same rule. That took {took(zookeeper)}.
      zh_CN: 我们杀死了控制器，它同时也是 first-0 的 Leader。先要等它长达 {setting(cluster, zookeeper.session.timeout.ms)} 的 ZooKeeper 会话到期，然后 {controller()} 成为控制器，按同样的规则选出了 {leader(first-0)}。一共用了 {took(zookeeper)}。
    check: took(zookeeper) > 10s

  - id: alone
    restart:
      producers:
        - {name: P0, topic: first, rate: 2, config: {acks: 1}}
      actions:
        - {at: 10s, do: cut, target: broker-1, from: broker-0}
        - {at: 10s, do: cut, target: broker-1, from: broker-2}
    wait: 17250ms
    view: replicas
    highlight: first-0 on broker-1
    say:
      en: >-
        Back in KRaft mode, this producer has acks=1: the leader answers without waiting for its followers.
        They have been cut off for a while, so {log-end(first-0) - log-end(first-0, broker-2)} acknowledged
        records exist only on broker-1.
      zh_CN: 回到 KRaft 模式。这个生产者设置了 acks=1：Leader 不等 Follower 就直接应答。Follower 已经断开了一阵子，所以有 {log-end(first-0) - log-end(first-0, broker-2)} 条已确认的消息只存在于 broker-1 上。
    predict:
      question:
        en: Broker-1 dies now, and returns later. What becomes of those records?
        zh_CN: broker-1 此刻宕机，稍后恢复。这些消息会怎样？
      choices:
        - text:
            en: The producer sends them again
            zh_CN: 生产者会重发
          if: lost(P0) == 0
        - text:
            en: They are lost
            zh_CN: 丢失了
          if: lost(P0) > 0

  - id: diverged
    do: {do: kill, target: broker-1}
    wait: 16s
    highlight: [first-0 on broker-1, totals]
    say:
      en: >-
        The new leader, {leader(first-0)}, never had them, and has given their offsets to other records. The
        producer was told that they were safe, so it will not send them again: {lost(P0)} records are lost.
      zh_CN: 新的 Leader（{leader(first-0)}）从来没有这些消息，已经把它们的偏移量给了别的消息。生产者早就收到了确认，所以不会重发：{lost(P0)} 条消息丢失了。

  - do:
      - {do: heal, target: broker-1}
      - {do: start, target: broker-1}
    until: truncated(first-0) > 0
    wait: 500ms
    highlight: first-0 on broker-1
    belief:
      en: a returning replica cuts its log back to its high watermark.
      zh_CN: 恢复的副本会把日志截断到自己的高水位。
    say:
      en: >-
        So it was before Kafka 0.11, and that could lose records which were safe. Now the replica tells the
        leader its last epoch, and learns where their logs part. Broker-1 has cut exactly {truncated(first-0)}
        records there. Here the two rules agree. They part when the high watermark lags behind.
      zh_CN: Kafka 0.11 之前确实如此，而那样做可能丢掉本来安全的消息。现在副本会把自己最后的纪元告诉 Leader，从而得知两份日志从哪里开始分叉。broker-1 恰好从那里截掉了 {truncated(first-0)} 条消息。这一次两种规则结果相同；高水位滞后时，两者就不一样了。
    check: truncated(first-0) == lost(P0)

  - restart:
      actions:
        - {at: 10s, do: cut, target: broker-1, from: broker-0}
        - {at: 10s, do: cut, target: broker-1, from: broker-2}
        - {at: 17250ms, do: kill, target: broker-1}
    wait: 35s
    view: replicas
    highlight: totals
    say:
      en: >-
        The same failure with acks=all, the default, loses {lost(P0)} records. The leader answered only for
        what the whole ISR had, and the producer sent the rest again. Add min.insync.replicas=2, so that the
        ISR cannot shrink to the leader alone and still accept writes.
      zh_CN: 同样的故障，换成默认的 acks=all，丢失的消息是 {lost(P0)} 条。Leader 只确认整个 ISR 都已收到的消息，其余的由生产者重发。再加上 min.insync.replicas=2，ISR 只剩 Leader 一个时就不会继续接受写入。
    check: lost(P0) == 0 and acked(P0) > 60
