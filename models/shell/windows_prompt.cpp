#include "models/shell/windows_prompt.h"

#include "models/shell/command_tokens.h"
#include "models/shell/quoting.h"
#include "models/text/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace lab::shell {

namespace {

using Tokens = std::span<const Token>;

QString asArgument(QString word) {
    static const QRegularExpression backslashesBeforeQuote(R"((\\+)(?=["%]|\z))");
    if (isPlainWord(word)) {
        return word;
    }
    // A doubled quote keeps the prompt inside the quotes. A percent sign can be escaped only outside them.
    word.replace(backslashesBeforeQuote, R"(\1\1)").replace('"', R"("")").replace('%', R"("^%")");
    return '"' + word + '"';
}

/// The prompt's echo prints quotes as they are, so its signs are escaped one by one.
QString echo(QString text, const QString& escape) {
    // Escaping the letter after a percent sign keeps it from starting the name of a variable.
    static const QRegularExpression sign(R"-(([\^&|<>()%"]|(?<=%).))-");
    // With a space for the colon, the words "on" and "off" would be commands.
    return "echo:" + text.replace(sign, escape + R"(\1)");
}

QString program(Tokens tokens) {
    QStringList words;
    for (const Token& token : tokens) {
        words << asArgument(token.text);
    }
    if (words.front().endsWith(".sh")) {
        words.front() = words.front().chopped(3) + ".bat";
    }
    if (words.value(1) == "-daemon") {
        words.removeAt(1);
        words.prepend("start");
    }
    return words.join(' ');
}

QString command(Tokens tokens) {
    if (tokens.size() > 1 && tokens.back().isOperator && tokens.back().text == "&") {
        return "start " + program(tokens.first(tokens.size() - 1));
    }
    if (tokens.size() > 3 && tokens[0].text == "echo" && tokens[2].isOperator) {
        // A second prompt reads the left side of a pipe again.
        return filled("%1| %2", echo(tokens[1].text, "^^^"), program(tokens.subspan(3)));
    }
    // A process id of the lab could belong to any program on the user's computer.
    return (tokens[0].text == "kill" ? "rem " : "") + program(tokens);
}

/// Takes a here-document's lines off `lines`, and returns the commands that write them to the file.
QStringList takeHereDocument(QStringList& lines, const QString& file) {
    QStringList commands;
    while (!lines.isEmpty() && lines.front() != "EOF") {
        commands << filled("%1 %2 %3", commands.isEmpty() ? ">" : ">>", file, echo(lines.takeFirst(), "^"));
    }
    lines = lines.mid(1);
    return commands;
}

/// The prompt cannot put a line break into a word, so that becomes a space.
std::vector<Token> takeCommand(QStringList& lines) {
    QString line = lines.takeFirst();
    while (!tokensIn(line) && !lines.isEmpty()) {
        line += ' ' + lines.takeFirst();
    }
    return tokensIn(line).value_or(std::vector<Token>());
}

} // namespace

QString forCommandPrompt(const QString& commands) {
    static const QRegularExpression hereDocument(R"(\Acat > (\S+) <<EOF\z)");
    QStringList written;
    for (QStringList lines = commands.split('\n', Qt::SkipEmptyParts); !lines.isEmpty();) {
        if (lines.front().startsWith('#')) {
            written << "rem" + lines.takeFirst().mid(1);
        } else if (const QRegularExpressionMatch start = hereDocument.match(lines.front());
                   start.hasMatch()) {
            const QString file = start.captured(1);
            lines.removeFirst();
            written << takeHereDocument(lines, file);
        } else if (const std::vector<Token> tokens = takeCommand(lines); !tokens.empty()) {
            written << command(tokens);
        }
    }
    return written.join('\n');
}

} // namespace lab::shell
