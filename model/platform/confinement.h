#pragma once

#include <cstddef>

#include "model/core/bytes.h"
#include "model/core/function_ref.h"

// Runs a parser that we can't vouch for in a child process, so that its crash or its greed is only an error.
// It limits memory and time; it does not take away the program's rights.

namespace kinetake {

/// The memory and processor time that the child may use, which grow with its input.
class Allowance {
public:
    Allowance();
    void extend(std::size_t inputBytes);

private:
    double inheritedBytes_, mostBytes_;
    double inputBytes_ = 0;
};

/// What `work` returns. It changes nothing in this process, and no other thread exists while it runs, so it
/// must take no lock that one of them might have held.
Result<Bytes> runConfined(std::size_t inputBytes, FunctionRef<Bytes(Allowance&)> work);

/// No estimate foresees every scene, such as one whose bodies all touch. After this, allocating most of the
/// machine's memory throws `std::bad_alloc`, where the system would swap and then kill some program.
void capOwnMemory();

}  // namespace kinetake
