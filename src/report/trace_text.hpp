#pragma once

#include "lesson/trace.hpp"
#include "report/answers.hpp"
#include "report/trace_wording.hpp"

namespace ladder::report {

/// The trace for a terminal: a sentence a frame, the state wherever it changes, then the answer.
void write_trace_text(const lesson::Trace& trace, const Wording& wording, const Sink& sink);

}  // namespace ladder::report
