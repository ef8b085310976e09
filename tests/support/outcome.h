#pragma once

#include <gtest/gtest.h>

#include <stdexcept>
#include <string_view>

#include "model/core/result.h"

namespace kinetake::test {

/// The value; an error fails the test with its message.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message.english());
    return *std::move(result);
}

inline void must(const Status& status) {
    if (!status) throw std::runtime_error(status.error().message.english());
}

/// Whether this Status or Result is an error that says all these words.
template <class Outcome>
::testing::AssertionResult failsSaying(const Outcome& outcome,
                                       std::initializer_list<std::string_view> words) {
    if (outcome) return ::testing::AssertionFailure() << "it succeeded";
    const std::string said = outcome.error().message.english();
    for (const std::string_view word : words) {
        if (said.find(word) == std::string::npos) {
            return ::testing::AssertionFailure() << '"' << said << "\" does not say \"" << word << '"';
        }
    }
    return ::testing::AssertionSuccess();
}

}  // namespace kinetake::test
