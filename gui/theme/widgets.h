#pragma once

#include <QSize>
#include <QStringList>

class QComboBox;
class QFrame;
class QLabel;
class QLayout;
class QWidget;

// Widgets in the window's style. Users' text stays text in all of them.

namespace lab {

/// `role` selects a rule of the style sheet: "heading", "muted", "trouble"...
QLabel* makeLabel(const QString& text, const char* role = "");
QLabel* makeParagraph(const QString& text, const char* role = "");

QComboBox* makeComboBox(const QString& accessibleName);
/// Replaces the items if they differ, silently, and stays on the same one if that is still there.
/// Returns whether they did.
bool setItems(QComboBox& box, const QStringList& items);

/// Selects that item, unless the user has the list open.
void showChoice(QComboBox& box, const QString& item);

/// A white card on the window's grey backdrop.
QFrame* makePanel(QLayout* contents);

/// Qt would take a tooltip that looks like HTML for HTML.
QString plainToolTip(const QString& text);
/// Qt would take an ampersand in a menu for a shortcut.
QString plainMenuText(QString text);

void showProblem(QWidget* parent, const QString& title, const QString& text);
bool confirm(QWidget* parent, const QString& title, const QString& question);

void resizeWithinScreen(QWidget& window, QSize wanted);

/// Lets the box grow with its longest item, between those widths.
void fitToItems(QComboBox& box, int least, int most);

/// Lets the names of settings and errors that are wider than a panel break, and keeps "/controller" whole.
QString breakable(QString text);

} // namespace lab
