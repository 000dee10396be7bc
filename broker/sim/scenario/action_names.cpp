#include "broker/sim/scenario/action_names.h"

#include "broker/core/overloaded.h"

namespace lab {

namespace {

/// An action's describe() hands it each field.
class NameChecker {
public:
    explicit NameChecker(const Names& names) : names_(names) {}

    void required(const char* /*key*/, const auto& value, const auto&... rules) { check(value, rules...); }
    void optional(const char* /*key*/, const auto& value, const auto&... rules) { check(value, rules...); }

    bool areKnown() const { return areKnown_; }

private:
    static void check(const auto&... /*fieldWithoutNames*/) {}

    void check(const std::string& name, const NameOf& kind) {
        areKnown_ = areKnown_ && (kind == NameOf::Topic ? names_.topics.find(name).has_value()
                                                        : names_.nodes.find(name).has_value());
    }

    void check(const PartitionName& partition) { check(partition.topic, NameOf::Topic); }

    void check(const std::optional<Target>& target) {
        if (target) {
            check(*target);
        }
    }

    void check(const Target& target) {
        const Overloaded checkRole{
            [this](const std::string& name) {
                areKnown_ = areKnown_ && (name == kControllerName || names_.nodes.find(name));
            },
            [this](const PartitionName& led) { check(led); },
            [](const GroupId&) {},
        };
        std::visit(checkRole, target);
    }

    const Names& names_;
    bool areKnown_ = true;
};

} // namespace

bool areNamesKnown(Action action, const Names& names) {
    NameChecker checker(names);
    std::visit([&checker](auto& body) { body.describe(checker); }, action);
    return checker.areKnown();
}

} // namespace lab
