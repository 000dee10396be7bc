version: 1
title: A leader restarts while there is no controller
seed: 674832
duration: 1m24s470ms
cluster: {brokers: 3, controller: zookeeper, config: {zookeeper.session.timeout.ms: 6000}}
topics:
  - {name: first, partitions: 3, replication-factor: 3, config: {unclean.leader.election.enable: true}}
producers:
  - {name: P0, topic: first, rate: 0.5, record-size: 20, keys: 7}
actions:
  - {at: 2s359ms, do: cut, target: broker-1}
  - {at: 8s116ms, do: heal, target: broker-1}
  - {at: 8s122ms, do: kill, target: broker-2}
  - {at: 8s928ms, do: start, target: broker-2}
  - {at: 9s451ms, do: freeze, target: broker-0}
