#include "report/trace_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "lesson/embedded.hpp"
#include "report/answers.hpp"
#include "report/trace_json.hpp"

namespace ladder::report {
namespace {

/// Enough for every example to finish, except by brute force. More would only swell the file.
constexpr std::size_t example_frames = 400;

/// A JSON object, from members that are JSON already.
class Object {
 public:
  Object& add(std::string_view name, std::string_view json) {
    if (!members_.empty()) members_ += ',';
    members_.append(json_string(name)).append(":").append(json);
    return *this;
  }
  [[nodiscard]] std::string json() const { return "{" + members_ + "}"; }

 private:
  std::string members_;
};

/// Everything that the page would ask a server about one question.
std::string recording(const lesson::Exercise& question, bool is_lock, std::size_t frames,
                      const Wording& wording, const Control& control) {
  if (is_lock) {
    return Object().add("lock", trace_json(record_lock(question, frames, control), wording)).json();
  }
  Object answers;
  std::vector<lesson::Trace> traces;
  for (const Method method : lesson::all_methods) {
    traces.push_back(record(method, question, frames, control));
    answers.add(to_string(method), trace_json(traces.back(), wording));
  }
  const Graph graph(question.lexicon);
  Solver solver(graph, control);
  const lesson::Picture picture =
      lesson::picture_of(graph, solver, question.from, question.to, {.avoid = question.avoid});
  return answers.add("compare", comparison_json(traces))
      .add("layers", picture_json(picture))
      .json();
}

/// JSON that cannot end the script element around it.
std::string for_script(std::string_view json) {
  std::string safe;
  safe.reserve(json.size());
  for (const char byte : json) {
    if (byte == '<') {
      safe += "\\u003c";
    } else {
      safe += byte;
    }
  }
  return safe;
}

/// A module inside an address has no folder, so its imports must name files from the root.
std::string with_rooted_imports(const lesson::EmbeddedFile& module) {
  constexpr std::string_view keyword = " from \"";
  const auto folder = std::filesystem::path(module.path).parent_path();
  std::string code(module.bytes);
  for (auto at = code.find(keyword); at != std::string::npos; at = code.find(keyword, at)) {
    at += keyword.size();
    if (code[at] != '.') continue;
    const std::size_t size = code.find('"', at) - at;
    code.replace(at, size, (folder / code.substr(at, size)).lexically_normal().generic_string());
  }
  return code;
}

std::string script_address(std::string_view code) {
  std::string address = "data:text/javascript;charset=utf-8,";
  for (const char byte : code) {
    const auto value = static_cast<unsigned char>(byte);
    const bool is_plain = value > ' ' && value < 0x7F && byte != '%' && byte != '#' && byte != '?';
    address += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", value);
  }
  return address;
}

bool is_part_of_lesson(std::string_view path) {
  return path.starts_with("web/shared/") || path.starts_with("web/learn/") ||
         path.starts_with("web/text/") || path == "web/offline.js";
}

}  // namespace

std::string lesson_page(const lesson::Exercise& question, std::string_view method,
                        std::size_t frames, std::string_view language, const Control& control) {
  const Wording wording(language);
  Object recordings;
  recordings.add("own", recording(question, method == "lock", frames, wording, control));
  for (const Example& example : examples()) {
    recordings.add(example.name,
                   recording(example.question, example.is_lock, example_frames, wording, control));
  }

  Object modules;
  Object files;
  std::string styles;
  files.add("api/source", sources_json());
  for (const lesson::EmbeddedFile& file : lesson::embedded_files()) {
    if (!is_part_of_lesson(file.path)) continue;
    if (file.path.ends_with(".js")) {
      modules.add(file.path, json_string(script_address(with_rooted_imports(file))));
    } else if (file.path.ends_with(".json")) {
      files.add(file.path.substr(std::string_view("web/").size()), file.bytes);
    } else if (file.path.ends_with(".css")) {
      styles += file.bytes;
    }
  }

  Object recorded;
  recorded.add("method", json_string(method))
      .add("language", json_string(language))
      .add("files", files.json())
      .add("questions", recordings.json());
  return fill_in(lesson::embedded("web/offline.html"),
                 {{"styles", styles},
                  {"imports", for_script(Object().add("imports", modules.json()).json())},
                  {"recorded", for_script(recorded.json())}});
}

}  // namespace ladder::report
