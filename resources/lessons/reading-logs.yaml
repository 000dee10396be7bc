version: 1
title:
  en: Reading an incident's logs
  zh_CN: 从日志排查故障
summary:
  en: Which line names the cause, and which only reports a symptom.
  zh_CN: 哪一行日志说的是原因，哪一行只是症状。
picture: silent

cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 3, replication-factor: 3}
producers:
  - {name: P0, topic: orders, rate: 3}
groups:
  - id: test
    topics: [orders]
    config: {auto.offset.reset: earliest, session.timeout.ms: 10000, max.poll.interval.ms: 20000}
    consumers: [C0, C1, C2]

steps:
  - wait: 12s
    view: assignment
    highlight: state
    markdown:
      en: |
        Start with the coordinator's log, and look for the group's name. Each rebalance ends in a line like this. A number that keeps rising means trouble.

        ```
        Stabilized group test generation {generation(test)} with {member-count(test)} members.
        ```
      zh_CN: |
        先看协调器的日志，搜索组名。每次再平衡结束时都有这样一行。如果这个数字不断上涨，就说明有问题。

        ```
        Stabilized group test generation {generation(test)} with {member-count(test)} members.
        ```

  - id: silent
    do: {do: freeze, target: C0}
    until: removal(C0) == session-timeout
    wait: 4s
    highlight: C0
    markdown:
      en: |
        C0 has paused for longer than its session, and the coordinator has written:

        ```
        Member C0-… in group test has failed, removing it from the group.
        ```
      zh_CN: |
        C0 停顿的时间超过了会话超时，协调器写下了这一行：

        ```
        Member C0-… in group test has failed, removing it from the group.
        ```
    predict:
      question:
        en: Next C1 is killed. Does the coordinator see any difference?
        zh_CN: 接下来杀死 C1。在协调器看来，两者有区别吗？
      choices:
        - text:
            en: Yes, it sees the connection close
            zh_CN: 有，它看得到连接断开
          if: removal(C1) != session-timeout
        - text:
            en: No, it is the same line
            zh_CN: 没有，日志是同一行
          if: removal(C1) == session-timeout

  - do:
      - {do: thaw, target: C0}
      - {do: kill, target: C1, after: 6s}
    wait: 22s
    highlight: C1
    markdown:
      en: |
        "Has failed" only says that heartbeats stopped. The member's own log tells why:

        - It just ends: the process died.
        - It has a gap, and goes on: a pause.
        - It has no gap, but disconnects: the network.
      zh_CN: |
        “has failed”只说明心跳停了，原因要看成员自己的日志：

        - 戛然而止：进程死了。
        - 中断一段后继续：进程停顿过。
        - 没有中断，但连接断开：网络问题。
    predict:
      question:
        en: Now C2 gets very slow, while its heartbeats go on. How does it leave?
        zh_CN: 现在 C2 处理得非常慢，但心跳照常。它会怎样离开消费者组？
      choices:
        - text:
            en: It does not
            zh_CN: 不会离开
          if: removal(C2) == none
        - text:
            en: '"Has failed" again'
            zh_CN: 又是“has failed”
          if: removal(C2) == session-timeout
        - text:
            en: It leaves by itself
            zh_CN: 自己主动退出
          if: removal(C2) == poll-timeout

  - do: {do: set, target: C2, processing-time: 60s}
    wait: 28s
    highlight: C2
    markdown:
      en: |
        The coordinator only logs that C2 "has left group". The cause is a warning in C2's own log, and the cure is a smaller batch, not a longer session:

        ```
        consumer poll timeout has expired.
        ```
      zh_CN: |
        协调器只记了一句 C2“has left group”。真正的原因是 C2 自己日志里的这条警告；对策是减小批次，而不是加大会话超时：

        ```
        consumer poll timeout has expired.
        ```

  - wait: 2s
    highlight: C0
    markdown:
      en: |
        C0 is innocent this time, and yet its log has a rebalance too. Such a line is a symptom, so look for the member that started it. To have that done for you, drop your own logs on this window.

        ```
        Request joining group due to: group is already rebalancing
        ```
      zh_CN: |
        这一次 C0 没有问题，可它的日志里也有再平衡。这样的日志只是症状，要去找引起再平衡的那个成员。把你自己的日志拖进这个窗口，实验台会替你找。

        ```
        Request joining group due to: group is already rebalancing
        ```
    check: findings() has [poll-timeout, session-timeout]
