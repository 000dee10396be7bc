#include "models/shell/program/screen.h"

#include <utility>

namespace lab::shell {

void Screen::append(ScreenLine line) {
    constexpr qsizetype kLongestLine = 100'000;
    if (line.text.size() > kLongestLine) {
        line.text = line.text.left(kLongestLine) + "…";
    }
    newest_.push_back(std::move(line));
    if (std::ssize(newest_) == kChunkSize) {
        chunks_.push_back(std::make_shared<const std::vector<ScreenLine>>(std::exchange(newest_, {})));
    }
}

void Screen::trim() {
    for (; end() - forgotten_ - kChunkSize >= kScrollback; forgotten_ += kChunkSize) {
        chunks_.pop_front();
    }
}

const ScreenLine& Screen::operator[](std::int64_t number) const {
    const auto chunk = static_cast<std::size_t>((number - forgotten_) / kChunkSize);
    const std::vector<ScreenLine>& lines = chunk < chunks_.size() ? *chunks_[chunk] : newest_;
    return lines.at(static_cast<std::size_t>(number % kChunkSize));
}

} // namespace lab::shell
