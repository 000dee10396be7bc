#include "models/advice/goal.h"

#include "models/io/errors.h"
#include "models/scenario/limits.h"
#include "models/text/durations.h"
#include "models/text/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace lab {

namespace {

const QStringList& signSpellings() {
    static const QStringList signs{"<=", ">=", "<", ">", "="};
    return signs;
}

} // namespace

Goal Goal::parse(const QString& text) {
    static const QRegularExpression form(R"(^\s*([\w -]+?)([_ -]ms)?\s*(<=|>=|<|>|=)=?\s*(\S.*?)\s*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        form.match(text.normalized(QString::NormalizationForm_KC).replace("≤", "<=").replace("≥", ">="));
    if (!match.hasMatch()) {
        throw InputError(filled(
            tr("write the goal \"%1\" as a figure, a sign and a value, as in duplicates=0 or unread<30s"),
            text));
    }
    const std::size_t subject = Field(tr("a goal"), YamlNode::typed(match.captured(1))).choice(subjects());
    Goal goal;
    goal.sign_ = static_cast<Sign>(signSpellings().indexOf(match.captured(3)));
    if (subject < FigureKind::all().size()) {
        goal.figure_ = &FigureKind::all()[subject];
    } else {
        goal.cause_ = static_cast<Cause>(subject - FigureKind::all().size());
    }

    // A bare number is in milliseconds only after a name that says so.
    const YamlNode node = YamlNode::typed(match.captured(4));
    const Field value(match.captured(1), node);
    const bool isTime = goal.figure_ != nullptr && goal.figure_->isTime() &&
                        (!match.hasCaptured(2) || parseDuration(node.text));
    goal.value_ = isTime ? value.duration().count() : value.integer(0, limits::kOffset);
    return goal;
}

std::vector<Goal> Goal::parseAll(const QString& text) {
    static const QRegularExpression separator("[,;，；]");
    std::vector<Goal> goals;
    for (const QString& part : text.simplified().split(separator, Qt::SkipEmptyParts)) {
        goals.push_back(parse(part));
    }
    return goals;
}

std::vector<Goal> Goal::suggestedBy(const Trials& baseline) {
    QStringList texts;
    for (const Trial& trial : baseline.bySeed) {
        for (const Finding& finding : trial.findings) {
            const bool isUnavoidable =
                contains(std::array{Cause::SessionTimeout, Cause::MemberChurn, Cause::CoordinatorMoved},
                         finding.cause);
            const auto half = std::chrono::ceil<std::chrono::seconds>(
                Duration(baseline.worst(FigureKind::named("unread_ms")) / 2));
            if (isUnavoidable) {
                texts << filled("unread<=%1s", half.count());
            } else if (finding.cause != Cause::UnderReplicated) {
                texts << filled("%1=0", infoOf(finding.cause).name);
            }
        }
    }
    texts.removeDuplicates();
    return parseAll(texts.join(','));
}

QStringList Goal::subjects() {
    QStringList names;
    std::ranges::transform(FigureKind::all(), std::back_inserter(names), &FigureKind::shortName);
    for (const CauseInfo& cause : kCauses) {
        names << toText(cause.name);
    }
    return names;
}

QString Goal::text() const {
    const bool isTime = figure_ != nullptr && figure_->isTime();
    const QString time = QString::number(toSeconds(Duration(value_)), 'g', 12) + 's';
    return (figure_ != nullptr ? figure_->shortName() : toText(infoOf(cause_).name)) +
           signSpellings()[static_cast<qsizetype>(sign_)] + (isTime ? time : toText(value_));
}

bool Goal::isMetBy(const Trial& trial) const {
    const std::int64_t value = valueIn(trial);
    switch (sign_) {
    case Sign::AtMost:
        return value <= value_;
    case Sign::AtLeast:
        return value >= value_;
    case Sign::Below:
        return value < value_;
    case Sign::Above:
        return value > value_;
    case Sign::Equal:
        break;
    }
    return value == value_;
}

double Goal::shortfallOf(const Trials& trials) const {
    double worst = 0;
    for (const Trial& trial : trials.bySeed) {
        worst = isMetBy(trial)
                    ? worst
                    : std::max({worst, 1.0, std::abs(static_cast<double>(valueIn(trial) - value_))});
    }
    return worst;
}

std::int64_t Goal::valueIn(const Trial& trial) const {
    return figure_ != nullptr ? trial.figures[figure_->index()] : trial.timesOf(cause_);
}

} // namespace lab
