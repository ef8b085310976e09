#include "views/dialogs/import_preview.h"

#include "model/scene/edits.h"
#include "model/sim/collider.h"
#include "model/sim/collision_surface.h"

namespace kinetake {

ImportPreview::ImportPreview() {
    constexpr int frameMilliseconds = 33;
    ticks_.setInterval(frameMilliseconds);
    connect(&ticks_, &QTimer::timeout, this, [this] {
        if (isVisible()) showFrame();
    });
}

void ImportPreview::showImport(const MeshImport& import, const MeshFile& file, Assets& assets,
                               PlacedSurfaces others) {
    Scene scene;
    still_ = {};
    cloth_ = {};
    animated_ = nullptr;
    for (const PlacedSurface& other : others) {
        Object& object = addObject(scene, {.type = other.object.type});
        for (const char* property : {"color", "visible"}) object.set(property, other.object.get(property));
        still_.objects.push_back({object.id, MeshGeometry{other.mesh}});
    }
    for (const PartRole role : {PartRole::Cloth, PartRole::Collider}) {
        if (!import.uses(role)) continue;
        if (role == PartRole::Collider && !import.clip.empty()) {
            const Object& body = addObject(scene, importedObject(import, file, role));
            animated_ = makeCollider(body, scene.settings().fps, assets, nullptr).value_or(nullptr);
            if (animated_) continue;
        }
        const MeshGeometry geometry{std::make_shared<const Mesh>(importedMesh(import, file, role))};
        if (role == PartRole::Cloth) cloth_ = geometry;
        still_.objects.push_back({addObject(scene, {.type = typeForRole(role)}).id, geometry});
    }
    scene_ = std::make_shared<const Scene>(std::move(scene));
    played_.start();
    animated_ ? ticks_.start() : ticks_.stop();
    showFrame();
}

void ImportPreview::showFrame() {
    Frame frame = still_;
    frame.time = static_cast<double>(played_.elapsed()) / 1000;
    if (animated_) frame.objects.push_back({animated_->id, animated_->geometryAt(frame.time)});
    setContent(scene_, std::make_shared<const Frame>(std::move(frame)));
}

}  // namespace kinetake
