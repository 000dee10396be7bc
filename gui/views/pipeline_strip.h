#pragma once

#include "models/run/snapshot.h"

#include <QWidget>

namespace lab {

/// The fetch pipeline of the watched consumer.
class PipelineStrip : public QWidget {
    Q_OBJECT

public:
    PipelineStrip();

    void display(const SharedSnapshot& snapshot);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    SharedSnapshot snapshot_;
};

} // namespace lab
