#include "model/io/export/frame_writer.h"

#include "model/core/file_names.h"

namespace kinetake {

Status SceneTarget::forEachFrame(std::size_t pass, std::size_t passes,
                                 FunctionRef<Status(const Frame&)> visit) const {
    for (FrameIndex k = frames.first; k <= frames.last; ++k) {
        KT_ASSIGN(const FramePtr frame, source.frame(k));
        KT_TRY(visit(*frame));
        KT_TRY(file.status());
        const FrameIndex done = static_cast<FrameIndex>(pass) * frames.count() + k - frames.first + 1;
        if (request.progress && !request.progress(done, static_cast<FrameIndex>(passes) * frames.count()))
            return cancelled();
    }
    return {};
}

Result<FramePtr> SceneTarget::sampleFor(const Object& object) const {
    KT_ASSIGN(FramePtr first, source.frame(frames.first));
    return first->find(object.id) || !object.type->timed ? first : source.frame(frames.last);
}

Transform SceneTarget::poseOf(const Object& camera, const Frame& frame) const {
    return request.cameraPose ? request.cameraPose(*source.scene, camera, frame)
                              : camera.placement().transformAt(frame.time);
}

std::string companionStemOf(const std::string& path) {
    std::string stem = stemOf(path);
    std::erase(stem, '#');
    std::ranges::replace_if(
        stem, [](unsigned char letter) { return letter <= ' ' || letter == '\\' || letter == '@'; }, '_');
    stem.erase(stem.find_last_not_of("_.-") + 1);
    return stem.empty() ? "materials" : stem;
}

}  // namespace kinetake
