#pragma once

#include "models/homework/marks.h"

#include <QDialog>
#include <QTreeWidget>
#include <QWidget>

namespace lab {

/// Shows what a class has earned, and saves it as a CSV file.
class MarksDialog : public QDialog {
    Q_OBJECT

public:
    MarksDialog(Marks marks, QWidget* parent);

private:
    QTreeWidget* makeTable() const;
    void save();

    Marks marks_;
};

} // namespace lab
