#pragma once

#include <string_view>

#include "arguments.hpp"
#include "server/route.hpp"

namespace ladder::app::server {

/// Decodes the part of an address after its "?". Throws Error for a parameter that is unknown to
/// `route`, missing, repeated or badly encoded.
Arguments read_query(std::string_view query, const Route& route);

}  // namespace ladder::app::server
