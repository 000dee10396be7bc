#pragma once

#include "models/run/snapshot.h"

#include <QDialog>

namespace lab {

/// Shows the Java program, the properties and the command that would behave as a simulated client does.
class ClientCodeDialog : public QDialog {
    Q_OBJECT

public:
    /// The snapshot must have a simulated producer or consumer of that name.
    ClientCodeDialog(const Snapshot& snapshot, const std::string& client, QWidget* parent);
};

} // namespace lab
