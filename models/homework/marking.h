#pragma once

#include "models/homework/homework.h"
#include "models/homework/marks.h"
#include "models/lesson/course.h"
#include "models/run/progress.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QString>

#include <utility>
#include <vector>

namespace lab {

/// Marks homework by running its lessons and challenges again.
class Marking {
    Q_DECLARE_TR_FUNCTIONS(Marking)

public:
    /// Marks the JSON files in `folder`. `ownFolder` has the teacher's own lessons and challenges, and may be
    /// empty. A bad file gets a note, so InputError is thrown only for a bad folder.
    static Marks of(const QString& folder, const QString& ownFolder, const Progress& progress);

private:
    explicit Marking(QString ownFolder) : ownFolder_(std::move(ownFolder)) {}

    void read(const QFileInfo& file);
    void markLesson(const QString& id, const Progress& progress);
    void markChallenge(const QString& id, const Progress& progress);
    static Marks::Mark judge(const SharedChallenge& challenge, const Solution& solution,
                             const Progress& progress);
    /// Throws InputError.
    Course::Item itemNamed(const QString& id) const;
    void noteUnmarked(const QString& id, const InputError& error);

    QString ownFolder_;
    /// In step with the students of `marks_`.
    std::vector<Homework> homework_;
    Marks marks_;
};

} // namespace lab
