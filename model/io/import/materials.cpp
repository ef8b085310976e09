#include "model/io/import/materials.h"

#include <assimp/scene.h>

#include <filesystem>

#include "model/io/files/files.h"
#include "model/io/files/raster.h"

namespace kinetake {
namespace {

double srgbFromLinear(double linear) {
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
}

ImageSource imageSourceOf(const aiScene& scene, const aiMaterial& source, aiTextureType type) {
    aiString path;
    if (source.GetTexture(type, 0, &path) != AI_SUCCESS) return {};
    const aiTexture* embedded = scene.GetEmbeddedTexture(path.C_Str());
    ImageSource image{.path = path.C_Str(), .embedded = embedded != nullptr};
    // A height of 0 means that it is the content of an image file.
    if (embedded && embedded->mHeight == 0) {
        const auto* first = reinterpret_cast<const std::uint8_t*>(embedded->pcData);
        image.content.assign(first, first + embedded->mWidth);
    }
    return image;
}

/// An opacity map is its alpha if that varies, and otherwise its brightness.
void applyOpacity(Raster& raster, const Raster& opacity) {
    const bool byBrightness = opacity.isOpaque();
    for (std::size_t y = 0; y < raster.height; ++y) {
        for (std::size_t x = 0; x < raster.width; ++x) {
            const Raster::Pixel& mask = opacity.pixels[y * opacity.height / raster.height * opacity.width +
                                                       x * opacity.width / raster.width];
            raster.pixels[y * raster.width + x][3] =
                byBrightness ? static_cast<std::uint8_t>((mask[0] + mask[1] + mask[2]) / 3) : mask[3];
        }
    }
}

/// One image whose alpha is the material's opacity. It is the file itself where that already holds.
Result<Bytes> withOpacity(Bytes color, const Bytes& opacity, float cutoff) {
    if (opacity.empty() && (cutoff < 0 || isJpeg(color))) return color;
    KT_ASSIGN(Raster raster, decodeImage(color.empty() ? opacity : color));
    if (!opacity.empty()) {
        KT_ASSIGN(const Raster mask, decodeImage(opacity));
        if (color.empty()) std::ranges::fill(raster.pixels, Raster::Pixel{255, 255, 255, 255});
        applyOpacity(raster, mask);
        return encodePng(raster);
    }
    bool changed = false;
    for (Raster::Pixel& pixel : raster.pixels) {
        const std::uint8_t alpha = static_cast<float>(pixel[3]) >= 255 * cutoff ? 255 : 0;
        changed = std::exchange(pixel[3], alpha) != alpha || changed;
    }
    return changed ? encodePng(raster) : std::move(color);
}

}  // namespace

void TextureSource::write(ByteWriter& out) const {
    for (const ImageSource* image : {&color, &opacity}) {
        out.write(image->path);
        out.write(image->content);
        out.write(image->embedded);
    }
    out.write(replacesColor);
    out.write(alphaCutoff);
}

void TextureSource::read(ByteReader& in) {
    const auto readFlag = [&] {
        std::uint8_t flag = 0;
        in.read(flag);
        return flag != 0;
    };
    for (ImageSource* image : {&color, &opacity}) {
        in.read(image->path);
        in.read(image->content);
        image->embedded = readFlag();
    }
    replacesColor = readFlag();
    in.read(alphaCutoff);
}

Material convertMaterial(const aiScene& scene, const aiMaterial& source, TextureSource& texture) {
    Material material;
    if (aiString name; source.Get(AI_MATKEY_NAME, name) == AI_SUCCESS) material.name = name.C_Str();
    const aiTextureType type = source.GetTextureCount(aiTextureType_BASE_COLOR) > 0 ? aiTextureType_BASE_COLOR
                                                                                    : aiTextureType_DIFFUSE;
    texture.color = imageSourceOf(scene, source, type);
    texture.opacity = imageSourceOf(scene, source, aiTextureType_OPACITY);
    aiUVTransform tiling;
    source.Get(AI_MATKEY_UVTRANSFORM(type, 0), tiling);
    if (std::isfinite(tiling.mScaling.SquareLength() + tiling.mTranslation.SquareLength() +
                      tiling.mRotation)) {
        material.uvTransform = UvTransform::from({tiling.mScaling.x, tiling.mScaling.y}, tiling.mRotation,
                                                 {tiling.mTranslation.x, tiling.mTranslation.y});
    }
    aiColor4D color(1);
    const bool linear = source.Get(AI_MATKEY_BASE_COLOR, color) == AI_SUCCESS;
    if (!linear) source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    // Outside glTF an image stands in for the colour, which exporters then leave grey or black.
    texture.replacesColor = !linear;
    for (unsigned channel = 0; channel < 3; ++channel) {
        const double level = color[channel] > 0 ? std::min<double>(color[channel], 1) : 0;
        material.color[channel] = linear ? std::min(srgbFromLinear(level), 1.0) : level;
    }
    return material;
}

Result<std::string> readCompanion(const std::string& folder, std::string& path, std::size_t limit,
                                  MeshNotes& notes) {
    path = resolvePath(folder, path);
    notes.companions.push_back(path);
    Result<std::string> bytes = readFileBytes(path, limit);
    if (bytes) return bytes;
    const std::string name = std::filesystem::path(path).filename();
    for (const char* place : {"", "textures/", "Textures/", "../textures/"}) {
        const std::string other = resolvePath(folder, place + name);
        if (Result<std::string> found = readFileBytes(other, limit)) {
            notes.companions.push_back(path = other);
            return found;
        }
    }
    return bytes;
}

void ImageLoader::load(Material& material, TextureSource texture, const std::string& folder) {
    // Exporters name the colour's image again to say that its alpha counts.
    if (texture.opacity.path == texture.color.path) texture.opacity = {};
    Bytes color = contentOf(texture.color, folder);
    const Bytes opacity = contentOf(texture.opacity, folder);
    const bool colored = !color.empty();
    Result<Bytes> image =
        colored || !opacity.empty() ? withOpacity(std::move(color), opacity, texture.alphaCutoff) : Bytes();
    if (!image) leaveOut(image.error().in(colored ? texture.color.path : texture.opacity.path));
    if (image) material.texture = *std::move(image);
    if (material.texture.empty()) {
        material.uvTransform = {};
    } else if (colored && texture.replacesColor) {
        material.color = {1, 1, 1};
    }
}

Bytes ImageLoader::contentOf(ImageSource& image, const std::string& folder) {
    if (image.path.empty() || failures_ >= limits::missingImages) return {};
    Result<Bytes> content = [&]() -> Result<Bytes> {
        if (!image.embedded) {
            KT_ASSIGN(const std::string bytes, readCompanion(folder, image.path, budget_, notes_));
            image.content.assign(bytes.begin(), bytes.end());
        }
        if (image.content.size() > budget_) {
            return badInput("it is larger than the limit of %1 MiB"_tr, budget_ / limits::mebibyte)
                .in(image.path);
        }
        // What is no image counts too, or one large file could be read over and over.
        budget_ -= image.content.size();
        // Textures are stored in takes, which people pass on, so a material must not bring in any other file.
        if (const Result<ImageSize> size = imageSizeOf(image.content); !size)
            return size.error().in(image.path);
        return std::move(image.content);
    }();
    if (content) return *std::move(content);
    leaveOut(content.error());
    return {};
}

void ImageLoader::leaveOut(const Error& error) {
    ++failures_;
    notes_.warnings.emplace_back("a texture is left out: %1"_tr, error.message);
}

}  // namespace kinetake
