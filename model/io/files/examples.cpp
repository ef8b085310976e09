#include "model/io/files/examples.h"

#include <algorithm>

#include "model/catalog/catalog.h"
#include "model/core/spelling.h"
#include "model/io/files/built_in_files.h"
#include "model/io/files/files.h"
#include "model/io/files/json.h"

namespace kinetake {

namespace {

/// Whether the catalog has the type of every object under this one.
bool hasKnownTypes(const Json& parent) {
    for (const char* member : {"objects", "children"}) {
        if (!parent.contains(member)) continue;
        for (const Json& child : parent.at(member)) {
            const std::string type = child.value("type", std::string());
            if (!findType(type) || !hasKnownTypes(child)) return false;
        }
    }
    return true;
}

bool needsMissingFamily(const Example& example, const std::vector<BuiltInFile>& files) {
    const auto file = std::ranges::find(files, example.id + ".kinetake", &BuiltInFile::name);
    if (file == files.end()) return false;
    return !hasKnownTypes(
        Json::parse(file->content, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true));
}

}  // namespace

std::string Example::path() const {
    return std::string(builtInScheme) + id;
}

const std::vector<Example>& examples() {
    static const std::vector<Example> all = [] {
        std::vector<Example> found = describedExamples();
        const std::vector<BuiltInFile> files = builtInFiles();
        std::erase_if(found, [&](const Example& example) { return needsMissingFamily(example, files); });
        std::ranges::stable_sort(found, {}, &Example::order);
        for (const BuiltInFile& file : files) {
            for (Example& example : found) {
                if (file.name == example.id + ".jpg" || file.name == example.id + ".png")
                    example.thumbnail = file.content;
            }
        }
        return found;
    }();
    return all;
}

Result<const Example*> findExample(std::string_view id) {
    std::vector<std::string> ids;
    for (const Example& example : examples()) {
        if (example.id == id) return &example;
        ids.push_back(example.id);
    }
    return badInput("there is no example \"%1\"; the nearest is \"%2\""_tr, id, nearestSpelling(id, ids));
}

}  // namespace kinetake
