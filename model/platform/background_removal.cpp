#include "model/platform/background_removal.h"

#include <fcntl.h>
#include <unistd.h>

#include <thread>

namespace kinetake {

Status removeInBackground(const std::string& path, FunctionRef<Status()> remove) {
    // A file's blocks are freed by whoever lets go of it last. This kind of handle leaves SQLite's locks
    // alone.
    const int handle = ::open(path.c_str(), O_PATH | O_CLOEXEC | O_NOFOLLOW);
    Status removed = remove();
    if (handle >= 0) std::thread(::close, handle).detach();
    return removed;
}

}  // namespace kinetake
