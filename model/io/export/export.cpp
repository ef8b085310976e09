#include "model/io/export/export.h"

#include "model/io/export/frame_writer.h"
#include "model/io/files/files.h"

namespace kinetake {
namespace {

bool isMeshPart(const ObjectFrame& part) {
    return std::holds_alternative<MeshGeometry>(part.geometry);
}

bool isDensityGrid(const ObjectFrame& part) {
    return std::holds_alternative<GridGeometry>(part.geometry) && part.attribute("density");
}

bool isPointsPart(const ObjectFrame& part) {
    return std::holds_alternative<PointsGeometry>(part.geometry);
}

bool isAnyPart(const ObjectFrame& part) {
    return isMeshPart(part) || isPointsPart(part) || isDensityGrid(part);
}

struct WritableFormat : ExportFormat {
    /// It has one of these.
    std::unique_ptr<FrameWriter> (*writer)(const ExportTarget&) = nullptr;
    Status (*writeScene)(const SceneTarget&) = nullptr;
};

const std::vector<WritableFormat>& writableFormats() {
    static const std::vector<WritableFormat> formats{
        {{".pc2", "Point cache"_tr,
          "Moves the vertices of your original mesh, through a Mesh Cache modifier in Blender."_tr, false,
          isMeshPart},
         pc2Writer},
        {{".glb", "Animated glTF"_tr,
          "One file with meshes and their materials. What deforms has a morph target for each frame."_tr,
          false, isMeshPart, true},
         nullptr,
         writeGlb},
        {{".obj", "OBJ mesh"_tr, "Triangles with their materials and images, in a file for each frame."_tr,
          true, isMeshPart},
         objWriter},
        {{".vdb", "OpenVDB volume"_tr,
          "The density, with any colour, fire and velocity, in a file for each frame."_tr, true,
          isDensityGrid},
         vdbWriter},
        {{".csv", "CSV table"_tr, "A row for each element in each frame, for spreadsheets and notebooks."_tr,
          false, isPointsPart},
         csvWriter},
        {{".npy", "NumPy array"_tr, "Every vertex, point or cell of every frame as one array, for Python."_tr,
          false, isAnyPart},
         npyWriter},
        {{".usda", "Universal Scene Description"_tr,
          "Meshes, points, cameras and volumes, for Blender, Houdini, Maya and others."_tr, false, isAnyPart,
          true},
         nullptr,
         writeUsda},
    };
    return formats;
}

template <class Predicate>
std::string extensionsWhere(const Predicate& wanted) {
    std::string list;
    for (const ExportFormat& format : writableFormats()) {
        if (wanted(format)) list += (list.empty() ? "" : ", ") + format.extension;
    }
    return list;
}

Result<const WritableFormat*> formatOfPath(const std::string& path) {
    for (const WritableFormat& format : writableFormats()) {
        if (format.extension == extensionOf(path)) return &format;
    }
    return badInput("\"%1\" is not an extension to export to; use one of %2"_tr, extensionOf(path),
                    extensionsWhere([](const ExportFormat&) { return true; }))
        .in(path);
}

Error unfitObject(const Scene& scene, const Object& object, const Frame& frame, const ExportFormat& format) {
    const std::string fitting =
        extensionsWhere([&](const ExportFormat& other) { return exportablePart(frame, object.id, other); });
    if (!fitting.empty()) {
        return badInput("a %1 file can't hold \"%2\"; use one of %3"_tr, format.extension, object.name,
                        fitting);
    }
    if (const Object* parent = scene.parentOf(object.id); parent && frame.find(parent->id)) {
        return badInput("\"%1\" is recorded as part of \"%2\"; export that"_tr, object.name, parent->name);
    }
    return badInput("nothing is recorded for \"%1\""_tr, object.name);
}

/// How many vertices or cells a part has; the number of points may change from frame to frame.
std::array<std::size_t, 3> fixedShape(const ObjectFrame& part) {
    if (const auto* mesh = std::get_if<MeshGeometry>(&part.geometry)) return {mesh->rest->vertices.size()};
    if (const auto* grid = std::get_if<GridGeometry>(&part.geometry))
        return {grid->cells[0], grid->cells[1], grid->cells[2]};
    return {};
}

class Exporter {
public:
    Exporter(const ExportSource& source, const ExportRequest& request, const WritableFormat& format,
             const Object& object)
        : source_(source), request_(request), format_(format), object_(object), extras_{request.path} {}

    Status run() {
        KT_TRY(write());
        for (AtomicFile& file : files_) KT_TRY(file.commit());
        if (request_.warn) std::ranges::for_each(extras_.warnings, request_.warn);
        return {};
    }

private:
    Status write() {
        const bool sequence = format_.oneFramePerFile && isSequencePath(request_.path);
        const bool single = format_.oneFramePerFile && !sequence;
        KT_ASSIGN(frames_, framesToExport(source_, request_.frames, single, request_.path));
        if (object_.id != sceneId) KT_TRY(findSample());
        KT_TRY(checkOverwriting(source_, request_.path, sequence ? std::optional(frames_) : std::nullopt));
        if (!sequence) KT_TRY(format_.writeScene ? writeSceneFile() : writeFile(request_.path, frames_));
        for (FrameIndex k = frames_.first; sequence && k <= frames_.last; ++k)
            KT_TRY(writeFile(numberedPath(request_.path, k), {k, k}));
        for (const auto& [name, content] : extras_.companions) KT_TRY(writeCompanion(name, content));
        return {};
    }

