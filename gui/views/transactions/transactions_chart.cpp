#include "gui/views/transactions/transactions_chart.h"

#include "gui/chart/figures.h"
#include "gui/views/transactions/transactions_diagram.h"
#include "models/story/transaction_narration.h"
#include "models/text/words.h"

namespace lab {

ExportPage::Part TransactionsChart::draw(const ChartData& data, FigureRoom room) {
    const Snapshot& snapshot = *data.snapshot;
    const TransactionsView& transactions = snapshot.transactions;
    if (transactions.ids.empty()) {
        return emptyPart(tr("No producer has a transactional.id"));
    }
    const TransactionalIdView& watched = transactions.ids[transactions.watched];
    const TransactionsDiagram diagram(snapshot);
    const QRectF area = stretchedArea(room, diagram.leastHeight(), diagram.usualHeight());
    const auto paint = [keepAlive = data.snapshot, diagram, area](Canvas& canvas) {
        diagram.paint(canvas, area);
    };
    return {
        .title = filled(tr("The transactions of %1"), watched.id),
        .subtitle = subtitleOf(
            snapshot, {momentOf(snapshot), filled(tr("%1 committed, %2 aborted"), watched.history.committed(),
                                                  watched.history.aborted)}),
        .figure = enlarged(kClusterScale, area.height(), paint),
        .remark = TransactionNarration(snapshot).ofWatched(),
    };
}

} // namespace lab
