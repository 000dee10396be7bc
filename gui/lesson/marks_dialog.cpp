#include "gui/lesson/marks_dialog.h"

#include "gui/export/saving.h"
#include "gui/forms/file_dialogs.h"
#include "gui/theme/widgets.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QString>
#include <QVBoxLayout>

#include <utility>

namespace lab {

MarksDialog::MarksDialog(Marks marks, QWidget* parent) : QDialog(parent), marks_(std::move(marks)) {
    setWindowTitle(tr("Marks"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* csv = buttons->addButton(tr("Save as CSV…"), QDialogButtonBox::ActionRole);
    csv->setDefault(true);
    connect(csv, &QPushButton::clicked, this, &MarksDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->addWidget(makeParagraph(tr("Every lesson and challenge that one of the students has worked on "
                                       "was run again. Open a row for its details."),
                                    "help"));
    column->addWidget(makeTable(), 1);
    column->addWidget(buttons);
    resizeWithinScreen(*this, {900, 560});
}

QTreeWidget* MarksDialog::makeTable() const {
    auto* table = new QTreeWidget;
    table->setAccessibleName(tr("Marks"));
    table->setHeaderLabels(Marks::heads());
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const Marks::Student& student : marks_.students) {
        auto* row = new QTreeWidgetItem(table, Marks::rowOf(student));
        for (const auto& [id, mark] : student.lessons) {
            row->addChild(new QTreeWidgetItem({id, mark.text(), QString(), mark.note}));
        }
        for (const auto& [id, mark] : student.challenges) {
            row->addChild(new QTreeWidgetItem({id, QString(), mark.text(), mark.note}));
        }
    }
    return table;
}

void MarksDialog::save() {
    const QString path = askWhereToSave(this, tr("marks"), "csv", {"csv"}, "CSV (*.csv)");
    if (!path.isEmpty() && !Saving::write(this, path, [bytes = marks_.csv()](const Progress& /*progress*/) {
                                return bytes;
                            }).isEmpty()) {
        accept();
    }
}

} // namespace lab
