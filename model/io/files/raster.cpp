#include "model/io/files/raster.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <tiffio.h>
#include <webp/decode.h>

#include <algorithm>
#include <memory>
#include <sstream>
#include <tiffio.hxx>

#include "model/io/files/limits.h"

namespace kinetake {
namespace {

using namespace std::string_view_literals;

bool hasSignature(ByteSpan file, std::string_view signature) {
    return std::string_view(reinterpret_cast<const char*>(file.data()), file.size()).starts_with(signature);
}

bool isTiff(ByteSpan file) {
    return hasSignature(file, "II*\0"sv) || hasSignature(file, "MM\0*"sv);
}

bool isWebp(ByteSpan file) {
    return hasSignature(file, "RIFF");
}

class TiffImage {
public:
    explicit TiffImage(ByteSpan file) : stream_(std::string(file.begin(), file.end())) {
        // Its default handlers print to the terminal.
        [[maybe_unused]] static const bool silenced =
            (TIFFSetErrorHandler(nullptr), TIFFSetWarningHandler(nullptr), true);
        tiff_.reset(TIFFStreamOpen("image", &stream_));
    }

    ImageSize size() const {
        ImageSize size;
        if (!tiff_) return size;
        TIFFGetField(tiff_.get(), TIFFTAG_IMAGEWIDTH, &size.width);
        TIFFGetField(tiff_.get(), TIFFTAG_IMAGELENGTH, &size.height);
        return size;
    }

    bool readInto(Raster& raster) const {
        std::vector<std::uint32_t> packed(raster.pixels.size());
        if (TIFFReadRGBAImageOriented(tiff_.get(), raster.width, raster.height, packed.data(),
                                      ORIENTATION_TOPLEFT, 1) == 0)
            return false;
        std::memcpy(raster.pixels.data(), packed.data(), std::span(packed).size_bytes());
        // It gives premultiplied colours.
        for (Raster::Pixel& pixel : raster.pixels) {
            for (std::size_t k = 0; k < 3 && pixel[3] > 0; ++k)
                pixel[k] = static_cast<std::uint8_t>(std::min(pixel[k] * 255 / pixel[3], 255));
        }
        return true;
    }

private:
    std::istringstream stream_;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, TIFFClose};
};

bool decodeWithStb(ByteSpan file, Raster& raster) {
    int width = 0, height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &width, &height, nullptr, 4),
        stbi_image_free);
    if (!pixels || static_cast<std::size_t>(width) * height != raster.pixels.size()) return false;
    std::memcpy(raster.pixels.data(), pixels.get(), std::span(raster.pixels).size_bytes());
    return true;
}

}  // namespace

bool Raster::isOpaque() const {
    return std::ranges::all_of(pixels, [](const Pixel& pixel) { return pixel[3] == 255; });
}

Result<ImageSize> imageSizeOf(ByteSpan file) {
    ImageSize size;
    int width = 0, height = 0;
    if (isTiff(file)) {
        size = TiffImage(file).size();
    } else if ((isWebp(file) ? WebPGetInfo(file.data(), file.size(), &width, &height)
                             : stbi_info_from_memory(file.data(), static_cast<int>(file.size()), &width,
                                                     &height, nullptr)) != 0) {
        // A BMP file's height is negative if its top row comes first.
        size = {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(std::abs(height))};
    }
    if (size.width == 0 || size.height == 0)
        return badInput("it is not a PNG, JPEG, BMP, GIF, TGA, TIFF or WebP image"_tr);
    if (std::uint64_t{size.width} * size.height > limits::imagePixels)
        return badInput("it has more than %1 pixels"_tr, limits::imagePixels);
    return size;
}

Result<Raster> decodeImage(ByteSpan file) {
    KT_ASSIGN(const ImageSize size, imageSizeOf(file));
    Raster raster{size, std::vector<Raster::Pixel>(std::size_t{size.width} * size.height)};
    const auto decodeWebp = [&] {
        return WebPDecodeRGBAInto(file.data(), file.size(), raster.pixels[0].data(),
                                  std::span(raster.pixels).size_bytes(),
                                  static_cast<int>(4 * size.width)) != nullptr;
    };
    const bool decoded = isTiff(file)   ? TiffImage(file).readInto(raster)
                         : isWebp(file) ? decodeWebp()
                                        : decodeWithStb(file, raster);
    if (!decoded) return badInput("it is damaged or cut off"_tr);
    return raster;
}

Bytes encodePng(const Raster& raster) {
    Bytes file;
    const auto append = [](void* target, void* data, int size) {
        Bytes& bytes = *static_cast<Bytes*>(target);
        const auto* first = static_cast<const std::uint8_t*>(data);
        bytes.insert(bytes.end(), first, first + size);
    };
    stbi_write_png_to_func(append, &file, static_cast<int>(raster.width), static_cast<int>(raster.height), 4,
                           raster.pixels.data(), 0);
    return file;
}

Result<Bytes> portableImage(Bytes file) {
    if (hasSignature(file, "\x89PNG") || isJpeg(file)) return file;
    KT_ASSIGN(const Raster raster, decodeImage(file));
    return encodePng(raster);
}

bool isJpeg(ByteSpan file) {
    return hasSignature(file, "\xFF\xD8");
}

Opacity opacityOf(ByteSpan file) {
    if (isJpeg(file)) return Opacity::Opaque;
    const Result<Raster> raster = decodeImage(file);
    if (!raster || raster->isOpaque()) return Opacity::Opaque;
    const auto isPartial = [](const Raster::Pixel& pixel) { return pixel[3] != 0 && pixel[3] != 255; };
    return std::ranges::any_of(raster->pixels, isPartial) ? Opacity::Translucent : Opacity::Cutout;
}

}  // namespace kinetake
