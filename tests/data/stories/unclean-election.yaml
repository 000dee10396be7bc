version: 1
duration: 90s
cluster: {brokers: 3}
topics:
  - {name: first, replicas: [[1, 2]], config: {unclean.leader.election.enable: true}}
producers:
  - {name: P0, topic: first, rate: 2}
groups:
  - {id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0]}
actions:
  - {at: 10s, do: stop, target: broker-2}
  - {at: 20s, do: kill, target: broker-1}
  - {at: 40s, do: start, target: broker-2}
  - {at: 60s, do: start, target: broker-1}
