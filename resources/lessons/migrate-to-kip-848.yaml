version: 1
title:
  en: Moving to KIP-848
  zh_CN: 不停机迁移到 KIP-848
summary:
  en: One rolling restart, while both protocols share the group.
  zh_CN: 只需一轮滚动重启，两种协议可以在组里共存。
picture: mixed

cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 6, replication-factor: 3}
producers:
  - {name: P0, topic: orders, rate: 6}
groups:
  - id: test
    topics: [orders]
    config: {auto.offset.reset: earliest, partition.assignment.strategy: cooperative-sticky}
    consumers: [C0, C1, C2]

steps:
  - wait: 12s
    view: assignment
    highlight: state
    markdown:
      en: |
        This classic group runs on Kafka 4.2. To move a consumer to KIP-848:

        - set `group.protocol=consumer`
        - remove `partition.assignment.strategy`, `session.timeout.ms` and `heartbeat.interval.ms`
      zh_CN: |
        这个经典协议的组运行在 Kafka 4.2 上。把消费者迁移到 KIP-848，需要：

        - 设置 `group.protocol=consumer`
        - 去掉 `partition.assignment.strategy`、`session.timeout.ms` 和 `heartbeat.interval.ms`
    predict:
      question:
        en: We restart C0 alone with these settings. What happens?
        zh_CN: 只用新配置重启 C0，会怎样？
      choices:
        - text:
            en: C0 is refused
            zh_CN: C0 被拒绝
          if: state(C0) == crashed
        - text:
            en: C1 and C2 are thrown out
            zh_CN: C1 和 C2 被踢出组
          if: member-count(test) == 1
        - text:
            en: All three share the group
            zh_CN: 三个成员共存
          if: member-count(test) == 3
    check: group-type(test) == classic

  - id: mixed
    do:
      - {do: set, target: C0, config: {group.protocol: consumer, partition.assignment.strategy: null}}
      - {do: close, target: C0}
      - {do: start, target: C0, after: 3s}
    wait: 20s
    highlight: [C0, state]
    say:
      en: >-
        The first KIP-848 heartbeat has converted the group. The coordinator now makes the plan for everybody,
        and translates it into JoinGroup and SyncGroup for C1 and C2, which need no change.
      zh_CN: 第一个 KIP-848 心跳就让整个组完成了转换。现在由协调器为所有成员制定方案，再通过 JoinGroup 和 SyncGroup 转告 C1 和 C2，它们不需要任何改动。
    check: group-type(test) == consumer and unread(test) == none

  - do:
      - {do: set, target: C1, config: {group.protocol: consumer, partition.assignment.strategy: null}}
      - {do: close, target: C1}
      - {do: start, target: C1, after: 3s}
    wait: 20s
    highlight: C1
    say:
      en: >-
        C1 is next. Let the group settle between two restarts. The way back is open too: once the last KIP-848
        member has gone, the group turns classic again.
      zh_CN: 接下来是 C1。两次重启之间，要等消费者组稳定下来。回退也没问题：最后一个 KIP-848 成员离开后，组会自动转回经典协议。
    check: unread(test) == none

  - do:
      - {do: set, target: C2, config: {group.protocol: consumer, partition.assignment.strategy: null}}
      - {do: close, target: C2}
      - {do: start, target: C2, after: 3s}
    wait: 20s
    highlight: totals
    say:
      en: >-
        That is all. No partition was unread for more than {longest-pause(test)} at a time, and
        {duplicates(test)} records were repeated. The session timeout and the heartbeat interval are now
        settings of the brokers.
      zh_CN: 迁移完成。分区连续无人消费的时间最长只有 {longest-pause(test)}，重复处理的消息是 {duplicates(test)} 条。会话超时和心跳间隔从此改在 Broker 上配置。
    predict:
      question:
        en: Would the same restart work on brokers of Kafka 3.9?
        zh_CN: 如果 Broker 是 Kafka 3.9，同样的重启行得通吗？
      choices:
        - text:
            en: 'Yes'
            zh_CN: 行得通
          if: state(C0) == running
        - text:
            en: 'No'
            zh_CN: 行不通
          if: state(C0) == crashed
    check: unread(test) == none and duplicates(test) == 0

  - restart:
      cluster: {kafka: "3.9"}
      actions:
        - {at: 12s, do: set, target: C0, config: {group.protocol: consumer, partition.assignment.strategy: null}}
        - {at: 12s, do: close, target: C0}
        - {at: 15s, do: start, target: C0}
    wait: 22s
    highlight: C0
    say:
      en: >-
        There the protocol is only a preview, and a group with members does not convert. C0 got {error(C0)},
        and has exited. So upgrade the brokers first, and then the consumers.
      zh_CN: 在 3.9 里这个协议只是预览版，有成员的组不会转换。C0 收到 {error(C0)} 后退出了。所以要先升级 Broker，再迁移消费者。
