#include "views/render/points/impostor_painter.h"

#include <array>

#include "model/scene/display_options.h"

namespace kinetake {
namespace {

/// As impostor.glsl numbers them.
enum class ImpostorShading { Studio, Starlight, Disc, Outline };

ImpostorShading shadingOf(const Shot& shot, const VisiblePoints& points) {
    if (shot.mode == DrawMode::Lines) return ImpostorShading::Outline;
    if (points.style == PointStyle::Discs || (points.style == PointStyle::Automatic && points.look.flat))
        return ImpostorShading::Disc;
    return points.look.starlight ? ImpostorShading::Starlight : ImpostorShading::Studio;
}

/// The largest stars light the rest.
void setStarlight(gl::Program& program, const PointLook::Starlight& light,
                  std::span<const Impostor> impostors) {
    constexpr std::size_t mostLights = 8;
    std::vector<Impostor> stars;
    std::ranges::copy_if(impostors, std::back_inserter(stars),
                         [](const Impostor& impostor) { return impostor.glow > 0; });
    std::ranges::stable_sort(stars, std::greater(), &Impostor::radius);
    stars.resize(std::min(stars.size(), mostLights));
    std::array<std::array<float, 4>, mostLights> places{};
    std::array<Vec3f, mostLights> colors{};
    for (std::size_t k = 0; k < stars.size(); ++k) {
        const auto& [centre, radius, color, glow] = stars[k];
        places[k] = {centre.x, centre.y, centre.z, radius};
        // Half way to white, or a blue planet would be black under a red sun.
        const Vec3f tint =
            Vector3<std::uint8_t>{color.r, color.g, color.b}.as<float>() / 510 + Vec3f{0.5, 0.5, 0.5};
        colors[k] = componentProduct(tint, tint) * static_cast<float>(light.brightness);
    }
    glUniform4fv(program.location("lightPlaces"), mostLights, places[0].data());
    glUniform3fv(program.location("lightColors"), mostLights, &colors[0].x);
    program.set("lights", static_cast<int>(stars.size()));
    program.set("attenuates", light.attenuates ? 1.0 : 0.0);
    program.set("headlight", !light.headlight ? 0.0 : stars.empty() ? 0.95 : 0.16);
}

}  // namespace

void ImpostorPainter::draw(RenderPass& pass, gl::Program& program, const VisiblePoints& points) {
    if (chosen_.empty()) return;
    buffer_.upload(chosen_);
    vertices_.attribute(0, buffer_, 4, GL_FLOAT, sizeof(Impostor), offsetof(Impostor, centre), 1);
    vertices_.attribute(1, buffer_, 4, GL_UNSIGNED_BYTE, sizeof(Impostor), offsetof(Impostor, color), 1);
    vertices_.attribute(2, buffer_, 1, GL_FLOAT, sizeof(Impostor), offsetof(Impostor, glow), 1);
    vertices_.bind();
    pass.use(program);
    const ImpostorShading shading = shadingOf(pass.shot, points);
    const PointLook::Starlight light = points.look.starlight.value_or(PointLook::Starlight());
    program.set("shading", static_cast<int>(shading));
    program.set("brightness", light.brightness);
    if (shading == ImpostorShading::Starlight) setStarlight(program, light, points.impostors);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(chosen_.size()));
}

void ImpostorPainter::drawSolid(RenderPass& pass, const VisiblePoints& points) {
    chosen_.clear();
    if (pass.shot.mode == DrawMode::Lines) return;
    // Small ones are nearly all rim, and a crowd of them is not worth drawing twice.
    constexpr std::size_t crowd = 500;
    const double least = points.impostors.size() > crowd
                             ? 6 * pass.shot.projection.metresPerPixel(pass.shot.projection.camera().target)
                             : 0;
    std::ranges::copy_if(points.impostors, std::back_inserter(chosen_), [&](const Impostor& impostor) {
        return impostor.color.a == 255 && impostor.radius > least;
    });
    draw(pass, solid_, points);
}

void ImpostorPainter::drawSoft(RenderPass& pass, const VisiblePoints& points) {
    chosen_ = points.impostors;
    std::ranges::stable_sort(chosen_, {}, [](const Impostor& impostor) { return impostor.centre.z; });
    draw(pass, soft_, points);
    if (pass.shot.mode != DrawMode::Fill) return;
    std::erase_if(chosen_, [](const Impostor& impostor) { return impostor.glow == 0; });
    // A screen blend, so that glows add up towards white and never clip.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE);
    draw(pass, glow_, points);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace kinetake
