#pragma once

#include "core/base/finding.h"

#include <QJsonValue>

namespace rackwright::cloud {

/// A value of a service's reply. Whatever is absent, null or of another type reads as empty. A key matches in any
/// of the spellings that services and their command lines use: instanceId, InstanceId, instance_id, instance-id.
class JsonRecord {
public:
    JsonRecord() = default;
    explicit JsonRecord(QJsonValue value)
        : m_value(std::move(value))
    {
    }

    /// One JSON document; empty if it is none.
    [[nodiscard]] static JsonRecord parse(const QByteArray& json);

    /// By a path such as "spec.hostname", or the first that exists of several: "instanceSet|Instances".
    [[nodiscard]] JsonRecord operator[](QStringView paths) const;
    [[nodiscard]] bool exists() const { return !m_value.isUndefined() && !m_value.isNull(); }
    [[nodiscard]] bool isList() const { return m_value.isArray(); }
    /// Of a string, a whole number or a truth value.
    [[nodiscard]] QString text() const;
    /// The elements of a list, or the values of an object.
    [[nodiscard]] std::vector<JsonRecord> items() const;
    [[nodiscard]] QStringList texts() const;
    [[nodiscard]] const QJsonValue& json() const { return m_value; }

private:
    [[nodiscard]] JsonRecord member(QStringView key) const;

    QJsonValue m_value{QJsonValue::Undefined};
};

/// JSON documents one after another, or XML ones, in which elements named "item" form lists.
[[nodiscard]] Result<std::vector<JsonRecord>> parseRecords(QByteArrayView text, const QString& file);

/// The code and message of an error reply, in the forms that the services use; empty if it is none.
[[nodiscard]] QString errorIn(const JsonRecord& reply);

/// Whether the text is JSON that has one of these words.
[[nodiscard]] bool isJsonWith(QByteArrayView text, std::initializer_list<QByteArrayView> words);

} // namespace rackwright::cloud
