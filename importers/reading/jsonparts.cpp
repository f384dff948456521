#include "importers/reading/jsonparts.h"

#include "core/base/inputlimits.h"

#include <algorithm>
#include <cstring>

namespace rackwright::json {
namespace {

void skipBlanks(std::string_view& rest)
{
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \n\t\r")));
}

bool takeSign(std::string_view& rest, char sign)
{
    skipBlanks(rest);
    const bool isThere = rest.starts_with(sign);
    rest.remove_prefix(isThere ? 1 : 0);
    skipBlanks(rest);
    return isThere;
}

void expectSign(std::string_view& rest, char sign)
{
    if (!takeSign(rest, sign)) {
        throw Unbalanced(rest);
    }
}

/// From an opening quote to the closing one.
const char* closingQuote(const char* at, const char* end)
{
    for (bool isEscaped = true; isEscaped;) {
        at = static_cast<const char*>(std::memchr(at + 1, '"', static_cast<std::size_t>(end - at - 1)));
        if (at == nullptr) {
            throw Unbalanced(std::string_view(end, end));
        }
        isEscaped = false;
        for (const char* before = at - 1; *before == '\\'; --before) {
            isEscaped = !isEscaped;
        }
    }
    return at;
}

std::string_view takeValue(std::string_view& rest)
{
    constexpr std::string_view indent = "        ";
    const char* const end = rest.data() + rest.size();
    const char* at = rest.data();
    for (int depth = 0; at < end; ++at) {
        while (*at == ' ' && end - at > std::ssize(indent) && std::memcmp(at, indent.data(), indent.size()) == 0) {
            at += indent.size(); // most of what kubectl writes
        }
        if (*at == '"') {
            at = closingQuote(at, end);
        } else if (*at == '{' || *at == '[') {
            if (++depth > limits::nesting) {
                throw TooDeep({at, end});
            }
        } else if (*at == '}' || *at == ']' ? --depth < 0 : depth == 0 && (*at == ',' || *at == ':')) {
            break;
        }
    }
    const std::string_view value(rest.begin(), at);
    if (at == end || value.empty()) {
        throw Unbalanced(std::string_view(at, end));
    }
    rest.remove_prefix(value.size());
    return value.substr(0, value.find_last_not_of(" \n\t\r") + 1);
}

} // namespace

Members takeObject(std::string_view& rest)
{
    Members members;
    expectSign(rest, '{');
    for (bool isFirst = true; !takeSign(rest, '}'); isFirst = false) {
        if (!isFirst) {
            expectSign(rest, ',');
        }
        const std::string_view key = takeValue(rest);
        if (key.size() < 2 || key.front() != '"' || key.back() != '"') {
            throw Unbalanced(key);
        }
        expectSign(rest, ':');
        members[key.substr(1, key.size() - 2)] = takeValue(rest);
    }
    return members;
}

Members membersOf(std::string_view object)
{
    Members members = takeObject(object);
    if (!object.empty()) {
        throw Unbalanced(object);
    }
    return members;
}

void forEachElement(std::string_view list, const std::function<void(std::string_view)>& visit)
{
    if (list == "null") {
        return;
    }
    expectSign(list, '[');
    for (bool isFirst = true; !takeSign(list, ']'); isFirst = false) {
        if (!isFirst) {
            expectSign(list, ',');
        }
        visit(takeValue(list));
    }
    if (!list.empty()) {
        throw Unbalanced(list);
    }
}

} // namespace rackwright::json
