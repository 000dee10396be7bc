#pragma once

#include "models/findings/finding.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QString>
#include <QVBoxLayout>
#include <QWidget>

#include <vector>

namespace lab {

/// Shows findings as cards, the most harmful first.
class FindingCards : public QWidget {
    Q_OBJECT

public:
    enum class Detail {
        /// Only the first finding, and only its cost.
        Brief,
        Full,
    };

    explicit FindingCards(Detail detail);

    /// The flags say which buttons the cards have.
    void display(const Findings& findings, bool canShow, bool canRemedy);
    const Findings& findings() const { return findings_; }

signals:
    void showRequested(const lab::Finding& finding);
    void remedyRequested(const lab::Finding& finding);
    void lessonRequested(const QString& id);
    /// The user wants to read what a brief card leaves out.
    void moreRequested();

private:
    struct Card {
        QFrame* frame;
        QLabel* title;
        QLabel* what;
        QLabel* why;
        QLabel* details;
        QPushButton* show;
        QPushButton* remedy;
        QPushButton* more;
    };

    Card makeCard(std::size_t index);
    void fill(const Card& card, const Finding& finding) const;

    Detail detail_;
    Findings findings_;
    /// They are kept from one display to the next, so that a button stays under the pointer while a run
    /// plays.
    std::vector<Card> cards_;
    QVBoxLayout* column_;
    QLabel* more_;
};

} // namespace lab
