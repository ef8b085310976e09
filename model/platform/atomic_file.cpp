#include "model/platform/atomic_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <filesystem>
#include "model/platform/staging_folder.h"

namespace kinetake {

struct AtomicFile::State {
    static constexpr std::size_t bufferSize = std::size_t{1} << 20;

    std::string path;    ///< As the person gave it.
    std::string target;  ///< With its links followed.
    std::string staging, temporary;
    int descriptor = -1;
    int problem = 0;  ///< The first errno.
    std::string buffer;
    std::uint64_t flushed = 0;

    ~State() {
        if (descriptor >= 0) ::close(descriptor);
        if (!temporary.empty()) ::unlink(temporary.c_str());
        // It stays while other files are in it.
        ::rmdir(staging.c_str());
    }

    void check(bool succeeded) {
        if (!succeeded && problem == 0) problem = errno;
    }

    void writeAt(std::uint64_t offset, std::string_view bytes) {
        while (problem == 0 && !bytes.empty()) {
            const ssize_t written =
                ::pwrite(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
            check(written >= 0 || errno == EINTR);
            if (written <= 0) continue;
            bytes.remove_prefix(written);
            offset += written;
        }
    }

    void flush() {
        writeAt(flushed, buffer);
        flushed += buffer.size();
        buffer.clear();
    }
};

AtomicFile::AtomicFile(std::unique_ptr<State> state) : state_(std::move(state)) {}
AtomicFile::AtomicFile(AtomicFile&&) noexcept = default;
AtomicFile& AtomicFile::operator=(AtomicFile&&) noexcept = default;
AtomicFile::~AtomicFile() = default;

Result<AtomicFile> AtomicFile::create(const std::string& path) {
    const auto refusal = [&](int problem) {
        Error error =
            badInput("it can't be written (%1)"_tr, std::generic_category().message(problem)).in(path);
        if (problem == ENOSPC || problem == EDQUOT) error.fault = Fault::Failed;
        return error;
    };
    std::error_code code;
    const std::filesystem::path target =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, code), code);
    if (code) return refusal(code.value());
    struct stat old {};
    const bool replaces = ::stat(target.c_str(), &old) == 0;
    if (!target.has_filename() || (replaces && !S_ISREG(old.st_mode))) {
        return badInput("it is a folder or a device, not a file"_tr).in(path);
    }
    // Renaming would replace a file that its owner has made read-only.
    if (replaces && ::access(target.c_str(), W_OK) != 0) return refusal(errno);

    auto state = std::make_unique<State>();
    state->path = path;
    state->target = target;
    state->staging = stagingFolderIn(target.parent_path());
    static std::atomic<unsigned> made;
    while (state->descriptor < 0) {
        if (::mkdir(state->staging.c_str(), 0777) != 0 && errno != EEXIST) return refusal(errno);
        // The extension stays, for programs that choose a format by it.
        const std::string temporary =
            state->staging + '/' + std::to_string(made++) + target.extension().string();
        state->descriptor = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        const int problem = errno;
        // Another thread may just have removed the empty folder.
        const bool lostFolder = problem == ENOENT && !std::filesystem::is_symlink(state->staging, code);
        if (state->descriptor < 0 && problem != EEXIST && !lostFolder) return refusal(problem);
        if (state->descriptor >= 0) state->temporary = temporary;
    }
    if (replaces) ::fchmod(state->descriptor, old.st_mode & 0777);
    return AtomicFile(std::move(state));
}

void AtomicFile::write(std::string_view bytes) {
    state_->buffer += bytes;
    if (state_->buffer.size() >= State::bufferSize) state_->flush();
}

void AtomicFile::overwrite(std::uint64_t offset, std::string_view bytes) {
    state_->flush();
    state_->writeAt(offset, bytes);
}

std::uint64_t AtomicFile::size() const {
    return state_->flushed + state_->buffer.size();
}

Status AtomicFile::status() const {
    if (state_->problem == 0) return {};
    return failure("it can't be written (%1)"_tr, std::generic_category().message(state_->problem))
        .in(state_->path);
}

const std::string& AtomicFile::temporaryPath() const {
    return state_->temporary;
}

Status AtomicFile::finish() {
    if (state_->descriptor >= 0) {
        state_->flush();
        state_->buffer.shrink_to_fit();
        state_->check(::fsync(state_->descriptor) == 0);
        state_->check(::close(std::exchange(state_->descriptor, -1)) == 0);
    }
    return status();
}

Status AtomicFile::commit() {
    KT_TRY(finish());
    state_->check(::rename(state_->temporary.c_str(), state_->target.c_str()) == 0);
    KT_TRY(status());
    state_->temporary.clear();
    ::rmdir(state_->staging.c_str());
    // The new name outlasts a power cut only once its folder is on the disk too.
    const std::filesystem::path folder = std::filesystem::path(state_->target).parent_path();
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
    return {};
}

Status writeFileAtomically(const std::string& path, std::string_view content) {
    KT_ASSIGN(AtomicFile file, AtomicFile::create(path));
    file.write(content);
    return file.commit();
}

Status makeFolderWithin(const std::string& base, const std::string& folder) {
    std::filesystem::path reached = base;
    for (const std::filesystem::path& step : std::filesystem::path(folder).lexically_relative(base)) {
        std::error_code code;
        reached /= step;
        if (std::filesystem::is_symlink(reached, code))
            return badInput("it is a link, and a project writes only inside its own folder"_tr)
                .in(reached.string());
        std::filesystem::create_directory(reached, code);
        if (code) return failure("it can't be written (%1)"_tr, code.message()).in(reached.string());
    }
    return {};
}

}  // namespace kinetake
