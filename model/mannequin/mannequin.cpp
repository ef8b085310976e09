#include "model/mannequin/mannequin.h"

#include "model/mannequin/body_shape.h"
#include "model/mannequin/clips.h"
#include "model/mannequin/remesh.h"

namespace kinetake {
namespace {

struct ModelledFigure {
    std::vector<Triangle> triangles;
    Skin skin;
};

ModelledFigure modelFigure() {
    using namespace figure;
    constexpr Vec3 low{0, -0.025, -0.17}, high{0.6, 1.75, 0.19};
    constexpr double cell = 0.01;
    constexpr EdgeSizing sizing{.shortest = 0.007, .longest = 0.021, .tolerance = 0.00085};
    Mesh body =
        joinedWithMirrorImage(remeshHalf(extractHalf(bodyDistance, low, high, cell), bodyDistance, sizing));
    const auto [sole, crown] = std::ranges::minmax(body.vertices, {}, &Vec3::y);
    for (Vec3& point : body.vertices) point.y = (point.y - sole.y) / (crown.y - sole.y) * modelledHeight;
    return {body.triangles, weighSkin(body)};
}

}  // namespace

MeshFile buildMannequin(const BodyMeasurements& measurements) {
    static const ModelledFigure modelled = modelFigure();
    figure::FittedBody body = figure::fitBody(modelled.skin, modelled.triangles, measurements);
    Rig rig = figure::assembleRig(body.joints, modelled.skin);
    rig.skin.bindVertices = body.vertices;
    rig.clips = figure::makeClips(rig, body);
    return {.mesh = {.vertices = std::move(body.vertices), .triangles = modelled.triangles},
            .rig = std::make_shared<const Rig>(std::move(rig))};
}

}  // namespace kinetake
