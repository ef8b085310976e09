#include "model/document/opening.h"

#include <QUndoStack>
#include <filesystem>

#include "model/document/document.h"
#include "model/io/files/files.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/take_file.h"

namespace kinetake {

std::string absolutePathOf(const std::string& path) {
    std::error_code problem;
    return isBuiltInPath(path) ? path : std::filesystem::absolute(path, problem).lexically_normal().string();
}

Result<ReadProject> readProject(const std::string& path) {
    ReadProject project;
    project.origin = absolutePathOf(path);
    if (!isTakePath(path)) {
        KT_ASSIGN(project.scene, readSceneFile(path));
        if (!isBuiltInPath(path)) project.path = project.origin;
        return project;
    }
    KT_ASSIGN(const TakeFile take, readTakeFile(path, CutOffFile::Salvage));
    KT_ASSIGN(const auto files, take.reader->files());
    project.scene = *take.scene;
    const Status whole = visitPaths(project.scene, [&](const Object&, const Descriptor&, std::string& key) {
        return files->requireKey(key);
    });
    if (!whole) return whole.error().in(path);
    project.assets->adopt(*files);
    return project;
}

Status readFilesOf(ReadProject& project, const std::atomic<bool>& stop) {
    return visitPaths(project.scene, [&](const Object&, const Descriptor& descriptor, std::string& file) {
        static_cast<void>(project.assets->check(descriptor.kind, file));
        return stop ? Status(cancelled()) : Status();
    });
}

Result<ReadProject> readProjectAndFiles(const std::string& path, const std::atomic<bool>& stop) {
    std::error_code problem;
    const auto written = std::filesystem::last_write_time(path, problem);
    KT_ASSIGN(ReadProject project, readProject(path));
    KT_TRY(readFilesOf(project, stop));
    // The document notices only the changes that other programs make once it has the project.
    if (!project.path.empty() && std::filesystem::last_write_time(path, problem) != written) {
        KT_ASSIGN(project.scene, readSceneFile(path));
    }
    return project;
}

void showProject(Document& document, ReadProject project) {
    document.recover(std::move(project.scene), std::move(project.path), std::move(project.origin),
                     std::move(project.assets));
    document.undoStack().setClean();
}

}  // namespace kinetake
