#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <map>
#include <vector>

namespace lab {

/// What a class has earned, for each lesson and challenge that any of its students has worked on.
struct Marks {
    struct Mark {
        /// "3 / 4"
        QString text() const;

        /// Of a lesson, the right predictions. Of a challenge, 1 if it is solved.
        std::int32_t score = 0;
        std::int32_t outOf = 0;
        QString note;
    };

    struct Student {
        Mark total() const;

        QString name;
        QString file;
        /// What is wrong with the file as a whole.
        QString note;
        // By their ids.
        std::map<QString, Mark> lessons;
        std::map<QString, Mark> challenges;
    };

    QByteArray csv() const;
    /// The headings of a table with a row for each student, and one of its rows.
    static QStringList heads();
    static QStringList rowOf(const Student& student);

    std::vector<Student> students;

    Q_DECLARE_TR_FUNCTIONS(Marks)
};

} // namespace lab
