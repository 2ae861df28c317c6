// A graph in the formats that graph tools read, streamed. Words and edges come in order.
#pragma once

#include <ladder/graph.hpp>

#include "format/sink.hpp"

namespace ladder::format {

/// Two words a line, with a tab between. Isolated words do not appear.
void write_edges(const Graph& graph, const Control& control, const Sink& sink);
/// The same as a table with a header, safe to open in a spreadsheet.
void write_edge_table(const Graph& graph, const Control& control, const Sink& sink);
void write_graphml(const Graph& graph, const Control& control, const Sink& sink);
void write_dot(const Graph& graph, const Control& control, const Sink& sink);

}  // namespace ladder::format
