#pragma once

#include "models/findings/finding.h"

#include <QCoreApplication>
#include <QString>

namespace lab {

/// Puts a finding into words.
class FindingText {
    Q_DECLARE_TR_FUNCTIONS(FindingText)

public:
    explicit FindingText(const Finding& finding) : finding_(finding) {}

    /// A few words, without any name.
    QString title() const;
    QString whatHappened() const;
    /// Empty if the evidence does not measure it.
    QString cost() const;
    QString why() const;
    /// Another cause that the evidence allows, and what would tell the two apart. Empty if there is none.
    QString otherCause() const;
    /// Empty if no setting matters.
    QString settings() const;
    /// "app.log: lines 12, 80", or "at 0:20, 1:05".
    QString evidence() const;

private:
    QString who() const;
    QString where() const;
    QString howOften() const;
    QString limit() const;
    QString ofLateness() const;
    QString ofSilence() const;
    /// A pattern, whose %1 is for the session timeout.
    QString endOfSilence() const;
    QString ofCoordinator() const;
    QString ofGroup() const;
    QString ofLoad() const;
    QString ofAssignment() const;
    QString whyOfMembers() const;
    QString whyOfLag() const;

    const Finding& finding_;
};

} // namespace lab
