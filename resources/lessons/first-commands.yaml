version: 1
title:
  en: First steps at the prompt
  zh_CN: 命令行入门
summary:
  en: Create a topic, write to it and read it, with Kafka's own tools.
  zh_CN: 用 Kafka 自带的工具创建主题、发送消息和消费消息。
picture: printed

cluster: {kafka: "4.2"}

steps:
  - wait: 1s
    view: {chart: replicas, panel: terminal}
    markdown:
      en: |
        Here are three brokers, and no topic. The terminal takes Kafka's own commands:

        ```
        kafka-topics.sh --bootstrap-server localhost:9092 --create --topic first --partitions 3
        ```
      zh_CN: |
        这里有三台 Broker，还没有主题。终端里可以直接输入 Kafka 的命令：

        ```
        kafka-topics.sh --bootstrap-server localhost:9092 --create --topic first --partitions 3
        ```
    ask:
      en: Create that topic. Tab completes a word.
      zh_CN: 创建这个主题。按 Tab 可以补全。

  - do:
      do: type
      text: kafka-topics.sh --bootstrap-server localhost:9092 --create --topic first --partitions 3
    until: partition-count(first) == 3
    wait: 1s
    view: flow
    markdown:
      en: |
        The topic has three empty partitions. The console producer sends each line of its input as a record:

        ```
        seq 5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic first
        ```
      zh_CN: |
        主题有了三个空分区。命令行生产者会把输入的每一行作为一条消息发送：

        ```
        seq 5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic first
        ```
    ask:
      en: Send five records.
      zh_CN: 发送五条消息。

  - do:
      do: type
      text: seq 5 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic first
    until: records-in(first) >= 5
    wait: 2s
    say:
      en: >-
        The five records are stored. They have no key and came together, so they went to one partition, in one
        batch.
      zh_CN: 五条消息已经存好了。它们没有 key，又是一起发出的，所以作为一个批次进了同一个分区。
    predict:
      question:
        en: We start a console consumer now. What does it print?
        zh_CN: 现在启动一个命令行消费者，它会打印什么？
      choices:
        - text:
            en: The five records
            zh_CN: 这五条消息
          if: processed(test) == 5
        - text:
            en: Nothing
            zh_CN: 什么也不打印
          if: processed(test) == 0

  - do:
      do: type
      text: kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic first --group test
    until: member-count(test) == 1
    wait: 6s
    say:
      en: >-
        A new group starts at the end of each partition, and waits for what comes next. With --from-beginning
        it would have printed the five. We leave it running, and go to a second terminal.
      zh_CN: 新的消费者组从每个分区的末尾开始，等待之后的消息。加上 --from-beginning，它才会打印那五条。让它继续运行，我们换到第二个终端。

  - id: printed
    do:
      do: type
      terminal: 2
      text: echo hello | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic first
    wait: 7s
    say:
      en: We have sent "hello" from there, and the consumer in the first terminal has printed it at once.
      zh_CN: 我们在那里发了一条“hello”，第一个终端里的消费者立刻把它打印了出来。
    check: processed(test) == 1

  - do:
      do: type
      terminal: 2
      text: kafka-consumer-groups.sh --bootstrap-server localhost:9092 --describe --group test
    wait: 1s
    say:
      en: >-
        This is the table that you will look at most often. CURRENT-OFFSET is the group's commit,
        LOG-END-OFFSET the end of the partition, and LAG the difference: {lag(test)} here.
      zh_CN: 这是日后最常看的一张表。CURRENT-OFFSET 是组已提交的偏移量，LOG-END-OFFSET 是分区的末尾，LAG 是两者之差，这里是 {lag(test)}。
    predict:
      question:
        en: A second consumer starts, without --group. How many partitions does it get?
        zh_CN: 再启动一个消费者，不带 --group。它会分到几个分区？
      choices:
        - text:
            en: None
            zh_CN: 一个也没有
          if: count(partitions(console-2)) == 0
        - text:
            en: One or two
            zh_CN: 一两个
          if: count(partitions(console-2)) > 0 and count(partitions(console-2)) < 3
        - text:
            en: All three
            zh_CN: 全部三个
          if: count(partitions(console-2)) == 3
    check: lag(test) == 0

  - do:
      do: type
      terminal: 2
      text: kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic first --from-beginning
    wait: 8s
    say:
      en: >-
        It has made up a group id, so it is a group of its own, and has read all {records-in(first)} records.
        To let two terminals share the partitions, give both the same --group.
      zh_CN: 它自己随机生成了一个组 ID，独自成组，把 {records-in(first)} 条消息全读了一遍。想让两个终端分担分区，就给它们指定同一个 --group。
    check: received(console-2) == records-in(first)
