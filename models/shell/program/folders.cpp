#include "models/shell/program/folders.h"

namespace lab::shell {

std::optional<std::vector<FolderEntry>> listFolder(const World& world, const TextFiles& files,
                                                   const QString& path) {
    std::map<QString, FolderEntry> byName;
    const std::optional<std::vector<FolderEntry>> logs = listLogFolder(world, path);
    for (const FolderEntry& entry : logs.value_or(std::vector<FolderEntry>())) {
        byName[entry.name] = entry;
    }
    const QString prefix = path == "/" ? path : path + '/';
    for (const QString& file : files.paths() + QStringList{"/data/"}) {
        const QString rest = file.mid(prefix.size());
        if (file.startsWith(prefix) && !rest.isEmpty()) {
            const QString name = rest.section('/', 0, 0);
            byName[name] = {name, name == rest
                                      ? std::optional<std::int64_t>(files.read(file)->toUtf8().size())
                                      : std::nullopt};
        }
    }
    if (byName.empty() && !logs && path != kHomeFolder) {
        return std::nullopt;
    }
    const auto entries = std::views::values(byName);
    return std::vector(entries.begin(), entries.end());
}

} // namespace lab::shell
