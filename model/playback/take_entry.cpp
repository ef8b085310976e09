#include "model/playback/take_entry.h"

#include <limits>

#include "model/io/scene/take_file.h"
#include "model/recording/take_storage.h"
#include "model/recording/take_writer.h"
#include "model/scene/difference.h"

namespace kinetake {

FrameIndex commonFrames(const Scene& a, const Scene& b) {
    return firstDifferingFrame(a, b).value_or(std::numeric_limits<FrameIndex>::max());
}

Result<FramePtr> TakeEntry::read(FrameIndex index, bool onlyDiagnostics) {
    if (index < 0 || index >= frames) return FramePtr();
    if (FramePtr recent = session ? session->recentFrame(index) : nullptr) return recent;
    if (!reader) {
        KT_ASSIGN(reader, TakeReader::open(path, CutOffFile::Salvage));
    }
    if (index >= reader->frameCount()) KT_TRY(reader->refresh());
    if (index >= reader->frameCount()) return FramePtr();
    if (!onlyDiagnostics) return reader->frame(index);
    KT_ASSIGN(Frame frame, reader->diagnostics(index));
    return std::make_shared<const Frame>(std::move(frame));
}

Result<std::shared_ptr<TakeReader>> TakeEntry::openForExport() {
    std::shared_ptr<TakeReader> opened = exportReader.lock();
    if (!opened) {
        KT_ASSIGN(opened, TakeReader::open(path, CutOffFile::Salvage));
        exportReader = opened;
    }
    return opened;
}

std::uint64_t TakeEntry::bytes() const {
    return session && bytesBeingWritten > 0 ? bytesBeingWritten : takeBytes(path);
}

bool TakeEntry::isDisposable(FrameIndex from, int currentGesture) const {
    constexpr double maxPlaySeconds = 0.5, maxComputeSeconds = 2;
    if (!label.name.empty() || !exportReader.expired()) return false;
    if (currentGesture != 0 && gesture == currentGesture) return true;
    const auto own = static_cast<double>(frames - std::max(from, label.forkFrame));
    return std::isfinite(secondsPerFrame) && own < maxPlaySeconds * fps &&
           own * secondsPerFrame < maxComputeSeconds;
}

bool TakeEntry::isPrecious() const {
    constexpr double longestRemakingSeconds = 60;
    return !label.name.empty() || static_cast<double>(frames) * secondsPerFrame > longestRemakingSeconds;
}

void TakeEntry::applyReport(const SessionReport& report) {
    frames = report.frames;
    bytesBeingWritten = report.closed ? 0 : report.bytes;
    if (std::isfinite(secondsPerFrame)) secondsPerFrame = report.secondsPerFrame;
    if (report.closed) session = nullptr;
}

Result<Scene> TakeEntry::restoreScene(const std::map<std::string, std::string>& pathOfKey,
                                      ProjectAssets& assets) const {
    Scene restored = *scene;
    std::shared_ptr<PackedFiles> files;
    KT_TRY(visitPaths(restored, [&](const Object&, const Descriptor& descriptor, std::string& key) -> Status {
        const auto known = pathOfKey.find(key);
        if (known != pathOfKey.end() && ScenePacker::isFile(key, descriptor.kind, known->second, assets)) {
            key = known->second;
            return {};
        }
        if (!files) {
            KT_ASSIGN(const auto opened, TakeReader::open(path, CutOffFile::Salvage));
            KT_ASSIGN(files, opened->files());
            assets.adopt(*files);
        }
        return files->requireKey(key);
    }));
    return restored;
}

std::optional<std::string> TakeEntry::restoreFile(ObjectId object, const std::string& property,
                                                  const std::string& missingPath,
                                                  ProjectAssets& assets) const {
    const Object* recorded = scene->find(object);
    if (!recorded || !recorded->type->find(property)) return {};
    auto key = recorded->value<std::string>(property);
    if (!key.ends_with('/' + missingPath.substr(missingPath.rfind('/') + 1))) return {};
    const auto opened = TakeReader::open(path, CutOffFile::Salvage);
    const auto files = opened ? (*opened)->files().value_or(nullptr) : nullptr;
    if (!files || !files->requireKey(key)) return {};
    assets.adopt(*files);
    return key;
}

Status TakeEntry::storeScene(const PackedScene& packed) {
    if (*packed.keyed == *scene || commonFrames(*packed.keyed, *scene) < frames) return {};
    TakeStart start{.sceneToText = takeSceneText, .label = label, .source = path, .keptFrames = frames};
    start.scene = packed;
    reader.reset();
    KT_ASSIGN(TakeLock lock, TakeLock::acquire(path));
    KT_ASSIGN(const auto writer, TakeWriter::open(std::move(lock), start));
    scene = packed.keyed;
    return writer->close();
}

}  // namespace kinetake
