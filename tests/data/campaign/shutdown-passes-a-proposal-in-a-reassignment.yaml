version: 1
title: "Random scenario 80777"
seed: 978720
duration: 2m1s151ms
cluster: {brokers: 5, config: {broker.session.timeout.ms: 3000, offsets.topic.num.partitions: 1, unclean.leader.election.enable: true}}
topics:
  - {name: first, partitions: 4, replication-factor: 2}
actions:
  - {at: 27s242ms, do: cut, target: broker-3, from: controller}
  - {at: 28s555ms, do: reassign, partition: first-3, replicas: [2, 0, 1, 3]}
  - {at: 28s555ms, do: stop, target: broker-2}
  - {at: 28s555ms, do: stop, target: broker-4}
