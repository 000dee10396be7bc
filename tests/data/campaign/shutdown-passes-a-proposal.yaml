version: 1
title: "Random scenario 7070"
seed: 72018
duration: 1m27s190ms
cluster: {brokers: 2}
topics:
  - {name: second, partitions: 1, replication-factor: 2, config: {unclean.leader.election.enable: true}}
actions:
  - {at: 17s287ms, do: stop, target: broker-0}
  - {at: 25s848ms, do: start, target: broker-0}
  - {at: 26s752ms, do: cut, target: broker-1}
  - {at: 27s776ms, do: heal, target: broker-1}
  - {at: 27s776ms, do: stop, target: broker-1}
