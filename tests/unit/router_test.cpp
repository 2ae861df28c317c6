#include "server/router.hpp"

#include <gtest/gtest.h>

#include <optional>

namespace ladder::server {
namespace {

/// What the first checkpoint of a question announces. Nothing if it is answered without one.
std::optional<Work> first_checkpoint(const std::string& question) {
  Router router({}, nullptr);
  try {
    const Response response = router.respond("/api/" + question, [](Work work) { throw work; });
    EXPECT_EQ(response.status, 200U) << response.body;
  } catch (const Work& work) {
    return work;
  }
  return std::nullopt;
}

TEST(Router, AnnouncesWorkOnAWholeListBeforeItBegins) {
  for (const char* question :
       {"solve?from=cold&to=warm&offensive=allow", "solve?from=cold&to=warm&top=60000",
        "solve?from=cold&to=warm&fold-accents", "solve?from=cold&to=warm&words=cord",
        "solve?from=cold&to=wxrm", "solve?from=cold&to=warm&method=scan", "lookup?word=wxrm",
        "explain?from=cold&to=warm", "compare?from=cold&to=warm", "game", "puzzle", "words",
        "stats", "export", "lock?target=1&avoid-file=2"}) {
    EXPECT_EQ(first_checkpoint(question), Work::slow) << question;
  }
}

TEST(Router, AnnouncesALongListOfWordsToAvoid) {
  std::string question = "lock?target=001&avoid=999";
  EXPECT_EQ(first_checkpoint(question), std::nullopt);
  for (int code = 100; code < 300; ++code) question += "," + std::to_string(code);
  EXPECT_EQ(first_checkpoint(question), Work::slow);
}

TEST(Router, AnswersAQuickQuestionWithoutACheckpoint) {
  for (const char* question : {"solve?from=cold&to=cord", "check?word=cold&word=cord",
                               "neighbors?word=cold", "lookup?word=cold", "about"}) {
    EXPECT_EQ(first_checkpoint(question), std::nullopt) << question;
  }
}

TEST(Router, CanStopMeasuringGrowth) { EXPECT_TRUE(first_checkpoint("growth")); }

}  // namespace
}  // namespace ladder::server
