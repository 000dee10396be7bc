#include "broker/sim/scenario/scenario.h"

namespace lab {

std::vector<std::string> Setup::writers() const {
    std::vector<std::string> names;
    std::ranges::transform(producers, std::back_inserter(names), &ProducerSpec::name);
    for (const GroupSpec& group : groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            if (consumer.output) {
                names.push_back(consumer.name);
            }
        }
    }
    return names;
}

std::map<TransactionalId, std::vector<std::string>> Setup::transactionalClients() const {
    std::map<TransactionalId, std::vector<std::string>> clients;
    const auto add = [&](const std::string& name, const Config& config) {
        if (const auto id = transactionalIdIn(*cluster.kafka, config)) {
            clients[*id].push_back(name);
        }
    };
    for (const ProducerSpec& producer : producers) {
        add(producer.name, producer.config);
    }
    for (const GroupSpec& group : groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            add(consumer.name, consumer.producerConfig);
        }
    }
    return clients;
}

} // namespace lab
