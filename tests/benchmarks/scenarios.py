"""The scenarios whose speed is measured."""

from typing import Any

Scenario = dict[str, Any]


def group(name: str, consumers: int, config: dict[str, str]) -> dict[str, Any]:
    prefix = "C" if name == "test" else f"{name}-C"
    members = [f"{prefix}{number}" for number in range(consumers)]
    return {"id": name, "topics": ["first"], "consumers": members, "config": {"auto.offset.reset": "earliest", **config}}


def lesson(seconds: int) -> Scenario:
    """Three consumers read seven partitions, and C0 is killed at 30 s."""
    return {
        "version": 1,
        "duration": f"{seconds}s",
        "cluster": {"brokers": 3},
        "topics": [{"name": "first", "partitions": 7, "replication-factor": 3}],
        "producers": [{"name": "P0", "topic": "first", "rate": 10}],
        "groups": [group("test", 3, {"partition.assignment.strategy": "range"})],
        "actions": [{"at": "30s", "do": "kill", "target": "C0"}],
    }


def large_group(consumers: int) -> Scenario:
    return lesson(120) | {
        "cluster": {"brokers": 11},
        "topics": [{"name": "first", "partitions": 10 * consumers, "replication-factor": 3}],
        "producers": [{"name": "P0", "topic": "first", "rate": consumers}],
        "groups": [group("test", consumers, {"partition.assignment.strategy": "cooperative-sticky"})],
    }


def kip_848_group(consumers: int) -> Scenario:
    return large_group(consumers) | {
        "topics": [{"name": "first", "partitions": 100, "replication-factor": 3}],
        "groups": [group("test", consumers, {"group.protocol": "consumer"})],
    }


def many_groups(count: int) -> Scenario:
    return lesson(90) | {"groups": [group(f"g{number}", 3, {}) for number in range(count)], "actions": []}


def many_producers(count: int) -> Scenario:
    producers = [{"name": f"P{number}", "topic": "first", "rate": 10} for number in range(count)]
    return lesson(90) | {"producers": producers, "actions": []}


def production_group(seconds: int) -> Scenario:
    """The records are dealt in turn, so nearly every one is a batch of its own."""
    return lesson(seconds) | {
        "cluster": {"brokers": 6},
        "topics": [{"name": "first", "partitions": 600, "replication-factor": 3}],
        "producers": [{"name": "P0", "topic": "first", "rate": 50_000}],
        "groups": [group("test", 200, {})],
        "actions": [{"at": "60s", "do": "kill", "target": "C0"}] if seconds > 60 else [],
    }


def production_group_with_partitioner(seconds: int) -> Scenario:
    return production_group(seconds) | {
        "cluster": {"brokers": 6, "kafka": "4.2"},
        "producers": [{"name": "P0", "topic": "first", "rate": 50_000, "placement": "partitioner"}],
    }
