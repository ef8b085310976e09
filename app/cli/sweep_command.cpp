#include <fmt/core.h>

#include <filesystem>
#include <locale>
#include <set>

#include <sstream>
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/sweep_backends.h"
#include "model/core/random.h"
#include "model/io/files/csv.h"
#include "model/io/files/files.h"
#include "model/io/files/json_document.h"
#include "model/io/files/limits.h"
#include "model/io/files/number_text.h"
#include "model/io/import/file_assets.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/take_file.h"
#include "model/platform/atomic_file.h"
#include "model/scene/validation.h"

namespace kinetake::cli {
namespace {

struct VariedProperty {
    std::string target;
    Json::array_t values;
};

struct SweepRun {
    std::vector<const Json*> values;  ///< One for each varied property.
    std::string name;
    std::optional<Error> refusal;  ///< Why its scene can't be run at all.

    bool done = false;
    FrameIndex frames = 0;
    std::vector<std::pair<std::string, double>> diagnostics;
    std::string problem;
    Names warnings;
};

/// The values, for a person, and a digest of all that the take depends on. So a run keeps its name when the
/// lists grow or change order, and a changed scene or mesh never passes for finished.
std::string sweepRunName(const SweepRun& run, std::string_view identity) {
    constexpr std::size_t longestValue = 16, longestName = 80;
    std::string name = "run";
    for (const Json* value : run.values) {
        std::string word = compactJson(*value).substr(0, longestValue);
        std::ranges::replace(word, ',', '+');
        std::erase_if(word, [](char c) {
            return !std::isalnum(c, std::locale::classic()) && c != '.' && c != '-' && c != '+';
        });
        name += '_' + word;
    }
    std::uint64_t digest = 0;
    for (const unsigned char byte : identity) digest = Random(digest).bits(byte);
    return fmt::format("{}_{:012x}", name.substr(0, longestName), digest >> 16);
}

class SweepCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("SCENE", "", scenePath_, "A scene file, or example:ID");
        options.repeated("--vary", "NAME.PROPERTY=JSON_LIST", varies_,
                         "The values to try; every combination is run");
        options.repeated("--set", "NAME.PROPERTY=JSON", assignments_, "Change a property for every run");
        options.required("-o,--output", "FOLDER", folder_, "Where the takes and runs.csv go");
        options.integer("--jobs", 1, 100'000, work_.jobs,
                        "How many runs at once; by default one for each core, or all that Slurm allows");
        options.integer("--threads", 1, 1024, work_.threads, "How many threads each run computes on");
        options.choice("--backend", {"local", "slurm"}, backend_,
                       "Run on this machine, or as a Slurm job array");
        options.text("--partition", "NAME", work_.partition, "Slurm's partition");
        options.text("--time", "LIMIT", work_.time, "Slurm's time limit for each run, such as 1:30:00");
        options.text("--memory", "SIZE", work_.memory, "Slurm's memory for each run, such as 4G");
    }

    Status run() override {
        const bool slurm = backend_ == "slurm";
        if (!slurm && !(work_.partition + work_.time + work_.memory).empty()) {
            return badInput("--partition, --time and --memory need --backend slurm"_tr);
        }
        if (slurm && !slurmIsInstalled())
            return badInput("--backend slurm needs Slurm's sbatch, from the package slurm-client"_tr);
        KT_ASSIGN(base_, readSceneFile(scenePath_));
        for (const std::string& assignment : assignments_) KT_TRY(applyAssignment(base_, assignment));
        KT_TRY(readVaried());
        KT_TRY(planRuns());
        KT_TRY(makeFolder());
        if (slurm) KT_TRY(awaitEarlierArrays(work_));
        KT_TRY(writeScenes());
        const Status carriedOut = slurm ? sweepOnSlurm(work_) : sweepLocally(work_);
        for (SweepRun& run : runs_) readOutcome(run);
        const std::string table = std::filesystem::path(folder_) / "runs.csv";
        KT_TRY(writeFileAtomically(table, runsTable()));
        KT_TRY(carriedOut);

        relayWarnings();
        for (const SweepRun& run : runs_) {
            if (!run.done) printWarning(Message("%1: %2"_tr, run.name, run.problem));
        }
        const auto done = static_cast<std::size_t>(std::ranges::count(runs_, true, &SweepRun::done));
        printLine(fmt::format("{}: {} of {} runs are done", table, done, runs_.size()));
        if (done < runs_.size())
            return failure("%1 of %2 runs failed"_tr, runs_.size() - done, runs_.size()).in(table);
        return {};
    }

private:
    static constexpr std::size_t mostRuns = 100'000;

