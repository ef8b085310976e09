#include <filesystem>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/io/files/examples.h"
#include "model/io/files/json.h"
#include "model/io/scene/scene_file.h"

namespace kinetake::cli {
namespace {

class ExamplesCommand : public Command {
public:
    void declare(Options& options) override {
        options.flag("--json", json_, "Print JSON");
        options.text("--save", "ID", saved_, "Write this example and its files to ID.kinetake, to edit");
    }

    Status run() override {
        if (!saved_.empty()) return save();
        Json list = Json::array();
        std::string_view group;
        for (const Example& example : examples()) {
            list.push_back({{"id", example.id},
                            {"title", example.title.english()},
                            {"sentence", example.sentence.english()},
                            {"group", example.group.english()}});
            if (json_) continue;
            if (group != example.group.english()) printLine(group = example.group.english());
            std::string id = example.id;
            id.resize(std::max<std::size_t>(id.size() + 1, 15), ' ');
            printLine("  " + id + example.title.english());
        }
        if (json_) printLine(compactJson(std::move(list)));
        return {};
    }

private:
    Status save() const {
        KT_ASSIGN(const Example* example, findExample(saved_));
        const std::string path = example->id + std::string(sceneExtension);
        if (std::error_code code; std::filesystem::exists(path, code))
            return badInput("it already exists"_tr).in(path);
        KT_ASSIGN(const Scene scene, readSceneFile(example->path()));
        KT_TRY(writeSceneFile(scene, path));
        printLine(path);
        return {};
    }

    bool json_ = false;
    std::string saved_;
};

const Registration<ExamplesCommand> examplesRegistration("examples", "List the built-in examples.");

}  // namespace
}  // namespace kinetake::cli
