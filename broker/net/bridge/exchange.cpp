#include "broker/net/bridge/exchange.h"

namespace lab::wire {

std::optional<TopicId> Exchange::findTopic(const std::string& name) const {
    const std::optional<TopicId> topic = names().topics.find(name);
    return topic && image().partitionCount(*topic) > 0 ? topic : std::nullopt;
}

std::optional<TopicId> Exchange::findTopic(TopicUuid id) const {
    const TopicId topic = id.topic();
    return image().partitionCount(topic) > 0 && uuidOf(topic) == id ? std::optional(topic) : std::nullopt;
}

std::optional<TopicPartition> Exchange::findPartition(std::optional<TopicId> topic,
                                                      std::int32_t index) const {
    const bool exists = topic && image().find({*topic, index}) != nullptr;
    return exists ? std::optional(TopicPartition{*topic, index}) : std::nullopt;
}

Partitions Exchange::findPartitions(const Array<PartitionsById>& topics) const {
    std::set<TopicPartition> partitions;
    for (const PartitionsById& topic : topics) {
        for (const std::int32_t index : topic.partitions) {
            if (const std::optional<TopicPartition> partition = findPartition(findTopic(topic.id), index)) {
                partitions.insert(*partition);
            }
        }
    }
    return {partitions.begin(), partitions.end()};
}

void Exchange::send(ClientRequest request) {
    bridge_.countRequestBytes(sizeof(TimedInput) + header_.clientId.size());
    const input::Ticket ticket = caller_.next;
    ++caller_.next.number;
    bridge_.host().feed(input::Requested{ticket, broker(), header_.clientId, std::move(request)});
}

void Exchange::take(std::uint32_t ticketNumber, const ResponseBody& answer) {
    if (const auto then = awaited_.extract(ticketNumber)) {
        then.mapped()(answer);
    }
}

std::string Exchange::encodeResponse() const {
    if (finish_) {
        finish_();
    }
    ByteWriter out;
    out.int32(header_.correlation);
    write_(out);
    return out.take();
}

} // namespace lab::wire
