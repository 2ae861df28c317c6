#include "text/html.hpp"

#include <gtest/gtest.h>

namespace ladder {
namespace {

TEST(Html, EscapesInBothStylesAndReadsThemBack) {
  EXPECT_EQ(text::escape_html("a&<>\""), "a&amp;&lt;&gt;&quot;");
  EXPECT_EQ(text::escape_html("a&<>\"", text::Escapes::numeric), "a&#38;&#60;&#62;&#34;");
  EXPECT_EQ(text::unescape_html("&amp;lt;&#60;&x"), "&lt;<&x");
}

}  // namespace
}  // namespace ladder
