#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "model/core/result.h"

namespace kinetake {

static_assert(std::endian::native == std::endian::little, "stored numbers are little-endian");

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

/// A number, or a struct of numbers with no padding.
template <class T>
concept Plain = std::is_trivially_copyable_v<T> && !std::is_pointer_v<T> && !std::is_array_v<T> &&
                !std::is_same_v<T, std::string_view>;

/// Appends values as they lie in memory; lists and text are led by a 64-bit count.
class ByteWriter {
public:
    template <Plain T>
    void write(const T& value) {
        append(&value, sizeof value);
    }
    template <Plain T, class Allocator>
    void write(const std::vector<T, Allocator>& values) {
        write(std::uint64_t{values.size()});
        append(values.data(), values.size() * sizeof(T));
    }
    void write(std::string_view text) {
        write(std::uint64_t{text.size()});
        append(text.data(), text.size());
    }

    Bytes take() { return std::move(bytes_); }

private:
    void append(const void* data, std::size_t size);

    Bytes bytes_;
};

/// Reads what a ByteWriter wrote. Past the end it changes nothing and remembers, so check `status` once.
class ByteReader {
public:
    explicit ByteReader(ByteSpan bytes) : rest_(bytes) {}

    template <Plain T>
    void read(T& value) {
        extract(&value, sizeof value);
    }
    template <Plain T, class Allocator>
    void read(std::vector<T, Allocator>& values) {
        values.resize(readCount(sizeof(T)));
        extract(values.data(), values.size() * sizeof(T));
    }
    void read(std::string& text) {
        text.resize(readCount(1));
        extract(text.data(), text.size());
    }
    /// For a list whose length the reader already knows: any other length is damage.
    template <Plain T, class Allocator>
    void readSameSize(std::vector<T, Allocator>& values) {
        require(readCount(sizeof(T)) == values.size());
        extract(values.data(), values.size() * sizeof(T));
    }
    /// A count of items of at least `itemSize` bytes, or 0 if the remaining bytes can't hold as many.
    std::size_t readCount(std::size_t itemSize);

    /// Marks the data as damaged unless the condition holds.
    void require(bool condition) { damaged_ = damaged_ || !condition; }
    bool atEnd() const { return rest_.empty(); }
    Status status() const;

private:
    void extract(void* data, std::size_t size);

    ByteSpan rest_;
    bool damaged_ = false;
};

}  // namespace kinetake
