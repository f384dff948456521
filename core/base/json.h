#pragma once

#include "core/base/finding.h"
#include "core/base/tr.h"

#include <nlohmann/json.hpp>
#include <span>
#include <stdexcept>

/// Checked access to parsed JSON. Faults are thrown, as nlohmann's own are, and caught where reading starts.
namespace rackwright::json {

using Value = nlohmann::json;

[[noreturn]] inline void reject(const QString& cause)
{
    throw std::runtime_error(cause.toStdString());
}

inline QString text(const Value& value)
{
    return QString::fromStdString(value.get_ref<const std::string&>());
}

inline QString text(const Value& object, const char* key)
{
    return object.contains(key) ? text(object.at(key)) : QString();
}

inline QString name(const Value& object, const char* key)
{
    QString result = text(object, key);
    if (result.isEmpty()) {
        reject(Tr::tr("\"%1\" is missing or empty").arg(QString::fromLatin1(key)));
    }
    return result;
}

inline int number(const Value& value, int largest)
{
    if (!value.is_number_unsigned() || largest < 0 || value.get<quint64>() > static_cast<quint64>(largest)) {
        reject(Tr::tr("a whole number from 0 to %1 is expected").arg(largest));
    }
    return value.get<int>();
}

inline int number(const Value& object, const char* key, int largest)
{
    return object.contains(key) ? number(object.at(key), largest) : 0;
}

/// An absent list is an empty one.
inline const Value::array_t& list(const Value& object, const char* key)
{
    static const Value::array_t none;
    return object.contains(key) ? object.at(key).get_ref<const Value::array_t&>() : none;
}

template <typename Enum>
Enum choice(const Value& value, std::span<const std::string_view> words)
{
    const auto found = std::ranges::find(words, value.get_ref<const std::string&>());
    if (found == words.end()) {
        reject(Tr::tr("\"%1\" is not a known kind").arg(text(value).left(40)));
    }
    return static_cast<Enum>(found - words.begin());
}

/// nlohmann starts its messages with an identifier in brackets.
inline QString causeOf(const std::exception& error)
{
    const QString message = QString::fromUtf8(error.what());
    return excerpt(message.startsWith(u'[') ? message.section(u"] "_s, 1) : message, 160);
}

} // namespace rackwright::json
