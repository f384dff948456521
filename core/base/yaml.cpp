#include "core/base/yaml.h"

#include "core/base/inputlimits.h"
#include "core/base/quantity.h"
#include "core/base/tr.h"
#include "core/base/yamljson.h"

#include <QRegularExpression>
#include <QSet>

#include <yaml.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace rackwright::yaml {
namespace {

QString fromYaml(const yaml_char_t* text, qsizetype size = -1)
{
    return QString::fromUtf8(reinterpret_cast<const char*>(text), size);
}

/// Replaces each "<<" by the entries of the mappings that it names. Own keys win, and then earlier mappings.
void resolveMergeKeys(Value& map)
{
    if (!map.keys.contains(u"<<")) {
        return;
    }
    Value written = std::exchange(map, {.kind = Value::Kind::Map, .line = map.line});
    QSet<QString> known(written.keys.begin(), written.keys.end());
    for (qsizetype index = 0; index < written.keys.size(); ++index) {
        Value& value = written.items[index];
        if (written.keys[index] != u"<<") {
            map.add(written.keys[index], std::move(value));
            continue;
        }
        for (Value& source : value.isList() ? std::span(value.items) : std::span(&value, 1)) {
            for (qsizetype at = 0; at < source.keys.size(); ++at) {
                if (!known.contains(source.keys[at])) {
                    known.insert(source.keys[at]);
                    map.add(source.keys[at], std::move(source.items[at]));
                }
            }
        }
    }
}

class Reader {
public:
    Reader(QByteArrayView bytes, Aliases aliases)
        : m_bytes(bytes)
        , m_aliases(aliases)
    {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser,
                                     reinterpret_cast<const yaml_char_t*>(bytes.isEmpty() ? "" : bytes.data()),
                                     static_cast<std::size_t>(bytes.size()));
    }
    ~Reader() { yaml_parser_delete(&m_parser); }
    Q_DISABLE_COPY_MOVE(Reader)

    Result<Value> run(const QString& file)
    {
        while (!m_root && m_error.isEmpty()) {
            yaml_event_t event;
            if (yaml_parser_parse(&m_parser, &event) == 0) {
                const bool isEncoding = m_parser.error == YAML_READER_ERROR;
                m_line = 1
                         + static_cast<int>(
                             isEncoding ? m_bytes.first(static_cast<qsizetype>(m_parser.problem_offset)).count('\n')
                                        : static_cast<qsizetype>(m_parser.problem_mark.line));
                m_error =
                    Tr::tr(
                        "this is not valid YAML (%1); indent with spaces, and quote a host list that stands inside braces or starts with a bracket")
                        .arg(QString::fromUtf8(m_parser.problem));
                break;
            }
            m_line = static_cast<int>(event.start_mark.line) + 1;
            take(event);
            yaml_event_delete(&event);
        }
        if (!m_error.isEmpty()) {
            return {std::nullopt, {{Severity::Error, u"yaml-syntax"_s, m_error, {}, file, m_line}}};
        }
        return {std::move(m_root)};
    }

private:
    struct Open {
        Value value;
        QString anchor;
        std::size_t firstCount = 0;
        std::size_t height = 0; // the levels that it has so far
    };
    struct Anchored {
        Value value;
        std::size_t count = 0;
        std::size_t height = 0;
    };

    void take(const yaml_event_t& event)
    {
        switch (event.type) {
        case YAML_SCALAR_EVENT: {
            const auto& scalar = event.data.scalar;
            close({{.text = fromYaml(scalar.value, static_cast<qsizetype>(scalar.length)),
                    .isQuoted = scalar.style != YAML_PLAIN_SCALAR_STYLE,
                    .line = m_line},
                   fromYaml(scalar.anchor),
                   m_count});
            break;
        }
        case YAML_SEQUENCE_START_EVENT:
            open(Value::Kind::List, event.data.sequence_start.anchor);
            break;
        case YAML_MAPPING_START_EVENT:
            open(Value::Kind::Map, event.data.mapping_start.anchor);
            break;
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT: {
            Open finished = std::move(m_open.back());
            m_open.pop_back();
            if (m_aliases == Aliases::Expanded) {
                resolveMergeKeys(finished.value);
            }
            close(std::move(finished));
            break;
        }
        case YAML_ALIAS_EVENT:
            expand(fromYaml(event.data.alias.anchor));
            break;
        case YAML_STREAM_END_EVENT:
            m_root.emplace();
            break;
        default:
            break;
        }
    }

    void open(Value::Kind kind, const yaml_char_t* anchor)
    {
        m_open.push_back({{.kind = kind, .line = m_line}, fromYaml(anchor), m_count, 1});
        checkDepth(0);
    }

