#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "base/parallel.hpp"

namespace ladder {

/// Items sorted into buckets, so that later work on one bucket stays in one core's cache.
template <class Item>
class Partition {
 public:
  /// Enough bits to number buckets of a few thousand items each, but so few that the ends of all
  /// the buckets stay in cache while they are filled.
  static unsigned bits_for(std::size_t count) {
    return std::min(11U, static_cast<unsigned>(std::bit_width(count >> 13)));
  }

  /// Room for `count` items, fewer than 2^32.
  explicit Partition(std::size_t count) : items_(count) {}

  /// Puts `item_at(i)` into bucket `bucket_of(i)` for every i, keeping their order: a parallel
  /// counting sort.
  template <class BucketOf, class ItemAt>
  void distribute(std::size_t buckets, const Control& control, std::string_view task,
                  BucketOf bucket_of, ItemAt item_at) {
    const Slices slices(items_.size(), std::max<std::size_t>(1 << 16, items_.size() / 32 + 1));
    std::vector<std::uint32_t> cursors(slices.count() * buckets);
    slices.for_each(control, task, [&](std::size_t slice, std::size_t begin, std::size_t end) {
      std::uint32_t* sizes = &cursors[slice * buckets];
      for (std::size_t i = begin; i < end; ++i) ++sizes[bucket_of(i)];
    });

    starts_.assign(1, 0);
    std::uint32_t next = 0;
    for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
      for (std::size_t slice = 0; slice < slices.count(); ++slice) {
        next += std::exchange(cursors[slice * buckets + bucket], next);
      }
      starts_.push_back(next);
    }
    assert(next == items_.size());

    slices.for_each(control, task, [&](std::size_t slice, std::size_t begin, std::size_t end) {
      std::uint32_t* cursor = &cursors[slice * buckets];
      Item* items = items_.data();
      for (std::size_t i = begin; i < end; ++i) {
        Item* place = items + cursor[bucket_of(i)]++;
        // The hardware prefetcher cannot follow this many streams.
        __builtin_prefetch(reinterpret_cast<const char*>(place) + 64, 1);
        *place = item_at(i);
      }
    });
  }

  [[nodiscard]] std::size_t buckets() const { return starts_.size() - 1; }
  std::span<Item> operator[](std::size_t bucket) {
    return {items_.data() + starts_[bucket], items_.data() + starts_[bucket + 1]};
  }

  /// Calls `run(bucket)` for each bucket: in parallel, unless the items are too few to repay
  /// starting a thread.
  template <class Run>
  void for_each_bucket(const Control& control, std::string_view task, Run run) const {
    const Slices jobs(buckets(), items_.size() < 1 << 15 ? buckets() : 1);
    jobs.for_each(control, task, [&](std::size_t, std::size_t begin, std::size_t end) {
      for (std::size_t bucket = begin; bucket < end; ++bucket) run(bucket);
    });
  }

 private:
  Buffer<Item> items_;
  std::vector<std::uint32_t> starts_{0};
};

}  // namespace ladder
