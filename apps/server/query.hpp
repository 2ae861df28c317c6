#pragma once

#include <string_view>

#include "service/arguments.hpp"

namespace ladder::server {

/// Decodes the part of an address after its "?". Throws Error if it is badly encoded.
service::Arguments read_query(std::string_view query);

}  // namespace ladder::server
