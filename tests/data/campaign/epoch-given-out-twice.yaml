version: 1
title: "Random scenario 1601"
seed: 132081
duration: 2m3s181ms
cluster: {brokers: 5, config: {replica.lag.time.max.ms: 6000, transaction.state.log.num.partitions: 1}}
topics:
  - {name: first, partitions: 5, replication-factor: 3}
producers:
  - {name: P1, topic: first, rate: 12, record-size: 20, keys: 7, hot-key: 0.7, placement: partitioner, transaction: 0s, config: {delivery.timeout.ms: 7000, request.timeout.ms: 6000, transactional.id: t-P1}}
actions:
  - {at: 2s620ms, do: cut, target: broker-2, from: broker-0}
  - {at: 5s233ms, do: cut, target: broker-2}
  - {at: 15s336ms, do: stop, target: broker-1}
  - {at: 19s512ms, do: power-cut, target: broker-0, lose: 7s703ms}
  - {at: 26s686ms, do: start, target: broker-0}
  - {at: 26s759ms, do: start, target: broker-1}
  - {at: 33s181ms, do: start, target: P1}
