#include "tests/fuzz/targets.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdint>
#include <iostream>

// The functions that libFuzzer calls. The environment variable LAB_FUZZ names the target.

namespace {

const lab::test::FuzzTarget* target = nullptr;

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using lab::test::kFuzzTargets;
    static const QCoreApplication application(*argc, *argv);
    target = std::ranges::find(kFuzzTargets, qgetenv("LAB_FUZZ").toStdString(), &lab::test::FuzzTarget::name);
    if (target == kFuzzTargets.end()) {
        std::cerr << "LAB_FUZZ names no target\n";
        std::exit(2);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target->take({reinterpret_cast<const char*>(data), size});
    return 0;
}
