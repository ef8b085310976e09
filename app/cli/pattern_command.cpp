#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/io/pattern/pattern_file.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/take_file.h"

namespace kinetake::cli {
namespace {

class PatternCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("FILE", "", path_, "A scene, example:ID or a take");
        options.required("--object", "NAME", object_, "The garment");
        options.required("-o,--output", "FILE", output_, "A .dxf or .svg file");
        options.integer("--seam-allowance", 0, 200, allowance_, "In millimetres; 10 by default");
    }

    Status run() override {
        KT_ASSIGN(const Scene scene, readScene());
        const Result<const Object*> garment = scene.require(object_);
        if (!garment) return garment.error().in(path_);
        return exportPattern(**garment, static_cast<double>(allowance_.value_or(10)) / 1000, output_);
    }

private:
    Result<Scene> readScene() const {
        if (!isTakePath(path_)) return readSceneFile(path_);
        KT_ASSIGN(const TakeFile take, readTakeFile(path_));
        return *take.scene;
    }

    std::string path_, object_, output_;
    std::optional<std::int64_t> allowance_;
};

const Registration<PatternCommand> patternRegistration("pattern",
                                                       "Write a garment's flat pattern at true scale.");

}  // namespace
}  // namespace kinetake::cli
