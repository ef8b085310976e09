#include <fmt/core.h>

#include <filesystem>
#include <locale>
#include <set>

#include <sstream>
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/headless.h"
#include "app/cli/sweep_backends.h"
#include "app/cli/sweep_measures.h"
#include "app/cli/sweep_pictures.h"
#include "model/core/random.h"
#include "model/document/qt_text.h"
#include "model/engine/engine.h"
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
    std::vector<double> measured;  ///< One for each measure, once it is done.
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

/// "FIRST:LAST:STEP", with both ends; nothing for any other text.
std::optional<Result<Json::array_t>> parseRange(std::string text, std::size_t most) {
    if (std::ranges::count(text, ':') != 2) return {};
    std::ranges::replace(text, ':', ',');
    const Result<JsonDocument> numbers = JsonDocument::parse('[' + text + ']');
    if (!numbers || numbers->root.size() != 3 || !std::ranges::all_of(numbers->root, &Json::is_number))
        return {};
    const auto [first, last, step] = numbers->root.get<std::array<double, 3>>();
    const double steps = first == last ? 0 : std::floor((last - first) / step + 1e-9);
    if (step == 0 || !(steps >= 0))
        return badInput("a step of %1 never leads from %2 to %3"_tr, step, first, last);
    if (steps >= static_cast<double>(most)) return badInput("a sweep has at most %1 runs"_tr, most);
    Json::array_t values;
    // Rounded, so that three steps of 0.1 are 0.3.
    const double unit = std::pow(
        10.0, 12 - std::ceil(std::log10(std::max({std::abs(first), std::abs(last), std::abs(step)}))));
    for (int k = 0; k <= steps; ++k) values.emplace_back(std::round((first + k * step) * unit) / unit + 0.0);
    return values;
}

std::string textOfValue(const Json& value) {
    return value.is_string() ? value.get<std::string>() : compactJson(value);
}

class SweepCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("SCENE", "", scenePath_, "A scene file, or example:ID");
        options.repeated("--vary", "NAME.PROPERTY=JSON_LIST", varies_,
                         "The values to try, or FIRST:LAST:STEP; every combination is run");
        options.repeated("--measure", "[STAT:]QUANTITY", measureTexts_,
                         "A column of runs.csv, such as max:ball.position[0].y");
        options.flag("--plot", plots_, "Write plot.png: the first measure against the first varied property");
        options.flag("--sheet", sheet_, "Write sheet.png: the last frame of every run");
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
        KT_TRY(readMeasures());
        KT_TRY(makeFolder());
        if (slurm) KT_TRY(awaitEarlierArrays(work_));
        KT_TRY(writeScenes());
        const Status carriedOut = slurm ? sweepOnSlurm(work_) : sweepLocally(work_);
        for (SweepRun& run : runs_) readOutcome(run);
        KT_TRY(measureRuns());
        const std::string table = std::filesystem::path(folder_) / "runs.csv";
        KT_TRY(writeFileAtomically(table, runsTable()));
        KT_TRY(carriedOut);
        if ((plots_ || sheet_) && std::ranges::any_of(runs_, &SweepRun::done))
            KT_TRY(withFonts([&] { return drawPictures(); }));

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
        std::set<std::tuple<ObjectId, const Descriptor*, std::size_t>> seen;
        for (const std::string& vary : varies_) {
            KT_ASSIGN(const Assignment parts, splitAssignment(base_, vary));
            for (std::size_t axis = 0; axis < 3; ++axis) {
                if (parts.component.value_or(axis) == axis &&
                    !seen.emplace(parts.object, parts.property, axis).second)
                    return badInput("it is varied twice"_tr).in(parts.target);
            }
            if (const auto range = parseRange(parts.value, mostRuns)) {
                if (!*range) return range->error().in(parts.target);
                varied_.push_back({parts.target, **range});
                continue;
            }
            Result<JsonDocument> list = JsonDocument::parse(parts.value);
            if (!list || !list->root.is_array() || list->root.empty()) {
                return badInput(
                           "expected a JSON list such as [1, 2] or [\"silk\", \"wool\"], or a range such as 0:1:0.25, but found %1"_tr,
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

    /// Before any run, so that a misspelling costs nothing.
    Status readMeasures() {
        if (sheet_ && runs_.size() > mostSheetEntries)
            return badInput("a contact sheet shows at most %1 runs"_tr, mostSheetEntries);
        if (plots_ &&
            (measureTexts_.empty() || !std::ranges::all_of(varied_.front().values, &Json::is_number)))
            return badInput("--plot needs a --measure, and numbers in the first --vary"_tr);
        if (measureTexts_.empty()) return {};
        KT_ASSIGN(Scene scene,
                  sceneOf(*std::ranges::find_if(runs_, [](const SweepRun& run) { return !run.refusal; })));
        KT_ASSIGN(const Engine engine, Engine::create(std::make_shared<const Scene>(std::move(scene)),
                                                      std::make_shared<FileAssets>()));
        const Frame first = engine.publish();
        for (const std::string& text : measureTexts_) {
            KT_ASSIGN(measures_.emplace_back(), SweepMeasure::parse(text, *engine.scene(), first));
        }
        return {};
    }

    Status measureRuns() {
        for (SweepRun& run : runs_) {
            if (!run.done || measures_.empty() || interrupted()) continue;
            KT_ASSIGN(const TakeFile take, readTakeFile(inFolder(sweepTakeFile(run.name))));
            for (const SweepMeasure& measure : measures_) {
                KT_ASSIGN(run.measured.emplace_back(), measure.valueIn(take));
            }
        }
        return {};
    }

    /// The run's values, from this varied property on.
    QString captionOf(const SweepRun& run, std::size_t first) const {
        QStringList parts;
        for (std::size_t k = first; k < varied_.size(); ++k)
            parts << toQt(varied_[k].target + " = " + textOfValue(*run.values[k]));
        return parts.join(", ");
    }

    /// The plot has a curve for each combination of the other properties.
    Status drawPictures() const {
        Plot plot{.xTitle = toQt(varied_.front().target)};
        std::vector<SheetEntry> entries;
        for (const SweepRun& run : runs_) {
            if (run.done) entries.push_back({inFolder(sweepTakeFile(run.name)), captionOf(run, 0)});
            if (!plots_ || run.measured.empty()) continue;
            const QString subject = varied_.size() > 1
                                        ? captionOf(run, 1)
                                        : toQt(base_.find(measures_.front().channel.object)->name);
            auto series = std::ranges::find(plot.series, subject, &Series::subject);
            if (series == plot.series.end())
                series = plot.series.insert(series, {.curve = {{Channel::Source::Diagnostic}},
                                                     .colour = static_cast<int>(plot.series.size()),
                                                     .subject = subject,
                                                     .quantity = measures_.front().label});
            series->points.emplace_back(run.values.front()->get<double>(), run.measured.front());
        }
        for (Series& series : plot.series) std::ranges::sort(series.points, {}, &QPointF::x);
        if (plots_) KT_TRY(savePlot(plot, inFolder("plot.png")));
        return sheet_ ? saveContactSheet(entries, inFolder("sheet.png")) : Status();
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
        for (const SweepMeasure& measure : measures_) appendCsvText(table += ',', measure.text);
        for (const std::string& column : columns) appendCsvText(table += ',', column);
        table += ",error,warnings\n";

        for (const SweepRun& run : runs_) {
            table += sweepTakeFile(run.name) + (run.done ? ",done" : ",failed");
            for (const Json* value : run.values) {
                table += ',';
                if (value->is_number()) {
                    appendNumber(table, value->get<double>());
                } else {
                    appendCsvText(table, textOfValue(*value));
                }
            }
            table += ',' + std::to_string(run.frames);
            for (std::size_t k = 0; k < measures_.size(); ++k) {
                table += ',';
                if (k < run.measured.size() && !std::isnan(run.measured[k]))
                    appendNumber(table, run.measured[k]);
            }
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
    std::vector<std::string> varies_, assignments_, measureTexts_;
    bool plots_ = false, sheet_ = false;
    std::vector<SweepMeasure> measures_;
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
