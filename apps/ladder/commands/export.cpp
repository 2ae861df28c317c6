#include "report/graph_formats.hpp"
#include "whole_list.hpp"

namespace ladder::app {
namespace {

Exit run(const Arguments& arguments, Console& console) {
  const bool json = arguments.has("--json");
  const std::string format = arguments.text("--to", "edges");
  if (format != "edges") arguments.refuse("--to " + format, {"--json"}, "each is a format");
  auto* write = json ? report::write_graph_json : report::write_edges;
  if (format == "graphml") write = report::write_graphml;
  if (format == "dot") write = report::write_dot;

  const Graph graph = whole_graph(arguments, console);
  graph.prepare(console.control());
  const Control control =
      arguments.has("--output") ? console.control() : console.control_while_writing();
  write_result(arguments, console, [&](Output& out) { write(graph, control, out.sink()); });
  return Exit::yes;
}

}  // namespace

Command export_command() {
  return {.name = "export",
          .summary = "Write the word graph for other graph tools",
          .example = "ladder export --letters 3 --to graphml --output three.graphml",
          .options = {{"--to", "FORMAT", "Default: edges", {"edges", "graphml", "dot"}},
                      letters_option(),
                      output_option()},
          .run = run};
}

}  // namespace ladder::app
