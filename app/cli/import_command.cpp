#include <filesystem>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/catalog/catalog.h"
#include "model/io/files/files.h"
#include "model/io/import/mesh_file.h"
#include "model/io/import/mesh_import.h"
#include "model/io/pattern/pattern_file.h"
#include "model/io/scene/scene_file.h"
#include "model/pattern/pattern_objects.h"
#include "model/scene/edits.h"
#include "model/scene/traits.h"
#include "model/scene/validation.h"

namespace kinetake::cli {
namespace {

class ImportCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("FILE", "", path_,
                         "A mesh, or a sewing pattern: GarmentCode's JSON, or DXF-AAMA/ASTM");
        options.required("-o,--output", "SCENE.kinetake", output_, "The scene to write");
        options.text("--size", "NAME", size_,
                     "Which of a graded pattern's sizes; its sample size by default");
        options.flag("--force", force_, "Replace the scene, if there is one");
    }

    Status run() override {
        if (extensionOf(output_) != sceneExtension)
            return badInput("a scene's name must end in .kinetake"_tr).in(output_);
        if (std::error_code problem; !force_ && std::filesystem::exists(output_, problem))
            return badInput("it already exists; --force replaces it"_tr).in(output_);
        const std::string extension = extensionOf(path_);
        KT_ASSIGN(std::vector<Object> objects,
                  extension == ".json" || extension == ".dxf" ? importPattern() : importMesh());
        Scene scene;
        for (Object& object : objects) addObject(scene, std::move(object));
        if (const Status valid = validate(scene); !valid) return valid.error().in(path_);
        return writeSceneFile(scene, output_);
    }

private:
    Result<std::vector<Object>> importPattern() const {
        if (!findTypeWith(Trait::Garment)) return badInput("this program was built without cloth"_tr);
        KT_ASSIGN(const PatternFile file, readPatternFile(path_, size_));
        for (const Message& warning : file.warnings) printWarning(Message("%1: %2"_tr, path_, warning));
        return std::vector{garmentOf(file.pattern, findTypeWith)};
    }

    Result<std::vector<Object>> importMesh() const {
        if (!isMeshPath(path_)) return badInput("it is neither a mesh nor a sewing pattern"_tr).in(path_);
        if (!size_.empty()) return badInput("it names no sizes"_tr).in(path_);
        MeshNotes notes;
        KT_ASSIGN(const MeshFile file, readMeshFile(path_, &notes));
        for (const Message& warning : notes.warnings) printWarning(warning);
        return importedObjects(guessImport(resolvePath(folderOf("."), path_), file), file);
    }

    std::string path_, output_, size_;
    bool force_ = false;
};

const Registration<ImportCommand> importRegistration("import", "Make a scene of a mesh or a sewing pattern.");

}  // namespace
}  // namespace kinetake::cli