    Status writeSceneFile() {
        KT_ASSIGN(AtomicFile file, AtomicFile::create(request_.path));
        const bool isWhole = object_.id == sceneId;
        KT_TRY(format_.writeScene({file, isWhole ? source_.scene->objects() : std::vector{&object_}, isWhole,
                                   frames_, source_, request_, extras_,
                                   [this](const Object& smoke) { return writeVolumes(smoke); }}));
        KT_TRY(file.finish());
        files_.push_back(std::move(file));
        return {};
    }

    /// They are committed with the file that names them.
    Result<std::string> writeVolumes(const Object& smoke) {
        const std::string name =
            companionStemOf(request_.path) + '_' + std::to_string(smoke.id) + "_####.vdb";
        const ExportRequest volumes{smoke.id, folderOf(request_.path) + '/' + name, frames_,
                                    request_.progress};
        KT_ASSIGN(const WritableFormat* vdb, formatOfPath(name));
        Exporter exporter(source_, volumes, *vdb, smoke);
        KT_TRY(exporter.write());
        std::ranges::move(exporter.files_, std::back_inserter(files_));
        return name;
    }

    /// An emitter is absent until it starts, so a take's last frame stands in for a first that lacks the
    /// object.
    Status findSample() {
        for (const FrameIndex k : {frames_.first, source_.frameCount - 1}) {
            KT_ASSIGN(sampleFrame_, source_.frame(k));
            sample_ = exportablePart(*sampleFrame_, object_.id, format_);
            if (sample_) return {};
        }
        return unfitObject(*source_.scene, object_, *sampleFrame_, format_);
    }

    Status writeFile(const std::string& path, FrameRange frames) {
        KT_ASSIGN(AtomicFile file, AtomicFile::create(path));
        const auto writer =
            format_.writer({file, object_, source_.scene->settings().fps, frames, source_, extras_});
        KT_TRY(writer->begin(*sample_));
        for (FrameIndex k = frames.first; k <= frames.last; ++k) {
            KT_ASSIGN(const FramePtr frame, source_.frame(k));
            const ObjectFrame* part = exportablePart(*frame, object_.id, format_);
            if (part ? fixedShape(*part) != fixedShape(*sample_) : !isPointsPart(*sample_)) {
                return failure("\"%1\" changes its size in frame %2"_tr, object_.name, k);
            }
            if (part) KT_TRY(writer->add(*frame, *part));
            KT_TRY(file.status());
            if (request_.progress && !request_.progress(k - frames_.first + 1, frames_.count()))
                return cancelled();
        }
        KT_TRY(writer->end());
        KT_TRY(file.finish());
        files_.push_back(std::move(file));
        return {};
    }

    Status writeCompanion(const std::string& name, const std::string& content) {
        const std::string path = folderOf(request_.path) + '/' + name;
        if (const Result<std::string> old = readFileBytes(path, content.size()); old && *old == content)
            return {};
        KT_TRY(checkOverwriting(source_, path, std::nullopt));
        KT_ASSIGN(AtomicFile file, AtomicFile::create(path));
        file.write(content);
        KT_TRY(file.finish());
        files_.push_back(std::move(file));
        return {};
    }

    const ExportSource& source_;
    const ExportRequest& request_;
    const WritableFormat& format_;
    const Object& object_;
    ExportExtras extras_;
    FrameRange frames_;
    FramePtr sampleFrame_;
    const ObjectFrame* sample_ = nullptr;
    std::vector<AtomicFile> files_;
};

}  // namespace

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> formats(writableFormats().begin(), writableFormats().end());
    return formats;
}

const ObjectFrame* exportablePart(const Frame& frame, ObjectId object, const ExportFormat& format) {
    const auto found = std::ranges::find_if(
        frame.objects, [&](const ObjectFrame& part) { return part.id == object && format.holds(part); });
    return found == frame.objects.end() ? nullptr : &*found;
}

Result<FrameRange> framesToExport(const ExportSource& source, std::optional<FrameRange> wanted, bool single,
                                  const std::string& path) {
    if (source.frameCount == 0) return badInput("there is nothing to export"_tr);
    const FrameIndex last = source.frameCount - 1;
    const FrameRange frames = wanted.value_or(FrameRange{single ? last : 0, last});
    for (const FrameIndex end : {frames.first, frames.last}) {
        if (end < 0 || end > last)
            return badInput("there is no frame %1; the take has frames 0 to %2"_tr, end, last);
    }
    if (frames.count() < 1)
        return badInput("the first frame, %1, is after the last, %2"_tr, frames.first, frames.last);
    if (single && frames.count() > 1) {
        return badInput("a %1 file holds one frame; put #### in its name for a sequence"_tr,
                        extensionOf(path))
            .in(path);
    }
    return frames;
}

Status checkOverwriting(const ExportSource& source, const std::string& path,
                        std::optional<FrameRange> sequence) {
    if (!source.mayOverwrite) return {};
    if (!sequence) return source.mayOverwrite(path);
    for (FrameIndex k = sequence->first; k <= sequence->last; ++k)
        KT_TRY(source.mayOverwrite(numberedPath(path, k)));
    return {};
}

Status exportObject(const ExportSource& source, const ExportRequest& request) {
    KT_ASSIGN(const WritableFormat* format, formatOfPath(request.path));
    const Object* object = source.scene->find(request.object);
    if (!object || source.frameCount == 0) return badInput("there is nothing to export"_tr);
    if (object->id == sceneId && !format->holdsScene) {
        return badInput("a %1 file holds one object, so choose one; a whole scene needs one of %2"_tr,
                        format->extension,
                        extensionsWhere([](const ExportFormat& other) { return other.holdsScene; }))
            .in(request.path);
    }
    return Exporter(source, request, *format, *object).run();
}

}  // namespace kinetake
