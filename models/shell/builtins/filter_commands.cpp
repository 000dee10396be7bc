#include "models/shell/builtins/arguments.h"
#include "models/shell/builtins/builtins.h"
#include "models/text/words.h"

#include <QRegularExpression>

namespace lab::shell {

namespace {

/// Passes on some of the lines of its input, or counts them.
class LineFilter final : public CopyableProgram<LineFilter> {
public:
    struct Rule {
        QRegularExpression pattern;
        bool isInverted = false;
        bool onlyCounts = false;
        /// It ends after this many lines.
        std::optional<std::int64_t> first;
        /// It waits for the end of its input, and prints this many lines.
        std::optional<std::int64_t> last;
    };

    explicit LineFilter(Rule rule) : rule_(std::move(rule)) {}

    void run(const ProgramContext& context) override {
        std::deque<QString>& input = context.streams.input;
        for (; !input.empty() && rule_.first != count_; input.pop_front()) {
            const QRegularExpressionMatch match = rule_.pattern.match(input.front());
            if (!match.isValid()) {
                context.printError("grep: the pattern takes too long to match");
                context.exit(false);
                return;
            }
            if (match.hasMatch() != rule_.isInverted) {
                take(context, input.front());
            }
        }
        if (context.streams.isInputClosed || rule_.first == count_) {
            finish(context);
        }
    }

    std::optional<QString> prompt() const override { return ""; }
    bool isSettled(const World& /*world*/) const override { return true; }

private:
    void take(const ProgramContext& context, const QString& line) {

        ++count_;
        if (rule_.last) {
            kept_.push_back(line);
            keptLetters_ += line.size();
            for (; std::ssize(kept_) > *rule_.last || keptLetters_ > kMostOutput.letters; kept_.pop_front()) {
                keptLetters_ -= kept_.front().size();
            }
        } else if (!rule_.onlyCounts) {
            context.print(line);
        }
    }

    void finish(const ProgramContext& context) const {
        for (const QString& line : kept_) {
            context.print(line);
        }
        if (rule_.onlyCounts) {
            context.print(toText(count_));
        }
        context.exit(count_ > 0 || rule_.pattern.pattern().isEmpty());
    }

    Rule rule_;
    std::int64_t count_ = 0;
    std::deque<QString> kept_;
    std::int64_t keptLetters_ = 0;
};

/// Filters the files, or else the standard input.
void startFilter(const ToolContext& context, const QStringList& files, LineFilter::Rule rule) {
    LineFilter filter(std::move(rule));
    if (files.isEmpty()) {
        context.become(std::move(filter));
        return;
    }
    const QStringList lines = linesOfFiles(context, files);
    context.streams.input.assign(lines.begin(), lines.end());
    context.streams.isInputClosed = true;
    filter.run(context);
}

/// In a basic regular expression these letters are special only after a backslash, and in Qt's only without
/// one.
QString fromBasicPattern(const QString& basic) {
    const QString swapped = "|+?(){}";
    QString pattern;
    bool isEscaped = false;
    for (const QChar letter : basic) {
        if (letter == '\\' && !isEscaped) {
            isEscaped = true;
            continue;
        }
        pattern += std::exchange(isEscaped, false) != swapped.contains(letter) ? QString('\\') + letter
                                                                               : QString(letter);
    }
    return pattern;
}

void runGrep(const ToolContext& context) {
    Arguments arguments(context.arguments, "vicEF");
    if (arguments.operands.isEmpty()) {
        throw Failure("Usage: grep [-vicEF] PATTERN [FILE]...");
    }
    QString text = arguments.operands.takeFirst();
    if (!arguments.has('E')) {
        text = arguments.has('F') ? QRegularExpression::escape(text) : fromBasicPattern(text);
    }
    const QRegularExpression pattern(kMatchLimit + text, arguments.has('i')
                                                             ? QRegularExpression::CaseInsensitiveOption
                                                             : QRegularExpression::NoPatternOption);
    if (!pattern.isValid()) {
        throw Failure("grep: " + pattern.errorString());
    }
    startFilter(context, arguments.operands, {pattern, arguments.has('v'), arguments.has('c')});
}

/// Takes "-n 5" or "-5" off the front.
std::int64_t takeLineCount(QStringList& words) {
    static const QRegularExpression joined(R"(\A-n?(\d+)\z)");
    QString count = "10";
    if (words.size() > 1 && words.front() == "-n") {
        words.removeFirst();
        count = words.takeFirst();
    } else if (!words.isEmpty() && words.front().contains(joined)) {
        count = joined.match(words.takeFirst()).captured(1);
    }
    return numberIn(count, "the number of lines", 0, kMostOutput.lines);
}

void runHead(const ToolContext& context) {
    QStringList words = context.arguments;
    const std::int64_t count = takeLineCount(words);
    startFilter(context, Arguments(words, "").operands, {.first = count});
}

void runTail(const ToolContext& context) {
    QStringList words = context.arguments;
    const std::int64_t count = takeLineCount(words);
    startFilter(context, Arguments(words, "").operands, {.last = count});
}

void runWordCount(const ToolContext& context) {
    const Arguments arguments(context.arguments, "l");
    if (!arguments.has('l')) {
        failForLackOf("wc without -l");
    }
    startFilter(context, arguments.operands, {.onlyCounts = true});
}

void runCat(const ToolContext& context) {
    startFilter(context, Arguments(context.arguments, "").operands, {});
}

} // namespace

std::vector<Tool> filterCommands() {
    return {
        {"cat", "cat [FILE]... prints files. cat > FILE <<EOF writes one.", runCat},
        {"grep", "grep [-vicEF] PATTERN [FILE]... keeps the lines that match.", runGrep},
        {"head", "head [-n N] [FILE]... keeps the first lines.", runHead},
        {"tail", "tail [-n N] [FILE]... keeps the last lines.", runTail},
        {"wc", "wc -l [FILE]... counts lines.", runWordCount},
    };
}

} // namespace lab::shell
