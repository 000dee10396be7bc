#include "tests/models/verdict_audit.h"

#include "broker/core/contains.h"
#include "models/text/words.h"

namespace lab::test {

namespace {

bool isEagerRow(const RowOutcome& row) {
    return QStringList{"range", "roundrobin", "sticky"}.contains(row.label);
}

bool isKip848Row(const RowOutcome& row) {
    return QStringList{"uniform", "server-range"}.contains(row.label);
}

const GroupView& groupOfRow(const RowOutcome& row) {
    return *row.figures.value().run.group;
}

QString strategyOfRow(const RowOutcome& row) {
    return row.figures ? toText(row.figures->run.group->strategyName) : row.label;
}

std::int64_t unreadSecondsOfRow(const RowOutcome& row) {
    return (row.figures.value_or(RunFigures()).unread.count() + 500) / 1000;
}

} // namespace

std::span<const VerdictAudit::Sentence> VerdictAudit::sentences() {
    using Audit = VerdictAudit;
    // "ROWS" stands for the words that name some rows, and "NUM" for a number.
    static constexpr auto kSentences = std::to_array<Sentence>({
        {R"(With ROWS, every consumer has exited with ([A-Z_ or]+)\.)", &Audit::exited},
        {R"(The brokers take only a session timeout from \S+ to \S+\.)", &Audit::sessionLimits},
        {R"(These are the owners that the group started with, as no assignor has had to run\. Kill.*do\.)",
         &Audit::inherited},
        {R"(“Before” is ahead of each row's own last change: ([^.]+)\.)", &Audit::ownChanges},
        {R"(With ROWS, the member that went had no partition, so the rows did not lose the same\.)",
         &Audit::idleLeaver},
        {R"((\w+) is silent, and in every row it still has partitions, as its session has not ended yet\.)",
         &Audit::silentEverywhere},
        {R"(With ROWS, the session of the silent (\w+) has not ended yet\.)", &Audit::silentSomewhere},
        {R"(Still rebalancing: ROWS\.)", &Audit::rebalancing},
        {R"(NUM partitions? moved with ROWS, and NUM with ROWS\.)", &Audit::moved},
        {R"(With ROWS, every plan starts from nothing\.)", &Audit::fromNothing},
        {R"(Under the eager protocol the survivors first give up all that they have; under the others, )"
         R"(only what moves\.)",
         &Audit::eagerRevokesAll},
        {R"(The survivors gave up NUM partitions? with ROWS, and NUM with ROWS\.)", &Audit::gaveUp},
        {R"(Unread time adds up to NUM partition-seconds with ROWS, against NUM with ROWS\.)",
         &Audit::unread},
        {R"(With ROWS, a member reads nothing while it waits for the others to join\.)", &Audit::eagerWait},
        {R"(With ROWS, a hand-over takes a second round\.)", &Audit::secondRound},
        {R"(With ROWS, a hand-over waits for heartbeats\.)", &Audit::heartbeatWait},
        {R"(Loads differ by NUM with ROWS, and by NUM at best\.)", &Audit::loads},
        {R"(With ROWS, each topic's remainder goes to the same first members\.)", &Audit::remainders},
        {R"(Processed again: NUM records? with ROWS, and NUM with ROWS\.)", &Audit::duplicates},
        {R"(Lag peaked at NUM with ROWS, and at NUM with ROWS\.)", &Audit::peakLag},
        {R"(Lost: NUM records? with ROWS, and NUM with ROWS\.)", &Audit::lost},
        {R"(Exited with an error: NUM members? with ROWS, and NUM with ROWS\.)", &Audit::exits},
        {R"(No member has come or gone, so try another seed before you put that down to the strategy\.)",
         &Audit::sameMembers},
        {R"(These figures hardly differ\.)", &Audit::alike},
        {R"(Try letting a member come or go\.)", &Audit::unchanged},
        {R"((?:([a-z.]+): |A static member that is back within its session ).*$)", &Audit::meaning},
    });
    return kSentences;
}

QStringList VerdictAudit::patterns() {
    QStringList patterns;
    for (const Sentence& sentence : sentences()) {
        patterns << sentence.pattern;
    }
    return patterns;
}

QString VerdictAudit::firstFalseSentence(const QString& verdict, std::set<QString>& met) {
    QString rest = verdict;
    while (!rest.isEmpty()) {
        Match match;
        const auto known = std::ranges::find_if(sentences(), [&](const Sentence& sentence) {
            const QString pattern =
                QString(sentence.pattern).replace("ROWS", "([^.]+?)").replace("NUM", R"((\d+))");
            match = QRegularExpression("^" + pattern).match(rest);
            return match.hasMatch();
        });
        if (known == sentences().end()) {
            return rest;
        }
        if (!(this->*known->isTrue)(match)) {
            return match.captured();
        }
        met.insert(known->pattern);
        rest = rest.mid(match.capturedLength()).trimmed();
    }
    return {};
}

VerdictAudit::Rows VerdictAudit::rowsWith(const Fact& fact) const {
    Rows rows;
    for (const RowOutcome& row : group_.outcomes) {
        if (fact(row)) {
            rows.push_back(&row);
        }
    }
    return rows;
}

VerdictAudit::Rows VerdictAudit::rowsNamed(const QString& words) const {
    const QStringList labels = QString(words).replace(" and ", ", ").split(", ");
    return rowsWith([&](const RowOutcome& row) {
        return words == "every row" || labels.contains(row.label) ||
               (words == "the eager strategies" && isEagerRow(row)) ||
               (words == "the classic strategies" && !isKip848Row(row));
    });
}

bool VerdictAudit::holdsOfAll(const QString& words, const Fact& fact) const {
    const Rows rows = rowsNamed(words);
    return !rows.empty() && std::ranges::all_of(rows, [&](const RowOutcome* row) { return fact(*row); });
}

bool VerdictAudit::areExtremes(const Match& match, const Figure& figure) {
    const std::int64_t most = match.captured(1).toLongLong();
    const std::int64_t least = match.captured(3).toLongLong();
    const Rows best = rowsWith([&](const RowOutcome& row) { return figure(row) == least; });
    worst_ = rowsWith([&](const RowOutcome& row) { return figure(row) == most; });
    return most > least && !worst_.empty() && worst_ == rowsNamed(match.captured(2)) && !best.empty() &&
           (match.lastCapturedIndex() == 3 || best == rowsNamed(match.captured(4))) &&
           holdsOfAll("every row",
                      [&](const RowOutcome& row) { return figure(row) >= least && figure(row) <= most; });
}

bool VerdictAudit::isReason(const Match& match, const Fact& fact) const {
    return holdsOfAll(match.captured(1),
                      [&](const RowOutcome& row) { return contains(worst_, &row) && fact(row); });
}

std::int64_t VerdictAudit::ofSurvivors(const RowOutcome& row, bool onlyLost) const {
    return std::ranges::count_if(group_.partitions, [&](TopicPartition partition) {
        const std::optional<ConsumerIndex> former = row.before.get(partition);
        const bool isLost = row.after.get(partition) && row.after.get(partition) != former;
        return former && row.loads.contains(*former) && (isLost || !onlyLost);
    });
}

std::int64_t VerdictAudit::movedIn(const RowOutcome& row) const {
    return std::ranges::count_if(group_.partitions, [&](TopicPartition partition) {
        return row.before.get(partition) && row.after.get(partition) &&
               row.before.get(partition) != row.after.get(partition);
    });
}

std::int64_t VerdictAudit::skewIn(const RowOutcome& row) const {
    std::set<std::int64_t> counts;
    for (const auto& entry : row.loads) {
        counts.insert(std::ranges::count_if(group_.partitions, [&](TopicPartition partition) {
            return row.after.get(partition) == entry.first;
        }));
    }
    return counts.empty() ? 0 : *counts.rbegin() - *counts.begin();
}

bool VerdictAudit::isSilent(const RowOutcome& row, const QString& name) const {
    const ConsumerView* consumer = row.figures.value().run.snapshot->findConsumer(name.toStdString());
    return consumer != nullptr && contains(group_.consumers, consumer->spec.name) && consumer->isAbsent &&
           consumer->sessionEnds.value_or(kNever) >= comparison_.at;
}

bool VerdictAudit::exited(const Match& match) {
    const QStringList errors = match.captured(2).split(" or ");
    return holdsOfAll(match.captured(1), [&](const RowOutcome& row) {
        return std::ranges::all_of(groupOfRow(row).consumers, [&](const ConsumerView& consumer) {
            return consumer.state != ProcessState::Running && consumer.failure &&
                   errors.contains(toText(nameOf(*consumer.failure)));
        });
    });
}

bool VerdictAudit::sessionLimits(const Match& /*match*/) {
    return std::ranges::any_of(group_.outcomes, [](const RowOutcome& row) {
        return std::ranges::any_of(groupOfRow(row).consumers, [](const ConsumerView& consumer) {
            return consumer.failure == ErrorCode::InvalidSessionTimeout;
        });
    });
}

bool VerdictAudit::inherited(const Match& /*match*/) {
    return holdsOfAll("every row", [&](const RowOutcome& row) {
        const GroupView& group = groupOfRow(row);
        const auto isWithItsFirstOwner = [&](TopicPartition partition) {
            const std::optional<ConsumerIndex> owner = row.after.get(partition);
            return !owner ||
                   contains(group.consumers[*owner].spec.owns.value_or(std::vector<PartitionName>()),
                            comparison_.names->nameOf(partition));
        };
        return group.assignorResult == nullptr && std::ranges::all_of(group_.partitions, isWithItsFirstOwner);
    });
}

bool VerdictAudit::ownChanges(const Match& match) {
    const QStringList parts = match.captured(1).split("; ");
    return parts.size() > 1 && std::ranges::all_of(parts, [&](const QString& part) {
               const QString change = part.section(" with ", 0, 0);
               return rowsNamed(part.section(" with ", 1)) ==
                      rowsWith([&](const RowOutcome& row) { return row.change == change; });
           });
}

bool VerdictAudit::idleLeaver(const Match& match) {
    const Rows idle = rowsWith([this](const RowOutcome& row) {
        const std::string leaver = row.change.section(' ', 0, 0).toStdString();
        return std::ranges::none_of(group_.partitions, [&](TopicPartition partition) {
            const std::optional<ConsumerIndex> owner = row.before.get(partition);
            return owner && group_.consumers[*owner] == leaver;
        });
    });
    return !group_.change.endsWith("joins") && idle == rowsNamed(match.captured(1)) &&
           idle.size() < group_.outcomes.size();
}

bool VerdictAudit::silentEverywhere(const Match& match) {
    return holdsOfAll("every row", [&](const RowOutcome& row) {
        const auto isItsOwn = [&](TopicPartition partition) {
            const std::optional<ConsumerIndex> owner = row.after.get(partition);
            return owner && toText(group_.consumers[*owner]) == match.captured(1);
        };
        return isSilent(row, match.captured(1)) && std::ranges::any_of(group_.partitions, isItsOwn);
    });
}

bool VerdictAudit::silentSomewhere(const Match& match) {
    return holdsOfAll(match.captured(1),
                      [&](const RowOutcome& row) { return isSilent(row, match.captured(2)); });
}

bool VerdictAudit::rebalancing(const Match& match) {
    return rowsNamed(match.captured(1)) == rowsWith([](const RowOutcome& row) {
               const GroupState state = groupOfRow(row).state;
               return state != GroupState::Stable && state != GroupState::Empty && state != GroupState::Dead;
           });
}

bool VerdictAudit::moved(const Match& match) {
    return areExtremes(match, [this](const RowOutcome& row) { return movedIn(row); });
}

bool VerdictAudit::fromNothing(const Match& match) {
    return isReason(match, [this](const RowOutcome& row) {
        const bool isForgetful =
            QStringList{"range", "roundrobin", "server-range"}.contains(strategyOfRow(row));
        return isForgetful && ofSurvivors(row, true) > 0;
    });
}

bool VerdictAudit::eagerRevokesAll(const Match& /*match*/) {
    return holdsOfAll("every row", [this](const RowOutcome& row) {
        return std::cmp_equal(row.revoked, ofSurvivors(row, !isEagerRow(row)));
    });
}

bool VerdictAudit::gaveUp(const Match& match) {
    return areExtremes(match, [](const RowOutcome& row) { return static_cast<std::int64_t>(row.revoked); });
}

bool VerdictAudit::unread(const Match& match) {
    return areExtremes(match, unreadSecondsOfRow);
}

bool VerdictAudit::eagerWait(const Match& match) {
    return isReason(match, [](const RowOutcome& row) { return isEagerRow(row) && row.revoked > 0; });
}

bool VerdictAudit::secondRound(const Match& match) {
    return isReason(match, [this](const RowOutcome& row) {
        return row.label == "cooperative-sticky" && ofSurvivors(row, true) > 0;
    });
}

bool VerdictAudit::heartbeatWait(const Match& match) {
    return isReason(match, [this](const RowOutcome& row) { return isKip848Row(row) && movedIn(row) > 0; });
}

bool VerdictAudit::loads(const Match& match) {
    return areExtremes(match, [this](const RowOutcome& row) { return skewIn(row); });
}

/// Checks that, with the members ordered by load, each topic's spare partitions are with the first members.
bool VerdictAudit::remainders(const Match& match) {
    return isReason(match, [this](const RowOutcome& row) {
        std::map<TopicId, std::map<ConsumerIndex, std::size_t>> shares;
        std::map<TopicId, std::size_t> sizes;
        for (const TopicPartition partition : group_.partitions) {
            if (const std::optional<ConsumerIndex> owner = row.after.get(partition)) {
                ++shares[partition.topic][*owner];
                ++sizes[partition.topic];
            }
        }
        std::vector<std::pair<ConsumerIndex, std::size_t>> line(row.loads.begin(), row.loads.end());
        std::ranges::sort(line, std::greater(), &std::pair<ConsumerIndex, std::size_t>::second);
        for (const auto& [topic, size] : sizes) {
            for (std::size_t place = 0; place < line.size(); ++place) {
                const std::size_t due = (size / line.size()) + (place < size % line.size() ? 1 : 0);
                if (shares[topic][line[place].first] != due) {
                    return false;
                }
            }
        }
        return strategyOfRow(row).endsWith("range");
    });
}

bool VerdictAudit::duplicates(const Match& match) {
    return areExtremes(match, [](const RowOutcome& row) { return groupOfRow(row).totals.duplicates; });
}

bool VerdictAudit::lost(const Match& match) {
    return areExtremes(match, [](const RowOutcome& row) {
        return row.figures.value().run.snapshot->producers.at(0).totals.lost;
    });
}

bool VerdictAudit::exits(const Match& match) {
    return areExtremes(match, [](const RowOutcome& row) {
        return std::ranges::count(groupOfRow(row).consumers, ProcessState::Crashed, &ConsumerView::state);
    });
}

bool VerdictAudit::sameMembers(const Match& /*match*/) {
    return holdsOfAll("every row", [](const RowOutcome& row) { return !groupOfRow(row).lastChange; });
}

bool VerdictAudit::peakLag(const Match& match) {
    return areExtremes(match, [](const RowOutcome& row) { return row.figures.value().peakLag; });
}

/// The margins are those of docs/comparing.md.
bool VerdictAudit::alike(const Match& /*match*/) {
    return std::ranges::all_of(group_.outcomes, [this](const RowOutcome& one) {
        return holdsOfAll("every row", [&](const RowOutcome& other) {
            const RunFigures ones = one.figures.value_or(RunFigures());
            const RunFigures others = other.figures.value_or(RunFigures());
            return movedIn(one) == movedIn(other) && one.revoked == other.revoked &&
                   skewIn(one) == skewIn(other) &&
                   unreadSecondsOfRow(one) * 10 <= unreadSecondsOfRow(other) * 11 &&
                   ones.peakLag * 10 <= others.peakLag * 11 && ones.duplicates * 4 <= others.duplicates * 5;
        });
    });
}

bool VerdictAudit::unchanged(const Match& /*match*/) {
    return holdsOfAll("every row", [this](const RowOutcome& row) { return movedIn(row) == 0; });
}

bool VerdictAudit::meaning(const Match& match) {
    return toText(comparison_.variation.key) ==
           (match.hasCaptured(1) ? match.captured(1) : "static-membership");
}

} // namespace lab::test
