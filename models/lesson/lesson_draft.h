#pragma once

#include "models/view/chart_data.h"
#include "models/view/view_type.h"

#include <QByteArray>
#include <QString>

#include <string>
#include <utility>
#include <vector>

namespace lab {

/// A lesson that grows from moments of free play.
class LessonDraft {
public:
    explicit LessonDraft(QString title) : title_(std::move(title)) {}

    const QString& title() const { return title_; }
    std::size_t size() const { return steps_.size(); }

    /// Adds a step that shows the moment in that chart, or in Flow if a lesson cannot show that one.
    void add(const ViewType* view, const ChartData& moment, const QString& text);
    /// The lesson's file.
    QByteArray yaml() const;

    struct DraftStep {
        /// It has no action or consumer that comes after `at`.
        Scenario scenario;
        Instant at;
        std::vector<std::pair<std::string, std::string>> view;
        /// The index of the group on view.
        std::size_t group = 0;
        QString text;
    };

private:
    QString title_;
    std::vector<DraftStep> steps_;
};

} // namespace lab
