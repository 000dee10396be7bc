#include "broker/sim/world/journal.h"

namespace lab {

void Journal::append(TimedInput input) {
    auto shared = std::make_shared<const TimedInput>(std::move(input));
    const std::scoped_lock lock(mutex_);
    inputs_.push_back(std::move(shared));
}

std::shared_ptr<const TimedInput> Journal::at(std::size_t index) const {
    const std::scoped_lock lock(mutex_);
    return index - forgotten_ < inputs_.size() ? inputs_[index - forgotten_] : nullptr;
}

std::size_t Journal::size() const {
    const std::scoped_lock lock(mutex_);
    return forgotten_ + inputs_.size();
}

Instant Journal::end() const {
    const std::scoped_lock lock(mutex_);
    return inputs_.empty() ? kStart : inputs_.back()->at;
}

void Journal::forget() {
    const std::scoped_lock lock(mutex_);
    forgotten_ += inputs_.size();
    inputs_.clear();
}

std::shared_ptr<Journal> Journal::endedAt(Instant time) const {
    auto copy = std::make_shared<Journal>(unixTimeAtStart_);
    const std::scoped_lock lock(mutex_);
    copy->inputs_.assign(inputs_.begin(), std::ranges::upper_bound(inputs_, time, {}, &TimedInput::at));
    copy->append({time, input::Ended{}});
    return copy;
}

} // namespace lab
