#pragma once

#include <memory>
#include <string>

#include "model/io/export/export.h"
#include "model/recording/take_reader.h"

namespace kinetake {

/// A take with its scene read.
struct TakeFile {
    std::shared_ptr<TakeReader> reader;
    ScenePtr scene;  ///< Its paths are the keys of `reader->files()`.

    ExportSource exportSource() const;
};

bool isTakePath(std::string_view path);

Result<TakeFile> readTakeFile(const std::string& path, CutOffFile cutOff = CutOffFile::Refuse);

/// The text in which a take holds its scene.
std::string takeSceneText(const Scene& scene);

}  // namespace kinetake
