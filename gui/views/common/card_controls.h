#pragma once

#include "gui/forms/signal_buttons.h"

#include <QObject>

#include <vector>

namespace lab {

/// The buttons that lie on the cards of a diagram: a row with Kill, Close and so on, and a menu button in the
/// corner.
class CardControls : public QObject {
    Q_OBJECT

public:
    struct Place {
        std::string node;
        ProcessState state = ProcessState::Running;
        /// Empty for a process that the lab cannot control, such as a real client.
        QRect buttons;
        QRect more;
    };

    /// Narrow cards may leave the last of their three signals to the menu.
    CardControls(SignalButtons::Subject subject, QWidget* diagram, std::size_t mostButtons = 3)
        : QObject(diagram), subject_(subject), diagram_(diagram), mostButtons_(mostButtons) {}

    /// For the buttons on a diagram of that zoom.
    static QFont fontAt(qreal zoom);

    void display(std::vector<Place> places, qreal zoom);

signals:
    void actionRequested(const lab::Action& action);
    void menuRequested(const std::string& node, QPoint globalPosition);

private:
    struct Controls {
        SignalButtons* buttons = nullptr;
        QPushButton* more = nullptr;
    };

    Controls makeControls(std::size_t index);

    SignalButtons::Subject subject_;
    QWidget* diagram_;
    std::size_t mostButtons_;
    std::vector<Place> places_;
    std::vector<Controls> controls_;
};

} // namespace lab
