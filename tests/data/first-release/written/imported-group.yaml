version: 1
title: "Group demo, as pasted"
seed: 1
duration: 1m30s
cluster: {brokers: 3}
topics:
  - {name: first, partitions: 7, replication-factor: 3, log-ends: [72, 72, 72, 71, 71, 71, 71]}
groups:
  - id: demo
    topics: [first]
    config: {partition.assignment.strategy: range}
    committed: {first-0: 72, first-1: 72, first-2: 72, first-3: 71, first-4: 71, first-5: 71, first-6: 71}
    consumers:
      - {name: C0, member-id: C0-42cc7626-68c8-4376-a53b-a5f57d2bb5a9, owns: [first-0, first-1, first-2]}
      - {name: C1, member-id: C1-eecd7daa-e1dd-4693-9946-428aa8863ca4, owns: [first-3, first-4]}
      - {name: C2, member-id: C2-28646faf-3599-45a8-ad3c-702bac4207c4, owns: [first-5, first-6]}
