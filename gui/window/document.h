#pragma once

#include "models/session/session.h"

#include <QWidget>

class QMenu;

namespace lab {

class Import;

/// The file behind the session: New, Open, Save, recent files, and the question about unsaved changes.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` is where the session's scenario came from, if anywhere.
    Document(Session& session, const QString& path, QWidget* window);

    void createNew();
    void chooseAndOpen();
    /// Starts from the output of Kafka's tools, paused at the pasted moment.
    void paste(const QString& text);
    /// Starts from an import, paused at its moment.
    void start(const Import& import);
    /// Puts the scenario away, and shows a real cluster instead.
    void watch(std::unique_ptr<LiveFeed> cluster);
    /// A file that cannot be opened leaves everything as it was.
    void open(const QString& path);
    bool save();
    bool chooseAndSave();
    bool saveAs(const QString& path);
    /// False if the user wants to keep the unsaved changes open.
    bool mayDiscard();

    bool isModified() const;
    void fillRecentMenu(QMenu& menu);
    void fillExamplesMenu(QMenu& menu);

signals:
    void noticed(const QString& message);
    void imported(const QString& notes);

private:
    void start(Scenario scenario, const QString& path);
    void markSaved(const QString& path);
    void showTitle();
    static QString fileFilter();

    Session& session_;
    QWidget* window_;
    QString path_;
    Scenario saved_;
};

} // namespace lab
