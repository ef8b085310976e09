#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/io/scene/reference.h"
#include "model/platform/atomic_file.h"

namespace kinetake::cli {
namespace {

class ReferenceCommand : public Command {
public:
    void declare(Options& options) override {
        options.flag("--schema", schema_, "Give the JSON Schema of scene files instead");
        options.text("-o,--output", "FILE", path_, "Write it to a file");
    }

    Status run() override {
        const std::string text = schema_ ? sceneSchema() : propertyReference();
        if (!path_.empty()) return writeFileAtomically(path_, text);
        printLine(std::string_view(text).substr(0, text.size() - 1));
        return {};
    }

private:
    bool schema_ = false;
    std::string path_;
};

const Registration<ReferenceCommand> referenceRegistration("reference",
                                                           "List every type of object with its properties.");

}  // namespace
}  // namespace kinetake::cli
