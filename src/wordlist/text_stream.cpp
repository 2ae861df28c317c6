#include "wordlist/text_stream.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "text/unicode.hpp"
#include "wordlist/converter.hpp"
#include "wordlist/gzip.hpp"
#include "wordlist/scan.hpp"
#include "wordlist/signature.hpp"

namespace ladder::wordlist {
namespace {

constexpr std::size_t block_bytes = std::size_t{1} << 20;

/// How much of `bytes` can be judged now. A last line with no end yet must wait from its first
/// non-ASCII byte on, unless it is too long to hold.
std::size_t ready_size(std::string_view bytes) {
  std::string_view open_line = bytes.substr(bytes.find_last_of("\r\n") + 1);
  take_until(open_line, is_high);
  if (open_line.size() < block_bytes) return bytes.size() - open_line.size();
  const auto continues = [&](std::size_t at) { return (bytes[at] & 0xC0) == 0x80; };
  std::size_t last_start = bytes.size() - 1;
  while (bytes.size() - last_start < 4 && continues(last_start)) --last_start;
  return last_start;
}

bool has_long_run(std::string_view line) {
  while (take_until(line, is_high), !line.empty()) {
    if (take_while(line, is_high).size() >= long_run) return true;
  }
  return false;
}

}  // namespace

TextStream::TextStream(const std::filesystem::path& path, std::string_view encoding,
                       bool unless_utf8)
    : file_(path), block_(block_bytes) {
  (unless_utf8 ? encoding_unless_utf8_ : encoding_) = encoding;
}

TextStream::~TextStream() = default;

bool TextStream::read(std::string& utf8) {
  if (finished_) return false;
  if (!inflater_has_more_) fetch();
  unpack();
  finished_ = file_ended_;
  if (!settle_encoding()) return true;

  std::string piece;
  if (encoding_.empty()) {
    decode_by_line(piece);
  } else {
    decode(piece);
  }
  if (!piece.empty() && std::exchange(at_start_, false)) {
    if (piece.starts_with(utf8_bom)) piece.erase(0, utf8_bom.size());
  }
  unify_line_ends(piece);
  utf8 += piece;
  return !finished_ || !piece.empty();
}

bool TextStream::would_block() const {
  return !finished_ && !inflater_has_more_ && file_.would_block();
}

std::vector<std::string> TextStream::take_notes() { return std::exchange(notes_, {}); }

void TextStream::fetch() {
  const std::size_t got = file_.read_some({block_.data(), block_.size()});
  packed_.append(block_.data(), got);
  file_ended_ = got == 0;
}

void TextStream::unpack() {
  if (!knows_packing_) {
    if (packed_ == "\x1f" && !file_ended_) return;
    knows_packing_ = true;
    if (is_gzip(packed_)) inflater_ = std::make_unique<Inflater>(name());
  }
  if (!inflater_) {
    encoded_ += packed_;
    packed_.clear();
    return;
  }
  std::string_view rest = packed_;
  const std::size_t got = inflater_->inflate(rest, {block_.data(), block_.size()});
  packed_.erase(0, packed_.size() - rest.size());
  encoded_.append(block_.data(), got);
  inflater_has_more_ = got == block_.size();
  if (file_ended_) inflater_->finish();
}

bool TextStream::settle_encoding() {
  if (knows_encoding_) return true;
  constexpr std::size_t longest_mark = 4;
  if (encoded_.size() < longest_mark && !finished_) return false;
  refuse_foreign_file(encoded_, name());
  encoding_ = std::string(choose_encoding(encoding_, encoded_, name()));
  if (!encoding_.empty()) {
    converter_ = std::make_unique<Converter>(encoding_);
  } else if (std::string_view(encoded_).substr(0, encoded_.find('\n')).find('\0') !=
             std::string_view::npos) {
    fail(Error::Kind::input, "{} is binary, not text; if it is text, name its --encoding", name());
  }
  knows_encoding_ = true;
  return true;
}

void TextStream::decode(std::string& piece) {
  std::string_view rest = encoded_;
  const bool valid = converter_->convert(rest, piece);
  encoded_.erase(0, encoded_.size() - rest.size());
  if (!valid || (finished_ && !encoded_.empty())) refuse_bytes(piece);
  if (finished_) converter_->flush(piece);
}

void TextStream::decode_by_line(std::string& piece) {
  std::string_view ready(encoded_.data(), finished_ ? encoded_.size() : ready_size(encoded_));
  const std::size_t size = ready.size();
  if (text::is_ascii(ready) || text::is_utf8(ready)) piece = std::exchange(ready, {});
  if (!ready.empty() && !encoding_unless_utf8_.empty()) {
    encoding_ = std::string(choose_encoding(encoding_unless_utf8_, {}, name()));
    converter_ = std::make_unique<Converter>(encoding_);
    return decode(piece);
  }
  while (!ready.empty()) {
    piece += take_while(ready, is_line_end);
    std::string_view line = take_until(ready, is_line_end);
    if (text::is_utf8(line)) {
      piece += line;
      continue;
    }
    if (has_long_run(line)) {
      fail(Error::Kind::input, "{}, line {}: {}", name(), line_ + count_line_ends(piece),
           not_western);
    }
    if (!converter_) {
      converter_ = std::make_unique<Converter>(fallback_encoding);
      notes_.push_back(fmt::format(
          "{}, line {}: not UTF-8, so such lines are read as {}; --encoding names another", name(),
          line_ + count_line_ends(piece), fallback_encoding));
    }
    // Five bytes mean nothing in Windows-1252. Like browsers, read them as control characters.
    while (!converter_->convert(line, piece)) {
      text::append_code_point(piece, static_cast<unsigned char>(line[0]));
      line.remove_prefix(1);
    }
  }
  encoded_.erase(0, size);
}

void TextStream::unify_line_ends(std::string& piece) {
  if (piece.empty()) return;
  if (after_return_ || contains(piece, "\r")) {
    std::size_t kept = 0;
    for (const char byte : piece) {
      if (byte != '\n' || !after_return_) piece[kept++] = byte == '\r' ? '\n' : byte;
      after_return_ = byte == '\r';
    }
    piece.resize(kept);
  }
  if (has_unicode_line_ends(piece)) {
    piece.resize(replace_unicode_line_ends(piece.data(), piece.size()));
  }
  line_ += static_cast<std::size_t>(std::count(piece.begin(), piece.end(), '\n'));
}

void TextStream::refuse_bytes(std::string_view decoded) const {
  fail(Error::Kind::input, "{}, line {}: not valid {}; mend the line, or name another --encoding",
       name(), line_ + count_line_ends(decoded), text::printable(encoding_));
}

}  // namespace ladder::wordlist
