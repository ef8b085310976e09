#include "model/io/pattern/pattern_file.h"

#include "model/io/files/files.h"
#include "model/io/files/json_document.h"
#include "model/io/files/limits.h"
#include "model/pattern/pattern_objects.h"
#include "model/platform/atomic_file.h"
#include "model/scene/traits.h"

namespace kinetake {

bool isPatternFile(const std::string& path) {
    if (extensionOf(path) != ".json") return extensionOf(path) == ".dxf";
    const Result<std::string> text = readTextFile(path, limits::patternFileBytes);
    if (!text) return false;
    // A damaged pattern should be refused as one.
    const Result<JsonDocument> json = JsonDocument::parse(*text);
    return json ? json->root.contains("pattern") : text->find("\"panels\"") != std::string::npos;
}

Result<PatternFile> readPatternFile(const std::string& path, const std::string& size) {
    const bool isDxf = extensionOf(path) == ".dxf";
    KT_ASSIGN(std::string bytes, readFileBytes(path, limits::patternFileBytes));
    if (bytes.starts_with("AutoCAD Binary DXF"))
        return badInput("it is a binary DXF file; save it as ASCII"_tr).in(path);
    const Result<std::string> text = decodeText(std::move(bytes));
    if (!text) return text.error().in(path);
    Result<PatternFile> file = isDxf ? parsePatternDxf(*text, size) : parseGarmentCode(*text);
    if (!file) return file.error().in(path);
    if (!size.empty() && file->sizes.empty()) return badInput("it names no sizes"_tr).in(path);
    file->pattern.name = stemOf(path);
    return file;
}

Result<Pattern> exportablePattern(const Object& garment) {
    if (!garment.type->has(Trait::Garment))
        return badInput("it is not a garment, so it has no pattern"_tr).in(garment);
    KT_ASSIGN(Pattern pattern, patternOf(garment));
    if (pattern.panels.empty()) return badInput("it has no panels"_tr).in(garment);
    for (const Panel& panel : pattern.panels) KT_TRY(checkPanel(panel));
    return pattern;
}

Status exportPattern(const Object& garment, double seamAllowance, const std::string& path) {
    const std::string extension = extensionOf(path);
    if (extension != ".dxf" && extension != ".svg")
        return badInput("a pattern is written as .dxf or .svg"_tr).in(path);
    KT_ASSIGN(const Pattern pattern, exportablePattern(garment));
    return writeFileAtomically(path,
                               (extension == ".dxf" ? patternAsDxf : patternAsSvg)(pattern, seamAllowance));
}

}  // namespace kinetake
