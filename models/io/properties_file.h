#pragma once

#include <QCoreApplication>
#include <QString>

#include <map>
#include <vector>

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
    /// The lines that look like a key and a value, in their order and with their keys as written. All others
    /// are passed over.
    static std::vector<std::pair<QString, Property>> findIn(const QString& text);
};

} // namespace lab
