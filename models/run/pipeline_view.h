#pragma once

#include "broker/sim/applications/consumer_app.h"

namespace lab {

/// Where one running consumer's records are, from its fetches to its commits.
struct PipelineView {
    ConsumerApp::Phase phase = ConsumerApp::Phase::Polling;
    /// When each fetch in flight was sent.
    std::map<BrokerId, Instant> fetches;
    std::size_t completedFetches = 0;
    std::int64_t bufferedRecords = 0;
    Traffic lastBatch;
    /// All that poll() has returned.
    Traffic received;
    Instant nextAutoCommit;
};

class World;

/// Empty unless a simulated consumer runs on the node.
std::optional<PipelineView> viewPipeline(const World& world, NodeId node);

} // namespace lab
