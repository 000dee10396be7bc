#pragma once

#include "models/session/session.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QMenu;
class QPushButton;

namespace lab {

class Document;

/// Starts and stops accepting real clients or watching a real cluster, and shows the status in a bar
/// meanwhile.
class LiveBar : public QWidget {
    Q_OBJECT

public:
    LiveBar(Session& session, Document& document, QWidget* window);

    void addActionsTo(QMenu& menu);
    void display(const GroupFocus& focus);

signals:
    void noticed(const QString& message);

private:
    QPushButton* addButton(const QString& text, const QString& help);
    void acceptClients();
    void connectToCluster();
    void makeScenario();
    void fillCopyMenu(QMenu& menu);
    void onFeedChanged();
    void refresh();
    void markStale(bool isStale);
    QString status() const;

    Session& session_;
    Document& document_;
    GroupFocus focus_;
    QAction* accept_;
    QAction* follow_;
    QHBoxLayout* row_;
    QLabel* status_;
    QLabel* remarks_;
    QPushButton* now_;
    QPushButton* copy_;
    QPushButton* scenario_;
    QPushButton* filter_;
    QPushButton* stop_;
    /// Refreshes the bar, as the live feed's time moves on even while the session is paused.
    QTimer clock_;
};

} // namespace lab
