#include "judge/toolchain.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/fail.hpp"
#include "text/unicode.hpp"

namespace ladder::app {
namespace {

namespace fs = std::filesystem;
using solution::has;
using solution::lines_of;

/// A program on the PATH. That may be only a link or a script that starts the real one.
class Tool {
 public:
  Tool(std::string_view name, std::string_view package, fs::path folder)
      : name_(name), package_(package), folder_(std::move(folder)) {
    const std::optional<fs::path> found = find_on_path(name);
    if (!found) fail(Error::Kind::usage, {"judge_no_tool", {{"tool", name}, {"package", package}}});
    path = *found;
  }

  /// Runs it with the user's own rights, and on nothing of a solution's.
  void ask(Strings arguments) {
    arguments.insert(arguments.begin(), path);
    const Process::Result result =
        Process({arguments, own_environment({"LC_ALL=C"}), folder_}, Process::Channels::standard)
            .exchange("", {20, 2048});
    said_ = result.output + result.errors;
  }

  /// The rest of the line that has `label`, in what it last said.
  [[nodiscard]] std::string answer(std::string_view label) const {
    const std::size_t at = said_.find(label);
    if (at == std::string::npos) {
      fail(Error::Kind::usage,
           {"judge_broken_tool",
            {{"tool", name_}, {"package", package_}, {"said", text::quote(said_)}}});
    }
    const std::string rest = said_.substr(at + label.size());
    return rest.substr(0, rest.find('\n'));
  }

  fs::path path;

 private:
  std::string_view name_;
  std::string_view package_;
  fs::path folder_;
  std::string said_;
};

/// Lets solutions see the installation of `program`, and of what it is a link to.
void add_installation(Paths& readable, const fs::path& program) {
  for (const fs::path& path : {program, fs::weakly_canonical(program)}) {
    const fs::path prefix = path.parent_path().parent_path();
    if (prefix == "/" || prefix == "/usr" || prefix == "/usr/local") continue;
    Paths more = installed_under(prefix);
    if (path.parent_path().filename() != "bin") more = {path};
    for (const fs::path& part : more) {
      if (std::ranges::count(readable, part) == 0) readable.push_back(part);
    }
  }
}

Strings with_files(Strings arguments, const Strings& files, std::string_view extension) {
  for (const std::string& file : files) {
    if (file.ends_with(extension)) arguments.push_back("./" + file);
  }
  return arguments;
}

Complaint keep_lines(Complaint complaint, const std::function<bool(const std::string&)>& is_kept) {
  if (!complaint) return complaint;
  std::string kept;
  for (const std::string& line : lines_of(*complaint)) {
    if (is_kept(line)) kept += line + '\n';
  }
  return kept.empty() ? complaint : kept;
}

class Gcc final : public Toolchain {
 public:
  explicit Gcc(const fs::path& cache) {
    Tool tool("g++", "g++", cache);
    tool.ask({"-v"});
    compiler_ = tool.answer("COLLECT_GCC=");
    const std::string number = tool.answer("gcc version ");
    version = "g++ " + number.substr(0, number.find(' '));
    add_installation(readable, compiler_);
  }

  [[nodiscard]] Complaint build(const Strings& /*files*/, const Compile& compile) const override {
    const auto compile_with = [&](const Strings& more) {
      Strings arguments{compiler_, "-std=gnu++23", "-iquote.", "-Werror=return-type",
                        "-fmax-errors=2"};
      arguments.insert(arguments.end(), more.begin(), more.end());
      return errors_only(compile(arguments));
    };
    Complaint complaint =
        compile_with({"-O1", "-D_GLIBCXX_ASSERTIONS", "-o", "program", "harness/main.cpp"});
    if (!complaint || !has(*complaint, "harness/")) return complaint;
    // A brace left open is found only in what follows the solution, so compile that alone.
    return compile_with({"-fsyntax-only", "-include", "harness/harness.hpp", "solution.cpp"})
        .value_or(*complaint);
  }

  [[nodiscard]] Strings command(const fs::path& folder) const override {
    return {folder / "program"};
  }

 private:
  /// The errors, and the learner's lines that lead to one inside a library's template.
  static Complaint errors_only(Complaint complaint) {
    bool shows_source = false;
    return keep_lines(std::move(complaint), [&](const std::string& line) {
      if (line.starts_with(' ')) return shows_source && has(line, " | ");
      const bool is_error = has(line, "error: ") || has(line, "undefined reference");
      const bool is_own = !line.starts_with('/') && !has(line, "harness/");
      shows_source = is_own && (is_error || has(line, "required from here"));
      return is_error || shows_source;
    });
  }

  std::string compiler_;
};

class Python final : public Toolchain {
 public:
  explicit Python(const fs::path& cache) {
    Tool tool("python3", "python3", cache);
    tool.ask(
        {"-c", "import sys; print(f'path={sys.executable}\\nversion={sys.version.split()[0]}')"});
    interpreter_ = tool.answer("path=");
    version = "Python " + tool.answer("version=");
    add_installation(readable, interpreter_);
    // With a fixed seed, a set gives its words in the same order on every run.
    environment = {"PYTHONHASHSEED=0", "PYTHONUNBUFFERED=", "PYTHONUTF8=1"};
  }

  [[nodiscard]] Complaint build(const Strings& /*files*/,
                                const Compile& /*compile*/) const override {
    return std::nullopt;
  }

