#pragma once

#include "models/story/event_list_model.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;
class QPlainTextEdit;
class QScrollArea;

namespace lab {

/// The narration, and beneath it the list of events.
class StoryPanel : public QWidget {
    Q_OBJECT

public:
    /// `findings` goes between them.
    explicit StoryPanel(QWidget* findings);

    void display(const QString& narration);
    /// `frontier` is the latest moment that has been played.
    void displayEvents(const GroupFocus& frontier, Instant now);
    /// Shows a note in place of the narration until the user closes it. An empty text closes it too.
    void showNote(const QString& heading, const QString& text);
    /// Shows a message for a few seconds. An empty message hides the previous one.
    void notify(const QString& message);
    EventFilter filter() const;
    QString narration() const;

signals:
    void eventChosen(lab::Instant time);
    void noteClosed();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeNote();
    QListView* makeList();
    void applyFilter();
    void scrollToPresent();
    void fitNarration();
    /// The height that the narration and a finding's card leave.
    int roomForEvents() const;
    void placeNotice();

    QLabel* heading_;
    QLabel* narration_;
    QScrollArea* narrationArea_;
    QWidget* findings_;
    QLabel* notice_;
    QTimer noticeTimer_;
    QComboBox* filter_;
    QLineEdit* search_;
    EventListModel* events_;
    QListView* list_;
    QLabel* noteHeading_;
    QPlainTextEdit* noteText_;
    QWidget* note_;
};

} // namespace lab
