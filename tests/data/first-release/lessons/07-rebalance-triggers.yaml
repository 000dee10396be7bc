version: 1
title:
  en: What triggers a rebalance
  zh_CN: 什么会触发再平衡
summary:
  en: Joining, leaving and new partitions; and why a newcomer can leave an old member idle.
  zh_CN: 成员加入、离开和新增分区；以及新成员为什么会让老成员闲下来。
picture: idle

seed: 2
topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 6}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest, metadata.max.age.ms: 10000}
    consumers: [C1, C2]

steps:
  - wait: 10s
    highlight: state
    say:
      en: >-
        Two consumers share three partitions, in generation {generation(test)}. A group rebalances when its
        members change, or when what they read changes. Each rebalance raises the generation.
      zh_CN: 两个消费者分担三个分区，当前是第 {generation(test)} 代。成员发生变化，或者它们要消费的内容发生变化，消费者组就会再平衡。每次再平衡，代数都会加一。

  - id: full
    add: C3
    wait: 7s
    highlight: [state, C3]
    say:
      en: >-
        The first trigger: a member joins. With C3 there are three consumers for three partitions, and the
        generation is {generation(test)}.
      zh_CN: 第一种触发条件：有成员加入。加上 C3，三个消费者正好对应三个分区，现在是第 {generation(test)} 代。
    predict:
      question:
        en: A fourth consumer, C0, joins. Who ends up with nothing?
        zh_CN: 第四个消费者 C0 加入。最后谁会分不到分区？
      choices:
        - text:
            en: C0, the newcomer
            zh_CN: 新来的 C0
          if: idle(test) == C0
        - text:
            en: C3, an old member
            zh_CN: 老成员 C3
          if: idle(test) == C3
        - text:
            en: 'Nobody: two will share'
            zh_CN: 没有人，两个消费者合用一个分区
          if: idle(test) == none
    check: generation(test) == 2

  - id: idle
    add: C0
    wait: 7s
    highlight: "{idle(test)}"
    say:
      en: >-
        A partition is never shared, so one of the four must be idle. Range goes by the order of the member
        ids, not by who came first. A member id starts with the client id, and C0 sorts before the rest, so
        {idle(test)} loses its partition.
      zh_CN: 一个分区绝不会由两个成员合用，所以四个里必有一个空闲。Range 看的是成员 ID 的顺序，而不是谁先来。成员 ID 以客户端 ID 开头，C0 排在最前面，于是 {idle(test)} 失去了它的分区。
    ask:
      en: Press Close on C1.
      zh_CN: 点击 C1 上的“关闭”。

  - id: left
    do: {do: close, target: C1}
    wait: 7s
    highlight: C3
    say:
      en: >-
        The second trigger: a member leaves. It may say so, as here, or let its session run out, or take too
        long between polls. The idle member was a useful spare: C3 now reads {partitions(C3)}.
      zh_CN: 第二种触发条件：有成员离开。它可以像这次一样主动告知，也可能是会话超时，或者两次 poll 的间隔太长。空闲的成员正好当了替补：C3 现在消费 {partitions(C3)}。
    check: count(partitions(C3)) == 1

  - id: grown
    do: {do: add-partitions, topic: first, partitions: 5}
    wait: 16s
    highlight: [first-3, first-4]
    say:
      en: >-
        The third trigger: what the group reads changes. Here the topic has grown to five partitions, and the
        group is in generation {generation(test)}. A member that subscribes to another topic has the same
        effect.
      zh_CN: 第三种触发条件：要消费的内容变了。这里主题增加到了五个分区，消费者组进入第 {generation(test)} 代。某个成员改变订阅的主题，效果也一样。
    predict:
      question:
        en: Now the coordinator's broker is killed. Does the group rebalance?
        zh_CN: 现在杀死协调器所在的 Broker。消费者组会再平衡吗？
      choices:
        - text:
            en: It does
            zh_CN: 会
          if: generation(test) > generation(test)@grown
        - text:
            en: It does not
            zh_CN: 不会
          if: generation(test) == generation(test)@grown
    check: generation(test) == generation(test)@left + 1

  - do: {do: kill, target: "{coordinator(test)}"}
    wait: 20s
    highlight: [state, coordinator]
    say:
      en: >-
        The generation is still {generation(test)}. The new coordinator, {coordinator(test)}, has read the
        members and the plan from __consumer_offsets, and carries on.
      zh_CN: 仍然是第 {generation(test)} 代。新的协调器 {coordinator(test)} 从 __consumer_offsets 里读出了成员和分配方案，接着往下干。
    check: coordinator(test) != coordinator(test)@grown

  - restart:
      groups:
        - id: test
          topics: [first]
          config: {partition.assignment.strategy: range, auto.offset.reset: earliest, client.id: console-consumer}
          consumers: [tty1, tty2, tty3, {name: tty4, start: 10s}]
    wait: 18s
    highlight: "{idle(test)}"
    say:
      en: >-
        Console consumers all have the same client id, so only the random part of their member ids orders
        them. In this run the order is {members(test)}, and {idle(test)} is idle. That is why a fourth
        terminal sometimes silences an older one, and sometimes stays silent itself.
      zh_CN: 命令行消费者的客户端 ID 全都一样，所以排序只取决于成员 ID 里随机的那部分。这次运行的顺序是 {members(test)}，空闲的是 {idle(test)}。这就是为什么第四个终端有时会让一个旧终端沉默，有时沉默的却是它自己。
    check: idle(test) == nth(members(test), 4)
