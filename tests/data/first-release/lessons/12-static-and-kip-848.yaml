version: 1
title:
  en: Static membership and KIP-848
  zh_CN: 静态成员与 KIP-848
summary:
  en: A restart without a rebalance, and the protocol in which the broker makes the plan.
  zh_CN: 不触发再平衡的重启，以及由 Broker 制定方案的新协议。
picture: target

topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers:
      - {name: C0, config: {group.instance.id: pod-0}}
      - {name: C1, config: {group.instance.id: pod-1}}
      - {name: C2, config: {group.instance.id: pod-2}}

steps:
  - id: static
    wait: 12s
    highlight: C1
    say:
      en: >-
        Restarting a consumer usually costs two rebalances: one when it leaves, and one when it is back. These
        three are static members. Each has a group.instance.id that stays the same when its process is
        replaced.
      zh_CN: 重启一个消费者通常要付出两次再平衡：离开时一次，回来时一次。这三个是静态成员，各有一个 group.instance.id，进程换了它也不变。
    ask:
      en: Press Close on C1.
      zh_CN: 点击 C1 上的“关闭”。

  - do: {do: close, target: C1}
    wait: 10s
    highlight: [C1, "{unread(test)}"]
    say:
      en: >-
        A static member does not leave the group when it closes. The coordinator keeps {unread(test)} for it,
        unread, for as long as its session lasts.
      zh_CN: 静态成员关闭时不会退出消费者组。只要会话还没到期，协调器就为它保留着 {unread(test)}，暂时无人消费。
    predict:
      question:
        en: C1 starts again now. How many rebalances will its restart have cost?
        zh_CN: C1 现在重新启动。这次重启一共引起几次再平衡？
      choices:
        - text:
            en: None
            zh_CN: 零次
          if: generation(test) == generation(test)@static
        - text:
            en: One
            zh_CN: 一次
          if: generation(test) == generation(test)@static + 1
        - text:
            en: Two
            zh_CN: 两次
          if: generation(test) == generation(test)@static + 2
    check: unread(test) == partitions(C1)@static

  - do: {do: start, target: C1}
    wait: 4s
    highlight: [C1, state]
    say:
      en: >-
        The coordinator knows the instance id, and hands {partitions(C1)} straight back. The generation is
        still {generation(test)}, and the others noticed nothing. The price: a static member that never
        returns always costs the whole session.
      zh_CN: 协调器认得这个实例 ID，直接把 {partitions(C1)} 还给了它。现在仍是第 {generation(test)} 代，其他成员毫无察觉。代价是：如果静态成员一去不返，就一定要等满整个会话。
    check: partitions(C1) == partitions(C1)@static

  - id: new
    restart:
      groups:
        - id: test
          topics: [first]
          config: {auto.offset.reset: earliest, group.protocol: consumer}
          consumers: [C0, C1, C2]
    wait: 17s
    highlight: state
    say:
      en: >-
        This group has group.protocol=consumer, the protocol of KIP-848, which is generally available from
        Kafka 4.0. It has no group leader, JoinGroup or SyncGroup. The coordinator computes a target for each
        partition, and heartbeats carry everything.
      zh_CN: 这个组设置了 group.protocol=consumer，也就是 KIP-848 的新协议，从 Kafka 4.0 起正式可用。它没有组长，也没有 JoinGroup 和 SyncGroup。协调器为每个分区算出一个目标，一切都通过心跳传递。
    ask:
      en: Press + Consumer, or Ctrl+J.
      zh_CN: 点击“+ 消费者”或按 Ctrl+J。
    check: group-leader(test) == none and unread(test) == none

  - id: target
    add: C3
    until: members(test) has C3
    wait: 50ms
    highlight: C3
    say:
      en: >-
        C3 has joined, and the target changed at once. But C3 has nothing yet. The old owner must first hear
        of it in a heartbeat, give the partition up, and say so.
      zh_CN: C3 加入了，目标立刻随之改变。但 C3 手里还没有分区。原来的所有者必须先从心跳中得知此事，交出分区，并向协调器确认。
    predict:
      question:
        en: How many of the seven partitions stop being read on the way?
        zh_CN: 在这个过程中，七个分区里有多少会暂停消费？
      choices:
        - text:
            en: Only what moves
            zh_CN: 只有要迁移的
          if: revoked(test) == count(partitions(C3))
        - text:
            en: All seven
            zh_CN: 全部七个
          if: revoked(test) == 7
    check: partitions(C3) == none

  - until: partitions(C3) != none and state(test) == Stable and unread(test) == none
    highlight: [C3, "{partitions(C3)}"]
    say:
      en: >-
        After {since(new)}, C3 reads {partitions(C3)}. Each member reached its target alone, at its own
        heartbeat, every {setting(cluster, group.consumer.heartbeat.interval.ms)}. Nobody waited for the whole
        group. A killed member still costs its session of
        {setting(cluster, group.consumer.session.timeout.ms)}, which is now set on the broker.
      zh_CN: 过了 {since(new)}，C3 开始消费 {partitions(C3)}。每个成员都在自己的心跳（每 {setting(cluster, group.consumer.heartbeat.interval.ms)} 一次）里独自向目标靠拢，谁也不用等整个组。被杀死的成员仍要等满 {setting(cluster, group.consumer.session.timeout.ms)} 的会话，只是这个时间改在 Broker 上配置。
    check: moved(test, new) == partitions(C3)
