#include "core/base/yamljson.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <yaml.h>

#include <map>

namespace rackwright::yaml {
namespace {

class JsonWriter {
public:
    explicit JsonWriter(qsizetype inputSize)
        : m_aliasBytesLeft(limits::yamlAliasGrowth * inputSize + limits::mebibyte)
    {
        m_json.reserve(inputSize);
    }

    /// Why the event cannot be written, or nothing.
    QString take(const yaml_event_t& event)
    {
        for (; m_line < event.start_mark.line; ++m_line) {
            m_json += '\n';
        }
        if (event.type == YAML_SCALAR_EVENT) {
            writeScalar(event);
        } else if (event.type == YAML_MAPPING_START_EVENT || event.type == YAML_SEQUENCE_START_EVENT) {
            const bool isMap = event.type == YAML_MAPPING_START_EVENT;
            separate();
            m_open.push_back({isMap, 0, m_json.size(),
                              nameOf(isMap ? event.data.mapping_start.anchor : event.data.sequence_start.anchor)});
            m_json += isMap ? '{' : '[';
        } else if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
            m_json += m_open.back().isMap ? '}' : ']';
            remember(m_open.back().anchor, m_open.back().start);
            m_open.pop_back();
        } else if (event.type == YAML_ALIAS_EVENT) {
            return writeAlias(nameOf(event.data.alias.anchor));
        }
        return m_open.size() > limits::nesting ? Tr::tr("the YAML nests too deeply; check that it is the right file")
                                               : QString();
    }

    [[nodiscard]] QByteArray finish() { return std::move(m_json); }

private:
    struct Open {
        bool isMap = false;
        int values = 0;
        qsizetype start = 0;
        QByteArray anchor;
    };

    static QByteArray nameOf(const yaml_char_t* anchor) { return reinterpret_cast<const char*>(anchor); }

    void separate()
    {
        if (!m_open.empty() && m_open.back().values++ > 0) {
            m_json += m_open.back().isMap && m_open.back().values % 2 == 0 ? ':' : ',';
        }
    }

    void remember(const QByteArray& anchor, qsizetype start)
    {
        if (!anchor.isEmpty()) {
            m_anchors[anchor] = {start, m_json.size() - start};
        }
    }

    void writeScalar(const yaml_event_t& event)
    {
        const auto& scalar = event.data.scalar;
        const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
        const bool isKey = !m_open.empty() && m_open.back().isMap && m_open.back().values % 2 == 0;
        const bool isNull =
            !isKey && scalar.style == YAML_PLAIN_SCALAR_STYLE && (text.empty() || text == "null" || text == "~");
        if (m_open.empty() && isNull) {
            return; // an empty document
        }
        separate();
        const qsizetype start = m_json.size();
        if (isNull) {
            m_json += "null";
        } else {
            writeString(text);
        }
        remember(nameOf(scalar.anchor), start);
    }

    void writeString(std::string_view text)
    {
        const auto isSpecial = [](char byte) {
            return byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ';
        };
        m_json += '"';
        while (!text.empty()) {
            const auto plain = std::ranges::find_if(text, isSpecial) - text.begin();
            m_json.append(QByteArrayView(text).first(plain));
            text.remove_prefix(plain);
            if (!text.empty()) {
                m_json += "\\u00" + QByteArray(1, text.front()).toHex();
                text.remove_prefix(1);
            }
        }
        m_json += '"';
    }

    QString writeAlias(const QByteArray& name)
    {
        const auto found = m_anchors.find(name);
        m_aliasBytesLeft -= found == m_anchors.end() ? 0 : found->second.second;
        if (m_aliasBytesLeft < 0) {
            return aliasLimitMessage();
        }
        if (found == m_anchors.end() || QByteArrayView(m_json).trimmed().endsWith("\"<<\"")) {
            return Tr::tr("the alias *%1 cannot be used here; write its contents out")
                .arg(excerpt(QString::fromUtf8(name)));
        }
        separate();
        m_json += m_json.mid(found->second.first, found->second.second).replace('\n', ' ');
        return {};
    }

    QByteArray m_json;
    std::vector<Open> m_open;
    std::map<QByteArray, std::pair<qsizetype, qsizetype>> m_anchors; // start and size
    qsizetype m_aliasBytesLeft;
    std::size_t m_line = 0;
};

} // namespace

QString aliasLimitMessage()
{
    return Tr::tr(
        "the YAML's aliases stand for more than the limit; check that it is the right file, or write them out");
}

Result<QByteArray> toJson(QByteArrayView bytes, const QString& file)
{
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> owner(&parser, yaml_parser_delete);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const yaml_char_t*>(bytes.isEmpty() ? "" : bytes.data()),
                                 static_cast<std::size_t>(bytes.size()));
    JsonWriter writer(bytes.size());
    for (bool isAtEnd = false; !isAtEnd;) {
        yaml_event_t event;
        const bool isParsed = yaml_parser_parse(&parser, &event) != 0;
        const QString error =
            isParsed
                ? writer.take(event)
                : Tr::tr("this is not valid YAML (%1); save it again, whole").arg(QString::fromUtf8(parser.problem));
        const std::size_t line = isParsed ? event.start_mark.line : parser.problem_mark.line;
        isAtEnd = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
        if (!error.isEmpty()) {
            return {std::nullopt, {{Severity::Error, u"yaml-syntax"_s, error, {}, file, static_cast<int>(line) + 1}}};
        }
    }
    return {writer.finish()};
}

} // namespace rackwright::yaml
