// What libfmt holds, for programs that must not load it: Debian has no libfmt.a, and fmt's
// header-only mode would compile all this again in every file.
#include <fmt/format-inl.h>

namespace fmt::detail {

template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);

}  // namespace fmt::detail
