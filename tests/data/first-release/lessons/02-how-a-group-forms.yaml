version: 1
title:
  en: How a group forms
  zh_CN: 消费者组是如何形成的
summary:
  en: A hash picks the coordinator, one member makes the plan, and heartbeats keep it alive.
  zh_CN: 哈希决定协调器，一个成员制定方案，心跳维持成员身份。
picture: sync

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
  - view: offsets
    highlight: [hash, "{offsets-partition(test)}"]
    say:
      en: >-
        Three consumers of the group test are starting. First they need a broker to look after the group. The
        Java hash code of "test" is {hash(test)}, and that modulo 50 picks the partition
        {offsets-partition(test)}. Its leader, {coordinator(test)}, is the group's coordinator.
      zh_CN: test 组的三个消费者正在启动。它们首先需要一个 Broker 来管理这个组。“test”的 Java 哈希值是 {hash(test)}，对 50 取模就选中了分区 {offsets-partition(test)}。这个分区的 Leader，也就是 {coordinator(test)}，便是该组的协调器。
    check: coordinator(test) == leader(offsets-partition(test))

  - wait: 500ms
    view: {chart: protocol, nodes: [C0, broker-0, broker-1, broker-2]}
    highlight: JoinGroup
    say:
      en: >-
        C0 asks any broker who its coordinator is, and sends that one a JoinGroup request. The first try is
        refused on purpose: the refusal hands out a member id, and C0 joins again with it.
      zh_CN: C0 先向任意一个 Broker 询问协调器是谁，再向协调器发送 JoinGroup 请求。第一次会被故意拒绝：拒绝的响应里带着成员 ID，C0 拿着它再次加入。
    check: member-id(C0) != none

  - wait: 2s
    view: assignment
    highlight: state
    say:
      en: >-
        The coordinator does not answer yet. For a new group it waits
        {setting(cluster, group.initial.rebalance.delay.ms)}, and again as long as more members arrive, so
        that one rebalance serves them all.
      zh_CN: 协调器暂时不回应。对于新建的组，它会等待 {setting(cluster, group.initial.rebalance.delay.ms)}，只要还有新成员到来就再等一轮，好让一次再平衡就照顾到所有成员。
    predict:
      question:
        en: Who will decide which consumer reads which partition?
        zh_CN: 由谁来决定哪个消费者消费哪个分区？
      choices:
        - text:
            en: The coordinator
            zh_CN: 协调器
          if: group-leader(test) == none
        - text:
            en: One of the consumers
            zh_CN: 其中一个消费者
          if: count(group-leader(test)) == 1
        - text:
            en: Each consumer for itself
            zh_CN: 每个消费者自己决定
          if: count(group-leader(test)) > 1
    check: state(test) == PreparingRebalance

  - id: sync
    until: state(test) == Stable
    view: {chart: protocol, nodes: [C0, C1, C2, "{coordinator(test)}"]}
    highlight: SyncGroup
    say:
      en: >-
        The coordinator names {group-leader(test)} the group leader, and tells it who the members are. The
        leader makes the plan and sends it in its SyncGroup request. The coordinator only passes each member
        its share.
      zh_CN: 协调器指定 {group-leader(test)} 为组长，并告诉它有哪些成员。组长制定分配方案，放在自己的 SyncGroup 请求里发出去。协调器只负责把各自的那一份转交给每个成员。

  - wait: 1s
    view: assignment
    highlight: [state, "{group-leader(test)}"]
    say:
      en: >-
        Here is the plan, made with the {strategy(test)} strategy. The group is stable, in generation
        {generation(test)}. Each later rebalance starts a new generation, and the coordinator refuses commits
        from an old one.
      zh_CN: 这就是用 {strategy(test)} 策略制定的方案。消费者组进入稳定状态，当前是第 {generation(test)} 代。以后每次再平衡都会开始新的一代，协调器会拒绝来自旧一代的提交。
    check: unread(test) == none

  - wait: 6s
    view: {chart: protocol, nodes: [C0, "{coordinator(test)}"], unfold: heartbeats}
    highlight: Heartbeat
    say:
      en: >-
        From now on each member sends a heartbeat every {setting(C0, heartbeat.interval.ms)}. The answer is
        also how it hears of a rebalance: the coordinator never calls a consumer.
      zh_CN: 从现在起，每个成员每隔 {setting(C0, heartbeat.interval.ms)} 发送一次心跳。成员也正是从心跳的响应里得知再平衡的：协调器从不主动联系消费者。

  - wait: 1s
    view: assignment
    highlight: C0
    say:
      en: >-
        The ring on a card is that member's session. Each heartbeat fills it up to
        {setting(C0, session.timeout.ms)} again, and C0 now has {session-left(C0)} left. A member whose ring
        runs out is removed from the group.
      zh_CN: 卡片上的圆环是该成员的会话。每次心跳都会把它重新填满到 {setting(C0, session.timeout.ms)}，C0 现在还剩 {session-left(C0)}。圆环走完的成员会被移出消费者组。
    check: session-left(C0) > 41s
