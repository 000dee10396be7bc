#pragma once

#include "gui/views/common/view_host.h"
#include "gui/views/common/view_page.h"

#include <QWidget>

#include <array>

class QComboBox;
class QPushButton;

namespace lab {

class ProcessRow;
class TransactionsPage;

/// The processes of one transactional id with their buttons, above the diagram of transactions.
class TransactionsTab : public QWidget, public ViewPage {
    Q_OBJECT

public:
    explicit TransactionsTab(ViewHost& host);

    void display(const GroupFocus& focus) override;
    void highlight(const QStringList& names) override;
    int leastHeight() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    const TransactionalIdView& watched() const;
    void refresh();

    SharedSnapshot snapshot_;
    QWidget* bar_;
    QComboBox* ids_;
    /// For the id's last processes.
    std::array<ProcessRow*, 3> rows_{};
    QPushButton* addProcess_;
    TransactionsPage* page_;
};

} // namespace lab
