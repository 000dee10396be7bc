#pragma once

#include "broker/core/ids.h"

#include <algorithm>
#include <set>
#include <utility>

namespace lab {

/// Which of the links between nodes are cut. A link has no direction.
class Links {
public:
    void setCut(NodeId one, NodeId other, bool isCut) {
        if (isCut) {
            cut_.insert(between(one, other));
        } else {
            cut_.erase(between(one, other));
        }
    }

    bool isCut(NodeId one, NodeId other) const { return cut_.contains(between(one, other)); }

    bool hasCutLink(NodeId node) const {
        return std::ranges::any_of(
            cut_, [node](const Link& link) { return link.first == node || link.second == node; });
    }

private:
    using Link = std::pair<NodeId, NodeId>;

    static Link between(NodeId one, NodeId other) { return std::minmax(one, other); }

    std::set<Link> cut_;
};

} // namespace lab
