#include "gui/terminal/terminal_panel.h"

#include "gui/terminal/terminal_pane.h"
#include "gui/theme/widgets.h"
#include "models/features/terminal/terminal_input.h"
#include "models/text/words.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QShortcut>

namespace lab {

namespace {

QPushButton* makeTabButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("role", "tab");
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

TerminalPanel::TerminalPanel(Choices& choices)
    : choices_(choices),
      tabRow_(new QHBoxLayout),
      add_(makeTabButton("+")),
      sideBySide_(makeTabButton(tr("Side by side"))),
      panes_(new QHBoxLayout) {
    add_->setAccessibleName(tr("New terminal"));
    add_->setToolTip(tr("Open another terminal. Alt+1 to Alt+9 choose one."));
    sideBySide_->setCheckable(true);
    sideBySide_->setChecked(choices_.isSideBySide);
    connect(add_, &QPushButton::clicked, this,
            [this] { startTyping(static_cast<std::int32_t>(tabs_.size()) + 1); });
    connect(sideBySide_, &QPushButton::toggled, this, [this](bool isOn) {
        choices_.isSideBySide = isOn;
        arrange();
    });
    for (std::int32_t number = 1; number <= kMaxTerminals; ++number) {
        new QShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + number), this,
                      [this, number] { startTyping(number); });
    }

    auto* top = new QHBoxLayout;
    top->addLayout(tabRow_);
    top->addWidget(add_);
    top->addStretch(1);
    top->addWidget(sideBySide_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(top);
    column->addLayout(panes_, 1);
    openUpTo(choices_.current);
    arrange();
}

void TerminalPanel::display(const GroupFocus& focus) {
    snapshot_ = focus.snapshot;
    if (!snapshot_->terminals.empty() && snapshot_->terminals.rbegin()->first > std::ssize(tabs_)) {
        openUpTo(snapshot_->terminals.rbegin()->first);
        arrange();
    }
    for (std::int32_t number = 1; number <= std::ssize(tabs_); ++number) {
        tabs_[static_cast<std::size_t>(number - 1)].pane->display(snapshot_);
        label(number);
    }
}

void TerminalPanel::select(std::int32_t number) {
    choices_.current = number;
    openUpTo(number);
    arrange();
}

void TerminalPanel::startTyping(std::int32_t number) {
    select(number);
    setFocus();
}

void TerminalPanel::startOver() {
    choices_.current = 1;
    setFocusProxy(tabs_.front().pane);
    for (; tabs_.size() > 1; tabs_.pop_back()) {
        delete tabs_.back().button;
        delete tabs_.back().pane;
    }
    arrange();
}

void TerminalPanel::openUpTo(std::int32_t number) {
    while (std::ssize(tabs_) < number) {
        const auto next = static_cast<std::int32_t>(tabs_.size()) + 1;
        const Tab& tab = tabs_.emplace_back(Tab{makeTabButton(toText(next)), new TerminalPane(next)});
        tab.button->setCheckable(true);
        tabRow_->addWidget(tab.button);
        tab.pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        panes_->addWidget(tab.pane, 1);
        connect(tab.button, &QPushButton::clicked, this, [this, next] { startTyping(next); });
        connect(tab.pane, &TerminalPane::actionRequested, this, &TerminalPanel::actionRequested);
        connect(tab.pane, &TerminalPane::focused, this, [this, next] {
            if (std::exchange(choices_.current, next) != next) {
                arrange();
            }
        });
        if (snapshot_) {
            tab.pane->display(snapshot_);
            label(next);
        }
    }
}

/// More than four would be too narrow to read, so those beside the current one are shown.
void TerminalPanel::arrange() {
    constexpr std::int32_t kMostSideBySide = 4;
    const std::int32_t count = choices_.isSideBySide ? kMostSideBySide : 1;
    const std::int32_t first = std::max(choices_.current - count + 1, 1);
    for (std::int32_t number = 1; number <= std::ssize(tabs_); ++number) {
        const Tab& tab = tabs_[static_cast<std::size_t>(number - 1)];
        tab.pane->setVisible(number >= first && number < first + count);
        tab.button->setChecked(number == choices_.current);
    }
    setFocusProxy(tabs_[static_cast<std::size_t>(choices_.current - 1)].pane);
    add_->setEnabled(std::ssize(tabs_) < kMaxTerminals);
    sideBySide_->setEnabled(tabs_.size() > 1);
}

/// A tab names the client that runs in it, as the diagrams do.
void TerminalPanel::label(std::int32_t number) {
    const shell::TerminalView& terminal = terminalIn(*snapshot_, number);
    const QString text = terminal.node ? filled("%1 · %2", number, snapshot_->names->nodes[*terminal.node])
                                       : filled(tr("Terminal %1"), number);
    tabs_[static_cast<std::size_t>(number - 1)].button->setText(plainMenuText(text));
}

} // namespace lab
