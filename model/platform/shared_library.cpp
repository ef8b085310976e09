#include "model/platform/shared_library.h"

#include <dlfcn.h>

namespace kinetake {

Result<void*> loadSymbol(const std::string& library, const char* symbol) {
    void* handle = ::dlopen(library.c_str(), RTLD_LAZY);
    void* address = handle ? ::dlsym(handle, symbol) : nullptr;
    if (!address) return Error{Fault::Failed, Message::verbatim(::dlerror())};
    return address;
}

}  // namespace kinetake
