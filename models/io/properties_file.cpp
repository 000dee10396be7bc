#include "models/io/properties_file.h"

#include "models/io/errors.h"

#include <QRegularExpression>

#include <utility>

namespace lab {

namespace {

/// Comments are left out, and a line that ends in a backslash goes on in the next.
std::vector<Property> logicalLines(const QString& text) {
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    static const QRegularExpression continuation(R"((?<!\\)(?:\\\\)*\\$)");
    std::vector<Property> lines;
    bool goesOn = false;
    int number = 0;
    for (const QString& raw : text.split(lineEnd)) {
        ++number;
        const QString line = raw.trimmed();
        if (!goesOn && (line.isEmpty() || line.startsWith('#') || line.startsWith('!'))) {
            continue;
        }
        if (!goesOn) {
            lines.push_back({.line = number});
        }
        goesOn = line.contains(continuation);
        lines.back().value += goesOn ? line.chopped(1) : line;
    }
    return lines;
}

QString unescaped(const QString& text) {
    static const QRegularExpression escape(R"(\\(?:u([0-9a-fA-F]{4})|(.)))");
    static const std::map<QString, QString> controls{{"t", "\t"}, {"n", "\n"}, {"r", "\r"}, {"f", "\f"}};
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (match.hasCaptured(1)) {
            plain += QChar(match.captured(1).toUShort(nullptr, 16));
        } else {
            plain +=
                controls.contains(match.captured(2)) ? controls.at(match.captured(2)) : match.captured(2);
        }
    }
    return plain + text.sliced(copied);
}

} // namespace

std::map<QString, Property> PropertiesFile::parse(const QString& text) {
    static const QRegularExpression setting(
        R"(^([a-z][a-z0-9]*(?:\.[a-z0-9_]+)+|acks|retries|debug)(?:\s*[=:]|\s)\s*(.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    std::map<QString, Property> properties;
    for (const auto& [line, number] : logicalLines(text)) {
        const QRegularExpressionMatch match = setting.match(line);
        if (!match.hasMatch()) {
            throw InputError(
                {number, tr("this is not a setting such as security.protocol=SSL. A comment needs a # before "
                            "it, and a value that goes on needs a backslash at the end of the line before")});
        }
        properties[match.captured(1).toLower()] = {unescaped(match.captured(2)).trimmed(), number};
    }
    return properties;
}

std::vector<std::pair<QString, Property>> PropertiesFile::findIn(const QString& text) {
    static const QRegularExpression setting(
        R"(^(?:export |- |\{)?["']?([A-Za-z][\w.\[\]-]{2,200})["']?\s*[=:]\s*(.*)$)");
    // Code has several on one line, and the next one may be a password.
    static const QRegularExpression nextKey(R"([\s,;]\s*(?=["']?[A-Za-z][\w.-]*+(?:["']?\s*=|["']\s*:|: )))");
    std::vector<std::pair<QString, Property>> properties;
    for (const auto& [line, number] : logicalLines(text)) {
        const QRegularExpressionMatch first = setting.match(line);
        if (!first.hasMatch()) {
            continue;
        }
        QStringList parts = first.captured(2).split(nextKey);
        parts.front().prepend(first.captured(1) + '=');
        for (const QString& part : std::as_const(parts)) {
            if (const QRegularExpressionMatch match = setting.match(part); match.hasMatch()) {
                properties.emplace_back(match.captured(1),
                                        Property{unescaped(match.captured(2)).trimmed(), number});
            }
        }
    }
    return properties;
}

} // namespace lab
