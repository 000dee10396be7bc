version: 1
title: The newer process fences the older
duration: 30s
topics:
  - {name: first, partitions: 7, replication-factor: 3}
producers:
  - {name: P0, topic: first, rate: 10}
groups:
  - id: test
    topics: [first]
    config: {auto.offset.reset: earliest}
    consumers:
      - {name: C0, config: {group.instance.id: pod-0}}
      - {name: C1, config: {group.instance.id: pod-1}}
      - {name: twin, start: 20s, config: {group.instance.id: pod-0}}
