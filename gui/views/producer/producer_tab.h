#pragma once

#include "gui/views/common/view_host.h"
#include "gui/views/common/view_page.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace lab {

class ProducerPage;
class SignalButtons;

/// Chooses a producer, or a consumer with an output, and shows what it does with its records.
class ProducerTab : public QWidget, public ViewPage {
    Q_OBJECT

public:
    explicit ProducerTab(ViewHost& host);

    void display(const GroupFocus& focus) override;
    void highlight(const QStringList& names) override;
    int leastHeight() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    /// The part of the scenario that the watched producer is. There must be one.
    Part watchedPart() const;

    SharedSnapshot snapshot_;
    QWidget* bar_;
    QComboBox* producers_;

    QPushButton* edit_;
    SignalButtons* signalButtons_;
    ProducerPage* page_;
};

} // namespace lab
