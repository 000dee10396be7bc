version: 1
title:
  en: Batches, acks and idempotence
  zh_CN: 批次、acks 与幂等
summary:
  en: What happens between send() and the answer, and why a retry does not write twice.
  zh_CN: 从 send() 到收到响应之间发生了什么，重试为什么不会写两遍。
picture: batched

cluster: {kafka: "4.2"}
topics:
  - {name: orders, replicas: [[0, 1, 2]]}
producers:
  - {name: P0, topic: orders, rate: 20, config: {linger.ms: 0}}
groups:
  - id: test
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers: [C0]

steps:
  - wait: 10s
    view: producer
    highlight: linger.ms
    say:
      en: >-
        send() only puts a record into a batch in memory, and another thread sends the batches. With
        linger.ms=0 that thread does not wait, so {sent(P0)} records have taken {requests(P0)} requests.
      zh_CN: send() 只是把消息放进内存里的批次，由另一个线程负责发送。linger.ms=0 时这个线程不等待，所以 {sent(P0)} 条消息用了 {requests(P0)} 个请求。
    predict:
      question:
        en: With linger.ms=1000, how many requests will the same 10 s take?
        zh_CN: 改成 linger.ms=1000，同样的 10 秒需要多少个请求？
      choices:
        - text:
            en: About 200
            zh_CN: 大约 200 个
          if: requests(P0) > 150
        - text:
            en: About 100
            zh_CN: 大约 100 个
          if: requests(P0) > 50 and requests(P0) <= 150
        - text:
            en: About 10
            zh_CN: 大约 10 个
          if: requests(P0) < 15

  - id: batched
    restart:
      producers:
        - {name: P0, topic: orders, rate: 20, config: {linger.ms: 1000}}
    wait: 10s
    view: producer
    highlight: batches
    say:
      en: >-
        It took {requests(P0)}. A batch goes when it has waited for linger.ms, or when it has reached
        batch.size. Waiting costs latency and buys throughput. Kafka 4 waits for 5 ms by default.
      zh_CN: 只用了 {requests(P0)} 个。批次等够 linger.ms，或者攒够 batch.size，就会发出。等待是用延迟换吞吐量。Kafka 4 默认等 5 毫秒。

  - id: asked
    restart:
      producers:
        - {name: P0, topic: orders, rate: 2, config: {acks: all}}
    wait: 10250ms
    view: {chart: replicas, partition: orders-0}
    markdown:
      en: |
        `acks` says when the leader answers:

        - `0`: never. The producer does not wait.
        - `1`: once the leader has the batch.
        - `all`, as here: once every in-sync replica has it.
      zh_CN: |
        `acks` 决定 Leader 什么时候应答：

        - `0`：不应答，生产者也不等。
        - `1`：Leader 自己写入后就应答。
        - `all`（这里的设置）：ISR 里的副本都写入后才应答。
    predict:
      question:
        en: One follower is cut off. Are the next records acknowledged within 5 s?
        zh_CN: 一个 Follower 断开了。接下来的消息能在 5 秒内得到确认吗？
      choices:
        - text:
            en: Yes, two of three are enough
            zh_CN: 能，三个里有两个就够了
          if: acked(P0) > acked(P0)@asked
        - text:
            en: 'No'
            zh_CN: 不能
          if: acked(P0) == acked(P0)@asked

  - do: {do: cut, target: broker-2, from: broker-0}
    wait: 5s
    highlight: HW
    belief:
      en: acks=all waits for a majority.
      zh_CN: acks=all 等的是多数副本。
    say:
      en: >-
        It waits for the whole ISR, and broker-2 is still in that. What the leader has written since stays
        above the high watermark, unanswered. It waits until the follower is back, or has been dropped from
        the ISR.
      zh_CN: 它等的是整个 ISR，而 broker-2 还在 ISR 里。Leader 此后写入的消息都在高水位之上，暂时不能确认，要等这个 Follower 恢复，或者被移出 ISR。
    check: isr(orders-0) == [0, 1, 2]

  - restart:
      producers:
        - {name: P0, topic: orders, rate: 2, config: {enable.idempotence: false, request.timeout.ms: 2000}}
    wait: 10s
    view: producer
    say:
      en: >-
        This producer has idempotence turned off. Its leader is about to stall for 5 s. After 2 s without an
        answer, the producer will send the same batches again.
      zh_CN: 这个生产者关闭了幂等。它的 Leader 马上要卡顿 5 秒。等了 2 秒还没有响应，生产者就会重发同样的批次。
    predict:
      question:
        en: What will the log have?
        zh_CN: 日志里会有什么？
      choices:
        - text:
            en: Each record once
            zh_CN: 每条消息一份
          if: log-end(orders-0) == acked(P0)
        - text:
            en: Some records twice
            zh_CN: 有些消息有两份
          if: log-end(orders-0) > acked(P0)
        - text:
            en: Gaps
            zh_CN: 缺了一些消息
          if: log-end(orders-0) < acked(P0)

  - do:
      - {do: freeze, target: broker-0}
      - {do: thaw, target: broker-0, after: 5s}
      - {do: set, target: P0, rate: 0, after: 8s}
    wait: 14s
    view: flow
    highlight: orders-0
    say:
      en: >-
        The first requests had arrived after all. The application sent {acked(P0)} records, and the log has
        {log-end(orders-0)}. A producer cannot tell a lost request from a late answer.
      zh_CN: 先前的请求其实已经到了。应用程序发了 {acked(P0)} 条消息，日志里却有 {log-end(orders-0)} 条。生产者分不清是请求丢了，还是响应来晚了。

  - restart:
      producers:
        - {name: P0, topic: orders, rate: 2, config: {request.timeout.ms: 2000}}
      actions:
        - {at: 10s, do: freeze, target: broker-0}
        - {at: 15s, do: thaw, target: broker-0}
        - {at: 18s, do: set, target: P0, rate: 0}
    wait: 24s
    view: producer
    highlight: sequence
    say:
      en: >-
        With idempotence, the default since Kafka 3.0, each batch carries a producer id and a sequence number.
        The leader recognises a retry, and answers it without writing. After the same stall, {acked(P0)}
        records were sent, and the log has {log-end(orders-0)}.
      zh_CN: 开启幂等后（Kafka 3.0 起默认开启），每个批次都带着生产者 ID 和序列号。Leader 认出是重试，就只应答、不写入。同样的卡顿之后，发送了 {acked(P0)} 条消息，日志里也是 {log-end(orders-0)} 条。
    check: log-end(orders-0) == acked(P0)
