#include "models/advice/advice_report.h"

#include "models/findings/findings_report.h"
#include "models/text/text_table.h"
#include "models/text/words.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

namespace lab {

namespace {

ReportJson textsAsJson(const QStringList& texts) {
    ReportJson list = ReportJson::array();
    for (const QString& text : texts) {
        list.push_back(text.toStdString());
    }
    return list;
}

ReportJson outcomeAsJson(const AdviceOption& option) {
    ReportJson figures = ReportJson::object();
    for (const FigureKind& kind : FigureKind::all()) {
        addNew(figures, std::string(kind.name),
               {{"median", option.trials.median(kind)}, {"worst", option.trials.worst(kind)}});
    }
    return {{"figures", std::move(figures)}, {"meets", option.meetsGoals}};
}

} // namespace

QString AdviceReport::text(const Advice& advice) {
    QStringList lines{FindingsReport::text(advice.baseline.trials.bySeed.front().findings), method(advice),
                      QString()};
    TextTable table(heads(advice));
    table.add(rowOf(advice, advice.baseline));
    for (const AdviceOption& option : advice.options) {
        table.add(rowOf(advice, option));
    }
    lines << table.text() << verdict(advice);
    for (const AdviceOption& option : advice.options) {
        const QString price = "- " + option.price.join("\n- ");
        if (&option == advice.recommended()) {
            lines << QString() << option.remedy.properties() << QString() << tr("Its price") << price
                  << QString() << tr("Rollout") << rolloutOf(option);
        } else {
            lines << QString() << filled(tr("The price of %1"), option.remedy.label()) << price;
        }
    }
    return lines.join('\n') + '\n';
}

std::string AdviceReport::json(const Advice& advice) {
    ReportJson options = ReportJson::array();
    for (const AdviceOption& option : advice.options) {
        ReportJson json{{"changes", ReportJson::object()}};
        for (const SettingChange& change : option.remedy.changes) {
            json["changes"][change.key] = change.value;
        }
        json.update(outcomeAsJson(option));
        json.update({{"harmful", option.isHarmful},
                     {"properties", option.remedy.properties().toStdString()},
                     {"price", textsAsJson(option.price)},
                     {"rollout", textsAsJson(rolloutOf(option))}});
        options.push_back(std::move(json));
    }
    const ReportJson report{{"version", 1},
                            {"group", advice.group.value},
                            {"goals", textsAsJson(goals(advice))},
                            {"seeds", advice.baseline.trials.bySeed.size()},
                            {"records_for_each", advice.thinning.factor()},
                            {"baseline", outcomeAsJson(advice.baseline)},
                            {"options", std::move(options)}};
    return report.dump() + '\n';
}

QString AdviceReport::verdict(const Advice& advice) {
    if (advice.options.empty()) {
        return advice.baseline.meetsGoals
                   ? tr("There is nothing to remedy.")
                   : tr("The goals are not met, and the findings suggest none of Kafka's settings. It may "
                        "help to allow changes to the application.");
    }
    const AdviceOption& best = advice.options.front();
    if (advice.baseline.meetsGoals) {
        return filled(tr("No change is needed to meet the goals. Of those that were tried, the best is %1."),
                      best.remedy.label());
    }
    if (best.isHarmful) {
        return tr("Every option that was tried does more harm than the scenario as it is.");
    }
    if (!best.comesCloser) {
        return tr(
            "No option meets the goals, or comes noticeably closer to them than the scenario as it is.");
    }
    return filled(best.meetsGoals ? tr("The smallest change that meets the goals on every seed is %1.")
                                  : tr("No option meets the goals on every seed. The closest is %1."),
                  best.remedy.label());
}

QStringList AdviceReport::goals(const Advice& advice) {
    QStringList texts;
    std::ranges::transform(advice.goals, std::back_inserter(texts), &Goal::text);
    return texts;
}

QString AdviceReport::method(const Advice& advice) {
    const QString list = advice.goals.empty() ? tr("none") : goals(advice).join(", ");
    QString text = filled(advice.areGoalsSuggested ? tr("Goals for group %1, as the findings suggest: %2.")
                                                   : tr("Goals for group %1: %2."),
                          advice.group, list);
    text = Words::sentences(text, filled(tr("Figures are the median of %1 seeds, with the worst in brackets "
                                            "where it differs. Unread: partition-seconds."),
                                         advice.baseline.trials.bySeed.size()));
    if (advice.delay > Duration()) {
        text = Words::sentences(text, filled(tr("The actions come %1 later than in the scenario, to give "
                                                "every option time to form the group."),
                                             advice.delay));
    }
    return advice.thinning.factor() == 1
               ? text
               : Words::sentences(text, filled(tr("To be quick, each simulated record stands for %1, so "
                                                  "counts of records are estimates."),
                                               advice.thinning.factor()));
}

QStringList AdviceReport::heads(const Advice& advice) {
    QStringList heads{tr("Change"), tr("Goals")};
    for (const FigureKind* kind : kindsShown(advice)) {
        heads << kind->heading();
    }
    return heads;
}

QStringList AdviceReport::rowOf(const Advice& advice, const AdviceOption& option) {
    const QString outcome = option.meetsGoals ? tr("met") : tr("missed");
    QStringList cells{option.remedy.label(), option.isHarmful ? tr("harmful") : outcome};
    for (const FigureKind* kind : kindsShown(advice)) {
        const QString median = kind->format(option.trials.median(*kind));
        const QString worst = kind->format(option.trials.worst(*kind));
        cells << (median == worst ? median : filled("%1 (%2)", median, worst));
    }
    return cells;
}

QStringList AdviceReport::rolloutOf(const AdviceOption& option) {
    QStringList lines;
    for (const QString& step : option.rollout.steps) {
        lines << filled("%1. %2", lines.size() + 1, step);
    }
    return lines << option.rollout.result;
}

/// Those of the goals come first.
std::vector<const FigureKind*> AdviceReport::kindsShown(const Advice& advice) {
    std::vector<const FigureKind*> kinds;
    const auto show = [&kinds](const FigureKind* kind) {
        if (kind != nullptr && !contains(kinds, kind)) {
            kinds.push_back(kind);
        }
    };
    for (const Goal& goal : advice.goals) {
        show(goal.figure());
    }
    for (const char* name : {"rebalances", "unread_ms", "wait_ms", "duplicates"}) {
        show(&FigureKind::named(name));
    }
    for (const FigureKind* kind : {&FigureKind::named("lost"), &FigureKind::named("skipped")}) {
        const auto hasAny = [kind](const AdviceOption& option) {
            return option.trials.worst(*kind) > 0;
        };
        show(hasAny(advice.baseline) || std::ranges::any_of(advice.options, hasAny) ? kind : nullptr);
    }
    return kinds;
}

} // namespace lab
