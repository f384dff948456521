#include "core/model/yaml.h"

#include "core/model/tr.h"

#include <QRegularExpression>

#include <yaml.h>

#include <map>

namespace rackwright::yaml {
namespace {

constexpr std::size_t deepestNesting = 64;
constexpr std::size_t mostAliasedValues = 1'000'000; // a few lines of nested aliases can stand for billions

QString fromYaml(const yaml_char_t* text, qsizetype size = -1)
{
    return QString::fromUtf8(reinterpret_cast<const char*>(text), size);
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
    };
    struct Anchored {
        Value value;
        std::size_t count = 0;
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
        m_open.push_back({{.kind = kind, .line = m_line}, fromYaml(anchor), m_count});
        if (m_open.size() > deepestNesting) {
            m_error = Tr::tr("the YAML nests too deeply; check that it is the right file");
        }
    }

    void close(Open finished)
    {
        ++m_count;
        if (!finished.anchor.isEmpty() && m_aliases == Aliases::Expanded) {
            m_anchors[finished.anchor] = {finished.value, m_count - finished.firstCount};
        }
        if (m_open.empty()) {
            m_root = std::move(finished.value);
            return;
        }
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
        m_aliased += found == m_anchors.end() ? 0 : found->second.count;
        if (found == m_anchors.end() || m_aliased > mostAliasedValues) {
            m_error = Tr::tr("the alias *%1 cannot be used here; write its contents out").arg(excerpt(name));
            return;
        }
        m_count += found->second.count;
        close({found->second.value});
    }

    QByteArrayView m_bytes;
    Aliases m_aliases;
    yaml_parser_t m_parser{};
    std::vector<Open> m_open;
    std::map<QString, Anchored> m_anchors;
    std::optional<Value> m_root;
    std::size_t m_count = 0;
    std::size_t m_aliased = 0;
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
    if (const qsizetype index = keys.lastIndexOf(key); index >= 0) {
        return &items[index];
    }
    const qsizetype merged = keys.lastIndexOf(u"<<");
    return merged >= 0 ? items[merged].find(key) : nullptr;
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
