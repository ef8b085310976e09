#include "model/document/autosave.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <cstring>
#include "model/document/project_assets.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/scene/scene_file.h"
#include "model/platform/atomic_file.h"
#include "model/recording/compression.h"

namespace kinetake {
namespace {

constexpr int delayMs = 5000;
constexpr std::uint32_t metadataFormat = 1;

/// What a scene file does not say.
struct Metadata {
    std::string title, path, origin;
    PackedFiles files;  ///< Those that the scene has from a take.
};

QString recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

// The copy is a plain scene, so that a person can also rescue it by hand.
std::string sceneFileIn(const QString& folder) {
    return folder.toStdString() + "/scene.kinetake";
}

std::string metadataFileIn(const QString& folder) {
    return folder.toStdString() + "/about";
}

/// Beside the metadata, whose format has no room for it. Release 1.0 wrote none.
struct SavedState {
    DiskStamp stamp;  ///< Zero matches no file, so overwriting one is then always asked about.
    std::int64_t edited = 1;
};

std::string stateFileIn(const QString& folder) {
    return folder.toStdString() + "/state";
}

SavedState readState(const QString& folder) {
    SavedState state;
    const Result<std::string> content = readFileBytes(stateFileIn(folder), sizeof state);
    if (content && content->size() == sizeof state) std::memcpy(&state, content->data(), sizeof state);
    return state;
}

/// An empty file with the name of a scratch folder keeps that from being removed as stale.
QStringList scratchNamesIn(const QString& folder) {
    return QDir(folder + "/takes").entryList(QDir::Files);
}

Status writeScratchName(const std::string& scratchName, const QString& folder) {
    QDir names(folder + "/takes");
    names.removeRecursively();
    names.mkpath(names.path());
    return writeFileAtomically(names.path().toStdString() + '/' + scratchName, "");
}

Status writeMetadata(const Metadata& metadata, const QString& folder) {
    ByteWriter out;
    out.write(metadataFormat);
    for (const std::string* text : {&metadata.title, &metadata.path, &metadata.origin}) out.write(*text);
    for (const auto& [key, file] : metadata.files.byKey) {
        out.write(key);
        out.write(static_cast<std::uint32_t>(file.content.index()));
        out.write(file.encoded());
    }
    const Bytes bytes = out.take();
    return writeFileAtomically(metadataFileIn(folder), std::string(bytes.begin(), bytes.end()));
}

Result<Metadata> readMetadata(const QString& folder, bool withFiles) {
    KT_ASSIGN(const std::string content, readFileBytes(metadataFileIn(folder), limits::meshFileBytes));
    ByteReader in(bytesOf(content));
    Metadata metadata;
    std::uint32_t format = 0;
    in.read(format);
    in.require(format == metadataFormat);
    for (std::string* text : {&metadata.title, &metadata.path, &metadata.origin}) in.read(*text);
    while (withFiles && in.status() && !in.atEnd()) {
        std::string key;
        std::uint32_t kind = 0;
        Bytes bytes;
        in.read(key);
        in.read(kind);
        in.read(bytes);
        KT_ASSIGN(metadata.files.byKey[key], PackedFiles::File::decode(kind, bytes));
    }
    KT_TRY(in.status());
    return metadata;
}

}  // namespace

Autosave::Autosave(Document& document) : QObject(&document), document_(document) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] {
        const Status saved = saveNow();
        if (!saved) timer_.start(6 * delayMs);
        if (!std::exchange(failing_, !saved) && !saved) Q_EMIT failed(saved.error());
    });
    connect(&document, &Document::sceneChanged, this, &Autosave::follow);
    connect(&document, &Document::stateChanged, this, &Autosave::follow);
    // The copy is of the last project, whose takes have gone with it.
    connect(&document, &Document::replaced, this, [this] {
        hasScratchTakes_ = false;
        removeCopy();
    });
}

Autosave::~Autosave() {
    removeCopy();
}

void Autosave::setHasScratchTakes(bool has) {
    if (std::exchange(hasScratchTakes_, has) == has) return;
    follow();
    if (has && !failing_) timer_.start(0);
}

void Autosave::follow() {
    if (!document_.isModified() && !hasScratchTakes_) {
        timer_.stop();
        removeCopy();
    } else if (!timer_.isActive()) {
        timer_.start(delayMs);
    }
}

