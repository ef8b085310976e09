#include "views/modules/smoke/render/ray_marcher.h"

#include <QPolygonF>
#include <numbers>
#include "model/core/random.h"

namespace kinetake {
namespace {

enum TextureUnit { MarchedUnit, SmokeUnit, NoiseUnit, DepthUnit, FlowUnit, TintUnit, FireUnit };

void uploadVolume(const gl::Texture& texture, Cell size, const std::vector<Rgba>& cells, GLint wrap) {
    texture.bind(0, GL_TEXTURE_3D);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, size.z, size.y, size.x, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 cells.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_3D, filter, GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        glTexParameteri(GL_TEXTURE_3D, axis, wrap);
}

/// The device pixels that the bounds may cover, from the bottom left.
QRectF coveredPixels(const RenderPass& pass, const Aabb& bounds) {
    const Projection& projection = pass.shot.projection;
    const QRectF whole({}, pass.pixels);
    QPolygonF corners;
    for (unsigned k = 0; k < 8; ++k) {
        const auto pixel = projection.toScreen(bounds.corner(k));
        if (pixel)
            corners << QPointF(pixel->x(), projection.size().height() - pixel->y()) * pass.shot.pixelRatio;
    }
    if (corners.isEmpty()) return {};
    return corners.size() < 8 ? whole : corners.boundingRect() & whole;
}

void scissor(const QRect& pixels) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(pixels.x(), pixels.y(), pixels.width(), pixels.height());
}

struct MarchSettings {
    double stepCells;
    double downsampling;  ///< Viewport pixels along each marched one.
};

MarchSettings marchSettingsFor(const RenderPass& pass, const QRectF& pixels, const CellBox& box,
                               double wispCells) {
    // Samples for one picture. A software renderer takes about 15 million a second on each core.
    constexpr double whileMoving = 0.5e6, atRest = 6e6, unhurried = 80e6;
    const Shot& shot = pass.shot;
    const bool draft = shot.quality == Quality::Draft;
    const double budget = draft                                         ? whileMoving
                          : shot.interactive && gl::rendersInSoftware() ? atRest
                                                                        : unhurried;
    const double stepCells = wispCells * (draft ? 1.5 : 0.7);
    // The mean chord of a box, seen along a direction, is its volume over its outline's area.
    const Vec3 size = box.size().as<double>(), along = shot.projection.forward();
    const double chord =
        1 / (std::abs(along.x) / size.x + std::abs(along.y) / size.y + std::abs(along.z) / size.z);
    const double downsampling = std::sqrt(pixels.width() * pixels.height() * chord / stepCells / budget);
    // In steps of a quarter, or the grain would crawl as the smoke grows.
    return {stepCells, std::max(1.0, std::ceil(4 * downsampling) / 4)};
}

}  // namespace

/// Two copies of the noise are carried by the flow for a while, and each starts afresh while it is faded out
/// (Neyret 2003).
void RayMarcher::setNoiseUniforms(gl::Program& march, const Uploaded& volume, const DensityGrid& smoke,
                                  const CellBox& box, double time) {
    constexpr double tilesAcrossTheBox = 2.4, lifeSeconds = 0.8;
    const double perCell = tilesAcrossTheBox / largestComponent(smoke.box().size());
    march.set("noisePerCell", perCell);
    Eigen::Vector2d ages, weights;
    for (const int copy : {0, 1}) {
        const double lives = time / lifeSeconds + copy / 2.0, born = std::floor(lives);
        const Vec3 fresh = Random(copy).direction(static_cast<std::uint64_t>(born));
        march.set(copy == 0 ? "firstOrigin" : "secondOrigin", box.low.as<double>() * perCell + fresh);
        ages[copy] = (lives - born - 0.5) * lifeSeconds * 2 * volume.fastest * perCell;
        // Their squares sum to 1, so the detail keeps its contrast.
        weights[copy] = std::sin(std::numbers::pi * (lives - born));
    }
    march.set("ages", ages);
    march.set("weights", weights);
    const Vec3 span = volume.flowSize.as<double>() * volume.flowStride,
               perSpan{1 / span.x, 1 / span.y, 1 / span.z};
    march.set("flowPerCell", perSpan);
    march.set("flowOrigin",
              componentProduct(box.low.as<double>() - smoke.box().size().as<double>() / 2, perSpan) +
                  Vec3{0.5, 0.5, 0.5});
}

