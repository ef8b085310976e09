#pragma once

#include <cstddef>
#include <new>
#include <vector>

// How to lay out data for SIMD kernels. This header needs no Highway.

namespace kinetake::simd {

/// The most lanes in a vector of floats_inl.h. Arrays are padded by this much, so loops need no scalar tail.
inline constexpr std::size_t maxFloatLanes = 8;

inline constexpr std::size_t cacheLineBytes = 64;

template <class T>
struct CacheAlignedAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{cacheLineBytes};

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* values, std::size_t /*count*/) { ::operator delete(values, alignment); }
    friend bool operator==(CacheAlignedAllocator, CacheAlignedAllocator) = default;
};

/// Starts on a cache line, so that no aligned vector load straddles two.
template <class T>
using AlignedVector = std::vector<T, CacheAlignedAllocator<T>>;

}  // namespace kinetake::simd
