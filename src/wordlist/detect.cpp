#include "wordlist/detect.hpp"

#include <algorithm>
#include <vector>

#include "text/unicode.hpp"
#include "wordlist/headings.hpp"
#include "wordlist/layouts.hpp"
#include "wordlist/number.hpp"

namespace ladder::wordlist {
namespace {

/// Of two that fit as well, the earlier wins: "cold;0,15" and "cold 0,15" have two cells.
constexpr std::string_view table_separators = "\t; ,|";
constexpr std::string_view all_separators = "\t; ,|:=";

using Lines = std::vector<std::string_view>;

Lines content_lines(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    const std::string_view line = take_content_line(text);
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

template <class Test>
bool most_of(const Lines& lines, Test test) {
  return 2 * static_cast<std::size_t>(std::count_if(lines.begin(), lines.end(), test)) >
         lines.size();
}

bool has_comma(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (comma_size(text) > 0) return true;
  }
  return false;
}

/// The first lines of a file, which hold its signature if it has one.
class FileHead {
 public:
  explicit FileHead(const Document& document)
      : extension_(extension_of(document.name)), lines_(content_lines(head_of(document.text))) {}

  [[nodiscard]] bool is_named(std::string_view extensions) const {
    return is_one_of(extension_, extensions);
  }
  [[nodiscard]] std::string_view line(std::size_t index) const {
    return index < lines_.size() ? lines_[index] : "";
  }

  /// The byte after an opening bracket, or 0 if the file starts otherwise.
  [[nodiscard]] char after_bracket() const {
    if (!line(0).starts_with('[') && !line(0).starts_with('{')) return 0;
    const std::string_view rest = trim(line(0).substr(1));
    return !rest.empty() ? rest[0] : !line(1).empty() ? line(1)[0] : '"';
  }

  /// "[Nouns]" is a title, and "[1] cold" a numbered line.
  [[nodiscard]] bool is_json() const {
    const char next = after_bracket();
    return (next != 0 && contains("\"[]{}", {&next, 1})) ||
           (is_digit(next) && !contains(line(0), "] "));
  }

  [[nodiscard]] bool is_javascript() const {
    std::string_view first = line(0);
    if (after_bracket() == '\'' || first.starts_with("export default ")) return true;
    const std::string_view declaration = take_until(first, [](char byte) { return byte == '='; });
    if (first.empty() || contains(declaration, "\t") || has_comma(declaration)) return false;
    const std::string_view value = trim(first.substr(1));
    return value.starts_with('[') || value.starts_with('{') || value.starts_with("new Set(");
  }

  [[nodiscard]] bool is_fasta() const {
    const auto is_name = [](std::string_view text) { return text.starts_with('>'); };
    if (is_named("fa fasta fna faa ffn fas")) {
      return is_name(line(0)) || line(0).starts_with(';');
    }
    // A plain list may have a title that starts with ">".
    const bool spells_bases = line(1).find_first_not_of("ACGTUNacgtun-") == std::string_view::npos;
    return is_name(line(0)) && !line(1).empty() &&
           (spells_bases || std::count_if(lines_.begin(), lines_.end(), is_name) > 1);
  }

  [[nodiscard]] bool is_hunspell(const ReadOptions& options) const {
    std::string_view first = line(0);
    const auto has_flags = [](std::string_view text) {
      const std::size_t slash = text.find('/');
      return slash != std::string_view::npos && is_word(text.substr(0, slash));
    };
    const auto flagged =
        static_cast<std::size_t>(std::count_if(lines_.begin(), lines_.end(), has_flags));
    if (is_named("dic")) {
      return is_all_digits(first) || (flagged > 0 && is_all_digits(take_until(first, is_blank)));
    }
    return is_all_digits(first) && 5 * flagged > lines_.size() && !options.keep_punctuation;
  }

  /// Refuses formats that are not word lists, though some of their lines look like words.
  void refuse_other_formats(const Document& document) const {
    const std::string first = lower_ascii(line(0).substr(0, 16));
    if (first.starts_with("<!doctype") || first.starts_with("<html") ||
        first.starts_with("<?xml")) {
      refuse({"file_is_html", "{place}: this is HTML or XML; download the raw list, or save as CSV",
              document.locate(line(0).data())});
    }
    if (first.starts_with('@') && line(2).starts_with('+') && line(1).size() == line(3).size()) {
      refuse({"file_is_fastq",
              "{place}: this is FASTQ; convert it to FASTA, as `seqtk seq -a` does",
              document.locate(line(0).data())});
    }
  }

 private:
  /// A few thousand bytes from the first content line on, cut between characters.
  static std::string_view head_of(std::string_view text) {
    std::string_view rest = text;
    const std::string_view first = take_content_line(rest);
    text = {first.data(), text.data() + text.size()};
    std::size_t size = std::min<std::size_t>(text.size(), 8192);
    while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
    return text.substr(0, size);
  }

