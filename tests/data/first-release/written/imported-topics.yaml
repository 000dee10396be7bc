version: 1
title: "A pasted cluster"
seed: 1
duration: 1m30s
cluster: {brokers: 3, down: [0]}
topics:
  - {name: fo, replicas: [[0, 1, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1]], leaders: [1, 2, 1, 2], isr: [[1, 2], [2, 1], [1, 2], [2, 1]]}
