#include "views/render/points/splat_painter.h"

#include <limits>

namespace kinetake {
namespace {

constexpr int bloomCell = 6;  ///< In device pixels.
constexpr float noSplatDepth = std::numeric_limits<float>::max();

std::size_t indexIn(QSize image, int column, int row) {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(image.width()) +
           static_cast<std::size_t>(column);
}

std::uint8_t toUnorm8(float fraction) {
    return static_cast<std::uint8_t>(fraction * 255);
}

/// Light of any strength, brought smoothly below white. The gamma is 2, as in the shaders.
Rgba toneOfLight(Vec3f light) {
    const auto tone = [](float value) { return toUnorm8(std::sqrt(value / (1 + value))); };
    return {tone(light.x), tone(light.y), tone(light.z), 0};
}

/// One pass of the kernel (1 2 1), between elements that are `stride` apart.
void blurAlong(std::vector<Vec3f>& image, std::size_t stride, std::vector<Vec3f>& scratch) {
    scratch = image;
    for (std::size_t k = stride; k + stride < image.size(); ++k) {
        image[k] = scratch[k] * 0.5F + (scratch[k - stride] + scratch[k + stride]) * 0.25F;
    }
}

}  // namespace

void SplatPainter::begin(QSize pixels) {
    if (std::exchange(size_, pixels) != pixels) {
        const auto count =
            static_cast<std::size_t>(pixels.width()) * static_cast<std::size_t>(pixels.height());
        sums_.assign(count, {});
        depths_.assign(count, noSplatDepth);
        shaded_.resize(count);
    }
    lowestRow_ = pixels.height();
    rowsEnd_ = 0;
}

/// Spreads `area` pixels' worth of its colour over a bell of this radius, or if it is tiny over four pixels.
void SplatPainter::add(const Splat& splat, float radius, float area) {
    const bool tiny = radius <= 1.25F;
    const float reach = tiny ? 1 : radius, x = splat.x - 0.5F, y = splat.y - 0.5F;
    if (x + reach <= 0 || y + reach <= 0) return;
    const int left = static_cast<int>(std::max(0.F, x - reach + 1)),
              right = std::min(size_.width(), static_cast<int>(x + reach) + 1);
    const int bottom = static_cast<int>(std::max(0.F, y - reach + 1)),
              top = std::min(size_.height(), static_cast<int>(y + reach) + 1);
    if (left >= right || bottom >= top) return;
    lowestRow_ = std::min(lowestRow_, bottom);
    rowsEnd_ = std::max(rowsEnd_, top);
    const Vec3f color = componentProduct(splat.color, splat.color);
    const float perSquare = 1 / (reach * reach),
                peak = tiny ? area : area * perSquare * 3 / std::numbers::pi_v<float>;
    for (int row = bottom; row < top; ++row) {
        const float dy = static_cast<float>(row) - y;
        for (int column = left; column < right; ++column) {
            const float dx = static_cast<float>(column) - x,
                        bell = std::max(0.F, 1 - (dx * dx + dy * dy) * perSquare);
            const float weight = peak * (tiny ? (1 - std::abs(dx)) * (1 - std::abs(dy)) : bell * bell);
            const auto pixel = indexIn(size_, column, row);
            sums_[pixel].color += color * weight;
            sums_[pixel].coverage += weight;
            depths_[pixel] = std::min(depths_[pixel], splat.depth);
        }
    }
}

void SplatPainter::uploadBloom() {
    std::vector<Vec3f> scratch;
    for (int round = 0; round < 2; ++round) {
        blurAlong(bloom_, 1, scratch);
        blurAlong(bloom_, static_cast<std::size_t>(bloomSize_.width()), scratch);
    }
    std::vector<Rgba> toned(bloom_.size());
    std::ranges::transform(bloom_, toned.begin(), toneOfLight);
    bloomTexture_.allocate(bloomSize_, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, toned.data());
}

template <class Shade>
void SplatPainter::show(RenderPass& pass, const Shade& shade, bool withBloom) {
    if (lowestRow_ >= rowsEnd_) return;
    const QSize band(size_.width(), rowsEnd_ - lowestRow_);
    const auto first = indexIn(size_, 0, lowestRow_), end = indexIn(size_, 0, rowsEnd_);
    for (std::size_t pixel = first; pixel < end; ++pixel) {
        shaded_[pixel] =
            sums_[pixel].coverage > 0 ? shade(std::exchange(sums_[pixel], {})) : Rgba{0, 0, 0, 0};
    }
    if (withBloom) uploadBloom();
    colorTexture_.allocate(band, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, &shaded_[first], GL_NEAREST);
    depthTexture_.allocate(band, GL_R32F, GL_RED, GL_FLOAT, &depths_[first], GL_NEAREST);
    std::fill_n(&depths_[first], end - first, noSplatDepth);

    colorTexture_.bind(0);
    depthTexture_.bind(1);
    bloomTexture_.bind(2);
    pass.use(program_);
    program_.set("colors", 0);
    program_.set("depths", 1);
    program_.set("bloom", 2);
    program_.set("lowestRow", lowestRow_);
    program_.set("rows", band.height());
    program_.set("bloomCell", withBloom ? double{bloomCell} : 0.0);
    pass.drawScreen();
    glActiveTexture(GL_TEXTURE0);
}

void SplatPainter::drawAdditive(RenderPass& pass, std::span<const Splat> splats, double brightness) {
    if (splats.empty()) return;
    begin(pass.pixels);
    // A border of one cell keeps the blur from wrapping round.
    bloomSize_ = QSize(size_.width() / bloomCell + 3, size_.height() / bloomCell + 3);
    bloom_.assign(indexIn(bloomSize_, 0, bloomSize_.height()), {});
    // However small its stars are, a crowd stays visible: the fewer, the brighter each.
    const auto pixelsInPicture = static_cast<float>(size_.height() * size_.height());
    const float leastArea = std::min(1.F, 0.012F * pixelsInPicture / static_cast<float>(splats.size()));
    const auto largest = static_cast<float>(6 * pass.shot.pixelRatio);
    constexpr float bloomFraction = 0.35F / (bloomCell * bloomCell), exposure = 0.9F;
    for (const Splat& splat : splats) {
        const float radius = std::min(splat.radius, largest);
        const float area =
            std::max(leastArea, exposure * radius * radius) * splat.opacity * static_cast<float>(brightness);
        add(splat, 2 * radius, area);
        const int column = static_cast<int>(splat.x / bloomCell + 1),
                  row = static_cast<int>(splat.y / bloomCell + 1);
        if (column < 1 || row < 1 || column > bloomSize_.width() - 2 || row > bloomSize_.height() - 2)
            continue;
        bloom_[indexIn(bloomSize_, column, row)] +=
            componentProduct(splat.color, splat.color) * (area * bloomFraction);
    }
    show(
        pass, [](const Sum& sum) { return toneOfLight(sum.color); }, true);
}

void SplatPainter::drawAlphaBlended(RenderPass& pass, std::span<const Splat> splats) {
    if (splats.empty()) return;
    begin(pass.pixels);
    const auto least = static_cast<float>(0.55 * pass.shot.pixelRatio),
               largest = static_cast<float>(12 * pass.shot.pixelRatio);
    for (const Splat& splat : splats) {
        const float radius = std::clamp(splat.radius, least, largest);
        add(splat, 1.5F * radius, std::numbers::pi_v<float> * radius * radius * splat.opacity);
    }
    const auto shade = [](const Sum& sum) {
        const float opacity = sum.coverage / std::sqrt(0.5F + sum.coverage * sum.coverage);
        const auto channel = [&](float light) {
            return toUnorm8(opacity * std::sqrt(std::min(1.F, light / sum.coverage)));
        };
        return Rgba{channel(sum.color.x), channel(sum.color.y), channel(sum.color.z), toUnorm8(opacity)};
    };
    show(pass, shade, false);
}

}  // namespace kinetake
