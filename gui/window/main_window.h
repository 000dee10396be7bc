#pragma once

#include "gui/theme/theme.h"
#include "gui/window/workspace.h"
#include "models/text/language.h"

#include <QMainWindow>

class QStackedWidget;

namespace lab {

class CoursePage;
class IncidentPage;
class Investigation;
class Teaching;

/// Holds the session, and one of four pages: the lab's workspace, the course, an incident, or a presentation.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `path` is the file that the scenario came from, if any.
    explicit MainWindow(Scenario scenario, const QString& path = {});
    ~MainWindow() override;
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;

    Session& session() { return *session_; }
    LessonPlayer& lessons() { return *lessons_; }
    ChallengePlayer& challenges() { return *challenges_; }
    Document& document() { return *document_; }
    Investigation& investigation() { return *investigation_; }
    void present() { showPage(Page::Present); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// In the order of the stack.
    enum class Page {
        Workspace,
        Course,
        Incident,
        Present,
    };

    void build();
    void rebuild();
    void connectPages();
    void connectIncident();
    QMenu* makeLessonsMenu(PageActions& pages);
    void addTeachingActions(QMenu& menu);
    void addOptionsMenu();
    void addHelpMenu();
    void addPresentation();
    void showPage(Page page);
    void raisePage();
    void feedPresentation();
    void exportHandout();
    void chooseLanguage(Language language);
    void chooseMotion(bool hasMotion);
    void chooseTheme(theme::Theme theme);

    Session* session_;
    LessonPlayer* lessons_;
    ChallengePlayer* challenges_;
    Document* document_;
    ScenarioEditor* editor_;
    Investigation* investigation_;
    Teaching* teaching_;
    PanelLayout::Choices panels_;
    PresentView::Panel presentedPanel_ = PresentView::Panel::Automatic;
    Page page_ = Page::Workspace;
    Qt::WindowStates stateBeforePresenting_;
    QStackedWidget* pages_ = nullptr;
    Workspace* workspace_ = nullptr;
    CoursePage* course_ = nullptr;
    IncidentPage* incident_ = nullptr;
    /// Null unless it is the page on view, as it takes the views away from the workspace.
    PresentView* present_ = nullptr;
};

} // namespace lab
