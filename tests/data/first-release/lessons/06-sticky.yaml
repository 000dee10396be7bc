version: 1
title:
  en: Sticky and cooperative-sticky
  zh_CN: Sticky 与 CooperativeSticky
summary:
  en: Moving few partitions, stopping few consumers, and switching a running group over.
  zh_CN: 少迁移分区，少打断消费者，以及如何让运行中的组完成切换。
picture: compared

topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: sticky, auto.offset.reset: earliest}
    consumers: [C0, C1, C2]

steps:
  - id: three
    wait: 12s
    say:
      en: >-
        The sticky strategy has two aims. The loads should be even, and after that, partitions should stay
        where they are. Here three consumers hold seven.
      zh_CN: Sticky 策略有两个目标：首先让负载均衡，其次尽量让分区留在原处。现在三个消费者持有七个分区。
    ask:
      en: Press + Consumer, or Ctrl+J, to start a fourth.
      zh_CN: 点击“+ 消费者”或按 Ctrl+J，启动第四个消费者。

  - add: C3
    until: generation(test) == 2 and state(test) == Stable and unread(test) == none
    wait: 2s
    highlight: [C3, "{partitions(C3)}"]
    say:
      en: >-
        The newcomer C3 has taken {partitions(C3)}, and nothing else has moved. But sticky is an eager
        strategy: for the rebalance, the members first gave up all {revoked(test)} partitions, and only then
        got most of them back.
      zh_CN: 新来的 C3 拿走了 {partitions(C3)}，其余分区都没动。不过 Sticky 属于急切式策略：再平衡时，成员们先交出了全部 {revoked(test)} 个分区，之后才拿回其中的大部分。
    predict:
      question:
        en: Replay this under cooperative-sticky. How many partitions are given up?
        zh_CN: 改用 cooperative-sticky 重演一遍。会有多少分区被交出？
      choices:
        - text:
            en: None
            zh_CN: 一个也没有
          if: compared(3, revoked) == 0
        - text:
            en: Only what moves
            zh_CN: 只有要迁移的
          if: compared(3, revoked) == compared(3, moved)
        - text:
            en: All seven
            zh_CN: 全部七个
          if: compared(3, revoked) == 7
    check:
      - moved(test, three) == partitions(C3)
      - revoked(test) == 7

  - id: compared
    wait: 6s
    view: {chart: compare, vary: "partition.assignment.strategy=range, sticky, cooperative-sticky"}
    highlight: row 3
    say:
      en: >-
        Cooperative members go on reading during a rebalance. They give up only what must move, here
        {compared(3, revoked)} of seven, and a second round hands that to its new owner. That one waits
        for the round, which shows as Unread. Range moves {compared(1, moved)} partitions for the same newcomer.
      zh_CN: 协作式的成员在再平衡期间照常消费。它们只交出必须迁移的分区，这里是七个中的 {compared(3, revoked)} 个，再由第二轮再平衡交给新主人。这个分区要等第二轮，所以会有几秒无人消费。同样是来一个新成员，Range 要迁移 {compared(1, moved)} 个分区。
    check: compared(1, moved) > compared(3, moved)

  - restart:
      groups:
        - id: test
          topics: [first]
          config: {auto.offset.reset: earliest}
          consumers: [C0, C1, C2]
    wait: 2s
    say:
      en: >-
        These consumers have the default setting. Since Kafka 3.0, partition.assignment.strategy is a list of
        two: range and cooperative-sticky.
      zh_CN: 这些消费者使用默认配置。从 Kafka 3.0 起，partition.assignment.strategy 默认是包含两项的列表：range 和 cooperative-sticky。
    predict:
      question:
        en: What will the group use?
        zh_CN: 这个组会使用哪种策略？
      choices:
        - text: range
          if: strategy(test) == range
        - text: cooperative-sticky
          if: strategy(test) == cooperative-sticky
        - text:
            en: Both together
            zh_CN: 两者一起用
          if: strategy(test) has [range, cooperative-sticky]

  - id: default
    wait: 10s
    highlight: state
    belief:
      en: the default applies range and cooperative-sticky together.
      zh_CN: 默认配置会同时应用 range 和 cooperative-sticky。
    say:
      en: >-
        The list is an order of preference. Among the strategies that all members list, each votes for its
        first, so this group runs plain {strategy(test)}, eagerly. The second entry is there to make an
        upgrade easy.
      zh_CN: 这个列表表示的是优先顺序。在所有成员都支持的策略里，每个成员投票给自己排在最前的那个，所以这个组用的就是普通的急切式 {strategy(test)}。第二项的存在是为了方便升级。
    predict:
      question:
        en: We restart C0 alone, with only cooperative-sticky. What does the group use then?
        zh_CN: 我们只重启 C0，让它只保留 cooperative-sticky。之后这个组用什么策略？
      choices:
        - text:
            en: Still range
            zh_CN: 仍然是 range
          if: strategy(test) == range and members(test) has C0
        - text: cooperative-sticky
          if: strategy(test) == cooperative-sticky
        - text:
            en: C0 is refused
            zh_CN: C0 被拒绝加入
          if: count(members(test)) == 2
    check: protocol(test) == eager

  - do:
      - {do: set, target: C0, config: {partition.assignment.strategy: cooperative-sticky}}
      - {do: close, target: C0}
      - {do: start, target: C0}
    wait: 12s
    highlight: [state, C0]
    say:
      en: >-
        Only one strategy is now on everybody's list, so the group switches to it at once. C1 and C2 still
        list range too, and so they still give up everything in a rebalance.
      zh_CN: 现在所有成员都支持的策略只剩一个，于是整个组立刻切换过去。不过 C1 和 C2 的列表里还有 range，所以它们在再平衡时仍会交出全部分区。

  - do:
      - {do: set, target: C1, config: {partition.assignment.strategy: cooperative-sticky}}
      - {do: close, target: C1}
      - {do: start, target: C1}
    wait: 12s
    highlight: C1
    say:
      en: C1 is next, with the same change. We restart one consumer at a time, so the group never stops for long.
      zh_CN: 接下来轮到 C1，做同样的修改。一次只重启一个消费者，整个组就不会长时间停顿。
    check: unread(test) == none

  - do:
      - {do: set, target: C2, config: {partition.assignment.strategy: cooperative-sticky}}
      - {do: close, target: C2}
      - {do: start, target: C2}
    wait: 12s
    highlight: state
    say:
      en: >-
        With C2 the rolling upgrade is complete, and every member is cooperative. From the default list it
        takes one round of restarts. From range alone it takes two: first add cooperative-sticky to the list,
        and then remove range.
      zh_CN: C2 重启之后，滚动升级就完成了，所有成员都是协作式的。从默认列表出发，只需滚动重启一轮；如果原来只配置了 range，则需要两轮：先把 cooperative-sticky 加进列表，再去掉 range。
    check: protocol(test) == cooperative and unread(test) == none
