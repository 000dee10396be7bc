version: 1
title: "Random scenario 40239"
seed: 250710
duration: 1m43s869ms
cluster: {brokers: 3, controller: zookeeper, config: {zookeeper.session.timeout.ms: 6000}}
groups:
  - id: test
    topics: []
    config: {request.timeout.ms: 6000}
    consumers:
      - {name: C0, topics: [first, second], start: 15s911ms, config: {group.instance.id: id-C0}}
actions:
  - {at: 17s936ms, do: freeze, target: "coordinator(test)"}
  - {at: 25s236ms, do: kill, target: C0}
  - {at: 28s811ms, do: start, target: C0}
  - {at: 31s708ms, do: kill, target: broker-1}
  - {at: 42s740ms, do: kill, target: broker-2}
  - {at: 44s869ms, do: thaw, target: broker-0}