  [[nodiscard]] Strings command(const fs::path& folder) const override {
    return {interpreter_, "-B", folder / "harness/harness.py"};
  }

 private:
  std::string interpreter_;
};

class Jdk final : public Toolchain {
 public:
  explicit Jdk(const fs::path& cache) {
    Tool tool("javac", "default-jdk-headless", cache);
    tool.ask({"-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-version"});
    home_ = tool.answer("java.home = ");
    version = "Java " + tool.answer("java.version = ");
    add_installation(readable, tool.path);
    readable.push_back(home_);
  }

  [[nodiscard]] Complaint build(const Strings& files, const Compile& compile) const override {
    return compile(with_files({home_ / "bin/javac", "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC",
                               "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-proc:none",
                               "-nowarn", "-Xmaxerrs", "2", "-d", "."},
                              files, ".java"));
  }

  [[nodiscard]] Strings command(const fs::path& folder) const override {
    return {home_ / "bin/java",
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-Xmx400m",
            "-Xss32m",
            "-cp",
            folder,
            "ladder.LadderHarness"};
  }

 private:
  fs::path home_;
};

class Go final : public Toolchain {
 public:
  explicit Go(const fs::path& cache) {
    Tool tool("go", "golang-go", cache);
    tool.ask({"env", "GOROOT"});
    root_ = tool.answer("");
    tool.ask({"version"});
    const std::string number = tool.answer("go version go");
    version = "Go " + number.substr(0, number.find(' '));
    readable.push_back(root_);
    // Only the compiler sees the cache, and it runs none of a solution's code.
    const char* kept = std::getenv("GOCACHE");
    compiler_cache = {kept != nullptr && *kept == '/' ? kept : cache};
    fs::create_directories(compiler_cache[0]);
    environment = {"GOCACHE=" + compiler_cache[0].string(),
                   "GOROOT=" + root_.string(),
                   "GOFLAGS=",
                   "GO111MODULE=",
                   "GOPROXY=off",
                   "GOTOOLCHAIN=local",
                   "CGO_ENABLED=0",
                   "GOTRACEBACK=none"};
  }

  [[nodiscard]] Complaint build(const Strings& files, const Compile& compile) const override {
    // With -trimpath, Go before 1.20 would not use the standard library that it has precompiled.
    Strings arguments = with_files({root_ / "bin/go", "build", "-o", "program"}, files, ".go");
    if (!solution::is_older(version, "1.21")) {
      std::erase_if(arguments,
                    [](const std::string& file) { return file.starts_with("./builtin_"); });
    }
    return keep_lines(compile(arguments),
                      [](const std::string& line) { return !line.starts_with('#'); });
  }

  [[nodiscard]] Strings command(const fs::path& folder) const override {
    return {folder / "program"};
  }

 private:
  fs::path root_;
};

class Node : public Toolchain {
 public:
  explicit Node(const fs::path& cache) {
    Tool tool("node", "nodejs", cache);
    tool.ask({"-p", "`path=${process.execPath}\\nversion=${process.versions.node}`"});
    node_ = tool.answer("path=");
    version = "Node.js " + tool.answer("version=");
    add_installation(readable, node_);
    // Where Debian's packages and `npm install --global` put lodash.
    const fs::path global = node_.parent_path().parent_path() / "lib/node_modules";
    environment = {"NODE_PATH=/usr/share/nodejs:/usr/local/lib/node_modules:" + global.string()};
  }

  [[nodiscard]] Complaint build(const Strings& /*files*/,
                                const Compile& /*compile*/) const override {
    return std::nullopt;
  }

  [[nodiscard]] Strings command(const fs::path& folder) const override {
    return {node_, "--stack-size=50000", "--max-old-space-size=2048", folder / "harness/node.mjs"};
  }

 private:
  fs::path node_;
};

/// esbuild removes the types, and does not check them.
class TypeScript final : public Node {
 public:
  explicit TypeScript(const fs::path& cache)
      : Node(cache), esbuild_(Tool("esbuild", "esbuild", cache).path) {
    add_installation(readable, esbuild_);
  }

  [[nodiscard]] Complaint build(const Strings& files, const Compile& compile) const override {
    Complaint complaint = compile(with_files(
        {esbuild_, "--outdir=.", "--sourcemap=external", "--log-level=error", "--log-limit=1"},
        files, ".ts"));
    // It gives the error, an empty line, the place, the source and a mark under it.
    const Strings lines = lines_of(complaint.value_or(""));
    constexpr std::string_view mark = "[ERROR]";
    if (lines.size() < 5 || !has(lines[0], mark)) return complaint;
    return lines[2].substr(std::min(lines[2].size(), lines[2].find_first_not_of(' '))) +
           lines[0].substr(lines[0].find(mark) + mark.size()) + '\n' + lines[3] + '\n' + lines[4];
  }

 private:
  fs::path esbuild_;
};

}  // namespace

std::unique_ptr<Toolchain> Toolchain::find(const solution::ProgrammingLanguage& language,
                                           const fs::path& cache) {
  const std::string_view tag = language.tags[0];
  if (tag == "cpp") return std::make_unique<Gcc>(cache);
  if (tag == "py") return std::make_unique<Python>(cache);
  if (tag == "java") return std::make_unique<Jdk>(cache);
  if (tag == "go") return std::make_unique<Go>(cache);
  if (tag == "js") return std::make_unique<Node>(cache);
  return std::make_unique<TypeScript>(cache);
}

}  // namespace ladder::app
