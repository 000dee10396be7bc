#include "models/shell/builtins/arguments.h"
#include "models/shell/builtins/builtins.h"
#include "models/shell/program/folders.h"
#include "models/text/words.h"

#include <QRegularExpression>

namespace lab::shell {

namespace {

/// Keeps a folder in existence while it has no other file.
constexpr const char* kFolderMarker = ".folder";

/// A name that is no folder may have * and ? in its last part.
std::vector<FolderEntry> entriesNamedBy(const ToolContext& context, const QString& name) {
    const QString path = context.pathOf(name);
    if (auto entries = listFolder(context.world(), context.machine.files, path)) {
        return std::move(*entries);
    }
    const QRegularExpression pattern =
        QRegularExpression::fromWildcard(path.section('/', -1), Qt::CaseSensitive);
    std::vector<FolderEntry> entries =
        listFolder(context.world(), context.machine.files, absolutePath(path, ".."))
            .value_or(std::vector<FolderEntry>());
    std::erase_if(entries, [&pattern](const FolderEntry& entry) {
        return !pattern.isValid() || !entry.name.contains(pattern);
    });
    if (entries.empty()) {
        throw Failure(filled("ls: cannot access '%1': No such file or directory", name));
    }
    return entries;
}

void listEntries(const ToolContext& context, const QStringList& words) {
    constexpr qsizetype kSizeWidth = 10;
    const Arguments arguments(words, "lah1");
    for (const QString& name : arguments.operands.isEmpty() ? QStringList{"."} : arguments.operands) {
        if (arguments.operands.size() > 1) {
            context.print(name + ':');
        }
        for (const auto& [entry, bytes] : entriesNamedBy(context, name)) {
            const QString details = filled("%1 %2 ", bytes ? "-rw-r--r--" : "drwxr-xr-x",
                                           toText(bytes.value_or(4096)).rightJustified(kSizeWidth));
            if (entry != kFolderMarker) {
                context.print(arguments.has('l') ? details + entry : entry);
            }
        }
    }
}

void changeFolder(const ToolContext& context) {
    const QString name = context.arguments.value(0, "~");
    if (!listFolder(context.world(), context.machine.files, context.pathOf(name))) {
        throw Failure(filled("cd: %1: No such file or directory", name));
    }
    context.terminal.folder = context.pathOf(name);
}

void makeFolders(const ToolContext& context) {
    const Arguments arguments(context.arguments, "p");
    for (const QString& name : arguments.operands) {
        context.machine.files.write(absolutePath(context.pathOf(name), kFolderMarker), {});
    }
}

void removeFiles(const ToolContext& context) {
    const Arguments arguments(context.arguments, "f");
    for (const QString& name : arguments.operands) {
        if (isReadOnly(context.pathOf(name))) {
            throw Failure(filled("rm: cannot remove '%1': Read-only file system", name));
        }
        if (!context.machine.files.remove(context.pathOf(name)) && !arguments.has('f')) {
            throw Failure(filled("rm: cannot remove '%1': No such file", name));
        }
    }
}

/// The window opens its editor before such a command is typed, so this runs only where it has not.
void refuseToEdit(const ToolContext& context) {
    throw Failure(filled(
        "The editor opens only in the window, for a command on a line of its own. Here, use: cat > %1 <<EOF",
        context.arguments.value(0, "FILE")));
}

} // namespace

std::vector<Tool> fileCommands() {
    constexpr const char* kEditorHelp =
        "vi FILE, like vim, nano and edit, opens a small editor in the window.";
    return {
        {"ls", "ls [-l] [PATH]... lists a folder. Broker N's logs are in /data/broker-N.",
         [](const ToolContext& context) {
             listEntries(context, context.arguments);
         }},
        {"ll", "ll is ls -l.",
         [](const ToolContext& context) {
             listEntries(context, QStringList{"-l"} + context.arguments);
         }},
        {"cd", "cd [FOLDER] changes the folder.", changeFolder},
        {"pwd", "pwd prints the folder.",
         [](const ToolContext& context) {
             context.print(context.terminal.folder);
         }},
        {"mkdir", "mkdir FOLDER... makes folders.", makeFolders},
        {"rm", "rm FILE... deletes files.", removeFiles},
        {"vi", kEditorHelp, refuseToEdit},
        {"vim", kEditorHelp, refuseToEdit},
        {"nano", kEditorHelp, refuseToEdit},
        {"edit", kEditorHelp, refuseToEdit},
    };
}

QStringList editorNames() {
    QStringList names;
    for (const Tool& command : fileCommands()) {
        if (command.run == refuseToEdit) {
            names << command.name;
        }
    }
    return names;
}

} // namespace lab::shell
