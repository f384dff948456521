#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <string_view>

/// Cuts large JSON into its values without parsing them, so that a parser need hold only one at a time.
namespace rackwright::json {

/// The brackets, commas or quotes are wrong. Whether a value is sound inside is for its parser to say.
struct Unbalanced : std::runtime_error {
    explicit Unbalanced(std::string_view rest)
        : std::runtime_error("a bracket, comma or quote is missing")
        , at(rest.begin())
    {
    }

    const char* at;
};

/// The text of each value, by its key as it is written.
using Members = std::map<std::string_view, std::string_view>;

/// Takes the object that `rest` starts with, and the blanks around it.
[[nodiscard]] Members takeObject(std::string_view& rest);
/// Null is an empty list.
void forEachElement(std::string_view list, const std::function<void(std::string_view)>& visit);

} // namespace rackwright::json
