#include "models/assign/assign_jsonl.h"

#include "models/assign/assign_request.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <nlohmann/json.hpp>

namespace lab {

namespace {

using Json = nlohmann::json;

class JsonRequest {
    Q_DECLARE_TR_FUNCTIONS(JsonRequest)

public:
    static std::string answer(std::string_view line) {
        if (std::ssize(line) > limits::kAssignLineBytes) {
            throw InputError(filled(JsonRequest::tr("the line is longer than the limit of %1 MiB"),
                                    limits::kAssignLineBytes >> 20));
        }
        try {
            const Json json = Json::parse(line);
            checkKeys(json, {"strategy", "topics", "members"});
            const YamlNode name = YamlNode::typed(toText(json.at("strategy").get<std::string>()));
            const Assignor& strategy = ConfigParser::strategy(name.text, name);
            const AssignRequest request = read(json);
            return write(request, request.answer(strategy));
        } catch (const Json::exception& error) {
            const QString detail = QString(error.what()).section("] ", 1).remove("at line 1, ");
            throw InputError(filled(JsonRequest::tr("this is not a valid request: %1"), detail));
        }
    }

private:
    static void checkKeys(const Json& object, const QStringList& known) {
        for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
            if (!known.contains(toText(key))) {
                throw InputError(filled(tr("unknown key \"%1\". %2"), key, Field::hint(toText(key), known)));
            }
        }
    }

    static AssignRequest read(const Json& json) {
        AssignRequest request;
        for (const auto& [name, partitions] : json.at("topics").get_ref<const Json::object_t&>()) {
            if (!partitions.is_number_integer()) {
                throw InputError(filled(tr("the partitions of topic %1 must be a whole number"), name));
            }
            request.addTopic(name, partitions.get<std::int64_t>());
        }
        for (const Json& entry : json.at("members").get_ref<const Json::array_t&>()) {
            checkKeys(entry, {"id", "topics", "owned", "instance_id"});
            AssignRequest::Member member;
            entry.at("id").get_to(member.id);
            entry.at("topics").get_to(member.topics);
            if (const Json owned = entry.value("owned", Json()); !owned.is_null()) {
                owned.get_to(member.owned);
            }
            if (const Json instanceId = entry.value("instance_id", Json()); !instanceId.is_null()) {
                member.instanceId = instanceId.get<std::string>();
            }
            request.addMember(member);
        }
        return request;
    }

    static std::string write(const AssignRequest& request, const Assignment& assignment) {
        Json shares = Json::object();
        for (std::size_t index = 0; index < assignment.size(); ++index) {
            Json& share = shares[request.members()[index].id.value] = Json::array();
            for (const TopicPartition partition : assignment[index]) {
                share.push_back(request.names().partition(partition));
            }
        }
        Json answer;
        answer["assignment"] = std::move(shares);
        return answer.dump();
    }
};

} // namespace

std::string answerAssignLine(std::string_view line) {
    return JsonRequest::answer(line);
}

} // namespace lab
