#pragma once

#include "core/model/kubernetes.h"

#include <simdjson.h>

namespace rackwright::kube {

/// A part of a parsed object. What is absent, null or of another type reads as empty, as the API leaves out defaults.
class Field {
public:
    Field() = default;
    explicit Field(simdjson::dom::element element)
        : m_element(element)
    {
    }

    [[nodiscard]] Field operator[](std::string_view key) const
    {
        simdjson::dom::element member;
        return m_element && m_element->at_key(key).get(member) == simdjson::SUCCESS && !member.is_null() ? Field(member)
                                                                                                         : Field();
    }
    [[nodiscard]] bool exists() const { return m_element.has_value(); }
    [[nodiscard]] Field orElse(const Field& other) const { return exists() ? *this : other; }

    /// Of a string.
    [[nodiscard]] std::string_view view() const { return as<std::string_view>().value_or(std::string_view()); }
    /// Of any scalar, since YAML's have no types here and people write numbers without quotes.
    [[nodiscard]] std::string scalar() const
    {
        return m_element && !m_element->is_string() ? simdjson::minify(*m_element) : std::string(view());
    }
    [[nodiscard]] QString text() const { return QString::fromStdString(scalar()); }
    [[nodiscard]] bool isTrue() const { return scalar() == "true" || view() == "True" || view() == "TRUE"; }

    [[nodiscard]] std::vector<Field> items() const
    {
        std::vector<Field> all;
        if (const std::optional<simdjson::dom::array> list = as<simdjson::dom::array>()) {
            for (const simdjson::dom::element item : *list) {
                all.emplace_back(item);
            }
        }
        return all;
    }

    /// Those with a slash, as the names of extended resources have.
    [[nodiscard]] QStringList qualifiedKeys(std::string_view prefix = {}) const
    {
        QStringList all;
        if (const std::optional<simdjson::dom::object> object = as<simdjson::dom::object>()) {
            for (const auto& [key, value] : *object) {
                if (key.starts_with(prefix) && key.find('/') != std::string_view::npos) {
                    all.push_back(QString::fromUtf8(QByteArrayView(key)));
                }
            }
        }
        return all;
    }

    [[nodiscard]] Labels labels() const
    {
        Labels all;
        if (const std::optional<simdjson::dom::object> object = as<simdjson::dom::object>()) {
            for (const auto& [key, value] : *object) {
                all.insert(QString::fromUtf8(QByteArrayView(key)), value.is_null() ? QString() : Field(value).text());
            }
        }
        return all;
    }

private:
    template <typename Type>
    [[nodiscard]] std::optional<Type> as() const
    {
        Type value;
        return m_element && m_element->get(value) == simdjson::SUCCESS ? std::optional(value) : std::nullopt;
    }

    std::optional<simdjson::dom::element> m_element;
};

} // namespace rackwright::kube
