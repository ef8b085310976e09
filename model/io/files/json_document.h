#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/core/result.h"
#include "model/io/files/json.h"

namespace kinetake {

/// Parsed JSON that can say on which line of its text a value starts.
struct JsonDocument {
    Json root;
    /// Of each value, parents before their children. Clear it after adding or removing any.
    std::vector<std::uint32_t> lines;

    /// UTF-8 text, in which comments are allowed. Errors name the line.
    static Result<JsonDocument> parse(std::string_view text);

    /// The same error, led by the line of this value, which must lie within `root`. It searches the tree.
    Error at(const Json& value, const Error& error) const;
};

/// Refuses all that `JsonDocument::parse` would.
Status checkJson(std::string_view text);

}  // namespace kinetake
