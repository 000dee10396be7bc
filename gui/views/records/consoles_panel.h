#pragma once

#include "gui/canvas/live_picture.h"
#include "models/features/records/console_lines.h"

#include <QWidget>

namespace lab {

/// The consumers' consoles side by side, as their terminals would be in a lecture.
class ConsolesPanel : public QWidget {
    Q_OBJECT

public:
    ConsolesPanel();

    /// In slow motion, a record is printed when Flow shows it reaching its consumer.
    void display(const GroupFocus& focus, bool isInSlowMotion);
    /// Keeps this consumer's console among those that there is room for.
    void setSelectedConsumer(const std::string& name);

signals:
    /// The consumers whose consoles the snapshots should carry. There are none while it is hidden.
    void consolesWanted(const std::vector<std::string>& consumers);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Console {
        const GroupView* group = nullptr;
        ConsumerIndex consumer = 0;
        std::vector<ConsoleLine> lines;
        std::int64_t repeats = 0;

        const ConsumerView& view() const { return group->consumers[consumer]; }
    };

    /// In the units that it draws in.
    QRectF area() const;
    void refresh();
    void chooseConsoles();
    void draw(Canvas& canvas) const;
    void paintConsole(Canvas& canvas, QRectF box, const Console& console) const;
    static void paintLine(Canvas& canvas, QRectF area, const ConsoleLine& line);

    GroupFocus focus_;
    bool isInSlowMotion_ = false;
    std::string selected_;
    std::vector<Console> consoles_;
    std::size_t hiddenConsoles_ = 0;
    LivePicture picture_{*this, [this](Canvas& canvas) {
                             draw(canvas);
                         }};
};

} // namespace lab
