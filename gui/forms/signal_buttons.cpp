#include "gui/forms/signal_buttons.h"

#include "models/text/words.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>

namespace lab {

SignalButtons::SignalButtons(Subject subject, QWidget* parent, std::size_t mostButtons)
    : QWidget(parent), subject_(subject), buttons_(mostButtons) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    for (std::size_t slot = 0; slot < buttons_.size(); ++slot) {
        auto* button = new QPushButton;
        button->setProperty("role", "card");
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(false);
        button->installEventFilter(this);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        connect(button, &QPushButton::clicked, this,
                [this, slot] { emit actionRequested(Signal{choices_[slot].verb, node_}); });
        row->addWidget(button);
        buttons_[slot] = button;
    }
}

void SignalButtons::display(const std::string& node, ProcessState state) {
    if (node == node_ && state == state_) {
        return;
    }
    node_ = node;
    state_ = state;
    choices_ = choicesFor(subject_, state);
    for (std::size_t slot = 0; slot < buttons_.size(); ++slot) {
        QPushButton* button = buttons_[slot];
        const bool isUsed = slot < choices_.size();
        button->setVisible(isUsed);
        if (isUsed) {
            button->setText(choices_[slot].label);
            static_cast<QBoxLayout*>(layout())->setStretchFactor(
                button, button->fontMetrics().horizontalAdvance(button->text()) + 16);
            button->setToolTip(choices_[slot].help);
            button->setAccessibleName(filled(tr("%1 %2"), choices_[slot].label, node));
        }
    }
}

void SignalButtons::setButtonFont(const QFont& font) {
    for (QPushButton* button : buttons_) {
        if (button->font().pixelSize() != font.pixelSize()) {
            button->setFont(font);
        }
    }
}

/// Swallows double clicks, as the second click on Kill would land on Restart.
bool SignalButtons::eventFilter(QObject* watched, QEvent* event) {
    return event->type() == QEvent::MouseButtonDblClick || QWidget::eventFilter(watched, event);
}

std::vector<SignalButtons::Choice> SignalButtons::choicesFor(Subject subject, ProcessState state) {
    const bool isBroker = subject == Subject::Broker;
    const Choice kill{ProcessSignal::Kill, tr("Kill"),
                      isBroker ? tr("kill -9: no goodbye, but its logs stay on disk")
                               : tr("kill -9: no goodbye and no last commit")};
    switch (state) {
    case ProcessState::Running:
        return {kill,
                {ProcessSignal::Stop, tr("Close"),
                 isBroker ? tr("A controlled shutdown: it hands over its partitions first")
                          : tr("A clean shutdown, with close()")},
                {ProcessSignal::Freeze, tr("Freeze"), tr("Silence, as in a long garbage collection")}};
    case ProcessState::Frozen:
        return {kill, {ProcessSignal::Thaw, tr("Thaw"), tr("Let it go on where it was")}};
    case ProcessState::Starting:
    case ProcessState::Closing:
        return {kill};
    case ProcessState::NotStarted:
        return {{ProcessSignal::Start, tr("Start"), tr("Start it now")}};
    default:
        return {{ProcessSignal::Start, tr("Restart"), tr("Start a fresh process")}};
    }
}

} // namespace lab
