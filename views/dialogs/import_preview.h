#pragma once

#include "model/io/import/scene_import.h"
#include "views/viewport/scene_view.h"

namespace kinetake {

class CollisionSurface;

/// A file as it would be imported, among what the scene already has. It plays the chosen clip.
class ImportPreview : public SceneView {
public:
    ImportPreview();

    void showImport(const MeshImport& import, const MeshFile& file, Assets& assets, PlacedSurfaces others);
    /// In the world. It has no mesh if no part is cloth.
    const MeshGeometry& cloth() const { return cloth_; }

private:
    void showFrame();

    ScenePtr scene_;
    Frame still_;
    MeshGeometry cloth_;
    std::shared_ptr<const CollisionSurface> animated_;
    QTimer ticks_;
    QElapsedTimer played_;
};

}  // namespace kinetake
