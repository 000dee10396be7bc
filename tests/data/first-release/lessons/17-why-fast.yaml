version: 1
title:
  en: Why Kafka is fast
  zh_CN: Kafka 为什么快
summary:
  en: Five reasons, and how counting what goes in and out shows that all is well.
  zh_CN: 五个原因，以及如何通过统计进出的消息来确认一切正常。
picture: path

topics:
  - {name: first, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 90, start: 7s}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0, C1, C2]

steps:
  - wait: 30s
    view: replicas
    highlight: leader
    say:
      en: >-
        The first reason is partitions. The three partitions of this topic are led by three brokers and read
        by three consumers, all at the same time. For more throughput, add more of each.
      zh_CN: 第一个原因是分区。这个主题的三个分区由三个 Broker 担任 Leader，被三个消费者同时消费。想要更高的吞吐量，就把它们都加多。
    check: count(leads(broker-0)) == 1 and count(leads(broker-1)) == 1

  - view: {chart: log, partition: first-0, offset: 510, lookup: scan}
    highlight: index
    say:
      en: >-
        The second is the sparse index. For {segment-records()} records it needs only {index-entries()}
        entries. It costs little to write, it stays in memory, and a short scan does the rest.
      zh_CN: 第二个原因是稀疏索引。{segment-records()} 条消息只需要 {index-entries()} 个索引条目。写入代价小，可以常驻内存，剩下的靠一小段顺序扫描就够了。

  - id: path
    view: data-path
    highlight: write
    say:
      en: >-
        The third is sequential writes. A broker only ever appends, {bytes(bytes-appended())} so far, and
        never seeks to change a record. Disks of every kind are at their fastest that way.
      zh_CN: 第三个原因是顺序写。Broker 只做追加，目前已追加 {bytes(bytes-appended())}，从不回头修改某条消息。无论哪种磁盘，顺序写都是最快的。

  - highlight: [write, zero-copy]
    say:
      en: >-
        The fourth is the page cache. The broker hands its writes to the operating system, and does not wait
        for the disk: the replicas are what keeps them safe. Readers that keep up are served from that same
        memory.
      zh_CN: 第四个原因是页缓存。Broker 把写入交给操作系统就返回，不等待落盘：数据的安全靠副本来保证。跟得上进度的消费者，直接从这块内存里读取。

  - highlight: [zero-copy, ordinary-read]
    say:
      en: >-
        The fifth is zero copy. Records have the same format on disk and on the wire, so sendfile() passes
        them from the page cache to the network card. The CPU has copied none of the
        {bytes(bytes-to-consumers() + bytes-to-followers())} sent, where an ordinary read copies everything
        twice. With TLS, Kafka has to copy too.
      zh_CN: 第五个原因是零拷贝。消息在磁盘上和网络上的格式相同，所以 sendfile() 可以把它们从页缓存直接送到网卡。已发送的 {bytes(bytes-to-consumers() + bytes-to-followers())} 没有经过 CPU 拷贝，而普通的读取要由 CPU 拷贝两遍。启用 TLS 后，Kafka 也只能拷贝。

  - id: even
    wait: 10s
    view: throughput
    highlight: [in, out]
    say:
      en: >-
        To monitor all this, count. You can add an interceptor to each client, to count its records. So far
        {records-in(first)} records have gone into the topic, and {records-out(first)} have come out. While
        those keep in step, all is well.
      zh_CN: 要监控这一切，数一数就行。可以给每个客户端加一个拦截器，统计它发出或收到了多少消息。目前有 {records-in(first)} 条消息写入主题，{records-out(first)} 条被读出。只要两者同步增长，就一切正常。
    predict:
      question:
        en: C0 freezes for half a minute. Which count shows it?
        zh_CN: C0 卡住了半分钟。哪个计数能反映出来？
      choices:
        - text:
            en: What goes in
            zh_CN: 写入的数量
          if: records-in(first) - records-in(first)@even < 2600
        - text:
            en: What comes out
            zh_CN: 读出的数量
          if: records-out(first) - records-out(first)@even < 2600
    check: records-in(first) - records-out(first) < 10

  - do: {do: freeze, target: C0}
    wait: 30s
    highlight: [out, received]
    say:
      en: >-
        The producer notices nothing, but what comes out has dropped by a third. The gap is the backlog, now
        {records-in(first) - records-out(first)} records, and the count for each consumer shows whose it is.
        Lag that keeps growing is the alarm to set first.
      zh_CN: 生产者毫无察觉，但读出的量少了三分之一。两者的差就是积压，现在是 {records-in(first) - records-out(first)} 条；再看每个消费者的计数，就知道问题出在谁身上。积压持续增长，是最应该先设置的告警。
