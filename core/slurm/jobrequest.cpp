#include "core/slurm/jobrequest.h"

#include "core/model/hostlist.h"
#include "core/model/ids.h"
#include "core/model/tr.h"

#include <algorithm>
#include <array>

namespace rackwright {
namespace {

struct ShortOption {
    char16_t letter;
    QStringView name;
};

constexpr std::array<ShortOption, 9> shortOptions{{{u'N', u"nodes"},
                                                   {u'w', u"nodelist"},
                                                   {u'x', u"exclude"},
                                                   {u'J', u"job-name"},
                                                   {u't', u"time"},
                                                   {u'o', u"output"},
                                                   {u'e', u"error"},
                                                   {u'A', u"account"},
                                                   {u'D', u"chdir"}}};

/// Options with a value that have no bearing on which nodes are picked.
constexpr std::array<QStringView, 11> neutralOptions{u"job-name",  u"time",   u"output",  u"error",
                                                     u"account",   u"chdir",  u"comment", u"mail-type",
                                                     u"mail-user", u"export", u"wrap"};

/// Splits at white space outside quotes, as a shell would. Empty if a quote stays open.
std::optional<QStringList> splitShellWords(QStringView text)
{
    QStringList words;
    QChar quote;
    bool inWord = false;
    for (const QChar character : text) {
        if (quote.isNull() && character.isSpace()) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.push_back({});
        }
        if (quote.isNull() && (character == u'"' || character == u'\'')) {
            quote = character;
        } else if (character == quote) {
            quote = {};
        } else {
            words.back() += character;
        }
    }
    return quote.isNull() ? std::optional(words) : std::nullopt;
}

class FlagParser {
public:
    explicit FlagParser(QStringList words)
        : m_words(std::move(words))
    {
    }

    Parsed<JobRequest> run()
    {
        if (m_words.startsWith(u"sbatch"_s) || m_words.startsWith(u"salloc"_s) || m_words.startsWith(u"srun"_s)) {
            m_words.removeFirst();
        }
        while (!m_words.isEmpty() && m_error.isEmpty()) {
            readOption(m_words.takeFirst());
        }
        if (!m_error.isEmpty()) {
            return {std::nullopt, m_error};
        }
        if (!m_hasNodeCount) {
            m_request.nodes = std::max(1, countOf(m_request.nodeList));
        }
        return {std::move(m_request)};
    }

private:
    void readOption(const QString& word)
    {
        if (!word.startsWith(u'-') || word.size() < 2) {
            m_error =
                Tr::tr("\"%1\" is not an sbatch option; write flags such as -N 32 --segment=16").arg(excerpt(word));
            return;
        }
        m_value.reset();
        if (word.startsWith(u"--")) {
            m_option = word.section(u'=', 0, 0);
            if (word.contains(u'=')) {
                m_value = word.section(u'=', 1);
            }
            applyOption(m_option.sliced(2));
            return;
        }
        m_option = word.first(2);
        if (word.size() > 2) {
            m_value = word.sliced(2);
        }
        const auto* known = std::ranges::find(shortOptions, word[1].unicode(), &ShortOption::letter);
        applyOption(known == shortOptions.end() ? QString() : known->name.toString());
    }

    void applyOption(const QString& name)
    {
        if (name == u"nodes") {
            const QStringList bounds = takeValue().split(u'-');
            if (bounds.size() > 1 && bounds.first() != bounds.last()) {
                m_error = Tr::tr("a range of node counts is not modelled; give %1 one number").arg(m_option);
                return;
            }
            m_request.nodes = toCount(bounds.first(), 1);
            m_hasNodeCount = true;
        } else if (name == u"segment") {
            m_request.segment = toCount(takeValue(), 0);
        } else if (name == u"switches") {
            m_request.switches = toCount(takeValue().section(u'@', 0, 0), 1);
        } else if (name == u"nodelist") {
            m_request.nodeList = takeHosts();
        } else if (name == u"exclude") {
            m_request.exclude = takeHosts();
        } else if (name == u"spread-segments") {
            m_request.spreadSegments = true;
        } else if (name == u"consolidate-segments") {
            m_request.consolidateSegments = true;
        } else if (name == u"exclusive" && (!m_value || m_value == u"topo"_s)) {
            m_request.exclusiveTopology = m_value.has_value();
        } else if (std::ranges::find(neutralOptions, QStringView(name)) != neutralOptions.end()) {
            takeValue();
        } else {
            m_request.unmodelled.push_back(m_option);
            if (!m_value && !m_words.isEmpty() && !m_words.first().startsWith(u'-')) {
                m_words.removeFirst();
            }
        }
    }

    QString takeValue()
    {
        if (!m_value && m_words.isEmpty()) {
            m_error = Tr::tr("%1 needs a value").arg(m_option);
            return {};
        }
        return m_value ? *m_value : m_words.takeFirst();
    }

    int toCount(const QString& text, int least)
    {
        bool ok = false;
        const int count = text.toInt(&ok);
        if (m_error.isEmpty() && (!ok || count < least || count > maxHostNames)) {
            m_error = Tr::tr("%1 needs a whole number from %2 to %3, not \"%4\"")
                          .arg(m_option, QString::number(least), QString::number(maxHostNames), excerpt(text));
        }
        return count;
    }

    QStringList takeHosts()
    {
        const HostListExpansion expansion = expandHostList(takeValue());
        if (!expansion.names) {
            m_error = u"%1: %2"_s.arg(m_option, expansion.error);
        }
        QStringList names = expansion.names.value_or(QStringList());
        names.removeDuplicates();
        return names;
    }

    QStringList m_words;
    QString m_option;
    std::optional<QString> m_value;
    JobRequest m_request;
    bool m_hasNodeCount = false;
    QString m_error;
};

} // namespace

Parsed<JobRequest> parseJobFlags(const QString& flags)
{
    const std::optional<QStringList> words = splitShellWords(flags);
    if (!words) {
        return {std::nullopt, Tr::tr("a quote is not closed")};
    }
    return FlagParser(*words).run();
}

} // namespace rackwright
