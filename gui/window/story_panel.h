#pragma once

#include "models/items/event_list_model.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace lab {

/// The narration, and beneath it the list of events.
class StoryPanel : public QWidget {
    Q_OBJECT

public:
    StoryPanel();

    /// Unless it `isAboutCluster`, the focus has a group.
    void display(const GroupFocus& focus, bool isAboutCluster);
    /// Shows a message for a few seconds.
    void notify(const QString& message);
    EventFilter filter() const;

private:
    void applyFilter();

    QLabel* narration_;
    QLabel* notice_;
    QTimer noticeTimer_;
    QComboBox* filter_;
    QLineEdit* search_;
    EventListModel* events_;
};

} // namespace lab
