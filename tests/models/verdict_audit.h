#pragma once

#include "models/compare/comparison.h"

#include <QRegularExpression>

namespace lab::test {

/// Reads a verdict in English, as a user would, and checks each sentence against the rows' own figures.
/// It shares no logic with the code that writes verdicts.
class VerdictAudit {
public:
    VerdictAudit(const Comparison& comparison, const GroupComparison& group)
        : comparison_(comparison), group_(group) {}

    /// Returns the first sentence that is false or unknown, or an empty string. Adds the patterns that it has
    /// matched to `met`.
    QString firstFalseSentence(const QString& verdict, std::set<QString>& met);
    static QStringList patterns();

private:
    using Match = QRegularExpressionMatch;
    using Rows = std::vector<const RowOutcome*>;
    using Figure = std::function<std::int64_t(const RowOutcome& row)>;
    using Fact = std::function<bool(const RowOutcome& row)>;

    struct Sentence {
        const char* pattern;
        bool (VerdictAudit::*isTrue)(const Match& match);
    };
    static std::span<const Sentence> sentences();

    Rows rowsWith(const Fact& fact) const;
    Rows rowsNamed(const QString& words) const;
    bool holdsOfAll(const QString& words, const Fact& fact) const;
    /// Whether the sentence names the true extremes of the figure. The match captures the highest value, its
    /// rows, the lowest value, and perhaps its rows.
    bool areExtremes(const Match& match, const Figure& figure);
    /// Whether the rows that the sentence names had the highest value in the sentence before, and `fact`
    /// holds for each.
    bool isReason(const Match& match, const Fact& fact) const;
    /// Counts the partitions whose former owner is still a member. With `onlyLost`, counts only those that
    /// now have another owner.
    std::int64_t ofSurvivors(const RowOutcome& row, bool onlyLost) const;
    std::int64_t movedIn(const RowOutcome& row) const;
    std::int64_t skewIn(const RowOutcome& row) const;
    bool isSilent(const RowOutcome& row, const QString& name) const;

    bool exited(const Match& match);
    bool sessionLimits(const Match& match);
    bool inherited(const Match& match);
    bool ownChanges(const Match& match);
    bool idleLeaver(const Match& match);
    bool silentEverywhere(const Match& match);
    bool silentSomewhere(const Match& match);
    bool rebalancing(const Match& match);
    bool moved(const Match& match);
    bool fromNothing(const Match& match);
    bool eagerRevokesAll(const Match& match);
    bool gaveUp(const Match& match);
    bool unread(const Match& match);
    bool eagerWait(const Match& match);
    bool secondRound(const Match& match);
    bool heartbeatWait(const Match& match);
    bool loads(const Match& match);
    bool remainders(const Match& match);
    bool duplicates(const Match& match);
    bool lost(const Match& match);
    bool exits(const Match& match);
    bool peakLag(const Match& match);
    bool alike(const Match& match);
    bool sameMembers(const Match& match);
    bool unchanged(const Match& match);
    bool meaning(const Match& match);

    const Comparison& comparison_;
    const GroupComparison& group_;
    Rows worst_;
};

} // namespace lab::test
