#include "models/io/line_reader.h"

#include "models/io/errors.h"
#include "models/text/words.h"

#include <QByteArrayView>
#include <QFile>
#include <QIODevice>
#include <QStringConverter>
#include <QStringDecoder>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

namespace lab {

void LineReader::readFile(
    const QString& path, const OnLine& onLine,
    const std::function<void(std::int64_t fileBytes, std::int64_t textBytes)>& onChunk) {
    constexpr unsigned kChunkBytes = 1 << 20;
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        throw InputError(filled(tr("cannot be read: %1"), file.errorString()));
    }
    // zlib passes a file that is not gzipped through as it is.
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream(gzdopen(dup(file.handle()), "rb"), gzclose);

    LineReader reader(onLine);
    std::optional<QStringDecoder> decoder;
    std::string chunk(kChunkBytes, '\0');
    std::int64_t total = 0;
    for (int count = 0; (count = gzread(stream.get(), chunk.data(), kChunkBytes)) > 0;) {
        const QByteArrayView bytes(chunk.data(), count);
        if (const auto encoding = total == 0 ? QStringConverter::encodingForData(bytes) : std::nullopt) {
            decoder.emplace(*encoding);
        }
        if (decoder) {
            reader.add(QString(decoder->decode(bytes)).toStdString());
        } else {
            reader.add(std::string_view(chunk).substr(0, static_cast<std::size_t>(count)));
        }
        total += count;
        onChunk(gzoffset(stream.get()), total);
    }
    int error = Z_OK;
    gzerror(stream.get(), &error);
    if (error != Z_OK) {
        throw InputError(error == Z_ERRNO ? tr("cannot be read to its end")
                                          : tr("this gzipped file is damaged or cut off"));
    }
    reader.finish();
}

void LineReader::readText(std::string_view text, const OnLine& onLine) {
    LineReader reader(onLine);
    reader.add(text);
    reader.finish();
}

void LineReader::add(std::string_view chunk) {
    const bool followsReturn = std::exchange(endsWithReturn_, chunk.ends_with('\r'));
    std::size_t start = followsReturn && chunk.starts_with('\n') ? 1 : 0;
    // Each of the two is searched for only when it has been passed, which is much faster than
    // find_first_of().
    std::size_t nextFeed = chunk.find('\n', start);
    std::size_t nextReturn = chunk.find('\r', start);
    while (std::min(nextFeed, nextReturn) != std::string_view::npos) {
        const std::size_t end = std::min(nextFeed, nextReturn);
        endLine(chunk.substr(start, end - start));
        start = end + (chunk.substr(end).starts_with("\r\n") ? 2 : 1);
        nextFeed = nextFeed < start ? chunk.find('\n', start) : nextFeed;
        nextReturn = nextReturn < start ? chunk.find('\r', start) : nextReturn;
    }
    rest_.append(chunk.substr(start, kLongestLine - rest_.size()));
}

void LineReader::finish() {
    if (!rest_.empty()) {
        endLine({});
    }
}

void LineReader::endLine(std::string_view lastPart) {
    const std::string_view line = rest_.empty() ? lastPart : rest_.append(lastPart);
    onLine_(line.substr(0, kLongestLine));
    rest_.clear();
}

} // namespace lab
