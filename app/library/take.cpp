#include "app/library/access.h"
#include "model/core/spelling.h"
#include "model/frame/element_owners.h"
#include "model/frame/parts.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/files/raster.h"
#include "model/io/scene/take_file.h"
#include "model/platform/process.h"
#include "model/platform/shared_library.h"
#include "model/platform/temporary_folder.h"

#include <filesystem>
#include <sstream>

namespace kinetake::api {
namespace {

/// Drawing needs Qt and OpenGL, and volumes OpenVDB, none of which belongs in another program's process.
std::vector<std::string> callProgram(const char* command, const std::string& take, const std::string& output,
                                     const std::vector<std::string>& options) {
    // The first is where an installation has it, and the second where the build tree has.
    const std::string installed = folderOfThisCode() + "/" KINETAKE_INSTALLED_PROGRAM;
    std::error_code problem;
    std::vector<std::string> words{
        std::filesystem::exists(installed, problem) ? installed : folderOfThisCode() + "/../../bin/kinetake",
        command, take, "--output=" + output};
    words.insert(words.end(), options.begin(), options.end());
    const TemporaryFolder folder = valueOf(TemporaryFolder::create());
    const std::string log = folder.path() + "/log";
    const int status = valueOf(ChildProcess::start(words, ".", log)).waitForExitStatus();
    const Error::Cause cause = status == 2 ? Error::Cause::BadInput : Error::Cause::Failed;

    constexpr std::string_view errorLead = "kinetake: error: ", warningLead = "kinetake: warning: ";
    const std::string said = valueOf(readTextFile(log, limits::textFileBytes));
    std::vector<std::string> warnings;
    std::istringstream lines(said);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(errorLead)) throw Error(cause, line.substr(errorLead.size()));
        if (line.starts_with(warningLead)) warnings.push_back(line.substr(warningLead.size()));
    }
    if (status != 0) throw Error(cause, failure("%1 failed: %2"_tr, command, said).message.english());
    return warnings;
}

}  // namespace

struct Take::State : TakeFile {
    void check(std::int64_t index) const {
        if (index < 0 || index >= reader->frameCount())
            raise(badInput("there is no frame %1; the take has frames 0 to %2"_tr, index,
                           reader->frameCount() - 1));
    }

    FramePtr frame(std::int64_t index) const {
        check(index);
        return valueOf(reader->frame(index));
    }

    std::string path;  ///< Absolute, since the working folder may change.
};

Take::Take(const std::string& path)
    : state_(std::make_unique<State>(State{valueOf(readTakeFile(path)), std::filesystem::absolute(path)})) {}

Take::Take(Take&&) noexcept = default;
Take& Take::operator=(Take&&) noexcept = default;
Take::~Take() = default;

std::int64_t Take::frames() const {
    return state_->reader->frameCount();
}

double Take::fps() const {
    return state_->scene->settings().fps;
}

Scene Take::scene() const {
    return Access::sceneFrom(*state_->scene);
}

std::vector<std::string> Take::objects(std::int64_t frame) const {
    return FrameView{*state_->scene, *state_->frame(frame)}.objects();
}

std::vector<std::string> Take::attributes(const std::string& object, std::int64_t frame) const {
    return FrameView{*state_->scene, *state_->frame(frame)}.attributes(object);
}

Array Take::attribute(const std::string& object, const std::string& name, std::int64_t frame) const {
    return FrameView{*state_->scene, *state_->frame(frame)}.attribute(object, name);
}

std::map<std::string, double> Take::diagnostics(const std::string& object, std::int64_t frame) const {
    state_->check(frame);
    return FrameView{*state_->scene, valueOf(state_->reader->diagnostics(frame))}.diagnostics(object);
}

std::vector<std::string> Take::names(const std::string& object, std::int64_t frame) const {
    const FramePtr read = state_->frame(frame);
    const Object& owner = objectNamed(*state_->scene, object);
    const ObjectFrame* part = elementsOf(*read, owner.id);
    const auto* points = part ? std::get_if<PointsGeometry>(&part->geometry) : nullptr;
    if (!points) return {};
    const ElementOwners owners(owner, *part);
    std::vector<std::string> found(points->ids.size());
    for (std::size_t k = 0; k < found.size(); ++k) found[k] = owners.nameAt(k);
    return found;
}

std::vector<double> Take::diagnostic(const std::string& object, const std::string& name) const {
    std::vector<double> values;
    for (std::int64_t frame = 0; frame < frames(); ++frame) {
        const std::map<std::string, double> all = diagnostics(object, frame);
        if (!all.empty() && !all.contains(name)) {
            Names known;
            for (const auto& entry : all) known.push_back(entry.first);
            raise(badInput("nothing is recorded for \"%1\"; the nearest is \"%2\""_tr, name,
                           nearestSpelling(name, known))
                      .in(object));
        }
        if (all.empty() && !objectNamed(*state_->scene, object).type->timed)
            raise(badInput("nothing is recorded for \"%1\""_tr, name).in(object));
        values.push_back(all.empty() ? std::numeric_limits<double>::quiet_NaN() : all.at(name));
    }
    return values;
}

std::vector<std::string> Take::exportTo(const std::string& path,
                                        const std::vector<std::string>& options) const {
    return callProgram("export", state_->path, path, options);
}

std::vector<std::string> Take::renderTo(const std::string& path,
                                        const std::vector<std::string>& options) const {
    return callProgram("render", state_->path, path, options);
}

Picture Take::render(std::int64_t frame, const std::vector<std::string>& options) const {
    state_->check(frame);
    const TemporaryFolder folder = valueOf(TemporaryFolder::create());
    const std::string path = folder.path() + "/frame.png";
    std::vector<std::string> words = options;
    words.push_back("--frame=" + std::to_string(frame));
    renderTo(path, words);
    const std::string file = valueOf(readFileBytes(path, std::numeric_limits<std::uint32_t>::max()));
    const Raster raster = valueOf(decodeImage(Bytes(file.begin(), file.end())));
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(raster.pixels.data());
    return {raster.width, raster.height, {bytes, bytes + sizeof(Raster::Pixel) * raster.pixels.size()}};
}

}  // namespace kinetake::api
