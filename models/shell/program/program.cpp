#include "models/shell/program/program.h"

#include "models/text/words.h"

namespace lab::shell {

void ProgramContext::print(const QString& text, ScreenLine::Kind kind) const {
    for (const QString& line : text.split('\n')) {
        streams.output.push_back({kind, line});
    }
}

void ProgramContext::log(const QString& text, ScreenLine::Kind kind) const {
    print(filled("[%1] %2", clock().dateOf(world().now()).toString("yyyy-MM-dd HH:mm:ss,zzz"), text), kind);
}

} // namespace lab::shell
