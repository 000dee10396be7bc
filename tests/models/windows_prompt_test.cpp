#include "models/shell/windows_prompt.h"

#include <gtest/gtest.h>

namespace lab::test {
namespace {

std::string atPrompt(const char* commands) {
    return shell::forCommandPrompt(commands).toStdString();
}

TEST(WindowsPrompt, ToolsAreBatchFilesAndStartRunsThemInTheBackground) {
    EXPECT_EQ(atPrompt("kafka-topics.sh --list\nkafka-console-consumer.sh --topic a.sh &"),
              "kafka-topics.bat --list\nstart kafka-console-consumer.bat --topic a.sh");
    EXPECT_EQ(atPrompt("kafka-server-start.sh -daemon config/server-1.properties"),
              "start kafka-server-start.bat config/server-1.properties");
}

TEST(WindowsPrompt, AUsersTextStaysOneArgument) {
    EXPECT_EQ(atPrompt(R"(kcat -G 'it'\''s "a" & b' '我的 组')"), R"(kcat -G "it's ""a"" & b" "我的 组")");
    EXPECT_EQ(atPrompt(R"(kcat -G '%PATH%' 'a b\' '&')"), R"(kcat -G ""^%"PATH"^%"" "a b\\" "&")");
    EXPECT_EQ(atPrompt("kcat -G -daemon t"), "kcat -G -daemon t");
    EXPECT_EQ(atPrompt("kcat -G 'a\nb' t"), R"(kcat -G "a b" t)");
}

TEST(WindowsPrompt, EchoPrintsItsTextWithoutQuotes) {
    EXPECT_EQ(atPrompt("echo 'a & b' | kafka-console-producer.sh --topic t"),
              "echo:a ^^^& b| kafka-console-producer.bat --topic t");
    EXPECT_EQ(atPrompt("echo '%a:b=c%' | kcat"), "echo:^^^%^^^a:b=c^^^%| kcat");
    EXPECT_EQ(atPrompt("cat > plan.json <<EOF\n{\"version\":1}\nEOF\nkafka-reassign-partitions.sh --execute"),
              "> plan.json echo:{^\"version^\":1}\nkafka-reassign-partitions.bat --execute");
}

TEST(WindowsPrompt, NoRealProcessIsSignalled) {
    EXPECT_EQ(atPrompt("kill -9 4100\nkill -STOP 4100"), "rem kill -9 4100\nrem kill -STOP 4100");
    EXPECT_EQ(atPrompt("# It's a comment."), "rem It's a comment.");
}

} // namespace
} // namespace lab::test
