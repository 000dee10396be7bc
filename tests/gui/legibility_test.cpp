#include "gui/views/registry.h"
#include "gui/window/view_tabs.h"
#include "tests/gui/text_audit.h"
#include "tests/gui/window_fixture.h"

#include <QLabel>
#include <QRegularExpression>

namespace lab::test {

namespace {

Scenario twoGroupsAndTwoFailures() {
    return ScenarioFile::load(sourcePath("tests/data/two-groups-two-failures.yaml")).scenario;
}

/// While both are unnoticed, in the middle of the rebalance, and afterwards.
constexpr std::array<Duration, 3> kTellingMoments{28s, 67s, 75s};

/// The examples that run under Kafka 4, each at the moment that shows most.
const std::array<std::pair<QString, Duration>, 6> kMomentsOfKafka4{{{"share-group", 50s},
                                                                    {"migrate-to-kip-848", 42s},
                                                                    {"power-cut", 50s},
                                                                    {"transactions", 35s},
                                                                    {"exactly-once", 27s},
                                                                    {"hot-partition", 31500ms}}};

void failOn(const QStringList& faults, const QString& where) {
    for (const QString& fault : faults) {
        ADD_FAILURE() << "In " << where.toStdString() << ": " << fault.toStdString();
    }
}

/// Sets the language and the theme before the window is made, and puts them back afterwards.
class InLanguageAndTheme {
public:
    InLanguageAndTheme(Language language, theme::Theme look) {
        Languages::use(language);
        theme::applyToWidgets(look);
    }
    ~InLanguageAndTheme() {
        Languages::use(Language::English);
        theme::applyToWidgets(theme::Theme::Light);
    }
    InLanguageAndTheme(const InLanguageAndTheme&) = delete;
    InLanguageAndTheme& operator=(const InLanguageAndTheme&) = delete;
};

using Look = std::tuple<Language, theme::Theme, int>;

class Legibility : public testing::WithParamInterface<Look>, InLanguageAndTheme, public Window {
protected:
    Legibility() : InLanguageAndTheme(std::get<0>(GetParam()), std::get<1>(GetParam())) {
        window.session().open(twoGroupsAndTwoFailures());
        window.session().setPlaying(false);
    }

    ViewTabs& tabs() { return *window.findChild<ViewTabs*>(); }

    void expectLegible(const QString& what, int leastPixels) {
        settled();
        QTest::qWait(20);
        settled();
        EXPECT_EQ(window.size(), QSize(std::get<2>(GetParam()), 768));
        failOn(illegibleTextsIn(window, leastPixels), filled("%1 at %2", what, window.session().time()));
    }

    /// A view leaves out a text for which it has no room, and the audit sees only what is painted.
    void expectAllNamedIn(const ViewType* view) {
        tabs().showView(view);
        settled();
        const QStringList painted = textsIn(*tabs().currentWidget());
        // Under its topic's name, a narrow tile has only the partition's number.
        for (const char* name : {"C0", "C1", "C2", "(first-)?0", "(first-)?6"}) {
            EXPECT_NE(painted.indexOf(QRegularExpression(name)), -1)
                << view->name << " lacks " << name << ": " << painted.join('|').toStdString();
        }
    }

    void expectEveryTabLegible(int leastPixels) {
        for (int tab = 0; tab < tabs().count(); ++tab) {
            tabs().setCurrentIndex(tab);
            if (tabs().chartOnView().type == viewType("compare")) {
                ASSERT_TRUE(QTest::qWaitFor([this] { return tabs().chartData().comparison != nullptr; },
                                            kLongestWaitMs));
            }
            expectLegible(tabs().tabText(tab), leastPixels);
        }
    }

