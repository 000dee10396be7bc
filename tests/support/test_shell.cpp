#include "tests/support/test_shell.h"

namespace lab::test {

TestShell::TestShell(Scenario scenario, Duration start)
    : session_(std::move(scenario), kStart + start, [this](const shell::ScreenLine& line) {
          if (line.kind != shell::ScreenLine::Kind::Typed) {
              printed_ << (line.kind == shell::ScreenLine::Kind::Hint ? "hint: " : "") + line.text;
          }
      }) {}

QStringList TestShell::type(const QString& lines) {
    for (const QString& line : lines.split('\n')) {
        session_.take(line);
    }
    return std::exchange(printed_, {});
}

} // namespace lab::test
