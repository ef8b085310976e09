#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "model/document/project_assets.h"

// Opening in two steps: a slow one that any thread may take, and a quick one for the document's own.

namespace kinetake {

class Document;

/// A project that has been read, and belongs to no document yet. By default it is a new one.
struct ReadProject {
    Scene scene;
    std::string path, origin;  ///< As in Document.
    std::shared_ptr<ProjectAssets> assets = std::make_shared<ProjectAssets>();
};

std::string absolutePathOf(const std::string& path);

/// A project, a take or "example:ID", without the files that a project names.
Result<ReadProject> readProject(const std::string& path);
/// With those files. One that can't be read is left for the simulation to report.
Result<ReadProject> readProjectAndFiles(const std::string& path, const std::atomic<bool>& stop);

/// Reads the files that its scene names. It fails only by being stopped.
Status readFilesOf(ReadProject& project, const std::atomic<bool>& stop);

/// It takes the place of the open project, with no unsaved changes.
void showProject(Document& document, ReadProject project);

}  // namespace kinetake
