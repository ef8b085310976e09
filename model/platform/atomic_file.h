#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "model/core/bytes.h"

namespace kinetake {

/// A file that replaces the one at its path whole, on `commit`, or not at all. Errors name the path.
class AtomicFile {
public:
    /// A path that can't be written is bad input, so open it before the work.
    static Result<AtomicFile> create(const std::string& path);

    AtomicFile(AtomicFile&&) noexcept;
    AtomicFile& operator=(AtomicFile&&) noexcept;
    ~AtomicFile();

    /// Buffered. After a failure it does nothing, so check `status` now and then.
    void write(std::string_view bytes);
    template <Plain T>
    void writeValues(std::span<const T> values) {
        write({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
    }
    /// Replaces bytes that were written before, such as a header whose figures come last.
    void overwrite(std::uint64_t offset, std::string_view bytes);
    std::uint64_t size() const;
    Status status() const;

    /// Where the content grows, for a library or program that must open the file itself.
    const std::string& temporaryPath() const;

    /// Puts the content on the disk and closes it, so that many files can wait to be committed together.
    Status finish();
    Status commit();

private:
    struct State;
    explicit AtomicFile(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

Status writeFileAtomically(const std::string& path, std::string_view content);

/// Makes a folder somewhere below `base`. A link on the way is refused: in someone else's project it could
/// lead anywhere.
Status makeFolderWithin(const std::string& base, const std::string& folder);

}  // namespace kinetake
