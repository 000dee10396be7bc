version: 1
duration: 60s
cluster: {brokers: 3, down: [0]}
topics:
  - name: first
    replicas: [[0, 1, 2], [1, 2, 0], [2, 0, 1]]
    leaders: [2, 1, 2]
    isr: [[2, 1], [1, 2], [2, 1]]
    log-ends: [7000000040, 500, 0]
groups:
  - id: test
    topics: [first]
    committed: {first-0: 7000000000, first-1: 250}
    consumers:
      - {name: A, member-id: A-1, owns: [first-2]}
      - {name: B, owns: [first-0, first-1]}
actions:
  - {at: 10s, do: start, target: broker-0}
  - {at: 12s, do: kill, target: A}
