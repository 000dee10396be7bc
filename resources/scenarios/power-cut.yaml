version: 1
title: The last replica in sync loses power
duration: 90s
cluster: {kafka: "4.2", brokers: 3}
topics:
  - {name: first, replicas: [[0, 1, 2]], config: {min.insync.replicas: 2}}
producers:
  - {name: P0, topic: first, rate: 2}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers: [C0]
actions:
  # Broker 0 returns first, without its latest records. Kafka 3.9 elects it; Kafka 4.2 waits for broker 1.
  - {at: 15s, do: stop, target: broker-2}
  - {at: 20s, do: stop, target: broker-1}
  - {at: 25s, do: power-cut, target: broker-0, lose: 15s}
  - {at: 45s, do: start, target: broker-0}
  - {at: 60s, do: start, target: broker-1}
  - {at: 70s, do: start, target: broker-2}
