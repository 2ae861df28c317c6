#include <fmt/format.h>

#include "format/phrases.hpp"
#include "service/everyday.hpp"
#include "service/lesson.hpp"

namespace ladder::service {
namespace {

struct LayersRequest {
  std::string from;
  std::string to;
  CaseRequest pasted;
  bool any_end = false;
  bool everyday = false;
  ListRequest list;

  void declare(Parameters& parameters) {
    parameters.waive_operands_for({"case"});
    parameters.operand(from, "from", "The first word, which need not be listed");
    parameters.operand(to, "to", "The last word");
    parameters.flag(any_end, "any-end", "Let TO be a word that is not listed");
    parameters.flag(everyday, "everyday", "Use only familiar words between the ends");
    pasted.declare(parameters);
    list.declare(parameters);
  }
};

struct LayersResult : Result {
  lesson::Picture picture;

  void declare(Fields& fields) override { declare_picture(fields, picture); }

  void write_text(const Sink& sink, Context& context) override {
    sink(context.line(
        {picture.words > lesson::Picture::max_words ? "layers.too_many" : "layers.size",
         {{"ladders", format::ladder_count(picture.count)},
          {"words", format::counted(picture.words, "word")}}}));
    for (std::size_t step = 0; step < picture.layers.size(); ++step) {
      sink(fmt::format("{:>3}  {}\n", step, format::comma_list(picture.layers[step])));
    }
  }
};

LayersResult layers(Context& context, LayersRequest request) {
  request.pasted.apply(request.from, request.to, request.list, context.door);
  const WordSource source = context.select(request.list);
  if (request.everyday) require_everyday({}, source, context);
  LayersResult result;
  result.picture = lesson::picture_of(source.graph(), context.solver(source), request.from,
                                      request.to, {source.avoid(), request.any_end});
  // The ends may be rare, so only the whole list can say whether they will do.
  if ((request.everyday || source.is_for_children()) && result.picture.words > 0) {
    Context::Part& everyday = context.everyday(source);
    result.picture = lesson::picture_of(everyday.graph, everyday.solver, request.from, request.to,
                                        {source.avoid(), true});
  }
  result.is_yes = result.picture.words > 0;
  return result;
}

}  // namespace

void declare_picture(Fields& fields, const lesson::Picture& picture) {
  fields.record("Layers", "Every shortest ladder, as one layered graph");
  fields.field("count", picture.count, "Of the ladders");
  fields.field("words", picture.words, "How many stand on any of them");
  fields.field("layers", picture.layers,
               "The words at each step; empty if there are too many to draw");
  fields.field("edges", picture.edges, "Each leads from a layer to the next");
}

Question layers_question() {
  return define(layers, "layers", "List the words that can stand at each step of a shortest ladder",
                "ladder layers cold warm");
}

}  // namespace ladder::service
