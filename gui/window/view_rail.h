#pragma once

#include <QScrollArea>

class QAction;
class QPushButton;
class QVBoxLayout;

namespace lab {

class ViewTabs;

/// The column at the window's left edge: the views under their headings, and then the panels that can be
/// hidden.
class ViewRail : public QScrollArea {
    Q_OBJECT

public:
    /// Each of `panels` is a checkable action that shows a panel.
    ViewRail(ViewTabs& tabs, const QList<QAction*>& panels);

private:
    QWidget* addHeading(const QString& text);
    QPushButton* addButton(const QString& text, const char* role);
    void refresh();

    ViewTabs& tabs_;
    QVBoxLayout* column_;
    /// By the index of each tab: its button, and the heading that it stands under.
    std::vector<std::pair<QPushButton*, QWidget*>> entries_;
};

} // namespace lab
