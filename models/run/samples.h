#pragma once

#include "broker/core/chunked_list.h"
#include "broker/core/time.h"

namespace lab {

/// The samples at multiples of `period`.
template <typename Sample>
ChunkedList<Sample> thinned(const ChunkedList<Sample>& samples, Duration period) {
    ChunkedList<Sample> kept;
    for (const Sample& sample : samples) {
        if ((sample.at - kStart) % period == Duration::zero()) {
            kept.append(sample);
        }
    }
    return kept;
}

} // namespace lab
