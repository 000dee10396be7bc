version: 1
title:
  en: Ship no aborted order
  zh_CN: 中止的订单不能发货
summary:
  en: Read only what is committed, and do not wait for the dead.
  zh_CN: 只读已提交的消息，也别为故障的生产者干等。

duration: 120s
cluster: {kafka: "4.2"}
topics:
  - {name: orders, partitions: 1, replication-factor: 3}
producers:
  - {name: P0, topic: orders, rate: 2, transaction: 8s, config: {transactional.id: till}}
  - {name: P1, topic: orders, rate: 1}
groups:
  - id: shop
    topics: [orders]
    config: {auto.offset.reset: earliest}
    consumers: [C0]
actions:
  - {at: 13s, do: abort, target: P0}
  - {at: 42s, do: kill, target: P0}

challenge:
  task:
    en: >-
      P0 writes orders in transactions of 8 s. It aborts one, and later dies in another. The consumer ships
      those orders all the same. Stop that, and do not keep the orders of P1 waiting for long.
    zh_CN: P0 以 8 秒一个事务写入订单。它中止了一个事务，后来又死在另一个事务中间，可消费者照样给这些订单发了货。请杜绝这种情况，也别让 P1 的订单等太久。
  may-change:
    isolation.level: read_uncommitted
    transaction.timeout.ms: 60s
  goals:
    - text:
        en: No aborted record is processed
        zh_CN: 不处理已中止的消息
      if: aborted-read(shop) == 0
    - text:
        en: No record waits for more than 30 s
        zh_CN: 没有消息等待超过 30 秒
      if: longest-wait(shop) <= 30s
    - text:
        en: At least 170 records are processed
        zh_CN: 至少处理 170 条消息
      if: processed(shop) - duplicates(shop) >= 170
  hints:
    - en: By default a consumer reads every record, whatever becomes of its transaction.
      zh_CN: 默认情况下，消费者不管事务的结局，所有消息都读。
    - en: A read_committed consumer waits behind an open transaction, until the coordinator aborts that.
      zh_CN: read_committed 消费者会被未结束的事务挡住，直到协调器把它中止。
