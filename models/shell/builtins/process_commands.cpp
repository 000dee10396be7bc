#include "models/shell/builtins/arguments.h"
#include "models/shell/builtins/builtins.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

void listJavaProcesses(const ToolContext& context) {
    const Arguments arguments(context.arguments, "lmv");
    QStringList names;
    for (const ProcessEntry& entry : context.machine.processes.running(context.world())) {
        if (entry.mainClass.isEmpty()) {
            continue;
        }
        const bool isShortened = !arguments.has('l') && (entry.mainClass.startsWith("kafka.") ||
                                                         entry.mainClass.startsWith("org.apache."));
        const QString name = isShortened ? entry.mainClass.section('.', -1) : entry.mainClass;
        context.print(
            filled("%1 %2 %3", entry.pid, name, arguments.has('m') ? entry.arguments : "").trimmed());
        if (entry.node && toText(context.names().nodes[*entry.node]) != name) {
            names << filled("%1 %2", entry.pid, context.names().nodes[*entry.node]);
        }
    }
    context.print(filled("%1 %2", context.pid, arguments.has('l') ? "jdk.jcmd/sun.tools.jps.Jps" : "Jps"));
    if (!names.isEmpty()) {
        context.hint(filled(QCoreApplication::translate("Shell", "In the diagrams: %1"), names.join(", ")));
    }
}

/// Takes "-9" or "-s KILL" off the front.
ProcessSignal takeSignal(QStringList& words) {
    using enum ProcessSignal;
    const std::map<QString, ProcessSignal> known{
        {"9", Kill},   {"KILL", Kill}, {"15", Stop},     {"TERM", Stop}, {"2", Stop},
        {"INT", Stop}, {"19", Freeze}, {"STOP", Freeze}, {"18", Thaw},   {"CONT", Thaw}};
    if (words.isEmpty() || !words.front().startsWith('-')) {
        return Stop;
    }
    const QString option = words.takeFirst();
    const QString name =
        (option == "-s" && !words.isEmpty() ? words.takeFirst() : option.mid(1)).toUpper().remove("SIG");
    if (!known.contains(name)) {
        failForLackOf(filled("the signal %1. It has TERM, INT, KILL, STOP and CONT", name));
    }
    return known.at(name);
}

/// "%2" is the terminal's second job in the background, and "$!" its last.
Pid pidNamedBy(const ToolContext& context, const QString& word) {
    const std::vector<Pid>& jobs = context.terminal.backgroundJobs;
    if (word != "$!" && !word.startsWith('%')) {
        bool isNumber = false;
        const Pid pid{word.toInt(&isNumber)};
        if (!isNumber) {
            throw Failure(filled("kill: %1: arguments must be process or job IDs", word));
        }
        return pid;
    }
    const std::int64_t number = word == "$!" || word == "%%" ? std::ssize(jobs) : word.mid(1).toLongLong();
    if (number < 1 || number > std::ssize(jobs)) {
        throw Failure(filled("kill: %1: no such job", word));
    }
    return jobs[static_cast<std::size_t>(number - 1)];
}

void sendSignal(const ToolContext& context) {
    QStringList words = context.arguments;
    const ProcessSignal signal = takeSignal(words);
    if (words.isEmpty()) {
        throw Failure("kill: usage: kill [-9 | -STOP | -CONT] pid | %job ...");
    }
    for (const QString& word : std::as_const(words)) {
        const Pid pid = pidNamedBy(context, word);
        const std::vector<ProcessEntry> running = context.machine.processes.running(context.world());
        const auto entry = std::ranges::find(running, pid, &ProcessEntry::pid);
        if (entry == running.end()) {
            context.printError(filled("kill: (%1) - No such process", pid));
            context.exit(false);
        } else if (entry->node) {
            context.host.signal(*entry->node, signal);
        } else {
            context.machine.processes.post(pid, signal);
        }
    }
}

} // namespace

std::vector<Tool> processCommands() {
    return {
        {"jps", "jps [-lm] lists the Java processes with their pids.", listJavaProcesses},
        {"kill",
         "kill [-9 | -STOP | -CONT] PID... closes, kills, freezes or thaws a process. %1 is the first job "
         "started with &.",
         sendSignal},
    };
}

} // namespace lab::shell
