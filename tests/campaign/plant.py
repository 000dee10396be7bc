"""Shows that the campaign's checker can fail: plants one bug after another in a copy of the source, and soaks that.

The status is 1 if a bug escapes the invariant that is meant to catch it. Arguments choose among the invariants.
With --check it builds nothing, and only checks that each bug can still be planted and each invariant has one.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COPY = ROOT / "build" / "plant"
SOURCES = ["broker", "docs", "gui", "models", "resources", "tests"]
SCENARIOS = 2000
# A soak stops after this many failures. One is too few, as a bug may break another invariant first, which ends that
# run.
FAILURES = 6


@dataclass
class Bug:
    invariant: str
    story: str
    file: str
    right: str
    wrong: str


BUGS = [
    Bug("one-owner", "round-robin deals a partition twice", "broker/kafka/assignors/round_robin.cpp",
        "push_back({topic.id, partition})", "push_back({topic.id, partition / 2})"),
    Bug("group-settles", "round-robin leaves out partition 0", "broker/kafka/assignors/round_robin.cpp",
        "partition = 0;", "partition = 1;"),
    Bug("group-settles", "a group's leader ignores added partitions", "broker/kafka/clients/consumer/classic_membership.cpp",
        "leader_ && leader_->isAssignmentOutdated(", "!leader_ && leader_.has_value() && leader_->isAssignmentOutdated("),
    Bug("no-needless-crash", "a member takes a new rebalance for fatal", "broker/kafka/clients/consumer/classic_membership.cpp",
        "else if (error != ErrorCode::RebalanceInProgress) {", "else {"),
    Bug("cluster-heals", "a follower must pass the high watermark to rejoin", "broker/kafka/replication/leadership.cpp",
        "follower->logEnd < std::max(", "follower->logEnd <= std::max("),
    Bug("replicas-agree", "the high watermark does not wait for followers", "broker/kafka/replication/leadership.cpp",
        "lowest = counts ?", "lowest = counts && follower.logEnd < 0 ?"),
    Bug("acked-record-survives", "a new leader truncates to its high watermark", "broker/kafka/replication/replica.cpp",
        "log_.startEpoch(leaderEpoch_);", "truncateTo(context, highWatermark_); log_.startEpoch(leaderEpoch_);"),
    Bug("clean-election", "the controller elects from outside the ISR", "broker/kafka/controller/election.cpp",
        "rules.allowsUnclean ? firstActive(", "true ? firstActive("),
    Bug("no-idempotent-duplicate", "a leader takes an old sequence number again", "broker/kafka/replication/replica.cpp",
        "sequence == *expected", "sequence.baseSequence <= expected->baseSequence"),
    Bug("no-idempotent-duplicate", "a producer raises its epoch at each timeout", "broker/kafka/clients/producer/sender.cpp",
        "if (isOutOfOrder && !core", "if ((isOutOfOrder || error == ErrorCode::RequestTimedOut) && !core"),
    Bug("acked-commit-survives", "a new coordinator loads the oldest commit", "broker/kafka/coordinator/group/common/stored_groups.cpp",
        "!seenKeys.insert(keyBytes).second || record.isTombstone()", "record.isTombstone()"),
    Bug("nothing-skipped", "the application commits before it processes", "broker/sim/applications/consumer_app.cpp",
        "commitIfAt(context, CommitMode::BeforeProcessing)", "commitIfAt(context, CommitMode::AfterProcessing)"),
    Bug("nothing-skipped", "a reset goes to the end of the log", "broker/kafka/clients/consumer/position_finder.cpp",
        "listOffsets(context, core, *core.config.offsetReset)", "listOffsets(context, core, LogEnd::Latest)"),
    Bug("report-is-true", "the ledger counts no duplicates", "broker/sim/ledger/ledger.cpp",
        "account.totals.duplicates += read.duplicates;", ""),
    Bug("report-is-true", "a deposed leader's losses go uncounted", "broker/sim/ledger/ledger.cpp",
        "{partition, history.missingOf(range),", "{partition, 0,"),
    Bug("report-is-true", "no election is called unclean", "broker/kafka/controller/metadata_store.cpp",
        ": ElectionBasis::AnyReplica;", ": ElectionBasis::Isr;"),
    Bug("lag-drains", "a consumer never asks for a partition again", "broker/kafka/clients/consumer/fetcher.cpp",
        "position && !buffer_.holds(partition)", "position && position->offset == 0 && !buffer_.holds(partition)"),
    Bug("run-ends", "an empty poll never sleeps", "broker/sim/applications/consumer_app.cpp",
        "context.hasReached(pollEnds_)) {", "(context.wakeAt(context.now()), context.hasReached(pollEnds_))) {"),
    Bug("same-bytes", "a pause skips an action", "broker/sim/world/world.cpp",
        "environment_.network.idleUntil(std::max(time, now()));",
        "environment_.network.idleUntil(std::max(time, now())); nextAction_ = std::min(nextAction_ + 1, actions_.size());"),
    Bug("one-reader", "a conversion forgets what members hold", "broker/kafka/coordinator/group/consumer/consumer_group_migration.cpp",
        "setAssignment(member, member.target, {generation_", "setAssignment(member, {}, {generation_"),
    Bug("shared-record-survives", "an expired lock counts as an acknowledgement", "broker/kafka/share/share_partition.cpp",
        "begin(records, outcomeOfFailure(records, DeliveryFailure::LockExpired));",
        "begin(records, {DeliveryState::Acknowledged});"),
    Bug("delivery-limit-holds", "a record gets one delivery too many", "broker/kafka/share/share_partition.cpp",
        "records.deliveries >= deliveryLimit_;", "records.deliveries > deliveryLimit_;"),
    Bug("power-cut-loses-nothing", "an unclean shutdown leaves a broker eligible", "broker/kafka/controller/broker_sessions.cpp",
        "sender.incarnation, heartbeat.followsUncleanShutdown}", "sender.incarnation, false}"),
    Bug("transaction-is-whole", "a commit does not wait for unsent batches", "broker/kafka/clients/producer/transaction_manager.cpp",
        "!isEnding || !core.accumulator.empty()", "!isEnding"),
    Bug("transaction-is-whole", "a marker that is sent again aborts", "broker/kafka/coordinator/transaction/transaction_coordinator.cpp",
        "markers_.postpone(context, narrowedTo(*markers, std::move(failed)), kMarkerBackoff);",
        "auto again = narrowedTo(*markers, failed); again.request.marker.result = TransactionResult::Abort;"
        "markers_.postpone(context, again, kMarkerBackoff);"),
    Bug("aborted-stays-hidden", "a leader lists only the first aborted transaction", "broker/kafka/storage/transaction_index.cpp",
        "transaction.lastStableOffset >= to", "transaction.lastStableOffset >= to || !aborted.empty()"),
    Bug("aborted-stays-hidden", "the last stable offset ignores open transactions", "broker/kafka/storage/transaction_index.cpp",
        "Offset stable = firstOpenOr(highWatermark);", "Offset stable = highWatermark;"),
    Bug("output-exactly-once", "a group takes the offsets of a removed member", "broker/kafka/coordinator/group/group_coordinator_shard.cpp",
        "isAnonymous ? ErrorCode::None", "isAnonymous || true ? ErrorCode::None"),
    Bug("output-exactly-once", "a processor does not go back after an abort", "broker/sim/applications/output_writer.cpp",
        "consumer.seekToCommitted(starts_);", ""),
]


def faults() -> Iterator[str]:
    for bug in BUGS:
        path = ROOT / bug.file
        if not path.exists() or path.read_text().count(bug.right) != 1:
            yield f"{bug.file} must have `{bug.right}` exactly once"
    header = (ROOT / "tests/campaign/invariant.h").read_text()
    invariants = set(re.findall(r'^    "([a-z-]+)",$', header, re.MULTILINE))
    for invariant in sorted(invariants ^ {bug.invariant for bug in BUGS}):
        yield f"{invariant} must be an invariant of the campaign, and have a bug"


def copy_source() -> None:
    shutil.rmtree(COPY, ignore_errors=True)
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, COPY / folder)
    for file in ROOT.iterdir():
        if file.is_file():
            shutil.copy(file, COPY)
    subprocess.run(["cmake", "--preset", "release"], cwd=COPY, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def planted(bug: Bug) -> Iterator[None]:
    path = COPY / bug.file
    source = path.read_text()
    path.write_text(source.replace(bug.right, bug.wrong))
    yield
    path.write_text(source)


def soak() -> list[tuple[int, str]]:
    """The seeds that failed, each with its invariant."""
    build = ["cmake", "--build", "build", "--parallel", str(os.cpu_count()), "--target", "lab_tools"]
    subprocess.run(build, cwd=COPY, check=True, stdout=subprocess.DEVNULL, env=os.environ | {"CCACHE_BASEDIR": str(COPY)})
    found = COPY / "found"
    shutil.rmtree(found, ignore_errors=True)
    found.mkdir()
    options = ["--count", str(SCENARIOS), "--failures", str(FAILURES), "--folder", str(found)]
    subprocess.run([COPY / "build/tests/lab_tools", "soak", *options], stdout=subprocess.DEVNULL)
    names = (file.stem.rpartition("-") for file in found.iterdir())
    return sorted((int(seed), invariant) for invariant, _, seed in names)


def is_caught(bug: Bug) -> bool:
    with planted(bug):
        failures = soak()
    seeds = [seed for seed, invariant in failures if invariant == bug.invariant]
    verdict = f"caught at seed {seeds[0]}" if seeds else f"ESCAPED; other failures: {failures}"
    print(f"{bug.invariant:<25}{bug.story:<52}{verdict}", flush=True)
    return bool(seeds)


def main() -> int:
    found = list(faults())
    if found or sys.argv[1:] == ["--check"]:
        print(*found, f"planted bugs: {len(BUGS)}, {len(found)} faults", sep="\n")
        return 1 if found else 0
    invariants = {bug.invariant for bug in BUGS}
    chosen = set(sys.argv[1:]) or invariants
    if unknown := chosen - invariants:
        sys.exit(f"{', '.join(unknown)}: the invariants are {', '.join(sorted(invariants))}")
    copy_source()
    verdicts = [is_caught(bug) for bug in BUGS if bug.invariant in chosen]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
