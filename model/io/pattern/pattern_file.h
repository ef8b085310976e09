#pragma once

#include <string>
#include <vector>

#include "model/pattern/pattern.h"

namespace kinetake {

struct PatternFile {
    Pattern pattern;
    Names sizes;            ///< Every size that the file holds; empty if it names none.
    std::string size;       ///< The one that was read.
    bool isPlaced = false;  ///< The file says where its panels stand round a body.
    std::vector<Message> warnings;
};

/// A DXF file, or a JSON file that has a "pattern".
bool isPatternFile(const std::string& path);

/// A pattern that `checkPattern` accepts, in this size or else the file's sample size. Errors name the file.
Result<PatternFile> readPatternFile(const std::string& path, const std::string& size = {});

// From decoded text.
Result<PatternFile> parseGarmentCode(std::string_view text);
Result<PatternFile> parsePatternDxf(std::string_view text, const std::string& size = {});

/// At true scale, with a cut line this far (m) outside each outline.
std::string patternAsDxf(const Pattern& pattern, double seamAllowance);
std::string patternAsSvg(const Pattern& pattern, double seamAllowance);

/// Writes a garment's pattern to a .dxf or .svg file.
Status exportPattern(const Object& garment, double seamAllowance, const std::string& path);
/// The pattern of a garment that has at least one panel, checked.
Result<Pattern> exportablePattern(const Object& garment);

}  // namespace kinetake
