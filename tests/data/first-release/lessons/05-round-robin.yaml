version: 1
title:
  en: The round-robin strategy
  zh_CN: RoundRobin 分配策略
summary:
  en: Dealing partitions like cards, and what happens when the members subscribe to different topics.
  zh_CN: 像发牌一样分配分区；成员订阅不同的主题时又会怎样。
picture: dealt

topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: roundrobin, auto.offset.reset: earliest}
    consumers: [C0, C1, C2]

steps:
  - id: dealt
    wait: 12s
    highlight: [first-0, first-1, first-2]
    belief:
      en: round-robin sorts the partitions by their hash codes.
      zh_CN: RoundRobin 按哈希值给分区排序。
    say:
      en: >-
        The Java assignor sorts the partitions by topic and number, and the members by id. Then it deals them
        out like cards: first-0 to {owner(first-0)}, first-1 to {owner(first-1)}, first-2 to {owner(first-2)},
        and round again.
      zh_CN: Java 客户端的分配器按主题名和编号给分区排序，按 ID 给成员排序，然后像发牌一样轮流分配：first-0 给 {owner(first-0)}，first-1 给 {owner(first-1)}，first-2 给 {owner(first-2)}，再从头来一轮。
    predict:
      question:
        en: C0 is about to leave. Which partitions change their owner?
        zh_CN: C0 即将离开。哪些分区会换主人？
      choices:
        - text:
            en: Only its own three
            zh_CN: 只有它自己的三个
          if: count(moved(test, dealt)) == 3
        - text:
            en: Some of the others too
            zh_CN: 还有别人的一部分
          if: count(moved(test, dealt)) > 3 and count(moved(test, dealt)) < 7
        - text:
            en: All seven
            zh_CN: 全部七个
          if: count(moved(test, dealt)) == 7
    check: partitions(C0) == [first-0, first-3, first-6]

  - do: {do: close, target: C0}
    until: generation(test) == 2 and state(test) == Stable and unread(test) == none
    wait: 2s
    highlight: "{moved(test, dealt)}"
    say:
      en: >-
        The cards are dealt afresh, with no regard for who held them. C0 had {count(partitions(C0)@dealt)}
        partitions, and yet {count(moved(test, dealt))} have moved. The loads still differ by one at most.
      zh_CN: 牌是重新发的，完全不管之前在谁手里。C0 原来只有 {count(partitions(C0)@dealt)} 个分区，却有 {count(moved(test, dealt))} 个换了主人。各成员的分区数仍然最多相差一个。

  - restart:
      topics:
        - {name: a, partitions: 1, replication-factor: 3}
        - {name: b, partitions: 2, replication-factor: 3}
        - {name: c, partitions: 3, replication-factor: 3}
      producers: []
      groups:
        - id: test
          topics: [a, b, c]
          config: {partition.assignment.strategy: roundrobin, auto.offset.reset: earliest}
          consumers:
            - {name: C0, topics: [a]}
            - {name: C1, topics: [a, b]}
            - C2
    wait: 2s
    say:
      en: >-
        In this new group the members want different things. C0 subscribes to the topic a, C1 to a and b, and
        C2 to a, b and c. The topics have one, two and three partitions.
      zh_CN: 在这个新的组里，成员们的需求各不相同：C0 订阅主题 a，C1 订阅 a 和 b，C2 订阅 a、b 和 c。这三个主题分别有一个、两个和三个分区。
    predict:
      question:
        en: Six partitions, three members. How many does C2 get?
        zh_CN: 六个分区，三个成员。C2 会分到几个？
      choices:
        - text:
            en: Two
            zh_CN: 两个
          if: count(partitions(C2)) == 2
        - text:
            en: Three
            zh_CN: 三个
          if: count(partitions(C2)) == 3
        - text:
            en: Four
            zh_CN: 四个
          if: count(partitions(C2)) == 4

  - until: state(test) == Stable and unread(test) == none
    wait: 2s
    highlight: C2
    belief:
      en: round-robin may hand a member a topic that it did not subscribe to.
      zh_CN: RoundRobin 可能把成员没有订阅的主题分给它。
    say:
      en: >-
        The dealer passes over anyone who has not subscribed, so nobody gets a stranger's topic. What suffers
        is the balance: C0 has {partitions(C0)}, C1 has {partitions(C1)}, and C2 has {partitions(C2)}.
      zh_CN: 发牌时会跳过没有订阅的成员，所以谁也不会分到自己没订阅的主题。受影响的是均衡：C0 分到 {partitions(C0)}，C1 分到 {partitions(C1)}，C2 分到 {partitions(C2)}。
    check:
      - partitions(C0) == a-0
      - partitions(C1) == b-0

  - wait: 2s
    view: {chart: compare, vary: "partition.assignment.strategy=roundrobin, sticky"}
    highlight: row 2
    say:
      en: >-
        C1 could have taken b-1. The sticky strategy sees that, and brings the skew down from
        {compared(1, skew)} to {compared(2, skew)}. So use round-robin where all the members subscribe to the
        same topics.
      zh_CN: b-1 本可以交给 C1。Sticky 策略看得出这一点，把倾斜从 {compared(1, skew)} 降到了 {compared(2, skew)}。所以，RoundRobin 适合所有成员订阅相同主题的场合。
    check: compared(2, skew) < compared(1, skew)
