#pragma once

#include "broker/kafka/config/config.h"

#include <QStringList>

namespace lab {

/// Collects the lines of a Java program's main(), and indents them by their braces.
class JavaProgram {
public:
    /// `packages` are those under org.apache.kafka that it imports.
    explicit JavaProgram(QStringList packages) : packages_(std::move(packages)) {}

    JavaProgram& add(const QString& line);
    JavaProgram& addIf(bool isWanted, const QString& line) { return isWanted ? add(line) : *this; }
    /// The whole file, with any blocks closed that are still open.
    QString text() const;

private:
    QStringList packages_;
    QStringList lines_;
    qsizetype depth_ = 0;
};

/// The text in quotes, with what Java needs escaped.
QString javaString(const std::string& text);

/// The text of a .properties file.
QString propertiesText(const Config& config);

} // namespace lab
