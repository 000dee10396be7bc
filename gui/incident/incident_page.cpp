#include "gui/incident/incident_page.h"

#include "gui/theme/widgets.h"
#include "models/evidence/incident/incident_report.h"
#include "models/text/words.h"

#include <QAbstractItemView>
#include <QFrame>
#include <QHBoxLayout>
#include <QHelpEvent>
#include <QItemSelectionModel>
#include <QModelIndex>
#include <QPalette>
#include <QPushButton>
#include <QSizePolicy>
#include <QStringList>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QToolTip>
#include <QVBoxLayout>

#include <algorithm>
#include <optional>
#include <set>

namespace lab {

namespace {

/// Draws the lines that show trouble in red, and gives a long line its whole text as a tooltip.
class LogLineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override {
        QToolTip::showText(event->globalPos(), plainToolTip(index.data().toString()), view);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text, index.data(IncidentLines::kTroubleRole).toBool()
                                                     ? theme::trouble()
                                                     : theme::ink());
    }
};

} // namespace

IncidentPage::IncidentPage()
    : summary_(makeLabel({}, "muted")),
      groups_(makeComboBox(tr("Group on view"))),
      heading_(makeLabel({}, "heading")),
      timeline_(new LoggedTimelineView),
      lines_(new IncidentLines(this)),
      table_(new QTreeView),
      settings_(makeParagraph({}, "muted")),
      noFindings_(makeParagraph(tr("None. What was understood shows no trouble."), "story")),
      cards_(new FindingCards(FindingCards::Detail::Full)),
      problems_(makeParagraph({}, "muted")) {
    auto* body = new QHBoxLayout;
    body->setContentsMargins(10, 10, 10, 10);
    body->setSpacing(10);
    body->addWidget(makeEvidencePanel(), 1);
    body->addWidget(makeFindingsPanel());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addLayout(body, 1);

    connect(groups_, &QComboBox::activated, this, &IncidentPage::showGroup);
    connect(timeline_, &LoggedTimelineView::timeClicked, this,
            [this](LogTime time) { selectRow(lines_->rowAt(time)); });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (const std::optional<LogTime> time = lines_->timeOf(index.row())) {
                    timeline_->pointAt(*time);
                }
            });
    connect(cards_, &FindingCards::showRequested, this, &IncidentPage::showEvidence);
    connect(cards_, &FindingCards::lessonRequested, this, &IncidentPage::lessonRequested);
    connect(cards_, &FindingCards::remedyRequested, this, [this](const Finding& finding) {
        const LoggedGroup* own = incident_->findLogged(finding.group);
        emit remedyRequested(own != nullptr ? own : group());
    });
}

void IncidentPage::display(const SharedIncident& incident) {
    incident_ = incident;
    summary_->setText(IncidentReport::summary(*incident));
    groups_->clear();
    for (const LoggedGroup& group : incident->logs.groups) {
        groups_->addItem(group.id ? toText(*group.id) : tr("unnamed"));
    }
    groups_->setVisible(groups_->count() > 1);
    noFindings_->setVisible(incident->findings.empty());
    cards_->display(incident->findings, true, true);
    const QStringList problems = IncidentReport::problems(*incident);
    problems_->setText(problems.isEmpty() ? QString()
                                          : breakable(tr("Worth a look") + "\n• " + problems.join("\n• ")));
    chooseGroup(incident->mainGroup());
}

QWidget* IncidentPage::makeBar() {
    auto* bar = new QWidget;
    bar->setProperty("role", "bar");
    bar->setAttribute(Qt::WA_StyledBackground);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(16, 8, 12, 8);
    row->setSpacing(8);
    row->addWidget(makeLabel(tr("Incident"), "title"));
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(summary_, 1);
    const auto addButton = [&](const QString& text, const QString& help, const auto& slot) {
        auto* button = new QPushButton(text);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, slot);
        row->addWidget(button);
        return button;
    };
    addButton(tr("Add files…"), tr("Or drop them here, or paste text"), &IncidentPage::filesRequested);
    addButton(tr("Reproduce"), tr("Make a scenario with the same settings and events"), [this] {
        emit reproductionRequested(group());
    })->setProperty("role", "primary");
    addButton(tr("Export a report…"), tr("Findings, timeline and remedy as a PDF"),
              &IncidentPage::reportRequested);
    addButton(tr("Back to the lab"), tr("Real Kafka > Show the incident leads here again"),
              &IncidentPage::closeRequested);
    return bar;
}

QWidget* IncidentPage::makeEvidencePanel() {
    table_->setAccessibleName(tr("Lines that were understood"));
    table_->setModel(lines_);
    table_->setItemDelegate(new LogLineDelegate(table_));
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    settings_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(groups_);
    auto* column = new QVBoxLayout;
    column->setContentsMargins(16, 12, 16, 10);
    column->addLayout(top);
    column->addWidget(settings_);
    column->addWidget(timeline_);
    column->addWidget(table_, 1);
    column->addStretch();
    return makePanel(column);
}

QWidget* IncidentPage::makeFindingsPanel() {
    constexpr int kWidth = 390;
    auto* column = new QVBoxLayout;
    column->setContentsMargins(14, 12, 8, 10);
    column->addWidget(makeLabel(tr("Findings"), "heading"));
    column->addWidget(scrollingColumn({noFindings_, cards_, problems_}), 1);
    QFrame* panel = makePanel(column);
    panel->setFixedWidth(kWidth);
    return panel;
}

const LoggedGroup* IncidentPage::group() const {
    return groups_->currentIndex() >= 0
               ? &incident_->logs.groups[static_cast<std::size_t>(groups_->currentIndex())]
               : nullptr;
}

void IncidentPage::chooseGroup(const LoggedGroup* group) {
    groups_->setCurrentIndex(group != nullptr ? static_cast<int>(group - incident_->logs.groups.data()) : -1);
    showGroup();
}

void IncidentPage::showGroup() {
    constexpr qsizetype kMostLines = 12;
    const LoggedGroup* shown = group();
    heading_->setText(shown != nullptr ? IncidentReport::headingOf(*shown) : tr("What was read"));
    QStringList facts = IncidentReport::settings(*incident_, shown != nullptr ? shown->id : std::nullopt);
    if (shown == nullptr && incident_->import) {
        facts << incident_->import->summary().trimmed().split('\n');
    }
    settings_->setText(breakable(facts.mid(0, shown != nullptr ? 2 : kMostLines).join('\n')));
    settings_->setVisible(!facts.isEmpty());
    timeline_->display(incident_, shown);
    lines_->display(incident_, shown);
    table_->setVisible(lines_->rowCount() > 0);
    for (int column = 0; column + 1 < lines_->columnCount(); ++column) {
        table_->resizeColumnToContents(column);
        table_->setColumnWidth(column, std::min(table_->columnWidth(column) + 14, 220));
    }
}

/// Each click goes on to the finding's next line.
void IncidentPage::showEvidence(const Finding& finding) {
    if (const LoggedGroup* own = incident_->findLogged(finding.group); own != nullptr && own != group()) {
        chooseGroup(own);
    }
    std::set<int> rows;
    for (const Evidence& place : finding.evidence) {
        rows.insert(lines_->rowOf(place));
    }
    const auto next = rows.upper_bound(table_->currentIndex().row());
    selectRow(next != rows.end() ? *next : *rows.begin());
}

void IncidentPage::selectRow(int row) {
    table_->setCurrentIndex(lines_->index(row, 0));
    table_->scrollTo(table_->currentIndex(), QAbstractItemView::PositionAtCenter);
}

} // namespace lab
