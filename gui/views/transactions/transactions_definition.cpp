#include "gui/views/transactions/transactions_definition.h"

#include "gui/views/transactions/transactions_chart.h"
#include "gui/views/transactions/transactions_tab.h"
#include "models/features/transactions/transactions_csv.h"

namespace lab {

namespace {

QByteArray tabulateTransactions(const ChartData& data) {
    return transactionsCsv(*data.snapshot);
}

Tab makeTransactionsTab(ViewHost& host) {
    auto* tab = new TransactionsTab(host);
    return {tab, tab};
}

} // namespace

ViewDefinition defineTransactionsView() {
    return {
        .type = viewType("transactions"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Transactions"),
                           .draw = TransactionsChart::draw,
                           .tabulate = tabulateTransactions,
                           .subject = ChartKind::Subject::Transactions},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Transactions"),
                       .make = makeTransactionsTab,
                       .section = TabKind::Section::Clients,
                       .timeline = TabKind::Timeline::Low},
    };
}

} // namespace lab
