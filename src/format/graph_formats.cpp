#include "format/graph_formats.hpp"

#include <fmt/format.h>

#include <ladder/analysis.hpp>

#include "format/word_cells.hpp"
#include "text/html.hpp"

namespace ladder::format {
namespace {

std::string xml_text(std::string_view word) {
  return text::escape_html(word, text::Escapes::numeric);
}

/// Graphviz keeps a doubled backslash in a node's name, and draws it as one.
std::string dot_text(std::string_view word) {
  std::string escaped;
  for (const char byte : word) {
    if (byte == '"' || byte == '\\') escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

}  // namespace

void write_edges(const Graph& graph, const Control& control, const Sink& sink) {
  for_each_edge(graph, [&](auto a, auto b) { sink(fmt::format("{}\t{}\n", a, b)); }, control);
}

void write_edge_table(const Graph& graph, const Control& control, const Sink& sink) {
  sink(fmt::format("{}from,to\r\n", byte_order_mark(graph.lexicon())));
  const auto write_edge = [&](std::string_view a, std::string_view b) {
    sink(fmt::format("{},{}\r\n", text_cell(a), text_cell(b)));
  };
  for_each_edge(graph, write_edge, control);
}

void write_graphml(const Graph& graph, const Control& control, const Sink& sink) {
  sink(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
      "  <graph edgedefault=\"undirected\">\n");
  for (std::size_t index = 0; index < graph.lexicon().size(); ++index) {
    sink(fmt::format("    <node id=\"{}\"/>\n", xml_text(graph.lexicon()[index])));
  }
  const auto write_edge = [&](std::string_view a, std::string_view b) {
    sink(fmt::format("    <edge source=\"{}\" target=\"{}\"/>\n", xml_text(a), xml_text(b)));
  };
  for_each_edge(graph, write_edge, control);
  sink("  </graph>\n</graphml>\n");
}

void write_dot(const Graph& graph, const Control& control, const Sink& sink) {
  sink("graph words {\n");
  for (std::size_t index = 0; index < graph.lexicon().size(); ++index) {
    const std::string_view word = graph.lexicon()[index];
    // Graphviz reads entities such as &amp; in a label, and a node's name is its default label.
    // It replaces a name that starts with % by a number of its own.
    if (word.find('&') == std::string_view::npos && !word.starts_with('%')) {
      sink(fmt::format("  \"{}\";\n", dot_text(word)));
    } else {
      sink(fmt::format("  \"{}\" [label=\"{}\"];\n", dot_text(word), dot_text(xml_text(word))));
    }
  }
  const auto write_edge = [&](std::string_view a, std::string_view b) {
    sink(fmt::format("  \"{}\" -- \"{}\";\n", dot_text(a), dot_text(b)));
  };
  for_each_edge(graph, write_edge, control);
  sink("}\n");
}

}  // namespace ladder::format
