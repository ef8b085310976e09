#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "model/engine/engine.h"

namespace kinetake::test {

class MemoryAssets : public Assets {
public:
    void addMesh(const std::string& path, Mesh mesh);
    void addMeshFile(const std::string& path, MeshFile file);
    void addPointCache(const std::string& path, PointCache cache);
    void addText(const std::string& path, std::string text);

    Result<std::shared_ptr<const MeshFile>> mesh(const std::string& path) override;
    Result<std::shared_ptr<const std::string>> text(const std::string& path) override;
    Result<std::shared_ptr<const PointCache>> pointCache(const std::string& path) override;
    Result<std::shared_ptr<const Image>> image(const std::string& path) override;

private:
    std::map<std::string, std::shared_ptr<const MeshFile>> meshes_;
    std::map<std::string, std::shared_ptr<const std::string>> texts_;
    std::map<std::string, std::shared_ptr<const PointCache>> caches_;
};

/// A property's name with a constant or keys: `{"radius", 0.2}`, `{"position", keys({{0, a}, {1, b}})}`.
struct Setting {
    Setting(const char* property, Property keyed) : name(property), content(std::move(keyed)) {}
    Setting(const char* property, Value constant) : name(property), content{std::move(constant)} {}

    std::string name;
    Property content;
};

Property keys(std::vector<Key<Value>> list);

/// A scene with its files, built in a test.
struct Stage {
    Scene scene;
    std::shared_ptr<MemoryAssets> assets = std::make_shared<MemoryAssets>();

    ObjectId add(const char* type, const std::string& name, const std::vector<Setting>& settings = {},
                 ObjectId parent = sceneId);
    void set(ObjectId object, const std::vector<Setting>& settings);

    Result<Engine> start() const;
    /// Every frame from 0 to this time.
    std::vector<Frame> run(double seconds) const;
};

/// A rectangle of cells with alternating diagonals. Vertices run `along` first.
Mesh sheet(Vec3 along, Vec3 across, VertexIndex columns, VertexIndex rows, Vec3 corner = {});

}  // namespace kinetake::test
