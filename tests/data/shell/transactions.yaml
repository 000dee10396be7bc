version: 1
duration: 1m
cluster: {kafka: "4.2"}
topics: [{name: t, partitions: 1, replication-factor: 3}]
