#pragma once

#include <QSize>
#include <QStringList>

class QComboBox;
class QFrame;
class QLabel;
class QLayout;
class QWidget;

// Widgets in the window's style. None of them takes a user's text for HTML.

namespace lab {

/// `role` selects a rule of the style sheet: "heading", "muted", "trouble"...
QLabel* makeLabel(const QString& text, const char* role = "");
QLabel* makeParagraph(const QString& text, const char* role = "");

QComboBox* makeComboBox(const QString& accessibleName);
/// Replaces the items if they differ, without emitting signals, and keeps the current item if it is still
/// there. Returns whether the items differed.
bool setItems(QComboBox& box, const QStringList& items);

/// Selects that item, unless the user has the list open.
void showChoice(QComboBox& box, const QString& item);

/// A white card on the window's grey backdrop.
QFrame* makePanel(QLayout* contents);

/// Puts the widgets one below the other, at the top of an area that scrolls up and down.
QWidget* scrollingColumn(const QList<QWidget*>& widgets);

/// Escapes the text, as Qt would render a tooltip that looks like HTML.
QString plainToolTip(const QString& text);
/// Escapes ampersands, which Qt would take for shortcuts in a menu.
QString plainMenuText(QString text);

/// The text of an action without the mark of its shortcut letter.
QString withoutMnemonic(QString text);

void showProblem(QWidget* parent, const QString& title, const QString& text);
bool confirm(QWidget* parent, const QString& title, const QString& question);

void resizeWithinScreen(QWidget& window, QSize wanted);

/// Lets the box grow with its longest item, between those widths.
void fitToItems(QComboBox& box, int least, int most);

/// Keeps each number on one line with its unit.
QString withUnitsJoined(QString text);
/// Lets a line break inside the long names of settings and errors, which may be wider than a panel, but not
/// after the slash of "/controller", nor before a unit.
QString breakable(QString text);

} // namespace lab
