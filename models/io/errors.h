#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace lab {

/// Something wrong with, or worth saying about, what the user gave.
struct Diagnostic {
    /// Counted from 1; 0 if no particular line is concerned.
    int line = 0;
    QString cause;

    /// "lesson.yaml: line 12: cause", less the parts that are missing.
    QString describe(const QString& file) const;
    bool operator==(const Diagnostic&) const = default;

    Q_DECLARE_TR_FUNCTIONS(Diagnostic)
};

/// Bad input or usage. Commands end with status 2.
class InputError : public std::runtime_error {
public:
    explicit InputError(const Diagnostic& diagnostic, const QString& file = {})
        : std::runtime_error(diagnostic.describe(file).toStdString()), diagnostic_(diagnostic) {}
    explicit InputError(const QString& cause) : InputError(Diagnostic{.cause = cause}) {}

    const Diagnostic& diagnostic() const { return diagnostic_; }

private:
    Diagnostic diagnostic_;
};

/// Output that could not be written. Commands end with status 1.
class OutputError : public std::runtime_error {
public:
    explicit OutputError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

} // namespace lab
