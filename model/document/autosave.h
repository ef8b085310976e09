#pragma once

#include <QDateTime>
#include <QObject>
#include <QTimer>
#include <memory>
#include <vector>

#include "model/document/document.h"

class QLockFile;

namespace kinetake {

/// Unsaved changes that a program left behind when it crashed or was killed.
struct LostWork {
    QString folder;
    QString title;
    QDateTime time;
};

/// Keeps a copy of a document's unsaved changes in the person's data folder. It never touches the project's
/// own file, and the copy goes when the changes are saved or given up.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// It belongs to the document.
    explicit Autosave(Document& document);
    ~Autosave() override;

    /// It does this by itself a few seconds after an edit.
    Status saveNow();

    /// Newest first. What a running program has autosaved is not lost.
    static std::vector<LostWork> lostWork();
    /// On failure the document and the lost work stay as they are.
    Status recover(const LostWork& work);
    static void discard(const LostWork& work);

Q_SIGNALS:
    /// Once, until it has succeeded again. It keeps trying.
    void failed(const kinetake::Error& error);

private:
    void follow();
    void removeCopy();

    Document& document_;
    QTimer timer_;
    QString folder_;
    std::unique_ptr<QLockFile> lock_;
    bool failing_ = false;
};

}  // namespace kinetake
