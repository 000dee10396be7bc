#pragma once

#include <QCoreApplication>
#include <QString>

#include <map>

namespace lab {

struct Property {
    QString value;
    int line = 0;
};

/// The format of java.util.Properties, with keys as Kafka has them.
class PropertiesFile {
    Q_DECLARE_TR_FUNCTIONS(PropertiesFile)

public:
    /// Returns the properties by their keys, in lower case. Throws InputError, whose message never quotes the
    /// text, as any of it may be a password.
    static std::map<QString, Property> parse(const QString& text);
};

} // namespace lab
