#include "models/assign/quick_chart.h"

#include "models/io/errors.h"
#include "models/scenario/field.h"
#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

namespace {

Partitions partitionsIn(const AssignorInput& input) {
    Partitions partitions;
    for (std::size_t topic = 0; topic < input.topics.size(); ++topic) {
        for (std::int32_t number = 0; number < input.topics[topic].partitions; ++number) {
            partitions.push_back({idAt<TopicId>(topic), number});
        }
    }
    return partitions;
}

} // namespace

QuickChart::QuickChart(AssignRequest request)
    : request_(std::move(request)), fates_(request_.members().size(), Fate::Stays) {}

void QuickChart::setFate(const QString& consumer, Fate fate) {
    if (fate == Fate::Joins && !find(consumer)) {
        AssignRequest::Member member{.id = Field(tr("a consumer"), YamlNode::typed(consumer)).name()};
        for (const AssignorTopic& topic : request_.input().topics) {
            member.topics.push_back(topic.name);
        }
        request_.addMember(member);
        fates_.push_back(fate);
    }
    Fate& own = fates_[require(consumer)];
    if (own != Fate::Stays && own != fate) {
        throw InputError(filled(tr("%1 cannot both leave and join"), consumer));
    }
    own = fate;
}

void QuickChart::subscribe(const QString& consumer, const QStringList& topics) {
    std::set<TopicId> ids;
    for (const QString& topic : topics) {
        const std::optional<TopicId> id = request_.names().topics.find(topic.trimmed().toStdString());
        if (!id) {
            throw InputError(filled(tr("there is no topic \"%1\""), topic));
        }
        ids.insert(*id);
    }
    request_.subscribe(require(consumer), {ids.begin(), ids.end()});
}

Comparison QuickChart::compare(std::span<const Assignor> strategies) const {
    GroupComparison group{.partitions = partitionsIn(request_.input()), .change = change()};
    for (const AssignorMember& member : request_.members()) {
        group.consumers.push_back(member.id.value);
    }
    for (const Assignor& strategy : strategies) {
        group.outcomes.push_back(outcomeUnder(strategy, group.partitions));
    }
    return {.names = std::make_shared<const Names>(request_.names()), .groups = {std::move(group)}};
}

std::vector<QuickChart::SkewStep> QuickChart::skewByTopics() const {
    constexpr std::size_t kMostSteps = 12;
    const std::size_t topics = request_.input().topics.size();
    const std::size_t count = topics > 1 ? std::min(topics, kMostSteps) : 0;
    std::vector<SkewStep> steps;
    for (std::size_t step = 1; step <= count; ++step) {
        const std::size_t taken = step * topics / count;
        AssignorInput input = request_.input();
        for (AssignorTopic& later : std::span(input.topics).subspan(taken)) {
            later.partitions = 0;
        }
        const auto skewUnder = [&](std::string_view strategy) {
            RowOutcome outcome = emptyOutcome(*findAssignor(strategy));
            outcome.after = plan(*outcome.strategy, input, Fate::Leaves, {});
            outcome.tally(partitionsIn(input));
            return outcome.skew();
        };
        steps.push_back({taken, skewUnder("range"), skewUnder("roundrobin")});
    }
    return steps;
}

std::optional<ConsumerIndex> QuickChart::find(const QString& consumer) const {
    const std::vector<AssignorMember>& members = request_.members();
    const auto found =
        std::ranges::find(members, MemberId{consumer.trimmed().toStdString()}, &AssignorMember::id);
    return found == members.end() ? std::nullopt : std::optional<ConsumerIndex>(found - members.begin());
}

ConsumerIndex QuickChart::require(const QString& consumer) const {
    const std::optional<ConsumerIndex> found = find(consumer);
    if (!found) {
        throw InputError(filled(tr("there is no consumer \"%1\""), consumer));
    }
    return *found;
}

