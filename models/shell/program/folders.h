#pragma once

#include "models/shell/program/log_folders.h"
#include "models/shell/program/text_files.h"

namespace lab::shell {

/// What is in a folder, among the text files and the brokers' logs alike, sorted by name. Empty if there is
/// no such folder. The path is absolute.
std::optional<std::vector<FolderEntry>> listFolder(const World& world, const TextFiles& files,
                                                   const QString& path);

} // namespace lab::shell
