#include "model/platform/shared_library.h"

#include <dlfcn.h>
#include <filesystem>

namespace kinetake {

Result<void*> loadSymbol(const std::string& library, const char* symbol) {
    void* handle = ::dlopen(library.c_str(), RTLD_LAZY);
    void* address = handle ? ::dlsym(handle, symbol) : nullptr;
    if (!address) return Error{Fault::Failed, Message::verbatim(::dlerror())};
    return address;
}

std::string folderOfThisCode() {
    static const char marker = 0;
    Dl_info found{};
    std::error_code problem;
    return ::dladdr(&marker, &found) == 0
               ? std::string()
               : std::filesystem::canonical(found.dli_fname, problem).parent_path().string();
}

}  // namespace kinetake
