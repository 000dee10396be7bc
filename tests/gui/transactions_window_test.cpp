#include "tests/gui/window_fixture.h"

#include <QComboBox>

namespace lab::test {

namespace {

class TransactionsWindow : public Window {
protected:
    void open(const QString& name, Duration time, const QString& tab) {
        window.session().open(example(name));
        window.session().setPlaying(false);
        goTo(time);
        openTab(tab);
    }

    const TransactionalIdView& id() { return settled().transactions.ids.front(); }
};

TEST_F(TransactionsWindow, ButtonsEndATransaction) {
    open("transactions", 3500ms, "Transactions");
    press("Abort P0");
    goTo(4500ms);
    press("Commit P0");
    goTo(4900ms);
    EXPECT_EQ(id().history.aborted, 1);
    EXPECT_EQ(id().history.committed(), 1);
    EXPECT_FALSE(named<QPushButton>(window, "Commit P0")->isEnabled());
}

TEST_F(TransactionsWindow, ASecondProcessFencesTheFirst) {
    open("transactions", 3500ms, "Transactions");
    press("Freeze P0");
    press("+ Same id");
    goTo(6s);
    EXPECT_EQ(id().history.spans[0].abortReason, AbortReason::Fenced);
    press("Thaw P0");
    goTo(8s);
    EXPECT_EQ(id().processes.front().failure, ErrorCode::ProducerFenced);
    EXPECT_THAT(narration(), testing::HasSubstr("P0 was fenced"));
}

TEST_F(TransactionsWindow, TheProducerViewShowsAConsumersOutput) {
    open("exactly-once", 8s, "Producer");
    QTest::keyClick(named<QComboBox>(window, "Producer on view"), Qt::Key_Down);
    EXPECT_EQ(settled().names->topics[settled().producerPipeline->topic], "invoices");
}

TEST_F(TransactionsWindow, TheNarrationLeadsWithTheOutput) {
    open("exactly-once", 40s, "Transactions");
    EXPECT_THAT(narration(), testing::StartsWith("Some input was processed again, yet"));
}

TEST_F(TransactionsWindow, FormsKeepWhatTheyAreGiven) {
    for (const auto& [name, part] : {std::pair("exactly-once", Part{Part::Kind::Consumer, "C0"}),
                                     std::pair("transactions", Part{Part::Kind::Producer, "P0"}),
                                     std::pair("hot-partition", Part{Part::Kind::Producer, "P0"})}) {
        open(name, 1s, "Setup");
        inNextDialog([](QDialog& dialog) { dialog.accept(); });
        editor().edit(part);
        EXPECT_EQ(window.session().scenario(), example(name)) << name;
    }
}

} // namespace

} // namespace lab::test
