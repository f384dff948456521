#pragma once

#include "core/model/tr.h"
#include "importers/importer.h"
#include "importers/jsonparts.h"
#include "importers/text.h"

#include <nlohmann/json.hpp>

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

/// The catalogue and project files describe a kind of node alike.
inline Hardware hardware(const Value& object)
{
    constexpr int mostParts = 64;
    constexpr int largestFigure = 1'000'000;
    return {.name = text(object, "name"),
            .gpus = number(object, "gpus", mostParts),
            .gpuMemoryGb = number(object, "gpu_memory_gb", largestFigure),
            .cpus = number(object, "cpus", mostParts),
            .cores = number(object, "cores", largestFigure),
            .memoryGb = number(object, "memory_gb", largestFigure),
            .nics = number(object, "nics", mostParts),
            .nicGigabits = number(object, "nic_gigabits", largestFigure),
            .nvlinkGigabytes = number(object, "nvlink_gigabytes", largestFigure),
            .nodesPerDomain = std::max(1, number(object, "nodes_per_domain", largestFigure)),
            .nvSwitchesPerDomain = number(object, "nvswitches_per_domain", largestFigure),
            .heightUnits = std::max(1, number(object, "height_units", mostParts)),
            .doubts = text(object, "doubts")};
}

/// nlohmann starts its messages with an identifier in brackets.
inline QString causeOf(const std::exception& error)
{
    const QString message = QString::fromUtf8(error.what());
    return excerpt(message.startsWith(u'[') ? message.section(u"] "_s, 1) : message, 160);
}

inline Finding tooDeep(const TooDeep& error, QByteArrayView text, const QString& file)
{
    return {Severity::Error,
            u"too-deep"_s,
            Tr::tr("the JSON nests too deeply; check that it is the right file"),
            {},
            file,
            lineAt(text, error.at - text.data())};
}

/// Another program's output, parsed one record at a time so that neither its size nor its faults pile up.
class Listing {
public:
    /// Hands it to `read`, turning what either throws into a finding. Keys that `keep` turns down are passed over.
    static Result<Fragment> readSource(QByteArrayView text, const ImportContext& context,
                                       const Value::parser_callback_t& keep,
                                       const std::function<Result<Fragment>(Listing&)>& read)
    {
        Listing listing(text, keep);
        const auto fail = [&](const QString& message, const char* place) {
            return Result<Fragment>{
                std::nullopt,
                {{Severity::Error, u"damaged-json"_s, message, {}, context.name, lineAt(text, place - text.data())}}};
        };
        const QString damaged = Tr::tr("the JSON is damaged or cut short (%1); save it again, whole");
        try {
            listing.m_members = membersOf({text.data(), static_cast<std::size_t>(text.size())});
            return read(listing);
        } catch (const TooDeep& error) {
            return {std::nullopt, {tooDeep(error, text, context.name)}};
        } catch (const Unbalanced& error) {
            return fail(damaged.arg(causeOf(error)), error.at);
        } catch (const Value::parse_error& error) {
            return fail(damaged.arg(causeOf(error).section(u": "_s, 1)), listing.m_place + error.byte - 1);
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& error) {
            return fail(
                Tr::tr("the JSON is not as its program writes it (%1); save it again, unedited").arg(causeOf(error)),
                listing.m_place);
        }
    }

    /// Null if it is absent.
    [[nodiscard]] Value member(std::string_view key)
    {
        return m_members.contains(key) ? parse(m_members.at(key)) : Value();
    }

    /// An absent list is an empty one.
    void forEach(std::string_view key, const std::function<void(const Value&)>& read)
    {
        if (m_members.contains(key)) {
            forEachElement(m_members.at(key), [&](std::string_view record) { read(parse(record)); });
        }
    }

private:
    Listing(QByteArrayView text, Value::parser_callback_t keep)
        : m_keep(std::move(keep))
        , m_place(text.data())
    {
    }

    Value parse(std::string_view part)
    {
        m_place = part.begin();
        return Value::parse(part, m_keep);
    }

    Value::parser_callback_t m_keep;
    Members m_members;
    const char* m_place; // the start of what is being read
};

} // namespace rackwright::json
