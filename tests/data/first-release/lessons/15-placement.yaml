version: 1
title:
  en: Placement and reassignment
  zh_CN: 副本放置与重新分配
summary:
  en: Where replicas go, how to move or add them, and how leaders find their way back.
  zh_CN: 副本放在哪里，如何迁移或增加副本，Leader 又如何回到原位。
picture: placed

cluster: {brokers: 4}
topics:
  - {name: first, partitions: 4, replication-factor: 2}
producers:
  - {name: P0, topic: first, rate: 20}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0]

steps:
  - id: placed
    wait: 40s
    view: replicas
    highlight: AR
    say:
      en: >-
        A new topic's leaders go round the brokers in turn, and each follower goes to another broker than its
        leader. So every broker leads one of these four partitions, and follows one. A real cluster starts the
        round at a random broker.
      zh_CN: 新主题的 Leader 依次轮流放到各个 Broker 上，Follower 则放在与 Leader 不同的 Broker 上。于是在这四个分区里，每个 Broker 都担任一个 Leader 和一个 Follower。真实的集群会从随机的一个 Broker 开始轮。
    check: leads(broker-0) == first-0 and leads(broker-3) == first-3

  - do: {do: reassign, partition: first-0, replicas: [0, 3], throttle: 4000}
    wait: 4s
    highlight: first-0
    say:
      en: >-
        Kafka never moves a replica by itself, not even to a new broker. You give it a plan, with
        kafka-reassign-partitions. Ours takes first-0 from the brokers {replicas(first-0)@placed} to 0 and 3,
        with a throttle. While broker-3 copies the log, the partition has {count(replicas(first-0))} replicas.
      zh_CN: Kafka 从不自行迁移副本，即使加入了新的 Broker 也不会。你需要用 kafka-reassign-partitions 给它一个方案。我们的方案把 first-0 从 Broker {replicas(first-0)@placed} 迁到 0 和 3，并且限了速。在 broker-3 复制日志期间，这个分区有 {count(replicas(first-0))} 个副本。
    check: osr(first-0) == 3

  - until: replicas(first-0) == [0, 3]
    wait: 1s
    highlight: first-0
    say:
      en: >-
        Only when the new replica is in the ISR is the old one deleted. The AR is now {replicas(first-0)}, and
        the partition was served all along.
      zh_CN: 等新副本进入 ISR 之后，旧副本才会被删除。现在 AR 是 {replicas(first-0)}，整个过程中分区一直可以读写。

  - do: {do: reassign, partition: first-1, replicas: [1, 2, 0]}
    until: count(isr(first-1)) == 3
    wait: 2s
    highlight: first-1
    say:
      en: >-
        A higher replication factor is made the same way, as kafka-topics cannot change it. The plan simply
        lists more brokers: first-1 now has the replicas {replicas(first-1)}.
      zh_CN: 增加副本因子也是同样的做法，因为 kafka-topics 命令改不了它。只要在方案里多列几个 Broker 就行：first-1 现在的副本是 {replicas(first-1)}。
    ask:
      en: Press Close on broker-2, as you would for an upgrade.
      zh_CN: 点击 broker-2 上的“关闭”，就像升级时那样。

  - id: down
    do: {do: close, target: broker-2}
    wait: 10s
    highlight: first-2
    say:
      en: >-
        In a controlled shutdown a broker hands over first, so there is hardly a gap. Now {leader(first-2)}
        leads two partitions: {leads(leader(first-2))}.
      zh_CN: 受控关闭时，Broker 会先交出 Leader 身份，所以几乎没有中断。现在 {leader(first-2)} 担任两个分区的 Leader：{leads(leader(first-2))}。
    predict:
      question:
        en: Broker-2 starts again and catches up. Does it lead first-2 again?
        zh_CN: broker-2 重新启动并追上了进度。它会重新成为 first-2 的 Leader 吗？
      choices:
        - text:
            en: At once
            zh_CN: 立刻就会
          if: leader(first-2) == broker-2
        - text:
            en: Not yet
            zh_CN: 暂时不会
          if: leader(first-2) != broker-2
    check: count(leads(leader(first-2))) == 2

  - id: back
    do: {do: start, target: broker-2}
    until: isr(first-2) has 2
    wait: 5s
    highlight: [broker-2, first-2]
    say:
      en: >-
        It is back in the ISR, but only as a follower, and it serves no client. The first replica in the AR is
        called the preferred leader. You can restore those at any time with kafka-leader-election, or wait.
      zh_CN: 它回到了 ISR，但只是 Follower，不为任何客户端服务。AR 里的第一个副本叫作优先副本。你可以随时用 kafka-leader-election 让它重新担任 Leader，也可以等一等。

  - until: leader(first-2) == broker-2
    wait: 20s
    highlight: leader
    belief:
      en: leaders are restored once a broker's imbalance passes 10 %.
      zh_CN: Broker 的不平衡比例超过 10% 时才会恢复 Leader。
    say:
      en: >-
        The percentage belongs to ZooKeeper mode. A KRaft controller looks every
        {setting(cluster, leader.imbalance.check.interval.seconds)} seconds while any leader is out of place,
        and restores them all. At {now()@back + took(back)}, broker-2 got first-2 back.
      zh_CN: 这个百分比只属于 ZooKeeper 模式。只要有 Leader 不在原位，KRaft 控制器就每隔 {setting(cluster, leader.imbalance.check.interval.seconds)} 秒检查一次，并把它们全部恢复。到 {now()@back + took(back)}，broker-2 重新成为 first-2 的 Leader。
    check: since(down) > 4m
