version: 1
title: A deposed leader sees a gap after a batch has expired
seed: 181629
duration: 1m35s342ms
cluster: {brokers: 3, controller: zookeeper, config: {zookeeper.session.timeout.ms: 6000}}
topics:
  - {name: first, partitions: 4, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 2, record-size: 20, keys: 7, config: {delivery.timeout.ms: 7000, request.timeout.ms: 2000}}
actions:
  - {at: 3s172ms, do: freeze, target: broker-2}
  - {at: 5s241ms, do: stop, target: broker-1}
  - {at: 5s564ms, do: kill, target: broker-0}
  - {at: 5s575ms, do: start, target: broker-0}
  - {at: 11s579ms, do: thaw, target: broker-2}
