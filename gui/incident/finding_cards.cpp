#include "gui/incident/finding_cards.h"

#include "gui/theme/widgets.h"
#include "models/findings/finding_text.h"
#include "models/lesson/course.h"
#include "models/text/words.h"

#include <QHBoxLayout>

#include <algorithm>

namespace lab {

namespace {

/// Layouts can misjudge the height of a text that nearly fits on a line, so this label claims what it needs.
class CardTitle : public QLabel {
public:
    CardTitle() {
        setTextFormat(Qt::PlainText);
        setProperty("role", "findingTitle");
        setWordWrap(true);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QLabel::resizeEvent(event);
        setMinimumHeight(0);
        setMinimumHeight(heightForWidth(width()));
    }
};

} // namespace

FindingCards::FindingCards(Detail detail)
    : detail_(detail), column_(new QVBoxLayout(this)), more_(makeLabel({}, "muted")) {
    setAccessibleName(tr("Findings"));
    column_->setContentsMargins({});
    column_->setSpacing(10);
    column_->addWidget(more_);
    more_->hide();
}

void FindingCards::display(const Findings& findings, bool canShow, bool canRemedy) {
    constexpr std::size_t kMostCards = 30;
    findings_ = findings;
    const std::size_t shown = std::min(findings.size(), detail_ == Detail::Brief ? 1 : kMostCards);
    while (cards_.size() < shown) {
        cards_.push_back(makeCard(cards_.size()));
    }
    more_->setText(filled(tr("and %1 more"), findings.size() - shown));
    more_->setVisible(detail_ != Detail::Brief && shown < findings.size());
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const Card& card = cards_[index];
        if (index < shown) {
            fill(card, findings[index]);
        }
        card.show->setVisible(canShow);
        card.remedy->setVisible(canRemedy);
        card.frame->setVisible(index < shown);
    }
}

FindingCards::Card FindingCards::makeCard(std::size_t index) {
    const Card card{new QFrame,
                    new CardTitle,
                    makeParagraph({}),
                    makeParagraph({}),
                    makeParagraph({}, "help"),
                    new QPushButton(tr("Show me")),
                    new QPushButton(tr("Find a remedy")),
                    new QPushButton};
    card.frame->setProperty("role", "finding");
    card.remedy->setProperty("role", "primary");
    card.more->setProperty("role", "link");
    connect(card.show, &QPushButton::clicked, this,
            [this, index] { emit showRequested(Finding(findings_[index])); });
    connect(card.remedy, &QPushButton::clicked, this,
            [this, index] { emit remedyRequested(Finding(findings_[index])); });
    connect(card.more, &QPushButton::clicked, this, [this, index] {
        if (detail_ == Detail::Brief) {
            emit moreRequested();
        } else {
            emit lessonRequested(toText(infoOf(findings_[index].cause).lesson));
        }
    });

    auto* inside = new QVBoxLayout(card.frame);
    inside->setContentsMargins(12, 8, 12, 10);
    inside->setSpacing(4);
    for (QLabel* label : {card.title, card.what, card.why, card.details}) {
        label->setTextInteractionFlags(detail_ == Detail::Full ? Qt::TextSelectableByMouse
                                                               : Qt::NoTextInteraction);
        inside->addWidget(label);
    }
    card.why->setVisible(detail_ == Detail::Full);
    card.details->setVisible(detail_ == Detail::Full);
    inside->addWidget(card.more, 0, Qt::AlignLeft);
    auto* buttons = new QHBoxLayout;
    inside->addLayout(buttons);
    for (QPushButton* button : {card.show, card.remedy, card.more}) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(false);
    }
    buttons->addWidget(card.show);
    buttons->addWidget(card.remedy);
    column_->insertWidget(static_cast<int>(index), card.frame);
    return card;
}

void FindingCards::fill(const Card& card, const Finding& finding) const {
    const FindingText words(finding);
    card.title->setText(words.title());
    if (detail_ == Detail::Brief) {
        // The narration above it tells what is happening.
        card.what->setText(breakable(words.cost()));
        card.what->setVisible(!words.cost().isEmpty());
        card.frame->setToolTip(plainToolTip(words.whatHappened()));
        card.more->setText(findings_.size() == 1 ? tr("What happened, and why…")
                                                 : filled(tr("Why, and %1 more…"), findings_.size() - 1));
        return;
    }
    card.what->setText(breakable(Words::sentences(words.whatHappened(), words.cost())));
    card.why->setText(breakable(Words::sentences(words.why(), words.otherCause())));
    card.details->setText(breakable(Words::sentences(words.settings(), words.evidence())));
    card.more->setText(plainMenuText(
        filled(tr("Lesson: %1"), Course::lesson(toText(infoOf(finding.cause).lesson))->title.current())));
}

} // namespace lab