void Autosave::removeCopy() {
    if (!lock_) return;
    QFile::remove(QString::fromStdString(sceneFileIn(folder_)));
    lock_.reset();
    writtenMetadata_.clear();
    QDir(folder_).removeRecursively();
}

Status Autosave::saveNow() {
    if (!lock_) {
        folder_ = QString("%1/%2-%3")
                      .arg(recoveryFolder())
                      .arg(QCoreApplication::applicationPid())
                      .arg(std::chrono::system_clock::now().time_since_epoch().count());
        if (QDir().mkpath(folder_)) lock_ = FolderLock::acquire(folder_.toStdString());
        if (!lock_) {
            QDir().rmdir(folder_);
            return failure("the folder can't be written"_tr).in(recoveryFolder().toStdString());
        }
    }
    Scene scene = document_.sceneWithView();
    Metadata metadata{document_.title().toStdString(), document_.path(), document_.origin()};
    const PackedFiles adopted = document_.projectAssets().adopted();
    KT_TRY(visitPaths(scene, [&](const Object&, const Descriptor&, std::string& path) {
        if (const auto file = adopted.byKey.find(path); file != adopted.byKey.end())
            metadata.files.byKey.insert(*file);
        return Status();
    }));
    // The files may be large, and seldom change.
    const std::string& scratchName = document_.projectAssets().scratchName;
    std::vector<std::string> summary{metadata.title, metadata.path, metadata.origin, scratchName};
    for (const auto& [key, file] : metadata.files.byKey) summary.push_back(key);
    if (summary != writtenMetadata_) {
        KT_TRY(writeMetadata(metadata, folder_));
        KT_TRY(writeScratchName(scratchName, folder_));
        writtenMetadata_ = std::move(summary);
    }
    const SavedState state{document_.diskStamp().value_or(DiskStamp()), document_.isModified() ? 1 : 0};
    KT_TRY(writeFileAtomically(stateFileIn(folder_), {reinterpret_cast<const char*>(&state), sizeof state}));
    return writeFileAtomically(sceneFileIn(folder_), sceneToText(scene));
}

std::vector<LostWork> Autosave::lostWork() {
    std::vector<LostWork> found;
    for (const QFileInfo& entry : QDir(recoveryFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QFileInfo scene(QString::fromStdString(sceneFileIn(entry.filePath())));
        if (!scene.exists() || !FolderLock::acquire(entry.filePath().toStdString())) continue;
        const Result<Metadata> metadata = readMetadata(entry.filePath(), false);
        found.push_back({entry.filePath(),
                         metadata ? QString::fromStdString(metadata->title) : Document::tr("Untitled"),
                         scene.lastModified(), readState(entry.filePath()).edited != 0});
    }
    std::ranges::sort(found, [](const LostWork& a, const LostWork& b) { return a.time > b.time; });
    return found;
}

Result<ReadProject> Autosave::read(const LostWork& work, const std::atomic<bool>& stop) {
    const std::string file = sceneFileIn(work.folder);
    KT_ASSIGN(const std::string text, readTextFile(file, limits::sceneFileBytes));
    Result<Scene> scene = sceneFromText(text);
    if (!scene) return scene.error().in(file);
    // Without the rest, the scene is still worth having.
    Result<Metadata> metadata = readMetadata(work.folder, true);
    if (!metadata) metadata = Metadata{};
    ReadProject project{*std::move(scene), metadata->path, metadata->origin};
    project.assets->adopt(metadata->files);
    for (const QString& name : scratchNamesIn(work.folder)) {
        if (ScratchFolder::holds(name.toStdString() + '/')) project.assets->scratchName = name.toStdString();
    }
    KT_TRY(readFilesOf(project, stop));
    return project;
}

void Autosave::recover(const LostWork& work, ReadProject project) {
    document_.recover(std::move(project.scene), std::move(project.path), std::move(project.origin),
                      std::move(project.assets));
    document_.setDiskStamp(readState(work.folder).stamp);
    // The old copy goes only once there is a new one.
    if (saveNow()) discard(work);
}

void Autosave::discard(const LostWork& work) {
    QDir(work.folder).removeRecursively();
    ScratchFolder::removeStale();
}

bool Autosave::refersTo(const QString& scratchName) {
    return std::ranges::any_of(
        QDir(recoveryFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot),
        [&](const QFileInfo& work) { return scratchNamesIn(work.filePath()).contains(scratchName); });
}

}  // namespace kinetake
