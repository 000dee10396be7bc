#pragma once

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

#include <map>
#include <string>

namespace lab {

/// Names that the user has given, in which * stands for any text. Without any, all names pass.
class NameFilter {
public:
    NameFilter() = default;
    explicit NameFilter(const QStringList& patterns);

    bool isEmpty() const { return patterns_.isEmpty(); }
    bool passes(const std::string& name) const;
    /// The patterns without a *, which are plain names.
    std::vector<std::string> literals() const;

private:
    QStringList patterns_;
    QRegularExpression expression_;
};

/// Which cluster to watch, how to reach it, and what of it to look at.
struct WatchTarget {
    /// Throws InputError. `propertiesFile` may be empty.
    static WatchTarget of(const QString& bootstrap, const QString& propertiesFile);

    QString bootstrap;
    /// The client's settings, in librdkafka's spelling. They hold secrets, and must be given to nothing but
    /// librdkafka.
    std::map<std::string, std::string> properties;
    /// Warnings about the properties file.
    QStringList warnings;
    NameFilter groups;
    NameFilter topics;

    Q_DECLARE_TR_FUNCTIONS(WatchTarget)
};

} // namespace lab
