#include "models/lesson/course.h"
#include "models/lesson/glossary.h"
#include "models/lesson/lesson_reader.h"
#include "models/lesson/playthrough.h"
#include "models/scenario/edits.h"
#include "models/session/lesson_player.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <gmock/gmock.h>

namespace lab::test {

namespace {

SharedPlaythrough played(const SharedLesson& lesson, std::optional<std::uint64_t> seed = std::nullopt) {
    return std::make_shared<const Playthrough>(lesson, seed, [](double /*fraction*/) {});
}

/// The steps start on line 5.
SharedPlaythrough playedSteps(const QString& steps) {
    const QString head = "version: 1\ntitle: Mine\n"
                         "topics: [{name: first, partitions: 3, replication-factor: 3}]\n"
                         "groups: [{id: test, topics: [first], consumers: [C0, C1]}]\nsteps:\n";
    return played(std::make_shared<const Lesson>(LessonReader::read(parseYaml(head + steps))));
}

QStringList factsIn(const Phrase& phrase) {
    QStringList facts;
    for (const Expression& fact : phrase.facts()) {
        facts << fact.source;
    }
    facts.sort();
    facts.removeDuplicates();
    return facts;
}

constexpr int kLessons = 27;

class EachLesson : public testing::TestWithParam<int> {
protected:
    SharedLesson lesson = Course::lesson(Course::ids().at(GetParam()));
};

TEST(TheCourse, HasEachFileInOneChapter) {
    for (auto [folder, ids] :
         {std::pair(":/lessons", Course::ids()), {":/challenges", Course::challengeIds()}}) {
        QStringList files = QDir(folder).entryList().replaceInStrings(".yaml", "");
        files.sort();
        ids.sort();
        EXPECT_EQ(ids, files);
    }
    EXPECT_EQ(Course::ids().size(), kLessons);
}

TEST_P(EachLesson, HoldsInBothLanguagesUnderSeveralSeeds) {
    const SharedPlaythrough usual = played(lesson);
    for (const Language language : {Language::English, Language::Chinese}) {
        const InLanguage spoken(language);
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const SharedPlaythrough run = played(lesson, seed);
            for (const Diagnostic& fault : run->faults()) {
                ADD_FAILURE() << "seed " << seed << ": " << fault.describe(lesson->name).toStdString();
            }
            for (std::size_t step = 0; step < run->size(); ++step) {
                EXPECT_EQ(hasChinese(run->text(step).say), language == Language::Chinese) << step;
                // The text after a prediction explains one particular answer, so the answer must not depend
                // on the seed.
                EXPECT_EQ(run->answerTo(step), usual->answerTo(step)) << "seed " << seed << ", step " << step;
            }
        }
    }
}

TEST_P(EachLesson, TakesTheSameFactsInBothLanguages) {
    EXPECT_TRUE(hasChinese(lesson->title.versions.at(Language::Chinese)));
    EXPECT_TRUE(hasChinese(lesson->summary.versions.at(Language::Chinese)));
    for (const Step& step : lesson->steps) {
        for (const Localized<Phrase>* phrase : {&step.belief, &step.say, &step.ask, &step.question}) {
            if (!phrase->isEmpty()) {
                EXPECT_EQ(factsIn(phrase->versions.at(Language::English)),
                          factsIn(phrase->versions.at(Language::Chinese)))
                    << "line " << step.line;
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Course, EachLesson, testing::Range(0, kLessons));

TEST(OwnLesson, TakesItsFiguresAndItsAnswerFromTheRun) {
    const SharedPlaythrough run = playedSteps(R"yaml(
  - id: start
    wait: 10s
    say: "{{ C0 has {partitions(C0)}, and waits {setting(C0, session.timeout.ms)}"
    predict:
      question: Who gets them?
      choices:
        - {text: Nobody, if: unread(test) != none}
        - {text: C1, if: partitions(C1) has partitions(C0)@start}
  - do: {do: close, target: C0}
    until: count(partitions(C1)) == 3
    wait: 1s
    say: "{count(moved(test, start))} moved"
    check: took(start) < 4s and since(start) == took(start) + 1s
)yaml");
    EXPECT_EQ(run->text(0).say, "{ C0 has first-0..1, and waits 45 s");
    EXPECT_EQ(run->text(1).answer, "B. C1");
    EXPECT_EQ(run->text(1).say, "2 moved");
    EXPECT_THAT(run->faults(), testing::IsEmpty());
}

TEST(OwnLesson, AFalseClaimAndAnOpenPredictionAreFaults) {
    const SharedPlaythrough run = playedSteps(R"yaml(
  - wait: 10s
    say: Hello
    check: count(partitions(C0)) == 3
    predict: {question: Which, choices: [{text: A, if: 1 == 1}, {text: B, if: 2 == 2}]}
  - say: Bye
)yaml");
    ASSERT_EQ(run->faults().size(), 2);
    EXPECT_EQ(run->faults()[0].describe({}),
              R"x(line 9: "count(partitions(C0)) == 3" does not hold: it reads 2 == 3)x");
    EXPECT_EQ(run->text(1).answer, "");
}

TEST(OwnLesson, MistakesAreNamedWithTheirLine) {
    for (const auto& [steps, cause] : std::vector<std::pair<QString, std::string>>{
             {"  - say: It is {leeder(first-0)}", "Did you mean"},
             {"  - say: It is {leader(first-9)}", "needs a partition"},
             {"  - say: It is {leader(first-0)", "never closed"},
             {"  - say: It is {lag(test)@nowhere}", "no earlier step"},
             {"  - {say: Hi, until: state(C0) == killed}", "does not come true"},
             {"  - {say: Hi, check: now() > 5}", "needs its unit"},
             {"  - {say: Hi, view: pie}", "pie"},
             {"  - {say: Hi, ask: Kill it}", "asks the user to act"},
             {"  - {say: Hi, do: {do: kill, target: C7}}", "C7"},
             {"  - {say: Hi, do: {at: 5s, do: kill, target: C0}}", "decides when"},
             {"  - {sey: Hi}", "Did you mean"}}) {
        EXPECT_THAT([&text = steps] { playedSteps(text); },
                    testing::ThrowsMessage<InputError>(
                        testing::AllOf(testing::HasSubstr("line 6"), testing::HasSubstr(cause))));
    }
}

TEST(OwnLesson, AWrongPictureIsOfferedOnlyTheIdsThatStepsHave) {
    const QString steps = "  - {say: One}\n  - {say: Two, id: middle}\n  - {say: Three}\n";
    EXPECT_EQ(playedSteps(steps + "picture: middle")->lesson()->picture, 1U);
    EXPECT_THAT([&] { playedSteps(steps + "picture: nowhere"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("The choices are: middle.")));
    EXPECT_THAT([] { playedSteps("  - {say: One}\n  - {say: Two}\npicture: 2"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("no step has an id")));
}

TEST(Glossary, FindsEachTermOnceAndTheLongestFirst) {
    const auto termsIn = [](const QString& text) {
        QStringList terms;
        for (const Glossary::Mention& mention : Glossary::mentionsIn(text)) {
            terms << text.mid(mention.start, mention.length);
        }
        return terms;
    };
    EXPECT_EQ(termsIn("The group leader reads partitions. A partition is far, in session.timeout.ms."),
              QStringList({"group leader", "partitions", "session.timeout.ms"}));
    const InLanguage chinese(Language::Chinese);
    EXPECT_EQ(termsIn("消费者组的ISR和高水位"), QStringList({"消费者组", "ISR", "高水位"}));
    EXPECT_TRUE(hasChinese(Glossary::mentionsIn("acks").at(0).meaning));
}

TEST(OwnLesson, AFactInAnActionIsExactInEveryLanguage) {
    const InLanguage chinese(Language::Chinese);
    const SharedPlaythrough lesson =
        playedSteps("- {say: a, do: {do: set, target: C0, processing-time: 1234ms}, wait: 1s}\n"
                    "- {say: b, do: {do: set, target: C1, processing-time: '{processing-time(C0)}'}}\n");
    EXPECT_EQ(std::get<Reconfigure>(lesson->scene(1).scenario().actions.at(1).action).processingTime, 1234ms);
}

TEST(OwnLesson, WhatAStepAddsGetsItsWarnings) {
    const SharedPlaythrough lesson = playedSteps("- {say: a, wait: 2m}\n- {say: b, add: {name: C2, commit: "
                                                 "never}}\n- {say: c, do: {do: kill, target: C0}}\n");
    ASSERT_EQ(lesson->warnings().size(), 1U);
    EXPECT_EQ(lesson->warnings().front().line, 7);
}

class Player : public testing::Test {
protected:
    Player() { player.open(played(Course::lesson("kill-a-consumer"))); }

    void waitFor(LessonPlayer::State state, std::size_t step) {
        EXPECT_TRUE(QTest::qWaitFor(
            [&] { return player.state() == state && player.step() == step && session.isSettled(); }, 60'000));
    }

    Session session{Classroom().scenario()};
    LessonPlayer player{session, nullptr};
};

TEST_F(Player, TheSessionReachesWhatTheLessonSays) {
    for (std::size_t step = 0; step < player.playthrough()->size(); ++step) {
        waitFor(LessonPlayer::State::AtStep, step);
        const Snapshot& promised = *player.scene().data.snapshot;
        EXPECT_EQ(session.snapshot()->now, promised.now);
        EXPECT_EQ(session.snapshot()->events.size(), promised.events.size());
        EXPECT_EQ(session.snapshot()->groups[0].totals.processed, promised.groups[0].totals.processed);
        player.next();
        if (player.state() == LessonPlayer::State::Travelling) {
            player.next();
        }
    }
}

TEST_F(Player, TheUserCanLeaveAndComeBack) {
    player.jumpTo(1);
    session.seek(kStart + 80s);
    waitFor(LessonPlayer::State::Away, 1);
    player.next();
    waitFor(LessonPlayer::State::AtStep, 1);
    EXPECT_EQ(session.time(), kStart + 40'500ms);
}

TEST_F(Player, ACommandThatIsAskedForIsJudgedByItsEffect) {
    player.open(playedSteps(
        "- {say: a, wait: 5s, ask: Grow the topic.}\n"
        "- do: {do: type, text: kafka-topics --bootstrap-server a:1 --alter --topic first --partitions 7}\n"
        "  until: partition-count(first) == 7\n"
        "  say: It has {partition-count(first)}.\n"));
    EXPECT_EQ(player.playthrough()->text(1).say, "It has 7.");
    waitFor(LessonPlayer::State::AtStep, 0);
    const auto type = [this](const std::string& text) {
        Scenario scenario = session.scenario();
        addAction(scenario, session.time(), TypeText{text});
        session.switchTo(session.branch().forkedAt(session.time(), scenario));
        session.playUntilAnswered();
        EXPECT_TRUE(QTest::qWaitFor([this] { return session.isSettled() && !session.isPlaying(); }, 60'000));
    };

    type("kafka-topics.sh --bootstrap-server localhost:9092 --list");
    waitFor(LessonPlayer::State::AtStep, 0);
    type("bin/kafka-topics.sh --partitions 7 --topic first --alter --bootstrap-server localhost:9092");
    waitFor(LessonPlayer::State::AtStep, 1);
}

TEST_F(Player, AGuessIsJudgedAtTheNextStep) {
    for (const std::size_t choice : {0U, 2U}) {
        player.jumpTo(0);
        player.guess(choice);
        player.jumpTo(1);
        EXPECT_EQ(player.text().wasGuessed, choice == 2);
    }
}

} // namespace

} // namespace lab::test
