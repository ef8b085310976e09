// Image files in memory: PNG, JPEG, BMP, GIF, TGA, TIFF and WebP.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/core/bytes.h"

namespace kinetake {

struct ImageSize {
    std::uint32_t width = 0, height = 0;
};

/// Pixels from the top row down, in sRGB with straight alpha.
struct Raster : ImageSize {
    using Pixel = std::array<std::uint8_t, 4>;

    std::vector<Pixel> pixels;

    bool isOpaque() const;
};

/// Reads only the header. It refuses what is no image, or is over the limit.
Result<ImageSize> imageSizeOf(ByteSpan file);
Result<Raster> decodeImage(ByteSpan file);
Bytes encodePng(const Raster& raster);

/// The same image as a PNG or JPEG file, which every program reads.
Result<Bytes> portableImage(Bytes file);
bool isJpeg(ByteSpan file);

enum class Opacity { Opaque, Cutout, Translucent };
/// An image that can't be read counts as opaque.
Opacity opacityOf(ByteSpan file);

}  // namespace kinetake
