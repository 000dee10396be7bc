version: 1
duration: 100s
cluster: {brokers: 3, config: {log.retention.check.interval.ms: 10000}}
topics:
  - {name: first, replication-factor: 3, config: {segment.ms: 10000, retention.ms: 20000}}
producers:
  - {name: P0, topic: first, rate: 2}
groups:
  - {id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0]}
actions:
  - {at: 10s, do: stop, target: C0}
  - {at: 80s, do: start, target: C0}
