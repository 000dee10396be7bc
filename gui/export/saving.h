#pragma once

#include "gui/chart/chart.h"
#include "models/lesson/playthrough.h"

#include <QCoreApplication>

class QWidget;

namespace lab {

/// Asks what to put into a handout or an animation and where, and writes it in the background.
/// Each returns the path, or an empty text if nothing was written.
class Saving {
    Q_DECLARE_TR_FUNCTIONS(Saving)

public:
    static QString handout(QWidget* parent, const SharedPlaythrough& playthrough);
    /// `span` is the time range that the form offers at first.
    static QString animation(QWidget* parent, const ChartKind& kind, const ChartData& data,
                             std::pair<Instant, Instant> span);

    using Make = std::function<QByteArray(const Progress& progress)>;

    /// Writes the bytes from `make` to the path. An existing file is left alone if the user cancels.
    static QString write(QWidget* parent, const QString& path, const Make& make);
};

} // namespace lab
