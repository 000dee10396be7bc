#pragma once

#include "gui/views/common/diagram_tab.h"
#include "gui/views/common/view_host.h"

#include <array>

class QComboBox;
class QPushButton;

namespace lab {

class ProcessRow;

/// The processes of one transactional id with their buttons, above the diagram of transactions.
class TransactionsTab : public DiagramTab {
    Q_OBJECT

public:
    explicit TransactionsTab(ViewHost& host);

private:
    const TransactionalIdView& watched() const;
    void refreshBar() override;

    QComboBox* ids_;
    /// For the id's last processes.
    std::array<ProcessRow*, 3> rows_{};
    QPushButton* addProcess_;
};

} // namespace lab
