#include "gui/incident/run_findings_panel.h"

#include "gui/theme/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QString>
#include <QVBoxLayout>

#include <algorithm>
#include <functional>
#include <utility>

namespace lab {

RunFindingsPanel::RunFindingsPanel() : FindingCards(Detail::Brief), follower_(new FindingsFollower(this)) {
    connect(follower_, &FindingsFollower::found, this, [this](const Findings& findings) {
        if (std::exchange(ofRun_, findings) != findings) {
            refresh();
        }
    });
    connect(this, &FindingCards::moreRequested, this, &RunFindingsPanel::showAll);
}

void RunFindingsPanel::follow(const SharedSnapshot& snapshot) {
    follower_->follow(snapshot);
    const bool canRemedy = snapshot->can.replay && !snapshot->scenario->setup.groups.empty();
    if (std::exchange(canRemedy_, canRemedy) != canRemedy) {
        refresh();
    }
}

void RunFindingsPanel::showInstead(std::optional<Findings> findings) {
    if (findings != instead_) {
        instead_ = std::move(findings);
        refresh();
    }
}

void RunFindingsPanel::refresh() {
    display(instead_.value_or(ofRun_), !instead_, canRemedy_);
    setVisible(!findings().empty());
    setMinimumHeight(std::max(heightForWidth(width()), 0));
}

/// A crowded panel would otherwise cut the card's text off.
void RunFindingsPanel::resizeEvent(QResizeEvent* /*event*/) {
    setMinimumHeight(std::max(heightForWidth(width()), 0));
}

/// The dialog closes before a button takes effect, as each leads somewhere else.
void RunFindingsPanel::showAll() {
    QDialog dialog(window());
    dialog.setWindowTitle(tr("Findings"));
    auto* cards = new FindingCards(Detail::Full);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(16, 16, 16, 12);
    column->addWidget(scrollingColumn({cards}), 1);
    column->addWidget(buttons);
    cards->display(findings(), !instead_, canRemedy_);

    std::function<void()> chosen;
    const auto choose = [&](std::function<void()> action) {
        chosen = std::move(action);
        dialog.accept();
    };
    connect(cards, &FindingCards::showRequested, &dialog,
            [&](const Finding& finding) { choose([this, finding] { emit showRequested(finding); }); });
    connect(cards, &FindingCards::remedyRequested, &dialog,
            [&](const Finding& finding) { choose([this, finding] { emit remedyRequested(finding); }); });
    connect(cards, &FindingCards::lessonRequested, &dialog,
            [&](const QString& id) { choose([this, id] { emit lessonRequested(id); }); });
    connect(buttons->addButton(tr("Export a report…"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            &dialog, [&] { choose([this] { emit reportRequested(); }); });
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    resizeWithinScreen(dialog, {640, std::min(cards->heightForWidth(590) + 90, 680)});
    if (dialog.exec() == QDialog::Accepted) {
        chosen();
    }
}

} // namespace lab
