#include "models/shell/command_tokens.h"

#include "models/shell/program/failures.h"

#include <QRegularExpression>

#include <array>

namespace lab::shell {

namespace {

/// An operator comes before those that it starts with.
constexpr auto kShellOperators = std::to_array<const char*>(
    {"2>&1", "2>", "1>>", "1>", "&>", "<<-", "<<", ">>", "&&", "||", "|", "&", ";", "<", ">"});

class Tokenizer {
public:
    explicit Tokenizer(const QString& text) : rest_(text) {}

    std::optional<std::vector<Token>> run() {
        while (!rest_.isEmpty()) {
            if (!step()) {
                return std::nullopt;
            }
        }
        endWord();
        return std::move(tokens_);
    }

private:
    /// Returns false if the text ends too early.
    bool step() {
        if (takeOperator()) {
            return true;
        }
        if (rest_.startsWith(u"$(") || rest_.startsWith('`')) {
            failForLackOf("command substitution");
        }
        const QChar letter = takeLetter();
        if (letter == '#' && !word_) {
            rest_ = {};
        } else if (letter.isSpace()) {
            endWord();
        } else if (letter == '\'' || letter == '"') {
            return takeQuoted(letter);
        } else if (letter == '\\') {
            return takeEscaped();
        } else {
            add(letter);
        }
        return true;
    }

    bool takeOperator() {
        const auto found = std::ranges::find_if(kShellOperators, [this](const char* text) {
            return rest_.startsWith(QLatin1String(text)) && !(word_ && QChar(*text).isDigit());
        });
        if (found == kShellOperators.end()) {
            return false;
        }
        endWord();
        tokens_.push_back({*found, true});
        rest_ = rest_.mid(tokens_.back().text.size());
        return true;
    }

    bool takeEscaped() {
        if (rest_.isEmpty()) {
            return false;
        }
        if (const QChar letter = takeLetter(); letter != '\n') {
            add(letter);
        }
        return true;
    }

    bool takeQuoted(QChar quote) {
        word_ = word_.value_or(QString());
        while (!rest_.isEmpty()) {
            const QChar letter = takeLetter();
            if (letter == quote) {
                return true;
            }
            const bool escapes = letter == '\\' && quote == '"' && !rest_.isEmpty() &&
                                 QStringView(u"$`\"\\\n").contains(rest_.front());
            if (escapes) {
                takeEscaped();
            } else {
                add(letter);
            }
        }
        return false;
    }

    QChar takeLetter() { return std::exchange(rest_, rest_.mid(1)).front(); }

    void add(QChar letter) { (word_ ? *word_ : word_.emplace()) += letter; }

    void endWord() {
        if (word_) {
            tokens_.push_back({*std::exchange(word_, std::nullopt)});
        }
    }

    QStringView rest_;
    std::optional<QString> word_;
    std::vector<Token> tokens_;
};

} // namespace

std::optional<std::vector<Token>> tokensIn(const QString& text) {
    // In a command for Windows, such as bin\windows\kafka-topics.bat, a backslash separates folders.
    static const QRegularExpression batchFile(R"(\A\s*+\S*\.bat(\s|\z))");
    static const QRegularExpression separator(R"(\\(?=[\w.]))");
    const QString portable = text.contains(batchFile) ? QString(text).replace(separator, "/") : text;
    return Tokenizer(portable).run();
}

} // namespace lab::shell