    void expectEveryViewLegible(int leastPixels) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(std::get<2>(GetParam()), 768);
        for (const Duration time : kTellingMoments) {
            goTo(time);
            expectEveryTabLegible(leastPixels);
            expectAllNamedIn(viewType("flow"));
            expectAllNamedIn(viewType("assignment"));
            tabs().showView(viewType("replicas"));
            window.session().watchReplicas(PartitionName{"first", 1});
            expectLegible("the replicas of one partition", leastPixels);
            window.session().watchReplicas(std::nullopt);
        }
        tabs().showView(viewType("flow"));
    }
};

TEST_P(Legibility, EveryViewOfTheWindow) {
    expectEveryViewLegible(0);
    emit tabs().consolesRequested();
    window.session().followRecord(RecordAddress{{"first", 0}, 24});
    expectLegible("the consoles and a record's story", 0);
}

TEST_P(Legibility, EveryViewOfKafka4) {
    window.resize(std::get<2>(GetParam()), 768);
    for (const auto& [name, time] : kMomentsOfKafka4) {
        SCOPED_TRACE(name.toStdString());
        window.session().open(example(name));
        window.session().setPlaying(false);
        goTo(time);
        expectEveryTabLegible(0);
    }
}

TEST_P(Legibility, EveryViewOfAnEmptyCluster) {
    window.resize(std::get<2>(GetParam()), 768);
    window.session().open({.setup = {.cluster = {.kafka = &KafkaVersion::latest()}}});
    window.session().setPlaying(false);
    for (int tab = 0; tab < tabs().count(); ++tab) {
        tabs().setCurrentIndex(tab);
        expectLegible(tabs().tabText(tab), 0);
    }
}

TEST_P(Legibility, TheTopBarMakesRoomWhenTheStrategyComesBack) {
    window.session().open(example("share-group"));
    window.session().setPlaying(false);
    goTo(1s);
    window.resize(std::get<2>(GetParam()), 768);
    expectLegible("a share group", 0);
    window.session().open(example("migrate-to-kip-848"));
    window.session().setPlaying(false);
    expectLegible("a group with a strategy", 0);
}

TEST_P(Legibility, EveryViewOfAPresentation) {
    window.present();
    expectEveryViewLegible(theme::kLargeType);
    for (const Qt::Key key : {Qt::Key_2, Qt::Key_3}) {
        QTest::keyClick(window.findChild<PresentView*>(), key);
        expectLegible("a panel", theme::kLargeType);
    }
}

INSTANTIATE_TEST_SUITE_P(All, Legibility,
                         testing::Combine(testing::Values(Language::English, Language::Chinese),
                                          testing::Values(theme::Theme::Light, theme::Theme::Dark),
                                          testing::Values(1024, 1366)),
                         [](const testing::TestParamInfo<Look>& look) {
                             return filled("%1_%2_%3",
                                           Languages::codes()[static_cast<int>(std::get<0>(look.param))],
                                           theme::names()[static_cast<int>(std::get<1>(look.param))],
                                           std::get<2>(look.param))
                                 .toStdString();
                         });

void expectLegibleExports(const ChartData& moment) {
    for (const ChartKind& kind : Views::charts()) {
        ChartData data = moment;
        data.completeFor(*kind.type, [](double /*fraction*/) {});
        const ExportPage page = Charts::make(kind, data).page;
        failOn(illegibleTextsIn(page.size(), [&page](QPainter& painter) { page.paint(painter); }),
               kind.type->name);
        EXPECT_TRUE(!data.isWidescreen || page.size() == QSize(1280, 720)) << kind.type->name;
    }
}

TEST(LegibleExports, EveryChartInBothLanguagesAndShapes) {
    for (const Language language : {Language::English, Language::Chinese}) {
        const InLanguageAndTheme look(language, theme::Theme::Light);
        const SharedSnapshot snapshot = snapshotOf(twoGroupsAndTwoFailures(), 67s);
        expectLegibleExports({.snapshot = snapshot, .hasMotion = true});
        expectLegibleExports({.snapshot = snapshot, .isWidescreen = true});
        for (const auto& [name, time] : kMomentsOfKafka4) {
            SCOPED_TRACE(name.toStdString());
            expectLegibleExports({.snapshot = snapshotOf(example(name), time)});
        }
    }
}

TEST(TextAudit, FindsEachKindOfFault) {
    QWidget window;
    window.resize(300, 200);
    const auto addLabel = [&window](const QString& text, const QRect& place) {
        auto* label = new QLabel(text, &window);
        label->setGeometry(place);
        return label;
    };
    addLabel("much too long for it", {0, 0, 40, 20});
    addLabel("one", {0, 40, 80, 20});
    addLabel("two", {4, 42, 80, 20});
    addLabel("cut sh…", {0, 80, 80, 20});
    addLabel("many words that need more lines than it has", {0, 120, 80, 20})->setWordWrap(true);
    addLabel("10 s", {0, 160, 80, 20})->setWordWrap(true);
    window.show();
    const QStringList faults = illegibleTextsIn(window, 18);
    for (const char* fault :
         {"clipped: much too long for it", "overlapping: one | two", "shortened: cut sh…", "14 px: one",
          "cut off: many words that need more lines than it has", "may wrap before a unit: 10 s"}) {
        EXPECT_TRUE(faults.contains(fault)) << fault << " is not in " << faults.join("; ").toStdString();
    }
    EXPECT_EQ(illegibleTextsIn({100, 40},
                               [](QPainter& painter) {
                                   painter.drawText(QPointF(5, 20), "hidden");
                                   painter.fillRect(QRect(0, 0, 20, 40), Qt::red);
                               }),
              QStringList{"covered: hidden"});
}

} // namespace

} // namespace lab::test
