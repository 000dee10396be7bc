version: 1
duration: 1m
cluster: {kafka: "3.9", controller: zookeeper}
topics: [{name: first, partitions: 2, replication-factor: 2}]
producers: [{name: P0, topic: first, rate: 2}]
groups: [{id: test, topics: [first], consumers: [C0]}]