    Status readVaried() {
        if (varies_.empty()) return badInput("a sweep needs at least one --vary"_tr);
        std::set<std::pair<ObjectId, const Descriptor*>> seen;
        for (const std::string& vary : varies_) {
            KT_ASSIGN(const Assignment parts, splitAssignment(base_, vary));
            if (!seen.emplace(parts.object, parts.property).second)
                return badInput("it is varied twice"_tr).in(parts.target);
            Result<JsonDocument> list = JsonDocument::parse(parts.value);
            if (!list || !list->root.is_array() || list->root.empty()) {
                return badInput(
                           "expected a JSON list such as [1, 2] or [\"silk\", \"wool\"], but found %1"_tr,
                           parts.value)
                    .in(parts.target);
            }
            varied_.push_back({parts.target, std::move(list->root.get_ref<Json::array_t&>())});
        }
        return {};
    }

    Result<Scene> sceneOf(const SweepRun& run) const {
        Scene scene = base_;
        for (std::size_t k = 0; k < varied_.size(); ++k) {
            KT_TRY(applyAssignment(scene, varied_[k].target + '=' + compactJson(*run.values[k])));
        }
        KT_TRY(validate(scene));
        return scene;
    }

    /// The scene with its files named by their content.
    Result<std::string> identityOf(const SweepRun& run) {
        KT_ASSIGN(Scene scene, sceneOf(run));
        KT_ASSIGN(const PackedScene packed,
                  packer_.pack(std::make_shared<const Scene>(std::move(scene)), assets_));
        return takeSceneText(*packed.keyed);
    }

    /// A combination that is refused is a failed run, unless all are.
    Status planRuns() {
        std::size_t count = 1;
        for (const VariedProperty& property : varied_) {
            count *= property.values.size();
            if (count > mostRuns) return badInput("a sweep has at most %1 runs"_tr, mostRuns);
        }
        runs_.resize(count);
        for (std::size_t number = 0; number < count; ++number) {
            SweepRun& run = runs_[number];
            std::size_t stride = count;
            for (const VariedProperty& property : varied_) {
                stride /= property.values.size();
                run.values.push_back(&property.values[number / stride % property.values.size()]);
            }
            const Result<std::string> identity = identityOf(run);
            if (!identity) run.refusal = identity.error();
            run.name = sweepRunName(run, identity ? *identity : std::to_string(number));
            if (interrupted()) return cancelled();
        }
        if (std::ranges::all_of(runs_, [](const SweepRun& run) { return run.refusal.has_value(); })) {
            return runs_.front().refusal->in(scenePath_);
        }
        return {};
    }

    Status makeFolder() {
        std::error_code code;
        std::filesystem::create_directories(std::filesystem::path(folder_) / "runs", code);
        if (code) return badInput("it can't be written (%1)"_tr, code.message()).in(folder_);
        work_.folder = folderOf(std::filesystem::absolute(folder_, code) / "runs");
        return {};
    }

    Status writeScenes() {
        std::error_code code;
        std::set<std::string> seen;
        for (SweepRun& run : runs_) {
            readOutcome(run);
            if (run.done || run.refusal || !seen.insert(run.name).second) continue;
            KT_ASSIGN(const Scene scene, sceneOf(run));
            KT_TRY(writeFileAtomically(inFolder(sweepSceneFile(run.name)),
                                       sceneToText(scene, inFolder("runs"))));
            std::filesystem::remove(inFolder(sweepLogFile(run.name)), code);
            work_.names.push_back(run.name);
        }
        return {};
    }

