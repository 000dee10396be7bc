#include "models/evidence/watch/watch_target.h"

#include "models/evidence/watch/client_properties.h"
#include "models/io/errors.h"
#include "models/io/files.h"
#include "models/text/words.h"

namespace lab {

NameFilter::NameFilter(const QStringList& patterns) {
    QStringList alternatives;
    for (const QString& pattern : patterns) {
        if (!pattern.trimmed().isEmpty()) {
            patterns_ << pattern.trimmed();
            alternatives << QRegularExpression::escape(pattern.trimmed()).replace(R"(\*)", ".*");
        }
    }
    expression_.setPattern(QRegularExpression::anchoredPattern(alternatives.join('|')));
}

bool NameFilter::passes(const std::string& name) const {
    return isEmpty() || toText(name).contains(expression_);
}

std::vector<std::string> NameFilter::literals() const {
    std::vector<std::string> names;
    for (const QString& pattern : patterns_) {
        if (!pattern.contains('*')) {
            names.push_back(pattern.toStdString());
        }
    }
    return names;
}

WatchTarget WatchTarget::of(const QString& bootstrap, const QString& propertiesFile) {
    constexpr qint64 kFileBytes = 1 << 20;
    static const QRegularExpression separator(R"([,\s]+)");
    static const QRegularExpression address(R"(\A(?:\w+://)?((?:[\w.-]+|\[[0-9a-fA-F:.]+\]):(\d{1,5}))\z)");
    QStringList addresses;
    for (const QString& part : bootstrap.split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = address.match(part);
        if (match.captured(2).toUShort() == 0) {
            addresses.clear();
            break;
        }
        addresses << match.captured(1);
    }
    if (addresses.isEmpty()) {
        // The message does not quote the address, as a URL may hold a password.
        throw InputError(tr(
            "the bootstrap server must be a host and a port, as in localhost:9092, or several with commas"));
    }
    WatchTarget target{.bootstrap = addresses.join(',')};
    if (propertiesFile.isEmpty()) {
        return target;
    }
    const QString text = Files::readText(propertiesFile, kFileBytes);
    try {
        const ClientProperties properties(text);
        target.properties = properties.forLibrdkafka();
        for (const Diagnostic& warning : properties.warnings()) {
            target.warnings << warning.describe(propertiesFile);
        }
    } catch (const InputError& error) {
        throw InputError(error.diagnostic(), propertiesFile);
    }
    return target;
}

} // namespace lab
