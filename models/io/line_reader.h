#pragma once

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace lab {

/// Cuts a stream of text into lines, so that a file of any size needs little memory. A line ends with LF,
/// CRLF or CR.
class LineReader {
    Q_DECLARE_TR_FUNCTIONS(LineReader)

public:
    /// A line is UTF-8, without its line break. It is valid only during the call.
    using OnLine = std::function<void(std::string_view line)>;

    /// Of a longer line, only this much is passed on.
    static constexpr std::size_t kLongestLine = 1 << 20;

    /// The file may be gzipped, and "-" is standard input. `onChunk` is told how many bytes of the file have
    /// been read, and how many bytes of text they gave. It may throw to stop. Throws InputError.
    static void readFile(const QString& path, const OnLine& onLine,
                         const std::function<void(std::int64_t fileBytes, std::int64_t textBytes)>& onChunk);
    static void readText(std::string_view text, const OnLine& onLine);

private:
    explicit LineReader(const OnLine& onLine) : onLine_(onLine) {}

    void add(std::string_view chunk);
    void finish();
    void endLine(std::string_view lastPart);

    const OnLine& onLine_;
    /// The start of a line whose end is in a later chunk.
    std::string rest_;
    bool endsWithReturn_ = false;
};

} // namespace lab
