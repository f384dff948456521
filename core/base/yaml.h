#pragma once

#include "core/base/yamlevents.h"

namespace rackwright::yaml {

/// A YAML value. Scalars stay text: what they mean is for the reader to say.
struct Value {
    enum class Kind : std::uint8_t { Scalar, List, Map };

    Kind kind = Kind::Scalar;
    QString text;
    bool isQuoted = false;
    std::vector<Value> items; // of a list, or the values of a map
    QStringList keys;         // of a map
    int line = 0;
    Tag tag = Tag::None;

    /// Quoted if another reader could take it for anything but text.
    [[nodiscard]] static Value string(const QString& text);
    /// A number, true or false.
    [[nodiscard]] static Value literal(const QString& text) { return {Kind::Scalar, text}; }
    [[nodiscard]] static Value list() { return {Kind::List}; }
    [[nodiscard]] static Value map() { return {Kind::Map}; }

    [[nodiscard]] bool isScalar() const { return kind == Kind::Scalar; }
    [[nodiscard]] bool isList() const { return kind == Kind::List; }
    [[nodiscard]] bool isMap() const { return kind == Kind::Map; }
    /// The last value with this key; null if there is none.
    [[nodiscard]] const Value* find(QStringView key) const;
    /// The text of the scalar with this key; empty if there is none.
    [[nodiscard]] QString textOf(QStringView key) const;
    void add(const QString& key, Value value);
};

/// The first document. An empty one reads as an empty scalar. Merge keys are resolved if aliases are expanded.
[[nodiscard]] Result<Value> parse(QByteArrayView bytes, const QString& file, Aliases aliases);
[[nodiscard]] QByteArray write(const Value& root);

} // namespace rackwright::yaml
