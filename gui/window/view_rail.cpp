#include "gui/window/view_rail.h"

#include "gui/theme/widgets.h"
#include "gui/window/view_tabs.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace lab {

ViewRail::ViewRail(ViewTabs& tabs, const QList<QAction*>& panels) : tabs_(tabs), column_(new QVBoxLayout) {
    constexpr int kWidth = 112;
    setProperty("role", "rail");
    setFixedWidth(kWidth);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(new QWidget);
    widget()->setLayout(column_);
    column_->setContentsMargins({});
    column_->setSpacing(1);

    // In the order of TabKind::Section.
    const QStringList headings{tr("GROUP"), tr("CLUSTER"), tr("CLIENTS"), tr("SCENARIO")};
    QWidget* heading = nullptr;
    for (int tab = 0; tab < tabs.count(); ++tab) {
        const TabKind::Section section = tabs.kindOf(tab).section;
        if (tab == 0 || section != tabs.kindOf(tab - 1).section) {
            heading = addHeading(headings[static_cast<int>(section)]);
        }
        if (tab == 0) {
            column_->addWidget(tabs.groupChooser());
        }
        QPushButton* button = addButton(tabs.tabText(tab), "view");
        connect(button, &QPushButton::clicked, this, [this, tab] {
            tabs_.setCurrentIndex(tab);
            refresh();
        });
        entries_.emplace_back(button, heading);
    }
    column_->addStretch();
    addHeading(tr("SHOW"));
    for (QAction* panel : panels) {
        QPushButton* button = addButton(panel->iconText(), "panel");
        button->setChecked(panel->isChecked());
        button->setToolTip(panel->shortcut().toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, panel, &QAction::trigger);
        connect(panel, &QAction::changed, button, [button, panel] {
            button->setChecked(panel->isChecked());
            button->setEnabled(panel->isEnabled());
        });
    }
    connect(&tabs, &QTabWidget::currentChanged, this, &ViewRail::refresh);
    connect(&tabs, &ViewTabs::offeredViewsChanged, this, &ViewRail::refresh);
    refresh();
}

QWidget* ViewRail::addHeading(const QString& text) {
    QLabel* heading = makeLabel(text, "section");
    column_->addWidget(heading);
    return heading;
}

QPushButton* ViewRail::addButton(const QString& text, const char* role) {
    constexpr int kLowestButton = 22;
    auto* button = new QPushButton(text);
    button->setProperty("role", role);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    // In a low window the buttons move closer together before the list scrolls.
    button->setMinimumHeight(kLowestButton);
    column_->addWidget(button);
    return button;
}

void ViewRail::refresh() {
    std::map<QWidget*, bool> hasViews;
    for (int tab = 0; tab < tabs_.count(); ++tab) {
        const auto [button, heading] = entries_[static_cast<std::size_t>(tab)];
        button->setChecked(tab == tabs_.currentIndex());
        button->setVisible(tabs_.isTabVisible(tab));
        hasViews[heading] = hasViews[heading] || tabs_.isTabVisible(tab);
    }
    for (const auto& [heading, isUsed] : hasViews) {
        heading->setVisible(isUsed);
    }
}

} // namespace lab
