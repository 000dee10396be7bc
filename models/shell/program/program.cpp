#include "models/shell/program/program.h"

#include "models/shell/program/failures.h"
#include "models/text/words.h"

namespace lab::shell {

void ProgramContext::print(const QString& text, ScreenLine::Kind kind) const {
    for (const QString& line : text.split('\n')) {
        if (std::optional<TextSize>& size = streams.limitedOutput) {
            size->add(line);
            if (size->exceeds(kMostOutput)) {

                throw Failure(filled("Rebalance Lab cuts a command's output after %1 lines or %2 letters.",
                                     kMostOutput.lines, kMostOutput.letters));
            }
        }
        streams.output.push_back({kind, line});
    }
}

void ProgramContext::log(const QString& text, ScreenLine::Kind kind) const {
    print(filled("[%1] %2", clock().dateOf(world().now()).toString("yyyy-MM-dd HH:mm:ss,zzz"), text), kind);
}

} // namespace lab::shell