void RayMarcher::draw(RenderPass& pass, const Object& object, const DensityGrid& smoke, bool ghost) {
    const Shot& shot = pass.shot;
    const Uploaded& volume = upload(shot, object, smoke, ghost);
    // While there is no smoke yet, marching through one clear cell has the driver compile the shaders.
    const bool warmUp = volume.box.empty();
    if (warmUp && (!shot.interactive || std::exchange(warmedUp_, true))) return;
    const CellBox box = warmUp ? CellBox{{}, {1, 1, 1}} : volume.box;
    const Vec3 corner = smoke.toWorld(box.low.as<double>());
    const QRectF pixels =
        warmUp ? QRectF(0, 0, 1, 1) : coveredPixels(pass, {corner, smoke.toWorld(box.high.as<double>())});
    if (pixels.isEmpty()) return;
    const double wisps = object.value<double>("wisps", shot.frame->time);
    // Wisps are as fine as a grid of 96, whatever the real one.
    const MarchSettings settings =
        marchSettingsFor(pass, pixels, box, std::min(1.0, largestComponent(smoke.box().size()) / 96.0 + 0.2));
    const bool surfaces = std::ranges::any_of(shot.frame->objects, [](const ObjectFrame& part) {
        return !std::holds_alternative<GridGeometry>(part.geometry);
    });
    const std::string surfaceDefine = surfaces ? "#define SURFACES\n" : "";
    if (surfaces) pass.bindSceneDepth(DepthUnit);
    bindNoise(NoiseUnit);
    volume.texture.bind(SmokeUnit, GL_TEXTURE_3D);
    volume.flow.bind(FlowUnit, GL_TEXTURE_3D);
    volume.tints.bind(TintUnit, GL_TEXTURE_3D);
    volume.fire.bind(FireUnit, GL_TEXTURE_3D);

    bindTarget(pass.pixels);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    scissor(QRectF(pixels.topLeft() / settings.downsampling, pixels.size() / settings.downsampling)
                .toAlignedRect()
                .adjusted(-2, -2, 2, 2));
    gl::Program& march = program("smoke", surfaceDefine + (wisps > 0 ? "#define WISPS\n" : "") +
                                              (volume.isTinted && !ghost ? "#define TINTED\n" : "") +
                                              (volume.burns && !ghost ? "#define FIRE\n" : ""));
    pass.use(march);
    march.set("smoke", SmokeUnit);
    march.set("noise", NoiseUnit);
    march.set("flow", FlowUnit);
    march.set("tints", TintUnit);
    march.set("fire", FireUnit);
    march.set("hottest", double{LitSmoke::hottest});
    march.set("flameBrightness", object.value<double>("flame_brightness", shot.frame->time));
    march.set("widthPerCell", 1.0 / largestComponent(smoke.box().size()));
    march.set("sceneDepth", DepthUnit);
    march.set("eyeToCells", worldToCells(corner, smoke.grid.cellSize) * shot.projection.camera().pose());
    march.set("cells", box.size().as<double>());
    march.set("downsampling", settings.downsampling);
    march.set("outlineSlack", shot.quality == Quality::Fine && settings.downsampling == 1 ? 1.0 : 0.0);
    march.set("nearest", shot.projection.nearPlane());
    march.set("stepCells", settings.stepCells);
    march.set("largestDepth", volume.largestDepth);
    march.set("color", ghost ? ghostColor : shot.colorOf(object));
    march.set("wisps", wisps);
    setNoiseUniforms(march, volume, smoke, box, shot.frame->time);
    pass.drawScreen();

    pass.restoreTarget();
    glEnable(GL_BLEND);
    scissor(pixels.toAlignedRect());
    gl::Program& blend = program("smoke_blend", settings.downsampling > 1 ? surfaceDefine : "");
    pass.use(blend);
    marched_.bind(MarchedUnit);
    blend.set("marched", MarchedUnit);
    blend.set("sceneDepth", DepthUnit);
    blend.set("downsampling", settings.downsampling);
    pass.drawScreen();
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
}

void RayMarcher::dropUnused() {
    std::erase_if(uploaded_, [](const auto& entry) { return entry.second.frame.expired(); });
}

const RayMarcher::Uploaded& RayMarcher::upload(const Shot& shot, const Object& object,
                                               const DensityGrid& smoke, bool ghost) {
    Uploaded& volume = uploaded_[{object.id, ghost}];
    const FramePtr& frame = ghost ? shot.ghost : shot.frame;
    SmokeLighting lighting = SmokeLighting::of(object, shot.frame->time);
    if (ghost) lighting.opacity *= 0.35;
    if (volume.frame.lock() == frame && volume.lighting == lighting) return volume;
    const LitSmoke lit(smoke, lighting);
    volume.frame = frame;
    volume.lighting = lighting;
    volume.box = lit.box;
    volume.largestDepth = lit.largestDepth;
    volume.isTinted = !lit.tints.empty();
    volume.burns = !lit.fire.empty();
    if (volume.isTinted) uploadVolume(volume.tints, lit.box.size(), lit.tints, GL_CLAMP_TO_EDGE);
    if (volume.burns) uploadVolume(volume.fire, lit.box.size(), lit.fire, GL_CLAMP_TO_EDGE);
    const CarryingFlow flow(smoke);
    uploadVolume(volume.flow, flow.size, flow.cells, GL_CLAMP_TO_EDGE);
    volume.flowSize = flow.size;
    volume.flowStride = flow.stride;
    volume.fastest = flow.fastest;
    if (lit.box.empty()) {
        uploadVolume(volume.texture, {1, 1, 1}, {Rgba{0, 0, 0, 0}}, GL_CLAMP_TO_EDGE);
    } else {
        uploadVolume(volume.texture, lit.box.size(), lit.cells, GL_CLAMP_TO_EDGE);
    }
    return volume;
}

void RayMarcher::bindNoise(GLuint unit) {
    constexpr int side = TurbulenceNoise::side;
    if (!noise_) uploadVolume(noise_.emplace(), {side, side, side}, TurbulenceNoise().cells, GL_REPEAT);
    noise_->bind(unit, GL_TEXTURE_3D);
}

void RayMarcher::bindTarget(QSize pixels) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    if (std::exchange(marchedSize_, pixels) == pixels) return;
    marched_.allocate(pixels, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, marched_.id(), 0);
}

gl::Program& RayMarcher::program(const char* name, const std::string& defines) {
    return programs_.try_emplace(name + defines, name, defines).first->second;
}

}  // namespace kinetake
