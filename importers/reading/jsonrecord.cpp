#include "importers/reading/jsonrecord.h"

#include "core/base/inputlimits.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

#include <algorithm>

namespace rackwright::cloud {
namespace {

bool isSameKey(QStringView left, QStringView right)
{
    const auto bare = [](QStringView key) { return key.toString().remove(u'_').remove(u'-'); };
    return !left.isEmpty() && !right.isEmpty() && left.front().toLower() == right.front().toLower()
           && bare(left).compare(bare(right), Qt::CaseInsensitive) == 0;
}

QJsonValue readElement(QXmlStreamReader& xml, int depth)
{
    QJsonArray items;
    QJsonObject members;
    QString text;
    if (depth > limits::nesting) {
        xml.raiseError(Tr::tr("it is nested too deeply"));
    }
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isStartElement() && xml.name() == u"item") {
            items.push_back(readElement(xml, depth + 1));
        } else if (xml.isStartElement()) {
            const QString name = xml.name().toString();
            members.insert(name, readElement(xml, depth + 1));
        }
    }
    if (!items.isEmpty()) {
        return items;
    }
    return members.isEmpty() ? QJsonValue(text.trimmed()) : QJsonValue(members);
}

Result<std::vector<JsonRecord>> damaged(const QString& cause, const QString& file, int line)
{
    return {std::nullopt,
            {{Severity::Error,
              u"damaged-reply"_s,
              Tr::say("the reply is damaged or cut short (%1); fetch or save it again, whole").arg(excerpt(cause, 120)),
              {},
              file,
              line}}};
}

Result<std::vector<JsonRecord>> parseXml(QByteArrayView text, const QString& file)
{
    std::vector<JsonRecord> records;
    for (qsizetype start = text.indexOf('<'); start >= 0;) {
        const qsizetype next = text.indexOf("<?xml", start + 1);
        QXmlStreamReader xml(text.first(next < 0 ? text.size() : next).sliced(start).toByteArray());
        while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
            if (xml.isDTD()) { // whose entities can stand for gigabytes
                xml.raiseError(Tr::tr("it has a DOCTYPE, which no service sends"));
            }
        }
        if (xml.isStartElement()) {
            records.emplace_back(readElement(xml, 0));
        }
        if (xml.hasError()) {
            return damaged(xml.errorString(), file, lineAt(text, start) + static_cast<int>(xml.lineNumber()) - 1);
        }
        start = next;
    }
    return {std::move(records)};
}

} // namespace

JsonRecord JsonRecord::parse(const QByteArray& json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    return document.isArray() ? JsonRecord(document.array()) : JsonRecord(document.object());
}

JsonRecord JsonRecord::member(QStringView key) const
{
    const QJsonObject object = m_value.toObject();
    if (const auto exact = object.constFind(key); exact != object.constEnd()) {
        return JsonRecord(exact.value());
    }
    for (auto each = object.constBegin(); each != object.constEnd(); ++each) {
        if (isSameKey(each.key(), key)) {
            return JsonRecord(each.value());
        }
    }
    return {};
}

JsonRecord JsonRecord::operator[](QStringView paths) const
{
    for (const QStringView path : paths.tokenize(u'|')) {
        JsonRecord found = *this;
        for (const QStringView key : path.tokenize(u'.')) {
            found = found.member(key);
        }
        if (found.exists()) {
            return found;
        }
    }
    return {};
}

QString JsonRecord::text() const
{
    if (m_value.isBool()) {
        return m_value.toBool() ? u"true"_s : u"false"_s;
    }
    return m_value.isDouble() ? m_value.toVariant().toString() : m_value.toString().trimmed();
}

std::vector<JsonRecord> JsonRecord::items() const
{
    std::vector<JsonRecord> all;
    for (const QJsonValueConstRef value : static_cast<const QJsonArray&>(m_value.toArray())) {
        all.emplace_back(value);
    }
    for (const QJsonValueConstRef value : static_cast<const QJsonObject&>(m_value.toObject())) {
        all.emplace_back(value);
    }
    return all;
}

QStringList JsonRecord::texts() const
{
    QStringList all;
    std::ranges::transform(items(), std::back_inserter(all), &JsonRecord::text);
    return all;
}

Result<std::vector<JsonRecord>> parseRecords(QByteArrayView text, const QString& file)
{
    if (text.trimmed().startsWith('<')) {
        return parseXml(text, file);
    }
    std::vector<JsonRecord> records;
    for (qsizetype start = 0; records.empty() || !text.sliced(start).trimmed().isEmpty();) {
        const auto parse = [&](qsizetype length, QJsonParseError& error) {
            return QJsonDocument::fromJson(QByteArray::fromRawData(text.data() + start, length), &error);
        };
        QJsonParseError error;
        qsizetype length = text.size() - start;
        QJsonDocument document = parse(length, error);
        if (error.error == QJsonParseError::GarbageAtEnd) {
            length = error.offset;
            document = parse(length, error);
        }
        if (error.error != QJsonParseError::NoError) {
            return damaged(error.errorString(), file, lineAt(text, std::min(text.size() - 1, start + error.offset)));
        }
        records.push_back(document.isArray() ? JsonRecord(document.array()) : JsonRecord(document.object()));
        start += length;
    }
    return {std::move(records)};
}

QString errorIn(const JsonRecord& reply)
{
    const JsonRecord inner = reply[u"Errors.Error|error"];
    const JsonRecord error = inner.text().isEmpty() && inner.exists() ? inner : reply;
    QStringList parts{error[u"code|httpErrorCode|error"].text(),
                      error[u"message|error_description|description"].text()};
    if (parts.front().isEmpty() && !inner.exists() && !reply[u"message"].exists()) {
        return {};
    }
    parts.removeAll(QString());
    return parts.join(u": ");
}

bool isJsonWith(QByteArrayView text, std::initializer_list<QByteArrayView> words)
{
    const QByteArrayView json = text.trimmed();
    return (json.startsWith('{') || json.startsWith('['))
           && std::ranges::any_of(words, [json](QByteArrayView word) { return json.contains(word); });
}

} // namespace rackwright::cloud
