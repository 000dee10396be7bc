#include "gui/cli/standard_streams.h"

#include <QTextStream>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <iostream>
#include <optional>

namespace lab {

namespace {

UINT formerCodePage = 0;
std::optional<DWORD> formerMode;

/// Empty unless the stream is a console. The C library would also take NUL for one.
std::optional<DWORD> consoleModeOf(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0 ? std::optional(mode) : std::nullopt;
}

/// The code page and the mode belong to the console, and outlast the program.
void restoreConsole() {
    SetConsoleOutputCP(formerCodePage);
    if (formerMode) {
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), *formerMode);
    }
}

/// Returning FALSE lets Ctrl+C take its course.
BOOL WINAPI onConsoleEvent(DWORD /*event*/) {
    restoreConsole();
    return FALSE;
}

} // namespace

StandardStreams::StandardStreams() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    formerCodePage = GetConsoleOutputCP();
    formerMode = consoleModeOf(STD_ERROR_HANDLE);
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    SetConsoleOutputCP(CP_UTF8);
    if (formerMode) {
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), *formerMode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

StandardStreams::~StandardStreams() {
    std::cout.flush();
    restoreConsole();
}

bool StandardStreams::isInputTyped() {
    return consoleModeOf(STD_INPUT_HANDLE).has_value();
}

bool StandardStreams::isErrorOnTerminal() {
    return consoleModeOf(STD_ERROR_HANDLE).has_value();
}

bool StandardStreams::canPrintErrors() {
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

QString StandardStreams::readLine(qsizetype mostCharacters) {
    if (!isInputTyped()) {
        static QTextStream input(stdin);
        return input.readLine(mostCharacters);
    }
    // Windows 10's console gives typed text beyond ASCII only as UTF-16.
    constexpr QChar kControlZ(0x1a);
    QString line(mostCharacters, Qt::Uninitialized);
    DWORD count = 0;
    ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line.data(), static_cast<DWORD>(line.size()), &count,
                 nullptr);
    line.truncate(count);
    return count == 0 || line.startsWith(kControlZ) ? QString() : line.remove("\r\n");
}

} // namespace lab
