version: 1
title:
  en: The slow consumer
  zh_CN: 处理太慢的消费者
summary:
  en: Heartbeats say that it lives, poll() says that it works; and the loop that never commits.
  zh_CN: 心跳证明它活着，poll() 证明它在干活；以及永远提交不了的死循环。
picture: busy

topics:
  - {name: first, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: first, config: {batch.size: 65536}}
groups:
  - id: test
    topics: [first]
    config: {partition.assignment.strategy: range, auto.offset.reset: earliest, enable.auto.commit: false, max.poll.interval.ms: 30000}
    consumers: [{name: C0, processing-time: 100ms}]

steps:
  - wait: 8s
    view: pipeline
    highlight: max.poll.interval.ms
    say:
      en: >-
        C0 needs {processing-time(C0)} for each record, and commits after each batch. It must call poll() at
        least every max.poll.interval.ms. That is five minutes by default, and
        {setting(C0, max.poll.interval.ms)} here, to spare us the wait.
      zh_CN: C0 处理每条消息需要 {processing-time(C0)}，每处理完一批就提交一次。它两次调用 poll() 的间隔不能超过 max.poll.interval.ms。默认是五分钟，为了少等一会儿，这里设为 {setting(C0, max.poll.interval.ms)}。

  - id: busy
    do: {do: produce, target: P0, count: 500}
    wait: 10s
    highlight: [max.poll.records, max.poll.interval.ms]
    say:
      en: >-
        A burst of records has arrived, and one poll() has returned {batch()} of them. Working through those
        will take 50 s. Meanwhile a thread in the background goes on sending heartbeats.
      zh_CN: 突然来了一大批消息，一次 poll() 就返回了 {batch()} 条，全部处理完需要 50 秒。在此期间，后台线程会照常发送心跳。
    predict:
      question:
        en: Will C0 stay in the group?
        zh_CN: C0 能留在组里吗？
      choices:
        - text:
            en: Yes, thanks to the heartbeats
            zh_CN: 能，因为有心跳
          if: removal(C0) == none
        - text:
            en: No, its session runs out
            zh_CN: 不能，会话会超时
          if: removal(C0) == session-timeout
        - text:
            en: No, it leaves by itself
            zh_CN: 不能，它会自己退出
          if: removal(C0) == poll-timeout
    check: batch() == 500

  - wait: 23s
    view: assignment
    highlight: C0
    say:
      en: >-
        Heartbeats show that the process lives, but not that it gets anywhere. After
        {setting(C0, max.poll.interval.ms)} without a poll(), the client itself has left the group. The
        application does not know yet, and still has {unprocessed(C0)} records to go.
      zh_CN: 心跳只能说明进程还活着，不能说明它有进展。连续 {setting(C0, max.poll.interval.ms)} 没有调用 poll()，客户端就自己退出了消费者组。应用程序对此还一无所知，手里还有 {unprocessed(C0)} 条消息要处理。

  - id: failed
    until: error(C0) == COMMIT_FAILED
    highlight: [first-0, totals]
    say:
      en: >-
        The batch is done, but the commit fails with CommitFailedException, because C0 is no longer a member.
        It has processed {processed(test)} records, and the lag is still {lag(test)}.
      zh_CN: 这一批处理完了，但提交失败，抛出 CommitFailedException，因为 C0 已经不是组的成员。它处理了 {processed(test)} 条消息，积压却仍是 {lag(test)}。
    predict:
      question:
        en: C0 polls again, and joins again. Where will it be in three minutes?
        zh_CN: C0 再次 poll()，重新加入。三分钟后它会怎样？
      choices:
        - text:
            en: Done with the burst
            zh_CN: 处理完了这批消息
          if: lag(test) == 0
        - text:
            en: Still on the same records
            zh_CN: 还在处理同一批消息
          if: lag(test) == 500 and duplicates(test) > 500
    check: lag(test) == 500

  - wait: 3m
    highlight: totals
    say:
      en: >-
        It gets the same batch, takes too long, and fails to commit, over and over. So far it has processed
        {processed(test)} records, {duplicates(test)} of them repeats. More consumers would not help: whoever
        gets this batch is too slow for it.
      zh_CN: 它拿到同一批消息，再次超时，再次提交失败，如此反复。到目前为止它处理了 {processed(test)} 条消息，其中 {duplicates(test)} 条是重复的。增加消费者也没用：谁拿到这一批都来不及。

  - restart:
      groups:
        - id: test
          topics: [first]
          config: {partition.assignment.strategy: range, auto.offset.reset: earliest, enable.auto.commit: false, max.poll.interval.ms: 30000, max.poll.records: 100}
          consumers: [{name: C0, processing-time: 100ms}]
      actions:
        - {at: 8s, do: produce, target: P0, count: 500}
    wait: 62s
    highlight: totals
    say:
      en: >-
        The cure is a batch that fits the interval. With max.poll.records at {setting(C0, max.poll.records)},
        the same consumer gets through the same burst: the lag is {lag(test)}, and {duplicates(test)} records
        are repeated. A longer interval, or faster processing, would do too.
      zh_CN: 解决办法是让一批消息能在间隔内处理完。把 max.poll.records 设为 {setting(C0, max.poll.records)}，同一个消费者就顺利处理完了同一批消息：积压为 {lag(test)}，重复 {duplicates(test)} 条。加大间隔或加快处理速度也可以。
    check: lag(test) == 0 and duplicates(test) == 0 and processed(test) == 500