    bool checkDepth(std::size_t further)
    {
        if (m_open.size() + further > limits::nesting) {
            m_error = Tr::tr("the YAML nests too deeply; check that it is the right file");
        }
        return m_error.isEmpty();
    }

    /// An anchor is a copy, as each of its aliases is.
    bool allowCopy(std::size_t count)
    {
        m_copied += count;
        if (m_copied > limits::yamlAliasedValues) {
            m_error = aliasLimitMessage();
        }
        return m_error.isEmpty();
    }

    void close(Open finished)
    {
        if (++m_count > limits::yamlValues) {
            m_error = Tr::tr("the YAML has more than the limit of %1 values; check that it is the right file")
                          .arg(quantity::number(limits::yamlValues));
        }
        if (const std::size_t count = m_count - finished.firstCount;
            !finished.anchor.isEmpty() && m_aliases == Aliases::Expanded && allowCopy(count)) {
            m_anchors[finished.anchor] = {finished.value, count, finished.height};
        }
        if (m_open.empty()) {
            m_root = std::move(finished.value);
            return;
        }
        m_open.back().height = std::max(m_open.back().height, finished.height + 1);
        Value& parent = m_open.back().value;
        if (parent.isMap() && std::cmp_equal(parent.keys.size(), parent.items.size())) {
            parent.keys.push_back(finished.value.text);
        } else {
            parent.items.push_back(std::move(finished.value));
        }
    }

    void expand(const QString& name)
    {
        const auto found = m_anchors.find(name);
        if (found == m_anchors.end()) {
            m_error = Tr::tr("the alias *%1 cannot be used here; write its contents out").arg(excerpt(name));
        } else if (const Anchored& anchored = found->second; checkDepth(anchored.height) && allowCopy(anchored.count)) {
            m_count += anchored.count - 1;
            close({.value = anchored.value, .height = anchored.height});
        }
    }

    QByteArrayView m_bytes;
    Aliases m_aliases;
    yaml_parser_t m_parser{};
    std::vector<Open> m_open;
    std::map<QString, Anchored> m_anchors;
    std::optional<Value> m_root;
    std::size_t m_count = 0;
    std::size_t m_copied = 0;
    int m_line = 0;
    QString m_error;
};

int addTo(yaml_document_t& document, const Value& value)
{
    if (value.isScalar()) {
        const QByteArray text = value.text.toUtf8();
        const yaml_scalar_style_t oneLine = value.isQuoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
        return yaml_document_add_scalar(&document, nullptr, reinterpret_cast<const yaml_char_t*>(text.constData()),
                                        static_cast<int>(text.size()),
                                        text.contains('\n') ? YAML_LITERAL_SCALAR_STYLE : oneLine);
    }
    if (value.isList()) {
        const int list = yaml_document_add_sequence(&document, nullptr, YAML_BLOCK_SEQUENCE_STYLE);
        for (const Value& item : value.items) {
            yaml_document_append_sequence_item(&document, list, addTo(document, item));
        }
        return list;
    }
    const int map = yaml_document_add_mapping(&document, nullptr, YAML_BLOCK_MAPPING_STYLE);
    for (qsizetype index = 0; index < value.keys.size(); ++index) {
        const int key = addTo(document, Value::string(value.keys[index]));
        yaml_document_append_mapping_pair(&document, map, key, addTo(document, value.items[index]));
    }
    return map;
}

} // namespace

Value Value::string(const QString& text)
{
    static const QRegularExpression surelyText(uR"(^(?!(true|false|yes|no|on|off|null)$)[a-z_][\w./,\[\]-]*$)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    return {Kind::Scalar, text, !surelyText.match(text).hasMatch()};
}

const Value* Value::find(QStringView key) const
{
    const qsizetype index = keys.lastIndexOf(key);
    return index >= 0 ? &items[index] : nullptr;
}

QString Value::textOf(QStringView key) const
{
    const Value* value = find(key);
    return value != nullptr ? value->text : QString();
}

void Value::add(const QString& key, Value value)
{
    keys.push_back(key);
    items.push_back(std::move(value));
}

Result<Value> parse(QByteArrayView bytes, const QString& file, Aliases aliases)
{
    return Reader(bytes, aliases).run(file);
}

QByteArray write(const Value& root)
{
    QByteArray text;
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_set_output(
        &emitter,
        [](void* target, unsigned char* bytes, std::size_t size) {
            static_cast<QByteArray*>(target)->append(reinterpret_cast<char*>(bytes), static_cast<qsizetype>(size));
            return 1;
        },
        &text);
    yaml_document_t document;
    yaml_document_initialize(&document, nullptr, nullptr, nullptr, 1, 1);
    addTo(document, root);
    yaml_emitter_dump(&emitter, &document); // which frees the document
    yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);
    return text;
}

} // namespace rackwright::yaml
