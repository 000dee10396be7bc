#pragma once

#include "gui/views/common/diagram_tab.h"
#include "gui/views/common/view_host.h"

class QComboBox;
class QPushButton;

namespace lab {

class SignalButtons;

/// Chooses a producer, or a consumer with an output, and shows what it does with its records.
class ProducerTab : public DiagramTab {
    Q_OBJECT

public:
    explicit ProducerTab(ViewHost& host);

private:
    void refreshBar() override;
    /// The part of the scenario that the watched producer is. There must be one.
    Part watchedPart() const;

    QComboBox* producers_;
    QPushButton* edit_;
    SignalButtons* signalButtons_;
};

} // namespace lab
