#pragma once

#include "models/view/chart_data.h"
#include "models/view/view_type.h"

#include <QImage>
#include <QListView>
#include <QModelIndex>
#include <QPainter>
#include <QSize>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace lab {

/// Draws the rows of the course page: a heading across the page for each chapter, and a card for each lesson
/// and challenge.
class CourseCards : public QStyledItemDelegate {
public:
    /// A heading has no kind.
    static constexpr int kKindRole = Qt::UserRole;
    static constexpr int kPictureRole = Qt::UserRole + 1;
    /// A few words on how far the user has come.
    static constexpr int kProgressRole = Qt::UserRole + 2;
    static constexpr int kDoneRole = Qt::UserRole + 3;
    static constexpr int kSummaryRole = Qt::AccessibleDescriptionRole;

    explicit CourseCards(QListView* list) : QStyledItemDelegate(list), list_(list) {}

    /// The chart, for kPictureRole.
    static QImage pictureOf(const ViewType* view, const ChartData& data);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    QListView* list_;
};

} // namespace lab
