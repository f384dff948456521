#include "core/base/yamljson.h"

#include "core/base/tr.h"
#include "core/base/yamlevents.h"

#include <algorithm>

namespace rackwright::yaml {
namespace {

class JsonWriter {
public:
    explicit JsonWriter(qsizetype inputSize) { m_json.reserve(inputSize); }

    QString take(const Event& event)
    {
        for (; m_line < event.line; ++m_line) {
            m_json += '\n';
        }
        if (event.kind == Event::Kind::End) {
            m_json += m_open.back().isMap ? '}' : ']';
            m_open.pop_back();
        } else if (event.kind != Event::Kind::Scalar) {
            separate();
            m_open.push_back({event.kind == Event::Kind::MapStart});
            m_json += m_open.back().isMap ? '{' : '[';
        } else if (expectsKey() && !event.isQuoted && event.text == "<<") {
            return Tr::tr("the merge key << cannot be used here; write its contents out");
        } else {
            writeScalar(event);
        }
        return {};
    }

    [[nodiscard]] QByteArray finish() { return std::move(m_json); }

private:
    struct Open {
        bool isMap = false;
        int values = 0;
    };

    [[nodiscard]] bool expectsKey() const
    {
        return !m_open.empty() && m_open.back().isMap && m_open.back().values % 2 == 0;
    }

    void separate()
    {
        if (!m_open.empty() && m_open.back().values++ > 0) {
            m_json += m_open.back().isMap && m_open.back().values % 2 == 0 ? ':' : ',';
        }
    }

    void writeScalar(const Event& event)
    {
        const bool isNull =
            !expectsKey() && !event.isQuoted && (event.text.empty() || event.text == "null" || event.text == "~");
        if (m_open.empty() && isNull) {
            return; // an empty document
        }
        separate();
        if (isNull) {
            m_json += "null";
        } else {
            writeString(event.text);
        }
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

    QByteArray m_json;
    std::vector<Open> m_open;
    int m_line = 1;
};

Result<QByteArray> convert(QByteArrayView bytes, const QString& file, bool asList)
{
    JsonWriter writer(bytes.size());
    if (asList) {
        writer.take({Event::Kind::ListStart});
    }
    if (const std::optional<Finding> fault =
            readEvents(bytes, file, Aliases::Expanded, Documents::All, std::bind_front(&JsonWriter::take, &writer))) {
        return {std::nullopt, {*fault}};
    }
    if (asList) {
        writer.take({Event::Kind::End});
    }
    return {writer.finish()};
}

} // namespace

Result<QByteArray> toJson(QByteArrayView bytes, const QString& file)
{
    return convert(bytes, file, false);
}

Result<QByteArray> toJsonList(QByteArrayView bytes, const QString& file)
{
    return convert(bytes, file, true);
}

} // namespace rackwright::yaml
