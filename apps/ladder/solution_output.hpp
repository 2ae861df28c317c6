// What `solve` and `lock` share: --count, --all and --limit, and printing the result.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/solver.hpp>

#include "arguments.hpp"
#include "command.hpp"
#include "console.hpp"
#include "report/answers.hpp"

namespace ladder::app {

Cost cost_named(std::string_view name);

/// `options`, after --count, --all and --limit.
std::vector<Option> with_listing_options(std::vector<Option> options);

/// Reads and checks those options.
class SolutionOutput {
 public:
  explicit SolutionOutput(const Arguments& arguments);

  /// Each is called only if it is needed.
  struct Extras {
    std::function<std::string()> count;
    std::function<Ladders()> ladders;
    std::function<std::string(const Gap&)> explain;
  };

  Exit print(report::Solution solution, const Extras& extras, Console& console) const;

 private:
  void print_all(const report::Solution& solution, Ladders ladders, Console& console) const;

  bool json_;
  bool count_;
  bool all_;
  std::size_t limit_;
};

}  // namespace ladder::app
