#include "core/slurm/yamlfields.h"

#include "core/base/ids.h"
#include "core/base/tr.h"

namespace rackwright {

namespace {

bool looksNull(const QString& text)
{
    return text.isEmpty() || text == u"~" || text.compare(u"null", Qt::CaseInsensitive) == 0;
}

bool looksFalse(const QString& text)
{
    return QStringList{u"f"_s, u"false"_s, u"n"_s, u"no"_s, u"off"_s}.contains(text, Qt::CaseInsensitive);
}

bool looksBoolean(const QString& text)
{
    return looksFalse(text)
           || QStringList{u"t"_s, u"true"_s, u"y"_s, u"yes"_s, u"on"_s}.contains(text, Qt::CaseInsensitive);
}

bool looksNumeric(const QString& text)
{
    bool ok = false;
    std::ignore = text.toDouble(&ok);
    return ok;
}

} // namespace

void YamlFields::warnOfType(const yaml::Value& value, QStringView key, const QString& wanted)
{
    if (m_guessesTypes) {
        report(Severity::Warning, value, u"yaml-type"_s,
               Tr::say("Slurm before 26.05 does not take this value of %1 for %2, and converts it; write it otherwise")
                   .arg(key, wanted));
    }
}

void YamlFields::report(Severity severity, const yaml::Value& at, const QString& code, const Message& message)
{
    m_findings.push_back({severity, code, message, {}, m_file, at.line});
}

std::optional<QString> YamlFields::text(const yaml::Value& map, QStringView key)
{
    const yaml::Value* value = map.find(key);
    if (value != nullptr && !value->isScalar()) {
        report(Severity::Error, *value, u"yaml-type"_s,
               Tr::say("%1 must be a single value, not a list or a mapping; write a host list as one quoted text")
                   .arg(key));
        return std::nullopt;
    }
    if (value == nullptr || (m_guessesTypes && looksNull(value->text))) {
        return std::nullopt;
    }
    if (m_guessesTypes && (looksBoolean(value->text) || looksNumeric(value->text))) {
        warnOfType(*value, key, Tr::tr("text"));
    }
    return value->text;
}

bool YamlFields::flag(const yaml::Value& map, QStringView key)
{
    const yaml::Value* value = map.find(key);
    if (value == nullptr || !value->isScalar()) {
        return text(map, key).has_value();
    }
    if (!looksBoolean(value->text) && !looksNull(value->text)) {
        warnOfType(*value, key, Tr::tr("true or false"));
    }
    return !(value->text.isEmpty() || value->text == u"0" || looksFalse(value->text)
             || (m_guessesTypes && looksNull(value->text)));
}

int YamlFields::number(const yaml::Value& value, QStringView key)
{
    bool ok = false;
    const int result = value.text.toInt(&ok, value.text.startsWith(u"0x") ? 16 : 10);
    if (m_guessesTypes && value.isScalar() && (ok ? result < 0 : looksNumeric(value.text) || looksNull(value.text))) {
        if (!looksNull(value.text)) {
            warnOfType(value, key, Tr::tr("a whole number"));
        }
    } else if (!ok) {
        report(Severity::Error, value, u"yaml-type"_s,
               Tr::say("%1 takes whole numbers, not \"%2\"").arg(key, excerpt(value.text)));
    }
    return result;
}

std::optional<QStringList> YamlFields::hosts(const yaml::Value& map, QStringView key, Severity ifFaulty)
{
    const std::optional<QString> list = text(map, key);
    if (!list) {
        return std::nullopt;
    }
    HostListExpansion expansion = expandHostList(*list, m_namesLeft);
    if (!expansion.names) {
        report(ifFaulty, *map.find(key), expansion.isTooLarge ? u"huge-host-list"_s : u"host-list"_s, expansion.error);
        return std::nullopt;
    }
    if (!expansion.warning.isEmpty()) {
        m_advice.push_back({Severity::Warning, u"odd-host-list"_s, expansion.warning, {}, m_file, map.find(key)->line});
    }
    m_namesLeft -= countOf(*expansion.names);
    return std::move(expansion.names);
}

std::span<const yaml::Value> YamlFields::items(const yaml::Value* value, QStringView key)
{
    if (value == nullptr) {
        return {};
    }
    if (value->isScalar() && looksNull(value->text)) {
        report(Severity::Error, *value, u"yaml-type"_s,
               Tr::say("%1 has no value; give it a list, or remove it").arg(key));
        return {};
    }
    if (!value->isList()) {
        warnOfType(*value, key, Tr::tr("a list"));
    }
    return value->isList() ? std::span(value->items) : std::span(value, 1);
}

std::vector<const yaml::Value*> YamlFields::records(const yaml::Value* value, QStringView key)
{
    std::vector<const yaml::Value*> maps;
    for (const yaml::Value& item : items(value, key)) {
        if (item.isMap()) {
            maps.push_back(&item);
        } else {
            report(Severity::Error, item, u"yaml-type"_s,
                   Tr::say("each item of %1 must be a mapping of keys and values; check the indentation").arg(key));
        }
    }
    return maps;
}

void YamlFields::checkOtherKeys(const yaml::Value& map, const QStringList& known)
{
    for (const QString& key : map.keys) {
        if (!known.contains(key)) {
            (m_guessesTypes ? m_findings : m_advice)
                .push_back({m_guessesTypes ? Severity::Warning : Severity::Note,
                            u"ignored-key"_s,
                            Tr::say("Slurm ignores the key %1; here it reads %2").arg(excerpt(key), known.join(u", ")),
                            {},
                            m_file,
                            map.find(key)->line});
        }
    }
}

} // namespace rackwright
