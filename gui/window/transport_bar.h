#pragma once

#include "models/run/snapshot.h"

#include <QWidget>

class QComboBox;
class QLabel;

class QLineEdit;
class QPushButton;

namespace lab {

/// The commands that both the menus and the transport bar offer.
struct TransportActions {
    QAction* play = nullptr;
    QAction* previousEvent = nullptr;
    QAction* nextEvent = nullptr;
    QAction* addConsumer = nullptr;
    QAction* produce = nullptr;
    QAction* exportChart = nullptr;
    QAction* stopReplay = nullptr;
};

/// The commands that lead to the window's other pages.
struct PageActions {
    QAction* course = nullptr;
    QAction* present = nullptr;
};

/// The bar along the top: play, speed, the clock, the strategy, the version of Kafka and the commonest
/// actions.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(const TransportActions& actions, const PageActions& pages, double speed);

    void display(const GroupFocus& focus);
    /// Replaces the clock while a long replay is under way.
    void showProgress(double fraction);
    /// Moves that many steps up or down the list of speeds.
    void changeSpeed(int steps);
    /// While live, the speed is fixed at 1× and neither the strategy nor the version can be changed.
    void setLive(bool isLive);
    void startSearch();
    void clearSearch();

signals:
    void speedChosen(double speed);
    void searched(const QString& text);
    void strategyChosen(const lab::Assignor& strategy);
    void versionChosen(const lab::KafkaVersion& kafka);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// All that decides what fits into the bar.
    using Needs = std::tuple<int, bool, bool, bool, bool, bool>;

    void showStrategy(const Assignor* strategy);
    void setUpChoices(double speed);
    void setUpSearch();
    void makeRoom();
    void labelChoices(bool isBrief);

    QComboBox* speed_;
    QLabel* clock_;
    QComboBox* strategy_;
    QComboBox* version_;
    QLineEdit* search_;
    QPushButton* stop_;
    QPushButton* addConsumer_ = nullptr;
    QPushButton* produce_ = nullptr;
    int shownVersion_ = 0;
    bool isWatching_ = false;
    /// For a large cluster or group, the search box is always shown.
    bool isLarge_ = false;
    /// The buttons that a narrow window leaves to the menus, in the order in which they go.
    std::vector<QWidget*> extras_;
    Needs needs_;
};

} // namespace lab
