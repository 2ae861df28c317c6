// A subgraph's arrays as one run of bytes, so that the build can put finished ones in the program.
// Only the same build can read them back.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/buffer.hpp"
#include "base/hash.hpp"

namespace ladder::graph {

/// An image, and each field in it, starts at a multiple of this.
inline constexpr std::size_t image_alignment = sizeof(std::size_t);

constexpr std::size_t padded(std::size_t bytes) {
  return (bytes + image_alignment - 1) / image_alignment * image_alignment;
}

struct ImageWriter {
  void operator()(std::size_t number) {
    image.append(reinterpret_cast<const char*>(&number), sizeof number);
  }

  template <class T>
  void operator()(const Buffer<T>& items) {
    (*this)(items.size());
    image.append(reinterpret_cast<const char*>(items.begin()),
                 reinterpret_cast<const char*>(items.end()));
    image.resize(padded(image.size()));
  }

  std::string image;
};

/// It copies no array, so the image must outlive what it fills.
struct ImageReader {
  void operator()(std::size_t& number) {
    number = load<std::size_t>(&rest.front());
    rest.remove_prefix(sizeof number);
  }

  template <class T>
  void operator()(Buffer<T>& items) {
    std::size_t size = 0;
    (*this)(size);
    items = Buffer<T>::borrow({reinterpret_cast<const T*>(std::to_address(rest.begin())), size});
    rest.remove_prefix(padded(size * sizeof(T)));
  }

  std::string_view rest;
};

}  // namespace ladder::graph
