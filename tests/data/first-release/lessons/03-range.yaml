version: 1
title:
  en: The range strategy
  zh_CN: Range 分配策略
summary:
  en: Seven partitions, then eight, for three consumers; and how the remainders pile up over many topics.
  zh_CN: 三个消费者分七个、八个分区；主题一多，余数就会堆积。
picture: seven

topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 7}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest, metadata.max.age.ms: 20000}
    consumers: [C0, C1, C2]

steps:
  - id: seven
    until: state(test) == Stable and unread(test) == none
    wait: 4s
    highlight: "{partitions(C0)}"
    say:
      en: >-
        Range sorts the members by their ids, and cuts a topic's partitions into one run for each. Seven
        divided by three is two, remainder one. The remainder goes to the first member: C0 gets
        {partitions(C0)}, C1 gets {partitions(C1)} and C2 gets {partitions(C2)}.
      zh_CN: Range 先按 ID 给成员排序，再把一个主题的分区切成连续的几段，每人一段。7 除以 3 得 2 余 1，余数归排在最前面的成员：C0 分到 {partitions(C0)}，C1 分到 {partitions(C1)}，C2 分到 {partitions(C2)}。
    predict:
      question:
        en: We add an eighth partition. How many will C0, C1 and C2 have?
        zh_CN: 我们增加第八个分区。C0、C1、C2 各有几个？
      choices:
        - text:
            en: 4, 2, 2
            zh_CN: 4、2、2
          if: count(partitions(C0)) == 4 and count(partitions(C1)) == 2 and count(partitions(C2)) == 2
        - text:
            en: 3, 3, 2
            zh_CN: 3、3、2
          if: count(partitions(C0)) == 3 and count(partitions(C1)) == 3 and count(partitions(C2)) == 2
        - text:
            en: 3, 2, 3
            zh_CN: 3、2、3
          if: count(partitions(C0)) == 3 and count(partitions(C1)) == 2 and count(partitions(C2)) == 3
    check: count(partitions(C0)) == 3 and count(partitions(C1)) == 2 and count(partitions(C2)) == 2

  - id: eight
    do: {do: add-partitions, topic: first, partitions: 8}
    until: generation(test) == 2 and state(test) == Stable and unread(test) == none
    wait: 1s
    highlight: ["{moved(test, seven)}", first-7]
    say:
      en: >-
        The remainder is now two, so the first two members get one more each. The cuts have shifted, and
        {moved(test, seven)} changed hands. The group took {since(seven)} to notice: its leader looks only
        every metadata.max.age.ms, here {setting(C0, metadata.max.age.ms)}, and by default five minutes.
      zh_CN: 现在余数是 2，所以前两个成员各多得一个。切分点移动了，{moved(test, seven)} 换了主人。消费者组过了 {since(seven)} 才发现新分区：组长每隔 metadata.max.age.ms 才查看一次，这里是 {setting(C0, metadata.max.age.ms)}，默认是五分钟。
    predict:
      question:
        en: We ask Kafka to go back to seven. What happens?
        zh_CN: 我们要求 Kafka 改回七个分区。会怎样？
      choices:
        - text:
            en: The last partition is dropped
            zh_CN: 最后一个分区被删除
          if: count(partitions(C2)) == 1
        - text:
            en: Kafka refuses
            zh_CN: Kafka 拒绝
          if: refusal() != none

  - do: {do: add-partitions, topic: first, partitions: 7}
    wait: 3s
    highlight: first-7
    say:
      en: >-
        It refuses with {refusal()}. The number of partitions can only grow, because the records of a dropped
        partition would have nowhere to go. Growing has a price too: a key may now be sent to another
        partition than before.
      zh_CN: 它以 {refusal()} 拒绝了请求。分区数只能增加不能减少，因为被删分区里的消息将无处安放。增加也有代价：同一个键此后可能被发往另一个分区。
    check: count(partitions(C0)) == 3 and count(partitions(C1)) == 3 and count(partitions(C2)) == 2

  - restart:
      topics:
        - {name: a, partitions: 4, replication-factor: 3}
        - {name: b, partitions: 4, replication-factor: 3}
        - {name: c, partitions: 4, replication-factor: 3}
      producers: []
      groups:
        - id: test
          topics: [a, b, c]
          config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
          consumers: [C0, C1, C2]
    wait: 2s
    say:
      en: >-
        Here is a new group of three. It reads three topics, a, b and c, with four partitions each. That makes
        twelve partitions, so four each would be fair.
      zh_CN: 这是一个新的三人组。它消费 a、b、c 三个主题，每个主题四个分区，一共十二个，每人四个才算公平。
    predict:
      question:
        en: How many partitions does range give C0?
        zh_CN: Range 会给 C0 几个分区？
      choices:
        - text:
            en: Four
            zh_CN: 四个
          if: count(partitions(C0)) == 4
        - text:
            en: Five
            zh_CN: 五个
          if: count(partitions(C0)) == 5
        - text:
            en: Six
            zh_CN: 六个
          if: count(partitions(C0)) == 6

  - until: state(test) == Stable and unread(test) == none
    wait: 2s
    highlight: C0
    say:
      en: >-
        Range takes each topic alone, and each remainder goes to the same first member. C0 has
        {count(partitions(C0))} partitions and the others {count(partitions(C1))}. This skew grows with every
        topic.
      zh_CN: Range 对每个主题单独计算，每一次的余数都落到同一个排在最前的成员头上。C0 有 {count(partitions(C0))} 个分区，其他成员各 {count(partitions(C1))} 个。主题越多，这种倾斜越严重。
    check: count(partitions(C0)) == 6 and count(partitions(C1)) == 3 and count(partitions(C2)) == 3

  - wait: 2s
    view: {chart: compare, vary: "partition.assignment.strategy=range, roundrobin"}
    say:
      en: >-
        Round-robin deals all topics together, and has a skew of {compared(2, skew)} where range has
        {compared(1, skew)}. Range has its own use: partitions with the same number go to the same consumer,
        which is what a join of two topics needs.
      zh_CN: RoundRobin 把所有主题放在一起轮流分配，倾斜为 {compared(2, skew)}，而 Range 是 {compared(1, skew)}。不过 Range 自有用处：编号相同的分区会分给同一个消费者，这正是关联两个主题时所需要的。
    check:
      - compared(2, skew) == 0
      - owner(a-2) == owner(b-2)
