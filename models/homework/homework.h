#pragma once

#include "models/lesson/challenge.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

#include <map>

namespace lab {

/// What one student has predicted and tried. It has no scores, as marking works them out.
struct Homework {
    static constexpr int kVersion = 1;

    /// Throws InputError. Keys that it does not know are passed over.
    static Homework parse(const QString& text);
    QByteArray json() const;

    QString student;
    /// By the lesson's id and the question's number, from 1: the choice's letter.
    std::map<QString, std::map<QString, QString>> predictions;
    /// By the challenge's id.
    std::map<QString, Solution> solutions;

    bool operator==(const Homework&) const = default;

    Q_DECLARE_TR_FUNCTIONS(Homework)
};

} // namespace lab
