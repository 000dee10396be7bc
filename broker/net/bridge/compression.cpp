#include "broker/net/bridge/compression.h"

#include "broker/core/bytes.h"

#include <lz4frame.h>
#include <snappy.h>
#include <zlib.h>
#include <zstd.h>

#include <array>

namespace lab::wire {

namespace {

void requireIntact(bool isIntact) {
    if (!isIntact) {
        throw MalformedData("the compressed records are damaged");
    }
}

void requireRoom(std::size_t bytes, std::size_t maxBytes) {
    if (bytes > maxBytes) {
        throw std::length_error("the records are too large once decompressed");
    }
}

/// What one call to a streaming decompressor has done.
struct Step {
    std::size_t consumed = 0;
    std::size_t produced = 0;
    bool isAtEnd = false;
};

template <typename Decompressor>
std::string drain(std::string_view data, std::size_t maxBytes, Decompressor decompressSome) {
    std::string out;
    std::array<char, 1 << 16> piece;
    Step step;
    while (!step.isAtEnd || !data.empty()) {
        step = decompressSome(data, std::span<char>(piece));
        requireIntact(step.consumed + step.produced > 0);
        requireRoom(out.size() + step.produced, maxBytes);
        data.remove_prefix(step.consumed);
        out.append(piece.data(), step.produced);
    }
    return out;
}

std::string fromGzip(std::string_view data, std::size_t maxBytes) {
    constexpr int kGzipWindow = MAX_WBITS + 16;
    z_stream stream{};
    requireIntact(inflateInit2(&stream, kGzipWindow) == Z_OK);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    return drain(data, maxBytes, [&](std::string_view in, std::span<char> out) {
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(in.data()));
        stream.avail_in = static_cast<uInt>(in.size());
        stream.next_out = reinterpret_cast<Bytef*>(out.data());
        stream.avail_out = static_cast<uInt>(out.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        requireIntact(status == Z_OK || status == Z_STREAM_END);
        return Step{in.size() - stream.avail_in, out.size() - stream.avail_out, status == Z_STREAM_END};
    });
}

std::string fromLz4(std::string_view data, std::size_t maxBytes) {
    LZ4F_dctx* context = nullptr;
    requireIntact(LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) == 0);
    const std::unique_ptr<LZ4F_dctx, decltype(&LZ4F_freeDecompressionContext)> closer(
        context, LZ4F_freeDecompressionContext);
    return drain(data, maxBytes, [&](std::string_view in, std::span<char> out) {
        Step step{in.size(), out.size()};
        const std::size_t wanted =
            LZ4F_decompress(context, out.data(), &step.produced, in.data(), &step.consumed, nullptr);
        requireIntact(LZ4F_isError(wanted) == 0);
        step.isAtEnd = wanted == 0;
        return step;
    });
}

std::string fromZstd(std::string_view data, std::size_t maxBytes) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    return drain(data, maxBytes, [&](std::string_view in, std::span<char> out) {
        ZSTD_inBuffer input{in.data(), in.size(), 0};
        ZSTD_outBuffer output{out.data(), out.size(), 0};
        const std::size_t wanted = ZSTD_decompressStream(context.get(), &output, &input);
        requireIntact(ZSTD_isError(wanted) == 0);
        return Step{input.pos, output.pos, wanted == 0};
    });
}

std::string fromSnappyBlock(std::string_view block, std::size_t maxBytes) {
    std::size_t size = 0;
    requireIntact(snappy::GetUncompressedLength(block.data(), block.size(), &size));
    requireRoom(size, maxBytes);
    std::string out;
    requireIntact(snappy::Uncompress(block.data(), block.size(), &out));
    return out;
}

/// librdkafka sends one bare block. Java and kafka-python send several, in the framing of snappy-java.
std::string fromSnappy(std::string_view data, std::size_t maxBytes) {
    constexpr std::string_view kMagic = "\x82SNAPPY";
    constexpr std::int64_t kHeaderSize = 16;
    if (!data.starts_with(kMagic)) {
        return fromSnappyBlock(data, maxBytes);
    }
    std::string out;
    ByteReader in(data);
    in.take(kHeaderSize);
    while (!in.rest().empty()) {
        out += fromSnappyBlock(in.bytes(), maxBytes - out.size());
    }
    return out;
}

} // namespace

std::string decompress(Compression codec, std::string_view data, std::size_t maxBytes) {
    switch (codec) {
    case Compression::Gzip:
        return fromGzip(data, maxBytes);
    case Compression::Snappy:
        return fromSnappy(data, maxBytes);
    case Compression::Lz4:
        return fromLz4(data, maxBytes);
    case Compression::Zstd:
        return fromZstd(data, maxBytes);
    default:
        throw MalformedData("there is no such codec");
    }
}

} // namespace lab::wire
