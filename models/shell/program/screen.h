#pragma once

#include <QString>

#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

namespace lab::shell {

struct ScreenLine {
    enum class Kind {
        /// What the user has typed, after its prompt.
        Typed,
        Output,
        /// A command's standard error, on which Kafka's tools print remarks as well as errors.
        Remark,
        Error,
        /// What a Java client would log.
        Log,
        /// The lab's own advice, which Kafka does not give.
        Hint,
    };

    Kind kind = Kind::Output;
    QString text;
    /// False if Kafka's tool prints no line break after the text.
    bool isEnded = true;
};

/// The lines that a terminal has shown, numbered from 0. Copies share all but the newest.
class Screen {
public:
    static constexpr std::int64_t kScrollback = 2000;

    void append(ScreenLine line);
    /// Forgets old lines, and keeps at least kScrollback.
    void trim();
    /// Hides the lines so far. They keep their numbers.
    void clear() { firstShown_ = end(); }

    /// The number of the oldest line that is still kept, and of the oldest that has not been cleared away.
    std::int64_t firstKept() const { return forgotten_; }
    std::int64_t firstShown() const { return std::max({firstShown_, forgotten_, end() - kScrollback}); }
    std::int64_t end() const { return forgotten_ + (std::ssize(chunks_) * kChunkSize) + std::ssize(newest_); }
    const ScreenLine& operator[](std::int64_t number) const;

private:
    static constexpr std::int64_t kChunkSize = 100;

    std::int64_t forgotten_ = 0;
    std::int64_t firstShown_ = 0;
    std::deque<std::shared_ptr<const std::vector<ScreenLine>>> chunks_;
    std::vector<ScreenLine> newest_;
};

} // namespace lab::shell
