#include "model/io/scene/take_file.h"

#include "model/io/files/files.h"
#include "model/io/scene/input_files.h"
#include "model/io/scene/scene_file.h"

namespace kinetake {

ExportSource TakeFile::exportSource() const {
    return {scene, reader->frameCount(), [take = reader](FrameIndex index) { return take->frame(index); },
            [take = reader] { return take->files().value_or(nullptr); },
            [take = *this](const std::string& path) -> Status {
                const auto files = take.reader->files();
                return files ? checkOverwritingPacked(*take.scene, **files, path) : Status();
            }};
}

bool isTakePath(std::string_view path) {
    return extensionOf(path) == takeExtension;
}

Result<TakeFile> readTakeFile(const std::string& path, CutOffFile cutOff) {
    KT_ASSIGN(auto reader, TakeReader::open(path, cutOff));
    Result<Scene> scene = sceneFromText(reader->sceneText());
    if (!scene) return scene.error().in(path);
    return TakeFile{std::move(reader), std::make_shared<const Scene>(*std::move(scene))};
}

std::string takeSceneText(const Scene& scene) {
    return sceneToText(scene);
}

}  // namespace kinetake
