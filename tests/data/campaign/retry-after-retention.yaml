version: 1
title: "Random scenario 7051"
seed: 225553
duration: 1m15s533ms
cluster: {brokers: 3, config: {log.initial.task.delay.ms: 5000, log.retention.check.interval.ms: 10000}}
topics:
  - {name: first, partitions: 3, replication-factor: 1, config: {retention.ms: 10000, segment.ms: 4000}}
producers:
  - {name: P0, topic: first, rate: 5, record-size: 20, config: {linger.ms: 400, request.timeout.ms: 6000}}
actions:
  - {at: 12s996ms, do: freeze, target: broker-2}
  - {at: 24s117ms, do: thaw, target: broker-2}
