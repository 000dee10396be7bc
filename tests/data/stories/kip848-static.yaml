version: 1
duration: 95s
topics: [{name: first, partitions: 7, replication-factor: 3}]
producers: [{name: P0, topic: first, rate: 10}]
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer, auto.offset.reset: earliest}
    consumers:
      - {name: C0, config: {group.instance.id: pod-0}}
      - {name: C1, config: {group.instance.id: pod-1}}
      - {name: C2, config: {group.instance.id: pod-2}}
actions:
  - {at: 11s, do: stop, target: C1}
  - {at: 18s, do: start, target: C1}
  - {at: 31s, do: kill, target: C2}
  - {at: 35s, do: start, target: C2}
  - {at: 80s, do: start, target: C2}
