#include "wordlist/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <new>
#include <utility>

#include "base/fail.hpp"
#include "base/progress_ticker.hpp"
#include "wordlist/limits.hpp"
#include "wordlist/pile.hpp"

namespace ladder::wordlist {

Inflater::Inflater(std::string name)
    : name_(std::move(name)), stream_(std::make_unique<z_stream>()) {
  constexpr int expect_gzip_header = 16;
  if (inflateInit2(stream_.get(), MAX_WBITS + expect_gzip_header) != Z_OK) throw std::bad_alloc();
}

Inflater::~Inflater() { inflateEnd(stream_.get()); }

std::size_t Inflater::inflate(std::string_view& packed, std::span<char> into) {
  stream_->next_out = reinterpret_cast<Bytef*>(into.data());
  stream_->avail_out = static_cast<uInt>(into.size());
  do {
    if (between_members_) {
      // Tapes and some archivers pad a file with zeros.
      packed.remove_prefix(std::min(packed.find_first_not_of('\0'), packed.size()));
      if (packed.empty()) break;
      inflateReset(stream_.get());
    }
    stream_->next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream_->avail_in = static_cast<uInt>(packed.size());
    const int status = ::inflate(stream_.get(), Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
      fail(Error::Kind::input, "{}: the gzip data is damaged ({}); download or pack it again",
           name_, stream_->msg != nullptr ? stream_->msg : "unknown fault");
    }
    packed.remove_prefix(packed.size() - stream_->avail_in);
    between_members_ = status == Z_STREAM_END;
  } while (!packed.empty() && stream_->avail_out > 0);
  return into.size() - stream_->avail_out;
}

void Inflater::finish() const {
  if (between_members_) return;
  fail(Error::Kind::input, "{}: the gzip data is cut off; download or pack it again", name_);
}

Buffer<char> gunzip(std::string_view packed, const std::string& name, const Control& control) {
  const std::size_t most = std::max(free_inflation, max_inflation * packed.size());
  Inflater inflater(name);
  Pile pile(name);
  ProgressTicker ticker(control, "inflating");
  while (const std::size_t got = inflater.inflate(packed, pile.room())) {
    pile.grow(got);
    ticker.tick(got);
    if (pile.size() > most) {
      fail(Error::Kind::limit,
           "{} inflates past the limit of {} times its size; if it is a word list, gunzip it first",
           name, max_inflation);
    }
  }
  inflater.finish();
  return pile.join();
}

}  // namespace ladder::wordlist
