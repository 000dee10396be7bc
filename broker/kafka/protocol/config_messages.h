#pragma once

#include "broker/kafka/config/config_description.h"
#include "broker/kafka/protocol/error_code.h"

#include <variant>

// The requests by which an administrator reads and changes settings.
// Kafka: DescribeConfigsRequest, IncrementalAlterConfigsRequest and ListConfigResourcesRequest.
namespace lab {

/// Stands for the defaults of all brokers.
struct AllBrokers {};

/// Something that has settings. Kafka: ConfigResource.
struct ConfigResource {
    std::variant<TopicId, BrokerId, GroupId, AllBrokers> id;

    void describe(auto& fields) const {
        const auto name = [&fields]<typename Kind>(const Kind& resource) {
            if constexpr (std::same_as<Kind, AllBrokers>) {
                fields("ResourceName", "(all brokers)");
            } else {
                fields("ResourceName", resource);
            }
        };
        std::visit(name, id);
    }
};

struct DescribeConfigsResponse {
    ErrorCode error = ErrorCode::None;
    std::vector<ConfigEntry> entries;

    void describe(auto& fields) const { fields("Configs", entries.size()); }
};

/// A broker can describe itself, but no other broker.
struct DescribeConfigsRequest {
    static constexpr std::string_view kApi = "DescribeConfigs";
    using Response = DescribeConfigsResponse;

    ConfigResource resource;

    void describe(auto& fields) const { resource.describe(fields); }
};

struct AlterConfigsResponse {
    ErrorCode error = ErrorCode::None;
    /// An explanation of the error, if there is more to say than its code.
    std::string message;

    void describe(auto& fields) const { fields("ErrorMessage", message.empty() ? "null" : message); }
};

/// Sets some settings, and takes others away (KIP-339).
struct AlterConfigsRequest {
    static constexpr std::string_view kApi = "IncrementalAlterConfigs";
    using Response = AlterConfigsResponse;

    ConfigResource resource;
    /// The values must be in canonical form, as those of a new topic must.
    ConfigChange change;
    bool validateOnly = false;

    void describe(auto& fields) const {
        resource.describe(fields);
        for (const auto& [key, value] : change) {
            fields(key, value);
        }
    }
};

struct ListConfigResourcesResponse {
    ErrorCode error = ErrorCode::None;
    /// The groups that have settings of their own, whether or not they exist.
    std::vector<GroupId> groups;

    void describe(auto& fields) const { fields("ConfigResources", groups); }
};

struct ListConfigResourcesRequest {
    static constexpr std::string_view kApi = "ListConfigResources";
    using Response = ListConfigResourcesResponse;
};

} // namespace lab
