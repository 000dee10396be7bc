#pragma once

#include "models/session/session.h"

#include <QUndoStack>

namespace lab {

/// Undo and Redo for the changes to a session's scenario. Opening another scenario clears it.
class EditHistory : public QUndoStack {
    Q_OBJECT

public:
    EditHistory(Session& session, QObject* parent);

    /// Switches the session to the branch. `what` goes after "Undo" in the menu.
    void commit(const QString& what, Branch branch);

private:
    Session& session_;
};

} // namespace lab
