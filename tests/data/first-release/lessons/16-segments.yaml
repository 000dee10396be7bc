version: 1
title:
  en: Segments, retention and compaction
  zh_CN: 日志段、保留与日志压缩
summary:
  en: How a log lies on disk, how an offset is found, and the two ways in which records go.
  zh_CN: 日志在磁盘上的样子，如何找到一个偏移量，以及消息被清理的两种方式。
picture: found

cluster:
  config: {log.retention.check.interval.ms: 10000}
topics:
  - name: first
    replication-factor: 3
    config: {segment.bytes: 16384, index.interval.bytes: 1024, retention.ms: 60000}
producers:
  - {name: P0, topic: first, rate: 5}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [C0]

steps:
  - wait: 50s
    view: {chart: log, partition: first-0}
    highlight: segments
    say:
      en: >-
        On disk a partition is a row of segments, {segments()} so far. Each file is named after its first
        offset, and only the last, the active segment, is written to. A segment is full at segment.bytes: 1
        GiB by default, and {bytes(setting(first, segment.bytes))} here.
      zh_CN: 在磁盘上，一个分区就是一串日志段，目前有 {segments()} 个。每个文件以它的第一个偏移量命名，只有最后一个（活跃日志段）会被写入。日志段写满 segment.bytes 就滚动：默认 1 GiB，这里是 {bytes(setting(first, segment.bytes))}。
    check: segments() == 3

  - view: {chart: log, partition: first-0, offset: 150, lookup: segment}
    highlight: segment
    say:
      en: >-
        A consumer asks for offset 150. The file names are enough to find the segment: it is the last one that
        starts at or below 150, here at {segment-base()}. It holds {segment-records()} records.
      zh_CN: 消费者请求偏移量 150。只看文件名就能找到日志段：起始偏移量不大于 150 的最后一个，这里是从 {segment-base()} 开始的那个。它有 {segment-records()} 条消息。
    predict:
      question:
        en: Its index has no entry for 150. Where does the broker start to read?
        zh_CN: 它的索引里没有 150 的条目。Broker 从哪里开始读？
      choices:
        - text:
            en: At the segment's start
            zh_CN: 从日志段的开头
          if: scan-start() == segment-base()
        - text:
            en: At the entry before 150
            zh_CN: 从 150 之前最近的条目
          if: scan-start() > segment-base() and scan-start() < 150

  - view: {chart: log, partition: first-0, offset: 150, lookup: index}
    highlight: index
    say:
      en: >-
        The index is sparse. It has {index-entries()} entries, about one for every index.interval.bytes of
        log, so it is small enough to stay in memory. The nearest entry at or below 150 is for offset
        {scan-start()}, and gives a position in the file.
      zh_CN: 索引是稀疏的。它只有 {index-entries()} 个条目，大约每写入 index.interval.bytes 字节才记一条，所以小到可以常驻内存。不大于 150 的最近条目是偏移量 {scan-start()}，它给出了文件中的一个物理位置。

  - id: found
    view: {chart: log, partition: first-0, offset: 150, lookup: scan}
    highlight: offset
    say:
      en: >-
        From there the broker reads forward, past {150 - scan-start()} records, and has found it. That is two
        binary searches and a short scan, however long the log is.
      zh_CN: Broker 从那里往后读，跳过 {150 - scan-start()} 条消息就找到了。不管日志有多长，都只需要两次二分查找加一小段顺序扫描。
    predict:
      question:
        en: Records are kept for retention.ms, here one minute. When does offset 0 go?
        zh_CN: 消息的保留时间是 retention.ms，这里是一分钟。偏移量 0 什么时候被删除？
      choices:
        - text:
            en: When a consumer has read it
            zh_CN: 被消费之后
          if: now() < 60s
        - text:
            en: At 1:00
            zh_CN: 1:00 整
          if: now() >= 60s and now() < 71s
        - text:
            en: Later
            zh_CN: 更晚
          if: now() >= 71s
    check: 150 - scan-start() < 10

  - until: log-start(first-0) > 0
    view: {chart: log, partition: first-0}
    highlight: segments
    say:
      en: >-
        It went at {now()}. Retention deletes whole segments, and only once the newest record in them has
        expired. Whether anyone has read them plays no part. The log now starts at offset
        {log-start(first-0)}.
      zh_CN: 它在 {now()} 才被删除。保留策略按整个日志段删除，而且要等段里最新的一条消息也过期。有没有被消费过完全不影响。现在日志从偏移量 {log-start(first-0)} 开始。

  - id: keys
    restart:
      topics:
        - name: first
          replication-factor: 3
          config: {cleanup.policy: compact, segment.bytes: 2048}
      producers:
        - {name: P0, topic: first, rate: 1, keys: 3}
    wait: 14s
    view: {chart: log, partition: first-0, offset: 0}
    highlight: key
    say:
      en: >-
        This topic has cleanup.policy=compact. It is for records that each give the latest state of some key.
        Three keys are updated over and over, and the log holds {records()} records.
      zh_CN: 这个主题设置了 cleanup.policy=compact，适合每条消息都表示某个键最新状态的场合。三个键被反复更新，日志里现在有 {records()} 条消息。
    predict:
      question:
        en: The cleaner keeps each key's last record. Which offsets do those get?
        zh_CN: 清理线程只保留每个键的最后一条消息。它们的偏移量会是多少？
      choices:
        - text:
            en: 0, 1 and 2
            zh_CN: 0、1、2
          if: log-end(first-0) == records()
        - text:
            en: The ones that they had
            zh_CN: 保持原样
          if: log-end(first-0) > records()
    check: compacted(first-0) == 0

  - until: compacted(first-0) > 0
    highlight: [offset, key]
    say:
      en: >-
        It has removed {compacted(first-0)} records. An offset never changes, so theirs stay unused. It does
        not touch the active segment. To remove a key altogether, write a tombstone: that key with a null value.
      zh_CN: 它删掉了 {compacted(first-0)} 条消息。偏移量永远不会改变，所以它们的偏移量就空在那里。活跃日志段不会被清理。要彻底删除一个键，就写一条墓碑消息：键不变，值为 null。
