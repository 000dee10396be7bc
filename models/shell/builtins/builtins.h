#pragma once

#include "models/shell/program/tool.h"

// The commands that a course needs around Kafka's tools. Each summary is also the command's help.
namespace lab::shell {

/// ls, cat, cd and the like.
std::vector<Tool> fileCommands();
/// grep, head, tail and wc.
std::vector<Tool> filterCommands();
/// jps and kill.
std::vector<Tool> processCommands();
/// echo, sleep, clear and the like.
std::vector<Tool> simpleCommands();

/// The names under which a terminal in the window opens its editor.
QStringList editorNames();

} // namespace lab::shell
