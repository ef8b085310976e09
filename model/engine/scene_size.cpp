#include "model/engine/scene_size.h"

#include <algorithm>
#include <cmath>

namespace kinetake {
namespace {

// Peak memory while recording, rounded up from runs of 100,000 triangles and a million particles.
constexpr double bytesPerClothTriangle = 1200, bytesPerRigidTriangle = 200, bytesPerPoint = 300;

double largestValue(const Object& object, const char* name) {
    const Property& property = object.get(name);
    double largest = property.keys.empty() ? std::get<double>(property.constant) : 0;
    for (const Key<Value>& key : property.keys) largest = std::max(largest, std::get<double>(key.value));
    return largest;
}

/// Files that can't be read count for nothing here, and are refused by whoever needs them.
class SizeEstimator {
public:
    SizeEstimator(const Scene& scene, Assets& assets)
        : duration_(scene.settings().duration), assets_(assets) {}

    /// Picking out a mesh's parts takes time, so without `exactly` the whole file counts.
    double bytesFor(const Object& object, bool exactly) const {
        const double perTriangle =
            object.type->name == "cloth" ? bytesPerClothTriangle : bytesPerRigidTriangle;
        return perTriangle * triangles(object, exactly) +
               bytesPerPoint * (object.value<double>("count") + particles(object) + rows(object));
    }

private:
    double triangles(const Object& object, bool exactly) const {
        const auto path = object.value<std::string>("mesh");
        if (path.empty()) return 0;
        const auto file = assets_.mesh(path);
        if (!file) return 0;
        if (!exactly) return static_cast<double>((*file)->mesh.triangles.size());
        const Result<Mesh> mesh = selectParts(**file, object.value<Names>("part"));
        return mesh ? static_cast<double>(mesh->triangles.size()) : 0;
    }

    double particles(const Object& object) const {
        constexpr double mostOfOneEmitter = 1e7;
        if (!object.type->find("rate") || !object.type->find("lifespan")) return 0;
        const double end = object.isSet("end") ? std::min(object.value<double>("end"), duration_) : duration_;
        const double seconds =
            std::min(largestValue(object, "lifespan"), end - object.value<double>("start"));
        return std::clamp(largestValue(object, "rate") * seconds, 0.0, mostOfOneEmitter);
    }

    double rows(const Object& object) const {
        constexpr double mostOfOneTable = 2e6;
        const auto path = object.value<std::string>("table");
        if (path.empty()) return 0;
        const auto text = assets_.text(path);
        return text ? std::min(static_cast<double>(std::ranges::count(**text, '\n')), mostOfOneTable) : 0;
    }

    double duration_;
    Assets& assets_;
};

}  // namespace

Status checkSceneSize(const Scene& scene, Assets& assets, double availableBytes) {
    const SizeEstimator estimator(scene, assets);
    const auto firstTooMany = [&](bool exactly) -> const Object* {
        double needed = 0;
        for (const Object* object : scene.objects()) {
            needed += estimator.bytesFor(*object, exactly);
            if (needed > availableBytes) return object;
        }
        return nullptr;
    };
    const Object* object = firstTooMany(false) ? firstTooMany(true) : nullptr;
    if (!object) return {};
    return badInput("with it, the scene would need more than the %1 GB of memory that can be used here"_tr,
                    std::floor(availableBytes / 1e8) / 10)
        .in(object->name);
}

}  // namespace kinetake
