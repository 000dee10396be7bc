#include "models/run/transits.h"

#include "models/run/transit_recorder.h"

#include <algorithm>

namespace lab {

bool GroupTransit::isStepOfRebalance() const {
    const bool isAccepted = error == ErrorCode::None || error == ErrorCode::RebalanceInProgress ||
                            error == ErrorCode::MemberIdRequired;
    return isAccepted && !isRoutine() && !travel.isLost;
}

bool Transits::isPlayingRebalance() const {
    // A usual fetch waits only for its records to reach the partition.
    const auto hasWaitedForGroup = [](const RecordsTransit& transit) {
        return transit.kind == RecordsTransit::Kind::Fetch &&
               transit.travel.departs - transit.travel.sentAt > 2 * TransitRecorder::kGroupTravel;
    };
    return std::ranges::any_of(groups, &GroupTransit::isStepOfRebalance) ||
           std::ranges::any_of(records, hasWaitedForGroup);
}

} // namespace lab
