#include "importers/infiniband/iblines.h"

#include <algorithm>
#include <array>

namespace rackwright::ib {
namespace {

constexpr std::size_t guidDigits = 16;
constexpr std::uint8_t notHex = 0xFF;

constexpr std::array<std::uint8_t, 256> hexValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(notHex);
    for (std::uint8_t digit = 0; digit < 16; ++digit) {
        values[static_cast<unsigned char>("0123456789abcdef"[digit])] = digit;
        values[static_cast<unsigned char>("0123456789ABCDEF"[digit])] = digit;
    }
    return values;
}();

constexpr bool isBlank(char character)
{
    return character == ' ' || character == '\t';
}

/// Takes parts from the front of a line. Each call leaves the line in an unspecified state when it fails.
class Cursor {
public:
    explicit Cursor(std::string_view line)
        : m_rest(line)
    {
    }

    [[nodiscard]] std::string_view rest() const { return m_rest; }

    bool take(char wanted)
    {
        skipBlanks();
        const bool found = !m_rest.empty() && m_rest.front() == wanted;
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    bool takeRecordWord()
    {
        static constexpr std::array<std::string_view, 4> words{"Switch", "Ca", "Rt", "Hca"};
        const auto* word =
            std::ranges::find_if(words, [this](std::string_view each) { return m_rest.starts_with(each); });
        m_rest.remove_prefix(word == words.end() ? 0 : word->size());
        return word != words.end();
    }

    bool takeNumber(int& number)
    {
        skipBlanks();
        const std::size_t before = m_rest.size();
        for (number = 0; !m_rest.empty() && m_rest.front() >= '0' && m_rest.front() <= '9'; m_rest.remove_prefix(1)) {
            number = std::min(number * 10 + (m_rest.front() - '0'), largestPort + 1);
        }
        return m_rest.size() < before;
    }

    bool takePort(int& port) { return take('[') && takeNumber(port) && take(']'); }

    /// Passes over `[ext 3]`, and a port's label and GUID in parentheses.
    void skipPortDetails()
    {
        if (take('[')) {
            skipPast(']');
        }
        while (take('(')) {
            skipPast(')');
        }
    }

    bool takeDevice(DeviceKey& device)
    {
        if (!take('"') || m_rest.size() < guidDigits + 3 || m_rest[1] != '-' || m_rest[guidDigits + 2] != '"') {
            return false;
        }
        quint64 guid = 0;
        unsigned seen = 0;
        for (const char digit : m_rest.substr(2, guidDigits)) {
            const std::uint8_t value = hexValues[static_cast<unsigned char>(digit)];
            guid = guid << 4 | value;
            seen |= value;
        }
        device = {m_rest.front(), guid};
        m_rest.remove_prefix(guidDigits + 3);
        return seen != notHex && (device.type == 'S' || device.type == 'H' || device.type == 'R');
    }

private:
    void skipBlanks()
    {
        while (!m_rest.empty() && isBlank(m_rest.front())) {
            m_rest.remove_prefix(1);
        }
    }

    void skipPast(char closing)
    {
        const std::size_t at = m_rest.find(closing);
        m_rest.remove_prefix(at == std::string_view::npos ? m_rest.size() : at + 1);
    }

    std::string_view m_rest;
};

} // namespace

bool startsLikeHeader(std::string_view line)
{
    Cursor cursor(line);
    int ports = 0;
    return cursor.takeRecordWord() && cursor.takeNumber(ports) && (cursor.rest().empty() || cursor.take('"'));
}

bool startsLikePort(std::string_view line)
{
    Cursor cursor(line);
    int port = 0;
    if (!cursor.takePort(port)) {
        return line.starts_with('[') && cursor.rest().empty();
    }
    cursor.skipPortDetails();
    return cursor.take('"') || cursor.rest().empty();
}

std::optional<HeaderLine> parseHeader(std::string_view line)
{
    Cursor cursor(line);
    HeaderLine header;
    if (!cursor.takeRecordWord() || !cursor.takeNumber(header.ports) || !cursor.takeDevice(header.device)) {
        return std::nullopt;
    }
    header.comment = cursor.rest();
    return header;
}

std::optional<PortLine> parsePort(std::string_view line)
{
    Cursor cursor(line);
    PortLine port;
    if (!cursor.takePort(port.port)) {
        return std::nullopt;
    }
    cursor.skipPortDetails();
    if (!cursor.takeDevice(port.farDevice) || !cursor.takePort(port.farPort)
        || std::max(port.port, port.farPort) > largestPort) {
        return std::nullopt;
    }
    port.comment = cursor.rest();
    return port;
}

std::optional<std::string_view> descriptionIn(std::string_view comment)
{
    const std::size_t first = comment.find('"');
    const std::size_t last = comment.rfind('"');
    if (first == last) {
        return std::nullopt;
    }
    return trimBlanks(comment.substr(first + 1, last - first - 1));
}

std::optional<LinkRate> rateIn(std::string_view comment)
{
    for (comment = trimBlanks(comment); !comment.empty() && comment.back() != '"'; comment = trimBlanks(comment)) {
        std::size_t start = comment.size();
        while (start > 0 && !isBlank(comment[start - 1]) && comment[start - 1] != '"') {
            --start;
        }
        if (const std::optional<LinkRate> rate = LinkRate::parse(comment.substr(start))) {
            return rate;
        }
        comment = comment.substr(0, start);
    }
    return std::nullopt;
}

bool lacksLid(std::string_view comment, bool isOwn)
{
    constexpr std::string_view word = "lid ";
    const std::size_t at = isOwn ? comment.find(word) : comment.rfind(word);
    const std::string_view lid = at == std::string_view::npos ? std::string_view() : comment.substr(at + word.size());
    return lid.starts_with("0 ") || lid.starts_with("65535 ");
}

std::string_view trimBlanks(std::string_view text)
{
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

} // namespace rackwright::ib
