#pragma once

#include "gui/canvas/live_picture.h"
#include "models/run/snapshot.h"

#include <QWidget>

namespace lab {

/// The fetch pipeline of the watched consumer.
class PipelineStrip : public QWidget {
    Q_OBJECT

public:
    PipelineStrip();

    void display(const SharedSnapshot& snapshot);
    void highlight(const QStringList& names);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    static constexpr QMargins kRoomForHighlights{4, 4, 4, 4};

    /// In the diagram's units.
    QRectF area() const;
    void fitHeight();
    void draw(Canvas& canvas) const;

    SharedSnapshot snapshot_;
    LivePicture picture_{*this, [this](Canvas& canvas) {
                             draw(canvas);
                         }};
};

} // namespace lab
