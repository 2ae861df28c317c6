#include "base/buffer.hpp"

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#include <new>

namespace ladder {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

constexpr std::size_t whole_pages(std::size_t bytes) {
  return (bytes + huge_page - 1) / huge_page * huge_page;
}

}  // namespace

void* allocate_zeroed(std::size_t bytes) {
  if (bytes == 0) return nullptr;
  if (bytes < huge_page) {
    if (void* memory = std::calloc(bytes, 1)) return memory;
    throw std::bad_alloc();
  }
  // Map one page too many, then trim both ends so that the block starts on a huge page.
  const std::size_t size = whole_pages(bytes);
  void* mapped =
      mmap(nullptr, size + huge_page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  const auto address = reinterpret_cast<std::uintptr_t>(mapped);
  const std::size_t lead = whole_pages(address) - address;
  char* block = static_cast<char*>(mapped) + lead;
  if (lead > 0) munmap(mapped, lead);
  munmap(block + size, huge_page - lead);
#ifdef MADV_HUGEPAGE
  madvise(block, size, MADV_HUGEPAGE);
#endif
  return block;
}

void release_zeroed(void* memory, std::size_t bytes) noexcept {
  if (bytes < huge_page) {
    std::free(memory);
  } else {
    munmap(memory, whole_pages(bytes));
  }
}

}  // namespace ladder
