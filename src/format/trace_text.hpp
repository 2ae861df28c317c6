#pragma once

#include "format/sink.hpp"
#include "lesson/trace.hpp"
#include "page/translator.hpp"

namespace ladder::format {

/// The trace for a terminal: a sentence a frame, the state wherever it changes, then the answer.
void write_trace_text(const lesson::Trace& trace, const page::Translator& translator,
                      const Sink& sink);

}  // namespace ladder::format
