#pragma once

#include <QObject>

#include "views/widgets/workbench.h"

namespace kinetake {

/// The File menu's dealings with projects, and the questions that keep work from being lost.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    explicit ProjectCommands(Workbench& bench);

    /// A project, a take, "example:ID" or a mesh. False if it failed or the person went back.
    bool open(const QString& path);
    /// Offers to save any changes. False if the person wants to go on working.
    bool mayDiscard();

private:
    void addActions();
    void fillRecentMenu(QMenu& menu);
    bool importMesh(const QString& path);
    bool save();
    bool saveAs();
    bool reportSaving(const Status& outcome);
    QString greeting() const;

    Workbench& bench_;
};

}  // namespace kinetake
