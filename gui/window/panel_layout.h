#pragma once

#include "gui/terminal/terminal_panel.h"

#include <QWidget>

#include <map>

class QAction;
class QSplitter;

namespace lab {

class ViewTabs;

/// Arranges the workspace's panels around the view on top, and gives each view the room that it needs.
class PanelLayout : public QWidget {
    Q_OBJECT

public:
    struct Contents {
        ViewTabs* tabs;
        QWidget* story;
        QWidget* lesson;
        QWidget* challenge;
        QWidget* timeline;
        QWidget* consoles;
        QWidget* terminal;
    };

    /// What the bottom panel holds.
    enum class Bottom {
        Timeline,
        Consoles,
        Terminal,
    };

    /// What the user has shown or hidden. It outlasts the widgets.
    struct Choices {
        bool hasRail = true;
        bool hasStory = true;
        Bottom bottom = Bottom::Timeline;
        TerminalPanel::Choices terminals;
        /// Whether the command of each click is shown.
        bool showsCommands = false;
        /// By the index of a tab, whether the bottom panel is open there. Other tabs have it as they ask for.
        std::map<int, bool> isBottomOpen;
    };

    PanelLayout(const Contents& contents, Choices& choices);

    /// For the View menu.
    QList<QAction*> toggles() const {
        return {timelineAction_, consolesAction_, terminalAction_, storyAction_, railAction_};
    }

    /// A lesson's step takes the place of the story.
    void setHasLessonStep(bool hasStep);
    /// A challenge takes the place of the story.
    void setHasChallenge(bool hasChallenge);
    /// The story panel opens for a note, even if it was hidden.
    void setHasNote(bool hasNote);
    /// Only a simulated cluster has consoles and terminals.
    void setSimulated(bool isSimulated);
    void showBottom(Bottom bottom);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* makeToggle(const QString& text, const QKeySequence& shortcut,
                        const std::function<void(bool isOn)>& choose);
    void chooseBottom(Bottom bottom, bool isOn);
    void arrange();
    void shareRoom();

    ViewTabs& tabs_;
    Choices& choices_;
    QAction* timelineAction_;
    QAction* consolesAction_;
    QAction* terminalAction_;
    QAction* storyAction_;
    QAction* railAction_;
    QWidget* rail_;
    QWidget* storyPanel_;
    QWidget* lessonPanel_;
    QWidget* challengePanel_;
    QWidget* timelinePanel_;
    QWidget* consolesPanel_;
    QWidget* terminalPanel_;
    QSplitter* upper_;
    QSplitter* rows_;
    bool hasLessonStep_ = false;
    bool hasChallenge_ = false;
    bool hasNote_ = false;
    /// The share of the height that the user has dragged the bottom panel to, by the index of a tab.
    std::map<int, double> draggedShares_;
    bool hasDraggedStory_ = false;
};

} // namespace lab
