#include <ladder/analysis.hpp>

#include "format/graph_formats.hpp"
#include "service/whole_list.hpp"

namespace ladder::service {
namespace {

struct ExportRequest {
  std::optional<std::string> form;
  bool csv = false;
  WholeListRequest whole;

  void declare(Table& table) {
    table.choice(form, "to", "FORMAT", "Default: edges", {"edges", "graphml", "dot"});
    table.flag(csv, "csv", "Write the edges as a table that is safe to open in a spreadsheet");
    whole.declare(table);
  }
};

struct Export : Result {
  Export(Graph its_graph, std::string its_form)
      : graph(std::move(its_graph)), form(std::move(its_form)) {}

  void write_json(JsonWriter& json, Context& context) override {
    if (form != "edges") return write_text_field(json, context);
    json.array("edges", [&] {
      for_each_edge(
          graph, [&](auto a, auto b) { json.value(std::pair(a, b)); }, context.door.control);
    });
    write_words(json, graph.lexicon());
  }

  void write_text(const Sink& sink, Context& context) override {
    const Control& control = context.door.control;
    if (form == "graphml") return format::write_graphml(graph, control, sink);
    if (form == "dot") return format::write_dot(graph, control, sink);
    if (form == "csv") return format::write_edge_table(graph, control, sink);
    format::write_edges(graph, control, sink);
  }

  Graph graph;
  std::string form;
};

Export export_graph(Context& context, const ExportRequest& request) {
  const std::string form = request.form.value_or("edges");
  refuse_two_formats(form != "edges" && request.csv, Message::mention("to", form), "csv");
  Export result(request.whole.graph(context), request.csv ? "csv" : form);
  result.graph.prepare(context.door.control);
  return result;
}

}  // namespace

Question export_question() {
  return define(export_graph, "export", "Write the word graph for other graph tools",
                "ladder export --letters 3 --to graphml --output three.graphml");
}

}  // namespace ladder::service
