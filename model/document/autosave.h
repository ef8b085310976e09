#pragma once

#include <QDateTime>
#include <QObject>
#include <QTimer>
#include <memory>
#include <vector>

#include "model/document/document.h"
#include "model/document/opening.h"
#include "model/platform/folder_lock.h"

namespace kinetake {

/// Unsaved changes that a program left behind when it crashed or was killed.
struct LostWork {
    QString folder;
    QString title;
    QDateTime time;
    bool edited = true;  ///< Otherwise only its takes were unsaved.
};

/// Keeps a copy of a document with unsaved changes or takes in the person's data folder. It never touches the
/// project's own file, and the copy goes when the changes are saved or given up.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// It belongs to the document.
    explicit Autosave(Document& document);
    ~Autosave() override;

    /// It does this by itself a few seconds after an edit.
    Status saveNow();
    /// Whether the project has takes in its scratch folder. A copy then stays, edited or not, or a crash
    /// would lose them.
    void setHasScratchTakes(bool has);

    /// Newest first. What a running program has autosaved is not lost.
    static std::vector<LostWork> lostWork();
    /// With the files that it names, on any thread.
    static Result<ReadProject> read(const LostWork& work, const std::atomic<bool>& stop);
    /// Opens what was read as unsaved changes, with the takes that it had.
    void recover(const LostWork& work, ReadProject project);
    static void discard(const LostWork& work);
    /// Whether the takes in the scratch folder of this name belong to any autosaved work.
    static bool refersTo(const QString& scratchName);

Q_SIGNALS:
    /// Once, until it has succeeded again. It keeps trying.
    void failed(const kinetake::Error& error);

private:
    void follow();
    void removeCopy();

    Document& document_;
    QTimer timer_;
    QString folder_;
    std::unique_ptr<FolderLock> lock_;
    std::vector<std::string> writtenMetadata_;  ///< Its texts and the keys of its files.
    bool failing_ = false, hasScratchTakes_ = false;
};

}  // namespace kinetake
