#include "io/decoder.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/progress_ticker.hpp"
#include "io/byte_buffer.hpp"
#include "io/encoding.hpp"
#include "text/scan.hpp"
#include "text/unicode.hpp"

namespace ladder::io {
namespace {

constexpr std::size_t block_bytes = GzipReader::block_bytes;

/// It agrees with Latin-1 on every letter.
constexpr std::string_view fallback_encoding = "Windows-1252";
/// Western words seldom have this many non-ASCII bytes in a row; Russian and Chinese ones do.
constexpr std::size_t long_run = 4;

/// Word lists shrink about fourfold under gzip. Beyond `free_inflation` bytes, a whole file that
/// grows more than `max_inflation` times is refused before it can fill memory.
constexpr std::uint64_t max_inflation = 100;
constexpr std::uint64_t free_inflation = std::uint64_t{64} << 20;

[[noreturn]] void refuse_binary(std::string_view name) {
  fail(
      Error::Kind::input,
      {"file_is_binary", "{file} is binary, not text; if it is text, name its {--encoding}", name});
}

[[noreturn]] void refuse_invalid(const Message& place, std::string_view encoding) {
  fail(
      Error::Kind::input,
      {"invalid_text", "{place}: not valid {encoding}; mend the line, or name another {--encoding}",
       place, text::printable(encoding)});
}

[[noreturn]] void refuse_non_western(const Message& place) {
  fail(Error::Kind::input, {"not_western",
                            "{place}: neither UTF-8 nor Western European text; name its encoding, "
                            "such as {--encoding windows-1251} or {--encoding gb18030}",
                            place});
}

/// Removes and returns the next run of non-ASCII bytes. Empty if there is none.
std::string_view take_high_run(std::string_view& bytes) {
  text::take_until(bytes, text::is_high);
  return text::take_while(bytes, text::is_high);
}

bool has_long_run(std::string_view line) {
  while (!line.empty()) {
    if (take_high_run(line).size() >= long_run) return true;
  }
  return false;
}

/// Whether every byte is from 1 to 127. Written so that compilers vectorise it.
bool is_ascii_text(std::string_view bytes) {
  unsigned char seen = 0;
  for (const char byte : bytes) seen |= static_cast<unsigned char>(byte | (byte - 1));
  return seen < 0x80;
}

/// Removes the non-ASCII character that starts `bytes`, or one byte if that is not UTF-8.
bool take_utf8_character(std::string_view& bytes) {
  const std::size_t before = bytes.size();
  text::take_code_point(bytes);
  return before - bytes.size() > 1;
}

/// The first byte that is zero or is no part of a UTF-8 character; null if there is none.
const char* find_invalid(std::string_view bytes) {
  if (is_ascii_text(bytes)) return nullptr;
  for (;;) {
    text::take_until(bytes, [](char byte) { return byte == 0 || text::is_high(byte); });
    if (bytes.empty()) return nullptr;
    const char* at = bytes.data();
    if (!take_utf8_character(bytes)) return at;
  }
}

const char* find_invalid(std::string_view bytes, const Control& control) {
  const std::vector<std::string_view> pieces = text::cut_between_lines(bytes, block_bytes);
  std::vector<const char*> found(pieces.size());
  parallel_for(control, "decoding", pieces.size(),
               [&](std::size_t piece, unsigned) { found[piece] = find_invalid(pieces[piece]); });
  std::erase(found, nullptr);
  return found.empty() ? nullptr : found.front();
}

/// Windows-1252 gives nearly any bytes a meaning, so look for signs that it is the wrong one.
/// `place` is that of the first byte that is not UTF-8.
void check_fallback_fits(const Input& input, const Message& place) {
  const auto is_binary = [](char byte) { return text::is_between(byte, 0, 8); };
  if (std::any_of(input.bytes.begin(), input.bytes.end(), is_binary)) refuse_binary(input.name);
  std::uint64_t utf8_runs = 0;
  std::uint64_t long_runs = 0;
  std::uint64_t other_runs = 0;
  for (std::string_view run, rest = view_of(input.bytes); !(run = take_high_run(rest)).empty();) {
    ++(text::is_utf8(run) ? utf8_runs : run.size() >= long_run ? long_runs : other_runs);
  }
  if (10 * utf8_runs > long_runs + other_runs) {
    fail(Error::Kind::input,
         {"mixed_encodings",
          "{place}: not UTF-8, though other lines are; mend the line, or name the {--encoding}",
          place});
  }
  if (2 * long_runs > other_runs) refuse_non_western(place);
}

Buffer<char> inflate_all(const Input& input, const Control& control) {
  const std::uint64_t most = std::max(free_inflation, max_inflation * input.bytes.size());
  MemorySource source(input);
  ByteBuffer inflated(input.name);
  ProgressTicker ticker(control, "inflating");
  for (GzipReader reader(source); !reader.ended();) {
    const std::string_view block = reader.read();
    inflated.append(block);
    ticker.tick(block.size());
    if (inflated.size() > most) {
      fail(Error::Kind::limit, {"gzip_too_large",
                                "{file} inflates past the limit of {limit} times its size; if it "
                                "is a word list, gunzip it first",
                                input.name, max_inflation});
    }
  }
  return inflated.join();
}

/// How much of `bytes` can be judged now. A last line with no end yet must wait from its first
/// non-ASCII byte on, unless it is too long to hold.
std::size_t ready_size(std::string_view bytes) {
  std::string_view open_line = bytes.substr(bytes.find_last_of("\r\n") + 1);
  text::take_until(open_line, text::is_high);
  if (open_line.size() < block_bytes) return bytes.size() - open_line.size();
  const auto continues = [&](std::size_t at) { return (bytes[at] & 0xC0) == 0x80; };
  std::size_t last_start = bytes.size() - 1;
  while (bytes.size() - last_start < 4 && continues(last_start)) --last_start;
  return last_start;
}

}  // namespace

Buffer<char> Decoder::decode(Input input, std::string_view encoding, const Control& control,
                             std::vector<Message>& notes) {
  Buffer<char>& bytes = input.bytes;
  if (is_gzip(view_of(bytes))) bytes = inflate_all(input, control);
  encoding = choose_encoding(encoding, view_of(bytes), input.name);
  if (!encoding.empty() && encoding != "UTF-8") bytes = convert_all(input, encoding, control);

  if (const char* invalid = find_invalid(view_of(bytes), control)) {
    const Message place = file_line(input.name, view_of(bytes), invalid);
    if (*invalid == 0) {
      fail(Error::Kind::input, {"zero_byte",
                                "{place}: a zero byte, so this is binary, not text; if it is text, "
                                "name its {--encoding}",
                                place});
    }
    if (!encoding.empty()) refuse_invalid(place, encoding);
    check_fallback_fits(input, place);
    Message note("file_not_utf8",
                 "{place}: not UTF-8, so the file is read as {encoding} (Latin-1); "
                 "{--encoding} names another",
                 place, fallback_encoding);
    notes.push_back(std::move(note));
    bytes = convert_all(input, fallback_encoding, control);
  }
  if (view_of(bytes).starts_with(utf8_bom)) std::fill_n(bytes.data(), utf8_bom.size(), ' ');
  return std::move(bytes);
}

Buffer<char> Decoder::convert_all(const Input& input, std::string_view encoding,
                                  const Control& control) {
  MemorySource source(input);
  ByteBuffer utf8(input.name);
  ProgressTicker ticker(control, "decoding", input.bytes.size());
  std::size_t left = input.bytes.size();
  for (Decoder decoder(source, encoding); !decoder.reader_.ended();) {
    const std::string piece = decoder.next_piece();
    decoder.count_lines(piece);
    utf8.append(piece);
    const std::size_t used = std::min(left, block_bytes);
    left -= used;
    ticker.tick(used);
  }
  return utf8.join();
}

Decoder::Decoder(ByteSource& source, std::string_view encoding, bool unless_utf8)
    : source_(&source), reader_(source) {
  (unless_utf8 ? encoding_unless_utf8_ : encoding_) = encoding;
}

Decoder::~Decoder() = default;

bool Decoder::read(std::string& utf8) {
  if (reader_.ended()) return false;
  std::string piece = next_piece();
  if (piece.empty()) return !reader_.ended();
  if (std::exchange(at_start_, false) && piece.starts_with(utf8_bom))
    piece.erase(0, utf8_bom.size());
  const bool ends_with_return = piece.ends_with('\r');
  unify_line_ends(piece);
  after_return_ = ends_with_return;
  line_ += static_cast<std::size_t>(std::count(piece.begin(), piece.end(), '\n'));
  utf8 += piece;
  return !reader_.ended() || !piece.empty();
}

std::vector<Message> Decoder::take_notes() { return std::exchange(notes_, {}); }

std::string Decoder::next_piece() {
  encoded_ += reader_.read();
  std::string piece;
  if (!settle_encoding()) return piece;
  if (encoding_.empty()) {
    convert_by_line(piece);
  } else {
    convert(piece);
  }
  return piece;
}

bool Decoder::settle_encoding() {
  if (knows_encoding_) return true;
  constexpr std::size_t longest_mark = 4;
  if (encoded_.size() < longest_mark && !reader_.ended()) return false;
  encoding_ = std::string(choose_encoding(encoding_, encoded_, name()));
  if (!encoding_.empty()) {
    converter_ = std::make_unique<Converter>(encoding_);
  } else if (encoded_.find('\0') < encoded_.find('\n')) {
    refuse_binary(name());
  }
  knows_encoding_ = true;
  return true;
}

void Decoder::convert(std::string& piece) {
  std::string_view rest = encoded_;
  const bool valid = converter_->convert(rest, piece);
  encoded_.erase(0, encoded_.size() - rest.size());
  if (!valid || (reader_.ended() && !encoded_.empty()))
    refuse_invalid(file_line(name(), line_after(piece)), encoding_);
  if (reader_.ended()) converter_->flush(piece);
}

void Decoder::convert_by_line(std::string& piece) {
  std::string_view ready(encoded_.data(), reader_.ended() ? encoded_.size() : ready_size(encoded_));
  const std::size_t size = ready.size();
  if (text::is_ascii(ready) || text::is_utf8(ready)) piece = std::exchange(ready, {});
  if (!ready.empty() && !encoding_unless_utf8_.empty()) {
    encoding_ = std::string(choose_encoding(encoding_unless_utf8_, {}, name()));
    converter_ = std::make_unique<Converter>(encoding_);
    return convert(piece);
  }
  while (!ready.empty()) {
    piece += text::take_while(ready, text::is_line_end);
    std::string_view line = text::take_until(ready, text::is_line_end);
    if (text::is_utf8(line)) {
      piece += line;
      continue;
    }
    if (has_long_run(line)) refuse_non_western(file_line(name(), line_after(piece)));
    if (!converter_) {
      converter_ = std::make_unique<Converter>(fallback_encoding);
      Message note(
          "lines_not_utf8",
          "{place}: not UTF-8, so such lines are read as {encoding}; {--encoding} names another",
          file_line(name(), line_after(piece)), fallback_encoding);
      notes_.push_back(std::move(note));
    }
    // Five bytes mean nothing in Windows-1252. Like browsers, read them as control characters.
    while (!converter_->convert(line, piece)) {
      text::append_code_point(piece, static_cast<unsigned char>(line[0]));
      line.remove_prefix(1);
    }
  }
  encoded_.erase(0, size);
}

void Decoder::unify_line_ends(std::string& piece) const {
  if (bool after_return = after_return_; after_return || text::contains(piece, "\r")) {
    std::size_t kept = 0;
    for (const char byte : piece) {
      if (byte != '\n' || !after_return) piece[kept++] = byte == '\r' ? '\n' : byte;
      after_return = byte == '\r';
    }
    piece.resize(kept);
  }
  if (text::has_unicode_line_ends(piece)) {
    piece.resize(text::replace_unicode_line_ends(piece.data(), piece.size()));
  }
}

void Decoder::count_lines(std::string_view piece) {
  line_ = line_after(piece);
  if (!piece.empty()) after_return_ = piece.ends_with('\r');
}

std::size_t Decoder::line_after(std::string_view piece) const {
  if (after_return_ && piece.starts_with('\n')) piece.remove_prefix(1);
  return line_ + text::count_line_ends(piece);
}

}  // namespace ladder::io
