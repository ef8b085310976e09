#include "model/solvers/smoke/lettering.h"

#include "model/geometry/aabb.h"
#include "model/geometry/shapes.h"

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <memory>

namespace kinetake::smoke {
namespace {

constexpr int pixelsPerEm = 40;
constexpr std::size_t mostBytes = 200;

template <auto Destroy>
struct Destroyer {
    void operator()(auto* handle) const { Destroy(handle); }
};

template <class T, auto Destroy>
using Owned = std::unique_ptr<T, Destroyer<Destroy>>;

/// Null if no font has the character.
Owned<FT_FaceRec, FT_Done_Face> faceFor(FT_Library library, FcChar32 character, const std::string& family) {
    const Owned<FcCharSet, FcCharSetDestroy> characters(FcCharSetCreate());
    FcCharSetAddChar(characters.get(), character);
    const Owned<FcPattern, FcPatternDestroy> wanted(FcPatternBuild(
        nullptr, FC_FAMILY, FcTypeString, family.c_str(), FC_WEIGHT, FcTypeInteger, FC_WEIGHT_BOLD,
        FC_SCALABLE, FcTypeBool, FcTrue, FC_CHARSET, FcTypeCharSet, characters.get(), nullptr));
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Owned<FcPattern, FcPatternDestroy> font(FcFontMatch(nullptr, wanted.get(), &result));
    FcChar8* file = nullptr;
    int index = 0;
    FT_Face opened = nullptr;
    if (!font || FcPatternGetString(font.get(), FC_FILE, 0, &file) != FcResultMatch) return {};
    FcPatternGetInteger(font.get(), FC_INDEX, 0, &index);
    if (FT_New_Face(library, reinterpret_cast<const char*>(file), index, &opened) != 0) return {};
    Owned<FT_FaceRec, FT_Done_Face> face(opened);
    const bool isLoaded =
        FT_Get_Char_Index(opened, character) != 0 && FT_Set_Pixel_Sizes(opened, 0, pixelsPerEm) == 0 &&
        FT_Load_Char(opened, character, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) == 0;
    return isLoaded ? std::move(face) : nullptr;
}

/// A box for each run of ink in each row. A stroke that covers a quarter of a pixel counts, so none is lost.
void appendGlyph(const FT_GlyphSlotRec& glyph, Vec3 pen, Mesh& mesh) {
    constexpr double depth = 0.2 * pixelsPerEm;
    const FT_Bitmap& bitmap = glyph.bitmap;
    for (unsigned row = 0; row < bitmap.rows; ++row) {
        const unsigned char* line = bitmap.buffer + static_cast<std::ptrdiff_t>(row) * bitmap.pitch;
        for (unsigned end = 0, begin = 0; begin < bitmap.width; begin = ++end) {
            while (end < bitmap.width && line[end] >= 64) ++end;
            if (end == begin) continue;
            const Mesh run = boxMesh({static_cast<double>(end - begin), 1, depth});
            const auto first = static_cast<VertexIndex>(mesh.vertices.size());
            const Vec3 centre =
                pen + Vec3{glyph.bitmap_left + (begin + end) / 2.0, glyph.bitmap_top - 0.5 - row, 0};
            for (const Vec3& vertex : run.vertices) mesh.vertices.push_back(vertex + centre);
            for (const auto& [a, b, c] : run.triangles)
                mesh.triangles.push_back({first + a, first + b, first + c});
        }
    }
}

}  // namespace

Result<Mesh> letteringOf(const std::string& text, const std::string& family) {
    // Smoke is soft, and letters at their own spacing would run together.
    constexpr double tracking = 0.08 * pixelsPerEm, leading = 1.15 * pixelsPerEm;
    if (text.size() > mostBytes)
        return badInput("the text is too long for smoke to form; the limit is %1 bytes"_tr, mostBytes);
    FT_Library opened = nullptr;
    if (FT_Init_FreeType(&opened) != 0) throw std::bad_alloc();
    const Owned<FT_LibraryRec_, FT_Done_FreeType> library(opened);
    Mesh mesh;
    Vec3 pen;
    for (std::string_view rest = text; !rest.empty();) {
        FcChar32 character = 0;
        const auto bytes =
            static_cast<std::size_t>(std::max(1, FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(rest.data()),
                                                              &character, static_cast<int>(rest.size()))));
        if (character == '\n') {
            pen = {0, pen.y - leading, 0};
        } else if (const auto face = faceFor(opened, character, family)) {
            appendGlyph(*face->glyph, pen, mesh);
            pen.x += static_cast<double>(face->glyph->advance.x) / 64 + tracking;
        } else {
            return badInput("no installed font has the character \"%1\""_tr, rest.substr(0, bytes));
        }
        rest.remove_prefix(bytes);
    }
    if (mesh.triangles.empty()) return badInput("there is no text for the smoke to form"_tr);
    const Aabb bounds = Aabb::of(mesh.vertices);
    for (Vec3& vertex : mesh.vertices)
        vertex = (vertex - bounds.centre()) / std::max(bounds.size().x, 2 * bounds.size().y);
    return mesh;
}

}  // namespace kinetake::smoke
