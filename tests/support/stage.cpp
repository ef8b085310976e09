#include "tests/support/stage.h"

#include <numeric>

#include "model/animation/point_cache.h"
#include "model/catalog/catalog.h"
#include "model/scene/edits.h"
#include "tests/support/outcome.h"

namespace kinetake::test {

void MemoryAssets::addMesh(const std::string& path, Mesh mesh) {
    MeshPart whole{"mesh", std::vector<std::uint32_t>(mesh.triangles.size())};
    std::iota(whole.triangles.begin(), whole.triangles.end(), 0);
    meshes_[path] = std::make_shared<const MeshFile>(MeshFile{std::move(mesh), {whole}});
}

void MemoryAssets::addText(const std::string& path, std::string text) {
    texts_[path] = std::make_shared<const std::string>(std::move(text));
}

Result<std::shared_ptr<const MeshFile>> MemoryAssets::mesh(const std::string& path) {
    if (!meshes_.contains(path)) return Error{Fault::BadInput, Message::verbatim("no mesh " + path)};
    return meshes_.at(path);
}

Result<std::shared_ptr<const std::string>> MemoryAssets::text(const std::string& path) {
    if (!texts_.contains(path)) return Error{Fault::BadInput, Message::verbatim("no text " + path)};
    return texts_.at(path);
}

void MemoryAssets::addMeshFile(const std::string& path, MeshFile file) {
    meshes_[path] = std::make_shared<const MeshFile>(std::move(file));
}

void MemoryAssets::addPointCache(const std::string& path, PointCache cache) {
    caches_[path] = std::make_shared<const PointCache>(std::move(cache));
}

Result<std::shared_ptr<const PointCache>> MemoryAssets::pointCache(const std::string& path) {
    if (!caches_.contains(path)) return Error{Fault::BadInput, Message::verbatim("no cache " + path)};
    return caches_.at(path);
}

Result<std::shared_ptr<const Image>> MemoryAssets::image(const std::string& path) {
    return Error{Fault::BadInput, Message::verbatim("no image " + path)};
}

Property keys(std::vector<Key<Value>> list) {
    return {{}, std::move(list)};
}

ObjectId Stage::add(const char* type, const std::string& name, const std::vector<Setting>& settings,
                    ObjectId parent) {
    const ObjectId id = addObject(scene, {.name = name, .type = must(findType(type))}, parent).id;
    set(id, settings);
    return id;
}

void Stage::set(ObjectId object, const std::vector<Setting>& settings) {
    for (const Setting& setting : settings) scene.find(object)->set(setting.name, setting.content);
}

Result<Engine> Stage::start() const {
    return Engine::create(std::make_shared<const Scene>(scene), assets);
}

std::vector<Frame> Stage::run(double seconds) const {
    Engine engine = must(start());
    std::vector<Frame> frames{engine.publish()};
    const FrameIndex last = std::llround(seconds * scene.settings().fps);
    while (engine.frame() < last) {
        must(engine.step());
        frames.push_back(engine.publish());
    }
    return frames;
}

Mesh sheet(Vec3 along, Vec3 across, VertexIndex columns, VertexIndex rows, Vec3 corner) {
    Mesh mesh;
    for (VertexIndex row = 0; row <= rows; ++row) {
        for (VertexIndex column = 0; column <= columns; ++column) {
            mesh.vertices.push_back(corner + along * column / columns + across * row / rows);
            if (row == rows || column == columns) continue;
            const VertexIndex a = row * (columns + 1) + column, b = a + 1, c = b + columns + 1, d = c - 1;
            const bool rising = (row + column) % 2 == 1;
            mesh.triangles.push_back({a, b, rising ? c : d});
            mesh.triangles.push_back({rising ? a : b, c, d});
        }
    }
    return mesh;
}

}  // namespace kinetake::test
