#include "wordlist/decode.hpp"

#include <algorithm>
#include <utility>

#include "base/parallel.hpp"
#include "base/progress_ticker.hpp"
#include "text/unicode.hpp"
#include "wordlist/converter.hpp"
#include "wordlist/document.hpp"
#include "wordlist/gzip.hpp"
#include "wordlist/pile.hpp"
#include "wordlist/signature.hpp"

namespace ladder::wordlist {
namespace {

constexpr std::size_t piece_bytes = std::size_t{1} << 20;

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
const char* find_flaw(std::string_view bytes) {
  if (is_ascii_text(bytes)) return nullptr;
  for (;;) {
    take_until(bytes, [](char byte) { return byte == 0 || is_high(byte); });
    if (bytes.empty()) return nullptr;
    const char* at = bytes.data();
    if (!take_utf8_character(bytes)) return at;
  }
}

const char* find_flaw(std::string_view bytes, const Control& control) {
  const std::vector<std::string_view> pieces = cut_between_lines(bytes, piece_bytes);
  std::vector<const char*> flaws(pieces.size());
  parallel_for(control, "decoding", pieces.size(),
               [&](std::size_t piece, unsigned) { flaws[piece] = find_flaw(pieces[piece]); });
  std::erase(flaws, nullptr);
  return flaws.empty() ? nullptr : flaws.front();
}

[[noreturn]] void refuse_flaw(const Document& file, const char* flaw, std::string_view encoding) {
  if (*flaw == 0) {
    file.refuse(flaw,
                "a zero byte, so this is binary, not text; if it is text, name its --encoding");
  }
  file.refuse(flaw, "not valid {}; mend the line, or name another --encoding", encoding);
}

/// Windows-1252 gives nearly any bytes a meaning, so look for signs that it is the wrong one.
void check_fallback_fits(const Document& file, const char* flaw) {
  const auto is_binary = [](char byte) { return is_between(byte, 0, 8); };
  if (std::any_of(file.text.begin(), file.text.end(), is_binary)) {
    fail(Error::Kind::input, "{} is binary, not text; if it is text, name its --encoding",
         file.name);
  }
  std::size_t utf8_runs = 0;
  std::size_t long_runs = 0;
  std::size_t other_runs = 0;
  for (std::string_view rest = file.text; take_until(rest, is_high), !rest.empty();) {
    const std::string_view run = take_while(rest, is_high);
    ++(text::is_utf8(run) ? utf8_runs : run.size() >= long_run ? long_runs : other_runs);
  }
  if (10 * utf8_runs > long_runs + other_runs) {
    file.refuse(flaw, "not UTF-8, though other lines are; mend the line, or name the --encoding");
  }
  if (2 * long_runs > other_runs) {
    file.refuse(flaw, "{}", not_western);
  }
}

Buffer<char> convert(const Document& file, std::string_view encoding, const Control& control) {
  Converter converter(encoding);
  Pile pile(file.name);
  ProgressTicker ticker(control, "decoding", file.text.size());
  std::string utf8;
  for (std::string_view rest = file.text; !rest.empty(); utf8.clear()) {
    std::string_view piece = rest.substr(0, piece_bytes);
    const bool valid = converter.convert(piece, utf8);
    const auto used = static_cast<std::size_t>(piece.data() - rest.data());
    rest.remove_prefix(used);
    if (rest.empty()) converter.flush(utf8);
    pile.append(utf8);
    ticker.tick(used);
    if (!valid || used == 0) {
      const Buffer<char> so_far = pile.join();
      Document{file.name, view_of(so_far)}.refuse(
          so_far.end(), "not valid {}; mend the line, or name another --encoding",
          text::printable(encoding));
    }
  }
  return pile.join();
}

}  // namespace

Buffer<char> decode(Buffer<char> bytes, const std::string& name, std::string_view encoding,
                    const Control& control, std::vector<std::string>& notes) {
  if (is_gzip(view_of(bytes))) bytes = gunzip(view_of(bytes), name, control);
  const auto file = [&] { return Document{name, view_of(bytes)}; };
  refuse_foreign_file(view_of(bytes), name);
  encoding = choose_encoding(encoding, view_of(bytes), name);
  if (!encoding.empty() && encoding != "UTF-8") bytes = convert(file(), encoding, control);

  if (const char* flaw = find_flaw(view_of(bytes), control)) {
    if (*flaw == 0 || !encoding.empty()) refuse_flaw(file(), flaw, text::printable(encoding));
    check_fallback_fits(file(), flaw);
    notes.push_back(
        fmt::format("{}: not UTF-8, so the file is read as {} (Latin-1); "
                    "--encoding names another",
                    file().locate(flaw), fallback_encoding));
    bytes = convert(file(), fallback_encoding, control);
  }
  if (view_of(bytes).starts_with(utf8_bom)) std::fill_n(bytes.data(), utf8_bom.size(), ' ');
  return bytes;
}

}  // namespace ladder::wordlist
