version: 1
title:
  en: Where offsets are kept
  zh_CN: 偏移量保存在哪里
summary:
  en: 'The topic __consumer_offsets: its keys, its values and its compaction.'
  zh_CN: 内部主题 __consumer_offsets：它的键、值和日志压缩。
picture: records

cluster:
  config: {offsets.topic.segment.bytes: 4096}
topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 3}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0]

steps:
  - wait: 12s
    view: offsets
    highlight: [hash, "{offsets-partition(test)}"]
    belief:
      en: consumers keep their offsets in ZooKeeper.
      zh_CN: 消费者的偏移量保存在 ZooKeeper 里。
    say:
      en: >-
        That was so before Kafka 0.9. But every commit is a write that all ZooKeeper servers must agree on,
        and many consumers overwhelmed it. Appending is what Kafka does best, so commits now go into a topic,
        __consumer_offsets. Those of the group test go to {offsets-partition(test)}.
      zh_CN: Kafka 0.9 之前确实如此。但每次提交都是一次需要 ZooKeeper 集群达成一致的写入，消费者一多它就吃不消。追加写恰恰是 Kafka 最擅长的，所以现在提交都写进主题 __consumer_offsets。test 组的提交写在 {offsets-partition(test)}。
    check: commits(test) > 0

  - id: records
    wait: 5s
    highlight: [key, value]
    say:
      en: >-
        A commit is one record for each partition. Its key is the group, the topic and the partition. Its
        value is the offset to read next: for first-0 that is now {committed(first-0)}.
      zh_CN: 一次提交为每个分区写一条消息。键是“组、主题、分区”，值是下一条要读的偏移量：first-0 现在是 {committed(first-0)}。
    predict:
      question:
        en: The producer stops, and C0 has nothing new to read. Does it go on committing?
        zh_CN: 生产者停了，C0 没有新消息可读。它还会继续提交吗？
      choices:
        - text:
            en: It does
            zh_CN: 会
          if: commits(test) > commits(test)@records + 2
        - text:
            en: It does not
            zh_CN: 不会
          if: commits(test) <= commits(test)@records + 2

  - do: {do: set, target: P0, rate: 0}
    wait: 30s
    highlight: value
    say:
      en: >-
        Automatic commits come every auto.commit.interval.ms, {setting(C0, auto.commit.interval.ms)}, whether
        or not anything has changed. There have been {commits(test)} so far. Only the newest record of each
        key matters, and the older ones are dimmed here.
      zh_CN: 自动提交每隔 auto.commit.interval.ms（{setting(C0, auto.commit.interval.ms)}）进行一次，不管偏移量有没有变化。到目前为止已经提交了 {commits(test)} 次。每个键只有最新的一条有用，较旧的在这里显示为灰色。

  - until: compacted(offsets-partition(test)) > 0
    view: {chart: log, partition: "{offsets-partition(test)}", offset: 0}
    highlight: [segment, offset]
    say:
      en: >-
        So the topic is compacted: in the closed segments, the cleaner keeps only the last record of each key.
        It has just removed {compacted(offsets-partition(test))} records. We made the segments tiny to see
        this; they are usually 100 MiB.
      zh_CN: 所以这个主题启用了日志压缩：在已关闭的日志段里，清理线程只保留每个键的最后一条消息。它刚刚删掉了 {compacted(offsets-partition(test))} 条。为了看到这一幕，我们把日志段设得很小，通常是 100 MiB。

  - restart:
      groups:
        - id: test
          topics: [first]
          config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
          consumers: [C0]
        - id: curious
          topics: [__consumer_offsets]
          config: {auto.offset.reset: earliest, enable.auto.commit: false}
          consumers: [{name: spy, commit: never}]
    wait: 20s
    view: {chart: assignment, group: curious}
    highlight: totals
    belief:
      en: reading __consumer_offsets needs exclude.internal.topics=false.
      zh_CN: 消费 __consumer_offsets 必须设置 exclude.internal.topics=false。
    say:
      en: >-
        That setting only keeps internal topics out of subscriptions by pattern. Anyone may read the topic by
        its name, and the consumer spy has just read {processed(curious)} records. They are binary, so the
        console consumer needs a formatter to print them.
      zh_CN: 这个配置只是让按正则表达式的订阅不包含内部主题。任何人都可以按名称直接消费它，消费者 spy 刚刚就读到了 {processed(curious)} 条消息。这些消息是二进制的，所以命令行消费者需要指定 formatter 才能打印。
    check: processed(curious) > 0
