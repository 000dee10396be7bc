#include "gui/export/team_report.h"

#include "gui/views/timeline/logged_timeline.h"
#include "gui/views/timeline/timeline_plot.h"
#include "models/advice/advice_report.h"
#include "models/evidence/incident/incident_report.h"
#include "models/findings/finding_text.h"
#include "models/findings/run_findings.h"
#include "models/text/words.h"

#include <QColor>
#include <QFont>
#include <QPen>
#include <QRectF>

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

namespace lab {

namespace {

constexpr int kReportTextSize = 18;

} // namespace

QByteArray TeamReport::pdf(const Contents& contents, const Progress& progress) {
    TeamReport report(titleOf(contents));
    if (contents.incident) {
        report.addIncident(*contents.incident);
    }
    if (!contents.reproduction.isEmpty()) {
        report.addHeading(tr("Reproduction"));
        report.addText(contents.reproduction.front());
        report.addText(tr("It assumes:"));
        report.addList(contents.reproduction.mid(1));
    }
    if (const Advice* advice = contents.advice.get()) {
        const auto addRun = [&](const AdviceOption& option, const QString& title, const Progress& part) {
            const SharedSnapshot run = snapshotAt(advice->scenarioToTry(option.remedy),
                                                  kStart + advice->scenario.duration + advice->delay, part);
            report.addTimeline(run, advice->group, title, advice->thinning.factor() == 1);
        };
        if (!contents.incident) {
            report.addFindings(advice->baseline.trials.bySeed.front().findings, nullptr);
        }
        addRun(advice->baseline, tr("The simulated run, as it is"), partOf(progress, 0, 0.5));
        report.addOptions(*advice);
        if (contents.option < advice->options.size()) {
            report.addRemedy(advice->options[contents.option]);
            addRun(advice->options[contents.option], tr("The same run, with the remedy"),
                   partOf(progress, 0.5, 1));
        }
    } else if (contents.snapshot) {
        const Findings findings = findingsOf(*contents.snapshot);
        if (!contents.incident) {
            report.addFindings(findings, nullptr);
        }
        const auto ofGroup =
            std::ranges::find_if(findings, [](const Finding& finding) { return finding.group.has_value(); });
        for (const GroupView& group : contents.snapshot->groups | std::views::take(1)) {
            report.addTimeline(
                contents.snapshot, ofGroup != findings.end() ? *ofGroup->group : group.id,
                contents.snapshot->realCluster ? tr("As it was watched") : tr("The simulated run"), true);
        }
    }
    progress(1);
    return report.pages_.finish();
}

TeamReport::TeamReport(const QString& title) : pages_(title) {
    pages_.addParagraph(title, {.size = 36, .weight = QFont::DemiBold});
}

QString TeamReport::titleOf(const Contents& contents) {
    const LoggedGroup* logged = contents.incident ? contents.incident->mainGroup() : nullptr;
    const std::optional<GroupId> group = contents.advice     ? std::optional(contents.advice->group)
                                         : logged != nullptr ? logged->id
                                                             : std::nullopt;
    return group ? filled(tr("Report on group %1"), *group) : tr("Report on an incident");
}

void TeamReport::addIncident(const Incident& incident) {
    constexpr std::size_t kMostGroups = 4;
    pages_.addParagraph(IncidentReport::summary(incident),
                        {.size = kReportTextSize, .color = theme::muted()});
    addFindings(incident.findings, &incident);
    std::size_t drawn = 0;
    for (const LoggedGroup& group : incident.logs.groups) {
        if (&group != incident.mainGroup() &&
            (std::ranges::count(incident.findings, group.id, &Finding::group) == 0 ||
             ++drawn >= kMostGroups)) {
            continue;
        }
        const LoggedHistory& history = incident.historyOf(group);
        addHeading(IncidentReport::headingOf(group), LoggedTimeline::heightFor(group));
        const QRectF area = pages_.take(LoggedTimeline::heightFor(group));
        Canvas canvas(pages_.painter());
        LoggedTimeline(group, history, LoggedTimeline::wholeSpanOf(history), area).paint(canvas);
    }
    if (const QStringList problems = IncidentReport::problems(incident); !problems.isEmpty()) {
        addHeading(tr("Worth a look"));
        addList(problems);
    }
}

void TeamReport::addFindings(const Findings& findings, const Incident* incident) {
    constexpr std::size_t kMostFindings = 20;
    addHeading(tr("Findings"));
    addText(findings.empty() ? tr("None.") : QString());
    int number = 0;
    for (const Finding& finding : findings | std::views::take(kMostFindings)) {
        const FindingText words(finding);
        pages_.keepTogether(120);
        pages_.addParagraph(filled("%1. %2", ++number, words.title()),
                            {.size = 20, .weight = QFont::DemiBold, .color = theme::trouble()}, 4);
        addText(Words::sentences(words.whatHappened(), words.cost()));
        addText(Words::sentences(words.why(), words.otherCause()));
        const TextStyle small{.size = 15, .color = theme::muted()};
        pages_.addParagraph(Words::sentences(words.settings(), words.evidence()), small);
        if (const QString line = incident != nullptr ? incident->lineAt(finding.evidence.front()) : QString();
            !line.isEmpty()) {
            pages_.addParagraph(filled(tr("“%1”"), line), small, 14);
        }
    }
    if (findings.size() > kMostFindings) {
        addText(filled(tr("and %1 more"), findings.size() - kMostFindings));
    }
}

void TeamReport::addTimeline(const SharedSnapshot& snapshot, const GroupId& group, const QString& title,
                             bool hasLag) {
    constexpr qreal kHeight = 330;
    addHeading(title, kHeight);
    const QRectF area = pages_.take(kHeight);
    Canvas canvas(pages_.painter());
    const GroupFocus focus{snapshot, &*std::ranges::find(snapshot->groups, group, &GroupView::id)};
    paintTimeline(canvas, area, {focus}, {.failureRows = 0, .hasLag = hasLag},
                  std::max(snapshot->now, kStart + std::chrono::seconds(1)));
}

void TeamReport::addOptions(const Advice& advice) {
    constexpr qreal kUsualRowHeight = 44;
    addHeading(tr("What was tried"), kUsualRowHeight * static_cast<qreal>(advice.options.size() + 3));
    addText(AdviceReport::verdict(advice));
    const auto addRow = [this](QStringList cells, QFont::Weight weight, QColor color) {
        constexpr qreal kLabelWidth = 340;
        const TextStyle label{.size = 15, .weight = weight, .color = color};
        const QString name = cells.takeFirst();
        QRectF row = pages_.take(label.heightOf(name, kLabelWidth) + 12);
        Canvas canvas(pages_.painter());
        canvas.line(row.bottomLeft(), row.bottomRight(), QPen(theme::rule()));
        canvas.paragraph(takeLeft(row, kLabelWidth).adjusted(0, 6, 0, 0), name, label);
        const qreal width = row.width() / static_cast<qreal>(cells.size());
        for (const QString& cell : std::as_const(cells)) {
            canvas.text(takeLeft(row, width), cell,
                        TextStyle{15, weight, color, Qt::AlignRight}.fittedTo(cell, width - 6, 9));
        }
    };
    addRow(AdviceReport::heads(advice), QFont::DemiBold, theme::muted());
    addRow(AdviceReport::rowOf(advice, advice.baseline), QFont::Normal, theme::ink());
    for (const AdviceOption& option : advice.options) {
        addRow(AdviceReport::rowOf(advice, option), option.meetsGoals ? QFont::DemiBold : QFont::Normal,
               theme::ink());
    }
    pages_.take(8);
    pages_.addParagraph(AdviceReport::method(advice), {.size = 15, .color = theme::muted()});
}

void TeamReport::addRemedy(const AdviceOption& option) {
    addHeading(tr("The remedy"));
    for (const QString& line : option.remedy.properties().split('\n')) {
        const bool isComment = line.startsWith('#');
        pages_.addParagraph(line,
                            {.size = 16,
                             .weight = isComment ? QFont::Normal : QFont::DemiBold,
                             .color = isComment ? theme::muted() : theme::ink()},
                            2);
    }
    addHeading(tr("Its price"));
    addList(option.price);
    addHeading(tr("Rollout"));
    for (const QString& step : AdviceReport::rolloutOf(option)) {
        addText(step);
    }
}

void TeamReport::addHeading(const QString& text, qreal roomAfter) {
    constexpr qreal kHeight = 62;
    pages_.keepTogether(kHeight + roomAfter);
    const QRectF area = pages_.take(kHeight).adjusted(0, 20, 0, -6);
    Canvas(pages_.painter())
        .text(area, text, TextStyle{.size = 24, .weight = QFont::DemiBold}.fittedTo(text, area.width(), 14));
}

void TeamReport::addText(const QString& text) {
    pages_.addParagraph(text, {.size = kReportTextSize});
}

void TeamReport::addList(const QStringList& items) {
    for (const QString& item : items) {
        pages_.addParagraph("• " + item, {.size = 16}, 4);
    }
}

} // namespace lab
