#pragma once

#include "models/advice/advice.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <string>
#include <vector>

namespace lab {

/// Advice in words, and as JSON.
class AdviceReport {
    Q_DECLARE_TR_FUNCTIONS(AdviceReport)

public:
    static QString text(const Advice& advice);
    static std::string json(const Advice& advice);

    /// Which option is best, or that none meets the goals.
    static QString verdict(const Advice& advice);
    static QStringList goals(const Advice& advice);
    /// The goals, the seeds and any thinning.
    static QString method(const Advice& advice);
    /// The headings of a table of options, and one row of it. The first column has the option's changes.
    static QStringList heads(const Advice& advice);
    static QStringList rowOf(const Advice& advice, const AdviceOption& option);
    /// "1. Restart...", and then what the simulation showed.
    static QStringList rolloutOf(const AdviceOption& option);

private:
    static std::vector<const FigureKind*> kindsShown(const Advice& advice);
};

} // namespace lab
