#include "gui/forms/edit_history.h"

#include "gui/theme/widgets.h"

namespace lab {

namespace {

/// An edit as a swap of two branches. The command holds the one that is not current, so each branch keeps
/// what has been played of it.
class BranchSwap : public QUndoCommand {
public:
    BranchSwap(const QString& what, Session& session, Branch other)
        : QUndoCommand(what), session_(session), other_(std::move(other)) {}

    void redo() override { session_.switchTo(std::exchange(other_, session_.branch())); }
    void undo() override { redo(); }

private:
    Session& session_;
    Branch other_;
};

} // namespace

EditHistory::EditHistory(Session& session, QObject* parent) : QUndoStack(parent), session_(session) {
    constexpr int kMostSteps = 100;
    setUndoLimit(kMostSteps);
    connect(&session, &Session::opened, this, &QUndoStack::clear);
    // What real clients have seen cannot be undone.
    connect(&session, &Session::feedChanged, this, &QUndoStack::clear);
}

void EditHistory::commit(const QString& what, Branch branch) {
    push(new BranchSwap(plainMenuText(what), session_, std::move(branch)));
}

} // namespace lab