QString QuickChart::change() const {
    QStringList leavers;
    QStringList joiners;
    for (ConsumerIndex index = 0; index < fates_.size(); ++index) {
        if (fates_[index] != Fate::Stays) {
            (fates_[index] == Fate::Leaves ? leavers : joiners) << toText(request_.members()[index].id);
        }
    }
    QStringList parts;
    if (!leavers.isEmpty()) {
        parts << filled(leavers.size() == 1 ? tr("%1 leaves") : tr("%1 leave"), Words::list(leavers));
    }
    if (!joiners.isEmpty()) {
        parts << filled(joiners.size() == 1 ? tr("%1 joins") : tr("%1 join"), Words::list(joiners));
    }
    return parts.join(tr("; "));
}

RowOutcome QuickChart::emptyOutcome(const Assignor& strategy) const {
    RowOutcome outcome{toText(strategy.name), Captions::protocol(strategy.protocol), &strategy,
                       strategy.protocol};
    for (ConsumerIndex index = 0; index < fates_.size(); ++index) {
        if (fates_[index] != Fate::Leaves) {
            outcome.loads[index] = 0;
        }
    }
    return outcome;
}

RowOutcome QuickChart::outcomeUnder(const Assignor& strategy, const Partitions& all) const {
    const bool isEager = strategy.protocol == RebalanceProtocol::Eager;
    RowOutcome outcome = emptyOutcome(strategy);
    outcome.before = firstPlan(strategy);
    const bool hasClaims = !isEager || strategy.claims == Claims::Remembered;
    outcome.after = plan(strategy, request_.input(), Fate::Leaves, hasClaims ? outcome.before : Owners());
    if (strategy.protocol == RebalanceProtocol::Cooperative) {
        // The second round hands over what the first has withheld.
        outcome.after = plan(strategy, request_.input(), Fate::Leaves, outcome.after);
    }
    outcome.tally(all);

    const auto wasSurvivors = [&](TopicPartition partition) {
        const std::optional<ConsumerIndex> former = outcome.before.get(partition);
        return former && outcome.loads.contains(*former);
    };
    outcome.revoked = isEager && !change().isEmpty() ? std::ranges::count_if(all, wasSurvivors)
                                                     : outcome.takenFromSurvivors.size();
    return outcome;
}

/// A KIP-848 group does not wait for its members: it makes a plan as each one joins, and what the earlier
/// ones own shapes the result.
Owners QuickChart::firstPlan(const Assignor& strategy) const {
    // Each plan takes time, so any others join all at once.
    constexpr std::size_t kMostJoiningSingly = 50;
    Owners owners;
    if (strategy.protocol == RebalanceProtocol::Reconciling) {
        for (std::size_t joined = 1; joined < std::min(fates_.size(), kMostJoiningSingly); ++joined) {
            owners = plan(strategy, request_.input(), Fate::Joins, owners, joined);
        }
    }
    return plan(strategy, request_.input(), Fate::Joins, owners);
}

Owners QuickChart::plan(const Assignor& strategy, AssignorInput input, Fate absent, const Owners& owners,
                        std::size_t mostMembers) const {
    for (const TopicPartition partition : partitionsIn(input)) {
        if (const std::optional<ConsumerIndex> owner = owners.get(partition)) {
            input.members[*owner].owned.push_back(partition);
        }
    }
    std::vector<ConsumerIndex> present;
    std::vector<AssignorMember> everybody = std::exchange(input.members, {});
    for (ConsumerIndex index = 0; index < everybody.size(); ++index) {
        if (fates_[index] != absent && present.size() < mostMembers) {
            present.push_back(index);
            input.members.push_back(std::move(everybody[index]));
        }
    }
    const Assignment assignment = strategy.assign(input);
    Owners planned;
    for (std::size_t member = 0; member < present.size(); ++member) {
        for (const TopicPartition partition : assignment[member]) {
            planned[partition] = present[member];
        }
    }
    return planned;
}

} // namespace lab
