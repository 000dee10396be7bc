version: 1
title: "Random scenario 21034"
seed: 926649
duration: 1m49s247ms
cluster: {brokers: 4, config: {transaction.state.log.num.partitions: 2}}
producers:
  - {name: P0, topic: first, rate: 0.5, record-size: 20, keys: 2, transaction: 300ms, restart-after: 1s777ms, config: {delivery.timeout.ms: 7000, request.timeout.ms: 6000, transaction.timeout.ms: 3000, transactional.id: t-P0}}
actions:
  - {at: 14s793ms, do: kill, target: P0}
  - {at: 21s164ms, do: stop, target: broker-1}
  - {at: 22s407ms, do: stop, target: broker-2}
  - {at: 24s223ms, do: power-cut, target: broker-3, lose: 10s409ms}
  - {at: 26s571ms, do: start, target: broker-3}
  - {at: 29s850ms, do: start, target: broker-2}
  - {at: 35s247ms, do: start, target: broker-1}
  - {at: 38s247ms, do: set, target: P0, rate: 0}
