version: 1
title:
  en: Consumers pull
  zh_CN: 消费者主动拉取
summary:
  en: The way from a fetch to poll(), what an empty poll means, and why the broker does not push.
  zh_CN: 从 Fetch 请求到 poll() 的全过程，空轮询的含义，以及 Broker 为什么不推送。
picture: full

topics:
  - {name: first, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: first, config: {batch.size: 262144}}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest}
    consumers: [{name: C0, processing-time: 10ms}]

steps:
  - id: idle
    wait: 8s
    view: pipeline
    highlight: [fetch.max.bytes, fetch.max.wait.ms]
    say:
      en: >-
        A broker never sends records unasked. The consumer sends a fetch request, and with nothing to return,
        the broker holds it for up to fetch.max.wait.ms, {setting(C0, fetch.max.wait.ms)}. So an idle consumer
        asks only about twice a second.
      zh_CN: Broker 从不主动发送消息。消费者发出 Fetch 请求；如果没有数据可返回，Broker 会把请求挂起，最多等 fetch.max.wait.ms，即 {setting(C0, fetch.max.wait.ms)}。所以空闲的消费者每秒大约只请求两次。
    predict:
      question:
        en: The application calls poll() with a timeout of one second, and no record comes. What happens?
        zh_CN: 应用程序调用 poll()，超时设为一秒，但一直没有消息。会怎样？
      choices:
        - text:
            en: It blocks until one does
            zh_CN: 一直阻塞到有消息为止
          if: polls(C0) == polls(C0)@idle
        - text:
            en: It returns an empty batch
            zh_CN: 返回一个空批次
          if: empty-polls(C0) > empty-polls(C0)@idle
        - text:
            en: It throws an error
            zh_CN: 抛出异常
          if: error(C0) != none

  - wait: 10s
    highlight: max.poll.records
    say:
      en: >-
        In {since(idle)} there have been {empty-polls(C0) - empty-polls(C0)@idle} more empty polls. That is
        normal, and the loop simply polls again. The timeout is only the longest wait: poll() returns as soon
        as there is a record.
      zh_CN: 在 {since(idle)} 里又出现了 {empty-polls(C0) - empty-polls(C0)@idle} 次空轮询。这很正常，循环再 poll 一次就是了。超时只是最长的等待时间：一有消息，poll() 就立即返回。
    predict:
      question:
        en: Now 2,000 records are waiting at once. How many does one poll() return?
        zh_CN: 现在一下子有 2000 条消息在等待。一次 poll() 会返回多少条？
      choices:
        - text:
            en: One
            zh_CN: 一条
          if: batch() == 1
        - text:
            en: '500'
            zh_CN: 500 条
          if: batch() == 500
        - text:
            en: All that were fetched
            zh_CN: 拉取到的全部
          if: batch() > 500

  - id: full
    do: {do: produce, target: P0, count: 2000}
    wait: 7s
    highlight: [max.partition.fetch.bytes, max.poll.records]
    say:
      en: >-
        Fetches are limited in bytes, and what they bring waits in a queue inside the consumer: {buffered()}
        records just now. Each poll() takes at most max.poll.records from that queue. So that setting changes
        the batch, and not the traffic.
      zh_CN: Fetch 请求按字节数限制大小，拉回来的消息先放在消费者内部的队列里，此刻有 {buffered()} 条。每次 poll() 最多从队列里取 max.poll.records 条。所以这个配置影响的是批次大小，而不是网络流量。
    check: buffered() > 0

  - wait: 1s
    highlight: [value.deserializer, interceptor.classes]
    say:
      en: >-
        On their way out of poll(), the records are deserialised and pass the interceptors. Then the
        application processes them, and their offsets are committed. The next fetch goes out only when the
        queue for that partition is empty.
      zh_CN: 消息在从 poll() 返回之前，先被反序列化，再经过拦截器。然后由应用程序处理，最后提交偏移量。只有该分区的队列取空之后，才会发出下一个 Fetch 请求。

  - id: paces
    restart:
      producers:
        - {name: P0, topic: first, rate: 50}
      groups:
        - id: fast
          topics: [first]
          config: {auto.offset.reset: earliest, max.poll.records: 10, max.partition.fetch.bytes: 2048}
          consumers: [{name: C-fast, processing-time: 10ms}]
        - id: middling
          topics: [first]
          config: {auto.offset.reset: earliest, max.poll.records: 10, max.partition.fetch.bytes: 2048}
          consumers: [{name: C-middling, processing-time: 50ms}]
        - id: slow
          topics: [first]
          config: {auto.offset.reset: earliest, max.poll.records: 10, max.partition.fetch.bytes: 2048}
          consumers: [{name: C-slow, processing-time: 100ms}]
    wait: 60s
    view: throughput
    highlight: received
    say:
      en: >-
        Why pull at all? Here a producer writes 50 records a second, and three groups read them. In a minute,
        the fast consumer has processed {processed(fast)} records, the middling one {processed(middling)}, and
        the slow one {processed(slow)}. Each goes at its own pace.
      zh_CN: 为什么要用拉取？这里生产者每秒写入 50 条消息，三个组在消费。一分钟里，快的消费者处理了 {processed(fast)} 条，中等的 {processed(middling)} 条，慢的 {processed(slow)} 条，各按各的速度来。
    check: processed(fast) > processed(middling) and processed(middling) > processed(slow)

  - wait: 20s
    view: {chart: assignment, group: slow}
    highlight: first-0
    say:
      en: >-
        A broker that pushed would have to choose one speed. At the fast consumer's
        {per-second(processed(fast) - processed(fast)@paces, since(paces))} a second, it would swamp the slow
        one, which manages {per-second(processed(slow) - processed(slow)@paces, since(paces))}. With pull,
        that one's backlog of {lag(slow)} records waits safely in the log.
      zh_CN: 如果由 Broker 推送，就只能选定一个速度。按快的消费者每秒 {per-second(processed(fast) - processed(fast)@paces, since(paces))} 条来推，每秒只能处理 {per-second(processed(slow) - processed(slow)@paces, since(paces))} 条的慢消费者就会被压垮。改用拉取，它积压的 {lag(slow)} 条消息就安稳地留在日志里。
    check: lag(slow) > lag(fast) + 1000
