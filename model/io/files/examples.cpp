#include "model/io/files/examples.h"

#include <algorithm>

#include "model/core/spelling.h"
#include "model/io/files/built_in_files.h"
#include "model/io/files/files.h"

namespace kinetake {

std::string Example::path() const {
    return std::string(builtInScheme) + id;
}

const std::vector<Example>& examples() {
    static const std::vector<Example> all = [] {
        std::vector<Example> found = describedExamples();
        std::ranges::stable_sort(found, {}, &Example::order);
        for (const BuiltInFile& file : builtInFiles()) {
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
