#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace lab::test {
namespace {

QString tableOf(Scope scope) {
    QString table = "| Key | Default | Meaning |\n|---|---|---|\n";
    for (const Setting& setting : settingsOf(scope)) {
        const QString value = setting.defaultValue.empty() ? "none" : filled("`%1`", setting.defaultValue);
        const QString choices = setting.choices.empty()
                                    ? ""
                                    : filled(" One of `%1`.", toText(setting.choices).replace("|", "`, `"));
        table += filled("| `%1` | %2 | %3%4 |\n", setting.key, value, setting.help, choices);
    }
    return table;
}

TEST(SettingsManual, ListsTheTableOfSettings) {
    QString manual = "# Settings\n\nThe Kafka settings that the model obeys, with Kafka 3.9's defaults. "
                     "This page is generated from the tables in `broker/config/`.\n";
    for (const auto& [scope, title] :
         {std::pair(Scope::Consumer, "Consumer"), std::pair(Scope::Producer, "Producer"),
          std::pair(Scope::Topic, "Topic"), std::pair(Scope::Broker, "Cluster")}) {
        manual += filled("\n## %1\n\n%2", title, tableOf(scope));
    }
    expectMatchesFile(manual, sourcePath("docs/settings.md"));
}

} // namespace
} // namespace lab::test
