#pragma once

#include "models/advice/trial.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace lab {

/// What a remedy has to achieve, such as "duplicates=0" or "unread<30s".
class Goal {
    Q_DECLARE_TR_FUNCTIONS(Goal)

public:
    /// Throws InputError.
    static Goal parse(const QString& text);
    /// Several, with commas between them.
    static std::vector<Goal> parseAll(const QString& text);
    /// For a user who has set none: each finding is to go, or where no setting can prevent it, to cost half
    /// the unread time.
    static std::vector<Goal> suggestedBy(const Trials& baseline);
    /// The figures and the causes that a goal can be about.
    static QStringList subjects();

    /// The form that parse() reads.
    QString text() const;
    bool isMetBy(const Trial& trial) const;
    /// By how much the worst seed misses the goal, in the units of its figure.
    double shortfallOf(const Trials& trials) const;
    /// Null for a goal about how often a cause occurs.
    const FigureKind* figure() const { return figure_; }

private:
    /// In the order of their spellings in the source file.
    enum class Sign {
        AtMost,
        AtLeast,
        Below,
        Above,
        Equal,
    };

    std::int64_t valueIn(const Trial& trial) const;

    const FigureKind* figure_ = nullptr;
    Cause cause_ = Cause::SessionTimeout;
    Sign sign_ = Sign::Equal;
    std::int64_t value_ = 0;
};

} // namespace lab
