version: 1
title:
  en: Replicas
  zh_CN: 副本
summary:
  en: AR, ISR and OSR; the log end and the high watermark; a follower lags, dies and returns.
  zh_CN: AR、ISR 和 OSR；LEO 与高水位；Follower 落后、宕机又归来。
picture: behind

topics:
  - {name: first, replicas: [[1, 2, 0]]}
producers:
  - {name: P0, topic: first, rate: 2, config: {acks: 1}}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0]

steps:
  - id: start
    wait: 10250ms
    view: replicas
    highlight: [AR, ISR, OSR]
    say:
      en: >-
        The partition first-0 has three replicas, on the brokers {replicas(first-0)}. That list is the AR, the
        assigned replicas. Clients talk to the leader, {leader(first-0)}, and the followers fetch from it.
        Those that keep up are the ISR, the in-sync replicas; the others are the OSR.
      zh_CN: 分区 first-0 有三个副本，分别在 Broker {replicas(first-0)} 上，这个列表就是 AR（全部副本）。客户端的读写都交给 Leader（{leader(first-0)}），Follower 从它那里拉取数据。跟得上的副本组成 ISR（同步副本），其余的是 OSR。
    check: isr(first-0) == [0, 1, 2]

  - id: behind
    do: {do: cut, target: broker-2, from: broker-1}
    wait: 12s
    highlight: [first-0 on broker-1, first-0 on broker-2]
    say:
      en: >-
        We have cut the link between broker-2 and the leader. A replica's LEO, its log end offset, is where
        its next record goes: {log-end(first-0)} on the leader, but {log-end(first-0, broker-2)} on broker-2.
        The high watermark, HW, is the lowest LEO in the ISR, so it is stuck at {high-watermark(first-0)}.
      zh_CN: 我们切断了 broker-2 与 Leader 之间的网络。副本的 LEO（日志末端偏移量）是它下一条消息的位置：Leader 是 {log-end(first-0)}，而 broker-2 只有 {log-end(first-0, broker-2)}。高水位（HW）是 ISR 中最小的 LEO，所以它卡在了 {high-watermark(first-0)}。
    predict:
      question:
        en: How far can a consumer read?
        zh_CN: 消费者能读到哪里？
      choices:
        - text:
            en: To the leader's LEO
            zh_CN: Leader 的 LEO
          if: position(first-0) == log-end(first-0)
        - text:
            en: To the high watermark
            zh_CN: 高水位
          if: position(first-0) == high-watermark(first-0)
    check: high-watermark(first-0) == log-end(first-0, broker-2)

  - view: assignment
    highlight: first-0
    say:
      en: >-
        C0 stands at {position(first-0)}, though the leader's log ends at {log-end(first-0)}. Consumers see
        only what every in-sync replica has, because anything above that could still vanish in a failover.
      zh_CN: C0 停在 {position(first-0)}，尽管 Leader 的日志已经写到了 {log-end(first-0)}。消费者只能看到所有同步副本都有的消息，因为高水位以上的消息在故障切换时还可能丢失。

  - until: osr(first-0) == 2
    wait: 2100ms
    view: replicas
    highlight: [ISR, OSR]
    say:
      en: >-
        After {took(start)} the leader has given up on broker-2, and moved it to the OSR. The limit is
        replica.lag.time.max.ms, {setting(cluster, replica.lag.time.max.ms)}, and it is checked every half of
        that. The high watermark has caught up, and is at {high-watermark(first-0)}.
      zh_CN: 过了 {took(start)}，Leader 不再等 broker-2，把它移入了 OSR。时限是 replica.lag.time.max.ms，即 {setting(cluster, replica.lag.time.max.ms)}，每隔一半的时间检查一次。高水位随即赶了上来，现在是 {high-watermark(first-0)}。
    check: took(start) >= 29s and took(start) <= 46s and high-watermark(first-0) > high-watermark(first-0)@behind

  - id: healed
    do: {do: heal, target: broker-2, from: broker-1}
    until: osr(first-0) == none
    wait: 3s
    highlight: ISR
    say:
      en: >-
        The link is back. Broker-2 has fetched what it missed, and on reaching the high watermark it has
        rejoined the ISR. That follower was alive, but lagging. What about a dead one?
      zh_CN: 网络恢复了。broker-2 补上了错过的消息，追到高水位之后重新加入了 ISR。刚才这个 Follower 是活着但落后了。如果它死了呢？
    predict:
      question:
        en: We kill broker-2. How soon does it leave the ISR?
        zh_CN: 我们杀死 broker-2。它多久会离开 ISR？
      choices:
        - text:
            en: At once
            zh_CN: 立刻
          if: took(healed) < 1s
        - text:
            en: Within 9 s
            zh_CN: 9 秒之内
          if: took(healed) >= 1s and took(healed) < 9100ms
        - text:
            en: After 30 s or more
            zh_CN: 30 秒以上
          if: took(healed) >= 30s

  - do: {do: kill, target: broker-2}
    until: osr(first-0) == 2
    wait: 3s
    highlight: [broker-2, OSR]
    belief:
      en: a dead follower leaves the ISR after 30 s.
      zh_CN: 死掉的 Follower 要过 30 秒才会离开 ISR。
    say:
      en: >-
        It took {took(healed)}. A dead broker stops sending heartbeats, and after broker.session.timeout.ms,
        {setting(cluster, broker.session.timeout.ms)}, the controller fences it and takes it out of the ISRs.
        The 30 s rule is for a follower that lives but lags.
      zh_CN: 只用了 {took(healed)}。死掉的 Broker 不再发送心跳，过了 broker.session.timeout.ms（{setting(cluster, broker.session.timeout.ms)}），控制器就把它隔离，并移出各个 ISR。30 秒的规则针对的是活着但落后的 Follower。
    ask:
      en: Press Restart on broker-2.
      zh_CN: 点击 broker-2 上的“重启”。
    check: registration(broker-2) == fenced

  - do: {do: start, target: broker-2}
    until: osr(first-0) == none
    wait: 2s
    highlight: first-0 on broker-2
    say:
      en: >-
        Its log was still on disk, so it fetched only the rest. It is back in the ISR, with its LEO at
        {log-end(first-0, broker-2)}.
      zh_CN: 它的日志还在磁盘上，所以只需拉取缺少的部分。现在它回到了 ISR，LEO 是 {log-end(first-0, broker-2)}。

  - restart:
      producers:
        - {name: P0, topic: oops, rate: 2}
    wait: 8s
    view: replicas
    highlight: oops-0
    say:
      en: >-
        One warning. This producer wrote to a topic that did not exist, so the cluster created it with the
        defaults: one partition and {count(replicas(oops-0))} replica. If {leader(oops-0)} fails, the topic is
        down. Create your topics yourself.
      zh_CN: 最后提醒一点。这个生产者写入了一个不存在的主题，集群便按默认值自动创建了它：一个分区，{count(replicas(oops-0))} 个副本。{leader(oops-0)} 一旦故障，这个主题就不可用了。主题还是应该自己创建。
    check: count(replicas(oops-0)) == 1
