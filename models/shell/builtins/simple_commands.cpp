#include "models/scenario/limits.h"
#include "models/shell/builtins/builtins.h"
#include "models/text/words.h"

#include <QLocale>
#include <QRegularExpression>

namespace lab::shell {

namespace {

void runEcho(const ToolContext& context) {
    QStringList words = context.arguments;
    bool endsLine = true;
    bool readsEscapes = false;
    while (!words.isEmpty() && (words.front() == "-n" || words.front() == "-e")) {
        endsLine = endsLine && words.front() != "-n";
        readsEscapes = words.takeFirst() == "-e" || readsEscapes;
    }
    const QString text = words.join(' ');
    context.print(readsEscapes ? QString(text).replace("\\n", "\n").replace("\\t", "\t") : text);
    context.streams.output.back().isEnded = endsLine;
}

void runSleep(const ToolContext& context) {
    static const QRegularExpression amount(R"(\A(\d*\.?\d+)([smhd]?)\z)");
    const std::map<QString, double> secondsIn{{"", 1}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}};
    const QRegularExpressionMatch match = amount.match(context.arguments.join(' '));
    if (!match.hasMatch()) {
        throw Failure(filled("sleep: invalid time interval '%1'", context.arguments.join(' ')));
    }
    const std::chrono::duration<double> time(match.captured(1).toDouble() * secondsIn.at(match.captured(2)));
    if (time > limits::kDuration - (context.admin.now() - kStart)) {
        failForLackOf("runs of more than 30 days");
    }
    context.admin.sleep(std::chrono::round<Duration>(time));
}

void runSeq(const ToolContext& context) {
    const QStringList& words = context.arguments;
    if (words.isEmpty() || words.size() > 2) {
        throw Failure("Usage: seq [FIRST] LAST");
    }
    const std::int64_t first = words.size() == 2 ? intIn(words.front(), "seq") : 1;
    const std::int64_t last = intIn(words.back(), "seq");
    for (std::int64_t number = first; number <= last; ++number) {
        context.print(toText(number));
    }
}

void printDate(const ToolContext& context) {
    if (!context.arguments.isEmpty()) {
        failForLackOf("options of date");
    }
    context.print(QLocale::c().toString(context.clock().dateOf(context.world().now()),
                                        "ddd MMM d HH:mm:ss 'UTC' yyyy"));
}

void printHistory(const ToolContext& context) {
    const QStringList& history = context.terminal.history;
    for (qsizetype index = 0; index < history.size(); ++index) {
        context.print(toText(index + 1).rightJustified(5) + "  " + history[index]);
    }
}

} // namespace

std::vector<Tool> simpleCommands() {
    return {
        {"echo", "echo [-n] [-e] TEXT... prints the text.", runEcho},
        {"seq", "seq [FIRST] LAST prints numbers, as for a producer.", runSeq},
        {"sleep", "sleep SECONDS lets simulated time pass.", runSleep},
        {"date", "date prints the simulated date and time.", printDate},
        {"history", "history lists the commands so far.", printHistory},
        {"clear", "clear empties the screen.",
         [](const ToolContext& context) {
             context.terminal.wantsClearing = true;
         }},
    };
}

} // namespace lab::shell