  std::string extension_;
  Lines lines_;
};

std::optional<Format> format_by_signature(const Document& document, const ReadOptions& options) {
  const FileHead head(document);
  head.refuse_other_formats(document);
  if (head.line(0).starts_with("* File \"words.dat\"")) return Format::knuth;
  if (head.is_fasta()) return Format::fasta;
  if (head.is_hunspell(options)) return Format::hunspell;
  if (head.is_named("js mjs cjs ts py")) return Format::javascript;
  if (head.is_named("json jsonl ndjson") || head.is_json()) return Format::json;
  if (head.is_named("csv tsv")) return Format::csv;
  if (head.is_javascript()) return Format::javascript;
  if (!options.column.empty()) return Format::csv;
  return {};
}

Format format_named(std::string_view name) {
  for (std::size_t index = 0; index < format_names.size(); ++index) {
    if (format_names[index] == name) return static_cast<Format>(index);
  }
  std::string names;
  for (const std::string_view known : format_names)
    names.append(names.empty() ? "" : " ").append(known);
  fail(Error::Kind::usage,
       {"unknown_list_format",
        "{format} is not a word list format; give {--dict-format} one of: {known}",
        text::quote(name), names});
}

/// A run of words, unless the line is one word and its count, or a header with no rows.
Layout layout_of_one_line(std::string_view text, const TableHints& hints) {
  if (const std::optional<TableShape> table = find_table_shape(text, hints)) {
    const bool is_header = table->names.size() > 1 &&
                           std::all_of(table->names.begin(), table->names.end(), [](auto& name) {
                             return heading_of(name) != Heading::unknown;
                           });
    const bool is_row = table->has_counts && table->width == 2;
    if (hints.is_declared && table->width == 1) return {Format::csv, *table};
    if (is_row || (is_header && hints.is_declared)) return {Format::csv, *table};
  }
  return {has_comma(take_content_line(text)) ? Format::commas : Format::words};
}

Layout declared_table(const Document& document, Format format, const ReadOptions& options) {
  const TableHints hints{.separators = format == Format::tsv      ? "\t"
                                       : format == Format::counts ? all_separators
                                                                  : table_separators,
                         .is_declared = true,
                         .column = options.column};
  std::string_view rest = document.text;
  const std::string_view first = take_content_line(rest);
  const bool is_one_line = take_content_line(rest).empty();
  if (is_one_line && options.format.empty() && options.column.empty()) {
    return layout_of_one_line(document.text, hints);
  }
  const TableShape table = find_table_shape(document.text, hints).value_or(TableShape{});
  if (format == Format::counts && table.width == 1 && !first.empty()) {
    refuse({"not_counts",
            "{place}: most lines are not a word and a count; use {--dict-format lines}",
            document.locate(first.data())});
  }
  return {format, table};
}

/// A list with commas between its words, wrapped: every line but the last ends with one.
bool is_wrapped_run(std::string_view text) {
  std::string_view line = take_content_line(text);
  for (std::string_view next; !(next = take_content_line(text)).empty(); line = next) {
    if (!line.ends_with(',')) return false;
  }
  return !line.ends_with(',');
}

}  // namespace

std::optional<Layout> declared_layout(const Document& document, const ReadOptions& options) {
  const std::optional<Format> format = options.format.empty()
                                           ? format_by_signature(document, options)
                                           : format_named(options.format);
  if (!format) return {};
  if (format == Format::csv || format == Format::tsv || format == Format::counts) {
    return declared_table(document, *format, options);
  }
  if (!options.column.empty() && format != Format::json && format != Format::javascript) {
    fail(Error::Kind::usage,
         Message("format_has_no_columns",
                 "{file} is read as {format}, which has no columns; leave out {--column}",
                 document.name, format_names.at(static_cast<std::size_t>(*format))));
  }
  return Layout{*format};
}

Layout layout_of_lines(const Document& document, const LineCounts& counts,
                       const ReadOptions& options) {
  if (counts.content_lines == 0 || 2 * counts.one_token_lines > counts.content_lines) {
    return {Format::lines};
  }
  const TableHints hints{.separators = all_separators};
  if (counts.content_lines == 1) return layout_of_one_line(document.text, hints);

  const std::optional<TableShape> table = find_table_shape(document.text, hints);
  const bool has_definitions =
      most_of(content_lines(sample_lines(document.text)), is_capital_definition);
  if (table && table->separator == '\t') return {Format::csv, *table};
  // "COLD below 0" is a definition, though it ends with a number.
  if (table && table->has_counts && (table->separator != ' ' || !has_definitions))
    return {Format::csv, *table};
  if (has_definitions) return {Format::definitions};
  if (is_wrapped_run(document.text)) return {Format::commas};
  if (table && std::any_of(table->names.begin(), table->names.end(),
                           [](auto& name) { return heading_of(name) == Heading::word; })) {
    return {Format::csv, *table};
  }
  if (options.keep_punctuation) return {Format::lines};

  std::string_view rest = document.text;
  std::string_view line = take_content_line(rest);
  while (is_one_token(line) && !rest.empty()) line = take_content_line(rest);
  refuse({"unclear_lines",
          "{place}: cannot tell which words to take from lines such as {line}; {remedy}",
          document.locate(line.data()), text::quote(line),
          document.remedy({"choose_line_format",
                           "use {--dict-format words} (all of them), definitions (the first) or "
                           "lines (the whole line)"})});
}

}  // namespace ladder::wordlist
