#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <string_view>

/// Cuts large JSON into its values without parsing them, so that a parser need hold only one at a time.
namespace rackwright::json {

/// The brackets, commas or quotes are wrong. Whether a value is sound inside is for its parser to say.
struct Unbalanced : std::runtime_error {
    explicit Unbalanced(std::string_view rest, const char* cause = "a bracket, comma or quote is missing")
        : std::runtime_error(cause)
        , at(rest.begin())
    {
    }

    const char* at;
};

/// Parsers that recurse never see such a value.
struct TooDeep : Unbalanced {
    explicit TooDeep(std::string_view rest)
        : Unbalanced(rest, "it nests too deeply")
    {
    }
};

/// The text of each value, by its key as it is written.
using Members = std::map<std::string_view, std::string_view>;

/// Takes the object that `rest` starts with, and the blanks around it.
[[nodiscard]] Members takeObject(std::string_view& rest);
/// The object that is all of the text.
[[nodiscard]] Members membersOf(std::string_view object);
/// Null is an empty list.
void forEachElement(std::string_view list, const std::function<void(std::string_view)>& visit);

} // namespace rackwright::json