    std::string inFolder(const std::string& file) const { return work_.folder + '/' + file; }

    void readOutcome(SweepRun& run) const {
        if (run.done) return;
        readLog(run);
        if (run.refusal) run.problem = run.refusal->message.english();
        const Result<TakeFile> take = readTakeFile(inFolder(sweepTakeFile(run.name)));
        if (!take) return;
        run.frames = take->reader->frameCount();
        const Result<Frame> last = take->reader->diagnostics(run.frames - 1);
        run.done = last && take->reader->header().complete;
        if (!run.done) return;
        run.problem.clear();
        for (const ObjectFrame& part : last->objects) {
            const Object* object = take->scene->find(part.id);
            for (const Diagnostic& diagnostic : part.diagnostics) {
                if (object)
                    run.diagnostics.emplace_back("final." + object->name + '.' + diagnostic.name,
                                                 diagnostic.value);
            }
        }
    }

    void readLog(SweepRun& run) const {
        constexpr std::string_view errorLead = "kinetake: error: ", warningLead = "kinetake: warning: ";
        const Result<std::string> log = readTextFile(inFolder(sweepLogFile(run.name)), limits::mebibyte);
        run.problem = log ? "it was ended before it finished" : "it was not started";
        run.warnings.clear();
        std::istringstream lines(log ? *log : "");
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with(errorLead)) run.problem = line.substr(errorLead.size());
            if (line.starts_with(warningLead)) run.warnings.push_back(line.substr(warningLead.size()));
        }
    }

    /// Each once, with the first run that had it.
    void relayWarnings() const {
        constexpr std::size_t mostPrinted = 20;
        std::set<std::string> seen;
        for (const SweepRun& run : runs_) {
            for (const std::string& warning : run.warnings) {
                if (seen.insert(warning).second && seen.size() <= mostPrinted)
                    printWarning(Message("%1: %2"_tr, run.name, warning));
            }
        }
        if (seen.size() > mostPrinted)
            printWarning(Message("runs.csv has %1 more warnings"_tr, seen.size() - mostPrinted));
    }

    std::string runsTable() const {
        std::set<std::string> columns;
        for (const SweepRun& run : runs_) {
            for (const auto& diagnostic : run.diagnostics) columns.insert(diagnostic.first);
        }
        std::string table = "take,status";
        for (const VariedProperty& property : varied_) appendCsvText(table += ',', property.target);
        table += ",frames";
        for (const std::string& column : columns) appendCsvText(table += ',', column);
        table += ",error,warnings\n";

        for (const SweepRun& run : runs_) {
            table += sweepTakeFile(run.name) + (run.done ? ",done" : ",failed");
            for (const Json* value : run.values) {
                table += ',';
                if (value->is_number()) {
                    appendNumber(table, value->get<double>());
                } else {
                    appendCsvText(table,
                                  value->is_string() ? value->get<std::string>() : compactJson(*value));
                }
            }
            table += ',' + std::to_string(run.frames);
            const std::map<std::string, double> diagnostics(run.diagnostics.begin(), run.diagnostics.end());
            for (const std::string& column : columns) {
                table += ',';
                if (const auto found = diagnostics.find(column); found != diagnostics.end())
                    appendNumber(table, found->second);
            }
            appendCsvText(table += ',', run.problem);
            std::string warnings;
            for (const std::string& warning : run.warnings)
                (warnings += warnings.empty() ? "" : " | ") += warning;
            appendCsvText(table += ',', warnings);
            table += '\n';
        }
        return table;
    }

    std::string scenePath_, folder_, backend_ = "local";
    std::vector<std::string> varies_, assignments_;
    SweepWork work_;

    Scene base_;
    FileAssets assets_;
    ScenePacker packer_;
    std::vector<VariedProperty> varied_;
    std::vector<SweepRun> runs_;
};

const Registration<SweepCommand> sweepRegistration("sweep",
                                                   "Run a scene with every combination of some values.");

}  // namespace
}  // namespace kinetake::cli
