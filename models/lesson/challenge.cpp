#include "models/lesson/challenge.h"

#include "models/io/errors.h"
#include "models/scenario/refused_settings.h"
#include "models/text/words.h"

#include <algorithm>
#include <ranges>

namespace lab {

Scenario Challenge::scenarioWith(const Solution& solution, std::size_t caseIndex) const {
    for (const QString& key : std::views::keys(solution)) {
        if (std::ranges::count(std::views::keys(start), key) == 0) {
            throw InputError(filled(tr("%1 may not be changed in this challenge"), key));
        }
    }
    std::vector<VariedValue> changes;
    for (const auto& [key, first] : start) {
        const QString& value = solution.contains(key) ? solution.at(key) : first;
        changes.push_back(
            {key.toStdString(), VariationReader::parseValue(key.toStdString(), value.trimmed())});
    }
    Scenario scenario = Variants::changed(cases[caseIndex].scenario, std::move(changes));
    for (const BrokenRule& refusal : RefusedSettings::in(scenario.setup)) {
        if (std::ranges::any_of(std::views::keys(start),
                                [&](const QString& key) { return refusal.concerns(key.toStdString()); })) {
            throw InputError(refusal.warning());
        }
    }
    // A solution is run many times over, and marking must not hang on one.
    constexpr std::int32_t kMostConsumers = 100;
    constexpr std::int32_t kMostPartitions = 500;
    const auto hasTooManyConsumers = [](const GroupSpec& group) {
        return std::ssize(group.consumers) > kMostConsumers;
    };
    const auto hasTooManyPartitions = [](const TopicSpec& topic) {
        return topic.partitions > kMostPartitions;
    };
    if (std::ranges::any_of(scenario.setup.groups, hasTooManyConsumers) ||
        std::ranges::any_of(scenario.setup.topics, hasTooManyPartitions)) {
        throw InputError(
            filled(tr("in a challenge, a group has at most %1 consumers, and a topic %2 partitions"),
                   kMostConsumers, kMostPartitions));
    }
    scenario.title = title.current().toStdString();
    return scenario;
}

} // namespace lab
