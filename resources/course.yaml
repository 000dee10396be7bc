# The chapters, and in each the suggested order. An id is the name of a file in lessons/ or challenges/.
- title: {en: Topics and records, zh_CN: 主题与消息}
  lessons: [topics-and-groups, first-commands, keys, batches-and-acks]
  challenges: [fewer-requests, write-once]
- title: {en: Consumer groups, zh_CN: 消费者组}
  lessons: [how-a-group-forms, range, kill-a-consumer, round-robin, sticky, rebalance-triggers]
  challenges: [even-load, quick-takeover]
- title: {en: Consuming and committing, zh_CN: 消费与提交}
  lessons: [pull, slow-consumer, consumer-offsets, duplicates-and-skips, poison-record]
  challenges: [slow-batches, keep-up, skip-nothing]
- title: {en: Replicas and failures, zh_CN: 副本与故障}
  lessons: [replicas, leader-failover, power-cut, placement]
  challenges: [survive-a-broker]
- title: {en: Storage, zh_CN: 存储}
  lessons: [segments, why-fast]
- title: {en: Transactions, zh_CN: 事务}
  lessons: [transactions, exactly-once]
  challenges: [hide-the-aborted]
- title: {en: "Kafka 4, and running it", zh_CN: Kafka 4 与运维}
  lessons: [static-and-kip-848, migrate-to-kip-848, share-groups, reading-logs]
  challenges: [smooth-deploy]
